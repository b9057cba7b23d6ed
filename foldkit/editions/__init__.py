"""A publication: its file, its lock, dealing into it, and building its outputs."""
