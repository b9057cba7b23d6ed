format: foldkit.deck
version: 1
title: "Initials"
cards:
  - name: "V for Vera"
    free: true
    lines: [TL-B2, B2-TR]
    par: 2
  - name: "Ladder"
    free: true
    lines: [T1-B1, T3-B3, L1-R1, L2-R2, L3-R3]
    par: 4
