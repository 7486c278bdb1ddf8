"""What the GM can rule on."""

from engines.core.pack import CARDS, PACK
from engines.core.phrases import possessive
from engines.games.valoria.content.characters import ready_foes
from engines.games.valoria.content.checks import DIFFICULTIES, HARDEST, MODERATE
from engines.games.valoria.content.encounter import MOST_FOES
from engines.games.valoria.content.foe_ability_rules import POISON_TURNS
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.vocabulary import ROUGH_GROUND, VEILS, Attribute, Side, Skill
from engines.games.valoria.rules.board import Board, Combatant, Moment, Purpose
from engines.games.valoria.rules.dice_pools import check_pool, total
from engines.games.valoria.rules.oracle import Likelihood
from engines.games.valoria.rules.state import View, deck_of, discards_of, hand_of
from engines.party.rulings import party_options, too_many_foes
from engines.rulings.moves import SCENE
from engines.rulings.options import (
    Blank,
    Dice,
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

OWN_ATTRIBUTE = "usual"
FLAGS = {
    "defending": "is_defending",
    "assisted": "is_assisted",
    "stunned": "is_stunned",
    "tended": "is_tended",
}
TURN_FLAGS = {"moved": "has_moved", "acted": "has_acted"}
ABILITY = "used:"
GRABBED, NOBODY = "grabbed", "off"
_LARGEST_HAND = 10
_DIFFICULTY = Blank(
    "difficulty",
    {str(n): DIFFICULTIES.get(n, f"{n} successes") for n in range(1, HARDEST + 1)},
    str(MODERATE),
)
_ATTRIBUTE = Blank("attribute", {OWN_ATTRIBUTE: "Its own"} | titled(Attribute), OWN_ATTRIBUTE)
_ORACLE = Blank("likelihood", titled(Likelihood), Likelihood.EVEN)
_SCENE_FORMS = (
    Form("oracle", "Ask the oracle: yes is…", "asks the oracle", (_ORACLE,)),
    Form("new-session", "A new session begins", "begins a new session"),
    Form("new-day", "A new day dawns", "lets a day go by"),
)


def ruling_options(view: View) -> RulingOptions:
    board, fighters = view.board, view.board.fighters.values()
    return party_options(
        board,
        _scene(board),
        (_fighter(board, each) for each in fighters),
        (zone for each in fighters if each.sheet.is_caster for zone in _zones(view, each)),
        foes_word="foes",
        foes=(*(each.sheet for each in board.on_side(Side.FOES)), *ready_foes()),
        no_entry=no_room(board, Side.FOES),
    )


def no_room(board: Board, side: int) -> str:
    if side == Side.PARTY:
        return ""
    return too_many_foes(board, MOST_FOES) if board.is_fight else "Only a fight has foes."


def _scene(board: Board) -> Subject:
    statuses = [
        Status.switch(tag, tag, tag in board.setting.tags, "The ground and the light")
        for tag in (*VEILS, *ROUGH_GROUND)
    ]
    if board.is_fight and board.order and not board.pending:
        able = {who: board[who].name for who in board.order if board[who].is_up}
        turns = able | {board.actor.id: board.actor.name}
        statuses.insert(0, Status("turn", "turn", board.actor.id, turns))
    return Subject(SCENE, "The scene", (), tuple(statuses), _SCENE_FORMS)


def _fighter(board: Board, fighter: Combatant) -> Subject:
    who, boon = fighter.id, fighter.boon
    trackers = [
        Tracker(
            "wounds", "wounds", fighter.wounds, range(fighter.limit + 1), fighter.limit, "taken"
        ),
        Tracker("dice", "dice on the next roll", boon, range(min(-3, boon), max(3, boon) + 1)),
        Tracker("ward", "ward", fighter.ward, range(max(6, fighter.ward) + 1)),
    ]
    if board.is_fight:
        spaces = range(1, board.setting.length + 1)
        trackers.append(Tracker("space", "space", fighter.space, spaces))
    statuses = _statuses(board, fighter)
    if board.setting.has_foe_abilities and fighter.side is Side.PARTY and fighter.is_up:
        trackers.append(Tracker("poison", "poison", fighter.poison, range(POISON_TURNS + 1)))
        if fighter.grabbed_by in board.fighters:
            holders = {NOBODY: "Nobody", fighter.grabbed_by: board[fighter.grabbed_by].name}
            statuses.append(Status(GRABBED, "grabbed by", fighter.grabbed_by, holders))
    return Subject(
        who,
        fighter.name,
        tuple(trackers),
        tuple(statuses),
        (_check(board, fighter),) if fighter.is_up else (),
        (hand_of(who), deck_of(who), discards_of(who)) if fighter.sheet.is_caster else (),
        Dice(6, _lying(board, who), board.loaded.get(who, ())),
        may_leave=fighter.side is Side.FOES or len(board.on_side(Side.PARTY)) > 1,
    )


def _statuses(board: Board, fighter: Combatant) -> list[Status]:
    flags = {key: getattr(fighter, name) for key, name in FLAGS.items()}
    if board.is_fight and board.order and board.actor is fighter:
        flags |= {key: getattr(board, name) for key, name in TURN_FLAGS.items()}
    return [Status.switch(key, key, is_on, "Statuses") for key, is_on in flags.items()] + [
        Status.switch(
            ABILITY + key_of(each.name), f"{each.name} used", each.name in fighter.used, "Abilities"
        )
        for each in fighter.sheet.powers
        if each.per
    ]


def _check(board: Board, fighter: Combatant) -> Form:
    skills = {s.value: f"{s.title()} ({total(check_pool(board, fighter, s))}d)" for s in Skill}
    blanks = Blank("skill", skills), _DIFFICULTY, _ATTRIBUTE
    return Form("check", "Call for a check", "calls on {who} for a check: {0}, {1}", blanks)


def _lying(board: Board, who: str) -> tuple[int, ...]:
    if (roll := board.pending) is None or roll.moment is not Moment.ROLLED:
        return ()
    if who == roll.who:
        return roll.dice
    return roll.defence if who == roll.target and roll.purpose is Purpose.ATTACK else ()


def _zones(view: View, caster: Combatant) -> list[Zone]:
    """Each caster has a pack of their own."""
    hand, deck, discards = hand_of(caster.id), deck_of(caster.id), discards_of(caster.id)
    held, spent, whose = view.pile(hand), view.pile(discards), possessive(caster.name)
    castings = view.board.setting.spells.castings
    names = {face: f"{castings[face].spell.name} ({CARDS[face].name})" for face in PACK}
    rest = stack_of(len(PACK) - held.size - spent.size)
    return [
        Zone(
            hand, f"{whose} hand", Lie.HELD, held, names, (deck, discards), discards, deck,
            _LARGEST_HAND,
        ),
        Zone(deck, f"{whose} deck", Lie.STACKED, rest, names, (hand, discards), discards),
        Zone(discards, f"{whose} discards", Lie.OPEN, spent, names, (hand, deck)),
    ]  # fmt: skip
