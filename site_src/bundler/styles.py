"""The inline style sheet, and its fonts: the display face, and the icons that views name.

Icons are a font because the browser builds a whole document for each SVG image, at every start.
"""

import io
import json
import logging
import re
from collections.abc import Mapping
from functools import cache
from urllib.parse import quote

from fontTools import subset
from fontTools.ttLib import TTFont

from site_src.bundler.errors import BuildError
from site_src.bundler.paths import APP, VENDOR

FIRST_SCREENS = ("*.py", "*/party.py", "later/*.py")
ICON_CALL = re.compile(r"""\bicon\(["']([a-z0-9-]+)["']\)""")


def fonts() -> dict[str, bytes]:
    return {
        "display.woff2": _subset("display.woff2", set(range(0x10000))),
        **{name: _subset("icons.ttf", codes) for name, codes in _icon_fonts().items()},
    }


def shell_css(urls: Mapping[str, str]) -> str:
    """`urls` says where each of `fonts` is."""
    faces = [
        f"font-family:Grenze;font-weight:600;font-display:swap;src:url({urls['display.woff2']})",
        *(
            f"font-family:Icons;font-display:block;src:url({urls[name]});unicode-range:"
            + ",".join(f"U+{code:x}" for code in sorted(codes))
            for name, codes in _icon_fonts().items()
        ),
    ]
    sheets = [path.read_text("utf-8") for path in sorted((VENDOR / "css/shell").glob("*.css"))]
    icons = [
        f'.i-{name}::before{{content:"\\{code:x}"}}' for name, code in _icons("**/*.py").items()
    ]
    return "".join(
        [*(f"@font-face{{{face}}}" for face in faces), *sheets, _light_only(sheets[0]), *icons]
    )


def svg_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=/:,.-<>")


def _light_only(theme: str) -> str:
    """The light colours alone, for browsers without `light-dark()`, such as an iPhone X's."""
    rules = "".join(re.findall(r"[^{}]+\{[^{}]*light-dark[^{}]*\}", theme))
    light = re.sub(r"light-dark\(([^,]+),[^)]+\)", r"\1", rules)
    return f"@supports not (color:light-dark(red,red)){{{light}:root[data-theme]{{color-scheme:light}}}}"


def _icon_fonts() -> dict[str, set[int]]:
    """The browser fetches the second only when a screen shows one of its icons."""
    first = {code for pattern in FIRST_SCREENS for code in _icons(pattern).values()}
    # A line takes its height from the font that covers the space.
    return {
        "icons.woff2": first | {ord(" ")},
        "more-icons.woff2": set(_icons("**/*.py").values()) - first,
    }


@cache
def _icons(pattern: str) -> dict[str, int]:
    codes = json.loads((VENDOR / "icons.json").read_text("utf-8"))
    used = {}
    for path in APP.glob(pattern):
        for name in ICON_CALL.findall(path.read_text("utf-8")):
            if name not in codes:
                raise BuildError(f"{path}: Lucide has no icon called {name}")
            used[name] = codes[name]
    return dict(sorted(used.items()))


def _subset(name: str, characters: set[int]) -> bytes:
    # Lucide gives its glyphs loose boxes, and would be drawn off centre with tight ones.
    font = TTFont(VENDOR / name, recalcTimestamp=False, recalcBBoxes=False)
    if name == "icons.ttf":
        # Lucide's ligatures are malformed, and its glyph names draw a harmless warning.
        del font["GSUB"]
        logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = subset.Options(hinting=False, layout_features=["kern", "lnum"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.flavor = "woff2"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
