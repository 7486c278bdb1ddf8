"""The rulings that every party game shares: bringing in a foe, and removing or recalling anyone."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from itertools import count
from typing import Any, Protocol, TypeVar

from engines.core.encounter_rules import FOES, PARTY, Sheet
from engines.core.phrases import counted, slug
from engines.party.board import PartyBoard
from engines.rulings.apply import RuledState, RuledView, Rulings
from engines.rulings.moves import Recall, Reinforce, Ruling
from engines.rulings.options import RulingOptions, Subject, Zone


class _PartyState(RuledState, Protocol):
    absent: tuple[Any, ...]
    """The heroes who sit this scene out, as they will come to the next."""


_State = TypeVar("_State", bound=_PartyState)
_View = TypeVar("_View", bound=RuledView)
_Event = TypeVar("_Event")


class PartyRulings(Rulings[_State, _View, _Event]):
    """A game extends `enter` and `remove` with what becomes of cards, turns and rolls."""

    gm_id: str
    most_foes: int

    @abstractmethod
    def no_room(self, board: Any, side: int, /) -> str:  # noqa: ANN401
        """Why nobody can join this side now, if there is a reason."""

    @abstractmethod
    def enter_foe(self, state: _State, who: str, name: str, sheet: Any, log: list[_Event]) -> None:  # noqa: ANN401
        """Make a combatant of a foe that is new to the scene, and let it enter."""

    def enter(self, state: _State, combatant: Any, log: list[_Event], /) -> None:  # noqa: ANN401
        state.board.add(combatant)

    def objection(self, view: _View, ruling: Ruling) -> str:
        if isinstance(ruling, Recall):
            return self.no_room(view.board, view.board.with_departed()[ruling.who].side)
        if isinstance(ruling, Reinforce) and len(ruling.foes) > (room := self.room(view.board)):
            return f"The table has room for {counted(room, 'more foe')}."
        return ""

    def room(self, board: PartyBoard[Any]) -> int:
        """How many more foes the scene can hold."""
        return self.most_foes - len(board.on_side(FOES))

    def is_present(self, board: PartyBoard[Any], who: str) -> bool:
        return any(each.id == who for each in board.present())

    def bring_in(self, state: _State, sheet: Sheet, log: list[_Event]) -> str:
        names = {each.id: each.name for each in state.board.with_departed().present()}
        who, name = newcomer(sheet.name, names.values(), [*names, self.gm_id])
        self.enter_foe(state, who, name, sheet, log)
        return name

    def remove(self, state: _State, who: str, log: list[_Event]) -> None:
        board, combatant = state.board, state.board[who]
        if combatant.side == PARTY:
            state.absent += (self._game.carry_over(state).carried_hero(combatant.name),)
        board.set_present([each for each in board.present() if each is not combatant])
        board.departed += (combatant,)

    def recall(self, state: _State, who: str, log: list[_Event]) -> None:
        board, combatant = state.board, state.board.with_departed()[who].copy()
        board.departed = tuple(each for each in board.departed if each.id != who)
        if combatant.side == PARTY:
            carried = self._game.carry_over(state).carried_hero(combatant.name)
            state.absent = tuple(each for each in state.absent if each != carried)
        self.enter(state, combatant, log)


def party_options(
    board: PartyBoard[Any],
    scene: Subject,
    subjects: Iterable[Subject],
    zones: Iterable[Zone],
    *,
    foes_word: str,
    foes: Iterable[Sheet],
    no_entry: str,
) -> RulingOptions:
    """`foes_word` is the result in which the party loses. `foes` may be brought in by name."""
    by_slug: dict[str, Sheet] = {}
    for sheet in foes:
        by_slug.setdefault(slug(sheet.name) or sheet.name, sheet)
    results = {"party": "The party wins", foes_word: "The party loses", "draw": "Nobody wins"}
    departed = {each.id: each.name for each in board.departed}
    return RulingOptions(scene, tuple(subjects), tuple(zones), results, by_slug, no_entry, departed)


def too_many_foes(board: PartyBoard[Any], most: int) -> str:
    is_full = len(board.on_side(FOES)) >= most
    return f"The table has room for {most} foes: remove one." if is_full else ""


def newcomer(name: str, names: Collection[str], ids: Collection[str]) -> tuple[str, str]:
    """An id and a name that nobody has: the third wolf is "Wolf 3"."""
    numbers = count(2 if f"{name} 1" in names else 1)
    options = (name if number == 1 else f"{name} {number}" for number in numbers)
    pairs = ((slug(each) or "someone", each) for each in options)
    return next((who, each) for who, each in pairs if each not in names and who not in ids)
