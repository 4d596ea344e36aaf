"""Derives fast reduction (the paper's Algorithm 2, for SM2) from the prime alone.

Each 32-bit word of the product is worth a few small multiples of the eight low word positions
modulo p. A negative term enters complemented, and one constant row cancels the complements.
"""

from itertools import zip_longest

from model.curves import Curve

WIDTH = 261
WORD = 2**32


def _weights(p: int, position: int) -> list[int]:
    """Small w with sum(w[i] * 2^(32 i)) = 2^(32 position) modulo p."""
    excess, digits = 2**256 - p, []
    for _ in range(8):
        digits.append((excess + WORD // 2) % WORD - WORD // 2)
        excess = (excess - digits[-1]) // WORD
    weights = [1] + [0] * 7
    for _ in range(position):
        shifted = [0, *weights[:7]]
        weights = [low + weights[7] * digit for low, digit in zip(shifted, digits, strict=True)]
    return weights


def _concatenation(words: tuple[str | None, ...], shift: int) -> str:
    parts = [word or "32'b0" for word in reversed(words)]
    return "{" + ", ".join([f"{WIDTH - 256 - shift}'b0", *parts, *["1'b0"] * shift]) + "}"


def _rows(p: int) -> tuple[list[str], int]:
    """The variable rows, and how far their complements raise the total."""
    words = [(f"s{i}", i) for i in range(16)] + [(f"c{i}", i) for i in range(4, 12)]
    columns: list[list[list[str]]] = [[[] for _ in range(8)] for _shift in (0, 1)]
    raised = 3 * (2**256 - 1)
    for name, position in words:
        for column, weight in enumerate(_weights(p, position)):
            assert abs(weight) <= 3
            for shift in (0, 1):
                if abs(weight) >> shift & 1:
                    columns[shift][column].append(name if weight > 0 else f"~{name}")
                    raised += (weight < 0) * (WORD - 1) * WORD**column << shift
    rows = [_concatenation(row, shift) for shift in (0, 1) for row in zip_longest(*columns[shift])]
    largest = p + 3 * 2**256
    for shift in (0, 1):
        largest += (
            sum(len(terms) * WORD ** (i + 1) for i, terms in enumerate(columns[shift])) << shift
        )
    assert largest < 2**WIDTH
    return rows, raised


def _branch(curve: Curve) -> list[str]:
    rows, raised = _rows(curve.p)
    rows += ["offset", "{5'b0, ~once_i}", "{4'b0, ~twice_i, 1'b0}"]
    lines = [f"    logic [{WIDTH - 1}:0] offset;", "    always_comb begin", "      case (spill_i)"]
    for spill in (0, 1, 2, -1):
        offset = (spill * 2**384 - raised) % curve.p
        lines += [f"        2'd{spill % 4}: offset = {WIDTH}'h{offset:064x};"]
    lines += ["      endcase", "    end", ""]
    lines += [f"    jadeseal_csa_tree #(.Width({WIDTH}), .Rows({len(rows)})) u_tree ("]
    lines += ["        .rows_i({", ",\n".join(f"          {row}" for row in reversed(rows))]
    return [*lines, "        }),", "        .sum_o,", "        .carry_o", "    );"]


def module(sm2: Curve, p256: Curve) -> list[str]:
    sums = ", ".join(f"s{i}" for i in reversed(range(16)))
    carries = ", ".join(f"c{i}" for i in reversed(range(4, 12)))
    return [
        "// sum_o + carry_o is congruent to the product (in jadeseal_multiplier's form) minus",
        f"// once_i and twice twice_i. It always lies in [0, 2^{WIDTH}), without wrapping.",
        "module jadeseal_fold #(",
        "    parameter int Curve = 0",
        ") (",
        "    input  logic [511:0] sum_i,",
        "    input  logic [255:0] carry_i,",
        "    input  logic [1:0] spill_i,",
        "    input  logic [255:0] once_i,",
        "    input  logic [255:0] twice_i,",
        f"    output logic [{WIDTH - 1}:0] sum_o,",
        f"    output logic [{WIDTH - 1}:0] carry_o",
        ");",
        f"  logic [31:0] {sums};",
        f"  logic [31:0] {carries};",
        f"  assign {{{sums}}} = sum_i;",
        f"  assign {{{carries}}} = carry_i;",
        "",
        "  if (Curve == 0) begin : g_sm2",
        *_branch(sm2),
        "  end else begin : g_p256",
        *_branch(p256),
        "  end",
        "endmodule",
    ]
