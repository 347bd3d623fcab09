"""Runs test formats and updaters that are written in Python, in a copy of the host for each worker."""

from __future__ import annotations

import atexit
import gc
import json
import os
import socket
import threading
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from fastlit_host import Host, serve

if TYPE_CHECKING:
    from fastlit_host import Place


def metrics_of(result: Any) -> list[dict[str, str]]:
    metrics = sorted(result.metrics.items())
    return [{"name": name, "shown": value.format(), "json": json.dumps(value.todata())} for name, value in metrics]


class Worker:
    def __init__(self, host: Host) -> None:
        self.host = host

    def join(self, group: int, variables: dict[str, str]) -> None:
        os.setpgid(0, group)
        # It was off to start sooner.
        gc.enable()
        for environment in (os.environ, *(config.environment for config, _ in self.host.configs)):
            environment.update(variables)

    def execute(self, place: Place, handle: int | None, expects_failure: bool | None, excludes_xfail: bool) -> Any:
        test = self.host.test_at(place) if handle is None else self.host.tests[handle]
        test.xfails += ["*"] if expects_failure else []
        test.xfail_not, test.exclude_xfail, test.result = expects_failure is False, excludes_xfail, None
        result = test.config.test_format.execute(test, self.host.lit_config)
        test.setResult(self.host.lit.Test.Result(*result) if isinstance(result, tuple) else result)
        code = test.result.code
        micro_results = [
            {"name": name, "code": it.code.name, "output": it.output, "elapsed": it.elapsed, "metrics": metrics_of(it)}
            for name, it in sorted(test.result.microResults.items())
        ]
        custom = {"code": (code.name, code.label), "metrics": metrics_of(test.result), "micro_results": micro_results}
        return bool(code.isFailure), str(test.result.output), custom

    def update(self, place: Place, failures: list[tuple[list[str], str, str, int]], commands: list[str]) -> str | None:
        for words, stdout, stderr, status in failures:
            command = SimpleNamespace(args=words, redirects=[])
            result = SimpleNamespace(command=command, stdout=stdout, stderr=stderr, exitCode=status, timeoutReached=False, outputFiles=[])
            for updater in self.host.lit_config.test_updaters:
                if message := updater(result, self.host.test_at(place), commands):
                    return str(message)
        return None


def listen(host: Host, address: str) -> None:
    """Gives each worker that connects a copy of this process, with the configuration as it stands."""
    if os.path.exists(address):
        os.unlink(address)
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(address)
    listener.listen()
    atexit.register(os.unlink, address)

    def accept() -> None:
        while True:
            with listener.accept()[0] as connection:
                if os.fork() == 0:
                    try:
                        serve(Worker(host), connection.fileno())
                    finally:
                        os._exit(0)

    threading.Thread(target=accept, daemon=True).start()
