"""The people who share this computer, and their backup."""
