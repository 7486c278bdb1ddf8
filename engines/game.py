"""The contract between a game and everything that plays, shows, stores or simulates it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from engines.core.chance import Chance
from engines.core.decision import Decision, Outcome
from engines.core.encounter import Scene
from engines.core.encounter_rules import AnyEncounterRules
from engines.core.evaluator import Evaluator
from engines.core.imports import AnyDeckListFormat, SpreadsheetFormat
from engines.core.log import LogLine
from engines.core.preview import Preview
from engines.core.quest_rules import AnyQuestRules
from engines.core.records import Codec, Json, Record
from engines.core.seats import Role, Seating, Viewer
from engines.rulings.apply import AnyRulings
from engines.scoring.scorer import AnyScorer

EncounterT = TypeVar("EncounterT", bound=Scene)
CarryT = TypeVar("CarryT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")


class Game(ABC, Generic[EncounterT, CarryT, StateT, ViewT, MoveT, EventT]):
    """One game's rules. A game holds no state of its own.

    States, views, moves and events are plain data, and `str(move)` is a move's text form.
    """

    id: str
    keeps_score = False
    """Whether it only keeps score, for a table with real cards and dice."""
    is_refereed = True
    """A game that is not refereed has no AI, no encounters to set up and no end."""
    encounter_type: type[EncounterT]
    content: Mapping[str, type[Record]]
    """The other kinds of file that this game reads."""
    deck_list_format: AnyDeckListFormat | None = None
    """How its deck lists are written. With none, it has no deck lists."""
    spreadsheets: Sequence[SpreadsheetFormat] = ()
    """The spreadsheets that it reads and writes."""
    carries: Codec[CarryT]
    states: Codec[StateT]
    events: Codec[EventT]
    agents: Mapping[str, Callable[[ViewT, Chance], MoveT]]
    """The game's own AI levels, by name, weakest first."""
    evaluator: Evaluator[StateT, ViewT, MoveT] | None = None
    """With none, the game has no `master`, hints, review or lessons."""
    encounter_rules: AnyEncounterRules | None = None
    """With none, the game has no workshop."""
    quest_rules: AnyQuestRules | None = None
    """With none, the game has no quests."""
    rulings: AnyRulings | None = None
    """With none, the GM can make no rulings."""
    scorer: AnyScorer | None = None
    """With none, its score cannot be kept for a real table."""

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def levels(self) -> list[str]:
        """The names of its AI levels, weakest first."""
        master = ["master"] if self.evaluator else []
        return list(dict.fromkeys(["random", *self.agents, *master]))

    def migrate(self, version: int, kind: str, content: Json, /) -> Json:
        """Bring content stored in an older format version up to the current one.

        `kind` is a document's kind or, for the parts of a save, "encounter", "state" or "carry".
        The content has not been validated. A new field with a default needs no migration.
        """
        return content

    # Scenes

    @abstractmethod
    def encounters(self) -> Sequence[EncounterT]:
        """The ready encounters. The first is the starter."""

    @abstractmethod
    def sides(self, encounter: EncounterT) -> Sequence[str]: ...

    @abstractmethod
    def roles(self, encounter: EncounterT) -> Sequence[Role]: ...

    @abstractmethod
    def start(
        self, encounter: EncounterT, seating: Seating, seed: int, carry: CarryT | None = None
    ) -> tuple[StateT, list[EventT]]: ...

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def carry_over(self, state: StateT, /) -> CarryT | None:
        """What a finished scene leaves to the next. It holds hands, so it is not in `Outcome`."""

    # Moves

    @abstractmethod
    def decision(self, state: StateT) -> Decision | None:
        """None exactly when there is an outcome."""

    @abstractmethod
    def is_forced(self, state: StateT, /) -> bool:
        """Whether the decision has one answer. This may rest on secrets: it is for statistics."""

    @abstractmethod
    def check(self, view: ViewT, move: MoveT) -> None:
        """Raise `IllegalMove` if `apply` would. The view is the deciding seat's."""

    @abstractmethod
    def apply(self, state: StateT, move: MoveT) -> list[EventT]:
        """Make a move in place. An illegal one raises `IllegalMove` and changes nothing."""

    def apply_trusted(self, state: StateT, move: MoveT, /) -> object:
        """Make a move that one of the game's AI levels has just chosen, for a playout.

        It leaves the state as `apply` would, but need neither check the move nor tell its events,
        nor let the GM's own conditions run out.
        """
        return self.apply(state, move)

    @abstractmethod
    def copy(self, state: StateT) -> StateT: ...

    @abstractmethod
    def parse_move(self, text: str) -> MoveT: ...

    @abstractmethod
    def is_ruling(self, move: MoveT) -> bool:
        """A ruling is the GM's. It may come at any decision, and no AI is ever offered one."""

    @abstractmethod
    def preview(self, view: ViewT, draft: MoveT, /) -> Preview: ...

    @abstractmethod
    def random_move(self, view: ViewT, chance: Chance, /) -> MoveT: ...

    @abstractmethod
    def candidates(self, view: ViewT, /) -> Sequence[MoveT]:
        """A few good legal moves for search, and at least one."""

    # Views

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer, /) -> ViewT: ...

    def borrow_view(self, state: StateT, viewer: Viewer, /) -> ViewT:
        """The same view, for an AI that answers at once. It is good only until the state next
        changes, so it need copy nothing, and need make no pile that nobody looks at."""
        return self.view(state, viewer)

    @abstractmethod
    def visible_event(self, view: ViewT, event: EventT, /) -> EventT | None:
        """An event as the view's viewer may know it."""

    @abstractmethod
    def discloses(self, event: EventT, /) -> bool:
        """Whether someone learned from the event a thing that undo cannot make them forget."""

    @abstractmethod
    def sample(self, view: ViewT, chance: Chance, /) -> StateT:
        """Deal a whole state that agrees with the view."""

    @abstractmethod
    def narrate(self, view: ViewT, event: EventT, /) -> Sequence[LogLine]:
        """The sentences for an event that has passed through `visible_event`."""

    @abstractmethod
    def report(self, view: ViewT, /) -> Json:
        """The view for `facedown show`. Scripts depend on its keys."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any]
