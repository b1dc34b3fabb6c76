"""Carries the room protocol, sealed end to end, through ordinary MQTT brokers."""
