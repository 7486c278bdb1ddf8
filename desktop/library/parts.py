"""The form for a card or an action, which decks hold copies of."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from desktop.library.form import Form
from desktop.widgets.basics import paragraph, text_field
from engines.core.errors import FacedownError
from engines.core.phrases import listed, slug
from engines.core.records import NAME_LENGTH, Record
from engines.files.deck_updates import DeckUpdates
from engines.files.library import Library, name_of

R = TypeVar("R", bound=Record)


class PartForm(Form[R]):
    """Decks know a part by its name, so the copy of one that ships is given another."""

    def __init__(
        self,
        item: R,
        on_change: Callable[[R], None],
        library: Library,
        ready: Collection[R],
        holders: DeckUpdates[Any, R],
    ) -> None:
        self._ready, self._holders = ready, holders
        self._others: Counter[str] | None = None
        """The names of the rest of the user's own, once they have been needed."""
        self.name_field = text_field(name_of(item), "Name", NAME_LENGTH, self.rename)
        self.note = paragraph(look="small")
        super().__init__(item, on_change, library)

    def attempt(self, make: Callable[[], R]) -> bool:
        old = self.item

        def renamed() -> R:
            new = make()
            if old in self._ready and new != old and name_of(new) == name_of(old):
                new = new.but(name=f"My {name_of(old)}"[:NAME_LENGTH])
                self.name_field.setText(name_of(new))
            return new

        if is_kept := super().attempt(renamed):
            self._pass_on(old)
        return is_kept

    def adopt(self, item: R) -> None:
        old = self.item
        super().adopt(item)
        self.name_field.setText(name_of(item))
        self._pass_on(old)

    def reload_library(self) -> None:
        self._holders.forget()
        self._others = None

    def _pass_on(self, old: R) -> None:
        try:
            names = [] if old in self._ready else self._holders.update(old, self.item)
        except FacedownError as error:
            self.complain(f"A deck that holds it was not brought up to date. {error}")
            return
        notes = [f"Also changed in {listed(names)}."] if names else []
        if self.item not in self._ready and self._is_name_taken():
            notes.append("Another has this name, and a deck can hold only one of them.")
        self.note.setText(" ".join(notes))

    def _is_name_taken(self) -> bool:
        name = slug(name_of(self.item))
        if self._others is None:
            own = self.library.items(self._holders.game, type(self.item)).values()
            self._others = Counter(slug(name_of(each)) for each in own) - Counter([name])
        return name in self._others or any(name == slug(name_of(each)) for each in self._ready)
