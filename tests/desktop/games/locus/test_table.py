from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from desktop.controllers import outlook
from desktop.games.locus.art.captions import back_of
from desktop.games.locus.art.cards import EquipmentLabel
from desktop.games.locus.table.keys import ability_key
from desktop.table.dice import Die
from desktop.table.keys import card_key
from engines.coaching.outlook import Outlook
from engines.core.chance import Chance
from engines.core.log import Subject
from engines.core.phrases import slug
from engines.files.preferences import Settings
from engines.games.locus.content.cards import ready_cards
from engines.games.locus.content.decks import Deck
from engines.games.locus.rules.state import hand_of, support_of
from engines.games.locus.text.wording import ability_names
from engines.matches.match import Match
from engines.puzzles.practice import Exercise
from engines.puzzles.puzzle import puzzles_of
from engines.simulation import workers
from tests.desktop.games.locus.playing import (
    DUEL,
    GAME,
    THREE,
    hand,
    held,
    match_at,
    play_to_the_end,
    table_for,
)
from tests.engines.games.locus.tables import Table, character
from tests.support.oracles import redealt


@pytest.fixture
def any_deck(monkeypatch):
    monkeypatch.setattr(Deck, "faults", lambda deck: ())


@pytest.fixture
def sit(app, any_deck):
    def sit(table):
        app.open(match := match_at(table))
        return match

    return sit


def key(permanent):
    return str(card_key(permanent.handle))


def test_two_abilities_of_one_card_have_buttons_that_differ():
    retire, mill = ready_cards()["mist-walker"].abilities
    assert ability_names([retire]) == ["Use"]
    assert ability_names([retire, mill]) == ["Retire", "Mill"]
    assert ability_names([mill, mill]) == ["Use 1", "Use 2"]


def test_a_whole_match_by_keys_alone_against_the_ai(app):
    match = Match.begin(table_for(DUEL, None, "You"), 2)
    assert play_to_the_end(app.open(match).by_keys(), match) == []
    assert app.saved_match().outcome.reason == "last standing"
    assert app.click("Rematch").prompt.main.label == "Lead"


def test_a_hot_seat_turn_opens_with_one_curtain_and_defending_needs_none(app):
    match = Match.begin(table_for(THREE, "A", "B", None), 1)
    curtains = Counter(play_to_the_end(app.open(match), match))
    assert {name for _, name, _ in curtains} == {"A", "B"}
    assert {question for _, _, question in curtains} == {"enforce", "add", "consolidate"}
    assert {count for (*_, question), count in curtains.items() if question == "enforce"} == {1}


def test_a_turn_by_keyboard_alone(app, sit):
    table = Table(ai=[1]).give("Stick", "Spark")
    match = sit(table)
    app.carry_by_keys(held(app, "Pawn"), "mat:0")
    app.carry_by_keys(held(app, "Stick"), key(table["Ann"]))
    app.carry_by_keys(held(app, "Spark"), key(table["Bob"])).press("A")
    assert [each.move.split()[0] for each in match.moves] == ["play"] * 3 + ["attack"]
    assert "Ann attacks P1, with Pawn." in app.log


def test_only_a_card_in_play_is_said_to_be_in_danger(app, sit, monkeypatch):
    found = Outlook(dangers=((Subject("", "Pawn", 0), 0.5), (Subject("", "Ann", 0), 0.2)))
    monkeypatch.setattr(outlook, "IS_ON", True)
    monkeypatch.setattr(workers, "results", lambda work, batches: [found])
    sit(Table(ai=[1]))
    panel = app.table.outlook_panel
    app.wait_until(panel.isVisible)
    warning = panel.findChildren(QLabel)[-1]
    assert warning.text() == "May fall before your next turn: Ann 20%."
    app.carry_by_keys(held(app, "Pawn"), "mat:0")
    app.wait_until(lambda: "Pawn 50%" in warning.text())


def test_the_odds_follow_the_allies_and_can_be_switched_off(app, sit):
    table = Table(ai=[1])
    pawn = table.put("Pawn")
    sit(table)
    with_ally = app.table.readout.accessibleDescription()
    assert "Allies can add 1 v 0" in with_ally
    assert (
        "Mean damage dealt 1.1\nMean damage taken 1.0"
        in app.tap(key(pawn)).table.readout.accessibleDescription()
    )
    assert app.drag(key(pawn), "arena").table.readout.accessibleDescription() == with_ally
    app.table.configure(Settings(pace=0, show_odds=False))
    assert "%" not in app.table.readout.accessibleDescription()


