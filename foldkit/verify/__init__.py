"""The checks that `verify` makes, and their reports."""
