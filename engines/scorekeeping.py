"""Keep score as a `Game` of its own, so that it saves and undoes like any other."""

from collections.abc import Container, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from engines.core.chance import Chance, Stream
from engines.core.decision import Decision, Outcome
from engines.core.errors import FacedownError, IllegalMove, unknown
from engines.core.log import LogLine
from engines.core.preview import Preview
from engines.core.records import Json
from engines.core.seats import Onlooker, Player, Role, SeatId, Seating, Viewer
from engines.game import AnyGame, Game
from engines.matches.concealment import health_word
from engines.matches.match import Match, Opaque, Setup
from engines.rulings import moves
from engines.rulings.options import RulingOptions
from engines.scoring.entries import Entry, parse_entry
from engines.scoring.form import Assistance, ScoreForm
from engines.scoring.scorer import AnyScorer, RealChance
from engines.scoring.sheet import Field, FieldKind, Item, Roster, RosterLine, ScoreSheet, Unanswered

_TABLE = Player("The table")
_OPENING = Decision(SeatId(1), "open the scene")
"""It stands in for the game's own until the opening dice are in, and rulings leave it be."""


@dataclass(frozen=True, slots=True)
class View:
    """It is the same for every viewer: the secrets are all on the real table."""

    state: Opaque
    seen: Opaque
    """The game's own view, for the public."""


class Scorekeeping(Game[Any, Any, Any, View, Entry, Any]):
    """Its states, events and carry-overs are the game's own, so a party may go from one to the
    other."""

    is_refereed, keeps_score = False, True

    def __init__(self, game: AnyGame, scorer: AnyScorer) -> None:
        self.refereed, self._scorer = game, scorer
        self.id, self.encounter_type = game.id, game.encounter_type
        self.carries, self.states, self.events = game.carries, game.states, game.events
        self.content, self.agents, self.rulings = game.content, {}, scorer.rulings
        self.foes_switch, self.wound_forms = scorer.foes_switch, scorer.wound_forms

    @property
    def name(self) -> str:
        return self.refereed.name

    # What the GM is shown

    def sheet(self, view: View, entry: Entry, assistance: Assistance | None = None) -> ScoreSheet:
        ask, state = ScoreForm[Any](entry.answers, assistance), self.copy(view.state)
        obstacle = None
        try:
            self._enter(ask, state, entry.ruling)
        except IllegalMove as error:
            obstacle = error
        after = self.view(state, Onlooker.PUBLIC)
        items: list[Item] = []
        for item in ask.items:
            if isinstance(item, list):
                items += [line for event in item for line in self.narrate(after, event)]
            else:
                items.append(item)
        return ScoreSheet(tuple(items), obstacle)

    def roster(self, view: View) -> Roster:
        roster, captions = self._scorer.roster(view.state), self._scorer.rulings.captions
        standings = (
            replace(each, conditions=tuple(captions(view.state.board, each.id).values()))
            for each in roster.standings
        )
        return replace(roster, standings=tuple(standings))

    def players_roster(self, view: View, foes: Container[str]) -> Roster:
        """With no more of these foes than the party can see."""

        def concealed(foe: RosterLine) -> RosterLine:
            trackers = tuple(key for key in foe.trackers if key in self._scorer.visible_trackers)
            detail = health_word(foe.is_hurt)
            return replace(
                foe, detail=detail, trackers=trackers, health=None, abilities="", stats=""
            )

        roster = self.roster(view)
        standings = (concealed(each) if each.id in foes else each for each in roster.standings)
        return replace(roster, standings=tuple(standings))

    def ruling_options(self, view: View) -> RulingOptions | None:
        return self._scorer.ruling_options(view.seen)

    # Scenes

    def encounters(self) -> Sequence[Any]:
        return self.refereed.encounters()

    def sides(self, encounter: Opaque) -> Sequence[str]:
        return self.refereed.sides(encounter)

    def roles(self, encounter: Opaque) -> Sequence[Role]:
        return self.refereed.roles(encounter)

    def start(
        self, encounter: Opaque, seating: Seating, seed: int, carry: Opaque = None
    ) -> tuple[Any, list[Any]]:
        state, log = self._scorer.set_up(encounter, seating, seed, carry)
        self._scorer.reset_stand_ins(state, log)
        if self.outcome(state) is None:
            state.board.decision = _OPENING
            if not self.sheet(self.view(state, Onlooker.PUBLIC), Entry()).fields:
                log += self.apply(state, Entry())
        return state, log

    def outcome(self, state: Opaque) -> Outcome | None:
        return self.refereed.outcome(state)

    def carry_over(self, state: Opaque) -> Opaque:
        return self.refereed.carry_over(state)

    # Moves

    def decision(self, state: Opaque) -> Decision | None:
        return self.refereed.decision(state)

    def is_forced(self, state: Opaque) -> bool:
        return False

    def check(self, view: View, move: Entry) -> None:
        """Unlike a sheet in the making, an entry may hold no answer that goes unused."""
        sheet = self.sheet(view, move)
        fields = {each.key: each for each in sheet.fields}
        for key in filter(fields.__contains__, move.answers):
            if not fields[key].hint:
                _require_option(fields[key], move.answers[key])
        if faulty := next((each for each in sheet.fields if each.fault), None):
            raise IllegalMove(f"In {faulty.key}: {faulty.fault}")
        if isinstance(sheet.obstacle, Unanswered):
            wanting = ", ".join(each.key for each in sheet.fields if each.is_wanting)
            raise IllegalMove(f"Still to fill in: {wanting}.")
        if sheet.obstacle:
            raise sheet.obstacle
        if stray := next((key for key in move.answers if key not in fields), None):
            raise IllegalMove(unknown("field", stray, fields))

    def apply(self, state: Opaque, move: Entry) -> list[Any]:
        self.check(self.view(state, Onlooker.PUBLIC), move)
        self._enter(ask := ScoreForm[Any](move.answers), state, move.ruling)
        return ask.events

    def copy(self, state: Opaque) -> Opaque:
        return self.refereed.copy(state)

    def parse_move(self, text: str) -> Entry:
        return parse_entry(text)

    def is_ruling(self, move: Entry) -> bool:
        return move.ruling is not None

    def preview(self, view: View, draft: Entry) -> Preview:
        return Preview({}, {}, self.sheet(view, draft).obstacle)

    def random_move(self, view: View, chance: Chance) -> Entry:
        return chance.choice(self.candidates(view))

    def candidates(self, view: View) -> Sequence[Entry]:
        """All that can be entered with no word from the real table."""
        ruling_options = self.ruling_options(view)
        return (
            [Entry(ruling=moves.EndScene(each)) for each in ruling_options.results]
            if ruling_options
            else []
        )

    def _enter(self, ask: ScoreForm[Any], state: Opaque, ruling: moves.Ruling | None) -> None:
        if (decision := self.decision(state)) is None:
            raise IllegalMove("The scene is over.")
        state.chance = RealChance(self._scorer, ask, state)
        if ruling:
            self._rule(ask, state, ruling)
        elif decision == _OPENING:
            self._scorer.open(ask, state)
        else:
            self._scorer.take(ask, state)
        state.chance = state.chance.copy()
        if expired := self._scorer.rulings.expire_conditions(state):
            ask.tell(expired)

    def _rule(self, ask: ScoreForm[Any], state: Opaque, ruling: moves.Ruling) -> None:
        rulings = self._scorer.rulings
        if isinstance(ruling, moves.CardRuling | moves.SetDie | moves.LoadDice | moves.HandOver):
            raise IllegalMove("The cards, the dice and the seats are at the real table.")
        log: list[Any] = []
        ruled = rulings.enact(state, ruling, log)
        self._scorer.reset_stand_ins(state, log)
        if self.decision(state) != _OPENING or self.outcome(state):
            rulings.carry_on(state, log)
        ask.items.insert(0, [ruled])
        ask.tell(log)

    # Views

    def view(self, state: Opaque, viewer: Viewer) -> View:
        return View(self.copy(state), self.refereed.view(state, Onlooker.AUDIENCE))

    def visible_event(self, view: View, event: Opaque) -> Opaque:
        return event

    def discloses(self, event: Opaque) -> bool:
        return False

    def sample(self, view: View, chance: Chance) -> Opaque:
        return self.copy(view.state)

    def narrate(self, view: View, event: Opaque) -> Sequence[LogLine]:
        return self._scorer.narrate(view.seen, event)

    def report(self, view: View) -> Json:
        roster = self.roster(view)
        return {
            "status": roster.status,
            "roster": [
                _standing(asdict(each), self.ruling_options(view)) for each in roster.standings
            ],
            "remarks": list(roster.remarks),
            "fields": [
                {"key": each.key, "kind": each.kind.value, "options": list(each.options)}
                for each in self.sheet(view, Entry()).fields
            ],
        }


