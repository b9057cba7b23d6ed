# foldkit's own expert cards (--deck expert): 7 to 12 lines in the same six actions.
# They run from gentle to fiendish, by their lines, their par and the layers that they need at the least.
format: foldkit.deck
version: 1
title: Fold & Reveal
cards:
  - name: Maypole
    expert: true
    lines: [T2-B2, T2-L1, T2-R1, T2-L3, T2-R3, T2-BL, T2-BR]
    description: Six ribbons stream from the top of a pole.
    par: 4
  - name: Paper lantern
    expert: true
    lines: [T1-B1, T2-B2, T3-B3, T2-L1, T2-R1, B2-L3, B2-R3]
    description: Three ribs run between a pointed top and base.
    par: 4
  - name: Icicles
    expert: true
    lines: [T1-B1, T2-B2, T3-B3, TL-B1, T2-B1, T2-B3, TR-B3]
    description: Two long spikes hang among three uprights.
    par: 3
  - name: Framed diamond
    expert: true
    lines: [T2-B2, L2-R2, TL-BR, TR-BL, T2-L2, T2-R2, B2-L2, B2-R2]
    description: Eight rays shine through a square on its point.
    par: 4
  - name: Butterfly
    expert: true
    lines: [T2-B2, L2-R2, T1-B3, T3-B1, T1-L2, T3-R2, B1-L2, B3-R2]
    description: Four pointed wings open from one body.
    par: 4
  - name: Windmill
    expert: true
    lines: [T2-B2, L2-R2, T1-B3, T3-B1, L1-R3, L3-R1, T1-L1, T3-R1, B1-L3, B3-R3]
    description: Four blunt sails turn on a cross.
    par: 5
  - name: Rock crystal
    expert: true
    lines: [T2-B2, L2-R2, T2-L1, T2-R1, T2-L3, T2-R3, B2-L1, B2-R1, B2-L3, B2-R3]
    description: Facets spread from the top tip and the bottom.
    par: 5
  - name: Patchwork
    expert: true
    lines: [T2-B2, L2-R2, TL-BR, TR-BL, T2-L2, T2-R2, B2-L2, B2-R2, T1-L1, T3-R1, B1-L3, B3-R3]
    description: A quilt block, with a diamond and clipped corners.
    par: 5
  - name: Evening star
    expert: true
    lines: [T2-B2, L2-R2, TL-B2, TR-B2, BL-T2, BR-T2, TL-R2, BL-R2, TR-L2, BR-L2]
    description: Eight points reach every corner and every edge.
    par: 6
  - name: Harlequin
    expert: true
    lines: [T2-B2, L2-R2, T2-L1, T2-R1, TL-R2, TR-L2, L1-R3, L3-R1, BL-R2, BR-L2, B2-L3, B2-R3]
    description: Flat diamonds cover the sheet like a costume.
    par: 6
  - name: Garden lattice
    expert: true
    lines: [T2-B2, L2-R2, TL-BR, TR-BL, T2-L2, T2-R2, B2-L2, B2-R2, T1-R3, T3-L3, B1-R1, B3-L1]
    description: Ten slats weave over and under a cross.
    par: 6
  - name: Rose window
    expert: true
    lines: [T2-B2, L2-R2, TL-BR, TR-BL, T1-R1, R1-B3, B3-L3, L3-T1, T3-R3, R3-B1, B1-L1, L1-T3]
    description: Two tilted squares ring a wheel of eight spokes.
    par: 6
