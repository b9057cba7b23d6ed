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
  part_signs: Tischschild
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
  hand_out_signs: "Jedem Tisch sein Schild: in der Mitte falten und aufstellen."
  hand_out_paper: Blankopapier für die Quadrate jedes Tischs.
  hand_out_choice: Drei Karten ansagen, die alle Tische spielen.
  host_notice: >-
    Laut seinen Machern wurde das Spiel noch nicht mit einer echten Runde getestet. Dauer und Schwierigkeit sind also
    unerprobt.
  contents: Was wo steht
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Ablauf
  order_welcome: "**Begrüßen.** Jeder Tisch wählt einen Teamnamen und trägt ihn auf der Punktetafel ein."
  order_welcome_teams: "**Begrüßen.** Jedes Team sucht den Tisch mit seinem Schild."
  order_slides: Startet die Folien, die diesem Ablauf folgen.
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
  idea_team_named: Euer Tisch ist ein Team.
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
  play_choose_expert: "**Wählt drei Karten.** Beginnt mit wenigen Linien und steigert euch.†"
  play_choose_tables: "**Nehmt drei Karten:** Die Spielleitung sagt sie an, damit alle Tische dieselben spielen.†"
  play_dealt: "**Legt eure Karten aus** und beginnt mit Karte 1."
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
    **Zählt die Extraknicke.** Jeder erkennbare Knick von Kante zu Kante, der kein Treffer ist, kostet 1 Punkt.
    Knitterspuren vom Anfassen kosten nichts.
  scoring_faint: Auch ein schwacher Knick zählt, wenn er durchgehend zu sehen ist.†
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

  # The short rules: one page for children, and their slides. Keep them under 200 words.
  short_idea: Ihr seid ein Team. Faltet die Linien der Karte, und keine anderen!
  short_play: So wird gespielt
  short_marks: "**Marken** sind die Striche am Rand und die Ecken TL, TR, BL und BR."
  short_card: "**Nehmt eine Karte** und ein neues Quadrat. Plant gemeinsam."
  short_fold: "**Faltet eine Linie.** Der Knick läuft durch beide Marken. Dann auffalten."
  short_fold_expert: "**Faltet** durch die Marken. Mehrere Lagen ergeben mehrere Linien."
  short_turns: "**Reihum:** einmal falten oder aussetzen. Dann ein Kästchen abstreichen. Euer Team hat sechs pro Karte."
  short_scoring: Öffnen und Punkte zählen
  short_hits: "**Ein Treffer bringt 1:** Der Knick trifft beide Marken einer Linie auf {tolerance} genau."
  short_extras: "**Ein Extraknick kostet 1:** ein ungewollter Knick von Kante zu Kante."
  short_faint: Auch schwache Knicke zählen, Knitterspuren nicht.
  short_astray: "**Ein Knick daneben** ist ein Extraknick und kostet 1."
  short_total: >-
    **Spielt drei Karten** und zählt zusammen. Fehlende Linien kosten nichts. Keine Karte zählt weniger als 0.
  short_safety: Bleibt sitzen. Nicht werfen, klettern, reißen oder Linien vorzeichnen.
  short_own_tolerance: Die {tolerance} sind eine Regel von foldkit.

  # On a card
  card_par: "Zusatzziel: Par {par}"
  card_par_expert: Experten · {lines} Linien · Par {par}
  card_measure: Messen ist erlaubt
  card_reminders: Sechs Aktionen · Ganz öffnen, dann prüfen · {top} dreht sich mit dem Blatt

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
  extras: Extraknicke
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

  # On a table’s sign
  sign_fold: Hier falten, mit dem Druck nach außen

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
    **Die Marken zeigen zu euch.** Faltet den gefärbten Teil an der gestrichelten Linie nach hinten, durch
    alle Lagen. Gepunktete Linien zeigen, wohin sich das Papier öffnet. Klein Gefaltetes ist vergrößert.
  answers_points: Ein Punkt mit Buchstaben ist eine Stelle ohne Marke.
  answers_numbers: Nur Schritte, die eine Aktion kosten, haben eine Nummer.
  answer_par:
    one: "{lines} Linie in {par} Aktion"
    other: "{lines} Linien in {par} Aktionen"
  answer_fold: Faltet {line}.
  answer_layers:
    one: Faltet {line}, durch {layers} Lage.
    other: Faltet {line}, durch {layers} Lagen.
  answer_onto: "{first} auf {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Messt {length} von {corner} bis {point}.
  answer_again: Faltet {line} noch einmal; das kostet nichts.
  answer_across: Der Knick läuft weiter über die überstehende Lage.
  answer_move: "In foldkit: {move}"
  answer_open: Öffnet die letzte Faltung.
  answer_open_all: Öffnet das Blatt ganz.
  answer_done: Öffnet alles. Fertig!

  # The slides. The bold words that open a text are its slide’s headline.
  slide_welcome: Willkommen!
  slide_idea: Faltet gemeinsam ein Muster in ein Papierquadrat. Öffnet es dann und seht, wie gut ihr wart.
  slide_seat: Nehmt Platz
  slide_seat_tables: Findet euren Tisch
  slide_players:
    one: "{count} Person"
    other: "{count} Personen"
  slide_needs: Ihr braucht eure Quadrate, Lineal und Bleistift. Bitte keine Getränke auf dem Tisch.
  slide_needs_paper: Ihr braucht Blankopapier, Schere, Lineal und Bleistift. Bitte keine Getränke auf dem Tisch.
  slide_ticks: Messt sie mit dem Lineal ab.
  slide_score_sheet: >-
    **Kein Punktezettel?** Zeichnet einen auf ein übriges Blatt: für jede der drei Karten sechs Kästchen und eine
    Linie für die Punkte.
  teach_goal: >-
    **Faltet die Linien der Karte** in ein neues Quadrat, und keine anderen. Euer Team teilt sich ein Quadrat. Plant
    gemeinsam, solange ihr wollt.
  teach_marks: >-
    **Das Quadrat hat 16 Marken:** drei Striche an jeder Kante und die Ecken TL, TR, BL und BR. T heißt oben, B unten,
    L links und R rechts.
  teach_turning: Ihr dürft das Blatt drehen und wenden. Die Marken behalten ihre Namen.
  teach_line: >-
    **Eine Linie verbindet zwei Marken,** etwa T2-R2. Die Marken bleiben außen. Biegt das Papier, bis beide im Knick
    liegen, und drückt erst dann fest.
  teach_turns: >-
    **Euer Team hat sechs Aktionen** pro Karte. Spielt im Uhrzeigersinn: einmal falten oder passen, ein Kästchen
    abstreichen, das Blatt weitergeben. Ihr dürft früher aufhören.
  teach_free: "**Öffnen kostet keine Aktion.** Auch einen vorhandenen Knick dürft ihr kostenlos noch einmal falten."
  teach_banned: >-
    Nicht erlaubt: Linien vorzeichnen, über das Lineal falten, das Blatt schneiden, nass machen oder zerknüllen.
  teach_layers: >-
    **Faltet durch mehrere Lagen,** dann ergibt eine Aktion mehrere Linien. Jeder Knick wird gewertet, ob gewollt oder
    nicht.
  teach_near: >-
    **Wie nah ist nah genug?** Messt von jeder Marke bis zum Knick. Bis zu {tolerance} sind erlaubt. Ein Treffer läuft
    ohne Lücke von Marke zu Marke.
  teach_bent: >-
    **Ein abgewinkelter Knick kostet 1,** wenn er ungewollt ist und den Rand an mindestens zwei Stellen berührt.
  teach_partial: Ein Knick, der mitten im Blatt endet, bringt nichts und kostet nichts.
  teach_next: Bei jeder neuen Karte beginnt die nächste Person.
  slide_par: >-
    **Par** ist die kleinste Zahl von Aktionen, mit der die Karte perfekt gelingt. Es ist nur ein Ansporn und bringt
    keine Punkte: Ihr habt trotzdem sechs.
  slide_hints: >-
    **Ihr kommt nicht weiter?** Jede der nächsten Folien verrät eine weitere Faltung. Tipps kosten keine Punkte.
  slide_no_hints: Wer selbst tüfteln will, schaut jetzt weg.
  slide_mirror: Versucht zuerst, an einer Spiegelachse des Bildes zu falten.
  slide_hint:
    one: Faltet {layers} Lage. Dick gezeichnet ist, was neu entsteht.
    other: Faltet {layers} Lagen auf einmal. Dick gezeichnet ist, was neu entsteht.
  slide_score: >-
    **Öffnen und werten!** Jede dieser Linien bringt 1, wenn ein Knick ihre beiden Marken auf {tolerance} genau
    trifft.
  slide_score_extras: Jeder Extraknick von Kante zu Kante kostet 1.
  slide_score_call: Notiert eure Punkte und haltet das Blatt hoch!
  slide_answer: Lösung
  answer_action: Aktion {number}
  answer_free: Kostenlos
  slide_totals: Zählt eure drei Karten zusammen. Die Summe gehört euch allen. Danke fürs Mitspielen!
  slide_your_team: Euer Team
  slide_totals_tables: Jeder Tisch nennt seine Summe. Zählt dann alles zusammen. Danke fürs Mitspielen!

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
