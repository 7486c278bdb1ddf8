"""The contract, tried on every registered game by seeded random play."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.ai.agents import SEARCHING_LEVEL, agents_of
from engines.core.chance import Chance
from engines.core.errors import FacedownError, IllegalMove
from engines.core.seats import Hands, Onlooker, Player, Seating
from engines.files import documents, journal
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from tests.support.oracles import ORACLES, redealt
from tests.support.rulings import any_ruling, legal_ruling

LONGEST_GAME = 20_000
RULING_ODDS = 10

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
seeds = st.integers(0, 2**32)


def setup_for(game, chance):
    """Any ready encounter, with any mix of people and AI."""
    encounter = chance.choice(game.encounters())
    roles = game.roles(encounter)
    players = {r.id: chance.choice([Player(r.id), Player.of_level("adept")]) for r in roles}
    hands = chance.choice([Hands.PRIVATE, Hands.SHARED])
    return Setup(game, encounter, Seating.arrange(roles, players, hands))


def next_move(game, state, chance, is_ruled=True):
    """Mostly random, sometimes adept, and now and then a ruling."""
    view = game.view(state, game.decision(state).seat)
    if is_ruled and game.rulings and not chance.below(RULING_ODDS):
        return legal_ruling(game, view, chance)
    return (game.random_move if chance.below(4) else game.agents["adept"])(view, chance)


def positions(game, seed, every=1):
    """Play a game, and yield the live state at each of its decisions, or at some."""
    chance = Chance(seed)
    setup = setup_for(game, chance)
    state, _ = game.start(setup.encounter, setup.seating, seed)
    for _ in range(LONGEST_GAME):
        if game.decision(state) is None:
            yield state, setup, chance
            return
        if not chance.below(every):
            yield state, setup, chance
        # Rulings cut games short, so some games go without them.
        game.apply(state, next_move(game, state, chance, is_ruled=seed % 3))
    pytest.fail("The game did not end.")


def viewers(setup):
    return (*setup.seating.ids, Onlooker.PUBLIC)


@every_game
@given(seed=seeds)
def test_a_game_ends_and_its_cards_are_accounted_for(game, seed):
    for state, setup, _ in positions(game, seed):
        cards = state.cards
        placed = sorted(card for zone in cards.zones.values() for card in zone)
        assert placed == list(range(len(cards.faces)))
        assert Counter(cards.faces) == ORACLES[game.id].all_cards(state)
        assert (game.decision(state) is None) != (game.outcome(state) is None)
        assert not game.outcome(state) or len(game.outcome(state).results) == len(
            game.sides(setup.encounter)
        )


@every_game
@given(seed=seeds)
def test_a_borrowed_view_shows_what_a_view_does_and_the_ai_leaves_it_alone(game, seed):
    for state, setup, _ in positions(game, seed, every=20):
        for viewer in viewers(setup):
            assert game.borrow_view(state, viewer) == game.view(state, viewer)
        if decision := game.decision(state):
            before = game.copy(state)
            for agent in (game.random_move, game.agents["novice"], game.agents["adept"]):
                move = agent(game.borrow_view(state, decision.seat), Chance(seed))
                assert move == agent(game.view(before, decision.seat), Chance(seed))
            assert state == before


@every_game
@given(seed=seeds)
def test_an_ais_move_is_legal_and_does_the_same_when_it_is_trusted(game, seed):
    for state, _, chance in positions(game, seed, every=5):
        if decision := game.decision(state):
            agent = chance.choice([game.random_move, game.agents["novice"], game.agents["adept"]])
            move = agent(game.view(state, decision.seat), chance)
            checked, trusted = game.copy(state), game.copy(state)
            game.apply(checked, move)
            game.apply_trusted(trusted, move)
            assert trusted == checked


@every_game
@given(seed=seeds)
def test_whoever_must_decide_has_legal_moves_with_a_text_form(game, seed):
    for state, _, chance in positions(game, seed, every=6):
        if decision := game.decision(state):
            view = game.view(state, decision.seat)
            candidates = game.candidates(view)
            assert candidates
            for move in (*candidates, game.random_move(view, chance)):
                assert not game.is_ruling(move)
                assert game.parse_move(str(move)) == move
                assert game.preview(view, move).obstacle is None
                game.apply(game.copy(state), game.parse_move(str(move)))


@every_game
@given(seed=seeds)
def test_check_and_apply_agree_and_an_illegal_move_changes_nothing(game, seed):
    stale = []
    for state, _, chance in positions(game, seed, every=4):
        if (decision := game.decision(state)) is None:
            continue
        view, trial = game.view(state, decision.seat), game.copy(state)
        stale.append(game.random_move(view, chance))
        stale += [any_ruling(game, view, chance)] if game.rulings else []
        move = chance.choice(stale)
        try:
            game.check(view, move)
        except IllegalMove as refusal:
            with pytest.raises(IllegalMove) as raised:
                game.apply(trial, move)
            assert (str(raised.value), trial) == (str(refusal), state)
        else:
            game.apply(trial, move)


@every_game
@given(seed=seeds, data=st.data())
def test_a_garbled_move_is_refused_plainly_or_is_legal(game, seed, data):
    for state, _, chance in positions(game, seed, every=25):
        if game.decision(state):
            words = str(next_move(game, state, chance)).split()
            pool = st.sampled_from([*words, "", ";", "0", "-1", "²", "nobody", "world", ":"])
            text = " ".join([words[0], *data.draw(st.lists(pool, max_size=6))])
            trial = game.copy(state)
            try:
                game.apply(trial, game.parse_move(text))
            except FacedownError:
                assert trial == state


@every_game
@given(seed=seeds)
def test_a_copy_stays_in_step_and_apart(game, seed):
    for state, _, chance in positions(game, seed, every=10):
        if game.decision(state):
            before, move = game.states.dump(state), next_move(game, state, chance)
            copy, loaded = game.copy(state), game.states.load(before)
            assert copy == loaded == state
            assert game.apply(copy, move) == game.apply(loaded, move)
            assert game.states.dump(copy) == game.states.dump(loaded)
            assert game.states.dump(state) == before


@every_game
@given(seed=seeds)
def test_a_sample_agrees_with_its_view_and_can_be_played(game, seed):
    for state, setup, chance in positions(game, seed, every=12):
        viewer = chance.choice(viewers(setup))
        view = game.view(state, viewer)
        sample = game.sample(view, chance)
        assert game.view(sample, viewer) == view
        assert Counter(sample.cards.faces) == ORACLES[game.id].all_cards(sample)
        for _ in range(10):
            if game.decision(sample):
                game.apply(sample, next_move(game, sample, chance))


@every_game
@given(seed=seeds)
def test_redealing_what_a_seat_cannot_see_changes_neither_its_view_nor_its_choice(game, seed):
    for state, setup, chance in positions(game, seed, every=8):
        decision = game.decision(state)
        for viewer in viewers(setup):
            view = game.view(state, viewer)
            other = game.view(redealt(game, state, viewer, chance), viewer)
            assert other == view
            assert game.report(other) == game.report(view)
            if decision and viewer == decision.seat:
                for level, agent in agents_of(game).items():
                    # A search is slow, so it is asked less often.
                    if level != SEARCHING_LEVEL or not chance.below(40):
                        assert agent(other, Chance(seed)) == agent(view, Chance(seed))


@every_game
@settings(max_examples=8)
@given(seed=seeds)
def test_undo_redo_and_a_save_restore_the_exact_state_at_any_decision(game, seed, tmp_path):
    chance = Chance(seed)
    setup = setup_for(game, chance)
    match = Match.begin(setup, seed)
    states = [game.copy(match.state)]
    while match.decision and match.position < 150:
        match.play(next_move(game, match.state, chance))
        states[match.position :] = [game.copy(match.state)]
        if not chance.below(15):
            match.go_to(max(0, match.position - 3))
    journal.write(match, tmp_path / "game")
    loaded = documents.read_match(tmp_path / "game").match
    assert (loaded.position, loaded.setup) == (match.position, setup)
    assert all(loaded.log(viewer) == match.log(viewer) for viewer in viewers(setup))
    for position in chance.shuffled(range(len(states))):
        match.go_to(position)
        loaded.go_to(position)
        assert match.state == loaded.state == states[position]


@every_game
def test_a_seed_replays_under_another_hash_seed(game, tmp_path):
    for hash_seed in ("1", "2"):
        command = [
            "play",
            game.id,
            "--seed",
            "5",
            "--ai",
            "random,adept",
            "-o",
            tmp_path / hash_seed,
        ]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-m", "facedown", *command], env=environment, check=True)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
