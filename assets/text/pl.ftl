# Polish. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Polski
language_in_english = Polish
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Pasjans
desktop_summary = Pasjans na dwie talie z trenerem i szukaniem rozwiązań
desktop_keywords = pasjans;karty;solitaire;breakwater;interchange;
desktop_description = Alternation, Breakwater i Interchange to trzy pasjanse na dwie talie kart. Różnią się zasadą układania: czerwone i czarne na przemian, w dowolnym kolorze albo w tym samym kolorze.
desktop_feature_deals = Rozdania do wygrania na czterech poziomach oraz rozdanie dnia
desktop_feature_coach = Trener, który podpowiada bez podglądania, i analiza, która pokazuje, jak można było zagrać
desktop_feature_themes = Osiem motywów kart, dziesięć teł i możliwość dodania własnych
desktop_feature_saving = Statystyki i zapisane gry, które przetrwają awarię
desktop_feature_input = Gra myszą, klawiaturą lub z czytnikiem ekranu

## Lists

list = { $list }, { $item }
list_and_more = { $list } i jeszcze { $more }
sentences = { $first } { $next }
named_value = { $name }: { $value }
spoken_figure = { $name }: { $value }

## Common words

cancel = Anuluj
close = Zamknij
deal = Rozdanie
settings = Ustawienia
statistics = Statystyki
themes = Motywy
won = Wygrana
lost = Przegrana

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole },{ $tenths }%
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands } { $rest }
time_of_day = { $hour }:{ $minute }
games_won =
    { $games ->
        [one] { $games } wygrana
        [few] { $games } wygrane
       *[many] { $games } wygranych
    }
games_lost =
    { $games ->
        [one] { $games } przegrana
        [few] { $games } przegrane
       *[many] { $games } przegranych
    }
cards_home = { $cards } na bazach
move_count =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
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
       *[alternation] Barwy na przemian: Alternation
        [breakwater] Dowolny kolor: Breakwater
        [interchange] Ten sam kolor: Interchange
    }
rule =
    { $game ->
       *[alternation] Układaj malejąco: czerwone i czarne na przemian.
        [breakwater] Układaj malejąco, bez względu na kolor.
        [interchange] Układaj malejąco w kolorze. Do pustej kolumny tylko król.
    }
rule_short =
    { $game ->
       *[alternation] Barwy na przemian
        [breakwater] Dowolny kolor
        [interchange] Ten sam kolor
    }
kind =
    { $kind ->
        [easy] Łatwe
        [medium] Średnie
        [tricky] Zawiłe
        [daily] Dzienne
        [hard] Trudne
        [random] Losowe
       *[chosen] Wybrane
    }
deal_promise =
    { $kind ->
        [easy] Wybacza potknięcia, a trener je wygrywa.
        [medium] Wymaga uwagi, a trener je wygrywa.
        [tricky] Mało dróg do wygranej, ale trener jedną znajduje.
        [daily] Dziś takie samo dla wszystkich i da się je wygrać.
        [hard] Da się je wygrać, ale trener tego nie potrafi.
       *[other] Dowolny układ kart. Może nie wyjść.
    }
numbered_deal =
    { $kind ->
        [easy] Łatwe rozdanie nr { $number }
        [medium] Średnie rozdanie nr { $number }
        [tricky] Zawiłe rozdanie nr { $number }
        [hard] Trudne rozdanie nr { $number }
        [random] Losowe rozdanie nr { $number }
       *[chosen] Rozdanie nr { $number }
    }
written_deal =
    { $kind ->
        [easy] Łatwe rozdanie
        [medium] Średnie rozdanie
        [tricky] Zawiłe rozdanie
        [hard] Trudne rozdanie
        [random] Losowe rozdanie
       *[chosen] Wybrane rozdanie
    }
new_game_of_kind =
    { $kind ->
        [easy] Nowa łatwa gra
        [medium] Nowa średnia gra
        [tricky] Nowa zawiła gra
        [hard] Nowa trudna gra
       *[random] Nowa losowa gra
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] podpowiedź
        [coach] trener
        [check] sprawdzenie
        [solution] rozwiązanie
        [review] analiza
       *[pasted] wklejenie
    }

## Cards

card_name =
    { $rank ->
        [1] as
        [2] dwójka
        [3] trójka
        [4] czwórka
        [5] piątka
        [6] szóstka
        [7] siódemka
        [8] ósemka
        [9] dziewiątka
        [10] dziesiątka
        [11] walet
        [12] dama
       *[13] król
    } { $suit ->
        [clubs] trefl
        [spades] pik
        [hearts] kier
       *[diamonds] karo
    }
    .capital =
        { $rank ->
            [1] As
            [2] Dwójka
            [3] Trójka
            [4] Czwórka
            [5] Piątka
            [6] Szóstka
            [7] Siódemka
            [8] Ósemka
            [9] Dziewiątka
            [10] Dziesiątka
            [11] Walet
            [12] Dama
           *[13] Król
        } { $suit ->
            [clubs] trefl
            [spades] pik
            [hearts] kier
           *[diamonds] karo
        }
    .genitive =
        { $rank ->
            [1] asa
            [2] dwójki
            [3] trójki
            [4] czwórki
            [5] piątki
            [6] szóstki
            [7] siódemki
            [8] ósemki
            [9] dziewiątki
            [10] dziesiątki
            [11] waleta
            [12] damy
           *[13] króla
        } { $suit ->
            [clubs] trefl
            [spades] pik
            [hearts] kier
           *[diamonds] karo
        }
    .accusative =
        { $rank ->
            [1] asa
            [2] dwójkę
            [3] trójkę
            [4] czwórkę
            [5] piątkę
            [6] szóstkę
            [7] siódemkę
            [8] ósemkę
            [9] dziewiątkę
            [10] dziesiątkę
            [11] waleta
            [12] damę
           *[13] króla
        } { $suit ->
            [clubs] trefl
            [spades] pik
            [hearts] kier
           *[diamonds] karo
        }
