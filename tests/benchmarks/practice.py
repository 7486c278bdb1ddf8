"""How hard the quests are, what their rewards are worth, and whether the puzzles hold."""

from itertools import islice
from statistics import fmean

from engines.ai.search import Estimate
from engines.core.chance import Chance
from engines.puzzles.full_games import leads_to_the_end
from engines.puzzles.puzzle import puzzles_of
from engines.quests.simulate import QuestTrial, simulate_quests
from engines.registry import GAMES, game_named
from engines.simulation import workers
from tests.benchmarks.report import Report, share_cell

SEED = 8101
"""Never tune a quest on it."""


def quests(size):
    runs = size(200)

    def row(game):
        trials = [
            QuestTrial(game.id, *each, SEED) for each in ((1, "adept"), (5, "adept"), (1, "novice"))
        ]
        found = [simulate_quests(each, runs) for each in trials]
        won = [each for each in found[0].played if each.is_won] or found[0].played
        scenes, decisions = fmean(e.scenes for e in won), fmean(e.decisions for e in won)
        length = f"{scenes:.1f} scenes, {decisions:.0f} decisions"
        return game.name, *(share_cell(each.share, each.interval) for each in found), length

    return Report(
        f"The AI plays {runs:,} quests for each figure, and takes its rewards by lot. The aims are "
        "60% at tier 1 and 10% at tier 5. The length is that of a quest that is won at tier 1, and "
        "counts the party's own decisions, without those that leave no choice.",
        ["Game", "Adept, tier 1", "Adept, tier 5", "Novice, tier 1", "Length"],
        [row(game) for game in GAMES.values()],
    )


def rewards(size):
    runs = size(100)

    def row(game):
        party = game.quest_rules.first_party(Chance(0))
        kinds = sorted({each.kind for each in game.quest_rules.rewards(party, Chance(0))})
        found = {k: simulate_quests(QuestTrial(game.id, 3, "adept", SEED, k), runs) for k in kinds}
        kinds.sort(key=lambda kind: -found[kind].share)
        quests = zip(*(found[kind].played for kind in kinds), strict=True)
        saved = [any(e.is_won for e in others) for best, *others in quests if not best.is_won]
        shares = ", ".join(f"{kind} {found[kind].share:.0%}" for kind in kinds)
        return game.name, shares, f"{sum(saved)} of {len(saved)}"

    return Report(
        f"The adept plays the same {runs:,} quests of tier 3 once for each kind of reward, and "
        "takes that kind whenever offered. A share is good to about 10 points. The last column "
        "counts the quests that the best habit lost and another won, by judgement or by luck.",
        ["Game", "Share of wins, by favourite reward", "Won only by another habit"],
        [row(game) for game in GAMES.values()],
    )


def puzzles(size):
    count, deals = size(50) // 5 or 1, size(50) + 10

    def row(game):
        chosen = [
            (game.id, each, deals) for each in Chance(SEED).sample(puzzles_of(game.id), count)
        ]
        leads = list(workers.results(_lead_to_the_end, chosen))
        found = Estimate.of(leads)
        mined = fmean(each.lead for _, each, _ in chosen)
        ahead = f"{sum(each > 0 for each in leads)} of {count}"
        return (
            game.name,
            f"{100 * mined:.0f}",
            f"{100 * found.mean:.0f} ± {200 * found.error:.0f}",
            ahead,
        )

    return Report(
        "The lead when mined is by the coach's measure, over the next different idea. Here "
        f"{count} puzzles of each game are played to the end by adepts, on {deals} fresh deals, "
        "after the solution and after the novice's play. Leads are in points of winning chance.",
        ["Game", "Mean lead when mined", "Mean lead over the novice, to the end", "Solution ahead"],
        [row(game) for game in GAMES.values()],
    )


def _lead_to_the_end(system, puzzle, deals):
    return fmean(islice(leads_to_the_end(game_named(system), puzzle, Chance(SEED)), deals))
