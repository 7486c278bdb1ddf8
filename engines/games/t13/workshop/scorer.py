"""Keeping score: one entry is a turn, with every defence that it meets.

Each pool holds as many stand-ins as the real one has cards, so turn order and the end of a Round
come out right. A stand-in takes on the face of the card that is typed.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from engines.core.cards import Cards
from engines.core.errors import FacedownError, IllegalMove
from engines.core.log import LogLine
from engines.core.pack import parse_card
from engines.core.phrases import capitalised, counted, figured, possessive
from engines.games.t13.ai import adept, targets
from engines.games.t13.content.attack_types import AttackType
from engines.games.t13.content.characters import TIERS
from engines.games.t13.content.encounter import Kind
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import dealing, events, injuries, legality, plans, start
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.defence import can_soak
from engines.games.t13.rules.events import Event
from engines.games.t13.rules.moves import (
    FOES,
    Discard,
    Lock,
    Move,
    Plain,
    Play,
    Purpose,
    Question,
    Soak,
    Use,
    Worsen,
)
from engines.games.t13.rules.names import card_name, card_names, level_name, tally, wound_name
from engines.games.t13.rules.state import DISCARDS, State, View, pool_of, prepared_by
from engines.games.t13.text.notation import parse_types
from engines.games.t13.text.wording import affliction_notes
from engines.games.t13.workshop.ruling_options import LARGEST_POOL
from engines.games.t13.workshop.rulings import T13Rulings
from engines.rulings.options import RulingOptions, Subject, Tracker
from engines.scoring.form import ScoreForm
from engines.scoring.scorer import Scorer
from engines.scoring.sheet import Roster, RosterLine

_POOL = "pool"
_CARD = re.compile(r"(?i)(?:10|[2-9JQKA])[SHDC♠♥♦♣]|\S+")
"""The spaces between cards may be left out."""


class ScoringRulings(T13Rulings):
    """The Referee can also set right the count of a real pool."""

    def ruling_options(self, view: View) -> RulingOptions | None:
        def counting(subject: Subject) -> Subject:
            held = view.held(subject.id)
            pool = Tracker(_POOL, "pool", held, range(max(LARGEST_POOL, held) + 1))
            return (
                replace(subject, trackers=(pool, *subject.trackers)) if subject.zones else subject
            )

        ruling_options = super().ruling_options(view)
        return ruling_options and replace(
            ruling_options, creatures=tuple(map(counting, ruling_options.creatures))
        )

    def set(self, state: State, who: str, what: str, value: str, log: list[Event]) -> None:
        if what != _POOL:
            super().set(state, who, what, value, log)
        elif (more := int(value) - state.held(who)) > 0:
            dealing.deal(state, more, pool_of(who))
        else:
            state.cards.move(state.cards[pool_of(who)][:-more], pool_of(who), DISCARDS)


class T13Scorer(Scorer[State, Event]):
    visible_trackers = ("stage", _POOL, "grt")
    wound_forms = ("wound", "mend")
    foes_switch = "Facedown rolls for the foes, and proposes their targets"

    set_up = staticmethod(start.set_up)

    def open(self, ask: ScoreForm[Event], state: State) -> None:
        ask.section("Everyone rolls for cards")
        super().open(ask, state)

    def take(self, ask: ScoreForm[Event], state: State) -> None:
        board = state.board
        while board.decision:
            self.play(ask, state, _QUESTIONS[board.decision.question](ask, state, board.decider))
            if board.decision and board.decision.question in (Question.ACT, Question.REST):
                return

    def describe_roll(self, state: State, who: str) -> str:
        board, attack = state.board, state.board.attack
        if attack and attack.target == who and attack.place >= 0:
            return f"{possessive(board[who].name)} {plans.layer_met(board).name}"
        return f"{board[who].name} rolls"

    def is_chance(self, event: Event) -> bool:
        if isinstance(event, events.Struck):
            return event.strike is None or event.strike.extra_cards > 0
        return isinstance(event, events.Drew | events.Met | events.Tested) and bool(event.dice)

    def is_foe(self, state: State, who: str) -> bool:
        return state.board[who].side == FOES

    def turn_up(self, ask: ScoreForm[Event], state: State, faces: Sequence[str]) -> str:
        return ask.typed("From the deck", "QH", _read_card, card_name) or faces[0]

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        lines = super().narrate(view, event)
        if not isinstance(event, events.Discarded):
            return lines
        name = view.board.with_departed()[event.who].name
        said = f"{name} discards {card_names(event.faces)}"
        instead = f"{name} discards {counted(len(event.faces), 'card')}"
        return [replace(line, text=instead + line.text.removeprefix(said)) for line in lines]

    def roster(self, state: State) -> Roster:
        board, setting = state.board, state.board.setting
        status = f"{setting.stakes.title()} Stakes"
        if setting.kind is Kind.INTERLUDE:
            status = "Interlude"
        elif board.round:
            status += f" · Round {board.round}, Phase {board.phase}"
        remarks = [
            f"Stage {number}: {stage.name}, difficulty {stage.difficulty}"
            for number, stage in enumerate(setting.stages, 1)
        ]
        order = dict.fromkeys([*board.order, *board.fighters])
        return Roster(status, tuple(_standing(state, board[who]) for who in order), tuple(remarks))


def _read_card(text: str) -> str:
    return parse_card(text).face


def _read_cards(text: str) -> tuple[str, ...]:
    return tuple(map(_read_card, _CARD.findall(text)))


def _hold(state: State, fighter: Combatant, faces: Sequence[str]) -> None:
    pool = state.cards[pool_of(fighter.id)]
    if len(faces) > len(pool):
        held = f"By the count, {possessive(fighter.name)} pool has {counted(len(pool), 'card')}"
        raise IllegalMove(f"{held}. If the real one has more, raise the count.", Rule.POOL)
    printed = list(state.cards.faces)
    for card, face in zip(pool, faces, strict=False):
        printed[card] = face
    state.cards.faces = tuple(printed)


def _is_proposed(ask: ScoreForm[Event], fighter: Combatant) -> bool:
    return ask.plays_foes and fighter.side == FOES


def _proposal(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move | None:
    """For a question that no card bears on. The adept is shown none."""
    trial = State(state.board, Cards(), state.chance)
    return adept.best_move(trial) if _is_proposed(ask, fighter) else None


def _annexes(fighter: Combatant) -> dict[Move | None, str]:
    annexes = fighter.sheet.annexes
    return {
        Use(at): f"{annexes[at].name} · {TIERS[fighter.tier(at)].title()}"
        for at in fighter.ready_annexes()
    }


def _act(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    ask.section(f"{possessive(fighter.name)} turn")
    options = _annexes(fighter) | {None: "Play one card", Plain.DRAW: "Draw one"}
    options |= {Plain.PASS: "Pass", Plain.CONCEDE: "Concede"}
    usual = next(iter(options))
    if usual is None and _is_proposed(ask, fighter) and not state.held(fighter.id):
        usual = Plain.DRAW
    move = ask.one("Action", options, usual)
    if isinstance(move, Use) and state.board.levels(fighter, move.annex):
        spent = {False: "On the wounds", True: "On the draw"}
        return Use(move.annex, ask.one("Success Levels", spent))
    return move or _play(ask, state, fighter)


def _defend(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    pips = plans.incoming_pips(state.board)
    ask.section(f"{fighter.name} defends, against {counted(pips, 'Pip')}")
    options: dict[Move | None, str] = {Plain.PASS: "None", None: "One card"}
    move = ask.one("Defence", options | _annexes(fighter), Plain.PASS)
    return move or _play(ask, state, fighter)


def _play(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    def read(text: str) -> tuple[str, ...]:
        if len(faces := _read_cards(text)) > most:
            raise FacedownError(f"This action plays {counted(most, 'card')} at most.")
        return faces

    board, most = state.board, fighter.plays(state.board.annex_in_use)
    purpose, aimed = Purpose.DEFEND, tuple[str, ...]()
    if not legality.is_defending(board):
        purposes = _purposes(board, fighter)
        purpose = ask.one("To", {each: each.title() for each in purposes})
        able = {each.id: each.name for each in purposes[purpose]}
        usual = list(able)[:1]
        if purpose is Purpose.ATTACK and _is_proposed(ask, fighter):
            usual = [targets.easiest(board, fighter).id]
        aimed = ask.several("On", able, usual, least=1)
    bought = [0, 0]
    if board.action and purpose is not Purpose.PREPARE:
        owed = zip(("RT", "GRT"), plans.recovery(fighter, board.action.annex), strict=True)
        if ask.one("Recovery", {False: "In full", True: "Buy some off"}):
            bought = [_ask_buying(ask, name, most_off) for name, most_off in owed]
    hint = f"Up to {counted(most, 'card')}: 10D JS" if most > 1 else "One card: 10D"
    faces = ask.typed("Cards", hint, read, card_names) or ()
    _hold(state, fighter, faces)
    types: tuple[AttackType, ...] = ()
    if purpose is Purpose.ATTACK and not board.setting.options.types_by_annex:
        hint = "Snare, or empty for the most wounds"
        types = ask.typed("Type", hint, parse_types, _type_names, is_optional=True) or ()
    return Play(purpose, faces, aimed, bought[0], bought[1], types)


def _type_names(types: Sequence[AttackType]) -> str:
    return ", ".join(each.title() for each in types)


def _ask_buying(ask: ScoreForm[Event], name: str, most: int) -> int:
    options = {n: f"{n} of {most}" if n else "None" for n in range(most + 1)}
    return ask.one(f"{name} bought off", options) if most else 0


def _purposes(board: Board, fighter: Combatant) -> dict[Purpose, list[Combatant]]:
    """Each with those at whom it may be aimed."""
    friends = board.standing(fighter.side)
    aimed = {
        Purpose.ATTACK: board.standing(1 - fighter.side),
        Purpose.HEAL: [each for each in friends if each.wounds],
        Purpose.FREE: [each for each in friends if each.snares],
    }
    stunt: dict[Purpose, list[Combatant]] = {Purpose.STUNT: []} if board.stage_of(fighter) else {}
    return stunt | {each: able for each, able in aimed.items() if able} | {Purpose.PREPARE: []}


def _roll_soak(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    options: dict[Move, str] = {Plain.ROLL: "Soak · for GRT", Plain.PASS: "Decline"}
    return ask.one(plans.layer_met(state.board).name, options, _proposal(ask, state, fighter))


def _soak(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    attack, layer, pairs = state.board.incoming, plans.layer_met(state.board), []
    for index, blow in enumerate(attack.blows):
        if can_soak(blow, layer.dice.max_soak, attack.penetration):
            title = f"Soak the {level_name(blow.level)}"
            hint = f"A card of up to {figured(blow.pips, 'Pip')}, if any"
            if face := ask.typed(title, hint, _read_card, card_name, is_optional=True):
                pairs.append((face, index))
    _hold(state, fighter, [face for face, _ in pairs])
    return Soak(tuple(pairs))


def _discard(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    return Discard(state.faces(pool_of(fighter.id))[: legality.discards_owed(state)])


def _bleed(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    options: dict[Move, str] = {}
    if state.held(fighter.id):
        options[_discard(ask, state, fighter)] = "Discard a card"
    for at in injuries.worsenable(fighter):
        options[Worsen(at)] = f"Worsen the {wound_name(fighter.wounds[at])}"
    return ask.one(f"{possessive(fighter.name)} Flesh wound", options)


def _lock(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    annexes = fighter.sheet.annexes
    options: dict[Move, str] = {Lock(at): annexes[at].name for at in legality.lockable(fighter)}
    return ask.one(f"{fighter.name} gives up", options, _proposal(ask, state, fighter))


def _rest(ask: ScoreForm[Event], state: State, fighter: Combatant) -> Move:
    ask.section(f"{possessive(fighter.name)} interlude")
    options: dict[Move | None, str] = {Plain.PASS: "Done", Plain.WAIT: "A span of Miasma goes by"}
    return ask.one("Action", options | _annexes(fighter), Plain.PASS) or Plain.PASS


_QUESTIONS: dict[str, Callable[[ScoreForm[Event], State, Combatant], Move]] = {
    Question.ACT: _act,
    Question.PLAY: _play,
    Question.DEFEND: _defend,
    Question.ROLL_SOAK: _roll_soak,
    Question.SOAK: _soak,
    Question.DISCARD: _discard,
    Question.BLEED: _bleed,
    Question.LOCK: _lock,
    Question.REST: _rest,
}


def _stats(each: Combatant) -> str:
    def attack(at: int) -> str:
        annex, cards = each.sheet.annexes[at], each.plays(at)
        return f"{annex.name} ({annex.attack.title()}{f', {cards} cards' if cards > 1 else ''})"

    attacks = ", ".join(map(attack, range(len(each.sheet.annexes))))
    layers = ", ".join(
        f"{layer.name} {layer.dice} (max {layer.dice.max_soak})" for layer in each.sheet.layers
    )
    return f"{attacks} · Soaks with {layers}"


def _standing(state: State, each: Combatant) -> RosterLine:
    board, annexes = state.board, each.sheet.annexes
    notes = [f"{annexes[at].name} RT {rt}" for at, rt in enumerate(each.rts) if rt]
    if prepared := state.faces(prepared_by(each.id)):
        notes.append(f"Prepared {card_names(prepared)}")
    if each.snares:
        notes.append("Snared")
    notes += affliction_notes(board, each)
    abilities = [f"Our rules: {', '.join(each.abilities)}"] if each.abilities else []
    if each.side == FOES and each.sheet.own_ability:
        abilities.append(each.sheet.own_ability)
    notes += [f"{a.name} Crippled" for at, a in enumerate(annexes) if each.is_locked(at)]
    notes += [f"{a.name} broken" for at, a in enumerate(each.sheet.layers) if each.is_broken(at)]
    if each.progress.levels:
        notes.append(f"Holds {counted(each.progress.levels, 'Success Level')}")
    return RosterLine(
        each.id,
        each.name,
        each.sheet.glyph,
        each.side,
        capitalised(tally(each.wounds)),
        ("stage", _POOL, "grt"),
        note=" · ".join(notes),
        fate="" if each.is_in else each.fate,
        is_acting=board.decision is not None and board.decision.character == each.id,
        is_hurt=bool(each.wounds),
        abilities=" · ".join(abilities),
        stats=_stats(each),
    )
