"""WildCard's quests: rewards are cards, added or made quicker."""

from collections.abc import Iterator, Sequence

from engines.core.chance import Chance
from engines.core.encounter_rules import spliced
from engines.core.quest_rules import QuestRules, Reward
from engines.games.wildcard.content.actions import Action, ready_actions, ready_skills
from engines.games.wildcard.content.decks import LARGEST_DECK, Card, Deck, ready_heroes
from engines.games.wildcard.content.vocabulary import Aim, Emotion, Kind, Side
from engines.games.wildcard.rules.state import State
from engines.games.wildcard.text.wording import effects_text, reach_text

_PARTY_SIZE, _FIGHTERS, _COPIES = 4, 2, 2


class WildCardQuestRules(QuestRules[Deck, State]):
    length = 13
    first_strengths = 5.35, 6.55
    growth = 0.055
    check_scale = 1.2

    def first_party(self, chance: Chance) -> list[Deck]:
        by_attacks = sorted(ready_heroes(), key=lambda deck: -_share_of_attacks(deck))
        fighters = chance.sample(by_attacks[: len(by_attacks) // 2], _FIGHTERS)
        others = [each for each in by_attacks if each not in fighters]
        return [*fighters, *chance.sample(others, _PARTY_SIZE - _FIGHTERS)]

    def rewards(self, party: Sequence[Deck], chance: Chance) -> Iterator[Reward[Deck]]:
        for index, hero in enumerate(party):
            for kind, what, text, action, changed in _gains(hero, chance):
                yield Reward(
                    kind, f"{hero.name} {what}", text, action.glyph, spliced(party, index, changed)
                )

    def wounds(self, state: State) -> dict[str, dict[str, int]]:
        return {each.name: {"wounds": each.wounds} for each in state.board.on_side(Side.PARTY)}


def _is_attack(action: Action) -> bool:
    return any(effect.kind is Kind.WOUND for effect in action.effects)


def _share_of_attacks(deck: Deck) -> float:
    return sum(_is_attack(deck.printed[face].action) for face in deck.faces) / len(deck.faces)


def _gains(hero: Deck, chance: Chance) -> Iterator[tuple[str, str, str, Action, Deck]]:
    """Each is a kind, what the hero does, what it means, its action and the hero as changed."""
    kinds = {
        "attack": [each for each in ready_actions() if _is_attack(each)],
        "support": [each for each in ready_actions() if each.aim is Aim.FRIEND],
        "trick": [each for each in ready_actions() if each.aim is Aim.FOE and not _is_attack(each)],
    }
    for kind, actions in kinds.items() if len(hero.cards) + _COPIES <= LARGEST_DECK else ():
        action, emotion = chance.choice(actions), hero.driven or chance.choice(list(Emotion))
        cost = max(1, action.usual_cost - (kind != "attack"))
        card = Card(
            cost=cost, action=action.name, emotion=emotion, skill=chance.choice([*ready_skills()])
        )
        effects = effects_text((each.kind, each.amount) for each in action.effects)
        text = f"{action.name}, for {cost} IP: {effects} ({reach_text(action)})."
        own = [e for e in hero.cards if _is_attack(hero.printed[e.face].action)]
        if kind == "attack" or not own:
            title, new = f"adds two {action.name} cards", [card, card]
        else:  # Alone, it would only make the deck's attacks come round more seldom.
            blow = chance.choice(own)
            title, new = (
                f"adds {action.name} and {blow.action}",
                [card, blow.but(cost=max(1, blow.cost - 1))],
            )
            text = f"{text} The new {blow.action} costs {new[1].cost} IP."
        text += "\nA thicker deck bears more Wounds."
        yield kind, title, text, action, hero.but(cards=(*hero.cards, *new))
    if slow := [each for each in hero.cards if each.cost > 1]:
        action = hero.printed[(chosen := chance.choice(slow)).face].action
        cards = [
            e.but(cost=max(1, e.cost - 1)) if e.action == chosen.action else e for e in hero.cards
        ]
        text = f"Every {action.name} in the deck costs 1 IP less."
        yield "speed", f"masters {action.name}", text, action, hero.but(cards=cards)
