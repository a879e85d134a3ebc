"""The app with no browser, but with the real intake.js answering it from Node."""

import atexit
import base64
import json
import subprocess
from functools import cache
from pathlib import Path

from site_src.app import main, ui
from site_src.app.markup import html
from site_src.app.store import records
from site_src.bundler.headless import Headless
from site_src.bundler.schema import schema_files


@cache
def _node():
    script = Path(__file__).with_name("intake.mjs")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    node = subprocess.Popen(["node", script], encoding="utf-8", **pipes)
    atexit.register(node.communicate)
    return node


class Desk(Headless):
    def __init__(self, stored=None, address=""):
        self.asked = []
        self.downloads = {}
        self.files = dict(schema_files())
        super().__init__(stored, address)

    def call(self, name, *values):
        if name == "request" and values[1].startswith("intake."):
            return self.asked.append(values)
        if name == "download":
            self.downloads[values[0]] = values[1]
        return super().call(name, *values)

    def settle(self):
        while self.asked:
            number, name, values = self.asked.pop(0)
            files = {key: base64.b64encode(data).decode() for key, data in self.files.items()}
            self.files = {}
            message = {"name": name.removeprefix("intake."), "values": values, "files": files}
            print(json.dumps(message), file=_node().stdin, flush=True)
            value = _node().stdout.readline()
            main.receive(f'{{"type":"reply","id":{number},"value":{value}}}')
        assert self.errors == []

    def do(self, call, **values):
        main.receive(json.dumps({"type": "event", "call": f"{call} {{}}", "values": values}))
        self.settle()

    def go(self, address):
        self.address = address
        main.open_page()
        self.settle()

    @property
    def alert(self):
        return ui.alert if isinstance(ui.alert, str) else html(ui.alert)

    def offer(self, data):
        """Choose a pack file on the packs screen."""
        self.go("#/packs")
        self.files["pack-file"] = data if isinstance(data, bytes) else data.encode()
        self.do("packs.screen.read_file", value="pack-file")
        return ui.local.get("preview")

    def add(self, data):
        assert self.offer(data), self.alert
        self.do("packs.screen.confirm")

    @property
    def packs(self):
        return records.folder("packs")
