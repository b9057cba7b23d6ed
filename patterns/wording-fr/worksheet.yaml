# Pages for a class, and the teacher's key.
worksheet:
  by: par {author}
  name: Nom
  date: Date
  version: Sujet {letter}
  table: Table {number}
  copy: Exemplaire {number}
  copy_version: Exemplaire {number}, sujet {letter}
  page: "{page} sur {pages}"

  cut: "**Découpez** une feuille dans les pages des grands tapis. Posez-la entre les repères d’angle d’un défi."
  fold: "**Pliez-la** selon ses lignes, toutes épaisseurs ensemble, pour couvrir exactement le contour teinté, avec le nombre de plis indiqué. Ne la faites ni glisser ni tourner, et restez sur le tapis."
  draw: "**Dessinez** chaque pli sur un petit tapis : un trait pour le pli, et une flèche pour le sens dans lequel le papier se rabat."
  example_paper: "Exemple : si vous pliez le papier ainsi…"
  example_draw: …dessinez ceci.
  sheets: Feuilles à découper. Tout carré de papier de {side} mm de côté convient.

  key: Corrigé
  key_match: "**Comparez les dessins.** Chaque cadre est une solution : mêmes traits, même ordre, flèches de même sens. Peu importent la longueur du trait et la place de la flèche."
  key_complete: "**Ce corrigé montre toutes les solutions.** Toute autre réponse est fausse."
  key_paper: "**S’il manque des solutions, vérifiez avec le papier.** Posez une feuille sur le grand tapis du défi et faites dans l’ordre les plis de l’élève. La réponse est juste si le papier couvre exactement le contour après le nombre de plis indiqué. Quand toutes les solutions figurent ici, toute autre est fausse."
  routes:
    one: "{count} solution"
    other: "{count} solutions"
  all_shown: toutes ici
  no_other: pas d’autre
  some_shown: dont {count} ici
  or: ou
