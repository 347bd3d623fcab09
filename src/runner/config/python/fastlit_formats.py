"""`lit.formats`. ShTest and GoogleTest are only descriptions here: fastlit runs their tests itself."""

from __future__ import annotations

import importlib
import os

import fastlit_util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any


class TestFormat:
    def getTestsInDirectory(
        self, testSuite: Any, path_in_suite: Any, litConfig: Any, localConfig: Any
    ) -> Iterator[Any]:
        return iter(())

    def getTestsForPath(self, testSuite: Any, path_in_suite: Any, litConfig: Any, localConfig: Any) -> Iterator[Any]:
        if os.path.exists(testSuite.getSourcePath(path_in_suite)):
            yield importlib.import_module("lit.Test").Test(testSuite, path_in_suite, localConfig)


class FileBasedTest(TestFormat):
    def getTestsInDirectory(
        self, testSuite: Any, path_in_suite: Any, litConfig: Any, localConfig: Any
    ) -> Iterator[Any]:
        folder = testSuite.getSourcePath(path_in_suite)
        for name in fastlit_util.listdir_files(folder, localConfig.suffixes, localConfig.excludes):
            yield from self.getTestsForPath(testSuite, (*path_in_suite, name), litConfig, localConfig)


class ExecutableTest(FileBasedTest):
    def execute(self, test: Any, litConfig: Any) -> Any:
        codes = importlib.import_module("lit.Test")
        out, err, status = fastlit_util.executeCommand([test.getSourcePath()])
        return (codes.FAIL, out + err) if status else (codes.PASS, "")


class ShTest(FileBasedTest):
    execute_external = False
    extra_substitutions: Sequence[tuple[str, str]] = ()
    preamble_commands: Sequence[str] = ()

    def __init__(
        self,
        execute_external: bool = False,
        extra_substitutions: Sequence[tuple[str, str]] = (),
        preamble_commands: Sequence[str] = (),
        force_execute_external: bool = False,
    ) -> None:
        self.execute_external = execute_external or force_execute_external
        self.extra_substitutions = list(extra_substitutions)
        self.preamble_commands = list(preamble_commands)

    def execute(self, test: Any, litConfig: Any) -> Any:
        """Reached only from a subclass that wraps it."""
        return importlib.import_module("lit.TestRunner").executeShTest(
            test, litConfig, self.execute_external, self.extra_substitutions, self.preamble_commands
        )


class GoogleTest(TestFormat):
    def __init__(
        self, test_sub_dirs: str, test_suffix: str, run_under: Sequence[str] = (), test_prefix: str | None = None
    ) -> None:
        self.test_sub_dirs = str(test_sub_dirs).split(";")
        self.test_suffixes = {test_suffix, test_suffix + ".py"}
        self.test_prefixes = {test_prefix or ""}
        self.run_under = run_under
