# Dutch. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Nederlands
language_in_english = Dutch
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Patience
desktop_summary = Patience met 104 kaarten, een coach en een oplosser
desktop_keywords = patience;solitaire;kaarten;kaartspel;breakwater;interchange;
desktop_description = Alternation, Breakwater en Interchange zijn drie patiencespellen voor twee pakken kaarten. Ze verschillen in de aanlegregel: om en om rood en zwart, elke kleur of dezelfde kleur.
desktop_feature_deals = Oplosbare spellen op vier niveaus, en een dagspel
desktop_feature_coach = Hints die zeggen waarom, een analyse die laat zien wat je had kunnen doen, en puzzels om van te leren
desktop_feature_themes = Acht kaartthema’s, tien achtergronden, en die van jezelf
desktop_feature_saving = Statistieken en opgeslagen partijen die een crash overleven
desktop_feature_input = Speel met de muis, het toetsenbord of een schermlezer

## Lists

list = { $list }, { $item }
list_and_more = { $list } en nog { $more }
sentences = { $first } { $next }

named_value = { $name }: { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = Annuleren
close = Sluiten
deal = Spel
settings = Instellingen
statistics = Statistieken
themes = Thema’s
won = Gewonnen
lost = Verloren

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole },{ $tenths }%
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands }.{ $rest }
time_of_day = { $hour }:{ $minute }
games_won = { $games } gewonnen
games_lost = { $games } verloren
cards_home = { $cards } binnen
move_count =
    { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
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
       *[alternation] Rood en zwart: Alternation
        [breakwater] Elke kleur: Breakwater
        [interchange] Zelfde kleur: Interchange
    }
rule =
    { $game ->
       *[alternation] Leg aflopend aan, rood op zwart en zwart op rood.
        [breakwater] Leg aflopend aan, ongeacht de kleur.
        [interchange] Leg aflopend aan in dezelfde kleur. Alleen een heer vult een lege kolom.
    }
rule_short =
    { $game ->
       *[alternation] Om en om rood/zwart
        [breakwater] Elke kleur
        [interchange] Dezelfde kleur
    }
kind =
    { $kind ->
        [easy] Simpel
        [medium] Normaal
        [tricky] Lastig
        [daily] Dagspel
        [hard] Moeilijk
        [random] Toeval
       *[chosen] Gekozen
    }
deal_promise =
    { $kind ->
        [easy] Een ontspannen spel. Het is oplosbaar, en een foutje bederft het zelden.
        [medium] Oplosbaar, maar je moet een paar zetten vooruitdenken.
        [tricky] Oplosbaar, maar er zijn weinig oplossingen. De hints volgen er een van.
        [daily] Iedereen krijgt vandaag hetzelfde spel, en het is oplosbaar.
        [hard] Voor experts. Oplosbaar, maar de zichtbare kaarten zetten je op het verkeerde been. Hints kennen de weg.
       *[other] Gewoon geschud, en dus misschien onoplosbaar.
    }
numbered_deal =
    { $kind ->
        [easy] Simpel spel nr. { $number }
        [medium] Normaal spel nr. { $number }
        [tricky] Lastig spel nr. { $number }
        [hard] Moeilijk spel nr. { $number }
        [random] Willekeurig spel nr. { $number }
       *[chosen] Spel nr. { $number }
    }
written_deal =
    { $kind ->
        [easy] Simpel spel
        [medium] Normaal spel
        [tricky] Lastig spel
        [hard] Moeilijk spel
        [random] Willekeurig spel
       *[chosen] Gekozen spel
    }
new_game_of_kind =
    { $kind ->
        [easy] Nieuwe simpele partij
        [medium] Nieuwe normale partij
        [tricky] Nieuwe lastige partij
        [hard] Nieuwe moeilijke partij
       *[random] Nieuwe willekeurige partij
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] hint
        [coach] coach
        [check] controle
        [solution] oplossing
        [review] analyse
       *[pasted] geplakte zetten
    }

## Cards

card_name =
    { $suit ->
        [clubs] Klaveren
        [spades] Schoppen
        [hearts] Harten
       *[diamonds] Ruiten
    }{ $rank ->
        [1] aas
        [11] boer
        [12] vrouw
        [13] heer
       *[other] {" "}{ $rank }
    }
    .lowercase =
        { $suit ->
            [clubs] klaveren
            [spades] schoppen
            [hearts] harten
           *[diamonds] ruiten
        }{ $rank ->
            [1] aas
            [11] boer
            [12] vrouw
            [13] heer
           *[other] {" "}{ $rank }
        }
suit =
    { $suit ->
        [clubs] Klaveren
        [spades] Schoppen
        [hearts] Harten
       *[diamonds] Ruiten
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = { $path } is niet gelezen: { $cause }.
fault_newer = { $path } komt van een nieuwere versie van Alternation (formaat { $version }) en wordt daarom niet gebruikt of gewijzigd.
fault_repaired = { $fault } Alles wat leesbaar was is in gebruik, en het origineel is ernaast bewaard als { $name }.
problem = regel { $line }: { $flaw }
problem_in_field = regel { $line }: { $field }: { $flaw }
flaw_empty = het bestand is leeg
flaw_no_opening_bracket = het openingshaakje ontbreekt
flaw_cut_off = het bestand is afgebroken
flaw_too_many_fields = veel te veel velden
flaw_repeated_field = een veld komt twee keer voor, en het eerste wordt gebruikt
flaw_not_a_field = ‘naam: waarde’ verwacht
flaw_unknown_field = onbekend veld { $name }
flaw_missing = ontbreekt
flaw_bad_step = stap { $place } is geen geldige zet
flaw_does_not_win = deze zetten winnen niet
flaw_no_such_deck = er is geen ingebouwde kaartset ‘{ $name }’
flaw_too_many_marks = meer dan { $most } markeringen
flaw_not_dealt = ‘Nieuwe partij’ deelt die soort niet
file_too_large = het is groter dan de limiet van { $mebibytes } MiB
file_not_ordinary = het is geen gewoon bestand
saving_disk_full = de schijf is vol
saving_no_home = het systeem geeft geen persoonlijke map op
saving_game_in_use = dezelfde partij staat open in een ander venster
saving_writer_stopped = er is een interne fout opgetreden

## Faults in themes

theme_missing = er is geen thema ‘{ $id }’
theme_broken = { $file }: { $cause }
theme_absent = het ontbreekt
theme_absent_after = het ontbreekt; zie ook { $warning }
theme_outside = het staat buiten de map van het thema
theme_newer = het is voor een nieuwere versie van Alternation (formaat { $version })
theme_not_a_picture = het is geen PNG-, JPEG-, GIF-, WebP-, BMP- of PPM-afbeelding
theme_no_pixels = het heeft geen pixels
theme_too_many_pixels = { $width } × { $height } is meer dan de limiet van { $megapixels } megapixel
theme_unpacks_too_large = uitgepakt is het groter dan de limiet van { $mebibytes } MiB
theme_entities_too_large = de entiteiten zijn uitgepakt mogelijk groter dan de limiet van { $mebibytes } MiB
theme_too_intricate = de tekening heeft groepen van meer dan { $depth } niveaus diep, of meer dan een miljoen onderdelen
theme_unclosed_variable = een var( is niet afgesloten
theme_no_colour = het palet heeft geen kleur ‘{ $name }’
theme_no_entry = het item { $key } ontbreekt
theme_no_element = het heeft geen element ‘{ $id }’ om { $side } te tonen
theme_unclear_names = er ontbreken kaarten, en deze namen kunnen elk op twee kaarten slaan: { $files }
theme_two_for_one = sommige kaarten hebben twee bestanden: { $pairs }
theme_used_not = { $used } wordt gebruikt en niet { $other }
theme_courts_unknown = de waarden lopen van 1 tot en met 14, en 12 kan een vrouw of een ridder zijn, dus de vrouwen en heren zijn die van het spel zelf. Gebruik ‘Kaartset toevoegen’ om aan te geven welke het is
theme_order_unknown = de afbeeldingen geven niet aan welke kaart ze tonen. Gebruik ‘Kaartset toevoegen’, dan wordt het je gevraagd
theme_not_copied = een kopie zou er anders uitzien, misschien omdat het met een volledig pad naar een afbeelding verwijst
theme_not_playing_cards = het is voor een ander soort spel, en is geen pak speelkaarten
theme_not_a_deck = een kaartset is een map, een zip, één SVG of één afbeelding van 13 bij 4 kaarten
theme_too_many_files = het bevat meer dan de limiet van { $most } bestanden
theme_member_outside = { $name } daarin verwijst naar buiten de zip
theme_member_too_deep = { $name } daarin zit meer dan { $depth } mappen diep
decks_left_out =
    { $sets ->
        [one] Eén set is weggelaten, omdat het geen pak speelkaarten is.
       *[other] { $sets } sets zijn weggelaten, omdat het geen pakken speelkaarten zijn.
    }
theme_no_pictures = er is geen afbeelding van { $sides }
side_face = { FORM($card, "lowercase") }
side_back = de achterkant
side_with_example = { $side } (zoals { $file })

## The table

waste_order = Eronder, volgende eerst

## The table, for a screen reader

card_table = Kaarttafel
pile_stock = Stok
pile_waste = Aflegstapel
pile_column = Kolom { $column }
pile_foundation =
    { $suit ->
        [clubs] Eindstapel klaveren { $copy }
        [spades] Eindstapel schoppen { $copy }
        [hearts] Eindstapel harten { $copy }
       *[diamonds] Eindstapel ruiten { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } kaart
       *[other] { $pile }, { $cards } kaarten
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } kaart: { FORM($card, "lowercase") }
       *[other] { $pile }, { $cards } kaarten: { FORM($card, "lowercase") }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } kaart: dicht
       *[other] { $pile }, { $cards } kaarten: dicht
    }