suit =
    { $suit ->
        [clubs] Trefl
        [spades] Pik
        [hearts] Kier
       *[diamonds] Karo
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = Nie odczytano pliku { $path }: { $cause }.
fault_newer = Plik { $path } pochodzi z nowszej wersji Alternation (format { $version }), więc nie jest używany ani zmieniany.
fault_repaired = { $fault } Użyto wszystkiego, co dało się odczytać, a oryginał zachowano obok jako { $name }.
problem = wiersz { $line }: { $flaw }
problem_in_field = wiersz { $line }: { $field }: { $flaw }
flaw_empty = plik jest pusty
flaw_no_opening_bracket = brak nawiasu otwierającego
flaw_cut_off = plik jest ucięty
flaw_too_many_fields = o wiele za dużo pól
flaw_repeated_field = pole podano dwa razy, użyto pierwszej wartości
flaw_not_a_field = oczekiwano zapisu „nazwa: wartość”
flaw_unknown_field = nieznane pole { $name }
flaw_missing = brak
flaw_bad_step = krok { $place } nie jest dozwolonym ruchem
flaw_does_not_win = te ruchy nie prowadzą do wygranej
flaw_no_such_deck = nie ma wbudowanej talii „{ $name }”
flaw_too_many_marks = liczba znaczników przekracza { $most }
flaw_not_dealt = polecenie „Nowa gra” nie daje rozdań tego rodzaju
file_too_large = rozmiar przekracza limit { $mebibytes } MiB
file_not_ordinary = to nie jest zwykły plik
saving_disk_full = dysk jest pełny
saving_no_home = system nie wskazuje folderu domowego
saving_game_in_use = ta sama gra jest otwarta w innym oknie
saving_writer_stopped = wystąpił błąd wewnętrzny

## Faults in themes

theme_missing = nie ma motywu „{ $id }”
theme_broken = { $file }: { $cause }
theme_absent = brak pliku
theme_absent_after = brak pliku; zobacz też { $warning }
theme_outside = plik leży poza folderem motywu
theme_newer = wymaga nowszej wersji Alternation (format { $version })
theme_not_a_picture = to nie jest obraz PNG, JPEG, GIF, WebP, BMP ani PPM
theme_no_pixels = obraz nie ma pikseli
theme_too_many_pixels = rozmiar { $width } × { $height } przekracza limit { $megapixels } Mpx
theme_unpacks_too_large = po rozpakowaniu przekracza limit { $mebibytes } MiB
theme_entities_too_large = encje po rozwinięciu mogą przekroczyć limit { $mebibytes } MiB
theme_too_intricate = zagnieżdżenie grup w rysunku przekracza { $depth } albo ma on ponad milion części
theme_unclosed_variable = nie zamknięto nawiasu w var(
theme_no_colour = w palecie nie ma koloru „{ $name }”
theme_no_entry = brak wpisu { $key }
theme_no_element = brak elementu „{ $id }” dla { $side }
theme_unclear_names = brakuje kart, a każda z tych nazw może oznaczać dwie karty: { $files }
theme_two_for_one = niektóre karty mają po dwa pliki: { $pairs }
theme_used_not = użyto { $used }, a nie { $other }
theme_courts_unknown = karty mają numery od 1 do 14, a 12 może być damą lub rycerzem, więc użyto wbudowanych dam i króli. Wybierz „Dodaj talię”, aby to określić
theme_order_unknown = z obrazów nie wynika, który jest którą kartą. Wybierz „Dodaj talię”, a program o to zapyta
theme_not_copied = kopia wyglądałaby inaczej, być może z powodu odwołania do obrazu przez pełną ścieżkę
theme_not_playing_cards = to zestaw do innej gry, a nie talia kart
theme_not_a_deck = talia to folder, archiwum ZIP, jeden plik SVG albo jeden obraz z kartami w układzie 13 na 4
theme_too_many_files = liczba plików przekracza limit ({ $most })
theme_member_outside = ścieżka { $name } prowadzi poza archiwum ZIP
theme_member_too_deep = zagnieżdżenie folderów w ścieżce { $name } przekracza { $depth }
decks_left_out =
    { $sets ->
        [one] Pominięto jeden zestaw, bo nie jest talią kart do gry.
        [few] Pominięto { $sets } zestawy, bo nie są taliami kart do gry.
       *[many] Pominięto { $sets } zestawów, bo nie są taliami kart do gry.
    }
theme_no_pictures = brak obrazu dla { $sides }
side_face = { FORM($card, "genitive") }
side_back = rewersu
side_with_example = { $side } (np. { $file })

## The table

waste_order = Pod spodem, od następnej

## The table, for a screen reader

card_table = Stół do gry
pile_stock = Talia
pile_waste = Odrzucone
pile_column = Kolumna { $column }
pile_foundation =
    { $suit ->
        [clubs] Baza treflowa { $copy }
        [spades] Baza pikowa { $copy }
        [hearts] Baza kierowa { $copy }
       *[diamonds] Baza karowa { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } karta
        [few] { $pile }, { $cards } karty
       *[many] { $pile }, { $cards } kart
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } karta: { $card }
        [few] { $pile }, { $cards } karty: { $card }
       *[many] { $pile }, { $cards } kart: { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } karta: zakryta
        [few] { $pile }, { $cards } karty: zakryta karta
       *[many] { $pile }, { $cards } kart: zakryta karta
    }
card_in_pile = { FORM($card, "capital") }, { $pile }, karta { $place } z { $cards }
buried_card =
    { $above ->
        [one] { FORM($card, "capital") }, w odrzuconych pod { $above } kartą.
        [few] { FORM($card, "capital") }, w odrzuconych pod { $above } kartami.
       *[many] { FORM($card, "capital") }, w odrzuconych pod { $above } kartami.
    }
buried_places = Ta karta pasowałaby tutaj: { $piles }.
buried_twin = Bliźniaczka tej karty leży tutaj: { $pile }.
unseen_cards = Karty jeszcze nieodkryte
unseen_total = Jeszcze nieodkryte: { $cards }
unseen_copies = { FORM($card, "capital") }, nieodkryte: { $copies }

## Menus

menu_deals = Rodzaje rozdań
menu_coach = Trener
menu_main = Menu

## Questions

give_up_title = Poddać tę grę?
give_up_warning = Twoja gra w { $game } nie jest skończona. Jeśli zaczniesz inną, ta będzie się liczyć jako przegrana.
give_up_uncounted = Jeśli zaczniesz inną grę, ruchy z tej przepadną. Żaden z nich nie jest twój, więc nie liczy się to jako przegrana.
give_up_note = Zaczynanie od nowa i cofanie nic nie kosztują, a po wyjściu gra czeka do następnego razu.
give_up_confirm = Poddaj się i rozdaj
keep_playing = Graj dalej
reset_title = Wyzerować statystyki?
reset_warning = Wszystkie wyniki trafią do kopii zapasowej, a statystyki zaczną się od zera. Odzyskasz je przyciskiem „Przywróć kopię”.
reset_confirm = Wyzeruj
choose_deal_title = Wybierz rozdanie
choose_deal_prompt = Wpisz numer rozdania gry { $game } albo wklej 104 karty.
choose_deal_example = Na przykład 2026
choose_deal_note = Numery są takie jak w PySolFC: od 1 do 20 cyfr.
choose_deal_confirm = Graj
other_games_title = Niedokończone gry
other_games_none = Nie ma innych. Gra czeka tutaj, gdy grasz w rozdanie dnia lub według innej zasady układania.
other_game_progress =
    { $moves ->
        [one] { $moves } ruch, { $home } na bazach, { $time }
        [few] { $moves } ruchy, { $home } na bazach, { $time }
       *[many] { $moves } ruchów, { $home } na bazach, { $time }
    }
resume = Wznów
resume_game = Wznów: { $game }

## The end of a game

summary = Podsumowanie
you_won = Wygrana!
summary_time = czas
summary_moves =
    { $moves ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
summary_undos =
    { $undos ->
        [one] cofnięcie
        [few] cofnięcia
       *[many] cofnięć
    }
summary_statistics = Statystyki
summary_deal = Nowe rozdanie
try_again = Powtórz to rozdanie
best_time = Twoja najszybsza wygrana zajęła { $time }.
best_home =
    Twój rekord to { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    } na bazach.
standing = Wygrane: { $won } z { $played }.
standing_first = Twoja pierwsza wygrana w { $game }!
standing_time = Twój najlepszy czas! Wygrane: { $won } z { $played }.
standing_moves = Twój rekord liczby ruchów! Wygrane: { $won } z { $played }.
standing_streak =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    } z rzędu. Łącznie: { $won } z { $played }.

## Settings

side_panel = Panel boczny
tab_cards = Karty
tab_backgrounds = Tła
settings_rule = Zasada układania
settings_rule_note = Każda zasada ma własną grę w toku.
settings_new_games = Nowe gry
settings_deck = Motyw kart
settings_background = Tło
settings_animation = Animacja
animation_off = Brak
animation_fast = Szybka
animation_normal = Zwykła
animation_slow = Wolna
settings_play = Rozgrywka
settings_auto = Odkładaj zbędne karty na bazy
settings_auto_note = Tylko te, które na pewno nie przydadzą się do wygranej.
settings_relatives = Wyróżniaj powiązane karty
settings_relatives_note = Wskaż kartę, aby zobaczyć jej bliźniaczkę i karty, na które pasuje.
settings_indicator = Pokazuj, czy da się wygrać
settings_indicator_note = Uwzględnia zakryte karty; liczy się jako pomoc.
settings_left_handed = Układ dla leworęcznych
settings_left_handed_note = Talia i odrzucone po prawej.
settings_clock = Pokazuj zegar
settings_appearance = Pasek narzędzi i panele
appearance_system = Systemowe
appearance_light = Jasne
appearance_dark = Ciemne
settings_sound = Dźwięk
settings_sounds = Odtwarzaj dźwięki
settings_sounds_note = Klawisz M je wyłącza i włącza.
settings_volume = Głośność
settings_language = Język
language_of_system = Jak w systemie
language_no_font =
    { $language }: potrzebna czcionka nie jest zainstalowana. { $system ->
        [linux] Zainstaluj pakiet { $package }.
       *[other] Dodaj ten język w ustawieniach systemu.
    }
settings_size = Rozmiar interfejsu
settings_size_note = Pełny rozmiar wymaga większego okna.

## The gallery

theme_title =
    { $id ->
        [classic] Klasyczny
        [modern] Nowoczesny
        [four-colour] Cztery barwy
        [large-print] Duże znaki
        [deco] Art déco
        [midnight] Północ
        [woodcut] Drzeworyt
        [pixel] Piksele
        [felt-green] Zielone sukno
        [felt-blue] Niebieskie sukno
        [felt-burgundy] Bordowe sukno
        [oak] Dąb
        [walnut] Orzech
        [marble] Marmur
        [slate] Łupek
        [leather] Skóra
        [linen] Len
        [night-sky] Nocne niebo
        [plain] Jednolity kolor
       *[other] { $title }
    }
gallery_built_in = Wbudowane
gallery_own = Własne
gallery_from = Z programu { $program }
gallery_add_picture = Dodaj obraz…
gallery_drop_picture = Możesz też przeciągnąć obraz do okna.
gallery_drop_deck = Możesz też przeciągnąć do okna folder, ZIP lub SVG z talią.
gallery_add_deck = Dodaj talię…
gallery_faces = Awersy
gallery_backs = Rewers
gallery_filter = Szukaj po nazwie
gallery_no_match = Nie ma nic o takiej nazwie.
back_default = Własny rewers talii
add_deck_file = Z pliku ZIP, SVG lub jednego obrazu…
add_deck_folder = Z folderu…
add_deck_title = Dodać talię „{ $name }”?
add_deck_confirm = Dodaj i użyj
add_deck_several =
    { $decks ->
        [one] Pobrany zestaw zawiera { $decks } talię.
        [few] Pobrany zestaw zawiera { $decks } talie.
       *[many] Pobrany zestaw zawiera { $decks } talii.
    }
add_deck_order_note = Z plików nie wynika, która karta jest która. Każdy rząd poniżej powinien biec od asa do króla w podanym dla niego kolorze.
add_deck_ranks = Kolejność w plikach
add_deck_knights = Z rycerzami
add_deck_turns = Kolory na przemian
add_deck_suits = Kolory
add_deck_row = Rząd { $row }: { $suit }
add_deck_row_is = Widać w nim: { $suit }
deck_files = Talie
deck_refused = Nie można dodać tej talii. { $cause }.
theme_remove = Usuń motyw „{ $name }”
theme_removed = Usunięto motyw „{ $name }”
theme_put_back = Przywróć
theme_not_moved = Nie udało się przenieść motywu: { $cause }.
fit_automatic = Auto
fit_fill = Wypełnij
fit_tile = Kafelki
fit_stretch = Rozciągnij
picture_dim = Przyciemnij
colour_hue = Odcień
colour_saturation = Nasycenie
colour_brightness = Jasność
colour_typed = Kolor jako #rrggbb

## Statistics

statistics_overview = Przegląd
statistics_history = Historia
statistics_reading = Wczytywanie wyników…
statistics_empty = Nie ma jeszcze gier
statistics_empty_note = Wygraj lub przegraj pierwszą, a pojawi się tutaj.
statistics_none = Nie ma takich gier
statistics_none_note = Wybierz inne filtry, aby zobaczyć więcej.
statistics_export = Eksportuj CSV…
statistics_reset = Wyzeruj…
statistics_restore = Przywróć kopię
statistics_restore_note = Dodaje wyniki sprzed ostatniego wyzerowania.
filter_games = Wszystkie gry
filter_deals = Wszystkie
filter_any = Z pomocą lub bez
filter_unaided = Bez pomocy
filter_aided = Z pomocą
figures_overall = Ogółem
figure_played = Rozegrane
figure_won = Wygrane
figure_lost = Przegrane
figure_rate = Skuteczność
figure_streak = Bieżąca seria
figure_best_streak = Najlepsza seria
figure_best_time = Najlepszy czas
figure_average_time = Średni czas
figure_fewest_moves = Najmniej ruchów
chart_trend =
    { $games ->
        [one] Dotychczasowa skuteczność
        [few] Skuteczność, okresy po { $games } gry
       *[many] Skuteczność, okresy po { $games } gier
    }
chart_trend_spoken = Zmiany skuteczności, obecnie { $rate }
axis_game_number = Gry, od pierwszej do ostatniej
axis_cards_home = Karty na bazach
axis_games = Gry
chart_home = Jak daleko udało się dojść
chart_home_all =
    Wszystkie karty: { $games ->
        [one] { $games } gra
        [few] { $games } gry
       *[many] { $games } gier
    }
chart_home_band =
    Od { $least } do { $most } kart: { $games ->
        [one] { $games } gra
        [few] { $games } gry
       *[many] { $games } gier
    }
history_when = Kiedy
history_game = Gra
history_result = Wynik
history_length = Czas
history_help = Pomoc
history_review = Analiza: { $deal }
statistics_mistakes = Błędy
mistakes_counting = Analizowanie twoich gier…
mistakes_none = Żadna z tych gier nie ma zapisanych ruchów
mistakes_lately =
    { $games ->
        [one] { $mistakes } błędu w ostatniej grze
       *[other] { $mistakes } błędu na grę w ostatnich { $games } grach
    }
mistakes_note = Każdy słupek to jedna gra: pełny oznacza wygraną, pusty przegraną. Linia to średnia z dziesięciu.
history_again = Zagraj ponownie: { $deal }

## Rules and controls

help_title = Zasady i sterowanie
help_rules = Zasady gry { $game }
help_aim = Cel
help_aim_text = Przenieś wszystkie 104 karty na osiem baz. Każdą układa się w kolorze od asa do króla. Z baz nie wolno zabierać kart.
help_deal = Rozdanie
help_deal_text = Siedem kolumn po siedem kart, co drugi rząd zakryty. Karta odkrywa się, gdy nic na niej nie leży.
help_columns = Kolumny
help_columns_text =
    { $game ->
       *[alternation] Układaj malejąco, zmieniając barwę: czerwoną szóstkę kładzie się na czarną siódemkę.
        [breakwater] Układaj malejąco: dowolną szóstkę kładzie się na dowolną siódemkę.
        [interchange] Układaj malejąco w kolorze: szóstkę kier kładzie się tylko na siódemkę kier.
    }
help_runs = Sekwensy
help_runs_text = Odkryty sekwens zgodny z zasadą układania przenosi się jednym ruchem, w całości lub w części.
help_gap = Pusta kolumna
help_gap_text =
    { $game ->
        [interchange] Przyjmuje tylko króla albo sekwens, który się od niego zaczyna.
       *[other] Przyjmuje dowolną kartę lub sekwens.
    }
help_stock = Talia
help_stock_text = Jej 55 kart dobiera się po jednej, tylko raz, na stos odrzuconych. Zagrać można tylko wierzchnią kartę tego stosu. Karty pod nią widać na liście, począwszy od następnej.
help_stuck = Brak ruchów
help_stuck_text = Talia jest pusta i żadne ruchy nie pozwalają odkryć karty, zagrać z odrzuconych ani dołożyć do bazy.
help_results = Wyniki
help_results_text = Gra liczy się od pierwszego ruchu, a porzucenie jej dla nowego rozdania to przegrana. Cofanie, zaczynanie od nowa i wyjście z programu nie oznaczają przegranej. Gra dokończona przez komputer nie jest twoją wygraną.
help_strategy = Strategia
help_columns_first = Najpierw kolumny
help_columns_first_text = Odkrywaj zakryte karty i opróżnij kolumnę, zanim dobierzesz z talii. Drugiego przejścia nie będzie.
help_waste = Pilnuj odrzuconych
help_waste_text = Przykryte tam niskie karty blokują bazy. Graj z tego stosu, kiedy tylko możesz.
help_twins = Pamiętaj o bliźniaczkach
help_twins_text = Każda karta występuje dwa razy. Odłóż na bazę tę, która przeszkadza, a drugą zostaw, by na niej układać.
help_own =
    { $game ->
        [interchange] Wybieraj rozdania
       *[other] Trzymaj pustą kolumnę
    }
help_own_text =
    { $game ->
       *[alternation] Pusta kolumna pozwala zdjąć z sekwensu kartę, która go blokuje. Zajmuj ją tylko wtedy, gdy coś zyskasz.
        [breakwater] Mając pustą kolumnę, zagrasz prawie każdą z odrzuconych kart. Zajmuj ją wysokimi kartami.
        [interchange] Losowe rozdania Interchange prawie nigdy nie wychodzą. Na pozostałych poziomach zawsze da się wygrać.
    }
help_pointer = Myszą
help_click_stock = Kliknij talię
help_draw_text = Dobierz kartę z talii.
help_click = Kliknij kartę
help_click_text = Przenieś ją, wraz z leżącym na niej sekwensem, w najrozsądniejsze miejsce.
help_drag = Przeciągnij
help_drag_text = Przenieś kartę lub sekwens. Pasujące stosy się podświetlą.
help_peek = Przytrzymaj prawy przycisk
help_peek_text = Zobacz w całości odkrytą kartę leżącą pod innymi.
help_keys = Klawiaturą
help_key_draw = D lub spacja
help_key_pick = 1–7, W
help_key_pick_text = Podnieś sekwens z tej kolumny albo kartę z odrzuconych. Ponowne naciśnięcie skraca sekwens.
help_key_put = potem 1–7
help_key_put_text = Połóż tę część, która pasuje.
help_key_home = potem F
help_key_home_text = Odłóż wierzchnią kartę na bazę.
help_key_escape = Esc
help_key_escape_text = Odłóż karty na miejsce, zamknij to, co otwarte, albo opuść pełny ekran.
help_key_arrows = Strzałki, Enter
help_key_arrows_text = Przesuwaj kursor; podnoś i kładź karty. Dwukrotny Enter działa jak kliknięcie.
help_key_hint = H, potem Enter
help_key_hint_text = Poproś o podpowiedź i wykonaj ruch. Ponowne H pokazuje kolejną możliwość.
help_key_tab = Tab
help_key_tab_text = Przechodź po pasku narzędzi i panelach. Page Up i Page Down przewijają.
help_key_replay = W powtórce
help_key_replay_text = Left and Right step, Home and End jump, Space plays or pauses, and Enter plays on from there. In a review, Down and Up go from mark to mark. At a mistake, make a better move with the usual keys, or press H to see it and Space to watch its line.
help_shortcuts = Skróty
help_names = Nazwy
help_names_text = Niektóre strony nazywają grę w dowolnym kolorze „Alternations”. Tutaj nazwy pochodzą z PySolFC, gdzie ta gra to Breakwater.

## About

about_title = O programie Alternation
about_version = Wersja { $version }
about_summary = Pasjanse na dwie talie na komputer: Alternation, Breakwater i Interchange
about_licence = Wolne oprogramowanie na licencji MIT. Krój pisma to Inter, autorstwa The Inter Project Authors.
about_licences = Licencje

## When there is no window

internal_error = błąd wewnętrzny
launch_no_display = nie znaleziono ekranu
launch_stopped =
    Program Alternation przestał działać: { $cause }.
    Gra i wyniki są zapisane. Dziennik: { $log }.
launch_failed =
    Program Alternation nie może otworzyć okna ({ $causes }).
    { $system ->
        [linux] Potrzebny jest pulpit X11 lub Wayland z obsługą OpenGL lub Vulkan. W Debianie i Ubuntu zainstaluj libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 i libxi6. Bez pulpitu użyj alternation-cli.
       *[other] Zainstaluj najnowszy sterownik karty graficznej.
    }

## Typed and pasted text

cause_no_suit = zapis karty kończy się kolorem: C, S, H lub D
cause_no_rank = zapis karty zaczyna się od wartości: A, od 2 do 10, T, J, Q lub K
cause_no_source = ruch to d albo zaczyna się od źródła: od 1 do 7 lub w
cause_no_target = po źródle podaje się cel: od 1 do 7 lub f
cause_not_a_length = po celu może stać tylko długość sekwensu, od x2 do x13
cause_several_lines = musi to być jedna liczba w jednym wierszu
cause_not_whole = musi to być liczba całkowita mająca od 1 do 20 cyfr
cause_bad_groups = musi to być jedna liczba całkowita; separatory stawia się między grupami po trzy cyfry
cause_out_of_range = rozdania mają numery od 1 do 99999999999999999999
bad_card = karta { $place }, „{ $item }”: { $cause }
bad_move = ruch { $place }, „{ $item }”: { $cause }
bad_deal_number = numer rozdania „{ $item }”: { $cause }
bad_card_count = rozdanie ma 104 karty, a to ma { $cards }
bad_third_copy = karta { $place }, „{ $item }”: trzecia taka sama, a w dwóch taliach są tylko dwie
bad_variant = nie ma gry „{ $item }”: wybierz alternation, breakwater lub interchange
bad_line = ruch { $place }, „{ $item }”, jest niedozwolony: { $cause }
paste_refused = Tego nie da się wkleić jako gry: { $cause }
paste_no_deal = w tekście nie ma rozdania
paste_unknown_name = wiersz { $line }: oczekiwano game:, deal: lub moves:
paste_repeated = wiersz { $line }: to już podano

## Commands

new_game = Nowa gra
restart = Od nowa
choose_deal = Wybierz rozdanie…
other_games = Niedokończone gry…
copy_game = Kopiuj grę
paste_game = Wklej grę
undo = Cofnij
redo = Ponów
send_safe = Odłóż zbędne na bazy
finish = Dokończ
pause = Pauza
hint = Podpowiedź
watch_coach = Zobacz grę trenera
can_it_be_won = Da się jeszcze wygrać?
show_win = Pokaż rozwiązanie
review_game = Przeanalizuj tę grę
back_to_draw = Wróć do ostatniego dobrania
back_to_move = Wróć do dowolnego ruchu…
back_to_winnable = Back to where it could be won
about = O programie
full_screen = Pełny ekran
mute = Włącz/wyłącz dźwięk
quit = Wyjdź
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Zasada układania: { $game }
time_spoken = Czas { $time }
home_count = { $cards }/104
home_spoken = Karty na bazach: { $cards } ze 104
indicator_checking = Sprawdzanie
indicator_winnable = Do wygrania
indicator_won = Wygrana
indicator_lost = Bez szans
indicator_unknown = Nie wiadomo
indicator_spoken = Prognoza: { $verdict }
indicator_note = Czy grę da się jeszcze wygrać. Uwzględnia zakryte karty.

## Moves. With $more, the card carries a run.

move_draw = Dobierz kartę z talii
move_home = { FORM($card, "capital") } na bazę
move_to_column =
    { $more ->
        [0] { FORM($card, "capital") } do kolumny { $column }
        [one] { FORM($card, "capital") } i jeszcze { $more } karta do kolumny { $column }
        [few] { FORM($card, "capital") } i jeszcze { $more } karty do kolumny { $column }
       *[many] { FORM($card, "capital") } i jeszcze { $more } kart do kolumny { $column }
    }
said_draw = Dobrano { FORM($card, "accusative") }. Zostało: { $left }.
said_move = { $mv }.
said_turned = Odkryto { FORM($card, "accusative") }.
said_followers =
    Potem jeszcze { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
said_undone = Cofnięto ruch: { $mv }.
said_restart_undone = Cofnięto rozpoczęcie od nowa.
said_redone = Ponowiono.
said_position =
    Pozycja po { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchach
    }. Karty na bazach: { $home }.
said_unpaused = Gra toczy się dalej.
said_unseen_closed = Zamknięto licznik nieodkrytych kart.
holding =
    { $cards ->
        [one] Trzymasz { FORM($card, "accusative") }
        [few] Trzymasz { $cards } karty, począwszy od { FORM($card, "genitive") }
       *[many] Trzymasz { $cards } kart, począwszy od { FORM($card, "genitive") }
    }
put_back = Odłożono na miejsce

## Why nothing happened

illegal_stock_empty = Talia jest pusta, a przegląda się ją tylko raz
illegal_nothing = Nie ma tam karty
illegal_buried = Z odrzuconych można zagrać tylko wierzchnią kartę
illegal_not_a_run = Przenieść można tylko odkryty sekwens zgodny z zasadą układania
illegal_same_column = Karty są już w tej kolumnie
illegal_needs_king = Pustą kolumnę może zająć tylko król
illegal_rank = Kartę trzeba położyć na karcie o jeden starszej
illegal_colour = Czerwone i czarne muszą leżeć na przemian
illegal_suit = Kartę trzeba położyć na karcie w tym samym kolorze
illegal_run_home = Karty odkłada się na bazy po jednej
illegal_no_foundation = Żadna baza nie przyjmie teraz { FORM($card, "genitive") }
refuse_no_place = Nie ma miejsca dla { FORM($card, "genitive") }
refuse_nothing_held = Najpierw podnieś kartę klawiszem 1–7 lub W
refuse_nothing_safe = Żadnej karty nie można bez ryzyka odłożyć na bazę
refuse_on_foundation = Karty zostają na bazach; odzyskasz je tylko przez cofnięcie ruchu
refuse_in_replay = This is a replay, so the cards cannot be moved. Its buttons let you play on from here.

## The coach's reasons

reason_only_stock = No move on the table makes progress.
reason_new_card = That shows a new card.
reason_keeps_parent = The { $card } would cover the { $parent }, which the { $rival } may need.
reason_keeps_in_play = The { $card } could go up, but the { $child } may need it.
reason_can_wait = The { $card } can wait until you have seen the next card.
reason_keeps_gap = The other moves would use up an empty column.
reason_keeps_foundation = The { $card } could go up, but its twin may need that foundation more.
reason_keeps_uncovered = The { $card } would only cover the { $parent }.
reason_keeps_in_waste = The { $card } can go up later, when it is on top again.
reason_turns = That turns a card in column { $column }.
reason_empties = That empties column { $column }.
reason_safe = No card can need it on the table.
reason_frees = That frees the { $card }, which can go up.
reason_opens = That makes a foundation ready for the { $card }.
reason_digs = That digs towards the { $card }, which can go up.
reason_nearer_hidden = That is a step towards the hidden card in column { $column }.
reason_nearer_empty = That is a step towards emptying column { $column }.
reason_saves = Otherwise the next stock card would bury it.
reason_shortens = That gets one more card out of the waste.
reason_last_gap = It uses your last empty column.
reason_from_review = This is the move that the review found.
gains_one = That { $first }.
gains_two = That { $first } and { $second }.
gain_turns = gets a hidden card turned
gain_empties = clears a column
gain_home = lets the { $card } go up
gain_waste = frees the { $card } from the waste
gain_place = makes a place for the { $card }

## The bar under the cards

bar_advice = Rada
bar_warning = Ostrzeżenie
notes = Komunikaty
remark = Informacja
dismiss = Ukryj
finding_deal = Przygotowywanie rozdania dnia…
waiting_for_disk = Czekanie na dysk…
finding_win = Szukanie rozwiązania…
hint_play = Zagraj
hint_next_best = Kolejna możliwość: { $mv }
hint_none = Trener nie widzi przydatnego ruchu
verdict_winnable = Tak, da się jeszcze wygrać
verdict_winnable_note =
    Znając wszystkie karty, można wygrać w { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchach
    }.
verdict_lost = Nie, nie da się wygrać
verdict_lost_note = To udowodnione z uwzględnieniem wszystkich kart.
verdict_unknown = Nie wiadomo
verdict_unknown_note = W wyznaczonym czasie nie znaleziono rozwiązania, ale też go nie wykluczono.
way_back = Go back to a winnable move
way_back_found =
    { $moves ->
        [0] You are back at the start, from which the game can be won. This counts as help.
       *[other] You are back after move { $moves }, from which the game can be won. This counts as help.
    }
way_back_none = No win was found from any move of this game
no_answer = Brak odpowiedzi: { $cause }.
stuck = Nie ma już przydatnych ruchów
stuck_summary =
    { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    } na bazach w czasie { $time }.
leaving_loses = Jeśli zaczniesz nową grę, ta liczy się jako przegrana.
computer_finished = Tę grę dokończył komputer
not_your_win = To nie twoja wygrana.
not_your_win_and_loses = To nie twoja wygrana. Jeśli zaczniesz nową grę, ta liczy się jako przegrana.
finish_offered = Reszta ułoży się sama
paused = Pauza
paused_note = Naciśnij dowolny klawisz lub kliknij, aby grać dalej.

## Replays

replay = Powtórka
replay_first = Pierwszy ruch
replay_previous = Poprzedni ruch
replay_next = Następny ruch
replay_last = Ostatni ruch
replay_play = Odtwórz
replay_timeline = Oś czasu
replay_take_over = Graj stąd
replay_place = Ruch { $number } z { $moves }
replay_coach = Trener: { $mv }
replay_thinking = Trener myśli…
replay_won = Wszystkie karty są na bazach
replay_untouched = Twoja gra pozostaje bez zmian.
own_moves = Twoje dotychczasowe ruchy
own_moves_note = Przeciągaj po osi czasu albo użyj strzałek.
own_moves_go_back = Wróć tutaj
take_over_title = Grać dalej od tego miejsca?
take_over_unchanged = Twój wynik w tej grze jest już ustalony i się nie zmieni.
take_over_helped = Ruchy komputera staną się częścią twojej gry. Jeśli wygrasz, będzie to wygrana z pomocą.
take_over_no_win = Tę grę rozstrzygnął komputer, więc jej dokończenie nie będzie twoją wygraną.
take_over_loses = Tę grę rozstrzygnął komputer, więc jej dokończenie nie będzie twoją wygraną, a jeśli zaczniesz nową, ta liczy się jako przegrana.
take_over_note = Ruchy komputera można cofać po jednym.
take_over_confirm = Przejmij grę

## Remarks and warnings

restarted = Rozpoczęto od nowa. Można to cofnąć
sound_off = Dźwięk wyłączony
sound_on = Dźwięk włączony
game_copied = Gra jest w schowku
game_taken = Tę grę przejęło inne okno
saving_stopped = Przerwano zapisywanie w { $folder }: { $cause }. Graj dalej: wszystko zostanie zapisane, gdy tylko będzie to możliwe.
saving_resumed = Zapisywanie znów działa i wszystko zostało zapisane
unsaved_title = Gra nie jest zapisana
unsaved_warning = Nie udało się zapisać ostatnich ruchów lub wyników w { $folder }. Jeśli teraz wyjdziesz, przepadną.
unsaved_note = Zwolnij miejsce na dysku i spróbuj ponownie albo skopiuj grę i wklej ją w bezpieczne miejsce.
unsaved_retry = Spróbuj ponownie
unsaved_quit = Wyjdź mimo to
unsaved_still = Nadal nie można zapisać
work_crashed = błąd wewnętrzny przerwał pracę; szczegóły są w pliku crash.log w folderze konfiguracji
dealer_crashed = Do następnego uruchomienia nie powstaną nowe rozdania, ponieważ { $cause }. Nowe gry korzystają z rozdań wbudowanych.
results_unread = Nie odczytano wyników: { $cause }.
exported = Wyeksportowano wyniki do { $path }
export_failed = Nie wyeksportowano wyników do { $path }: { $cause }.
picture_files = Obrazy
picture_refused = Ten obraz nie może być tłem. { $cause }.
no_file_dialog = To środowisko nie ma okna wyboru plików (zapewnia je xdg-desktop-portal lub zenity). Skopiuj plik do { $folder }.
theme_partly_used = { $cause }. Reszta motywu jest używana.
theme_refused = Nie można użyć tego motywu: { $cause }.
theme_replaced = Używany jest motyw domyślny. Powód: { $cause }.

## The daily deal

daily_command = Rozdanie dnia…
daily_title = Rozdanie dnia
daily_deal = Rozdanie dnia, { $date }
daily_streak =
    { $days ->
        [0] { $game }. Od poniedziałku do niedzieli rozdania są coraz trudniejsze.
        [one] { $game }. Twoja seria to { $days } dzień.
       *[other] { $game }. Twoja seria to { $days } dni.
    }
daily_day = { $level } · { $state }
daily_play = Graj
daily_again = Zagraj ponownie
day_tried = Podjęto próbę
day_missed = Pominięte
day_today = Dzisiaj
day_to_come = Jeszcze przed tobą
month_previous = Poprzedni miesiąc
month_next = Następny miesiąc
month_and_year =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    } { $year }
weekday_short =
    { $day ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] Sb
       *[7] Nd
    }
