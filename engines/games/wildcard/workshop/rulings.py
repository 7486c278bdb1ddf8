"""Carrying out the Dealer's rulings."""

from dataclasses import replace

from engines.core.cards import CardId
from engines.core.phrases import slug
from engines.games.wildcard.content.decks import Deck
from engines.games.wildcard.content.encounter import DEALER, MOST_FOES
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.content.vocabulary import ROUND_IP, WOUND, Emotion, Falling, Side
from engines.games.wildcard.rules import events, flow, foe_abilities, hands, start
from engines.games.wildcard.rules.arithmetic import is_full_of_wounds
from engines.games.wildcard.rules.board import Board, Check, Combatant, Fate, Progress
from engines.games.wildcard.rules.events import Ending, Event, Log
from engines.games.wildcard.rules.state import DISCARDS, DRAW, HAND, PAIN, State, View
from engines.games.wildcard.workshop.ruling_options import NOT_DRIVEN, no_room, ruling_options
from engines.party.rulings import PartyRulings
from engines.rulings import moves
from engines.rulings.conditions import Moment
from engines.rulings.moves import ON, SCENE, Ruling
from engines.rulings.options import Lie, Zone


class WildCardRulings(PartyRulings[State, View, Event]):
    title = "The Dealer"
    rule = Rule.RULINGS
    list_options = staticmethod(ruling_options)
    no_room = staticmethod(no_room)
    gm_id = DEALER
    most_foes = MOST_FOES
    foe_type = Deck

    def moment(self, board: Board) -> Moment:
        return Moment(*divmod(board.elapsed, ROUND_IP))

    def objection(self, view: View, ruling: Ruling) -> str:
        board = view.board
        match ruling:
            case moves.Set("", "initiative") | moves.Order("rest" | "check") if board.check:
                return "Finish the skill check first."
            case moves.Set(who, "state", Fate.STANDING):
                if _would_fall(board[who], view.holdings[who].hand.size, view.pain(who)):
                    return f"{board[who].name} would fall again at once: lower their Wounds."
                if foe_abilities.would_desert(board, board[who]):
                    return f"{board[who].name} would flee again at once: it has no leader."
        return super().objection(view, ruling)

    def set(self, state: State, who: str, what: str, value: str, log: Log) -> None:
        if who == SCENE:
            _set_scene(state, what, value, log)
            return
        creature = state.board[who]
        match what:
            case "wounds":
                _set_wounds(state, creature, int(value), log)
            case "drive":
                creature.driven = None if value == NOT_DRIVEN else Emotion(value)
            case "grabbed":
                creature.held_by = creature.held_by if value == ON else ""
            case "state" if value != Fate.STANDING:
                creature.fate = Fate(value)
            case "state":
                _stand_up(state, creature, log)
            case _:
                setattr(creature, what, int(value))

    def order(self, state: State, verb: str, words: tuple[str, ...], log: Log) -> None:
        if verb == "rest":
            _rest(state, log)
            return
        who, emotion, skill, target = words
        board = state.board
        board.check = Check(
            who, Emotion(emotion), skill, None, "", int(target), bonus=board[who].bonus,
            is_called=True,
        )  # fmt: skip
        log.append(events.Attempted(board.check))

    def move_card(self, state: State, card: CardId, source: Zone, target: Zone, log: Log) -> None:
        who = source.key.partition(":")[2]
        if target.lie is Lie.HELD and state.cards.faces[card] == WOUND:
            target = replace(target, key=PAIN + who)
        super().move_card(state, card, source, target, log)

    def enter_foe(self, state: State, who: str, name: str, sheet: Deck, log: Log) -> None:
        """It enters at the far end."""
        board = state.board
        skills = {slug(each): each for each in sheet.skills} | board.setting.skills
        board.setting = setting = replace(
            board.setting,
            skills=board.setting.skills | skills,
            has_foe_abilities=board.setting.has_foe_abilities or bool(sheet.foe_abilities),
        )
        foe = start.new_combatant(setting, who, name, sheet, Side.DEALER, setting.zones)
        self.enter(state, foe, log)

    def remove(self, state: State, who: str, log: Log) -> None:
        board = state.board
        board.floor -= list(board.creatures).index(who) < board.floor
        super().remove(state, who, log)
        state.cards.take_out(*(kind + who for kind in (HAND, PAIN, DRAW, DISCARDS)))
        if board.actor == who:
            board.actor = ""
        if check := board.check:
            gifts = tuple(gift for gift in check.gifts if gift.who != who)
            board.check = None if check.who == who else replace(check, gifts=gifts)

    def enter(self, state: State, creature: Combatant, log: Log) -> None:
        creature.ip = _now(state.board)
        super().enter(state, creature, log)
        hands.deal_in(state, creature, log)

    def end(self, state: State, winner: int | None, log: Log) -> None:
        flow.end_scene(state.board, None if winner is None else Side(winner), Ending.RULING, log)

    def carry_on(self, state: State, log: Log) -> None:
        # Those who have given to an open check are judged when it is settled.
        givers = [gift.who for gift in state.board.check.gifts] if state.board.check else []
        for creature in state.board.standing():
            if creature.id not in givers and not state.board.outcome:
                hands.check_fall(state, creature, log)
        flow.advance(state, log)


def _set_scene(state: State, what: str, value: str, log: Log) -> None:
    board = state.board
    if what == "multitasking":
        board.multitasking = value == ON
    elif what == "target" and board.check:
        board.check = replace(board.check, target=int(value))
    elif what != "initiative":
        at = int(what.removeprefix("challenge-")) - 1
        board.progress = (*board.progress[:at], Progress(value), *board.progress[at + 1 :])
    elif value == ON:
        if not board.in_initiative:
            flow.call_initiative(board, log)
    elif board.in_initiative:
        board.in_initiative, board.actor, board.floor, board.waits = False, "", 0, 0
        log.append(events.InitiativeEnded())
        for creature in board.standing():
            hands.draw_up(state, creature, log)


def _set_wounds(state: State, creature: Combatant, wounds: int, log: Log) -> None:
    """One who has fallen gets up, if the cause has gone."""
    if wounds > creature.wounds:
        hands.wound(state, creature, wounds - creature.wounds, 0, log)
    elif wounds < creature.wounds:
        hands.heal(state, creature, creature.wounds - wounds, log)
        held = len(state.hand(creature.id)), state.pain(creature.id)
        if creature.fate is Fate.FALLEN and not _would_fall(creature, *held):
            _stand_up(state, creature, log)


def _would_fall(creature: Combatant, standard: int, pain: int) -> bool:
    is_at_limit = creature.limit is not None and creature.wounds >= creature.limit
    return is_at_limit or is_full_of_wounds(standard, pain)


def _now(board: Board) -> int:
    """The present moment on the clock, in IP."""
    return max((each.ip for each in board.standing()), default=ROUND_IP)


def _stand_up(state: State, creature: Combatant, log: Log) -> None:
    if not creature.is_standing:
        creature.ip, creature.fate = _now(state.board), Fate.STANDING
        hands.draw_up(state, creature, log)


def _rest(state: State, log: Log) -> None:
    """The fallen get up, at the present moment on the clock, unless falling is death."""
    board, now = state.board, _now(state.board)
    log.append(events.Rested())
    for hero in board.on_side(Side.PARTY):
        if hero.fate is Fate.FALLEN and board.setting.falling is not Falling.DEAD:
            hero.fate, hero.ip = Fate.STANDING, now
        hero.poison = 0
        if hero.is_standing and hero.wounds:
            hands.heal(state, hero, hero.wounds, log)
            hands.draw_up(state, hero, log)
