"""The frame around every feature: the stack of screens, sheets, faults and background work."""
