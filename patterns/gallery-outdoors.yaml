# The built-in set gallery-outdoors, from gentle to hard.
format: foldkit.batch
version: 1
title: Pictures of things out of doors
note: The names are model-labelled.
sheet: 8
mat: 12
puzzles:
  - {name: Volcano, id: v1s8m12-c8-006ffc00-06ffffc0-6ffffffc, min_folds: 3}
  - {name: Barn, id: v1s8m12-c5-006ffc00-06ffffc0-6ffffffc-ffffffff-ffffffff-ffffffff, min_folds: 3}
  - {name: Cottage, id: v1s8m12-e5-006c00-06fff0-6ffffc-ffffff-ffffff-ffffff, min_folds: 3}
  - {name: Igloo, id: v1s8m12-d7-06ffc0-6ffffc-ff00ff, min_folds: 4}
  - {name: Church, id: v1s8m12-d3-60000-f0000-fffff-fffff, min_folds: 5}
  - {name: Cloud, id: v1s8m12-c3-006ffc00-06ffffc0-fffffffc-ffffffff-3ffffff9, min_folds: 5}
  - {name: Axe, id: v1s8m12-c6-0006c0-006ffc-06fff9-6f9390-f90000, min_folds: 5}
  - {name: Tent, id: v1s8m12-d6-00400-06fc0-6fffc-ff0ff, min_folds: 6}
  - {name: Kennel, id: v1s8m12-c6-06c0-6ffc-f93f-f00f, min_folds: 5}
  - {name: Castle, id: v1s8m12-d5-f00f-ffff-ffff, min_folds: 6}
  - {name: Sword, id: v1s8m12-e3-00006c-0006f9-006f90-0ff900-6ff000-390000, min_folds: 6}
  - {name: Watering can, id: v1s8m12-e3-c00000-fc6fff-3fffff-03ffff-003fff, min_folds: 5}
  - {name: Rainbow, id: v1s8m12-d7-06ffc0-6ffffc-f9003f-f0000f, min_folds: 6}
  - {name: Slide, id: v1s8m12-d5-fc000-ffc00-f3fc0-f03fc, min_folds: 6}
  - {name: Flag, id: v1s8m12-e4-fc00-ffc0-fffc-f900-f000-f000-9000, min_folds: 6}
  - {name: Hockey stick, id: v1s8m12-d3-000006f-00006f9-0006f90-406f900-3ff9000, min_folds: 6}
  - {name: Drill, id: v1s8m12-d5-06fff-fffff-000ff-000f9-000f0, min_folds: 5}
  - {name: Acorn, id: v1s8m12-e3-06c0-0ff0-ffff-ffff-3ff9-0390, min_folds: 6}
  - {name: Umbrella, id: v1s8m12-c6-0004000-006fc00-06fffc0-6fffffc-000f000, min_folds: 5}
  - {name: Mallet, id: v1s8m12-e6-fff-fff-0f0-0f0-0f0, min_folds: 6}
  - {name: Wave, id: v1s8m12-c8-006ffc-06ffd0-6ffffc, min_folds: 6}
  - {name: Spade, id: v1s8m12-e3-0f0-0f0-0f0-fff-fff-3f9-010, min_folds: 6}
