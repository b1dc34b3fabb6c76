"""The game in progress: a match, a round of the tour, a challenge, a lesson or a review.

It starts no thread and opens no socket. Whoever runs it makes a `Game` with a folder and a
`Runner`, and then only draws what the sessions say and passes on what the player does.
"""
