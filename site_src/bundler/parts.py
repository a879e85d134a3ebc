"""Packs the page's Python into parts.

A part is named after its folder, and holds that folder's files from `rules`, `app` and `content`,
with the style sheet of the same name. What each part needs is read from its imports. Each game, and
the frame, has a second part for the screens that a party and its sheets can do without.
"""

import ast
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from site_src.app.routes import GAMES, later_part
from site_src.bundler.bytecode import compile_module
from site_src.bundler.paths import APP, ROOT, SITE, VENDOR

CORE_FOLDERS = {"browser", "store", "common"}
FIRST_MODULES = [
    "table.party",
    "table.asking",
    *(
        f"{game}.{name}"
        for game in GAMES
        for name in ("party", "pc", "wording", "questions", "options")
    ),
]
CORE_MODULES = {"rules.dice", "rules.dice.table", "rules.dice.asking"}


@dataclass
class Part:
    files: dict[str, bytes] = field(default_factory=dict)
    needs: set[str] = field(default_factory=set)
    css: str = ""

    def packed(self) -> bytes:
        files = sorted(self.files.items())
        index = {"files": [(path, len(data)) for path, data in files], "css": self.css}
        return json.dumps(index).encode() + b"\n" + b"".join(data for _, data in files)


def build_parts(data: Mapping[str, Mapping[str, bytes]]) -> dict[str, Part]:
    """Every part, given the data files that each should carry beside its code."""
    sources = {_module_name(path): path for path in _sources()}
    owners = {module: _owner(module, path) for module, path in sources.items()}
    imports = {module: set(_imports(path)) & sources.keys() for module, path in sources.items()}
    first = _reachable({f"site_src.app.{name}" for name in FIRST_MODULES}, imports)
    for folder in (*GAMES, "table"):
        for module in sources.keys() - first:
            if module.startswith(f"site_src.app.{folder}."):
                owners[module] = later_part(folder)
    parts: dict[str, Part] = defaultdict(Part)
    with ThreadPoolExecutor() as pool:
        compiled = list(pool.map(compile_module, sources.values()))
    for (module, path), bytecode in zip(sources.items(), compiled, strict=True):
        part = parts[owners[module]]
        part.files[f"/{path.relative_to(ROOT).with_suffix('.mpy').as_posix()}"] = bytecode
        if owners[module] != "core":
            part.needs |= {owners[name] for name in imports[module]}
    for name, files in data.items():
        parts[name].files |= files
    for name, part in parts.items():
        sheet = VENDOR / f"css/{name}.css"
        part.css = sheet.read_text("utf-8") if sheet.exists() else ""
    return dict(sorted(parts.items()))


def closure(name: str, parts: Mapping[str, Part]) -> list[str]:
    """A part, with all that it needs."""
    return sorted(_reachable({"core", name}, {key: part.needs for key, part in parts.items()}))


def _reachable(found: set[str], needs: Mapping[str, set[str]]) -> set[str]:
    while more := {need for each in found for need in needs[each]} - found:
        found |= more
    return found


def _sources() -> list[Path]:
    paths = [SITE / "__init__.py", *APP.rglob("*.py"), *(ROOT / "rules").rglob("*.py")]
    return sorted(path for path in paths if not path.stem.endswith("shapes"))


def _module_name(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def _owner(module: str, path: Path) -> str:
    folders = (
        path.relative_to(APP).parts[:-1]
        if APP in path.parents
        else path.relative_to(ROOT).parts[1:-1]
    )
    if not folders or folders[0] in CORE_FOLDERS or module in CORE_MODULES:
        return "core"
    return folders[0]


def _imports(path: Path) -> Iterator[str]:
    pending: list[ast.AST] = [ast.parse(path.read_bytes())]
    while pending:
        match node := pending.pop():
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                continue
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=str(module), names=names):
                yield module
                yield from (f"{module}.{alias.name}" for alias in names)
                if module == "rules.dice" and any(alias.name != "table" for alias in names):
                    # That package fetches its parser only when it is asked for.
                    yield "rules.dice.parser"
        pending.extend(ast.iter_child_nodes(node))
