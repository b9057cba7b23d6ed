# The built-in set gallery-4, from gentle to hard. Copy this form for pictures of your own.
format: foldkit.batch
version: 1
title: Pictures from a 4 x 4 sheet
note: The names are model-labelled.
sheet: 4
mat: 8
puzzles:
  - name: Bowl
    id: v1s4m8-c5-ffff-3ff9
    min_folds: 3
  - name: House
    id: v1s4m8-c3-06c0-6ffc-ffff-ffff
    min_folds: 2
  - name: Shield
    id: v1s4m8-d3-fff-fff-3f9-010
    min_folds: 3
  - name: Stop sign
    id: v1s4m8-c3-6ffc-ffff-ffff-3ff9
    min_folds: 4
  - name: Gem
    id: v1s4m8-c3-6ffc-3ff9-0390
    min_folds: 4
  - name: Raindrop
    id: v1s4m8-d3-040-6fc-fff-3f9
    min_folds: 5
  - name: Crayon
    id: v1s4m8-d4-6c-ff-ff-ff
    min_folds: 3
  - name: Party hat
    id: v1s4m8-c4-06c0-ffff
    min_folds: 3
  - name: Stairs
    id: v1s4m8-d4-00f-0ff-ff9
    min_folds: 4
  - name: Boat
    id: v1s4m8-c4-06c0-3ff9
    min_folds: 5
  - name: Tulip
    id: v1s4m8-e3-c6-ff-39
    min_folds: 4
  - name: Heart
    id: v1s4m8-e3-44-ff-39
    min_folds: 6
  - name: Letter V
    id: v1s4m8-d4-3c69-0390
    min_folds: 5
  - name: Moon
    id: v1s4m8-d4-00c-007-3e9
    min_folds: 5
  - name: Arrow
    id: v1s4m8-d4-060-2ff-030
    min_folds: 5
  - name: Snake
    id: v1s4m8-e3-6-d-7-9
    min_folds: 6
  - name: Mushroom
    id: v1s4m8-d4-6fc-0f0
    min_folds: 6
  - name: Mountains
    id: v1s4m8-d4-6ec-fff
    min_folds: 6
  - name: Crown
    id: v1s4m8-c5-3ee9
    min_folds: 6
  - name: Fish
    id: v1s4m8-d4-6e-3b
    min_folds: 7
  - name: Letter Y
    id: v1s4m8-d4-2e8-0f0
    min_folds: 7
