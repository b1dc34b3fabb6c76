"""No text or card of the phone page is cut, covered or out of reach, in any language or size."""

from pathlib import Path

import pytest

from engine.language.catalogue import LANGUAGES, translator
from tests.engine.web.phone import HEIGHT, WIDTH
from tests.engine.web.staging import NAMES, Stage
from tests.support.deals import deal_of, match_of, rules_of, won_by

SIZES = ((320, 568), (360, 640), (390, 740), (568, 320), (800, 360))
"""The smallest screen each way up, and the smallest that gets each roomier layout."""

FIT = Path(__file__).with_name("fit.js").read_text("utf-8")

HOKM = rules_of("hokm", no_trump_calls=True, blind_call=True, match_target=21, streak_court=7)
DOUBLE_SAR = rules_of("double-sar", ace_rule="no-pickup", match_end="deals", match_target=9)
HIDDEN = rules_of("hidden-rung")
NO_SPADES = "3H 4H 5H 6H 7H 3D 4D 5D 6D 3C 4C 5C AC"


def alone(deal):
    return match_of(deal.board.rules, deal)


def three_into_the_trick(deal):
    while len(deal.board.trick) < 3:
        deal = deal.apply(deal.view(deal.board.turn).legal_cards()[0])
    return deal


POSITIONS = {
    "the call": alone(deal_of("", HOKM)),
    "another's call": alone(deal_of("", rules_of(match_end="points"), dealer=0)),
    "five columns": alone(deal_of("", rules_of("mendikot", streak_court=7), dealer=0)),
    "a full hand": alone(deal_of("trump H, 2S 3S 4S", HOKM, dealer=0)),
    "a pile": alone(three_into_the_trick(won_by("30123011", DOUBLE_SAR, dealer=0))),
    "tens": alone(three_into_the_trick(won_by("012301", rules_of("dehla-pakad")))),
    "a hidden rung": alone(deal_of("hide 2H, 2S AS 3S 4S, AD 2D 3D 4D, 5D 6D 7D", HIDDEN)),
    "a reveal": alone(deal_of("hide 2H, 2S 3S 4S", HIDDEN, dealer=0, hands={0: NO_SPADES})),
    "the dilemma": alone(won_by("0" * 7, rules_of("troefcall", direction="anticlockwise"))),
    "the match's end": match_of(rules_of("hokm", match_target=1), "1" * 7),
    "a deal's end": match_of(HOKM, *["0" * 7] * 4, "10" + "1" * 6, "1" * 7),
}

BANNER = """
const [title, done] = arguments;
import("./table/announcements.js").then(({ bannerOf }) =>
  done(document.querySelector("#announcement").replaceChildren(...bannerOf({ title }))));
"""


class Inspector:
    def __init__(self, phone):
        self._phone, self.faults = phone, {}

    def look(self, screen):
        for size in SIZES:
            self._phone.resize(*size)
            for fault in self._phone.browser.execute_script(FIT):
                self.faults.setdefault(f"{screen}: {fault}", []).append(size)

    def look_into(self, *taps):
        """The dialog that these taps lead to."""
        for selector in taps:
            self._phone.tap(selector)
        self._phone.wait_for("dialog[open]")
        self.look(taps[-1])
        self._phone.browser.execute_script("document.querySelector('dialog').close()")


@pytest.fixture
def inspector(phone):
    yield Inspector(phone)
    phone.resize(WIDTH, HEIGHT)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_and_dialog_fits(phone, here, run, inspector, language):
    stage, look, look_into = Stage(phone, here, run), inspector.look, inspector.look_into
    phone.open(language)
    phone.tap("#create")
    look("home")
    look_into("#which-first")
    stage.open_lobby(language)
    stage.invite(2, 1)
    phone.wait_until(lambda: NAMES[1] in phone.read(".chair b"))
    look("the lobby")
    look_into("#edit-rules", "dialog .more")
    look_into("#lobby-greet")
    look_into(".chair .face")
    for name, match in POSITIONS.items():
        stage.show(match)
        look(name)
    for button in ("#announcement .hands", "#score", "#last-trick", "#menu"):
        look_into(button)
    look_into("#menu", "dialog .leave")
    stage.invite(3)
    phone.wait_for("#knock")
    phone.browser.execute_async_script(BANNER, translator(language)("We win the match!"))
    look("a banner and a knock")
    look_into("#knock button")

    phone.browser.execute_script("localStorage.clear()")
    phone.join(language=language)
    phone.wait_for("#at-the-door")
    look("at the door")
    assert not inspector.faults, "\n".join(f"{what} {at}" for what, at in inspector.faults.items())
