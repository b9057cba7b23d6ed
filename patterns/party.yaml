# The cards for an evening (--deck party): two easy cards to warm up with, and then four gentle expert cards.
# Each is also in the basic or the expert deck. Dealing three gives one warm-up and two expert cards.
format: foldkit.deck
version: 1
title: Fold & Reveal
cards:
  - name: Compass rose
    lines: [T2-B2, L2-R2, TL-BR, TR-BL]
    description: Eight rays spread from the very centre.
    par: 3
  - name: Centre diamond
    lines: [T2-R2, R2-B2, B2-L2, L2-T2]
    description: A square on its point touches each edge midway.
    par: 4
  - name: Paper lantern
    expert: true
    lines: [T1-B1, T2-B2, T3-B3, T2-L1, T2-R1, B2-L3, B2-R3]
    description: Three ribs run between a pointed top and base.
    par: 4
  - name: Maypole
    expert: true
    lines: [T2-B2, T2-L1, T2-R1, T2-L3, T2-R3, T2-BL, T2-BR]
    description: Six ribbons stream from the top of a pole.
    par: 4
  - name: Butterfly
    expert: true
    lines: [T2-B2, L2-R2, T1-B3, T3-B1, T1-L2, T3-R2, B1-L2, B3-R2]
    description: Four pointed wings open from one body.
    par: 4
  - name: Framed diamond
    expert: true
    lines: [T2-B2, L2-R2, TL-BR, TR-BL, T2-L2, T2-R2, B2-L2, B2-R2]
    description: Eight rays shine through a square on its point.
    par: 4