share = Kopiuj wynik
share_line =
    { $game }, rozdanie dnia { $date } ({ $level }): wygrana w czasie { $time }, { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }, { $helps ->
        [0] bez pomocy
       *[other] z pomocą
    }
result_copied = Twój wynik jest w schowku
back_to_game = Wróć do swojej gry
other_game_waits = Twoja druga gra czeka na liście „Niedokończone gry”

## Tips and suggestions

tip_building = Przeciągnij lub kliknij kartę. Osiem stosów u góry zaczyna się od asów.
tip_stock = Talię przegląda się tylko raz
tip_stock_note = Kliknij ją, aby dobrać kartę, ale najpierw poszukaj ruchów na stole.
tip_gap = Pusta kolumna to skarb
tip_gap_note =
    { $game ->
        [interchange] Może ją zająć tylko król. Wybierz tego, który uwolni najwięcej kart.
       *[other] Przyjmuje dowolną kartę lub sekwens. Zachowaj ją na to, co ci przeszkadza.
    }
tip_waste = Z odrzuconych można zagrać tylko wierzchnią kartę
tip_waste_note = Karty pod nią widać na liście w kolejności, w jakiej będą dostępne. Wskaż jedną, aby zobaczyć, gdzie by pasowała.
tip_help = Masz wątpliwości? Na pasku są „Podpowiedź” i „Cofnij”
tip_help_note = Podpowiedź pokazuje i objaśnia dobry ruch. Cofnąć możesz dowolnie wiele ruchów.
tips_skip = Pomiń porady
tips_again = Pokaż porady ponownie
suggest_up = Kilka wygranych z rzędu. Czas na wyższy poziom?
suggest_down = Zła passa. Chcesz łatwiejszy poziom?