card_in_pile = { $card }, { $pile }, kaart { $place } van { $cards }
buried_card =
    { $above ->
        [one] { $card }, in de aflegstapel onder { $above } kaart.
       *[other] { $card }, in de aflegstapel onder { $above } kaarten.
    }
buried_places = Zou passen op: { $piles }.
buried_twin = De tweelingkaart ligt in: { $pile }.
unseen_cards = Nog niet geziene kaarten
unseen_total = Nog niet gezien: { $cards }
unseen_copies = { $card }: { $copies } niet gezien

## Menus

menu_deals = Soorten spel
menu_coach = Coach
menu_main = Menu

## Questions

give_up_title = Deze partij opgeven?
give_up_warning = Je partij { $game } is nog niet uit. Die telt als verloren als je een nieuwe begint.
give_up_uncounted = Als je een nieuwe partij begint, vervallen de zetten van deze. Je hebt er zelf geen gedaan, dus ze telt niet als verloren.
give_up_note = Herstarten is geen verlies, en bij afsluiten blijft de partij bewaard voor de volgende keer.
give_up_confirm = Opgeven
keep_playing = Doorspelen
reset_title = De statistieken wissen?
reset_warning = Alle resultaten gaan naar een back-up, en de statistieken beginnen weer bij nul. Met ‘Back-up herstellen’ haal je ze terug.
reset_confirm = Wissen
choose_deal_title = Kies een spel
choose_deal_prompt = Typ een spelnummer voor { $game }, of plak 104 kaarten.
choose_deal_example = Bijvoorbeeld 2026
choose_deal_note = De nummers zijn die van PySolFC, met 1 tot 20 cijfers.
choose_deal_confirm = Spelen
other_games_title = Lopende partijen
other_games_none = Er zijn geen andere. Een partij wacht hier terwijl je een dagspel of een partij met een andere aanlegregel speelt.
other_game_progress =
    { $moves ->
        [one] { $moves } zet, { $home } binnen, { $time }
       *[other] { $moves } zetten, { $home } binnen, { $time }
    }
resume = Hervatten
resume_game = { $game } hervatten

## The end of a game

summary = Uitslag
you_won = Gewonnen!
summary_time = tijd
summary_moves =
    { $moves ->
        [one] zet
       *[other] zetten
    }
summary_undos =
    { $undos ->
        [one] keer terug
       *[other] keer terug
    }
summary_statistics = Statistieken
summary_deal = Nieuw spel
try_again = Dit spel overdoen
try_number = Poging { $number }
best_time = Je snelste overwinning duurde { $time }.
best_home = Je record is { $cards } binnen.
standing = { $won } van de { $played } gewonnen.
standing_first = Je eerste overwinning bij { $game }!
standing_time = Je beste tijd! { $won } van de { $played } gewonnen.
standing_moves = Minder zetten dan ooit! { $won } van de { $played } gewonnen.
standing_streak =
    { $wins ->
        [one] { $wins } overwinning op rij. { $won } van de { $played } gewonnen.
       *[other] { $wins } overwinningen op rij. { $won } van de { $played } gewonnen.
    }

## Settings

side_panel = Zijpaneel
tab_cards = Kaarten
tab_backgrounds = Achtergronden
settings_rule = Aanlegregel
settings_rule_note = Elke regel heeft zijn eigen lopende partij.
settings_new_games = Nieuwe partijen
settings_deck = Kaartthema
settings_background = Achtergrond
settings_animation = Animatie
animation_off = Uit
animation_fast = Snel
animation_normal = Normaal
animation_slow = Traag
settings_play = Spelen
settings_two_clicks = Klik om te pakken, klik om te leggen
settings_two_clicks_note = Slepen is nooit nodig.
settings_auto = Veilige kaarten vanzelf wegspelen
settings_auto_note = Alleen kaarten waar niets meer op hoeft.
settings_relatives = Verwante kaarten markeren
settings_relatives_note = Wijs een kaart aan om de tweelingkaart te zien, en de kaarten waar hij op past.
settings_indicator = Tonen of de partij oplosbaar is
settings_indicator_note = Gebruikt de dichte kaarten; telt als hulp.
settings_left_handed = Linkshandige indeling
settings_left_handed_note = Stok en aflegstapel liggen rechts.
settings_clock = Klok tonen
settings_appearance = Werkbalk en panelen
appearance_system = Systeem
appearance_light = Licht
appearance_dark = Donker
settings_sound = Geluid
settings_sounds = Geluiden afspelen
settings_sounds_note = Met de toets M zet je ze uit en aan.
settings_volume = Volume
settings_language = Taal
language_of_system = Zoals het systeem
language_no_font =
    Voor { $language } is een lettertype nodig dat niet is geïnstalleerd. { $system ->
        [linux] Installeer het pakket { $package }.
       *[other] Voeg de taal toe in je systeeminstellingen.
    }
