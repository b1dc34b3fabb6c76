"""Every run of the tests is the same run: hypothesis is seeded and remembers nothing."""

import pytest
from hypothesis import HealthCheck, settings

from tests.support.disk import Disk

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)
