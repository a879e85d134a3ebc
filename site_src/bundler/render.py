"""Jinja, set up once."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from site_src.bundler.paths import TEMPLATES

jinja = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=select_autoescape(["html.jinja"]),
    undefined=StrictUndefined,
    trim_blocks=True,
)
jinja.policies["json.dumps_kwargs"] = {"sort_keys": True, "separators": (",", ":")}


def render(name: str, **values: object) -> bytes:
    return jinja.get_template(f"{name}.jinja").render(values).encode()
