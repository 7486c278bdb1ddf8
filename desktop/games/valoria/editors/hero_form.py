"""The hero editor: a page for each step of creation, then the sheet, and advancement."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop.games.valoria.art.captions import portrait_of
from desktop.games.valoria.editors.advancement_page import AdvancePage
from desktop.games.valoria.editors.attributes_page import DicePage
from desktop.games.valoria.editors.creation_pages import RolePage, SkillsPage, StoryPage
from desktop.games.valoria.editors.entry_page import EntryPage
from desktop.games.valoria.editors.page import HeroDraft, Page
from desktop.games.valoria.editors.sheet_page import SheetPage
from desktop.games.valoria.editors.shop_page import ShopPage
from desktop.library.chooser import PortraitButton, accept_pictures
from desktop.widgets.basics import Button, column, label, refill, row, text_field
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import ask
from engines.core.records import NAME_LENGTH
from engines.games.valoria.content.characters import Hero, ready_heroes
from engines.games.valoria.content.creation import blank_hero, random_hero
from engines.games.valoria.game import VALORIA

_ENTRY = "Type in"
_PAGES: dict[str, Callable[[HeroDraft], Page]] = {
    _ENTRY: EntryPage,
    "Dice": DicePage,
    "Role": RolePage,
    "Skills": SkillsPage,
    "Story": StoryPage,
    "Shop": ShopPage,
    "Sheet": SheetPage,
    "Advance": AdvancePage,
}
_STEPS = list(_PAGES)
_ENTRY_TIP = "A hero who exists already: one page, with no dice and no shop."


class HeroForm(QWidget):
    def __init__(self, hero: Hero, keep: Callable[[Hero], None], page: str = "") -> None:
        super().__init__()
        self._work, self._keep = HeroDraft(hero, self), keep
        self._pages: dict[str, Page] = {}
        self._open = ""
        self._expendable = [blank_hero(), *ready_heroes()]
        """Heroes that a random one may replace unasked."""
        self._stack, self._tabs = QStackedLayout(), column()
        self._complaint = label(look="error")
        self._complaint.setMinimumWidth(1)
        self._name = text_field(hero.name, "Name", NAME_LENGTH, self._rename)
        self._next = Button("Next", self._turn_on, glyph="chevron-right")
        surprise = Button("Random hero", self._ask_for_random, glyph="dice-multiple")
        existing = Button("Type in my own", self._type_in, glyph="keyboard-outline", tip=_ENTRY_TIP)
        if page:  # It was opened to work on this very hero.
            surprise.hide()
            existing.hide()
        face = PortraitButton(VALORIA.id, lambda: portrait_of(self._work.hero), self._take_glyph)
        pages = row(self._tabs, self._next)
        pages.setStretch(0, 1)
        top = row(face, column(row(self._name, existing, surprise), pages, spacing=6), spacing=12)
        accept_pictures(self, self._take_glyph)
        layout = column(top, self._stack, self._complaint, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._work.changed.connect(self._follow)
        self._work.refused.connect(self._complaint.setText)
        self._turn_to(page or ("Sheet" if hero.is_finished else "Dice"))

    def adopt(self, hero: Hero) -> None:
        self._work.hero = hero
        self._name.setText(hero.name)
        self._turn_to(self._open)
        self.update()

    def _take_glyph(self, glyph: str) -> None:
        self._work.apply(lambda hero: hero.but(glyph=glyph))

    def _turn_to(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = _PAGES[name](self._work)
            self._stack.addWidget(self._pages[name])
        self._open = name
        self._stack.setCurrentWidget(self._pages[name])
        self._pages[name].refresh()
        self._complaint.clear()
        self._next.setEnabled(name in _STEPS[:-2])
        refill(self._tabs, one_of({each: each for each in _STEPS}, name, self._turn_to, "Page"))

    def _type_in(self) -> None:
        self._turn_to(_ENTRY)
        if role := self._pages[_ENTRY].findChild(Button, "role"):
            role.show()  # One that was only just laid out would not take the focus.
            role.setFocus()

    def _turn_on(self) -> None:
        if isinstance(page := self._pages[self._open], DicePage):
            page.place_the_rest()
        self._turn_to("Sheet" if self._open == _ENTRY else _STEPS[_STEPS.index(self._open) + 1])

    def _follow(self) -> None:
        self._complaint.clear()
        self._pages[self._open].refresh()
        self._keep(self._work.hero)
        self.update()

    def _rename(self, name: str) -> None:
        if name.strip():
            self._work.apply(lambda hero: hero.but(name=name))

    def _ask_for_random(self) -> None:
        if (hero := self._work.hero) in self._expendable:
            self._randomise()
        else:
            message = f"{hero.name} will be replaced. To keep both, choose New hero first."
            ask(self, "Replace this hero?", message, "Replace", self._randomise)

    def _randomise(self) -> None:
        hero = random_hero(self._work.chance)
        self._expendable.append(hero)
        self._name.setText(hero.name)
        self._work.apply(lambda _: hero)
        self._turn_to("Sheet")
