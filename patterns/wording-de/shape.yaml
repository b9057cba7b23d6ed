# Fold the Shape: what its book, worksheet, pictures and web page share.
shape:
  game_title: Fold the Shape
  folds:
    one: "{count} Faltung"
    other: "{count} Faltungen"
  squares:
    one: "{count} Feld"
    other: "{count} Felder"
  level_easy: leicht
  level_standard: mittel
  level_hard: schwer

  # The four techniques, and what each means
  trim: Kürzen
  overhang: Überstand
  hidden: Versteckt
  detour: Umweg
  about_trim: Die Faltlinie liegt auf einer Außenkante des Umrisses, und die Klappe landet ganz auf Papier.
  about_overhang: Die Faltlinie liegt auf einer Außenkante, aber ein Teil der Klappe landet auf der freien Matte.
  about_hidden: Die Faltlinie liegt auf keiner Außenkante, darum verrät der Umriss nichts von ihr.
  about_detour: Die Faltung legt einen Teil des Umrisses frei, und eine spätere bedeckt ihn wieder.
  clue_trim: falte an den Kanten des Umrisses nach innen
  clue_overhang: eine Klappe landet teilweise auf der freien Matte
  clue_hidden: eine Faltlinie liegt auf keiner Kante des Umrisses
  clue_detour: eine Faltung legt einen Teil des Umrisses frei

  # The lesson
  fact_count: "**Zähle die Felder.** Jede Faltung verkleinert das Papier, aber höchstens auf die Hälfte. Von {whole} Feldern aus brauchst du mindestens eine Faltung, um auf {half} zu kommen, zwei für {quarter} und drei für weniger als {quarter}."
  fact_backwards: "**Denke rückwärts.** Die letzte Faltlinie wird zu einer Außenkante des Umrisses. Klappe ihn in Gedanken an dieser Kante auf wie ein Buch: Eine Faltung zuvor passte das Papier in die Form, die du jetzt siehst."
  example:
    one: Nimm den Umriss {corners}. Er bedeckt {count} Feld, weniger als die Hälfte von {whole}, und braucht also mindestens zwei Faltungen. Angenommen, die letzte Faltlinie ist {crease}, eine seiner Kanten. Klappe den Umriss dort auf und suche eine erste Faltung, nach der das Papier in diese Form passt. Die Lösung lautet {first}, dann {last}.
    other: Nimm den Umriss {corners}. Er bedeckt {count} Felder, weniger als die Hälfte von {whole}, und braucht also mindestens zwei Faltungen. Angenommen, die letzte Faltlinie ist {crease}, eine seiner Kanten. Klappe den Umriss dort auf und suche eine erste Faltung, nach der das Papier in diese Form passt. Die Lösung lautet {first}, dann {last}.

  # A move: the part that moves, and the crease's {place}, such as e, 4 or c6
  move_left: links {place}
  move_right: rechts {place}
  move_top: oben {place}
  move_bottom: unten {place}
  move_lower_left: unten links {place}
  move_upper_right: oben rechts {place}
  move_upper_left: oben links {place}
  move_lower_right: unten rechts {place}

  # The same in a sentence
  crease_vertical: die senkrechte Linie {place}
  crease_horizontal: die waagerechte Linie {place}
  crease_falling: die fallende Diagonale durch {place}
  crease_rising: die steigende Diagonale durch {place}
  fold_left: Falte den linken Teil über {crease}.
  fold_right: Falte den rechten Teil über {crease}.
  fold_top: Falte den oberen Teil über {crease}.
  fold_bottom: Falte den unteren Teil über {crease}.
  fold_lower_left: Falte den unteren linken Teil über {crease}.
  fold_upper_right: Falte den oberen rechten Teil über {crease}.
  fold_upper_left: Falte den oberen linken Teil über {crease}.
  fold_lower_right: Falte den unteren rechten Teil über {crease}.

  # An outline, for people who cannot see it
  outline_covers:
    one: Der Umriss bedeckt {count} Feld.
    other: Der Umriss bedeckt {count} Felder.
  corners: Die Ecken sind im Uhrzeigersinn {corners}.
  further_corners: Ein weiterer Rand hat die Ecken {corners}.
  midway: die Mitte zwischen {start} und {end}
