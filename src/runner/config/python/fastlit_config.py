"""The `config` and `lit_config` objects that a configuration file is given."""

from __future__ import annotations

import os
import sys

import fastlit_util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Any, NoReturn

# Each configuration that has started to load, with its file. They hint at where LLVM's own `lit` package is.
LOADED: list[tuple[str, TestingConfig]] = []


class SubstituteCaptures:
    """Marks a replacement whose backslashes are group references."""

    def __init__(self, substitution: str) -> None:
        self.substitution = substitution

    def __str__(self) -> str:
        return self.substitution


class TestingConfig:
    def __init__(self, environment: dict[str, str], features: Collection[str]) -> None:
        self.parent = None
        self.name = "<unnamed>"
        self.suffixes: Collection[str] = set()
        self.excludes: Collection[str] = set()
        self.test_format: Any = None
        self.environment = dict(environment)
        self.substitutions: list[tuple[Any, Any]] = []
        self.available_features = set(features)
        self.limit_to_features: set[str] = set()
        self.unsupported = False
        self.test_source_root: str | None = None
        self.test_exec_root: str | None = None
        self.pipefail = True
        self.standalone_tests = False
        self.maxIndividualTestTime: float = 0
        self.parallelism_group: Any = None
        self.recursiveExpansionLimit: int | None = None

    @property
    def root(self) -> TestingConfig:
        return self

    def load_from_path(self, path: str, litConfig: LitConfig) -> None:
        path = os.fspath(path)
        LOADED.append((path, self))
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        names = {"__file__": path, "__name__": "lit.TestingConfig", "os": os, "sys": sys}
        try:
            exec(code, {**names, "SubstituteCaptures": SubstituteCaptures, "config": self, "lit_config": litConfig})
        except SystemExit as leaving:
            if leaving.args:
                raise


class LitConfig:
    def __init__(self, settings: dict[str, Any]) -> None:
        self.progname = "fastlit"
        self.params: dict[str, str] = {}
        self.path: list[str] = []
        self.config_prefix = "lit"
        self.diagnostic_level = "note"
        self.debug = self.isWindows = self.noExecute = self.update_tests = self.per_test_coverage = False
        self.useValgrind = self.valgrindLeakCheck = self.echo_all_commands = False
        self.valgrindArgs: list[str] = []
        self.valgrindUserArgs: list[str] = []
        self.gtest_sharding = True
        self.maxIndividualTestTime: float = 0
        self.maxIndividualTestTimeIsSupported = (True, "")
        self.maxRetriesPerTest: int | None = None
        self.parallelism_groups: dict[str, int | None] = {}
        self.test_updaters: list[Any] = []
        self.numErrors = self.numWarnings = 0
        self.bashPath: str | None = None
        vars(self).update(settings)
        self.quiet = self.diagnostic_level == "error"
        self.suffixes = ["cfg.py", "cfg"]
        self.config_names, self.site_config_names, self.local_config_names = (
            [f"{self.config_prefix}.{kind}{suffix}" for suffix in self.suffixes] for kind in ("", "site.", "local.")
        )

    def load_config(self, config: TestingConfig, path: str) -> TestingConfig:
        config.load_from_path(path, self)
        return config

    def getBashPath(self) -> str:
        if self.bashPath is None:
            self.bashPath = fastlit_util.which("bash", os.pathsep.join([*self.path, os.environ.get("PATH", "")])) or ""
        return self.bashPath

    def getToolsPath(self, dir: str | None, paths: str, tools: Collection[str]) -> str | None:
        if dir and os.path.isabs(dir) and os.path.isdir(dir):
            return dir if fastlit_util.checkToolsPath(dir, tools) else None
        return fastlit_util.whichTools(tools, paths)

    def substitute(self, string: str) -> str:
        try:
            return string % self.params
        except KeyError as missing:
            self.fatal(f"unable to find {missing} parameter, use '--param={missing.args[0]}=VALUE'")

    def run_command_cached(self, cmd: list[str], allow_failure: bool = False, **options: Any) -> Any:
        import subprocess

        try:
            return subprocess.run(cmd, check=True, stdout=subprocess.PIPE, **options).stdout
        except (OSError, subprocess.CalledProcessError) as error:
            return None if allow_failure else self.fatal(f"Failed to run {cmd}: {error}")

    def diagnostic_level_enabled(self, kind: str) -> bool:
        levels = ["debug", "note", "warning", "error", "fatal"]
        return self.debug or levels.index(kind) >= levels.index(self.diagnostic_level)

    def _say(self, kind: str, message: str) -> None:
        if self.diagnostic_level_enabled(kind):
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
