"""Making sets: levels, puzzles and batches; generating, opening, proving and picking them."""
