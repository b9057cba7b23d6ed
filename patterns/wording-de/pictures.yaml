# Daily cards, their answers, and the words for people who cannot see a picture.
pictures:
  heading: Falte das Quadrat zu dieser Form
  task: Das gestrichelte Quadrat soll den Umriss genau füllen.
  rule: Falte alle Lagen, an Gitterlinien oder Diagonalen.
  badge:  # in a small circle: a short word over the number, and one under it
    one: mit {count} Faltung
    other: mit {count} Faltungen
  answer_for: Lösung vom {date}
  done: Fertig
  legend: Der dunklere Teil klappt über die gestrichelte Faltlinie.
  only_way: Dies ist der einzige kürzeste Weg.
  one_way_of: Dies ist einer von {count} kürzesten Wegen.

  alt_mat: Eine Matte hat {size} mal {size} Felder. Ihre Gitterlinien tragen Buchstaben (von links) und Zahlen (von oben), sodass die Matte von a1 bis {last} reicht. Darauf liegt ein quadratisches Blatt mit den Ecken {corners}. Falte das Blatt, bis es einen Umriss genau füllt.
  alt_rules:
    one: Falte alle Lagen, an Gitterlinien oder Diagonalen, und bleib mit dem Papier auf der Matte. Der kürzeste Weg braucht {count} Faltung.
    other: Falte alle Lagen, an Gitterlinien oder Diagonalen, und bleib mit dem Papier auf der Matte. Der kürzeste Weg braucht {count} Faltungen.
  alt_answer:
    one: Eine Lösung mit {count} Faltung.
    other: Eine Lösung mit {count} Faltungen.
