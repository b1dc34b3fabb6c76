"""The bots that sample the unseen cards and play each choice out."""
