format: foldkit.wording
version: 1
language: pl
texts:
  page_number: Strona {page} z {pages}
shape:
  folds:
    one: "{count} zgięcie"
    few: "{count} zgięcia"
    many: "{count} zgięć"
    other: "{count} zgięcia"
  fact_backwards: ""
names:
  Heart: Serce
