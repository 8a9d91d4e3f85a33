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
desktop_feature_coach = Podpowiedzi z uzasadnieniem, analiza, która pokazuje, jak można było zagrać, i zadania do nauki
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
        [easy] Spokojna gra. Da się ją wygrać, a drobny błąd rzadko w tym przeszkadza.
        [medium] Da się wygrać, ale trzeba myśleć kilka ruchów naprzód.
        [tricky] Da się wygrać, ale dróg jest niewiele. Podpowiedzi prowadzą jedną z nich.
        [daily] Dziś wszyscy dostają to samo rozdanie i da się je wygrać.
        [hard] Dla ekspertów. Da się wygrać, ale widoczne karty zwodzą. Podpowiedzi znają drogę.
       *[other] Losowo potasowane karty. Wygrana może być niemożliwa.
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
       *[pasted] wklejone ruchy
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
give_up_note = Rozpoczęcie od nowa nie jest przegraną, a po wyjściu gra czeka do następnego razu.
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
try_number = Próba { $number }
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
settings_two_clicks = Podnoś i kładź karty kliknięciem
settings_two_clicks_note = Nie trzeba niczego przeciągać.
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
add_deck_across = Kart w rzędzie
add_deck_down = Rzędy
add_deck_skip_columns = Pomiń z lewej
add_deck_skip_rows = Pomiń u góry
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
figure_average_time = Średni czas wygranej
figure_fewest_moves = Najmniej ruchów
form_title = Wygrane w pierwszej próbie, bez pomocy
form_too_few = za mało gier
form_lately = ostatnio
form_before = wcześniej { $rate }
chart_trend =
    { $games ->
        [one] Dotychczasowa skuteczność
        [few] Skuteczność z { $games } kolejnych gier
       *[many] Skuteczność z { $games } kolejnych gier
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
history_length = Długość
history_help = Pomoc
history_review = Analiza: { $deal }
statistics_mistakes = Błędy
mistakes_counting = Analizowanie twoich gier…
mistakes_none = Żadna z tych gier nie ma zapisanych ruchów
mistakes_lately =
    { $games ->
        [one] Błędy w ostatniej grze: { $mistakes }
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
help_results_text = Próba jest wygrana, gdy pojawi się „Dokończ”, a przegrana, gdy porzucisz ją dla nowego rozdania. Wynik podaje tylko pomoc sprzed ostatniego ruchu. Tylko pokazane rozwiązanie liczy się też w kolejnych próbach. „Od nowa” to cofnięcie, a gdy jest już wynik, zaczyna nową próbę.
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
help_key_replay_text = Strzałki w lewo i w prawo przesuwają o ruch, Home i End na początek i koniec, spacja odtwarza lub wstrzymuje, a Enter pozwala grać od tego miejsca. W analizie strzałki w dół i w górę przechodzą między znacznikami. Przy błędzie wykonaj lepszy ruch zwykłymi klawiszami albo naciśnij H, by go zobaczyć, i spację, by obejrzeć jego wariant. Shift ze strzałkami przesuwa kursor po kartach.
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
    { $saved } Dziennik: { $log }.
launch_saved = Gra i wyniki są zapisane.
launch_unsaved = Ostatnie ruchy i wyniki mogły nie zostać zapisane.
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
paste_code_cut = kod w ostatnim wierszu jest ucięty
paste_code_changed = kod w ostatnim wierszu został zmieniony
paste_several_codes = w tekście jest więcej niż jedna udostępniona gra
paste_day_to_come = rozdanie dnia na { $date } nie jest jeszcze dostępne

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
back_to_move = Wróć…
back_to_winnable = Wróć tam, gdzie dało się wygrać
about = O programie
full_screen = Pełny ekran
mute = Włącz/wyłącz dźwięk
quit = Wyjdź
mac_hide = Ukryj Alternation
mac_hide_others = Ukryj pozostałe
mac_show_all = Pokaż wszystkie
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
refuse_in_replay = To jest powtórka, więc nie można przenosić kart. Jej przyciski pozwalają grać dalej od tego miejsca.

## The coach's reasons

reason_only_stock = Żaden ruch na stole nic nie daje.
reason_new_card = To pokazuje nową kartę.
named_in_column = { $card } (kolumna { $column })
named_in_waste = { $card } (w odrzuconych)
named_face_down = { $card } (zakryta w kolumnie { $column })
named_in_stock = { $card } (jeszcze w talii)
named_unseen = { $card } (jeszcze nieodkryta)
reason_keeps_parent = Karta { $card } przykryłaby kartę { $parent }, która może się przydać pod { $rival }.
reason_keeps_in_play = Kartę { $card } można odłożyć na bazę, ale może się przydać pod { $child }.
reason_can_wait = { $card } może poczekać, aż zobaczysz następną kartę.
reason_keeps_foundation = Kartę { $card } można odłożyć na bazę, ale jej bliźniaczka może bardziej potrzebować tej bazy.
reason_safe = Żadna inna karta nie będzie jej potrzebować na stole.
reason_frees = To odsłania kartę { $card }, którą można odłożyć na bazę.
reason_opens = To przygotowuje bazę dla { $card }.
reason_digs = To przybliża cię do karty { $card }, którą można odłożyć na bazę.
reason_digs_low = To przybliża cię do karty { $card }, która wkrótce będzie potrzebna na bazie.
reason_parent = Wtedy na { $parent } będzie miejsce dla karty { $card }.
reason_parent_later = To odsłania kartę { $card }, która przyda się pod kartę ze stosu odrzuconych.
reason_uncovers = To odsłania kartę { $card }.
reason_nearer_hidden = To krok w stronę zakrytej karty w kolumnie { $column }.
reason_nearer_empty = To krok do opróżnienia kolumny { $column }.
reason_saves = Inaczej przykryłaby ją następna karta z talii.
reason_shortens = To zdejmuje kolejną kartę ze stosu odrzuconych.
reason_last_gap = Ten ruch zajmuje ostatnią pustą kolumnę.
reason_borrows_gap = Pustą kolumnę zajmujesz tylko na chwilę: da się znów którąś opróżnić.
compare_order = Ten ruch jest równie dobry: możesz wykonać oba.
compare_as_good = Ten ruch jest mniej więcej tak dobry jak podpowiedź.
compare_idle = To nie szkodzi, ale nic nie daje.
compare_worse = Podpowiedź jest lepsza.
compare_hidden_loses = Przy tym układzie zakrytych kart ten ruch prowadzi do przegranej.
compare_unproved = Po tym ruchu nie znaleziono rozwiązania, a po podpowiedzi tak.
guide_hidden_loses = Przy tym układzie zakrytych kart przegrasz, jeśli zdecydujesz się { $deed }.
guide_loses = Widać wszystkie karty: na pewno przegrasz, jeśli zdecydujesz się { $deed }.
guide_hidden = Przy tym układzie zakrytych kart po tym ruchu nadal da się wygrać.
guide_sure = To część wariantu, który na pewno wygrywa.
guide_unsure = Stąd nie znaleziono rozwiązania, ale też go nie wykluczono.
cost_competes = Karta { $card } też tam pasuje, ale to daje mniej.
cost_buries = Dobranie z talii przykryłoby kartę { $card }, którą można zagrać.
cost_draws_early = Dobierając z talii, pomijasz dobry ruch na stole.
cost_gap = Karta { $card } zajęłaby pustą kolumnę ze zbyt małą korzyścią.
cost_last_gap = Karta { $card } zajęłaby ostatnią pustą kolumnę, która na razie jest cenniejsza.
cost_gap_needed = Karta { $card } zajęłaby pustą kolumnę potrzebną karcie { $other }.
cost_covers = Karta { $card } pasuje na { $parent }, ale to daje mniej.
cost_covers_needed = Karta { $card } przykryłaby kartę { $parent }, potrzebną pod { $other }.
cost_covers_homeward = Karta { $card } przykryłaby kartę { $parent }, którą można najpierw odłożyć na bazę.
cost_keeps_down = Na stole karta { $card } tylko by przeszkadzała.
cost_sends_up = Kartę { $card } można odłożyć na bazę, ale na razie daje to mniej.
gains_one = To pozwala { $first }.
gains_two = To pozwala { $first }, a potem { $second }.
gains_one_later = To początek wariantu, który pozwala { $first }.
gains_two_later = To początek wariantu, który pozwala { $first }, a potem { $second }.
gain_turns = odkryć kartę w kolumnie { $column }
gain_empties = opróżnić kolumnę { $column }
gain_home = odłożyć { $card } na bazę
gain_waste = wydostać { $card } ze stosu odrzuconych
gain_place = zrobić miejsce dla { $card }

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
hint_no_win = Stąd nie da się już wygrać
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
way_back = Wróć, gdzie dało się wygrać
way_back_found =
    { $moves ->
        [0] Jesteś znów na początku, skąd da się wygrać. Liczy się to jako pomoc.
       *[other] Jesteś znów w pozycji po ruchu { $moves }, z której da się wygrać. Liczy się to jako pomoc.
    }
way_back_none = Nie znaleziono rozwiązania dla żadnej pozycji w tej grze
no_answer = Brak odpowiedzi: { $cause }.
stuck = Nie ma już przydatnych ruchów
stuck_summary =
    { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    } na bazach w czasie { $time }.
leaving_loses = Jeśli zaczniesz nową grę, ta będzie się liczyć jako przegrana.
computer_finished = Tę grę dokończył komputer
not_your_win = To nie twoja wygrana.
not_your_win_and_loses = To nie twoja wygrana. Jeśli zaczniesz nową grę, ta będzie się liczyć jako przegrana.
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
own_moves_note = Przeciągaj po osi czasu lub użyj strzałek. Każda kreska to dobranie z talii.
timeline_find = Do kiedy dało się wygrać?
timeline_winnable = Ostatnie znane rozwiązanie zaczyna się po ruchu { $moves }
own_moves_go_back = Wróć tutaj
take_over_title = Grać dalej od tego miejsca?
result_stands = Twój wynik w tej grze jest już ustalony i się nie zmieni.
take_over_helped = Ruchy komputera staną się częścią twojej gry. Jeśli wygrasz, będzie to wygrana z pomocą.
take_over_no_win = Tę grę rozstrzygnął komputer, więc jej dokończenie nie będzie twoją wygraną.
take_over_loses = Tę grę rozstrzygnął komputer, więc jej dokończenie nie będzie twoją wygraną, a jeśli zaczniesz nową, ta będzie się liczyć jako przegrana.
take_over_note = Ruchy komputera można cofać po jednym.
take_over_confirm = Przejmij grę
help_cost_title = Skorzystać z pomocy?
help_cost = Jeśli skorzystasz z pomocy i zagrasz dalej, ta próba da najwyżej brąz. Nowa próba wciąż może dać złoto, o ile nie obejrzysz gry trenera ani rozwiązania.
help_cost_answer = Zobaczysz rozwiązanie. Każda późniejsza wygrana w tym rozdaniu da brąz, także w nowej próbie.
help_cost_confirm = Skorzystaj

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
daily_button = Dzienne
daily_waiting = Rozegraj dzisiejsze rozdanie
daily_calendar = Kalendarz
daily_streak =
    { $days ->
        [0] Wygraj dzisiejsze rozdanie, aby zacząć serię.
        [one] Twoja seria to { $days } dzień.
        [few] Twoja seria to { $days } dni.
       *[many] Twoja seria to { $days } dni.
    }
medal =
    { $medal ->
        [gold] Złoty medal
        [silver] Srebrny medal
       *[bronze] Brązowy medal
    }
medal_rule =
    { $medal ->
        [gold] Bez pomocy i cofania
        [silver] Wygrana bez pomocy
       *[bronze] Wygrana z pomocą
    }
medal_for_gold = Aby zdobyć złoto, wygraj znów bez pomocy i bez cofania.
medal_answer_seen = Rozwiązanie zostało pokazane, więc ten medal jest ostateczny.
daily_week = Od poniedziałku do niedzieli rozdania są coraz trudniejsze.
difficulty =
    { $difficulty ->
       *[easy] Łagodne
        [medium] Umiarkowane
        [tricky] Ciężkie
    }
medal_kept = Zachowujesz lepszy medal zdobyty wcześniej za ten dzień.
month_out_of = z { $days } dni
month_tally = Wygrane dni: { $won } z { $days }
month_complete = Wszystkie dni wygrane!
win_unaided = Wygrana bez pomocy.
win_aided = Użyta pomoc: { $help }.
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
share = Udostępnij
share_result = Kopiuj wynik
share_moves = Kopiuj rozdanie i wszystkie ruchy
history_share = Udostępnij: { $deal }
share_won =
    { $moves ->
        [one] Wygrana w { $moves } ruchu i w czasie { $time }, { $how }
        [few] Wygrana w { $moves } ruchach i w czasie { $time }, { $how }
       *[many] Wygrana w { $moves } ruchach i w czasie { $time }, { $how }
    }
share_how =
    { $medal ->
        [gold] bez pomocy i bez cofania
        [silver] bez pomocy
       *[bronze] z pomocą
    }
share_lost =
    { $moves ->
        [one] Przegrana po { $moves } ruchu, w czasie { $time }
        [few] Przegrana po { $moves } ruchach, w czasie { $time }
       *[many] Przegrana po { $moves } ruchach, w czasie { $time }
    }
share_invitation = Wklej tę wiadomość do Alternation, aby zagrać tymi samymi kartami:
result_copied = Twój wynik jest w schowku. Wklej go na czacie, aby go udostępnić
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
        [small] Ruch { $number } był drobnym błędem
        [fatal] Ruch { $number } przesądził o przegranej
        [unlucky] Ruch { $number } był rozsądny, ale pechowy
        [doomed] Ruch { $number } pechowo przesądził o przegranej
       *[serious] Ruch { $number } był błędem
    }
review_kind =
    { $kind ->
        [small] drobny błąd
        [fatal] decydujący błąd
        [unlucky] pech
        [doomed] decydujący pech
       *[serious] błąd
    }
review_end = Dalszych ruchów nie było
review_fall = { $verdict }: szanse spadły z { $before }% do { $after }%
review_next_mark = Nast. znacznik
review_try = Spróbuj stąd
review_no_moves = Ruchy tej gry nie zostały zachowane
review_cut_short = Plik tej gry był uszkodzony, więc analiza kończy się na ruchu { $kept } z { $moves }
review_legend = Krzywa szacuje twoje szanse przy zwykłej grze i tym układzie kart. Pasek pokazuje, czy idealna gra mogła jeszcze dać wygraną. Kropka to błąd, a kółko to pech.
graph_curve = Twoje szanse przy zwykłej grze
graph_winnable = Idealna gra wciąż wygrywa
graph_unknown = Nie wiadomo
graph_lost = Nie do wygrania
outlook_winnable = Da się jeszcze wygrać. Przy zwykłej grze masz około { $percent }% szans.
outlook_slim = Rozwiązanie wciąż istnieje, ale trudno je znaleźć. Przy zwykłej grze masz około { $percent }% szans.
outlook_unproved = Nie wiadomo, czy da się jeszcze wygrać. Przy zwykłej grze masz około { $percent }% szans.
outlook_lost = Stąd nie da się wygrać, jakkolwiek by grać.
summary_clean_win = Gra wygrana, a żaden ruch nie kosztował cię wiele.
summary_won_despite = Gra wygrana, choć ruch { $number } to utrudnił.
summary_unwinnable = Tego rozdania nie dało się wygrać, jakkolwiek by grać.
summary_no_one_move = Nie widać jednego ruchu, który przesądziłby o przegranej.
summary_no_harm = Jak dotąd żaden ruch nie kosztował cię wiele.
summary_lost_at =
    { $judgement ->
        [unlucky] O przegranej przesądził ruch { $number }, ale nie dało się tego przewidzieć.
       *[mistake] Do ruchu { $number } dało się jeszcze wygrać.
    }
summary_harmed_then_lost = Najbardziej zaszkodził ruch { $number }, a po ruchu { $fatal } nie dało się już wygrać.
summary_harmed =
    { $judgement ->
        [unlucky] Najbardziej zaszkodził pech w ruchu { $number }.
       *[mistake] Najbardziej zaszkodził ruch { $number }.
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
deed_run_gap = przenieść sekwens od karty { $card } do pustej kolumny
deed_build = położyć { $card } na { $parent }
mark_buried_home = Dobranie z talii przykryło kartę { $card }, którą można było odłożyć na bazę.
mark_buried_gap = Dobranie z talii przykryło kartę { $card }, dla której warto było zająć pustą kolumnę.
mark_buried_build = Dobranie z talii przykryło kartę { $card }, która pasowała na { $parent }.
loss_drew_early = Dobrano z talii, choć na stole był jeszcze dobry ruch.
loss_buried = Dobranie z talii przykryło kartę { $card }.
loss_gap =
    { $which ->
        [last] Karta { $card } zajęła ostatnią pustą kolumnę.
       *[one] Karta { $card } zajęła pustą kolumnę.
    }
loss_gap_needed =
    { $which ->
        [last] Karta { $card } zajęła ostatnią pustą kolumnę, którą lepiej było zachować dla { $other }.
       *[one] Karta { $card } zajęła pustą kolumnę, którą lepiej było zachować dla { $other }.
    }
loss_covered = Karta { $card } trafiła na { $parent } za wcześnie.
loss_covered_needed = Karta { $card } przykryła kartę { $parent }, która była potrzebna pod { $other }.
loss_covered_homeward = Karta { $card } przykryła kartę { $parent }, którą można było najpierw odłożyć na bazę.
loss_kept_down = Karta { $card } została na stole, choć można ją było odłożyć na bazę.
loss_sent = Karta { $card } trafiła na bazę za wcześnie.
loss_sent_needed = Karta { $card } trafiła na bazę, a była potrzebna pod { $other }.
loss_wrong_twin = Karta { $card } zajęła bazę, której bardziej potrzebowała karta { $other }.
mark_better = Lepiej było { $better }.
mark_better_in_hindsight = Przy tym układzie kart lepiej było { $better }.
mark_play_it = Lepiej było zagrać tę kartę.
lesson_question = Twój ruch: { $mv }. Znajdziesz lepszy? Wykonaj go na stole.
lesson_show = Pokaż ruch
lesson_watch = Obejrzyj wariant
lesson_right = Tak, to lepszy ruch
lesson_wrong = Nie ten ruch
lesson_in_the_game = W twojej grze: { $loss }
lesson_also_good = Mniej więcej równie dobrze można { $better }.
lesson_loses = Po tym ruchu nie da się już wygrać.
lesson_chances = Twoje szanse spadają z { $before }% do { $after }%.
lesson_misses = Inny ruch daje dużo więcej.
lesson_go_on = Jak dotąd dobrze
lesson_go_on_note = Graj dalej, aż to się opłaci.
lesson_take_back = Cofnij ruch
lesson_watching = Lepszy wariant: { $mv }
lesson_watched = Tak zaczyna się lepszy wariant
drill_start = Trenuj na błędach
drill_title = Błąd z wcześniejszej gry
drill_again = Błąd, którego nie udało się poprawić
drill_left =
    { $mistakes ->
        [0] To ostatni w tej rundzie.
        [one] Został jeszcze { $mistakes }.
        [few] Zostały jeszcze { $mistakes }.
       *[many] Zostało jeszcze { $mistakes }.
    }
drill_done = To koniec tej rundy
drill_score = Poprawione za pierwszym razem: { $right } z { $mistakes }. Te, których nie udało się poprawić, następnym razem pojawią się najpierw.
habit_name =
    { $habit ->
        [burying] Najwięcej kosztuje cię przykrywanie kart na stosie odrzuconych
        [hurrying] Najwięcej kosztuje cię zbyt wczesne dobieranie z talii
        [filling] Najwięcej kosztuje cię zajmowanie pustych kolumn
        [covering] Najwięcej kosztuje cię przykrywanie potrzebnych kart
       *[sending] Najwięcej kosztuje cię odkładanie na bazę niewłaściwych kart
    }
habit_advice =
    { $habit ->
        [burying] Przed każdym dobraniem poszukaj miejsca dla wierzchniej karty ze stosu odrzuconych.
        [hurrying] Zanim dobierzesz z talii, wykonaj ruchy, które odkrywają kartę lub opróżniają kolumnę.
        [filling] Zajmuj pustą kolumnę tylko wtedy, gdy odkryjesz tak kartę albo zdołasz znów opróżnić kolumnę.
        [covering] Zanim przykryjesz kartę, zastanów się, która inna bardziej potrzebuje tego miejsca.
       *[sending] Odkładaj na bazę tę z bliźniaczek, która przeszkadza, a zostawiaj kartę potrzebną pod inną.
    }

learn_command = Nauka…
learn_title = Nauka gry { $game }
learn_puzzles = Zadania
learn_puzzles_first = Krótkie zadania z prawdziwych gier
learn_puzzles_note = Każde wymaga kilku ruchów, bez zgadywania. Im lepiej ci idzie, tym są trudniejsze.
learn_rating = Twój ranking to { $rating }
learn_weakest = Twój najsłabszy temat to „{ $idea }”.
learn_chart = Zmiany twojego rankingu, w zakresie od { $least } do { $most }
learn_solve = Rozwiąż zadanie
learn_lessons = Lekcje
learn_steps = { $solved } z { $steps }
learn_mistakes = Twoje błędy
learn_no_mistakes = Tu pojawią się błędy z ukończonych gier, aby można było na nich trenować.
aim_turn = Odkryj zakrytą kartę.
aim_empty = Opróżnij kolumnę.
aim_empty_another = Opróżnij jeszcze jedną kolumnę.
aim_waste =
    Zagraj { $cards ->
        [few] { $cards } wierzchnie karty
       *[many] { $cards } wierzchnich kart
    } ze stosu odrzuconych.
aim_waste_keeping =
    Zagraj { $cards ->
        [few] { $cards } wierzchnie karty
       *[many] { $cards } wierzchnich kart
    } ze stosu odrzuconych tak, by na końcu mieć tyle pustych kolumn, ile na początku.
aim_home = Odłóż kartę { $card } na bazę.
aim_win = Wygraj grę.
puzzle_nudge = Która karta?
puzzle_look = Spójrz na { FORM($card, "accusative") }.
puzzle_solution = Pokaż rozwiązanie
puzzle_barred = Celu nie da się już osiągnąć.
puzzle_solved = Rozwiązane
puzzle_theme = Temat to „{ $idea }”.
puzzle_rating = Ranking tego zadania to około { $rating }
puzzle_next = Następne
puzzle_skip = Pomiń
refuse_stock_in_puzzle = Zadanie nie wymaga dobierania z talii
lesson_step = { $idea }: { $step } z { $steps }
lesson_open = Otwórz lekcję
idea_name =
    { $idea ->
       *[digging] Odsłaniaj to, co pomoże
        [waste] Graj z odrzuconych w porę
        [shifting] Przenieś sekwens
        [borrowing] Wykorzystaj pustą kolumnę
        [places] Zachowaj wolne miejsce
        [twins] Wybierz właściwą bliźniaczkę
        [holding] Zatrzymaj potrzebną kartę
    }
idea_lesson =
    { $idea ->
       *[digging] Zanim przeniesiesz kartę, zobacz, co pod nią leży. Odsłaniaj taką kartę, na której położysz inną, dotąd zablokowaną.
        [waste] Kartę z odrzuconych można zagrać tylko wtedy, gdy leży na wierzchu i jest dla niej miejsce. Gdy trafi do kolumny, na niej też można układać, a następna staje się dostępna.
        [shifting] Sekwens leżący na jednej karcie można przenieść na inną, na którą też pasuje. To odsłania kartę pod nim, którą być może da się już odłożyć na bazę.
        [borrowing] Pusta kolumna to pole manewru, więc warto się o nią postarać. Połóż tam kartę i wykorzystaj to, co się odsłoni. Jeśli potem da się tę kartę przenieść dalej, kolumna była zajęta tylko na chwilę.
        [places] Na każdej karcie jest miejsce tylko dla jednej. Zanim je zajmiesz, zastanów się, która inna karta bardziej go potrzebuje.
        [twins] Gdy ten sam ruch można wykonać obiema jednakowymi kartami, te dwa ruchy nie są równoważne. Zagraj tę z bliźniaczek, która przeszkadza.
        [holding] Karta nigdy nie wraca z bazy. Jeśli jest potrzebna pod inną, najpierw ją do tego wykorzystaj, a dopiero potem odłóż na bazę.
    }
idea_lesson_colours = Czerwoną kartę kładzie się na czarną, a czarną na czerwoną. Zachowuj wolne miejsca w obu barwach: zanim przykryjesz kartę, zastanów się, która inna bardziej jej potrzebuje.
idea_lesson_kings = Króla nie można położyć na żadnej karcie, więc potrzebuje on pustej kolumny. Gdy przeszkadza, opróżnij dla niego kolumnę. Potem można na nim układać karty.
