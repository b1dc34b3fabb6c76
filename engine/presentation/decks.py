"""Prints a card or a suit sign in the player's deck."""

import re

FOUR_COLOUR_INKS = {"D": "#1049c4", "C": "#086428"}
"""Spades and hearts keep the inks that they are drawn in."""


def printed(svg: bytes, suit: str, *, four_colours: bool, large_indices: bool) -> bytes:
    if four_colours and (ink := FOUR_COLOUR_INKS.get(suit)):
        svg = re.sub(rb'(?<=<g color=")#\w+', ink.encode(), svg)
    if large_indices:
        svg = svg.replace(b'"standard" display="inline"', b'"standard" display="none"')
        svg = svg.replace(b'"large" display="none"', b'"large" display="inline"')
    else:
        # A browser builds even what it does not show. This face ends the file's last drawing.
        svg = re.sub(rb'<g id="large".*</g>(?=</g>\n)', b"", svg)
    return svg
