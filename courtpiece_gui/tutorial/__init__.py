"""The tutorial: three fixed positions on the real table, and a guide who talks through them."""
