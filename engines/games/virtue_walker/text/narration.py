"""Events as sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from engines.core.log import Act, Deed, Effect, Impact, LogLine, Sound, Subject, Tone
from engines.core.phrases import capitalised, counted, listed, possessive
from engines.games.virtue_walker.content.encounter import WORLD, Kind
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Board, Change, Combatant, Fate
from engines.games.virtue_walker.rules.events import Ending, Event, Healing
from engines.games.virtue_walker.rules.moves import Aim, Engagement, Side
from engines.party import foe_events
from engines.party.foes import FoeAbility
from engines.rulings.moves import Ruled

_CHANGES = {
    Change.ADDED: "adds to the offering",
    Change.TOOK_BACK: "takes back from the offering",
    Change.SWAPPED: "swaps cards",
    Change.CLAIMED: "claims other traits",
}
_FATES = {
    Fate.DOWNED: ("is downed.", Rule.INJURY, Tone.HARM),
    Fate.WORN_DOWN: ("is worn down.", Rule.EXHAUSTION, Tone.HARM),
    Fate.STANDING: ("is back up.", Rule.HEALING, Tone.RELIEF),
    Fate.FLED: ("flees.", Rule.FOE_ABILITIES, Tone.HARM),
}
_STRIKES = {FoeAbility.SECOND_ATTACK: "strikes again at", FoeAbility.AREA_ATTACK: "also catches"}


def narrate(board: Board, event: Event) -> list[LogLine]:
    return [replace(line, text=capitalised(line.text)) for line in _lines(board, event)]


def goal(board: Board) -> str:
    """How the game is won."""
    return {
        Kind.FIGHT: "Higher offerings injure. The last side standing wins.",
        Kind.DEBATE: "Higher offerings tell. The last side standing wins.",
        Kind.HEROIC: "The hero’s offering must reach the mark.",
        Kind.REST: "The party rests.",
    }[board.setting.kind]


def conclusion(board: Board, winner: Side | None, ending: Ending) -> str:
    """How a scene ended, in a sentence."""
    match ending:
        case Ending.HEROIC_ACTION:
            hero = board.name_of(board.setting.hero or "")
            return f"{hero} {'succeeds' if winner is Side.PARTY else 'fails'}."
        case Ending.LAST_STANDING:
            if winner is Side.PARTY:
                return f"No foe can go on: the party wins the {board.setting.kind}."
            return f"No hero can go on: the party loses the {board.setting.kind}."
        case Ending.BOTH_OUT:
            return "Both sides fall in the same round: a draw."
        case Ending.ROUND_LIMIT:
            return "A hundred rounds settle nothing: a draw."
        case Ending.REST:
            return "The party is rested."
        case Ending.RULING:
            results = {
                Side.PARTY: "the party wins",
                Side.DEALER: "the party loses",
                None: "nobody wins",
            }
            return f"The Dealer ends the scene by ruling: {results[winner]}."


def describe_engagement(board: Board, engagement: Engagement) -> str:
    """As in "tends Ysolde's injury", without its subject."""
    target = board.name_of(engagement.target)
    if not engagement.is_heal:
        return f"engages {target}"
    whose = "their own" if engagement.target == engagement.who else possessive(target)
    return f"tends {whose} {_ailment(engagement.aim)}"


def _lines(board: Board, event: Event) -> Iterator[LogLine]:
    name = board.name_of
    match event:
        case events.SceneOpened(text):
            if text:
                yield LogLine(text, tone=Tone.STORY)
        case events.DeckAdded(_, decks):
            if decks > 1:
                text = f"Another deck is shuffled in: {counted(decks, 'deck')} are in play."
                yield LogLine(text, Rule.DECK, Tone.QUIET)
        case events.Reshuffled():
            yield LogLine(
                "The discards are shuffled into a new deck.",
                Rule.DECK,
                Tone.QUIET,
                sound=Sound.SHUFFLE,
            )
        case Ruled(text):
            yield LogLine(text, Rule.RULINGS, Tone.RULING)
        case events.Withdrew(who):
            yield LogLine(f"{name(who)} takes back the offering.", Rule.RULINGS, Tone.QUIET)
        case events.RoundBegan(ordinal):
            yield LogLine(f"Round {ordinal}", tone=Tone.HEADING)
        case events.Donated(who, recipients):
            gifts = [
                f"{counted(count, 'mulligan')} to {_holder(board, to)}"
                for to, count in Counter(recipients).items()
            ]
            text = f"gives {listed(gifts)}" if gifts else "lets its spare mulligans lapse"
            yield LogLine(f"{name(who)} {text}.", Rule.MULLIGANS)
        case events.Declared(archetype):
            yield LogLine(f"The Dealer plays as the {archetype.title()}.", Rule.HEROIC)
        case events.Engaged(engagement):
            text = f"{name(engagement.who)} {describe_engagement(board, engagement)}."
            yield LogLine(text, Rule.HEALING if engagement.is_heal else Rule.ENGAGING)
        case events.Mulliganed(who, thrown):
            text = f"{_holder(board, who)} mulligans {_cards(thrown)}."
            yield LogLine(text, Rule.MULLIGANS, Tone.QUIET, sound=Sound.SLIDE)
        case events.WorldDrew(count, was_dead):
            why = "can form no offering, and " if was_dead else ""
            text = f"The world hand {why}draws {counted(count, 'card')}."
            yield LogLine(text, Rule.WORLD_HAND, Tone.QUIET)
        case events.Laid(counts):
            sizes = ", ".join(f"{name(who)} ({count})" for who, count in counts)
            yield LogLine(f"Cards face down: {sizes}.", Rule.PLACING, Tone.QUIET, sound=Sound.PLACE)
        case events.Revised(who, change, count):
            text = f"{name(who)} {_CHANGES[change]}, and now has {counted(count, 'card')} down."
            yield LogLine(text, Rule.REVISING, sound=Sound.PLACE)
        case events.Struck(who, trait):
            yield LogLine(
                f"The Dealer strikes {possessive(name(who))} claim to {trait}.", Rule.TRAITS
            )
        case events.Revealed(offerings):
            yield from (_shown(board, shown) for shown in offerings)
        case events.Attempted(who, value, against, succeeded):
            is_opposed = board.setting.kind is Kind.HEROIC and board.setting.difficulty is None
            goal = "the Dealer’s" if is_opposed else "the difficulty of"
            verb = "reaches" if succeeded else "falls short of"
            text = f"{_offering(board, who, value)} {verb} {goal} {number(against)}."
            act = Act(
                who,
                f"{_offering(board, who, value)} meets {goal} {number(against)}",
                "",
                (Subject.of(board[who]),),
            )
            tone, effect = (
                Tone.RELIEF if succeeded else Tone.HARM,
                Effect.of_check(is_passed=succeeded),
            )
            yield LogLine(text, Rule.HEROIC, tone, act=act, effect=effect)
        case events.Healed():
            yield _healed(board, event)
        case events.Injured():
            yield _injured(board, event)
        case events.Held(who, value, other, against):
            if value == against:
                text = f"{name(who)} and {name(other)} tie on {number(value)}: no one is hurt."
            else:
                held = f"{_offering(board, who, value)} holds off {name(other)}"
                text = f"{held}, but a healer hurts no one."
            yield LogLine(text, Rule.REVEALING, act=Act(who, text[:-1]))
        case events.Exhausted(who, total, dead_cards):
            why = "can form no offering" if dead_cards else "is spent"
            tally = f" ({total} of {board[who].limit})"
            text = f"{possessive(name(who))} hand {why}: an exhaustion{tally} and a new hand."
            act = Act(who, f"{possessive(name(who))} hand {why}", "", (Subject.of(board[who]),))
            effect = Effect(Impact.HINDRANCE, "exhaustion", 1)
            yield LogLine(text, Rule.EXHAUSTION, from_sheet=(who, tally), act=act, effect=effect)
        case events.FateChanged(who, fate):
            text, rule, tone = _FATES[fate]
            impact = Impact.HELP if fate is Fate.STANDING else Impact.FALL
            words = "back up" if fate is Fate.STANDING else text[:-1]
            effect = Effect(impact, words, on=Subject.of(board[who]))
            yield LogLine(f"{name(who)} {text}", rule, tone, effect=effect, starts_exchange=True)
        case (
            foe_events.Grabbed()
            | foe_events.Poisoned()
            | foe_events.Sickened()
            | foe_events.Cured()
            | events.Regenerated()
            | foe_events.Routed()
        ):
            yield _of_ability(board, event)
        case events.Rested(level_up):
            yield LogLine("Injury and exhaustion are cleared, and each hero draws anew.", Rule.REST)
            if level_up:
                yield LogLine(
                    "The adventure is over: each hero gains a level.", Rule.REST, Tone.RELIEF
                )
        case events.Ended(winner, ending):
            yield LogLine(conclusion(board, winner, ending), Rule.ENDING, Tone.HEADING)
        case _:
            assert_never(event)


def conditions_of(board: Board, combatant: Combatant) -> list[str]:
    """What foe abilities have left on it."""
    held = [f"Grabbed by {board.name_of(combatant.held_by)}"] if combatant.held_by else []
    return [*held, "Poisoned"] if combatant.is_poisoned else held


def _of_ability(board: Board, event: events.AbilityEvent) -> LogLine:
    name, more = board.name_of(event.who), ""
    match event:
        case foe_events.Grabbed(_, by):
            words, more = f"{board.name_of(by)} seizes {name}", ", who is grabbed"
            effect = Effect(Impact.HINDRANCE, "grabbed")
        case foe_events.Poisoned():
            words, more = f"{name} feels ill", ", and is poisoned"
            effect = Effect(Impact.HINDRANCE, "poisoned")
        case foe_events.Sickened():
            words, more = f"Poison works on {name}", ", who takes an exhaustion"
            effect = Effect(Impact.HINDRANCE, "exhaustion", 1)
        case foe_events.Cured():
            words, effect = (f"{name} is rid of the poison", Effect(Impact.HELP, "cured"))
        case events.Regenerated():
            words, more = f"{name} regenerates", ", and sheds an injury"
            effect = Effect(Impact.HELP, "injury healed")
        case foe_events.Routed(_, ability):
            why = "is badly hurt" if ability is FoeAbility.FLEES_HURT else "has no leader left"
            words, more, effect = f"{name} {why}", ", and flees", Effect(Impact.FALL, "flees")
    tone = Tone.RELIEF if effect.impact.is_welcome else Tone.HARM
    act = Act(event.who, words, "", (Subject.of(board[event.who]),))
    return LogLine(f"{words}{more}.", Rule.FOE_ABILITIES, tone, act=act, effect=effect)


def _shown(board: Board, shown: events.Shown) -> LogLine:
    who = board.name_of(shown.who)
    if shown.value is None:
        return LogLine(f"{who} has no offering.", Rule.EXHAUSTION, Tone.QUIET)
    aids = [
        *shown.traits,
        *([f"{shown.bonus:+} by ruling".replace("-", "−")] if shown.bonus else []),
    ]
    traits = f", with {listed(aids)}" if aids else ""
    text = f"{who} shows {_cards(shown.cards.faces)}{traits}: {shown.form}, {number(shown.value)}."
    if shown.form is None:  # At a real table, only its total was called out.
        text = f"{who} shows an offering of {number(shown.value)}."
    act = Act("", "Offerings:", f"{who} {number(shown.value)}")
    offerer = next((each for each in board.combatants if each.id == shown.who), None)
    deed = (
        Deed(Subject.of(offerer), f"makes a “{shown.form}” offering")
        if offerer and shown.form
        else None
    )
    return LogLine(text, Rule.OFFERINGS, Tone.QUIET, act=act, deed=deed, sound=Sound.FLIP)


def _healed(board: Board, event: events.Healed) -> LogLine:
    offering, patient = _offering(board, event.who, event.value), board.name_of(event.patient)
    tended = "their own hurts" if event.who == event.patient else patient
    aimed = (Subject.of(board[event.patient]),)
    act = Act(event.who, f"{board.name_of(event.who)} tends {tended}", "", aimed)
    if event.result is Healing.DONE:
        text = f"{offering} reaches {event.needed}: {patient} sheds an {_ailment(event.aim)}."
        effect = Effect(Impact.HELP, f"{_ailment(event.aim)} healed")
        return LogLine(
            text,
            Rule.HEALING,
            Tone.RELIEF,
            act=act,
            effect=effect,
            deed=Deed(Subject.of(board[event.who]), "heals someone"),
        )
    text = f"{offering} is enough, but {patient} can regain no more."
    if event.result is Healing.TOO_LOW:
        text = f"{offering} falls short of the {event.needed} to heal {patient}."
    return LogLine(text, Rule.HEALING, act=act, effect=Effect(Impact.HINDRANCE, "not healed"))


def _injured(board: Board, event: events.Injured) -> LogLine:
    victim = board[event.who]
    winning = _offering(board, event.by, event.against)
    verb = _STRIKES[event.ability] if event.ability else "beats"
    if event.ability:
        clash = f"{winning} {verb} {victim.name}"
    elif event.value is None:
        clash = f"{winning} meets no offering"
    else:
        clash = f"{winning} beats {_offering(board, event.who, event.value)}"
    is_social = board.setting.kind is Kind.DEBATE
    tally = f" ({event.total} of {victim.limit})"
    wound = f"{'a social' if is_social else 'an'} injury{tally}"
    text = f"{clash}. {victim.name} takes {wound}{' and an exhaustion' if event.exhausts else ''}."
    act = Act(event.by, f"{winning} {verb}", victim.name, (Subject.of(victim),))
    deed = Deed(Subject.of(board[event.by]))
    rule, effect = (
        Rule.DEBATES if is_social else Rule.INJURY,
        Effect(Impact.HARM, "injury", 1, "injuries"),
    )
    rule = Rule.FOE_ABILITIES if event.ability else rule
    return LogLine(text, rule, Tone.HARM, (event.who, tally), act, effect, deed)


def _offering(board: Board, who: str, value: int | None) -> str:
    return (
        f"{possessive(board.name_of(who))} {'empty offering' if value is None else number(value)}"
    )


def number(value: int | None) -> str:
    return "nothing" if value is None else str(value).replace("-", "−")


def _cards(faces: Iterable[str]) -> str:
    names = [FACES[face].short_name for face in faces]
    return listed(names) if names else "nothing"


def _holder(board: Board, who: str) -> str:
    return "the world hand" if who == WORLD else board.name_of(who)


def _ailment(aim: Aim) -> str:
    return "injury" if aim is Aim.HEAL_INJURY else "exhaustion"
