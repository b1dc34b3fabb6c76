"""Where the tour's stops lie on the map that `assets/drawing/tour.py` draws."""

from engine.progress.tour import Stop

WIDTH, HEIGHT = 700, 480
_WEST, _NORTH, _A_DEGREE = 46.5, 39.0, (20, 21.5)


def place_of(stop: Stop) -> tuple[float, float]:
    """As shares of the width and the height, from the top left."""
    along, down = (stop.longitude - _WEST) * _A_DEGREE[0], (_NORTH - stop.latitude) * _A_DEGREE[1]
    return along / WIDTH, down / HEIGHT
