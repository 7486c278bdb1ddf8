"""How a scene stands at a glance, and each move in a player's words."""

from collections.abc import Sequence
from math import log

from engines.core.chance import Chance
from engines.core.evaluator import Advice, Evaluator
from engines.core.phrases import capitalised, counted, listed
from engines.games.virtue_walker.ai import adept
from engines.games.virtue_walker.ai.evaluation import chance_to_beat, prices
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.faces import BRANCH, FACES
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.moves import (
    Declare,
    Donate,
    Engage,
    Engagement,
    Move,
    Mulligan,
    Offering,
    Place,
    Revise,
    Side,
)
from engines.games.virtue_walker.rules.offerings import readings
from engines.games.virtue_walker.rules.preview import calculate_offering
from engines.games.virtue_walker.rules.state import State, View, hand_of
from engines.games.virtue_walker.text.narration import describe_engagement

_PAR = 0.4


class VirtueWalkerEvaluator(Evaluator[State, View, Move]):
    lookahead = 1
    weights = (2.4, 0.32, -0.15, 1.24, 0.86, 0.38, 0.24, 0.15)

    def clock(self, position: State | View) -> int:
        return position.board.round

    def deciding_side(self, view: View) -> int:
        return view.board.setting.seating[pending(view.board).seat].side

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return [_features(state, side) for side in Side]

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.adept(state, chance)

    def describe(self, view: View, move: Move) -> Advice:
        board = view.board
        match move:
            case Engage(engagements):
                titles = (
                    f"{board[e.who].name} {describe_engagement(board, e)}" for e in engagements
                )
                return Advice(listed(titles), _why_engage(board, engagements[0]))
            case Place(offerings) | Revise(offerings) if offerings:
                titles = (_offering(view, each) for each in offerings)
                return Advice("; ".join(titles), _why_offer(view, offerings[0]))
            case Revise():
                return Advice(
                    "Stand", "The counts on the table give no cause to spend other cards."
                )
            case Mulligan(who, picks):
                cards = listed(pick.face.replace("-", " ") for pick in picks)
                reason = "Poor cards must be played some time, and a mulligan is rid of them free."
                return Advice(f"{capitalised(board.name_of(who))}: redraw {cards}", reason)
            case Declare(archetype):
                return Advice(
                    f"Declare {archetype.title()}",
                    "It decides which world cards are of your own suit.",
                )
            case Donate(recipients):
                names = (
                    listed(map(board.name_of, dict.fromkeys(recipients)))
                    if recipients
                    else "nobody"
                )
                return Advice(
                    f"Give the mulligans to {names}", "Every foe can draw on the world hand."
                )
        return Advice("A ruling", "")


def _features(state: State, side: Side) -> list[float]:
    board = state.board
    able = [each for each in board.on_side(side) if each.is_able]
    count = max(1, len(able))
    health = [each.limit - board.injury_of(each) for each in able]
    stamina = [_stamina(state, each) for each in able]
    world = state.cards.faces_in(hand_of(WORLD))
    return [
        log(1 + sum(health)),
        log(count),
        sum(1 / max(1, each) for each in health) / count,
        sum(map(log, stamina)) / count,
        sum(_promise(state.cards.faces_in(hand_of(e.id)), e.archetype) for e in able) / count,
        sum(_promise(world, each.archetype) for each in able if each.is_npc) / count,
        sum(len(each.scene_traits) + each.sheet.level / 3 for each in able) / count,
        float(side is Side.DEALER),
    ]


def _stamina(state: State, combatant: Combatant) -> float:
    """Hands left to play before it is worn down."""
    held = len(state.cards[hand_of(combatant.id)]) / combatant.hand_size
    return max(0.5, combatant.limit - combatant.exhaustion - 1 + held)


def _promise(faces: Sequence[str], archetype: Archetype) -> float:
    """The links that a hand should win above par, with its branches on its best own cards."""
    table, branches = readings(archetype), faces.count(BRANCH)
    cards = sorted((table[face] for face in faces if face != BRANCH), key=lambda c: -c.value)
    values = []
    for card in cards:
        used = min(1, branches) * card.is_own
        branches -= used
        values.append(card.value * (1 + used) - 2 * card.is_opposed)
    best = sorted(values, reverse=True)[: (len(faces) + 2) // 3 + 1]
    return sum(chance_to_beat(value) - _PAR for value in best)


def _offering(view: View, offering: Offering) -> str:
    cards = ", ".join(pick.face.replace("-", " ") for pick in offering.picks) or "nothing"
    return f"{view.board[offering.who].name}: {cards}"


def _why_offer(view: View, offering: Offering) -> str:
    actor, found = view.board[offering.who], calculate_offering(view, offering)
    if found.value is None:
        return "This hand can form no offering."
    links = sum(map(view.board.will_offer, view.board.linked_to(actor.id)))
    reason = f"{found.title}, worth {found.value}, against {counted(links, 'offering')}."
    if junk := sum(
        prices(actor.archetype)[face] < 0 for face in offering.faces if FACES[face].suit
    ):
        reason += f" It carries off {counted(junk, 'poor card')}."
    return reason


def _why_engage(board: Board, engagement: Engagement) -> str:
    target = board[engagement.target]
    left = target.limit - board.injury_of(target)
    if engagement.is_heal:
        needs = f"the heal needs {board.burden_of(target)}"
        is_idle = target.is_able and target.id in board.patients_of([engagement])
        return f"{target.name} has {left} health left, and {needs}." + (
            " A patient makes no offering." * is_idle
        )
    if target.id in board.patients:
        return f"{target.name} is being healed and makes no offering, so any offering wins."
    if target.engagement == Engagement(target.id, engagement.who):
        return f"{target.name} has {left} health left, and is attacking already: it adds no link."
    return f"{target.name} has {left} health left. A strong offering wins on every link."
