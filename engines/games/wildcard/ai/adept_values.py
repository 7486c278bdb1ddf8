"""What the AI thinks things are worth. The weights were tuned by self-play in varied encounters."""

from functools import lru_cache

from engines.games.wildcard.ai.danger import danger_of, fierceness
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.encounter import Challenge
from engines.games.wildcard.content.vocabulary import Aim, Emotion, Kind, Side
from engines.games.wildcard.rules.arithmetic import effects_of, wounds_through
from engines.games.wildcard.rules.board import Board, Combatant, Progress
from engines.games.wildcard.rules.checks import suits
from engines.games.wildcard.rules.effects import displaced, touched
from engines.games.wildcard.rules.foe_abilities import EXTRA_WOUNDS, bystanders
from engines.games.wildcard.rules.state import View
from engines.party.foes import PREFERENCES, FoeAbility, FoeRole

IP = 0.5
FALL = 7.5
_STEP, _STEP_TO_CHALLENGE = 0.5, 1.0
"""One zone nearer to where it can be of use."""
_NEEDED_CHALLENGE = 8.0
_FRESH_CARD = 0.26
_FRESH_CARD_FOR_CHALLENGE = (0.52, 0.25, 0.01)
"""By how many of the idle card's emotion and skill suit the challenge."""
_FELLING, _PER_SHARE_OF_HEALTH = 1.4, 1.4
_PER_WOUND, _PER_PACE = 1.2, 0.45
_EXPOSURE = 0.6
"""One more Wound that a hand is likely to have in reach."""
_GUARDING, _RESCUING, _USUAL_BLOW = 0.65, 2.0, 2
_HEALING, _RELIEF, _DELAYING, _DRIVING = 0.5, 0.4, 0.7, 4.0
_PER_DESERTER = 0.3
"""What a leader gains as a target for each foe that would flee without it."""
_WOUND = Kind.WOUND
_HARDY = 12
"""The Wounds that it expects one to last whom no number would fell."""


def open_challenges(board: Board) -> list[Challenge]:
    """The open challenges, if the party needs any."""
    challenges = zip(board.setting.challenges, board.progress, strict=True)
    return [each for each, state in challenges if state is Progress.OPEN and board.setting.needs]


def walk_to(challenge: Challenge, zone: int) -> int:
    return abs(challenge.zone - zone) if challenge.zone else 0


