"""Marks the engine's sentences for translation, without importing Qt."""


def phrase(text: str) -> str:
    """Return `text` unchanged. Qt's lupdate collects it, and the window translates it."""
    return text
