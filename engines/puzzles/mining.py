"""Finding puzzles in games between adepts. Every test of a position uses its seat's view alone."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from engines.ai.agents import DEFAULT_LEVEL, SEARCHING_LEVEL, agent_chance, agent_for
from engines.ai.search import Playouts, evaluator_of, win_chances
from engines.coaching.ratings import level_ratings
from engines.core.chance import Chance, Stream
from engines.core.encounter import EncounterBase
from engines.core.seats import SeatId
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.puzzles.judging import AS_GOOD
from engines.puzzles.puzzle import COMEBACK, CONVERTING, FINISHING, seating_for

LEAST_LEAD = 0.1
_OPEN = 0.12, 0.88
"""A game with its chances outside these is all but decided."""
_SCREENS = (3, 0.07), (10, 0.09), (30, 0.105)
"""After so many deals, the best must lead the next idea by so much for the search to go on."""
_CONFIRMING_DEALS, _MOST_CONFIRMING_DEALS = 60, 150
_CERTAINTY = 1.0
"""Standard errors by which the confirmed lead must pass the least."""
_RANDOM_TRIES = 4
_MOVES_APART, _MOST_TO_A_GAME = 8, 2
_LEVEL_STEP = 130
"""Rating points between the strongest level and a puzzle that beats it."""


@dataclass(frozen=True, slots=True)
class Found:
    seat: SeatId
    moves: tuple[str, ...]
    solution: str
    lead: float
    rating: int
    themes: tuple[str, ...]


def puzzles_in(
    game: AnyGame, encounter: EncounterBase, side: int, seed: int, unwanted: Collection[str] = ()
) -> Iterator[Found]:
    """`unwanted` are themes of which there are enough."""
    seating = seating_for(game, encounter, side)
    state, _ = game.start(encounter, seating, seed)
    adept, moves, found_at = agent_for(game, DEFAULT_LEVEL), list[str](), list[int]()
    while (decision := game.decision(state)) and len(found_at) < _MOST_TO_A_GAME:
        seat, position = decision.seat, len(moves)
        view, chance = game.view(state, seat), agent_chance(seed, seat, position)
        move = adept(view, chance.copy())
        is_due = seating[seat].side == side and all(
            position >= at + _MOVES_APART for at in found_at
        )
        if (
            is_due
            and _is_open(game, state, side)
            and (found := _examined(game, view, chance, unwanted))
        ):
            found_at.append(position)
            yield Found(seat, tuple(moves), *found)
        moves.append(str(move))
        game.apply(state, game.parse_move(moves[-1]))


def _is_open(game: AnyGame, state: Opaque, side: int) -> bool:
    return _OPEN[0] < win_chances(game, state)[side] < _OPEN[1]


def _examined(
    game: AnyGame, view: Opaque, chance: Chance, unwanted: Collection[str]
) -> tuple[str, float, int, tuple[str, ...]] | None:
    """The solution, its lead, the rating and the themes, if the position is a puzzle."""
    evaluator = evaluator_of(game)
    novice, adept = (
        agent_for(game, level)(view, chance.copy()) for level in ("novice", DEFAULT_LEVEL)
    )
    if novice == adept and chance.below(4):
        return None  # Where those two agree they are seldom wrong, so few such are looked at.
    moves = list(dict.fromkeys([novice, adept, *game.candidates(view)]))
    if all(evaluator.theme_of(view, each) in ("", *unwanted) for each in moves if each != novice):
        return None
    screening = Playouts(game, view, moves, chance.branch(Stream.ESTIMATE))
    ideas = [_idea(game, view, move) for move in moves]
    for deals, least in _SCREENS:
        while screening.deals < deals:
            screening.deal()
        theme = evaluator.theme_of(view, moves[screening.leader])
        if not theme or theme in unwanted:
            return None
        if (
            min(
                screening.lead(screening.leader, at).mean for at in _rivals(ideas, screening.leader)
            )
            < least
        ):
            return None
    best = moves[screening.leader]
    master = agent_for(game, SEARCHING_LEVEL)(view, chance.copy())
    guesses = [game.random_move(view, chance) for _ in range(_RANDOM_TRIES)]
    moves = list(dict.fromkeys([novice, *moves, master, *guesses]))
    if (confirmed := _confirmed(game, view, moves, moves.index(best), chance)) is None:
        return None
    lead, good, share = confirmed
    rating = _rating(game.id, adept in good, master in good, fmean(e in good for e in guesses))
    return str(best), lead, rating, (theme, *_common_themes(game, view, best, share, chance))


def _idea(game: AnyGame, view: Opaque, move: Opaque) -> str:
    """Plays whose titles differ only in their numbers are one idea."""
    return re.sub(r"\d+", "", evaluator_of(game).describe(view, move).title)


def _rivals(ideas: Sequence[str], best: int) -> list[int]:
    """The novice's play, which stands first, and every different idea."""
    return [at for at, idea in enumerate(ideas) if at == 0 or idea != ideas[best]]


