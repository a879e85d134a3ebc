"""The rules reference: a page for each game, and the same text for the app's own screen."""

import json
import pkgutil
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from markupsafe import Markup

from site_src.app.lines import dice_view
from site_src.app.markup import html
from site_src.app.reference.search import index_of
from site_src.app.reference.shapes import Reference, Topic
from site_src.app.routes import GAMES
from site_src.app.widgets import percent
from site_src.bundler.content import house_sections
from site_src.bundler.paths import VENDOR
from site_src.bundler.render import jinja, render

SHEETS = ("shell/1-theme", "shell/4-layout", "shell/5-dice", "reference")

jinja.filters["percent"] = percent


def reference_pages(font_url: str) -> dict[str, bytes]:
    css = "".join((VENDOR / f"css/{name}.css").read_text("utf-8") for name in SHEETS)
    return {
        f"{game}-rules.html": render(
            "reference/page.html",
            game=game,
            title=title,
            css=css,
            font_url=font_url,
            text=reference(game, "#"),
        )
        for game, title in GAMES.items()
    }


def reference_texts() -> dict[str, bytes]:
    return {
        f"/reference/{game}.json": json.dumps(
            reference(game, f"#/{game}/rules/"), ensure_ascii=False
        ).encode()
        for game in GAMES
    }


def reference(game: str, link: str) -> Reference:
    """A game's text, whose topics link to each other by `link` and a slug."""
    topics: list[Topic] = []

    def topic(slug: str, title: str, chapter: str, also: str, caller: Callable[[], str]) -> str:
        """Called by the template. `also` has other words that people may search for."""
        body = Markup(" ".join(caller().split()))
        topics.append(
            {
                "slug": slug,
                "title": title,
                "chapter": chapter,
                "html": body,
                "about": index_of(f"{title} {also}"),
                "words": index_of(Markup(body.replace(Markup("<"), Markup(" <"))).striptags()),
            }
        )
        return ""

    text = jinja.get_template(f"reference/{game}.html.jinja").make_module(
        {
            "topic": topic,
            "link": link,
            "rules": _with_its_modules(f"rules.{game}"),
            "house": house_sections(game),
            "dice": lambda faces: Markup(html(dice_view(faces.split()))),
        }
    )
    return {"topics": topics, "credit": Markup(" ".join(str(text).split()))}


def _with_its_modules(name: str) -> ModuleType:
    package = import_module(name)
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{name}.{module.name}")
    return package
