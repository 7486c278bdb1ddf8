"""Choosing who plays each part. Parts given to one name are played by one person."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from desktop.widgets.basics import (
    Button,
    column,
    framed,
    label,
    paragraph,
    refill,
    text_field,
    wrapping_row,
)
from desktop.widgets.choices import drop_down, one_of
from desktop.widgets.flow import Flow
from desktop.widgets.tiles import Caption, Tile
from engines.ai.agents import DEFAULT_LEVEL, agents_of
from engines.core.errors import FacedownError
from engines.core.records import NAME_LENGTH
from engines.core.seats import YOU, Hands, Player, Role, Seating
from engines.matches.match import Setup
from engines.party.adventure_rules import AdventureRules

_PERSON = "person"
_GM = Player("GM")
_HANDS = {
    Hands.SHARED: ("Shared", "Those on one side see each other’s hands."),
    Hands.PRIVATE: ("Private", "Each person sees only their own hand, behind a curtain."),
    Hands.OPEN: ("Open", "Every person sees every hand, the AI’s too. The AI does not look."),
}


class SeatsPanel(QWidget):
    changed = Signal()

    def __init__(self, setup: Setup, caption_of: Callable[[Role], Caption]) -> None:
        super().__init__()
        self._caption_of = caption_of
        self._levels = list(agents_of(setup.game))
        self._hands = setup.seating.hands
        self._roles: Sequence[Role] = setup.game.roles(setup.encounter)
        self._players = {role: seat.player for seat in setup.seating.seats for role in seat.roles}
        self._rows = column(spacing=5)
        self._hands_row, self._hands_note = column(), paragraph(look="small")
        presets = Flow(
            Button(
                "Just me", partial(self._seat_one_person, 0), "chip", tip="You play the first side."
            ),
            Button(
                "Me, other side",
                partial(self._seat_one_person, 1),
                "chip",
                tip="You play the second side.",
            ),
            Button(
                "Friends",
                self._seat_friends,
                "chip",
                tip="A person for each hero, or for each player.",
            ),
        )
        if isinstance(setup.game.encounter_rules, AdventureRules):
            tip = "A person for each hero, and one to run the scene."
            presets.addWidget(Button("Friends and a GM", self._seat_a_gm, "chip", tip=tip))
        note = paragraph(
            "Give several parts the same name, and one person plays them all.", "small"
        )
        self.setLayout(
            column(
                label("Seats", "heading"),
                framed(presets),
                self._rows,
                note,
                label("Hands", "heading"),
                self._hands_row,
                self._hands_note,
                None,
            )
        )

    def seating(self) -> Seating:
        for role in self._roles:
            if not self._players[role.id].name:
                raise FacedownError(f"Name the person who plays {role.name}.")
        return Seating.arrange(self._roles, self._players, self._hands)

    def show_roles(self, roles: Sequence[Role]) -> None:
        """A new part goes to whoever has just lost one, or else to its side's last player."""
        before, self._roles = self._roles, roles
        ids = {role.id for role in roles}
        leavers = [role for role in before if role.id not in ids]
        for role in roles:
            if any(old.id == role.id for old in before):
                continue
            if leaver := next((old for old in leavers if old.side == role.side), None):
                leavers.remove(leaver)
                self._players[role.id] = self._players[leaver.id]
            elif before and role.side > before[-1].side:
                self._players[role.id] = self._next_rival(before[-1], role)
            else:
                side = [self._players[old.id] for old in before if old.side == role.side]
                self._players.setdefault(role.id, side[-1] if side else YOU)
        refill(self._rows, *map(self._row, roles))
        self._show_hands()

    @property
    def _is_all_against_all(self) -> bool:
        return len({role.side for role in self._roles}) == len(self._roles)

    def _show_hands(self) -> None:
        """Where nobody has a friend, shared hands are private ones."""
        names = {key: name for key, (name, _) in _HANDS.items()}
        if self._is_all_against_all:
            del names[Hands.SHARED]
        shown = self._hands if self._hands in names else Hands.PRIVATE
        refill(self._hands_row, one_of(names, shown, self._share, "Hands"))
        self._hands_note.setText(_HANDS[shown][1])

    def _next_rival(self, latest: Role, role: Role) -> Player:
        """A new side is the AI's if the last one was, and otherwise a new person's."""
        last = self._players[latest.id]
        others = [player for each, player in self._players.items() if each != role.id]
        return last if last.ai else self._newcomer(others)

    def _row(self, role: Role) -> QFrame:
        player = self._players[role.id]
        kinds = {_PERSON: "Person"} | {
            level: f"{level.title()} AI" for level in reversed(self._levels)
        }
        kind = drop_down(
            kinds, player.ai or _PERSON, partial(self._set_kind, role), f"Seat of {role.name}"
        )
        layout = wrapping_row(Tile(self._caption_of(role)), spacing=6)
        if player.ai is None:
            subject = f"Who plays {role.name}?"
            layout.addWidget(
                text_field(player.name, subject, NAME_LENGTH, partial(self._rename, role)), 3
            )
        layout.addWidget(kind)
        layout.setStretch(0, 5)
        layout.setContentsMargins(0, 0, 8, 0)
        return framed(layout, "row")

    def _set_kind(self, role: Role, kind: str) -> None:
        if kind != _PERSON:
            self._assign({role.id: Player.of_level(kind)})
        elif self._players[role.id].ai:
            self._assign(
                {role.id: self._newcomer([self._players[each.id] for each in self._roles])}
            )

    def _rename(self, role: Role, name: str) -> None:
        self._players[role.id] = Player(" ".join(name.split()))
        self.changed.emit()

    def _seat_one_person(self, side: int) -> None:
        ai = Player.of_level(DEFAULT_LEVEL)
        self._assign({role.id: YOU if role.side == side else ai for role in self._roles})

    def _seat_friends(self) -> None:
        friends: dict[str, Player] = {}
        for role in self._roles:
            if role.side == 0 or (self._is_all_against_all and self._players[role.id] != _GM):
                player = self._players[role.id]
                is_named = player.ai is None and player != YOU and player not in friends.values()
                taken = [*friends.values(), *(self._players[each.id] for each in self._roles)]
                friends[role.id] = player if is_named else self._newcomer(taken)
        self._assign(friends)

    def _seat_a_gm(self) -> None:
        self._players |= {role.id: _GM for role in self._roles if role.side}
        self._seat_friends()

    def _assign(self, players: dict[str, Player]) -> None:
        self._players |= players
        self.show_roles(self._roles)
        self.changed.emit()

    def _share(self, hands: Hands) -> None:
        self._hands = hands
        self._hands_note.setText(_HANDS[hands][1])

    @staticmethod
    def _newcomer(seated: list[Player]) -> Player:
        newcomers = (Player(f"Player {number}") for number in range(1, len(seated) + 2))
        return next(player for player in newcomers if player not in seated)
