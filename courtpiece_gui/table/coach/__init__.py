"""Help during play: hints, their chances, and the card tracker."""
