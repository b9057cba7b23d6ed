"""The Fold & Reveal party kit. `plan` says what goes in, and `assemble` makes the PDF."""