def test_a_refused_play_names_its_rule_and_a_card_put_back_is_not_played(app, sit):
    match = sit(Table([character("Ann", elements=())], [character("Bob")], ai=[1]).give("Spark"))
    toast = app.drag(held(app, "Spark"), "arena").table.toast
    assert "needs Flame" in toast.findChild(QLabel).text()
    assert toast.findChild(QAbstractButton).text() == "Rule: Elements"
    app.drag(held(app, "Pawn"), held(app, "Spark"))
    assert match.position == 0


def test_a_proposed_payment_can_be_changed_or_cancelled(app, sit):
    table = Table(ai=[1]).give("Dark Offering")
    table.put("Pawn")
    badger = table.put("Grey Badger")
    match = sit(table)
    app.double_click(held(app, "Dark Offering")).press("Esc")
    assert app.prompt.main.label == "Suggest"
    app.double_click(held(app, "Dark Offering")).tap(key(badger)).click_main()
    assert [m.move for m in match.moves] == [
        f"play dark-offering on {table['Bob'].handle} sacrifice {badger.handle}"
    ]


def test_travelling_without_the_allies_asks_first(app, sit):
    table = Table(ai=[1]).give("Caldera")
    table.put("Pawn")
    match = sit(table)
    assert "lose all your allies" in app.drag(held(app, "Caldera"), "mat:0").prompt.text
    assert match.position == 0


def test_an_ally_turns_sideways_and_a_double_click_on_its_badge_uses_it_once(app, sit):
    table = Table(ai=[1])
    first, second = table.put("Kestrel"), table.put("Kestrel")
    sit(table)
    app.double_click(ability_key(first.handle, 0))
    assert [app.pieces[key(each)].angle for each in (first, second)] == [90, 0]


def test_the_dice_show_the_engines_roll_with_the_highest_marked(app, sit):
    match = sit(Table(ai=[1]))
    dice = [
        piece.art for piece in app.click("Attack").pieces.values() if isinstance(piece.art, Die)
    ]
    rolls = [each.dice for each in match.state.board.combat.fighters]
    assert [die.face for die in dice] == [*rolls[0], *rolls[1]]
    assert [die.face for die in dice if die.counts] == [max(each) for each in rolls]


def test_equipment_is_claimed_by_dragging(app, sit):
    table = Table([character("Ann", health=1), character("Heir")], [character("Bob")], ai=[1])
    _, heir, stick = table.put("Pawn"), table.put("Pawn"), table.put("Stick")
    match = sit(table.attack().fight_on())
    app.drag(key(stick), key(heir)).click("Claim")
    assert match.moves[0].move == f"claim {stick.handle} {heir.handle}"


@pytest.mark.parametrize("question", ["add", "consolidate"])
def test_a_chance_to_play_is_behind_the_curtain_whatever_is_held(launch, any_deck, question):
    def pause(name, undrawn):
        table = Table().give(name)
        table.state.cards.create(support_of(0), [slug(undrawn)])
        table.attack()
        app = launch().open(match_at(table if question == "add" else table.fight_on()))
        assert (table.question, app.is_curtained) == (question, True)
        return app, app.everything_shown()

    twist = "Stroke of Luck" if question == "add" else "Windfall"

    (_, without), (app, holding) = pause("Study", twist), pause(twist, "Study")
    assert holding == without
    assert not app.click("Show my cards").named("My hand")
    assert f"plays {twist}" in app.drag(held(app, twist), "arena").log
    assert not app.is_curtained


def test_a_stored_decision_that_needed_no_hand_still_offers_it(app, sit):
    table = Table().give("Stroke of Luck").attack()
    table.board.decision = replace(table.board.decision, needs_secrets=False)
    sit(table)
    app.click("My hand").click("Show my cards").drag(held(app, "Stroke of Luck"), "arena")
    assert "plays Stroke of Luck" in app.log


def test_a_location_that_cannot_be_paid_for_is_discarded_only_after_a_warning(app, sit):
    table = Table([character("Ann", fixity=0)], [character("Bob")], ai=[1]).give("High Eyrie")
    match = sit(table)
    assert "so it is discarded" in app.drag(held(app, "High Eyrie"), "mat:0").prompt.text
    assert match.position == 0
    assert "cannot pay for High Eyrie, which is discarded" in app.click_main().log


