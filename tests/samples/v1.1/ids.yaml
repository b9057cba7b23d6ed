puzzles:
  - v1s4m8-e3-ff-ff-3f-03
  - {name: Kite, id: v1s4m8-d3-06f-6ff-3ff-03f}
