"""Searching: the shortest routes to an outline, and how hard they are to find."""
