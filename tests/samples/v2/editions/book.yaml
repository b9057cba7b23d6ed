format: foldkit.edition
version: 1
title: Summer Folds
imprint: Your Press
seed: summer
exclude: [gallery-6]
pages:
  - text: For *you*.
chapters:
  - {title: Gentle, count: 3, difficulty: 1-3.5}
  - {title: Pictures, source: gallery-4, count: 2}
outputs:
  - {make: book, output: out/book.pdf, paper: 6x9}
