"""What the Dealer can rule on."""

from engines.core.phrases import possessive
from engines.games.wildcard.content.decks import LARGEST_DECK, ready_foes
from engines.games.wildcard.content.encounter import MOST_FOES, TARGET_NUMBERS, USUAL_TARGET
from engines.games.wildcard.content.vocabulary import ROUND_IP, WOUND, Emotion, Side
from engines.games.wildcard.rules.board import Board, Combatant, Fate, Progress
from engines.games.wildcard.rules.foe_abilities import POISON_TURNS
from engines.games.wildcard.rules.state import DISCARDS, DRAW, HAND, PAIN, View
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

NOT_DRIVEN = "none"
_LARGEST_HAND = 5
_REST = Form("rest", "The party rests", "grants a rest")


def ruling_options(view: View) -> RulingOptions:
    board = view.board
    foes = board.on_side(Side.DEALER)
    return party_options(
        board,
        _scene(board),
        (_creature(board, each) for each in board.creatures.values()),
        (zone for each in board.creatures.values() for zone in _zones(view, each)),
        foes_word="dealer",
        foes=(*(each.deck for each in foes), *ready_foes()),
        no_entry=no_room(board, Side.DEALER),
    )


def no_room(board: Board, side: int) -> str:
    return too_many_foes(board, MOST_FOES) if side == Side.DEALER else ""


def _scene(board: Board) -> Subject:
    statuses = [
        Status.switch("initiative", "initiative", board.in_initiative, "Rules"),
        Status.switch("multitasking", "multitasking", board.multitasking, "Rules"),
    ]
    challenges = zip(board.setting.challenges, board.progress, strict=True)
    statuses += [
        Status(f"challenge-{number}", f"challenge “{each.name}”", progress, titled(Progress))
        for number, (each, progress) in enumerate(challenges, 1)
    ]
    target = board.check and board.check.target
    trackers = (Tracker("target", "Target Number", target, TARGET_NUMBERS),) if target else ()
    return Subject(SCENE, "The scene", trackers, tuple(statuses), (_REST,))


def _creature(board: Board, creature: Combatant) -> Subject:
    most_wounds = max(creature.limit or LARGEST_DECK, creature.wounds)
    trackers = [
        Tracker(
            "wounds", "Wounds", creature.wounds, range(most_wounds + 1), creature.limit, "taken"
        ),
        Tracker("guard", "guard", creature.guard, range(max(9, creature.guard) + 1)),
        Tracker("zone", "zone", creature.zone, range(1, board.setting.zones + 1)),
        Tracker("bonus", "bonus to the next check", creature.bonus, range(-3, 4)),
    ]
    if board.in_initiative:
        least = min(-ROUND_IP, creature.ip)
        trackers.insert(1, Tracker("ip", "IP", creature.ip, range(least, ROUND_IP + 1)))
    if board.setting.has_foe_abilities and creature.side is Side.PARTY:
        turns = range(POISON_TURNS + 1)
        trackers.append(Tracker("poison", "turns of poison", creature.poison, turns))
    drives = {NOT_DRIVEN: "Not Driven"} | titled(Emotion)
    statuses = (
        Status("drive", "Drive", creature.driven or NOT_DRIVEN, drives),
        Status("state", "state", creature.fate, titled(Fate)),
        *([Status.switch("grabbed", "grabbed", True, "Foe abilities")] if creature.held_by else []),
    )
    blanks = (
        Blank("emotion", titled(Emotion)),
        Blank("skill", board.setting.skills),
        Blank("target", titled(TARGET_NUMBERS), str(USUAL_TARGET)),
    )
    check = Form("check", "Call for a check", "calls on {who} for a check", blanks)
    return Subject(
        creature.id,
        creature.name,
        tuple(trackers),
        statuses,
        (check,) if creature.is_standing else (),
        tuple(kind + creature.id for kind in (HAND, PAIN, DRAW, DISCARDS)),
        may_leave=creature.side is Side.DEALER or len(board.on_side(Side.PARTY)) > 1,
    )


def _zones(view: View, creature: Combatant) -> list[Zone]:
    """A deck is its character, so no card leaves its owner."""
    held, whose = view.holdings[creature.id], possessive(creature.name)
    hand, pain, draw, discards = (kind + creature.id for kind in (HAND, PAIN, DRAW, DISCARDS))
    names = {WOUND: "a Wound"} | {
        face: f"{card.name} ({card.cost}, {card.emotion.title()}, {card.skill_name})"
        for face, card in creature.deck.printed.items()
    }
    return [
        Zone(
            hand, f"{whose} hand", Lie.HELD, held.hand, names, (draw, discards), discards, draw,
            _LARGEST_HAND,
        ),
        Zone(pain, f"{whose} held Wounds", Lie.OPEN, held.pain, names, (draw, discards), discards),
        Zone(
            draw, f"{whose} draw pile", Lie.STACKED, stack_of(held.draw_pile), names,
            (hand, discards), discards,
        ),
        Zone(discards, f"{whose} discards", Lie.OPEN, held.discards, names, (hand, draw)),
    ]  # fmt: skip
