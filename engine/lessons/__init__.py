"""What the tutorial and the lessons teach. `engine.session` takes a player through them."""
