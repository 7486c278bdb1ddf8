"""What a game must supply in order to be printed, and the packs that are made of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from desktop.printing.blocks import (
    QUIET,
    STORY,
    Block,
    Columns,
    Heading,
    Pairs,
    Table,
    Title,
    Together,
    Words,
)
from desktop.printing.booklet import Booklet, Leaflet, Matter
from desktop.printing.forecast_blocks import adventure_forecast, scene_forecast, share_of
from desktop.printing.options import Part
from desktop.printing.reference import reference_of
from desktop.printing.trackers import shared_profile
from desktop.widgets.tiles import Caption
from engines.adventures.scene_graph import SceneGraph
from engines.core.encounter import EncounterBase, Scene
from engines.core.encounter_rules import PARTY, AnyEncounterRules, EncounterMember, Sheet
from engines.core.phrases import listed
from engines.core.records import Record
from engines.party.adventure import Adventure, AnyAdventure, AnyParty, Party, Story, Way
from engines.party.adventure_rules import AdventureRules
from engines.registry import GameInfo
from engines.simulation.plan_forecast import PlanForecast

_Encounter = TypeVar("_Encounter", bound=EncounterBase)
_Sheet = TypeVar("_Sheet", bound=Sheet)

_SHEET_ZOOM = 1.2


class PrintBuilder(ABC):
    credit: str
    """It stands at the foot of every page."""

    def booklet(self, item: Record, forecast: PlanForecast | None = None) -> Booklet:
        """For any kind of content that the game stores."""
        name = str(dict(item).get("name", "Collection"))
        return Booklet(name, self.credit, list(self.matter(item, forecast)))

    def scene_graph(self, item: Record) -> SceneGraph | None:
        """What to play for the item's forecast, if it has one."""
        return None

    @abstractmethod
    def matter(self, item: Record, forecast: PlanForecast | None) -> Iterator[Matter]: ...


