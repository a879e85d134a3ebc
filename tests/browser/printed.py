"""A page as Chromium prints it, read back with pypdf."""

import io
from itertools import permutations
from unicodedata import normalize

from pypdf import PdfReader

PAPERS = ("A4", "Letter")
MARGIN = 25
"""In points. Home printers cannot reach nearer the edge than about 18."""


def print_out(page, paper):
    """The text of each printed page, having checked that it is dark on white and can be read."""
    page.locator("[aria-busy=true]").wait_for(state="detached")
    # With backgrounds, since a dark one would otherwise go unseen.
    printed = page.pdf(format=paper, print_background=True)
    return [_read(each) for each in PdfReader(io.BytesIO(printed)).pages]


def _read(sheet):
    width, height = float(sheet.mediabox.width), float(sheet.mediabox.height)
    lightness = [0]
    area = 0
    runs = []

    def visit(operator, operands, matrix, text_matrix):
        nonlocal area
        match operator:
            case b"q":
                lightness.append(lightness[-1])
            case b"Q":
                lightness.pop()
            case b"rg" | b"g":
                lightness[-1] = sum(map(float, operands)) / len(operands)
            case b"re":
                area = abs(operands[2] * matrix[0] * operands[3] * matrix[3])
            case b"f" | b"n":
                if operator == b"f" and area > width * height / 50:
                    assert lightness[-1] == 1, "a large area is not white"
                area = 0
            case b"Tj" | b"TJ":
                assert lightness[-1] < 0.4, "some text is pale"
                x, y = _place(matrix, text_matrix)
                assert MARGIN < x < width - MARGIN, "some text runs off the side"
                assert MARGIN < y < height - MARGIN, "some text runs off the top or foot"

    def note(text, matrix, text_matrix, font, size):
        if text.strip():
            runs.append((*_place(matrix, text_matrix), size * matrix[0], text.strip()))

    text = sheet.extract_text(visitor_operand_before=visit, visitor_text=note)
    for (x, y, size, first), (other_x, other_y, other_size, second) in permutations(runs, 2):
        # No run of text is narrower than this.
        inside = x <= other_x < x + len(first) * size * 0.3
        assert not (inside and abs(y - other_y) < min(size, other_size) * 0.6), (
            f"{second} is printed over {first}"
        )
    # Some fonts join "fi" and "ff" into one letter.
    return " ".join(normalize("NFKC", text).split())


def _place(matrix, text_matrix):
    return text_matrix[4] * matrix[0] + matrix[4], text_matrix[5] * matrix[3] + matrix[5]
