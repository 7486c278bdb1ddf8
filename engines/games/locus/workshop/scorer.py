"""Keeping score: one entry is a card, an ability, a whole combat or the end of a turn.

There are no hands and no Support decks. A card comes into the match as it is played.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from engines.core.cards import Handle
from engines.core.errors import IllegalMove
from engines.core.log import LogLine
from engines.core.phrases import counted, figured, possessive
from engines.core.seats import Seating
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import Trigger
from engines.games.locus.rules import events, legality, stats
from engines.games.locus.rules.actions import demand_of
from engines.games.locus.rules.board import Board, Combat, Permanent, Phase, Player
from engines.games.locus.rules.events import Event, Why
from engines.games.locus.rules.moves import (
    PASS,
    Add,
    Attack,
    CardAction,
    Claim,
    Defend,
    Deflect,
    End,
    Held,
    Lead,
    Move,
    Play,
    Question,
    Terms,
    Use,
)
from engines.games.locus.rules.start import new_state
from engines.games.locus.rules.state import State, View, hand_of, support_of
from engines.games.locus.text.wording import ability_text
from engines.scoring.dice import UNKNOWN, Faces, ShortAnswer
from engines.scoring.form import ScoreForm
from engines.scoring.scorer import Scorer
from engines.scoring.sheet import Roster, RosterLine

_PLAY, _USE, _ATTACK, _END = "Play a card", "Use an ability", "Attack", "End the turn"


class LocusScorer(Scorer[State, Event]):
    def set_up(
        self, encounter: Encounter, seating: Seating, seed: int, carry: None
    ) -> tuple[State, list[Event]]:
        state = new_state(encounter, seating, seed)
        state.cards.take_out(*(support_of(each.index) for each in state.board.players))
        return state, []

    def reset_stand_ins(self, state: State, log: list[Event]) -> None:
        state.cards.take_out(*(hand_of(each.index) for each in state.board.players))

    def open(self, ask: ScoreForm[Event], state: State) -> None:
        board, encounter = state.board, state.board.matchup
        ask.section("Setting up")
        players = {each.index: each.name for each in board.players}
        board.first = board.active = ask.one("First player", players, (encounter.first or 1) - 1)
        ask.tell([events.Opened(encounter.text, board.first)])
        super().open(ask, state)
        self._follow_through(ask, state)

    def take(self, ask: ScoreForm[Event], state: State) -> None:
        if _question(state.board) in (Question.ENFORCE, Question.CONSOLIDATE):
            self.play(ask, state, _ask_action(ask, state))
        self._follow_through(ask, state)
        self.reset_stand_ins(state, [])

    def describe_roll(self, state: State, who: str) -> str:
        board = state.board
        number = len(board.combat.played) + 1 if board.combat else 1
        return f"Round {number}: {board.card(board[Handle(int(who))]).name}"

    def is_chance(self, event: Event) -> bool:
        return isinstance(event, events.Rolled | events.Entered)

    def read_roll(self, who: str, dice: Faces) -> str:
        return f"Highest {max(dice)}"

    def short_answer(self, count: int, sides: int, who: str) -> ShortAnswer:
        others = (UNKNOWN,) * (count - 1)
        return ShortAnswer("highest die", range(1, sides + 1), lambda face: (face, *others))

    def complete_roll(self, ask: ScoreForm[Event], state: State, who: str, dice: Faces) -> Faces:
        """Two sixes are a critical."""
        return (6, 6, *dice[2:]) if dice[0] == 6 and ask.confirm("Another 6?") else dice

    def turn_up(self, ask: ScoreForm[Event], state: State, faces: Sequence[str]) -> str:
        cards = state.board.matchup.cards
        names = {face: cards[face].name for face in sorted(faces)}
        return ask.pick("Next character", names) if len(names) > 1 else faces[0]

    def narrate(self, view: View, event: Event) -> Sequence[LogLine]:
        if isinstance(event, events.Lost) and event.why is Why.CHOSEN:
            name, cards = view.board.players[event.player].name, counted(len(event.faces), "card")
            [line] = super().narrate(view, event)
            return [replace(line, text=f"{name} discards {cards}.")]
        if isinstance(event, events.Rolled) and UNKNOWN in event.dice:
            [line] = super().narrate(view, event)
            best = "two sixes" if event.dice.count(6) > 1 else f"a highest die of {event.dice[0]}"
            return [replace(line, text=line.text.replace(", ".join(map(str, event.dice)), best))]
        return super().narrate(view, event)

    def roster(self, state: State) -> Roster:
        board = state.board
        players = board.clockwise_from(board.first)
        status = f"Turn {board.round} · " if board.phase is not Phase.SETTING_UP else ""
        return Roster(
            status + board.phase.capitalize(),
            tuple(_standing(board, p, each) for p in players for each in p.characters),
            tuple(f"{each.name}: {each.locus} Locus" for each in players),
        )

    def _follow_through(self, ask: ScoreForm[Event], state: State) -> None:
        """Up to the active player's next free choice."""
        board = state.board
        while (question := _question(board)) not in ("", Question.ENFORCE, Question.CONSOLIDATE):
            if question == Question.ADD and board.combat:
                self._fight_round(ask, state, board.combat)
            else:
                self.play(ask, state, _ask_answer(ask, board, question))

    def _fight_round(self, ask: ScoreForm[Event], state: State, combat: Combat) -> None:
        board, number = state.board, len(combat.played)

        def is_going_on() -> bool:
            return _question(board) == Question.ADD and len(combat.played) == number

        while is_going_on() and combat.to_add == 0 and (actions := _actions(board)):
            options: dict[CardAction | None, str] = {None: "No card"}
            options.update(actions.items())
            if (action := ask.one("After the roll", options)) is None:
                break
            self.play(ask, state, _ask_terms(ask, state, action))
        adding = []
        for side, each in enumerate(combat.fighters if is_going_on() else ()):
            able = _names(board, stats.able_to_add(board, combat, side))
            adding.append([*ask.several(f"Adding for {board.players[each.player].name}", able)])
        while is_going_on():
            allies = adding[combat.to_add]
            self.play(ask, state, Add(allies.pop(0)) if allies else PASS)


