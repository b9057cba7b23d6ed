# The cards of Fold & Reveal. Copy this form for cards of your own (--deck FILE).
format: foldkit.deck
version: 1
title: Fold & Reveal
cards:
  - name: Four little windows
    lines: [T1-B1, T3-B3, L1-R1, L3-R3]
    description: Two uprights and two rails frame four corner panes.
    par: 4
  - name: Compass rose
    lines: [T2-B2, L2-R2, TL-BR, TR-BL]
    description: Eight rays spread from the very centre.
    par: 3
  - name: Shelves and a spine
    lines: [L1-R1, L2-R2, L3-R3, T2-B2]
    description: Three even shelves hang on one middle post.
    par: 3
  - name: Tall panes
    lines: [T1-B1, T2-B2, T3-B3, L1-R1]
    description: Three uprights, with one rail high across them.
    par: 3
  - name: Centre diamond
    lines: [T2-R2, R2-B2, B2-L2, L2-T2]
    description: A square on its point touches each edge midway.
    par: 4
  - name: Clipped corners
    lines: [T1-L1, T3-R1, R3-B3, B1-L3]
    description: A short slant across each corner leaves an octagon.
    par: 4
  - name: Corner fan
    lines: [TL-R1, TL-R2, TL-R3, TL-BR]
    description: Four ribs open from the top left corner.
    par: 4
  - name: Split fan
    lines: [TL-R2, TL-R3, BR-L1, BR-L2]
    description: Two pairs of ribs open from opposite corners.
    par: 4
  - name: Crossed sails
    lines: [TL-BR, TR-BL, T1-B1, T3-B3]
    description: A large X is rigged between two masts.
    par: 4
  - name: Slanted crossbar
    lines: [T2-B2, L1-R1, L3-R3, TL-BR]
    description: A post and two rails, with one long brace.
    par: 4
  - name: Wide zigzag
    lines: [TL-B1, B1-T2, T2-B3, B3-TR]
    description: One big W fills the sheet.
    par: 4
  - name: Turning diamond
    lines: [T1-R3, R1-B1, B3-L1, L3-T3]
    description: Four slants chase each other round the centre.
    par: 4
