"""The four languages: marking a sentence, finding its translation, and speaking it."""
