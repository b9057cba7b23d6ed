"""Folders of pictures and crease patterns."""
