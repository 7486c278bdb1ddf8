"""The drafts of one decision, with their own undo and redo."""


class DraftHistory:
    def __init__(self, draft: object) -> None:
        self._drafts = [draft]
        self._index = 0

    @property
    def current(self) -> object:
        return self._drafts[self._index]

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index < len(self._drafts) - 1

    def edit(self, draft: object) -> None:
        self._index += 1
        self._drafts[self._index :] = [draft]

    def amend(self, draft: object) -> None:
        self._drafts[self._index] = draft

    def step(self, by: int) -> None:
        self._index += by
