"""The Fold & Reveal party kit. A `KitPlan` says what goes in, and `assemble` makes the PDF."""
