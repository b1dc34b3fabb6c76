"""What a card looks like to somebody who should not see it."""

import re

CARD = re.compile(r'(?<=[" ])[2-9TJQKA][SHDC](?=[" \\])')
