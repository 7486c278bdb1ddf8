"""A quest between its scenes: the map, the choice that is due, and how the party stands."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.panels.rules_reader import show_rules
from desktop.registry import ui_of
from desktop.screens.navigator import Navigator
from desktop.screens.quest.choice_card import ChoiceCard
from desktop.screens.quest.hero_sheet import show_hero_sheet
from desktop.screens.quest.party_picture import PartyPicture
from desktop.screens.quest.quest_map import GLYPHS, QuestMap
from desktop.screens.quest.start_dialog import StartDialog
from desktop.screens.workshop.shelves import caption_of_sheet
from desktop.theme.backdrops import backdrop_of_scene, draw_backdrop
from desktop.theme.drawing import Portrait
from desktop.theme.style_sheet import is_cramped
from desktop.widgets.bar import shortcut, tool, top_bar
from desktop.widgets.basics import (
    Button,
    Part,
    as_tooltip,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
)
from desktop.widgets.dialogs import ask
from desktop.widgets.faults import survives_faults
from desktop.widgets.tiles import Tile
from engines.adventures.scene_graph import encounter_rules_of
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES
from engines.core.phrases import capitalised, counted, figured, listed
from engines.files.quest import TIERS, Stage, StopKind
from engines.quests.events import Event
from engines.quests.run import QuestRun
from engines.quests.storage import QuestStorage
from engines.registry import GAME_INFO

_PRIZES = {
    StopKind.FIGHT: "A win brings {rewards}.",
    StopKind.ELITE: "A hard fight, but a win brings {rewards}.",
    StopKind.CHECK: "Success brings a reward, and failure ends nothing.",
    StopKind.FINAL: "A win ends the quest.",
}
_PLURALS = {"injury": "injuries"}


def _dilemma(event: Event) -> str:
    first, second = (each.title for each in event.options)
    return f"{first}, or {second[0].lower()}{second[1:]}?\nThere is no fight."


def _wounds_text(wounds: Mapping[str, int]) -> str:
    """As in "1 Cripple, 2 Mortals". Most kinds are plurals already, or like "damage" have none."""
    named = (figured(n, e.removesuffix("s"), _PLURALS.get(e, e)) for e, n in wounds.items())
    return ", ".join(named).title() or "Unhurt"


@survives_faults
class QuestScreen(QWidget):
    def __init__(self, navigator: Navigator, run: QuestRun) -> None:
        super().__init__()
        self._navigator, self._info, game = navigator, GAME_INFO[run.game.id], run.game
        self._storage = QuestStorage(navigator.library, game)
        self._title, self._status = label(look="title"), label(look="muted")
        self._stage, self._party = column(spacing=10, margin=14), column(spacing=6)
        self._give_up = tool(self, "flag-outline", "Give up the quest", self._ask_to_give_up)
        bar = top_bar(
            navigator.go_home,
            row(self._title, self._status, spacing=16),
            None,
            self._give_up,
            tool(self, "book-open-variant", "Rules", lambda: show_rules(self, game.id), "F2"),
            tool(
                self,
                "help-circle-outline",
                "Help",
                lambda: show_rules(self, "practice", "Quests"),
                "F1",
            ),
        )
        body = row(
            self._stage, framed(column(scrolling(self._party), margin=14), "side"), spacing=0
        )
        body.setStretch(0, 1)
        self.setLayout(column(bar, body, spacing=0))
        shortcut(self, "Space", self._press_the_only_choice).setAutoRepeat(False)
        self._show(run)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_backdrop(painter, backdrop_of_scene(self._info.id, None), QRectF(self.rect()))

    def showEvent(self, event: QShowEvent) -> None:
        self._place_map()

    # Showing

    def _place_map(self) -> None:
        """Where there is not room for both, the choices come first."""
        if is_cramped(self):
            self._stage.removeWidget(self._map)
            self._stage.addWidget(self._map)

    def _show(self, run: QuestRun) -> None:
        self.run, quest = run, run.quest
        self._title.setText(f"A quest of tier {quest.tier}")
        self._status.setText(
            f"{self._info.name} · seed {quest.seed}{'' if quest.is_rated else ' · unrated'}"
        )
        self._give_up.setEnabled(not run.is_over)
        self._map = QuestMap(run, self._take_road)
        title, text, choices = self._ending() if run.is_over else self._choice()
        words = [paragraph(title, "banner"), *([paragraph(text, "story")] if text else [])]
        for each in words:
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        cards = row(None, *choices, None, spacing=14)
        for at in range(len(choices)):
            cards.setStretch(at + 1, 0 if run.is_over else 100)
        refill(self._stage, self._map, None, *self._picture(), *words, cards, None)
        self._place_map()
        refill(self._party, *self._party_parts(), None)
        self._first = choices[0] if len(choices) == 1 else None
        self.setFocus()

    def _choice(self) -> tuple[str, str, list[QWidget]]:
        run, quest = self.run, self.run.quest
        if quest.stage is Stage.ROAD:
            title = "Choose your road" if len(run.roads) > 1 else "The end of the road"
            return title, "".join(quest.story[-1:]), [self._road(each) for each in run.roads]
        if quest.stage is Stage.EVENT:
            event = run.event_at(quest.path)
            return (
                event.name,
                event.text,
                [
                    ChoiceCard(
                        "",
                        e.title,
                        e.effects,
                        [Portrait(e.glyph)],
                        self._doing(run.choosing_option, at),
                    )
                    for at, e in enumerate(event.options)
                ],
            )
        if quest.stage is Stage.REWARD:
            later = counted(quest.rewards_owed - 1, "more", "more")
            return (
                f"Choose a reward, with {later} to come"
                if quest.rewards_owed > 1
                else "Choose a reward",
                quest.story[-1],
                [
                    ChoiceCard(
                        e.kind,
                        e.title,
                        e.text,
                        [Portrait(e.glyph)],
                        self._doing(run.taking_reward, at),
                    )
                    for at, e in enumerate(quest.offers)
                ],
            )
        encounter = run.encounter_at(quest.path)
        assert encounter is not None
        return "The table is waiting", "", [self._scene_card(run.stop.kind, encounter, self._play)]

    def _road(self, stop: int) -> QWidget:
        quest, take = self.run.quest, partial(self._take_road, stop)
        path, here = (*quest.path, stop), quest.steps[len(quest.path)][stop]
        portraits = [Portrait(GLYPHS[here.kind])]
        if encounter := self.run.encounter_at(path):
            card = self._scene_card(here.kind, encounter, take)
        elif here.kind is StopKind.REST:
            text = "Every wound heals." if quest.wounds else "There is no wound to heal."
            card = ChoiceCard(here.kind, "A safe camp", text, portraits, take)
        else:
            event = self.run.event_at(path)
            card = ChoiceCard(here.kind, event.name, _dilemma(event), portraits, take)
        if here.roads:
            kinds = dict.fromkeys(quest.steps[len(path)][each].kind for each in here.roads)
            card.set_footnote(f"Then: {listed(kinds, 'or')}")
        card.lit.connect(partial(self._map.point_at, stop))
        return card

    def _scene_card(
        self, kind: StopKind, encounter: EncounterBase, act: Callable[[], object]
    ) -> ChoiceCard:
        foes = encounter_rules_of(self.run.game).sheets(encounter, FOES)
        captions = [caption_of_sheet(self._info, each) for each in foes]
        counts = Counter(each.name for each in foes).items()
        cast = (
            f"{listed(name if n == 1 else f'{name} ×{n}' for name, n in counts)}.\n"
            if foes
            else f"{encounter.text} "
        )
        portraits = [each.portrait for each in captions] or [Portrait(GLYPHS[kind])]
        prize = _PRIZES[kind].format(rewards=counted(self.run.rewards_at(kind), "reward"))
        card = ChoiceCard(kind, encounter.name, cast + prize, portraits, act)
        details = dict.fromkeys(f"{each.title}: {each.detail}" for each in captions)
        card.setToolTip(as_tooltip("\n".join(details)))
        return card

    def _ending(self) -> tuple[str, str, list[QWidget]]:
        quest = self.run.quest
        won = counted(sum(each.endswith(": won.") for each in quest.story), "fight")
        text = f"You won {won}, and came to step {max(1, len(quest.path))} of {len(quest.steps)}."
        text = " ".join([*quest.story[-1:], text])
        if quest.stage is Stage.WON:
            opened = (
                f"Tier {quest.tier + 1} is open."
                if quest.tier + 1 in TIERS
                else "There is no higher tier."
            )
            text = f"You beat the final foe, and won {won} in all. {opened}"
        again = Button("A new quest", partial(StartDialog, self, self._storage, self._show), "main")
        title = "Triumph" if quest.stage is Stage.WON else "Defeat"
        return title, text, [again, Button("Home", self._navigator.go_home)]

    def _picture(self) -> Iterator[QWidget]:
        if self.run.is_over:
            portraits = [caption_of_sheet(self._info, each).portrait for each in self.run.party]
            yield PartyPicture(portraits, is_won=self.run.quest.stage is Stage.WON)

    def _party_parts(self) -> Iterator[Part]:
        quest, print_builder = self.run.quest, ui_of(self._info.id).print_builder
        yield label(encounter_rules_of(self.run.game).headings[0], "heading")
        for hero in self.run.party:
            caption = replace(
                caption_of_sheet(self._info, hero),
                detail=_wounds_text(quest.wounds.get(hero.name, {})),
            )
            yield Tile(caption, partial(show_hero_sheet, self, hero, print_builder))
        if quest.next_foes != 1:
            yield paragraph(
                f"The next foes are {'stronger' if quest.next_foes > 1 else 'weaker'}.", "caution"
            )
        if quest.story:
            yield label("The story so far", "heading")
            yield from (paragraph(capitalised(each), "fine") for each in quest.story)

    # Doing

    def _press_the_only_choice(self) -> None:
        if isinstance(button := self._first or self.focusWidget(), Button):
            button.click()

    def _doing(self, choose: Callable[[int], QuestRun], index: int) -> Callable[[], None]:
        return lambda: self._show(self._storage.keep(choose(index)))

    def _take_road(self, stop: int) -> None:
        self.run = self._storage.keep(self.run.taking_road(stop))
        if self.run.quest.stage is Stage.SCENE:
            self._play()
        else:
            self._show(self.run)

    def _play(self) -> None:
        self._navigator.resume(self._storage.begin_scene(self.run))

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self._show(self._storage.keep(self.run.giving_up()))

        ask(
            self,
            "Give up the quest?",
            "It ends as a defeat, and cannot be taken back.",
            "Give it up",
            give_up,
        )
