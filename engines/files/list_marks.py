"""What deck sites write beside a card: its set and number, foil marks, categories and its board."""

import re

from engines.core.imports import bare_words

_ASIDE = re.compile(
    r"(?:side|maybe) ?(?:board|deck)?(?: cards)?|sb|considering|wish ?(?:list|board)|scratchpad"
    r"|acquire ?board|tokens?|extra deck"
)
_COUNT = r"[x×]? ?\d+ ?(?:[x×]|cards?|cop(?:y|ies))?"
_NUMBER = r"#?[A-Z]{0,4}-?\d{1,4}[a-wyz★†]?(?:/\d{1,4})?"
_MARK = re.compile(
    "|".join(
        (
            rf"[(\[](?!{_COUNT}[)\]])\w{{2,6}}[)\]]\s(?-i:{_NUMBER})(?!\S)",  # (LOC) 12
            rf"\((?-i:[A-Z]{{2,5}} {_NUMBER})\)",  # (LOC 12)
            rf"\((?!{_COUNT}\)|[^()]*(?:\s\d|\d\s))[^()]*\)",  # (LOC), (foil)
            rf"\[(?!{_COUNT}\])[^\[\]]*\]",  # [LOC:12], [Ramp,Draw]
            r"(?<!\S)\*[a-z]{1,8}\*|\^[^^]*\^|`[^`]*`|<[^<>]*>|\|\w{2,6}(?:\|\d+)?$",
        )
    ),
    re.IGNORECASE,
)
_BARE_CODE = re.compile(rf"^(\d.*) (?=\d*[A-Z])(?!X\d)[A-Z\d]{{2,5}}[- ]{_NUMBER}$")
"""As in "4 Spark LOC 12". With no count before the name, the number might be one."""
_LONGEST = 300
_PREFIX = re.compile(r"([a-z ]{2,12}):\s*(?=\S)", re.IGNORECASE)


def is_aside(words: str) -> bool:
    """Whether they name cards that are listed with a deck, and are not in it."""
    return bool(_ASIDE.fullmatch(bare_words(words)))


def opens_aside(heading: str) -> bool:
    """With a few words of its own, as in "Sideboard against Stone"."""
    return bool(re.fullmatch(r"(?i)(?:side|maybe) ?board(?: [^\W\d]+){1,3}:?", heading))


def unmarked(line: str) -> str:
    if len(line) > _LONGEST:
        return line
    return _BARE_CODE.sub(r"\1", re.sub(" +", " ", _MARK.sub("", line)).strip())


def set_aside(line: str) -> str | None:
    """The rest of a line that is marked as no part of the deck, as in `SB: 3 Spark`."""
    line = line[:_LONGEST]
    if (found := _PREFIX.match(line)) and is_aside(found[1]):
        return line[found.end() :]
    marks = [*_MARK.findall(line), *re.findall(r"\s#!?(\w+)", line)]
    is_marked = any(
        part == "noDeck" or is_aside(part) for mark in marks for part in re.split("[,{}]", mark)
    )
    return line if is_marked else None
