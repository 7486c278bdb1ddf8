"""Keeping a game's one quest on disk: every choice in its file, and every move in an autosave."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from engines.adventures.labels import save_path
from engines.core.errors import FacedownError
from engines.files import documents
from engines.files.autosave import Autosave
from engines.files.library import Library
from engines.files.problems import BadFile, problems_in
from engines.files.quest import TIERS, Stage
from engines.game import AnyGame
from engines.matches.match import Match
from engines.quests.run import QuestRun


@dataclass(frozen=True, slots=True)
class QuestStorage:
    library: Library
    game: AnyGame

    def open_tiers(self) -> range:
        won = self.library.player_record().quest_tiers.get(self.game.id, 0)
        return TIERS[: won + 1]

    def load(self) -> QuestRun | None:
        """If its scene has been played out meanwhile, the party goes on."""
        if (quest := self.library.quest(self.game.id)) is None:
            return None
        run = QuestRun(self.game, quest)
        try:
            run.party  # noqa: B018
        except ValidationError as error:
            raise FacedownError(f"In the quest’s party: {problems_in(error)[0].message}") from None
        if not quest.save:
            return run
        try:
            match = documents.read_match(save_path(quest.save)).match
        except BadFile as error:
            self.library.notify(f"{error}\nThe scene will be played from its start, unrated.")
            return self.keep(run.but(save="", is_rated=False))
        run = run.but(is_rated=quest.is_rated and not match.was_helped and not match.has_rulings)
        return (
            self.keep(run.after_scene(match.setup.encounter, match.state)) if match.outcome else run
        )

    def keep(self, run: QuestRun) -> QuestRun:
        self.library.keep_quest(self.game, run.quest)
        record, tier = self.library.player_record(), run.quest.tier
        if run.quest.stage is Stage.WON and tier > record.quest_tiers.get(self.game.id, 0):
            self.library.save_record(
                record.but(quest_tiers=record.quest_tiers | {self.game.id: tier})
            )
        return run

    def begin_scene(self, run: QuestRun) -> Path:
        """The scene's autosave, which is made if it has none."""
        if run.quest.save:
            return save_path(run.quest.save)
        match = Match.begin(*run.setup())
        path = Autosave(match, self.library.notify).path
        if not run.quest.is_rated:
            match.note_help()
        self.keep(run.but(save=path.name))
        return path
