"""The track of zones with its tokens, and the challenges beside it."""

from collections.abc import Iterator

from desktop.games.wildcard.art import comic
from desktop.games.wildcard.art.captions import token_of
from desktop.games.wildcard.art.panels import ChallengePanel
from desktop.games.wildcard.art.zones import Exit, PlaceName, Scenery, ZoneRange, scenery_of
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.games.wildcard.table.keys import challenge_key
from desktop.games.wildcard.table.layout import Layout
from desktop.table.frame import Interaction, Piece
from desktop.table.keys import PieceKey, token_key
from engines.core.phrases import capitalised, counted
from engines.games.wildcard.content.encounter import Challenge
from engines.games.wildcard.rules.arithmetic import UNSUITED_EMOTION, UNSUITED_SKILL, band_at
from engines.games.wildcard.rules.board import Board, Progress
from engines.games.wildcard.rules.names import band_name, place_name
from engines.games.wildcard.text.wording import reward_text, suited_text

_BAND_FILLS = (comic.YELLOW, comic.LIME, comic.SKY, comic.LILAC, comic.PAPER)


def track_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    """Each zone is labelled with its band, from where the actor is or would be."""
    board, track, setting = display.board, layout.track, display.board.setting
    foreseen = {each.id: each for each in display.foreseen}
    who = display.actor or display.selected
    gaps = [abs(index + 1 - foreseen.get(who, board[who]).zone) for index in range(setting.zones)]
    for index, gap in enumerate(gaps):
        space, key = track.space(index), track.key(index)
        scenery = Scenery(space.size, scenery_of(place_name(setting, index + 1), index))
        yield Piece(PieceKey("scenery", number=index), scenery, space.centre, layer=-2, target=key)
        fill = _BAND_FILLS[min(gap, len(_BAND_FILLS) - 1)]
        band = ZoneRange(space.size, band_name(setting, band_at(gap)), fill)
        zone = capitalised(place_name(setting, index + 1))
        yield Piece(key, band, space.centre, layer=-1, target=key, zone=zone)
    for index, region in enumerate(layout.exits):
        key, tip = PieceKey("exit", number=index), "Flee: from the last zone, drag your token here."
        yield Piece(key, Exit(region.size), region.centre, target=key, tip=tip)

    challenges = zip(setting.challenges, board.progress, strict=True)
    flagged = {each.zone for each, progress in challenges if progress is Progress.OPEN}
    ghosts = [each for each in foreseen.values() if each.zone != board[each.id].zone]
    everyone = [*((each, False) for each in board.standing()), *((each, True) for each in ghosts)]
    for index in range(setting.zones):
        region = layout.place_name(index)
        name = PlaceName(
            region.size, capitalised(place_name(setting, index + 1)), index + 1 in flagged
        )
        yield Piece(PieceKey("place", number=index), name, region.centre)
        crowd = [entry for entry in everyone if entry[0].zone == index + 1]
        places, scale = track.stands(index, len(crowd))
        for (each, is_ghost), at in zip(crowd, places, strict=True):
            is_actor = each.id == display.actor
            token = token_of(each, is_active=is_actor, is_ghost=is_ghost)
            if is_ghost:
                yield Piece(
                    PieceKey("ghost", each.id), token, at, scale, layer=3, target=track.key(index)
                )
                continue
            key, interaction = (
                token_key(each.id),
                Interaction.DRAG if is_actor and display.may_move else Interaction.NONE,
            )
            tip = f"{each.name}, at {place_name(setting, each.zone)}"
            yield Piece(
                key, token, at, scale, layer=4, interaction=interaction, target=key, tip=tip
            )


def challenge_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board = display.board
    for index, challenge in enumerate(board.setting.challenges):
        region, key = layout.challenges[index], challenge_key(index)
        where = f"at {place_name(board.setting, challenge.zone)}" if challenge.zone else "anywhere"
        art = ChallengePanel(
            region.size,
            challenge.name,
            challenge.target,
            challenge.emotions,
            ", ".join(challenge.skills) or "Any skill",
            where,
            board.progress[index],
            display.check is not None and display.check.challenge == index,
        )
        tip = _describe_challenge(board, challenge, where)
        yield Piece(
            key,
            art,
            region.centre,
            interaction=Interaction.CLICK,
            target=key,
            tip=tip,
            acts_on_click=True,
        )


def _describe_challenge(board: Board, challenge: Challenge, where: str) -> str:
    emotions, skills = suited_text(challenge)
    needs = board.setting.needs
    lines = [
        f"{challenge.name}: a skill check, {where}.",
        f"Target Number {challenge.target}. {emotions} suits it; another emotion adds "
        f"{UNSUITED_EMOTION}. {skills} suits it; another skill adds {UNSUITED_SKILL}.",
        reward_text(challenge),
        f"The party wins by meeting {counted(needs, 'challenge')}." if needs else "",
    ]
    return "\n".join(filter(None, lines))
