"""Everything that foldkit reads or writes passes through here.

To read, start with `documents.load`. It takes bytes from `reading`, has `decoding` make text of them and a parser make
values of that, and hands over `fields`, which know their lines. To write, start with `writing`.
"""