## Review

review = Analiza
review_working = Analizowanie gry…
review_move = Ruch { $number }: { $mv }
review_mark =
    { $kind ->
        [small] Move { $number } was a small mistake
        [fatal] Move { $number } lost the game
        [unlucky] Move { $number } was sound, but unlucky
        [doomed] Move { $number } lost the game, by bad luck
       *[serious] Move { $number } was a mistake
    }
review_kind =
    { $kind ->
        [small] small mistake
        [fatal] losing mistake
        [unlucky] bad luck
        [doomed] lost by bad luck
       *[serious] mistake
    }
review_end = The game went no further
review_fall = { $verdict }: your chances fell from { $before }% to { $after }%
review_next_mark = Nast. znacznik
review_try = Spróbuj stąd
review_no_moves = Ruchy tej gry nie zostały zachowane
review_cut_short = Plik tej gry był uszkodzony, więc analiza kończy się na ruchu { $kept } z { $moves }
review_legend = The curve estimates your chances with ordinary play, as the cards lay. The band says whether perfect play could still win. A dot is a mistake, and a ring is bad luck.
graph_curve = Your chances with ordinary play
graph_winnable = Perfect play still wins
graph_unknown = Not known
graph_lost = Cannot be won
outlook_winnable = The game can still be won. With ordinary play, your chances are about { $percent }%.
outlook_slim = A win still exists, but it is hard to find. With ordinary play, your chances are about { $percent }%.
outlook_unproved = It is not known whether the game can still be won. With ordinary play, your chances are about { $percent }%.
outlook_lost = From here the game cannot be won, however it is played.
summary_clean_win = You won, and no move cost you much.
summary_won_despite = You won, though move { $number } made it harder.
summary_unwinnable = This deal could not be won, however it was played.
summary_no_one_move = No single move stands out as the one that lost this game.
summary_no_harm = No move has cost you much so far.
summary_lost_at =
    { $judgement ->
        [unlucky] The game was lost at move { $number }, where you could not have known better.
       *[mistake] The game could still be won until move { $number }.
    }
