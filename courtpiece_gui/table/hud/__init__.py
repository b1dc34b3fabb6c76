"""The panels that lie over the felt."""
