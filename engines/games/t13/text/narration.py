"""The log's sentences, and the one line of reason at each step of an attack."""

from collections.abc import Iterator
from dataclasses import replace

from engines.core.log import Act, Deed, Effect, Impact, LogLine, Sound, Subject, Tone
from engines.core.phrases import counted, figured, listed, possessive
from engines.core.preview import Step
from engines.games.t13.content.attack_types import CRIPPLE, DISTRACT, FLESH, NATURES, AttackType
from engines.games.t13.content.encounter import Kind, Stakes
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import events
from engines.games.t13.rules.board import Board
from engines.games.t13.rules.defence import pips_soaked
from engines.games.t13.rules.events import Ending, Event, Fate, Verdict, Why
from engines.games.t13.rules.moves import PARTY, Purpose
from engines.games.t13.rules.names import (
    SIGNS,
    card_names,
    in_brief,
    in_words,
    level_name,
    lowered_card,
    tally,
    wound_name,
)
from engines.games.t13.rules.preview import in_a_line, modified, working
from engines.games.t13.rules.strikes import STAKES_SHIFT
from engines.games.t13.text.ability_lines import ability_line, flight_line, second_attack_line
from engines.rulings.moves import Ruled

_TITLES = {
    Purpose.ATTACK: ("attacks {} with", Rule.ATTACKING),
    Purpose.PREPARE: ("prepares", Rule.PREPARING),
    Purpose.HEAL: ("heals {} with", Rule.HEALING),
    Purpose.STUNT: ("tries a stunt with", Rule.STAGES),
    Purpose.FREE: ("works at the Snare on {} with", Rule.SNARES),
    Purpose.DEFEND: ("defends with", Rule.ACTIVE),
}
_DEEDS = {
    Purpose.ATTACK: "attacks",
    Purpose.PREPARE: "prepares cards",
    Purpose.HEAL: "heals someone",
    Purpose.STUNT: "tries a stunt",
    Purpose.FREE: "works at a Snare",
    Purpose.DEFEND: "defends with cards",
}
_WHYS = {
    Why.LIMIT: ("down to the Pool Limit", Rule.POOL),
    Why.ROUND: ("as the Round ends", Rule.TURNS),
    Why.FLESH: ("for a Flesh wound", Rule.WOUNDS),
}
_FALLS = {
    Fate.BEATEN: "is beaten, and out of the Ordeal",
    Fate.CONCEDED: "concedes",
    Fate.LEFT_BEHIND: "runs out of time, and is left behind",
}
_RULES = {
    Verdict.RECOVERING: Rule.RECOVERY,
    Verdict.GRABBED: Rule.FOES,
    Verdict.UNDEFENDED: Rule.ACTIVE,
    Verdict.PARRIED: Rule.ACTIVE,
    Verdict.ROLLED: Rule.PIP_SOAK,
    Verdict.SWAPPED: Rule.CARD_SOAK,
}


def goal(board: Board) -> str:
    """How the game is won."""
    setting = board.setting
    out = {
        Stakes.LOW: "A Flesh wound or worse puts anyone out.",
        Stakes.MEDIUM: "A Maim or worse puts anyone out.",
        Stakes.HIGH: "Anyone with no hearts left, or with every Annex Crippled, is out.",
    }[setting.stakes]
    return {
        Kind.CHASE: "The first side past the last Stage wins.",
        Kind.TASK: "The party must pass every Stage in time.",
        Kind.INTERLUDE: "Time passes between Ordeals.",
    }.get(setting.kind, out)


def conclusion(winner: int | None, ending: Ending) -> str:
    side = "The party" if winner == PARTY else "The Referee’s side"
    match ending:
        case Ending.RULING:
            return f"The Referee ends it. {'Nobody' if winner is None else side} wins."
        case Ending.STALL:
            return "Time runs out, and the Ordeal is drawn."
        case Ending.RESTED:
            return "The interlude is over."
        case Ending.TOO_SLOW:
            return "The Stage was not passed in time, and the task is failed."
        case Ending.FINISHED:
            return f"{side} is first past the last Stage."
    if winner is None:
        return "Nobody is left in the Ordeal."
    return "Every foe is out of the Ordeal." if winner == PARTY else "The whole party is out."


def gate_name(board: Board, met: events.Met) -> str:
    return "Active defence" if met.layer is None else board[met.target].sheet.layers[met.layer].name


