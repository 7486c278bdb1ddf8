"""The scene editor's two side forms: a challenge, and the names of the range bands."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QFrame, QWidget

from desktop.table.choosing import toggled
from desktop.widgets.basics import Button, chip, column, framed, label, refill, row, text_field
from desktop.widgets.choices import drop_down, stepper
from desktop.widgets.dialogs import Dialog
from desktop.widgets.flow import Flow
from engines.core.phrases import slug
from engines.core.records import NAME_LENGTH
from engines.games.wildcard.content.actions import Effect
from engines.games.wildcard.content.encounter import TARGET_NUMBERS, USUAL_BANDS, Challenge
from engines.games.wildcard.content.vocabulary import Emotion, Kind
from engines.games.wildcard.text.wording import reward_text

T = TypeVar("T")

_REWARDS = (
    (Kind.WOUND, 1), (Kind.WOUND, 2), (Kind.DELAY, 3), (Kind.CALM, 1),
    (Kind.HEAL, 1), (Kind.HEAL, 2), (Kind.GUARD, 2), (Kind.DRIVE, 1),
)  # fmt: skip


class ChallengeDialog:
    """Each change is passed on as it is made."""

    def __init__(
        self,
        over: QWidget,
        challenge: Challenge,
        skills: Sequence[str],
        places: Mapping[int, str],
        on_change: Callable[[Challenge], object],
    ) -> None:
        self._challenge, self._skills, self._places = challenge, skills, places
        self._on_change, self._rows = on_change, column()
        name = text_field(challenge.name, "The goal", NAME_LENGTH, self._rename)
        done = Button("Done", lambda: dialog.dismiss(), "main")
        dialog = Dialog(
            over, "Challenge", column(name, self._rows, None, row(None, done)), 620, 440
        )
        self._show()

    def _rename(self, text: str) -> None:
        self._change(name=text.strip() or self._challenge.name)

    def _change(self, **changes: object) -> None:
        self._challenge = self._challenge.model_copy(update=changes)
        self._on_change(self._challenge)
        self._show()

    def _show(self) -> None:
        challenge = self._challenge
        offered = [(), challenge.reward, *((Effect(kind=k, amount=n),) for k, n in _REWARDS)]
        rewards = {
            each: reward_text(challenge.model_copy(update={"reward": each})) or "No reward"
            for each in offered
        }
        places = {None: "Anywhere"} | {zone: f"At {name}" for zone, name in self._places.items()}
        skills = tuple(each for each in self._skills if slug(each) in map(slug, challenge.skills))
        refill(
            self._rows,
            row(
                label("Target Number"),
                stepper(
                    challenge.target,
                    TARGET_NUMBERS,
                    lambda n: self._change(target=n),
                    "the Target Number",
                ),
                None,
                drop_down(places, challenge.zone, lambda zone: self._change(zone=zone), "Where"),
                drop_down(rewards, challenge.reward, lambda r: self._change(reward=r), "Reward"),
            ),
            label("Emotions that suit it (with none, any does)", "heading"),
            self._some_of("emotions", {each: each.title() for each in Emotion}, challenge.emotions),
            label("Skills that suit it", "heading"),
            self._some_of("skills", {each: each for each in self._skills}, skills),
        )

    def _some_of(self, field: str, options: Mapping[T, str], chosen: tuple[T, ...]) -> QFrame:
        chips = (
            chip(name, each in chosen, partial(self._change, **{field: toggled(chosen, each)}))
            for each, name in options.items()
        )
        return framed(Flow(*chips))


def rename_bands(
    over: QWidget, bands: Sequence[str], on_change: Callable[[tuple[str, ...]], object]
) -> None:
    """A band whose name is cleared goes back to its usual one."""
    names = list(bands)

    def rename(index: int, text: str) -> None:
        names[index] = text.strip() or USUAL_BANDS[index]
        on_change(tuple(names))

    fields = [
        text_field(name, usual, NAME_LENGTH, partial(rename, index))
        for index, (name, usual) in enumerate(zip(bands, USUAL_BANDS, strict=True))
    ]
    done = Button("Done", lambda: dialog.dismiss(), "main")
    dialog = Dialog(over, "Range bands, nearest first", column(*fields, row(None, done)), 420)
