"""The manual's examples, links and pictures."""

import doctest
import re

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links_of(page):
    """The file and the heading of each link or picture within the project."""
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose_of(page)):
        if "://" not in link:
            path, _, heading = link.partition("#")
            yield (page.parent / path).resolve() if path else page, heading


def headings_of(page):
    """As GitHub spells them in a link."""
    titles = re.findall(r"^#+ (.+)", prose_of(page).lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_the_python_page_runs_as_it_is_printed(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    broken = [
        (file, heading)
        for file, heading in links_of(page)
        if not file.exists() or (heading and heading not in headings_of(file))
    ]
    assert broken == []


def test_a_link_leads_to_every_page_and_picture():
    linked = {file for page in PAGES for file, _ in links_of(page) if file != page}
    assert {*PAGES[1:], *(ROOT / "docs" / "pictures").glob("*.jpg")} - linked == set()
