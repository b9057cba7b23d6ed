# The built-in set gallery-4, from gentle to hard. Copy this form for pictures of your own.
format: foldkit.batch
version: 1
title: Pictures from a 4 x 4 sheet
note: The names are model-labelled.
sheet: 4
mat: 8
puzzles:
  - {name: Bowl, id: v1s4m8-c3-ffff-3ff9, min_folds: 3}
  - {name: House, id: v1s4m8-c3-06c0-6ffc-ffff-ffff, min_folds: 2}
  - {name: Stop sign, id: v1s4m8-c3-6ffc-ffff-ffff-3ff9, min_folds: 4}
  - {name: Gem, id: v1s4m8-c3-6ffc-3ff9-0390, min_folds: 4}
  - {name: Cleaver, id: v1s4m8-c4-ffff-ff90, min_folds: 3}
  - {name: Raindrop, id: v1s4m8-d3-040-6fc-fff-3f9, min_folds: 5}
  - {name: Fox, id: v1s4m8-e3-c6-ff-39, min_folds: 4}
  - {name: Sock, id: v1s4m8-d4-0f-0f-6f-f9, min_folds: 4}
  - {name: Heart, id: v1s4m8-e3-44-ff-39, min_folds: 6}
  - {name: Double arrow, id: v1s4m8-c3-007-069-e90, min_folds: 5}
  - {name: Stairs, id: v1s4m8-c3-00f-0ff-ff9, min_folds: 4}
  - {name: Boat, id: v1s4m8-c4-06c0-3ff9, min_folds: 5}
  - {name: Boomerang, id: v1s4m8-d4-3c-07-69-90, min_folds: 4}
  - {name: Tick, id: v1s4m8-c3-0004-0069-3e90, min_folds: 5}
  - {name: Factory, id: v1s4m8-d3-cc-ff, min_folds: 5}
  - {name: Letter L, id: v1s4m8-d4-f0-f0-ff, min_folds: 4}
  - {name: Arrow, id: v1s4m8-c4-0c0-ff8-090, min_folds: 5}
  - {name: Moon, id: v1s4m8-d4-00c-007-3e9, min_folds: 5}
  - {name: Telephone, id: v1s4m8-c4-400-d00-3e8, min_folds: 6}
  - {name: Lightning, id: v1s4m8-d4-60-3c-09, min_folds: 7}
  - {name: Mushroom, id: v1s4m8-d4-6fc-0f0, min_folds: 6}
  - {name: Fish, id: v1s4m8-d4-6e-3b, min_folds: 7}
  - {name: Tulip, id: v1s4m8-d4-ee-39, min_folds: 7}
  - {name: Letter Y, id: v1s4m8-d4-2e8-0f0, min_folds: 7}
