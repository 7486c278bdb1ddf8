"""Carrying out the Dealer's rulings."""

from dataclasses import replace

from engines.core.cards import CardId
from engines.core.seats import Seating
from engines.games.virtue_walker.content.characters import Character
from engines.games.virtue_walker.content.encounter import MOST_FOES, WORLD, Kind
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.rules import events, foe_abilities, placing, start
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.dealing import add_decks, deal_hand, deal_in_foe
from engines.games.virtue_walker.rules.events import Ending, Event
from engines.games.virtue_walker.rules.flow import advance
from engines.games.virtue_walker.rules.legality import engagements_for
from engines.games.virtue_walker.rules.moves import Side
from engines.games.virtue_walker.rules.resolution import end_if_decided, end_scene
from engines.games.virtue_walker.rules.state import DISCARDS, State, View, hand_of
from engines.games.virtue_walker.workshop.ruling_options import no_room, ruling_options
from engines.party.rulings import PartyRulings
from engines.rulings.conditions import Moment
from engines.rulings.moves import ON, SCENE
from engines.rulings.options import Zone


class VirtueWalkerRulings(PartyRulings[State, View, Event]):
    title = "The Dealer"
    rule = Rule.RULINGS
    list_options = staticmethod(ruling_options)
    no_room = staticmethod(no_room)
    gm_id = WORLD
    most_foes = MOST_FOES
    foe_type = Character

    def moment(self, board: Board) -> Moment:
        return Moment(board.round)

    def reseat(self, state: State, seating: Seating) -> None:
        """Claims are judged otherwise under a person than under the AI, so all are made again."""
        board, was_human = state.board, state.board.setting.has_human_dealer
        super().reseat(state, seating)
        if board.setting.has_human_dealer != was_human:
            for each in board.combatants:
                each.struck = ()
                if each.sheet.traits:
                    placing.withdraw(state, each, [])

    def set(self, state: State, who: str, what: str, value: str, log: list[Event]) -> None:
        board = state.board
        if who != SCENE:
            fate = (combatant := board[who]).fate
            _set_own(combatant, what, value)
            if combatant.fate is not fate:
                log.append(events.FateChanged(who, combatant.fate))
        elif what == "mulligans":
            board.world_mulligans = int(value)
        else:
            board.setting = replace(board.setting, difficulty=int(value))
        placing.reopen(board)

    def order(self, state: State, verb: str, words: tuple[str, ...], log: list[Event]) -> None:
        who, difficulty = words
        state.board[who].difficulty = int(difficulty)
        placing.reopen(state.board)

    def move_card(
        self, state: State, card: CardId, source: Zone, target: Zone, log: list[Event]
    ) -> None:
        """A sealed offering is taken back whether or not it held the card, which is a secret."""
        super().move_card(state, card, source, target, log)
        holders = [zone.key.partition(":")[2] for zone in (source, target)]
        for each in state.board.combatants:
            if each.is_sealed and (each.id in holders or (each.is_npc and WORLD in holders)):
                placing.withdraw(state, each, log)
        placing.reopen(state.board)
        if holders[0] and source.key != hand_of(holders[0]):
            state.board[holders[0]].has_placed = False

    def enter_foe(
        self, state: State, who: str, name: str, sheet: Character, log: list[Event]
    ) -> None:
        foe = start.new_combatant(state.board.setting, who, name, sheet, Side.DEALER)
        state.board.add(foe)
        if sheet.foe_abilities:
            state.board.setting = replace(state.board.setting, has_foe_abilities=True)
        add_decks(state, log)
        deal_in_foe(state, foe, log)

    def remove(self, state: State, who: str, log: list[Event]) -> None:
        board, combatant = state.board, state.board[who]
        placing.withdraw(state, combatant, [])
        state.cards.move_all(hand_of(who), DISCARDS)
        for each in board.combatants:
            if each is combatant or (each.engagement and each.engagement.target == who):
                each.engagement, each.has_engaged = None, False
        super().remove(state, who, log)
        placing.reopen(board)

    def enter(self, state: State, combatant: Combatant, log: list[Event]) -> None:
        super().enter(state, combatant, log)
        add_decks(state, log)
        deal_hand(state, combatant, log)

    def end(self, state: State, winner: int | None, log: list[Event]) -> None:
        end_scene(state, None if winner is None else Side(winner), Ending.RULING, log)

    def carry_on(self, state: State, log: list[Event]) -> None:
        board = state.board
        if board.outcome is None:
            foe_abilities.tidy(board)
            for each in board.combatants:
                _void(state, each, log)
            if board.setting.kind is not Kind.HEROIC:
                end_if_decided(state, log)
            elif not board[board.setting.hero or ""].is_able:
                end_scene(state, Side.DEALER, Ending.HEROIC_ACTION, log)
        advance(state, log)


def _set_own(combatant: Combatant, what: str, value: str) -> None:
    match what:
        case "poisoned":
            combatant.is_poisoned = value == ON
        case "fled":
            combatant.has_fled = value == ON
        case "grabbed":
            if value != ON:
                combatant.held_by, combatant.has_engaged = "", False
        case _:
            setattr(combatant, what.replace("-", "_"), int(value))


def _void(state: State, combatant: Combatant, log: list[Event]) -> None:
    """One who is out does nothing more. An engagement or offering that is spoilt is made again."""
    board = state.board
    if not combatant.is_able:
        combatant.engagement, combatant.has_engaged = None, False
        combatant.spare_mulligans = combatant.difficulty = 0
    elif combatant.has_engaged and combatant.engagement not in engagements_for(board, combatant):
        combatant.engagement, combatant.has_engaged = None, False
    if not (combatant.is_able and combatant.has_placed):
        placing.withdraw(state, combatant, log)
