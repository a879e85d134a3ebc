"""Campaigns to print, made by the real rules with seeded dice."""

from importlib import import_module

from rules.common.records import find
from site_src.bundler.content import house_sections
from tests.rules.tables import Scripted


class Campaign:
    def __init__(self, game, characters=1):
        setup = import_module(f"rules.{game}.campaign")
        self.game = game
        self.book = {"stat_names": {}} | house_sections(game) | {"options": setup.DEFAULT_OPTIONS}
        self.state = {
            "party": setup.new_party(),
            "fight": None,
            "characters": {},
            "foes": {},
            "encounters": {},
        }
        self.table = Scripted()
        self.do("roll_characters", count=characters)

    @property
    def characters(self):
        return list(self.state["characters"].values())

    def do(self, action, **arguments):
        actions = import_module(f"rules.{self.game}.actions").ACTIONS
        actions[action](self.state, self.book, self.table, **arguments)

    def entry(self, section, name):
        return dict(find(self.book[section], name))
