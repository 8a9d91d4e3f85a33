# German. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Deutsch
language_in_english = German
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Patience
desktop_summary = Patience mit 104 Karten, Coach und Löser
desktop_keywords = Patience;Solitär;Solitaire;Karten;Kartenspiel;Breakwater;Interchange;
desktop_description = Alternation, Breakwater und Interchange sind drei Patiencen für zwei Kartenspiele. Sie unterscheiden sich in der Anlegeregel: Rot und Schwarz im Wechsel, beliebige Farbe oder gleiche Farbe.
desktop_feature_deals = Lösbare Spiele in vier Stufen und ein Tagesspiel
desktop_feature_coach = Tipps mit Begründung, eine Analyse, die zeigt, was möglich gewesen wäre, und Aufgaben zum Lernen
desktop_feature_themes = Acht Kartendesigns, zehn Hintergründe und deine eigenen dazu
desktop_feature_saving = Statistik und gespeicherte Partien, die einen Absturz überstehen
desktop_feature_input = Spielbar mit Maus, Tastatur oder Screenreader

## Lists

list = { $list }, { $item }
list_and_more = { $list } und { $more } weitere
sentences = { $first } { $next }

named_value = { $name }: { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = Abbrechen
close = Schließen
deal = Spiel
settings = Einstellungen
statistics = Statistik
themes = Designs
won = Gewonnen
lost = Verloren

## Figures and dates

no_figure = –
percent = { $whole } %
percent_with_tenths = { $whole },{ $tenths } %
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands }.{ $rest }
time_of_day = { $hour }:{ $minute }
games_won = { $games } gewonnen
games_lost = { $games } verloren
cards_home = { $cards } im Ziel
move_count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
day = { $day }. { $month }
date = { $day }. { $month } { $year }
month_short =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }

## Games and deals

variant =
    { $game ->
       *[alternation] Alternation
        [breakwater] Breakwater
        [interchange] Interchange
    }
rule_name =
    { $game ->
       *[alternation] Rot und Schwarz: Alternation
        [breakwater] Beliebige Farbe: Breakwater
        [interchange] Gleiche Farbe: Interchange
    }
rule =
    { $game ->
       *[alternation] Absteigend anlegen, Rot auf Schwarz und Schwarz auf Rot.
        [breakwater] Absteigend anlegen, die Farbe ist egal.
        [interchange] Absteigend in gleicher Farbe anlegen. Nur ein König füllt eine Lücke.
    }
rule_short =
    { $game ->
       *[alternation] Rot/Schwarz im Wechsel
        [breakwater] Beliebige Farbe
        [interchange] Gleiche Farbe
    }
kind =
    { $kind ->
        [easy] Leicht
        [medium] Mittel
        [tricky] Knifflig
        [daily] Täglich
        [hard] Schwer
        [random] Zufall
       *[chosen] Gewählt
    }
deal_promise =
    { $kind ->
        [easy] Eine entspannte Partie. Sie ist lösbar, und ein kleiner Fehler verdirbt sie selten.
        [medium] Lösbar, aber du musst ein paar Züge vorausdenken.
        [tricky] Lösbar, aber nur auf wenigen Wegen. Die Tipps folgen einem davon.
        [daily] Heute bekommen alle dasselbe Spiel, und es ist lösbar.
        [hard] Für Könner. Es ist lösbar, doch die sichtbaren Karten führen in die Irre. Die Tipps kennen den Weg.
       *[other] Einfach gemischt und daher vielleicht unlösbar.
    }
numbered_deal =
    { $kind ->
        [easy] Leichtes Spiel Nr. { $number }
        [medium] Mittleres Spiel Nr. { $number }
        [tricky] Kniffliges Spiel Nr. { $number }
        [hard] Schweres Spiel Nr. { $number }
        [random] Zufallsspiel Nr. { $number }
       *[chosen] Spiel Nr. { $number }
    }
written_deal =
    { $kind ->
        [easy] Leichtes Spiel
        [medium] Mittleres Spiel
        [tricky] Kniffliges Spiel
        [hard] Schweres Spiel
        [random] Zufallsspiel
       *[chosen] Gewähltes Spiel
    }
new_game_of_kind =
    { $kind ->
        [easy] Neue leichte Partie
        [medium] Neue mittlere Partie
        [tricky] Neue knifflige Partie
        [hard] Neue schwere Partie
       *[random] Neue Zufallspartie
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] Tipp
        [coach] Coach
        [check] Prüfung
        [solution] Lösung
        [review] Analyse
       *[pasted] eingefügte Züge
    }

## Cards

