"""The paper: the mat and its folds, and how places, moves and outlines are written."""
