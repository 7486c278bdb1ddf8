"""Valoria on paper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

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
from desktop.printing.trackers import Remark, Track, order_of_play
from desktop.widgets.tiles import Caption
from engines.ai.agents import DEFAULT_LEVEL
from engines.core.pack import CARDS, PACK
from engines.core.phrases import capitalised, counted, listed
from engines.games.valoria.content import creation
from engines.games.valoria.content.abilities import Ability, Power
from engines.games.valoria.content.advancement import told
from engines.games.valoria.content.characters import Foe, Hero, Roster, Sheet
from engines.games.valoria.content.departures import USUAL
from engines.games.valoria.content.encounter import Check, Encounter
from engines.games.valoria.content.gear import SHIELD, Weapon, coins
from engines.games.valoria.content.spells import Casting, Spellbook, effect_of, standard_spells
from engines.games.valoria.content.vocabulary import ATTRIBUTE_OF, Attribute, Skill
from engines.games.valoria.rules.board import Board, Combatant
from engines.games.valoria.rules.damage import blow, protection, weapon_damage
from engines.games.valoria.rules.dice_pools import (
    Terms,
    arms_pool,
    defence_bonus,
    defence_pool,
    dice_for,
    initiative_pool,
    skill_pool,
    total,
)
from engines.games.valoria.rules.effects import hand_size
from engines.games.valoria.rules.start import set_up
from engines.registry import GAME_INFO
from engines.simulation.simulate import ai_seating

_FIGHTING = (Skill.MELEE, Skill.RANGED, Skill.REFLEXES)


class ValoriaPrintBuilder(PackBuilder[Encounter, Sheet]):
    glance_note = "Gear and constant abilities are already in these totals. Skills are in dice."

    def caption(self, sheet: Sheet) -> Caption:
        return caption_of(sheet)

    def profile(
        self, sheet: Sheet, wounds: Mapping[str, int], scene: Encounter | None
    ) -> list[Block]:
        armour = sheet.armour
        hindered = (
            {Skill.STEALTH: armour.stealth, Skill.ATHLETICS: armour.athletics} if armour else {}
        )
        skills = dict.fromkeys([*_FIGHTING, *sheet.skills, *filter(hindered.get, hindered)])
        return [
            Words(sheet.about if isinstance(sheet, Foe) else "", style=QUIET),
            _figures(sheet),
            Words(", ".join(f"{s.title()} {dice_for(sheet, s)}" for s in skills), "Dice:"),
            *_gear(sheet),
            *_abilities(sheet, scene, skills),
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
            *_abilities(sheet, scene, Skill),
            Heading("Story"),
            *(Words(getattr(sheet, part) or " ", f"{part.title()}:") for part in creation.STORY),
            Words(history, "History:"),
        ]

    def glance(self, sheet: Sheet, scene: Encounter) -> Mapping[str, object]:
        board = self._board(scene)
        who = next(each for each in board.fighters.values() if each.sheet == sheet)
        bonus = defence_bonus(board, who)
        dice = (Skill.MELEE, Skill.RANGED, Skill.PERCEPTION, Skill.STEALTH)
        return {
            "Wounds": sheet.wounds,
            "Protection": protection(sheet),
            "Defence dice": f"{total(defence_pool(board, who))}"
            + (f", +{bonus} success" if bonus else ""),
            **{skill.title(): dice_for(sheet, skill) for skill in dice},
            "Damage": ", ".join(f"{w.name} {weapon_damage(sheet, w)}" for w in sheet.weapons),
        }

    def trackers(self, scene: Encounter) -> list[Block]:
        if not scene.foes:
            return []
        board = self._board(scene)
        rows = [
            ("Who", "Dice", "Body"),
            *(_initiative(board, each) for each in board.fighters.values()),
        ]
        rule = (
            "Roll once. The most successes goes first; a tie goes to the higher Body, and then to "
            "heroes. Each round, write in the space where each one stands."
        )
        party, foes = (list(board.fighters.values())[at].space for at in (0, -1))
        marks = {party: "P", foes: "F"} if party != foes else {party: "PF"}
        return [
            *order_of_play(rule, rows, "Round", ["Successes", "Order"]),
            Remark("The party starts at P, and the foes at F."),
            Track(scene.length, 25, 26, marks),
        ]

    def _board(self, scene: Encounter) -> Board:
        """As the scene opens."""
        return set_up(scene, ai_seating(self._game, scene, [DEFAULT_LEVEL]), 0, None)[0].board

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
        if length := max((scene.length for scene in scenes if scene.foes), default=0):
            title = Title("The track", "One line of spaces, which runs on from row to row.")
            yield Leaflet(
                Part.AIDS,
                [title, Track(length, 5 if length <= 30 else 10, 100, {})],
                is_one_page=True,
            )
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


def _initiative(board: Board, who: Combatant) -> tuple[object, ...]:
    is_die = board.setting.departures.plus_one_as_die
    bonus = 0 if is_die else who.sheet.count(Power.INITIATIVE)
    dice = f"{total(initiative_pool(board, who))}" + (f", +{bonus} success" if bonus else "")
    return who.name, dice, who.sheet.body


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
        Words(", ".join([_damage(sheet, w), *traits_in_hand(w)]), f"{w.name}:")
        for w in sheet.weapons
    ]
    worn = [each for each in (sheet.armour, SHIELD if sheet.shield else None) if each]
    items = (
        name + (f" ×{count}" if count > 1 else "") for name, count in Counter(sheet.items).items()
    )
    return [
        *arms,
        *(
            Words(f"{', '.join(notes_on(each))}. Already in the totals.", f"{each.name}:")
            for each in worn
        ),
        Words(", ".join(items), "Carries:"),
        Words(", ".join(sheet.tags), "Tags:"),
    ]


def _damage(sheet: Sheet, weapon: Weapon) -> str:
    grip = " in two hands" if weapon.versatile and not sheet.shield else ""
    return f"{weapon_damage(sheet, weapon)} {weapon.type}{grip}"


def _totals_with(ability: Ability, sheet: Sheet, skills: Iterable[Skill]) -> list[str]:
    """The printed figures that count it already."""

    def counts(terms: Terms) -> bool:
        return (ability.name, 1) in terms[1:]

    def pool(skill: Skill) -> Terms:
        is_attack = skill in (Skill.MELEE, Skill.RANGED)
        return arms_pool(sheet, skill, ()) if is_attack else skill_pool(sheet, skill)

    match ability.power:
        case Power.SPEED:
            return ["Speed"]
        case Power.ARCANE_INSIGHT:
            return ["the cards a day"]
        case Power.DAMAGE:
            weapons = (each for each in sheet.weapons if counts(blow(sheet, sheet, each)))
            return [f"the {each.name}’s damage" for each in weapons]
        case Power.TALENT | Power.EAGLE_EYE:
            dice = [skill.title() for skill in skills if counts(pool(skill))]
            return [f"the {listed(dice)} dice"] if dice else []
    return []


def _abilities(sheet: Sheet, scene: Encounter | None, skills: Iterable[Skill]) -> list[Block]:
    """`skills` are those whose dice are printed."""
    blocks: list[Block] = []
    for each in sheet.powers:
        totals = _totals_with(each, sheet, skills)
        words = (
            each.effect_under(scene.departures if scene else USUAL),
            f"Already in {listed(totals)}." if totals else "",
            each.about,
        )
        blocks.append(Words(" ".join(filter(None, words)), f"{each.name}."))
        blocks.append(Ticks("Used" if isinstance(sheet, Hero) else each.name, bool(each.per)))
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
