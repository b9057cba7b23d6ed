# Every word that readers see, in German. It is model-made; no native speaker has checked it.
# Change a copy, and give it to --wording FILE. Leave out what you do not change, and make a paragraph "" to drop it.
# Keep each {placeholder}. A paragraph may start with a few **bold words**. A text with a number in it may have a line
# for each plural form of your language: zero, one, two, few, many and other.
format: foldkit.wording
version: 1
language: de

# The party kit of Fold & Reveal.
texts:
  # On every page
  game_title: Fold & Reveal
  kit_title: "Fold & Reveal: Partyset"
  print_hint: Einseitig mit 100 % drucken
  page_number: Seite {page} von {pages}
  table: Tisch {table}
  length: "{number} mm"
  decimal_mark: ","
  top: OBEN
  credit: Fold & Reveal ist ein Spiel von Round & Revel.

  # The parts, in headings and bookmarks, and then at the foot of their pages
  part_host: Für die Spielleitung
  part_rules: Regeln
  part_cards: Karten
  part_squares: Quadrate
  part_score: Punktezettel
  part_scoreboard: Punktetafel
  part_answers: Lösungen
  foot_rules: Regeln († = von foldkit ergänzt)
  foot_cards: "Karten: am Rand ausschneiden"
  foot_practice: Übungsquadrat
  foot_square: Quadrat für Karte {number}
  foot_spare: Ersatzquadrat
  foot_answers: "Lösungen: für die Spielleitung"

  # The checklists. {pages} is one of the first four texts.
  on_page: Seite {page}
  on_pages: Seiten {first}-{last}
  in_this_pack: beiliegend
  printed_apart: separat gedruckt
  host_checklist: Checkliste für die Spielleitung
  table_checklist: Bereitet euren Tisch vor
  print: Drucken
  print_paper: Einseitig auf {paper}, mit 100 % (Tatsächliche Größe). Schwarz-Weiß genügt.
  print_check: Das Prüfmaß unter einem Quadrat nachmessen.
  cut: Ausschneiden
  cut_card: Die Karte ({pages}), am Rand entlang.
  cut_cards:
    one: "{cards} Karte ({pages}), am Rand entlang."
    other: "{cards} Karten ({pages}), am Rand entlang."
  cut_squares:
    one: "{squares} Quadrat ({pages}), vor dem Spiel."
    other: "{squares} Quadrate ({pages}), vor dem Spiel."
  cut_own_squares:
    one: "{squares} Quadrat aus eigenem Papier ({pages})."
    other: "{squares} Quadrate aus eigenem Papier ({pages})."
  fetch: Vorbereiten
  fetch_tools: Schere, Lineal, Bleistift und Punktezettel ({pages}) bereitlegen.
  fetch_table: "Den Tisch freiräumen und trocken halten: keine Getränke."
  seat: Sitzordnung
  seat_even: "{guests} Gäste an {tables} Tische zu je {seats} setzen."
  seat_uneven: "{guests} Gäste an {tables} Tische zu je {fewest} oder {most} setzen."
  seat_advice: Am besten drei oder vier pro Tisch, damit bei jeder Karte alle falten.
  seat_crowded: Bei mehr als vier pro Tisch falten nicht alle bei jeder Karte, aber alle planen mit.
  hand_out: Verteilen
  hand_out_packs: Jedem Tisch seine Seiten (Liste unten).
  hand_out_tools: Schere, Lineal und Bleistift für jeden Tisch. Keine Getränke auf den Tischen.
  hand_out_paper: Blankopapier für die Quadrate jedes Tischs.
  hand_out_choice: Drei Karten ansagen, die alle Tische spielen.
  contents: Was wo steht
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Ablauf
  order_welcome: "**Begrüßen.** Jeder Tisch wählt einen Teamnamen und trägt ihn auf der Punktetafel ein."
  order_teach: "**Erklären.** Geht die Regeln durch und lasst alle einmal das Übungsquadrat falten."
  order_play: >-
    **Drei Karten spielen,** jede auf einem neuen Quadrat. Es läuft keine Uhr: Wartet auf den letzten Tisch.
  order_hints: Wer nicht weiterkommt, erhält einen Tipp nach dem anderen.
  order_reveal: "**Aufdecken.** Nach jeder Karte halten die Tische ihr offenes Blatt hoch und nennen ihre Punkte."
  order_total: "**Zusammenzählen.** Füllt die Punktetafel aus und feiert, was alle zusammen geschafft haben."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: >-
    Faltet reihum vier Linien in ein Papierquadrat. Dann öffnet ihr es und seht, was ihr gemeinsam geschafft habt.
  tagline_expert: Sechs Faltungen für bis zu zwölf Linien. Tüftelt gemeinsam, öffnet dann das Papier und seht nach.
  tagline_free: >-
    Faltet reihum die Linien einer Karte in ein Papierquadrat. Dann öffnet ihr es und seht, was ihr geschafft habt.
  idea: Die Idee
  idea_team: Ihr seid alle ein Team.
  idea_team_tables: Euer Tisch ist ein Team. Gebt ihm einen Namen.
  idea_goal: >-
    Eine Karte nennt vier Linien. Ihr habt sechs Aktionen, um diese Linien und keine anderen in ein Quadrat zu falten.
    Ein Spiel hat drei Karten und bringt bis zu 12 Punkte.
  idea_goal_expert: >-
    Ihr habt sechs Aktionen, um die Linien einer Karte und keine anderen in ein Quadrat zu falten. Jede Linie zählt
    einen Punkt, und ein Spiel hat drei Karten.
  idea_expert: >-
    **Expertenkarten†** haben 7 bis 12 Linien, also muss eine Faltung mehrere ergeben. Sucht eine Spiegelachse des
    Bildes. Faltet sie zuerst: Jede Faltung durch beide Lagen knickt dann beide Hälften.
  square: Das Quadrat
  square_marks: >-
    Jede Seite misst {side} und hat alle {tick} einen Strich. T (oben) und B (unten) zählen von links, L und R von
    oben. Die Ecken heißen TL, TR, BL und BR. Die Kante mit {top} bleibt die obere, wie ihr das Blatt auch dreht und
    wendet.
  figure_marks: Die 16 Marken
  figure_line: Die Linie {line}
  square_line: >-
    **Eine Linie** läuft auf dem offenen Blatt gerade von Marke zu Marke, auch zwischen Nachbarkanten. T1-R3 ist
    dasselbe wie R3-T1. Es zählen nur die Markenpaare der Karte; Bild und Text helfen bloß.
  square_fold: >-
    **Beim Falten** bleibt die bedruckte Seite außen, damit ihr die Marken seht. Biegt das Papier sanft, bis beide
    Marken im Knick liegen, und drückt erst dann fest.
  square_singly: Wer das Blatt nach jeder Linie öffnet, schafft jede Karte.
  play: Eine Karte spielen
  play_choose: "**Wählt drei Karten.** Mischt und zieht sie oder sucht euch drei aus.†"
  play_choose_expert: "**Wählt drei Karten.** Beginnt mit wenigen Linien und niedrigem Par und steigert euch.†"
  play_choose_tables: "**Nehmt drei Karten:** Die Spielleitung sagt sie an, damit alle Tische dieselben spielen.†"
  play_dealt: "**Legt eure Karten aus** und spielt sie in beliebiger Reihenfolge."
  play_dealt_tables: "**Legt eure Karten aus** und spielt sie in der angesagten Reihenfolge."
  play_set_up: >-
    **Macht euch bereit.** Probiert ein paar Faltungen am Übungsquadrat. Nehmt dann ein neues Quadrat und eine Karte
    und bestimmt, wer beginnt.
  play_plan: "**Plant gemeinsam.** Redet, solange ihr wollt."
  play_turns: >-
    **Spielt reihum im Uhrzeigersinn.** Wer dran ist, macht eine gerade Faltung und drückt sie fest oder passt,
    streicht ein Kästchen im Zähler ab und gibt das Blatt weiter.
  play_pass: Auch Passen kostet eine Aktion.
  play_stop: >-
    **Hört auf,** wenn sechs Aktionen verbraucht sind, oder früher, wenn ihr euch einig seid. Wertet dann die Karte.
  play_next: >-
    **Weiter** mit der nächsten Karte und einem neuen Quadrat. Es beginnt jedes Mal die nächste Person im
    Uhrzeigersinn.
  folding: Falten
  folding_free: >-
    **Kostenlos:** das Blatt drehen, wenden oder öffnen und einen vorhandenen Knick nachziehen. Jede
    Faltung, die einen Knick hinzufügt oder verlängert, kostet eine Aktion.†
  folding_layers: >-
    **Durch mehrere Lagen:** Ihr dürft das gefaltete Blatt noch einmal falten. Das knickt jede Lage, und kein Knick
    lässt sich entfernen. Nach dem Öffnen werden alle gewertet.
  folding_banned: >-
    **Nicht erlaubt:** Linien vorzeichnen oder über das Lineal falten; es dient nur zum Finden der Marken und zum
    Prüfen. Das Blatt nie kleben, nass machen, schneiden, einreißen, rollen oder zerknüllen.
  folding_measure: Erlaubt eine Karte das Messen, dürft ihr auch das Ende einer Faltung mit dem Lineal bestimmen.†
  scoring: Eine Karte werten
  scoring_open: "**Öffnet das Blatt ganz.** Ihr dürft beide Seiten ansehen."
  scoring_hits: >-
    **Zählt die Treffer.** Eine Linie der Karte bringt einmal 1 Punkt, wenn ihre beiden Marken höchstens {tolerance}
    vom selben Knick entfernt sind. Er muss ziemlich gerade und lückenlos sein.
  scoring_own_tolerance: Die {tolerance} gelten in diesem Set, nicht im Originalspiel.†
  scoring_extras: >-
    **Zählt die Extraknicke.** Jeder andere deutliche Knick von Kante zu Kante kostet 1 Punkt. Knitterfalten vom
    Anfassen kosten nichts.
  scoring_subtract: "**Rechnet ab.** Treffer minus Extraknicke ergibt die Punkte der Karte, aber nie weniger als 0."
  figure_perfect: Perfekt
  figure_extra: Eine zu viel
  figure_left_out: Eine fehlt
  figure_astray: Eine schief
  scoring_examples: >-
    **Oben:** vier Versuche mit der Karte T1-B1, T3-B3, L1-R1, L3-R3. Ein Hilfsknick kostet 1 Punkt, eine fehlende
    Linie bringt lediglich keinen Punkt. Ein schiefer Knick schadet doppelt: Er verfehlt seine Linie und ist ein
    Extraknick.
  scoring_total: >-
    **Zählt eure drei Karten zusammen.** Die Summe gehört dem ganzen Tisch. Es gibt kein Stechen und keinen Bonus für
    Tempo oder Sorgfalt.
  scoring_total_tables: >-
    **Zählt eure drei Karten zusammen** und tragt die Summe auf der Punktetafel ein.† Sie gehört dem ganzen Tisch. Es
    gibt kein Stechen und keinen Bonus für Tempo oder Sorgfalt.
  scoring_together: Niemand gewinnt allein.
  par: Auf Par spielen
  par_text: >-
    Steht auf einer Karte ein Par, gelingt sie mit so vielen Aktionen perfekt, und mit weniger nicht: alle Linien und
    kein einziger Knick zu viel.† Dazu faltet ihr durch mehrere Lagen. Schafft ihr das Par, hakt es auf dem
    Punktezettel ab.
  close: Knappe Fälle
  close_check: >-
    **Die Probe mit {tolerance}.** Messt von dort, wo der Strich der Marke die Kante trifft, zum nächstgelegenen Punkt
    des Knicks. Genau {tolerance} gelten noch.† Auf dem Punktezettel ist eine Schablone.
  figure_in: "Im Ring: Treffer"
  figure_out: "Außerhalb: daneben"
  close_bent: >-
    **Abgewinkelte Knicke.** Beim Falten durch mehrere Lagen entsteht oft ein V. Folgt solchen Knicken, wo ihre Enden
    zusammentreffen. Berührt die Kette den Rand an mehr als einer Stelle, ist sie ein Extraknick. Sonst ist sie ein
    Teilknick und kostet nichts.†
  figure_first_fold: Faltet {line}.
  figure_second_fold: Faltet beide Lagen bei {mark}.
  figure_vee: "Offen: Das V ist ein Extraknick."
  comfort: Bequem für alle
  comfort_hands: >-
    Spielt im Sitzen und räumt die Schere weg. Zum Andrücken reichen die Fingerspitzen. Wer dran ist, darf eine andere
    Person anleiten, die dann faltet.
  comfort_safety: Nicht werfen, nicht klettern, keine Kraftproben.
  comfort_size: >-
    Größere Quadrate sind erlaubt, wenn die Abstände der Marken und die {tolerance} mitwachsen. Reißt ein Blatt aus
    Versehen, beginnt ihr die Karte ohne Abzug auf einem neuen.

  # The short rules: one page for children, and the first slides. Keep them under 200 words.
  short_idea: Ihr seid ein Team. Faltet die Linien der Karte, und keine anderen!
  short_play: So wird gespielt
  short_card: "**Nehmt eine Karte** und ein neues Quadrat. Plant gemeinsam."
  short_fold: "**Faltet eine Linie.** Der Knick läuft durch beide Marken. Dann auffalten."
  short_fold_expert: "**Faltet** durch die Marken. Mehrere Lagen ergeben mehrere Linien."
  short_turns: "**Reihum:** einmal falten oder aussetzen. Dann ein Kästchen abstreichen. Euer Team hat sechs pro Karte."
  short_scoring: Öffnen und Punkte zählen
  short_hits: "**Ein Treffer bringt 1:** Der Knick trifft beide Marken einer Linie auf {tolerance} genau."
  short_extras: "**Ein Extra kostet 1:** jeder andere Knick von Kante zu Kante."
  short_astray: "**Ein Knick daneben** ist ein Extra und kostet 1 Punkt."
  short_total: >-
    **Spielt drei Karten** und zählt auf dem Punktezettel zusammen. Fehlende Linien kosten nichts. Keine Karte zählt
    weniger als 0.
  short_safety: Bleibt sitzen. Nicht werfen, klettern, reißen oder Linien vorzeichnen.
  short_own_tolerance: Die {tolerance} sind eine Regel von foldkit.

  # On a card
  card_par: "Zusatzziel: Par {par}"
  card_par_expert: Experten · {lines} Linien · Par {par}
  card_measure: Messen ist erlaubt
  card_reminders: Sechs Aktionen · Ganz öffnen, dann prüfen · {top} bleibt oben

  # On and below a square. Large print has room for only the _short texts.
  practice: ÜBUNG
  scale: >-
    **Prüfmaß:** Dieser Winkel ist {across} breit und {down} hoch. Falls nicht, neu drucken: mit 100 % (Tatsächliche
    Größe) auf {paper}. Keine Zeit? Spielt trotzdem: Die Marken bleiben im Verhältnis, und die {tolerance} schrumpfen
    mit.
  scale_short: "**Prüfmaß:** {across} breit, {down} hoch. Falls nicht, mit 100 % neu drucken."
  outline: >-
    **Am Umriss ausschneiden:** Jede Seite misst {side}. Fehlt im Druck eine Seitenlinie, liegt die linke {tick}
    außerhalb der Marken T1 und B1, die rechte {tick} außerhalb von T3 und B3.
  outline_short: "**Am Umriss schneiden.** Fehlt eine Linie, liegt sie {tick} außerhalb von T1 und B1 oder T3 und B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Quadrate selbst machen
  own_cut:
    one: "**Schneidet {squares} Quadrat** von {side} aus Blankopapier. Messt, statt zu falten: Jeder Knick zählt."
    other: "**Schneidet {squares} Quadrate** von {side} aus Blankopapier. Messt, statt zu falten: Jeder Knick zählt."
  own_office: Je Quadrat genügt ein Blatt A4 oder Letter.
  own_origami: "Origamipapier ist schon quadratisch: Nehmt die helle Seite."
  own_ticks: "**Zeichnet drei Striche** an jede Kante, alle {tick} einen."
  own_strip: Legt dazu die Kante an den Streifen.
  own_strip_short: Er ist kürzer als die Kante, schiebt das Papier also weiter.
  own_strip_origami: Der andere Streifen ist für Origamipapier von {origami}.
  own_labels: "**Beschriftet die Marken** nah am Rand und schreibt {top} dazu. Innen keine Linien!"

  # The score sheet and the scoreboard
  team: Teamname
  card_number: Karte {number}
  first_folder: Wer beginnt
  counter: "Zähler: ein Kästchen je Aktion"
  hits: Treffer
  extras: Extras
  score: Punkte
  made_par: Par geschafft
  total_out_of: Summe (von {best})
  total: Summe
  gauge: Die Schablone für {tolerance}
  gauge_text: >-
    Legt die Kante des Quadrats an die waagerechte Linie, die Marke auf den Punkt. Der Ring und die zwei dunklen
    Senkrechten sind {tolerance} vom Punkt entfernt. Erreicht ein Knick den Ring, gilt er.
  gauge_short: Kante an die Linie, Marke auf den Punkt. Erreicht ein Knick den Ring, gilt er.
  gauge_ruler: Sie ist zu groß für diese Seite. Messt mit dem Lineal nach.
  board_table: Tisch
  board_room: Alle zusammen
  card_best:
    one: Bis zu {count} Punkt
    other: Bis zu {count} Punkte

  # The hints
  hints: Tipps
  hints_cover: >-
    **Wenn ein Tisch nicht weiterkommt:** Deckt die Bilder einer Karte mit einem Blatt ab und zeigt eins nach dem
    anderen.
  hints_key: >-
    Jeder Tipp verrät eine weitere Faltung. Die dicken Linien sind die Knicke, die sie auf dem offenen Blatt
    hinterlässt.
  hint_layers:
    one: "{layers} Lage"
    other: "{layers} Lagen"
  hint_number: Tipp {number}

  # The answers
  answers_key: >-
    **Die bedruckte Seite zeigt zu euch.** Faltet den gefärbten Teil an der gestrichelten Linie nach hinten, durch
    alle Lagen. Gepunktete Linien zeigen, wohin sich das Papier öffnet. Klein Gefaltetes ist vergrößert.
  answers_points: Ein Punkt mit Buchstaben ist eine Stelle ohne Marke.
  answer_par:
    one: "{lines} Linie in {par} Aktion"
    other: "{lines} Linien in {par} Aktionen"
  answer_fold: Faltet {line}.
  answer_layers:
    one: Faltet {line}, durch {layers} Lage.
    other: Faltet {line}, durch {layers} Lagen.
  answer_part: Faltet das gestrichelte Stück von {line} durch {layers} Lagen.  # not printed
  answer_onto: "{first} auf {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Messt {length} von {corner} bis {point}.
  answer_again: Faltet {line} noch einmal; das kostet nichts.
  answer_open: Öffnet die letzte Faltung.
  answer_open_all: Öffnet das Blatt ganz.
  answer_done: Öffnet alles. Fertig!

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Vier kleine Fenster
    description: Zwei Pfosten und zwei Latten rahmen vier Eckscheiben.
  Compass rose:
    name: Windrose
    description: Acht Strahlen gehen genau von der Mitte aus.
  Shelves and a spine:
    name: Regal mit Stütze
    description: Drei gleiche Bretter hängen an einem Mittelpfosten.
  Tall panes:
    name: Hohe Scheiben
    description: Drei Pfosten mit einer Querlatte weit oben.
  Centre diamond:
    name: Raute in der Mitte
    description: Ein Quadrat auf der Spitze berührt jede Kantenmitte.
  Clipped corners:
    name: Gekappte Ecken
    description: Eine kurze Schräge an jeder Ecke ergibt ein Achteck.
  Corner fan:
    name: Eckfächer
    description: Vier Rippen öffnen sich aus der Ecke oben links.
  Split fan:
    name: Geteilter Fächer
    description: Je zwei Rippen kommen aus gegenüberliegenden Ecken.
  Crossed sails:
    name: Gekreuzte Segel
    description: Ein großes X spannt sich zwischen zwei Masten.
  Slanted crossbar:
    name: Schräge Strebe
    description: Ein Pfosten und zwei Latten mit einer langen Strebe.
  Wide zigzag:
    name: Breiter Zickzack
    description: Ein großes W füllt das Blatt.
  Turning diamond:
    name: Gedrehte Raute
    description: Vier Schrägen jagen einander um die Mitte.
  Maypole:
    name: Maibaum
    description: Sechs Bänder wehen von der Spitze eines Mastes.
  Paper lantern:
    name: Papierlaterne
    description: Drei Rippen zwischen spitzem Dach und spitzem Boden.
  Icicles:
    name: Eiszapfen
    description: Zwei lange Zacken hängen zwischen drei Pfosten.
  Framed diamond:
    name: Gerahmte Raute
    description: Acht Strahlen scheinen durch ein Quadrat auf der Spitze.
  Butterfly:
    name: Schmetterling
    description: Vier spitze Flügel öffnen sich an einem Körper.
  Windmill:
    name: Windmühle
    description: Vier stumpfe Flügel drehen sich an einem Kreuz.
  Rock crystal:
    name: Bergkristall
    description: Facetten gehen von der oberen und der unteren Spitze aus.
  Patchwork:
    name: Patchwork
    description: Ein Quiltblock mit Raute und gekappten Ecken.
  Evening star:
    name: Abendstern
    description: Acht Zacken reichen in jede Ecke und an jede Kante.
  Harlequin:
    name: Harlekin
    description: Flache Rauten bedecken das Blatt wie ein Kostüm.
  Garden lattice:
    name: Rankgitter
    description: Zehn Latten sind um ein Kreuz geflochten.
  Rose window:
    name: Fensterrose
    description: Zwei schräge Quadrate umringen ein Rad mit acht Speichen.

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

