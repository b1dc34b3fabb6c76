"""Same-cards challenges: a code that fixes the rules and five deals. See docs/challenges.md."""
