"""The log's sentences."""

from engines.core.cards import Pile
from engines.core.log import LogLine, Tone
from engines.core.phrases import counted, listed, possessive
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.content.vocabulary import ROUND_IP, Falling, Side
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.board import Board, Check, Combatant
from engines.games.wildcard.rules.events import Cause, Ending, Event
from engines.games.wildcard.rules.flow import MOST_TURNS
from engines.games.wildcard.rules.names import place_name
from engines.games.wildcard.text.wording import approach_text, duration, goal_text
from engines.rulings.moves import Ruled

_FALLS = {
    Falling.UNCONSCIOUS: "falls unconscious",
    Falling.DEAD: "dies",
    Falling.DISGRACED: "leaves in disgrace",
}


def narrate(board: Board, event: Event) -> list[LogLine]:
    if who := getattr(event, "who", ""):
        line = _of_creature(board, board[who], event)
        return [line] if line else []
    return _of_scene(board, event)


def conclusion(winner: Side | None, reason: Ending) -> str:
    has_won = winner is Side.PARTY
    match reason:
        case Ending.LAST_STANDING:
            return "No foe is left." if has_won else "None of the party is left."
        case Ending.BOTH_OUT:
            return "Nobody is left on either side."
        case Ending.CHALLENGES:
            return f"The party has {'done' if has_won else 'failed to do'} what it came for."
        case Ending.TIME_LIMIT:
            return "Time has run out."
        case Ending.TURN_LIMIT:
            return f"After {MOST_TURNS:,} turns, both sides give it up."
        case Ending.RULING:
            return "The Dealer calls an end to the scene."


def _of_creature(board: Board, creature: Combatant, event: Event) -> LogLine | None:
    name = creature.name
    match event:
        case events.Used(who, face, target, is_driven):
            card = creature.deck.printed[face]
            aim = f" on {board[target].name}" if target not in ("", who) else ""
            drive = f", Driven by {card.emotion.title()}" if is_driven else ""
            return LogLine(f"{name} plays {card.name}{aim}{drive}.", Rule.PLAYING)
        case events.Wounded(_, 0, stopped):
            text = f"{possessive(name)} guard stops {counted(stopped, 'Wound')}."
            return LogLine(text, Rule.EFFECTS, Tone.RELIEF)
        case events.Wounded(_, wounds, stopped):
            guard = f", and guard stops {stopped} more" if stopped else ""
            text = f"{name} takes {counted(wounds, 'Wound')}{guard}."
            return LogLine(text, Rule.WOUNDS, Tone.HARM)
        case events.CrowdedOut(_, cards):
            text = f"Wounds crowd {_names(creature, cards)} out of {possessive(name)} hand."
            return LogLine(text, Rule.CROWDING, Tone.HARM)
        case events.Guarded(_, amount):
            return LogLine(f"{name} gains {amount} guard.", Rule.EFFECTS, Tone.RELIEF)
        case events.Healed(_, wounds):
            return LogLine(
                f"{name} is rid of {counted(wounds, 'Wound')}.", Rule.EFFECTS, Tone.RELIEF
            )
        case events.Moved(_, _, end, is_forced):
            verb = "is forced" if is_forced else "moves"
            return LogLine(f"{name} {verb} to {place_name(board.setting, end)}.", Rule.MOVING)
        case events.Shifted(_, ip):
            return LogLine(f"{name} {'gains' if ip > 0 else 'loses'} {abs(ip)} IP.", Rule.EFFECTS)
        case events.Driven(_, emotion):
            state = f"Driven by {emotion.title()}" if emotion else "no longer Driven"
            return LogLine(f"{name} is {state}.", Rule.DRIVEN)
        case events.Passed(_, cards):
            thrown = f", discarding {_names(creature, cards)}" if cards.size else ""
            return LogLine(f"{name} passes{thrown}.", Rule.PASSING)
        case events.PushedThrough():
            return LogLine(f"{name} pushes through a Wound.", Rule.PUSHING)
        case events.Spent(_, cost, left):
            text = f"That costs {cost} IP, and leaves {left}.".replace("-", "−")
            return LogLine(text, Rule.INITIATIVE, Tone.QUIET)
        case events.Reshuffled():
            return LogLine(f"{name} shuffles the discards.", Rule.CARDS, Tone.QUIET)
        case events.Drew(wounds=wounds) if wounds:
            return LogLine(f"{name} draws {counted(wounds, 'old Wound')}.", Rule.WOUNDS, Tone.HARM)
        case events.Fell(_, cause):
            why = "a hand full of Wounds" if cause is Cause.FULL_HAND else "too many Wounds"
            text = f"{name} {_FALLS[board.setting.falling]}, with {why}."
            return LogLine(text, Rule.FALLING, Tone.HARM)
        case events.Fled():
            return LogLine(f"{name} flees.", Rule.MOVING)
        case events.WentFirst():
            return LogLine(f"Of the tied, {name} goes first.", Rule.TIES, Tone.QUIET)
    return None


