"""Makes `import lit` work: with a real lit wherever there is one, and otherwise with a small stand-in."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import ModuleType
    from typing import Any


def ancestors(path: str) -> Iterator[str]:
    while (above := os.path.dirname(path)) != path:
        yield path
        path = above


def named_folders(config: str) -> list[str]:
    """The folders at or above a configuration file and each path that it quotes, as a site configuration does."""
    with open(config, errors="surrogateescape") as file:
        pieces = file.read().replace("'", '"').split('"')
    paths = [piece for piece in pieces if piece.startswith(("/", "../")) and "\n" not in piece and "\0" not in piece]
    here = os.path.dirname(os.path.abspath(config))
    hints = [here, *(os.path.normpath(os.path.join(here, path)) for path in paths)]
    return list(dict.fromkeys(folder for hint in hints for folder in ancestors(hint)))


def candidates(config: str) -> Iterator[tuple[str, str]]:
    """Folders that may hold lit's package, the most wanted first, each with the reason."""
    installed = [(folder, f"installed for {sys.executable}") for folder in sys.path]
    yield from ((folder, "from PYTHONPATH") for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder)
    if "FASTLIT_PYTHON" in os.environ:
        yield from installed
    folders = named_folders(config)
    yield from ((os.path.join(folder, "llvm/utils/lit"), "the checkout's") for folder in folders)
    yield from installed
    for folder in os.get_exec_path():
        if os.path.isfile(script := os.path.join(folder, "lit")):
            import glob

            prefix = glob.escape(os.path.dirname(os.path.dirname(os.path.realpath(script))))
            yield from ((it, f"that of {script}") for it in glob.glob(f"{prefix}/lib/python3*/*-packages"))
    yield from ((os.path.join(folder, "utils/lit"), "beside the suite or its tools") for folder in folders)


def defer(spec: ModuleSpec) -> ModuleType:
    """A module whose code runs when something first asks for one of its names. `__fresh__` has what that code defined."""
    module = sys.modules[spec.name] = type(sys)(spec.name)

    def load(attribute: str) -> Any:
        if attribute == "__path__":
            raise AttributeError(attribute)
        assert spec.loader
        del vars(module)["__getattr__"]
        assigned = {name: value for name, value in vars(module).items() if not name.startswith("__")}
        spec.loader.exec_module(module)
        vars(module).update(assigned, __fresh__=dict(vars(module)))
        return getattr(module, attribute)

    vars(module).update(__spec__=spec, __file__=spec.origin, __package__=spec.parent, __getattr__=load)
    return module


def is_runner_patched() -> bool:
    """Whether a configuration has replaced a part of lit's own runner."""
    names = vars(sys.modules["lit.TestRunner"]) if "lit.TestRunner" in sys.modules else {}
    fresh = names.get("__fresh__", {})
    return any(value is not fresh.get(name) for name, value in names.items() if not name.startswith("__"))


def import_real(folder: str) -> None:
    spec = PathFinder.find_spec("lit", [os.path.abspath(folder)])
    assert spec and spec.loader
    lit = sys.modules["lit"] = type(sys)("lit")
    vars(lit).update(__spec__=spec, __path__=spec.submodule_search_locations, __file__=spec.origin, __package__="lit")
    spec.loader.exec_module(lit)
    # Most runs use none of these, and importing them takes longer than a test does.
    for name in ("BooleanExpression", "Test", "TestRunner", "TestTimes"):
        if part := PathFinder.find_spec(f"lit.{name}", spec.submodule_search_locations):
            vars(lit)[name] = defer(part)
    stubs = {name: type(sys)(name) for name in ("inspect", "unittest") if name not in sys.modules}
    for stub in stubs.values():
        # lit keeps its own unit tests in one of its modules, and inspects only to place a message.
        vars(stub).update(TestCase=object)
    sys.modules.update(stubs)
    try:
        __import__("lit.LitConfig")
    finally:
        for name in stubs:
            del sys.modules[name]
    # fastlit keeps the time and ends the processes, so lit needs no psutil.
    vars(lit.util).update(killProcessAndChildrenIsSupported=lambda: (True, ""))
    vars(lit.util).update(killProcessAndChildren=lambda process: os.kill(process, 9))
    # lit 23 refuses `ShTest(True)` unless it is forced, and most suites in the world were written before it.
    constructor = lit.formats.ShTest.__init__
    if constructor.__code__.co_varnames[constructor.__code__.co_argcount - 1] == "force_execute_external":
        constructor.__defaults__ = (*constructor.__defaults__[:-1], True)


class Lacking:
    """Explains why a part of lit cannot be imported."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name.startswith("lit."):
            raise ModuleNotFoundError(
                f"{name} comes from LLVM's lit package, which is neither in this checkout nor installed for "
                f"{sys.executable}: run `pip install lit`, or name a Python that has it in FASTLIT_PYTHON"
            )


def define(name: str, source: str) -> ModuleType:
    module = sys.modules[name] = type(sys)(name)
    exec(compile(source, f"<{name}>", "exec"), vars(module))
    return module


def import_stand_in(sources: list[tuple[str, str]], environment: dict[str, str]) -> None:
    lit = sys.modules["lit"] = type(sys)("lit")
    vars(lit).update(__path__=[], __version__="23.0.0", __versioninfo__=(23, 0, 0), __file__=None)
    for name, source in sources:
        vars(lit)[name] = define(f"lit.{name}", source)
    lit.TestingConfig.ENVIRONMENT.update(environment)
    for name in ("base", "shtest", "googletest"):
        vars(lit.formats)[name] = sys.modules[f"lit.formats.{name}"] = lit.formats
    sys.meta_path.insert(0, Lacking())


def install(config: str, stand_in: list[tuple[str, str]], environment: dict[str, str]) -> tuple[ModuleType, str]:
    """Imports the lit for a run whose first configuration file this is. Gives it, and says which it is."""
    for folder, reason in candidates(config):
        if os.path.isfile(os.path.join(folder, "lit", "LitConfig.py")):
            import_real(folder)
            lit = sys.modules["lit"]
            return lit, f"lit {lit.__version__} in {os.path.abspath(folder)} ({reason})"
    import_stand_in(stand_in, environment)
    return sys.modules["lit"], "fastlit's stand-in for lit, since none was found"
