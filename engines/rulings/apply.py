"""Carrying out a ruling: what each game supplies, and the part that is the same in all."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from pydantic import ValidationError

from engines.core.cards import CardId, Cards, Pile
from engines.core.chance import Chance
from engines.core.errors import IllegalMove, unknown
from engines.core.phrases import capitalised, listed, slug
from engines.core.records import Record
from engines.core.seats import Onlooker, Player, SeatId, Seating, Viewer
from engines.rulings import card_moves, conditions, dice, legality, moves
from engines.rulings.conditions import Condition, Moment
from engines.rulings.moves import CardRuling, Ruled, Ruling
from engines.rulings.options import RulingOptions, Zone

LONGEST_SAYING = 300


class RuledState(Protocol):
    """What every game's state has."""

    cards: Cards
    chance: Chance

    @property
    def board(self) -> Any: ...  # noqa: ANN401


class RuledView(Protocol):
    """What every game's view has."""

    @property
    def board(self) -> Any: ...  # noqa: ANN401


class _Game(Protocol):
    """All that a ruling needs of its game."""

    @property
    def levels(self) -> list[str]: ...

    def carry_over(self, state: Any, /) -> Any: ...  # noqa: ANN401

    def view(self, state: Any, viewer: Viewer) -> Any: ...  # noqa: ANN401


_State = TypeVar("_State", bound=RuledState)
_View = TypeVar("_View", bound=RuledView)
_Event = TypeVar("_Event")
_Action: TypeAlias = Callable[[_State, list[_Event]], Ruled]


