"""The house content as a book, on either interpreter."""

import json
import sys

from rules.common.records import clone

if sys.implementation.name == "micropython":

    def _sections(game):
        with open(f"/content/{game}.json") as file:
            return json.load(file)
else:
    from functools import cache

    from site_src.bundler.content import house_sections

    _sections = cache(house_sections)


def house_book(game, options):
    return clone(_sections(game)) | {"options": options}
