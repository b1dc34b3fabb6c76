"""What is remembered between games with friends."""

import json

from courtpiece_gui.friends.store import FriendsStore
from courtpiece_gui.storage.home import Home
from tests.support import ROOT


def test_version_1_opens_whole_and_is_written_the_same_way(qapp, folder):
    stored = (ROOT / "tests" / "fixtures" / "friends-v1.json").read_text("utf-8")
    (folder / "friends.json").write_text(stored, "utf-8")
    store = FriendsStore(Home(folder), str, None)
    assert store.memory.saved_seat.code == "AB01YZ"
    store.remember(name="Bilal")
    written = json.loads((folder / "friends.json").read_text("utf-8"))
    expected = json.loads(stored) | {"name": "Bilal"}
    assert written.pop("booking").items() >= expected.pop("booking").items()
    assert written.items() >= expected.items()
