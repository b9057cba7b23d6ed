"""Drawings as plain values, both games' figures, themes and fonts, and the painters of PDF, SVG and PNG."""
