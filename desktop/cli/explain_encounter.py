"""The topic that says why an encounter is as hard as it is."""

from argparse import Namespace
from collections.abc import Iterator

from desktop.cli.arguments import add_runs
from desktop.cli.output import progress
from desktop.game_ui.explain import Answer, Topic
from engines.core.records import Json
from engines.files import documents
from engines.simulation.explanation import Explanation, explanations
from engines.simulation.findings import Finding, percent_range
from engines.simulation.forecast import Trial


def _answer(arguments: Namespace) -> Answer:
    game, encounter = documents.encounter_in(documents.resolve(arguments.what), arguments.what)
    trial = Trial.of(game, encounter, arguments.ai, arguments.seed or 0)
    with progress("Explaining", 100) as advance:
        for news in explanations(trial, arguments.games, arguments.jobs):
            if isinstance(news, Explanation):
                found = news
            else:
                advance(int(100 * news))
    factors = [
        {key: getattr(each, key) for key in ("kind", "name", "says", "change", "interval")}
        for each in found.factors
    ]
    data = {
        "share": found.score.share,
        "interval": found.score.interval,
        "factors": factors,
        "unclear": found.unclear,
        "first_falls": _sentences(found.first_falls),
        "deaths": _sentences(found.deaths),
        "early_endings": _sentences(found.early_endings),
        "winning_habits": _sentences(found.winning_habits),
        "left_out": found.left_out,
    }
    return Answer(data, list(_lines(found)))


def _sentences(findings: list[Finding]) -> Json:
    return [each.says for each in findings]


def _lines(found: Explanation) -> Iterator[str]:
    score = found.score
    yield f"The party wins {score.share:.0%} ({percent_range(score.interval)}) of its games."
    yield from (each.says for each in found.factors)
    if found.unclear:
        yield f"Too small to tell from noise: {'; '.join(found.unclear)}."
    for heading, (findings, otherwise) in found.sections.items():
        yield from ("", f"{heading}:", *([each.says for each in findings] or [otherwise]))
    if found.left_out:
        yield from ("", "Left out of these figures:", *found.left_out)


ENCOUNTER = Topic("encounter", "Why an encounter is as hard as it is.", add_runs, _answer)