settings_size = Weergavegrootte
settings_size_note = Voor de volle grootte is een groter venster nodig.

## The gallery

theme_title =
    { $id ->
        [classic] Klassiek
        [modern] Modern
        [four-colour] Vier kleuren
        [large-print] Grote letters
        [deco] Art deco
        [midnight] Middernacht
        [woodcut] Houtsnede
        [pixel] Pixel
        [felt-green] Groen vilt
        [felt-blue] Blauw vilt
        [felt-burgundy] Wijnrood vilt
        [oak] Eiken
        [walnut] Notenhout
        [marble] Marmer
        [slate] Leisteen
        [leather] Leer
        [linen] Linnen
        [night-sky] Nachthemel
        [plain] Effen kleur
       *[other] { $title }
    }
gallery_built_in = Ingebouwd
gallery_own = Van jezelf
gallery_from = Uit { $program }
gallery_add_picture = Afbeelding toevoegen…
gallery_drop_picture = Je kunt ook een afbeelding naar het venster slepen.
gallery_drop_deck = Je kunt ook de map, zip of SVG van een kaartset naar het venster slepen.
gallery_add_deck = Kaartset toevoegen…
gallery_faces = Voorkant
gallery_backs = Achterkant
gallery_filter = Zoeken op naam
gallery_no_match = Niets heeft die naam.
back_default = Eigen achterkant van de set
add_deck_file = Uit een zip, SVG of één afbeelding…
add_deck_folder = Uit een map…
add_deck_title = { $name } toevoegen?
add_deck_confirm = Toevoegen en gebruiken
add_deck_several = Deze download bevat { $decks } kaartsets.
add_deck_order_note = De bestanden geven niet aan welke kaart welke is. Hieronder moet elke rij van aas tot heer lopen, in de genoemde kleur.
add_deck_ranks = Volgorde in de bestanden
add_deck_knights = Met ridders
add_deck_turns = Kleuren om de beurt
add_deck_suits = Kleuren
add_deck_across = Kaarten per rij
add_deck_down = Rijen
add_deck_skip_columns = Links overslaan
add_deck_skip_rows = Boven overslaan
add_deck_row = Rij { $row }: { $suit }
add_deck_row_is = Het zijn: { $suit }
deck_files = Kaartsets
deck_refused = Die kaartset kan niet worden toegevoegd: { $cause }.
theme_remove = { $name } verwijderen
theme_removed = { $name } verwijderd
theme_put_back = Terugzetten
theme_not_moved = Het thema kon niet worden verplaatst: { $cause }.
fit_automatic = Auto
fit_fill = Vullen
fit_tile = Tegels
fit_stretch = Uitrekken
picture_dim = Dimmen
colour_hue = Tint
colour_saturation = Verzadiging
colour_brightness = Helderheid
colour_typed = Kleur als #rrggbb

## Statistics

statistics_overview = Overzicht
statistics_history = Historie
statistics_reading = Je resultaten worden gelezen…
statistics_empty = Nog geen partijen
statistics_empty_note = Win of verlies je eerste, dan verschijnt die hier.
statistics_none = Geen partijen van die soort
statistics_none_note = Kies andere filters om meer te zien.
statistics_export = CSV-export…
statistics_reset = Wissen…
statistics_restore = Back-up herstellen
statistics_restore_note = Voegt de resultaten van vóór de laatste keer wissen toe.
filter_games = Alle regels
filter_deals = Alle spellen
filter_any = Met of zonder hulp
filter_unaided = Zonder hulp
filter_aided = Met hulp
figures_overall = Totaal
figure_played = Gespeeld
figure_won = Gewonnen
figure_lost = Verloren
figure_rate = % gewonnen
figure_streak = Huidige serie
figure_best_streak = Beste serie
figure_best_time = Beste tijd
figure_average_time = Gemiddelde winsttijd
figure_fewest_moves = Minste zetten
form_title = Gewonnen bij de eerste poging, zonder hulp
form_too_few = te weinig partijen
form_lately = de laatste tijd
form_before = eerder { $rate }
chart_trend =
    { $games ->
        [one] % gewonnen tot nu toe
       *[other] % gewonnen, per { $games } partijen
    }
chart_trend_spoken = Verloop van het winstpercentage, nu { $rate }
axis_game_number = Partijen, van de eerste tot de laatste
axis_cards_home = Kaarten op de eindstapels
axis_games = Partijen
chart_home = Hoe ver je bent gekomen
chart_home_all =
    { $games ->
        [one] Alle kaarten: { $games } partij
       *[other] Alle kaarten: { $games } partijen
    }
chart_home_band =
    { $games ->
        [one] { $least } t/m { $most } kaarten: { $games } partij
       *[other] { $least } t/m { $most } kaarten: { $games } partijen
    }
history_when = Datum
history_game = Partij
history_result = Resultaat
history_length = Duur
history_help = Hulp
history_review = Analyse: { $deal }
statistics_mistakes = Fouten
mistakes_counting = Je partijen worden doorgenomen…
mistakes_none = Van geen van deze partijen zijn de zetten bewaard
mistakes_lately =
    { $games ->
        [one] Fouten in je laatste partij: { $mistakes }
       *[other] Gemiddeld { $mistakes } fouten in je laatste { $games } partijen
    }
mistakes_note = Een staaf per partij, gevuld als je won en hol als je verloor. De lijn is het gemiddelde van tien partijen.
history_again = Opnieuw spelen: { $deal }

## Rules and controls

help_title = Regels en bediening
help_rules = De regels van { $game }
help_aim = Doel
help_aim_text = Breng alle 104 kaarten naar de acht eindstapels. Elke stapel loopt in één kleur op van aas tot heer, en geeft geen kaart terug.
help_deal = Het delen
help_deal_text = Zeven kolommen van zeven kaarten, met de rijen om en om dicht. Een kaart wordt omgedraaid zodra hij vrij ligt.
help_columns = Kolommen
help_columns_text =
    { $game ->
       *[alternation] Leg aflopend aan, om en om rood en zwart: een rode 6 past op een zwarte 7.
        [breakwater] Leg aflopend aan op waarde: elke 6 past op elke 7.
        [interchange] Leg aflopend aan in dezelfde kleur: harten 6 past alleen op harten 7.
    }
help_runs = Reeksen
help_runs_text = Een open reeks die de aanlegregel volgt, verplaats je in één keer, helemaal of voor een deel.
help_gap = Een lege kolom
help_gap_text =
    { $game ->
        [interchange] Hier mag alleen een heer in, of een reeks die met een heer begint.
       *[other] Hier mag elke kaart of reeks in.
    }
