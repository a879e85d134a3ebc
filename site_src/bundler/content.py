"""Reading the house content, which is simply the first packs, and any given with `--pack`."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rules.common.checks import RuleError
from rules.common.packs import merge
from rules.intake.faults import schema_fault
from rules.intake.reading import MAX_DEPTH, MAX_KEYS, MAX_PACK_BYTES, SLIPS, refusal
from rules.packs import soundness
from rules.packs.links import link
from rules.packs.tidying import game_of, tidy
from rules.packs.vetting import vet
from site_src.app.routes import GAMES
from site_src.bundler.errors import BuildError
from site_src.bundler.paths import CONTENT
from site_src.bundler.schema import adapter, pack_schema

type Pack = dict[str, Any]


def games() -> list[str]:
    return sorted({path.parent.name for path in CONTENT.glob("*/*.toml")})


def house_sections(game: str) -> dict[str, Any]:
    return merge(_house_packs(game))


def content_files(packs: Sequence[Path]) -> dict[str, dict[str, bytes]]:
    """For each game's part, a file for each section, so that the page reads only what it uses.

    The packs part gets what its forms are drawn from, and the names of the packs built in.
    """
    house = {game: _house_packs(game) for game in games()}
    added: dict[str, dict[str, Pack]] = {game: {} for game in house}
    for path in packs:
        pack = read_pack(path)
        own = added[pack["game"]]
        with _reading(path):
            if pack["name"].lower() in own:
                raise RuleError(f"name is the same as an earlier pack’s: {pack['name']}")
            _vet_over(pack, merge([*house[pack["game"]], *own.values()]))
        own[pack["name"].lower()] = pack
    files: dict[str, dict[str, bytes]] = {"packs": {}}
    for game, own in added.items():
        sections = merge([*house[game], *own.values()])
        files[game] = {f"/content/{game}/{name}.json": _json(sections[name]) for name in sections}
        about = {"schema": pack_schema(game), "built_in": [pack["name"] for pack in own.values()]}
        files["packs"][f"/content/packs/{game}.json"] = _json(about)
    return files


def read_pack(path: Path) -> Pack:
    """A file as the page would read it, once it has passed its game's schema."""
    with _reading(path):
        data = _parsed(path)
        game = game_of(data, GAMES)
        pack = tidy(data, pack_schema(game))
        try:
            adapter(game, "Pack").validate_python(pack)
        except ValidationError as error:
            raise schema_fault(pack_schema(game), pack, [error.errors()[0]["loc"]]) from error
        return pack


def _house_packs(game: str) -> list[Pack]:
    packs = {path: read_pack(path) for path in sorted((CONTENT / game).glob("*.toml"))}
    book = merge(packs.values())
    for path, pack in packs.items():
        with _reading(path):
            soundness.check(pack)
            link(pack, lambda section: book.get(section, []), str.lower)
    return list(packs.values())


def _vet_over(pack: Pack, beneath: dict[str, Any]) -> None:
    vet(pack, lambda section: beneath.get(section, []), str.lower)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise BuildError(f"{path}: {error}") from error
    except OSError as error:
        raise BuildError(f"{path}: {error.strerror}") from error


def _parsed(path: Path) -> Any:
    if path.stat().st_size > MAX_PACK_BYTES:
        raise _refused("size")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _refused("encoding") from error
    if not text.strip():
        raise _refused("empty")
    text = re.sub(SLIPS, _mended, text, flags=re.I)
    is_json = text.lstrip().startswith("{")
    try:
        return _settled(json.loads(text) if is_json else tomllib.loads(text), MAX_DEPTH)
    except RecursionError as error:
        raise _refused("depth") from error
    except (json.JSONDecodeError, tomllib.TOMLDecodeError) as error:
        line = text.split("\n")[error.lineno - 1]
        raise _refused(
            "JSON" if is_json else "TOML", why=error.msg, line=error.lineno, text=line
        ) from error


def _mended(slip: re.Match[str]) -> str:
    if slip[2]:
        # Its line ends stay, so that a fault's line number is still right.
        return re.sub(r"[^\n]+", " ", slip[2])
    return slip[1].lower() if slip[1] else slip[0]


def _settled(value: Any, depth: int) -> Any:
    """The value as the page's JavaScript would hand it over."""
    if isinstance(value, str):
        return re.sub("[\0\ud800-\udfff]", "\ufffd", value)
    if not isinstance(value, dict | list):
        return value.isoformat() if hasattr(value, "isoformat") else value
    if not depth:
        raise _refused("depth")
    if isinstance(value, list):
        return [_settled(each, depth - 1) for each in value]
    if len(value) > MAX_KEYS:
        raise _refused("width")
    return {_settled(key, 0): _settled(each, depth - 1) for key, each in value.items()}


def _refused(reason: str, **detail: object) -> RuleError:
    return RuleError(refusal({"refused": reason, **detail}, MAX_PACK_BYTES))


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
