"""A scene's challenges, places, clock and options."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.game_ui.list_rows import list_heading, removable_row
from desktop.game_ui.options_form import OptionsForm
from desktop.games.wildcard.editors.dialogs import ChallengeDialog, rename_bands
from desktop.theme.drawing import Portrait
from desktop.widgets.basics import Button, Part, as_tooltip, framed, grid, label, text_field
from desktop.widgets.choices import drop_down, stepper
from desktop.widgets.fields import heading
from desktop.widgets.flow import Flow
from desktop.widgets.tiles import Caption, Tile
from engines.core.encounter_rules import spliced
from engines.core.phrases import counted
from engines.core.records import NAME_LENGTH
from engines.games.wildcard.content.encounter import (
    MOST_CHALLENGES,
    ZONES,
    Challenge,
    Encounter,
    TimeScale,
    skills_among,
)
from engines.games.wildcard.content.vocabulary import Falling, Unit
from engines.games.wildcard.text.wording import duration, reward_text

_SCALES = (
    (1, Unit.SECOND), (2, Unit.SECOND), (6, Unit.SECOND), (1, Unit.MINUTE), (10, Unit.MINUTE),
    (1, Unit.HOUR), (1, Unit.DAY),
)  # fmt: skip
_LIMITS = (10, 15, 20, 24, 30, 40, 60)
_WOUND_LIMITS = {
    None: "Wound limit: if an AI plays",
    True: "Wound limit: on",
    False: "Wound limit: off",
}
_WOUND_LIMIT_TIP = (
    "A departure from the game: anyone also falls on owning as many Wounds as standard cards."
)
_CROWDING_TIP = (
    "A departure from the game: once a deck owns half as many Wounds as cards, each further one "
    "knocks a card out of the hand. "
    "Without it, whoever never plays their last card never falls."
)
_MINOR_FOES_TIP = (
    "A departure from the game: a deck that is marked as a minor foe also falls on owning its "
    "number of Wounds."
)


class WildCardOptionsForm(OptionsForm[Encounter]):
    def _parts(self) -> list[Part]:
        options = label("Clock and options", "heading"), self._options()
        return [*self._challenges(), *options, *self._places()]

    def _challenges(self) -> list[Part]:
        challenges = self.scene.challenges
        rows = []
        for index, each in enumerate(challenges):
            detail = f"Target {each.target} · {', '.join(each.skills) or 'any skill'}"
            caption = Caption(Portrait("flag"), each.name, detail, reward_text(each))
            tile = Tile(caption, partial(self._edit_challenge, index))
            rows.append(removable_row(tile, partial(self._splice, index)))
        has_room = len(challenges) < MOST_CHALLENGES
        top = list_heading("Challenges", "Add a challenge", self._add_challenge, has_room=has_room)
        return [top, grid(rows, 2)]

    def _splice(self, index: int, *challenges: Challenge) -> None:
        new = spliced(self.scene.challenges, index, *challenges)
        self._choose(challenges=new, needs=min(self.scene.needs, len(new)))

    def _add_challenge(self) -> None:
        index = len(self.scene.challenges)
        self._splice(index, Challenge(name="A challenge"))
        self._edit_challenge(index)

    def _edit_challenge(self, index: int) -> None:
        scene = self.scene
        skills = skills_among(member.deck for member in (*scene.party, *scene.foes))
        places = {zone: f"zone {zone}" for zone in range(1, scene.zones + 1)}
        places |= dict(enumerate(scene.places, 1))
        ChallengeDialog(self, scene.challenges[index], skills, places, partial(self._splice, index))

    def _places(self) -> list[Part]:
        def resize(zones: int) -> None:
            self._choose(zones=zones, places=self.scene.places[:zones])

        scene = self.scene
        names = dict(enumerate(scene.places))
        fields = [
            text_field(names.get(at, ""), f"Zone {at + 1}", NAME_LENGTH, partial(self._name, at))
            for at in range(scene.zones)
        ]
        return [
            heading("Places", stepper(scene.zones, ZONES, resize, "the zones")),
            grid(fields, 4),
        ]

    def _name(self, at: int, name: str) -> None:
        names = dict(enumerate(self.scene.places)) | {at: name.strip()}
        last = max((each for each in names if names[each]), default=-1)
        self._edit(places=tuple(names.get(n) or f"Zone {n + 1}" for n in range(last + 1)))

    def _options(self) -> QFrame:
        scene, options, scale = self.scene, self.scene.options, self.scene.time_scale
        steps = [scale, *(TimeScale(amount=amount, unit=unit) for amount, unit in _SCALES)]
        scales = {each: f"1 IP is {duration(each, 1)}" for each in steps}
        ends = sorted({*_LIMITS, scene.time_limit or _LIMITS[0]})
        limits = {None: "No time limit"} | {ip: f"Lost after {duration(scale, ip)}" for ip in ends}
        goals = {0: "Win by beating the foes"} | {
            count: f"Win by {counted(count, 'challenge')}"
            for count in range(1, len(scene.challenges) + 1)
        }
        fates = {each: f"The fallen are {each}" for each in Falling}

        def set_wound_limit(is_on: bool | None) -> None:
            self._choose_within("options", wound_limit=is_on)

        limit = drop_down(_WOUND_LIMITS, options.wound_limit, set_wound_limit, "Wound limit")
        limit.setToolTip(as_tooltip(_WOUND_LIMIT_TIP))
        chips = (
            [self._switch("Rest first", "rest", "A rest removes every Wound.")]
            if self._is_sequel
            else []
        )
        chips += [
            drop_down(goals, scene.needs, lambda needs: self._choose(needs=needs), "Goal"),
            drop_down(scales, scale, lambda each: self._choose(time_scale=each), "Time scale"),
            drop_down(
                limits, scene.time_limit, lambda ip: self._choose(time_limit=ip), "Time limit"
            ),
            self._switch(
                "Opens in initiative", "initiative", "Otherwise the party first makes checks."
            ),
            self._switch("Peaceful", "peaceful", "Violent actions cannot be played."),
            self._option(
                "Multitasking",
                "multitasking",
                "Different actions in one turn, for the cost of the dearest.",
            ),
            drop_down(fates, scene.falling, lambda each: self._choose(falling=each), "Falling"),
            self._option("Crowding", "crowding", _CROWDING_TIP),
            self._option("Minor foes’ caps", "minor_foes", _MINOR_FOES_TIP),
            limit,
            Button(
                "Rename the range bands…",
                lambda: rename_bands(self, scene.bands, lambda bands: self._choose(bands=bands)),
                "chip",
            ),
        ]
        return framed(Flow(*chips))