help_stock = De stok
help_stock_text = De 55 kaarten worden een voor een getrokken, in één ronde, en gaan op de aflegstapel. Alleen de bovenste kaart van de aflegstapel is speelbaar. De kaarten eronder staan in een lijst, de volgende eerst.
help_stuck = Vastgelopen
help_stuck_text = De stok is leeg, en je kunt geen kaart meer omdraaien, van de aflegstapel spelen of op een eindstapel krijgen.
help_results = Resultaten
help_results_text = Een poging is gewonnen zodra ‘Uitspelen’ verschijnt, en verloren als je haar verlaat voor een nieuw spel. Het resultaat noemt alleen hulp vóór de laatste zet. Alleen een getoonde oplossing telt ook bij latere pogingen. Herstarten telt als terugnemen, en begint na de uitslag een nieuwe poging.
help_strategy = Strategie
help_columns_first = Eerst de kolommen
help_columns_first_text = Draai dichte kaarten om en maak een kolom leeg voordat je van de stok trekt. Er komt geen tweede ronde.
help_waste = Let op de aflegstapel
help_waste_text = Lage kaarten die erin begraven liggen, blokkeren de eindstapels. Speel ervan wanneer je maar kunt.
help_twins = Denk aan de tweelingen
help_twins_text = Elke kaart is er twee keer. Breng de kaart die in de weg ligt naar een eindstapel, en houd de andere om op aan te leggen.
help_own =
    { $game ->
        [interchange] Kies je spellen
       *[other] Houd een kolom leeg
    }
help_own_text =
    { $game ->
       *[alternation] Met een lege kolom haal je een blokkerende kaart van een reeks. Vul hem alleen als het iets oplevert.
        [breakwater] Met een lege kolom is bijna elke kaart van de aflegstapel speelbaar. Vul hem met hoge kaarten.
        [interchange] Bij Interchange is een willekeurig spel bijna nooit oplosbaar. Op de andere niveaus is elk spel dat wel.
    }
help_pointer = Met de muis
help_click_stock = Klik op de stok
help_draw_text = Trek een kaart van de stok.
help_click = Klik op een kaart
help_click_text = Leg hem, met de reeks erop, op de verstandigste plek.
help_drag = Slepen
help_drag_text = Verplaats een kaart of reeks. De stapels waar die op past, lichten op.
help_peek = Houd de rechterknop vast
help_peek_text = Bekijk een bedekte open kaart helemaal.
help_keys = Met het toetsenbord
help_key_draw = D of spatie
help_key_pick = 1 t/m 7, W
help_key_pick_text = Pak de reeks van die kolom op, of de kaart van de aflegstapel. Nog eens drukken kort de reeks in.
help_key_put = dan 1 t/m 7
help_key_put_text = Leg het deel neer dat past.
help_key_home = dan F
help_key_home_text = Leg de bovenste kaart op een eindstapel.
help_key_escape = Esc
help_key_escape_text = Leg de kaarten terug, sluit wat openstaat of verlaat het volledige scherm.
help_key_arrows = Pijltjes, Enter
help_key_arrows_text = Verplaats de cursor; pak op en leg neer. Twee keer Enter is een klik.
help_key_hint = H, dan Enter
help_key_hint_text = Vraag een hint en speel die. Nog eens H geeft de volgende keus.
help_key_tab = Tab
help_key_tab_text = Loop door de werkbalk en de panelen. Met Page Up en Page Down scrol je.
help_key_replay = In een herhaling
help_key_replay_text = Links en Rechts gaan per zet, Home en End springen, spatie speelt af of pauzeert, en met Enter speel je van daaraf verder. In een analyse gaan Omlaag en Omhoog van markering naar markering. Doe bij een fout een betere zet met de gewone toetsen, of druk op H om die te zien en op spatie om het vervolg te bekijken. Met Shift en de pijltjes gaat de cursor over de kaarten.
help_shortcuts = Sneltoetsen
help_names = Namen
help_names_text = Sommige sites noemen de variant met elke kleur ‘Alternations’. De namen hier volgen PySolFC, waar die variant Breakwater heet.

## About

about_title = Over Alternation
about_version = Versie { $version }
about_summary = Patience met 104 kaarten voor de desktop: Alternation, Breakwater en Interchange
about_licence = Vrije software onder de MIT-licentie. Het lettertype is Inter, van de Inter Project Authors.
about_licences = Licenties

## When there is no window

internal_error = een interne fout
launch_no_display = er is geen scherm gevonden
launch_stopped =
    Alternation is gestopt: { $cause }.
    { $saved } Het logboek staat in { $log }.
launch_saved = Je partij en resultaten zijn opgeslagen.
launch_unsaved = Je laatste zetten en resultaten zijn mogelijk niet opgeslagen.
launch_failed =
    Alternation kan zijn venster niet openen ({ $causes }).
    { $system ->
        [linux] Er is een X11- of Wayland-desktop met OpenGL of Vulkan nodig. Installeer op Debian en Ubuntu libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 en libxi6. Gebruik alternation-cli als je geen desktop hebt.
       *[other] Installeer het nieuwste stuurprogramma voor je videokaart.
    }

## Typed and pasted text

cause_no_suit = een kaart eindigt op zijn kleur: C, S, H of D
cause_no_rank = een kaart begint met zijn waarde: A, 2 t/m 10, T, J, Q of K
cause_no_source = een zet is d, of begint met de bron: 1 t/m 7 of w
cause_no_target = na de bron komt een doel: 1 t/m 7 of f
cause_not_a_length = na het doel mag alleen de lengte van een reeks staan, x2 t/m x13
cause_several_lines = het moet één getal zijn, op één regel
cause_not_whole = het moet een geheel getal van 1 tot 20 cijfers zijn
cause_bad_groups = het moet één geheel getal zijn; scheidingstekens staan tussen groepen van drie cijfers
cause_out_of_range = de nummers lopen van 1 t/m 99999999999999999999
bad_card = kaart { $place }, ‘{ $item }’: { $cause }
bad_move = zet { $place }, ‘{ $item }’: { $cause }
bad_deal_number = spelnummer ‘{ $item }’: { $cause }
bad_card_count = een spel heeft 104 kaarten, en dit heeft er { $cards }
bad_third_copy = kaart { $place }, ‘{ $item }’: een derde exemplaar, en in twee pakken zitten er maar twee
bad_variant = ‘{ $item }’ is geen variant: kies alternation, breakwater of interchange
bad_line = zet { $place }, ‘{ $item }’, is ongeldig: { $cause }
paste_refused = Dat is geen partij die je kunt plakken: { $cause }
paste_no_deal = er staat geen spel in
paste_unknown_name = regel { $line }: game:, deal: of moves: verwacht
paste_repeated = regel { $line }: dat is al opgegeven
paste_code_cut = de code op de laatste regel is onvolledig
paste_code_changed = de code op de laatste regel is gewijzigd
paste_several_codes = er staat meer dan één gedeelde partij in
paste_day_to_come = het dagspel van { $date } moet nog komen

## Commands

new_game = Nieuwe partij
restart = Herstarten
choose_deal = Spel kiezen…
other_games = Lopende partijen…
copy_game = Partij kopiëren
paste_game = Partij plakken
undo = Terug
redo = Vooruit
send_safe = Veilige kaarten wegspelen
finish = Uitspelen
pause = Pauze
hint = Hint
watch_coach = De coach zien spelen
can_it_be_won = Is dit nog oplosbaar?
show_win = Oplossing tonen
review_game = Partij analyseren
back_to_draw = Terug naar laatste stokkaart
back_to_move = Teruggaan…
back_to_winnable = Terug naar oplosbare stelling
about = Info
full_screen = Volledig scherm
mute = Geluid uit of aan
quit = Afsluiten
mac_hide = Verberg Alternation
mac_hide_others = Verberg andere
mac_show_all = Toon alles
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Aanlegregel: { $game }
time_spoken = Tijd { $time }
home_count = { $cards }/104
home_spoken = { $cards } van de 104 kaarten binnen
indicator_checking = Bezig
indicator_winnable = Oplosbaar
indicator_won = Gewonnen
indicator_lost = Onoplosbaar
indicator_unknown = Onbekend
indicator_spoken = Vooruitzicht: { $verdict }
indicator_note = Of de partij nog oplosbaar is. Dit gebruikt de dichte kaarten.

