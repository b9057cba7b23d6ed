"""Fonts, paragraphs, pages and the painter. Only this package imports reportlab."""
