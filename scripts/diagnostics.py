"""Runs flang, or the bundled checker in its place, on a source text and reads its diagnostics."""

import argparse
import hashlib
import json
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

DIAGNOSTIC = re.compile(r"^\S+?:(\d+):\d+: (error|warning|portability|because): (.*)", re.MULTILINE)
SECONDS = 60

# A line, a severity and a message.
Diagnostic = tuple[int, str, str]


def diagnose(command: list[str], name: str, text: str, syntax: bool) -> list[Diagnostic] | None:
    """None if the checker crashes, or if the file does not parse and `syntax` errors are not wanted."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(text, encoding="utf-8")
        try:
            run = subprocess.run([*command, name], cwd=folder, capture_output=True, timeout=SECONDS, check=False)
        except subprocess.TimeoutExpired:
            return None
    output = run.stderr.decode(errors="replace")
    if run.returncode not in (0, 1) or (not syntax and re.search("^error: Could not (parse|scan)", output, re.MULTILINE)):
        return None
    return [(int(line), severity, message) for line, severity, message in DIAGNOSTIC.findall(output)]


@dataclass
class Checkers:
    flang: str
    fastlit: Path
    cache: Path | None
    syntax: bool = False

    @staticmethod
    def add_options(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--flang", default="flang-22")
        parser.add_argument("--fastlit", type=Path, default=Path("target/release/fastlit"))
        parser.add_argument("--cache", type=Path, help="a folder that keeps flang's answers between runs")

    @staticmethod
    def of(options: argparse.Namespace) -> "Checkers":
        return Checkers(options.flang, options.fastlit.resolve(), options.cache)

    def ours(self, flags: list[str], name: str, text: str) -> list[Diagnostic] | None:
        return diagnose([str(self.fastlit), "tool", "flang", "-fc1", "-fsyntax-only", *flags], name, text, self.syntax)

    def reference(self, flags: list[str], name: str, text: str) -> list[Diagnostic] | None:
        command = [self.flang, "-fc1", "-fsyntax-only", *flags]
        if self.cache is None:
            return diagnose(command, name, text, self.syntax)
        entry = self.cache / hashlib.sha256(repr((command, name, text, self.syntax)).encode()).hexdigest()
        if not entry.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            entry.write_text(json.dumps(diagnose(command, name, text, self.syntax)))
        found: list[Diagnostic] | None = json.loads(entry.read_text())
        return found and [(line, severity, message) for line, severity, message in found]