def test_a_location_in_play_is_the_backdrop(app, sit):
    sit(Table([character("Ann", fixity=5)], [character("Bob")], ai=[1]).give("High Eyrie"))
    assert app.felt.backdrop != "locus/high-eyrie"
    app.drag(held(app, "High Eyrie"), "mat:0")
    assert app.felt.backdrop == "locus/high-eyrie"


def test_redealing_hidden_cards_changes_no_pixel_and_no_word(launch, reader):
    setup = table_for(DUEL, "A", "B")
    state, _ = GAME.start(setup.encounter, setup.seating, 4)
    while GAME.decision(state).question == "lead":
        GAME.apply(state, GAME.candidates(state)[0])
    seat = GAME.decision(state).seat

    def screens(state):
        app = launch().open(Match(setup, 0, GAME.states.dump(state), []))
        assert hand(app) == {}
        return app.everything_shown(), app.click("Show my cards").everything_shown()

    other = redealt(GAME, state, seat, Chance(1))
    assert other.cards.faces != state.cards.faces
    assert screens(state) == screens(other)


def test_a_card_in_the_air_shows_the_odds_that_it_would_give(app, sit):
    table = Table(ai=[1]).give("Zephyr Blade")
    sit(table)
    point = app.hold(held(app, "Zephyr Blade"), key(table["Ann"]))
    foreseen = app.table.readout.accessibleDescription()
    assert "Dice, yours and theirs 3 v 2" in foreseen
    assert app.release(point).table.readout.accessibleDescription() == foreseen.replace(" then", "")
    assert app.pieces[key(table["Ann"])].art.dice == 3


def test_three_rivals_with_three_characters_each_can_be_read(app):
    four = GAME.encounters()[3].but(characters_in_play=3)
    match = Match.begin(table_for(four, "A", "B", "C", "D"), 1)
    while match.decision.question == "lead":
        match.play(GAME.candidates(match.state)[0])
    characters = [each for player in match.state.board.players for each in player.characters]
    assert len(characters) == 11
    pieces = app.open(match).pieces
    assert min(pieces[key(each)].scale for each in characters) >= 0.75


def test_a_puzzle_does_not_say_whether_to_attack(app, any_deck):
    ann, bob = character("Ann", combat_level=1, armor=0), character("Bob", combat_level=4, armor=0)
    match = match_at(Table([ann], [bob], ai=[1]))
    app.window.solve(replace(Exercise.of(GAME, puzzles_of(GAME.id)[0]), begin=lambda: match))
    assert app.settle().prompt.text.startswith("Ann would attack Bob")


@pytest.mark.parametrize(("ours", "theirs", "advised"), [(1, 4, "End turn"), (4, 1, "Attack")])
def test_the_buttons_keep_their_places_whatever_the_odds(app, sit, ours, theirs, advised):
    ann, bob = (character(n, combat_level=c, armor=0) for n, c in (("Ann", ours), ("Bob", theirs)))
    table = Table([ann], [bob], ai=[1])
    table.state.cards.move_all(hand_of(0), support_of(0))
    match = sit(table)
    assert [(each.label, each.key) for each in (app.prompt.main, *app.prompt.extras)] == [
        ("Suggest", "S"), ("End turn", "X"), ("Attack", "A"),
    ]  # fmt: skip
    assert app.prompt.text.startswith("An attack is not worth") == (advised == "End turn")
    app.table.configure(Settings(pace=0, show_odds=False, is_muted=True))
    assert "odds" not in app.prompt.text
    assert (app.press("Space").prompt.main.label, match.position) == (advised, 0)
    app.press("A")
    assert match.moves[0].move.startswith("attack")


def test_what_is_in_play_says_what_it_does_and_like_decks_have_unlike_backs(app, sit):
    table = Table(ai=[1])
    blade = table.put("Flamebrand")
    sit(table)
    assert isinstance(app.pieces[key(blade)].art, EquipmentLabel)
    assert back_of(table.board, 0) != back_of(table.board, 1)


def test_a_deck_is_played_from_its_builder(app):
    app.workshop("Locus", "Decks").open_listed("Bulwark").click("Play against…").choose("Wildfire")
    assert app.table.controller.setup.encounter.names() == ["Bulwark", "Wildfire"]


def test_rivals_are_not_offered_shared_hands(app):
    app.click("New game: Locus")
    assert not app.named("Hands: Shared")
    assert app.named("Hands: Private")[0].isChecked()