def reason(board: Board, stop: events.Stop) -> str:
    if isinstance(stop, events.Met):
        return _defence_reason(board, stop)
    if isinstance(stop, events.Landed):
        return (
            f"{tally(stop.wounds)}{_type_note(stop)}." if stop.wounds else "Nothing gets through."
        )
    if stop.is_second:
        return f"A second attack, with a card from the deck.{_deck_note(stop, 0)}"
    if stop.strike is None:
        return f"The Kick plays one more card from the deck.{_deck_note(stop, 0)}"
    steps = working(stop.strike, stop.terms) + modified(stop.pips, stop.penetration)
    steps = ([Step("Caught in the blast", "")] if stop.is_blast else []) + steps
    line = f"{in_a_line(steps)}." if steps else "Each card wounds by its Pips."
    return line + _deck_note(stop, len(stop.strike.blows))


def _deck_note(struck: events.Struck, played: int) -> str:
    """The blows after those that were `played` came from the deck."""
    plain = STAKES_SHIFT[struck.terms.stakes]
    return "".join(
        f" A Distract {'raises' if blow.shift > plain else 'lowers'} the {card_names([blow.face])}."
        for blow in struck.blows[played:]
        if blow.shift != plain
    )


def _defence_reason(board: Board, met: events.Met) -> str:
    match met.verdict:
        case Verdict.RECOVERING:
            return "Still recovering, and cannot defend."
        case Verdict.GRABBED:
            return "Grabbed, and cannot defend."
        case Verdict.UNDEFENDED:
            return "No card is played."
        case Verdict.DECLINED:
            return "Not used."
        case Verdict.BROKEN:
            return "Crippled, and soaks nothing."
        case Verdict.TOO_STRONG:
            most = board[met.target].sheet.layers[met.layer or 0].dice.max_soak
            return (
                f"Too strong: it soaks cards up to {most}."
                if most
                else "Too weak to soak anything."
            )
        case Verdict.PARRIED:
            ours, theirs = met.totals
            total = "beats {}: down a level" if ours > theirs else "does not beat {}"
            cancels = f" It cancels {counted(met.stopped, 'card')}." if met.stopped else ""
            return f"{ours} {total.format(theirs)}.{cancels}"
        case Verdict.ROLLED:
            score = sum(met.dice)
            did = f"Rolls {score}, and soaks half: {counted(pips_soaked(score), 'Pip')}."
        case Verdict.SWAPPED:
            did = f"Swaps in {card_names(met.faces)}."
    if met.damage is not None:
        breaks = ", and breaks" if met.damage >= CRIPPLE else ""
        did += f" The layer takes a {level_name(met.damage)}{breaks}."
    return did + (f" It costs {counted(met.grt, 'turn')}." if met.grt else "")


def _defence_told(board: Board, met: events.Met) -> str:
    """The log has room to say whose defence it is."""
    name = board[met.target].name
    gate, why = f"{possessive(name)} {gate_name(board, met)}", _defence_reason(board, met)
    match met.verdict:
        case Verdict.RECOVERING:
            return f"{name} is still recovering (GRT), and cannot defend."
        case Verdict.GRABBED:
            return f"{name} is grabbed, and cannot defend."
        case Verdict.UNDEFENDED:
            return f"{name} plays no card in defence."
        case Verdict.PARRIED:
            return f"{possessive(name)} defence of {why}"
        case Verdict.DECLINED:
            return f"{gate} is not used."
        case Verdict.BROKEN:
            return f"{gate} is Crippled, and soaks nothing."
        case Verdict.TOO_STRONG:
            most = board[met.target].sheet.layers[met.layer or 0].dice.max_soak
            return f"{gate} cannot soak it: the blow is beyond its Max Soak of {most}."
    return f"{gate} {_continued(why)}"


