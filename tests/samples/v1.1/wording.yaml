format: foldkit.wording
version: 1
language: pl
texts:
  part_score: Karta wyników
  page_number: Strona {page} z {pages}
card_texts:
  Compass rose:
    name: Róża wiatrów
