"""Carrying out the Referee's rulings."""

from collections.abc import Sequence

from engines.core.pack import Suit
from engines.core.phrases import slug
from engines.games.t13.content.attack_types import CONDITIONS
from engines.games.t13.content.boons import dice_of, reduced
from engines.games.t13.content.characters import Character, Modifier
from engines.games.t13.content.encounter import MOST_A_SIDE, REFEREE, Kind
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import apply, dealing, events, flow, injuries, start
from engines.games.t13.rules.board import Board, Combatant, Progress
from engines.games.t13.rules.defence import NO_WOUND
from engines.games.t13.rules.events import Ending, Event, Fate, Verdict
from engines.games.t13.rules.moves import FOES, PARTY, Question
from engines.games.t13.rules.state import State, View
from engines.games.t13.rules.wounds import Effect, Wound
from engines.games.t13.workshop.ruling_options import (
    DAMAGE,
    LEVELS,
    modifiers_for,
    no_room,
    ruling_options,
)
from engines.party.rulings import PartyRulings, newcomer
from engines.rulings.conditions import Moment
from engines.rulings.moves import ALL, ON, SCENE, Ruled


class T13Rulings(PartyRulings[State, View, Event]):
    title = "The Referee"
    rule = Rule.RULINGS
    list_options = staticmethod(ruling_options)
    no_room = staticmethod(no_room)
    gm_id = REFEREE
    most_foes = MOST_A_SIDE
    foe_type = Character
    round_name = "Phase"

    def moment(self, board: Board) -> Moment:
        """The place counts up to the Phase's end. Whoever has begun to act has left the order."""
        waiting = len(board.fighters if board.is_between_rounds else board.order)
        is_choosing = board.decision is not None and board.decision.question == Question.ACT
        return Moment(board.elapsed, -waiting if is_choosing else -waiting - 1)

    def set(self, state: State, who: str, what: str, value: str, log: list[Event]) -> None:
        board = state.board
        if who == SCENE:
            setattr(board, what, int(value))
        elif what == "stage":
            is_together = board.setting.kind is Kind.TASK
            for each in board.standing(PARTY) if is_together else [board[who]]:
                each.progress = Progress(int(value) - 1, levels=each.progress.levels)
        elif what != "state":
            _alter(board[who], what, value)
        elif value != Fate.STANDING:
            injuries.put_out(state, board[who], Fate(value.replace("-", " ")), log)
        elif not board[who].is_in:
            board[who].is_recalled |= board[who].fate is Fate.FLED
            board[who].fate = Fate.STANDING
            _deal_in(state, board[who], log)

    def order(self, state: State, verb: str, words: tuple[str, ...], log: list[Event]) -> None:
        fighter = state.board[words[0]]
        match verb, words[1:]:
            case "wound", [level, suit]:
                injuries.inflict(state, fighter, (Wound(LEVELS[level], Suit(suit)),), log)
            case "mend", [which] if which == ALL:
                fighter.wounds, fighter.snares = (), ()
                fighter.grabbed_by, fighter.poison = "", 0
                fighter.damage = (NO_WOUND,) * len(fighter.damage)
            case "mend", [which]:
                injuries.rewound(
                    fighter, fighter.wounds[: int(which) - 1] + fighter.wounds[int(which) :]
                )
            case "check", [annex, difficulty]:
                dice = dice_of(fighter.sheet.annexes[int(annex) - 1].boon)
                rolled = dealing.roll(state, fighter.id, dice)
                log.append(events.Tested(fighter.id, int(annex) - 1, rolled, None))
                result = "succeeds" if sum(rolled) >= int(difficulty) else "fails"
                log.append(Ruled(f"{fighter.name} {result}."))
            case "lay", [amount, figure]:
                keys = [*modifiers_for(fighter)]
                _, name = newcomer("Ruling", [], keys)
                fighter.modifiers += (Modifier.model_validate({"name": name, figure: amount}),)

    def dice_in(self, events: Sequence[Event], who: str) -> list[int]:
        return [die for event in events for die in _thrown(event, who)]

    def enter_foe(
        self, state: State, who: str, name: str, sheet: Character, log: list[Event]
    ) -> None:
        self.enter(
            state, start.new_combatant(who, name, sheet, FOES, state.board.setting.referee), log
        )

    def remove(self, state: State, who: str, log: list[Event]) -> None:
        board, fighter = state.board, state.board[who]
        injuries.put_out(state, fighter, fighter.fate, [])
        super().remove(state, who, log)
        board.order = tuple(each for each in board.order if each != who)
        _leave_attack(board, who)

    def enter(self, state: State, fighter: Combatant, log: list[Event]) -> None:
        super().enter(state, fighter, log)
        if fighter.is_in:
            _deal_in(state, fighter, log)

    def end(self, state: State, winner: int | None, log: list[Event]) -> None:
        flow.end(state, winner, Ending.RULING, log)

    def carry_on(self, state: State, log: list[Event]) -> None:
        if (action := state.board.action) and not state.held(action.who):
            apply.come_to_nothing(state, action, log)
        flow.advance(state, log)


