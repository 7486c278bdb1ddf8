"""Events in sentences."""

from dataclasses import replace

from engines.core import log
from engines.core.log import Deed, Effect, Impact, LogLine, Sound, Subject, Tone
from engines.core.pack import CARDS
from engines.core.phrases import capitalised, counted, listed, signed
from engines.games.valoria.content.checks import Grade, difficulty_name, successes
from engines.games.valoria.content.encounter import Kind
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
_EFFECTS = {
    Change.WOUNDED: (Impact.HARM, "wound", "wounds"),
    Change.ABSORBED: (Impact.ESCAPE, "warded off", "warded off"),
    Change.DOWNED: (Impact.FALL, "is down", ""),
    Change.HEALED: (Impact.HELP, "healed", "healed"),
    Change.WARDED: (Impact.HELP, "ward", "ward"),
    Change.STUNNED: (Impact.HINDRANCE, "stunned", ""),
}
"""Each with its words or, if it has an amount, its unit and that unit's plural."""
_OF_A_FOE_ITSELF = {
    Change.SECOND_ATTACK: ("{who} is not finished.", Effect(Impact.HELP, "second attack")),
    Change.REGENERATED: ("{who} regenerates.", Effect(Impact.HELP, "healed", 1, "healed")),
    Change.NOT_REGENERATED: ("{who} cannot regenerate.", Effect(Impact.HINDRANCE, "burnt")),
}
_BY_FOE_ABILITIES = {
    Change.GRABBED: ("{who} is grabbed.", Impact.HINDRANCE, "grabbed"),
    Change.RELEASED: ("{who} is no longer grabbed.", Impact.HELP, "grab ends"),
    Change.POISONED: ("{who} is poisoned.", Impact.HINDRANCE, "poisoned"),
    Change.CURED: ("{who} is no longer poisoned.", Impact.HELP, "cured"),
    Change.FLED_HURT: ("{who} is badly hurt, and flees.", Impact.FALL, "flees"),
    Change.FLED_LEADERLESS: ("{who} has no leader left, and flees.", Impact.FALL, "flees"),
}


def narrate(board: Board, event: Event) -> list[LogLine]:
    match event:
        case events.Told(text):
            return [LogLine(text, tone=Tone.STORY)]
        case events.Refreshed(is_day):
            text = "A new day dawns." if is_day else "A new session begins."
            return [LogLine(text, Rule.REST if is_day else Rule.ABILITIES, Tone.ASIDE)]
        case events.Ordered(counts):
            names = listed(f"{board[who].name} ({count})" for who, count in counts)
            return [LogLine(f"Initiative: {names}.", Rule.INITIATIVE, Tone.QUIET)]
        case events.RoundBegan(number):
            return [LogLine(f"Round {number}", tone=Tone.HEADING)]
        case events.Walked(who, start, end):
            text = f"{board[who].name} moves {counted(abs(end - start), 'space')}, to {end}."
            act = log.Act(who, f"{board[who].name} moves to space {end}", is_minor=True)
            return [LogLine(text, Rule.MOVING, Tone.QUIET, act=act, sound=Sound.SLIDE)]
        case events.Did(who, deed, what, target):
            form, rule = _ACTS[deed]
            other = board[target].name if target else ""
            text = form.format(who=board[who].name, what=what, target=other)
            words = form.format(who="", what=what, target="someone").strip(" .")
            return [_acted(board, text, rule, who, target, words, is_minor=deed is Act.ABILITY)]
        case events.Declared():
            text, rule = _declaration(board, event)
            return [
                _acted(
                    board,
                    text,
                    rule,
                    event.who,
                    event.target,
                    _deed(board, event),
                    awaits_effect=True,
                )
            ]
        case events.Threw(who, dice, worse, has_faces=False) if dice:
            over = f", with Advantage over {tally(worse)}" if worse else ""
            text = f"{board[who].name} rolls {tally(dice)}{over}."
            return [LogLine(text, Rule.CHECKS, Tone.QUIET, sound=Sound.DICE)]
        case events.Threw(who, dice, worse) if worse:
            kept, other = (" ".join(map(str, each)) for each in (dice, worse))
            text = f"{board[who].name} has Advantage, and keeps {kept} over {other}: {tally(dice)}."
            return [LogLine(text, Rule.ABILITIES, Tone.QUIET, sound=Sound.DICE)]
        case events.Threw(who, dice):
            text = f"{board[who].name} rolls {' '.join(map(str, dice))}: {tally(dice)}."
            return [LogLine(text, Rule.CHECKS, Tone.QUIET, sound=Sound.DICE)] if dice else []
        case events.Settled():
            return [_result(event)]
        case events.Changed(who, Change.POISON_ACTED):
            text = f"Poison works on {board[who].name}."
            return [_acted(board, text, Rule.FOE_ABILITIES, who, who, awaits_effect=True)]
        case events.Changed(who, Change.CAUGHT):
            return [LogLine(f"{board[who].name} is caught by the area attack.", Rule.FOE_ABILITIES)]
        case events.Changed(who, change) if change in _OF_A_FOE_ITSELF:
            form, effect = _OF_A_FOE_ITSELF[change]
            line = _acted(board, form.format(who=board[who].name), Rule.FOE_ABILITIES, who, who)
            return [replace(line, effect=effect)]
        case events.Changed(who, change) if change in _BY_FOE_ABILITIES:
            form, impact, word = _BY_FOE_ABILITIES[change]
            text = form.format(who=board[who].name)
            effect = Effect(impact, word, on=Subject.of(board[who]))
            return [LogLine(text, Rule.FOE_ABILITIES, effect=effect)]
        case events.Changed():
            return [_change(board, event)]
        case events.Consulted(likelihood, dice):
            lean = LEAN[likelihood]
            odds = f" {signed(lean)}, since yes is {likelihood}" if lean else ""
            text = f"The oracle rolls {sum(dice)}{odds}. {oracle_answer(dice, likelihood)}."
            return [LogLine(text, Rule.ORACLE, Tone.ASIDE, sound=Sound.DICE)]
        case Ruled(text):
            return [LogLine(text, Rule.RULINGS, Tone.RULING)]
        case events.Ended(winner, ending):
            return [LogLine(conclusion(board, winner, ending), Rule.ENDING, Tone.HEADING)]


