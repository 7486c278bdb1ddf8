"""WildCard on paper."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from desktop.games.wildcard.art.captions import BLOOD, EMOTION_STYLES, caption_of, contents_of
from desktop.games.wildcard.art.cards import CardFace, WoundCard
from desktop.games.wildcard.printing.paper_aids import PaperClock, PaperZones
from desktop.printing.blocks import (
    QUIET,
    STORY,
    Block,
    Drawing,
    Heading,
    Table,
    Ticks,
    Title,
    Words,
)
from desktop.printing.booklet import Card, Cards, Leaflet, Matter
from desktop.printing.card_art import LineCard
from desktop.printing.options import Part
from desktop.printing.print_builder import PackBuilder
from desktop.printing.trackers import order_of_play
from desktop.printing.typeset import BLACK
from desktop.widgets.tiles import Caption
from engines.core.phrases import counted
from engines.games.wildcard.content.actions import Action, ActionSet
from engines.games.wildcard.content.decks import Deck, Printed, Roster
from engines.games.wildcard.content.encounter import USUAL_BANDS, Challenge, Encounter, Options
from engines.games.wildcard.content.vocabulary import Emotion
from engines.games.wildcard.rules.arithmetic import wounds_borne
from engines.games.wildcard.text.ability_rules import ABILITY_RULES
from engines.games.wildcard.text.wording import (
    duration,
    effects_text,
    reach_text,
    reward_text,
    suited_text,
)
from engines.party.foes import ability_notes
from engines.registry import GAME_INFO

_WOUNDS_FOR_EACH = 6
_BLANKS = 9
_WOUND = Card(
    LineCard(
        "Wound", BLOOD, "water-outline", "It does nothing", "Push through: 1 IP", sigils=("water",)
    ),
    WoundCard(),
)


class WildCardPrintBuilder(PackBuilder[Encounter, Deck]):
    def caption(self, sheet: Deck) -> Caption:
        return caption_of(sheet)

    def profile(
        self, sheet: Deck, wounds: Mapping[str, int], scene: Encounter | None
    ) -> list[Block]:
        return [
            Words(sheet.about, style=QUIET),
            Words(contents_of(sheet), "Deck:"),
            Words(sheet.driven.title() if sheet.driven else "", "Driven by:"),
            *_falling(sheet, scene, wounds.get("wounds", 0)),
            *_abilities(sheet),
        ]

    def sheet(self, sheet: Deck, scene: Encounter | None) -> list[Block]:
        bands, rows = scene.bands if scene else USUAL_BANDS, []
        for card in (sheet.printed[face] for face in sheet.faces):
            effects, reach = effects_text(card.effects), reach_text(card.action, bands)
            rows.append(
                (card.cost, card.name, effects, reach, card.emotion.title(), card.skill_name)
            )
        moods = [each.title() + (" (at first)" if each is sheet.driven else "") for each in Emotion]
        return [
            Words(sheet.about, style=STORY),
            *_falling(sheet, scene),
            Words("   ·   ".join(moods), "Driven by:"),
            *_abilities(sheet),
            Heading("The deck"),
            Table([("IP", "Action", "Effect", "Reach", "Emotion", "Skill"), *rows]),
            Words("These are the printed effects. Being Driven is still to be added.", style=QUIET),
        ]

    def glance(self, sheet: Deck, scene: Encounter) -> Mapping[str, object]:
        skills = Counter(sheet.printed[face].skill_name for face in sheet.faces)
        limit = scene.options.limit_of(sheet)
        return {
            "Driven by": sheet.driven.title() if sheet.driven else "",
            "Falls at": f"{limit} Wounds" if limit else "No limit",
            "Actions": contents_of(sheet),
            "Skills": ", ".join(f"{copies} {name}" for name, copies in skills.most_common()),
        }

    def trackers(self, scene: Encounter) -> list[Block]:
        starts = [(name, scene.start_of(who, side)) for _, name, who, side in scene.participants()]
        rule = "Whoever has the most IP acts next. Write in the IP that are left after each action."
        return order_of_play(rule, [("Who", "Zone"), *starts], "Action", ["IP"])

    def setting(self, scene: Encounter) -> list[Block]:
        scale, limit = scene.time_scale, scene.time_limit
        terms = {
            "The party rests first.": scene.rest,
            f"It opens {'in' if scene.initiative else 'outside'} initiative.": True,
            f"1 IP is {duration(scale, 1)}.": True,
            f"The party loses after {limit} IP.": limit,
            "It is peaceful: no violent action can be played.": scene.peaceful,
            f"The party wins by meeting {counted(scene.needs, 'challenge')}.": scene.needs,
            f"The fallen are {scene.falling}.": True,
            f"The range bands are {', '.join(scene.bands)}.": scene.bands != USUAL_BANDS,
        }
        starts = [
            (name, scene.start_of(member, side)) for _, name, member, side in scene.participants()
        ]
        places = dict(enumerate(scene.places, 1))
        zones = [
            (zone, places.get(zone, ""), ", ".join(name for name, at in starts if at == zone))
            for zone in sorted({*places, *(at for _, at in starts)})
        ]
        return [
            Words(" ".join(words for words, holds in terms.items() if holds)),
            Table([(f"Zone, of {scene.zones}", "Place", "Who starts there"), *zones]),
            *(block for each in scene.challenges for block in _challenge(each)),
        ]

    def options(self, scene: Encounter) -> list[str]:
        rule = "anyone falls on owning as many Wounds as standard cards"
        limit = {
            True: f"Wound limit: {rule}.",
            False: "The Wound limit is off.",
            None: f"Forecasts assume the Wound limit, so play with it to get their odds: {rule}.",
        }
        options = scene.options
        has_caps = any(each.deck.falls_at for each in (*scene.party, *scene.foes))
        return [
            f"Multitasking is {'on' if options.multitasking else 'off'}.",
            f"Crowding is {'on' if options.crowding else 'off'}.",
            *(["Minor foes have no caps."] if has_caps and not options.minor_foes else []),
            limit[options.wound_limit],
        ]

    def kit(self, scenes: Sequence[Encounter]) -> Iterator[Matter]:
        clock = [
            Title("The initiative clock", "Spend IP clockwise. Whoever has the most acts next."),
            Drawing(PaperClock()),
            Heading("Zones"),
            Drawing(PaperZones(max(scene.zones for scene in scenes))),
        ]
        yield Leaflet(Part.AIDS, clock, is_one_page=True)
        for hero in scenes[0].party:
            yield Cards(Part.CARDS, _cards(hero.deck, hero.deck.name))
        yield Cards(Part.CARDS, [_WOUND] * _WOUNDS_FOR_EACH * max(len(s.names()) for s in scenes))
        needed: Counter[Deck] = Counter()
        for scene in scenes:
            needed |= Counter(foe.deck for foe in scene.foes)
        for deck, copies in needed.items():
            for number in range(1, copies + 1):
                name = f"{deck.name} {number}" if copies > 1 else deck.name
                yield Cards(Part.FOE_CARDS, _cards(deck, name))

    def loose(self, item: object) -> Iterator[Matter]:
        match item:
            case Deck():
                yield self.page_for(item)
                yield Cards(Part.CARDS, _cards(item, item.name))
            case Roster():
                for deck in item.decks:
                    yield from self.loose(deck)
            case Action():
                yield Cards(Part.CARDS, [_blank(item)] * _BLANKS)
            case ActionSet():
                yield Cards(Part.CARDS, [_blank(each) for each in item.actions])


def _falling(deck: Deck, scene: Encounter | None, wounds: int = 0) -> list[Block]:
    """A box for each Wound up to the fixed limit or, with none, for each that the deck bears."""
    options, borne = scene.options if scene else Options(), wounds_borne(len(deck.cards))
    crowding = Words(f"Each Wound beyond {borne} knocks a card out of the hand.", "Crowding:")
    if limit := options.limit_of(deck):
        return [Ticks("Wounds", limit, wounds), *([crowding] if options.crowding else [])]
    if options.crowding:
        return [Ticks("Wounds borne", borne, min(wounds, borne)), *_start(wounds), crowding]
    return _start(wounds)


def _abilities(deck: Deck) -> list[Block]:
    return [Words(words, heading) for heading, words in ability_notes(deck, ABILITY_RULES)]


def _start(wounds: int) -> list[Block]:
    words = Words(f"{counted(wounds, 'Wound')}, shuffled into the deck.", "Starts with:")
    return [words] if wounds else []


def _challenge(challenge: Challenge) -> list[Block]:
    emotions, skills = suited_text(challenge)
    place = f" In zone {challenge.zone}." if challenge.zone else ""
    terms = f"Target {challenge.target}. {emotions}, with {skills}.{place} {reward_text(challenge)}"
    return [Words(terms, f"{challenge.name}."), Words(challenge.text, style=STORY)]


def _cards(deck: Deck, mark: str) -> list[Card]:
    cards = (deck.printed[face] for face in deck.faces)
    return [Card(_in_lines(card), CardFace(card), mark) for card in cards]


def _in_lines(card: Printed) -> LineCard:
    mood, action = EMOTION_STYLES[card.emotion], card.action
    feet = ((mood.glyph, card.emotion.title()), ("school", card.skill_name))
    text = effects_text(card.effects) + ("\nViolent" if action.violent else "")
    return LineCard(
        card.name,
        mood.ink,
        action.glyph,
        reach_text(action),
        text,
        str(card.cost),
        (mood.glyph,),
        feet,
    )


def _blank(action: Action) -> Card:
    """An action is half a card. The emotion and the skill are left to be written in."""
    text = effects_text((effect.kind, effect.amount) for effect in action.effects)
    feet = (("heart-outline", "_______"), ("school", "_______"))
    cost = str(action.usual_cost)
    art = LineCard(action.name, BLACK, action.glyph, reach_text(action), text, cost, feet=feet)
    return Card(art, art)


PRINT_BUILDER = WildCardPrintBuilder(GAME_INFO["wildcard"])