card_name =
    { $suit ->
        [clubs] Kreuz
        [spades] Pik
        [hearts] Herz
       *[diamonds] Karo
    }-{ $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
    .accusative =
        { $rank ->
            [1] das
            [11] den
            [13] den
           *[other] die
        } { $suit ->
            [clubs] Kreuz
            [spades] Pik
            [hearts] Herz
           *[diamonds] Karo
        }-{ $rank ->
            [1] Ass
            [11] Buben
            [12] Dame
            [13] König
           *[other] { $rank }
        }
suit =
    { $suit ->
        [clubs] Kreuz
        [spades] Pik
        [hearts] Herz
       *[diamonds] Karo
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = { $path } wurde nicht gelesen: { $cause }.
fault_newer = { $path } stammt aus einer neueren Version von Alternation (Format { $version }) und wird deshalb weder verwendet noch geändert.
fault_repaired = { $fault } Alles Lesbare wird verwendet, und das Original bleibt daneben als { $name } erhalten.
problem = Zeile { $line }: { $flaw }
problem_in_field = Zeile { $line }: { $field }: { $flaw }
flaw_empty = Die Datei ist leer
flaw_no_opening_bracket = Die öffnende Klammer fehlt
flaw_cut_off = Die Datei ist abgeschnitten
flaw_too_many_fields = viel zu viele Felder
flaw_repeated_field = Ein Feld kommt zweimal vor, das erste gilt
flaw_not_a_field = „Name: Wert“ erwartet
flaw_unknown_field = unbekanntes Feld { $name }
flaw_missing = fehlt
flaw_bad_step = Schritt { $place } ist kein erlaubter Zug
flaw_does_not_win = Die Zugfolge gewinnt nicht
flaw_no_such_deck = Es gibt kein mitgeliefertes Blatt „{ $name }“
flaw_too_many_marks = mehr als { $most } Markierungen
flaw_not_dealt = „Neue Partie“ gibt keine Spiele dieser Art
file_too_large = Die Datei überschreitet die Grenze von { $mebibytes } MiB
file_not_ordinary = Das ist keine gewöhnliche Datei
saving_disk_full = Der Datenträger ist voll
saving_no_home = Das System nennt keinen persönlichen Ordner
saving_game_in_use = Dieselbe Partie ist in einem anderen Fenster geöffnet
saving_writer_stopped = Ein interner Fehler ist aufgetreten

## Faults in themes

theme_missing = Es gibt kein Design „{ $id }“
theme_broken = { $file }: { $cause }
theme_absent = nicht vorhanden
theme_absent_after = nicht vorhanden; siehe auch { $warning }
theme_outside = Die Datei liegt außerhalb des Design-Ordners
theme_newer = Das Design ist für eine neuere Version von Alternation (Format { $version })
theme_not_a_picture = Das ist kein Bild im Format PNG, JPEG, GIF, WebP, BMP oder PPM
theme_no_pixels = Das Bild hat keine Pixel
theme_too_many_pixels = { $width } × { $height } überschreitet die Grenze von { $megapixels } Megapixeln
theme_unpacks_too_large = Entpackt überschreitet die Datei die Grenze von { $mebibytes } MiB
theme_entities_too_large = Die Entitäten könnten entpackt die Grenze von { $mebibytes } MiB überschreiten
theme_too_intricate = Die Zeichnung hat mehr als { $depth } Gruppenebenen oder mehr als eine Million Teile
theme_unclosed_variable = Ein var( ist nicht geschlossen
theme_no_colour = Die Palette hat keine Farbe „{ $name }“
theme_no_entry = Der Eintrag { $key } fehlt
theme_no_element = Das Element „{ $id }“ für { $side } fehlt
theme_unclear_names = Es fehlen Karten, und diese Namen könnten jeweils zwei Karten meinen: { $files }
theme_two_for_one = Für manche Karten gibt es zwei Dateien: { $pairs }
theme_used_not = { $used } wird statt { $other } verwendet
theme_courts_unknown = Die Werte reichen von 1 bis 14, und 12 könnte Dame oder Ritter sein, daher werden die eingebauten Damen und Könige verwendet. Über „Blatt hinzufügen“ kannst du angeben, was zutrifft
theme_order_unknown = Die Bilder geben nicht an, welche Karte sie zeigen. Nutze „Blatt hinzufügen“, dort wirst du danach gefragt
theme_not_copied = Eine Kopie sähe anders aus, vielleicht weil ein Bild mit seinem vollständigen Pfad verknüpft ist
theme_not_playing_cards = Das ist für eine andere Art von Spiel und kein Satz Spielkarten
theme_not_a_deck = Ein Blatt ist ein Ordner, ein ZIP-Archiv, eine SVG-Datei oder ein Bild mit 13 mal 4 Karten
theme_too_many_files = Der Inhalt überschreitet die Grenze von { $most } Dateien
theme_member_outside = { $name } führt aus dem ZIP-Archiv hinaus
theme_member_too_deep = { $name } liegt darin mehr als { $depth } Ordner tief
decks_left_out =
    { $sets ->
        [one] Ein Satz wird ausgelassen, da er nicht aus Spielkarten besteht.
       *[other] { $sets } Sätze werden ausgelassen, da sie nicht aus Spielkarten bestehen.
    }
theme_no_pictures = Es gibt kein Bild für { $sides }
side_face = { FORM($card, "accusative") }
side_back = die Rückseite
side_with_example = { $side } (etwa { $file })

## The table

waste_order = Darunter, nächste zuerst

## The table, for a screen reader

card_table = Spieltisch
pile_stock = Talon
pile_waste = Ablage
pile_column = Spalte { $column }
pile_foundation =
    { $suit ->
        [clubs] Kreuz-Zielstapel { $copy }
        [spades] Pik-Zielstapel { $copy }
        [hearts] Herz-Zielstapel { $copy }
       *[diamonds] Karo-Zielstapel { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } Karte
       *[other] { $pile }, { $cards } Karten
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } Karte: { $card }
       *[other] { $pile }, { $cards } Karten: { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } Karte: verdeckt
       *[other] { $pile }, { $cards } Karten: verdeckt
    }
card_in_pile = { $card }, { $pile }, Karte { $place } von { $cards }
buried_card =
    { $above ->
        [one] { $card }, in der Ablage unter { $above } Karte.
       *[other] { $card }, in der Ablage unter { $above } Karten.
    }
buried_places = Würde passen auf: { $piles }.
buried_twin = Der Zwilling liegt hier: { $pile }.
unseen_cards = Noch nicht gesehene Karten
unseen_total = Noch nicht gesehen: { $cards }
unseen_copies = { $card }: { $copies } noch nicht gesehen

## Menus

menu_deals = Spielauswahl
menu_coach = Coach
menu_main = Menü

## Questions

give_up_title = Diese Partie aufgeben?
give_up_warning = Deine Partie { $game } ist nicht beendet. Sie zählt als verloren, wenn du eine neue beginnst.
give_up_uncounted = Wenn du eine neue Partie beginnst, werden die Züge in dieser verworfen. Keiner davon stammt von dir, also zählt sie nicht als verloren.
give_up_note = Ein Neustart ist keine Niederlage, und beim Beenden bleibt die Partie fürs nächste Mal erhalten.
give_up_confirm = Aufgeben, neu geben
keep_playing = Weiterspielen
reset_title = Statistik zurücksetzen?
reset_warning = Alle Ergebnisse werden in eine Sicherung verschoben, und die Statistik beginnt wieder bei null. „Sicherung laden“ holt sie zurück.
reset_confirm = Zurücksetzen
choose_deal_title = Spiel wählen
choose_deal_prompt = Gib eine Spielnummer für { $game } ein oder füge 104 Karten ein.
choose_deal_example = Etwa 2026
choose_deal_note = Die Nummern sind die von PySolFC, mit 1 bis 20 Ziffern.
choose_deal_confirm = Spielen
other_games_title = Offene Partien
other_games_none = Es gibt keine weiteren. Eine Partie wartet hier, während du ein Tagesspiel oder eine Partie mit anderer Anlegeregel spielst.
other_game_progress =
    { $moves ->
        [one] { $moves } Zug, { $home } im Ziel, { $time }
       *[other] { $moves } Züge, { $home } im Ziel, { $time }
    }
resume = Fortsetzen
resume_game = { $game } fortsetzen

## The end of a game

summary = Bilanz
you_won = Gewonnen!
summary_time = Zeit
summary_moves =
    { $moves ->
        [one] Zug
       *[other] Züge
    }
summary_undos =
    { $undos ->
        [one] Rücknahme
       *[other] Rücknahmen
    }
summary_statistics = Zur Statistik
summary_deal = Neues Spiel
try_again = Noch einmal versuchen
try_number = { $number }. Versuch
best_time = Dein schnellster Sieg dauerte { $time }.
best_home = Dein Rekord: { $cards } im Ziel.
standing = { $won } von { $played } gewonnen.
standing_first = Dein erster Sieg bei { $game }!
standing_time = Deine Bestzeit! { $won } von { $played } gewonnen.
standing_moves = So wenige Züge wie nie! { $won } von { $played } gewonnen.
standing_streak =
    { $wins ->
        [one] { $wins } Sieg in Serie. { $won } von { $played } gewonnen.
       *[other] { $wins } Siege in Serie. { $won } von { $played } gewonnen.
    }

## Settings

side_panel = Seitenleiste
tab_cards = Karten
tab_backgrounds = Hintergründe
settings_rule = Anlegeregel
settings_rule_note = Jede Regel hat ihre eigene laufende Partie.
settings_new_games = Neue Partien
settings_deck = Kartendesign
settings_background = Hintergrund
settings_animation = Animation
animation_off = Aus
animation_fast = Schnell
animation_normal = Normal
animation_slow = Langsam
settings_play = Spielen
settings_two_clicks = Klick zum Aufnehmen, Klick zum Ablegen
settings_two_clicks_note = Ziehen und Loslassen ist nie nötig.
settings_auto = Sichere Karten von selbst ins Ziel
settings_auto_note = Nur solche, die zum Anlegen nicht mehr nötig sind.
settings_relatives = Verwandte Karten hervorheben
settings_relatives_note = Zeige auf eine Karte, um ihren Zwilling und die Karten zu sehen, auf die sie passt.
settings_indicator = Zeigen, ob die Partie lösbar ist
settings_indicator_note = Nutzt die verdeckten Karten; zählt als Hilfe.
settings_left_handed = Anordnung für Linkshänder
settings_left_handed_note = Talon und Ablage liegen rechts.
settings_clock = Uhr anzeigen
settings_appearance = Leisten und Dialoge
appearance_system = System
appearance_light = Hell
appearance_dark = Dunkel
settings_sound = Ton
settings_sounds = Töne abspielen
settings_sounds_note = Die Taste M schaltet sie aus und ein.
settings_volume = Lautstärke
settings_language = Sprache
language_of_system = Wie das System
language_no_font =
    { $language } braucht eine Schriftart, die nicht installiert ist. { $system ->
        [linux] Installiere das Paket { $package }.
       *[other] Füge die Sprache in den Systemeinstellungen hinzu.
    }
settings_size = Anzeigegröße
settings_size_note = Die volle Größe braucht ein größeres Fenster.

## The gallery

theme_title =
    { $id ->
        [classic] Klassisch
        [modern] Modern
        [four-colour] Vierfarbig
        [large-print] Großdruck
        [deco] Art déco
        [midnight] Mitternacht
        [woodcut] Holzschnitt
        [pixel] Pixel
        [felt-green] Grüner Filz
        [felt-blue] Blauer Filz
        [felt-burgundy] Weinroter Filz
        [oak] Eiche
        [walnut] Nussbaum
        [marble] Marmor
        [slate] Schiefer
        [leather] Leder
        [linen] Leinen
        [night-sky] Nachthimmel
        [plain] Einfarbig
       *[other] { $title }
    }
gallery_built_in = Mitgeliefert
gallery_own = Eigene
gallery_from = Aus { $program }
gallery_add_picture = Bild hinzufügen…
gallery_drop_picture = Du kannst ein Bild auch auf das Fenster ziehen.
gallery_drop_deck = Du kannst ein Blatt auch als Ordner, ZIP oder SVG auf das Fenster ziehen.
gallery_add_deck = Blatt hinzufügen…
gallery_faces = Vorderseiten
gallery_backs = Rückseite
gallery_filter = Nach Namen suchen
gallery_no_match = Nichts hat diesen Namen.
back_default = Eigene Rückseite des Blatts
add_deck_file = Aus ZIP, SVG oder einem Bild…
add_deck_folder = Aus einem Ordner…
add_deck_title = { $name } hinzufügen?
add_deck_confirm = Hinzufügen und nutzen
add_deck_several = Dieser Download enthält { $decks } Blätter.
add_deck_order_note = Die Dateien geben nicht an, welche Karte welche ist. Unten sollte jede Reihe in der genannten Farbe vom Ass bis zum König laufen.
add_deck_ranks = Reihenfolge in den Dateien
add_deck_knights = Mit Rittern
add_deck_turns = Farben im Wechsel
add_deck_suits = Farben
add_deck_across = Karten je Reihe
add_deck_down = Reihen
add_deck_skip_columns = Links auslassen
add_deck_skip_rows = Oben auslassen
add_deck_row = Reihe { $row }: { $suit }
add_deck_row_is = Sie zeigt { $suit }
deck_files = Kartenblätter
deck_refused = Dieses Blatt lässt sich nicht hinzufügen. { $cause }.
theme_remove = { $name } entfernen
theme_removed = { $name } entfernt
theme_put_back = Zurückholen
theme_not_moved = Das Design ließ sich nicht verschieben: { $cause }.
fit_automatic = Auto
fit_fill = Füllen
fit_tile = Kacheln
fit_stretch = Dehnen
picture_dim = Abdunkeln
colour_hue = Farbton
colour_saturation = Sättigung
colour_brightness = Helligkeit
colour_typed = Farbe als #rrggbb

## Statistics

statistics_overview = Übersicht
statistics_history = Verlauf
statistics_reading = Deine Ergebnisse werden gelesen…
statistics_empty = Noch keine Partien
statistics_empty_note = Sobald du die erste gewinnst oder verlierst, steht sie hier.
statistics_none = Keine Partien dieser Art
statistics_none_note = Wähle andere Filter, um mehr zu sehen.
statistics_export = CSV-Export…
statistics_reset = Zurücksetzen…
statistics_restore = Sicherung laden
statistics_restore_note = Fügt die Ergebnisse aus der Zeit vor dem letzten Zurücksetzen hinzu.
filter_games = Alle Regeln
filter_deals = Alle Spiele
filter_any = Mit oder ohne Hilfe
filter_unaided = Ohne Hilfe
filter_aided = Mit Hilfe
figures_overall = Gesamt
figure_played = Gespielt
figure_won = Gewonnen
figure_lost = Verloren
figure_rate = Siegquote
figure_streak = Aktuelle Serie
figure_best_streak = Beste Serie
figure_best_time = Bestzeit
figure_average_time = Mittlere Zeit je Sieg
figure_fewest_moves = Wenigste Züge
form_title = Im ersten Versuch ohne Hilfe gewonnen
form_too_few = zu wenige Partien
form_lately = zuletzt
form_before = früher { $rate }
chart_trend =
    { $games ->
        [one] Bisherige Siegquote
       *[other] Siegquote über je { $games } Partien
    }
chart_trend_spoken = Siegquote im Zeitverlauf, jetzt { $rate }
axis_game_number = Partien, von der ersten bis zur letzten
axis_cards_home = Karten auf den Zielstapeln
axis_games = Partien
chart_home = Wie weit du gekommen bist
chart_home_all =
    { $games ->
        [one] Alle Karten: { $games } Partie
       *[other] Alle Karten: { $games } Partien
    }
chart_home_band =
    { $games ->
        [one] { $least } bis { $most } Karten: { $games } Partie
       *[other] { $least } bis { $most } Karten: { $games } Partien
    }
history_when = Wann
history_game = Partie
history_result = Ergebnis
history_length = Dauer
history_help = Hilfe
history_review = Analyse: { $deal }
statistics_mistakes = Fehler
mistakes_counting = Deine Partien werden durchgesehen…
mistakes_none = Zu keiner dieser Partien sind die Züge gespeichert
mistakes_lately =
    { $games ->
        [one] Fehler in deiner letzten Partie: { $mistakes }
       *[other] { $mistakes } Fehler im Schnitt deiner letzten { $games } Partien
    }
mistakes_note = Ein Balken pro Partie, gefüllt bei einem Sieg, hohl bei einer Niederlage. Die Linie ist der Schnitt aus zehn Partien.
history_again = Erneut spielen: { $deal }

## Rules and controls

help_title = Regeln und Bedienung
help_rules = Die Regeln von { $game }
help_aim = Ziel
help_aim_text = Bringe alle 104 Karten auf die acht Zielstapel. Jeder wird in einer Farbe vom Ass bis zum König aufgebaut und gibt keine Karte zurück.
help_deal = Die Auslage
help_deal_text = Sieben Spalten zu je sieben Karten, jede zweite Reihe verdeckt. Eine Karte wird aufgedeckt, sobald sie frei liegt.
help_columns = Spalten
help_columns_text =
    { $game ->
       *[alternation] Lege absteigend an, Rot und Schwarz im Wechsel: Eine rote 6 passt auf eine schwarze 7.
        [breakwater] Lege absteigend nach Wert an: Jede 6 passt auf jede 7.
        [interchange] Lege absteigend in gleicher Farbe an: Die Herz-6 passt nur auf die Herz-7.
    }
help_runs = Folgen
help_runs_text = Eine offene Folge, die der Anlegeregel entspricht, lässt sich ganz oder teilweise am Stück verschieben.
help_gap = Eine leere Spalte
help_gap_text =
    { $game ->
        [interchange] Sie nimmt nur einen König auf oder eine Folge, die mit einem beginnt.
       *[other] Sie nimmt jede Karte und jede Folge auf.
    }
help_stock = Der Talon
help_stock_text = Seine 55 Karten werden einzeln und in nur einem Durchgang gezogen und kommen auf die Ablage. Nur die oberste Karte der Ablage ist spielbar. Die Karten darunter sind aufgelistet, die nächste zuerst.
help_stuck = Festgefahren
help_stuck_text = Der Talon ist leer, und es lässt sich keine Karte mehr aufdecken, von der Ablage spielen oder ins Ziel bringen.
help_results = Ergebnisse
help_results_text = Ein Versuch ist gewonnen, sobald „Abräumen“ erscheint, und verloren, wenn du ihn für ein neues Spiel verlässt. Sein Ergebnis nennt nur die Hilfe vor dem letzten Zug. Nur eine gezeigte Lösung zählt auch für spätere Versuche. Ein Neustart gilt als Rücknahme und beginnt nach dem Ergebnis einen neuen Versuch.
help_strategy = Strategie
help_columns_first = Erst die Spalten
help_columns_first_text = Decke Karten auf und leere eine Spalte, bevor du vom Talon ziehst. Es gibt keinen zweiten Durchgang.
help_waste = Achte auf die Ablage
help_waste_text = Niedrige Karten, die darin begraben sind, blockieren die Zielstapel. Spiele von ihr, wann immer es geht.
help_twins = Denk an die Zwillinge
help_twins_text = Jede Karte gibt es zweimal. Lege die ins Ziel, die im Weg ist, und behalte die andere zum Anlegen.
help_own =
    { $game ->
        [interchange] Wähle deine Spiele
       *[other] Halte eine Lücke frei
    }
help_own_text =
    { $game ->
       *[alternation] Mit einer leeren Spalte kannst du eine störende Karte von einer Folge nehmen. Fülle sie nur, wenn es sich lohnt.
        [breakwater] Mit einer leeren Spalte ist fast jede Karte der Ablage spielbar. Fülle sie mit hohen Karten.
        [interchange] Bei Interchange ist kaum ein Zufallsspiel lösbar. Die Spiele der anderen Stufen sind es immer.
    }
help_pointer = Mit der Maus
help_click_stock = Klick auf den Talon
help_draw_text = Eine Karte vom Talon ziehen.
help_click = Klick auf eine Karte
help_click_text = Sie samt der Folge darauf an den sinnvollsten Platz legen.
help_drag = Ziehen und loslassen
help_drag_text = Eine Karte oder Folge verschieben. Passende Stapel leuchten auf.
help_peek = Rechte Taste halten
help_peek_text = Eine überdeckte offene Karte ganz sehen.
help_keys = Mit der Tastatur
help_key_draw = D oder Leertaste
help_key_pick = 1 bis 7, W
help_key_pick_text = Die Folge dieser Spalte oder die Karte der Ablage aufnehmen. Nochmaliges Drücken kürzt die Folge.
help_key_put = dann 1 bis 7
help_key_put_text = Den passenden Teil anlegen.
help_key_home = dann F
help_key_home_text = Die oberste Karte auf einen Zielstapel legen.
help_key_escape = Esc
help_key_escape_text = Die Karten zurücklegen, Geöffnetes schließen oder das Vollbild verlassen.
help_key_arrows = Pfeile, Eingabe
help_key_arrows_text = Den Cursor bewegen; aufnehmen und anlegen. Zweimal Eingabe wirkt wie ein Klick.
help_key_hint = H, dann Eingabe
help_key_hint_text = Einen Tipp holen und ausführen. Nochmals H zeigt den nächstbesten.
help_key_tab = Tab
help_key_tab_text = Durch Leisten und Dialoge gehen. Mit Bild auf und Bild ab blätterst du.
help_key_replay = In der Wiedergabe
help_key_replay_text = Pfeil links und rechts gehen Zug für Zug, Pos1 und Ende springen, die Leertaste startet oder pausiert, und mit Eingabe spielst du von dort weiter. In der Analyse gehen Pfeil ab und auf von Markierung zu Markierung. Mache bei einem Fehler mit den üblichen Tasten einen besseren Zug, oder lass ihn dir mit H zeigen und seine Zugfolge mit der Leertaste abspielen. Mit Umschalt und den Pfeiltasten bewegst du den Cursor über die Karten.
help_shortcuts = Tastenkürzel
help_names = Namen
help_names_text = Manche Websites nennen die Patience mit beliebiger Farbe „Alternations“. Die Namen hier folgen PySolFC, wo sie Breakwater heißt.

## About

about_title = Über Alternation
about_version = Version { $version }
about_summary = Patiencen mit 104 Karten für den Desktop: Alternation, Breakwater und Interchange
about_licence = Freie Software unter der MIT-Lizenz. Die Schrift ist Inter von den Inter Project Authors.
about_licences = Lizenzen

## When there is no window

internal_error = ein interner Fehler
launch_no_display = keine Anzeige gefunden
launch_stopped =
    Alternation wurde unerwartet beendet: { $cause }.
    { $saved } Das Protokoll steht in { $log }.
launch_saved = Deine Partie und deine Ergebnisse sind gespeichert.
launch_unsaved = Deine letzten Züge und Ergebnisse sind vielleicht nicht gespeichert.
launch_failed =
    Alternation kann sein Fenster nicht öffnen ({ $causes }).
    { $system ->
        [linux] Es braucht einen X11- oder Wayland-Desktop mit OpenGL oder Vulkan. Installiere unter Debian und Ubuntu libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 und libxi6. Ohne Desktop kannst du alternation-cli verwenden.
       *[other] Installiere den neuesten Treiber für deine Grafikkarte.
    }

## Typed and pasted text

cause_no_suit = Eine Karte endet mit ihrer Farbe: C, S, H oder D
cause_no_rank = Eine Karte beginnt mit ihrem Wert: A, 2 bis 10, T, J, Q oder K
cause_no_source = Ein Zug ist d oder beginnt mit seiner Quelle: 1 bis 7 oder w
cause_no_target = Auf die Quelle folgt ein Ziel: 1 bis 7 oder f
cause_not_a_length = Nach dem Ziel darf nur die Länge einer Folge stehen, x2 bis x13
cause_several_lines = Es muss eine einzige Zahl in einer Zeile sein
cause_not_whole = Es muss eine ganze Zahl mit 1 bis 20 Ziffern sein
cause_bad_groups = Es muss eine einzige ganze Zahl sein; Trennzeichen stehen zwischen Gruppen von drei Ziffern
cause_out_of_range = Die Nummern reichen von 1 bis 99999999999999999999
bad_card = Karte { $place }, „{ $item }“: { $cause }
bad_move = Zug { $place }, „{ $item }“: { $cause }
bad_deal_number = Spielnummer „{ $item }“: { $cause }
bad_card_count = Ein Spiel hat 104 Karten, dieses hat { $cards }
bad_third_copy = Karte { $place }, „{ $item }“: Sie kommt zum dritten Mal vor, doch jede Karte gibt es nur zweimal
bad_variant = „{ $item }“ ist keine bekannte Patience: Wähle alternation, breakwater oder interchange
bad_line = Zug { $place }, „{ $item }“, ist nicht erlaubt: { $cause }
paste_refused = Das lässt sich nicht als Partie einfügen: { $cause }
paste_no_deal = Der Text enthält kein Spiel
paste_unknown_name = Zeile { $line }: game:, deal: oder moves: erwartet
paste_repeated = Zeile { $line }: Das wurde schon angegeben
paste_code_cut = Der Code in der letzten Zeile ist unvollständig
paste_code_changed = Der Code in der letzten Zeile wurde verändert
paste_several_codes = Der Text enthält mehr als eine geteilte Partie
paste_day_to_come = Das Tagesspiel vom { $date } kommt erst noch

## Commands

new_game = Neue Partie
restart = Neustart
choose_deal = Spiel wählen…
other_games = Offene Partien…
copy_game = Partie kopieren
paste_game = Partie einfügen
undo = Zurück
redo = Vor
send_safe = Sichere Karten ins Ziel
finish = Abräumen
pause = Pause
hint = Tipp
watch_coach = Dem Coach zusehen
can_it_be_won = Ist das noch lösbar?
show_win = Lösung zeigen
review_game = Partie analysieren
back_to_draw = Zurück zum letzten Talonzug
back_to_move = Zurückgehen…
back_to_winnable = Zurück zur lösbaren Stellung
about = Info
full_screen = Vollbild
mute = Ton aus oder ein
quit = Beenden
mac_hide = Alternation ausblenden
mac_hide_others = Andere ausblenden
mac_show_all = Alle einblenden
key_ctrl = Strg
key_shift = Umschalt

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Anlegeregel: { $game }
time_spoken = Zeit { $time }
home_count = { $cards }/104
home_spoken = { $cards } von 104 Karten im Ziel
indicator_checking = Prüfung
indicator_winnable = Lösbar
indicator_won = Gewonnen
indicator_lost = Unlösbar
indicator_unknown = Unklar
indicator_spoken = Aussicht: { $verdict }
indicator_note = Ob die Partie noch lösbar ist. Dafür werden die verdeckten Karten genutzt.

## Moves. With $more, the card carries a run.

move_draw = Eine Karte vom Talon ziehen
move_home = { $card } auf einen Zielstapel
move_to_column =
    { $more ->
        [0] { $card } in Spalte { $column }
        [one] { $card } und { $more } weitere Karte in Spalte { $column }
       *[other] { $card } und { $more } weitere Karten in Spalte { $column }
    }
said_draw = { $card } gezogen. Noch { $left }.
said_move = { $mv }.
said_turned = { $card } aufgedeckt.
said_followers =
    { $moves ->
        [one] Dann { $moves } weiterer Zug.
       *[other] Dann { $moves } weitere Züge.
    }
said_undone = Zurückgenommen: { $mv }.
said_restart_undone = Der Neustart ist zurückgenommen.
said_redone = Wiederholt.
said_position =
    { $moves ->
        [one] Nach { $moves } Zug, { $home } im Ziel.
       *[other] Nach { $moves } Zügen, { $home } im Ziel.
    }
said_unpaused = Die Partie geht weiter.
said_unseen_closed = Die Übersicht der nicht gesehenen Karten ist geschlossen.
holding =
    { $cards ->
        [one] Du hältst { FORM($card, "accusative") }
       *[other] Du hältst { $cards } Karten, ab { $card }
    }
put_back = Zurückgelegt

## Why nothing happened

illegal_stock_empty = Der Talon ist leer, und es gibt nur einen Durchgang
illegal_nothing = Dort liegt keine Karte
illegal_buried = Nur die oberste Karte der Ablage ist spielbar
illegal_not_a_run = Nur eine offene Folge, die der Anlegeregel entspricht, lässt sich verschieben
illegal_same_column = Die Karten liegen schon in dieser Spalte
illegal_needs_king = Nur ein König darf in eine leere Spalte
illegal_rank = Eine Karte passt nur auf den nächsthöheren Wert
illegal_colour = Rot und Schwarz müssen sich abwechseln
illegal_suit = Eine Karte passt nur auf die gleiche Farbe, etwa Herz auf Herz
illegal_run_home = Auf die Zielstapel kommen Karten nur einzeln
illegal_no_foundation = Kein Zielstapel ist bereit für { FORM($card, "accusative") }
refuse_no_place = Kein Platz für { FORM($card, "accusative") }
refuse_nothing_held = Nimm zuerst eine Karte auf, mit 1 bis 7 oder W
refuse_nothing_safe = Keine Karte kann sicher ins Ziel
refuse_on_foundation = Karten bleiben auf den Zielstapeln; nur „Zurück“ holt eine wieder herunter
refuse_in_replay = Das ist eine Wiedergabe, daher lassen sich die Karten nicht bewegen. Über die Schaltflächen kannst du ab hier weiterspielen.

## The coach's reasons

reason_only_stock = Kein Zug auf dem Tisch bringt dich weiter.
reason_new_card = Das zeigt eine neue Karte.
named_in_column = { $card } (Spalte { $column })
named_in_waste = { $card } (in der Ablage)
named_face_down = { $card } (verdeckt in Spalte { $column })
named_in_stock = { $card } (noch im Talon)
named_unseen = { $card } (noch nicht gesehen)
reason_keeps_parent = { $card } würde { $parent } blockieren, und { $rival } braucht diesen Platz vielleicht.
reason_keeps_in_play = { $card } könnte ins Ziel, wird aber vielleicht für { $child } gebraucht.
reason_can_wait = { $card } kann warten, bis du die nächste Karte gesehen hast.
reason_keeps_foundation = { $card } könnte ins Ziel, aber der Zwilling braucht diesen Zielstapel vielleicht dringender.
reason_safe = Keine andere Karte kann sie auf dem Tisch noch brauchen.
reason_frees = Das legt die Karte { $card } frei, die ins Ziel kann.
reason_opens = Das bereitet einen Zielstapel für { $card } vor.
reason_digs = Damit kommst du näher an die Karte { $card } heran, die ins Ziel kann.
reason_digs_low = Damit kommst du näher an die Karte { $card } heran, die bald im Ziel gebraucht wird.
reason_parent = Dann bietet { $parent } einen Platz für { $card }.
reason_parent_later = Das legt { $card } frei, und diesen Platz wird die Ablage noch brauchen.
reason_uncovers = Das legt { $card } frei.
reason_nearer_hidden = Das ist ein Schritt hin zur verdeckten Karte in Spalte { $column }.
reason_nearer_empty = Das hilft dabei, Spalte { $column } zu leeren.
reason_saves = Sonst würde die nächste Talonkarte sie begraben.
reason_shortens = Das holt eine weitere Karte aus der Ablage.
reason_last_gap = Der Zug belegt deine letzte leere Spalte.
reason_borrows_gap = Die leere Spalte ist nur geliehen: Du kannst wieder eine frei bekommen.
compare_order = Ebenso gut: Du kannst beide Züge machen.
compare_as_good = Das ist etwa so gut wie der Tipp.
compare_idle = Das schadet nicht, bringt aber nichts.
compare_worse = Der Tipp ist besser.
compare_hidden_loses = So wie die verdeckten Karten liegen, kostet das die Partie.
compare_unproved = Nach diesem Zug wurde keine Lösung gefunden, nach dem Tipp schon.
guide_hidden_loses = So wie die verdeckten Karten liegen, würde es die Partie kosten, { $deed }.
guide_loses = Alle Karten liegen offen, und es würde nachweislich die Partie kosten, { $deed }.
guide_hidden = So wie die verdeckten Karten liegen, bleibt die Partie damit lösbar.
guide_sure = Der Zug gehört zu einer sicheren Lösung.
guide_unsure = Von hier aus wurde keine Lösung gefunden, aber auch keine ausgeschlossen.
cost_competes = Auch { $card } könnte dorthin, doch das bringt weniger.
cost_buries = Eine Talonkarte würde { $card } begraben, obwohl diese Karte spielbar ist.
cost_draws_early = Mit einem Talonzug bliebe ein guter Zug auf dem Tisch ungenutzt.
cost_gap = { $card } würde eine leere Spalte belegen und zu wenig dafür bringen.
cost_last_gap = { $card } würde die letzte leere Spalte belegen, und die ist vorerst mehr wert.
cost_gap_needed = { $card } würde die leere Spalte belegen, die { $other } braucht.
cost_covers = { $card } passt auf { $parent }, doch das bringt weniger.
cost_covers_needed = { $card } würde { $parent } blockieren, und { $other } braucht diesen Platz.
cost_covers_homeward = { $card } würde die Karte { $parent } blockieren, die vorher ins Ziel kann.
cost_keeps_down = Auf dem Tisch wäre { $card } nur im Weg.
cost_sends_up = { $card } könnte ins Ziel, doch das bringt vorerst weniger.
gains_one = Damit kannst du { $first }.
gains_two = Damit kannst du { $first } und dann { $second }.
gains_one_later = So beginnt eine Zugfolge, mit der du { $first } kannst.
gains_two_later = So beginnt eine Zugfolge, mit der du { $first } und dann { $second } kannst.
gain_turns = eine Karte in Spalte { $column } aufdecken
gain_empties = Spalte { $column } leeren
gain_home = { $card } ins Ziel bringen
gain_waste = { $card } aus der Ablage holen
gain_place = Platz für { $card } schaffen

## The bar under the cards

bar_advice = Rat
bar_warning = Warnung
notes = Hinweise
remark = Anmerkung
dismiss = Ausblenden
finding_deal = Das Tagesspiel wird erstellt…
waiting_for_disk = Warten auf den Datenträger…
finding_win = Eine Lösung wird gesucht…

hint_play = Ausführen
hint_next_best = Nächstbester Zug: { $mv }
hint_none = Der Coach sieht keinen sinnvollen Zug
hint_no_win = Von hier aus ist kein Sieg mehr möglich
verdict_winnable = Ja, das ist noch lösbar
verdict_winnable_note =
    { $moves ->
        [one] Sind alle Karten bekannt, braucht ein Sieg { $moves } Zug.
       *[other] Sind alle Karten bekannt, braucht ein Sieg { $moves } Züge.
    }
verdict_lost = Nein, das ist nicht lösbar
verdict_lost_note = Das ist bewiesen, mit Kenntnis aller Karten.
verdict_unknown = Unklar
verdict_unknown_note = In der verfügbaren Zeit wurde keine Lösung gefunden, aber auch keine ausgeschlossen.
way_back = Zur lösbaren Stellung
way_back_found =
    { $moves ->
        [0] Du bist wieder am Anfang, von wo aus die Partie lösbar ist. Das zählt als Hilfe.
       *[other] Du bist wieder in der Stellung nach Zug { $moves }, von der aus die Partie lösbar ist. Das zählt als Hilfe.
    }
way_back_none = Von keinem Zug dieser Partie aus wurde eine Lösung gefunden

no_answer = Keine Antwort: { $cause }.
stuck = Keine sinnvollen Züge mehr
stuck_summary = { $cards } im Ziel nach { $time }.
leaving_loses = Diese Partie zählt als verloren, wenn du eine neue beginnst.
computer_finished = Der Computer hat diese Partie zu Ende gespielt
not_your_win = Es ist nicht dein Sieg.
not_your_win_and_loses = Es ist nicht dein Sieg. Die Partie zählt als verloren, wenn du eine neue beginnst.
finish_offered = Der Rest geht von selbst auf
paused = Pausiert
paused_note = Drücke eine Taste oder klicke, um weiterzuspielen.

## Replays

replay = Wiedergabe
replay_first = Erster Zug
replay_previous = Voriger Zug
replay_next = Nächster Zug
replay_last = Letzter Zug
replay_play = Abspielen
replay_timeline = Zeitleiste
replay_take_over = Ab hier spielen
replay_place = Zug { $number } von { $moves }
replay_coach = Der Coach: { $mv }
replay_thinking = Der Coach überlegt…
replay_won = Alle Karten sind im Ziel
replay_untouched = Deine eigene Partie bleibt, wie sie war.
own_moves = Deine bisherigen Züge
own_moves_note = Zieh entlang der Zeitleiste oder nutze die Pfeiltasten. Jeder Strich ist ein Talonzug.
timeline_find = Bis wann war es lösbar?
timeline_winnable = Die letzte bekannte Lösung beginnt nach Zug { $moves }
own_moves_go_back = Hierher zurück
take_over_title = Ab hier weiterspielen?
result_stands = Dein Ergebnis für diese Partie steht schon fest und bleibt, wie es ist.
take_over_helped = Die Züge des Computers werden Teil deiner Partie. Wenn du dann gewinnst, zählt es als Sieg mit Hilfe.
take_over_no_win = Der Computer hat diese Partie entschieden. Spielst du sie zu Ende, zählt sie nicht als dein Sieg.
take_over_loses = Der Computer hat diese Partie entschieden. Spielst du sie zu Ende, zählt sie nicht als dein Sieg, und sie gilt als verloren, sobald du eine neue beginnst.
take_over_note = Mit „Zurück“ nimmst du die Züge des Computers einzeln zurück.
take_over_confirm = Übernehmen
help_cost_title = Hilfe nutzen?
help_cost = Spielst du nach einer Hilfe weiter, bringt dieser Versuch nur Bronze. Ein neuer Versuch kann noch Gold bringen, außer du siehst dem Coach zu oder lässt dir eine Lösung zeigen.
help_cost_answer = Damit siehst du die Lösung. Jeder Sieg danach bringt bei diesem Spiel nur Bronze, auch in einem neuen Versuch.
help_cost_confirm = Hilfe nutzen

## Remarks and warnings

restarted = Neu gestartet. „Zurück“ macht das rückgängig
sound_off = Der Ton ist aus
sound_on = Der Ton ist an
game_copied = Die Partie ist in der Zwischenablage
game_taken = Ein anderes Fenster hat diese Partie übernommen
saving_stopped = Das Speichern in { $folder } ist unterbrochen: { $cause }. Spiel ruhig weiter: Alles wird gespeichert, sobald es wieder geht.
saving_resumed = Das Speichern geht wieder, und alles ist gespeichert
unsaved_title = Deine Partie ist nicht gespeichert
unsaved_warning = Deine letzten Züge oder Ergebnisse konnten nicht in { $folder } gespeichert werden. Wenn du jetzt beendest, gehen sie verloren.
unsaved_note = Schaffe Platz auf dem Datenträger und versuche es erneut, oder kopiere die Partie und füge sie an einem sicheren Ort ein.
unsaved_retry = Erneut versuchen
unsaved_quit = Trotzdem beenden
unsaved_still = Das Speichern geht immer noch nicht
work_crashed = Ein interner Fehler hat den Vorgang abgebrochen; Näheres steht in crash.log im Konfigurationsordner
dealer_crashed = Bis zum nächsten Start lassen sich keine Spiele mehr erstellen: { $cause }. Neue Partien verwenden die mitgelieferten Spiele.
results_unread = Die Ergebnisse wurden nicht gelesen: { $cause }.
exported = Ergebnisse nach { $path } exportiert
export_failed = Die Ergebnisse wurden nicht nach { $path } exportiert: { $cause }.
picture_files = Bilder
picture_refused = Dieses Bild lässt sich nicht als Hintergrund verwenden. { $cause }.
no_file_dialog = Dieser Desktop hat keinen Dateidialog (xdg-desktop-portal oder zenity liefert einen). Kopiere die Datei nach { $folder }.
theme_partly_used = { $cause }. Der Rest des Designs wird verwendet.
theme_refused = Dieses Design lässt sich nicht verwenden: { $cause }.
theme_replaced = Das Standarddesign wird verwendet. Der Grund: { $cause }.

## The daily deal

daily_command = Tagesspiel…
daily_title = Tagesspiel
daily_deal = Tagesspiel, { $date }
daily_button = Täglich
daily_waiting = Heutiges Spiel starten
daily_calendar = Kalender
daily_streak =
    { $days ->
        [0] Gewinne das heutige Spiel, um eine Serie zu starten.
        [one] Deine Serie steht bei { $days } Tag.
       *[other] Deine Serie steht bei { $days } Tagen.
    }
medal =
    { $medal ->
        [gold] Goldmedaille
        [silver] Silbermedaille
       *[bronze] Bronzemedaille
    }
medal_rule =
    { $medal ->
        [gold] Ohne Hilfe und Rücknahme
        [silver] Ohne Hilfe gewonnen
       *[bronze] Mit Hilfe gewonnen
    }
medal_for_gold = Für Gold: Gewinne erneut, ohne Hilfe und ohne Rücknahme.
medal_answer_seen = Du hast die Lösung gesehen, daher bleibt es bei dieser Medaille.
daily_week = Die Spiele werden von Montag bis Sonntag schwerer.
difficulty =
    { $difficulty ->
       *[easy] Locker
        [medium] Moderat
        [tricky] Hart
    }
medal_kept = Für diesen Tag behältst du deine frühere, bessere Medaille.
month_out_of = von { $days } Tagen
month_tally = { $won } von { $days } Tagen gewonnen
month_complete = Jeden Tag gewonnen!
win_unaided = Ohne Hilfe gewonnen.
win_aided = Genutzte Hilfe: { $help }.
daily_day = { $level } · { $state }
daily_play = Spielen
daily_again = Erneut spielen
day_tried = Versucht
day_missed = Verpasst
day_today = Heute
day_to_come = Kommt noch
month_previous = Voriger Monat
month_next = Nächster Monat
month_and_year =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
weekday_short =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
share = Teilen
share_result = Ergebnis kopieren
share_moves = Spiel und alle Züge kopieren
history_share = Teilen: { $deal }
share_won =
    { $moves ->
        [one] Gewonnen in { $time } und { $moves } Zug, { $how }
       *[other] Gewonnen in { $time } und { $moves } Zügen, { $how }
    }
share_how =
    { $medal ->
        [gold] ohne Hilfe und ohne Rücknahme
        [silver] ohne Hilfe
       *[bronze] mit Hilfe
    }
share_lost =
    { $moves ->
        [one] Verloren nach { $time } und { $moves } Zug
       *[other] Verloren nach { $time } und { $moves } Zügen
    }
share_invitation = Füge diese Nachricht in Alternation ein, um mit denselben Karten zu spielen:
result_copied = Dein Ergebnis ist in der Zwischenablage. Füge es zum Teilen in einen Chat ein
back_to_game = Zurück zu deiner Partie
other_game_waits = Deine andere Partie wartet unter „Offene Partien“

## Tips and suggestions

tip_building = Verschiebe eine Karte oder klicke sie an. Die acht Stapel oben beginnen mit den Assen.
tip_stock = Der Talon hat nur einen Durchgang
tip_stock_note = Ein Klick darauf zieht eine Karte, aber suche erst nach Zügen auf dem Tisch.
tip_gap = Eine leere Spalte ist kostbar
tip_gap_note =
    { $game ->
        [interchange] Nur ein König darf hinein. Wähle den, der am meisten freilegt.
       *[other] Sie nimmt jede Karte und jede Folge auf. Hebe sie für eine auf, die im Weg ist.
    }
tip_waste = Nur die oberste Karte der Ablage ist spielbar
tip_waste_note = Die Karten darunter sind in der Reihenfolge aufgelistet, in der sie frei werden. Zeige auf eine, um zu sehen, wohin sie passen würde.
tip_help = Unsicher? „Tipp“ und „Zurück“ findest du in der Leiste oben
tip_help_note = „Tipp“ zeigt einen guten Zug und den Grund dafür. „Zurück“ geht beliebig oft.
tips_skip = Keine Hinweise
tips_again = Hinweise wieder zeigen
suggest_up = Mehrere Siege in Serie. Bereit für die nächste Stufe?
suggest_down = Eine Durststrecke. Möchtest du eine leichtere Stufe?

## Review

review = Analyse
review_working = Die Partie wird durchgesehen…
review_move = Zug { $number }: { $mv }
review_mark =
    { $kind ->
        [small] Zug { $number } war ein kleiner Fehler
        [fatal] Zug { $number } hat die Partie gekostet
        [unlucky] Zug { $number } war vernünftig, aber du hattest Pech
        [doomed] Zug { $number } hat durch Pech die Partie gekostet
       *[serious] Zug { $number } war ein Fehler
    }
review_kind =
    { $kind ->
        [small] kleiner Fehler
        [fatal] fataler Fehler
        [unlucky] Pech
        [doomed] durch Pech verloren
       *[serious] Fehler
    }
review_end = Hier endete die Partie
review_fall = { $verdict }: Deine Chancen fielen von { $before } % auf { $after } %
review_next_mark = Nächste Markierung
review_try = Ab hier üben
review_no_moves = Die Züge dieser Partie wurden nicht gespeichert
review_cut_short = Die Datei dieser Partie war beschädigt, daher endet die Analyse bei Zug { $kept } von { $moves }
review_legend = Die Kurve schätzt deine Chancen bei normalem Spiel, so wie die Karten lagen. Das Band zeigt, ob perfektes Spiel noch gewinnen konnte. Ein Punkt ist ein Fehler, ein Ring ist Pech.
graph_curve = Deine Chancen bei normalem Spiel
graph_winnable = Bei perfektem Spiel lösbar
graph_unknown = Unklar
graph_lost = Nicht lösbar
outlook_winnable = Die Partie ist noch lösbar. Bei normalem Spiel liegen deine Chancen bei etwa { $percent } %.
outlook_slim = Es gibt noch eine Lösung, aber sie ist schwer zu finden. Bei normalem Spiel liegen deine Chancen bei etwa { $percent } %.
outlook_unproved = Ob die Partie noch lösbar ist, ist unklar. Bei normalem Spiel liegen deine Chancen bei etwa { $percent } %.
outlook_lost = Von hier aus ist die Partie nicht zu gewinnen, egal wie du spielst.
summary_clean_win = Du hast gewonnen, und kein Zug hat dir viel geschadet.
summary_won_despite = Du hast gewonnen, auch wenn Zug { $number } es schwerer gemacht hat.
summary_unwinnable = Diese Partie war von Anfang an nicht lösbar, egal mit welchen Zügen.
summary_no_one_move = Kein einzelner Zug sticht als Grund für die Niederlage heraus.
summary_no_harm = Bisher hat dir kein Zug viel geschadet.
summary_lost_at =
    { $judgement ->
        [unlucky] Die Partie ging bei Zug { $number } verloren, wo du es nicht besser wissen konntest.
       *[mistake] Bis zu Zug { $number } war die Partie noch lösbar.
    }
summary_harmed_then_lost = Zug { $number } hat am meisten geschadet, und nach Zug { $fatal } war kein Sieg mehr möglich.
summary_harmed =
    { $judgement ->
        [unlucky] Das Pech bei Zug { $number } hat am meisten geschadet.
       *[mistake] Zug { $number } hat am meisten geschadet.
    }
practice = Übung: Finde einen besseren Zug und spiele weiter
practice_won = Übung: Alle Karten sind im Ziel
practice_stuck = Übung: keine sinnvollen Züge mehr
practice_note = Sie ändert kein Ergebnis, und deine eigene Partie bleibt, wie sie war.
practice_back = Zurück zur Analyse
practice_end = Übung beenden
deed_draw = vom Talon zu ziehen
deed_home = { $card } ins Ziel zu legen
deed_gap = { $card } in eine leere Spalte zu legen
deed_run_gap = die Folge ab { $card } in eine leere Spalte zu legen
deed_build = { $card } auf { $parent } zu legen
mark_buried_home = Die Talonkarte hat { $card } begraben, dabei hätte { $card } ins Ziel gekonnt.
mark_buried_gap = Die Talonkarte hat { $card } begraben, dabei wäre { $card } die leere Spalte wert gewesen.
mark_buried_build = Die Talonkarte hat { $card } begraben, dabei hätte { $card } auf { $parent } gepasst.
loss_drew_early = Du hast vom Talon gezogen, obwohl es auf dem Tisch noch einen guten Zug gab.
loss_buried = Die Talonkarte hat { $card } begraben.
loss_gap =
    { $which ->
        [last] { $card } hat die letzte leere Spalte belegt.
       *[one] { $card } hat eine leere Spalte belegt.
    }
loss_gap_needed =
    { $which ->
        [last] { $card } hat die letzte leere Spalte belegt, die besser für { $other } frei geblieben wäre.
       *[one] { $card } hat eine leere Spalte belegt, die besser für { $other } frei geblieben wäre.
    }
loss_covered = { $card } kam zu früh auf { $parent }.
loss_covered_needed = { $card } hat { $parent } blockiert, dabei brauchte { $other } diesen Platz.
loss_covered_homeward = { $card } hat die Karte { $parent } blockiert, die vorher ins Ziel gekonnt hätte.
loss_kept_down = { $card } blieb auf dem Tisch, hätte aber ins Ziel gekonnt.
loss_sent = { $card } kam zu früh ins Ziel.
loss_sent_needed = { $card } kam ins Ziel, wurde aber noch gebraucht, um { $other } anzulegen.
loss_wrong_twin = { $card } hat den Zielstapel belegt, den { $other } dringender brauchte.
mark_better = Besser wäre gewesen, { $better }.
mark_better_in_hindsight = So wie die Karten lagen, wäre es besser gewesen, { $better }.
mark_play_it = Besser wäre gewesen, diese Gelegenheit zu nutzen.
lesson_question = Dein Zug: { $mv }. Findest du einen besseren? Spiele ihn auf dem Tisch.
lesson_show = Zug zeigen
lesson_watch = Zugfolge ansehen
lesson_right = Ja, das ist besser
lesson_wrong = Nicht dieser Zug
lesson_in_the_game = In deiner Partie: { $loss }
lesson_also_good = Etwa ebenso gut wäre es, { $better }.
lesson_loses = Danach ist die Partie nicht mehr lösbar.
lesson_chances = Deine Chancen sinken von { $before } % auf { $after } %.
lesson_misses = Ein anderer Zug bringt viel mehr.
lesson_go_on = So weit, so gut
lesson_go_on_note = Spiel weiter, bis es sich auszahlt.
lesson_take_back = Zurücknehmen
lesson_watching = Die bessere Zugfolge: { $mv }
lesson_watched = So beginnt die bessere Zugfolge
drill_start = Aus Fehlern lernen
drill_title = Ein Fehler aus einer früheren Partie
drill_again = Ein Fehler, den du nicht korrigiert hast
drill_left =
    { $mistakes ->
        [0] Das ist der letzte Fehler der Runde.
        [one] Es folgt noch { $mistakes } Fehler.
       *[other] Es folgen noch { $mistakes } Fehler.
    }
drill_done = Diese Runde ist zu Ende
drill_score = Du hast { $right } von { $mistakes } im ersten Versuch korrigiert. Was nicht geklappt hat, kommt nächstes Mal zuerst.
habit_name =
    { $habit ->
        [burying] Am meisten schadet dir, Karten in der Ablage zu begraben
        [hurrying] Am meisten schadet dir, zu früh vom Talon zu ziehen
        [filling] Am meisten schadet dir, leere Spalten zu belegen
        [covering] Am meisten schadet dir, benötigte Karten zu blockieren
       *[sending] Am meisten schadet dir, die falsche Karte ins Ziel zu legen
    }
habit_advice =
    { $habit ->
        [burying] Suche vor jedem Talonzug einen Platz für die oberste Karte der Ablage.
        [hurrying] Mache erst die Züge, die eine Karte aufdecken oder eine Spalte leeren, und ziehe dann vom Talon.
        [filling] Belege eine leere Spalte nur, wenn das eine Karte aufdeckt oder du sie wieder leeren kannst.
        [covering] Frage dich vor dem Anlegen, welche andere Karte diesen Platz dringender braucht.
       *[sending] Lege den Zwilling ins Ziel, der im Weg ist, und behalte Karten, die du zum Anlegen brauchst.
    }

learn_command = Lernen…
learn_title = { $game } lernen
learn_puzzles = Aufgaben
learn_puzzles_first = Kleine Aufgaben aus echten Partien
learn_puzzles_note = Jede braucht nur wenige Züge, ohne Raten. Je besser du wirst, desto schwerer werden sie.
learn_rating = Deine Wertung ist { $rating }
learn_weakest = Dein schwächstes Thema ist „{ $idea }“.
learn_chart = Deine Wertung im Zeitverlauf, zwischen { $least } und { $most }
learn_solve = Aufgabe lösen
learn_lessons = Lektionen
learn_steps = { $solved } von { $steps }
learn_mistakes = Deine Fehler
learn_no_mistakes = Fehler aus deinen beendeten Partien erscheinen hier zum Üben.
aim_turn = Decke eine verdeckte Karte auf.
aim_empty = Leere eine Spalte.
aim_empty_another = Leere eine weitere Spalte.
aim_waste = Spiele die obersten { $cards } Karten der Ablage.
aim_waste_keeping = Spiele die obersten { $cards } Karten der Ablage. Am Ende müssen so viele Spalten leer sein wie zu Beginn.
aim_home = Bringe { $card } auf einen Zielstapel.
aim_win = Gewinne die Partie.
puzzle_nudge = Welche Karte?
puzzle_look = Sieh dir { FORM($card, "accusative") } an.
puzzle_solution = Lösung zeigen
puzzle_barred = Die Aufgabe ist so nicht mehr lösbar.
puzzle_solved = Gelöst
puzzle_theme = Das Thema ist „{ $idea }“.
puzzle_rating = Diese Aufgabe hat eine Wertung von etwa { $rating }
puzzle_next = Weiter
puzzle_skip = Überspringen
refuse_stock_in_puzzle = Für eine Aufgabe brauchst du keine Karte vom Talon
lesson_step = { $idea }: { $step } von { $steps }
lesson_open = Lektion öffnen
idea_name =
    { $idea ->
       *[digging] Freilegen, was weiterhilft
        [waste] Die Ablage rechtzeitig spielen
        [shifting] Eine Folge umlegen
        [borrowing] Eine leere Spalte nutzen
        [places] Einen Platz frei halten
        [twins] Den richtigen Zwilling wählen
        [holding] Eine Karte zum Anlegen behalten
    }
idea_lesson =
    { $idea ->
       *[digging] Bevor du eine Karte verschiebst, sieh nach, was darunter liegt. Lege gezielt eine Karte frei, an die du eine andere anlegen kannst, die sonst festsitzt.
        [waste] Eine Karte der Ablage ist nur spielbar, solange sie oben liegt und einen Platz hat. Liegt sie in einer Spalte, kannst du auch an sie anlegen, und die nächste wird frei.
        [shifting] Eine Folge lässt sich von einer Karte auf eine gleichartige verschieben. So wird die Karte darunter frei und kann vielleicht schon ins Ziel.
        [borrowing] Eine leere Spalte gibt dir Spielraum, also lohnt es sich, eine zu schaffen. Parke dort eine Karte und nutze, was dadurch frei wird. Kann die Karte danach weiter, war die Spalte nur geliehen.
        [places] Jede Karte bietet nur einer anderen Platz. Frage dich vor dem Anlegen, welche andere Karte diesen Platz dringender braucht.
        [twins] Wenn beide Exemplare einer Karte denselben Zug machen können, sind die zwei Züge nicht gleichwertig. Spiele den Zwilling, der im Weg ist.
        [holding] Vom Zielstapel kommt keine Karte zurück. Brauchst du sie noch, um eine andere anzulegen, dann nutze sie dafür, bevor sie ins Ziel geht.
    }
idea_lesson_colours = Eine rote Karte braucht zum Anlegen eine schwarze, und eine schwarze eine rote. Halte Plätze für Rot und für Schwarz frei: Frage dich vor dem Anlegen, welche andere Karte diesen Platz dringender braucht.
idea_lesson_kings = Ein König passt auf keine andere Karte und braucht deshalb eine leere Spalte. Liegt einer im Weg, räume eine Spalte für ihn frei. Danach kannst du an ihn anlegen.
