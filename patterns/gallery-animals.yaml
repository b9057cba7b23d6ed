# The built-in set gallery-animals, from gentle to hard.
format: foldkit.batch
version: 1
title: Pictures of animals
note: The names are model-labelled.
sheet: 8
mat: 12
puzzles:
  - {name: Seal, id: v1s8m12-b4-fc000000-3fc00000-0ffc0000-0fffc000-0ffffc6f-0ffffff9, min_folds: 3}
  - {name: Dog, id: v1s8m12-c6-06c0000-fffc000-00ffc00-00fffc0-00ffffc-00fffff, min_folds: 4}
  - {name: Frog, id: v1s8m12-d5-6ffc00-3fffc0-03fffc-06ffff, min_folds: 4}
  - {name: Tortoise, id: v1s8m12-d7-0006fffc-ffefffff-3fffffff, min_folds: 4}
  - {name: Snail, id: v1s8m12-d3-0006fc0-ff6fffc-3ffffff-03fffff, min_folds: 5}
  - {name: Dolphin, id: v1s8m12-d5-006ffc00-06ffffc0-29003ff0-000003fc-0000003f, min_folds: 6}
  - {name: Chick, id: v1s8m12-e5-00006fc-0006ff0-3c6fff0-0fffff0-03fff90, min_folds: 6}
  - {name: Kiwi, id: v1s8m12-d6-06ffc-6bfff-003ff, min_folds: 6}
  - {name: Worm, id: v1s8m12-c5-6ffc6f-f93ff9, min_folds: 6}
  - {name: Horse, id: v1s8m12-c6-06fc0-6fffc-fbfff-007ff-00fff, min_folds: 6}
  - {name: Shark, id: v1s8m12-e6-006000-6fffc6-3fffff, min_folds: 6}
  - {name: Crab, id: v1s8m12-d6-006c00-f6ffcf-3ffff9, min_folds: 6}
  - {name: Giraffe, id: v1s8m12-f5-bf000-0f000-0fc00-0ffc0-0fffc-00003, min_folds: 6}
  - {name: Bat, id: v1s8m12-c5-ffc6ff-93ff93-003900, min_folds: 6}
  - {name: Rhinoceros, id: v1s8m12-f6-c0000-fffff-3ffff-0393f, min_folds: 6}
  - {name: Elephant, id: v1s8m12-g6-6fff-ffff-0f3f, min_folds: 6}
  - {name: Owl, id: v1s8m12-f4-c6c-fff-fff-fff-3f9, min_folds: 6}
  - {name: Bull, id: v1s8m12-d5-c0006-fc06f-fffff-3fff9, min_folds: 6}
  - {name: Goldfish, id: v1s8m12-e4-006c0-3fffc-6fff9-00390, min_folds: 6}
  - {name: Kitten, id: v1s8m12-c3-c600-ff00-3fc0-0ffc-0ff9, min_folds: 6}
  - {name: Swan, id: v1s8m12-e4-6c0000-0f0000-0f0000-0ffff9-0fff90, min_folds: 5}
  - {name: Bear, id: v1s8m12-d6-6fffc-bffff-03f3f, min_folds: 6}
