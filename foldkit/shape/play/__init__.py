"""This package plays the game: it holds attempts, rounds, hints, results, scores and the player's records."""
