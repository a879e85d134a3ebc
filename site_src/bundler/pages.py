"""The page, in its hosted and offline forms."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass

from site_src.app.routes import GAMES
from site_src.bundler.assets import Asset
from site_src.bundler.headless import Paint
from site_src.bundler.paths import STATIC, VENDOR
from site_src.bundler.render import render
from site_src.bundler.styles import shell_css, svg_url

DESCRIPTION = (
    "Unofficial character sheets, dice and fight tools for Adventurous and Dungeon Reavers."
)
HIDE_NOTICE = "document.currentScript.previousSibling.hidden=true"
PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
# PyScript falls back to its CDN unless this looks like a URL. The page has begun loading the
# interpreter already, so the import map hands PyScript that one.
INTERPRETER = "tableside://micropython.mjs"
IMPORT_MAP = json.dumps(
    {
        "imports": {
            INTERPRETER: "data:text/javascript,export let loadMicroPython=()=>tableside.python"
        }
    }
)


@dataclass
class Release:
    version: str
    site_url: str | None
    assets: Mapping[str, Asset]
    parts: Mapping[str, list[str]]
    routes: Mapping[str, list[str]]
    first_paints: Mapping[str, Paint]


def page(release: Release, *, offline: bool) -> bytes:
    script = (VENDOR / "page.js").read_text("utf-8")
    fonts = [asset for asset in release.assets.values() if asset.media_type == "font/woff2"]
    inside = [
        asset
        for asset in release.assets.values()
        if offline and not asset.media_type.startswith(("image", "font"))
    ]
    return render(
        "index.html",
        site={
            "offline": offline,
            "url": release.site_url,
            "version": release.version,
            "parts": release.parts,
            "routes": release.routes,
            "assets": {
                name: {"url": asset.url, "size": len(asset.data)}
                | ({"type": asset.media_type} if offline else {})
                for name, asset in release.assets.items()
            },
        },
        games=GAMES,
        description=DESCRIPTION,
        policy=_policy(script),
        favicon=svg_url((STATIC / "icons/icon.svg").read_text("utf-8").strip()),
        css=shell_css({font.name: font.data_url() if offline else font.url for font in fonts}),
        first_paints=release.first_paints,
        script=script,
        hide_notice=HIDE_NOTICE,
        import_map=IMPORT_MAP,
        interpreter=INTERPRETER,
        plugins_off=[f"!{name}" for name in PLUGINS.split()],
        early_assets={asset.url: asset.inlined() for asset in inside if not asset.in_lab},
        late_assets={asset.url: asset.inlined() for asset in inside if asset.in_lab},
    )


def _policy(script: str) -> str:
    """Lets nothing reach another host, and no inline script run but our own."""
    hashes = " ".join(
        f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
        for text in (script, IMPORT_MAP, HIDE_NOTICE)
    )
    return (
        "default-src 'self' blob: data:; style-src 'unsafe-inline'; base-uri 'none'; "
        f"object-src 'none'; form-action 'none'; script-src 'self' blob: data: 'wasm-unsafe-eval' {hashes}"
    )
