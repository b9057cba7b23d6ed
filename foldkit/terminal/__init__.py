"""Both games on a terminal or through a pipe, and the console that they and the commands write to."""
