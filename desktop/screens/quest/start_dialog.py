"""Setting out on a new quest: its tier, its seed and who plays."""

import secrets
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.theme.glyphs import icon
from desktop.widgets.basics import Button, Part, chip, column, label, paragraph, refill, row
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog
from desktop.widgets.fields import number_box
from engines.core.encounter_rules import PARTY
from engines.files.quest import TIERS
from engines.quests.run import QuestRun
from engines.quests.storage import QuestStorage

SEEDS = range(1_000_000)
_ABOUT = (
    "Cross a map to its final foe, choosing your road at each step. Every win is rewarded. "
    "Wounds carry over, and one lost fight ends the quest. A hint, a suggestion or an undo past a "
    "reveal leaves it unrated."
)


class StartDialog:
    def __init__(
        self, over: QWidget, storage: QuestStorage, on_start: Callable[[QuestRun], object]
    ) -> None:
        self._storage, self._on_start, self._is_hot_seat = storage, on_start, False
        self._open, self._tiers = storage.open_tiers(), row(spacing=4)
        self._seed = number_box(secrets.choice(SEEDS), SEEDS, lambda _: None, "Seed")
        self._choose_tier(self._open[-1])
        rules, players = storage.game.encounter_rules, list[Part]()
        if rules and rules.most[PARTY] > 1:
            ways = {False: "I play them all", True: "Friends, a hero each"}
            players = [
                label("Who plays", "heading"),
                one_of(ways, False, self._choose_players, "Who plays"),
            ]
        start = Button("Set out", self._start, "main")
        body = column(
            paragraph(_ABOUT),
            label("Tier", "heading"),
            self._tiers,
            *players,
            label("Seed", "heading"),
            row(
                self._seed,
                label("A friend who types the same seed gets the same quest.", "small"),
                None,
            ),
            row(None, start),
        )
        self._dialog = Dialog(over, f"A new quest: {storage.game.name}", body, 600)
        start.setFocus()

    def _choose_tier(self, chosen: int) -> None:
        def button(tier: int) -> Button:
            tip = "" if tier in self._open else f"Win tier {tier - 1} to open it"
            made = chip(f"Tier {tier}", tier == chosen, lambda: self._choose_tier(tier), tip=tip)
            if tier not in self._open:
                made.setIcon(icon("lock"))
                made.setEnabled(False)
            return made

        self._tier = chosen
        note = "" if self._open == TIERS else "Each win opens the next."
        refill(self._tiers, *map(button, TIERS), label(note, "small"), None)

    def _choose_players(self, is_hot_seat: bool) -> None:
        self._is_hot_seat = is_hot_seat

    def _start(self) -> None:
        storage = self._storage
        run = QuestRun.start(
            storage.game, self._seed.value(), self._tier, is_hot_seat=self._is_hot_seat
        )
        storage.keep(run)
        self._dialog.dismiss()
        self._on_start(run)
