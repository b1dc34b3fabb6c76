"""Each guest is spoken to in their own language."""

import json

import aiohttp

from engine.language.catalogue import sentences
from engine.room_protocol.messages import PROTOCOL, TROUBLES, Trouble
from tests.support.guests import in_event_loop, venue


@in_event_loop
async def test_the_page_is_worded_for_the_browser():
    async with venue() as here, aiohttp.ClientSession() as browser:
        wishes = {"Accept-Language": "de-DE,ur-PK;q=0.9,en;q=0.8"}
        answer = await browser.get(f"{here.url}/setup.js", headers=wishes)
        setup = json.loads((await answer.text()).removeprefix("export default").strip(";\n"))
    assert (setup["language"], setup["direction"]) == ("ur", "rtl")
    assert setup["labels"]["join"] == sentences("ur")["Join the game"]


@in_event_loop
async def test_guests_at_one_table_read_different_languages():
    async with venue() as here:
        [owner] = await here.gather(1)
        code = owner.latest["room"]["code"]
        guests = {each: await here.join(code, language=each) for each in ("hi", "fa", "de")}
        await owner.say("start")
        told = {
            each: json.dumps((await guest.until("table"))["display"], ensure_ascii=False)
            for each, guest in guests.items()
        }
    for language in ("hi", "fa"):
        assert sentences(language)["Dealer"] in told[language]
    assert "Dealer" in told["de"]


@in_event_loop
async def test_refusals_are_translated_even_before_the_first_message():
    async with venue() as here:
        lost = await here.knock("AAAAAA", language="fa-IR")
        stale = await here.connect(headers={"Accept-Language": "hi"})
        await stale.say("join", protocol=PROTOCOL + 1)
        texts = [(await each.until("refused"))["text"] for each in (lost, stale)]
    assert texts == [
        sentences("fa")[TROUBLES[Trouble.WRONG_CODE]],
        sentences("hi")[TROUBLES[Trouble.OTHER_PROTOCOL]],
    ]
