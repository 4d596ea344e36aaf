"""The README's bar chart of ratios."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

WIDTH, LABELS, LONGEST, TOP, PITCH = 780, 170, 370, 62, 26


@dataclass(frozen=True)
class Bar:
    label: str
    ratio: float
    note: str


def svg(bars: Sequence[Bar], machine: str) -> str:
    unit = LONGEST / max(bar.ratio for bar in bars)
    bottom = TOP + PITCH * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 30}"',
        ' font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">',
        '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
        '<text x="16" y="26" font-size="16" font-weight="bold">',
        "Speed as a multiple of the fastest peer's</text>",
        f'<text x="16" y="45" fill="#59636e">One thread of {escape(machine)}</text>',
    ]
    for row, bar in enumerate(bars):
        y, length = TOP + PITCH * row, unit * bar.ratio
        parts += [
            f'<text x="{LABELS - 8}" y="{y + 14}" text-anchor="end">{escape(bar.label)}</text>',
            f'<rect x="{LABELS}" y="{y}" width="{length:.0f}" height="19" fill="#2a9474"/>',
            f'<text x="{LABELS + max(length, unit) + 6:.0f}" y="{y + 14}" fill="#59636e">',
            f'<tspan font-weight="bold" fill="#1f2328">{bar.ratio:.2f}x</tspan>',
            f" {escape(bar.note)}</text>",
        ]
    parity = f"{LABELS + unit:.0f}"
    parts += [
        f'<path d="M{parity} {TOP - 5}V{bottom}" stroke="#1f2328" stroke-dasharray="3"/>',
        f'<text x="{parity}" y="{bottom + 16}" text-anchor="middle">the peer</text>',
        "</svg>\n",
    ]
    return "\n".join(parts)