@cache
def scorekeeping(game: AnyGame) -> Scorekeeping:
    if isinstance(game, Scorekeeping):
        return game
    if game.scorer is None:
        raise FacedownError(f"There is no keeping score of {game.name}.")
    return Scorekeeping(game, game.scorer)


def at_a_real_table(setup: Setup) -> Setup:
    """The same scene, for keeping score. No part is the AI's."""
    roles = setup.game.roles(setup.encounter)
    seating = Seating.arrange(roles, {role.id: _TABLE for role in roles})
    return Setup(scorekeeping(setup.game), setup.encounter, seating, setup.carry)


def foes_chance(match: Match, entry: Entry) -> Chance:
    """The luck of the foes in the next entry. No undo changes it, nor a ruling in mid-turn."""
    turns = sum(each.seat is not None for each in match.moves)
    return Chance.seeded(match.seed, Stream.FOES, turns, match.position + 1 if entry.ruling else 0)


def _require_option(field: Field, answer: str) -> None:
    words = [answer] if field.kind is FieldKind.ONE else answer.split()
    if strays := [word for word in words if word not in field.options]:
        raise IllegalMove(unknown(f"answer to {field.key}", strays[0], field.options))


def _standing(standing: Json, ruling_options: RulingOptions | None) -> Json:
    trackers = ruling_options.subject(standing["id"]).trackers if ruling_options else ()
    del standing["glyph"]
    health = standing["health"] and [*standing["health"]]
    return standing | {
        "health": health,
        "trackers": {each.key: each.value for each in trackers},
        "conditions": [*standing["conditions"]],
    }
