format: foldkit.edition
version: 1
title: Spring Folds
author: The puzzle club
volume: 2
seed: spring
lang: de
theme: playful
exclude: [v1s4m8-e3-ff-ff-3f-03]
pages:
  - {title: Welcome, text: A paragraph of the author's own., place: front}
chapters:
  - {title: Gentle, count: 3, difficulty: 1-3.5, text: Start here.}
  - {level: ["easy:1", "standard:1"], sheet: 5}
  - {title: Pictures, source: gallery-4, count: 2}
outputs:
  - {make: book, output: out/book.pdf, paper: 6x9, cover: out/cover.pdf}
  - {make: export, format: html, output: out/play.html}
