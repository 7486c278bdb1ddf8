"""A forecast and its reasons, in the words of the GM's pages."""

from desktop.printing.blocks import QUIET, Block, Heading, Words
from engines.adventures.scene_graph import encounter_rules_of
from engines.ai.agents import SEARCHING_LEVEL
from engines.core.encounter_rules import PARTY
from engines.core.phrases import figured
from engines.party.adventure_rules import AdventureRules
from engines.simulation.difficulty import PARTY_LEVELS, difficulty_of
from engines.simulation.explanation import Explanation
from engines.simulation.findings import percent_range
from engines.simulation.forecast import Score
from engines.simulation.plan_forecast import PlanForecast


def share_of(score: Score) -> str:
    return f"{score.share:.0%} ({percent_range(score.interval)})" if score.games else ""


def adventure_forecast(found: PlanForecast | None) -> list[Block]:
    if not (found and (whole := found.forecast.whole).games):
        return []
    runs = figured(whole.games, "run")
    words = f"The party triumphs in {share_of(whole)} of {runs}: {difficulty_of(whole.share)}."
    return [Words(words, "Forecast:"), Words(_assumed(found), style=QUIET)]


def scene_forecast(found: PlanForecast | None, index: int) -> list[Block]:
    if not found or not found.trial.graph.nodes[index].is_contest:
        return []
    blocks = [*_chances(found, index)]
    if explanation := found.reasons.get(index):
        blocks += _reasons(found, explanation)
    if blocks and len(found.trial.graph.nodes) == 1:
        blocks.append(Words(_assumed(found), style=QUIET))
    return [Heading("Forecast"), *blocks] if blocks else []


def _assumed(found: PlanForecast) -> str:
    level = found.trial.levels[PARTY]
    players = f"{PARTY_LEVELS.get(level, level).lower()} players"
    who = f"The AI played as {players} would. " if found.forecast.whole.games else ""
    return f"{who}Each range is a 95% interval, and a point is one game in a hundred."


def _chances(found: PlanForecast, index: int) -> list[Block]:
    graph, scene = found.trial.graph, found.forecast.scenes[index]
    if not (score := scene.score).games:
        return [Words("No run came to this scene.")] if found.forecast.whole.games else []
    rules, encounter = encounter_rules_of(graph.game), graph.nodes[index].encounter
    who = "The party"
    if encounter and not isinstance(rules, AdventureRules):
        who = f"{encounter.names()[PARTY]}, called the party here,"
    lead = f"{who} wins {share_of(score)} of {figured(score.games, 'game')}:"
    words = f"{difficulty_of(score.share)}."
    lengths = sorted(scene.lengths.elements())
    if lengths and (median := lengths[len(lengths) // 2]) > 1:
        words += f" Half of them are over within {median} {rules.unit}."
    return [Words(words, lead)]


def _reasons(found: PlanForecast, explanation: Explanation) -> list[Block]:
    score = explanation.score
    source = f"From {figured(score.games, 'game')} with each part, and as many without"
    if len(found.trial.graph.nodes) > 1:
        source += f", for a fresh party, which wins {share_of(score)}"
    if SEARCHING_LEVEL in found.trial.levels:
        source += ", played by the Adept AI"
    factors = " ".join(each.says for each in explanation.factors)
    unclear = "; ".join(explanation.unclear)
    return [
        Words(factors or "No one part stands out in so few games.", "Why:"),
        *(
            Words(" ".join(each.says for each in findings), f"{heading}:")
            for heading, (findings, _) in explanation.sections.items()
        ),
        Words(" ".join(explanation.left_out), "Left out of these figures:"),
        Words(f"{source}.{unclear and f' Too small to tell from noise: {unclear}.'}", style=QUIET),
    ]
