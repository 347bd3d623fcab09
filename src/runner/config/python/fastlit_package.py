"""Makes `import lit` work. The parts that a plain configuration uses are ours; the rest comes from LLVM's package."""

from __future__ import annotations

import importlib
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

import fastlit_config
import fastlit_formats
import fastlit_util

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import ModuleType
    from typing import Any


def candidates() -> Iterator[str]:
    """Where LLVM's package may be: in a checkout that a configuration is in or names, or installed."""
    for path, config in fastlit_config.LOADED:
        named = [value for value in vars(config).values() if isinstance(value, str) and os.path.isabs(value)]
        for hint in [path, *named]:
            while (above := os.path.dirname(hint)) != hint:
                yield from (os.path.join(hint, top, "utils/lit/lit") for top in ("llvm", ""))
                hint = above
    yield from (os.path.join(folder, "lit") for folder in sys.path)
    if script := fastlit_util.which("lit"):
        prefix = os.path.dirname(os.path.dirname(os.path.realpath(script)))
        yield from importlib.import_module("glob").glob(os.path.join(prefix, "lib/python3*/*-packages/lit"))


class Finder:
    """Finds the modules of `lit` that we do not provide."""

    def __init__(self, test_module_source: str) -> None:
        self.test_module_source = test_module_source
        self.package: str | None = None

    def find_real(self, name: str) -> ModuleSpec | None:
        self.package = self.package or next((it for it in candidates() if os.path.isfile(f"{it}/TestRunner.py")), None)
        return (
            PathFinder.find_spec(name, [os.path.join(self.package, *name.split(".")[1:-1])]) if self.package else None
        )

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("lit."):
            return None
        if (spec := self.find_real(name)) or self.package:
            return spec
        if name == "lit.Test":
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        raise ModuleNotFoundError(
            f"{name} comes from LLVM's lit package, which is neither in this checkout nor installed for "
            f"{sys.executable}: run `pip install lit`, or name a Python that has it in FASTLIT_PYTHON"
        )

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(compile(self.test_module_source, "<fastlit_test>", "exec"), vars(module))

    def provide(self, name: str, ours: ModuleType) -> None:
        """Offers one of our modules under lit's name. What it lacks comes from the real one, loaded on demand."""
        module = sys.modules[name] = type(sys)(name)
        vars(module).update({key: value for key, value in vars(ours).items() if not key.startswith("__")}, __path__=[])
        real: list[ModuleType] = []

        def lacking(attribute: str) -> Any:
            if not real and not attribute.startswith("__") and (spec := self.find_real(name)) and spec.loader:
                real.append(importlib.import_module("importlib.util").module_from_spec(spec))
                spec.loader.exec_module(real[0])
            return getattr(real[0] if real else ours, attribute)

        vars(module)["__getattr__"] = lacking
        parent, _, last = name.rpartition(".")
        setattr(sys.modules[parent], last, module)


def submodule(attribute: str) -> ModuleType:
    try:
        return importlib.import_module(f"lit.{attribute}")
    except ModuleNotFoundError as error:
        raise AttributeError(str(error)) from None


def install(test_module_source: str) -> None:
    lit = sys.modules["lit"] = type(sys)("lit")
    vars(lit).update(__path__=[], __version__="23.0.0", __versioninfo__=(23, 0, 0), __getattr__=submodule)
    vars(lit).update(__file__=None, __spec__=ModuleSpec("lit", None, is_package=True))
    finder = Finder(test_module_source)
    sys.meta_path.insert(0, finder)
    finder.provide("lit.util", fastlit_util)
    for name in ("lit.TestingConfig", "lit.LitConfig"):
        finder.provide(name, fastlit_config)
    for name in ("lit.formats", "lit.formats.base", "lit.formats.shtest", "lit.formats.googletest"):
        finder.provide(name, fastlit_formats)
