"""T13 on paper."""

from collections.abc import Iterator, Mapping, Sequence

from desktop.games.t13.art.captions import caption_of, way_out
from desktop.printing.blocks import QUIET, STORY, Block, Figures, Heading, Table, Ticks, Words
from desktop.printing.booklet import Card, Cards, Matter
from desktop.printing.card_art import playing_card
from desktop.printing.options import Part
from desktop.printing.print_builder import PackBuilder
from desktop.printing.trackers import Remark, WritingGrid, order_of_play
from desktop.table.playing_cards import PlayingFace
from desktop.widgets.tiles import Caption
from engines.core.phrases import counted, figured, listed
from engines.games.t13.content.boons import dice_of
from engines.games.t13.content.characters import (
    TIERS,
    Annex,
    Character,
    Layer,
    Modifier,
    Roster,
    pool_limit,
)
from engines.games.t13.content.encounter import Encounter, Kind, Options, Stakes
from engines.games.t13.rules.board import SLOTS_FOR_EACH_ANNEX
from engines.games.t13.rules.names import level_name
from engines.games.t13.rules.state import FACES
from engines.games.t13.rules.strikes import STAKES_SHIFT, class_of, pips_of
from engines.games.t13.text.wording import (
    FOE_ABILITY_RULES,
    layer_note,
    modifier_note,
    tone_name,
    type_note,
)
from engines.party.foes import ability_notes
from engines.registry import GAME_INFO

_LIGHT_WOUNDS = 5
"""Distracts and Flesh wounds soon go, so a few boxes are enough."""


class T13PrintBuilder(PackBuilder[Encounter, Character]):
    glance_note = "Scale is already in these figures. Modifiers are still to be added."

    def caption(self, sheet: Character) -> Caption:
        return caption_of(sheet)

    def profile(
        self, sheet: Character, wounds: Mapping[str, int], scene: Encounter | None
    ) -> list[Block]:
        return [
            Words(sheet.about, style=QUIET),
            *_figures(sheet),
            *map(_annex, sheet.annexes),
            *map(_layer, sheet.layers),
            *_abilities(sheet),
            *_trackers(sheet, wounds, scene),
        ]

    def sheet(self, sheet: Character, scene: Encounter | None) -> list[Block]:
        return [
            Words(sheet.about, style=STORY),
            *_figures(sheet),
            Heading("Annexes"),
            *(block for each in sheet.annexes for block in (_annex(each), Ticks("RT", each.rt))),
            Heading("Defences, the outermost first"),
            *map(_layer, sheet.layers),
            *_abilities(sheet),
            Heading("Wounds: write in each one’s suit"),
            *_trackers(sheet, {}, scene),
        ]

    def glance(self, sheet: Character, scene: Encounter) -> Mapping[str, object]:
        return {
            "Pool Limit": pool_limit(sheet.handicaps, sheet.scale),
            "Annexes (draws, plays)": ", ".join(
                f"{each.name} ({each.draws},\N{NO-BREAK SPACE}{TIERS.index(each.tier) + 1})"
                for each in sheet.annexes
            ),
            "Defences": ", ".join(f"{each.name} {each.dice}" for each in sheet.layers),
        }

    def trackers(self, scene: Encounter) -> list[Block]:
        if scene.kind is Kind.INTERLUDE:
            return []
        rows = [("Who",), *((name,) for name in scene.names())]
        rule = "The largest pool goes first, and ties go by seat. Write in each pool’s size."
        blocks = order_of_play(rule, rows, "Phase")
        if scene.stages:
            stages = [f"{each.name} ({each.difficulty})" for each in scene.stages]
            remark = Remark("Write in the Pips that have been played against each Stage.")
            blocks += [Heading("The track"), remark, WritingGrid(rows, stages)]
        return blocks

    def setting(self, scene: Encounter) -> list[Block]:
        if scene.kind is Kind.INTERLUDE:
            return []
        terms = f"{tone_name(scene.tone)}, range {scene.range}."
        stages = [
            (each.name, each.difficulty, each.trump.title(), each.phases or "No limit")
            for each in scene.stages
        ]
        return [
            Words(
                f"{terms} {way_out(scene.stakes, scene.options.carnages)}",
                f"{scene.stakes.title()} Stakes.",
            ),
            Table([("Stage", "Difficulty", "Trumps", "Phases"), *stages]),
        ]

    def options(self, scene: Encounter) -> list[str]:
        options = scene.options
        phases = (
            f", or after {counted(options.round_phases, 'Phase')}" if options.round_phases else ""
        )
        return [
            f"A Round opens with a roll of {dice_of(options.opening_boon)}.",
            f"A Round ends with the deck{phases}.",
            f"In High Stakes a character is out at {counted(options.carnages, 'Carnage')}.",
            f"A Stage’s trumps add {options.trump_bonus or 'nothing'}.",
            f"A soak costs 1 GRT for each {'wound' if options.grt_for_each_wound else 'attack'}.",
            "Each Annex has one type of attack, and other cards make plain wounds."
            if options.types_by_annex
            else "A card makes any type of its suit, and a Spade any type at all.",
            "A Pip soak that costs GRT may be declined."
            if options.may_decline_soak
            else "Pips are always soaked.",
            f"An Ordeal is drawn after {counted(options.most_phases, 'Phase')}.",
        ]

    def kit(self, scenes: Sequence[Encounter]) -> Iterator[Matter]:
        yield Cards(Part.PLAYING_CARDS, [_card(face) for face in FACES])

    def loose(self, item: object) -> Iterator[Matter]:
        match item:
            case Character():
                yield self.page_for(item)
            case Roster():
                yield from map(self.page_for, item.characters)


