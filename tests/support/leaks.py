"""What a card looks like to somebody who should not see it."""

import re

CARD = re.compile(r'(?<=[" ])[2-9TJQKA][SHDC](?=[" \\])')

_MESSAGE_PARTS = ('"hand"', '"choice"', '"type"')


def secrets_in(overheard, *secrets):
    """Those of the secrets, and of a message's fields, that can be read in it."""
    return [each for each in (*secrets, *_MESSAGE_PARTS) if each in overheard]
