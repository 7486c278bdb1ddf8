from tests.benchmarks.__main__ import PAGE, SECTIONS
from tests.benchmarks.report import with_section


def test_a_benchmark_rewrites_its_own_section_and_no_other():
    page = "# Page\n\n## A\n\nold\n\n## A too\n\nkept\n\n## B\n\nlast\n"
    assert with_section(page, "A", "new") == page.replace("old", "new")
    assert with_section(page, "B", "new") == page.replace("last", "new")
    assert with_section(page, "C", "new") == page + "\n## C\n\nnew\n"


def test_every_section_of_the_page_has_a_benchmark():
    headings = [line for line in PAGE.read_text("utf-8").splitlines() if line.startswith("## ")]
    assert headings == [f"## {title}" for title, _ in SECTIONS.values()]
