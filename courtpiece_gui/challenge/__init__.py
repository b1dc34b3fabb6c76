"""Same-cards challenges: choosing one, playing its deals, and the comparison with `master`."""
