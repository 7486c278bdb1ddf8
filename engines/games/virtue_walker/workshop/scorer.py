"""Keeping score: one entry is a whole round, taken down as the real offerings are turned up."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from engines.core.cards import UNTRACKED, Pile
from engines.core.errors import FacedownError
from engines.core.log import LogLine
from engines.core.phrases import capitalised, listed
from engines.core.seats import Seating
from engines.games.virtue_walker.ai.adept import ranked_engagements
from engines.games.virtue_walker.content.encounter import WORLD, Encounter, Kind
from engines.games.virtue_walker.content.faces import BRANCH, parse_face
from engines.games.virtue_walker.content.wheel import Archetype, Suit
from engines.games.virtue_walker.rules import events, placing, resolution, start
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.calculation import calculate
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.flow import advance
from engines.games.virtue_walker.rules.legality import engagements_for
from engines.games.virtue_walker.rules.moves import Declare, Question
from engines.games.virtue_walker.rules.state import CarryOver, State, View
from engines.games.virtue_walker.text.narration import conditions_of, describe_engagement, number
from engines.party.foes import ability_names
from engines.rulings.options import titled
from engines.scoring.form import ScoreForm
from engines.scoring.scorer import Scorer
from engines.scoring.sheet import Roster, RosterLine

_SPENT = -1
"""Beside the traits: what is left of the hand can form no offering."""
_CARD = re.compile(r"([a-z]+)[ -]?([0-9]+|lesser|greater)\b|([a-z])([lg])\b|\S+")
_OF_STAND_INS = events.DeckAdded | events.Reshuffled | events.WorldDrew
_is_total = re.compile("-?[0-9]{1,3}").fullmatch

_Offered: TypeAlias = tuple[str, ...] | int
"""An offering's cards, or only its total."""


def read_offering(text: str) -> tuple[str, ...]:
    """A colour may be cut short, as in "b7" or "r greater"; and so may a domain, as in "rg"."""
    if (text := text.lower()) in ("none", "nothing", "-"):
        return ()
    faces = []
    for card in _CARD.finditer(text):
        word, colour, rank = card[0], card[1] or card[3], card[2] or card[4]
        if suit := next((each for each in Suit if colour and each.startswith(colour)), None):
            word = f"{suit}-{ {'l': 'lesser', 'g': 'greater'}.get(rank, rank) }"
        faces.append(BRANCH if word in ("x", "br") else parse_face(word))
    return tuple(faces)


def _read_offered(text: str) -> _Offered:
    return int(text) if _is_total(text) else read_offering(text)


class VirtueWalkerScorer(Scorer[State, Event]):
    omitted_trackers = ("mulligans",)
    foes_switch = "Facedown proposes the foes’ aims"

    def set_up(
        self, encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None
    ) -> tuple[State, list[Event]]:
        return start.start(encounter, seating, seed, carry)

    def reset_stand_ins(self, state: State, log: list[Event]) -> None:
        for each in state.board.combatants:
            each.spare_mulligans = 0

    def take(self, ask: ScoreForm[Event], state: State) -> None:
        board = state.board
        if board.decision and board.decision.question == Question.DECLARE:
            archetype = ask.one("The Dealer plays as", titled(Archetype))
            self.play(ask, state, Declare(Archetype(archetype)))
        log: list[Event] = []
        offerings, lines = {}, {}
        for each in board.active:
            ask.section(each.name, each.id)
            if board.setting.kind.is_combat:
                _ask_aim(ask, board, each, log)
            first = len(ask.items)
            offerings[each.id] = _ask_offering(ask, each)
            lines[each.id] = ask.items[first:]
        # Who is being healed, and so has no offering to take down, is known only now.
        unasked = [line for who in board.patients for line in lines.get(who, ())]
        ask.items[:] = [item for item in ask.items if item not in unasked]
        ask.wait()
        shown = tuple(_show(each, offerings[each.id][0]) for each in board.offerers)
        resolution.settle(state, shown, lambda each: offerings[each.id][1], log)
        if board.outcome is None:
            log.append(events.RoundBegan(board.round))
        advance(state, log)
        ask.tell(log)

    def roster(self, state: State) -> Roster:
        board, setting = state.board, state.board.setting
        status = f"{setting.kind.title()} · Round {board.round}"
        if not setting.kind.is_combat:
            status = "Heroic action" if setting.kind is Kind.HEROIC else "Rest"
        remarks = [f"The difficulty is {setting.difficulty}."] if setting.difficulty else []
        standings = (_standing(board, each) for each in board.combatants if each.id != WORLD)
        return Roster(status, tuple(standings), tuple(remarks))

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        return [] if isinstance(event, _OF_STAND_INS) else super().narrate(view, event)


