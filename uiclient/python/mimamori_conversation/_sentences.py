"""Whole sentences out of streamed text, in English and Japanese, each as soon as its end is certain."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

_OPENING_BRACKETS, _CLOSING_BRACKETS = "「『（", "」』）"
_POSSIBLE_END = re.compile(r"""\n|[。｡][」』）]*|[.!?．！？]+[」』）)\]"'”’*]*""")
_GOES_ON_AFTER_QUOTE = "とっのをがはもにでや、。"
_ABBREVIATION = re.compile(r"(?<![A-Za-z0-9°'’])(Mrs?|Ms|Dr|Prof|St|Mt|vs|cf|e\.g|i\.e|[A-HJ-Z])$")
_ITEM_NUMBER = re.compile(r"\s*\d{1,2}")
_ENDS_ONLY_BEFORE_A_CAPITAL = re.compile(r"(\betc|\b[ap]\.m|\.)\.$|[^.!?]$")


class SentenceSplitter:
    """Takes text in pieces of any size. What has no letter or digit to speak, such as a rule, is left out."""

    def __init__(self) -> None:
        self._pending = ""

    def feed(self, piece: str) -> list[str]:
        """The sentences that this piece completes."""
        self._pending += piece
        complete = []
        while end := _end_of_first_sentence(self._pending):
            complete += _speakable(self._pending[:end])
            self._pending = self._pending[end:]
        return complete

    def flush(self) -> list[str]:
        """What is left once no more text follows."""
        rest, self._pending = self._pending, ""
        return _speakable(rest)


def sentences(pieces: Iterable[str]) -> Iterator[str]:
    splitter = SentenceSplitter()
    for piece in pieces:
        yield from splitter.feed(piece)
    yield from splitter.flush()


def _speakable(text: str) -> list[str]:
    return [text.strip()] if any(map(str.isalnum, text)) else []


def _end_of_first_sentence(text: str) -> int | None:
    for mark in _POSSIBLE_END.finditer(text):
        if _ends_sentence(text[:mark.start()], mark[0], text[mark.end():]):
            return mark.end()
    return None


def _ends_sentence(before: str, mark: str, after: str) -> bool:
    if mark == "\n":
        return True
    so_far = before + mark
    if sum(map(so_far.count, _OPENING_BRACKETS)) > sum(map(so_far.count, _CLOSING_BRACKETS)):
        return False
    if mark in ("。", "｡"):
        return True
    if not after.strip():
        return False
    if mark[-1] in _CLOSING_BRACKETS:
        return after[0] not in _GOES_ON_AFTER_QUOTE
    if mark in (".", "．"):
        is_decimal_point = before[-1:].isdigit() and after[0].isdigit()
        if is_decimal_point or _ITEM_NUMBER.fullmatch(before) or _ABBREVIATION.search(before):
            return False
    if not mark.isascii() or not after[0].isascii():
        return True
    if _ENDS_ONLY_BEFORE_A_CAPITAL.search(so_far) and after.lstrip()[0].islower():
        return False
    return after[0].isspace()
