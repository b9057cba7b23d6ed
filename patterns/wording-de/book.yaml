# A book and its cover.
book:
  # The title page and the copyright page
  summary: "{count} Falträtsel mit {folds}"
  folds_range: "{fewest} bis {count} Faltungen"
  answers_to:
    one: Die Lösung zu {count} Falträtsel mit {folds}
    other: Lösungen zu {count} Falträtseln mit {folds}
  volume: Band {number}
  and_others: "{author} und andere"
  series: Ein Buch aus der Reihe {game}
  copyright: © {holder}. Alle Rechte vorbehalten.
  may_copy: Die Matten und Blätter am Ende des Buches dürfen zum Lösen dieser Rätsel kopiert werden.
  published_by: Erschienen bei {imprint}.
  isbn: ISBN {isbn}
  proved: Die Mindestzahl an Faltungen wurde für jedes Rätsel per Computersuche bewiesen.
  modelled: Die Stufen beruhen auf einem Rechenmodell des Spielverhaltens.
  made_with: Erstellt mit foldkit, gesetzt in der {font}.

  # Headings
  title_page: Titel
  contents: Inhalt
  rules: So wird gespielt
  techniques: Vier Techniken
  puzzles: Rätsel
  hints: Tipps
  answers: Lösungen
  mat: Eine Matte zum Falten
  sheets: Blätter zum Ausschneiden

  # How to play
  aim: "**Das Ziel.** Ein quadratisches Blatt liegt zwischen den Eckmarken auf der Matte. Falte es, bis es den getönten Umriss genau bedeckt. Jeder Weg gilt, aber die Kunst ist, mit so wenigen Faltungen auszukommen, wie beim Rätsel steht."
  a_fold: "**Eine Faltung** klappt alles Papier von einer Seite der Faltlinie auf die andere. Die Faltlinie ist eine Gitterlinie oder eine Diagonale mit Papier auf beiden Seiten. Welche Seite du umklappst, ist dir überlassen. Nichts darf neben der Matte landen, und du darfst das Blatt weder verschieben noch drehen."
  notation_heading: Eine Faltung aufschreiben
  notation: "Nenne erst die Seite, die umklappt, dann die Faltlinie. „{left}“ faltet alles links der Linie {letter} um, „{top}“ alles über der Linie {number}. Eine Diagonale heißt nach einem beliebigen Gitterpunkt auf ihr: „{diagonal}“ faltet diese Seite an der Diagonale durch den Schnittpunkt von {across} und {down} um."
  picture_key: Die dicke Linie ist der Rand des Papiers, die Faltlinie ist gestrichelt. Der Pfeil zeigt, welcher Teil umklappt, und eine gepunktete Linie zeigt, wo er landet. Eine Diagonale kann nach jedem ihrer Gitterpunkte heißen; der jeweils genannte ist mit einem dicken Punkt markiert.
  facts_heading: Zwei Dinge, die helfen
  example_heading: Ein Beispiel
  usage_heading: Zu diesem Buch
  usage_grades: "**Die Stufen** reichen von 1 bis 10, eine halbe Raute je Stufe. Sie zeigen, wie schwer ein kürzester Weg etwa zu finden ist."
  usage_paper: "**Echtes Papier** hilft. Hinten findest du eine große Matte und passende Blätter. Falte dort und vergleiche anhand der Buchstaben und Zahlen mit dem Rätsel."
  usage_lines: "**Die Zeilen** neben oder unter einer Matte sind für je eine Faltung."
  usage_hints: "**Tipps** gibt es in zwei Stärken. Du findest sie unter der Tippnummer, die bei jedem Rätsel steht. Danach zeigen die Lösungen jede Faltung."
  usage_id: "**Der Code** unter einer Matte ist die Kennung des Rätsels und beschreibt seinen Umriss. Hier brauchst du ihn nicht, aber im Programm foldkit kannst du das Rätsel damit spielen oder lösen lassen."
  usage_qr: "**Der QR-Code** öffnet das Rätsel im Web, zum Falten am Bildschirm. Die Adresse der Seite lautet {url}"
  techniques_intro: Schwer wird ein Rätsel weniger durch die Zahl der Faltungen als durch ihre Art. Hier sind die vier Arten, die leichteste zuerst. In den Beispielen geht es jeweils um die erste Faltung. Der Umriss ist getönt wie im Rätsel, die dicke Linie ist der Rand des Papiers.
  advice_trim: Klappe weg, was übersteht.
  advice_overhang: Wo der Umriss über das Papier hinausragt, muss eine Klappe hinreichen.
  advice_hidden: Sie verkleinert das Papier so, dass eine spätere Klappe richtig landet.
  advice_detour: Wenn alles scheitert, was richtig aussieht, probiere etwas, das falsch aussieht.
  wider_mat: Dieses Beispiel gilt für das übliche {side}×{side}-Blatt auf einer größeren Matte.

  # Chapters and puzzles
  chapter: Kapitel {number}
  chapter_set: "{title}, Teil {number}"
  one_puzzle: Rätsel {number}
  puzzle_range: Rätsel {first}–{last}
  sheet: "{side}×{side}-Blatt"
  grade: Stufe {grade}
  grade_range: Stufe {lowest} bis {highest}
  chapter_sheet: Hier misst das Blatt {side} × {side}, du beginnst also mit {count} Feldern.
  colour_in: Male jeden Umriss aus, den du gelöst hast.
  spare: Platz zum Tüfteln
  hint: Tipp {number}
  hints_at: Tipps S. {page}
  answers_at: Lösungen S. {page}

  # Hints and answers
  hints_intro: Schlage die Tippnummer nach, die bei deinem Rätsel steht. Die Nummern sind gemischt, darum verraten die Nachbarzeilen nichts.
  nudge_heading: Ein kleiner Wink
  nudge_note: Jeder Wink nennt den Teil, der zuerst umklappt, aber nicht die Seite. Eine Ecke wird am Blattrand gemessen. Außenkanten sind die des Umrisses.
  start_half_straight: Zuerst eine Hälfte, Kante auf Kante.
  start_half_diagonal: Zuerst eine Hälfte, Ecke auf Ecke.
  start_strip:
    one: Zuerst ein Streifen, {count} Feld breit.
    other: Zuerst ein Streifen, {count} Felder breit.
  start_corner:
    one: Zuerst eine Ecke, {count} Feld breit.
    other: Zuerst eine Ecke, {count} Felder breit.
  start_all_but_corner:
    one: Zuerst alles außer einer Ecke, {count} Feld breit.
    other: Zuerst alles außer einer Ecke, {count} Felder breit.
  trick_trim: Falte immer am Umriss entlang.
  trick_trim_later: Falte danach am Umriss entlang.
  trick_overhang: Die {number}. Klappe ragt übers Papier hinaus.
  trick_hidden: Die {number}. Faltlinie ist keine Außenkante.
  trick_detour: Die {number}. Faltung legt getönte Fläche frei.
  push_heading: Ein kräftiger Schubs
  push: Du kommst noch nicht weiter? Diese erste Faltung führt zum Ziel.
  push_notation: Genannt wird erst die Seite, die umklappt, dann die Faltlinie oder ein Gitterpunkt auf ihrer Diagonale.
  answers_note: Jede Lösung zeigt einen kürzesten Weg. Wo es weitere gibt, sind sie genauso gut. Jedes Bild zeigt das Papier kurz vor einer Faltung.
  outline_key: Getönt ist immer der Umriss des Rätsels. Wo die fertige Form kein eigenes Bild hat, siehst du ihn im Bild der letzten Faltung.
  step: "{number}. {move}"
  matched: Geschafft
  only_route: der einzige kürzeste Weg
  only_route_briefly: der einzige Weg
  routes: einer von {count} kürzesten Wegen
  routes_briefly: einer von {count} Wegen

  # The mat and the sheets
  mat_use: Lege ein {side}×{side}-Blatt zwischen die Eckmarken und falte es hier. Soll die Matte neben dem Rätsel liegen, schneide sie aus oder kopiere sie in Originalgröße.
  sheets_use: Schneide ein {side}×{side}-Blatt für die Matte auf Seite {page} aus oder kopiere diese Seite in Originalgröße. Jedes Papierquadrat mit {length} mm Seitenlänge tut es auch. Dünnes Papier lässt sich am besten falten.

  # The cover
  large_print: Großdruck
  challenge:
    one: Schaffst du es mit {count} Faltung?
    other: Schaffst du es mit {count} Faltungen?
  blurb: Ein Quadrat aus Papier, ein Umriss und nur wenige Faltungen bis zum Ziel. Das sieht leicht aus – bis du erst in die falsche Richtung falten musst, um weiterzukommen.
  with_hints: Tipps und Lösungen, Faltung für Faltung gezeichnet
  only_answers: Lösungen, Faltung für Faltung
  with_sheets: Eine große Matte und Blätter zum Ausschneiden

  # What "straight" and 'straight' quotation marks become in an author's own text
  quoted: "„{text}“"
  quoted_within: "‚{text}‘"

  # Never printed: lists of words that say where a title may break into lines
  break_before: für mit von vom zu zum zur in im an am auf aus bis und oder &
  keep_with_next: der die das den dem des ein eine einen einem einer eines dein deine mein meine unser unsere
  keep_with_number: band bd. buch heft nr. teil
