"""Answers fastlit's requests: each a line of JSON on standard input, which is a socket, that names a method of Host."""

from __future__ import annotations

import atexit
import importlib
import json
import os
import sys

import fastlit_package
from fastlit_config import LitConfig, SubstituteCaptures, TestingConfig
from fastlit_formats import FileBasedTest, GoogleTest, ShTest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The numbers of a suite's configuration and of a folder's, and a path in the suite.
    Place = tuple[int, int, str]


def strings(values: Any) -> list[str]:
    return [str(value) for value in values or ()]


def template(value: object) -> str:
    """A substitution's value, for `re.sub`."""
    return str(value) if isinstance(value, SubstituteCaptures) else str(value).replace("\\", "\\\\")


class Host:
    def start(self, settings: dict[str, Any], environment: dict[str, str], test_module_source: str) -> None:
        fastlit_package.install(test_module_source)
        self.lit_config = LitConfig(settings)
        self.environment = environment
        self.configs: list[tuple[TestingConfig, str]] = []
        self.suites: dict[int, Any] = {}
        self.tests: list[Any] = []

    def load(self, path: str, outer: int | None) -> dict[str, Any]:
        lit_config = self.lit_config
        if outer is None:
            checks = {"valgrind": lit_config.useValgrind, "vg_leak": lit_config.valgrindLeakCheck}
            config = TestingConfig(self.environment, [name for name, is_on in checks.items() if is_on])
        else:
            config = importlib.import_module("copy").deepcopy(self.configs[outer][0])
        config.load_from_path(path, lit_config)
        self.configs.append((config, os.path.dirname(path)))
        substitutions = [*getattr(config.test_format, "extra_substitutions", ()), *config.substitutions]
        return {
            "handle": len(self.configs) - 1,
            "name": str(config.name),
            "source_root": str(config.test_source_root) if config.test_source_root else None,
            "exec_root": str(config.test_exec_root) if config.test_exec_root else None,
            "suffixes": strings(config.suffixes),
            "excludes": strings(config.excludes),
            "features": strings(config.available_features),
            "limit_to_features": strings(config.limit_to_features),
            "substitutions": [(str(getattr(key, "pattern", key)), template(value)) for key, value in substitutions],
            "environment": {str(name): str(value) for name, value in config.environment.items()},
            "unsupported": bool(config.unsupported),
            "pipefail": bool(config.pipefail),
            "standalone": bool(config.standalone_tests),
            "retries": getattr(config, "test_retry_attempts", None),
            "timeout": config.maxIndividualTestTime or lit_config.maxIndividualTestTime or 0,
            "recursion_limit": config.recursiveExpansionLimit,
            "per_test_coverage": bool(lit_config.per_test_coverage),
            "has_group": config.parallelism_group is not None,
            "format": self.describe(config.test_format),
        }

    def describe(self, format: Any) -> dict[str, Any]:
        def inherits(method: str, owner: type) -> bool:
            return getattr(getattr(format, method, None), "__func__", None) is getattr(owner, method)

        if format is None:
            return {"lists_in_python": True}
        if isinstance(format, GoogleTest) and not hasattr(format, "execute"):
            run_under = format.run_under.split() if isinstance(format.run_under, str) else strings(format.run_under)
            names = {"prefixes": strings(format.test_prefixes), "suffixes": strings(format.test_suffixes)}
            return {
                "googletest": {
                    "folders": format.test_sub_dirs,
                    "run_under": run_under,
                    "python": sys.executable,
                    **names,
                }
            }
        lists_files = inherits("getTestsInDirectory", FileBasedTest) and inherits("getTestsForPath", FileBasedTest)
        return {
            "lists_in_python": not lists_files,
            "runs_in_python": not inherits("execute", ShTest),
            "bash": (self.lit_config.getBashPath() or "sh") if getattr(format, "execute_external", False) else None,
            "preamble": strings(getattr(format, "preamble_commands", ())),
        }

    def locate(self, place: Place) -> tuple[Any, tuple[str, ...], TestingConfig]:
        root, local, path = place
        if root not in self.suites:
            config, folder = self.configs[root]
            roots = [os.path.realpath(root or folder) for root in (config.test_source_root, config.test_exec_root)]
            self.suites[root] = importlib.import_module("lit.Test").TestSuite(config.name, *roots, config)
        return self.suites[root], tuple(path.split("/")) if path else (), self.configs[local][0]

    def test_at(self, place: Place) -> Any:
        return importlib.import_module("lit.Test").Test(*self.locate(place))

    def find(self, place: Place, is_file: bool) -> list[tuple[int, str]]:
        if (format := self.configs[place[1]][0].test_format) is None:
            return []
        suite, path, config = self.locate(place)
        first = len(self.tests)
        self.tests += (format.getTestsForPath if is_file else format.getTestsInDirectory)(
            suite, path, self.lit_config, config
        )
        return [(index, "/".join(test.path_in_suite)) for index, test in enumerate(self.tests[first:], first)]

    def finish(self, grouped: list[Place], address: str | None) -> Any:
        sizes = {name: size for name, size in self.lit_config.parallelism_groups.items() if size is not None}
        groups = []
        for place in grouped:
            group = self.configs[place[1]][0].parallelism_group
            name = group(self.test_at(place)) if callable(group) else group
            if name is not None and name not in self.lit_config.parallelism_groups:
                raise LookupError(f"lit_config.parallelism_groups has no entry {name!r}")
            groups.append(list(sizes).index(name) if name in sizes else None)
        if address:
            self.listen(address)
        return groups, list(sizes.values()), (self.lit_config.numErrors, self.lit_config.numWarnings)

    def listen(self, address: str) -> None:
        """Gives each worker that connects a copy of this process, with the configuration as it stands."""
        import socket
        import threading

        if os.path.exists(address):
            os.unlink(address)
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(address)
        listener.listen()
        atexit.register(os.unlink, address)
        importlib.import_module("lit.Test")

        def accept() -> None:
            while True:
                with listener.accept()[0] as connection:
                    if os.fork() == 0:
                        try:
                            serve(self, connection.fileno())
                        finally:
                            os._exit(0)

        threading.Thread(target=accept, daemon=True).start()

    def join(self, group: int) -> None:
        os.setpgid(0, group)

    def execute(self, place: Place, handle: int | None, expects_failure: bool | None) -> Any:
        test = self.test_at(place) if handle is None else self.tests[handle]
        test.xfails += ["*"] if expects_failure else []
        test.xfail_not = expects_failure is False
        result = test.config.test_format.execute(test, self.lit_config)
        if isinstance(result, tuple):
            result = importlib.import_module("lit.Test").Result(*result)
        code = result.code.name
        if code in ("PASS", "FAIL") and test.isExpectedToFail():
            code = "X" + code
        metrics = {name: value.todata() for name, value in result.metrics.items()}
        return code, bool(result.code.isFailure), str(result.output), metrics or None


