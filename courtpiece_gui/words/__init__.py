"""The sentences of the table. Each is whole, so that it can be translated."""