def _of_scene(board: Board, event: Event) -> list[LogLine]:
    setting = board.setting
    match event:
        case events.SceneOpened(text) if text:
            return [LogLine(text, tone=Tone.STORY)]
        case events.InitiativeCalled():
            text = f"Everyone has {ROUND_IP} IP, and 1 IP is {duration(setting.time_scale, 1)}."
            return [LogLine("Initiative", Rule.INITIATIVE, Tone.HEADING), LogLine(text, Rule.TIME)]
        case events.InitiativeEnded():
            return [LogLine("Initiative ends", Rule.OUTSIDE, Tone.HEADING)]
        case events.RoundBegan(number, elapsed):
            text = f"Round {number} · {duration(setting.time_scale, elapsed)}"
            return [LogLine(text, Rule.INITIATIVE, Tone.HEADING)]
        case events.Attempted(check):
            against = f" against {check.target}" if check.target else ""
            text = f"{board[check.who].name} tries {approach_text(setting, check)}{against}"
            return [LogLine(f"{text}: {goal_text(setting, check)}.", Rule.CHECKS)]
        case events.TargetStated(number):
            return [LogLine(f"The Dealer sets a Target Number of {number}.", Rule.CHECKS)]
        case events.Gave((who, cards, points), is_help):
            giver, rule = board[who], Rule.HELPING if is_help else Rule.CHECKS
            if not cards.size:
                return [LogLine(f"{giver.name} gives no card.", rule, Tone.QUIET)]
            part = f"{'helps with' if is_help else 'discards'} {_names(giver, cards)}"
            return [LogLine(f"{giver.name} {part}, for {counted(points, 'point')}.", rule)]
        case events.Checked(check):
            return _of_result(board, check)
        case Ruled(text):
            return [LogLine(text, Rule.RULINGS, Tone.RULING)]
        case events.Rested():
            return [LogLine("The party rests, and its Wounds close.", Rule.REST, Tone.RELIEF)]
        case events.Ended(winner, reason):
            return [LogLine(conclusion(winner, reason), Rule.ENDING, Tone.HEADING)]
    return []


def _of_result(board: Board, check: Check) -> list[LogLine]:
    if check.target is None:
        return [LogLine("The check comes to nothing.", Rule.CHECKS, Tone.QUIET)]
    result, tone = ("succeeds", Tone.RELIEF) if check.is_met else ("fails", Tone.HARM)
    text = f"{board[check.who].name} {result}, with {check.points} against {check.target}."
    is_told = check.is_met and check.challenge is not None
    story = board.setting.challenges[check.challenge or 0].text if is_told else ""
    return [LogLine(text, Rule.CHECKS, tone), *([LogLine(story, tone=Tone.STORY)] if story else [])]


def _names(owner: Combatant, cards: Pile) -> str:
    return listed(owner.deck.printed[face].name for face in cards.faces)
