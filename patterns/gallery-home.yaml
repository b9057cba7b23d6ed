# The built-in set gallery-home, from gentle to hard.
format: foldkit.batch
version: 1
title: Pictures of things at home
note: The names are model-labelled.
sheet: 8
mat: 12
puzzles:
  - {name: Wizard's hat, id: v1s8m12-c6-0006c000-006ffc00-06ffffc0-ffffffff, min_folds: 3}
  - {name: Pencil, id: v1s8m12-d5-6ffffff-3ffffff, min_folds: 4}
  - {name: Shoe, id: v1s8m12-c3-00006fc0-0006fffc-ffffffff-ffffffff-ffffffff, min_folds: 3}
  - {name: Cup, id: v1s8m12-c6-ffffffff-ffffffff-fffffff9-3ffff900-03ff9000, min_folds: 4}
  - {name: Grand piano, id: v1s8m12-f3-ffc00-fff00-ffffc-fffff-fffff, min_folds: 4}
  - {name: Coat hanger, id: v1s8m12-c7-0006c000-006ffc00-06f93fc0-6f9003fc, min_folds: 5}
  - {name: Bookmark, id: v1s8m12-e7-fff-fff-fbf-903, min_folds: 4}
  - {name: Apple, id: v1s8m12-d2-00c0-ffff-ffff-3ff9, min_folds: 6}
  - {name: Camera, id: v1s8m12-c4-06fc0-fffff-fffff-fffff, min_folds: 5}
  - {name: Tap, id: v1s8m12-e4-0006c0-06ffff-6fffff-ff0000-f90000, min_folds: 5}
  - {name: Shorts, id: v1s8m12-d7-ffff-ffff-f93f-f00f, min_folds: 6}
  - {name: T-shirt, id: v1s8m12-d7-6ffc-3ff9-0ff0-0ff0, min_folds: 6}
  - {name: Bathtub, id: v1s8m12-d4-f00000-f00000-ffffff-3ffff9, min_folds: 6}
  - {name: Cap, id: v1s8m12-c7-006ffc-00ffff-2fffff, min_folds: 6}
  - {name: Funnel, id: v1s8m12-c3-3ffff9-03ff90-00ff00, min_folds: 5}
  - {name: Teapot, id: v1s8m12-d3-0006ffc-fc6ffff-3ffffff-03fffff-003fff9, min_folds: 6}
  - {name: Light bulb, id: v1s8m12-d5-06c0-6ffc-ffff-3ff9-0ff0-0ff0, min_folds: 6}
  - {name: Bottle, id: v1s8m12-c3-0f0-6fc-fff-fff-fff, min_folds: 6}
  - {name: Iron, id: v1s8m12-c4-00bff-06fff-6ffff, min_folds: 6}
  - {name: Magnet, id: v1s8m12-e4-06f00-6f900-f906f-ff6f9-3ff90, min_folds: 5}
  - {name: Chair, id: v1s8m12-g4-6000-f000-ffff-f93f-1003, min_folds: 6}
  - {name: Doughnut, id: v1s8m12-d4-6ffc-f93f-fc6f-3ff9, min_folds: 6}
  - {name: Ice lolly, id: v1s8m12-e6-6fc-fff-fff-0f0-0f0, min_folds: 6}
  - {name: Spinning top, id: v1s8m12-d3-00f00-fffff-3fff9-03f90, min_folds: 6}
  - {name: Top hat, id: v1s8m12-d3-0ff0-0ff0-0ff0-ffff, min_folds: 6}
  - {name: Spoon, id: v1s8m12-d5-06ff000-2ffffff-03ff900, min_folds: 6}
