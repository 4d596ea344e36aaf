"""Writes rtl/generated/ from the schedule and the model's curves."""

import sys
from pathlib import Path

from model.curves import P256, SM2, Curve
from model.rtl_recoding import comb_multiple
from rtl.tools import fold, microcode, schedule
from rtl.tools.hazards import hazards

FOLDER = Path(__file__).resolve().parents[1] / "generated"
BANNER = "// Written by rtl/tools/generate.py; run `make rtl-generate` instead of editing."


def _curve_package() -> list[str]:
    lines = [
        "// Curve 0 is SM2 and curve 1 is P-256; both have a = -3.",
        "package jadeseal_curve_pkg;",
        "  // A product between the two stages: rows to be added, below four excess bits.",
        f"  localparam int FoldWidth = {fold.WIDTH};",
        f"  localparam int FoldRows = {fold.ROWS};",
        "  localparam int ProductBits = FoldRows * FoldWidth + 4;",
        "",
    ]
    for function, name in (("prime", "p"), ("order", "n"), ("coefficient_b", "b")):
        lines += [
            f"  function automatic logic [255:0] {function}(int curve);",
            f"    {function} = curve == 0",
            f"        ? 256'h{getattr(SM2, name):064x}",
            f"        : 256'h{getattr(P256, name):064x};",
            "  endfunction",
        ]
    lines += ["", "  // Bit i is set if 2^256 - p has the term sign * 2^(32 i). The sign is +-1."]
    lines += ["  function automatic logic [7:0] excess_terms(int curve, int sign);"]
    for sign, opening in ((1, "if (sign > 0)"), (-1, "else")):
        sm2, p256 = (_excess_terms(curve, sign) for curve in (SM2, P256))
        lines += [f"    {opening} excess_terms = curve == 0 ? 8'b{sm2} : 8'b{p256};"]
    return [*lines, "  endfunction", "endpackage"]


def _excess_terms(curve: Curve, sign: int) -> str:
    digits = fold.excess_digits(curve.p)
    assert set(digits) <= {-1, 0, 1}
    return "".join(str(int(digit == sign)) for digit in reversed(digits))


def _rom_branch(curve: Curve) -> list[str]:
    points = [curve.multiple(comb_multiple(*divmod(entry, 8))) for entry in range(64)]
    words = enumerate(coordinate for point in points for coordinate in point)
    cases = [f"        {address}: word_o = 256'h{word:064x};" for address, word in words]
    return ["    always_comb begin", "      case (address_i)", *cases, "      endcase", "    end"]


def _base_rom() -> list[str]:
    return [
        "// Affine points 2^(32 comb) * (2^24 +- 2^16 +- 2^8 +- 1) * G, each coordinate below p.",
        "// The bits of the entry give the three signs, with 1 for plus.",
        "module jadeseal_base_rom #(",
        "    parameter int Curve = 0",
        ") (",
        "    input  logic [6:0] address_i,  // {comb, entry, 0 for x or 1 for y}",
        "    output logic [255:0] word_o",
        ");",
        *fold.by_curve(_rom_branch(SM2), _rom_branch(P256)),
    ]


def files() -> dict[Path, str]:
    routines = schedule.parse(schedule.PATH.read_text(encoding="utf-8"))
    if found := hazards(routines):
        raise schedule.ScheduleError("\n".join(found))
    units = {
        "curve_pkg": _curve_package(),
        "schedule_pkg": microcode.package(routines),
        "microcode": microcode.control_store(routines),
        "fold": fold.module(SM2, P256),
        "offset": fold.offset_module(SM2, P256),
        "base_rom": _base_rom(),
    }
    return {
        FOLDER / f"jadeseal_{name}.sv": "\n".join([BANNER, *lines, ""])
        for name, lines in units.items()
    }


if __name__ == "__main__":
    try:
        for path, text in files().items():
            path.write_text(text, encoding="utf-8")
    except schedule.ScheduleError as error:
        sys.exit(f"{schedule.PATH}:\n{error}")
