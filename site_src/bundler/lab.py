"""The lab worker's files: Pyodide, as much of its library as is used, icepool and our code."""

import ast
import gzip
import io
import json
import marshal
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.metadata import distribution
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

SITE = Path(__file__).parent.parent
PYODIDE = SITE / "vendor/pyodide"

# Loaded by the interpreter or by Pyodide's JavaScript, where no import statement shows it.
_BOOT = (
    "_pyodide._future_helper", "_pyodide._importhook", "_pyodide.docstring", "_pyodide.jsbind",
    "encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8",
    "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyodide.webloop",
)  # fmt: skip
# Named by modules that the lab needs, but only on paths that it never takes.
_UNUSED = (
    "_ast_unparse", "_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "_strptime", "argparse",
    "asyncio.windows", "bz2", "calendar", "compression", "concurrent.futures.", "ctypes", "difflib",
    "doctest", "email", "getopt", "gzip", "http", "importlib.metadata", "importlib.re", "ipaddress",
    "lzma", "multiprocessing", "pdb", "pickle", "pprint", "py_compile", "pydoc", "rlcompleter",
    "statistics", "tarfile", "tracemalloc", "unittest", "urllib", "xml",
)  # fmt: skip
_COMPILER = """
import marshal, sys
sources = marshal.load(sys.stdin.buffer)
codes = [marshal.dumps(compile(source, path, "exec")) for path, source in sources.items()]
marshal.dump(codes, sys.stdout.buffer)
"""


def lab_files() -> dict[str, bytes]:
    """They come gzipped, since many hosts would send WebAssembly and archives as they are."""
    code = _sources(SITE.parent, "rules") | _sources(SITE.parent, "site_src/lab")
    code["site_src/__init__.py"] = b""
    wanted = {name for path, source in code.items() for name, _ in _imports(path, source)}
    ours = ("rules", "site_src")
    return {
        "worker.js": (SITE / "static/js/lab-worker.js").read_bytes(),
        "code.bin": _gzipped(_archive(code)),
        **_runtime(frozenset(name for name in wanted if not name.startswith(ours))),
    }


@cache
def _runtime(wanted: frozenset[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        library = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    library |= _sources(Path(str(distribution("icepool").locate_file(""))), "icepool")
    files = {
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "runtime": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
        "lock": json.dumps({"info": _build_info(), "packages": {}}).encode(),
        "library": _archive(_needed(library, [*_BOOT, *wanted])),
    }
    return {f"{name}.bin": _gzipped(content) for name, content in files.items()}


@cache
def _build_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def _sources(root: Path, package: str) -> dict[str, bytes]:
    paths = (root / package).rglob("*.py")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _needed(library: Mapping[str, bytes], wanted: Iterable[str]) -> dict[str, bytes]:
    """The files of these modules, and of all that they import."""
    found: dict[str, bytes] = {}
    waiting = list(wanted)
    while waiting:
        module = waiting.pop()
        stem = module.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in library and path not in found:
                found[path] = library[path]
                waiting.append(module.rpartition(".")[0])
                waiting.extend(
                    name
                    for name, certain in _imports(path, library[path])
                    if certain or not name.startswith(_UNUSED)
                )
    return found


def _imports(path: str, source: bytes) -> Iterator[tuple[str, bool]]:
    """Each name that a file imports, and whether it always does so as it loads."""
    package = path.rpartition("/")[0].replace("/", ".")
    module = ast.parse(source)
    waiting: list[ast.AST] = list(module.body)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            yield from ((alias.name, node in module.body) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), package)
            names = [parent, *(f"{parent}.{alias.name}" for alias in node.names)]
            yield from ((name, node in module.body) for name in names)
        elif not isinstance(node, ast.expr):
            waiting.extend(ast.iter_child_nodes(node))


def _archive(sources: Mapping[str, bytes]) -> bytes:
    files = dict(sorted(sources.items()))
    # Bytecode starts faster, but only Pyodide's own version of Python can write it.
    if _build_info()["python"].startswith("{}.{}.".format(*sys.version_info)):
        files = _compiled(files)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # The same bytes on Windows.
            archive.writestr(entry, content)
    return output.getvalue()


def _compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    """In a fresh process, since marshal's bytes depend on what a process has already loaded."""
    command = [sys.executable, "-I", "-S", "-OO", "-X", "no_debug_ranges", "-c", _COMPILER]
    codes = marshal.loads(subprocess.check_output(command, input=marshal.dumps(sources)))
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # "Do not look for the source."
    return {f"{path}c": header + code for path, code in zip(sources, codes, strict=True)}


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
