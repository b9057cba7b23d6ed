# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: Dieses Spiel braucht JavaScript. Öffne es auf dem Handy über eine Website und nicht als Datei.
  blocked: Die Sicherheitsrichtlinie dieser Website blockiert das Spiel. Wer die Website betreibt, kann die eingebetteten Skripte und Stile dieser Seite erlauben.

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
  solved: gelöst
  not_solved: nicht gelöst
  begun: angefangen
  not_played: nicht gespielt
  no_such_puzzle: Der Link führt zu einem Rätsel, das es auf dieser Seite nicht gibt.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Form des Tages
  all_days: Alle Tage ansehen
  first_day: Die erste Form erscheint am {date}.
  last_day: Die neueste Form auf dieser Seite erschien am {date}.
  comes_on: Diese Form erscheint am {date}.
  streak:
    one: "{count} Tag in Folge"
    other: "{count} Tage in Folge"
  your_streak:
    one: Deine Serie steht bei {count} Tag.
    other: Deine Serie steht bei {count} Tagen.
  streak_rule: Für eine Serie löst du Tag für Tag die Form des Tages.
  more_tomorrow: Morgen kommt eine neue Form.
  tally_streak:
    one: Tag in Folge
    other: Tage in Folge
  tally_longest: längste Serie
  tally_played:
    one: Tag gespielt
    other: Tage gespielt
  tally_fewest: auf kürzestem Weg

  # A calendar that leaves days out, such as a weekly column
  latest_shape: Neueste Form
  next_comes_on: Die nächste Form erscheint am {date}.
  in_a_row: "Serie: {count}"
  your_streak_in_a_row: Deine Serie steht bei {count}.
  streak_rule_in_a_row: Für eine Serie löst du jede Form, bevor die nächste erscheint.
  tally_in_a_row: in Folge

  # Keeping progress
  forgetful: In diesem Browser darf die Seite nichts speichern. Dein Fortschritt bleibt nur, bis du sie schließt.
  forgetful_daily: In diesem Browser darf die Seite nichts speichern. Sie kann sich weder Ergebnisse noch eine Serie merken.
  about_progress: Dein Fortschritt liegt nur in diesem Browser, und der kann ihn löschen. Als Datei kannst du ihn sichern oder auf ein anderes Gerät mitnehmen.
  save_progress: Fortschritt sichern
  load_progress: Fortschritt laden
  loaded: Der Fortschritt aus der Datei wurde zum bisherigen hinzugefügt.
  loaded_elsewhere: Die Datei enthält nichts für diese Seite. Ihr Fortschritt wurde für die Seiten übernommen, von denen er stammt.
  loaded_partly: Ein Teil der Datei ist beschädigt. Der übrige Fortschritt wurde hinzugefügt.
  not_progress: Das ist keine Fortschrittsdatei, oder sie ist beschädigt. Darum bleibt alles, wie es war. Wähle eine, deren Name mit foldkit-progress beginnt.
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
  searching: Suche nach einem Weg …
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
  come_back: Weiterspielen
  time_left: "Du kannst noch weiterspielen. Restzeit: {time}."
  may_come_back: Du kannst noch weiterspielen.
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
  help_points: Jede Form hat ein Zeitlimit; es steht neben der Uhr. Läuft die Zeit ab oder gibst du auf, bringt die Form 0 Punkte. Eine aufgegebene Form kannst du wieder aufnehmen. Ein Treffer bringt {match} Punkte, dazu bis zu {folds} für wenige Faltungen und bis zu {pace} für dein Tempo.
  help_undoing: "**Auch zurückgenommene Faltungen zählen.** Gewertet wird nur dein erster Versuch an einer Form."
  help_aids: Schalte im Menü oder in der Pause „Auf Zeit“ aus, um ohne Limit und ohne Tempopunkte zu spielen. Der erste Tipp nennt die Technik und die letzte Faltlinie, jeder weitere die nächste Faltung. Für einen Rekord spielst du eine ganze Runde auf Zeit, ohne Tipp und mit Formen, deren Lösung du noch nicht gesehen hast.
  help_facts: Zwei Dinge, die helfen
  help_access: Tasten und Barrierefreiheit
  help_keys: "{first} bis {last} wählen die Richtung, die Pfeiltasten verschieben die Faltlinie, {tab} führt zu den Faltknöpfen, {undo} nimmt zurück, {hint} gibt einen Tipp, {pause} pausiert und {help} öffnet diese Anleitung. Screenreader sagen jede Faltlinie und Faltung an, doch um eine Form zu treffen, muss man sie sehen."
  tab_key: Tab
  help_privacy: Jeder Zug wird in diesem Browser gespeichert, und nichts wird gesendet.
