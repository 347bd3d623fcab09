"""`lit.util`, as configuration files use it. Imports wait until they are needed, since start-up is most of a run."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator
    from typing import Any


class ExecuteCommandTimeoutException(Exception):
    def __init__(self, msg: str, out: str, err: str, exitCode: int) -> None:
        super().__init__(msg)
        self.msg, self.out, self.err, self.exitCode = msg, out, err, exitCode


def executeCommand(
    command: str | list[str],
    cwd: str | None = None,
    env: dict[str, str] | None = None,
    input: str | bytes | None = None,
    timeout: float = 0,
    redirect_stderr: bool = False,
) -> tuple[str, str, int]:
    import subprocess

    try:
        run = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            input=to_bytes(input or b""),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if redirect_stderr else subprocess.PIPE,
            timeout=timeout or None,
            check=False,
        )
    except subprocess.TimeoutExpired as late:
        out, err = to_string(late.stdout or b""), to_string(late.stderr or b"")
        raise ExecuteCommandTimeoutException(f"Reached timeout of {timeout} seconds", out, err, -9) from None
    return to_string(run.stdout), to_string(run.stderr or b""), run.returncode


def to_bytes(text: str | bytes) -> bytes:
    return text if isinstance(text, bytes) else text.encode()


def to_string(text: str | bytes) -> str:
    return text if isinstance(text, str) else text.decode(errors="replace")


to_unicode = to_string


def is_string(value: object) -> bool:
    return isinstance(value, str)


def pythonize_bool(value: object) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if value.lower() not in ("1", "true", "on", "yes", "", "0", "false", "off", "no"):
        raise ValueError(f'"{value}" is not a valid boolean')
    return value.lower() in ("1", "true", "on", "yes")


def make_word_regex(word: str) -> str:
    return rf"\b{word}\b"


def usable_core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def abs_path_preserve_drive(path: str) -> str:
    return os.path.realpath(path)


def mkdir_p(path: str) -> None:
    os.makedirs(path or ".", exist_ok=True)


def which(command: str, paths: str | None = None) -> str | None:
    for folder in ((os.environ.get("PATH", "") if paths is None else paths) or os.defpath).split(os.pathsep):
        if os.path.isfile(path := os.path.join(folder, command)):
            return os.path.abspath(path)
    return None


def checkToolsPath(dir: str, tools: Collection[str]) -> bool:
    return all(os.path.exists(os.path.join(dir, tool)) for tool in tools)


def whichTools(tools: Collection[str], paths: str) -> str | None:
    return next((folder for folder in paths.split(os.pathsep) if checkToolsPath(folder, tools)), None)


def listdir_files(
    dirname: str,
    suffixes: Collection[str] | None = None,
    exclude_filenames: Collection[str] | None = None,
    prefixes: Collection[str] | None = None,
) -> Iterator[str]:
    starts, ends = ("" if affixes is None else tuple(affixes) for affixes in (prefixes, suffixes))
    for name in sorted(os.listdir(dirname)):
        hidden = name.startswith(".") or name in (exclude_filenames or ())
        if name.startswith(starts) and name.endswith(ends) and not hidden and os.path.isfile(f"{dirname}/{name}"):
            yield name


def isMacOSTriple(target_triple: str) -> bool:
    return "darwin" in target_triple or "macos" in target_triple


def isAIXTriple(target_triple: str) -> bool:
    return "aix" in target_triple


def usePlatformSdkOnDarwin(config: Any, lit_config: Any) -> None:
    if sys.platform == "darwin" and isMacOSTriple(config.target_triple):
        out, _, status = executeCommand(["xcrun", "--show-sdk-path", "--sdk", "macosx"])
        if status == 0:
            lit_config.note(f"using SDKROOT: {out.strip()!r}")
            config.environment["SDKROOT"] = out.strip()