summary_harmed_then_lost = Move { $number } did the most harm, and after move { $fatal } no win was left.
summary_harmed =
    { $judgement ->
        [unlucky] Bad luck at move { $number } did the most harm.
       *[mistake] Move { $number } did the most harm.
    }
practice = Trening: znajdź lepszy ruch i graj dalej
practice_won = Trening: wszystkie karty są na bazach
practice_stuck = Trening: nie ma już przydatnych ruchów
practice_note = Nie wpływa na wyniki, a twoja gra pozostaje bez zmian.
practice_back = Wróć do analizy
practice_end = Zakończ trening
deed_draw = dobrać z talii
deed_home = odłożyć { $card } na bazę
deed_gap = przenieść { $card } do pustej kolumny
deed_run_gap = moving the run from the { $card } to an empty column
deed_twin = playing the other { $card } instead
deed_build = położyć { $card } na { $parent }
mark_buried_home = Dobranie z talii przykryło kartę { $card }, którą można było odłożyć na bazę.
mark_buried_gap = Dobranie z talii przykryło kartę { $card }, dla której warto było zająć pustą kolumnę.
mark_buried_build = Dobranie z talii przykryło kartę { $card }, która pasowała na { $parent }.
loss_drew_early = The stock was turned with a good move still on the table.
loss_gap =
    { $which ->
        [last] The { $card } used up the last empty column.
       *[one] The { $card } used up an empty column.
    }
