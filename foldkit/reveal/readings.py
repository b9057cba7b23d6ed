from foldkit.reveal.marks import parse_crease as parse_crease
