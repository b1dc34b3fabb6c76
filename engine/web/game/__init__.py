"""The whole game as a phone shows it. Each screen is described as data, which the page draws."""
