# Pages for a class, and the teacher's key.
worksheet:
  by: von {author}
  name: Name
  date: Datum
  version: Gruppe {letter}
  table: Tisch {number}
  copy: Exemplar {number}
  copy_version: Exemplar {number}, Gruppe {letter}
  page: "{page} von {pages}"

  cut: "**Schneide** ein Blatt von den Seiten mit den großen Matten aus. Lege es zwischen die Eckmarken eines Rätsels."
  fold: "**Falte** es an seinen Linien, immer alle Lagen, bis es den getönten Umriss genau bedeckt. Falte nur so oft wie angegeben. Verschiebe und drehe das Blatt nicht, und bleib auf der Matte."
  draw: "**Zeichne** jede Faltung auf eine eigene kleine Matte: die Faltlinie als Strich, die Richtung als Pfeil."
  example_paper: "Beispiel: Wenn du das Papier so faltest, …"
  example_draw: … zeichnest du das.
  sheets: Blätter zum Ausschneiden. Jedes Papierquadrat mit {side} mm Seitenlänge passt.

  key: Lösungen
  key_match: "**Bilder vergleichen.** Jeder Kasten ist eine richtige Lösung: gleiche Linien, gleiche Reihenfolge, gleiche Pfeilrichtung. Die Länge der Linien und die Lage der Pfeile sind egal."
  key_complete: "**Hier stehen alle richtigen Lösungen.** Jede andere ist falsch."
  key_paper: "**Wo nur einige stehen, mit Papier prüfen.** Ein Blatt auf die große Matte des Rätsels legen und Schritt für Schritt wie gezeichnet falten. Die Lösung stimmt, wenn das Papier nach der angegebenen Zahl von Faltungen genau den Umriss bedeckt. Sind alle Lösungen gezeigt, ist jede andere falsch."
  routes:
    one: "{count} Lösung"
    other: "{count} Lösungen"
  all_shown: alle gezeigt
  no_other: keine weitere
  some_shown: nur {count} gezeigt
  or: oder
