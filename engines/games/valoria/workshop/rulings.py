"""Carrying out the GM's rulings."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core.encounter_rules import Sheet
from engines.games.valoria.content.characters import Foe
from engines.games.valoria.content.encounter import GM, MOST_FOES, Check
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.vocabulary import Attribute, Side, Skill
from engines.games.valoria.rules import dice_pools, effects, flow
from engines.games.valoria.rules.board import Board, Combatant, Morale, Purpose, Task
from engines.games.valoria.rules.events import (
    Change,
    Changed,
    Consulted,
    Declared,
    Did,
    Ending,
    Event,
    Ordered,
    Settled,
    Threw,
)
from engines.games.valoria.rules.oracle import Likelihood
from engines.games.valoria.rules.state import State, View, deck_of, discards_of, hand_of
from engines.games.valoria.workshop.ruling_options import (
    ABILITY,
    FLAGS,
    GRABBED,
    NOBODY,
    OWN_ATTRIBUTE,
    TURN_FLAGS,
    no_room,
    ruling_options,
)
from engines.party.rulings import PartyRulings
from engines.rulings.conditions import Moment, shifted
from engines.rulings.moves import ON, SCENE


class ValoriaRulings(PartyRulings[State, View, Event]):
    rule = Rule.RULINGS
    list_options = staticmethod(ruling_options)
    no_room = staticmethod(no_room)
    gm_id = GM
    most_foes = MOST_FOES
    foe_type = Foe

    def moment(self, board: Board) -> Moment:
        return Moment(max(1, board.round), board.turn)

    def set(self, state: State, who: str, what: str, value: str, log: list[Event]) -> None:
        board = state.board
        if who != SCENE and what in TURN_FLAGS:
            setattr(board, TURN_FLAGS[what], value == ON)
        elif who != SCENE and what == GRABBED:
            board[who].grabbed_by = "" if value == NOBODY else value
            if board.order and board.actor.id == who:
                board.has_moved = value != NOBODY
        elif who != SCENE:
            _alter(board[who], what, value, log)
        elif what == "turn":
            board.turn = board.order.index(value)
            flow.open_turn(board)
        else:
            others = tuple(tag for tag in board.setting.tags if tag != what)
            board.setting = replace(board.setting, tags=(*others, what) if value == ON else others)

    def order(self, state: State, verb: str, words: tuple[str, ...], log: list[Event]) -> None:
        board = state.board
        match verb, words:
            case "check", [who, skill, difficulty, by]:
                attribute = None if by == OWN_ATTRIBUTE else Attribute(by)
                check = Check(skill=Skill(skill), difficulty=int(difficulty), attribute=attribute)
                # A check whose dice are in the air keeps its place at the front.
                at = int(board.pending is not None and board.pending.purpose is Purpose.CHECK)
                board.tasks = (*board.tasks[:at], Task(check, who), *board.tasks[at:])
            case "oracle", [likelihood]:
                log.append(Consulted(Likelihood(likelihood), state.chance.throw(2, 6, GM)))
            case "new-session", _:
                effects.new_session(board, log)
            case "new-day", _:
                effects.new_day(state, log)

    def set_die(self, state: State, who: str, index: int, face: int) -> None:
        if roll := state.board.pending:
            if who == roll.who:
                roll.dice = (*roll.dice[:index], face, *roll.dice[index + 1 :])
            else:
                roll.defence = (*roll.defence[:index], face, *roll.defence[index + 1 :])
            roll.declined = ()

    def dice_in(self, events: Sequence[Event], who: str) -> list[int]:
        # A move that only answers an offer may add to dice that were thrown before it.
        kinds = {type(event) for event in events}
        if Settled not in kinds or (Did in kinds and Declared not in kinds):
            return []
        return [die for e in events if isinstance(e, Threw) and e.who == who for die in e.dice]

    def enter_foe(self, state: State, who: str, name: str, sheet: Foe, log: list[Event]) -> None:
        """It enters beside the furthest of the foes."""
        board = state.board
        space = max((f.space for f in board.standing(Side.FOES)), default=board.setting.length)
        foe = Combatant(who, name, sheet, Side.FOES, board.setting.gm, sheet.wounds, space)
        self.enter(state, foe, log)

    def reinforce(self, state: State, sheet: Sheet, log: list[Event]) -> str:
        """One whose place has gone by in this round acts in the next."""
        board, name = state.board, self.bring_in(state, sheet, log)
        if board.order:
            *others, who = board.order
            flow.roll_initiative(state, board[who])
            log.append(Ordered(((who, dice_pools.initiative_of(board, board[who])),)))
            ranks = [flow.initiative_rank(board, board[each]) for each in board.order]
            at = next((at for at, rank in enumerate(ranks) if rank > ranks[-1]), len(others))
            board.order = (*others[:at], who, *others[at:])
            board.turn += at <= board.turn
            board.conditions = shifted(board.conditions, at, 1)
        return name

    def remove(self, state: State, who: str, log: list[Event]) -> None:
        super().remove(state, who, log)
        board = state.board
        if board.roll and who in (board.roll.who, board.roll.target):
            board.roll = None
        board.tasks = tuple(task for task in board.tasks if task.who != who)
        state.cards.take_out(hand_of(who), deck_of(who), discards_of(who))
        if who in board.order:
            at, turn = board.order.index(who), board.turn
            board.order = board.order[:at] + board.order[at + 1 :]
            board.turn -= at <= turn
            board.conditions = shifted(board.conditions, at + 1, -1)
            if at == turn:
                flow.next_turn(state, log)

    def enter(self, state: State, fighter: Combatant, log: list[Event]) -> None:
        """A latecomer acts last in each round."""
        super().enter(state, fighter, log)
        if fighter.sheet.foe_abilities:
            state.board.setting = replace(state.board.setting, has_foe_abilities=True)
        if state.board.order:
            state.board.order += (fighter.id,)
        if fighter.sheet.is_caster:
            effects.deal(state, fighter, log)

    def end(self, state: State, winner: int | None, log: list[Event]) -> None:
        flow.end_scene(state.board, None if winner is None else Side(winner), Ending.RULING, log)

    def carry_on(self, state: State, log: list[Event]) -> None:
        flow.drop_lapsed_roll(state.board)
        flow.advance(state, log)


def _alter(fighter: Combatant, what: str, value: str, log: list[Event]) -> None:
    if what in FLAGS:
        setattr(fighter, FLAGS[what], value == ON)
    elif what.startswith(ABILITY):
        name = next(a.name for a in fighter.sheet.powers if ABILITY + key_of(a.name) == what)
        others = tuple(each for each in fighter.used if each != name)
        fighter.used = (*others, name) if value == ON else others
    else:
        was_up = fighter.is_up
        setattr(fighter, "boon" if what == "dice" else what, int(value))
        if was_up and not fighter.is_up:
            log.append(Changed(fighter.id, Change.DOWNED))
        elif fighter.has_fled and fighter.is_up:
            fighter.morale = Morale.RALLIED