class Rulings(ABC, Generic[_State, _View, _Event]):
    """A game lists its ruling options, and is asked to make only the changes that it listed."""

    title = "The GM"
    rule: str
    """The heading on rulings in the game's rules page."""
    foe_type: type[Record] | None = None
    round_name = "round"
    """What the game calls the time in which everyone has a turn."""

    def __init__(self, game: _Game) -> None:
        self._game = game

    # What a game supplies

    @abstractmethod
    def list_options(self, view: _View, /) -> RulingOptions:
        """What can be ruled on. Whether a ruling fits must not depend on the viewer."""

    @abstractmethod
    def moment(self, board: Any, /) -> Moment:  # noqa: ANN401
        """How far play has come, for the conditions that run out."""

    @abstractmethod
    def is_present(self, board: Any, who: str, /) -> bool: ...  # noqa: ANN401

    def seating(self, position: Any) -> Seating:  # noqa: ANN401
        """Of a state or a view. Most games keep it in their board's `setting`."""
        seating: Seating = position.board.setting.seating
        return seating

    def reseat(self, state: _State, seating: Seating) -> None:
        state.board.setting = replace(state.board.setting, seating=seating)

    @abstractmethod
    def set(self, state: _State, who: str, what: str, value: str, log: list[_Event]) -> None: ...

    @abstractmethod
    def order(self, state: _State, verb: str, words: tuple[str, ...], log: list[_Event]) -> None:
        """Carry out a form."""

    @abstractmethod
    def remove(self, state: _State, who: str, log: list[_Event]) -> None: ...

    @abstractmethod
    def end(self, state: _State, winner: int | None, log: list[_Event]) -> None: ...

    @abstractmethod
    def carry_on(self, state: _State, log: list[_Event]) -> None:
        """Let go of whatever a ruling has made void, and work out the next decision."""

    def objection(self, view: _View, ruling: Ruling) -> str:
        """Why a ruling cannot stand though it fits the options, if there is a reason."""
        return ""

    def move_card(
        self, state: _State, card: CardId, source: Zone, target: Zone, log: list[_Event]
    ) -> None:
        card_moves.carry(state.cards, card, source, target)

    def set_die(self, state: _State, who: str, index: int, face: int) -> None:
        raise NotImplementedError

    def dice_in(self, events: Sequence[_Event], who: str) -> list[int]:
        """The dice that a creature threw in one move, in order, if they were counted in it."""
        return []

    def bring_in(self, state: _State, sheet: Any, log: list[_Event]) -> str:  # noqa: ANN401
        """Returns the newcomer's name."""
        raise NotImplementedError

    def reinforce(self, state: _State, sheet: Any, log: list[_Event]) -> str:  # noqa: ANN401
        """As `bring_in`, but the newcomer rolls for its place, in a game that has such a roll."""
        return self.bring_in(state, sheet, log)

    def recall(self, state: _State, who: str, log: list[_Event]) -> None:
        raise NotImplementedError

    # What is the same in every game

    def ruling_options(self, view: _View) -> RulingOptions | None:
        """None once the scene is over."""
        if not (board := view.board).decision:
            return None
        options = self.list_options(view)
        if not board.conditions:
            return options
        creatures = (replace(e, conditions=self.captions(board, e.id)) for e in options.creatures)
        return replace(options, creatures=tuple(creatures))

    def captions(self, board: Any, who: str) -> dict[str, str]:  # noqa: ANN401
        """Of someone's conditions, by name."""
        now, borne = self.moment(board), (each for each in board.conditions if each.who == who)
        return {each.name: each.caption(now, self.round_name) for each in borne}

    def condition_summary(self, board: Any) -> str:  # noqa: ANN401
        """Everyone's conditions, on one line."""
        bearers = {each.who: each.bearer for each in board.conditions}
        return "  ·  ".join(
            f"{name}: {', '.join(self.captions(board, who).values())}"
            for who, name in bearers.items()
        )

    def expire_conditions(self, state: _State) -> list[Ruled]:
        """One whose bearer has left the scene goes without a word."""
        board = state.board
        now = self.moment(board)
        borne: list[Condition] = [e for e in board.conditions if self.is_present(board, e.who)]
        board.conditions = tuple(e for e in borne if not (board.outcome or e.is_over(now)))
        over = (each for each in borne if each.is_over(now) and not board.outcome)
        return [Ruled(f"“{capitalised(each.name)}” runs out for {each.bearer}.") for each in over]

    def check(self, view: _View, ruling: Ruling) -> None:
        self._action(view, ruling)

    def apply(self, state: _State, ruling: Ruling) -> list[_Event | Ruled]:
        """Any ruling that moves a card counts as a disclosure, since it may have shown one."""
        log: list[_Event] = []
        zones = state.cards.zones.copy()
        ruled = self.enact(state, ruling, log)
        self.carry_on(state, log)
        ruled = Ruled(ruled.text, ruled.discloses or zones != state.cards.zones)
        return [ruled, *log, *self.expire_conditions(state)]

    def enact(self, state: _State, ruling: Ruling, log: list[_Event]) -> Ruled:
        """The ruling alone: the game has yet to carry on from it."""
        ruled = self._action(self._game.view(state, Onlooker.PUBLIC), ruling)(state, log)
        stop = "" if isinstance(ruling, moves.Proclaim) else "."
        return Ruled(f"{self.title} {ruled.text}{stop}", ruled.discloses)

    def shown_by(self, state: _State, look: moves.Inspect) -> Pile:
        """What the GM has just seen, for the GM alone."""
        return state.cards.face_up(look.zone)

    def _action(self, view: _View, ruling: Ruling) -> _Action[_State, _Event]:
        """Raises `IllegalMove` unless the ruling can stand."""
        try:
            if (ruling_options := self.ruling_options(view)) is None:
                raise IllegalMove("The scene is over.")
            action = self._read(view, ruling_options, ruling)
            if why := self.objection(view, ruling):
                raise IllegalMove(why)
        except IllegalMove as error:
            raise IllegalMove(str(error), self.rule) from None
        return action

    def _read(
        self, view: _View, ruling_options: RulingOptions, ruling: Ruling
    ) -> _Action[_State, _Event]:
        match ruling:
            case moves.Set(who, what) | moves.Adjust(who, what):
                (value,), says = legality.setting(ruling_options, ruling)
                return _saying(says, lambda state, log: self.set(state, who, what, value, log))
            case moves.Order(verb):
                words, says = legality.order(ruling_options, ruling)
                return _saying(says, lambda state, log: self.order(state, verb, words, log))
            case moves.SetDie(who, index, face):
                says = legality.dice(ruling_options, ruling)
                return _saying(says, lambda state, _: self.set_die(state, who, index, face))
            case moves.LoadDice(who, faces):
                says = legality.dice(ruling_options, ruling)
                return _saying(says, lambda state, _: dice.load(state.board, who, faces))
            case moves.BringIn(foe):
                sheet = self._sheet(ruling_options, foe)
                return lambda state, log: Ruled(
                    f"brings in {self.bring_in(state, sheet, log)}", True
                )
            case moves.Reinforce(foes):
                return partial(self._reinforce, [self._sheet(ruling_options, foe) for foe in foes])
            case moves.SetCondition(who):
                board, name = view.board, ruling_options.subject(who).name
                borne, says = conditions.after(
                    board.conditions, ruling, name, self.moment(board), self.round_name
                )
                return _saying(says, lambda state, _: setattr(state.board, "conditions", borne))
            case moves.Remove(who):
                if not (subject := ruling_options.subject(who)).may_leave:
                    raise IllegalMove(f"The scene cannot go on without {subject.name}: end it.")
                says = f"takes {subject.name} out of the scene"
                return _saying(says, lambda state, log: self.remove(state, who, log))
            case moves.Recall(who):
                if who not in ruling_options.departed:
                    raise IllegalMove(unknown("creature to recall", who, ruling_options.departed))
                says = f"brings {ruling_options.departed[who]} back"
                return _saying(says, lambda state, log: self.recall(state, who, log), True)
            case moves.HandOver(seat):
                player = legality.player(self.seating(view), self._game.levels, ruling)
                return partial(self._hand_over, ruling_options, SeatId(seat), player)
            case moves.Proclaim(text):
                if not 0 < len(text) <= LONGEST_SAYING:
                    raise IllegalMove(f"Say it in 1 to {LONGEST_SAYING} characters.")
                return lambda state, log: Ruled(f"rules: “{text}”")
            case moves.EndScene(result):
                *sides, draw = ruling_options.results
                if result not in ruling_options.results:
                    raise IllegalMove(unknown("result", result, ruling_options.results))
                winner = None if result == draw else sides.index(result)
                return _saying("calls a halt", lambda state, log: self.end(state, winner, log))
        return partial(self._handle, ruling, card_moves.reach_of(ruling_options, ruling))

    def _reinforce(self, sheets: Sequence[object], state: _State, log: list[_Event]) -> Ruled:
        names = [self.reinforce(state, sheet, log) for sheet in sheets]
        return Ruled(f"brings in {listed(names)}", True)

    def _sheet(self, ruling_options: RulingOptions, foe: str) -> object:
        if ruling_options.no_entry or self.foe_type is None:
            raise IllegalMove(ruling_options.no_entry)
        if not foe.startswith("{"):
            if (sheet := ruling_options.foes.get(slug(foe) or foe)) is None:
                raise IllegalMove(
                    unknown("foe", foe, (each.name for each in ruling_options.foes.values()))
                )
            return sheet
        try:
            return self.foe_type.model_validate_json(foe)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"])) or "it"
            raise IllegalMove(f"That is not a foe’s sheet. In {where}: {fault['msg']}") from None

    def _hand_over(
        self,
        ruling_options: RulingOptions,
        seat: SeatId,
        player: Player,
        state: _State,
        log: list[_Event],
    ) -> Ruled:
        seating = self.seating(state)
        self.reseat(state, seating.with_player(seat, player))
        names = {each.id: each.name for each in ruling_options.creatures} | dict(
            ruling_options.departed
        )
        played = [names[role] for role in seating[seat].roles if role in names]
        whose = f"the seat of {listed(played)}" if played else f"seat {seat}"
        return Ruled(f"hands {whose} to {player.name}", player.ai is None)

    def _handle(
        self, ruling: CardRuling, reach: card_moves.Reach, state: _State, log: list[_Event]
    ) -> Ruled:
        cards = state.cards
        taken = card_moves.taken(reach, cards, state.chance)
        ruled = card_moves.told(ruling, reach, [cards.faces[card] for card in taken])
        if isinstance(ruling, moves.Shuffle):
            cards.shuffle(ruling.zone, state.chance)
        for card in taken:
            # One card's going may have taken another with it.
            if reach.target and card in cards[reach.source.key]:
                self.move_card(state, card, reach.source, reach.target, log)
        return ruled


def _saying(
    says: str, change: Callable[[_State, list[_Event]], object], discloses: bool = False
) -> _Action[_State, _Event]:
    def action(state: _State, log: list[_Event]) -> Ruled:
        change(state, log)
        return Ruled(says, discloses)

    return action


AnyRulings: TypeAlias = Rulings[Any, Any, Any]