class PackBuilder(PrintBuilder, Generic[_Encounter, _Sheet]):
    """For a refereed game. Notes, foes and forecasts go into `Part.SCENES`, and nowhere else."""

    glance_note = ""
    """Which bonuses the figures of `glance` count."""

    def __init__(self, info: GameInfo) -> None:
        game = info.game
        assert game.encounter_rules is not None
        self.credit = f"{info.name}, by {info.author}. Unofficial; house rulings are Facedown’s."
        self._game = game
        self._encounter_rules: AnyEncounterRules = game.encounter_rules

    @abstractmethod
    def caption(self, sheet: _Sheet) -> Caption: ...

    @abstractmethod
    def profile(
        self, sheet: _Sheet, wounds: Mapping[str, int], scene: _Encounter | None
    ) -> list[Block]:
        """A foe's figures and trackers, in half a page's width."""

    def sheet(self, sheet: _Sheet, scene: _Encounter | None) -> list[Block]:
        """The same, with a page to itself."""
        return self.profile(sheet, {}, scene)

    @abstractmethod
    def glance(self, sheet: _Sheet, scene: _Encounter) -> Mapping[str, object]:
        """What the GM keeps asking of a player, under short headings."""

    @abstractmethod
    def trackers(self, scene: _Encounter) -> list[Block]:
        """The order of play, and the ground if the game has any."""

    @abstractmethod
    def setting(self, scene: _Encounter) -> list[Block]:
        """What the GM needs in order to run it, beside its text and its foes."""

    @abstractmethod
    def options(self, scene: _Encounter) -> list[str]:
        """The house options in force, a sentence for each."""

    @abstractmethod
    def kit(self, scenes: Sequence[_Encounter]) -> Iterator[Matter]:
        """The cards and aids that a night of these scenes needs."""

    @abstractmethod
    def loose(self, item: object) -> Iterator[Matter]:
        """A hero, a foe, or any other content that is not a scene, an adventure or a party."""

    def has_a_sheet(self, member: EncounterMember[_Sheet]) -> bool:
        """Whether a player holds it, and not the GM."""
        return member.side == PARTY

    def scene_graph(self, item: Record) -> SceneGraph | None:
        return (
            SceneGraph.of(self._game, item) if isinstance(item, Adventure | EncounterBase) else None
        )

    def matter(self, item: Record, forecast: PlanForecast | None) -> Iterator[Matter]:
        if isinstance(item, Adventure):
            yield from self._adventure(item, forecast)
        elif isinstance(item, Party):
            yield from self._party(item)
        elif isinstance(item, EncounterBase):
            scene: Any = item
            briefing = [*scene_forecast(forecast, 0), *self._party_at_a_glance(scene)]
            blocks = self._scene(scene, scene.name, 22, (), briefing)
            yield Leaflet(Part.SCENES, blocks, has_notes=True)
            yield from self._for_players(scene, [scene])
        else:
            yield from self.loose(item)

    def page_for(self, sheet: _Sheet, scene: _Encounter | None = None) -> Leaflet:
        blocks = [self._title(sheet, sheet.name, 22), *self.sheet(sheet, scene)]
        return Leaflet(Part.SHEETS, blocks, zoom=_SHEET_ZOOM, has_notes=True)

    def _title(self, sheet: _Sheet, name: str, size: float) -> Title:
        caption = self.caption(sheet)
        return Title(name, caption.detail, caption.portrait.glyph, size)

    def _party(self, party: AnyParty) -> Iterator[Matter]:
        heroes = party.journey.heroes if party.journey else party.heroes
        rows = [(each.name, self.caption(each).detail, self._state(party, each)) for each in heroes]
        roll = Table([("Hero", "", ""), *rows])
        blocks = [Title(party.name, self._game.name), Words(party.about, style=STORY), roll]
        yield Leaflet(Part.HANDOUT, blocks, has_notes=True)
        matter = [each for hero in heroes for each in self.loose(hero)]
        yield from (
            m for at, m in enumerate(matter) if m.part is not Part.AIDS or m not in matter[:at]
        )

    def _state(self, party: AnyParty, hero: _Sheet) -> str:
        if (
            party.journey
            and party.journey.carry
            and isinstance(self._encounter_rules, AdventureRules)
        ):
            return self._encounter_rules.condition(party.journey.carry, hero.name)
        return ""

    def _adventure(
        self, adventure: AnyAdventure, forecast: PlanForecast | None
    ) -> Iterator[Matter]:
        def way(index: int, *, is_success: bool) -> str:
            to = adventure.after(index, is_success=is_success)
            return f"The end: {to}" if isinstance(to, Way) else f"{to + 1}. {adventure.names[to]}"

        scenes = [each.encounter for each in adventure.scenes if each.encounter]
        rows, chapters = [("Scene", "Kind", "On success", "On failure", "Party wins")], []
        for index, episode in enumerate(adventure.scenes):
            name, scene = f"{index + 1}. {episode.scene.name}", episode.scene
            is_contest = bool(episode.encounter) and self._encounter_rules.is_contest(scene)
            success = way(index, is_success=True)
            failure = way(index, is_success=False) if is_contest else ""
            chance = share_of(forecast.forecast.score(index)) if forecast and is_contest else ""
            rows.append((name, self._kind(scene), success, failure, chance))
            briefing = [
                Words(success, "On success:" if failure else "Then:"),
                Words(failure, "On failure:"),
                *scene_forecast(forecast, index),
            ]
            chapters.append(self._scene(scene, name, 16, self._shared_options(scenes), briefing))
        has_chances = any(row[-1] for row in rows[1:])
        cover = [
            Title(adventure.name, self._game.name),
            Words(adventure.text, style=STORY),
            Table(rows if has_chances else [row[:-1] for row in rows]),
            *adventure_forecast(forecast),
        ]
        if isinstance(self._encounter_rules, AdventureRules):
            cover.append(Words(self._encounter_rules.advancement, "At the end:"))
        scenes = scenes or list(self._encounter_rules.templates(adventure.party).values())[:1]
        cover += self._party_at_a_glance(scenes[0])
        yield Leaflet(Part.SCENES, cover, chapters, has_notes=True)
        yield from self._for_players(adventure, scenes)

    def _party_at_a_glance(self, scene: _Encounter) -> list[Block]:
        members = self._encounter_rules.members(scene)
        glances = {
            each.name: self.glance(each.sheet, scene) for each in members if self.has_a_sheet(each)
        }
        head = ["", *next(iter(glances.values()))]
        table = Table([head, *([name, *each.values()] for name, each in glances.items())])
        is_a_party = isinstance(self._encounter_rules, AdventureRules)
        heading = Heading(f"The {'party' if is_a_party else 'decks'} at a glance")
        return [Together([heading, table, Words(self.glance_note, style=QUIET)])]

    def _kind(self, scene: Story | _Encounter) -> str:
        if isinstance(scene, Story):
            return "Rest" if scene.rest else "Story"
        return self._encounter_rules.kind_of(scene)

    def _scene(
        self,
        scene: Story | _Encounter,
        name: str,
        size: float,
        stated: Sequence[str],
        briefing: Sequence[Block],
    ) -> list[Block]:
        """`stated` are the options that need not be told again."""
        blocks: list[Block] = [
            Title(name, self._kind(scene), size=size),
            Words(scene.text, "Read aloud:", STORY),
            Words(scene.notes, "Notes:"),
        ]
        if isinstance(scene, Story):
            rest = (
                self._encounter_rules.rest
                if isinstance(self._encounter_rules, AdventureRules)
                else ""
            )
            return [*blocks, Words((rest if scene.rest else ""), "Rest:"), *briefing]
        options = " ".join(each for each in self.options(scene) if each not in stated)
        blocks += [*self.setting(scene), Words(options, "Options:")]
        for each in self._encounter_rules.members(scene):
            if self.has_a_sheet(each) and (wounds := scene.wounds.get(each.name)):
                borne = listed(f"{kind} {count}" for kind, count in wounds.items())
                blocks.append(Words(f"starts with {borne}.", each.name))
        return [*blocks, *briefing, *self.trackers(scene), *self._foes(scene)]

    def _foes(self, scene: _Encounter) -> list[Block]:
        """Those who are alike share a block across the page. The others stand two abreast."""
        foes = [each for each in self._encounter_rules.members(scene) if not self.has_a_sheet(each)]
        sheets = [each.sheet for each in foes]
        alone: list[list[Block]] = []
        shared: list[Block] = []
        for sheet in (each for at, each in enumerate(sheets) if each not in sheets[:at]):
            names = [each.name for each in foes if each.sheet == sheet]
            profiles = {
                name: self.profile(sheet, scene.wounds.get(name, {}), scene) for name in names
            }
            if len(names) == 1:
                alone.append([self._title(sheet, names[0], 12), *profiles[names[0]]])
            else:
                title = self._title(sheet, f"{sheet.name} ({len(names)} alike)", 12)
                shared.append(Together([title, *shared_profile(profiles)]))
        odd_one = [Together(alone.pop())] if len(alone) % 2 else []
        return [Pairs(alone), *odd_one, *shared]

    def _shared_options(self, scenes: Sequence[_Encounter]) -> list[str]:
        first, *others = [self.options(scene) for scene in scenes] or [[]]
        return [each for each in first if all(each in other for other in others)]

    def _for_players(self, plan: Scene, scenes: Sequence[_Encounter]) -> Iterator[Matter]:
        players = [
            each for each in self._encounter_rules.members(scenes[0]) if self.has_a_sheet(each)
        ]
        roll = [(each.name, self.caption(each.sheet).detail, "") for each in players]
        handout = [Title(plan.name, self._game.name), Words(plan.text, style=STORY)]
        handout.append(Table([("At the table", "", "Played by"), *roll]))
        yield Leaflet(Part.HANDOUT, handout, zoom=_SHEET_ZOOM, has_notes=True)
        yield from (self.page_for(each.sheet, scenes[0]) for each in players)

        options = self._shared_options(scenes)
        varies = len(options) < len(self.options(scenes[0]))
        rules = [
            *reference_of(self._game.id),
            Heading("House options in force"),
            *map(Words, options),
            Words(
                ("The others change from scene to scene: the GM will say." if varies else ""),
                style=QUIET,
            ),
        ]
        marks = "† marks a gap that we filled, and ‡ a departure from the game."
        title = Title(self._game.name, f"The rules on a page. {marks}", size=18)
        yield Leaflet(Part.RULES, [title, Columns(rules)], zoom=_SHEET_ZOOM, is_one_page=True)
        yield from self.kit(scenes)
