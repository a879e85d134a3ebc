"""Puts the browser runtimes into a wheel or sdist, so that using it needs neither Node nor a network."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Vendor(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from site_src.bundler.errors import BuildError
        from site_src.bundler.vendor import refresh

        try:
            refresh()
        except BuildError as error:
            sys.exit(f"error: {error}")
