format: foldkit.edition
version: 1
imprint: Your Press
wording: authors-book-wording.yaml
pages:
  - text: For you
  - title: Hello
    text: |
      A "line" that
      goes on.

      - one
        - two
chapters:
  - {title: Only, count: 1, folds: 2, technique: trim, text: Start *here*.}
outputs:
  - make: book
    output: book.pdf
    cover: cover.pdf
    cover_art: art.png
    blurb: |
      First.

      - Second.
