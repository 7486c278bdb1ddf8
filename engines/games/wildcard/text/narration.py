"""The log's sentences."""

from dataclasses import replace
from functools import partial

from engines.core.cards import Pile
from engines.core.log import Act, Deed, Effect, Impact, LogLine, Sound, Subject, Tone
from engines.core.phrases import counted, listed, possessive
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.content.vocabulary import ROUND_IP, Falling, Side
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.board import Board, Check, Combatant, Progress
from engines.games.wildcard.rules.events import Cause, Ending, Event
from engines.games.wildcard.rules.flow import MOST_TURNS
from engines.games.wildcard.rules.names import place_name
from engines.games.wildcard.text.wording import approach_text, duration, goal_text
from engines.party import foe_events
from engines.party.foes import FoeAbility
from engines.rulings.moves import Ruled

_FALLS = {
    Falling.UNCONSCIOUS: "falls unconscious",
    Falling.DEAD: "dies",
    Falling.DISGRACED: "leaves in disgrace",
}
_EXTRA_ATTACKS = {
    FoeAbility.SECOND_ATTACK: ("strikes again", "a second attack"),
    FoeAbility.AREA_ATTACK: ("hits the whole zone", "an area attack"),
}
"""Each as its own line tells it, and as the summary of the play does."""


def narrate(board: Board, event: Event) -> list[LogLine]:
    if who := getattr(event, "who", ""):
        line = _of_creature(board, board[who], event) or _of_ability(board, board[who], event)
        return [line] if line else []
    return _of_scene(board, event)


def goal(board: Board) -> str:
    """How the game is won."""
    setting, limit = board.setting, board.setting.time_limit
    left = f", with {duration(setting.time_scale, limit - board.elapsed)} left" if limit else ""
    if needs := setting.needs:
        met = board.progress.count(Progress.MET)
        return f"The party must meet {counted(needs, 'challenge')}, and has met {met}{left}."
    return f"The last side standing wins{left}."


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


def _landed(creature: Combatant, text: str, rule: Rule, effect: Effect) -> LogLine:
    tone = Tone.RELIEF if effect.impact.is_welcome else Tone.HARM
    return LogLine(text, rule, tone, effect=replace(effect, on=Subject.of(creature)))


def _of_creature(board: Board, creature: Combatant, event: Event) -> LogLine | None:
    name = creature.name

    def done(text: str, rule: Rule, words: str, sound: Sound = Sound.SLIDE) -> LogLine:
        return LogLine(text, rule, act=Act(creature.id, f"{name} {words}"), sound=sound)

    landed = partial(_landed, creature)

    match event:
        case events.Used(who, face, target, is_driven):
            card = creature.deck.printed[face]
            aim = f" on {board[target].name}" if target not in ("", who) else ""
            drive = f", Driven by {card.emotion.title()}" if is_driven else ""
            act = Act(
                who,
                f"{name} plays",
                card.name + aim,
                (Subject.of(board[target]),) if target else (),
            )
            text = f"{name} plays {card.name}{aim}{drive}."
            deed = Deed(Subject.of(creature), f"plays {card.name}")
            return LogLine(text, Rule.PLAYING, act=act, deed=deed, sound=Sound.PLACE)
        case events.Wounded(_, 0, stopped):
            text = f"{possessive(name)} guard stops {counted(stopped, 'Wound')}."
            return landed(text, Rule.EFFECTS, Effect(Impact.ESCAPE, "blocked"))
        case events.Wounded(_, wounds, stopped):
            guard = f", and guard stops {stopped} more" if stopped else ""
            text = f"{name} takes {counted(wounds, 'Wound')}{guard}."
            return landed(text, Rule.WOUNDS, Effect(Impact.HARM, "Wound", wounds))
        case events.CrowdedOut(_, cards):
            text = f"Wounds crowd {_names(creature, cards)} out of {possessive(name)} hand."
            return LogLine(text, Rule.CROWDING, Tone.HARM)
        case events.Guarded(_, amount):
            effect = Effect(Impact.HELP, "guard", amount, "guard")
            return landed(f"{name} gains {amount} guard.", Rule.EFFECTS, effect)
        case events.Healed(_, wounds):
            effect = Effect(Impact.HELP, "healed", wounds, "healed")
            return landed(f"{name} is rid of {counted(wounds, 'Wound')}.", Rule.EFFECTS, effect)
        case events.Moved(_, _, end, is_forced):
            place = place_name(board.setting, end)
            if is_forced:
                effect = Effect(Impact.HINDRANCE, f"forced to {place}")
                return landed(f"{name} is forced to {place}.", Rule.MOVING, effect)
            act = Act(creature.id, f"{name} moves to {place}", is_minor=True)
            return LogLine(f"{act.words}.", Rule.MOVING, act=act, sound=Sound.SLIDE)
        case events.Shifted(_, ip):
            impact, unit = (Impact.HELP, "IP gained") if ip > 0 else (Impact.HINDRANCE, "IP lost")
            text = f"{name} {'gains' if ip > 0 else 'loses'} {abs(ip)} IP."
            return landed(text, Rule.EFFECTS, Effect(impact, unit, abs(ip), unit))
        case events.Driven(_, emotion):
            state = f"Driven by {emotion.title()}" if emotion else "no longer Driven"
            effect = Effect(Impact.HELP if emotion else Impact.HINDRANCE, state)
            return landed(f"{name} is {state}.", Rule.DRIVEN, effect)
        case events.Passed(_, cards):
            thrown = f", discarding {_names(creature, cards)}" if cards.size else ""
            return done(f"{name} passes{thrown}.", Rule.PASSING, "passes")
        case events.PushedThrough():
            return done(f"{name} pushes through a Wound.", Rule.PUSHING, "pushes through a Wound")
        case events.Spent(_, cost, left):
            text = f"That costs {cost} IP, and leaves {left}.".replace("-", "−")
            return LogLine(text, Rule.INITIATIVE, Tone.QUIET)
        case events.Reshuffled():
            text = f"{name} shuffles the discards."
            return LogLine(text, Rule.CARDS, Tone.QUIET, sound=Sound.SHUFFLE)
        case events.Drew(wounds=wounds) if wounds:
            return LogLine(f"{name} draws {counted(wounds, 'old Wound')}.", Rule.WOUNDS, Tone.HARM)
        case events.Fell(_, cause):
            why = "a hand full of Wounds" if cause is Cause.FULL_HAND else "too many Wounds"
            falls = _FALLS[board.setting.falling]
            return landed(f"{name} {falls}, with {why}.", Rule.FALLING, Effect(Impact.FALL, falls))
        case events.Fled():
            return done(f"{name} flees.", Rule.MOVING, "flees")
        case events.WentFirst():
            return LogLine(f"Of the tied, {name} goes first.", Rule.TIES, Tone.QUIET)
    return None


