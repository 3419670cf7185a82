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
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CLANG_TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.+)[">]', re.MULTILINE)
DECLARED_NAME = re.compile(r"^(?:Q_LOGGING_CATEGORY\(|(?![\s{}#/]).*?)\b(\w+)(?:\(|\{| =|,| :|$)", re.M)
BLAMED_FILE = re.compile(r"^(.+?):\d+:\d+: error:", re.M)
BROKEN_FILE = re.compile(r"^(.+?):\d+:\d+: error:.*\[clang-diagnostic-error", re.M)
BATCH_SIZE = 20
GCC_ONLY = ("-Winvalid-pch", "-Werror", "-Wno-subobject-linkage")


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
        elif word not in GCC_ONLY and not word.startswith("-O"):
            flags.append(word)
    return tuple(flags)


def read_units(build: Path) -> list[Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        compiled = Path(entry["file"]).resolve()
        is_unity = compiled.parent.name == "Unity"
        for source in map(Path, INCLUDE.findall(compiled.read_text())) if is_unity else [compiled]:
            source = source.resolve()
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


def private_names(unit: Unit) -> set[str]:
    """Roughly, what the file declares for itself alone, and so may declare unlike another file."""
    blocks = re.findall(r"^namespace \{$(.*?)^\} // namespace$", unit.source.read_text(), re.M | re.S)
    return set(DECLARED_NAME.findall("".join(blocks)))


def make_batches(units: list[Unit]) -> list[list[Unit]]:
    """Qt's headers take most of a file's time, so files that do not clash share one pass over them."""
    batches: list[tuple[str, set[str], list[Unit]]] = []
    for unit in units:
        folder, names = unit.source.relative_to(ROOT).parts[0], private_names(unit)
        for its_folder, taken, members in batches:
            if its_folder == folder and len(members) < BATCH_SIZE and not names & taken:
                taken |= names
                members.append(unit)
                break
        else:
            batches.append((folder, names, [unit]))
    return sorted((members for _, _, members in batches), key=len, reverse=True)


def run_tidy(batch: list[Unit]) -> subprocess.CompletedProcess[str]:
    flags = " ".join(shlex.join(unit.flags) for unit in batch).replace("-isystem ", "-isystem")
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        for number, unit in enumerate(batch):
            joined.write(f'#define main(...) main{number}(__VA_ARGS__)\n')
            joined.write(f'#include "{unit.source}"\n#undef main\n')
        joined.flush()
        command = [CLANG_TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", joined.name, "--"]
        command += dict.fromkeys(shlex.split(flags))
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def check(batch: list[Unit], marks: dict[Unit, Path], build: Path) -> bool:
    result = run_tidy(batch)
    compiled = "clang-diagnostic-error" not in result.stdout
    if not compiled and len(batch) > 1:
        broken = {Path(name).resolve() for name in BROKEN_FILE.findall(result.stdout)}
        apart = [unit for unit in batch if unit.source in broken]
        if len(apart) in (0, len(batch)):
            apart = batch[:len(batch) // 2]
        first = next(line for line in result.stdout.splitlines() if "clang-diagnostic-error" in line)
        print(f"clang-tidy: splitting a batch because of {first}", flush=True)
        rest = [unit for unit in batch if unit not in apart]
        return all([check(apart, marks, build), check(rest, marks, build)])

    blamed = {Path(name).resolve() for name in BLAMED_FILE.findall(result.stdout)}
    is_explained = result.returncode == 0 or (compiled and bool(blamed))
    for unit in batch:
        if is_explained and blamed.isdisjoint(project_inputs(unit, build)):
            marks[unit].touch()
    if result.returncode != 0:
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
        passes = list(pool.map(lambda batch: check(batch, marks, build), make_batches(due)))
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
