"""Reads the games' screens for every slug that they can link to, however rare the event."""

import ast
import re

import pytest

from site_src.app.routes import GAMES
from site_src.bundler.paths import APP
from site_src.bundler.reference import reference


def slugs_used(game):
    sources = [path.read_text("utf-8") for path in [APP / "lines.py", *(APP / game).glob("*.py")]]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    places = {
        node.name: place
        for node in nodes
        if isinstance(node, ast.FunctionDef)
        for place, argument in enumerate(node.args.args)
        if argument.arg == "rule"
    }
    constants = {
        ast.unparse(node.targets[0]): node.value for node in nodes if isinstance(node, ast.Assign)
    }
    constants |= {
        ast.unparse(node.target): node.value for node in nodes if isinstance(node, ast.AnnAssign)
    }
    values = [value for node in nodes for value in rule_values(node, places, constants)]
    written = re.findall(r"/rules/([a-z-]+)", "".join(sources))
    return {slug for value in values for slug in texts(value) if slug} | set(written)


def rule_values(node, places, constants):
    """The expressions that this node gives to anything called `rule`, or to `link("rules", ...)`."""
    match node:
        case ast.keyword(arg="rule"):
            return [node.value]
        case ast.Call(args=[ast.Constant("rules"), slug]):
            return [slug]
        case ast.Call(func=ast.Name(name) | ast.Attribute(attr=name)) if name in places:
            return node.args[places[name] : places[name] + 1]
        case ast.Assign(targets=[ast.Name("rule")]):
            return [node.value]
        case ast.Assign(targets=[ast.Tuple(names)]) if "rule" in map(ast.unparse, names):
            column = list(map(ast.unparse, names)).index("rule")
            if isinstance(node.value, ast.Subscript):
                return [row.elts[column] for row in constants[node.value.value.id].values]
            return [node.value.elts[column]]
    return []


def texts(value):
    match value:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            return texts(value.body) + texts(value.orelse)
    return []


@pytest.mark.parametrize("game", GAMES)
def test_every_slug_that_a_game_links_to_is_a_topic(game):
    used = slugs_used(game)
    assert used >= {"tests", "morale"}
    assert used - {topic["slug"] for topic in reference(game, "#")["topics"]} == set()
