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

  cut: "**Découpez** une feuille. Posez-la sur le grand tapis d’un défi, entre les repères d’angle."
  fold: "**Pliez-la** selon ses lignes, toutes épaisseurs ensemble, pour couvrir exactement le contour teinté, avec le nombre de plis indiqué. Ne la faites ni glisser ni tourner, et restez sur le tapis."
  draw: "**Dessinez** chaque pli sur un petit tapis : un trait pour le pli, et une flèche pour le sens dans lequel le papier se rabat."
  example_fold: "Exemple : si vous pliez ainsi…"
  example_draw: …dessinez ceci.
  sheets: Feuilles à découper. Tout carré de papier de {side} mm de côté convient.

  key: Corrigé
  key_match: "**Comparez les dessins.** Chaque cadre est une bonne réponse. Il faut les mêmes traits, dans le même ordre, et des flèches de même sens. Peu importent la longueur d’un trait et l’endroit où la flèche le coupe."
  key_paper: "**Vérifiez tout autre chemin avec le papier.** Posez une feuille sur le grand tapis du défi et faites dans l’ordre les plis de l’élève. La réponse est juste si le papier reste sur le tapis et couvre exactement le contour, sans pli en trop."
  routes:
    one: "{count} chemin"
    other: "{count} chemins"
  all_shown: tous ici
  some_shown: dont {count} ici
