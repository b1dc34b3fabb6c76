"""Scripts that measure the real program. `docs/performance.md` has their commands and results."""
