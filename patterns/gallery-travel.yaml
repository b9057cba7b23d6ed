# The built-in set gallery-travel, from gentle to hard.
format: foldkit.batch
version: 1
title: Pictures of things that go
note: The names are model-labelled.
sheet: 8
mat: 12
puzzles:
  - {name: Canoe, id: v1s8m12-c3-3ffffff9-03ffff90, min_folds: 3}
  - {name: Lorry, id: v1s8m12-c3-0006ffff-006fffff-ffffffff-ffffffff-ffffffff, min_folds: 2}
  - {name: Paper boat, id: v1s8m12-c7-0006c000-006ffc00-3ffffff9, min_folds: 3}
  - {name: Gondola, id: v1s8m12-d5-0000006-c00006f-3ffffff, min_folds: 5}
  - {name: Rocket, id: v1s8m12-d7-006c00-06ffc0-0ffff0-6f93fc-f9003f, min_folds: 5}
  - {name: Submarine, id: v1s8m12-e4-06f000-fffffc-ffffff, min_folds: 5}
  - {name: Steam engine, id: v1s8m12-e3-6f06ff-ffefff-ffffff, min_folds: 6}
  - {name: Pram, id: v1s8m12-d6-c00ff-3feff-03ff9, min_folds: 6}
  - {name: Steamboat, id: v1s8m12-c3-00ff00-00ff00-3ffff9, min_folds: 6}
  - {name: Helicopter, id: v1s8m12-e7-06fc06-6ffff9-fff000, min_folds: 6}
  - {name: Speedboat, id: v1s8m12-c6-000c000-3ffffff-03ffff9, min_folds: 5}
  - {name: Aeroplane, id: v1s8m12-c5-0000006-6fffff9-003ff90-0000100, min_folds: 6}
  - {name: Digger, id: v1s8m12-d4-00c00-6bfc0-00fff-00fff, min_folds: 6}
  - {name: Tractor, id: v1s8m12-e5-00ff-00ff-ffff-fbff, min_folds: 6}
