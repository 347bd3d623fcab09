"""Answers fastlit's requests: each a line of JSON on standard input, which is a socket, that names a method."""

from __future__ import annotations

import atexit
import json
import os
import sys

import fastlit_package

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    # The numbers of a suite's configuration and of a folder's, and a path in the suite.
    Place = tuple[int, int, str]


class Stopped(SystemExit):
    """Carries a finished message out of a configuration, past lit's handlers."""


def strings(values: Any) -> list[str]:
    return [str(value) for value in values or ()]


def new_lit_config(base: Any, settings: dict[str, Any]) -> Any:
    """Each version of lit is given the arguments that it knows."""

    def say(self: Any, kind: str, message: str) -> None:
        levels, caller = ["debug", "note", "warning", "error", "fatal"], sys._getframe(2)
        if settings["debug"] or levels.index(kind) >= levels.index(settings["diagnostic_level"]):
            print(f"fastlit: {caller.f_code.co_filename}:{caller.f_lineno}: {kind}: {message}", file=sys.stderr)

    def fatal(self: Any, message: str) -> NoReturn:
        caller, error = sys._getframe(1), sys.exc_info()[1]
        if error and caller.f_code.co_name == "load_from_path":
            raise Stopped(explain(error))
        raise Stopped(f"{caller.f_code.co_filename}:{caller.f_lineno}: fatal: {message}")

    known = base.__init__.__code__.co_varnames
    if settings["maxIndividualTestTime"] is None:
        del settings["maxIndividualTestTime"]
    arguments = {"progname": "fastlit", "isWindows": False, "order": "smart", **settings}
    # A configuration may make another, as libc++ does.
    base._write_message = say
    # Since lit 23 the time limit is read-only, but older suites set it.
    own = type("LitConfig", (base,), {"fatal": fatal, "maxIndividualTestTime": None})
    lit_config = own(**{name: value for name, value in arguments.items() if name in known})
    # fastlit has its own updater for `diff`, which is the only one that lit starts with.
    vars(lit_config).update(quiet=settings["quiet"], update_tests=settings["update_tests"], test_updaters=[])
    return lit_config


