"""The `config` object that a configuration file is given."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What every suite's starts as.
ENVIRONMENT: dict[str, str] = {}


class SubstituteCaptures(str):
    """Marks a replacement whose backslashes are group references."""

    def replace(self, *_: Any) -> str:
        return str(self)


class TestingConfig:
    @staticmethod
    def fromdefaults(litConfig: Any) -> TestingConfig:
        config = TestingConfig()
        checks = {"valgrind": litConfig.useValgrind, "vg_leak": litConfig.valgrindLeakCheck}
        vars(config).update(
            dict.fromkeys(["parent", "test_format", "test_source_root", "test_exec_root", "parallelism_group"]),
            name="<unnamed>",
            suffixes=set(),
            excludes=set(),
            environment=dict(ENVIRONMENT),
            substitutions=[],
            available_features={name for name, is_on in checks.items() if is_on},
            limit_to_features=set(),
            unsupported=False,
            pipefail=True,
            standalone_tests=False,
            maxIndividualTestTime=0,
            recursiveExpansionLimit=None,
        )
        return config

    @property
    def root(self) -> TestingConfig:
        return self

    def load_from_path(self, path: str, litConfig: Any) -> None:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        names = {"__file__": path, "__name__": "lit.TestingConfig", "os": os, "sys": sys}
        try:
            exec(code, {**names, "SubstituteCaptures": SubstituteCaptures, "config": self, "lit_config": litConfig})
        except SystemExit as leaving:
            if leaving.args:
                raise
        for name, kind in (("suffixes", set), ("excludes", set), ("environment", dict), ("substitutions", list)):
            setattr(self, name, kind(getattr(self, name)))
