"""Opening an Ordeal, and what it leaves to the next."""

from engines.core.cards import Cards
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError
from engines.core.seats import SeatId, Seating
from engines.games.t13.content.attack_types import CRIPPLE, MAIM, MORTAL
from engines.games.t13.content.characters import Character
from engines.games.t13.content.encounter import REFEREE, Encounter
from engines.games.t13.rules import events, flow, injuries
from engines.games.t13.rules.board import Board, Combatant, Setting
from engines.games.t13.rules.defence import NO_WOUND
from engines.games.t13.rules.events import Event, Fate
from engines.games.t13.rules.moves import FOES, PARTY
from engines.games.t13.rules.state import DECK, FACES, CarriedHero, CarryOver, State
from engines.games.t13.rules.wounds import Wound, count_of

STARTING_WOUNDS = {"maims": MAIM, "cripples": CRIPPLE, "mortals": MORTAL}


def start(
    encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None = None
) -> tuple[State, list[Event]]:
    state, log = set_up(encounter, seating, seed, carry)
    flow.advance(state, log)
    return state, log


def set_up(
    encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None
) -> tuple[State, list[Event]]:
    """The Ordeal before anyone rolls for cards."""
    board = _new_board(encounter, seating)
    state = State(board, Cards(), Chance.seeded(seed, Stream.DEAL), encounter.notes)
    state.cards.create(DECK, FACES)
    state.cards.shuffle(DECK, state.chance)
    log: list[Event] = [events.Opened(encounter.text)]
    if carry:
        _take_over(state, carry, log)
    for fighter in board.fighters.values() if encounter.wounds else ():
        _open_wounds(encounter, fighter)
    return state, log


def carry_over(state: State) -> CarryOver:
    party = [
        CarriedHero(sheet=each.sheet, wounds=each.wounds, damage=each.damage, incarna=each.tags[0])
        for each in state.board.fighters.values()
        if each.side == PARTY
    ]
    return CarryOver(party=(*party, *state.absent))


def new_combatant(who: str, name: str, sheet: Character, side: int, seat: SeatId) -> Combatant:
    rts, damage = (0,) * len(sheet.annexes), (NO_WOUND,) * len(sheet.layers)
    tags = (sheet.incarna, *sheet.tags)
    return Combatant(who, name, sheet, side, seat, rts, damage, tags, sheet.modifiers)


def _new_board(encounter: Encounter, seating: Seating) -> Board:
    referee = seating.seat_of(REFEREE)
    fighters = {
        who: new_combatant(
            who, name, sheet, side, referee if side == FOES else seating.seat_of(who)
        )
        for who, name, sheet, side in encounter.participants()
    }
    setting = Setting(
        encounter.kind, encounter.stakes, encounter.stages, encounter.options, seating, referee
    )
    return Board(setting, fighters, encounter.tone, encounter.range)


def _open_wounds(encounter: Encounter, fighter: Combatant) -> None:
    for kind, level in STARTING_WOUNDS.items():
        owed = encounter.wounds_of(fighter.name, kind) - count_of(fighter.wounds, level)
        fighter.wounds += (Wound(int(level), None),) * owed


def _take_over(state: State, carry: CarryOver, log: list[Event]) -> None:
    board = state.board
    present = {each.name: each for each in board.standing(PARTY)}
    for carried_hero in carry.party:
        if (fighter := present.get(carried_hero.sheet.name)) is None:
            state.absent += (carried_hero,)
            continue
        if carried_hero.sheet == fighter.sheet:
            fighter.wounds, fighter.damage = carried_hero.wounds, carried_hero.damage
            fighter.tags = (carried_hero.incarna, *fighter.sheet.tags)
        else:
            # The sheet has been edited, so each wound picks its Annex again.
            fighter.wounds = tuple(wound._replace(annex=None) for wound in carried_hero.wounds)
        if injuries.is_beaten(board, fighter):
            injuries.put_out(state, fighter, Fate.BEATEN, log)
    if not board.standing(PARTY):
        raise FacedownError(
            "The whole party is too badly wounded for High Stakes. Mend them in an interlude."
        )