class Host:
    def start(self, settings: dict[str, Any], environment: dict[str, str], stand_in: list[tuple[str, str]]) -> None:
        defaults = {"quiet": False, "diagnostic_level": "note", "valgrindArgs": [], "maxIndividualTestTime": None}
        switches = ("debug", "noExecute", "useValgrind", "valgrindLeakCheck", "update_tests")
        self.settings = {**defaults, **dict.fromkeys(switches, False), **settings}
        self.environment, self.stand_in = environment, stand_in
        self.lit: Any = None
        self.configs: list[tuple[Any, str]] = []
        self.suites: dict[int, Any] = {}
        self.tests: list[Any] = []

    def choose_lit(self, path: str) -> None:
        self.lit, description = fastlit_package.install(path, self.stand_in, self.environment)
        if self.settings["debug"]:
            print(f"fastlit: note: using {description}", file=sys.stderr)
        self.lit_config = new_lit_config(self.lit.LitConfig.LitConfig, self.settings)
        formats = self.lit.formats
        self.methods = {
            (kind.__name__, name): getattr(kind, name, None)
            for kind in (formats.ShTest, formats.GoogleTest)
            for name in ("execute", "getTestsInDirectory", "getTestsForPath", "prepareCmd")
        }

    def load(self, path: str, outer: int | None) -> dict[str, Any]:
        if self.lit is None:
            self.choose_lit(path)
        lit_config = self.lit_config
        if outer is None:
            config = self.lit.TestingConfig.TestingConfig.fromdefaults(lit_config)
        else:
            import copy

            config = copy.deepcopy(self.configs[outer][0])
        errors = lit_config.numErrors
        try:
            config.load_from_path(path, lit_config)
        except BaseException:
            lit_config.numErrors = errors
            raise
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
            # A value that refers to groups has a `replace` that leaves its backslashes alone.
            "substitutions": [
                (str(getattr(key, "pattern", key)), str(value if isinstance(value, os.PathLike) else value.replace("\\", "\\\\")))
                for key, value in substitutions
            ],
            "environment": {str(name): str(value) for name, value in config.environment.items()},
            "unsupported": bool(config.unsupported),
            "pipefail": bool(config.pipefail),
            "standalone": bool(getattr(config, "standalone_tests", False)),
            "retries": getattr(config, "test_retry_attempts", None),
            "timeout": getattr(config, "maxIndividualTestTime", 0) or lit_config.maxIndividualTestTime or 0,
            "recursion_limit": config.recursiveExpansionLimit,
            "per_test_coverage": bool(getattr(lit_config, "per_test_coverage", False)),
            "has_group": config.parallelism_group is not None,
            "has_updaters": bool(lit_config.update_tests and lit_config.test_updaters),
            "format": self.describe(config.test_format),
        }

    def describe(self, format: Any) -> dict[str, Any]:
        """fastlit itself does what a format inherits unchanged from ShTest or GoogleTest."""

        def inherits(kind: str, *methods: str) -> bool:
            own = [getattr(format, name, None) for name in methods]
            return [getattr(it, "__func__", it) for it in own] == [self.methods[kind, name] for name in methods]

        if format and inherits("GoogleTest", "execute", "getTestsInDirectory", "prepareCmd"):
            import shlex

            run_under = getattr(format, "run_under", ())
            return {
                "googletest": {
                    "folders": format.test_sub_dirs,
                    "prefixes": strings(getattr(format, "test_prefixes", None) or [""]),
                    "suffixes": strings(format.test_suffixes),
                    "run_under": shlex.split(run_under) if isinstance(run_under, str) else strings(run_under),
                    "python": sys.executable,
                }
            }
        bash = self.lit_config.getBashPath() if getattr(format, "execute_external", False) else None
        return {
            "lists_in_python": not inherits("ShTest", "getTestsInDirectory", "getTestsForPath"),
            "runs_in_python": fastlit_package.is_runner_patched() or not inherits("ShTest", "execute"),
            "bash": "/bin/sh" if bash == "" else bash,
            "is_plain_bash": bool(bash),
            "preamble": strings(getattr(format, "preamble_commands", ())),
        }

    def locate(self, place: Place) -> tuple[Any, tuple[str, ...], Any]:
        root, local, path = place
        if root not in self.suites:
            config, folder = self.configs[root]
            roots = [os.path.realpath(root or folder) for root in (config.test_source_root, config.test_exec_root)]
            kind = self.lit.Test.TestSuite
            more = [self.lit_config] if "lit_config" in kind.__init__.__code__.co_varnames else []
            self.suites[root] = kind(config.name, *roots, config, *more)
        return self.suites[root], tuple(path.split("/")) if path else (), self.configs[local][0]

    def test_at(self, place: Place) -> Any:
        return self.lit.Test.Test(*self.locate(place))

    def find(self, place: Place, is_file: bool) -> list[tuple[int | None, str]]:
        """The path of each test, and its number if it is more than a file under the folder's configuration."""
        suite, path, config = self.locate(place)
        format = config.test_format
        if not is_file:
            found = format.getTestsInDirectory(suite, path, self.lit_config, config) if format else []
        elif not os.path.exists(suite.getSourcePath(path)):
            found = []
        elif getattr(config, "standalone_tests", False) or not hasattr(format, "getTestsForPath"):
            found = [self.test_at(place)]
        else:
            found = format.getTestsForPath(suite, path, self.lit_config, config)
        listed: list[tuple[int | None, str]] = []
        for test in found:
            name = "/".join(test.path_in_suite)
            plain = self.test_at((place[0], place[1], name))
            is_plain = type(test) is type(plain) and vars(test) == vars(plain)
            listed.append((None if is_plain else len(self.tests), name))
            self.tests.append(test)
        return listed

    def finish(self, grouped: list[Place], service: tuple[str, str] | None) -> Any:
        if errors := self.lit_config.numErrors:
            raise Stopped(f"{errors} error(s) in the configuration")
        sizes = {name: size for name, size in self.lit_config.parallelism_groups.items() if size is not None}
        groups = []
        for place in grouped:
            group = self.configs[place[1]][0].parallelism_group
            name = group(self.test_at(place)) if callable(group) else group
            groups.append(list(sizes).index(name) if name in sizes else None)
        if service:
            source, address = service
            fastlit_package.define("fastlit_formats", source).listen(self, address)
        return groups, list(sizes.values()), self.lit_config.numWarnings

    def retire(self) -> None:
        """Does all of an exit that can be seen, so that nobody need wait for the rest."""
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        os.closerange(1, 3)


def explain(error: BaseException) -> str:
    """The error, led by the file and line of the configuration that raised it."""
    import traceback

    if isinstance(error, Stopped):
        return str(error)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
    frames = [frame for frame in frames if frame.name not in ("load_from_path", "load_config")]
    places = [f"{frame.filename}:{frame.lineno}: " for frame in frames]
    if isinstance(error, SyntaxError):
        places.append(f"{error.filename}:{error.lineno}: ")
    what = "the configuration stopped" if isinstance(error, SystemExit) else f"{type(error).__name__}: {error}"
    return "".join([*places[-1:], what, "\n", *traceback.format_list(frames)]).rstrip()


def serve(host: object, descriptor: int) -> None:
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
        serve(host := Host(), descriptor)
    except KeyboardInterrupt:
        return
    # Tearing the interpreter down takes longer than many a run.
    host.retire()
    os._exit(0)