def _ask_aim(ask: ScoreForm[Event], board: Board, each: Combatant, log: list[Event]) -> None:
    """Unless the GM says so, nobody is taken to start healing, or to strike at one who is down."""
    options = engagements_for(board, each)
    options.sort(key=lambda option: (option.is_heal, not board[option.target].is_able))
    usual = each.engagement
    usual = usual if usual and (usual.is_heal or board[usual.target].is_able) else None
    if ask.plays_foes and each.is_npc:
        usual = ranked_engagements(board, each)[0]
    labels = {option: capitalised(describe_engagement(board, option)) for option in options}
    placing.engage(board, ask.one("Aim", labels, usual), log)


def _ask_offering(ask: ScoreForm[Event], each: Combatant) -> tuple[_Offered, bool]:
    """What is offered, and whether the hand is now spent."""
    marks = {index: trait.name for index, trait in enumerate(each.sheet.traits)}
    if each.id != WORLD:
        marks[_SPENT] = "Hand spent"
    chosen = ask.several("With", marks, each.scene_traits)
    each.claims = tuple(sorted(index for index in chosen if index != _SPENT))
    offered = ask.typed("Offering", "A total, b7 x, or none", _read_offered, partial(_worth, each))
    return () if offered is None else offered, _SPENT in chosen


def _show(each: Combatant, offered: _Offered) -> events.Shown:
    if isinstance(offered, int):
        each.bonus = 0
        return events.Shown(each.id, Pile(), (), None, offered)
    return resolution.show(each, Pile((UNTRACKED,) * len(offered), offered))


def _worth(each: Combatant, faces: _Offered) -> str:
    if isinstance(faces, int):
        return f"{number(faces)} in all: nothing is added"
    if not faces:
        return "No offering"
    worth = calculate(faces, each.archetype, each.trait_names(each.claims), each.bonus)
    if worth.value is None:
        raise FacedownError(worth.reason)
    return (
        f"{worth.title}: "
        + (f"{worth.formula} = " if len(worth.steps) > 1 else "")
        + number(worth.value)
    )


def _standing(board: Board, each: Combatant) -> RosterLine:
    injury = "social-injury" if board.setting.kind is Kind.DEBATE else "injury"
    notes = [f"Must reach {each.difficulty}"] if each.difficulty else []
    if each.bonus:
        notes.append(f"Next offering {each.bonus:+}")
    notes += [] if each.is_npc else conditions_of(board, each)
    traits = each.trait_names(each.scene_traits)
    return RosterLine(
        each.id,
        each.name,
        each.sheet.glyph,
        each.side,
        f"{each.archetype.title()} · level {each.sheet.level}",
        (injury, "exhaustion"),
        (max(0, each.limit - board.injury_of(each)), each.limit),
        " · ".join(notes),
        "" if each.is_able else each.fate,
        each.id == board.setting.hero,
        is_hurt=bool(board.injury_of(each) or each.exhaustion),
        abilities=" · ".join(ability_names(each.sheet)) if each.is_npc else "",
        stats=" · ".join([capitalised(listed(each.archetype.suits)), *(f"{t} +1" for t in traits)]),
    )
