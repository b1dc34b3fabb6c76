"""The tour's eight places at dusk. Each is a table too, so it is dim, and empty in the middle."""

from . import india, iran, pakistan


def places() -> dict[str, str]:
    return {
        "tehran": iran.street_corner(),
        "isfahan": iran.tea_house(),
        "shiraz": iran.orange_garden(),
        "karachi": pakistan.harbour(),
        "mumbai": india.railway(),
        "delhi": india.rooftop(),
        "peshawar": pakistan.bazaar(),
        "lahore": pakistan.final(),
    }
