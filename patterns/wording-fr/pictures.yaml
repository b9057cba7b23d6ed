# Daily cards, their answers, and the words for people who cannot see a picture.
pictures:
  heading: Pliez le carré pour obtenir la forme
  task: Le carré en tirets doit remplir exactement le contour.
  rule: Pliez le tout, selon la grille ou en diagonale.
  badge:  # in a small circle: a short word over the number, and one under it
    one: en {count} pli
    other: en {count} plis
  answer_for: Solution du {date}
  done: Terminé
  legend: La partie foncée se rabat le long des tirets.
  only_way: C’est la seule solution aussi courte.
  one_way_of: C’est l’une des {count} solutions les plus courtes.

  alt_mat: "Sur un tapis de {size} cases sur {size}, les lignes portent des lettres à partir de la gauche et des numéros à partir du haut : il va donc de a1 à {last}. Une feuille carrée y est posée, avec pour sommets {corners}. Pliez-la jusqu’à ce qu’elle remplisse exactement un contour."
  alt_rules:
    one: Pliez toutes les épaisseurs, selon les lignes de la grille ou les diagonales, sans faire sortir le papier du tapis. La solution la plus courte demande {count} pli.
    other: Pliez toutes les épaisseurs, selon les lignes de la grille ou les diagonales, sans faire sortir le papier du tapis. La solution la plus courte demande {count} plis.
  alt_answer:
    one: Une solution en {count} pli.
    other: Une solution en {count} plis.
