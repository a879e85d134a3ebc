"""The inline style sheet: the shell's CSS, the display face, and the icons that views name."""

import json
import re
from urllib.parse import quote

from site_src.bundler.errors import BuildError
from site_src.bundler.paths import APP, VENDOR

ICON_CALL = re.compile(r"""\bicon\(["']([a-z0-9-]+)["']\)""")
SVG = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='#000' "
    "stroke-width='2' stroke-linecap='round' stroke-linejoin='round'>{}</svg>"
)


def shell_css(font_url: str) -> str:
    face = f"@font-face{{font-family:Grenze;font-weight:600;font-display:swap;src:url({font_url})}}"
    sheets = sorted((VENDOR / "css/shell").glob("*.css"))
    return face + "".join(sheet.read_text("utf-8") for sheet in sheets) + _icons()


def svg_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=/:,.-<>")


def _icons() -> str:
    drawings = json.loads((VENDOR / "icons.json").read_text("utf-8"))
    rules = {}
    for path in APP.rglob("*.py"):
        for name in ICON_CALL.findall(path.read_text("utf-8")):
            if name not in drawings:
                raise BuildError(f"{path}: Lucide has no icon called {name}")
            rules[name] = f'.i-{name}{{mask-image:url("{svg_url(SVG.format(drawings[name]))}")}}'
    return "".join(rule for _, rule in sorted(rules.items()))
