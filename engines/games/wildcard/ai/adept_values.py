"""What the AI thinks things are worth, in Wounds dealt."""

from functools import lru_cache

from engines.core.performance import by_identity
from engines.games.wildcard.content.decks import Deck, Printed
from engines.games.wildcard.content.encounter import Challenge
from engines.games.wildcard.content.vocabulary import Aim, Emotion, Kind, Side
from engines.games.wildcard.rules.arithmetic import effects_of, wounds_through
from engines.games.wildcard.rules.board import Board, Combatant, Progress, Setting
from engines.games.wildcard.rules.checks import suits
from engines.games.wildcard.rules.effects import displaced, touched
from engines.games.wildcard.rules.state import View

IP = 0.4
FALL = 7.0
STEP = 0.75
"""One zone nearer to where it can be of use."""
_NEEDED_CHALLENGE = 8.0
_FRESH_CARD = (0.42, 0.2, 0.01)
_FELLING = 2.5
_HARDY = 12
"""The Wounds that it expects one to last whom no number would fell."""


def open_challenges(board: Board) -> list[Challenge]:
    """The open challenges, if the party needs any."""
    challenges = zip(board.setting.challenges, board.progress, strict=True)
    return [each for each, state in challenges if state is Progress.OPEN and board.setting.needs]


def walk_to(challenge: Challenge, zone: int) -> int:
    return abs(challenge.zone - zone) if challenge.zone else 0


def is_attack(setting: Setting, card: Printed) -> bool:
    return card.effects[0][0] is Kind.WOUND and setting.allows(card)


class AdeptValues:
    """What each play is worth to one creature in one position."""

    def __init__(self, view: View, actor: Combatant) -> None:
        self.view, self.board, self.actor = view, view.board, actor
        self.foes = view.board.foes_of(actor)
        self.challenges = open_challenges(view.board) if actor.side is Side.PARTY else []
        attacks = _attacks(actor.deck, view.board.setting)
        hand = view.hand(actor.id)
        in_hand = [card for card in attacks if card.face in hand]
        self._reaches = tuple([card.reach for card in in_hand or attacks])
        self.stacks = view.stacks(actor.id)

    def of_card(self, card: Printed, target: Combatant, dealt: dict[str, int]) -> float:
        """`dealt` is the Wounds that earlier cards of the play have aimed at each creature."""
        effects, total = effects_of(card, self.actor.driven), 0.0
        for each in touched(self.board, card, target):
            earlier = dealt.get(each.id, 0)
            if wounds_through(earlier, each.guard) < self._endurance(each):
                emotion = card.emotion
                total += sum([self._of_effect(k, n, each, emotion, earlier) for k, n in effects])
        return total

    def of_challenge(self, challenge: Challenge, emotion: Emotion) -> float:
        friends = self.board.friends_of(self.actor)
        return (_NEEDED_CHALLENGE if self.board.setting.needs else 0.0) + sum(
            self._of_effect(effect.kind, effect.amount, each, emotion, 0)
            for effect in challenge.reward
            for each in (self.foes if effect.kind.aim is Aim.FOE else friends)
        )

    def of_redraw(self, card: Printed) -> float:
        """Of a new card in place of an idle one: less if that suits the nearest challenge."""
        if not self.challenges:
            return _FRESH_CARD[0]
        nearest = min(self.challenges, key=lambda each: walk_to(each, self.actor.zone))
        return _FRESH_CARD[sum(suits(nearest, card.emotion, card.skill))]

    def of_stride(self, start: int, end: int) -> float:
        return STEP * (self._shortfall(start) - self._shortfall(end))

    def _shortfall(self, zone: int) -> float:
        """How far it is from its work. It never backs away, so two such players always meet."""
        if self.challenges:
            return min(walk_to(each, zone) for each in self.challenges)
        if not self.foes:
            return 0
        return _out_of_reach(min([abs(foe.zone - zone) for foe in self.foes]), self._reaches)

    def _of_effect(
        self, kind: Kind, amount: int, target: Combatant, emotion: Emotion, earlier: int
    ) -> float:
        match kind:
            case Kind.WOUND:
                return self._of_wounds(target, earlier + amount) - self._of_wounds(target, earlier)
            case Kind.GUARD:
                return self._of_guard(target, amount)
            case Kind.HEAL:
                healed = min(amount, target.wounds)
                return 0.7 * healed + 0.35 * min(healed, self.view.pain(target.id))
            case Kind.DELAY:
                return IP * amount
            case Kind.HASTEN:
                return IP * max(0, min(amount, self.actor.ip - target.ip))
            case Kind.DRIVE:
                return 3 * (_share(target, emotion) - _share(target, target.driven))
            case Kind.CALM:
                return 3 * _share(target, target.driven)
            case Kind.PULL:
                drawn_in = abs(displaced(self.actor, target, -amount) - target.zone)
                return STEP * min(drawn_in, self._shortfall(self.actor.zone))
            case Kind.PUSH:
                return 0.3 * amount if min(self._reaches, default=0) >= amount else 0.0
        return 0.0

    def _of_wounds(self, target: Combatant, dealt: int) -> float:
        left = self._endurance(target)
        through = min(left, wounds_through(dealt, target.guard))
        is_felled = through == left
        return (
            through * (0.9 + 1.2 / left)
            + 0.3 * min(dealt, target.guard)
            + (_FELLING if is_felled else 0.0)
        )

    def _endurance(self, creature: Combatant) -> int:
        return self.view.wounds_to_fall(creature.id) or _HARDY

    def _of_guard(self, target: Combatant, amount: int) -> float:
        """Worth something only if a foe nearby acts before it lapses."""
        next_turn = target.ip - (target is self.actor)
        threats = sum(foe.ip >= next_turn and abs(foe.zone - target.zone) <= 2 for foe in self.foes)
        return 0.4 * min(amount, max(0, 2 * threats - target.guard))


@by_identity
def _attacks(deck: Deck, setting: Setting) -> list[Printed]:
    return [card for card in deck.printed.values() if is_attack(setting, card)]


@lru_cache(maxsize=1024)
def _out_of_reach(gap: int, reaches: tuple[int, ...]) -> float:
    short = [max(0, gap - reach) for reach in reaches] or [max(0, gap - 1)]
    return (min(short) + sum(short) / len(short)) / 2


def _share(creature: Combatant, emotion: Emotion | None) -> float:
    cards = creature.deck.cards
    return sum(card.emotion is emotion for card in cards) / len(cards)
