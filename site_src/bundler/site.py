"""Puts the whole site together, as bytes by path."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from site_src.app.routes import GAMES, IN_GAME, TOP, parts_for
from site_src.bundler import vendor
from site_src.bundler.assets import Asset
from site_src.bundler.content import content_files
from site_src.bundler.headless import first_paints
from site_src.bundler.lab import lab_files
from site_src.bundler.pages import DESCRIPTION, Release, page
from site_src.bundler.parts import build_parts, closure
from site_src.bundler.paths import STATIC, VENDOR
from site_src.bundler.reference import reference_pages, reference_texts
from site_src.bundler.render import render
from site_src.bundler.schema import schema_files
from site_src.bundler.styles import fonts


def build_site(packs: Sequence[Path] = (), site_url: str | None = None) -> dict[str, bytes]:
    vendor.refresh()
    content = content_files(packs)
    schemas = schema_files()
    parts = build_parts(content | {"reference": reference_texts()})
    files = [
        *VENDOR.glob("js/*.js"),
        *STATIC.glob("icons/*.png"),
        VENDOR / "micropython.wasm",
    ]
    named = (
        {path.name: path.read_bytes() for path in files}
        # Named as text, which hosts compress and browsers unpack off the page's own thread.
        | {f"{name}.txt": part.packed() for name, part in parts.items()}
        | {f"lab/{name}": data for name, data in lab_files().items()}
        | fonts()
        | schemas
    )
    assets = {name: Asset(name, data) for name, data in sorted(named.items())}
    release = Release(
        version="",
        site_url=site_url,
        assets=assets,
        parts={name: closure(name, parts) for name in parts},
        routes=_parts_by_address(),
        first_paints=first_paints(),
    )
    references = reference_pages(assets["display.woff2"].url)
    manifest = render(
        "manifest.webmanifest",
        description=DESCRIPTION,
        urls={name: asset.url for name, asset in assets.items()},
    )
    # The page names every asset by its content, so its own hash stands for the release.
    everything = b"".join([page(release, offline=False), manifest, *references.values()])
    release = replace(release, version=hashlib.sha256(everything).hexdigest()[:12])
    worker = render(
        "sw.js",
        version=release.version,
        page=["./", "manifest.webmanifest", *references]
        + [asset.url for asset in assets.values() if not asset.in_lab],
        lab=[asset.url for asset in assets.values() if asset.in_lab],
    )
    return {
        "index.html": page(release, offline=False),
        "tableside.html": page(release, offline=True),
        "sw.js": worker,
        "manifest.webmanifest": manifest,
        "licences.txt": (VENDOR / "licences.txt").read_bytes(),
        **references,
        **schemas,
        **{asset.url: asset.data for asset in assets.values()},
    }


def _parts_by_address() -> dict[str, list[str]]:
    """Keyed by an address's first two steps, or else by its first."""
    found = {name: parts_for("", name) for name in TOP}
    for game in GAMES:
        found[game] = parts_for(game, "any other")
        found |= {f"{game}/{name}": parts_for(game, name) for name in [*IN_GAME, "pc"]}
    return found
