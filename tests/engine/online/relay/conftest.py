import pytest

from engine.online.relay import line, switchboard, uplink


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    """Bots here make no pauses, so the cap on frames would be all that a test waits for."""
    monkeypatch.setattr(switchboard, "BURST", 10**6)
    monkeypatch.setattr(line, "PROBE_GAP_S", 0.05)
    monkeypatch.setattr(line, "_ACK_S", 0.01)
    monkeypatch.setattr(uplink, "RECONNECT_S", (0.05, 0.2))
