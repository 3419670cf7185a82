#!/usr/bin/env python3
"""Write the manual pages and the shell completions from what the built "mimamori" says in its help."""

from __future__ import annotations

import argparse
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

FRAMES = Path(__file__).resolve().parent
PATH_VALUES = {"FILE": "file", "FOLDER": "directory"}


@dataclass(frozen=True)
class Option:
    flag: str
    value: str
    description: str

    @property
    def choices(self) -> list[str]:
        return literal_words(self.value)

    @property
    def path_kind(self) -> str | None:
        return PATH_VALUES.get(self.value.split("|")[0])


@dataclass(frozen=True)
class Command:
    name: str
    usage: str
    summary: str
    options: list[Option]
    examples: list[str]

    @property
    def operand_words(self) -> list[str]:
        return literal_words(self.usage.split("[OPTIONS]")[1].split("--")[0])


@dataclass(frozen=True)
class Program:
    version: str
    summary: str
    options: list[Option]
    commands: list[Command]


def literal_words(syntax: str) -> list[str]:
    """What is typed as it stands is in lower case, and a placeholder in capitals."""
    return re.findall(r"[a-z][a-z-]*", syntax)


def split_row(row: str) -> tuple[str, str]:
    term, description = re.split(r" {2,}", row, maxsplit=1)
    return term, description


def read_options(rows: list[str]) -> list[Option]:
    options = []
    for term, description in map(split_row, rows):
        flag, _, value = term.partition(" ")
        if not flag.startswith("--"):
            raise ValueError(f"The help lists {term!r} among the options.")
        options.append(Option(flag, value, description))
    return options


def read_program(path: Path, language: str) -> Program:
    def ask(*arguments: str) -> list[list[str]]:
        """The paragraphs of the output, each a list of lines."""
        output = subprocess.check_output([str(path), "--language", language, *arguments], encoding="utf-8")
        return [[line.strip() for line in part.splitlines()] for part in output.split("\n\n")]

    def read_command(name: str) -> Command:
        (usage, summary), options, examples = ask(name, "--help")
        own = [option for option in read_options(options[1:]) if option not in common]
        return Command(name, usage[usage.index("mimamori"):], summary, own, examples[1:])

    (_, summary), commands, options, _ = ask("--help")
    common = [option for option in read_options(options[1:]) if option.flag != "--version"]
    names = [split_row(row)[0] for row in commands[1:]]
    return Program(ask("--version")[0][0], summary, common, [read_command(name) for name in names])


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("~", "\\(ti").replace("'", "\\(aq")


def roff_options(options: list[Option]) -> list[str]:
    return [
        f".TP\n\\fB{roff(option.flag)}\\fR \\fI{roff(option.value)}\\fR\n{roff(option.description)}"
        for option in options
    ]


def manual(program: Program, language: str) -> str:
    commands = []
    for command in program.commands:
        commands += [f".SS {roff(command.usage)}", roff(command.summary), *roff_options(command.options)]
        commands += [".PP\n.EX", *(roff("$ " + line) for line in command.examples), ".EE"]
    return (FRAMES / f"manual_{language}.roff").read_text(encoding="utf-8").format(
        version=program.version,
        summary=program.summary,
        options="\n".join(roff_options(program.options)),
        commands="\n".join(commands),
    )


def bash_completion(program: Program) -> str:
    def case(pattern: str, **variables: list[str]) -> str:
        assignments = (f"{name}={shlex.quote(' '.join(words))}" for name, words in variables.items())
        return f"    {pattern}) {' '.join(assignments)} ;;"

    def value_cases(command: str, options: list[Option]) -> list[str]:
        return [
            case(f"{command}:{option.flag}", words=option.choices, paths=[option.path_kind or ""])
            for option in options
            if option.value
        ]

    common = [option.flag for option in program.options]
    names = [command.name for command in program.commands]
    commands = [case("'' | help", words=names, flags=[*common, "--version"])]
    values = value_cases("*", program.options)
    for command in program.commands:
        flags = [option.flag for option in command.options] + common
        commands.append(case(command.name, words=command.operand_words, flags=flags))
        values += value_cases(command.name, command.options)
    frame = (FRAMES / "completion.bash.in").read_text(encoding="utf-8")
    frame = frame.replace("@NAMES@", " | ".join(names))
    return frame.replace("@COMMANDS@", "\n".join(commands)).replace("@VALUES@", "\n".join(values))


def zsh_completion(program: Program) -> str:
    def specification(option: Option) -> str:
        description = re.sub(r"([][\\:])", r"\\\1", option.description)
        action = {"file": "_files", "directory": "_files -/"}.get(option.path_kind or "")
        value = f":{option.value.replace(':', ' ')}:{action or '(' + ' '.join(option.choices) + ')'}"
        return shlex.quote(f"{option.flag}[{description}]{value if option.value else ''}")

    def case(command: Command) -> str:
        words = " ".join(command.operand_words)
        operands = "*:: :_normal" if "-- COMMAND" in command.usage else f"*: :({words})"
        specifications = [*map(specification, command.options), shlex.quote(operands)]
        return f"{command.name}) _arguments -S $common {' '.join(specifications)} ;;"

    names = (shlex.quote(f"{command.name}:{command.summary}") for command in program.commands)
    return (FRAMES / "completion.zsh.in").read_text(encoding="utf-8").format(
        names=" ".join(names),
        common=" ".join(map(specification, program.options)),
        commands="\n".join(map(case, program.commands)),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path, help="where the files are written, laid out as under share/")
    arguments = parser.parse_args()

    english, japanese = (read_program(arguments.program, language) for language in ("en", "ja"))
    for name, text in {
        "man/man1/mimamori.1": manual(english, "en"),
        "man/ja/man1/mimamori.1": manual(japanese, "ja"),
        "bash-completion/completions/mimamori": bash_completion(english),
        "zsh/vendor-completions/_mimamori": zsh_completion(english),
    }.items():
        path = arguments.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
