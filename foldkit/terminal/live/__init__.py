"""The full-screen game, drawn as lines of spans. A span names its role, and the terminal picks the colours."""
