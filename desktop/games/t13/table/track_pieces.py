"""The track of Stages in a chase or a task, and the tokens on it."""

from collections.abc import Iterator

from desktop.games.t13.art import captions
from desktop.games.t13.table.keys import stage_key
from desktop.games.t13.table.layout import Layout
from desktop.table.art import Legend
from desktop.table.frame import Piece
from desktop.table.keys import PieceKey, token_key
from desktop.table.tracks import Space, Token, Track
from desktop.theme import colours
from desktop.theme.drawing import Type
from engines.core.phrases import counted, figured
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.names import SIGNS

_AHEAD = Type(26, colours.MUTED, 700)


def track_pieces(board: Board, layout: Layout) -> Iterator[Piece]:
    if not (stages := board.setting.stages):
        return
    track = Track("stage", layout.track, len(stages) + 1)
    runners = [f for f in board.standing() if board.stage_of(f) or f.progress.stage]
    for at in range(track.length):
        here, region = [each for each in runners if each.progress.stage == at], track.space(at)
        label, tip = "Finish", "The first to pass the last Stage wins."
        if at < len(stages):
            stage = stages[at]
            label = f"{stage.difficulty}{SIGNS[stage.trump]} {stage.name}"
            tip = f"{stage.name}: play {figured(stage.difficulty, 'Pip')} in one action."
            bonus = board.setting.options.trump_bonus
            if bonus:
                tip += f" Each card of {stage.trump.title()} adds {bonus}."
            if stage.phases:
                tip += f" It must be passed within {counted(stage.phases, 'Phase')}."
        art = Space(region.size, label, colours.GOLD if here else "")
        yield Piece(stage_key(at), art, region.centre, tip=tip, zone=f"Stage {at + 1}")
        if not here:
            figure = str(stages[at].difficulty) if at < len(stages) else "★"
            yield Piece(
                PieceKey("ahead", number=at),
                Legend(figure, _AHEAD),
                region.centre.moved(dy=-8),
                layer=1,
            )
        points, scale = track.stands(at, len(here))
        for runner, point in zip(here, points, strict=True):
            number = runner.name.split()[-1]
            is_active = board.decision is not None and board.decision.character == runner.id
            token = Token(
                captions.portrait_of(runner.sheet), number if number.isdigit() else "", is_active
            )
            tip = _runner_tip(board, runner)
            yield Piece(token_key(runner.id), token, point, scale * 0.92, layer=4, tip=tip)


def _runner_tip(board: Board, runner: Combatant) -> str:
    progress, stage = runner.progress, board.stage_of(runner)
    lines = [runner.name]
    if progress.pips:
        lines.append(f"Carries {counted(progress.pips, 'Pip')}.")
    if progress.levels:
        lines.append(f"Holds {counted(progress.levels, 'Success Level')}.")
    if stage and stage.phases:
        lines.append(
            f"Has {counted(stage.phases - max(0, progress.phases), 'Phase')} left for this Stage."
        )
    return "\n".join(lines)
