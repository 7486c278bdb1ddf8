"""What each word of the vocabulary does. No card has code of its own."""

from typing import assert_never

from engines.games.locus.content.cards import Kind
from engines.games.locus.content.vocabulary import Action, Duration, Effect, Stat, Target
from engines.games.locus.rules import events, stats
from engines.games.locus.rules.actions import candidates_for
from engines.games.locus.rules.board import Modifier, Permanent
from engines.games.locus.rules.chain import Chain, Waiting
from engines.games.locus.rules.combat_odds import ignores_damage
from engines.games.locus.rules.events import Why
from engines.games.locus.rules.state import discards_of, hand_of, support_of


def run(chain: Chain) -> None:
    """Resolve all that is waiting, first come first served."""
    board = chain.board
    while chain.waiting:
        waiting = chain.waiting.popleft()
        if stats.holds(board, waiting.ability.condition, waiting.actor, board.active_combat):
            for effect in waiting.ability.effects:
                for target in _targets(chain, waiting, effect.target):
                    if board.find(target.handle) is target:
                        _apply(chain, waiting, effect, target)


def _targets(chain: Chain, waiting: Waiting, target: Target) -> list[Permanent]:
    board, actor = chain.board, waiting.actor
    player = board.players[actor.owner]
    match target:
        case Target.YOU:
            # A character that has died speaks for whoever takes its place.
            return [actor] if board.find(actor.handle) else player.characters[-1:]
        case Target.RIVAL:
            found = stats.rival_of(board, actor, board.combat)
        case Target.THIS:
            source = board.find(waiting.source)
            found = board.find(source.holder) if source and source.holder else source
            found = found if found and found.kind is Kind.ALLY else None
        case Target.FOES | Target.ALLIES | Target.FOE_ALLIES:
            return candidates_for(board, player, target)
        case _:
            found = waiting.target
    return [found] if found else []


def _apply(chain: Chain, waiting: Waiting, effect: Effect, target: Permanent) -> None:
    board, amount, owner = chain.board, effect.amount, target.owner

    def tell(amount: int) -> None:
        facts = target.handle, target.face, effect.action, amount, target.health
        chain.log.append(events.Affected(waiting.face, *facts, effect.stat, effect.duration))

    match effect.action:
        case Action.DAMAGE if ignores_damage(board, target):
            chain.log.append(events.Ignored(waiting.face, target.face, amount))
        case Action.DAMAGE:
            ward = stats.bonus(board, target, Stat.WARD, board.active_combat)
            chain.hurt(target, max(0, amount - ward), waiting.face)
        case Action.HEAL:
            healed = min(amount, board.card(target).profile.health - target.health)
            if healed and target.health:
                target.health += healed
                tell(healed)
        case Action.FIXITY:
            target.fixity += amount
            tell(amount)
        case Action.MODIFY:
            stat, duration = effect.stat or Stat.DICE, effect.duration or Duration.TURN
            target.modifiers += (Modifier(stat, amount, duration, waiting.actor.owner),)
            tell(amount)
        case Action.RETIRE | Action.READY:
            if target.is_retired != (is_retiring := effect.action is Action.RETIRE):
                target.is_retired = is_retiring
                tell(amount)
        case Action.DESTROY | Action.RETURN:
            chain.remove(
                [target], Why.DESTROYED if effect.action is Action.DESTROY else Why.RETURNED
            )
        case Action.REROLL:
            if board.active_combat and (side := board.active_combat.side_of(owner)) is not None:
                chain.roll(side, is_reroll=True)
        case Action.DRAW:
            chain.draw(owner, amount)
        case Action.DISCARD:
            hand = chain.state.cards.face_down(hand_of(owner)).handles
            chain.discard(owner, chain.state.chance.sample(hand, amount), Why.FORCED)
        case Action.MILL:
            _mill(chain, owner, amount)
        case Action.RECOVER:
            _recover(chain, owner, amount)
        case _:
            assert_never(effect.action)


def _mill(chain: Chain, player: int, count: int) -> None:
    cards = chain.state.cards
    if milled := cards.draw(count, support_of(player), discards_of(player)):
        chain.log.append(
            events.Lost(player, cards.faces_in(discards_of(player))[-milled:], Why.MILLED)
        )


def _recover(chain: Chain, player: int, count: int) -> None:
    cards, catalogue = chain.state.cards, chain.board.matchup.cards
    fallen = [
        card
        for card in cards[discards_of(player)]
        if catalogue[cards.faces[card]].kind is Kind.ALLY
    ]
    if taken := fallen[-count:]:
        cards.conceal(taken, discards_of(player), hand_of(player))
        chain.log.append(events.Recovered(player, tuple(cards.faces[card] for card in taken)))
