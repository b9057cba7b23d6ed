"""This package makes worksheets for a class or a party: the pupils' answer pages, the mats to fold on, and the key.

`assemble` puts the pages in order. `answer_pages` makes the answer pages and the key, from the small mats of
`strips`. `mat_pages` makes the large mats and the sheets to cut out.
"""
