"""The four languages and their typefaces."""
