"""Opening a scene, and what it leaves to the next."""

from engines.core.cards import Cards
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError
from engines.core.seats import Seating
from engines.games.virtue_walker.content.characters import Character
from engines.games.virtue_walker.content.encounter import WORLD, Encounter, Kind
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import FULL_HAND, Board, Combatant, Setting
from engines.games.virtue_walker.rules.dealing import add_decks, deal_hand, deal_in_foe, draw
from engines.games.virtue_walker.rules.events import Ending, Event
from engines.games.virtue_walker.rules.flow import advance
from engines.games.virtue_walker.rules.moves import Side
from engines.games.virtue_walker.rules.resolution import end_scene
from engines.games.virtue_walker.rules.state import (
    DISCARDS,
    DRAW_PILE,
    CarriedHero,
    CarryOver,
    State,
    hand_of,
)


def start(
    encounter: Encounter, seating: Seating, seed: int, carry: CarryOver | None = None
) -> tuple[State, list[Event]]:
    board = _new_board(encounter, seating, carry)
    state = State(board, Cards(), Chance.seeded(seed, Stream.DEAL), notes=encounter.notes)
    log: list[Event] = [events.SceneOpened(encounter.text)]
    if carry:
        _take_over(state, carry)
    for each in board.combatants:
        each.injury = max(each.injury, encounter.wounds_of(each.name, "injury"))
        each.exhaustion = max(each.exhaustion, encounter.wounds_of(each.name, "exhaustion"))
    _require_someone_able(board)

    add_decks(state, log)
    draw(state, WORLD, FULL_HAND - len(state.cards[hand_of(WORLD)]), log)
    for combatant in board.combatants:
        if combatant.is_npc:
            deal_in_foe(state, combatant, log)
        elif encounter.kind is Kind.REST:
            _rest(state, combatant, encounter, log)
        elif not state.cards[hand_of(combatant.id)]:
            deal_hand(state, combatant, log)

    if encounter.kind is Kind.REST:
        log.append(events.Rested(encounter.level_up))
        end_scene(state, None, Ending.REST, log)
    elif encounter.kind.is_combat:
        log.append(events.RoundBegan(1))
    advance(state, log)
    return state, log


def carry_over(state: State) -> CarryOver:
    cards, board = state.cards, state.board
    heroes = [
        CarriedHero(
            sheet=hero.sheet,
            injury=hero.injury,
            exhaustion=hero.exhaustion,
            mulligans=hero.mulligans,
            hand=cards.faces_in(hand_of(hero.id)),
        )
        for hero in board.on_side(Side.PARTY)
    ]
    return CarryOver(
        heroes=(*heroes, *state.absent),
        deck=board.setting.deck,
        decks=board.decks,
        world_hand=cards.faces_in(hand_of(WORLD)),
        draw_pile=cards.faces_in(DRAW_PILE),
        discards=cards.faces_in(DISCARDS),
    )


def new_combatant(setting: Setting, who: str, name: str, sheet: Character, side: Side) -> Combatant:
    seat = setting.seating.seat_of(who) if side is Side.PARTY else setting.dealer
    return Combatant(who, name, sheet, side, seat, setting.traits_listed(sheet))


def _new_board(encounter: Encounter, seating: Seating, carry: CarryOver | None) -> Board:
    everyone = encounter.participants()
    hero = next(each.id for each in everyone if encounter.hero in (None, each.name))
    setting = Setting(
        kind=encounter.kind,
        seating=seating,
        dealer=seating.seat_of(WORLD),
        options=encounter.options,
        deck=carry.deck if carry and carry.decks else encounter.deck,
        tags=encounter.tags,
        traits=encounter.traits,
        hero=hero if encounter.kind is Kind.HEROIC else None,
        difficulty=encounter.difficulty,
        archetypes=encounter.archetypes,
        has_foe_abilities=any(each.foe_abilities for each in encounter.foes),
    )
    return Board(
        setting, [new_combatant(setting, e.id, e.name, e.entry, Side(e.side)) for e in everyone]
    )


def _take_over(state: State, carry: CarryOver) -> None:
    cards, board = state.cards, state.board
    board.decks = carry.decks
    cards.create(DRAW_PILE, carry.draw_pile)
    cards.create(DISCARDS, carry.discards)
    cards.create(hand_of(WORLD), carry.world_hand)
    present = {hero.name: hero for hero in board.on_side(Side.PARTY)}
    for carried_hero in carry.heroes:
        if hero := present.get(carried_hero.sheet.name):
            hero.injury, hero.exhaustion = carried_hero.injury, carried_hero.exhaustion
            hero.mulligans = carried_hero.mulligans
            cards.create(hand_of(hero.id), carried_hero.hand)
        else:
            cards.create(DISCARDS, carried_hero.hand)
            state.absent += (carried_hero.model_copy(update={"hand": ()}),)


def _require_someone_able(board: Board) -> None:
    if board.setting.hero and not (hero := board[board.setting.hero]).is_able:
        raise FacedownError(f"{hero.name} is {hero.fate}, and must rest before a heroic action.")
    if board.setting.kind.is_combat and not any(h.is_able for h in board.on_side(Side.PARTY)):
        raise FacedownError("Everyone in the party is downed or worn down. They must rest first.")


def _rest(state: State, hero: Combatant, encounter: Encounter, log: list[Event]) -> None:
    hero.injury = hero.exhaustion = 0
    if encounter.level_up:
        hero.sheet = hero.sheet.advanced()
    deal_hand(state, hero, log)
