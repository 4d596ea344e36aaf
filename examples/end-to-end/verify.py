"""Checks a receipt against the server's key."""

import argparse
import sys
from pathlib import Path

from jadeseal import sm2
from jadeseal.exceptions import InvalidSignature

SIGNATURE_LENGTH = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", type=Path)
    parser.add_argument("receipt", type=Path)
    arguments = parser.parse_args()
    try:
        key = sm2.PublicKey.from_public_bytes(arguments.key.read_bytes())
        receipt = arguments.receipt.read_bytes()
        if len(receipt) < SIGNATURE_LENGTH:
            sys.exit("refused: the receipt is shorter than a signature")
        key.verify(receipt[:SIGNATURE_LENGTH], receipt[SIGNATURE_LENGTH:], encoding="raw")
    except InvalidSignature:
        sys.exit("refused: the signature does not hold")
    except (OSError, ValueError) as error:
        sys.exit(f"refused: {error}")
    print("verified")


if __name__ == "__main__":
    main()
