from random import Random

import pytest

from engine import host


@pytest.fixture(autouse=True)
def seeded_shuffles(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr(host, "SystemRandom", lambda: rng)
