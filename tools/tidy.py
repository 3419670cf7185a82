#!/usr/bin/env python3
"""Run clang-tidy on the project's sources, skipping each that has passed before with the same inputs."""

from __future__ import annotations

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CLANG_TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.+)[">]', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    source: Path
    flags: tuple[str, ...]


def flags_for_clang(command: str) -> tuple[str, ...]:
    """The compiler's flags without its outputs, and without the precompiled header that only GCC reads."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-include", "-o", "-c"):
            next(words)
        elif word not in ("-Winvalid-pch", "-Werror"):
            flags.append(word)
    return tuple(flags)


def read_units(build: Path) -> list[Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source.suffix == ".cpp" and not source.is_relative_to(build):
            units[source] = Unit(source, flags_for_clang(entry["command"]))
    return list(units.values())


def project_inputs(unit: Unit, build: Path) -> list[Path]:
    """The source and the project's headers that it reaches."""
    folders = [Path(flag[2:]) for flag in unit.flags if flag.startswith("-I")]
    found = [unit.source]
    for file in found:
        for name in INCLUDE.findall(file.read_text()):
            candidates = ((folder / name).resolve() for folder in [file.parent, *folders])
            header = next((path for path in candidates if path.is_file()), None)
            if header and header not in found and not header.is_relative_to(build):
                found.append(header)
    return found


@functools.cache
def describe_toolchain() -> bytes:
    """What stands for the system's headers and for the checks."""
    commands = ([CLANG_TIDY, "--version"], ["c++", "--version"], ["qmake6", "-query", "QT_VERSION"])
    versions = b"".join(subprocess.check_output(command).splitlines()[0] for command in commands)
    return versions + (ROOT / ".clang-tidy").read_bytes()


def fingerprint(unit: Unit, build: Path) -> str:
    digest = hashlib.sha256(describe_toolchain())
    digest.update(" ".join(unit.flags).replace(str(ROOT), "").encode())
    for file in project_inputs(unit, build):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()


def check(unit: Unit, mark: Path) -> bool:
    command = [CLANG_TIDY, "--quiet", str(unit.source), "--", *unit.flags]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode == 0:
        mark.touch()
    else:
        print(result.stdout, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a built folder with compile_commands.json")
    parser.add_argument("cache", type=Path, help="where passes are remembered")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    arguments.cache.mkdir(parents=True, exist_ok=True)

    marks = {unit: arguments.cache / fingerprint(unit, build) for unit in read_units(build)}
    due = [unit for unit, mark in marks.items() if not mark.exists()]
    print(f"clang-tidy: {len(due)} of {len(marks)} files to check", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passes = list(pool.map(lambda unit: check(unit, marks[unit]), due))
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
