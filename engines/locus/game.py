"""Locus, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.records import Codec
from engines.core.refereed import Refereed, Rules
from engines.core.seats import Role
from engines.locus import (
    legality,
    narration,
    notation,
    options,
    play,
    report,
    tactics,
    views,
)
from engines.locus.cards import Card, CardSet
from engines.locus.clerk import LocusClerk
from engines.locus.decks import Deck
from engines.locus.director import LocusDirector
from engines.locus.events import Event
from engines.locus.exchange import TABLES, LocusListing
from engines.locus.gavel import LocusGavel
from engines.locus.master.choices import candidates, master
from engines.locus.matchup import Matchup, ready_matchups
from engines.locus.moves import Move
from engines.locus.novice import novice
from engines.locus.state import State, View
from engines.locus.turns import role_id
from engines.locus.tutor import LocusTutor


class Locus(Refereed[Matchup, None, State, View, Move, Event]):
    id = "locus"
    name = "Locus"
    rules = Rules(
        start=lambda matchup, seating, seed, _: play.start(matchup, seating, seed),
        carry_over=lambda state: None,
        is_forced=options.is_forced,
        check=legality.checked,
        apply=play.apply,
        parse_move=notation.parse_move,
        preview=legality.preview,
        random_move=options.random_move,
        candidates=candidates,
        view=View.of,
        glance=View.at_a_glance,
        witness=views.witness,
        discloses=views.discloses,
        sample=View.sample,
        narrate=lambda view, event: narration.narrate(view.board, event),
        report=report.report,
    )

    def __init__(self) -> None:
        self.encounter_type = Matchup
        self.content = {"deck": Deck, "card": Card, "cards": CardSet}
        self.listing, self.tables = LocusListing(), TABLES
        self.carries = Codec(None)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept, "master": master}
        self.tutor = LocusTutor()
        self.director = LocusDirector()
        self.gavel: LocusGavel = LocusGavel(self)
        self.clerk = LocusClerk(self, self.gavel)

    def encounters(self) -> Sequence[Matchup]:
        return ready_matchups()

    def sides(self, encounter: Matchup) -> Sequence[str]:
        return encounter.names()

    def roles(self, encounter: Matchup) -> Sequence[Role]:
        return [Role(role_id(side), name, side) for side, name in enumerate(self.sides(encounter))]


LOCUS = Locus()
