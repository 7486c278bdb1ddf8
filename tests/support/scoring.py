"""A real table, for keeping score of: it answers a sheet with whatever it pleases."""

import re

from engines.core.pack import PACK
from engines.core.seats import Onlooker
from engines.matches.match import Match, Setup
from engines.scorekeeping import at_a_real_table
from engines.scoring.entries import Entry
from engines.scoring.sheet import FieldKind


def keeping_score(game, encounter=None, carry=None, seed=0):
    setup = Setup(game, encounter or game.encounters()[0], None, carry)
    return Match.begin(at_a_real_table(setup), seed)


def enter(match, text=""):
    """Returns what the log says of it."""
    match.play(match.game.parse_move(text if text.startswith("gm") else f"enter {text}"), stop=True)
    view = match.view(Onlooker.PUBLIC)
    return " ".join(line.text for line in match.lines_at(match.position, view))


def sheet_of(match, answers=None, ruling=None):
    return match.game.sheet(match.view(Onlooker.PUBLIC), Entry(answers or {}, ruling))


def any_entry(match, chance, ruling=None):
    """None if the rules refuse what was made up."""
    answers = {}
    for _ in range(60):
        sheet = sheet_of(match, answers, ruling)
        fresh = [each for each in sheet.fields if each.key not in answers or each.fault]
        if not fresh:
            break
        answers |= {each.key: _any_answer(each, chance) for each in fresh[:4]}
    return None if sheet.obstacle else Entry(sheet.answers, ruling)


def _any_answer(field, chance):
    words = [word for word in field.options if word not in ("all-flee", "all-yield", "concede")]
    if field.kind is not FieldKind.TYPED and not field.is_wanting and chance.below(3):
        return field.value
    if field.kind is not FieldKind.TYPED:
        return " ".join(chance.sample(words, 1 if field.kind is FieldKind.ONE else chance.roll(2)))
    if dice := re.match(r"(\d+)d(\d+)", field.hint):
        return " ".join(str(chance.roll(int(dice[2]))) for _ in range(int(dice[1])))
    if field.title == "Offering":
        return " ".join(f"{chance.choice('pbgyor')}{chance.roll(12)}" for _ in range(3))
    return " ".join(chance.sample(PACK, chance.roll(2)))
