"""Compares the cross-built x86-64 command line with `make release`, which it may trail by 3%."""

import json
import subprocess
import sys
from pathlib import Path

from packages.platforms import PLATFORMS
from packages.workspace import ROOT, compiled

NAMES = ["sm2-sign", "sm2-verify", "sm2-encrypt", "sm2-decrypt", "p256-sign", "sm3", "sm4-gcm"]
TURNS = 20
LEAST_RATIO = 0.97


def rates(program: Path) -> dict[str, float]:
    printed = subprocess.check_output([program, "speed", "--json", "--seconds=0.05", *NAMES])
    return dict(json.loads(printed)["results"])


def main() -> int:
    programs = [ROOT / "target/release/jadeseal", compiled(PLATFORMS["linux-x86_64"], "jadeseal")]
    # They take turns, so that other work on the machine disturbs both alike.
    turns = [[rates(program) for program in programs] for _ in range(TURNS)]
    print(f"{'a second':<14}{'native':>14}{'packaged':>14}{'ratio':>8}")
    ratios = []
    for name in NAMES:
        native, packaged = (max(turn[side][name] for turn in turns) for side in (0, 1))
        ratios.append(packaged / native)
        print(f"{name:<14}{native:>14,.0f}{packaged:>14,.0f}{ratios[-1]:>8.3f}")
    return int(min(ratios) < LEAST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