def _continued(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _type_note(landed: events.Landed) -> str:
    types = list(dict.fromkeys(blow.type for blow in landed.blows if blow.type))
    if len(types) > 1:
        return f" ({listed([each.title() for each in types])})"
    attack = types[0] if types else None
    if attack is AttackType.TOXIN:
        return " (Toxins merge)"
    if attack and len(landed.wounds) > len(landed.blows):
        return f" ({attack.title()} × {NATURES[attack].times})"
    return ""


def narrate(board: Board, event: Event) -> list[LogLine]:
    return list(_lines(board, event))


def _lines(board: Board, event: Event) -> Iterator[LogLine]:
    match event:
        case events.Opened(text):
            if text:
                yield LogLine(text, tone=Tone.STORY)
        case events.PhaseBegan(number, phase):
            yield LogLine(f"Round {number}, Phase {phase}", Rule.TURNS, Tone.HEADING)
        case events.RoundEnded(is_deck_spent):
            why = "The deck has run out, so the" if is_deck_spent else "The"
            yield LogLine(
                f"{why} Round ends. Everyone recovers, and pools shrink.",
                Rule.TURNS,
                Tone.ASIDE,
                sound=Sound.SHUFFLE,
            )
        case Ruled(text):
            yield LogLine(text, Rule.RULINGS, Tone.RULING)
        case events.Ended(winner, ending):
            yield LogLine(conclusion(winner, ending), Rule.ENDING, Tone.HEADING)
        case events.Afflicted() | events.Relieved() | events.PoisonWorked() | events.Regenerated():
            yield ability_line(board, event)
        case events.Struck():
            if event.is_second:
                yield second_attack_line(board, event)
            text = f"The attack threatens {board[event.target].name} with {in_words(event.blows)}."
            yield LogLine(f"{text} {reason(board, event)}", Rule.ATTACKING)
        case events.Met():
            tone = Tone.RELIEF if event.stopped else Tone.QUIET
            rule = _RULES.get(event.verdict, Rule.PASSIVE)
            sound = Sound.BLOCK if event.stopped else None
            yield LogLine(_defence_told(board, event), rule, tone, sound=sound)
        case events.Landed(target, wounds) if wounds:
            text = f"{board[target].name} takes {in_words(wounds)}{_type_note(event)}."
            effect = Effect(Impact.HARM, in_brief(wounds), on=Subject.of(board[target]))
            yield LogLine(text, Rule.WOUNDS, Tone.HARM, effect=effect)
        case events.Landed(target):
            effect = Effect(Impact.ESCAPE, "no wound", on=Subject.of(board[target]))
            yield LogLine(
                f"{board[target].name} is unhurt.", Rule.WOUNDS, Tone.RELIEF, effect=effect
            )
        case _:
            yield _action(board, event)


def _action(board: Board, event: events.CombatantEvent) -> LogLine:
    fighter = board[event.who]
    name, annexes, subject = fighter.name, fighter.sheet.annexes, Subject.of(fighter)
    match event:
        case events.Drew(_, count, dice, annex, layer):
            cards = counted(count, "card")
            if annex is not None:
                act = Act(event.who, f"{name} uses {annexes[annex].name}", is_minor=True)
                text = f"{act.words}, and draws {cards}."
                return LogLine(text, Rule.ACTIONS, act=act, sound=Sound.SLIDE)
            if layer is not None:
                name = f"{possessive(name)} {fighter.sheet.layers[layer].name}"
            is_deal = bool(dice) and layer is None
            rolls = f"rolls {sum(dice)}, and " if dice else ""
            return LogLine(
                f"{name} {rolls}draws {cards}.",
                Rule.POOL,
                Tone.QUIET,
                act=Act("", "Cards are dealt to", name) if is_deal else None,
                sound=Sound.DICE if dice else Sound.SLIDE,
            )
        case events.Waited(_, None):
            return LogLine(
                f"{name} passes.", Rule.TURNS, Tone.QUIET, act=Act(event.who, f"{name} passes")
            )
        case events.Waited(_, left):
            more = f"has {left} more to go" if left else "is ready again"
            text = f"{name} spends the turn recovering (GRT), and {more}."
            act = Act(event.who, f"{name} loses the turn recovering")
            return LogLine(text, Rule.RECOVERY, Tone.QUIET, act=act)
        case events.Played():
            return _play(board, event)
        case events.Tired(_, annex, rt, grt):
            text = f"{annexes[annex].name} must rest for {counted(rt, 'Phase')} (RT)"
            if grt:
                text += f", and {name} for {counted(grt, 'turn')} (GRT)"
            return LogLine(f"{text}.", Rule.RECOVERY, Tone.QUIET)
        case events.Discarded(_, faces, why):
            text, rule = _WHYS[why]
            return LogLine(f"{name} discards {card_names(faces)}, {text}.", rule, Tone.QUIET)
        case events.Worsened(_, wound):
            text = f"A Flesh wound aggravates another on {name}, to a {wound_name(wound)}."
            return LogLine(text, Rule.WOUNDS, Tone.HARM)
        case events.Locked(_, annex, level, lost, drops_tier):
            what = f"{possessive(name)} {annexes[annex].name}"
            text = (
                f"A Cripple locks {what}." if level == CRIPPLE else f"A Maim drops {what} a tier."
            )
            if lost:
                drop = ", and drops it a tier" if drops_tier else ""
                text = f"A Maim takes {lost} from {what}{drop}."
            return LogLine(text, Rule.WOUNDS, Tone.HARM)
        case events.Healed(_, before, after, raised):
            text = f"{name} goes from {in_words(before)} to {in_words(after)}."
            if raised:
                text += f" Being Distracted raised {counted(raised, 'card')} by a Class."
            effect = Effect(Impact.HELP, "healed", on=subject)
            return LogLine(text, Rule.HEALING, Tone.RELIEF, effect=effect)
        case events.SnaresChanged(_, snares):
            needs = [f"{each.pips}{SIGNS[each.wants]}" for each in snares]
            text = f"is snared, and needs {listed(needs)} or higher" if snares else "is free"
            effect = Effect(Impact.HINDRANCE, "snared") if snares else Effect(Impact.HELP, "freed")
            return LogLine(f"{name} {text}.", Rule.SNARES, effect=replace(effect, on=subject))
        case events.Attempted():
            return _attempt(board, event)
        case events.Tested(_, annex, dice, level):
            if level == FLESH:
                text = f"A Flesh wound stops {name} from rolling, and is gone."
            else:
                text = f"{name} rolls {sum(dice)} with {annexes[annex].name}."
                if level == DISTRACT:
                    text += " A Distract costs it a Success Level, and is gone."
            return LogLine(text, Rule.OUTSIDE, Tone.ASIDE, sound=Sound.DICE)
        case events.Festered(_, boon):
            return LogLine(
                f"Each Handicap from {possessive(name)} wounds grows by {boon}.", Rule.WOUNDS
            )
        case events.Fell(_, Fate.FLED):
            return flight_line(board, event)
        case events.Fell(_, fate):
            effect = Effect(Impact.FALL, "is out", on=subject)
            return LogLine(f"{name} {_FALLS[fate]}.", Rule.ENDING, Tone.HARM, effect=effect)


def _play(board: Board, played: events.Played) -> LogLine:
    verb, rule = _TITLES[played.purpose]
    names = [board[who].name if who != played.who else "themself" for who in played.targets]
    text = (
        f"{board[played.who].name} {verb.format(listed(names or ['']))} {card_names(played.faces)}"
    )
    text += f" and the prepared {card_names(played.prepared)}" if played.prepared else ""
    text += (
        f", paying {figured(played.cost, 'Pip')} with {card_names(played.paid)}"
        if played.paid
        else ""
    )
    if played.is_area:
        text += ". It is an area attack, so the further targets cost nothing"
    if played.straight:
        text += f". The Straight counts as {played.straight}s"
    if played.lowered:
        text += f". Distracted: {listed([lowered_card(*each) for each in played.lowered])}"
    words = f"{board[played.who].name} {verb.format(listed(names or [''])).removesuffix(' with')}"
    aimed = tuple(Subject.of(board[who]) for who in played.targets or (played.who,))
    shown = card_names(played.faces) if played.purpose is Purpose.PREPARE else ""
    act = Act(played.who, words, shown, aimed, awaits_effect=played.purpose is Purpose.ATTACK)
    deed = Deed(Subject.of(board[played.who]), _DEEDS[played.purpose])
    return LogLine(f"{text}.", rule, act=act, deed=deed, sound=Sound.PLACE)


def _attempt(board: Board, event: events.Attempted) -> LogLine:
    attempt, stage = event.attempt, board.setting.stages[event.stage]
    result = "passes" if attempt.is_passed else "falls short at"
    score = f"{attempt.pips} against {attempt.difficulty}"
    text = f"{board[event.who].name} {result} {stage.name}: {score}"
    spares = {"Pip": attempt.spare_pips, "Success Level": attempt.spare_levels}
    if carried := [counted(count, what) for what, count in spares.items() if count]:
        text += f", and carries {listed(carried)} on"
    tone = Tone.RELIEF if attempt.is_passed else Tone.PLAIN
    effect = Effect.of_check(is_passed=attempt.is_passed)
    return LogLine(f"{text}.", Rule.STAGES, tone, effect=effect)
