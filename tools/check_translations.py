#!/usr/bin/env python3
"""Fail if a text is not translated, or with other placeholders or in another style, or is written twice."""

from __future__ import annotations

import argparse
import re
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%\d")
JAPANESE = "[\u3040-\u30ff\u4e00-\u9fff]"
TYPED_TOML = re.compile(r' ?(\w+ = "[^"]*"|\["[^]]*\]|\{"[^}]*\}) ?', re.ASCII)
# A space sets off only what is typed or copied: an option, a path or an address.
STYLE_FAULTS = {
    "quotation marks other than 「」": re.compile(f'^(?=.*{JAPANESE}).*["“”]', re.DOTALL),
    "a space beside a Latin word": re.compile(
        f"{JAPANESE} (?!http)[A-Za-z]|(?<![!-~])[A-Za-z]+ {JAPANESE}",
    ),
}


def read_catalogue(path: Path) -> dict[tuple[str, str, str], str]:
    """Each finished translation, or an empty string, by context, source and disambiguation."""
    texts = {}
    for context in ElementTree.parse(path).iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            key = (name, message.findtext("source", ""), message.findtext("comment", ""))
            is_finished = message.find("translation[@type]") is None
            texts[key] = message.findtext("translation", "") if is_finished else ""
    return texts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collected", type=Path, help="a catalogue just made from the sources")
    parser.add_argument("translated", type=Path, help="the project's catalogue")
    arguments = parser.parse_args()

    translations = read_catalogue(arguments.translated)
    faults = []
    for key in read_catalogue(arguments.collected):
        context, source, _ = key
        if not translations.get(key):
            faults.append(f"{context}: not translated (see ./dev translate): {source}")
        elif set(PLACEHOLDER.findall(source)) != set(PLACEHOLDER.findall(translations[key])):
            faults.append(f"{context}: the placeholders differ: {source}")
        elif any(typed not in translations[key] for typed in TYPED_TOML.findall(source)):
            faults.append(f"{context}: what the reader must type has changed: {translations[key]}")
        for fault, pattern in STYLE_FAULTS.items():
            if pattern.search(TYPED_TOML.sub("", translations.get(key, ""))):
                faults.append(f"{context}: {fault}: {translations[key]}")
    sources = Counter(source for _, source, comment in translations if not comment)
    faults += [f"written twice; keep it in one place: {text}" for text, count in sources.items() if count > 1]
    for fault in faults:
        print(f"{arguments.translated}: {fault}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
