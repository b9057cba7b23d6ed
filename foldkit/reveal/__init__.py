"""Fold & Reveal: crease a card's four lines into a square, in six actions.

mark     one of the 16 labelled points on the square's edge
line     the straight segment between two marks; a card's four are its targets
packet   the folded sheet: flat layers, each a convex piece of the square
crease   a straight stretch along which the paper has been folded
action   a fold that adds crease length, or a pass
par      the fewest actions that leave a card's lines and no other crease
landmark a point in sight on the packet, by which hands can place a fold
twins    a card's images under the square's eight symmetries
"""
