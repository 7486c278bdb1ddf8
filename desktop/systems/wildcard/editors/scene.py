"""Choosing a scene on the spot: its party, foes, challenges, clock and options."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from desktop.look.drawing import Portrait
from desktop.systems.desk import SceneEditor
from desktop.systems.wildcard.captions import caption_of
from desktop.systems.wildcard.editors.builder import DECKS
from desktop.systems.wildcard.editors.sheets import ChallengeSheet, rename_bands
from desktop.widgets.basics import (
    Button,
    Part,
    as_tooltip,
    chip,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
)
from desktop.widgets.choices import drop_down, stepper
from desktop.widgets.flow import Flow
from desktop.widgets.tiles import Caption, Tile
from engines.core.phrases import counted
from engines.files.library import Library
from engines.wildcard.decks import Deck, ready_foes, ready_heroes
from engines.wildcard.encounter import (
    MOST_CHALLENGES,
    MOST_FOES,
    MOST_HEROES,
    Challenge,
    Encounter,
    Member,
    TimeScale,
    ready_encounters,
    skills_among,
)
from engines.wildcard.state import CarryOver
from engines.wildcard.vocabulary import Falling, Side, Unit
from engines.wildcard.wording import duration, reward_text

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
    "With it, anyone falls on owning as many Wounds as standard cards. Without it, whoever never "
    "plays their last card never falls, and the Dealer may have to end the scene."
)
_FIELDS = {Side.PARTY: "party", Side.DEALER: "foes"}


class EncounterEditor(SceneEditor):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__()
        self._carry, self._library, self._scene = carry, library, last
        self._rows = column(spacing=7)
        self.setLayout(column(self._rows, None))
        if carry is None:
            self._show()
            return
        veterans = [each for hero in last.party if (each := carry.veteran(hero.deck.name))]
        living = [each for each in veterans if not each.is_dead]
        party = tuple(Member(deck=each.deck) for each in living)
        needs_rest = all(each.wounds >= len(each.deck.cards) for each in living)
        self._scene = last.model_copy(update={"party": party, "rest": needs_rest})
        ready = ready_encounters()
        names = [each.name for each in ready]
        self.adopt(ready[(names.index(last.name) + 1) % len(ready) if last.name in names else 0])

    def scene(self) -> Encounter:
        return self._scene

    def adopt(self, ready: Encounter) -> None:
        old, self._scene = self._scene, ready
        party = tuple(Member(deck=each.deck) for each in old.party) if self._carry else ready.party
        self._change(party=party, rest=old.rest)

    def _change(self, **changes: object) -> None:
        self._scene = self._scene.model_copy(update=changes)
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        scene = self._scene
        refill(
            self._rows,
            label(scene.name, "title"),
            *([paragraph(scene.text, "story")] if scene.text else []),
            *self._members(Side.PARTY, "hero", MOST_HEROES),
            *self._members(Side.DEALER, "foe", MOST_FOES),
            *self._challenges(),
            label("Clock and options", "heading"),
            self._options(),
        )

    def _splice(self, field: str, index: int, *items: Member | Challenge) -> None:
        """Replace one of a list with these. An index past its end adds them."""
        old = getattr(self._scene, field)
        new = (*old[:index], *items, *old[index + 1 :])
        needs = min(self._scene.needs, len(new)) if field == "challenges" else self._scene.needs
        self._change(**{field: new}, needs=needs)

    def _remover(self, field: str, index: int, name: str) -> Button:
        remove = partial(self._splice, field, index)
        return Button("", remove, "small-icon", glyph="close", tip=f"Remove {name}")

    # The party and the foes

    def _members(self, side: Side, noun: str, most: int) -> list[Part]:
        members: tuple[Member, ...] = getattr(self._scene, _FIELDS[side])
        add = Button(f"Add a {noun}", partial(self._add, side, f"Add a {noun}"), "link")
        add.setEnabled(len(members) < most)
        heading = label(f"{_FIELDS[side]}, and the zones they start in", "heading")
        rows = [self._member(side, index, each) for index, each in enumerate(members)]
        return [row(heading, None, add), grid(rows, 2)]

    def _member(self, side: Side, index: int, member: Member) -> QWidget:
        deck, field, caption = member.deck, _FIELDS[side], caption_of(member.deck)
        veteran = self._carry.veteran(deck.name) if self._carry and side is Side.PARTY else None
        if veteran and veteran.wounds and not self._scene.rest:
            caption = replace(caption, detail=f"Carries {counted(veteran.wounds, 'Wound')}")
        zone = stepper(
            self._scene.start_of(member, side),
            range(1, self._scene.zones + 1),
            lambda zone: self._splice(field, index, Member(deck=deck, zone=zone)),
            f"the zone of {deck.name}",
        )
        parts = Tile(caption), zone, self._remover(field, index, deck.name)
        return framed(row(*parts, spacing=0), "row")

    def _add(self, side: Side, title: str) -> None:
        def add(deck: Deck) -> None:
            self._splice(_FIELDS[side], len(getattr(self._scene, _FIELDS[side])), Member(deck=deck))

        if side is Side.DEALER:
            DECKS.pick(self, title, self._library, ready_foes(), lambda deck: True, add)
            return
        veterans = self._carry.heroes if self._carry else ()
        barred = [each.deck.name for each in self._scene.party]
        barred += [each.deck.name for each in veterans if each.is_dead]
        decks = list(dict.fromkeys([*(each.deck for each in veterans), *ready_heroes()]))
        DECKS.pick(self, title, self._library, decks, lambda deck: deck.name not in barred, add)

    # Challenges

    def _challenges(self) -> list[Part]:
        challenges = self._scene.challenges
        add = Button("Add a challenge", self._add_challenge, "link")
        add.setEnabled(len(challenges) < MOST_CHALLENGES)
        rows = []
        for index, each in enumerate(challenges):
            detail = f"Target {each.target} · {', '.join(each.skills) or 'any skill'}"
            caption = Caption(Portrait("flag"), each.name, detail, reward_text(each))
            tile = Tile(caption, partial(self._edit_challenge, index))
            rows.append(
                framed(row(tile, self._remover("challenges", index, each.name), spacing=0), "row")
            )
        return [row(label("Challenges", "heading"), None, add), grid(rows, 2)]

    def _add_challenge(self) -> None:
        index = len(self._scene.challenges)
        self._splice("challenges", index, Challenge(name="A challenge"))
        self._edit_challenge(index)

    def _edit_challenge(self, index: int) -> None:
        scene = self._scene
        skills = skills_among(member.deck for member in (*scene.party, *scene.foes))
        places = {zone: f"zone {zone}" for zone in range(1, scene.zones + 1)}
        places |= dict(enumerate(scene.places, 1))
        keep = partial(self._splice, "challenges", index)
        ChallengeSheet(self, scene.challenges[index], skills, places, keep)

    # Options

    def _options(self) -> QFrame:
        scene, options, scale = self._scene, self._scene.options, self._scene.time_scale
        steps = [scale, *(TimeScale(amount=amount, unit=unit) for amount, unit in _SCALES)]
        scales = {each: f"1 IP is {duration(each, 1)}" for each in steps}
        ends = sorted({*_LIMITS, scene.time_limit or _LIMITS[0]})
        limits = {None: "No time limit"} | {ip: f"Lost after {duration(scale, ip)}" for ip in ends}
        goals = {0: "Win by beating the foes"} | {
            count: f"Win by {counted(count, 'challenge')}"
            for count in range(1, len(scene.challenges) + 1)
        }
        fates = {each: f"The fallen are {each}" for each in Falling}

        def set_option(**changes: object) -> None:
            self._change(options=options.model_copy(update=changes))

        def switch(name: str, is_on: bool, tip: str, flip: partial[None]) -> Button:
            button = chip(f"✓ {name}" if is_on else name, is_on, flip, tip=tip)
            button.setAccessibleName(name)
            return button

        def flag(name: str, field: str, tip: str) -> Button:
            is_on = getattr(scene, field)
            return switch(name, is_on, tip, partial(self._change, **{field: not is_on}))

        limit = drop_down(
            _WOUND_LIMITS, options.wound_limit, lambda on: set_option(wound_limit=on), "Wound limit"
        )
        limit.setToolTip(as_tooltip(_WOUND_LIMIT_TIP))
        chips = [flag("Rest first", "rest", "A rest removes every Wound.")] if self._carry else []
        chips += [
            drop_down(goals, scene.needs, lambda needs: self._change(needs=needs), "Goal"),
            drop_down(scales, scale, lambda each: self._change(time_scale=each), "Time scale"),
            drop_down(
                limits, scene.time_limit, lambda ip: self._change(time_limit=ip), "Time limit"
            ),
            flag("Opens in initiative", "initiative", "Otherwise the party first makes checks."),
            flag("Peaceful", "peaceful", "Violent actions cannot be played."),
            switch(
                "Multitasking",
                options.multitasking,
                "Different actions in one turn, for the cost of the dearest.",
                partial(set_option, multitasking=not options.multitasking),
            ),
            drop_down(fates, scene.falling, lambda each: self._change(falling=each), "Falling"),
            limit,
            Button(
                "Rename the range bands…",
                lambda: rename_bands(self, scene.bands, lambda bands: self._change(bands=bands)),
                "chip",
            ),
        ]
        return framed(Flow(*chips))
