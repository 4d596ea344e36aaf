"""Prints its tables of docs/speed.md. Given the folder of the peers' crates, it adds them."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from model import sm2, tiny_calls
from model import tiny_hedged_vectors as hedged
from model.curves import P256, SM2, to_bytes
from model.tiny_vectors import handshake, sample
from tiny.measure import footprint
from tiny.measure.builds import CORES, FAST, HARDENED, TINY, Build
from tiny.measure.machine import Machine

COLUMNS = "Flash", "Stack", "Keygen", "ECDH", "Sign", "Verify", "All four"
CURVES = {"P-256": P256, "SM2": SM2}
PROFILES: dict[str, tuple[str, ...]] = {"small": (), "fast": FAST}
PLAIN_C = ("m0", "c16"), ("m4", "c16"), ("m4", "c32"), ("rv32imac", "c16"), ("rv32imac", "c32")
SECTIONS = "-ffunction-sections", "-fdata-sections"
MBEDTLS = "embedded-mbedtls-sys/3rdparty/mbedtls"
OTHER_CURVES = "secp160r1", "secp192r1", "secp224r1", "secp256k1"


@dataclass(frozen=True)
class Peer:
    name: str
    adapter: str
    cores: tuple[str, ...]
    folder: str
    sources: tuple[str, ...]
    flags: tuple[str, ...] = ()


PEERS = (
    Peer(
        "p256-m",
        "p256_m.c",
        CORES,
        f"{MBEDTLS}/3rdparty/p256-m/p256-m",
        ("p256-m.c",),
        ("-DMBEDTLS_PSA_P256M_DRIVER_ENABLED",),
    ),
    Peer(
        "micro-ecc",
        "micro_ecc.c",
        ("m0", "m4"),
        "micro-ecc-sys/micro-ecc",
        ("uECC.c",),
        ("-DuECC_SUPPORT_COMPRESSED_POINT=0", *(f"-DuECC_SUPPORTS_{c}=0" for c in OTHER_CURVES)),
    ),
    Peer(
        "P256-Cortex-M4",
        "p256_cortex_m4.c",
        ("m4",),
        "p256-cortex-m4-sys/P256-Cortex-M4",
        ("p256-cortex-m4.c", "p256-cortex-m4-asm-gcc.S"),
    ),
)


def print_row(*cells: object) -> None:
    print("|", " | ".join(f"{c:,}" if isinstance(c, int) else str(c) for c in cells), "|")


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def millions(count: int) -> str:
    return f"{count / 1e6:.{3 if count < 1e6 else 2}f}"


def print_handshake(name: str, build: Build, objects: list[Path], flash: int) -> None:
    machine = Machine(build, objects)
    # micro-ecc draws more, for blinding.
    seen = [machine.run(c.with_random(c.random + b"\x5a" * 128)) for c in handshake(build.curve)]
    counts = [run.instructions for run in seen]
    stack = max(run.stack_used for run in seen)
    print_row(str(build.core).upper(), name, flash, stack, *map(millions, (*counts, sum(counts))))


def print_peer(peer: Peer, core: str, crates: Path) -> None:
    folder = crates / peer.folder
    includes = f"-I{folder}", f"-I{crates / MBEDTLS}/include"
    build = Build(P256, core, label=peer.name, flags=(*SECTIONS, *includes, *peer.flags))
    objects = [build.compile(folder / source, warnings=()) for source in peer.sources]
    adapter = build.compile(TINY / "measure/peers" / peer.adapter, warnings=())
    flash = footprint.reachable_flash_bytes(objects, footprint.imports(adapter))
    print_handshake(peer.name, build, [adapter, *objects], flash)


def optional_calls() -> Iterator[tiny_calls.Call]:
    d, message, k, _ = sample(SM2)
    key = SM2.multiple(d)
    sign = hedged.sign_message(d, sm2.DEFAULT_ID, message, to_bytes(k))
    encrypt = hedged.encrypt(key, message, to_bytes(k))
    yield sign
    yield tiny_calls.verify_message(key, sm2.DEFAULT_ID, message, sign.buffers[0].after)
    yield encrypt
    yield tiny_calls.decrypt(d, encrypt.buffers[0].after, message)


def print_optional_file(name: str, whole: Build) -> None:
    build = replace(whole, label="sections", flags=SECTIONS)
    machine = Machine(build, build.library)
    seen = [machine.run(call) for call in optional_calls()]
    print_row(
        str(build.core).upper(),
        name,
        footprint.flash_bytes(whole.library[1]),
        footprint.reachable_flash_bytes(build.library, {"jst_sm2_verify"}),
        max(run.stack_used for run in seen),
        *(millions(run.instructions) for run in seen),
    )


def print_main_file(name: str, build: Build) -> None:
    print_handshake(name, build, build.library[:1], footprint.flash_bytes(build.library[0]))


def main(crates: Path | None) -> None:
    print_head("Core", "Library", *COLUMNS)
    for core in CORES:
        for (profile, options), (name, curve) in product(PROFILES.items(), CURVES.items()):
            print_main_file(f"Jadeseal {profile}, {name}", Build(curve, core, options=options))
        for peer in PEERS:
            if crates and core in peer.cores:
                print_peer(peer, core, crates)

    print_head("Core", "Hardened", *COLUMNS)
    for core, (profile, options) in product(("m0", "m4"), PROFILES.items()):
        for name, curve in CURVES.items():
            print_main_file(f"{profile}, {name}", Build(curve, core, options=options + HARDENED))

    print_head("Core", "Build", *COLUMNS)
    for (core, variant), (profile, options) in product(PLAIN_C, PROFILES.items()):
        name = profile + (", `MUL32`" if variant == "c32" else "")
        print_main_file(name, Build(P256, core, variant, options=options))

    titles = "Flash", "Verifier", "Stack", "Sign", "Verify", "Encrypt", "Decrypt"
    print_head("Core", "Build", *titles)
    for core in "m0", "m4":
        for name, options in (*PROFILES.items(), ("small, hardened", HARDENED)):
            print_optional_file(name, Build(SM2, core, options=options))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
