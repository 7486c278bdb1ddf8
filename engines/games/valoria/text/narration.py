"""Events in sentences."""

from engines.core.log import LogLine, Tone
from engines.core.pack import CARDS
from engines.core.phrases import capitalised, counted, listed, signed
from engines.games.valoria.content.checks import Grade, difficulty_name, successes
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.vocabulary import Side, Skill
from engines.games.valoria.rules import events
from engines.games.valoria.rules.board import Board, Purpose
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.events import Act, Change, Ending, Event
from engines.games.valoria.rules.flow import LAST_ROUND
from engines.games.valoria.rules.oracle import LEAN, oracle_answer
from engines.rulings.moves import Ruled

_ACTS = {
    Act.DEFEND: ("{who} defends.", Rule.DEFEND),
    Act.ASSIST: ("{who} assists {target}.", Rule.ASSIST),
    Act.ITEM: ("{who} uses a {what} on {target}.", Rule.ITEMS),
    Act.RELOAD: ("{who} reloads the {what}.", Rule.WEAPONS),
    Act.ABILITY: ("{who} uses {what}.", Rule.ABILITIES),
    Act.GIVE_UP: ("{who} lets the check go untried.", Rule.TRIALS),
}
_CHANGES = {
    Change.WOUNDED: ("{who} takes {wounds}{working}.", Rule.DAMAGE, Tone.HARM),
    Change.ABSORBED: ("A ward absorbs {amount} for {who}.", Rule.MAGIC, Tone.QUIET),
    Change.DOWNED: ("{who} is out of the fight.", Rule.WOUNDS, Tone.HARM),
    Change.HEALED: ("{who} heals {wounds}.", Rule.WOUNDS, Tone.RELIEF),
    Change.WARDED: ("{who} is warded against {wounds}.", Rule.MAGIC, Tone.RELIEF),
    Change.MOVED: ("{who} is carried to space {amount}.", Rule.MAGIC, Tone.PLAIN),
    Change.DICE: ("{who} {gains} {dice} on the next roll.", Rule.CHECKS, Tone.PLAIN),
    Change.STUNNED: ("{who} will lose an action.", Rule.MAGIC, Tone.HARM),
    Change.DREW: ("{who} draws {cards} for the day.", Rule.MAGIC, Tone.QUIET),
}


def narrate(board: Board, event: Event) -> list[LogLine]:
    match event:
        case events.Told(text):
            return [LogLine(text, tone=Tone.STORY)]
        case events.Refreshed(is_day):
            text = "A new day dawns." if is_day else "A new session begins."
            return [LogLine(text, Rule.REST if is_day else Rule.ABILITIES, Tone.RELIEF)]
        case events.Ordered(counts):
            names = listed(f"{board[who].name} ({count})" for who, count in counts)
            return [LogLine(f"Initiative: {names}.", Rule.INITIATIVE, Tone.QUIET)]
        case events.RoundBegan(number):
            return [LogLine(f"Round {number}", tone=Tone.HEADING)]
        case events.Walked(who, start, end):
            text = f"{board[who].name} moves {counted(abs(end - start), 'space')}, to {end}."
            return [LogLine(text, Rule.MOVING, Tone.QUIET)]
        case events.Did(who, act, what, target):
            form, rule = _ACTS[act]
            other = board[target].name if target else ""
            return [LogLine(form.format(who=board[who].name, what=what, target=other), rule)]
        case events.Declared():
            return [_declaration(board, event)]
        case events.Threw(who, dice, worse) if worse:
            kept, other = (" ".join(map(str, each)) for each in (dice, worse))
            text = f"{board[who].name} has Advantage, and keeps {kept} over {other}: {tally(dice)}."
            return [LogLine(text, Rule.ABILITIES, Tone.QUIET)]
        case events.Threw(who, dice):
            text = f"{board[who].name} rolls {' '.join(map(str, dice))}: {tally(dice)}."
            return [LogLine(text, Rule.CHECKS, Tone.QUIET)] if dice else []
        case events.Settled():
            return [_result(event)]
        case events.Changed():
            return [_change(board, event)]
        case events.Consulted(likelihood, dice):
            lean = LEAN[likelihood]
            odds = f" {signed(lean)}, since yes is {likelihood}" if lean else ""
            text = f"The oracle rolls {sum(dice)}{odds}. {oracle_answer(dice, likelihood)}."
            return [LogLine(text, Rule.ORACLE)]
        case Ruled(text):
            return [LogLine(text, Rule.RULINGS, Tone.RULING)]
        case events.Ended(winner, ending):
            return [LogLine(conclusion(board, winner, ending), Rule.ENDING, Tone.HEADING)]


