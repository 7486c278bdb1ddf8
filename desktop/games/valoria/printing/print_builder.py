"""Valoria on paper."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from desktop.games.valoria.art.captions import (
    caption_of,
    check_name,
    foe_ability_lines,
    notes_on,
    traits_in_hand,
)
from desktop.games.valoria.art.cards import spell_card, spell_text
from desktop.printing.blocks import QUIET, Block, Figures, Heading, Table, Ticks, Title, Words
from desktop.printing.booklet import Card, Cards, Leaflet, Matter
from desktop.printing.card_art import playing_card
from desktop.printing.options import Part
from desktop.printing.print_builder import PackBuilder
from desktop.widgets.tiles import Caption
from engines.core.pack import CARDS, PACK
from engines.core.phrases import capitalised, counted, listed
from engines.games.valoria.content import creation
from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.advancement import told
from engines.games.valoria.content.characters import Foe, Hero, Roster, Sheet
from engines.games.valoria.content.encounter import Check, Encounter
from engines.games.valoria.content.gear import SHIELD, coins
from engines.games.valoria.content.spells import Casting, Spellbook, effect_of, standard_spells
from engines.games.valoria.content.vocabulary import ATTRIBUTE_OF, Attribute, Skill
from engines.games.valoria.rules.damage import protection, weapon_damage
from engines.games.valoria.rules.dice_pools import dice_for
from engines.games.valoria.rules.effects import hand_size
from engines.registry import GAME_INFO

_FIGHTING = (Skill.MELEE, Skill.RANGED, Skill.REFLEXES)


class ValoriaPrintBuilder(PackBuilder[Encounter, Sheet]):
    def caption(self, sheet: Sheet) -> Caption:
        return caption_of(sheet)

    def profile(
        self, sheet: Sheet, wounds: Mapping[str, int], scene: Encounter | None
    ) -> list[Block]:
        skills = dict.fromkeys([*_FIGHTING, *sheet.skills])
        return [
            Words(sheet.about if isinstance(sheet, Foe) else "", style=QUIET),
            _figures(sheet),
            Words(", ".join(f"{s.title()} {dice_for(sheet, s)}" for s in skills), "Dice:"),
            *_gear(sheet),
            *_abilities(sheet, scene),
            Ticks("Wounds", sheet.wounds, wounds.get("wounds", 0)),
        ]

    def sheet(self, sheet: Sheet, scene: Encounter | None) -> list[Block]:
        if not isinstance(sheet, Hero):
            return self.profile(sheet, {}, scene)
        history = " ".join(f"{told(line).rstrip('.')}." for line in sheet.history)
        return [
            _figures(sheet),
            Ticks("Wounds", sheet.wounds),
            Heading("Skills"),
            _skills(sheet),
            Heading("Gear"),
            *_gear(sheet),
            Words(coins(sheet.silver), "Purse:"),
            Heading("Abilities"),
            *_abilities(sheet, scene),
            Heading("Story"),
            *(Words(getattr(sheet, part) or " ", f"{part.title()}:") for part in creation.STORY),
            Words(history, "History:"),
        ]

    def setting(self, scene: Encounter) -> list[Block]:
        ground = f"{scene.length} spaces long. The sides start {scene.apart} apart."
        return [
            Words("Once-a-session abilities come back." if scene.new_session else ""),
            Words(", ".join(scene.tags), "Tags:"),
            *map(_check, scene.checks),
            Words(ground if scene.foes else "", "The ground:"),
        ]

    def options(self, scene: Encounter) -> list[str]:
        book = scene.spells
        return [
            f"Spell list: {book.name}.",
            f"A caster draws {counted(book.hand, 'card')} at dawn, and one for each rank of Magic.",
            f"Spells reach {counted(book.range, 'space')}.",
        ]

    def kit(self, scenes: Sequence[Encounter]) -> Iterator[Matter]:
        books = [
            s.spells
            for s in scenes
            if any(c.sheet.is_caster for c in self._encounter_rules.members(s))
        ]
        for index, book in enumerate(books):
            if book not in books[:index]:
                yield _spell_list(book)
                yield _spell_cards(book, Part.PLAYING_CARDS)

    def loose(self, item: object) -> Iterator[Matter]:
        match item:
            case Hero() | Foe():
                yield self.page_for(item)
                if item.is_caster:
                    yield _spell_list(standard_spells())
            case Roster():
                yield from map(self.page_for, item.heroes)
                yield from map(self.page_for, item.foes)
            case Spellbook():
                yield _spell_list(item)
                yield _spell_cards(item, Part.CARDS)


def _figures(sheet: Sheet) -> Figures:
    scores = {each.title(): sheet.score(each) for each in Attribute}
    speed = sheet.speed + sheet.count(Power.SPEED)
    return Figures({**scores, "Protection": protection(sheet), "Speed": speed})


def _skills(hero: Hero) -> Table:
    def entry(skill: Skill) -> tuple[object, ...]:
        return skill.title(), hero.skills.get(skill, ""), dice_for(hero, skill)

    kinds = [[entry(s) for s in Skill if ATTRIBUTE_OF[s] is each] for each in Attribute]
    head = [name for each in Attribute for name in (each.title(), "Rank", "Dice")]
    return Table(
        [head, *([cell for skill in row for cell in skill] for row in zip(*kinds, strict=True))]
    )


def _gear(sheet: Sheet) -> list[Block]:
    arms = [
        Words(", ".join([f"{weapon_damage(sheet, w)} {w.type}", *traits_in_hand(w)]), f"{w.name}:")
        for w in sheet.weapons
    ]
    worn = [each for each in (sheet.armour, SHIELD if sheet.shield else None) if each]
    items = (
        name + (f" ×{count}" if count > 1 else "") for name, count in Counter(sheet.items).items()
    )
    return [
        *arms,
        *(Words(", ".join(notes_on(each)), f"{each.name}:") for each in worn),
        Words(", ".join(items), "Carries:"),
        Words(", ".join(sheet.tags), "Tags:"),
    ]


def _abilities(sheet: Sheet, scene: Encounter | None) -> list[Block]:
    blocks: list[Block] = []
    for each in sheet.powers:
        blocks.append(Words(f"{each.effect} {each.about}", f"{each.name}."))
        blocks.append(Ticks("Used", bool(each.per)))
    blocks += [Words(rule, name) for name, rule in foe_ability_lines(sheet)]
    if cards := hand_size(sheet, scene.spells if scene else standard_spells()):
        dice = counted(dice_for(sheet, Skill.MAGIC), "die", "dice")
        daily = f"{capitalised(counted(cards, 'card'))} a day, cast with {dice}."
        blocks.append(Words(daily, "Spells."))
    return blocks


def _check(check: Check) -> Words:
    price = f" Failing costs {counted(check.wounds, 'wound')}." if check.wounds else ""
    needs = f"Needs {counted(check.difficulty, 'success', 'successes')}.{price}"
    return Words(f"{check.text} {needs}".strip(), f"{check_name(check)}.")


def _spell_list(book: Spellbook) -> Leaflet:
    blocks: list[Block] = [Title(book.name, "The spell list: an ordinary pack of 52 will do.")]
    for suit in book.suits:
        alike: dict[Casting, list[str]] = {}
        for face in (face for face in PACK if CARDS[face].suit is suit):
            alike.setdefault(book.castings[face], []).append(CARDS[face].index)
        rows = [
            (listed(indices, "or"), spell.name, spell.target.title(), needs, effect_of(spell))
            for (spell, needs), indices in alike.items()
        ]
        blocks += [
            Heading(suit.title()),
            Table([("Card", "Spell", "On", "Needs", "Effect"), *rows]),
        ]
    return Leaflet(Part.AIDS, blocks, zoom=1.1, is_one_page=True)


def _spell_cards(book: Spellbook, part: Part) -> Cards:
    def card(face: str) -> Card:
        words = spell_text(book, face)
        return Card(
            playing_card(face, words.title, words.text, words.glyph), spell_card(book, face)
        )

    return Cards(part, [card(face) for face in PACK])


PRINT_BUILDER = ValoriaPrintBuilder(GAME_INFO["valoria"])