## Moves. With $more, the card carries a run.

move_draw = Een kaart van de stok trekken
move_home = { $card } naar een eindstapel
move_to_column =
    { $more ->
        [0] { $card } naar kolom { $column }
        [one] { $card } en nog { $more } kaart naar kolom { $column }
       *[other] { $card } en nog { $more } kaarten naar kolom { $column }
    }
said_draw = { $card } getrokken. Nog { $left } over.
said_move = { $mv }.
said_turned = { $card } omgedraaid.
said_followers =
    { $moves ->
        [one] Daarna nog { $moves } zet.
       *[other] Daarna nog { $moves } zetten.
    }
said_undone = Teruggenomen: { $mv }.
said_restart_undone = De herstart is ongedaan gemaakt.
said_redone = Opnieuw gedaan.
said_position =
    { $moves ->
        [one] Na { $moves } zet, met { $home } binnen.
       *[other] Na { $moves } zetten, met { $home } binnen.
    }
said_unpaused = De partij gaat verder.
said_unseen_closed = De telling van niet geziene kaarten is gesloten.
holding =
    { $cards ->
        [one] Je houdt { FORM($card, "lowercase") } vast
       *[other] Je houdt { $cards } kaarten vast, vanaf { FORM($card, "lowercase") }
    }
put_back = Teruggelegd

## Why nothing happened

illegal_stock_empty = De stok is leeg, en gaat maar één keer rond
illegal_nothing = Daar ligt geen kaart
illegal_buried = Alleen de bovenste kaart van de aflegstapel is speelbaar
illegal_not_a_run = Je kunt alleen een open reeks verplaatsen die de aanlegregel volgt
illegal_same_column = De kaarten liggen al in die kolom
illegal_needs_king = Alleen een heer mag in een lege kolom
illegal_rank = Een kaart past alleen op een kaart die één hoger is
illegal_colour = Rood en zwart moeten elkaar afwisselen
illegal_suit = Een kaart past alleen op dezelfde kleur, zoals harten op harten
illegal_run_home = Kaarten gaan een voor een naar de eindstapels
illegal_no_foundation = Geen enkele eindstapel is klaar voor { FORM($card, "lowercase") }
refuse_no_place = Geen plek voor { FORM($card, "lowercase") }
refuse_nothing_held = Pak eerst een kaart op, met 1 t/m 7 of W
refuse_nothing_safe = Er is geen kaart die je veilig kunt wegspelen
refuse_on_foundation = Kaarten blijven op de eindstapels; alleen met ‘Terug’ haal je er een af
refuse_in_replay = Dit is een herhaling, dus je kunt de kaarten niet verplaatsen. Met de knoppen erbij kun je vanaf hier verder spelen.

## The coach's reasons

reason_only_stock = Geen enkele zet op tafel helpt je verder.
reason_new_card = Dat laat een nieuwe kaart zien.
named_in_column = { $card } (kolom { $column })
named_in_waste = { $card } (in de aflegstapel)
named_face_down = { $card } (dicht in kolom { $column })
named_in_stock = { $card } (nog in de stok)
named_unseen = { $card } (nog niet gezien)
reason_keeps_parent = { $card } zou { $parent } bedekken, die misschien nodig is voor { $rival }.
reason_keeps_in_play = { $card } kan naar een eindstapel, maar is misschien nodig voor { $child }.
reason_can_wait = { $card } kan wachten tot je de volgende kaart hebt gezien.
reason_keeps_foundation = { $card } kan naar een eindstapel, maar de tweelingkaart heeft die stapel misschien harder nodig.
reason_safe = Geen andere kaart kan deze op tafel nog nodig hebben.
reason_frees = Dat maakt { $card } vrij, die naar een eindstapel kan.
reason_opens = Dat maakt een eindstapel klaar voor { $card }.
reason_digs = Zo kom je dichter bij { $card }, die naar een eindstapel kan.
reason_digs_low = Zo kom je dichter bij { $card }, die binnenkort nodig is op een eindstapel.
reason_parent = Dan biedt { $parent } plek aan { $card }.
reason_parent_later = Dat maakt { $card } vrij, een plek die de aflegstapel nog nodig heeft.
reason_uncovers = Dat maakt { $card } vrij.
reason_nearer_hidden = Dat is een stap richting de dichte kaart in kolom { $column }.
reason_nearer_empty = Dat helpt om kolom { $column } leeg te maken.
reason_saves = Anders zou de volgende stokkaart deze kaart bedekken.
reason_shortens = Dat haalt nog een kaart uit de aflegstapel.
reason_last_gap = Deze zet bezet je laatste lege kolom.
reason_borrows_gap = Je leent de lege kolom maar even: je kunt er weer een vrijmaken.
compare_order = Even goed: je kunt beide zetten doen.
compare_as_good = Dit is ongeveer even goed als de hint.
compare_idle = Het kan geen kwaad, maar levert niets op.
compare_worse = De hint is beter.
compare_hidden_loses = Zoals de dichte kaarten liggen, kost dit je de partij.
compare_unproved = Na deze zet is geen oplossing gevonden, na de hint wel.
guide_hidden_loses = Zoals de dichte kaarten liggen, leidt { $deed } tot verlies.
guide_loses = Alle kaarten liggen open, en { $deed } leidt aantoonbaar tot verlies.
guide_hidden = Zoals de dichte kaarten liggen, blijft de partij hiermee oplosbaar.
guide_sure = Deze zet hoort bij een vervolg dat zeker wint.
guide_unsure = Vanaf hier is geen oplossing gevonden, maar die is ook niet uitgesloten.
cost_competes = Ook { $card } kan daarheen, maar dat levert minder op.
cost_buries = Trekken zou { $card } bedekken, die gespeeld kan worden.
cost_draws_early = Door te trekken zou je een goede zet op tafel laten liggen.
cost_gap = { $card } zou een lege kolom vullen, en dat levert te weinig op.
cost_last_gap = { $card } zou je laatste lege kolom vullen, en die is voorlopig meer waard.
cost_gap_needed = { $card } zou de lege kolom innemen die nodig is voor { $other }.
cost_covers = { $card } past op { $parent }, maar dat levert minder op.
cost_covers_needed = { $card } zou { $parent } bedekken, die nodig is voor { $other }.
cost_covers_homeward = { $card } zou { $parent } bedekken, die eerst naar een eindstapel kan.
cost_keeps_down = Op tafel zou { $card } alleen in de weg liggen.
cost_sends_up = { $card } kan naar een eindstapel, maar dat levert nu minder op.
gains_one = Zo kun je { $first }.
gains_two = Zo kun je { $first } en daarna { $second }.
gains_one_later = Zo kun je in een paar zetten { $first }.
gains_two_later = Zo kun je in een paar zetten { $first } en daarna { $second }.
gain_turns = een kaart in kolom { $column } omdraaien
gain_empties = kolom { $column } leegmaken
gain_home = { $card } naar een eindstapel brengen
gain_waste = { $card } uit de aflegstapel halen
gain_place = plek maken voor { $card }

