"""Derives fast reduction (for SM2, Zhao and Bai's Algorithm 2) from the prime alone.

Each 32-bit word of a product is worth a few small multiples of the eight low word positions
modulo p. A negative term enters complemented, and one constant row cancels the complements.
The product arrives as eight 256-bit parts: a carry and a sum from each Booth multiplier.
"""

from itertools import zip_longest

from model.curves import Curve

WIDTH = 262
ROWS = 8  # left at the end of the multiplier's cycle: the count that balances the two stages
WORD = 2**32
QUARTER_POSITIONS = (0, 4, 4, 8)  # in words
PARTS = [(f"{kind}{i}", at) for i, at in enumerate(QUARTER_POSITIONS) for kind in "cs"]


def excess_digits(p: int) -> list[int]:
    """2^256 - p in signed digits of base 2^32, least significant first."""
    excess, digits = 2**256 - p, []
    for _ in range(8):
        digits.append((excess + WORD // 2) % WORD - WORD // 2)
        excess = (excess - digits[-1]) // WORD
    return digits


def _weights(p: int, position: int) -> list[int]:
    """Small w with sum(w[i] * 2^(32 i)) = 2^(32 position) modulo p."""
    weights = [1] + [0] * 7
    for _ in range(position):
        pairs = zip([0, *weights[:7]], excess_digits(p), strict=True)
        weights = [low + weights[7] * digit for low, digit in pairs]
    return weights


def _concatenation(words: tuple[str | None, ...], shift: int) -> str:
    parts = [word or "32'b0" for word in reversed(words)]
    return "{" + ", ".join([f"{WIDTH - 256 - shift}'b0", *parts, *["1'b0"] * shift]) + "}"


def _rows(p: int) -> tuple[list[str], int]:
    """The variable rows, and how far complements raise the total, the subtrahends' included."""
    words = [(f"{part}_{i}", at + i) for part, at in PARTS for i in range(8)]
    columns: list[list[list[str]]] = [[[] for _ in range(8)] for _shift in (0, 1)]
    raised = 3 * (2**256 - 1)
    largest = p + raised
    for name, position in words:
        for column, weight in enumerate(_weights(p, position)):
            assert abs(weight) <= 3
            for shift in (0, 1):
                if abs(weight) >> shift & 1:
                    columns[shift][column].append(name if weight > 0 else f"~{name}")
                    full = (WORD - 1) * WORD**column << shift
                    raised += (weight < 0) * full
                    largest += full
    assert largest < 2**WIDTH - 2**256  # so that the quotient after the estimate still fits
    rows = [_concatenation(row, shift) for shift in (0, 1) for row in zip_longest(*columns[shift])]
    return rows, raised


def _tree(curve: Curve) -> list[str]:
    rows = _rows(curve.p)[0][::-1]
    # Verilator takes time quadratic in the length of a concatenation, so this one is nested.
    groups = (",\n           ".join(rows[i : i + 7]) for i in range(0, len(rows), 7))
    return [
        f"    jadeseal_csa_tree #(.Width({WIDTH}), .Rows({len(rows)}), .Outputs({ROWS})) u_tree (",
        "        .rows_i({",
        ",\n".join(f"          {{{group}}}" for group in groups),
        "        }),",
        "        .rows_o",
        "    );",
    ]


def _offsets(curve: Curve) -> list[str]:
    _, raised = _rows(curve.p)
    negative = (i for i, digit in enumerate(excess_digits(curve.p)) if digit < 0)
    raised += sum((2 ** (WIDTH - 256) - 1) * WORD**i for i in negative)
    lines = ["    always_comb begin", "      case (excess_i)"]
    for bits in range(16):
        excess = sum((bits >> i & 1) * WORD ** (at + 8) for i, at in enumerate(QUARTER_POSITIONS))
        lines += [f"        4'd{bits}: offset_o = 256'h{-(excess + raised) % curve.p:064x};"]
    return [*lines, "      endcase", "    end"]


def by_curve(sm2: list[str], p256: list[str]) -> list[str]:
    """The end of a module whose body depends on its Curve parameter."""
    opening, middle = "  if (Curve == 0) begin : g_sm2", "  end else begin : g_p256"
    return [opening, *sm2, middle, *p256, "  end", "endmodule"]


def module(sm2: Curve, p256: Curve) -> list[str]:
    lines = [
        "// The rows add up to the product modulo p, but for jadeseal_offset's correction.",
        f"// With that and both subtrahends the total stays below 2^{WIDTH}, without wrapping.",
        "module jadeseal_fold #(",
        "    parameter int Curve = 0",
        ") (",
        "    input  logic [2047:0] parts_i,  // each quarter's carry, then its sum",
        f"    output logic [{ROWS * WIDTH - 1}:0] rows_o",
        ");",
    ]
    for index, (part, _) in enumerate(PARTS):
        words = ", ".join(f"{part}_{i}" for i in reversed(range(8)))
        lines += [f"  logic [31:0] {words};"]
        lines += [f"  assign {{{words}}} = parts_i[{256 * index}+:256];"]
    return [*lines, "", *by_curve(_tree(sm2), _tree(p256))]


def offset_module(sm2: Curve, p256: Curve) -> list[str]:
    return [
        "// Cancels the Booth multipliers' excess, and the complements in jadeseal_fold, of the",
        "// subtrahends and of the reducer's quotient. It is below p.",
        "module jadeseal_offset #(",
        "    parameter int Curve = 0",
        ") (",
        "    input  logic [3:0] excess_i,",
        "    output logic [255:0] offset_o",
        ");",
        *by_curve(_offsets(sm2), _offsets(p256)),
    ]
