# The built-in set gallery-6, from gentle to hard. Copy this form for pictures of your own.
format: foldkit.batch
version: 1
title: Pictures from a 6 x 6 sheet
note: The names are model-labelled.
sheet: 6
mat: 10
puzzles:
  - name: House
    id: v1s6m10-c4-006c00-06ffc0-6ffffc-ffffff-ffffff
    min_folds: 2
  - name: Shield
    id: v1s6m10-e3-ffff-ffff-ffff-ffff-3ff9-0390
    min_folds: 3
  - name: Pencil
    id: v1s6m10-e3-6c-ff-ff-ff-ff-ff
    min_folds: 4
  - name: Gem
    id: v1s6m10-c3-6ffffc-ffffff-3ffff9-03ff90-003900
    min_folds: 4
  - name: Egg
    id: v1s6m10-d3-06fc0-6fffc-fffff-fffff-fffff-3fff9
    min_folds: 5
  - name: Raindrop
    id: v1s6m10-e4-06c0-6ffc-ffff-ffff-3ff9
    min_folds: 5
  - name: Stairs
    id: v1s6m10-d5-000f-00ff-0ff9-ff90
    min_folds: 5
  - name: Fox
    id: v1s6m10-e3-fc6f-ffff-3ff9-0390
    min_folds: 4
  - name: Moon
    id: v1s6m10-d4-003c-000f-c06f-3fff
    min_folds: 4
  - name: Heart
    id: v1s6m10-e3-6c6c-ffff-3ff9-0390
    min_folds: 6
  - name: Boat
    id: v1s6m10-c4-006c00-3ffff9-03ff90
    min_folds: 5
  - name: Moustache
    id: v1s6m10-c6-06ffc0-3f93f9
    min_folds: 6
  - name: Bowl
    id: v1s6m10-c5-ffffff-3ffff9-03ff90
    min_folds: 3
  - name: Snake
    id: v1s6m10-e3-6f-f9-fc-3f-6f-f9
    min_folds: 5
  - name: Tree
    id: v1s6m10-e3-040-6fc-fff-fff-0f0
    min_folds: 5
  - name: Ice lolly
    id: v1s6m10-e4-6fc-fff-fff-0f0
    min_folds: 6
  - name: Hat
    id: v1s6m10-c5-06ffc0-ffffff
    min_folds: 4
  - name: Mallet
    id: v1s6m10-e5-fff-fff-0f0
    min_folds: 5
  - name: Rocket
    id: v1s6m10-e4-6c-ff-ff-ff-93
    min_folds: 5
  - name: Flying saucer
    id: v1s6m10-c5-06ffc0-3ffff9
    min_folds: 6
  - name: Spinning top
    id: v1s6m10-d4-00f00-3fff9-03f90-00100
    min_folds: 6
  - name: Arrow
    id: v1s6m10-d5-00fc0-ffff8-00f90
    min_folds: 6
  - name: Mountains
    id: v1s6m10-d5-0440-6ffc-ffff
    min_folds: 6
  - name: Vase
    id: v1s6m10-d5-0ff0-6ffc-3ff9
    min_folds: 6
  - name: Cat
    id: v1s6m10-e5-c06-fff-fff
    min_folds: 6
  - name: Horseshoe
    id: v1s6m10-d5-f00f-fc6f-3ff9
    min_folds: 6