## The bar under the cards

bar_advice = Advies
bar_warning = Waarschuwing
notes = Berichten
remark = Opmerking
dismiss = Verbergen
finding_deal = Het dagspel wordt gemaakt…
waiting_for_disk = Wachten op de schijf…
finding_win = Oplossing zoeken…

hint_play = Spelen
hint_next_best = Volgende keus: { $mv }
hint_none = De coach ziet geen nuttige zet
hint_no_win = Vanaf hier is winnen niet meer mogelijk
verdict_winnable = Ja, dit is nog oplosbaar
verdict_winnable_note =
    { $moves ->
        [one] Als alle kaarten bekend zijn, kost winnen { $moves } zet.
       *[other] Als alle kaarten bekend zijn, kost winnen { $moves } zetten.
    }
verdict_lost = Nee, dit is niet oplosbaar
verdict_lost_note = Dat is bewezen, met kennis van alle kaarten.
verdict_unknown = Onbekend
verdict_unknown_note = In de beschikbare tijd is geen oplossing gevonden, maar die is ook niet uitgesloten.
way_back = Naar oplosbare stelling
way_back_found =
    { $moves ->
        [0] Je bent terug bij het begin, en vanaf daar is de partij oplosbaar. Dit telt als hulp.
       *[other] Je bent terug in de stelling na zet { $moves }, en vanaf daar is de partij oplosbaar. Dit telt als hulp.
    }
way_back_none = Vanaf geen enkele zet van deze partij is een oplossing gevonden

no_answer = Geen antwoord: { $cause }.
stuck = Er zijn geen nuttige zetten meer
stuck_summary = { $cards } binnen in { $time }.
leaving_loses = Deze partij telt als verloren als je een nieuwe begint.
computer_finished = De computer heeft deze partij uitgespeeld
not_your_win = Het is niet jouw overwinning.
not_your_win_and_loses = Het is niet jouw overwinning. De partij telt als verloren als je een nieuwe begint.
finish_offered = De rest gaat vanzelf
paused = Gepauzeerd
paused_note = Druk op een toets of klik om verder te gaan.

## Replays

replay = Herhaling
replay_first = Eerste zet
replay_previous = Vorige zet
replay_next = Volgende zet
replay_last = Laatste zet
replay_play = Afspelen
replay_timeline = Tijdlijn
replay_take_over = Vanaf hier spelen
replay_place = Zet { $number } van { $moves }
replay_coach = De coach: { $mv }
replay_thinking = De coach denkt na…
replay_won = Alle kaarten zijn binnen
replay_untouched = Je eigen partij blijft zoals die was.
own_moves = Je zetten tot nu toe
own_moves_note = Sleep over de tijdlijn of gebruik de pijltoetsen. Elk streepje is een getrokken kaart.
timeline_find = Tot waar was het oplosbaar?
timeline_winnable = De laatst bekende oplossing begint na zet { $moves }
own_moves_go_back = Terug naar hier
take_over_title = Vanaf hier verder spelen?
result_stands = Je resultaat voor deze partij staat al vast, en blijft zoals het is.
take_over_helped = De zetten van de computer worden deel van je partij. Als je daarna wint, telt dat als overwinning met hulp.
take_over_no_win = De computer heeft deze partij beslist, dus uitspelen telt niet als jouw overwinning.
take_over_loses = De computer heeft deze partij beslist, dus uitspelen telt niet als jouw overwinning, en de partij telt als verloren zodra je een nieuwe begint.
take_over_note = Met ‘Terug’ neem je de zetten van de computer een voor een terug.
take_over_confirm = Overnemen
help_cost_title = Hulp gebruiken?
help_cost = Speel je na hulp verder, dan levert deze poging hooguit brons op. Een nieuwe poging kan nog goud opleveren, tenzij je de coach ziet spelen of de oplossing bekijkt.
help_cost_answer = Hiermee zie je de oplossing. Elke overwinning daarna levert bij dit spel brons op, ook in een nieuwe poging.
help_cost_confirm = Hulp gebruiken

## Remarks and warnings

restarted = Opnieuw begonnen. Met ‘Terug’ maak je dat ongedaan
sound_off = Het geluid staat uit
sound_on = Het geluid staat aan
game_copied = De partij staat op het klembord
game_taken = Een ander venster heeft die partij overgenomen
saving_stopped = Het opslaan in { $folder } is gestopt: { $cause }. Speel gerust door: alles wordt opgeslagen zodra dat kan.
saving_resumed = Opslaan werkt weer, en alles is opgeslagen
unsaved_title = Je partij is niet opgeslagen
unsaved_warning = Je laatste zetten of resultaten konden niet in { $folder } worden opgeslagen. Als je nu afsluit, gaan ze verloren.
unsaved_note = Maak ruimte op de schijf en probeer het opnieuw, of kopieer de partij en plak die op een veilige plek.
unsaved_retry = Opnieuw proberen
unsaved_quit = Toch afsluiten
unsaved_still = Opslaan lukt nog steeds niet
work_crashed = een interne fout heeft het werk afgebroken; de details staan in crash.log in de configuratiemap
dealer_crashed = Tot de volgende start kunnen er geen spellen meer worden gemaakt, want { $cause }. Nieuwe partijen gebruiken de ingebouwde spellen.
results_unread = De resultaten zijn niet gelezen: { $cause }.
exported = Resultaten geëxporteerd naar { $path }
export_failed = De resultaten zijn niet geëxporteerd naar { $path }: { $cause }.
picture_files = Afbeeldingen
picture_refused = Die afbeelding kan niet als achtergrond dienen: { $cause }.
no_file_dialog = Deze desktop heeft geen bestandskiezer (xdg-desktop-portal of zenity levert er een). Kopieer het bestand naar { $folder }.
theme_partly_used = { $cause }. De rest van het thema is in gebruik.
theme_refused = Dat thema is niet te gebruiken: { $cause }.
theme_replaced = Het standaardthema is in gebruik. De reden: { $cause }.

## The daily deal

daily_command = Dagspel…
daily_title = Dagspel
daily_deal = Dagspel, { $date }
daily_button = Dagspel
daily_waiting = Het spel van vandaag spelen
daily_calendar = Kalender
daily_streak =
    { $days ->
        [0] Win het spel van vandaag om een serie te beginnen.
        [one] Je serie staat op { $days } dag.
       *[other] Je serie staat op { $days } dagen.
    }
medal =
    { $medal ->
        [gold] Gouden medaille
        [silver] Zilveren medaille
       *[bronze] Bronzen medaille
    }
medal_rule =
    { $medal ->
        [gold] Zonder hulp of ‘Terug’
        [silver] Gewonnen zonder hulp
       *[bronze] Gewonnen met hulp
    }
