"""Small tools that know nothing about cards."""