def explain(error: BaseException) -> str:
    """The error, led by the file and line of the configuration that raised it."""
    import traceback

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
    places = [f"{frame.filename}:{frame.lineno}: " for frame in frames]
    if isinstance(error, SyntaxError):
        places.append(f"{error.filename}:{error.lineno}: ")
    what = "the configuration stopped" if isinstance(error, SystemExit) else f"{type(error).__name__}: {error}"
    return "".join([*places[-1:], what, "\n", *traceback.format_list(frames)]).rstrip()


def serve(host: Host, descriptor: int) -> None:
    with open(descriptor, "rb", closefd=False) as requests, open(descriptor, "wb", closefd=False) as replies:
        for line in requests:
            method, *arguments = json.loads(line.decode(errors="surrogateescape"))
            try:
                reply = json.dumps({"Ok": getattr(host, method)(*arguments)}, ensure_ascii=False)
            except (Exception, SystemExit) as error:
                reply = json.dumps({"Err": explain(error)}, ensure_ascii=False)
            sys.stdout.flush()
            replies.write(reply.encode(errors="surrogateescape") + b"\n")
            replies.flush()


def main() -> None:
    descriptor = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.write(descriptor, b'{"Ok": null}\n')
    try:
        serve(Host(), descriptor)
    except KeyboardInterrupt:
        return
    # Tearing the interpreter down takes longer than many a run.
    atexit._run_exitfuncs()
    sys.stdout.flush()
    os._exit(0)
