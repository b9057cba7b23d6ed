"""The puzzle book. `plan` says what it holds, `assemble` makes its pages and `cover` its cover."""
