"""`courtpiece-engine`: its commands, the arena, the bench, and other programs as players."""
