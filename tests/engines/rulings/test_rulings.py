"""What a ruling means in every game. The conformance suite mixes them into random play."""

from datetime import date

import pytest

from engines.ai.agents import agents_of, play_on
from engines.coaching.record import noted
from engines.core.chance import Chance
from engines.core.errors import FacedownError, IllegalMove
from engines.core.seats import YOU, Onlooker, Player, Seating
from engines.files.record import PlayerRecord
from engines.matches.match import Match, Setup
from engines.registry import GAMES, game_named
from engines.rulings import moves
from engines.rulings.options import Lie

RULED = [game for game in GAMES.values() if game.rulings]
every_game = pytest.mark.parametrize("game", RULED, ids=lambda game: game.id)
with_foes = pytest.mark.parametrize(
    "game", [game for game in RULED if game.rulings.foe_type], ids=lambda game: game.id
)


def begun(game):
    """A person against the AI, with cards dealt on both sides of the table."""
    for encounter in game.encounters():
        seating = Seating.by_side(game.roles(encounter), [YOU, *[Player.of_level("adept")] * 3])
        match = Match.begin(Setup(game, encounter, seating), 3)
        play_on(match, dict.fromkeys(seating.ids, "adept"), 2)
        if (
            match.decision
            and not ruling_options(match).no_entry.startswith("Only")
            and hands(match)
        ):
            return match
    raise AssertionError("No ready encounter will do.")


def ruling_options(match):
    return match.game.rulings.ruling_options(match.view(Onlooker.PUBLIC))


def hands(match):
    return [zone for zone in ruling_options(match).zones if zone.deck and zone.pile.size]


def rule(match, text):
    """Returns what the public is told."""
    match.play(match.game.parse_move(text), stop=True)
    return match.lines_at(match.position, match.view(Onlooker.PUBLIC))[0].text


@every_game
def test_a_hidden_card_is_named_only_once_everyone_has_seen_it(game):
    match = begun(game)
    hand = hands(match)[0]
    cards = match.state.cards
    top = hand.names[cards.faces_in(hand.deck)[-1]]
    assert top not in rule(match, f"gm draw {hand.key}")
    assert cards.faces_in(hand.key)[-1] == next(f for f, n in hand.names.items() if n == top)
    card = f"#{cards.face_up(hand.key).handles[-1]}"
    assert top in rule(match, f"gm reveal {card} in {hand.key}")
    assert top not in rule(match, f"gm move {card} from {hand.key} to {hand.deck}")
    assert rule(match, f"gm look {hand.deck}").endswith(
        f"looks at {ruling_options(match).zone(hand.deck).name}."
    )
    assert match.has_disclosed_since(match.position - 1)
    assert top in rule(match, f"gm discard top from {hand.deck}")
    assert hand.names[cards.faces_in(hand.discards)[-1]] == top


@every_game
def test_what_is_told_of_unseen_cards_does_not_depend_on_them(game):
    match = begun(game)
    hand = hands(match)[0]
    for text in (
        f"gm move random from {hand.key} to {hand.deck}",
        f"gm move all from {hand.key} to {hand.deck}",
        f"gm look {hand.key}",
        f"gm shuffle {hand.deck}",
    ):
        states = (game.sample(match.view(Onlooker.PUBLIC), Chance(n)) for n in range(4))
        assert len({game.apply(state, game.parse_move(text))[0] for state in states}) == 1


@every_game
def test_asking_for_a_hidden_card_by_its_face_is_a_search_that_all_hear_of(game):
    match = begun(game)
    hand = hands(match)[0]
    face = match.state.cards.faces_in(hand.deck)[0]
    told = rule(match, f"gm move {face} from {hand.deck} to {hand.key}")
    assert "searches" in told and hand.names[face] not in told
    assert match.state.cards.faces_in(hand.key)[-1] == face
    absent = next(each for each in hand.names if each not in match.state.cards.faces_in(hand.key))
    assert "does not find it" in rule(match, f"gm discard {absent} from {hand.key}")


@every_game
def test_the_options_show_no_face_that_their_viewer_may_not_know(game):
    assert not any(
        zone.pile.faces for zone in ruling_options(begun(game)).zones if zone.lie is not Lie.OPEN
    )