def _of_ability(board: Board, creature: Combatant, event: Event) -> LogLine | None:
    name, rule = creature.name, Rule.FOE_ABILITIES
    match event:
        case events.AbilityUsed(_, FoeAbility.REGENERATES):
            return LogLine(f"{name} regenerates.", rule)
        case events.AbilityUsed(who, ability, targets):
            deed, attack = _EXTRA_ATTACKS[ability]
            aimed = tuple(Subject.of(board[each]) for each in targets)
            return LogLine(f"{name} {deed}.", rule, act=Act(who, f"{name} plays", attack, aimed))
        case foe_events.Grabbed(_, by):
            text, effect = f"{board[by].name} grabs {name}.", Effect(Impact.HINDRANCE, "grabbed")
        case events.Freed():
            text, effect = f"{name} breaks free.", Effect(Impact.HELP, "freed")
        case foe_events.Poisoned():
            text, effect = f"{name} is poisoned.", Effect(Impact.HINDRANCE, "poisoned")
        case foe_events.Sickened():
            text = f"Poison puts a Wound on {possessive(name)} discards."
            effect = Effect(Impact.HARM, "poison Wound", 1)
        case foe_events.Cured():
            text, effect = f"{name} is cured of the poison.", Effect(Impact.HELP, "cured")
        case foe_events.Routed(_, ability):
            why = "Badly hurt" if ability is FoeAbility.FLEES_HURT else "With no leader left"
            text, effect = f"{why}, {name} flees.", Effect(Impact.FALL, "flees")
        case _:
            return None
    return _landed(creature, text, rule, effect)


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
            checker, goal = board[check.who], goal_text(setting, check)
            aimed = (Subject.of(checker),)
            act = Act(check.who, f"{checker.name} tries", f"“{goal}”", aimed, awaits_effect=True)
            return [LogLine(f"{text}: {goal}.", Rule.CHECKS, act=act)]
        case events.TargetStated(number):
            return [LogLine(f"The Dealer sets a Target Number of {number}.", Rule.CHECKS)]
        case events.Gave((who, cards, points), is_help):
            giver, rule = board[who], Rule.HELPING if is_help else Rule.CHECKS
            if not cards.size:
                return [LogLine(f"{giver.name} gives no card.", rule, Tone.QUIET)]
            part = f"{'helps with' if is_help else 'discards'} {_names(giver, cards)}"
            text = f"{giver.name} {part}, for {counted(points, 'point')}."
            return [LogLine(text, rule, sound=Sound.PLACE)]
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
        effect = Effect(Impact.HINDRANCE, "called off")
        return [LogLine("The check comes to nothing.", Rule.CHECKS, Tone.QUIET, effect=effect)]
    result, tone = ("succeeds", Tone.RELIEF) if check.is_met else ("fails", Tone.HARM)
    text = f"{board[check.who].name} {result}, with {check.points} against {check.target}."
    is_told = check.is_met and check.challenge is not None
    story = board.setting.challenges[check.challenge or 0].text if is_told else ""
    line = LogLine(text, Rule.CHECKS, tone, effect=Effect.of_check(is_passed=check.is_met))
    return [line, LogLine(story, tone=Tone.STORY)] if story else [line]


def _names(owner: Combatant, cards: Pile) -> str:
    return listed(owner.deck.printed[face].name for face in cards.faces)
