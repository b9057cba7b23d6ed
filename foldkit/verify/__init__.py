"""The checks that `verify` makes, and their reports. Start with `checker.py`."""
