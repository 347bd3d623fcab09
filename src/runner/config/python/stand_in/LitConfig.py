"""The `lit_config` object that a configuration file is given."""

from __future__ import annotations

import os
import sys

import lit.util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


class LitConfig:
    # The host provides it.
    _write_message: Any

    def __init__(
        self,
        progname: str,
        path: list[str],
        useValgrind: bool,
        valgrindLeakCheck: bool,
        valgrindArgs: list[str],
        noExecute: bool,
        debug: bool,
        isWindows: bool,
        order: str,
        params: dict[str, str],
        diagnostic_level: str = "note",
        quiet: bool = False,
        config_prefix: str | None = None,
        maxIndividualTestTime: int | None = None,
        maxRetriesPerTest: int | None = None,
        per_test_coverage: bool = False,
        gtest_sharding: bool = True,
    ) -> None:
        vars(self).update({name: value for name, value in locals().items() if name != "self"})
        self.path, self.params = path, params
        self.maxIndividualTestTimeIsSupported = (True, "")
        self.parallelism_groups: dict[str, int | None] = {}
        self.numErrors = self.numWarnings = 0

    def load_config(self, config: Any, path: str) -> Any:
        config.load_from_path(path, self)
        return config

    def getBashPath(self) -> str:
        return lit.util.which("bash", os.pathsep.join([*self.path, os.environ.get("PATH", "")])) or ""

    def getToolsPath(self, dir: str | None, paths: str, tools: list[str]) -> Any:
        return lit.util.whichTools(tools, dir if dir and os.path.isabs(dir) and os.path.isdir(dir) else paths)

    def substitute(self, string: str) -> str:
        try:
            return string % self.params
        except KeyError as missing:
            self.fatal(f"unable to find {missing} parameter, use '--param={missing.args[0]}=VALUE'")

    def dbg(self, message: str) -> None:
        self._write_message("debug", message)

    def note(self, message: str) -> None:
        self._write_message("note", message)

    def warning(self, message: str) -> None:
        self._write_message("warning", message)
        self.numWarnings += 1

    def error(self, message: str) -> None:
        self._write_message("error", message)
        self.numErrors += 1

    def fatal(self, message: str) -> NoReturn:
        self._write_message("fatal", message)
        sys.exit(2)