def tally(dice: tuple[int, ...]) -> str:
    return counted(successes(dice), "success", "successes")


def goal(board: Board) -> str:
    """How the game is won."""
    return {
        Kind.FIGHT: "The last side standing wins.",
        Kind.TRIAL: "The party must pass at least half of its checks.",
        Kind.REST: "The party rests.",
    }[board.setting.kind]


def conclusion(board: Board, winner: Side | None, ending: Ending) -> str:
    is_won = winner is Side.PARTY
    passed = f"{sum(board.results)} of {len(board.results)}"
    has_any_fled = any(each.has_fled for each in board.fighters.values())
    victory = "Every foe has fallen or fled." if has_any_fled else "The last foe falls."
    return {
        Ending.DEFEAT: victory if is_won else "The last hero falls.",
        Ending.FLIGHT: "The foes flee." if is_won else "The party flees.",
        Ending.SURRENDER: "The foes yield." if is_won else "The party yields.",
        Ending.ROUND_LIMIT: f"After {LAST_ROUND} rounds, the fight is drawn.",
        Ending.TRIAL: f"The party passed {passed} checks.",
        Ending.REST: "The party has slept, and is ready to go on.",
        Ending.RULING: "The GM ends the scene.",
    }[ending]


def _acted(
    board: Board, text: str, rule: Rule, who: str, target: str, deed: str = "", **kind: bool
) -> LogLine:
    aimed = (Subject.of(board[target or who]),)
    return LogLine(
        text,
        rule,
        act=log.Act(who, text.removesuffix("."), "", aimed, **kind),
        deed=Deed(Subject.of(board[who]), deed),
    )


def _deed(board: Board, event: events.Declared) -> str:
    if event.purpose is Purpose.ATTACK:
        return (
            f"attacks with the {(weapon_of(board[event.who].sheet, event.means) or UNARMED).name}"
        )
    if event.purpose is Purpose.CAST:
        return f"casts {board.setting.spells.castings[event.means].spell.name}"
    return "tends someone" if event.purpose is Purpose.TEND else f"tries {event.skill.title()}"


def _declaration(board: Board, event: events.Declared) -> tuple[str, Rule]:
    who, target = board[event.who], board[event.target].name
    if event.purpose is Purpose.ATTACK:
        weapon = weapon_of(who.sheet, event.means) or UNARMED
        if event.skill is Skill.RANGED and weapon.reach:
            return f"{who.name} throws the {weapon.name} at {target}.", Rule.WEAPONS
        verb = "shoots at" if event.skill is Skill.RANGED else "attacks"
        return f"{who.name} {verb} {target} ({weapon.name}).", Rule.ATTACKS
    if event.purpose is Purpose.CAST:
        spell = board.setting.spells.castings[event.means].spell
        text = f"{who.name} casts {spell.name} ({CARDS[event.means].name}) on {target}."
        return text, Rule.MAGIC
    if event.purpose is Purpose.TEND:
        return f"{who.name} tends {target}.", Rule.WOUNDS
    text = f"{who.name} tries {event.skill.title()} ({difficulty_name(event.against)})."
    return text, Rule.CHECKS


def _result(event: events.Settled) -> LogLine:
    if event.purpose is Purpose.ATTACK:
        score = f"{successes(event.dice)} to {successes(event.defence) + event.defence_bonus}"
        if event.defence_bonus:
            score += f", with +{event.defence_bonus} to the defence"
        if event.grade.is_passed:
            return LogLine(f"A hit, {score}.", Rule.ATTACKS)
        return LogLine(f"A miss, {score}.", Rule.ATTACKS, effect=Effect(Impact.ESCAPE, "miss"))
    effect: Effect | None = Effect.of_check(is_passed=event.grade.is_passed)
    if event.purpose is Purpose.CAST:
        effect = None if event.grade.is_passed else Effect(Impact.ESCAPE, "spell fails")
    if not event.dice:
        return LogLine("It succeeds without a roll.", Rule.ABILITIES, Tone.RELIEF, effect=effect)
    is_critical = event.grade in (Grade.CRITICAL_SUCCESS, Grade.CRITICAL_FAILURE)
    return LogLine(
        f"{capitalised(event.grade)}: {successes(event.dice)}, with {event.needed} needed.",
        Rule.CRITICALS if is_critical else Rule.CHECKS,
        Tone.RELIEF if event.grade.is_passed else Tone.HARM,
        effect=effect,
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
    return LogLine(text, rule, tone, effect=_effect(event, Subject.of(board[event.who])))


def _effect(event: events.Changed, on: Subject) -> Effect | None:
    if event.change is Change.MOVED:
        return Effect(Impact.HINDRANCE, f"carried to space {event.amount}", on=on)
    if event.change is Change.DICE:
        impact, way = (Impact.HELP, "more") if event.amount > 0 else (Impact.HINDRANCE, "less")
        return Effect(impact, f"die {way}", abs(event.amount), f"dice {way}", on)
    if event.change is Change.WOUNDED and not event.amount:
        return Effect(Impact.ESCAPE, "no wound", on=on)
    if event.change not in _EFFECTS:
        return None
    impact, what, plural = _EFFECTS[event.change]
    return Effect(impact, what, event.amount if plural else 0, plural, on)
