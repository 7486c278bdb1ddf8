"""What the table tells of play: the folded log, badges, the outlook and sounds."""

from itertools import combinations
from threading import Event

import miniaudio
import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QLabel

from desktop.controllers import outlook
from desktop.panels.standing import StandingPanel
from desktop.table.art import Area, Pill
from desktop.table.effect_badges import danger_badges
from desktop.table.frame import Piece, Point, Readout, Size
from desktop.table.keys import PieceKey, plate_key
from desktop.table.sprites import Sprite
from desktop.widgets import speaker
from engines.coaching.outlook import Outlook
from engines.coaching.standing import Standing
from engines.core.log import Sound, Subject
from engines.core.preview import Step
from engines.core.seats import Onlooker
from engines.simulation import workers
from tests.engines.games.wildcard.tables import CLUB, Table, who


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(
        speaker.Speaker, "play", lambda _, new, volume: sounds.extend(new if volume else [])
    )
    return sounds


def sit(app, **ann):
    foes = [who("Bob", *[CLUB] * 12, size=12)]
    return app.open(Table(who("Ann", CLUB, **ann), foes=foes, people=("A", None)).match())


def badges(app):
    return {p.key.who: p.art.text for p in app.table.frame.pieces if p.key.kind == "effect"}


def test_space_suggests_with_a_reason_before_it_plays_and_the_effects_stay_in_sight(app):
    match = sit(app).table.controller.match
    app.press("Space")
    assert (match.position, "Bob: +2 Wounds" in app.table.frame.prompt.text) == (0, True)
    app.press("Space").settle()
    assert badges(app) == {"bob": "2 Wounds", "ann": "6 Wounds"}
    app.press("Ctrl+Z")
    assert badges(app) == {}


def test_a_card_that_is_clicked_says_what_to_do_next(app):
    card = next(key for key, piece in sit(app).pieces.items() if key.startswith("card"))
    app.tap(card)
    shown = [each.piece.art for each in app.felt.table.items() if isinstance(each, Sprite)]
    assert "Now click a lit place" in [each.text for each in shown if isinstance(each, Pill)]


def test_badges_in_a_crowd_do_not_overlap():
    plates = [
        Piece(plate_key(str(n)), Area(Size(60, 90)), Point(100 + 62 * n, 60)) for n in range(5)
    ]
    landed = Piece(PieceKey("effect", "2"), Area(Size(150, 28)), Point(224, 108))
    dangers = Outlook(dangers=tuple((Subject(id=str(n), name="Rat"), 0.5) for n in range(5)))
    found = [*danger_badges(dangers, [*plates, landed], plate_key, Size(1100, 720)), landed]
    assert len(found) == 6 and not any(a.overlaps(b) for a, b in combinations(found, 2))


def test_the_outlook_is_drawn_once_for_a_change(app, monkeypatch):
    drawn = []
    monkeypatch.setattr(sit(app).table.outlook_panel, "show_outlook", drawn.append)
    app.press("Space")
    assert len(drawn) == 1


def test_the_arithmetic_gives_way_to_a_hint_and_the_prompt_keeps_its_room(app):
    table = sit(app).table
    table.readout.show_readout(Readout("Sums", steps=(Step("One more", "+ 1"),) * 30))
    app.settle()
    assert table.readout.height() < table.readout.sizeHint().height()
    assert not table.log.isVisible()
    assert table.prompt.height() >= table.prompt.heightForWidth(table.prompt.width())


def test_a_friend_who_is_named_for_their_hero_is_named_once(app):
    app.open(Table(who("Ann", CLUB), people=("Ann", "GM")).match())
    assert app.table.frame.prompt.title.count("Ann") == 1


def test_a_click_opens_one_exchange(app):
    log = sit(app).press("Space").press("Space").settle().table.log
    assert "Ann plays Club on Bob: 2\N{NO-BREAK SPACE}Wounds." in log.document().toRawText()
    assert "That costs" not in log.toPlainText()
    block = log.document().find("Ann plays").charFormat()
    log.anchorClicked.emit(QUrl(block.anchorHref()))
    assert log.toPlainText().count("That costs") == 1


def test_the_table_warns_of_a_fall_unless_chances_are_hidden(app, monkeypatch):
    monkeypatch.setattr(outlook, "IS_ON", True)
    monkeypatch.setattr(workers, "results", lambda work, batches: [work(*batches[0])])
    panel = sit(app, falls_at=2).table.outlook_panel
    app.wait_until(panel.isVisible)
    app.table.configure(app.window.settings.but(show_odds=False))
    assert not panel.isVisible()


@pytest.mark.parametrize(
    ("people", "shares", "words"),
    [
        (("A", None), (0.7, 0.3), "You are ahead"),
        (("A", None), (0.1, 0.9), "You are well behind"),
        ((None, "B"), (0.7, 0.3), "You are behind"),
        (("A", "B"), (0.3, 0.7), "Ahead: Dealer"),
    ],
)
def test_the_bar_says_you_only_when_all_the_people_share_a_side(qtbot, people, shares, words):
    seating = Table(who("Ann", CLUB), people=people).match().seating
    qtbot.addWidget(panel := StandingPanel(["Party", "Dealer"]))
    panel.show_standing("", Standing(shares), seating.side_of(Onlooker.PUBLIC), seating)
    assert words in [each.text() for each in panel.findChildren(QLabel)]


def test_sounds_follow_play_once_and_the_mute_key_silences_them(app, heard):
    sit(app).press("Ctrl+M").press("Space").press("Space").settle()
    assert (heard[:2], heard[-1]) == ([Sound.PLACE, Sound.BLOW], Sound.YOUR_TURN)
    heard.clear()
    app.press("Ctrl+Z").press("Ctrl+M").press("Space").settle()
    assert heard == []


def test_every_sound_reaches_the_device_which_is_then_closed(qtbot, monkeypatch):
    played, closed = [], Event()

    class Device:
        def __enter__(self):
            return self

        def __exit__(self, *_):
            closed.set()

        def start(self, stream):
            played.extend(stream.send(4 * speaker.RATE))

    monkeypatch.setattr(speaker, "open_device", Device)
    monkeypatch.setattr(speaker, "LINGER", 0)
    (loud := speaker.Speaker()).play(list(Sound), 1)
    assert closed.wait(30)
    qtbot.waitUntil(lambda: not loud._is_running)
    assert max(played) > 10_000


def test_with_no_device_it_is_silent_and_does_not_try_again(qtbot, monkeypatch):
    tries = []

    def refuse():
        tries.append(1)
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(speaker, "open_device", refuse)
    (quiet := speaker.Speaker()).play([Sound.DICE], 1)
    qtbot.waitUntil(lambda: not quiet._is_running)
    quiet.play([Sound.DICE], 1)
    assert (len(tries), quiet._is_running) == (1, False)
