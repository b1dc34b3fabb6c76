"""What the phone page draws and says, so that it needs no rules and no words of its own.

The page knows places, not seats: lists run you, right, partner, left, and pairs run us, them.
"""