def _thrown(event: Event, who: str) -> tuple[int, ...]:
    if isinstance(event, events.Met):
        return event.dice if event.target == who and event.verdict is Verdict.ROLLED else ()
    return event.dice if isinstance(event, events.Drew | events.Tested) and event.who == who else ()


def _alter(fighter: Combatant, what: str, value: str) -> None:
    kind, _, number = what.partition("-")
    at = int(number) - 1 if number.isdecimal() else None
    if what == "grt":
        fighter.grt = int(value)
    elif what == "poison":
        fighter.poison = int(value)
    elif what == "grabbed":
        fighter.grabbed_by = fighter.grabbed_by if value == ON else ""
    elif what == "levels":
        fighter.progress = fighter.progress._replace(levels=int(value))
    elif what == "incarna":
        fighter.tags = (value, *fighter.tags[1:])
    elif what in CONDITIONS:
        others = tuple(tag for tag in fighter.tags if tag != what)
        fighter.tags = (*others, what) if value == ON else others
    elif modifier := modifiers_for(fighter).get(what):
        rest = tuple(each for each in fighter.modifiers if slug(each.name) != what)
        fighter.modifiers = (*rest, modifier) if value == ON else rest
    elif at is not None and kind == "rt":
        fighter.rts = (*fighter.rts[:at], int(value), *fighter.rts[at + 1 :])
    elif at is not None and kind == "layer":
        fighter.damage = (*fighter.damage[:at], DAMAGE[value], *fighter.damage[at + 1 :])
    elif at is not None:
        wounds = fighter.wounds
        fighter.wounds = (
            *wounds[:at],
            wounds[at]._replace(effect=Effect(value)),
            *wounds[at + 1 :],
        )


def _deal_in(state: State, fighter: Combatant, log: list[Event]) -> None:
    """A latecomer rolls for cards as if a Round had begun, and acts from the next Phase."""
    board = state.board
    if board.setting.kind is Kind.TASK and fighter.side == PARTY:
        fighter.progress = Progress(max(each.progress.stage for each in board.standing(PARTY)))
    if not board.is_between_rounds:
        dice = dice_of(board.setting.options.opening_boon)
        rolled = dealing.roll(state, fighter.id, dice)
        dealing.draw(state, events.Drew(fighter.id, reduced(sum(rolled)), rolled), log)


def _leave_attack(board: Board, who: str) -> None:
    """An attack ends with its maker, and passes over a target that has gone."""
    if (attack := board.attack) is None:
        return
    attack.waiting = tuple(each for each in attack.waiting if each[0] != who)
    if any(stop.target == who for stop in attack.trail):
        attack.target, attack.blows, attack.trail = "", (), ()
    if attack.who == who or (attack.is_over and not attack.trail):
        board.attack = None
        if board.action and board.action.is_defence:
            board.action = None
