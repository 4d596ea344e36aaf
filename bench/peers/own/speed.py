#!/usr/bin/env python3
"""Jadeseal as a peer, for a row that sets one of its operations against another."""

import json
import subprocess
import sys
from pathlib import Path

# It runs as build/bench/own.
PROGRAM = Path(__file__).resolve().parents[2] / "target/release/jadeseal"

if __name__ == "__main__":
    seconds, name = sys.argv[1:]
    report = subprocess.check_output([PROGRAM, "speed", "--json", "--seconds", seconds, name])
    print(json.loads(report)["results"][name])
