"""This package makes sets of puzzles: it holds levels, puzzles and batches, and it generates and proves them."""
