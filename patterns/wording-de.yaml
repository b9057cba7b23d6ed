# Every word of the party kit, in German. The translation is model-made; no native speaker has checked it.
# For a wording of your own, change a copy and give it to foldkit kit --wording FILE. Leave out what you do not change.
# Keep each {placeholder}. A paragraph may start with a few **bold words**.
format: foldkit.wording
version: 1
language: de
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
  cut_cards: "{cards} Karten ({pages}), am Rand entlang."
  cut_squares: "{squares} Quadrate ({pages}), vor dem Spiel."
  fetch: Bereitlegen
  fetch_tools: Schere, Lineal, Bleistift und Punktezettel ({pages}).
  fetch_table: Einen freien, trockenen Tisch ohne Getränke.
  seat: Sitzordnung
  seat_even: "{guests} Gäste an {tables} Tische zu je {seats} setzen."
  seat_uneven: "{guests} Gäste an {tables} Tische zu je {fewest} oder {most} setzen."
  seat_advice: Am besten drei oder vier pro Tisch, damit bei jeder Karte alle falten.
  hand_out: Verteilen
  hand_out_packs: Jedem Tisch seine Seiten (Liste unten).
  hand_out_tools: Schere, Lineal und Bleistift für jeden Tisch. Keine Getränke auf den Tischen.
  hand_out_choice: Drei Karten ansagen, die alle Tische spielen.
  contents: Was wo steht
  contents_row: "{part}: {pages}"

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: >-
    Faltet reihum vier Linien in ein Papierquadrat. Dann öffnet ihr es und seht, was ihr gemeinsam geschafft habt.
  tagline_expert: Sechs Faltungen für bis zu zwölf Linien. Tüftelt gemeinsam, öffnet dann das Papier und seht nach.
  idea: Die Idee
  idea_team: Ihr seid alle ein Team.
  idea_team_tables: Euer Tisch ist ein Team. Gebt ihm einen Namen.
  idea_goal: >-
    Eine Karte nennt vier Linien. Mit sechs Aktionen faltet ihr genau diese Linien in ein Quadrat, und keine anderen.
    Ein Spiel hat drei Karten und bringt bis zu 12 Punkte.
  idea_goal_expert: >-
    Mit sechs Aktionen faltet ihr die Linien einer Karte in ein Quadrat, und keine anderen. Jede Linie zählt einen
    Punkt, und ein Spiel hat drei Karten.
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
  play_choose: "**Wählt drei Karten.** Mischt und zieht sie, oder sucht euch drei aus.†"
  play_choose_expert: "**Wählt drei Karten.** Beginnt mit wenigen Linien und niedrigem Par, und steigert euch.†"
  play_choose_tables: "**Nehmt drei Karten:** Die Spielleitung sagt sie an, damit alle Tische dieselben spielen.†"
  play_dealt: "**Legt eure Karten aus** und spielt sie in beliebiger Reihenfolge."
  play_set_up: >-
    **Vorbereiten.** Probiert ein paar Faltungen am Übungsquadrat. Nehmt dann ein neues Quadrat und eine Karte, und
    bestimmt, wer beginnt.
  play_plan: "**Plant gemeinsam.** Redet, so lange ihr wollt."
  play_turns: >-
    **Reihum im Uhrzeigersinn:** Falte einmal gerade und drücke fest, oder passe. Streiche ein Kästchen im Zähler ab
    und gib das Blatt weiter.
  play_stop: "**Hört auf** nach der sechsten Aktion, oder früher, wenn ihr euch einig seid. Wertet dann die Karte."
  play_next: >-
    **Weiter** mit der nächsten Karte und einem neuen Quadrat. Es beginnt jedes Mal die nächste Person im
    Uhrzeigersinn.
  folding: Falten
  folding_free: >-
    **Kostenlos:** das Blatt drehen, wenden oder öffnen und einen vorhandenen Knick nachziehen. Jede Faltung, die ein
    neues Stück Knick ergibt, kostet eine Aktion.†
  folding_layers: >-
    **Durch mehrere Lagen:** Ihr dürft das gefaltete Blatt noch einmal falten. Das knickt jede Lage, und kein Knick
    lässt sich entfernen. Nach dem Öffnen werden alle gewertet.
  folding_banned: >-
    **Nicht erlaubt:** Linien vorzeichnen oder über das Lineal falten; es dient nur zum Finden der Marken und zum
    Prüfen. Das Blatt nie kleben, nass machen, schneiden, reißen, rollen oder knüllen.
  scoring: Eine Karte werten
  scoring_open: "**Öffnet das Blatt ganz.** Ihr dürft beide Seiten ansehen."
  scoring_hits: >-
    **Zählt die Treffer.** Eine Linie der Karte bringt einmal 1 Punkt, wenn ihre beiden Marken höchstens {tolerance}
    vom selben Knick entfernt sind. Er muss ziemlich gerade und lückenlos sein.
  scoring_extras: >-
    **Zählt die Extraknicke.** Jeder andere deutliche Knick von Kante zu Kante kostet 1 Punkt. Knitter vom Anfassen
    kosten nichts.
  scoring_subtract: "**Zieht ab.** Treffer minus Extraknicke ergibt die Punkte der Karte, aber nie weniger als 0."
  figure_perfect: Perfekt
  figure_extra: Eine zu viel
  figure_left_out: Eine fehlt
  figure_astray: Eine schief
  scoring_examples: >-
    **Oben:** vier Versuche mit der Karte T1-B1, T3-B3, L1-R1, L3-R3. Ein Hilfsknick kostet 1 Punkt, eine fehlende
    Linie bringt lediglich keinen Punkt. Ein schiefer Knick schadet doppelt: Er verfehlt seine Linie und ist ein
    Extraknick.
  scoring_total: >-
    **Zählt eure drei Karten zusammen.** Die Summe gehört dem ganzen Tisch. Es gibt keinen Sieger, kein Stechen und
    keinen Bonus für Tempo oder Sorgfalt.
  scoring_total_tables: >-
    **Zählt eure drei Karten zusammen** und tragt die Summe auf der Punktetafel ein.† Sie gehört dem ganzen Tisch. Es
    gibt kein Stechen und keinen Bonus für Tempo oder Sorgfalt.
  par: Auf Par spielen
  par_text: >-
    Steht auf einer Karte ein Par, gelingt sie mit so vielen Aktionen perfekt, und mit weniger nicht: alle Linien und
    kein einziger Knick zu viel.† Dazu faltet ihr durch mehrere Lagen. Schafft ihr das Par, hakt es auf dem
    Punktezettel ab.
  close: Knappe Fälle
  close_check: >-
    **Die Probe mit {tolerance}.** Messt von der Marke, wo ihr Strich die Kante trifft, zum nächsten Punkt des Knicks.
    Genau {tolerance} gilt noch.† Der Punktezettel hat eine Schablone.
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
  comfort_size: >-
    Größere Quadrate sind erlaubt, wenn die Marken und die {tolerance} mitwachsen. Reißt ein Blatt aus Versehen,
    beginnt die Karte ohne Abzug auf einem neuen.

  # On a card
  card_par: "Extraziel: Par {par}"
  card_par_expert: Experte · {lines} Linien · Par {par}
  card_reminders: Sechs Aktionen · Ganz öffnen, dann prüfen · {top} bleibt oben

  # On and below a square. Large print has room for only the _short texts.
  practice: ÜBUNG
  scale: >-
    **Prüfmaß:** Dieser Winkel ist {across} breit und {down} hoch. Falls nicht, neu drucken: mit 100 % (Tatsächliche
    Größe) auf {paper}. Keine Zeit? Spielt trotzdem: Die Marken bleiben im Verhältnis, und die {tolerance} schrumpfen
    mit.
  scale_short: "**Prüfmaß:** {across} breit, {down} hoch. Falls nicht, mit 100 % neu drucken."
  outline: >-
    **Am Umriss ausschneiden:** Jede Seite misst {side}. Fehlt im Druck eine Seitenlinie, liegt die linke {tick} neben
    den Marken T1 und B1, die rechte {tick} neben T3 und B3.
  outline_short: "**Am Umriss schneiden.** Eine fehlende Seitenlinie liegt {tick} neben T1 und B1 oder T3 und B3."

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
  board_table: Tisch
  board_room: Alle zusammen

  # The answers
  answers_key: >-
    **Die bedruckte Seite zeigt zu dir.** Falte den gefärbten Teil an der gestrichelten Linie nach hinten, durch alle
    Lagen. Punktlinien zeigen, wohin sich das Papier öffnet. Maße sind in Millimetern.
    Kleine Päckchen sind vergrößert.
  answer_par: "{lines} Linien in {par} Aktionen"
  answer_fold: Falte {line}.
  answer_layers: Falte {line} durch {layers} Lagen.
  answer_part: Falte das gestrichelte Stück von {line} durch {layers} Lagen.
  answer_again: Falte {line} noch einmal, kostenlos.
  answer_open: Öffne die letzte Faltung.
  answer_open_all: Öffne das Blatt ganz.
  answer_done: Alles öffnen. Fertig!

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
    description: Drei Pfosten, und hoch oben eine Latte darüber.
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
    description: Je zwei Rippen öffnen sich aus zwei Gegenecken.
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
    name: Drehende Raute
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
    description: Zehn Latten flechten sich um ein Kreuz.
  Rose window:
    name: Fensterrose
    description: Zwei schräge Quadrate umringen ein Rad mit acht Speichen.