loss_gap_needed =
    { $which ->
        [last] The { $card } used up the last empty column, which the { $other } needed.
       *[one] The { $card } used up an empty column that the { $other } needed.
    }
loss_covered = The { $card } went on the { $parent } too soon.
loss_covered_needed = The { $card } covered the { $parent }, which the { $other } needed.
loss_covered_twin = The { $card } covered the { $parent }, which the other { $card } needed more.
loss_covered_homeward = The { $card } covered the { $parent }, which could have gone up first.
loss_kept_down = The { $card } stayed on the table when it could have gone up.
loss_sent = The { $card } went up too soon.
loss_sent_needed = The { $card } went up, but the { $other } needed it as a parent.
loss_wrong_twin = The { $card } took the foundation that the other { $card } needed more.
mark_better = Better was { $better }.
mark_better_in_hindsight = As the cards lay, { $better } was better.
mark_play_it = Playing it was better.
lesson_question = You played: { $mv }. Can you find a better move? Make it on the table.
lesson_show = Show me
lesson_watch = Watch the line
lesson_right = Yes, that is better
lesson_wrong = Not that one. Try again
lesson_in_the_game = In your game: { $loss }
lesson_also_good = It is about as good as { $better }.
lesson_same_move = That is the move that you made in the game.
lesson_loses = After it, the game cannot be won.
lesson_chances = That leaves chances of about { $own }%, where { $best }% can be had.
lesson_watching = The better line: { $mv }
lesson_watched = That is how the better line starts
drill_start = Practise your mistakes
drill_title = A mistake from a past game
drill_again = One that you missed
drill_left =
    { $mistakes ->
        [0] This is the last of the round.
        [one] { $mistakes } more follows.
       *[other] { $mistakes } more follow.
    }
drill_done = That is the end of this round
drill_score = You put { $right } of { $mistakes } right at the first try. Any that you missed will come first next time.
habit_name =
    { $habit ->
        [burying] What costs you most is burying cards in the waste
        [hurrying] What costs you most is turning the stock too soon
        [filling] What costs you most is filling empty columns
        [covering] What costs you most is covering a card that is needed
       *[sending] What costs you most is sending the wrong card up
    }
habit_advice =
    { $habit ->
        [burying] Before each turn of the stock, look for a place for the waste's top card.
        [hurrying] Make the moves that turn a card or empty a column before you turn the stock.
        [filling] Fill an empty column only if that turns a card, or if you can empty it again.
        [covering] Before you build on a card, ask which other card needs that place more.
       *[sending] Send up the twin that is in the way, and keep a card that another needs as a parent.
    }
