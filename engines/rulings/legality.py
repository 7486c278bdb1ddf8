"""Whether a ruling fits a game's ruling options: what it comes to, or why it cannot stand."""

from collections.abc import Mapping
from typing import NamedTuple

from engines.core.errors import IllegalMove, unknown
from engines.core.phrases import capitalised, counted, possessive
from engines.core.records import NAME_LENGTH
from engines.core.seats import Player, SeatId, Seating
from engines.rulings import moves
from engines.rulings.dice import MOST_LOADED
from engines.rulings.moves import OFF, ON, PERSON, SCENE, TOGGLE
from engines.rulings.notation import FORMS, is_number
from engines.rulings.options import RulingOptions, Status, Subject, Tracker


class CheckedRuling(NamedTuple):
    """The words that the game is handed, and what the log says that the GM does."""

    words: tuple[str, ...]
    says: str


def setting(ruling_options: RulingOptions, ruling: moves.Set | moves.Adjust) -> CheckedRuling:
    subject = ruling_options.subject(ruling.who)
    marks: dict[str, Tracker | Status] = {each.key: each for each in subject.trackers}
    marks |= {each.key: each for each in subject.statuses}
    if (mark := marks.get(ruling.what)) is None:
        whose = "of the scene" if subject.id == SCENE else f"of {possessive(subject.name)}"
        raise IllegalMove(unknown(f"tracker or status {whose}", ruling.what, marks))
    title = f"{'the' if subject.id == SCENE else possessive(subject.name)} {mark.name}"
    if isinstance(mark, Tracker):
        number = str(_number(mark, ruling, title))
        return CheckedRuling((number,), f"sets {title} to {number.replace('-', '−')}")
    if isinstance(ruling, moves.Adjust):
        raise IllegalMove(f"{capitalised(title)} is not a number: set it.")
    if not mark.is_switch:
        label = _chosen(mark.name, ruling.value, mark.options)
        return CheckedRuling((ruling.value,), f"sets {title} to {label}")
    word = ruling.value if ruling.value != TOGGLE else OFF if mark.value == ON else ON
    _chosen(f"position of {mark.name}", word, mark.options)
    bearer = "" if subject.id == SCENE else f" for {subject.name}"
    return CheckedRuling((word,), f"turns “{capitalised(mark.name)}” {word}{bearer}")


def order(ruling_options: RulingOptions, ruling: moves.Order) -> CheckedRuling:
    """The blanks that were left off are filled in. A creature's id stays the first word."""
    verb, subject, words = ruling.verb, ruling_options.scene, ruling.words
    if all(form.verb != verb for form in subject.forms):
        subject, words = _addressee(ruling_options, ruling), words[1:]
    form = next(each for each in subject.forms if each.verb == verb)
    who = () if subject.id == SCENE else (subject.id,)
    words = (*words, *(blank.usual for blank in form.blanks[len(words) :]))
    if len(words) > len(form.blanks) or not all(words):
        blanks = (blank.name.upper() for blank in form.blanks)
        raise IllegalMove(f"Write it as: {' '.join(['gm', verb, *who, *blanks])}")
    labels = [_chosen(b.name, word, b.options) for b, word in zip(form.blanks, words, strict=True)]
    return CheckedRuling((*who, *words), form.says.format(*labels, who=subject.name))


def dice(ruling_options: RulingOptions, ruling: moves.SetDie | moves.LoadDice) -> str:
    subject = ruling_options.subject(ruling.who)
    if (held := subject.dice) is None:
        raise IllegalMove(f"{subject.name} rolls no dice.")
    whose = possessive(subject.name)
    faces = ruling.faces if isinstance(ruling, moves.LoadDice) else (ruling.face,)
    if not all(1 <= face <= held.sides for face in faces):
        raise IllegalMove(f"These dice run from 1 to {held.sides}.")
    if isinstance(ruling, moves.SetDie):
        if ruling.index not in range(len(held.lying)):
            lying = counted(len(held.lying), "die", "dice")
            raise IllegalMove(f"{subject.name} has {lying} waiting to be counted.")
        return f"turns {whose} {held.lying[ruling.index]} to a {ruling.face}"
    if len(faces) > MOST_LOADED:
        raise IllegalMove(f"At most {MOST_LOADED} dice can be set beforehand.")
    if not faces:
        return f"leaves {whose} next dice to chance"
    return f"rules that {whose} next roll begins {', '.join(map(str, faces))}"


def player(seating: Seating, levels: list[str], ruling: moves.HandOver) -> Player:
    if ruling.seat not in seating.ids:
        raise IllegalMove(f"There is no seat {ruling.seat}: they run from 1 to {len(seating.ids)}.")
    if ruling.level != PERSON and ruling.level not in levels:
        raise IllegalMove(unknown("AI level", ruling.level, [*levels, PERSON]))
    if len(ruling.name) > NAME_LENGTH:
        raise IllegalMove(f"A name has at most {NAME_LENGTH} characters.")
    is_person, seat = ruling.level == PERSON, seating[SeatId(ruling.seat)]
    new = Player(ruling.name or f"Player {ruling.seat}") if is_person else None
    if (new := new or Player.of_level(ruling.level)) == seat.player:
        raise IllegalMove(f"That seat is {possessive(seat.name)} already.")
    return new


def _number(tracker: Tracker, ruling: moves.Set | moves.Adjust, title: str) -> int:
    low, high = tracker.allowed[0], tracker.allowed[-1]
    if isinstance(ruling, moves.Adjust):
        if (number := min(max(low, tracker.value + ruling.by), high)) != tracker.value:
            return number
    elif is_number(ruling.value) and int(ruling.value) in tracker.allowed:
        return int(ruling.value)
    raise IllegalMove(f"{capitalised(title)} can be from {low} to {high}, and is {tracker.value}.")


def _chosen(what: str, word: str, options: Mapping[str, str]) -> str:
    if word not in options:
        raise IllegalMove(unknown(what, word, options))
    return options[word]


def _addressee(ruling_options: RulingOptions, ruling: moves.Order) -> Subject:
    verbs = {
        form.verb: None
        for each in (ruling_options.scene, *ruling_options.creatures)
        for form in each.forms
    }
    if ruling.verb not in verbs:
        known = ", ".join([*FORMS, *verbs])
        raise IllegalMove(f"'{ruling.verb}' cannot be ruled now. These can: {known}.")
    if not ruling.words:
        raise IllegalMove(f"Say whom it is for: gm {ruling.verb} WHO")
    subject = ruling_options.subject(ruling.words[0])
    if all(form.verb != ruling.verb for form in subject.forms):
        raise IllegalMove(f"'{ruling.verb}' cannot be ruled for {subject.name} now.")
    return subject
