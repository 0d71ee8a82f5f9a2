"""An SVG chart with a row for each method, and on it the paper's precision and ours."""

from collections.abc import Sequence

Panel = tuple[str, Sequence[tuple[str, float | None, float]]]  # A heading, and each row's label, theirs and ours.

WIDTH, LEFT, TOP, ROW, PER_POINT, MOST = 720, 190, 56, 18, 7, 70
THEIRS, OURS = 'r="4.5" fill="#fff" stroke="#b45309" stroke-width="2"', 'r="4.5" fill="#1d4ed8"'


def dot_chart(panels: Sequence[Panel]) -> str:
    marks, y = [], TOP
    for heading, rows in panels:
        y += ROW
        marks.append(f'<text x="10" y="{y + 4}" font-weight="bold">{heading}</text>')
        for label, theirs, ours in rows:
            y += ROW
            marks.append(f'<text x="{LEFT - 10}" y="{y + 4}" text-anchor="end">{label}</text>')
            if theirs is not None:
                marks.append(f'<path d="M{_x(theirs)} {y}H{_x(ours)}" stroke="#9ca3af"/>')
                marks.append(f'<circle cx="{_x(theirs)}" cy="{y}" {THEIRS}/>')
            marks.append(f'<circle cx="{_x(ours)}" cy="{y}" {OURS}/>')
        y += ROW // 2
    grid = [
        f'<path d="M{_x(value)} {TOP}V{y}" stroke="#e5e7eb"/>'
        f'<text x="{_x(value)}" y="{TOP - 6}" text-anchor="middle">{value}%</text>'
        for value in range(0, MOST + 1, 10)
    ]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + ROW}" font-family="sans-serif"'
        ' font-size="12" fill="#111827"><rect width="100%" height="100%" fill="#fff"/>',
        '<text x="10" y="24" font-size="14" font-weight="bold">Precision</text>',
        f'<circle cx="{LEFT}" cy="20" {THEIRS}/><text x="{LEFT + 10}" y="24">the paper, on its data</text>',
        f'<circle cx="{LEFT + 180}" cy="20" {OURS}/><text x="{LEFT + 190}" y="24">sumd, on other data</text>',
    ]
    return "\n".join([*lines, *grid, *marks, "</svg>\n"])


def _x(percent: float) -> int:
    return round(LEFT + PER_POINT * percent)
