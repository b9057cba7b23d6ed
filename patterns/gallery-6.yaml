# The built-in set gallery-6, from gentle to hard. Copy this form for pictures of your own.
format: foldkit.batch
version: 1
title: Pictures from a 6 x 6 sheet
note: The names are model-labelled.
sheet: 6
mat: 10
puzzles:
  - {name: Bowl, id: v1s6m10-c5-ffffff-ffffff-3ffff9-03ff90, min_folds: 3}
  - {name: Shield, id: v1s6m10-e3-ffff-ffff-ffff-ffff-3ff9-0390, min_folds: 3}
  - {name: House, id: v1s6m10-d3-00400-06fc0-6fffc-fffff-fffff-fffff, min_folds: 3}
  - {name: Gem, id: v1s6m10-c3-6ffffc-ffffff-3ffff9-03ff90-003900, min_folds: 4}
  - {name: Boot, id: v1s6m10-e4-ff00-ff00-ffc0-fffc-ffff, min_folds: 3}
  - {name: Egg, id: v1s6m10-d3-06fc0-6fffc-fffff-fffff-fffff-3fff9, min_folds: 5}
  - {name: Crow, id: v1s6m10-c4-6c0000-0fc000-0ffc00-0fffc0-03fffc, min_folds: 4}
  - {name: Moon, id: v1s6m10-c3-0000c-0000f-0006f-006ff-3fff9, min_folds: 4}
  - {name: Van, id: v1s6m10-c4-fffc00-fffffc-ffffff, min_folds: 4}
  - {name: Penguin, id: v1s6m10-d5-6fc0-0ff0-0ffc-0fff, min_folds: 5}
  - {name: Number 1, id: v1s6m10-e3-6f-3f-0f-0f-0f, min_folds: 5}
  - {name: Saucepan, id: v1s6m10-c5-ffffff-3ff900, min_folds: 5}
  - {name: Flying saucer, id: v1s6m10-c6-06ffc0-3ffff9, min_folds: 6}
  - {name: Car, id: v1s6m10-c4-06fc00-fffffc-ffffff, min_folds: 5}
  - {name: Heart, id: v1s6m10-e3-6c6c-ffff-3ff9-0390, min_folds: 6}
  - {name: Cat, id: v1s6m10-c5-6e000-ffc06-ffff9, min_folds: 5}
  - {name: Whale, id: v1s6m10-d5-6ffc6-3fff9, min_folds: 6}
  - {name: Lips, id: v1s6m10-d5-6fefc-3fff9, min_folds: 6}
  - {name: Bridge, id: v1s6m10-d5-fffff-f903f, min_folds: 5}
  - {name: Crown, id: v1s6m10-e5-c6c6-ffff, min_folds: 5}
  - {name: Bird, id: v1s6m10-c4-6fc000-0ffc69-03ff90, min_folds: 6}
  - {name: Mountains, id: v1s6m10-c5-06c6c0-6ffffc, min_folds: 6}
  - {name: Candy cane, id: v1s6m10-d4-6fc-f9f-00f-00f, min_folds: 6}
  - {name: Moustache, id: v1s6m10-c6-06ffc0-3f93f9, min_folds: 6}
  - {name: Rabbit, id: v1s6m10-e5-690-ffc-3ff, min_folds: 6}
  - {name: Duck, id: v1s6m10-c4-6c0000-0ffff9-03ff90, min_folds: 5}
  - {name: High heel, id: v1s6m10-e4-fc00-ff00-93fc, min_folds: 5}
  - {name: Tree, id: v1s6m10-e3-040-6fc-fff-fff-0f0, min_folds: 5}
  - {name: Cat face, id: v1s6m10-d4-c006-ffff-3ff9, min_folds: 6}
  - {name: Sailing boat, id: v1s6m10-c5-00c00-00fc0-2ffff, min_folds: 6}
  - {name: Loudspeaker, id: v1s6m10-d5-06f-fff-03f, min_folds: 6}
  - {name: Speech bubble, id: v1s6m10-d4-6ffc-ffff-0900, min_folds: 6}
  - {name: Mitten, id: v1s6m10-e4-0fc-4ff-3ff-0ff, min_folds: 6}
  - {name: Horseshoe, id: v1s6m10-d5-f00f-fc6f-3ff9, min_folds: 6}
