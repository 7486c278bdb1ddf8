"""The log's sentences for the abilities of foes."""

from engines.core.log import Act, Effect, Impact, LogLine, Subject, Tone
from engines.core.phrases import counted, possessive
from engines.games.t13.content.attack_types import CARNAGE, CRIPPLE
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import events
from engines.games.t13.rules.board import Board
from engines.games.t13.rules.names import level_name
from engines.party.foes import FoeAbility

_FLIGHTS = {
    FoeAbility.FLEES_HURT: "is badly hurt, and flees",
    FoeAbility.FLEES_LEADERLESS: "has no leader left, and flees",
    None: "flees",
}


def ability_line(board: Board, event: events.AbilityEvent) -> LogLine:
    name, subject = board[event.who].name, Subject.of(board[event.who])
    match event:
        case events.Afflicted(_, ability, by):
            if ability is FoeAbility.GRABS:
                text, state = f"grabs {name}, who cannot defend while held", "a grab"
            else:
                text, state = f"poisons {name}", "poison"
            effect = Effect(Impact.HINDRANCE, state, on=subject)
            return LogLine(f"{board[by].name} {text}.", Rule.FOES, Tone.HARM, effect=effect)
        case events.Relieved(_, ability):
            is_grab = ability is FoeAbility.GRABS
            text = "is no longer grabbed" if is_grab else "is cured of the poison"
            effect = Effect(Impact.HELP, "a release" if is_grab else "a cure", on=subject)
            return LogLine(f"{name} {text}.", Rule.FOES, Tone.RELIEF, effect=effect)
        case events.PoisonWorked(who, left):
            act = Act(who, f"Poison works on {name}", targets=(subject,), awaits_effect=True)
            rest = f"has {counted(left, 'Phase')} to go" if left else "wears off"
            return LogLine(f"{act.words}, and {rest}.", Rule.FOES, act=act)
        case events.Regenerated(who, level):
            change = "becomes a Mortal" if level == CARNAGE else "is gone"
            text = f"{possessive(name)} wounds regenerate, and a {level_name(level)} {change}."
            act = Act(who, f"{name} regenerates", targets=(subject,))
            gain = "an Annex back" if level == CRIPPLE else "a heart back"
            effect = Effect(Impact.HELP, gain, on=subject)
            return LogLine(text, Rule.FOES, Tone.RELIEF, act=act, effect=effect)


def second_attack_line(board: Board, struck: events.Struck) -> LogLine:
    target = board[struck.target]
    words = f"{board[struck.who].name} attacks {target.name} again"
    act = Act(struck.who, words, targets=(Subject.of(target),), awaits_effect=True)
    return LogLine(f"{words}.", Rule.FOES, act=act)


def flight_line(board: Board, fell: events.Fell) -> LogLine:
    foe = board[fell.who]
    act = Act(foe.id, f"{foe.name} {_FLIGHTS[fell.ability]}")
    effect = Effect(Impact.FALL, "is out", on=Subject.of(foe))
    return LogLine(f"{act.words}.", Rule.FOES, Tone.HARM, act=act, effect=effect)
