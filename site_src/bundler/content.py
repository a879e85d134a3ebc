"""Reading the house content, which is simply the first packs."""

import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rules.common.packs import merge
from site_src.bundler.errors import BuildError
from site_src.bundler.schema import adapter

CONTENT = Path(__file__).parent.parent / "content"


def games() -> list[str]:
    return sorted({path.parent.name for path in CONTENT.glob("*/*.toml")})


def house_sections(game: str) -> dict[str, Any]:
    return merge(read_pack(path, game) for path in sorted((CONTENT / game).glob("*.toml")))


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
