"""Decks as people type them: `4 Spark`, `Spark x4`, with headings, a title and comments."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from engines.core.errors import FacedownError
from engines.core.imports import AnyDeckListFormat, bare_words
from engines.core.phrases import capitalised, counted, shortened
from engines.core.records import NAME_LENGTH, Record
from engines.files import limits, list_marks, suffixes
from engines.files.loose import Loose, Wanted, name_from
from engines.files.problems import MOST_PROBLEMS, BadFile, Problem, complaints
from engines.files.shapes import UNPRINTABLE
from engines.game import AnyGame

_COPIES = r"(?P<copies>\d{1,9})(?:\.0+)?"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COPIES}\s?[x×*]\s(?P<name>.+)",
        rf"[x×]?{_COPIES}[\s,;:]+(?P<name>.+)",
        rf"{_COPIES}\s?[x×*](?P<name>.+)",
        rf"(?P<name>.+?)(?:\s[x*]|\s?×)\s?{_COPIES}",
        rf"(?P<name>.+?)\s?[(\[][x×]?{_COPIES}[x×]?(?: cards?)?[)\]]:?",
        rf"(?P<name>.+?)[\s,;:]+{_COPIES}(?:[x×]| cards?)?",
    )
]
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
_BULLET = re.compile(r"^[-*•·]\s")
_MARKED = re.compile(r"[^\d].*:|\[.*\]|([-=*_])\1.*")
"""A heading, whatever it says."""
_FACT = re.compile(r"([^\W\d][\w ]{1,20}?)\s?:\s?(.+)")
_COUNTED = re.compile(r"[-+x×]?\d{1,3}(?!\d|st|nd|rd|th)")
"""A title may open with a year, but not with what could be a count."""
_HEADINGS = {
    *("card", "list", "total", "count", "qty", "quantity", "copies", "name"),
}
_MAIN = {"deck", "decklist", "main", "mainboard", "maindeck", "board", "commander", "companion"}
_ARENA_NAME = re.compile(r"\AAbout\nName (?=.)")
"""How Arena opens a list."""
_NAMING = ("deck", "deck name", "title")
_LONGEST_CARD = 200
_SAMPLED = 200
"""The lines by which a list's game is told."""


def read(text: str, path: Path, wanted: Wanted) -> Loose | None:
    """None if no game that it might be for knows any of its cards."""
    best = _likeliest(text, path, wanted)
    is_expected = wanted.system and path.suffix.lower() not in suffixes.SPREADSHEETS
    return best.read(path) if best and (best.known_cards or is_expected) else None


def read_if_known(text: str, path: Path, wanted: Wanted, wholly: bool = False) -> Loose | None:
    """Of what could as well be plain cards. None unless a game knows most of them, or all."""
    if not (best := _likeliest(text, path, wanted)) or not best.known_cards:
        return None
    others = best.sampled - best.known_cards
    return (
        best.read(path) if wanted.system or others < (1 if wholly else best.known_cards) else None
    )


def _likeliest(text: str, path: Path, wanted: Wanted) -> "_Reader | None":
    limits.require_count(path, text.strip().count("\n") + 1, limits.MOST_ROWS, "lines")
    text = _ARENA_NAME.sub("\nName: ", text.rstrip())
    lines = [(n, _tidy(line)) for n, line in enumerate(text.split("\n"), 1)]
    readers = [
        _Reader(game, game.deck_list_format, lines, wanted)
        for game in wanted.games
        if game.deck_list_format
    ]
    return max(readers, key=lambda reader: reader.known_cards, default=None)


def written(listing: AnyDeckListFormat, deck: Record) -> str:
    lines = []
    for fact in listing.facts:
        value = getattr(deck, fact)
        if words := ", ".join(value) if isinstance(value, tuple) else str(value or ""):
            lines.append(f"{_label(fact)}: {' '.join(words.split())}")
    for section, cards in listing.lines(deck).items():
        if cards:
            lines += ["", f"{section} ({sum(copies for _, copies in cards)})"]
            lines += [
                f"{copies}{'x' if name[0].isdigit() else ''} {name}" for name, copies in cards
            ]
    return "\n".join(lines) + "\n"


@dataclass
class _Section:
    line: int = 0
    name: str = ""
    stated: int | None = None
    is_sure: bool = True
    """If not, it is a heading only if its count is right, and else a card that nobody knows."""
    is_aside: bool = False
    is_nested: bool = False
    """Whether it is one of the headed parts of a sideboard."""
    cards: list[tuple[Any, int]] = field(default_factory=list)
    total: int = 0
    last_line: int = 0
    last_block: int = 0
    """How many of its cards stand before its last gap."""
    subtotals: set[int] = field(default_factory=set)
    """At each gap, where the section may have been meant to end."""

    def add(self, line: int, card: Any, copies: int) -> None:  # noqa: ANN401
        if self.cards and line > self.last_line + 1:
            self.subtotals.add(self.total)
            self.last_block = len(self.cards)
        self.cards.append((card, copies))
        self.total, self.last_line = self.total + copies, line