def _figures(sheet: Character) -> list[Block]:
    figures = {
        "Pool Limit": pool_limit(sheet.handicaps, sheet.scale),
        "Handicaps": sheet.handicaps,
        "Scale": sheet.scale,
        "Rook": sheet.rook,
        "Miasma": sheet.miasma,
    }
    tags = listed([f"{sheet.incarna.title()} Incarna", *sheet.tags])
    counted_in = "Scale is already in the Boons and the Pool Limit." if sheet.scale else ""
    return [
        Figures({**figures}),
        Words(counted_in, style=QUIET),
        Words(f"{tags}.{_notes(sheet.modifiers)}", "Tags:"),
    ]


def _notes(modifiers: Sequence[Modifier]) -> str:
    notes = "; ".join(map(modifier_note, modifiers))
    return notes and f" Still to add: {notes}."


def _annex(annex: Annex) -> Words:
    tier = TIERS.index(annex.tier)
    use = f"Draws {annex.draws}, plays {tier + 1}, RT {annex.rt}, GRT {tier}."
    text = f"{annex.tier.title()} {annex.boon}. {use} {type_note(annex.attack)}."
    return Words(text + _notes(annex.modifiers), f"{annex.name}:")


def _layer(layer: Layer) -> Words:
    price = "Breaks at Cripple." if layer.descendant else "Costs GRT."
    return Words(f"{layer_note(layer)}. {price}{_notes(layer.modifiers)}", f"{layer.name}:")


def _abilities(sheet: Character) -> list[Words]:
    return [Words(text, title) for title, text in ability_notes(sheet, FOE_ABILITY_RULES)]


def _trackers(sheet: Character, wounds: Mapping[str, int], scene: Encounter | None) -> list[Block]:
    carnages, maims = (scene.options if scene else Options()).carnages, wounds.get("maims", 0)
    return [
        Ticks("Distract", _LIGHT_WOUNDS),
        Ticks("Flesh", _LIGHT_WOUNDS),
        Ticks("Maim", max(maims, SLOTS_FOR_EACH_ANNEX * len(sheet.annexes)), maims),
        Ticks("Cripple", len(sheet.annexes), wounds.get("cripples", 0)),
        Ticks("Mortal", 2 * carnages, wounds.get("mortals", 0)),
        Ticks("Carnage", carnages),
    ]


def _card(face: str) -> Card:
    pips = pips_of(face)
    levels = {each: level_name(class_of(pips) + STAKES_SHIFT[each]) for each in reversed(Stakes)}
    text = "\n".join(f"{stakes.title()}: {level}" for stakes, level in levels.items())
    return Card(
        playing_card(face, figured(pips, "Pip"), text), PlayingFace(face, levels[Stakes.HIGH])
    )


PRINT_BUILDER = T13PrintBuilder(GAME_INFO["t13"])
