"""Virtue-Walker, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.delta import patched
from engines.core.records import Codec, Json
from engines.core.refereed import Refereed, Rules
from engines.core.seats import Role
from engines.virtue_walker import (
    drafts,
    legality,
    narration,
    notation,
    play,
    random_play,
    report,
    sampling,
    scenes,
    tactics,
    views,
)
from engines.virtue_walker.clerk import WalkerClerk
from engines.virtue_walker.content import Character, Deck, Roster
from engines.virtue_walker.director import WalkerDirector
from engines.virtue_walker.encounter import WORLD, Encounter, ready_encounters
from engines.virtue_walker.events import Event
from engines.virtue_walker.exchange import TABLES, VyozhaListing
from engines.virtue_walker.gavel import WalkerGavel
from engines.virtue_walker.master.choices import candidates, master
from engines.virtue_walker.moves import Move, Side
from engines.virtue_walker.novice import novice
from engines.virtue_walker.state import CarryOver, State, View
from engines.virtue_walker.tutor import WalkerTutor


class VirtueWalker(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "virtue-walker"
    name = "Virtue-Walker"
    rules = Rules(
        start=scenes.start,
        carry_over=scenes.carry_over,
        is_forced=play.is_forced,
        check=legality.checked,
        apply=play.apply,
        parse_move=notation.parse_move,
        preview=drafts.preview,
        random_move=random_play.random_move,
        candidates=candidates,
        view=views.view,
        glance=views.glance,
        witness=lambda _, event: views.witness(event),
        discloses=views.discloses,
        sample=sampling.sample,
        narrate=lambda view, event: narration.narrate(view.board.with_departed(), event),
        report=report.report,
    )

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"character": Character, "roster": Roster, "deck": Deck}
        self.listing, self.tables = VyozhaListing(), TABLES
        self.carries = Codec(CarryOver)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept, "master": master}
        self.tutor = WalkerTutor()
        self.director = WalkerDirector()
        self.gavel: WalkerGavel = WalkerGavel(self)
        self.clerk = WalkerClerk(self, self.gavel)

    def migrate(self, version: int, kind: str, content: Json) -> Json:
        """A game begun in format 1 goes on with that format's healing, which is now two options."""
        match version, kind, content:
            case 1, "state", {"board": {"setting": {"options": dict()}}}:
                path = ["board", "setting", "options"]
                options = "harmless_healers", "patients_offer"
                return patched(content, [[[*path, each], True] for each in options])
        return content

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return ("Party", "Dealer")

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        party = zip(encounter.hero_ids(), encounter.party, strict=True)
        heroes = [Role(who, sheet.name, Side.PARTY) for who, sheet in party]
        return [*heroes, Role(WORLD, "The Dealer", Side.DEALER)]


VIRTUE_WALKER = VirtueWalker()
