"""What the table says and offers, decided once. The window and the phone only place and draw it.

A snapshot and its event give `beats`, each a `scene`. The last scene has an `offer` and a `score`.
"""
