"""Opening a scene, and what it leaves to the next."""

from engines.core.cards import Cards
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError
from engines.core.phrases import slug
from engines.core.seats import Seating
from engines.games.wildcard.content.decks import Deck
from engines.games.wildcard.content.encounter import DEALER, Encounter, fixed_limit, skills_among
from engines.games.wildcard.content.vocabulary import Falling, Side
from engines.games.wildcard.rules import events, flow, hands
from engines.games.wildcard.rules.arithmetic import wounds_borne
from engines.games.wildcard.rules.board import Board, Combatant, Fate, Progress, Setting
from engines.games.wildcard.rules.events import Log
from engines.games.wildcard.rules.state import CarriedHero, CarryOver, State
from engines.party.foes import FoeAbility


def start(
    encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None = None
) -> tuple[State, Log]:
    state, log = set_up(encounter, seating, seed, carry)
    flow.advance(state, log)
    return state, log


def set_up(
    encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None
) -> tuple[State, Log]:
    """The scene before its first turn is given."""
    setting = _setting(encounter, seating)
    creatures = {
        who: new_combatant(
            setting, who, name, member.deck, Side(side), encounter.start_of(member, side)
        )
        for who, name, member, side in encounter.participants()
    }
    progress = (Progress.OPEN,) * len(encounter.challenges)
    board = Board(setting, creatures, progress, encounter.options.multitasking)
    state = State(board, Cards(), Chance.seeded(seed, Stream.DEAL), encounter.notes)
    log: Log = [events.SceneOpened(encounter.text)]
    if carry and encounter.rest:
        carry = carry.rested()
        log.append(events.Rested())
    if carry:
        _take_over(state, carry)
    for each in creatures.values():
        each.wounds = max(each.wounds, encounter.wounds_of(each.name, "wounds"))
        hands.deal_in(state, each, log)
    if encounter.initiative:
        flow.call_initiative(board, log)
    return state, log


def new_combatant(
    setting: Setting, who: str, name: str, deck: Deck, side: Side, zone: int
) -> Combatant:
    seat = setting.seating.seat_of(who) if side is Side.PARTY else setting.dealer
    limit = fixed_limit(
        deck, has_wound_limit=setting.has_wound_limit, has_minor_foes=setting.has_minor_foes
    )
    borne = wounds_borne(len(deck.cards))
    abilities = deck.foe_abilities if side is Side.DEALER else ()
    if FoeAbility.FLEES_HURT in abilities:
        limit = min(limit or borne + 1, borne + 1)
    bears = borne if setting.has_crowding else None
    return Combatant(
        who, name, deck, side, seat, zone, limit, deck.driven, bears=bears, abilities=abilities
    )


def carry_over(state: State) -> CarryOver:
    is_deadly = state.board.setting.falling is Falling.DEAD
    heroes = [
        CarriedHero(
            deck=hero.deck,
            wounds=hero.wounds,
            driven=hero.driven,
            is_dead=is_deadly and hero.fate is Fate.FALLEN,
        )
        for hero in state.board.on_side(Side.PARTY)
    ]
    return CarryOver(heroes=(*heroes, *state.absent))


def _setting(encounter: Encounter, seating: Seating) -> Setting:
    wound_limit, has_ai = encounter.options.wound_limit, any(seat.ai for seat in seating.seats)
    skills = skills_among(member.deck for member in (*encounter.party, *encounter.foes))
    return Setting(
        seating=seating,
        dealer=seating.seat_of(DEALER),
        zones=encounter.zones,
        places=encounter.places,
        bands=encounter.bands,
        skills={slug(skill): skill for skill in skills},
        challenges=encounter.challenges,
        needs=encounter.needs,
        time_scale=encounter.time_scale,
        time_limit=encounter.time_limit,
        is_peaceful=encounter.peaceful,
        has_wound_limit=has_ai if wound_limit is None else wound_limit,
        falling=encounter.falling,
        has_crowding=encounter.options.crowding,
        has_minor_foes=encounter.options.minor_foes,
        has_foe_abilities=any(each.deck.foe_abilities for each in encounter.foes),
    )


def _take_over(state: State, carry: CarryOver) -> None:
    present = {hero.name: hero for hero in state.board.on_side(Side.PARTY)}
    for carried_hero in carry.heroes:
        if (hero := present.get(carried_hero.deck.name)) is None:
            state.absent += (carried_hero,)
        elif carried_hero.is_dead:
            raise FacedownError(f"{hero.name} is dead, and cannot go on.")
        else:
            hero.wounds, hero.driven = carried_hero.wounds, carried_hero.driven
    if all(hero.limit is not None and hero.wounds >= hero.limit for hero in present.values()):
        raise FacedownError("Everyone in the party is too wounded to stand. They must rest first.")
