"""The Referee's rulings, as pages of chips in the prompt."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from desktop.systems.t13.draft import Draft, Gavel, Page
from desktop.systems.t13.dressing import Dressing
from desktop.systems.t13.questions.asking import Asking
from desktop.table.frame import Prompt
from desktop.table.intents import Action, Look, Overrule
from desktop.table.presenter import Sitting
from engines.core.pack import Suit
from engines.t13 import moves
from engines.t13.attack_types import CONDITIONS, FACETS, Level
from engines.t13.board import Fighter
from engines.t13.encounter import FARTHEST
from engines.t13.rulings import modifiers_for
from engines.t13.state import View
from engines.t13.wording import (
    EFFECT_NAMES,
    SIGNS,
    level_name,
    modifier_note,
    tone_name,
    wound_name,
)
from engines.t13.wounds import EFFECTS_OF

_HELP = {
    Page.WOUND: "Choose a suit, and then the wound to give.",
    Page.MEND: "Choose a wound to remove.",
    Page.EFFECTS: "What each Mortal or Carnage does.",
    Page.TAGS: "Some types of attack multiply against these.",
    Page.INCARNA: "Some types of attack multiply against an Incarna.",
    Page.MODIFIERS: "Lay a Nimbed, an Umbral or a Wyrd Tarot card, or lift it.",
}


def _chip(label: str, ruling: moves.Ruling, is_on: bool = False, tip: str = "") -> Action:
    return Action("✓ " * is_on + label, partial(Overrule, ruling), tip=tip, is_on=is_on)


class Ruling(Asking):
    def __init__(self, sitting: Sitting[View], gavel: Gavel) -> None:
        super().__init__(sitting)
        self._gavel = gavel

    def dress(self, dressing: Dressing, draft: Draft) -> None:
        dressing.aims = (self._gavel.who,) if self._gavel.who else ()

    def prompt(self, draft: Draft) -> Prompt:
        gavel, board = self._gavel, self.board
        done = Action("Done", partial(Look, replace(draft, gavel=None)))
        if gavel.who is None:
            tones = [_chip(tone_name(n), moves.SetTone(n), n == board.tone) for n in (-1, 0, 1)]
            ranges = [
                _chip(str(n), moves.SetRange(n), n == board.range) for n in range(FARTHEST + 1)
            ]
            text = "The numbers are the Pips that range costs."
            return Prompt("The Tone and range", text, done, chips=(*tones, *ranges))
        fighter = board[gavel.who]
        if gavel.page is None:
            pages = tuple(
                Action(page, self._turning(draft, page=page), tip=_HELP[page]) for page in Page
            )
            return Prompt(f"Rule on {fighter.name}", main=done, chips=pages)
        back = Action("Other rulings", self._turning(draft, page=None), "B")
        chips = tuple(self._chips(draft, fighter))
        return Prompt(f"Rule on {fighter.name}", _HELP[gavel.page], done, (back,), chips)

    def _turning(self, draft: Draft, **changes: Any) -> partial[Look]:  # noqa: ANN401
        return partial(Look, replace(draft, gavel=replace(self._gavel, **changes)))

    def _chips(self, draft: Draft, fighter: Fighter) -> Iterator[Action]:
        who, gavel, wounds = fighter.id, self._gavel, fighter.wounds
        match gavel.page:
            case Page.WOUND:
                for suit in Suit:
                    label = "✓ " * (suit is gavel.suit) + SIGNS[suit]
                    yield Action(
                        label,
                        self._turning(draft, suit=suit),
                        tip=suit.title(),
                        is_on=suit is gavel.suit,
                    )
                for level in Level:
                    yield _chip(level_name(level), moves.Inflict(who, level, gavel.suit))
            case Page.MEND:
                yield _chip("Everything, and armour", moves.Mend(who))
                for name, at in {wound_name(each): at for at, each in enumerate(wounds)}.items():
                    yield _chip(name, moves.Mend(who, at))
            case Page.EFFECTS:
                # Each chip moves its wound on to the next effect that it may have.
                for at, wound in enumerate(wounds):
                    if effects := EFFECTS_OF.get(wound.level):
                        then = effects[(effects.index(wound.effect) + 1) % len(effects)]
                        label = f"{wound_name(wound)} {EFFECT_NAMES[wound.effect]}"
                        yield _chip(
                            label, moves.Afflict(who, at, then), tip="Click for the next effect."
                        )
            case Page.TAGS | Page.INCARNA:
                for tag in CONDITIONS if gavel.page is Page.TAGS else FACETS:
                    yield _chip(tag.title(), moves.Tag(who, tag), tag in fighter.tags)
            case Page.MODIFIERS:
                for key, each in modifiers_for(fighter).items():
                    yield _chip(
                        each.name,
                        moves.Modify(who, key),
                        each in fighter.modifiers,
                        modifier_note(each),
                    )
