"""Fold & Reveal: crease a card's four lines into a square, in six actions.

mark     one of the 16 labelled points on the square's edge
line     the straight segment between two marks; a card's four are its targets
packet   the folded sheet: flat layers, each a convex piece of the square
hinge    the straight line on the table along which a packet is folded
crease   a straight stretch along which the paper has been folded
action   a fold that adds crease length, or a pass
clean    leaving no crease but those on the card's lines
par      the fewest actions that leave a card's lines and no other crease
route    the moves that make a card in its par
landmark a point in sight on the packet, by which hands can place a fold
twins    a card's images under the square's eight symmetries
"""
