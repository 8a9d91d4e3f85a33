# Italian. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Italiano
language_in_english = Italian
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Solitario
desktop_summary = Solitario a due mazzi con coach e risolutore
desktop_keywords = solitario;solitari;pazienza;carte;breakwater;interchange;
desktop_description = Alternation, Breakwater e Interchange sono tre solitari con due mazzi di carte. Cambia la regola di sequenza: colori alterni, qualsiasi seme o stesso seme.
desktop_feature_deals = Smazzate risolvibili su quattro livelli e una smazzata del giorno
desktop_feature_coach = Consigli che spiegano perché, un’analisi che mostra cosa avresti potuto fare e problemi per imparare
desktop_feature_themes = Otto temi di carte, dieci sfondi, più i tuoi
desktop_feature_saving = Statistiche e partite salvate che resistono agli arresti imprevisti
desktop_feature_input = Gioca con il mouse, con la tastiera o con un lettore di schermo

## Lists

list = { $list }, { $item }
list_and_more = { $list } e { $more } in più
sentences = { $first } { $next }
named_value = { $name }: { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = Annulla
close = Chiudi
deal = Smazzata
settings = Impostazioni
statistics = Statistiche
themes = Temi
won = Vinta
lost = Persa

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole },{ $tenths }%
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands }.{ $rest }
time_of_day = { $hour }:{ $minute }
games_won =
    { $games ->
        [one] { $games } vinta
       *[other] { $games } vinte
    }
games_lost =
    { $games ->
        [one] { $games } persa
       *[other] { $games } perse
    }
cards_home = { $cards } sulle basi
move_count =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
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
       *[alternation] Colori alterni: Alternation
        [breakwater] Qualsiasi seme: Breakwater
        [interchange] Stesso seme: Interchange
    }
rule =
    { $game ->
       *[alternation] A scendere, rosso su nero e nero su rosso.
        [breakwater] A scendere, senza badare al seme.
        [interchange] A scendere, per seme. Negli spazi vuoti va solo un re.
    }
rule_short =
    { $game ->
       *[alternation] Colori alterni
        [breakwater] Qualsiasi seme
        [interchange] Stesso seme
    }
kind =
    { $kind ->
        [easy] Facile
        [medium] Media
        [tricky] Ostica
        [daily] Del giorno
        [hard] Difficile
        [random] A caso
       *[chosen] A scelta
    }
deal_promise =
    { $kind ->
        [easy] Una partita rilassante. Si può vincere, e un piccolo errore raramente la rovina.
        [medium] Si può vincere, ma dovrai pensare con qualche mossa di anticipo.
        [tricky] Si può vincere, ma in pochi modi. I consigli ne seguono uno.
        [daily] Oggi la smazzata è uguale per tutti, e si può vincere.
        [hard] Per esperti. Si può vincere, ma le carte in vista ingannano. I consigli conoscono la strada.
       *[other] Carte mescolate a caso. Vincere può essere impossibile.
    }
numbered_deal =
    { $kind ->
        [easy] Smazzata facile n. { $number }
        [medium] Smazzata media n. { $number }
        [tricky] Smazzata ostica n. { $number }
        [hard] Smazzata difficile n. { $number }
        [random] Smazzata a caso n. { $number }
       *[chosen] Smazzata n. { $number }
    }
written_deal =
    { $kind ->
        [easy] Smazzata facile
        [medium] Smazzata media
        [tricky] Smazzata ostica
        [hard] Smazzata difficile
        [random] Smazzata a caso
       *[chosen] Smazzata a scelta
    }
new_game_of_kind =
    { $kind ->
        [easy] Nuova partita facile
        [medium] Nuova partita media
        [tricky] Nuova partita ostica
        [hard] Nuova partita difficile
       *[random] Nuova partita a caso
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] consiglio
        [coach] coach
        [check] verifica
        [solution] soluzione
        [review] analisi
       *[pasted] mosse incollate
    }

## Cards

card_name =
    { $rank ->
        [1] Asso
        [11] Fante
        [12] Donna
        [13] Re
       *[other] { $rank }
    } di { $suit ->
        [clubs] fiori
        [spades] picche
        [hearts] cuori
       *[diamonds] quadri
    }
    .definite =
        { $rank ->
            [1] l’asso
            [8] l’8
            [11] il fante
            [12] la donna
            [13] il re
           *[other] il { $rank }
        } di { $suit ->
            [clubs] fiori
            [spades] picche
            [hearts] cuori
           *[diamonds] quadri
        }
