"""The `lit_config` object that a configuration file is given."""

from __future__ import annotations

import os
import sys

import lit.util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


class LitConfig:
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
        self.path, self.params, self.debug, self.diagnostic_level = path, params, debug, diagnostic_level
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

    def _say(self, kind: str, message: str) -> None:
        levels = ["debug", "note", "warning", "error", "fatal"]
        if self.debug or levels.index(kind) >= levels.index(self.diagnostic_level):
            caller = sys._getframe(2)
            print(f"fastlit: {caller.f_code.co_filename}:{caller.f_lineno}: {kind}: {message}", file=sys.stderr)

    def dbg(self, message: str) -> None:
        self._say("debug", message)

    def note(self, message: str) -> None:
        self._say("note", message)

    def warning(self, message: str) -> None:
        self._say("warning", message)
        self.numWarnings += 1

    def error(self, message: str) -> None:
        self._say("error", message)
        self.numErrors += 1

    def fatal(self, message: str) -> NoReturn:
        self._say("fatal", message)
        sys.exit(2)
