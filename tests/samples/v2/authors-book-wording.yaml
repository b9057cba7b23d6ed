format: foldkit.wording
version: 1
book:
  published_by: From {imprint}.
  trick_trim: Keep to the edges.
  quoted: "»{text}«"
  quoted_within: "›{text}‹"
