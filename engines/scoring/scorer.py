"""What a game must do for its score to be kept."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from engines.core.chance import Chance
from engines.core.log import LogLine
from engines.core.seats import Seating, Viewer
from engines.rulings.apply import AnyRulings, RuledState
from engines.rulings.options import RulingOptions, Subject
from engines.scoring.dice import DiceQuestion, Faces, ShortAnswer
from engines.scoring.form import ScoreForm
from engines.scoring.sheet import Roster

_State = TypeVar("_State", bound=RuledState)
_Event = TypeVar("_Event")


class _Game(Protocol):
    """All that keeping score needs of a game."""

    def apply(self, state: Any, move: Any) -> list[Any]: ...  # noqa: ANN401

    def narrate(self, view: Any, event: Any) -> Sequence[LogLine]: ...  # noqa: ANN401

    def view(self, state: Any, viewer: Viewer) -> Any: ...  # noqa: ANN401

    def sample(self, view: Any, chance: Chance, /) -> Any: ...  # noqa: ANN401


class Scorer(ABC, Generic[_State, _Event]):
    """It asks what was played, and hands that to the rules. It knows no rule itself.

    The state's hidden cards are only stand-ins for those on the real table, and are never shown.
    """

    omitted_trackers: Collection[str] = ()
    """The keys of the ruling options' trackers that mean nothing without the cards."""
    visible_trackers: Collection[str] = ()
    """Those of a foe that the party can see for itself, such as where it stands."""
    wound_forms: Collection[str] = ()
    """The verbs of the forms that give and mend wounds, in a game where no tracker counts them."""
    foes_switch = ""
    """What Facedown can do for the foes, in the words of its switch. Empty if there are none."""

    def __init__(self, game: _Game, rulings: AnyRulings) -> None:
        self.game, self.rulings = game, rulings

    # What a game supplies

    @abstractmethod
    def set_up(
        self,
        encounter: Any,  # noqa: ANN401
        seating: Seating,
        seed: int,
        carry: Any,  # noqa: ANN401
        /,
    ) -> tuple[_State, list[_Event]]:
        """The scene before anything has been rolled or drawn in the open."""

    def open(self, ask: ScoreForm[_Event], state: _State) -> None:
        """Take a scene that has just been set up to its first decision."""
        log: list[_Event] = []
        self.rulings.carry_on(state, log)
        ask.tell(log)

    @abstractmethod
    def take(self, ask: ScoreForm[_Event], state: _State) -> None:
        """The next entry: a turn or a round, with all that follows from it."""

    @abstractmethod
    def roster(self, state: _State) -> Roster: ...

    def reset_stand_ins(self, state: _State, log: list[_Event]) -> None:
        """Undo whatever the stand-in cards have caused, once a scene is set up or ruled on."""

    def describe_roll(self, state: _State, who: str) -> str:
        """The title of the roll that the rules are calling for."""
        raise NotImplementedError

    def is_chance(self, event: _Event) -> bool:
        """Whether it tells of dice, or of a card that was turned up."""
        return False

    def read_roll(self, who: str, dice: Faces) -> str:
        return f"Total {sum(dice)}"

    def short_answer(self, count: int, sides: int, who: str) -> ShortAnswer:
        return ShortAnswer.total(count, sides)

    def complete_roll(self, ask: ScoreForm[_Event], state: _State, who: str, dice: Faces) -> Faces:
        """After a short answer, ask for whatever else of the faces the rules need."""
        return dice

    def as_told(self, ask: ScoreForm[_Event], event: _Event) -> _Event:
        """The event as it is kept, which must not pass off stand-in dice as real ones."""
        return event

    def is_foe(self, state: _State, who: str) -> bool:
        return False

    def turn_up(self, ask: ScoreForm[_Event], state: _State, faces: Sequence[str]) -> str:
        """Ask which of these has come off the top of a real deck."""
        raise NotImplementedError

    def narrate(self, view: Any, event: _Event) -> Sequence[LogLine]:  # noqa: ANN401
        """It must not name a stand-in."""
        return self.game.narrate(view, event)

    def sample(self, view: Any, chance: Chance) -> _State:  # noqa: ANN401
        """A state that the AI can play on from, with a guess at the real hands."""
        state: _State = self.game.sample(view, chance)
        self.rulings.carry_on(state, [])
        return state

    # What is the same in every game

    def play(self, ask: ScoreForm[_Event], state: _State, move: object) -> None:
        """What comes before the move's first roll is told before the dice are asked for."""
        ask.wait()
        asked, events = len(ask.items), self.game.apply(state, move)
        events = [self.as_told(ask, event) for event in events]
        first = next((at for at, event in enumerate(events) if self.is_chance(event)), len(events))
        ask.items.insert(asked, events[:first])
        ask.tell(events[first:])

    def ruling_options(self, view: object) -> RulingOptions | None:
        """The GM has the real cards and dice to hand."""

        def bare(subject: Subject) -> Subject:
            trackers = tuple(
                each for each in subject.trackers if each.key not in self.omitted_trackers
            )
            return replace(subject, trackers=trackers, zones=(), dice=None)

        if (ruling_options := self.rulings.ruling_options(view)) is None:
            return None
        creatures = tuple(map(bare, ruling_options.creatures))
        return replace(
            ruling_options, scene=bare(ruling_options.scene), creatures=creatures, zones=()
        )


AnyScorer: TypeAlias = Scorer[Any, Any]


class RealChance(Chance):
    """Dice that are thrown, and cards that are turned up, are asked for. The rest is unseen."""

    def __init__(self, scorer: AnyScorer, ask: ScoreForm[Any], table: RuledState) -> None:
        super().__init__(table.chance.state)
        self._scorer, self._ask, self._table = scorer, ask, table

    def throw(self, count: int, sides: int, who: str) -> tuple[int, ...]:
        if not count:
            return ()
        scorer, ask, table = self._scorer, self._ask, self._table
        title, short = scorer.describe_roll(table, who), scorer.short_answer(count, sides, who)
        question = DiceQuestion(title, count, sides, short, partial(scorer.read_roll, who))
        dice, has_faces = question.put(ask, is_for_a_foe=scorer.is_foe(table, who))
        if has_faces:
            return dice
        ask.without_faces.add(who)
        return scorer.complete_roll(ask, table, who, dice)

    def turn_up(self, faces: Sequence[str]) -> str:
        return self._scorer.turn_up(self._ask, self._table, faces)