class _Reader:
    def __init__(
        self,
        game: AnyGame,
        listing: AnyDeckListFormat,
        lines: Sequence[tuple[int, str]],
        wanted: Wanted,
    ) -> None:
        self._game, self._listing = game, listing
        self._facts: dict[str, str] = {}
        self._places: dict[str | int, int] = {}
        self._lines = [(n, line) for n, line in lines if line and not self._take_fact(n, line)]
        own = wanted.own(game, listing.part) if listing.part else ()
        self._catalogue = listing.catalogue(own, self._facts)
        self._headings = _HEADINGS | _MAIN | set(bare_words(" ".join(listing.sections)).split())
        self._sections = [_Section()]
        self._problems: list[tuple[int, str]] = []
        self._warnings: list[str] = []
        self._title = ""
        self._marked_aside: dict[int, int] = {}
        """Copies, by line."""
        sample = [list_marks.set_aside(line) or line for _, line in self._lines[:_SAMPLED]]
        self.known_cards = sum(self._card_in(line) is not None for line in sample)
        self.sampled = sum(not _are_among(bare_words(line), self._headings) for line in sample)

    def read(self, path: Path) -> Loose:
        for number, line in self._lines:
            if len(self._problems) <= MOST_PROBLEMS:
                self._take(number, line)
        cards = [card for section in self._sections for card in self._close(section) if card[1]]
        if marked := self._marked_aside:
            first, *others = marked
            where = f"lines {first} to {others[-1]}" if others else f"line {first}"
            self._leave_out(sum(marked.values()), f"marked in {where}")
        if self._problems or not cards:
            problems = [Problem(f"line {n}", message) for n, message in sorted(self._problems)]
            raise BadFile(path, *(problems or [Problem("", "It lists no cards.")]))
        limits.require_count(path, sum(copies for _, copies in cards), limits.MOST_LISTED, "cards")
        facts = {"name": self._title[:NAME_LENGTH] or name_from(path)} | self._facts
        try:
            deck = self._without_last_block(facts, cards) or self._listing.assemble(facts, cards)
        except ValidationError as error:
            problems = [Problem(self._place(at), message) for at, message in complaints(error)]
            raise BadFile(path, *problems) from None
        return Loose(self._game, deck, tuple(self._warnings))

    def _without_last_block(self, facts: dict[str, str], cards: list[tuple[Any, int]]) -> Any:  # noqa: ANN401
        """Some sites set a sideboard apart by an empty line alone. It is one only if the deck is
        legal without it, and not with it."""
        last, listing = self._sections[-1], self._listing
        if last.is_aside or not last.last_block:
            return None
        if not any(listing.faults(listing.assemble(facts, cards))):
            return None
        aside = [card for card in last.cards[last.last_block :] if card[1]]
        if any(listing.faults(deck := listing.assemble(facts, cards[: -len(aside)]))):
            return None
        self._leave_out(sum(copies for _, copies in aside), "after the last empty line")
        return deck

    def _leave_out(self, copies: int, where: str) -> None:
        self._warnings.append(
            f"{self._game.name} has no sideboard. Left out: {counted(copies, 'card')} {where}."
        )

    def _take_fact(self, number: int, line: str) -> bool:
        if not (found := _FACT.fullmatch(line)):
            return False
        key, value = bare_words(found[1]), found[2].strip()
        fact = "name" if key in _NAMING and not value[0].isdigit() else key.replace(" ", "_")
        if fact not in self._listing.facts or fact in self._facts:
            return False
        self._facts[fact], self._places[fact] = value, number
        return True

    def _take(self, number: int, line: str) -> None:
        card = self._card_in(line)
        if (not card or not self._card_in(line, is_marked=False)) and self._take_aside(
            number, line
        ):
            return
        if card:
            self._sections[-1].add(number, *card)
            return
        line = _BULLET.sub("", _COMMENT.split(line, maxsplit=1)[0]).strip()
        if not any(map(str.isalnum, line)):
            return
        name, copies = self._reading_of(list_marks.unmarked(line) or line)
        if (section := self._section_at(number, line, name, copies)) and section.is_sure:
            self._open(section)
        elif self._sections[-1].is_aside and not section:
            self._sections[-1].add(number, None, copies or 1)
        elif (is_first := self._is_first(number)) and self._may_be_title(line, name):
            self._take_title(number, line)
        elif section:
            self._open(section)
        else:
            self._refuse(
                number,
                name,
                " If it is the deck’s name, write Name: before it." if is_first else "",
            )

    def _take_aside(self, number: int, line: str) -> bool:
        """A sideboard's heading, even in a comment; a heading that ends one; or a marked card."""
        name, copies = self._reading_of(line.strip("#/!~*=- "))
        if list_marks.is_aside(name) or (self._sections[-1].cards and list_marks.opens_aside(name)):
            self._sections.append(_Section(number, name, is_aside=True))
        elif line.startswith(("#", "//")):
            if self._sections[-1].is_aside and _are_among(bare_words(name), self._headings):
                self._open(_Section(number, name))
        elif rest := list_marks.set_aside(line):
            copies = (self._card_in(rest) or self._reading_of(list_marks.unmarked(rest)))[1]
            self._marked_aside[number] = 1 if copies is None else copies
        else:
            return False
        return True

    def _open(self, section: _Section) -> None:
        """A sideboard that opens with a heading has parts, and lasts until the deck is named."""
        last = self._sections[-1]
        has_parts = last.is_nested or (last.is_aside and not last.cards)
        if has_parts and not _are_among(bare_words(section.name), _MAIN):
            last.is_nested = True
        else:
            self._sections.append(section)

    def _reading_of(self, line: str) -> tuple[str, int | None]:
        """Of a line that is no card, the likeliest name and count."""
        readings: list[tuple[str, int | None]] = [*_counted_readings(line), (line, None)]
        return max(readings, key=lambda reading: self._catalogue.has_the_form(reading[0]))

    def _section_at(self, number: int, line: str, name: str, copies: int | None) -> _Section | None:
        words, is_bracketed = bare_words(name), line.endswith((")", "]"))
        if _are_among(words, _HEADINGS | _MAIN):
            return _Section(number, name, copies)
        if _are_among(words, self._headings):
            looks_like_a_card = line[0].isdigit() or (not is_bracketed and self._is_near(line))
            if copies is not None and looks_like_a_card:
                return _Section(number, name if line[0].isdigit() else line, copies, is_sure=False)
            return _Section(number, name, copies)
        if self._is_near(name):
            return None
        if _MARKED.fullmatch(line):
            return _Section(number, name, copies)
        return _Section(number, name, copies, is_sure=False) if copies and is_bracketed else None

    def _is_first(self, number: int) -> bool:
        is_above_facts = all(number < line for line in self._places.values())
        has_begun = self._title or self._problems or self._sections[1:] or self._sections[0].cards
        return is_above_facts and not has_begun

    def _take_title(self, number: int, line: str) -> None:
        self._title = line
        if self._card_in(next((each for n, each in self._lines if n == number + 1), "")):
            self._warnings.append(f"Line {number} is no card, and is taken as the deck’s name.")

    def _card_in(self, line: str, is_marked: bool = True) -> tuple[Any, int] | None:
        """The whole line first, since a name may have a number, a `#` or brackets in it."""
        if line.startswith(("#", "//")):
            return None
        marks = [mark.start() for mark in _COMMENT.finditer(line[:_LONGEST_CARD])]
        texts = [line[:end] for end in (len(line), *reversed(marks))]
        if len(line) <= _LONGEST_CARD:
            texts += [list_marks.unmarked(text) for text in texts]
        for text in dict.fromkeys(texts) if is_marked else [line]:
            text = _BULLET.sub("", text).replace('"', "")
            for name, copies in ((text, 1), *_counted_readings(text)):
                if len(name) <= _LONGEST_CARD and (card := self._catalogue.get(name)):
                    return card, copies
        return None

    def _may_be_title(self, line: str, name: str) -> bool:
        has_copies = _COUNTED.match(line) or _FORMS[3].fullmatch(line[:_LONGEST_CARD])
        return not (has_copies or "\t" in line or self._is_near(name))

    def _is_near(self, name: str) -> bool:
        """To a card's name."""
        names = [each.casefold() for each in self._catalogue.names()]
        return bool(get_close_matches(name[:_LONGEST_CARD].casefold(), names, 1, 0.8))

    def _close(self, section: _Section) -> list[tuple[Any, int]]:
        total = section.total
        if section.is_aside:
            if total:
                self._leave_out(total, f"under line {section.line}")
            return []
        if section.stated not in (None, total, *section.subtotals):
            if not section.is_sure:
                self._refuse(section.line, section.name)
            elif section.cards and not self._problems:
                self._warnings.append(
                    f"Line {section.line} says {section.stated}, and the count under it is {total}."
                )
        return section.cards

    def _refuse(self, number: int, name: str, advice: str = "") -> None:
        message = "Write a card as its count and then its name."
        try:
            self._catalogue[shortened(name, _LONGEST_CARD)]
        except FacedownError as error:
            message = str(error)
        self._problems.append((number, message + advice))

    def _place(self, location: tuple[str | int, ...]) -> str:
        if location and location[0] in self._places:
            return f"line {self._places[location[0]]}"
        return f"copies of {location[1]}" if len(location) > 1 else ""


def _are_among(words: str, known: Set[str]) -> bool:
    return bool(words) and all(w in known or w.removesuffix("s") in known for w in words.split())


def _counted_readings(line: str) -> Iterator[tuple[str, int]]:
    for form in _FORMS if len(line) <= _LONGEST_CARD else ():
        if found := form.fullmatch(line):
            yield found["name"].strip(' "'), int(found["copies"])


def _tidy(line: str) -> str:
    """Tabs are kept, for they part a card's fields as commas do."""
    cells = (" ".join(cell.split()) for cell in UNPRINTABLE.sub("", line).split("\t"))
    return "\t".join(filter(None, cells))


def _label(fact: str) -> str:
    return capitalised(fact.replace("_", " "))
