"""The inline style sheet, and its fonts: the display face, and the icons that views name.

Icons are a font because the browser builds a whole document for each SVG image, at every start.
"""

import io
import json
import logging
import re
from functools import cache
from urllib.parse import quote

from fontTools import subset
from fontTools.ttLib import TTFont

from site_src.bundler.errors import BuildError
from site_src.bundler.paths import APP, VENDOR

FONTS = ("display.woff2", "icons.ttf")
ICON_CALL = re.compile(r"""\bicon\(["']([a-z0-9-]+)["']\)""")


def fonts() -> dict[str, bytes]:
    display, icons = (TTFont(VENDOR / name, recalcTimestamp=False) for name in FONTS)
    # Lucide's ligatures are malformed, and its glyph names draw a harmless warning.
    del icons["GSUB"]
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    return {
        "display.woff2": _subset(display, set(display.getBestCmap())),
        "icons.woff2": _subset(icons, set(_icons().values())),
    }


def shell_css(display_url: str, icons_url: str) -> str:
    faces = (
        f"@font-face{{font-family:Grenze;font-weight:600;font-display:swap;src:url({display_url})}}"
        f"@font-face{{font-family:Icons;font-display:block;src:url({icons_url})}}"
    )
    sheets = [path.read_text("utf-8") for path in sorted((VENDOR / "css/shell").glob("*.css"))]
    icons = [f'.i-{name}::before{{content:"\\{code:x}"}}' for name, code in _icons().items()]
    return faces + "".join([*sheets, _light_only(sheets[0]), *icons])


def svg_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=/:,.-<>")


def _light_only(theme: str) -> str:
    """The light colours alone, for browsers without `light-dark()`, such as an iPhone X's."""
    rules = "".join(re.findall(r"[^{}]+\{[^{}]*light-dark[^{}]*\}", theme))
    light = re.sub(r"light-dark\(([^,]+),[^)]+\)", r"\1", rules)
    return f"@supports not (color:light-dark(red,red)){{{light}:root[data-theme]{{color-scheme:light}}}}"


@cache
def _icons() -> dict[str, int]:
    codes = json.loads((VENDOR / "icons.json").read_text("utf-8"))
    used = {}
    for path in APP.rglob("*.py"):
        for name in ICON_CALL.findall(path.read_text("utf-8")):
            if name not in codes:
                raise BuildError(f"{path}: Lucide has no icon called {name}")
            used[name] = codes[name]
    return dict(sorted(used.items()))


def _subset(font: TTFont, characters: set[int]) -> bytes:
    options = subset.Options(hinting=False, layout_features=["kern", "lnum"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.flavor = "woff2"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