def tally(dice: tuple[int, ...]) -> str:
    return counted(successes(dice), "success", "successes")


def conclusion(board: Board, winner: Side | None, ending: Ending) -> str:
    is_won = winner is Side.PARTY
    passed = f"{sum(board.results)} of {len(board.results)}"
    return {
        Ending.DEFEAT: "The last foe falls." if is_won else "The last hero falls.",
        Ending.FLIGHT: "The foes flee." if is_won else "The party flees.",
        Ending.SURRENDER: "The foes yield." if is_won else "The party yields.",
        Ending.ROUND_LIMIT: f"After {LAST_ROUND} rounds, the fight is drawn.",
        Ending.TRIAL: f"The party passed {passed} checks.",
        Ending.REST: "The party has slept, and is ready to go on.",
        Ending.RULING: "The GM ends the scene.",
    }[ending]


def _declaration(board: Board, event: events.Declared) -> LogLine:
    who, target = board[event.who], board[event.target].name
    if event.purpose is Purpose.ATTACK:
        weapon = weapon_of(who.sheet, event.means) or UNARMED
        if event.skill is Skill.RANGED and weapon.reach:
            return LogLine(f"{who.name} throws the {weapon.name} at {target}.", Rule.WEAPONS)
        verb = "shoots at" if event.skill is Skill.RANGED else "attacks"
        return LogLine(f"{who.name} {verb} {target} ({weapon.name}).", Rule.ATTACKS)
    if event.purpose is Purpose.CAST:
        spell = board.setting.spells.castings[event.means].spell
        text = f"{who.name} casts {spell.name} ({CARDS[event.means].name}) on {target}."
        return LogLine(text, Rule.MAGIC)
    if event.purpose is Purpose.TEND:
        return LogLine(f"{who.name} tends {target}.", Rule.WOUNDS)
    text = f"{who.name} tries {event.skill.title()} ({difficulty_name(event.against)})."
    return LogLine(text, Rule.CHECKS)


def _result(event: events.Settled) -> LogLine:
    if event.purpose is Purpose.ATTACK:
        score = f"{successes(event.dice)} to {successes(event.defence) + event.defence_bonus}"
        if event.defence_bonus:
            score += f", with +{event.defence_bonus} to the defence"
        return LogLine(f"{'A hit' if event.grade.is_passed else 'A miss'}, {score}.", Rule.ATTACKS)
    if not event.dice:
        return LogLine("It succeeds without a roll.", Rule.ABILITIES, Tone.RELIEF)
    is_critical = event.grade in (Grade.CRITICAL_SUCCESS, Grade.CRITICAL_FAILURE)
    return LogLine(
        f"{capitalised(event.grade)}: {successes(event.dice)}, with {event.needed} needed.",
        Rule.CRITICALS if is_critical else Rule.CHECKS,
        Tone.RELIEF if event.grade.is_passed else Tone.HARM,
    )


def _change(board: Board, event: events.Changed) -> LogLine:
    form, rule, tone = _CHANGES[event.change]
    size = abs(event.amount)
    parts = [
        f"{name.lower()} {signed(amount).replace(' ', '')}" if at else f"{name} {amount}"
        for at, (name, amount) in enumerate(event.working)
    ]
    text = form.format(
        who=board[event.who].name,
        amount=event.amount,
        wounds=counted(size, "wound"),
        cards=counted(size, "card"),
        dice=counted(size, "die", "dice"),
        gains="gains" if event.amount > 0 else "loses",
        working=f" ({', '.join(parts)})" if len(parts) > 1 else "",
    )
    return LogLine(text, rule, tone)
