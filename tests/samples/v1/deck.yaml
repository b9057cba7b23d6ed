format: foldkit.deck
version: 1
title: Zoë's party
seed: "1"
cards:
  - name: "No"
    lines: [T2-B2, L2-R2, TL-BR, TR-BL]
    description: Eight rays, à la carte.
    par: 3
  - name: "007"
    lines: [T1-B1, T2-B2, L1-R1, TL-BR]
  - name: "19:30"
    lines: [TL-B1, B1-T2, T2-B3, B3-TR]
    par: 4
