"""The phone's page, and what feeds it."""
