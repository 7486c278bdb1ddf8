"""What the Dealer can rule on."""

from engines.core.phrases import possessive
from engines.games.virtue_walker.content.characters import ready_foes
from engines.games.virtue_walker.content.encounter import HARDEST, MOST_FOES, WORLD, Kind
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.rules.board import FULL_HAND, Board, Combatant
from engines.games.virtue_walker.rules.moves import Side
from engines.games.virtue_walker.rules.state import (
    DISCARDS,
    DRAW_PILE,
    View,
    borrowed_by,
    hand_of,
    offered_by,
)
from engines.party.rulings import party_options, too_many_foes
from engines.rulings.moves import SCENE
from engines.rulings.options import (
    Blank,
    Form,
    Lie,
    RulingOptions,
    Status,
    Subject,
    Tracker,
    Zone,
    stack_of,
    titled,
)

_NAMES = {text: face.short_name for text, face in FACES.items()}
_EXTRA_CARDS = 2
"""That a hand can hold beyond its size."""
_DIFFICULTIES = range(1, HARDEST + 1)
_CHECK = Form(
    "check",
    "Call for a heroic action",
    "calls on {who} for a heroic action: this round’s offering must reach {0}",
    (Blank("difficulty", titled(_DIFFICULTIES), "10"),),
)


def ruling_options(view: View) -> RulingOptions:
    board = view.board
    trackers = []
    if board.setting.kind.is_combat:
        mulligans = board.world_mulligans
        trackers.append(
            Tracker("mulligans", "world hand’s mulligans", mulligans, _up_to(FULL_HAND))
        )
    if difficulty := board.setting.difficulty:
        trackers.append(Tracker("difficulty", "difficulty", difficulty, _DIFFICULTIES))
    return party_options(
        board,
        Subject(SCENE, "The scene", tuple(trackers), zones=(hand_of(WORLD), DRAW_PILE, DISCARDS)),
        (_combatant(board, each) for each in board.combatants),
        _zones(view),
        foes_word="dealer",
        foes=(*(each.sheet for each in board.combatants if each.is_npc), *ready_foes()),
        no_entry=no_room(board, Side.DEALER),
    )


def no_room(board: Board, side: int) -> str:
    if side == Side.PARTY:
        return ""
    if not board.setting.kind.is_combat:
        return "Only a fight or a debate has foes."
    return too_many_foes(board, MOST_FOES)


def _up_to(most: int, value: int = 0) -> range:
    return range(max(most, value) + 1)


def _combatant(board: Board, each: Combatant) -> Subject:
    who, kind = each.id, board.setting.kind
    harms = {"injury": each.injury, "exhaustion": each.exhaustion}
    if kind is Kind.DEBATE:
        harms = {"social-injury": each.social_injury} | harms
    trackers = [
        Tracker(key, key.replace("-", " "), value, _up_to(each.limit, value), each.limit)
        for key, value in harms.items()
    ]
    trackers.append(Tracker("mulligans", "mulligans", each.mulligans, _up_to(each.hand_size)))
    bonus = Tracker("bonus", "bonus to the next offering", each.bonus, range(-5, 6))
    is_needed = who in (WORLD, board.setting.hero) or board.on_side(Side.PARTY) == [each]
    return Subject(
        who,
        each.name,
        (bonus,) if who == WORLD else (*trackers, bonus),
        _statuses(board, each),
        forms=(_CHECK,) if kind.is_combat and each.is_able else (),
        zones=(hand_of(who), offered_by(who), borrowed_by(who)),
        may_leave=not is_needed,
    )


def _statuses(board: Board, each: Combatant) -> tuple[Status, ...]:
    if not board.setting.has_foe_abilities:
        return ()
    switches = {"fled": each.has_fled} if each.is_npc else {"poisoned": each.is_poisoned}
    if each.held_by:
        switches["grabbed"] = True
    return tuple(Status.switch(key, key, is_on, "Foe abilities") for key, is_on in switches.items())


def _zones(view: View) -> list[Zone]:
    """A card may leave an offering, but only its maker adds to it."""
    board = view.board
    hands = [hand_of(who) for who in board.holders]
    deck = stack_of(view.draw_pile_size)
    zones = [
        Zone(DRAW_PILE, "the deck", Lie.STACKED, deck, _NAMES, (*hands, DISCARDS), DISCARDS),
        Zone(DISCARDS, "the discards", Lie.OPEN, view.pile(DISCARDS), _NAMES, (*hands, DRAW_PILE)),
    ]

    def held(key: str, name: str, deck: str = "", most: int | None = None) -> Zone:
        targets = (*(hand for hand in hands if hand != key), DRAW_PILE, DISCARDS)
        return Zone(key, name, Lie.HELD, view.pile(key), _NAMES, targets, DISCARDS, deck, most)

    lent = sum(view.pile(borrowed_by(each.id)).size for each in board.combatants)
    lent += view.pile(offered_by(WORLD)).size
    zones.append(held(hand_of(WORLD), "the world hand", DRAW_PILE, FULL_HAND + _EXTRA_CARDS - lent))
    for each in board.combatants:
        who, whose = each.id, possessive(board.name_of(each.id))
        if who != WORLD:
            most = each.hand_size + _EXTRA_CARDS - view.pile(offered_by(who)).size
            zones.append(held(hand_of(who), f"{whose} hand", DRAW_PILE, most))
        zones.append(held(offered_by(who), f"{whose} offering"))
        zones.append(held(borrowed_by(who), f"{whose} borrowed cards"))
    return zones
