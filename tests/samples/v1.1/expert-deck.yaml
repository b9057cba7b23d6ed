format: foldkit.deck
version: 1
title: "Fold & Reveal"
seed: "1"
cards:
  - name: "Quartered diamond"
    expert: true
    lines: [T1-L1, T2-L2, T2-B2, T2-R2, T3-R1, L2-B2, L2-R2, L3-B1, B2-R2, B3-R3]
    description: "A diamond, a cross and four clipped corners; alike from every side."
    par: 4
