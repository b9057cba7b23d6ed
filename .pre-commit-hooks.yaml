- id: foldkit-verify
  name: foldkit verify
  description: Prove every claim in the repository's batches, decks and editions.
  entry: foldkit verify
  language: python
  args: [.]
  pass_filenames: false # --unique compares each file with those that did not change
  files: (?i)\.(json|ya?ml|csv)$
  exclude: (^|/)\.foldkit # its own hidden files, such as the copies of its schemas