class AdeptValues:
    """What each play is worth to one creature in one position."""

    def __init__(self, view: View, actor: Combatant) -> None:
        self.view, self.board, self.actor = view, view.board, actor
        self.foes = view.board.foes_of(actor)
        self.challenges = open_challenges(view.board) if actor.side is Side.PARTY else []
        attacks = danger_of(actor.deck, view.board.setting).attacks
        self.hand = hand = view.hand(actor.id)
        in_hand = [card.reach for card in attacks if card.face in hand]
        self._reaches = tuple(in_hand or [card.reach for card in attacks])
        self._endurances: dict[str, int] = {}
        self.shortfall = self._shortfall(actor.zone)
        """How far the actor is from its work."""

    def of_card(self, card: Printed, target: Combatant, dealt: dict[str, int]) -> float:
        """`dealt` is the Wounds that earlier cards of the play have aimed at each creature."""
        effects, total = effects_of(card, self.actor.driven), 0.0
        for each in touched(self.board, card, target):
            earlier = dealt.get(each.id, 0)
            if earlier and wounds_through(earlier, each.guard) >= self._endurance(each):
                continue
            for kind, amount in effects:
                if kind is _WOUND:
                    total += self._of_attack(each, earlier, amount)
                else:
                    total += self._of_effect(kind, amount, each, card.emotion, card.cost)
        if self.actor.abilities and not dealt and card.effects[0][0] is _WOUND:
            total += self._of_extra_wounds(target, effects[0][1])
        return total

    def preferred(self, targets: list[Combatant], dealt: dict[str, int]) -> list[Combatant]:
        """Those that the actor would rather attack, of any that the play has not yet felled."""
        left = [each for each in targets if dealt.get(each.id, 0) < self._endurance(each)]
        if not (self.preference and left):
            return targets
        if self.preference is FoeAbility.PREFERS_CASTERS:
            ranks = [sum(card.skill == "Lore" for card in each.deck.cards) for each in left]
        else:
            ranks = [self._endurance(each) for each in left]
        best = min(ranks) if self.preference is FoeAbility.PREFERS_WEAKEST else max(ranks)
        return [each for each, rank in zip(left, ranks, strict=True) if rank == best]

    @property
    def preference(self) -> FoeAbility | None:
        return next((each for each in self.actor.abilities if each in PREFERENCES), None)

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
            return _FRESH_CARD
        nearest = min(self.challenges, key=lambda each: walk_to(each, self.actor.zone))
        return _FRESH_CARD_FOR_CHALLENGE[sum(suits(nearest, card.emotion, card.skill))]

    def of_stride(self, start: int, end: int) -> float:
        before = self.shortfall if start == self.actor.zone else self._shortfall(start)
        step = _STEP_TO_CHALLENGE if self.challenges else _STEP
        return step * (before - self._shortfall(end))

    def _shortfall(self, zone: int) -> float:
        """It never backs away, so two such players always meet."""
        if self.challenges:
            return min(walk_to(each, zone) for each in self.challenges)
        if not self.foes:
            return 0
        return _out_of_reach(min([abs(foe.zone - zone) for foe in self.foes]), self._reaches)

    def _of_effect(
        self, kind: Kind, amount: int, target: Combatant, emotion: Emotion, cost: int
    ) -> float:
        """`cost` is the IP that the actor pays for it."""
        match kind:
            case Kind.WOUND:
                return self._of_attack(target, 0, amount)
            case Kind.GUARD:
                return self._of_guard(target, amount, cost)
            case Kind.HEAL:
                healed = min(amount, target.wounds)
                from_hand = min(healed, self.view.pain(target.id))
                healed += target.poison
                return healed * _HEALING * (1 + 2 / self._endurance(target)) + from_hand * _RELIEF
            case Kind.DELAY:
                return _DELAYING * amount * (0.5 + danger_of(target.deck, self.board.setting).pace)
            case Kind.HASTEN:
                return IP * max(0, min(amount, self.actor.ip - target.ip))
            case Kind.DRIVE:
                return _DRIVING * (share_of(target, emotion) - share_of(target, target.driven))
            case Kind.CALM:
                return _DRIVING * share_of(target, target.driven)
            case Kind.PULL:
                return self._of_displacing(target, -amount)
            case Kind.PUSH:
                return self._of_displacing(target, amount)
        return 0.0

    def _of_extra_wounds(self, target: Combatant, dealt: int) -> float:
        """Those that the actor's abilities add to its first attack."""
        abilities, total = self.actor.abilities, 0.0
        if FoeAbility.SECOND_ATTACK in abilities:
            total += self._of_attack(target, dealt, EXTRA_WOUNDS)
        if FoeAbility.AREA_ATTACK in abilities:
            total += sum(self._of_wounds(c, EXTRA_WOUNDS) for c in bystanders(self.board, target))
        if FoeAbility.POISON in abilities and dealt > target.guard and not target.poison:
            total += _PER_WOUND
        return total

    def _of_attack(self, target: Combatant, earlier: int, amount: int) -> float:
        value = self._of_wounds(target, earlier + amount)
        return value - self._of_wounds(target, earlier) if earlier else value

    def _of_wounds(self, target: Combatant, dealt: int) -> float:
        """The frail and the fierce are worth more, so that blows go to one foe at a time."""
        left, guard = self._endurance(target), target.guard
        through = wounds_through(dealt, guard)
        value = _PER_SHARE_OF_HEALTH * through / left + through
        if through >= left:
            value = _PER_SHARE_OF_HEALTH + left + _FELLING
        pace = danger_of(target.deck, self.board.setting).pace
        if self.board.setting.has_foe_abilities:
            pace *= fierceness(target.abilities)
            if target.deck.foe_role is FoeRole.LEADER and target.side is Side.DEALER:
                followers = self.board.friends_of(target)
                deserters = sum(FoeAbility.FLEES_LEADERLESS in c.abilities for c in followers)
                value *= 1 + _PER_DESERTER * deserters
        return value * (_PER_WOUND + _PER_PACE * pace) + 0.3 * (dealt - through)

    def _endurance(self, creature: Combatant) -> int:
        if (left := self._endurances.get(creature.id)) is None:
            left = self._endurances[creature.id] = self.view.wounds_to_fall(creature.id) or _HARDY
        return left

    def _of_guard(self, target: Combatant, amount: int, cost: int) -> float:
        """The harm that it would stop before it lapses. Foes mostly strike the frailest."""
        next_turn = target.ip - cost if target is self.actor else target.ip
        friends, left, total = self.board.friends_of(target), self._endurance(target), 0.0
        for foe in self.foes:
            by_gap = danger_of(foe.deck, self.board.setting).by_gap
            if foe.ip < next_turn or not (likely := by_gap[abs(foe.zone - target.zone)]):
                continue
            lures = [by_gap[abs(foe.zone - c.zone)] / self._endurance(c) ** 2 for c in friends]
            chance = min(1, likely / _USUAL_BLOW) * likely / left**2 / sum(lures)
            blow = max(_USUAL_BLOW, round(likely))
            saved = self._of_wounds(target, blow) - self._of_wounds(target, max(0, blow - amount))
            is_rescue = blow - amount < left + target.guard <= blow
            total += chance * saved * (_RESCUING if is_rescue else _GUARDING)
        return total / (1 + target.guard)

    def _of_displacing(self, foe: Combatant, away: int) -> float:
        """What the friends gain in reach on the foe, less what it gains on each of them."""
        setting = self.board.setting
        end = min(max(displaced(self.actor, foe, away), 1), setting.zones)
        friends, theirs = self.board.friends_of(self.actor), danger_of(foe.deck, setting).by_gap
        gained = lost = 0.0
        for each in friends:
            ours = danger_of(each.deck, setting).by_gap
            before, after = abs(foe.zone - each.zone), abs(end - each.zone)
            gained += ours[after] - ours[before]
            lost += (theirs[after] - theirs[before]) * (1 + 2 / self._endurance(each))
        return _EXPOSURE * (gained / len(friends) - (lost if lost > 0 else lost / len(friends)))


@lru_cache(maxsize=1024)
def _out_of_reach(gap: int, reaches: tuple[int, ...]) -> float:
    short = [max(0, gap - reach) for reach in reaches] or [max(0, gap - 1)]
    return (min(short) + sum(short) / len(short)) / 2


def share_of(creature: Combatant, emotion: Emotion | None) -> float:
    cards = creature.deck.cards
    return sum(card.emotion is emotion for card in cards) / len(cards)
