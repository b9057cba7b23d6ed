"""This package holds the rules of the paper: the mat, its folds, and how places, moves and outlines are written."""