def _question(board: Board) -> str:
    return board.decision.question if board.decision else ""


def _names(board: Board, permanents: Iterable[Permanent]) -> dict[Handle, str]:
    return {each.handle: board.card(each).name for each in permanents}


def _actions(board: Board) -> dict[CardAction, str]:
    """Every card of the deck, and every ability in play, that some terms might allow."""
    player, cards = board.decider, board.matchup.cards
    actions: dict[CardAction, str] = {
        Play(Held(face)): cards[face].name for face in sorted(board.matchup.faces[player.index][1])
    }
    for source in player.permanents:
        for index, ability in (card := board.card(source)).triggered_by(Trigger.ACTIVATE):
            actions[Use(source.handle, index)] = f"{card.name} · {ability_text(card, ability)}"
    allowed = {}
    for action, name in actions.items():
        with suppress(IllegalMove):
            demand_of(board, action)
            allowed[action] = name
    return allowed


def _ask_action(ask: ScoreForm[Event], state: State) -> Move:
    board, player, actions = state.board, state.board.decider, _actions(state.board)
    ask.section(f"{possessive(player.name)} turn")
    kinds: dict[str, dict[CardAction, str]] = {
        _PLAY: {action: name for action, name in actions.items() if isinstance(action, Play)},
        _USE: {action: name for action, name in actions.items() if isinstance(action, Use)},
    }
    may_attack = _question(board) == Question.ENFORCE
    choices = [*filter(kinds.get, kinds), *([_ATTACK] if may_attack else []), _END]
    choice = ask.one("Action", {each: each for each in choices}, None if may_attack else _END)
    if choice in kinds:
        return _ask_terms(ask, state, ask.pick("Card", kinds[choice]))
    if choice == _END:
        return End()
    foes = [each for foe in board.foes_of(player.index) for each in foe.characters]
    return Attack(ask.one("Target", _names(board, foes)), *_ask_company(ask, board, "Attacker"))


def _ask_company(
    ask: ScoreForm[Event], board: Board, title: str, usual: Handle | None = None
) -> tuple[Handle, tuple[Handle, ...]]:
    player = board.decider
    character = ask.one(title, _names(board, player.characters), usual)
    return character, ask.several("With", _names(board, legality.ready_allies(player)))


def _ask_terms(ask: ScoreForm[Event], state: State, action: CardAction) -> CardAction:
    """The card, and stand-ins for any that it costs, are put in the hand."""
    board, player = state.board, state.board.decider
    demand = demand_of(board, action)
    cost, spare = demand.cost, board.matchup.faces[player.index][1][0]
    target = ask.one("On", _names(board, demand.targets)) if demand.targets else None
    by = ask.one("By", _names(board, demand.actors)) if len(demand.actors) > 1 else None
    retire = ask.several("Retiring", _names(board, demand.payers if cost.fixity else ()))
    victims = _names(board, player.allies if cost.sacrifice else ())
    sacrifice = ask.several("Sacrificing", victims, least=cost.sacrifice)
    played = [action.card.face] if isinstance(action, Play) else []
    state.cards.create(hand_of(player.index), played + [spare] * cost.discard)
    return replace(
        action, terms=Terms(target, by, retire, (Held(spare),) * cost.discard, sacrifice)
    )


def _ask_answer(ask: ScoreForm[Event], board: Board, question: str) -> Move:
    player, combat = board.decider, board.combat
    if question == Question.DEFEND and combat:
        return Defend(*_ask_company(ask, board, "Defender", combat.fighters[1].character))
    if question == Question.DEFLECT and combat:
        fighter = combat.fighters[combat.side_of(player.index) or 0]
        able = _names(board, legality.able_to_deflect(board, fighter))
        return Deflect(ask.several(f"Deflecting for {player.name}", able))
    if question == Question.CLAIM:
        claims = {
            (piece, ally): f"{board.card(board[ally]).name} takes {board.card(board[piece]).name}"
            for piece, ally in legality.possible_claims(board, player)
        }
        return Claim(ask.several("Claims", claims))
    faces, cards = board.matchup.faces[player.index][0], board.matchup.cards
    return Lead(ask.one(f"{player.name} leads with", {face: cards[face].name for face in faces}))


def _stats(board: Board, character: Permanent) -> str:
    dice = figured(stats.dice(board, character, None), "die", "dice")
    armor = board.card(character).profile.armor
    return f"{dice} · Armor {armor} · Personality {stats.personality(board, character, None)}"


def _standing(board: Board, player: Player, character: Permanent) -> RosterLine:
    card = board.card(character)
    others = [each for each in player.permanents if each.kind is not Kind.CHARACTER]
    names = [board.card(each).name + (" (retired)" if each.is_retired else "") for each in others]
    return RosterLine(
        str(character.handle),
        card.name,
        card.glyphs[0],
        player.index,
        f"{player.name} · Combat Level {card.profile.combat_level}",
        ("health", "fixity"),
        (character.health, card.profile.health),
        " · ".join(names) if character is player.characters[0] else "",
        is_acting=player.index == board.active and board.outcome is None,
        stats=_stats(board, character),
    )
