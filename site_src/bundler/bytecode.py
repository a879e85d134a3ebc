"""Compiles Python for MicroPython.

Each t-string first becomes a tuple, `(..., strings, values)`, which `app.markup` draws just as it
would the t-string. That is smaller and quicker, and MicroPython's own t-strings choke on a colon,
a line break or certain quotes around a value.
"""

import ast
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from site_src.bundler.errors import BuildError
from site_src.bundler.paths import ROOT

INDENT = re.compile(r"\n +")


def compile_module(path: Path) -> bytes:
    name = path.relative_to(ROOT).as_posix()
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "in.py"), Path(folder, "out.mpy")
        source.write_bytes(without_t_strings(path.read_bytes(), name))
        compiler = mpy_cross.run("-s", name, "-o", str(output), str(source), stderr=subprocess.PIPE)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise BuildError(f"MicroPython cannot compile {name}:\n{complaint.decode()}")
        return output.read_bytes()


def without_t_strings(source: bytes, name: str) -> bytes:
    """Every other line keeps its number, for tracebacks."""
    lines = source.splitlines(keepends=True)
    found = _outermost(ast.parse(source, name))
    for node in sorted(found, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        head, tail = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        replacement = ast.unparse(_AsTuple(name).visit(node)).encode()
        padding = b"\n" * (last - first)
        text = head + b"(" + replacement + padding + b")" + tail
        lines[first : last + 1] = text.splitlines(keepends=True)
    return b"".join(lines)


def _outermost(node: ast.AST) -> list[ast.TemplateStr]:
    if isinstance(node, ast.TemplateStr):
        return [node]
    return [found for child in ast.iter_child_nodes(node) for found in _outermost(child)]


class _AsTuple(ast.NodeTransformer):
    def __init__(self, name: str) -> None:
        self.name = name

    def visit_TemplateStr(self, node: ast.TemplateStr) -> ast.expr:
        strings, values = [""], []
        for piece in node.values:
            match piece:
                case ast.Constant(value=str(text)):
                    strings[-1] += INDENT.sub(" ", text)
                case ast.Interpolation(conversion=-1, format_spec=None):
                    values.append(self.visit(piece.value))
                    strings.append("")
                case _:
                    raise BuildError(f"{self.name}:{piece.lineno}: format in an f-string instead")
        texts = ast.Tuple([ast.Constant(text) for text in strings])
        return ast.Tuple([ast.Constant(...), texts, ast.Tuple(values)])
