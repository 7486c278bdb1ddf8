"""Forecasts that have been played already, kept on disk so that none is played twice."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import assets
import engines
from engines.core.errors import FacedownError
from engines.core.records import Codec, Json
from engines.files import disk, folders, suffixes
from engines.simulation.explanation import Explanation
from engines.simulation.forecast import Forecast, Trial
from engines.version import __version__

_MOST_KEPT = 500
_FORECASTS = Codec[Forecast](Forecast)
_EXPLANATIONS = Codec[Explanation](Explanation)


def recall(trial: Trial) -> Forecast:
    """With no games in it, if none have been kept or the file cannot be read."""
    try:
        return _FORECASTS.load(json.loads(_path(trial).read_bytes()))
    except (OSError, ValueError):
        return Forecast.blank(trial.graph)


def keep(trial: Trial, forecast: Forecast) -> None:
    _write(_path(trial), _FORECASTS.dump(forecast))


def recall_explanation(trial: Trial) -> Explanation | None:
    try:
        return _EXPLANATIONS.load(json.loads(_explanation_path(trial).read_bytes()))
    except (OSError, ValueError):
        return None


def keep_explanation(trial: Trial, explanation: Explanation) -> None:
    """Unless one from as many games is kept already."""
    kept = recall_explanation(trial)
    if kept is None or kept.score.games < explanation.score.games:
        _write(_explanation_path(trial), _EXPLANATIONS.dump(explanation))


def _explanation_path(trial: Trial) -> Path:
    path = _path(trial)
    return path.with_stem(f"{path.stem}-why")


def _write(path: Path, data: Json) -> None:
    """A failure costs only the time to play it again, so it is not reported."""
    with suppress(FacedownError, OSError):
        disk.write_whole(path, json.dumps(data))
        kept = disk.files_in(folders.forecasts(), suffixes.DOCUMENT)
        for old in sorted(kept, key=os.path.getmtime)[:-_MOST_KEPT]:
            disk.remove(old)


def _path(trial: Trial) -> Path:
    graph = trial.graph.without_prose()
    nodes = [
        (repr(replace(node, encounter=None)), node.encounter and node.encounter.model_dump_json())
        for node in graph.nodes
    ]
    key = repr((_build(), graph.system, nodes, trial.levels, trial.seed, trial.until))
    return folders.forecasts() / (hashlib.sha256(key.encode()).hexdigest() + suffixes.DOCUMENT)


@cache
def _build() -> tuple[str, float]:
    """What tells this Facedown from another, whose rules or AI may give other figures."""
    roots = (Path(folder) for package in (assets, engines) for folder in package.__path__)
    files = (path for root in roots for path in root.rglob("*") if path.suffix in (".py", ".json"))
    return __version__, max(map(os.path.getmtime, files), default=0)
