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
  foot_rules: Regeln (¹ von foldkit ergänzt)
  foot_cards: "Karten: entlang der Linien ausschneiden"
  foot_practice: Übungsquadrat
  foot_square: Quadrat für Karte {number}
  foot_spare: Ersatzquadrat
  foot_answers: "Lösungen: für die Spielleitung"

  # The checklists. {pages} is one of the first four texts.
  on_page: Seite {page}
  on_pages: Seiten {first}-{last}
  in_this_pack: liegt bei
  printed_apart: separat gedruckt
  host_checklist: Checkliste für die Spielleitung
  table_checklist: Bereitet euren Tisch vor
  print: Drucken
  print_paper: Einseitig auf {paper}, mit der Einstellung „Tatsächliche Größe“ (100 %). Schwarz-Weiß genügt.
  print_check: Auf einer Seite mit Quadrat das Prüfmaß nachmessen.
  cut: Ausschneiden
  cut_card: Die Karte ({pages}).
  cut_cards:
    one: "{cards} Karte ({pages})."
    other: Die {cards} Karten ({pages}).
  cut_squares:
    one: "{squares} Quadrat ({pages})."
    other: Die {squares} Quadrate ({pages}), eins davon zum Üben.
  cut_own_squares:
    one: "{squares} Quadrat aus eigenem Papier ({pages})."
    other: "{squares} Quadrate aus eigenem Papier ({pages})."
  fetch: Bereitlegen
  fetch_tools: Schere, Lineal, Bleistift und Punktezettel ({pages}).
  fetch_table: "Den Tisch freiräumen und trocken halten: keine Getränke."
  seat: Sitzordnung
  seat_even: "{guests} Gäste auf {tables} Tische verteilen (je {seats} Personen)."
  seat_uneven: "{guests} Gäste auf {tables} Tische verteilen (je {fewest} oder {most} Personen)."
  seat_advice: Am besten drei oder vier pro Tisch, damit bei jeder Karte alle falten.
  seat_crowded: An größeren Tischen kommt vielleicht nicht jede Person zum Falten, aber alle planen mit.
  hand_out: Verteilen
  hand_out_packs: Jeder Tisch bekommt seine Seiten (Liste unten).
  hand_out_tools: Schere, Lineal und Bleistift für jeden Tisch. Keine Getränke auf den Tischen.
  hand_out_signs: Tischschilder in der Mitte falten und aufstellen.
  hand_out_paper: Blankopapier für die Quadrate jedes Tischs.
  hand_out_choice: Drei Karten ansagen, die alle Tische spielen.
  host_notice: >-
    Das Spiel wurde laut Round & Revel noch nicht mit Gästen getestet. Zu Dauer und Schwierigkeit fehlen
    Erfahrungswerte.
  contents: Was wo steht
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Ablauf
  order_welcome: "**Begrüßen.** Jeder Tisch wählt einen Teamnamen und trägt ihn auf der Punktetafel ein."
  order_welcome_teams: "**Begrüßen.** Jedes Team sucht den Tisch mit seinem Schild."
  order_slides: Startet die Präsentation; sie führt durch den Ablauf.
  order_teach: "**Erklären.** Geht die Regeln durch und lasst alle einmal das Übungsquadrat falten."
  order_play: >-
    **Drei Karten spielen,** jede auf einem neuen Quadrat. Es gibt kein Zeitlimit: Wartet, bis alle Tische fertig
    sind.
  order_hints: Wer nicht weiterkommt, erhält einen Tipp nach dem anderen.
  order_reveal: >-
    **Auffalten.** Nach jeder Karte halten die Tische ihr aufgefaltetes Quadrat hoch und nennen ihre Punkte.
  order_total: "**Zusammenzählen.** Füllt die Punktetafel aus und feiert, was alle zusammen geschafft haben."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: >-
    Faltet reihum vier Linien in ein Papierquadrat. Dann öffnet ihr es und seht, was ihr gemeinsam geschafft habt.
  tagline_expert: "Sechs Faltungen, bis zu zwölf Linien: Tüftelt gemeinsam und faltet auf. Stimmt das Muster?"
  tagline_free: >-
    Faltet reihum die Linien einer Karte in ein Papierquadrat. Dann öffnet ihr es und seht, was ihr geschafft habt.
  idea: Die Idee
  idea_team: Ihr seid alle ein Team.
  idea_team_tables: Euer Tisch ist ein Team. Gebt euch einen Teamnamen.
  idea_team_named: Euer Tisch ist ein Team.
  idea_goal: >-
    Faltet ein Papierquadrat so, dass genau die vier Linien der Karte als Knicke entstehen. Dafür habt ihr sechs
    Aktionen. Ein Spiel hat drei Karten und bringt bis zu 12 Punkte.
  idea_goal_expert: >-
    Faltet ein Papierquadrat so, dass genau die Linien der Karte als Knicke entstehen. Dafür habt ihr sechs Aktionen.
    Jede richtige Linie bringt einen Punkt, und ein Spiel hat drei Karten.
  idea_expert: >-
    **Expertenkarten¹** haben 7 bis 12 Linien, also muss eine Faltung mehrere Linien auf einmal ergeben. Faltet zuerst
    an einer Spiegelachse des Bildes und lasst das Blatt gefaltet: Jeder weitere Knick entsteht dann in beiden
    Hälften.
  square: Das Quadrat
  square_marks: >-
    Jede Kante ist {side} lang und hat alle {tick} einen Strich. Diese Striche und die Ecken TL, TR, BL und BR sind
    die Marken. T steht für {top}, B für unten, L für links, R für rechts. Ihr dürft das Blatt drehen und wenden: Die
    Marken behalten ihre Namen.
  figure_marks: Die 16 Marken
  figure_line: Die Linie {line}
  square_line: >-
    **Eine Linie** läuft auf dem offenen Blatt gerade von Marke zu Marke, auch zwischen Nachbarkanten. T1-R3 ist
    dasselbe wie R3-T1. Maßgeblich ist die Linienliste der Karte; Bild und Text dienen nur als Hilfe.
  square_fold: >-
    **Beim Falten** bleibt die beschriftete Seite außen. Biegt das Papier vorsichtig, bis der Knick durch beide Marken
    läuft, und drückt ihn erst dann fest an.
  square_singly: Wer das Blatt nach jeder Linie öffnet, schafft jede Karte.
  play: Eine Karte spielen
  play_choose: "**Wählt drei Karten.** Mischt und zieht sie oder sucht euch drei aus.¹"
  play_choose_expert: "**Wählt drei Karten.** Beginnt mit wenigen Linien und steigert euch.¹"
  play_choose_tables: "**Nehmt drei Karten:** Die Spielleitung sagt sie an, damit alle Tische dieselben spielen.¹"
  play_dealt: "**Legt eure Karten bereit** und beginnt mit Karte 1."
  play_dealt_tables: "**Legt eure Karten bereit** und spielt sie der Reihe nach."
  play_set_up: >-
    **Macht euch bereit.** Probiert ein paar Faltungen am Übungsquadrat. Nehmt dann ein neues Quadrat und eine Karte
    und bestimmt, wer beginnt.
  play_plan: "**Plant gemeinsam.** Besprecht euch, so lange ihr wollt."
  play_turns: >-
    **Spielt reihum im Uhrzeigersinn.** Wer dran ist, faltet einmal gerade oder passt. Danach: auf dem Punktezettel
    ein Kästchen ankreuzen und das Blatt weitergeben.
  play_pass: Auch Passen kostet eine Aktion.
  play_stop: >-
    **Hört auf,** wenn sechs Aktionen verbraucht sind, oder früher, wenn ihr euch einig seid. Wertet dann die Karte.
  play_next: >-
    **Weiter** mit der nächsten Karte und einem neuen Quadrat. Nun beginnt, wer links von der Person sitzt, die
    zuletzt begonnen hat.
  folding: Falten
  folding_free: >-
    **Keine Aktion** kostet es, das Blatt zu drehen, zu wenden, aufzufalten oder einen vorhandenen Knick noch einmal
    zu falten. Jede Faltung, die einen Knick hinzufügt oder verlängert, kostet eine.¹
  folding_layers: >-
    **Durch mehrere Lagen:** Ihr dürft das gefaltete Blatt noch einmal falten. Das knickt jede Lage, und kein Knick
    lässt sich entfernen. Am Ende wird jeder Knick gewertet.
  folding_banned: >-
    **Nicht erlaubt:** Linien vorzeichnen oder an der Linealkante falten. Das Lineal dient nur zum Finden der Marken
    und zum Prüfen. Das Blatt nicht bekleben, nass machen, schneiden, einreißen, rollen oder zerknüllen.
  folding_measure: Erlaubt eine Karte das Messen, dürft ihr auch das Ende einer Faltung mit dem Lineal bestimmen.¹
  scoring: Eine Karte werten
  scoring_open: "**Faltet das Blatt ganz auf.** Ihr dürft beide Seiten ansehen."
  scoring_hits: >-
    **Zählt die Treffer.** Eine Linie der Karte bringt 1 Punkt (nur einmal), wenn ihre beiden Marken höchstens
    {tolerance} vom selben Knick entfernt sind. Er muss durchgehend und annähernd gerade sein.
  scoring_own_tolerance: Die {tolerance} gelten in diesem Set, nicht im Originalspiel.¹
  scoring_extras: >-
    **Zählt die Extraknicke.** Jeder erkennbare Knick von Kante zu Kante, der kein Treffer ist, kostet 1 Punkt.
    Knitterspuren vom Anfassen kosten nichts.
  scoring_faint: Auch ein schwacher Knick zählt, wenn er durchgehend zu sehen ist.¹
  scoring_subtract: "**Rechnet die Punkte aus:** Treffer minus Extraknicke, mindestens aber 0."
  figure_perfect: Perfekt
  figure_extra: Knick zu viel
  figure_left_out: Linie fehlt
  figure_astray: Knick schief
  scoring_examples: >-
    **Die Bilder** zeigen vier Versuche mit der Karte T1-B1, T3-B3, L1-R1, L3-R3. Auch ein Hilfsknick ist ein
    Extraknick. Eine fehlende Linie bringt keinen Punkt, kostet aber auch keinen. Ein schiefer Knick schadet doppelt:
    Er verfehlt seine Linie und ist ein Extraknick.
  scoring_total: >-
    **Zählt die Punkte der drei Karten zusammen.** Sie gelten für das ganze Team. Es gibt kein Stechen und keinen
    Bonus für Tempo oder Sorgfalt.
  scoring_total_tables: >-
    **Zählt die Punkte der drei Karten zusammen** und tragt sie auf der Punktetafel ein.¹ Die Punkte gelten für das
    ganze Team. Es gibt kein Stechen und keinen Bonus für Tempo oder Sorgfalt.
  scoring_together: Niemand gewinnt allein.
  par: "Zusatzziel: Par"
  par_text: >-
    „Par 3“ heißt: Die Karte lässt sich mit 3 Aktionen perfekt falten, mit weniger nicht.¹ Dazu faltet ihr durch
    mehrere Lagen. Punkte gibt es dafür keine, aber einen Haken auf dem Punktezettel.
  close: Grenzfälle
  close_check: >-
    **Die Toleranz von {tolerance}.** Messt von dort, wo der Strich der Marke die Kante trifft, zum nächstgelegenen
    Punkt des Knicks. Genau {tolerance} gelten noch.¹ Auf dem Punktezettel ist eine Schablone.
  figure_in: "Im Kreis: Treffer"
  figure_out: "Außerhalb: daneben"
  close_bent: >-
    **Abgewinkelte Knicke.** Beim Falten durch mehrere Lagen entsteht oft ein V. Solche Knickstücke, deren Enden sich
    treffen, zählen als ein Knick. Berührt er den Rand an mindestens zwei Stellen, ist er ein Extraknick. Sonst kostet
    er nichts.¹
  figure_first_fold: Faltet {line}.
  figure_second_fold: Faltet beide Lagen bei {mark}.
  figure_vee: "Offen: Das V ist ein Extraknick."
  comfort: Sicher und bequem spielen
  comfort_hands: >-
    Spielt im Sitzen und räumt die Schere weg. Zum Andrücken reichen die Fingerspitzen. Wer dran ist, darf eine andere
    Person anleiten, die dann faltet.
  comfort_safety: Werft nichts, klettert nicht und wendet keine Kraft an.
  comfort_size: >-
    Größere Quadrate sind erlaubt, wenn die Abstände der Marken und die Toleranz von {tolerance} im selben Verhältnis
    wachsen. Wenn ein Blatt versehentlich reißt, beginnt ihr die Karte ohne Abzug mit einem neuen.

  # The short rules: one page for children, and their slides. Keep them under 200 words.
  short_idea: Ihr seid ein Team. Faltet nur die Linien der Karte!
  short_play: So wird gespielt
  short_marks: "**Marken** sind die Striche am Rand und die Ecken TL, TR, BL und BR."
  short_card: "**Nehmt eine Karte** und ein neues Quadrat. Plant gemeinsam."
  short_fold: "**Faltet eine Linie.** Der Knick läuft durch beide Marken. Dann auffalten."
  short_fold_expert: "**Faltet** durch die Marken. Mehrere Lagen ergeben mehrere Linien."
  short_turns: "**Reihum:** einmal falten oder passen, dann ein Kästchen ankreuzen. Ihr habt sechs Aktionen pro Karte."
  short_scoring: Auffalten und Punkte zählen
  short_hits: "**Ein Treffer bringt 1 Punkt:** Der Knick trifft beide Marken einer Linie auf {tolerance} genau."
  short_extras: "**Ein Extraknick kostet 1 Punkt:** Er läuft von Kante zu Kante und ist kein Treffer."
  short_faint: Auch schwache Knicke zählen, Knitterspuren nicht.
  short_astray: "**Verfehlt ein Knick eine Marke,** ist er ein Extraknick."
  short_total: >-
    **Spielt drei Karten** und addiert die Punkte. Fehlende Linien kosten nichts. Unter 0 Punkte geht es bei keiner
    Karte.
  short_safety: Bleibt sitzen, werft nichts. Nichts zerschneiden, keine Linien vorzeichnen.
  short_own_tolerance: Die {tolerance} gelten in diesem Set.

  # On a card
  card_par: "Zusatzziel: Par {par}"
  card_par_expert: Expertenkarte · {lines} Linien · Par {par}
  card_measure: Messen ist erlaubt
  card_reminders: "Sechs Aktionen · Auffalten, dann prüfen · Drehen erlaubt: {top} benennt eine Kante"

  # On and below a square. Large print has room for only the _short texts.
  practice: ÜBUNG
  scale: >-
    **Prüfmaß:** Dieses Winkelmaß muss {across} breit und {down} hoch sein. Falls nicht, neu drucken: mit 100 %
    (Tatsächliche Größe) auf {paper}. Keine Zeit? Spielt trotzdem: Die Proportionen stimmen, und die Toleranz von
    {tolerance} wird entsprechend kleiner.
  scale_short: "**Prüfmaß:** {across} breit, {down} hoch. Falls nicht, mit 100 % neu drucken."
  outline: >-
    **Am Umriss ausschneiden:** Jede Kante misst {side}. Fehlt im Druck eine Randlinie, schneidet {tick} links von T1
    und B1 bzw. {tick} rechts von T3 und B3.
  outline_short: "**Am Umriss schneiden.** Fehlt eine Linie, liegt sie {tick} außerhalb von T1 und B1 oder T3 und B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Quadrate selbst machen
  own_cut:
    one: >-
      **Schneidet {squares} Quadrat** mit {side} Kantenlänge aus leerem Papier. Nur abmessen, nicht falten: Jeder
      Knick würde mitgewertet.
    other: >-
      **Schneidet {squares} Quadrate** mit {side} Kantenlänge aus leerem Papier. Nur abmessen, nicht falten: Jeder
      Knick würde mitgewertet.
  own_office: Je Quadrat genügt ein A4-Blatt.
  own_origami: "Origamipapier ist schon quadratisch: Beschriftet die helle Seite."
  own_ticks: "**Zeichnet drei Striche** an jede Kante, im Abstand von {tick}."
  own_strip: Legt dazu die Kante an den linken Messstreifen.
  own_strip_short: Er ist kürzer als die Kante, schiebt das Papier also weiter.
  own_strip_origami: Der andere Streifen ist für Origamipapier von {origami}.
  own_labels: "**Beschriftet die Marken** nah am Rand und schreibt {top} dazu. Innen keine Linien!"

  # The score sheet and the scoreboard
  team: Teamname
  card_number: Karte {number}
  first_folder: Wer beginnt?
  counter: Pro Aktion ein Kästchen ankreuzen
  hits: Treffer
  extras: Extraknicke
  score: Punkte
  made_par: Par geschafft
  total_out_of: Summe (von {best})
  total: Summe
  gauge: Schablone ({tolerance})
  gauge_text: >-
    Legt die Kante des Quadrats an die waagerechte Linie, die Marke auf den Punkt. Der Kreis und die zwei dunklen
    Senkrechten sind {tolerance} vom Punkt entfernt. Ein Treffer berührt den Kreis an beiden Marken.
  gauge_short: Kante an die Linie, Marke auf den Punkt. Ein Treffer berührt den Kreis an beiden Marken.
  gauge_ruler: Sie ist zu groß für diese Seite. Messt mit dem Lineal nach.
  board_table: Tisch
  board_room: Alle zusammen
  card_best:
    one: Bis zu {count} Punkt
    other: Bis zu {count} Punkte

  # On a table’s sign
  sign_fold: Hier falten, bedruckte Seite nach außen

  # The hints
  hints: Tipps
  hints_cover: "**Wenn ein Tisch nicht weiterkommt:** Deckt die Tipps ab und zeigt sie einzeln."
  hints_key: Jeder Tipp verrät eine weitere Faltung. Die dicken Linien sind die neuen Knicke auf dem offenen Blatt.
  hint_layers:
    one: "{layers} Lage"
    other: "{layers} Lagen"
  hint_number: Tipp {number}

  # The answers
  answers_key: >-
    **Die Marken zeigen zu euch.** Faltet den farbigen Teil an der Strichpunktlinie nach hinten, durch alle Lagen.
    Gepunktete Linien zeigen, wo das Papier nach dem Auffalten liegt. Manche Schritte sind vergrößert dargestellt.
  answers_points: X und Y bezeichnen Hilfspunkte ohne Marke.
  answers_numbers: Nur Schritte, die eine Aktion kosten, haben eine Nummer.
  answer_par:
    one: "{lines} Linie in {par} Aktion"
    other: "{lines} Linien in {par} Aktionen"
  answer_fold: Faltet {line}.
  answer_layers:
    one: Faltet {line} ({layers} Lage).
    other: Faltet {line} ({layers} Lagen).
  answer_onto: "{first} hinter {second}"
  answer_measure: Messt {length} von {corner} bis {point}.
  answer_again: Faltet {line} noch einmal; das kostet nichts.
  answer_across: Faltet die überstehende Lage mit.
  answer_move: "Nur für foldkits Simulator: {move}"
  answer_open: Öffnet die letzte Faltung.
  answer_open_all: Faltet das Blatt ganz auf.
  answer_done: Alles auffalten. Fertig!

  # The slides. The bold words that open a text are its slide’s headline.
  slide_welcome: Willkommen!
  slide_idea: Faltet gemeinsam ein Muster in ein Blatt Papier. Faltet es dann auf und seht, ob es stimmt.
  slide_seat: Nehmt Platz
  slide_seat_tables: Findet euren Tisch
  slide_players:
    one: "{count} Person"
    other: "{count} Personen"
  slide_needs: Ihr braucht eure Quadrate, Lineal und Bleistift. Bitte keine Getränke auf dem Tisch.
  slide_needs_paper: Ihr braucht leeres Papier, Schere, Lineal und Bleistift. Bitte keine Getränke auf dem Tisch.
  slide_write_sign: Hat euer Tisch kein Schild, schreibt eins.
  slide_practice: Ein Quadrat ist zum Üben.
  slide_ticks: Messt sie mit dem Lineal ab. Bei jeder Papiergröße teilen sie die Kante in Viertel.
  slide_score_sheet: >-
    **Kein Punktezettel?** Zeichnet einen auf ein leeres Blatt: für jede der drei Karten sechs Kästchen und eine Linie
    für die Punkte.
  teach_goal: >-
    **Faltet genau die Linien der Karte.** Für jede Karte hat euer Team ein neues Quadrat. Plant gemeinsam, so lange
    ihr wollt.
  teach_marks: >-
    **Das Quadrat hat 16 Marken:** drei Striche an jeder Kante und die Ecken TL, TR, BL und BR. T heißt oben, B unten,
    L links und R rechts.
  teach_turning: Ihr dürft das Blatt drehen und wenden. Die Marken behalten ihre Namen.
  teach_line: >-
    **Eine Linie verbindet zwei Marken.** Hier ist es T2-R2. Die beschriftete Seite bleibt außen. Biegt das Papier,
    bis der Knick durch beide Marken läuft, und drückt erst dann fest.
  teach_practice: Probiert es gleich am Übungsquadrat aus!
  teach_any_fold: Erlaubt ist jede gerade Faltung, auch abseits der Marken.
  teach_turns: >-
    **Sechs Aktionen pro Karte.** Bestimmt, wer beginnt. Spielt im Uhrzeigersinn: einmal falten oder passen, dann ein
    Kästchen ankreuzen und das Blatt weitergeben. Ihr dürft früher aufhören.
  teach_free: >-
    **Auffalten kostet keine Aktion.** Auch einen vorhandenen Knick dürft ihr ohne Aktion noch einmal falten.
  teach_banned: >-
    Nicht erlaubt: Linien vorzeichnen, an der Linealkante falten, das Blatt schneiden, nass machen oder zerknüllen.
  teach_layers: >-
    **Faltet durch mehrere Lagen.** So ergibt eine Aktion mehrere Linien. Vorsicht: Jeder Knick zählt, für oder gegen
    euch.
  teach_near: >-
    **Wie nah ist nah genug?** Messt von jeder Marke bis zum Knick. Bis zu {tolerance} sind erlaubt. Ein Treffer läuft
    ohne Lücke von Marke zu Marke.
  teach_bent: >-
    **Auch ein V kostet 1 Punkt.** Das gilt für jeden abgewinkelten Knick, der den Rand an mindestens zwei Stellen
    berührt.
  teach_partial: >-
    Ein Knick, der den Rand höchstens einmal berührt, bringt nichts und kostet nichts, auch auf einer Linie der Karte.
  teach_next: Bei jeder neuen Karte rückt der Start einen Platz im Uhrzeigersinn weiter. Niemand gewinnt allein.
  slide_par: >-
    **Par** ist die kleinste Zahl von Aktionen, mit der die Karte perfekt gelingt. Es bringt keine Punkte. Ihr dürft
    trotzdem alle sechs Aktionen nutzen.
  slide_hints: >-
    **Ihr kommt nicht weiter?** Jede der nächsten Folien verrät eine weitere Faltung. Tipps kosten keine Punkte.
  slide_no_hints: Wer selbst tüfteln will, schaut jetzt weg.
  slide_mirror: Versucht zuerst, an einer Spiegelachse des Bildes zu falten.
  slide_hint:
    one: Faltet {layers} Lage, also das offene Blatt. Die dicke Linie ist der neue Knick.
    other: Faltet {layers} Lagen auf einmal. Dicke Linien zeigen die neuen Knicke.
  slide_score: >-
    **Auffalten und werten!** Jede dieser Linien bringt 1 Punkt, wenn ein Knick ihre beiden Marken auf {tolerance}
    genau trifft.
  slide_score_extras: Jeder Extraknick von Kante zu Kante, gerade oder abgewinkelt, kostet 1 Punkt.
  slide_score_call: Notiert eure Punkte und haltet das Blatt hoch!
  slide_answer: Lösung
  slide_answer_key: Die Marken zeigen zu euch. Faltet den farbigen Teil immer nach hinten.
  answer_action: Aktion {number}
  answer_free: Keine Aktion
  slide_totals: Zählt die Punkte der drei Karten zusammen. Sie gehören euch allen. Danke fürs Mitspielen!
  slide_your_team: Euer Team
  slide_totals_tables: Jeder Tisch nennt seine Summe. Zählt dann alles zusammen. Danke fürs Mitspielen!

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Vier kleine Fenster
    description: Vier Sprossen, und in jeder Ecke ein Fenster.
  Compass rose:
    name: Windrose
    description: Acht Strahlen treffen sich genau in der Mitte.
  Shelves and a spine:
    name: Regal mit Stütze
    description: Drei gleiche Bretter hängen an einem Mittelpfosten.
  Tall panes:
    name: Hohe Scheiben
    description: Drei senkrechte Sprossen und eine quer, weit oben.
  Centre diamond:
    name: Raute in der Mitte
    description: Ein Quadrat auf der Spitze berührt jede Kantenmitte.
  Clipped corners:
    name: Gekappte Ecken
    description: "Knickt alle vier Ecken um: ein Achteck!"
  Corner fan:
    name: Eckfächer
    description: Vier Stäbe fächern sich von links oben auf.
  Split fan:
    name: Geteilter Fächer
    description: Je zwei Stäbe kommen aus gegenüberliegenden Ecken.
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
    description: Vier Schrägen kreuzen sich rund um die Mitte.
  Maypole:
    name: Maibaum
    description: Sechs Bänder wehen von der Spitze eines Mastes.
  Paper lantern:
    name: Papierlaterne
    description: Drei Rippen zwischen spitzem Dach und spitzem Boden.
  Icicles:
    name: Eiszapfen
    description: Lange Eiszapfen hängen von der Dachkante.
  Framed diamond:
    name: Gerahmte Raute
    description: Acht Strahlen durchkreuzen eine Raute.
  Butterfly:
    name: Schmetterling
    description: Ein Falter breitet vier spitze Flügel aus.
  Windmill:
    name: Windmühle
    description: Vier breite Flügel drehen sich an einem Kreuz.
  Rock crystal:
    name: Bergkristall
    description: Facetten gehen von der oberen und der unteren Spitze aus.
  Patchwork:
    name: Patchwork
    description: Ein Flickenmuster mit Raute und schrägen Ecken.
  Evening star:
    name: Abendstern
    description: Ein Stern mit acht Zacken füllt das Blatt.
  Harlequin:
    name: Harlekin
    description: Flache Rauten wie auf einem Harlekinkostüm.
  Garden lattice:
    name: Rankgitter
    description: Zehn Latten sind um ein Kreuz geflochten.
  Rose window:
    name: Fensterrose
    description: Zwei gedrehte Quadrate umrahmen ein Rad mit acht Speichen.
