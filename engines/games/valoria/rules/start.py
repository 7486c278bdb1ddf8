"""Opening a scene, and what it leaves to the next."""

from engines.core.cards import Cards
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError
from engines.core.pack import PACK
from engines.core.seats import Seating
from engines.games.valoria.content.abilities import Period
from engines.games.valoria.content.characters import Hero
from engines.games.valoria.content.encounter import GM, Encounter, Kind
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules import effects
from engines.games.valoria.rules.board import Board, Combatant, Setting, Task
from engines.games.valoria.rules.events import Event, Told
from engines.games.valoria.rules.flow import advance
from engines.games.valoria.rules.state import (
    CarriedHero,
    CarryOver,
    State,
    deck_of,
    discards_of,
    hand_of,
)


def start(
    encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None = None
) -> tuple[State, list[Event]]:
    state, log = set_up(encounter, seating, seed, carry)
    advance(state, log)
    return state, log


def set_up(
    encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None
) -> tuple[State, list[Event]]:
    """The scene before initiative is rolled."""
    board = _new_board(encounter, seating)
    state = State(board, Cards(), Chance.seeded(seed, Stream.DEAL), encounter.notes)
    log: list[Event] = [Told(encounter.text)] if encounter.text else []
    for each in board.fighters.values():
        carried_hero = carry.carried_hero(each.name) if carry and each.side is Side.PARTY else None
        if carried_hero:
            _take_over(state, each, carried_hero)
        each.wounds = max(each.wounds, encounter.wounds_of(each.name, "wounds"))
        if each.sheet.is_caster and not state.cards[deck_of(each.id)]:
            effects.deal(state, each, log)
    if carry:
        present = [hero.name for hero in encounter.party]
        state.absent = tuple(each for each in carry.heroes if each.sheet.name not in present)
        if encounter.new_session:
            effects.new_session(board, log)
    if encounter.kind is not Kind.REST and not board.standing(Side.PARTY):
        raise FacedownError("Everyone in the party is down. They must rest first.")
    return state, log


def carry_over(state: State) -> CarryOver:
    heroes = [
        CarriedHero(
            sheet=each.sheet,
            wounds=each.wounds,
            is_tended=each.is_tended,
            used=each.used,
            spent=each.spent,
            hand=state.hand(each.id),
            discards=state.cards.faces_in(discards_of(each.id)),
        )
        for each in state.board.fighters.values()
        if isinstance(each.sheet, Hero)
    ]
    return CarryOver(heroes=(*heroes, *state.absent))


def _new_board(encounter: Encounter, seating: Seating) -> Board:
    gm = seating.seat_of(GM)
    setting = Setting(
        encounter.kind,
        seating,
        gm,
        encounter.tags,
        encounter.length,
        encounter.spells,
        encounter.departures,
        any(each.foe_abilities for each in encounter.foes),
    )
    near = (encounter.length - encounter.apart + 1) // 2
    fighters = {}
    for who, name, sheet, side in encounter.participants():
        seat = seating.seat_of(who) if side == Side.PARTY else gm
        space = near + side * encounter.apart
        fighters[who] = Combatant(who, name, sheet, Side(side), seat, sheet.wounds, space)
    return Board(setting, fighters, tuple(map(Task, encounter.checks)))


def _take_over(state: State, hero: Combatant, carried_hero: CarriedHero) -> None:
    hero.wounds, hero.is_tended = min(carried_hero.wounds, hero.limit), carried_hero.is_tended
    hero.used = carried_hero.used
    hero.spent = carried_hero.still_on(hero.sheet) if isinstance(hero.sheet, Hero) else ()
    effects.refresh(hero, Period.COMBAT)
    if hero.sheet.is_caster and (out := carried_hero.hand + carried_hero.discards):
        cards = state.cards
        cards.create(deck_of(hero.id), (face for face in PACK if face not in out))
        cards.shuffle(deck_of(hero.id), state.chance)
        cards.create(hand_of(hero.id), carried_hero.hand)
        cards.create(discards_of(hero.id), carried_hero.discards)