suit =
    { $suit ->
        [clubs] Fiori
        [spades] Picche
        [hearts] Cuori
       *[diamonds] Quadri
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = Il file { $path } non è stato letto: { $cause }.
fault_newer = Il file { $path } proviene da una versione più recente di Alternation (formato { $version }), quindi non viene né usato né modificato.
fault_repaired = { $fault } Tutto ciò che si è potuto leggere è in uso, e l’originale è conservato lì accanto come { $name }.
problem = riga { $line }: { $flaw }
problem_in_field = riga { $line }: { $field }: { $flaw }
flaw_empty = il file è vuoto
flaw_no_opening_bracket = manca la parentesi di apertura
flaw_cut_off = il file è troncato
flaw_too_many_fields = decisamente troppi campi
flaw_repeated_field = un campo compare due volte, e vale il primo
flaw_not_a_field = era atteso nome: valore
flaw_unknown_field = campo sconosciuto { $name }
flaw_missing = mancante
flaw_bad_step = il passo { $place } non è una mossa valida
flaw_does_not_win = queste mosse non portano alla vittoria
flaw_no_such_deck = non c’è un mazzo incluso «{ $name }»
flaw_too_many_marks = più di { $most } segni
flaw_not_dealt = «Nuova partita» non distribuisce quel tipo di smazzata
file_too_large = supera il limite di { $mebibytes } MiB
file_not_ordinary = non è un file normale
saving_disk_full = il disco è pieno
saving_no_home = il sistema non indica una cartella personale
saving_game_in_use = la stessa partita è aperta in un’altra finestra
saving_writer_stopped = un errore interno lo ha fermato

## Faults in themes

theme_missing = non c’è un tema «{ $id }»
theme_broken = { $file }: { $cause }
theme_absent = non si trova
theme_absent_after = non si trova; vedi anche { $warning }
theme_outside = è fuori dalla cartella del tema
theme_newer = è per una versione più recente di Alternation (formato { $version })
theme_not_a_picture = non è un’immagine PNG, JPEG, GIF, WebP, BMP o PPM
theme_no_pixels = non ha pixel
theme_too_many_pixels = { $width } × { $height } supera il limite di { $megapixels } megapixel
theme_unpacks_too_large = una volta decompresso supera il limite di { $mebibytes } MiB
theme_entities_too_large = le sue entità, una volta espanse, potrebbero superare il limite di { $mebibytes } MiB
theme_too_intricate = il disegno ha più di { $depth } livelli di gruppi, o più di un milione di elementi
theme_unclosed_variable = un var( non è chiuso
theme_no_colour = la tavolozza non ha il colore «{ $name }»
theme_no_entry = non ha la voce { $key }
theme_no_element = non ha l’elemento «{ $id }» per mostrare { $side }
theme_unclear_names = mancano delle carte, e ognuno di questi nomi può indicarne due: { $files }
theme_two_for_one = alcune carte hanno due file: { $pairs }
theme_used_not = si usa { $used } e non { $other }
theme_courts_unknown = i suoi valori vanno da 1 a 14, e il 12 può essere una donna o un cavallo, quindi le donne e i re sono quelli del gioco. Usa «Aggiungi mazzo» per indicare quale dei due
theme_order_unknown = le sue immagini non indicano quale carta rappresentano. Usa «Aggiungi mazzo», che te lo chiederà
theme_not_copied = una copia non avrebbe lo stesso aspetto, forse perché rimanda a un’immagine con il percorso completo
theme_not_playing_cards = è per un altro tipo di gioco, e non è un mazzo di carte da gioco
theme_not_a_deck = un mazzo è una cartella, uno zip, un SVG o un’immagine di 13 per 4 carte
theme_too_many_files = supera il limite di { $most } file
theme_member_outside = il suo elemento { $name } porta fuori dallo zip
theme_member_too_deep = il suo elemento { $name } è a più di { $depth } cartelle di profondità
decks_left_out =
    { $sets ->
        [one] Un set è escluso, perché non è un mazzo di carte da gioco.
       *[other] { $sets } set sono esclusi, perché non sono mazzi di carte da gioco.
    }
theme_no_pictures = non c’è un’immagine per { $sides }
side_face = { FORM($card, "definite") }
side_back = il dorso
side_with_example = { $side } (ad esempio { $file })

## The table

waste_order = Sotto, in ordine di uscita

## The table, for a screen reader

card_table = Tavolo da gioco
pile_stock = Tallone
pile_waste = Scarti
pile_column = Colonna { $column }
pile_foundation =
    { $suit ->
        [clubs] Base di fiori { $copy }
        [spades] Base di picche { $copy }
        [hearts] Base di cuori { $copy }
       *[diamonds] Base di quadri { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } carta
       *[other] { $pile }, { $cards } carte
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } carta: { $card }
       *[other] { $pile }, { $cards } carte: { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } carta: coperta
       *[other] { $pile }, { $cards } carte: carta coperta
    }
card_in_pile = { $card }, { $pile }, carta { $place } di { $cards }
buried_card =
    { $above ->
        [one] { $card }, negli scarti sotto { $above } carta.
       *[other] { $card }, negli scarti sotto { $above } carte.
    }
buried_places = Potrebbe andare su: { $piles }.
buried_twin = La sua gemella è in: { $pile }.
unseen_cards = Carte non ancora viste
unseen_total = Non ancora viste: { $cards }
unseen_copies =
    { $copies ->
        [one] { $card }: { $copies } copia non vista
       *[other] { $card }: { $copies } copie non viste
    }

## Menus

menu_deals = Tipi di smazzata
menu_coach = Coach
menu_main = Menu

## Questions

give_up_title = Abbandonare questa partita?
give_up_warning = La tua partita di { $game } non è finita. Conterà come persa se ne inizi un’altra.
give_up_uncounted = Se inizi un’altra partita, le mosse di questa vengono scartate. Nessuna è tua, quindi non conta come persa.
give_up_note = Ricominciare non è una sconfitta, e se esci la partita resta per la prossima volta.
give_up_confirm = Abbandona
keep_playing = Continua
reset_title = Azzerare le statistiche?
reset_warning = Tutti i risultati vengono spostati in un backup e le statistiche ripartono da zero. «Ripristina backup» li recupera.
reset_confirm = Azzera
choose_deal_title = Scegli una smazzata
choose_deal_prompt = Digita un numero di smazzata per { $game }, o incolla 104 carte.
choose_deal_example = Ad esempio 2026
choose_deal_note = I numeri sono quelli di PySolFC, da 1 a 20 cifre.
choose_deal_confirm = Gioca
other_games_title = Partite in sospeso
other_games_none = Non ce ne sono altre. Una partita aspetta qui mentre giochi una smazzata del giorno o una partita con un’altra regola di sequenza.
other_game_progress =
    { $moves ->
        [one] { $moves } mossa, { $home } sulle basi, { $time }
       *[other] { $moves } mosse, { $home } sulle basi, { $time }
    }
resume = Riprendi
resume_game = Riprendi { $game }

## The end of a game

summary = Riepilogo
you_won = Hai vinto!
summary_time = tempo
summary_moves =
    { $moves ->
        [one] mossa
       *[other] mosse
    }
summary_undos =
    { $undos ->
        [one] annullata
       *[other] annullate
    }
summary_statistics = Statistiche
summary_deal = Nuova smazzata
try_again = Riprova la smazzata
try_number = Tentativo { $number }
best_time = La tua vittoria più rapida ha richiesto { $time }.
best_home =
    { $cards ->
        [one] Il tuo record è di { $cards } carta sulle basi.
       *[other] Il tuo record è di { $cards } carte sulle basi.
    }
standing =
    { $won ->
        [one] { $won } vinta su { $played }.
       *[other] { $won } vinte su { $played }.
    }
standing_first = La tua prima vittoria in { $game }!
standing_time =
    { $won ->
        [one] Il tuo miglior tempo! { $won } vinta su { $played }.
       *[other] Il tuo miglior tempo! { $won } vinte su { $played }.
    }
standing_moves =
    { $won ->
        [one] Il tuo minimo di mosse! { $won } vinta su { $played }.
       *[other] Il tuo minimo di mosse! { $won } vinte su { $played }.
    }
standing_streak =
    { $wins ->
        [one] { $wins } vittoria di fila.
       *[other] { $wins } vittorie di fila.
    } { $won ->
        [one] { $won } vinta su { $played }.
       *[other] { $won } vinte su { $played }.
    }

## Settings

side_panel = Pannello laterale
tab_cards = Carte
tab_backgrounds = Sfondi
settings_rule = Regola di sequenza
settings_rule_note = Ogni regola conserva la sua partita in corso.
settings_new_games = Nuove partite
settings_deck = Tema delle carte
settings_background = Sfondo
settings_animation = Animazione
animation_off = No
animation_fast = Veloce
animation_normal = Normale
animation_slow = Lenta
settings_play = Gioco
settings_two_clicks = Un clic per prendere, uno per posare
settings_two_clicks_note = Non serve mai trascinare.
settings_auto = Le carte sicure salgono da sole
settings_auto_note = Solo quelle che non possono più servire.
settings_relatives = Evidenzia le carte collegate
settings_relatives_note = Punta una carta per vedere la sua gemella e le carte su cui può andare.
settings_indicator = Mostra se si può vincere
settings_indicator_note = Usa le carte coperte; conta come aiuto.
settings_left_handed = Disposizione per mancini
settings_left_handed_note = Tallone e scarti a destra.
settings_clock = Mostra il cronometro
settings_appearance = Barra degli strumenti e pannelli
appearance_system = Sistema
appearance_light = Chiaro
appearance_dark = Scuro
settings_sound = Audio
settings_sounds = Riproduci i suoni
settings_sounds_note = Il tasto M li disattiva e li riattiva.
settings_volume = Volume
settings_language = Lingua
language_of_system = Come il sistema
language_no_font =
    { $language }: questa lingua richiede un carattere che non è installato. { $system ->
        [linux] Installa il pacchetto { $package }.
       *[other] Aggiungi la lingua nelle impostazioni del sistema.
    }
settings_size = Dimensione dell’interfaccia
settings_size_note = Per la dimensione piena serve una finestra più grande.

## The gallery

theme_title =
    { $id ->
        [classic] Classico
        [modern] Moderno
        [four-colour] Quattro colori
        [large-print] Indici grandi
        [deco] Art déco
        [midnight] Mezzanotte
        [woodcut] Xilografia
        [pixel] Pixel
        [felt-green] Panno verde
        [felt-blue] Panno blu
        [felt-burgundy] Panno bordeaux
        [oak] Rovere
        [walnut] Noce
        [marble] Marmo
        [slate] Ardesia
        [leather] Cuoio
        [linen] Lino
        [night-sky] Cielo notturno
        [plain] Tinta unita
       *[other] { $title }
    }
gallery_built_in = Inclusi
gallery_own = I tuoi
gallery_from = Da { $program }
gallery_add_picture = Aggiungi immagine…
gallery_drop_picture = Puoi anche trascinare un’immagine sulla finestra.
gallery_drop_deck = Puoi anche trascinare sulla finestra la cartella, lo zip o l’SVG di un mazzo.
gallery_add_deck = Aggiungi mazzo…
gallery_faces = Fronte
gallery_backs = Dorso
gallery_filter = Cerca per nome
gallery_no_match = Niente con questo nome.
back_default = Dorso originale del mazzo
add_deck_file = Da uno zip, un SVG o un’immagine…
add_deck_folder = Da una cartella…
add_deck_title = Aggiungere { $name }?
add_deck_confirm = Aggiungi e usa
add_deck_several = Questo download contiene { $decks } mazzi.
add_deck_order_note = I file non permettono di identificare le carte. Qui sotto, ogni riga deve andare dall’asso al re nel seme indicato.
add_deck_ranks = Ordine nei file
add_deck_knights = Con i cavalli
add_deck_turns = I semi si alternano
add_deck_suits = Semi
add_deck_across = Carte per riga
add_deck_down = Righe
add_deck_skip_columns = Salta a sinistra
add_deck_skip_rows = Salta in alto
add_deck_row = Riga { $row }: { $suit }
add_deck_row_is = Sono: { $suit }
deck_files = Mazzi
deck_refused = Impossibile aggiungere questo mazzo. { $cause }.
theme_remove = Rimuovi { $name }
theme_removed = Tema { $name } rimosso
theme_put_back = Rimettilo
theme_not_moved = Impossibile spostare il tema: { $cause }.
fit_automatic = Auto
fit_fill = Riempi
fit_tile = Affianca
fit_stretch = Estendi
picture_dim = Scurisci
colour_hue = Tonalità
colour_saturation = Saturazione
colour_brightness = Luminosità
colour_typed = Colore nel formato #rrggbb

## Statistics

statistics_overview = Sintesi
statistics_history = Storico
statistics_reading = Lettura dei tuoi risultati…
statistics_empty = Ancora nessuna partita
statistics_empty_note = Vinta o persa, la prima comparirà qui.
statistics_none = Nessuna partita di questo tipo
statistics_none_note = Scegli altri filtri per vederne di più.
statistics_export = Esporta CSV…
statistics_reset = Azzera…
statistics_restore = Ripristina backup
statistics_restore_note = Aggiunge i risultati precedenti all’ultimo azzeramento.
filter_games = Ogni gioco
filter_deals = Ogni smazzata
filter_any = Con o senza aiuto
filter_unaided = Senza aiuto
filter_aided = Con aiuto
figures_overall = Totale
figure_played = Giocate
figure_won = Vinte
figure_lost = Perse
figure_rate = % di vittorie
figure_streak = Serie attuale
figure_best_streak = Serie migliore
figure_best_time = Miglior tempo
figure_average_time = Tempo medio di una vittoria
figure_fewest_moves = Minimo mosse
form_title = Vinte al primo tentativo, senza aiuto
form_too_few = poche partite
form_lately = di recente
form_before = prima: { $rate }
chart_trend =
    { $games ->
        [one] % di vittorie finora
       *[other] % di vittorie, { $games } partite alla volta
    }
chart_trend_spoken = Percentuale di vittorie nel tempo, ora { $rate }
axis_game_number = Partite, dalla prima all’ultima
axis_cards_home = Carte sulle basi
axis_games = Partite
chart_home = Fin dove sono arrivate le tue partite
chart_home_all =
    { $games ->
        [one] Tutte le carte: { $games } partita
       *[other] Tutte le carte: { $games } partite
    }
chart_home_band =
    { $games ->
        [one] Da { $least } a { $most } carte: { $games } partita
       *[other] Da { $least } a { $most } carte: { $games } partite
    }
history_when = Data
history_game = Partita
history_result = Esito
history_length = Durata
history_help = Aiuto
history_review = Analizza: { $deal }
statistics_mistakes = Errori
mistakes_counting = Analisi delle tue partite…
mistakes_none = Di nessuna di queste partite sono registrate le mosse
mistakes_lately =
    { $games ->
        [one] Errori nella tua ultima partita: { $mistakes }
       *[other] { $mistakes } errori a partita nelle ultime { $games }
    }
mistakes_note = Una barra per partita, piena se hai vinto e vuota se hai perso. La linea è la media su dieci partite.
history_again = Rigioca: { $deal }

## Rules and controls

help_title = Regole e comandi
help_rules = Le regole di { $game }
help_aim = Scopo
help_aim_text = Porta tutte le 104 carte sulle otto basi. Ognuna sale per seme dall’asso al re e non restituisce carte.
help_deal = La smazzata
help_deal_text = Sette colonne di sette carte, a file alterne coperte e scoperte. Una carta si scopre quando resta libera.
help_columns = Colonne
help_columns_text =
    { $game ->
       *[alternation] Si scende a colori alterni: un 6 rosso va su un 7 nero.
        [breakwater] Si scende per valore: qualsiasi 6 va su qualsiasi 7.
        [interchange] Si scende per seme: il 6 di cuori va solo sul 7 di cuori.
    }
help_runs = Sequenze
help_runs_text = Una sequenza scoperta che rispetta la regola si sposta in blocco, tutta o in parte.
help_gap = Una colonna vuota
help_gap_text =
    { $game ->
        [interchange] Accetta solo un re, o una sequenza che inizia con un re.
       *[other] Accetta qualsiasi carta o sequenza.
    }
help_stock = Il tallone
help_stock_text = Le sue 55 carte si pescano una alla volta, per un solo giro, e vanno sugli scarti. Si può giocare solo la carta in cima agli scarti. Quelle sotto sono elencate a partire dalla prossima.
help_stuck = Partita bloccata
help_stuck_text = Il tallone è vuoto e nessuna mossa permette di scoprire una carta, giocare uno scarto o far salire una carta su una base.
help_results = Risultati
help_results_text = Un tentativo è vinto quando compare «Completa», e perso se lo lasci per un’altra smazzata. Conta solo l’aiuto ricevuto prima dell’ultima mossa. Solo una soluzione mostrata resta legata alla smazzata. Ricominciare vale come annullare e, dopo il risultato, apre un nuovo tentativo.
help_strategy = Strategia
help_columns_first = Prima le colonne
help_columns_first_text = Scopri le carte coperte e svuota una colonna prima di pescare. Il tallone non fa un secondo giro.
help_waste = Occhio agli scarti
help_waste_text = Le carte basse sepolte lì bloccano le basi. Gioca dagli scarti ogni volta che puoi.
help_twins = Pensa alle gemelle
help_twins_text = Di ogni carta ci sono due copie. Fai salire quella che intralcia e tieni l’altra come appoggio.
help_own =
    { $game ->
        [interchange] Scegli le smazzate
       *[other] Tieni una colonna vuota
    }
help_own_text =
    { $game ->
       *[alternation] Una colonna vuota permette di togliere la carta che blocca una sequenza. Riempila solo se ci guadagni.
        [breakwater] Con una colonna vuota si può giocare quasi ogni scarto. Riempila con carte alte.
        [interchange] In Interchange quasi nessuna smazzata a caso si può vincere. Quelle degli altri livelli, sempre.
    }
help_pointer = Con il mouse
help_click_stock = Clic sul tallone
help_draw_text = Pesca una carta.
help_click = Clic su una carta
help_click_text = La manda, con la sequenza che ha sopra, nel posto più sensato.
help_drag = Trascinamento
help_drag_text = Sposta una carta o una sequenza. Le pile che la accettano si illuminano.
help_peek = Tasto destro premuto
help_peek_text = Mostra per intero una carta scoperta che sta sotto altre.
help_keys = Con la tastiera
help_key_draw = D o Spazio
help_key_pick = Da 1 a 7, W
help_key_pick_text = Prende la sequenza di quella colonna, o la carta degli scarti. Premuto di nuovo, il tasto accorcia la sequenza.
help_key_put = poi da 1 a 7
help_key_put_text = Posa la parte che può andarci.
help_key_home = poi F
help_key_home_text = Fa salire la carta in cima su una base.
help_key_escape = Esc
help_key_escape_text = Rimette a posto le carte, chiude ciò che è aperto o esce dallo schermo intero.
help_key_arrows = Frecce, Invio
help_key_arrows_text = Le frecce spostano il cursore; Invio prende e posa. Due volte Invio vale un clic.
help_key_hint = H, poi Invio
help_key_hint_text = Chiede un consiglio e lo gioca. Di nuovo H dà la migliore alternativa.
help_key_tab = Tab
help_key_tab_text = Percorre la barra degli strumenti e i pannelli. Pag su e Pag giù fanno scorrere.
help_key_replay = In un replay
help_key_replay_text = Sinistra e Destra vanno di mossa in mossa, Home e Fine agli estremi, Spazio avvia o mette in pausa e Invio fa giocare da lì. In un’analisi, Giù e Su vanno da un segno all’altro. Davanti a un errore, fai una mossa migliore con i soliti tasti, oppure premi H per vederla e Spazio per guardarne il seguito. Maiusc e le frecce spostano il cursore sulle carte.
help_shortcuts = Scorciatoie
help_names = Nomi
help_names_text = Alcuni siti chiamano «Alternations» il gioco con qualsiasi seme. Qui i nomi seguono PySolFC, dove quel gioco è Breakwater.

## About

about_title = Informazioni su Alternation
about_version = Versione { $version }
about_summary = Solitari a due mazzi per il desktop: Alternation, Breakwater e Interchange
about_licence = Software libero con licenza MIT. Il carattere è Inter, di The Inter Project Authors.
about_licences = Licenze

## When there is no window

internal_error = un errore interno
launch_no_display = non è stato trovato alcuno schermo
launch_stopped =
    Alternation si è arrestato: { $cause }.
    { $saved } Il registro è in { $log }.
launch_saved = La partita e i risultati sono salvati.
launch_unsaved = Le ultime mosse e gli ultimi risultati potrebbero non essere stati salvati.
launch_failed =
    Alternation non riesce ad aprire la sua finestra ({ $causes }).
    { $system ->
        [linux] Serve un desktop X11 o Wayland con OpenGL o Vulkan. Su Debian e Ubuntu, installa libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 e libxi6. Senza desktop, usa alternation-cli.
       *[other] Installa il driver più recente della tua scheda grafica.
    }

## Typed and pasted text

cause_no_suit = una carta finisce con il suo seme: C, S, H o D
cause_no_rank = una carta inizia con il suo valore: A, da 2 a 10, T, J, Q o K
cause_no_source = una mossa è d, oppure inizia con la sua origine: da 1 a 7 o w
cause_no_target = l’origine è seguita da una destinazione: da 1 a 7 o f
cause_not_a_length = dopo la destinazione può esserci solo la lunghezza di una sequenza, da x2 a x13
cause_several_lines = deve essere un solo numero, su una sola riga
cause_not_whole = deve essere un numero intero da 1 a 20 cifre
cause_bad_groups = deve essere un solo numero intero; i separatori vanno tra gruppi di tre cifre
cause_out_of_range = le smazzate vanno da 1 a 99999999999999999999
bad_card = carta { $place }, «{ $item }»: { $cause }
bad_move = mossa { $place }, «{ $item }»: { $cause }
bad_deal_number = numero di smazzata «{ $item }»: { $cause }
bad_card_count = una smazzata ha 104 carte, e questa ne ha { $cards }
bad_third_copy = carta { $place }, «{ $item }»: è la terza copia, e due mazzi ne hanno solo due
bad_variant = «{ $item }» non è un gioco: scegli alternation, breakwater o interchange
bad_line = la mossa { $place }, «{ $item }», non è valida: { $cause }
paste_refused = Non è una partita da incollare: { $cause }
paste_no_deal = il testo non contiene una smazzata
paste_unknown_name = riga { $line }: era atteso game:, deal: o moves:
paste_repeated = riga { $line }: è già stato indicato
paste_code_cut = il codice nell’ultima riga è incompleto
paste_code_changed = il codice nell’ultima riga è stato modificato
paste_several_codes = il testo contiene più di una partita condivisa
paste_day_to_come = la smazzata del giorno { $date } non è ancora disponibile

## Commands

new_game = Nuova partita
restart = Ricomincia
choose_deal = Scegli una smazzata…
other_games = Partite in sospeso…
copy_game = Copia partita
paste_game = Incolla partita
undo = Annulla
redo = Ripeti
send_safe = Fai salire le carte sicure
finish = Completa
pause = Pausa
hint = Consiglio
watch_coach = Guarda giocare il coach
can_it_be_won = Si può ancora vincere?
show_win = Mostra una soluzione
review_game = Analizza la partita
back_to_draw = Torna all’ultima pescata
back_to_move = Torna indietro…
back_to_winnable = Torna a dove si poteva vincere
about = Informazioni
full_screen = Schermo intero
mute = Audio sì/no
quit = Esci
mac_hide = Nascondi Alternation
mac_hide_others = Nascondi altre
mac_show_all = Mostra tutte
key_ctrl = Ctrl
key_shift = Maiusc

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Regola di sequenza: { $game }
time_spoken = Tempo { $time }
home_count = { $cards }/104
home_spoken =
    { $cards ->
        [one] { $cards } carta su 104 sulle basi
       *[other] { $cards } carte su 104 sulle basi
    }
indicator_checking = Verifica
indicator_winnable = Risolvibile
indicator_won = Vinta
indicator_lost = Persa
indicator_unknown = Incerta
indicator_spoken = Pronostico: { $verdict }
indicator_note = Indica se la partita si può ancora vincere. Usa le carte coperte.

## Moves. With $more, the card carries a run.

move_draw = Pesca una carta
move_home = { $card } su una base
move_to_column =
    { $more ->
        [0] { $card } nella colonna { $column }
        [one] { $card } e un’altra carta nella colonna { $column }
       *[other] { $card } e altre { $more } carte nella colonna { $column }
    }
said_draw =
    { $left ->
        [one] Hai pescato { FORM($card, "definite") }. Ne resta { $left }.
       *[other] Hai pescato { FORM($card, "definite") }. Ne restano { $left }.
    }
said_move = { $mv }.
said_turned = Hai scoperto { FORM($card, "definite") }.
said_followers =
    { $moves ->
        [one] Poi un’altra mossa.
       *[other] Poi altre { $moves } mosse.
    }
said_undone = Mossa annullata: { $mv }.
said_restart_undone = Il ritorno all’inizio è annullato.
said_redone = Mossa ripetuta.
said_position =
    { $moves ->
        [one] Dopo { $moves } mossa, con { $home } sulle basi.
       *[other] Dopo { $moves } mosse, con { $home } sulle basi.
    }
said_unpaused = La partita riprende.
said_unseen_closed = Il conteggio delle carte non viste è chiuso.
holding =
    { $cards ->
        [one] Hai in mano { FORM($card, "definite") }
       *[other] Hai in mano { $cards } carte, con in testa { FORM($card, "definite") }
    }
put_back = Carte rimesse a posto

## Why nothing happened

illegal_stock_empty = Il tallone è vuoto, e fa un solo giro
illegal_nothing = Lì non c’è nessuna carta
illegal_buried = Si può giocare solo la carta in cima agli scarti
illegal_not_a_run = Si può spostare solo una sequenza scoperta che rispetta la regola
illegal_same_column = Le carte sono già in quella colonna
illegal_needs_king = Solo un re può occupare una colonna vuota
illegal_rank = Una carta va su una di valore immediatamente superiore
illegal_colour = I colori devono alternarsi
illegal_suit = Una carta va su una dello stesso seme
illegal_run_home = Le carte salgono sulle basi una alla volta
illegal_no_foundation = Nessuna base è pronta per { FORM($card, "definite") }
refuse_no_place = Non c’è posto per { FORM($card, "definite") }
refuse_nothing_held = Prima prendi una carta, con i tasti da 1 a 7 o W
refuse_nothing_safe = Nessuna carta sicura da far salire
refuse_on_foundation = Le carte restano sulle basi; solo «Annulla» le riporta indietro
refuse_in_replay = Questo è un replay, quindi le carte non si possono spostare. Con i suoi pulsanti puoi giocare da qui.

## The coach's reasons

reason_only_stock = Nessuna mossa sul tavolo fa fare progressi.
reason_new_card = Così vedi una nuova carta.
named_in_column = { $card } (colonna { $column })
named_in_waste = { $card } (negli scarti)
named_face_down = { $card } (carta coperta, colonna { $column })
named_in_stock = { $card } (ancora nel tallone)
named_unseen = { $card } (non ancora in vista)
reason_keeps_parent = { $card } coprirebbe { $parent }, di cui { $rival } può aver bisogno.
reason_keeps_in_play = { $card } potrebbe salire, ma { $child } può averne bisogno.
reason_can_wait = { $card } può aspettare finché non avrai visto la prossima carta.
reason_keeps_foundation = { $card } potrebbe salire, ma la sua gemella può avere più bisogno di quella base.
reason_safe = Nessun’altra carta può averne bisogno sul tavolo.
reason_frees = Così liberi { $card }, che può salire.
reason_opens = Così prepari una base per { $card }.
reason_digs = Così ti avvicini a { $card }, che può salire.
reason_digs_low = Così ti avvicini a { $card }, che presto servirà su una base.
reason_parent = Così { $parent } può fare da appoggio a { $card }.
reason_parent_later = Così liberi { $card }, un appoggio che servirà agli scarti.
reason_uncovers = Così liberi { $card }.
reason_nearer_hidden = È un passo verso la carta coperta della colonna { $column }.
reason_nearer_empty = È un passo per svuotare la colonna { $column }.
reason_saves = Altrimenti la prossima carta pescata la seppellirebbe.
reason_shortens = Così togli un’altra carta dagli scarti.
reason_last_gap = La mossa occupa la tua ultima colonna vuota.
reason_borrows_gap = La colonna vuota è solo in prestito: puoi riaverne una.
compare_order = Va altrettanto bene: puoi fare entrambe le mosse.
compare_as_good = Vale più o meno quanto il consiglio.
compare_idle = Non fa danni, ma non porta a nulla.
compare_worse = Il consiglio è migliore.
compare_hidden_loses = Per come stanno le carte coperte, fa perdere la partita.
compare_unproved = Con questa mossa non è stata trovata una vittoria, con il consiglio sì.
guide_hidden_loses = Per come stanno le carte coperte, { $deed } fa perdere.
guide_loses = Con tutte le carte in vista, è certo che { $deed } fa perdere.
guide_hidden = Per come stanno le carte coperte, così si può ancora vincere.
guide_sure = Fa parte di una vittoria sicura.
guide_unsure = Da qui la vittoria non è stata né trovata né esclusa.
cost_competes = Anche { $card } potrebbe andare lì, ma rende meno.
cost_buries = Pescare seppellirebbe { $card }, che si può giocare.
cost_draws_early = Pescare lascerebbe una buona mossa sul tavolo.
cost_gap = { $card } occuperebbe una colonna vuota per troppo poco.
cost_last_gap = { $card } occuperebbe l’ultima colonna vuota, che per ora vale di più.
cost_gap_needed = { $card } occuperebbe la colonna vuota che serve a { $other }.
cost_covers = { $card } può andare su { $parent }, ma rende meno.
cost_covers_needed = { $card } coprirebbe { $parent }, di cui { $other } ha bisogno.
cost_covers_homeward = { $card } coprirebbe { $parent }, che può salire prima.
cost_keeps_down = Sul tavolo, { $card } sarebbe solo d’intralcio.
cost_sends_up = { $card } potrebbe salire, ma per ora rende meno.
gains_one = Questo permette di { $first }.
gains_two = Questo permette di { $first } e poi di { $second }.
gains_one_later = Con qualche altra mossa, questo permette di { $first }.
gains_two_later = Con qualche altra mossa, questo permette di { $first } e poi di { $second }.
gain_turns = scoprire una carta nella colonna { $column }
gain_empties = svuotare la colonna { $column }
gain_home = far salire { $card }
gain_waste = liberare { $card } dagli scarti
gain_place = creare un posto per { $card }

## The bar under the cards

bar_advice = Consiglio
bar_warning = Avviso
notes = Note
remark = Osservazione
dismiss = Nascondi
finding_deal = Preparazione della smazzata del giorno…
waiting_for_disk = In attesa del disco…
finding_win = Ricerca di una soluzione…
hint_play = Giocala
hint_next_best = In alternativa: { $mv }
hint_none = Il coach non vede mosse utili
hint_no_win = Da qui non si può più vincere
verdict_winnable = Sì, si può ancora vincere
verdict_winnable_note =
    { $moves ->
        [one] Conoscendo tutte le carte, si vince in { $moves } mossa.
       *[other] Conoscendo tutte le carte, si vince in { $moves } mosse.
    }
verdict_lost = No, non si può vincere
verdict_lost_note = È dimostrato, conoscendo tutte le carte.
verdict_unknown = Non si sa
verdict_unknown_note = Nel tempo concesso non è stata trovata una soluzione, ma non è escluso che ci sia.
way_back = Torna a dove si poteva vincere
way_back_found =
    { $moves ->
        [0] Sei di nuovo all’inizio, da dove si può vincere. Conta come aiuto.
       *[other] Sei di nuovo alla posizione dopo la mossa { $moves }, da cui si può vincere. Conta come aiuto.
    }
way_back_none = In questa partita non è stata trovata nessuna posizione risolvibile
no_answer = Nessuna risposta: { $cause }.
stuck = Non restano mosse utili
stuck_summary =
    { $cards ->
        [one] { $cards } carta sulle basi in { $time }.
       *[other] { $cards } carte sulle basi in { $time }.
    }
leaving_loses = Questa partita conta come persa se ne inizi un’altra.
computer_finished = Questa partita l’ha finita il computer
not_your_win = Non è una tua vittoria.
not_your_win_and_loses = Non è una tua vittoria. La partita conta come persa se ne inizi un’altra.
finish_offered = Il resto si gioca da sé
paused = In pausa
paused_note = Premi un tasto o fai clic per continuare.

## Replays

replay = Replay
replay_first = Prima mossa
replay_previous = Mossa precedente
replay_next = Mossa successiva
replay_last = Ultima mossa
replay_play = Riproduci
replay_timeline = Linea del tempo
replay_take_over = Gioca da qui
replay_place = Mossa { $number } di { $moves }
replay_coach = Il coach: { $mv }
replay_thinking = Il coach sta pensando…
replay_won = Tutte le carte sono sulle basi
replay_untouched = La tua partita è come l’hai lasciata.
own_moves = Le tue mosse finora
own_moves_note = Trascina lungo la linea del tempo o usa le frecce. Ogni tacca è una pescata.
timeline_find = Fin dove era risolvibile?
timeline_winnable = Ultima posizione risolvibile nota: dopo la mossa { $moves }
own_moves_go_back = Torna qui
take_over_title = Continuare da qui?
result_stands = Il tuo risultato per questa partita è già stabilito, e resta com’è.
take_over_helped = Le mosse del computer entrano nella tua partita. Se poi vinci, conta come vittoria con aiuto.
take_over_no_win = Il computer ha deciso questa partita, quindi finirla non conterà come una tua vittoria.
take_over_loses = Il computer ha deciso questa partita, quindi finirla non conterà come una tua vittoria, e risulterà persa se ne inizi un’altra.
take_over_note = «Annulla» ritira le mosse del computer, una alla volta.
take_over_confirm = Subentra
help_cost_title = Usare un aiuto?
help_cost = Se continui dopo un aiuto, questo tentativo può valere solo il bronzo. Un nuovo tentativo può ancora valere l’oro, a meno che tu non guardi giocare il coach o veda una soluzione.
help_cost_answer = Così vedrai la soluzione. Dopo, ogni vittoria in questa smazzata varrà il bronzo, anche in un nuovo tentativo.
help_cost_confirm = Usa l’aiuto

## Remarks and warnings

restarted = Partita ricominciata. Con «Annulla» torni dov’eri
sound_off = Audio disattivato
sound_on = Audio attivato
game_copied = La partita è negli appunti
game_taken = Un’altra finestra ha ripreso quella partita
saving_stopped = Il salvataggio in { $folder } si è interrotto: { $cause }. Continua a giocare: tutto sarà salvato appena possibile.
saving_resumed = Il salvataggio funziona di nuovo, e tutto è stato salvato
unsaved_title = La partita non è salvata
unsaved_warning = Non è stato possibile scrivere in { $folder } le ultime mosse o gli ultimi risultati. Se esci ora, andranno persi.
unsaved_note = Libera spazio sul disco e riprova, oppure copia la partita e incollala in un posto sicuro.
unsaved_retry = Riprova
unsaved_quit = Esci comunque
unsaved_still = Non è ancora possibile salvare
work_crashed = un errore interno ha interrotto l’operazione; i dettagli sono in crash.log, nella cartella di configurazione
dealer_crashed = Non si possono creare altre smazzate fino al prossimo avvio, perché { $cause }. Le nuove partite usano le smazzate incluse.
results_unread = I risultati non sono stati letti: { $cause }.
exported = Risultati esportati in { $path }
export_failed = I risultati non sono stati esportati in { $path }: { $cause }.
picture_files = Immagini
picture_refused = Questa immagine non può fare da sfondo. { $cause }.
no_file_dialog = Questo desktop non ha una finestra di scelta dei file (la forniscono xdg-desktop-portal o zenity). Copia il file in { $folder }.
theme_partly_used = { $cause }. Il resto del tema è in uso.
theme_refused = Impossibile usare questo tema: { $cause }.
theme_replaced = È in uso il tema predefinito: { $cause }.

## The daily deal

daily_command = Smazzata del giorno…
daily_title = Smazzata del giorno
daily_deal = Smazzata del giorno, { $date }
daily_button = Oggi
daily_waiting = Gioca la smazzata di oggi
daily_calendar = Calendario
daily_streak =
    { $days ->
        [0] Vinci la smazzata di oggi per iniziare una serie.
        [one] La tua serie è di { $days } giorno.
       *[other] La tua serie è di { $days } giorni.
    }
medal =
    { $medal ->
        [gold] Medaglia d’oro
        [silver] Medaglia d’argento
       *[bronze] Medaglia di bronzo
    }
medal_rule =
    { $medal ->
        [gold] Senza aiuto né «Annulla»
        [silver] Vinta senza aiuto
       *[bronze] Vinta con aiuto
    }
medal_for_gold = Per l’oro, vinci di nuovo senza aiuti e senza annullare.
medal_answer_seen = Hai visto la soluzione, quindi questa medaglia è definitiva.
daily_week = La difficoltà delle smazzate cresce da lunedì a domenica.
difficulty =
    { $difficulty ->
       *[easy] Leggera
        [medium] Moderata
        [tricky] Dura
    }
medal_kept = Per questo giorno resta la medaglia migliore che hai già vinto.
month_out_of = su { $days } giorni
month_tally =
    { $won ->
        [one] { $won } giorno vinto su { $days }
       *[other] { $won } giorni vinti su { $days }
    }
month_complete = Hai vinto tutti i giorni!
win_unaided = Vinta senza aiuto.
win_aided = Aiuti usati: { $help }.
daily_day = { $level } · { $state }
daily_play = Gioca
daily_again = Rigioca
day_tried = Tentata
day_missed = Saltata
day_today = Oggi
day_to_come = In arrivo
month_previous = Mese precedente
month_next = Mese successivo
month_and_year =
    { $month ->
        [1] Gennaio
        [2] Febbraio
        [3] Marzo
        [4] Aprile
        [5] Maggio
        [6] Giugno
        [7] Luglio
        [8] Agosto
        [9] Settembre
        [10] Ottobre
        [11] Novembre
       *[12] Dicembre
    } { $year }
weekday_short =
    { $day ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    }
share = Condividi
share_result = Copia il risultato
share_moves = Copia la smazzata e tutte le mosse
history_share = Condividi: { $deal }
share_won =
    { $moves ->
        [one] Vinta in { $time } e { $moves } mossa, { $how }
       *[other] Vinta in { $time } e { $moves } mosse, { $how }
    }
share_how =
    { $medal ->
        [gold] senza aiuto e senza annullare
        [silver] senza aiuto
       *[bronze] con aiuto
    }
share_lost =
    { $moves ->
        [one] Persa dopo { $time } e { $moves } mossa
       *[other] Persa dopo { $time } e { $moves } mosse
    }
share_invitation = Incolla questo messaggio in Alternation per giocare con le stesse carte:
result_copied = Il tuo risultato è negli appunti. Incollalo in una chat per condividerlo
back_to_game = Torna alla tua partita
other_game_waits = L’altra tua partita ti aspetta in «Partite in sospeso»

## Tips and suggestions

tip_building = Trascina una carta o fai clic su di essa. Gli assi aprono le otto pile in alto.
tip_stock = Il tallone fa un solo giro
tip_stock_note = Fai clic per pescare una carta, ma prima cerca le mosse sul tavolo.
tip_gap = Una colonna vuota è preziosa
tip_gap_note =
    { $game ->
        [interchange] Solo un re può occuparla. Scegli quello che libera più carte.
       *[other] Accetta qualsiasi carta o sequenza. Tienila per una che ti intralcia.
    }
tip_waste = Si può giocare solo la carta in cima agli scarti
tip_waste_note = Le carte sotto sono elencate nell’ordine in cui si libereranno. Puntane una per vedere dove potrebbe andare.
tip_help = Dubbi? «Consiglio» e «Annulla» sono nella barra degli strumenti
tip_help_note = «Consiglio» mostra una buona mossa e il perché. «Annulla» ne ritira quante vuoi.
tips_skip = Salta i suggerimenti
tips_again = Rivedi i suggerimenti
suggest_up = Diverse vittorie di fila. Passiamo al livello successivo?
suggest_down = Una serie negativa. Vuoi un livello più facile?

## Review

review = Analisi
review_working = Analisi della partita…
review_move = Mossa { $number }: { $mv }
review_mark =
    { $kind ->
        [small] La mossa { $number } è stata un piccolo errore
        [fatal] La mossa { $number } ti è costata la partita
        [unlucky] La mossa { $number } è stata sensata, ma sfortunata
        [doomed] La mossa { $number } ti è costata la partita, per sfortuna
       *[serious] La mossa { $number } è stata un errore
    }
review_kind =
    { $kind ->
        [small] piccolo errore
        [fatal] errore fatale
        [unlucky] sfortuna
        [doomed] sfortuna fatale
       *[serious] errore
    }
review_end = La partita non è andata oltre
review_fall =
    { $verdict }: le tue probabilità sono scese { $before ->
        [0] dallo 0
        [1] dall’1
        [8] dall’8
        [11] dall’11
        [80] dall’80
        [81] dall’81
        [82] dall’82
        [83] dall’83
        [84] dall’84
        [85] dall’85
        [86] dall’86
        [87] dall’87
        [88] dall’88
        [89] dall’89
       *[other] dal { $before }
    }% { $after ->
        [0] allo 0
        [1] all’1
        [8] all’8
        [11] all’11
        [80] all’80
        [81] all’81
        [82] all’82
        [83] all’83
        [84] all’84
        [85] all’85
        [86] all’86
        [87] all’87
        [88] all’88
        [89] all’89
       *[other] al { $after }
    }%
review_next_mark = Segno successivo
review_try = Prova da qui
review_no_moves = Le mosse di quella partita non sono state conservate
review_cut_short = Il file di questa partita era danneggiato, quindi l’analisi si ferma alla mossa { $kept } di { $moves }
review_legend = La curva stima le tue probabilità con un gioco normale, per come erano disposte le carte. La fascia dice se con un gioco perfetto si poteva ancora vincere. Un punto indica un errore, un anello la sfortuna.
graph_curve = Le tue probabilità con un gioco normale
graph_winnable = Si vince con un gioco perfetto
graph_unknown = Non si sa
graph_lost = Non si può vincere
outlook_winnable = Si può ancora vincere. Le tue probabilità con un gioco normale: circa { $percent }%.
outlook_slim = Una soluzione c’è ancora, ma è difficile da trovare. Le tue probabilità con un gioco normale: circa { $percent }%.
outlook_unproved = Non si sa se si può ancora vincere. Le tue probabilità con un gioco normale: circa { $percent }%.
outlook_lost = Da qui non si può vincere, comunque si giochi.
summary_clean_win = Hai vinto, e nessuna mossa ti è costata molto.
summary_won_despite = Hai vinto, anche se la mossa { $number } ha complicato le cose.
summary_unwinnable = Questa smazzata non si poteva vincere, comunque si giocasse.
summary_no_one_move = Nessuna mossa spicca come causa di questa sconfitta.
summary_no_harm = Finora nessuna mossa ti è costata molto.
summary_lost_at =
    { $judgement ->
        [unlucky] La partita è stata persa alla mossa { $number }, ma non potevi saperlo.
       *[mistake] Fino alla mossa { $number } si poteva ancora vincere.
    }
summary_harmed_then_lost = La mossa { $number } ha fatto il danno maggiore, e dopo la mossa { $fatal } non si poteva più vincere.
summary_harmed =
    { $judgement ->
        [unlucky] La sfortuna alla mossa { $number } ha fatto il danno maggiore.
       *[mistake] La mossa { $number } ha fatto il danno maggiore.
    }
practice = Allenamento: trova una mossa migliore e continua
practice_won = Allenamento: tutte le carte sono sulle basi
practice_stuck = Allenamento: non restano mosse utili
practice_note = Non cambia alcun risultato, e la tua partita è come l’hai lasciata.
practice_back = Torna all’analisi
practice_end = Termina
deed_draw = pescare
deed_home = far salire { $card }
deed_gap = spostare { $card } in una colonna vuota
deed_run_gap = spostare la sequenza che parte da { $card } in una colonna vuota
deed_build = mettere { $card } su { $parent }
mark_buried_home = Pescando hai sepolto { $card }, che poteva salire.
mark_buried_gap = Pescando hai sepolto { $card }, che meritava la colonna vuota.
mark_buried_build = Pescando hai sepolto { $card }, che poteva andare su { $parent }.
loss_drew_early = Hai pescato quando sul tavolo c’era ancora una buona mossa.
loss_buried = Pescando hai sepolto { $card }.
loss_gap =
    { $which ->
        [last] { $card } ha occupato l’ultima colonna vuota.
       *[one] { $card } ha occupato una colonna vuota.
    }
loss_gap_needed =
    { $which ->
        [last] { $card } ha occupato l’ultima colonna vuota, che era meglio tenere per { $other }.
       *[one] { $card } ha occupato una colonna vuota che era meglio tenere per { $other }.
    }
loss_covered = Era troppo presto per mettere { $card } su { $parent }.
loss_covered_needed = { $card } ha coperto { $parent }, di cui { $other } aveva bisogno.
loss_covered_homeward = { $card } ha coperto { $parent }, che poteva salire prima.
loss_kept_down = Hai lasciato sul tavolo { $card }, che poteva salire.
loss_sent = Era troppo presto per far salire { $card }.
loss_sent_needed = Hai fatto salire { $card }, ma { $other } ne aveva bisogno come appoggio.
loss_wrong_twin = { $card } ha preso la base di cui { $other } aveva più bisogno.
mark_better = Era meglio { $better }.
mark_better_in_hindsight = Per come erano disposte le carte, era meglio { $better }.
mark_play_it = Era meglio giocare quella carta.
lesson_question = La tua mossa: { $mv }. Riesci a trovarne una migliore? Falla sul tavolo.
lesson_show = Mostrami
lesson_watch = Guarda il seguito
lesson_right = Sì, così è meglio
lesson_wrong = Non questa
lesson_in_the_game = Nella tua partita: { $loss }
lesson_also_good = Vale più o meno quanto { $better }.
lesson_loses = Dopo questa mossa non si può più vincere.
lesson_chances =
    Le tue probabilità scendono { $before ->
        [0] dallo 0
        [1] dall’1
        [8] dall’8
        [11] dall’11
        [80] dall’80
        [81] dall’81
        [82] dall’82
        [83] dall’83
        [84] dall’84
        [85] dall’85
        [86] dall’86
        [87] dall’87
        [88] dall’88
        [89] dall’89
       *[other] dal { $before }
    }% { $after ->
        [0] allo 0
        [1] all’1
        [8] all’8
        [11] all’11
        [80] all’80
        [81] all’81
        [82] all’82
        [83] all’83
        [84] all’84
        [85] all’85
        [86] all’86
        [87] all’87
        [88] all’88
        [89] all’89
       *[other] al { $after }
    }%.
lesson_misses = Un’altra mossa rende molto di più.
lesson_go_on = Fin qui tutto bene
lesson_go_on_note = Continua finché non dà i suoi frutti.
lesson_take_back = Ritira la mossa
lesson_watching = Il seguito migliore: { $mv }
lesson_watched = Così inizia il seguito migliore
drill_start = Allenati sugli errori
drill_title = Un errore di una partita passata
drill_again = Un errore che non avevi corretto
drill_left =
    { $mistakes ->
        [0] È l’ultimo della serie.
        [one] Ne resta ancora { $mistakes }.
       *[other] Ne restano ancora { $mistakes }.
    }
drill_done = Questa serie è finita
drill_score = Errori corretti al primo tentativo: { $right } su { $mistakes }. Quelli mancati torneranno per primi la prossima volta.
habit_name =
    { $habit ->
        [burying] Ciò che ti costa di più è seppellire carte negli scarti
        [hurrying] Ciò che ti costa di più è pescare troppo presto
        [filling] Ciò che ti costa di più è occupare le colonne vuote
        [covering] Ciò che ti costa di più è coprire una carta che serve
       *[sending] Ciò che ti costa di più è far salire la carta sbagliata
    }
habit_advice =
    { $habit ->
        [burying] Prima di ogni pescata, cerca un posto per la carta in cima agli scarti.
        [hurrying] Prima di pescare, fai le mosse che scoprono una carta o svuotano una colonna.
        [filling] Occupa una colonna vuota solo se così scopri una carta, o se puoi svuotarla di nuovo.
        [covering] Prima di coprire una carta, chiediti quale altra ha più bisogno di quel posto.
       *[sending] Fai salire la gemella che intralcia, e tieni una carta che serve a un’altra come appoggio.
    }

learn_command = Impara…
learn_title = Impara { $game }
learn_puzzles = Problemi
learn_puzzles_first = Piccole sfide tratte da partite vere
learn_puzzles_note = Ognuno si risolve in poche mosse, senza tirare a indovinare. Diventano più difficili man mano che migliori.
learn_rating = Il tuo punteggio è { $rating }
learn_weakest = Il tuo tema più debole è «{ $idea }».
learn_chart = Il tuo punteggio nel tempo, tra { $least } e { $most }
learn_solve = Risolvi un problema
learn_lessons = Lezioni
learn_steps = { $solved } su { $steps }
learn_mistakes = I tuoi errori
learn_no_mistakes = Qui troverai gli errori delle partite che finisci, per esercitarti.
aim_turn = Scopri una carta coperta.
aim_empty = Svuota una colonna.
aim_empty_another = Svuota un’altra colonna.
aim_waste = Gioca le { $cards } carte in cima agli scarti.
aim_waste_keeping = Gioca le { $cards } carte in cima agli scarti e finisci con tante colonne vuote quante all’inizio.
aim_home = Fai salire { $card } su una base.
aim_win = Vinci la partita.
puzzle_nudge = Quale carta?
puzzle_look = Guarda { FORM($card, "definite") }.
puzzle_solution = Mostra la soluzione
puzzle_barred = L’obiettivo non è più raggiungibile.
puzzle_solved = Risolto
puzzle_theme = Il tema è «{ $idea }».
puzzle_rating = Questo problema ha una difficoltà di circa { $rating }
puzzle_next = Successivo
puzzle_skip = Salta
refuse_stock_in_puzzle = In un problema non serve pescare dal tallone
lesson_step = { $idea }: { $step } di { $steps }
lesson_open = Apri la lezione
idea_name =
    { $idea ->
       *[digging] Scava dove serve
        [waste] Gioca gli scarti in tempo
        [shifting] Sposta una sequenza
        [borrowing] Usa una colonna vuota
        [places] Tieni libero un posto
        [twins] Scegli tra le gemelle
        [holding] Trattieni un appoggio
    }
idea_lesson =
    { $idea ->
       *[digging] Prima di spostare una carta, guarda che cosa c’è sotto. Scava dove la carta liberata farà da appoggio, cioè da carta su cui posarne un’altra, a una che è bloccata.
        [waste] Una carta degli scarti si può giocare solo finché è in cima e ha un posto. Messa in una colonna, fa a sua volta da appoggio, e la successiva si libera.
        [shifting] Una sequenza che sta su un appoggio può passare su un altro equivalente. Così liberi la carta sotto, che forse è pronta a salire.
        [borrowing] Una colonna vuota è spazio di manovra, quindi conviene procurarsene una. Mettici una carta e sfrutta ciò che si libera. Se poi la carta può andare altrove, hai solo preso in prestito la colonna.
        [places] Ogni appoggio accoglie una sola carta. Prima di occuparlo, chiediti quale altra carta ha più bisogno di quel posto.
        [twins] Quando le due copie di una carta possono fare la stessa mossa, le due mosse non si equivalgono. Gioca la gemella che intralcia.
        [holding] Una carta non torna mai dalla sua base. Se serve da appoggio a un’altra, sfruttala prima di farla salire.
    }
idea_lesson_colours = A una carta rossa serve un appoggio nero, e a una nera uno rosso. Tieni liberi dei posti in entrambi i colori: prima di coprire una carta, chiediti quale altra ne ha più bisogno.
idea_lesson_kings = Un re non va su nessuna carta, quindi gli serve una colonna vuota. Se uno è d’intralcio, svuota una colonna per lui. Poi potrà fare da appoggio.
