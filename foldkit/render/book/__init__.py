"""The puzzle book. `assemble` makes the PDF."""
