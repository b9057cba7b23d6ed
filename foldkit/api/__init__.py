"""The public functions. Each checks its arguments, asks the games, has the answer drawn, and writes it."""
