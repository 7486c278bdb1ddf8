"""The contract's promises about events and logs, tried on every game.

Each move is made twice: in the real state, and in a twin that one viewer cannot tell from it.
"""

from dataclasses import dataclass

import pytest

from engines.core.cards import UNTRACKED
from engines.core.errors import IllegalMove
from engines.registry import GAMES
from engines.rulings import moves
from engines.rulings.moves import Ruled
from tests.contract.test_conformance import every_game, next_move, positions, viewers
from tests.support.oracles import ORACLES

SEEDS = range(12)


@dataclass
class Result:
    """What one viewer has of a move."""

    view: object
    events: list
    log: list
    discloses: bool


def result_of(game, state, move, viewer):
    events = game.apply(state, move)
    view = game.view(state, viewer)
    seen = [each for event in events if (each := game.visible_event(view, event)) is not None]
    log = [line for event in seen for line in game.narrate(view, event)]
    return Result(view, seen, log, any(map(game.discloses, events)))


def twin_of(game, state, viewer, chance):
    twin = game.sample(game.view(state, viewer), chance)
    twin.cards.last_handle = state.cards.last_handle
    return twin


def like_move(game, twin, move, chance):
    """The same move or, if that names a card which the twin lacks, one made in the same way."""
    view = game.view(twin, game.decision(twin).seat)
    try:
        game.check(view, move)
    except IllegalMove:
        return game.random_move(view, chance)
    return move


def was_lost_sight_of(before, after):
    """A card that was shown and then shuffled away leaves no trace in the view."""
    pairs = zip(before.cards.handles, after.cards.handles, strict=False)
    return any(UNTRACKED != old != new for old, new in pairs)


def check_events_keep_secrets(game):
    """A move that leaves a viewer the same view must tell that viewer the same things."""
    compared = 0
    for seed in SEEDS:
        for state, setup, chance in positions(game, seed, every=3):
            if game.decision(state) is None:
                continue
            viewer, move = chance.choice(viewers(setup)), next_move(game, state, chance)
            real, twin = game.copy(state), twin_of(game, state, viewer, chance)
            twin.chance = state.chance.copy()
            ours = result_of(game, real, move, viewer)
            theirs = result_of(game, twin, like_move(game, twin, move, chance), viewer)
            is_shown = isinstance(move, moves.Reveal) or was_lost_sight_of(state, real)
            if ours.view == theirs.view and not is_shown:
                assert (ours.events, ours.log) == (theirs.events, theirs.log), "A secret is told."
                compared += 1
    assert compared > 50


def check_disclosures_are_marked(game):
    """If hidden cards or chance decide what the mover next knows, undo cannot unsay it."""
    learnt = 0
    for seed in SEEDS:
        for state, _, chance in positions(game, seed, every=3):
            if (decision := game.decision(state)) is None:
                continue
            move, twin = next_move(game, state, chance), twin_of(game, state, decision.seat, chance)
            ours = result_of(game, game.copy(state), move, decision.seat)
            if like_move(game, twin, move, chance) is move:
                theirs = result_of(game, twin, move, decision.seat)
                if (ours.view, ours.events) != (theirs.view, theirs.events):
                    assert ours.discloses or theirs.discloses, "A disclosure is not marked."
                    learnt += 1
    assert learnt > 10


@every_game
def test_no_event_or_log_line_tells_a_secret(game):
    check_events_keep_secrets(game)


@every_game
def test_whatever_a_player_learns_is_marked_as_disclosed(game):
    check_disclosures_are_marked(game)


def test_the_check_fails_if_an_event_filter_lets_everything_through(monkeypatch):
    monkeypatch.setattr(game := GAMES["locus"], "visible_event", lambda view, event: event)
    with pytest.raises(AssertionError, match="A secret is told"):
        check_events_keep_secrets(game)


@every_game
def test_the_check_fails_if_an_event_names_a_hidden_card(game, monkeypatch):
    def leaking(state, move, apply=game.apply):
        events = apply(state, move)
        zones = ORACLES[game.id].hidden_zones(state, 1)
        return [*events, Ruled(str([state.cards.faces_in(zone)[-1:] for zone in zones]))]

    monkeypatch.setattr(game, "apply", leaking)
    with pytest.raises(AssertionError, match="A secret is told"):
        check_events_keep_secrets(game)


@every_game
def test_the_check_fails_if_nothing_is_marked_as_disclosed(game, monkeypatch):
    monkeypatch.setattr(game, "discloses", lambda event: False)
    with pytest.raises(AssertionError, match="A disclosure is not marked"):
        check_disclosures_are_marked(game)