def _confirmed(
    game: AnyGame, view: Opaque, moves: Sequence[Opaque], best: int, chance: Chance
) -> tuple[float, list[Opaque], float] | None:
    """On fresh deals: the lead, the plays that are as good, and the best play's chance."""
    playouts = Playouts(game, view, moves, chance.branch(Stream.PUZZLE))
    rivals = _rivals([_idea(game, view, move) for move in moves], best)
    while playouts.deals < _MOST_CONFIRMING_DEALS:
        for _ in range(_CONFIRMING_DEALS // 2):
            playouts.deal()
        leads = [playouts.lead(best, at) for at in range(len(moves))]
        unsure = [at for at in rivals if leads[at].mean - _CERTAINTY * leads[at].error < LEAST_LEAD]
        if any(leads[at].mean + leads[at].error / 2 < LEAST_LEAD for at in unsure):
            return None
        if not unsure and playouts.deals >= _CONFIRMING_DEALS:
            if any(each.mean < -AS_GOOD for each in leads):
                return None
            good = [move for move, each in zip(moves, leads, strict=True) if each.mean < AS_GOOD]
            return (
                round(min(leads[at].mean for at in rivals), 3),
                good,
                fmean(playouts.scores[best]),
            )
        playouts.contenders = [
            at
            for at in playouts.contenders
            if at == best or leads[at].mean < LEAST_LEAD + 3 * leads[at].error
        ]
    return None


def _rating(system: str, adept_solves: bool, master_solves: bool, guessed: float) -> int:
    """Between the strongest level that misses it and the next, and less if it can be guessed."""
    levels = level_ratings(system)
    novice, adept, master = (levels[each] for each in ("novice", DEFAULT_LEVEL, SEARCHING_LEVEL))
    if adept_solves:
        rating = (novice + adept) / 2 if master_solves else adept
    else:
        rating = (adept + master) / 2 if master_solves else master + _LEVEL_STEP
    return int(round(rating - 2 * _LEVEL_STEP * guessed, -1))


def _common_themes(
    game: AnyGame, view: Opaque, best: Opaque, share: float, chance: Chance
) -> Iterator[str]:
    rules, tries, falls = game.encounter_rules, 12, 0
    assert rules is not None
    clock, side = evaluator_of(game).clock, evaluator_of(game).deciding_side(view)
    for _ in range(tries):
        state = game.sample(view, chance)
        before, now = set(rules.downed(state)), clock(state)
        game.apply(state, best)
        while game.decision(state) and clock(state) == now:
            game.apply_trusted(state, evaluator_of(game).playout_move(state, chance))
        falls += (
            bool(set(rules.downed(state)) - before)
            and win_chances(game, state)[side] > share - 0.05
        )
    if 2 * falls > tries:
        yield FINISHING
    if share < 0.5:
        yield COMEBACK
    elif share > 0.8:
        yield CONVERTING
