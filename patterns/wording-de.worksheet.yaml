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

  cut: "**Schneide** ein Blatt aus. Lege es auf die große Matte eines Rätsels, zwischen die Eckmarken."
  fold: "**Falte** es an seinen Linien, immer alle Lagen, bis es den getönten Umriss genau bedeckt. Falte nur so oft wie angegeben. Verschiebe und drehe das Blatt nicht, und bleib auf der Matte."
  draw: "**Zeichne** jede Faltung auf eine eigene kleine Matte: die Faltlinie als Strich, die Richtung als Pfeil."
  example_fold: "Beispiel: Wenn du so faltest,"
  example_draw: dann zeichnest du das.
  sheets: Blätter zum Ausschneiden. Jedes Papierquadrat mit {side} mm Seitenlänge passt.

  key: Lösungen
  key_match: "**Bilder vergleichen.** Jeder Rahmen zeigt eine richtige Lösung. Linien, Reihenfolge und Pfeilrichtung müssen übereinstimmen. Wie lang eine Linie ist und wo der Pfeil sie kreuzt, spielt keine Rolle."
  key_paper: "**Andere Wege mit Papier prüfen.** Ein Blatt auf die große Matte des Rätsels legen und die Zeichnungen der Reihe nach falten. Die Lösung stimmt, wenn das Papier auf der Matte bleibt und ohne zusätzliche Faltung genau den Umriss bedeckt."
  routes:
    one: "{count} Weg"
    other: "{count} Wege"
  all_shown: alle gezeigt
  some_shown: "{count} gezeigt"
