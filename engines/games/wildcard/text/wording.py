"""The words for cards, places and time."""

from collections.abc import Iterable, Sequence

from engines.core.percentages import percent
from engines.core.phrases import capitalised, counted, listed
from engines.games.wildcard.content.actions import Action
from engines.games.wildcard.content.encounter import USUAL_BANDS, Challenge, TimeScale
from engines.games.wildcard.content.vocabulary import BANDS, Aim, Kind, Unit
from engines.games.wildcard.rules.board import Board, Check, Combatant, Setting

_SECONDS = {Unit.DAY: 86_400, Unit.HOUR: 3600, Unit.MINUTE: 60, Unit.SECOND: 1}
_SHORT_UNITS = {Unit.DAY: "d", Unit.HOUR: "h", Unit.MINUTE: "min", Unit.SECOND: "s"}
_EFFECTS = {
    Kind.WOUND: "{n} Wound{s}",
    Kind.PUSH: "push {n}",
    Kind.PULL: "pull {n}",
    Kind.DELAY: "−{n} IP",
    Kind.CALM: "ends Drive",
    Kind.GUARD: "guard {n}",
    Kind.HEAL: "heal {n}",
    Kind.HASTEN: "+{n} IP",
    Kind.DRIVE: "Drives",
    Kind.MOVE: "move {n}",
}
MEANINGS = {
    Kind.WOUND: "Wounds go into the target’s hand, less any guard.",
    Kind.PUSH: "A push moves the target so many zones away.",
    Kind.PULL: "A pull moves the target so many zones nearer.",
    Kind.DELAY: "The target loses IP, and so acts later.",
    Kind.CALM: "The target is no longer Driven.",
    Kind.GUARD: "Each point of guard stops a Wound, until its owner’s next turn.",
    Kind.HEAL: "Healing takes Wounds out of the game, from the hand first.",
    Kind.HASTEN: "The target gains IP, up to as many as you have.",
    Kind.DRIVE: "The target becomes Driven by this card’s emotion.",
    Kind.MOVE: "You move up to so many zones.",
}


def duration(scale: TimeScale, ip: int) -> str:
    """In its two largest units, as in "1 h 20 min"."""
    left, parts = ip * scale.amount * _SECONDS[scale.unit], []
    for unit, seconds in _SECONDS.items():
        count, left = divmod(left, seconds)
        if count:
            parts.append(f"{count} {_SHORT_UNITS[unit]}")
    return " ".join(parts[:2]) or f"0 {_SHORT_UNITS[scale.unit]}"


def effects_text(effects: Iterable[tuple[Kind, int]]) -> str:
    parts = (
        _EFFECTS[kind].format(n=amount, s="s" if amount != 1 else "") for kind, amount in effects
    )
    return capitalised(", ".join(parts))


def reach_text(action: Action, bands: Sequence[str] = USUAL_BANDS) -> str:
    if action.self_only or action.aim is Aim.ZONE:
        return "Yourself"
    whom = f"{action.aim}s in a zone" if action.area else action.aim
    return f"{bands[BANDS.index(action.range)]} · {whom}"


def reward_text(challenge: Challenge) -> str:
    return " ".join(
        f"{'Every foe' if effect.kind.aim is Aim.FOE else 'The whole party'}: "
        f"{effects_text([(effect.kind, effect.amount)])}."
        for effect in challenge.reward
    )


def suited_text(challenge: Challenge) -> tuple[str, str]:
    """The emotions that suit it, and the skills."""
    return (
        listed([each.title() for each in challenge.emotions] or ["Any emotion"], "or"),
        listed(challenge.skills or ["Any skill"], "or"),
    )


def approach_text(setting: Setting, check: Check) -> str:
    return f"{check.emotion.title()} + {setting.skills[check.skill]}"


def goal_text(setting: Setting, check: Check) -> str:
    if check.challenge is None:
        return check.goal or "A goal of their own"
    return setting.challenges[check.challenge].name


def conditions_of(board: Board, creature: Combatant) -> list[str]:
    """What foe abilities have left on it."""
    held = [f"Grabbed by {board[creature.held_by].name}"] if creature.held_by else []
    turns = counted(creature.poison, "more turn")
    return [*held, f"Poisoned for {turns}"] if creature.poison and creature.is_standing else held


def fall_warning(name: str, risk: float, *, shows_odds: bool) -> str:
    """Of the draw after an action. A certain fall is a rule, so it is told with chances off too."""
    if risk == 1:
        return f"{name} then falls."
    if risk and shows_odds:
        return f"The chance that {name} then falls is {percent(risk)}."
    return f"{name} may then draw a hand full of Wounds." if risk else ""
