"""This package makes the puzzle book.

`plan` says what a book holds. `assemble` puts its sections in order, and each section has a module of its own.
`cover` makes the wrap-round cover, and `printers` has the rules of printing on demand.
"""
