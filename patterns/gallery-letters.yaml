# The built-in set gallery-letters, from gentle to hard.
format: foldkit.batch
version: 1
title: Pictures of letters and signs
note: The names are model-labelled.
sheet: 8
mat: 12
puzzles:
  - {name: Letter D, id: v1s8m12-c3-ffffc0-fffffc-ffffff-ffffff-ffffff-fffff9-ffff90, min_folds: 4}
  - {name: Letter P, id: v1s8m12-e3-ffffc-fffff-fffff-ffff9-fff90-ff900-ff000-ff000, min_folds: 4}
  - {name: Letter V, id: v1s8m12-c3-c00006-fc006f-3ffff9-03ff90-003900, min_folds: 4}
  - {name: Letter M, id: v1s8m12-c3-c006-fc6f-ffff-ffff, min_folds: 4}
  - {name: Number 9, id: v1s8m12-g3-ffc-fff-fff-3ff-03f-06f-0f9, min_folds: 5}
  - {name: Musical note, id: v1s8m12-d5-006c0-02ffc-00f00-06f00-6ff00-3f900, min_folds: 6}
  - {name: Number 4, id: v1s8m12-e5-006f-06ff-6fff-ffff-003f-000f, min_folds: 6}
  - {name: Number 7, id: v1s8m12-e4-ffff-00ff-00ff-06f9-2f90, min_folds: 6}
  - {name: Letter S, id: v1s8m12-f4-ffc-fc0-3fc-6ff-fff, min_folds: 6}
  - {name: Letter F, id: v1s8m12-f4-fff-f90-ff0-f90-f00, min_folds: 6}
  - {name: Letter J, id: v1s8m12-d4-000f0-000fc-000ff-000ff-ffeff-3fff9, min_folds: 5}
  - {name: Letter N, id: v1s8m12-e7-fc6f-ffff-f3ff, min_folds: 6}
  - {name: Letter C, id: v1s8m12-e4-06f-6ff-f00-fc0-3ff, min_folds: 6}
  - {name: Question mark, id: v1s8m12-c5-06fc-6fff-006f-06f9-0f90-0300, min_folds: 6}
