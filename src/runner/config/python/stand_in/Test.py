"""`lit.Test`, for test formats written in Python."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ResultCode:
    def __init__(self, name: str, label: str, isFailure: bool) -> None:
        self.name, self.label, self.isFailure = name, label, isFailure


EXCLUDED = ResultCode("EXCLUDED", "Excluded", False)
SKIPPED = ResultCode("SKIPPED", "Skipped", False)
UNSUPPORTED = ResultCode("UNSUPPORTED", "Unsupported", False)
PASS = ResultCode("PASS", "Passed", False)
FLAKYPASS = ResultCode("FLAKYPASS", "Passed With Retry", False)
XFAIL = ResultCode("XFAIL", "Expectedly Failed", False)
UNRESOLVED = ResultCode("UNRESOLVED", "Unresolved", True)
TIMEOUT = ResultCode("TIMEOUT", "Timed Out", True)
FAIL = ResultCode("FAIL", "Failed", True)
XPASS = ResultCode("XPASS", "Unexpectedly Passed", True)


class MetricValue:
    def __init__(self, value: object) -> None:
        self.value = value

    def format(self) -> str:
        return f"{self.value:.4f}" if isinstance(self.value, float) else str(self.value)

    def todata(self) -> object:
        return self.value


IntMetricValue = RealMetricValue = JSONMetricValue = MetricValue


def toMetricValue(value: object) -> MetricValue:
    return value if isinstance(value, MetricValue) else MetricValue(value)


class Result:
    def __init__(self, code: ResultCode, output: str = "", elapsed: float | None = None) -> None:
        self.code, self.output, self.elapsed = code, output, elapsed
        self.metrics: dict[str, MetricValue] = {}
        self.microResults: dict[str, Result] = {}

    def addMetric(self, name: str, value: MetricValue) -> None:
        self.metrics[name] = value

    def addMicroResult(self, name: str, microResult: Result) -> None:
        self.microResults[name] = microResult


class TestSuite:
    def __init__(self, name: str, source_root: str, exec_root: str, config: Any) -> None:
        self.name, self.source_root, self.exec_root, self.config = name, source_root, exec_root, config

    def getSourcePath(self, components: tuple[str, ...]) -> str:
        return os.path.join(self.source_root, *components)

    def getExecPath(self, components: tuple[str, ...]) -> str:
        return os.path.join(self.exec_root, *components)


class Test:
    def __init__(
        self, suite: TestSuite, path_in_suite: tuple[str, ...], config: Any, file_path: str | None = None
    ) -> None:
        self.suite, self.path_in_suite, self.config, self.file_path = suite, path_in_suite, config, file_path
        self.xfails: list[str] = []
        self.xfail_not = False

    def setResult(self, result: Result) -> None:
        if self.isExpectedToFail():
            result.code = {PASS: XPASS, FAIL: XFAIL}.get(result.code, result.code)
        self.result = result

    def getFullName(self) -> str:
        return f"{self.suite.name} :: {'/'.join(self.path_in_suite)}"

    def getSourcePath(self) -> str:
        return self.suite.getSourcePath(self.path_in_suite)

    def getFilePath(self) -> str:
        return self.file_path or self.getSourcePath()

    def getExecPath(self) -> str:
        return self.suite.getExecPath(self.path_in_suite)

    def isExpectedToFail(self) -> bool:
        return not self.xfail_not and any(name == "*" or name in self.config.available_features for name in self.xfails)
