"""What a prompt or a beat adds to the view for the table to show, such as a card to drag."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from desktop.games.wildcard.art import comic
from desktop.games.wildcard.art.captions import EMOTION_STYLES
from desktop.table.art import Pill
from desktop.table.plates import Tracker
from desktop.theme import colours
from engines.core.cards import Handle
from engines.games.wildcard.content.vocabulary import FULL_HAND, Kind
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.board import Board, Check, Combatant
from engines.games.wildcard.rules.events import Event
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.wording import effects_text
from engines.party import foe_events


class Laid(NamedTuple):
    """A card on the tray."""

    owner: str
    handle: Handle
    face: str
    note: str = ""


@dataclass(frozen=True)
class DisplayState:
    view: View
    selected: str
    actor: str
    """The id of the combatant who is acting."""
    tray: Sequence[Laid] = ()
    invitation: str = ""
    """What the empty tray says, if the actor's cards may be carried."""
    may_move: bool = False
    check: Check | None = None
    foreseen: Sequence[Combatant] = ()
    """Everyone, as the draft would leave them."""
    happenings: Sequence[Event] = ()
    """What has just happened, or what the draft would make happen."""
    marks: Mapping[str, Pill] = field(default_factory=dict)

    @property
    def board(self) -> Board:
        return self.view.board


def health_of(view: View, who: str) -> Tracker | None:
    """The table's one measure of danger: a heart for each Wound that it would take to fell it."""
    creature = view.board[who]
    left, unhurt = view.wounds_to_fall(who), creature.wounds_to_fall_unhurt
    if not (creature.is_standing and left):
        return None
    return Tracker("heart", comic.RED, left, max(left, unhurt or FULL_HAND), says_left=True)


def given_to(board: Board, check: Check) -> list[Laid]:
    return [
        Laid(who, handle, face, f"+{check.worth(board[who].deck.printed[face], who)}")
        for who, cards, _ in check.gifts
        for handle, face in zip(*cards, strict=True)
    ]


def marks_of(happenings: Iterable[Event]) -> dict[str, Pill]:
    """One remark for each creature that would be touched: the most telling thing, with any sum."""
    sums: dict[str, dict[Kind, int]] = {}
    marks: dict[str, Pill] = {}

    def add(who: str, kind: Kind, amount: int, glyph: str) -> None:
        totals = sums.setdefault(who, {})
        totals[kind] = totals.get(kind, 0) + amount
        if kind is next(iter(totals)):
            marks[who] = Pill(
                effects_text([(kind, totals[kind])]), colours.GOLD, glyph, text_size=13
            )

    for event in happenings:
        match event:
            case events.Wounded(who, 0, _):
                marks.setdefault(who, Pill("Stopped", colours.GOLD, "shield", text_size=13))
            case events.Wounded(who, wounds, _):
                add(who, Kind.WOUND, wounds, "water")
            case events.Guarded(who, amount):
                add(who, Kind.GUARD, amount, "shield")
            case events.Healed(who, wounds):
                add(who, Kind.HEAL, wounds, "bandage")
            case events.Shifted(who, ip):
                add(who, Kind.HASTEN if ip > 0 else Kind.DELAY, abs(ip), "timer-sand")
            case events.Driven(who, emotion) if emotion:
                glyph, _, _ = EMOTION_STYLES[emotion]
                marks[who] = Pill(emotion.title(), colours.GOLD, glyph, text_size=13)
            case events.Fell(who, _):
                marks[who] = Pill("Falls", colours.GOLD, "skull", text_size=13)
            case foe_events.Routed(who, _):
                marks[who] = Pill("Flees", colours.GOLD, "run-fast", text_size=13)
    return marks


def resting_selection(view: View) -> str:
    """Of the viewer's own creatures, the one that acts soonest."""
    board = view.board
    own = [each for each in board.standing() if each.seat == view.viewer]
    if board.decision and (not own or board.asked in own):
        return board.asked.id
    choices = own or list(board.creatures.values())
    return max(choices, key=lambda each: (each.ip, -each.deck_size)).id
