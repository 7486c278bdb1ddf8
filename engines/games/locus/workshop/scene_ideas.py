"""Match-ups for a deck: a rival built round one character, from its weakest build to its best."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from math import ceil, log

from engines.core.chance import Chance
from engines.core.encounter_rules import FOES
from engines.core.errors import FacedownError
from engines.core.phrases import listed, shortened
from engines.core.records import NAME_LENGTH
from engines.core.scene_ideas import SceneIdeas, Wishes
from engines.core.scene_parts import Family, scene_parts
from engines.games.locus.content.cards import Card, ready_cards
from engines.games.locus.content.decks import Deck, with_copies, with_more
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.workshop.rival_decks import line_ups, rating_of, support_for

_QUALITIES = 0, 0.2, 0.4, 0.6, 0.8, 1
_WEAKEST, _A_POINT_OF_DAMAGE, _A_POINT_OF_HEALTH = -1.2, 0.6, 0.33
"""In log odds."""
_MOST_DAMAGE = 3
_VERSIONS = 31
_ROUNDS, _MOST_LINE_UPS, _LEADS_TRIED = 4, 12, 3


class LocusSceneIdeas(SceneIdeas[Encounter, Deck]):
    """A place is a location in the rival's deck, a family an element, and a foe a character."""

    may_adjust_figures = False

    def places(self) -> list[str]:
        return [place.name for place in scene_parts("locus").places]

    def families(self, own_foes: Sequence[Deck]) -> list[str]:
        return [family.name for family in scene_parts("locus").families]

    def foes(self, own_foes: Sequence[Deck]) -> list[str]:
        return [card.name for card in _pool(own_foes) if card.stats]

    def ideas(self, wishes: Wishes[Deck], chance: Chance) -> Iterator[Sequence[Encounter]]:
        [own, *_] = wishes.party
        if faults := list(own.faults()):
            raise FacedownError(f"{own.name} is not a legal deck. {' '.join(faults)}")
        pool = _pool([*wishes.own_foes, own])
        leads = [card for card in chance.shuffled(pool) if card.stats and _suits(card, wishes)]
        leads.sort(key=lambda card: card in own.character_cards())
        for lead in leads * _ROUNDS:
            builds = _builds(lead, pool, wishes, chance, _MOST_LINE_UPS)
            spread = {
                round(step * (len(builds) - 1) / (_VERSIONS - 1)) for step in range(_VERSIONS)
            }
            yield _match_ups(lead, [builds[at] for at in sorted(spread) if builds], wishes, chance)

    def scene_of(
        self,
        wishes: Wishes[Deck],
        chance: Chance,
        strength: float,
        families: Collection[str],
        leaders_met: Collection[str],
        *,
        has_boss: bool,
    ) -> Encounter:
        """A deck's strength is its odds of beating an average one, by its cards' ratings.

        One that must be weaker than any build starts with damage, and one that must be stronger
        has more health.
        """
        own = [each.face for each in wishes.party[0].character_cards()]
        pool = [each for each in _pool(wishes.party) if each.face not in own]
        leads = chance.shuffled([e for e in pool if e.stats and e.name not in leaders_met])
        leads.sort(key=lambda lead: not any(each.title() in families for each in lead.elements))
        builds = ((lead, held) for lead in leads for held in _builds(lead, pool, wishes, chance, 1))
        choices = islice(builds, _LEADS_TRIED * len(_QUALITIES))
        damage = min(max(0, ceil((_WEAKEST - log(strength)) / _A_POINT_OF_DAMAGE)), _MOST_DAMAGE)
        wanted = log(strength) + damage * _A_POINT_OF_DAMAGE
        lead, held = min(choices, key=lambda each: abs(rating_of(each[1].elements()) - wanted))
        [scene] = _match_ups(lead, [held], wishes, chance)
        own_deck, rival = scene.decks
        health = max(0, int((wanted - rating_of(held.elements())) / _A_POINT_OF_HEALTH))
        rival = with_more(rival, rival.character_cards(), "health", health)
        scene = scene.but(decks=(own_deck, rival))
        return scene.wounded({scene.names()[FOES]: {"damage": damage}})

    def leader_of(self, scene: Encounter) -> str:
        return scene.decks[FOES].character_cards()[0].name


def _pool(decks: Sequence[Deck]) -> list[Card]:
    """A later deck's own card takes the place of any namesake."""
    return list((ready_cards() | {c.face: c for deck in decks for c in deck.cards}).values())


def _suits(lead: Card, wishes: Wishes[Deck]) -> bool:
    if wishes.foe:
        return lead.name == wishes.foe
    return not wishes.family or wishes.family.lower() in lead.elements


def _family_of(lead: Card, wishes: Wishes[Deck], chance: Chance) -> Family:
    families = scene_parts("locus").families
    wanted = (
        [wishes.family.lower()] if wishes.family.lower() in lead.elements else lead.elements[:1]
    )
    return chance.choice([each for each in families if each.name.lower() in wanted] or families)


def _builds(
    lead: Card, pool: Sequence[Card], wishes: Wishes[Deck], chance: Chance, most_line_ups: int
) -> list[Counter[Card]]:
    """The weakest first."""
    location = next((card for card in pool if card.name == wishes.place), None)
    builds = [
        Counter(characters) + support_for(characters, pool, quality, location)
        for characters in line_ups(lead, pool, wishes.party[0].scale, chance)[:most_line_ups]
        for quality in _QUALITIES
    ]
    return sorted(builds, key=lambda held: rating_of(held.elements()))


def _match_ups(
    lead: Card, builds: Sequence[Counter[Card]], wishes: Wishes[Deck], chance: Chance
) -> list[Encounter]:
    [own, *_], family = wishes.party, _family_of(lead, wishes, chance)
    place_name = wishes.place or chance.choice(family.places)
    place = next(each for each in scene_parts("locus").places if each.name == place_name)
    title = chance.choice(family.titles)
    name = shortened(f"{title} of {lead.name}".replace(" of The ", " of the "), NAME_LENGTH)
    scene = {
        "name": shortened(f"The {title} {place.at}", NAME_LENGTH),
        "text": f"{chance.choice(place.lines)} {chance.choice(family.pack)}",
        **place.fields,
    }

    def match_up(held: Counter[Card]) -> Encounter:
        about = f"{listed(card.name for card in held if card.stats)}."
        blank = Deck(name=name, about=about, scale=own.scale)
        return Encounter.model_validate({**scene, "decks": (own, with_copies(blank, held))})

    return [match_up(each) for each in builds]
