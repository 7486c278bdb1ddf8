from PySide6.QtWidgets import QLineEdit

NEW_GAME = "New game: Chronicles of Valoria"


def test_a_stepper_takes_two_digits_though_its_form_is_laid_out_after_each(app):
    app.click(NEW_GAME)
    for name, digits in (("the length", "99"), ("the gap", "12")):
        [field] = app.named(name, QLineEdit)
        field.setFocus()
        field.selectAll()
        assert app.press(*digits).named("Begin")
    scene = app.click("Begin").table.controller.setup.encounter
    assert (scene.length, scene.apart) == (40, 12)


def test_a_typed_ruling_counts_only_on_enter(app):
    app.click("Quick play: Chronicles of Valoria").press("Ctrl+G").tap("plate:corvin-ash")
    before = app.saved_match().state.board["corvin-ash"].space
    app.named("Space", QLineEdit)[0].setFocus()
    assert app.type_into("Space", "21").saved_match().state.board["corvin-ash"].space == before
    assert app.press("Return").saved_match().state.board["corvin-ash"].space == 21
