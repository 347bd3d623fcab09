"""`lit.formats`. ShTest and GoogleTest are only descriptions here: fastlit runs their tests itself."""

from __future__ import annotations

import importlib
import os

import lit.Test
import lit.util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any


class TestFormat:
    def getTestsForPath(self, testSuite: Any, path_in_suite: Any, litConfig: Any, localConfig: Any) -> Iterator[Any]:
        yield lit.Test.Test(testSuite, path_in_suite, localConfig)


class FileBasedTest(TestFormat):
    def getTestsForPath(self, testSuite: Any, path_in_suite: Any, litConfig: Any, localConfig: Any) -> Iterator[Any]:
        name = path_in_suite[-1]
        if name.endswith(tuple(localConfig.suffixes)) and not name.startswith(".") and name not in localConfig.excludes:
            yield lit.Test.Test(testSuite, path_in_suite, localConfig)

    def getTestsInDirectory(
        self, testSuite: Any, path_in_suite: Any, litConfig: Any, localConfig: Any
    ) -> Iterator[Any]:
        for entry in os.scandir(testSuite.getSourcePath(path_in_suite)):
            if not entry.is_dir():
                yield from self.getTestsForPath(testSuite, (*path_in_suite, entry.name), litConfig, localConfig)


class ExecutableTest(FileBasedTest):
    def execute(self, test: Any, litConfig: Any) -> Any:
        out, err, status = lit.util.executeCommand([test.getSourcePath()])
        return (lit.Test.FAIL, out + err) if status else (lit.Test.PASS, "")


class ShTest(FileBasedTest):
    def __init__(
        self,
        execute_external: bool = False,
        extra_substitutions: Sequence[tuple[str, str]] = (),
        preamble_commands: Sequence[str] = (),
        force_execute_external: bool = False,
    ) -> None:
        self.execute_external = execute_external
        self.extra_substitutions, self.preamble_commands = list(extra_substitutions), list(preamble_commands)

    def execute(self, test: Any, litConfig: Any) -> Any:
        """Reached only from a subclass that wraps it, which needs a real lit. The import says so."""
        return importlib.import_module("lit.TestRunner")


class GoogleTest(TestFormat):
    def __init__(
        self, test_sub_dirs: str, test_suffix: str, run_under: Sequence[str] = (), test_prefix: str | None = None
    ) -> None:
        self.test_sub_dirs = str(test_sub_dirs).split(";")
        self.test_suffixes = {test_suffix, test_suffix + ".py"}
        self.test_prefixes = {test_prefix} if test_prefix else None
        self.run_under = run_under