@with_foes
def test_a_foe_comes_from_a_sheet_goes_and_comes_back(game):
    match = begun(game)
    sheet = next(iter(ruling_options(match).foes.values())).but(name="Grub")
    assert rule(match, f"gm bring {sheet.model_dump_json()}").endswith("brings in Grub.")
    assert rule(match, "gm bring grub").endswith("brings in Grub 2.")
    rule(match, "gm remove grub")
    assert ruling_options(match).departed == {"grub": "Grub"}
    with pytest.raises(IllegalMove, match="Grub has left the scene"):
        rule(match, "gm remove grub")
    assert "Grub" in " ".join(line.text for line in match.log(1))
    rule(match, "gm recall grub")
    assert {"grub", "grub-2"} <= {each.id for each in ruling_options(match).creatures}


@with_foes
def test_a_hero_who_is_removed_still_goes_on_with_the_party(game):
    encounter = next(each for each in game.encounters() if len(each.party) > 1)
    roles = game.roles(encounter)
    match = Match.begin(Setup(game, encounter, Seating.by_side(roles, [YOU, YOU])), 1)
    rule(match, f"gm remove {roles[0].id}")
    rule(match, "gm end party")
    assert match.outcome.winner == 0
    assert game.carry_over(match.state).carried_hero(roles[0].name)


@every_game
def test_a_seat_is_handed_over_and_back_and_undo_restores_it(game):
    match = begun(game)
    assert game.levels == [*agents_of(game)]
    assert rule(match, "gm seat 1 novice").endswith("to Novice AI.")
    assert match.seating.people == ()
    rule(match, "gm seat 2 person Sam")
    assert [seat.player for seat in match.seating.seats][:2] == [
        ("Novice AI", "novice"),
        ("Sam", None),
    ]
    match.go_to(match.position - 2)
    assert match.seating == match.setup.seating


def test_a_game_with_a_ruling_in_it_is_left_out_of_the_record_even_if_it_was_undone():
    def record(*rulings):
        match = begun(game_named("wildcard"))
        for text in rulings:
            rule(match, text)
            match.go_to(match.position - 1)
        play_on(match, dict.fromkeys(match.seating.ids, "adept"))
        return [each.day for each in noted(PlayerRecord(), match).games]

    assert record() == [date.today()]
    assert record("gm seat 1 master") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gm", "Go on with: set, adjust"),
        ("gm move top to deck", "Write it as: gm move CARD from ZONE to ZONE"),
        ("gm set tone 2", "The Tone can be from -1 to 1, and is 0."),
        ("gm set tune 1", "Did you mean 'tone'?"),
        ("gm set nobody grt 1", "There is no creature called 'nobody'"),
        ("gm fly", "'fly' cannot be ruled now"),
        ("gm wound ines-varga", "Write it as: gm wound ines-varga LEVEL SUIT"),
        ("gm draw discards", "Cards are drawn into a hand"),
        ("gm draw pool:ines-varga 30", "There is room for"),
        ("gm discard 1X from deck", "There is no card called '1x'"),
        ("gm die ines-varga 1 6", "has no dice waiting to be counted"),
        ("gm load ines-varga 11", "These dice run from 1 to 10."),
        ('gm bring {"name": "Grub"}', "In annexes: Field required"),
        ("gm bring {oops", "Invalid JSON"),
        ("gm remove ines-varga", "The scene cannot go on without Ines Varga"),
        ("gm seat 9 adept", "There is no seat 9"),
        ("gm seat 1 wizard", "There is no AI level called 'wizard'"),
    ],
)
def test_a_bad_ruling_names_its_fault_and_changes_nothing(text, message):
    match = begun(game_named("t13"))
    before = match.game.copy(match.state)
    with pytest.raises(FacedownError) as raised:
        rule(match, text)
    assert message in str(raised.value)
    assert match.state == before


def test_names_and_sayings_keep_their_case():
    parse = game_named("t13").parse_move
    assert parse("GM Say The  Bridge falls") == moves.Proclaim("The Bridge falls")
    assert parse("gm SEAT 2 Person Mary Ann") == moves.HandOver(2, "person", "Mary Ann")
