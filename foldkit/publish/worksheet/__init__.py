"""Pages for a class or a party, made of the book's figures. `assemble` makes the PDF."""
