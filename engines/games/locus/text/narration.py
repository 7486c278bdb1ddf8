"""Events as sentences."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from engines.core.log import Act, Deed, Effect, Impact, LogLine, Sound, Subject, Tone
from engines.core.phrases import counted, listed, possessive
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.content.vocabulary import Action
from engines.games.locus.rules import events
from engines.games.locus.rules.actions import RULE_OF
from engines.games.locus.rules.board import Board, Score
from engines.games.locus.rules.events import Ending, Event, Verdict, Why
from engines.games.locus.text.wording import modifier_text
from engines.rulings.moves import Ruled

_LOSSES = {
    Why.DESTROYED: ("{cards} is destroyed.", Rule.EFFECTS, Tone.HARM),
    Why.RETURNED: ("{cards} returns to {player}’s hand.", Rule.EFFECTS, Tone.PLAIN),
    Why.SACRIFICED: ("{cards} is sacrificed.", Rule.PAYING, Tone.PLAIN),
    Why.DEFLECTED: ("{cards} dies to deflect a point of damage.", Rule.DEFLECTING, Tone.HARM),
    Why.LEFT_BEHIND: ("{cards} is left behind.", Rule.LOCATIONS, Tone.HARM),
    Why.REPLACED: ("{player} leaves {cards}.", Rule.LOCATIONS, Tone.QUIET),
    Why.UNPAID: ("{player} cannot pay for {cards}, which is discarded.", Rule.LOCATIONS, Tone.HARM),
    Why.CLASHED: ("{cards} cannot stand with the new character.", Rule.ALIGNMENT, Tone.HARM),
    Why.DROPPED: ("{player} loses {cards}.", Rule.DEATH, Tone.QUIET),
    Why.DIED: ("{cards} dies.", Rule.DEATH, Tone.HARM),
    Why.CHOSEN: ("{player} discards {cards}.", Rule.CONSOLIDATE, Tone.QUIET),
    Why.LAPSED: ("{player} did not play {cards} in time.", Rule.TWISTS, Tone.QUIET),
    Why.FORCED: ("{player} must discard {cards}.", Rule.EFFECTS, Tone.PLAIN),
    Why.MILLED: ("{player} loses {cards} off the deck.", Rule.EFFECTS, Tone.QUIET),
}
_FATES = {
    Why.DESTROYED: "is destroyed",
    Why.DEFLECTED: "takes the blow, and dies",
    Why.DIED: "dies",
}


def narrate(board: Board, event: Event) -> list[LogLine]:
    return list(_lines(board, event))


def goal(board: Board) -> str:
    """How the game is won."""
    return "Defeat every character in your rival’s deck. Locus counts what is left of them."


def conclusion(board: Board, winner: int | None, ending: Ending) -> str:
    result = "it is a draw" if winner is None else f"{board.players[winner].name} wins"
    return {
        Ending.LAST_STANDING: f"No one else has a character left: {result}.",
        Ending.ALL_OUT: f"The last characters fall together: {result}.",
        Ending.STALL: f"The match has stalled. On Locus and then health, {result}.",
        Ending.RULING: f"The match is ended by ruling: {result}.",
    }[ending]


def working(score: Score) -> str:
    """As in "5 + 1 = 6"."""
    extras = [
        f"{'+' if each > 0 else '−'} {abs(each)}" for each in (score.bonus, score.added) if each
    ]
    return " ".join([str(max(score.dice)), *extras, *([f"= {score.total}"] if extras else [])])


def _lines(board: Board, event: Event) -> Iterator[LogLine]:
    def name(player: int) -> str:
        return board.players[player].name

    def cards(faces: Iterable[str]) -> str:
        return listed(board.matchup.cards[face].name for face in faces)

    match event:
        case events.Opened(text, first):
            if text:
                yield LogLine(text, tone=Tone.STORY)
            yield LogLine(f"{name(first)} goes first.", Rule.SETTING_UP)
        case events.TurnBegan(player, number):
            yield LogLine(f"{possessive(name(player))} turn {number}", Rule.SURVEY, Tone.HEADING)
        case events.Entered(player, face, is_chosen):
            text = f"{name(player)} {'leads with' if is_chosen else 'turns up'} {cards([face])}."
            rule, act = Rule.SETTING_UP if is_chosen else Rule.DEATH, Act("", text[:-1])
            yield LogLine(text, rule, act=act, sound=Sound.FLIP)
        case events.Drew(player, count, faces):
            drawn = cards(faces) if 0 < len(faces) <= 3 else counted(count, "card")
            yield LogLine(
                f"{name(player)} draws {drawn}.", Rule.DRAW, Tone.QUIET, sound=Sound.SLIDE
            )
        case events.Did():
            yield _did(board, event)
        case events.Affected():
            yield _affected(board, event)
        case events.Ignored(source, face, amount):
            text = f"{cards([face])} ignores {amount} damage, after the critical defence."
            yield LogLine(f"{cards([source])}: {text}", Rule.CRITICALS, Tone.RELIEF)
        case events.Lost(player, faces, why):
            template, rule, tone = _LOSSES[why]
            text = template.format(player=name(player), cards=cards(faces))
            gone = Subject("", cards(faces), player)
            effect = Effect(Impact.FALL, _FATES[why], on=gone) if why in _FATES else None
            yield LogLine(text, rule, tone, effect=effect)
        case events.Recovered(player, faces):
            yield LogLine(f"{name(player)} takes back {cards(faces)}.", Rule.EFFECTS)
        case events.Assigned(face, allies, against):
            action = "defends" if against is None else f"attacks {name(against)}"
            company = f", with {cards(allies)}" if allies else " alone"
            act = Act("", f"{cards([face])} {action}", awaits_effect=True)
            text = f"{act.words}{company}."
            deed = Deed(Subject("", cards([face]), _fighters_owner(board, face, against)))
            yield LogLine(text, Rule.ASSIGNING, act=None if against is None else act, deed=deed)
        case events.Rolled(face, dice, is_reroll):
            verb = "rerolls for" if is_reroll else "rolls"
            yield LogLine(
                f"{cards([face])} {verb} {', '.join(map(str, dice))}.",
                Rule.COMBAT,
                Tone.QUIET,
                sound=Sound.DICE,
            )
        case events.Added(face, amount):
            yield LogLine(f"{cards([face])} adds {amount}.", Rule.COMBAT, Tone.QUIET)
        case events.RoundSettled(faces, scores):
            yield from _round([cards([face]) for face in faces], scores)
        case events.CombatDecided(faces, result, damage):
            yield _decided([cards([face]) for face in faces], result, damage)
        case events.Claimed(ally, equipment):
            yield LogLine(f"{cards([ally])} claims {cards([equipment])}.", Rule.DEATH)
        case events.LocusFell(player, locus):
            text = f"has {locus} Locus left" if locus else "is out"
            yield LogLine(f"{name(player)} {text}.", Rule.WINNING, Tone.HARM)
        case Ruled(text):
            yield LogLine(text, Rule.RULINGS, Tone.RULING)
        case events.Ended(winner, ending):
            yield LogLine(conclusion(board, winner, ending), Rule.WINNING, Tone.HEADING)
        case _:
            assert_never(event)


def _fighters_owner(board: Board, face: str, against: int | None) -> int | None:
    """Two decks may hold one character, but nobody defends against themself."""
    owners = [at for at, (characters, _) in enumerate(board.matchup.faces) if face in characters]
    attacked = against if against is not None else board.active
    return next((each for each in owners if each != attacked), next(iter(owners), None))


def _did(board: Board, event: events.Did) -> LogLine:
    cards, card = board.matchup.cards, board.matchup.cards[event.face]
    verb = (
        "uses"
        if event.ability is not None
        else "travels to"
        if card.kind is Kind.LOCATION
        else "plays"
    )
    text = f"{board.players[event.player].name} {verb} {card.name}"
    if event.target_face:
        text += f" on {cards[event.target_face].name}"
    costs = {"Fixity": event.fixity, "health": event.health}
    paid = [f"{amount} {name}" for name, amount in costs.items() if amount]
    if paid:
        text += f", for {listed(paid)}"
    if event.retired:
        text += f", retiring {listed(cards[face].name for face in event.retired)}"
    act = Act("", f"{board.players[event.player].name} {verb}", card.name)
    deed = Deed(Subject("", board.players[event.player].name, event.player), f"{verb} {card.name}")
    return LogLine(f"{text}.", RULE_OF[card.kind], act=act, deed=deed, sound=Sound.PLACE)


def _affected(board: Board, event: events.Affected) -> LogLine:
    cards = board.matchup.cards
    who, tone = cards[event.face].name, Tone.PLAIN
    if event.stat:
        text = f"gets {modifier_text(event.stat, event.amount)}"
    elif event.action is Action.DAMAGE:
        text, tone = f"takes {event.amount} damage ({event.health} health left)", Tone.HARM
        text = text if event.amount else "wards off the damage"
    elif event.action is Action.HEAL:
        text, tone = f"heals {event.amount} ({event.health} health)", Tone.RELIEF
    elif event.action is Action.FIXITY:
        text = f"gains {event.amount} Fixity"
    else:
        text = "is retired" if event.action is Action.RETIRE else "is readied"
    effect = _effect(board, event)
    if event.source is None:
        return LogLine(f"{who} {text}.", Rule.COMBAT, tone, effect=effect)
    cause = "" if event.source == event.face else f"{cards[event.source].name}: "
    return LogLine(f"{cause}{who} {text}.", Rule.EFFECTS, tone, effect=effect)


def _effect(board: Board, event: events.Affected) -> Effect | None:
    permanent, name = board.find(event.handle), board.matchup.cards[event.face].name
    on = Subject(str(event.handle), name, permanent.owner if permanent else None)
    if event.action is Action.HEAL:
        return Effect(Impact.HELP, "healed", event.amount, "healed", on)
    if event.action is not Action.DAMAGE:
        return None
    if not event.amount:
        return Effect(Impact.ESCAPE, "no damage", on=on)
    return Effect(Impact.HARM, "damage", event.amount, "damage", on)


def _round(names: list[str], scores: tuple[Score, Score]) -> Iterator[LogLine]:
    attack, defence = scores
    if attack.total == defence.total:
        yield LogLine(f"Both have {attack.total}: nobody wins the round.", Rule.COMBAT)
    else:
        side = int(defence.total > attack.total)
        text = f"{names[side]} wins the round, {scores[side].total} to {scores[1 - side].total}."
        yield LogLine(text, Rule.COMBAT)
    if defence.is_critical:
        yield LogLine(f"Two sixes: a critical defence for {names[1]}.", Rule.CRITICALS, Tone.RELIEF)


def _decided(names: list[str], result: Verdict, damage: tuple[int, int]) -> LogLine:
    text, rule = {
        Verdict.ATTACKER: (f"{names[0]} wins the combat", Rule.COMBAT),
        Verdict.DEFENDER: (f"{names[1]} wins the combat", Rule.COMBAT),
        Verdict.TIE: ("The combat is tied", Rule.COMBAT),
        Verdict.CRITICAL_HIT: (f"Two sixes: a critical hit for {names[0]}", Rule.CRITICALS),
        Verdict.PARRIED: ("A critical hit meets a critical defence", Rule.CRITICALS),
        Verdict.BROKEN_OFF: ("The combat is broken off", Rule.DEATH),
    }[result]
    blows = [f"{amount} to {name}" for name, amount in zip(names, damage, strict=True) if amount]
    effect = None if blows else Effect(Impact.ESCAPE, "no damage")
    return LogLine(f"{text}. Damage: {listed(blows) if blows else 'none'}.", rule, effect=effect)
