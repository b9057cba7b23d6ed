"""Playing: attempts, rounds, hints, results, scores and records."""
