"""Reading the house content, which is simply the first packs."""

import json
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rules.common.packs import merge
from site_src.bundler.errors import BuildError
from site_src.bundler.paths import CONTENT
from site_src.bundler.schema import adapter


def games() -> list[str]:
    return sorted({path.parent.name for path in CONTENT.glob("*/*.toml")})


def house_sections(game: str) -> dict[str, Any]:
    return merge(read_pack(path, game) for path in sorted((CONTENT / game).glob("*.toml")))


def content_files(packs: Sequence[Path]) -> dict[str, dict[str, bytes]]:
    """For each game's part, a file for each section, so that the page reads only what it uses."""
    return {
        game: {
            f"/content/{game}/{name}.json": json.dumps(
                section, ensure_ascii=False, separators=(",", ":")
            ).encode()
            for name, section in house_sections(game).items()
        }
        for game in games()
    }


def read_pack(path: Path, game: str) -> dict[str, Any]:
    try:
        pack = tomllib.loads(path.read_text("utf-8-sig"))
        adapter(game, "Pack").validate_python(pack)
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{path}: {error}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise BuildError(f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    return pack
