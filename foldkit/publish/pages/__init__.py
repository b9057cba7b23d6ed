"""The parts that the pages of the book, the worksheet and the kit are made of."""