# The galleries and their pictures. You may add your own sets, puzzles and levels.
names:
  Pictures from a 4 x 4 sheet: Bilder aus einem 4×4-Blatt
  Pictures from a 6 x 6 sheet: Bilder aus einem 6×6-Blatt
  Bowl: Schale
  House: Haus
  Stop sign: Stoppschild
  Gem: Edelstein
  Cleaver: Hackbeil
  Raindrop: Regentropfen
  Fox: Fuchs
  Sock: Socke
  Heart: Herz
  Double arrow: Doppelpfeil
  Stairs: Treppe
  Boat: Boot
  Boomerang: Bumerang
  Tick: Häkchen
  Factory: Fabrik
  Letter L: Buchstabe L
  Arrow: Pfeil
  Moon: Mond
  Telephone: Telefon
  Lightning: Blitz
  Mushroom: Pilz
  Fish: Fisch
  Tulip: Tulpe
  Letter Y: Buchstabe Y
  Shield: Schild
  Boot: Stiefel
  Egg: Ei
  Crow: Krähe
  Van: Lieferwagen
  Penguin: Pinguin
  Number 1: Ziffer 1
  Saucepan: Stieltopf
  Flying saucer: Ufo
  Car: Auto
  Cat: Katze
  Whale: Wal
  Lips: Lippen
  Bridge: Brücke
  Crown: Krone
  Bird: Vogel
  Mountains: Berge
  Candy cane: Zuckerstange
  Moustache: Schnurrbart
  Rabbit: Hase
  Duck: Ente
  High heel: Stöckelschuh
  Tree: Baum
  Cat face: Katzengesicht
  Sailing boat: Segelboot
  Loudspeaker: Lautsprecher
  Speech bubble: Sprechblase
  Mitten: Fäustling
  Horseshoe: Hufeisen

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
  key: Die Klappe ist getönt, die Faltlinie gestrichelt. Punkte zeigen, wo die Klappe landet.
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
  hints_intro: Schlage die Tippnummer nach, die bei deinem Rätsel steht. Die Tipps sind gemischt, darum verraten die Nachbarzeilen nichts.
  nudge_heading: Ein kleiner Wink
  nudge: Die schwerste Technik der Lösung und ihre letzte Faltlinie. Eine fallende Diagonale läuft nach rechts unten, eine steigende nach rechts oben.
  push_heading: Ein kräftiger Schubs
  push: Du kommst noch nicht weiter? Das ist die erste Faltung.
  technique: Technik
  last_crease: Letzte Faltlinie
  first_fold: Erste Faltung
  line: Linie {place}
  falling: fallend durch {place}
  rising: steigend durch {place}
  answers_intro: Jede Lösung zeigt einen kürzesten Weg. Wo es weitere gibt, sind sie genauso gut. Je kleiner das Papier, desto stärker die Vergrößerung.
  step: "{number}. {move}"
  matched: Geschafft
  only_route: der einzige kürzeste Weg
  only_route_briefly: der einzige Weg
  routes: einer von {count} kürzesten Wegen
  routes_briefly: einer von {count} Wegen

  # The mat and the sheets
  mat_use: Lege ein {side}×{side}-Blatt zwischen die Eckmarken und falte es hier. Soll die Matte neben dem Rätsel liegen, schneide sie aus oder kopiere sie in Originalgröße.
  sheets_use: Diese {side}×{side}-Blätter passen zur Matte auf Seite {page}. Schneide sie aus oder kopiere die Seite in Originalgröße. Jedes Papierquadrat mit {length} mm Seitenlänge tut es auch. Dünnes Papier lässt sich am besten falten.

  # The cover
  large_print: Großdruck
  challenge:
    one: Schaffst du es mit {count} Faltung?
    other: Schaffst du es mit {count} Faltungen?
  blurb: Ein Quadrat aus Papier, ein Umriss und nur wenige Faltungen bis zum Ziel. Das sieht leicht aus – bis du erst in die falsche Richtung falten musst, um weiterzukommen.
  with_hints: Tipps und Lösungen, Faltung für Faltung gezeichnet
  only_answers: Lösungen, Faltung für Faltung
  with_sheets: Eine große Matte und Blätter zum Ausschneiden

  # Never printed: lists of words that say where a title may break into lines
  break_before: für mit von vom zu zum zur in im an am auf aus bis und oder &
  keep_with_next: der die das den dem des ein eine einen einem einer eines dein deine mein meine unser unsere
  keep_with_number: band bd. buch heft nr. teil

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
  example_fold: "Beispiel: Faltest du den dunklen Teil auf die Punkte,"
  example_draw: dann zeichnest du das.
  sheets: Blätter zum Ausschneiden. Jedes Papierquadrat mit {side} mm Seitenlänge passt.

  key: Lösungen
  key_match: "**Bilder vergleichen.** Jeder Kasten ist eine richtige Lösung: gleiche Linien, gleiche Reihenfolge, gleiche Pfeilrichtung. Die Länge der Linien und die Lage der Pfeile sind egal. Sind alle Lösungen gezeigt, ist jede andere falsch."
  key_paper: "**Sind nicht alle gezeigt, mit Papier prüfen.** Ein Blatt auf die große Matte des Rätsels legen und Schritt für Schritt wie gezeichnet falten. Die Lösung stimmt, wenn das Papier nach der angegebenen Zahl von Faltungen genau den Umriss bedeckt."
  routes:
    one: "{count} Lösung"
    other: "{count} Lösungen"
  all_shown: alle gezeigt
  some_shown: nur {count} gezeigt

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

# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: Dieses Spiel braucht JavaScript. Öffne es auf dem Handy über eine Website und nicht als Datei.

  # The menu
  lead: Falte das Papier mit möglichst wenigen Faltungen so, dass es den gestrichelten Umriss genau bedeckt.
  by: von {author}
  chapter: Kapitel {number}
  invitation: "**Neu hier?** Lerne es mit drei kleinen Rätseln"
  timed: Auf Zeit
  how_to_play: Anleitung
  play: Spielen
  shapes:
    one: "{count} Form"
    other: "{count} Formen"
  go_on_at: weiter bei Nr. {number}
  best: Rekord {score}
  last_round: Letzte Runde
  see_score: Zum Ergebnis
  score_so_far: Dein Zwischenstand
  solved_of: "{count} von {total} gelöst"
  range: "{first} bis {last}"
  earlier: Zurück
  later: Weiter
  solved_in_fewest: mit den wenigsten Faltungen gelöst
  solved_in:
    one: mit {count} Faltung gelöst
    other: mit {count} Faltungen gelöst
  not_solved: nicht gelöst
  begun: angefangen
  not_played: nicht gespielt
  no_such_puzzle: Der Link führt zu einem Rätsel, das es auf dieser Seite nicht gibt.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Form des Tages
  all_days: Alle Tage ansehen
  first_day: Die erste Form erscheint am {date}.
  last_day: Die letzte Form erschien am {date}.
  comes_on: Diese Form erscheint am {date}.
  streak:
    one: "{count} Tag in Folge"
    other: "{count} Tage in Folge"
  your_streak:
    one: Deine Serie steht bei {count} Tag.
    other: Deine Serie steht bei {count} Tagen.
  more_tomorrow: Morgen kommt eine neue Form.
  tally_streak:
    one: Tag in Folge
    other: Tage in Folge
  tally_longest: längste Serie
  tally_played:
    one: Tag gespielt
    other: Tage gespielt
  tally_fewest: auf kürzestem Weg

  # Keeping progress
  forgetful: In diesem Browser darf die Seite nichts speichern. Dein Fortschritt bleibt nur, bis du sie schließt.
  forgetful_daily: In diesem Browser darf die Seite nichts speichern. Sie kann sich weder Ergebnisse noch eine Serie merken.
  about_progress: Dein Fortschritt liegt nur in diesem Browser, und der kann ihn löschen. Als Datei kannst du ihn sichern oder auf ein anderes Gerät mitnehmen.
  save_progress: Fortschritt sichern
  load_progress: Fortschritt laden
  loaded: Der Fortschritt aus der Datei wurde zum bisherigen hinzugefügt.
  loaded_elsewhere: Die Datei enthält nichts für diese Seite. Ihr Fortschritt wurde für die Seiten übernommen, von denen er stammt.
  not_progress: Das ist keine Fortschrittsdatei, darum bleibt alles, wie es war. Wähle eine, deren Name mit foldkit-progress beginnt.
  later_progress: Die Datei stammt aus einer neueren Version des Spiels, darum bleibt alles, wie es war.

  # Before a shape
  shape_of: Form {number} von {total}
  lesson_of: Lektion {number} von {total}
  ready: Bereit zum Falten?
  paused: Pause
  timed_with_limit: Auf Zeit, {time}
  start: Los
  resume: Weiter
  short_invitation: Neu hier? Lerne es mit drei kleinen Rätseln

  # Round the mat
  menu: Menü
  shape_heading: Form
  folds_heading: Faltungen
  clock_heading: Zeit
  out_of: von {total}
  numbered: Nr. {number}
  fewest: (min. {count})
  untimed: ohne Limit
  lesson: Lektion
  practice: Übung
  the_mat: Die Matte mit dem Papier und dem Umriss
  coverage:
    one: Das Papier bedeckt {count} Feld, der Umriss {outline}.
    other: Das Papier bedeckt {count} Felder, der Umriss {outline}.
  line_vertical: Senkrechte Linie {place}
  line_horizontal: Waagerechte Linie {place}
  line_falling: Fallende Diagonale durch {place}
  line_rising: Steigende Diagonale durch {place}
  no_line: Keine Faltlinie mehr

  # The buttons
  direction: Richtung der Faltlinie
  vertical: Senkrecht
  horizontal: Waagerecht
  falling: Fallend
  rising: Steigend
  towards_left: Faltlinie nach links schieben
  towards_right: Faltlinie nach rechts schieben
  towards_top: Faltlinie nach oben schieben
  towards_bottom: Faltlinie nach unten schieben
  towards_lower_left: Faltlinie nach unten links schieben
  towards_upper_right: Faltlinie nach oben rechts schieben
  towards_upper_left: Faltlinie nach oben links schieben
  towards_lower_right: Faltlinie nach unten rechts schieben
  lift_left: Linken Teil falten
  lift_right: Rechten Teil falten
  lift_top: Oberen Teil falten
  lift_bottom: Unteren Teil falten
  lift_lower_left: Teil unten links falten
  lift_upper_right: Teil oben rechts falten
  lift_upper_left: Teil oben links falten
  lift_lower_right: Teil unten rechts falten
  no_paper: nur auf einer Seite Papier
  off_mat: ragt über die Matte
  undo: Zurück
  start_over: Von vorn
  hint: Tipp
  next_hint: Noch ein Tipp
  pause: Pause
  skip: Aufgeben

  # What happened. A {part} is one of the next eight, and a {crease} is from the shape part.
  part_left: den linken Teil
  part_right: den rechten Teil
  part_top: den oberen Teil
  part_bottom: den unteren Teil
  part_lower_left: den unteren linken Teil
  part_upper_right: den oberen rechten Teil
  part_upper_left: den oberen linken Teil
  part_lower_right: den unteren rechten Teil
  folded: Du hast {part} über {crease} gefaltet.
  refused_no_paper: Um {part} zu falten, muss auf beiden Seiten Papier liegen.
  refused_off_mat: Wenn du {part} faltest, ragt er über die Matte hinaus.
  crease_at: Die Faltlinie ist {crease}.
  no_crease: Es gibt keine Faltlinie mehr.
  no_such_crease: In dieser Richtung hat keine Faltlinie auf beiden Seiten Papier.
  no_paper_beyond: Dahinter liegt kein Papier.
  only_a_look: Das war nur eine Vorschau. Tippe kurz auf den Knopf, um zu falten.
  undone: Du hast eine Faltung zurückgenommen.
  restarted: Das Blatt liegt wieder flach.
  already_flat: Das Blatt liegt schon flach.
  pause_told: Pause. Die Uhr steht, und die Matte ist verdeckt.
  seconds_left:
    one: Noch {count} Sekunde.
    other: Noch {count} Sekunden.

  # Hints and solutions. A {fold} is a whole sentence from the shape part.
  hint_trim: "Tipp: Kürzen genügt. Falte an den Kanten des Umrisses nach innen."
  hint_overhang: "Tipp: Du brauchst einen Überstand. Eine Klappe ragt über das Papier hinaus."
  hint_hidden: "Tipp: Du brauchst eine versteckte Faltlinie. Sie ist keine Umrisskante."
  hint_detour: "Tipp: Du brauchst einen Umweg. Eine Faltung legt einen Teil des Umrisses frei."
  hint_last_crease: Zuletzt kommt {crease}, jetzt markiert.
  ask_again: Der nächste Tipp verrät die nächste Faltung.
  hint_fold:
    one: "Tipp: {fold} Von hier aus ist es noch {count} Faltung."
    other: "Tipp: {fold} Von hier aus sind es noch {count} Faltungen."
  hint_undo:
    one: "Tipp: Nimm {count} Faltung zurück; von hier aus wurde kein Weg gefunden."
    other: "Tipp: Nimm {count} Faltungen zurück; von hier aus wurde kein Weg gefunden."
  show_solution: Lösung zeigen
  solution_step: "Faltung {number} von {total}: {fold}"
  solution_end: Das ist der Umriss.
  make_fold: So falten
  step_back: Schritt zurück
  show_again: Noch einmal zeigen

  # The lessons
  lesson_1: Hälfte
  lesson_2: Segel
  lesson_3: Haus
  advice_1: Ziehe die linke Kante auf die rechte, sodass das Papier den gestrichelten Umriss füllt.
  advice_2: Auch Ecken lassen sich falten. Ziehe diese bis zur gegenüberliegenden Ecke.
  advice_3: Hier brauchst du zwei Faltungen, eine für jede Dachschräge. Du kannst die Faltlinie auch mit den Knöpfen setzen.
  lesson_onward: Gut. Folge jetzt dem Pfeil.
  lesson_astray: So passt es nicht in den Umriss. Mit „Zurück“ öffnest du die Faltung wieder.
  next_lesson: Nächste Lektion
  start_playing: Losspielen

  # After a shape
  ended_matched: Geschafft
  ended_skipped: Aufgegeben
  ended_time: Die Zeit ist um
  ended_moves: Zu viele Züge
  outcome: "{ending}: {points} Punkte"
  made_fewest:
    one: "{count} Faltung in {time}: Weniger geht nicht."
    other: "{count} Faltungen in {time}: Weniger geht nicht."
  made_more:
    one: "{count} Faltung in {time}. Es geht auch mit {fewest}."
    other: "{count} Faltungen in {time}. Es geht auch mit {fewest}."
  can_be_done:
    one: Es geht mit {count} Faltung.
    other: Es geht mit {count} Faltungen.
  since_solved:
    one: Inzwischen hast du es mit {count} Faltung geschafft.
    other: Inzwischen hast du es mit {count} Faltungen geschafft.
  try_again: Neuer Versuch
  keep_folding: Weiter falten
  end_round: Runde beenden
  next_shape: Nächste Form
  more_shapes: Mehr Formen
  share: Teilen
  copied: Kopiert
  copied_line: "Kopiert: {line}"
  selected_line: "Zum Kopieren markiert: {line}"
  folds_and_fewest:
    one: "{count} Faltung (Minimum {fewest})"
    other: "{count} Faltungen (Minimum {fewest})"
  hints:
    one: "{count} Tipp"
    other: "{count} Tipps"
  not_first_try: nicht im ersten Versuch

  # A round's score
  round_score: Ergebnis der Runde
  best_yet: Das ist dein Rekord.
  your_best: Dein Rekord liegt bei {score}.
  no_best_unfinished: "Diese Runde zählt nicht als Rekord: Sie ist noch nicht zu Ende."
  no_best_hints: "Diese Runde zählt nicht als Rekord: Du hast Tipps genutzt."
  no_best_shown: "Diese Runde zählt nicht als Rekord: Du hattest schon eine Lösung oder einen Tipp gesehen."
  no_best_untimed: "Diese Runde zählt nicht als Rekord: Du hast ohne Zeitlimit gespielt."
  go_on_with_round: Runde fortsetzen
  play_again: Neue Runde
  practise_again: Noch einmal zum Üben
  save_result: Ergebnis speichern
  save_sheet_result: Ergebnis für das {size}×{size}-Blatt speichern
  shape_number: Form {number}
  shape_numbers: Formen {first} bis {last}
  seconds: "{seconds} s"
  point_parts: Treffer {match} + Sparsamkeit {economy} + Tempo {pace}
  unfinished: Nicht beendet
  sums: Das Ergebnis ist der Mittelwert aus Punkten × Schwierigkeitsfaktor ({levels}).

  # How to play
  close: Schließen
  help_aim: "Falte das Papier, bis es den gestrichelten Umriss genau bedeckt: gleiche Form, gleiche Stelle. Eine Faltlinie folgt einer Gitterlinie oder einer Diagonale, und die Klappe muss auf der Matte landen."
  help_learn: Lerne es mit drei kleinen Rätseln
  help_folding: So faltest du
  help_by_hand: "**Von Hand.** Ziehe eine Ecke oder Kante dorthin, wo sie landen soll, und lass los. Zum Abbrechen ziehst du sie zurück."
  help_by_buttons: "**Mit den Knöpfen.** Wähle eine Richtung und setze die Faltlinie, indem du auf die Matte oder die Pfeile tippst. Falte dann eine der beiden Seiten darüber. Zeigst du auf einen Faltknopf, wählst ihn per Tastatur an oder lässt den Finger darauf, siehst du ohne Punktabzug, wo die Klappe landet."
  help_names: "**Namen.** Die senkrechten Linien der Matte tragen Buchstaben, die waagerechten Zahlen. Linie e kreuzt Linie 4 bei e4."
  help_score: Zeit und Punkte
  help_points: Jede Form hat ein Zeitlimit; es steht neben der Uhr. Läuft die Zeit ab oder gibst du auf, bringt die Form 0 Punkte. Ein Treffer bringt {match} Punkte, dazu bis zu {folds} für wenige Faltungen und bis zu {pace} für dein Tempo.
  help_undoing: "**Auch zurückgenommene Faltungen zählen.** Gewertet wird nur dein erster Versuch an einer Form."
  help_aids: Schalte im Menü oder in der Pause „Auf Zeit“ aus, um ohne Limit und ohne Tempopunkte zu spielen. Der erste Tipp nennt die Technik und die letzte Faltlinie, jeder weitere die nächste Faltung. Für einen Rekord spielst du eine ganze Runde auf Zeit, ohne Tipp und mit Formen, deren Lösung du noch nicht gesehen hast.
  help_facts: Zwei Dinge, die helfen
  help_access: Tasten und Barrierefreiheit
  help_keys: "{first} bis {last} wählen die Richtung, die Pfeiltasten verschieben die Faltlinie, {tab} führt zu den Faltknöpfen, {undo} nimmt zurück, {hint} gibt einen Tipp, {pause} pausiert und {help} öffnet diese Anleitung. Screenreader sagen jede Faltlinie und Faltung an, doch um eine Form zu treffen, muss man sie sehen."
  tab_key: Tab
  help_privacy: Jeder Zug wird in diesem Browser gespeichert, und nichts wird gesendet.