medal_for_gold = Voor goud: win opnieuw, zonder hulp en zonder ‘Terug’.
medal_answer_seen = Je hebt de oplossing gezien, dus deze medaille is definitief.
daily_week = De spellen worden van maandag tot zondag steeds moeilijker.
difficulty =
    { $difficulty ->
       *[easy] Mild
        [medium] Pittig
        [tricky] Zwaar
    }
medal_kept = Voor deze dag houd je de betere medaille die je al had.
month_out_of = van { $days } dagen
month_tally = { $won } van de { $days } dagen gewonnen
month_complete = Elke dag gewonnen!
win_unaided = Gewonnen zonder hulp.
win_aided = Gebruikte hulp: { $help }.
daily_day = { $level } · { $state }
daily_play = Spelen
daily_again = Opnieuw spelen
day_tried = Geprobeerd
day_missed = Gemist
day_today = Vandaag
day_to_come = Komt nog
month_previous = Vorige maand
month_next = Volgende maand
month_and_year =
    { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
weekday_short =
    { $day ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    }
share = Delen
share_result = Resultaat kopiëren
share_moves = Spel en alle zetten kopiëren
history_share = Delen: { $deal }
share_won =
    { $moves ->
        [one] Gewonnen in { $time } en { $moves } zet, { $how }
       *[other] Gewonnen in { $time } en { $moves } zetten, { $how }
    }
share_how =
    { $medal ->
        [gold] zonder hulp en zonder zetten terug te nemen
        [silver] zonder hulp
       *[bronze] met hulp
    }
share_lost =
    { $moves ->
        [one] Verloren na { $time } en { $moves } zet
       *[other] Verloren na { $time } en { $moves } zetten
    }
share_invitation = Plak dit bericht in Alternation om met dezelfde kaarten te spelen:
result_copied = Je resultaat staat op het klembord. Plak het in een chat om het te delen
back_to_game = Terug naar je partij
other_game_waits = Je andere partij wacht onder ‘Lopende partijen’

## Tips and suggestions

tip_building = Sleep een kaart of klik erop. De acht stapels bovenaan beginnen met een aas.
tip_stock = De stok gaat maar één keer rond
tip_stock_note = Klik erop voor een kaart, maar zoek eerst naar zetten op tafel.
tip_gap = Een lege kolom is kostbaar
tip_gap_note =
    { $game ->
        [interchange] Er mag alleen een heer in. Kies de heer die het meest vrijmaakt.
       *[other] Er mag elke kaart of reeks in. Bewaar hem voor iets wat in de weg ligt.
    }
tip_waste = Alleen de bovenste kaart van de aflegstapel is speelbaar
tip_waste_note = De kaarten eronder staan in de volgorde waarin ze vrijkomen. Wijs er een aan om te zien waar hij zou passen.
tip_help = Twijfel je? ‘Hint’ en ‘Terug’ staan in de werkbalk
tip_help_note = ‘Hint’ toont een goede zet en de reden. ‘Terug’ kan zo vaak als je wilt.
tips_skip = Tips overslaan
tips_again = Tips opnieuw tonen
suggest_up = Een paar keer op rij gewonnen. Klaar voor het volgende niveau?
suggest_down = Het zit even tegen. Wil je een makkelijker niveau?

## Review

review = Analyse
review_working = De partij wordt doorgenomen…
review_move = Zet { $number }: { $mv }
review_mark =
    { $kind ->
        [small] Zet { $number } was een kleine fout
        [fatal] Zet { $number } kostte de partij
        [unlucky] Zet { $number } was verstandig, maar je had pech
        [doomed] Zet { $number } kostte de partij, door pech
       *[serious] Zet { $number } was een fout
    }
review_kind =
    { $kind ->
        [small] kleine fout
        [fatal] fatale fout
        [unlucky] pech
        [doomed] verloren door pech
       *[serious] fout
    }
review_end = Verder ging de partij niet
review_fall = { $verdict }: je winstkans daalde van { $before }% naar { $after }%
review_next_mark = Volgende markering
review_try = Vanaf hier oefenen
review_no_moves = De zetten van die partij zijn niet bewaard
review_cut_short = Het bestand van deze partij was beschadigd, dus de analyse stopt bij zet { $kept } van { $moves }
review_legend = De curve schat je winstkans bij gewoon spel, zoals de kaarten lagen. De strook toont of perfect spel nog kon winnen. Een stip is een fout, en een ring is pech.
graph_curve = Je winstkans bij gewoon spel
graph_winnable = Oplosbaar bij perfect spel
graph_unknown = Onbekend
graph_lost = Niet oplosbaar
outlook_winnable = De partij is nog oplosbaar. Bij gewoon spel is je winstkans ongeveer { $percent }%.
outlook_slim = Er is nog een oplossing, maar die is moeilijk te vinden. Bij gewoon spel is je winstkans ongeveer { $percent }%.
outlook_unproved = Het is onbekend of de partij nog oplosbaar is. Bij gewoon spel is je winstkans ongeveer { $percent }%.
outlook_lost = Vanaf hier valt niet meer te winnen, hoe je ook speelt.
summary_clean_win = Je hebt gewonnen, en geen enkele zet kostte je veel.
summary_won_despite = Je hebt gewonnen, al maakte zet { $number } het moeilijker.
summary_unwinnable = Dit spel was niet te winnen, hoe je ook speelde.
summary_no_one_move = Geen enkele zet springt eruit als de oorzaak van dit verlies.
summary_no_harm = Tot nu toe heeft geen enkele zet je veel gekost.
summary_lost_at =
    { $judgement ->
        [unlucky] De partij ging verloren bij zet { $number }, maar dat kon je niet weten.
       *[mistake] Tot zet { $number } was de partij nog oplosbaar.
    }
summary_harmed_then_lost = Zet { $number } richtte de meeste schade aan, en na zet { $fatal } viel er niet meer te winnen.
summary_harmed =
    { $judgement ->
        [unlucky] Pech bij zet { $number } richtte de meeste schade aan.
       *[mistake] Zet { $number } richtte de meeste schade aan.
    }
practice = Oefening: zoek een betere zet en speel verder
practice_won = Oefening: alle kaarten zijn binnen
practice_stuck = Oefening: er zijn geen nuttige zetten meer
practice_note = Dit verandert geen resultaat, en je eigen partij blijft zoals die was.
practice_back = Terug naar de analyse
practice_end = Oefening stoppen
deed_draw = van de stok trekken
deed_home = { $card } wegspelen
deed_gap = { $card } in een lege kolom leggen
deed_run_gap = de reeks vanaf { $card } in een lege kolom leggen
deed_build = { $card } op { $parent } leggen
mark_buried_home = Door te trekken bedekte je { $card }, die naar een eindstapel had gekund.
mark_buried_gap = Door te trekken bedekte je { $card }, die de lege kolom waard was.
mark_buried_build = Door te trekken bedekte je { $card }, die op { $parent } paste.
loss_drew_early = Je trok van de stok terwijl er op tafel nog een goede zet was.
loss_buried = Door te trekken bedekte je { $card }.
loss_gap =
    { $which ->
        [last] { $card } bezette de laatste lege kolom.
       *[one] { $card } bezette een lege kolom.
    }
loss_gap_needed =
    { $which ->
        [last] { $card } bezette de laatste lege kolom, die je beter voor { $other } had kunnen bewaren.
       *[one] { $card } bezette een lege kolom die je beter voor { $other } had kunnen bewaren.
    }
loss_covered = { $card } is te vroeg op { $parent } gelegd.
loss_covered_needed = { $card } bedekte { $parent }, die nodig was voor { $other }.
loss_covered_homeward = { $card } bedekte { $parent }, die eerst naar een eindstapel had gekund.
loss_kept_down = { $card } bleef op tafel, maar had naar een eindstapel gekund.
loss_sent = { $card } is te vroeg weggespeeld.
loss_sent_needed = { $card } is weggespeeld, maar was nodig om { $other } op aan te leggen.
loss_wrong_twin = { $card } bezette de eindstapel die harder nodig was voor { $other }.
mark_better = Hier was { $better } beter.
mark_better_in_hindsight = Zoals de kaarten lagen, was { $better } beter.
mark_play_it = Die kaart spelen was beter.
lesson_question = Jouw zet: { $mv }. Zie je een betere? Doe die op tafel.
lesson_show = Zet tonen
lesson_watch = Vervolg bekijken
lesson_right = Ja, dat is beter
lesson_wrong = Die niet
lesson_in_the_game = In je partij: { $loss }
lesson_also_good = Dit is ongeveer even goed als { $better }.
lesson_loses = Daarna valt de partij niet meer te winnen.
lesson_chances = Je winstkans daalt van { $before }% naar { $after }%.
lesson_misses = Een andere zet levert veel meer op.
lesson_go_on = Tot zover goed
lesson_go_on_note = Speel door tot het iets oplevert.
lesson_take_back = Terugnemen
lesson_watching = Het betere vervolg: { $mv }
lesson_watched = Zo begint het betere vervolg
drill_start = Oefenen met je fouten
drill_title = Een fout uit een eerdere partij
drill_again = Een fout die je niet verbeterd had
drill_left =
    { $mistakes ->
        [0] Dit is de laatste van de ronde.
        [one] Er volgt er nog { $mistakes }.
       *[other] Er volgen er nog { $mistakes }.
    }
drill_done = Deze ronde is afgelopen
drill_score = Je had er { $right } van de { $mistakes } in één keer goed. Wat niet lukte, komt de volgende keer als eerste.
habit_name =
    { $habit ->
        [burying] Wat je het meest kost, is kaarten begraven in de aflegstapel
        [hurrying] Wat je het meest kost, is te vroeg van de stok trekken
        [filling] Wat je het meest kost, is lege kolommen vullen
        [covering] Wat je het meest kost, is een kaart bedekken die nog nodig is
       *[sending] Wat je het meest kost, is de verkeerde kaart wegspelen
    }
habit_advice =
    { $habit ->
        [burying] Zoek telkens voordat je trekt een plek voor de bovenste kaart van de aflegstapel.
        [hurrying] Doe eerst de zetten die een kaart omdraaien of een kolom leegmaken, en trek dan pas van de stok.
        [filling] Vul een lege kolom alleen als je daarmee een kaart omdraait, of als je de kolom weer leeg kunt maken.
        [covering] Bedenk voordat je aanlegt welke andere kaart die plek harder nodig heeft.
       *[sending] Speel de tweelingkaart weg die in de weg ligt, en houd een kaart die nodig is om op aan te leggen.
    }

learn_command = Leren…
learn_title = { $game } leren
learn_puzzles = Puzzels
learn_puzzles_first = Kleine opgaven uit echte partijen
learn_puzzles_note = Elke puzzel kost een paar zetten, zonder gokken. Ze worden moeilijker naarmate je beter wordt.
learn_rating = Je rating is { $rating }
learn_weakest = Je zwakste onderwerp is ‘{ $idea }’.
learn_chart = Verloop van je rating, tussen { $least } en { $most }
learn_solve = Puzzel oplossen
learn_lessons = Lessen
learn_steps = { $solved } van { $steps }
learn_mistakes = Je fouten
learn_no_mistakes = Fouten uit partijen die je hebt beëindigd komen hier te staan, om mee te oefenen.
aim_turn = Draai een dichte kaart om.
aim_empty = Maak een kolom leeg.
aim_empty_another = Maak nog een kolom leeg.
aim_waste = Speel de bovenste { $cards } kaarten van de aflegstapel.
aim_waste_keeping = Speel de bovenste { $cards } kaarten van de aflegstapel, en eindig met evenveel lege kolommen als aan het begin.
aim_home = Breng { $card } naar een eindstapel.
aim_win = Win de partij.
puzzle_nudge = Welke kaart?
puzzle_look = Kijk naar { FORM($card, "lowercase") }.
puzzle_solution = Oplossing tonen
puzzle_barred = Het doel is nu niet meer te halen.
puzzle_solved = Opgelost
puzzle_theme = Het onderwerp is ‘{ $idea }’.
puzzle_rating = Deze puzzel heeft een rating van ongeveer { $rating }
puzzle_next = Volgende
puzzle_skip = Overslaan
refuse_stock_in_puzzle = Voor een puzzel heb je geen kaart van de stok nodig
lesson_step = { $idea }: { $step } van { $steps }
lesson_open = Les openen
idea_name =
    { $idea ->
       *[digging] Maak vrij wat je verder helpt
        [waste] Speel tijdig van de aflegstapel
        [shifting] Verplaats een reeks
        [borrowing] Gebruik een lege kolom
        [places] Houd een plek vrij
        [twins] Kies tussen tweelingkaarten
        [holding] Houd een kaart nog op tafel
    }
idea_lesson =
    { $idea ->
       *[digging] Kijk wat er onder een kaart ligt voordat je hem verplaatst. Maak een kaart vrij waarop je een andere kunt aanleggen die nu vastzit.
        [waste] Een kaart van de aflegstapel is alleen speelbaar zolang hij bovenop ligt en ergens past. Ligt hij eenmaal in een kolom, dan kun je er ook op aanleggen, en komt de volgende vrij.
        [shifting] Een reeks die op een kaart ligt, kan naar een andere, gelijksoortige kaart. Zo komt de kaart eronder vrij, en die kan misschien al naar een eindstapel.
        [borrowing] Een lege kolom is werkruimte, dus het loont om er een vrij te maken. Parkeer er een kaart en gebruik wat daardoor vrijkomt. Kan de kaart daarna verder, dan heb je de kolom alleen geleend.
        [places] Op elke kaart kun je maar één kaart aanleggen. Bedenk voordat je aanlegt welke andere kaart die plek harder nodig heeft.
        [twins] Als beide exemplaren van een kaart dezelfde zet kunnen doen, zijn die twee zetten niet gelijk. Speel de tweelingkaart die in de weg ligt.
        [holding] Een kaart komt nooit terug van zijn eindstapel. Is hij nodig om een andere kaart op aan te leggen, gebruik hem daar dan voor en speel hem pas daarna weg.
    }
idea_lesson_colours = Een rode kaart moet op een zwarte, en een zwarte op een rode. Houd plekken vrij voor rood en voor zwart: bedenk voordat je aanlegt welke andere kaart die plek harder nodig heeft.
idea_lesson_kings = Een heer past op geen enkele kaart en heeft dus een lege kolom nodig. Ligt er een in de weg, maak dan een kolom voor hem leeg. Daarna kun je op hem aanleggen.
