"""Builds the site into the wheel, so that an installed game needs neither Node nor a network."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # `make play` builds the site in place
        sys.path[:0] = [self.root, str(Path(self.root, "src"))]
        from tools.site.assemble import build_site
        from tools.site.node import BuildError

        try:
            build_site(Path(self._folder.name))
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][self._folder.name] = "minesweeper_core/cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
