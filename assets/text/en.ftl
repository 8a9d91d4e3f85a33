# Every sentence that Alternation shows or speaks. The syntax is Fluent's: https://projectfluent.org
# docs/translating.md says how to mend or add a language.

## This language

# As its speakers write it.
language_name = English
# These two stay in English. They say what to install where the system has no font for the language.
language_in_english = English
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Solitaire
desktop_summary = Two-pack solitaire with a coach and a solver
desktop_keywords = solitaire;patience;cards;breakwater;interchange;
desktop_description = Alternation, Breakwater and Interchange are three solitaires for two packs of cards. They differ in their build rule: alternating colour, any suit or the same suit.
desktop_feature_deals = Winnable deals at four levels, and a daily deal
desktop_feature_coach = Hints that say why, a review that shows what you could have done, and puzzles to learn from
desktop_feature_themes = Eight card themes, ten backgrounds, and your own
desktop_feature_saving = Statistics and saved games that survive a crash
desktop_feature_input = Play by pointer, by keyboard or with a screen reader

## Lists

list = { $list }, { $item }
list_and_more = { $list } and { $more } more
# Joins two whole sentences.
sentences = { $first } { $next }

named_value = { $name }: { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = Cancel
close = Close
deal = Deal
settings = Settings
statistics = Statistics
themes = Themes
won = Won
lost = Lost

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole }.{ $tenths }%
with_tenths = { $whole }.{ $tenths }
# Joins what comes before the last three digits of a count to those three.
with_thousands = { $thousands },{ $rest }
time_of_day = { $hour }:{ $minute }
# The current streak.
games_won = { $games } won
games_lost = { $games } lost
# "Home" is on the foundations.
cards_home = { $cards } home
move_count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

## Games and deals

# The three games keep their names, in Latin letters, in every language.
variant =
    { $game ->
       *[alternation] Alternation
        [breakwater] Breakwater
        [interchange] Interchange
    }
rule_name =
    { $game ->
       *[alternation] Alternating colour: Alternation
        [breakwater] Any suit: Breakwater
        [interchange] Same suit: Interchange
    }
rule =
    { $game ->
       *[alternation] Build down, red on black and black on red.
        [breakwater] Build down by rank, whatever the suit.
        [interchange] Build down in suit. Only a King fills a gap.
    }
rule_short =
    { $game ->
       *[alternation] Alternating colour
        [breakwater] Any suit
        [interchange] Same suit
    }
kind =
    { $kind ->
        [easy] Easy
        [medium] Medium
        [tricky] Tricky
        [daily] Daily
        [hard] Hard
        [random] Random
       *[chosen] Chosen
    }
deal_promise =
    { $kind ->
        [easy] A relaxed game. It can be won, and a small mistake rarely spoils it.
        [medium] It can be won, but you will have to think a few moves ahead.
        [tricky] It can be won, but in few ways. The hints follow one of them.
        [daily] Everyone gets the same deal today, and it can be won.
        [hard] For experts. It can be won, but the cards in view will mislead you. Hints know the way.
       *[other] A plain shuffle, which may be impossible to win.
    }
numbered_deal =
    { $kind ->
        [easy] Easy deal #{ $number }
        [medium] Medium deal #{ $number }
        [tricky] Tricky deal #{ $number }
        [hard] Hard deal #{ $number }
        [random] Random deal #{ $number }
       *[chosen] Deal #{ $number }
    }
written_deal =
    { $kind ->
        [easy] Easy deal
        [medium] Medium deal
        [tricky] Tricky deal
        [hard] Hard deal
        [random] Random deal
       *[chosen] Chosen deal
    }
new_game_of_kind =
    { $kind ->
        [easy] New easy game
        [medium] New medium game
        [tricky] New tricky game
        [hard] New hard game
       *[random] New random game
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] hint
        [coach] coach
        [check] check
        [solution] solution
        [review] review
       *[pasted] pasted moves
    }

## Cards

# A language can give a name other forms as attributes, such as `.accusative`, and use one as
# { FORM($card, "accusative") }. That works for every $card but the short ones, such as J♠.
card_name =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    } of { $suit ->
        [clubs] Clubs
        [spades] Spades
        [hearts] Hearts
       *[diamonds] Diamonds
    }
suit =
    { $suit ->
        [clubs] Clubs
        [spades] Spades
        [hearts] Hearts
       *[diamonds] Diamonds
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = { $path } was not read: { $cause }.
fault_newer = { $path } is from a newer Alternation (format { $version }), so it is neither used nor changed.
fault_repaired = { $fault } All that could be read is in use, and the original is kept beside it as { $name }.
problem = line { $line }: { $flaw }
problem_in_field = line { $line }: { $field }: { $flaw }
flaw_empty = the file is empty
flaw_no_opening_bracket = the opening bracket is missing
flaw_cut_off = the file is cut off
flaw_too_many_fields = far too many fields
flaw_repeated_field = a field is given twice, and the first is used
flaw_not_a_field = expected name: value
flaw_unknown_field = unknown field { $name }
flaw_missing = missing
flaw_bad_step = step { $place } is not a legal move
flaw_does_not_win = the line does not win
flaw_no_such_deck = there is no built-in deck "{ $name }"
flaw_too_many_marks = more than { $most } marks
flaw_not_dealt = New game does not deal that kind
file_too_large = it is larger than the limit of { $mebibytes } MiB
file_not_ordinary = it is not an ordinary file
saving_disk_full = the disk is full
saving_no_home = the system names no home folder
saving_game_in_use = another window has the same game open
saving_writer_stopped = an internal error stopped it

## Faults in themes

theme_missing = there is no theme "{ $id }"
theme_broken = { $file }: { $cause }
theme_absent = it is missing
theme_absent_after = it is missing; see also { $warning }
theme_outside = it lies outside the theme's folder
theme_newer = it is for a newer Alternation (format { $version })
theme_not_a_picture = it is not a PNG, JPEG, GIF, WebP, BMP or PPM picture
theme_no_pixels = it has no pixels
theme_too_many_pixels = { $width } × { $height } is more than the limit of { $megapixels } megapixels
theme_unpacks_too_large = it unpacks to more than the limit of { $mebibytes } MiB
theme_entities_too_large = its entities may unpack to more than the limit of { $mebibytes } MiB
theme_too_intricate = the drawing has groups more than { $depth } deep, or more than a million parts
theme_unclosed_variable = a var( is not closed
theme_no_colour = the palette has no colour "{ $name }"
theme_no_entry = it has no { $key } entry
theme_no_element = it has no element "{ $id }" to show { $side }
theme_unclear_names = cards are missing, and these names could each mean two cards: { $files }
theme_two_for_one = some cards have two files: { $pairs }
theme_used_not = { $used } is used and not { $other }
theme_courts_unknown = its ranks run from 1 to 14, and 12 could be a Queen or a Knight, so the Queens and Kings are the game's own. Bring it in with Add a deck to say which
theme_order_unknown = its pictures do not say which card each one is. Bring it in with Add a deck, which asks you
theme_not_copied = a copy of it would not look the same, perhaps because it links to a picture by its full path
theme_not_playing_cards = it is for another kind of game, and is not a pack of playing cards
theme_not_a_deck = a deck is a folder, a zip, one SVG, or one picture of 13 by 4 cards
theme_too_many_files = it holds more than the limit of { $most } files
theme_member_outside = { $name } in it leads outside the zip
theme_member_too_deep = { $name } in it is more than { $depth } folders deep
decks_left_out =
    { $sets ->
        [one] One set is left out, as it is not a pack of playing cards.
       *[other] { $sets } sets are left out, as they are not packs of playing cards.
    }
theme_no_pictures = there is no picture of { $sides }
side_face = the { $card }
side_back = the back
side_with_example = { $side } (such as { $file })

## The table

# Over the list of the cards that are buried in the waste. It has room for about 26 letters.
waste_order = Under it, next first

## The table, for a screen reader

card_table = Card table
pile_stock = Stock
pile_waste = Waste
pile_column = Column { $column }
pile_foundation =
    { $suit ->
        [clubs] Clubs foundation { $copy }
        [spades] Spades foundation { $copy }
        [hearts] Hearts foundation { $copy }
       *[diamonds] Diamonds foundation { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } card
       *[other] { $pile }, { $cards } cards
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } card: { $card }
       *[other] { $pile }, { $cards } cards: { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } card: face down
       *[other] { $pile }, { $cards } cards: face down
    }
card_in_pile = { $card }, { $pile }, card { $place } of { $cards }
buried_card =
    { $above ->
        [one] { $card }, in the waste under { $above } card.
       *[other] { $card }, in the waste under { $above } cards.
    }
buried_places = It would fit on: { $piles }.
buried_twin = Its twin is in: { $pile }.
unseen_cards = Cards not yet seen
unseen_total = Not yet seen: { $cards }
unseen_copies = { $card }: { $copies } not seen

## Menus

menu_deals = Kinds of deal
menu_coach = Coach
menu_main = Menu

## Questions

give_up_title = Give up this game?
give_up_warning = Your game of { $game } is not finished. Starting another counts it as a loss.
# For a game that has only pasted moves, or the computer's.
give_up_uncounted = Starting another game drops the moves in this one. You have made none of them, so it is not a loss.
give_up_note = Restarting is not a loss, and quitting keeps the game for next time.
give_up_confirm = Give up and deal
keep_playing = Keep playing
reset_title = Reset the statistics?
reset_warning = Every result is moved to a backup, and the statistics start again from nothing. Restore backup brings them back.
reset_confirm = Reset
choose_deal_title = Choose a deal
choose_deal_prompt = Type a deal number for { $game }, or paste 104 cards.
choose_deal_example = Such as 2026
choose_deal_note = The numbers are PySolFC's, from 1 to 20 digits.
choose_deal_confirm = Play
other_games_title = Unfinished games
other_games_none = There are no others. A game waits here while you play a daily deal, or switch to another build rule.
other_game_progress =
    { $moves ->
        [one] { $moves } move, { $home } home, { $time }
       *[other] { $moves } moves, { $home } home, { $time }
    }
resume = Resume
resume_game = Resume { $game }

## The end of a game

summary = Summary
you_won = You won!
# Each of the next three stands under its figure.
summary_time = time
summary_moves =
    { $moves ->
        [one] move
       *[other] moves
    }
summary_undos =
    { $undos ->
        [one] undo
       *[other] undos
    }
summary_statistics = See statistics
summary_deal = New deal
try_again = Try this deal again
# Which try at one deal a result was, from 2.
try_number = Try { $number }
best_time = Your fastest win took { $time }.
best_home = Your best is { $cards } home.
standing = { $won } won of { $played }.
standing_first = Your first win at { $game }!
standing_time = Your best time! { $won } won of { $played }.
standing_moves = Your fewest moves! { $won } won of { $played }.
standing_streak =
    { $wins ->
        [one] { $wins } win in a row. { $won } won of { $played }.
       *[other] { $wins } wins in a row. { $won } won of { $played }.
    }

## Settings

side_panel = Side panel
tab_cards = Cards
tab_backgrounds = Backgrounds
settings_rule = Build rule
settings_rule_note = Each rule keeps its own game in progress.
settings_new_games = New games
settings_deck = Card theme
settings_background = Background
settings_animation = Animation
animation_off = Off
animation_fast = Fast
animation_normal = Normal
animation_slow = Slow
settings_play = Play
settings_two_clicks = Click to pick up, click to put down
settings_two_clicks_note = You never need to drag.
settings_auto = Send safe cards up by themselves
settings_auto_note = Only those that no win can need.
settings_relatives = Highlight related cards
settings_relatives_note = Point at a card to see its twin and the cards that it builds on.
settings_indicator = Show if the game can be won
settings_indicator_note = Uses the hidden cards; counts as help.
settings_left_handed = Left-handed layout
settings_left_handed_note = Stock and waste on the right.
settings_clock = Show the clock
settings_appearance = Toolbar and panels
appearance_system = System
appearance_light = Light
appearance_dark = Dark
settings_sound = Sound
settings_sounds = Play sounds
settings_sounds_note = The M key turns them off and on.
settings_volume = Volume
settings_language = Language
language_of_system = Same as the system
language_no_font =
    { $language } needs a font that is not installed. { $system ->
        [linux] Install the package { $package }.
       *[other] Add the language in your system's settings.
    }
settings_size = Interface size
settings_size_note = The full size needs a larger window.

## The gallery

# Those that come with the program. Any other has its own $title.
theme_title =
    { $id ->
        [classic] Classic
        [modern] Modern
        [four-colour] Four Colour
        [large-print] Large Print
        [deco] Art Deco
        [midnight] Midnight
        [woodcut] Woodcut
        [pixel] Pixel
        [felt-green] Green Felt
        [felt-blue] Blue Felt
        [felt-burgundy] Burgundy Felt
        [oak] Oak
        [walnut] Walnut
        [marble] Marble
        [slate] Slate
        [leather] Leather
        [linen] Linen
        [night-sky] Night Sky
        [plain] Plain Colour
       *[other] { $title }
    }
gallery_built_in = Built in
gallery_own = Your own
gallery_from = From { $program }
gallery_add_picture = Add a picture…
gallery_drop_picture = You can also drop a picture on the window.
gallery_drop_deck = You can also drop a deck's folder, zip or SVG on the window.
gallery_add_deck = Add a deck…
gallery_faces = Faces
gallery_backs = Back
gallery_filter = Find by name
gallery_no_match = Nothing has that name.
back_default = The deck's own back
add_deck_file = From a zip, an SVG or one picture…
add_deck_folder = From a folder…
add_deck_title = Add { $name }?
add_deck_confirm = Add and use it
# There are always two or more.
add_deck_several = This download has { $decks } decks.
add_deck_order_note = The files do not say which card is which. Below, each row should run from Ace to King in the suit named for it.
add_deck_ranks = Order in the files
add_deck_knights = With Knights
add_deck_turns = The suits take turns
add_deck_suits = Suits
# How one picture of all the cards is cut. Each is followed by a number.
add_deck_across = Cards across
add_deck_down = Rows
add_deck_skip_columns = Skip at the left
add_deck_skip_rows = Skip at the top
add_deck_row = Row { $row }: { $suit }
# A choice in a menu, which corrects the suit of a row.
add_deck_row_is = It shows { $suit }
deck_files = Decks
deck_refused = That deck cannot be added. { $cause }.
theme_remove = Remove { $name }
theme_removed = Removed { $name }
theme_put_back = Put it back
theme_not_moved = The theme could not be moved: { $cause }.
fit_automatic = Automatic
fit_fill = Fill
fit_tile = Tile
fit_stretch = Stretch
picture_dim = Dim
colour_hue = Hue
colour_saturation = Saturation
colour_brightness = Brightness
colour_typed = Colour as #rrggbb

## Statistics

statistics_overview = Overview
statistics_history = History
statistics_reading = Reading your results…
statistics_empty = No games yet
statistics_empty_note = Win or lose your first, and it will show here.
statistics_none = No games of that kind
statistics_none_note = Choose other filters to see more.
statistics_export = Export CSV…
statistics_reset = Reset…
statistics_restore = Restore backup
statistics_restore_note = Adds the results from before the last reset.
filter_games = All games
filter_deals = All deals
filter_any = With or without help
filter_unaided = Without help
filter_aided = With help
figures_overall = Overall
figure_played = Played
figure_won = Won
figure_lost = Lost
figure_rate = Win rate
figure_streak = Current streak
figure_best_streak = Best streak
figure_best_time = Best time
figure_average_time = Average time of a win
figure_fewest_moves = Fewest moves
form_title = Won on the first try, without help
form_too_few = too few games
form_lately = lately
form_before = { $rate } before
chart_trend =
    { $games ->
        [one] Win rate so far
       *[other] Win rate, { $games } games at a time
    }
chart_trend_spoken = Win rate over time, now { $rate }
# The names of the charts' axes.
axis_game_number = Games, from the first to the latest
axis_cards_home = Cards on the foundations
axis_games = Games
chart_home = How far your games got
chart_home_all =
    { $games ->
        [one] All cards: { $games } game
       *[other] All cards: { $games } games
    }
chart_home_band =
    { $games ->
        [one] { $least } to { $most } cards: { $games } game
       *[other] { $least } to { $most } cards: { $games } games
    }
history_when = When
history_game = Game
history_result = Result
history_length = Length
history_help = Help
history_review = Review: { $deal }
statistics_mistakes = Mistakes
mistakes_counting = Going through your games…
mistakes_none = None of these games has its moves on record
# $mistakes has a decimal place.
mistakes_lately =
    { $games ->
        [one] Mistakes in your last game: { $mistakes }
       *[other] { $mistakes } mistakes a game in your last { $games }
    }
mistakes_note = Each bar is a game, solid if you won it and hollow if you lost. The line is the average of ten.
history_again = Play again: { $deal }

## Rules and controls

help_title = Rules and controls
help_rules = The rules of { $game }
help_aim = Aim
help_aim_text = Move all 104 cards to the eight foundations. Each builds up in suit from Ace to King, and gives no card back.
help_deal = The deal
help_deal_text = Seven columns of seven cards, with every other row face down. A card turns over when it is uncovered.
help_columns = Columns
help_columns_text =
    { $game ->
       *[alternation] Build down in alternating colour: a red 6 goes on a black 7.
        [breakwater] Build down by rank: any 6 goes on any 7.
        [interchange] Build down in suit: the 6 of Hearts goes only on the 7 of Hearts.
    }
help_runs = Runs
help_runs_text = A face-up run that follows the build rule moves as a unit, whole or in part.
help_gap = An empty column
help_gap_text =
    { $game ->
        [interchange] It takes only a King, or a run headed by one.
       *[other] It takes any card or run.
    }
help_stock = The stock
help_stock_text = Its 55 cards are turned one at a time, once, onto the waste. Only the top card of the waste can be played. Those under it are listed, the next one first.
help_stuck = Stuck
help_stuck_text = The stock is empty, and no moves turn a card, play a waste card or add to a foundation.
help_results = Results
help_results_text = A try is won when Finish is offered, and lost when you leave it for a new deal. Its result lists only the help before its last move. Help stays with that try, unless you were shown how to win the deal. Restart is an undo, and begins a new try once there is a result.
help_strategy = Strategy
help_columns_first = Columns first
help_columns_first_text = Turn hidden cards and empty a column before you turn the stock. It never comes round again.
help_waste = Watch the waste
help_waste_text = Low cards buried in it block the foundations. Play from it whenever you can.
help_twins = Mind the twins
help_twins_text = Each card is there twice. Send up the copy that is in the way, and keep the other to build on.
help_own =
    { $game ->
        [interchange] Choose your deals
       *[other] Keep a gap
    }
help_own_text =
    { $game ->
       *[alternation] An empty column lets you lift a blocker off a run. Fill it only for a gain.
        [breakwater] With an empty column, almost any waste card can be played. Fill it with high cards.
        [interchange] Hardly any random deal of Interchange can be won. The other levels always can.
    }
help_pointer = With the pointer
help_click_stock = Click the stock
help_draw_text = Turn a stock card.
help_click = Click a card
help_click_text = Send it, with the run on it, to its most sensible place.
help_drag = Drag
help_drag_text = Move a card or a run. The piles that take it light up.
help_peek = Hold the right button
help_peek_text = See a buried face-up card whole.
help_keys = With the keys
help_key_draw = D or Space
help_key_pick = 1 to 7, W
help_key_pick_text = Pick up the run of that column, or the waste's card. The same key again shortens it.
help_key_put = then 1 to 7
help_key_put_text = Put down the part that fits.
help_key_home = then F
help_key_home_text = Send the top card to a foundation.
help_key_escape = Escape
help_key_escape_text = Put the cards back, close what is open, or leave full screen.
help_key_arrows = Arrows, Enter
help_key_arrows_text = Move the cursor; pick up and put down. Enter twice is a click.
help_key_hint = H, then Enter
help_key_hint_text = Ask for a hint, and play it. H again gives the next best.
help_key_tab = Tab
help_key_tab_text = Go through the toolbar and the panels. Page Up and Page Down scroll.
help_key_replay = In a replay
help_key_replay_text = Left and Right step, Home and End jump, Space plays or pauses, and Enter plays on from there. In a review, Down and Up go from mark to mark. At a mistake, make a better move with the usual keys, or press H to see it and Space to watch its line. Shift and the arrows move the cursor over the cards.
help_shortcuts = Shortcuts
help_names = Names
help_names_text = Some sites call the any-suit game “Alternations”. The names here follow PySolFC, where that game is Breakwater.

## About

about_title = About Alternation
about_version = Version { $version }
about_summary = Two-pack solitaire for the desktop: Alternation, Breakwater and Interchange
about_licence = Free software under the MIT licence. The typeface is Inter, by the Inter Project Authors.
about_licences = Licences

## When there is no window

internal_error = an internal error
launch_no_display = no display was found
launch_stopped =
    Alternation has stopped: { $cause }.
    { $saved } The log is { $log }.
# One of these two is $saved.
launch_saved = Your game and results are saved.
launch_unsaved = Your latest moves and results may not have been saved.
launch_failed =
    Alternation cannot open its window ({ $causes }).
    { $system ->
        [linux] It needs an X11 or Wayland desktop with OpenGL or Vulkan. On Debian and Ubuntu, install libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 and libxi6. With no desktop, use alternation-cli.
       *[other] Install the latest driver for your graphics card.
    }

## Typed and pasted text

cause_no_suit = a card ends with its suit: C, S, H or D
cause_no_rank = a card starts with its rank: A, 2 to 10, T, J, Q or K
cause_no_source = a move is d, or starts with its source: 1 to 7 or w
cause_no_target = the source is followed by a target: 1 to 7 or f
cause_not_a_length = only a run's length, x2 to x13, can follow the target
cause_several_lines = it must be one number, on one line
cause_not_whole = it must be a whole number of 1 to 20 digits
cause_bad_groups = it must be one whole number; separators go between groups of three digits
cause_out_of_range = deals run from 1 to 99999999999999999999
bad_card = card { $place }, "{ $item }": { $cause }
bad_move = move { $place }, "{ $item }": { $cause }
bad_deal_number = deal number "{ $item }": { $cause }
bad_card_count = a deal has 104 cards, and this has { $cards }
bad_third_copy = card { $place }, "{ $item }": a third copy, and two packs hold only two
bad_variant = "{ $item }" is not a game: choose alternation, breakwater or interchange
bad_line = move { $place }, "{ $item }", is illegal: { $cause }
paste_refused = That is not a game to paste: { $cause }
paste_no_deal = there is no deal in it
# The three names are typed as they are here.
paste_unknown_name = line { $line }: expected game:, deal: or moves:
paste_repeated = line { $line }: that was already given
paste_code_cut = the code in its last line is cut short
paste_code_changed = the code in its last line has been changed
paste_several_codes = it has more than one shared game
paste_day_to_come = the daily deal of { $date } is still to come

## Commands

new_game = New game
restart = Restart
choose_deal = Choose a deal…
other_games = Unfinished games…
copy_game = Copy game
paste_game = Paste game
undo = Undo
redo = Redo
send_safe = Send safe cards up
finish = Finish
pause = Pause
hint = Hint
watch_coach = Watch the coach play
can_it_be_won = Can this still be won?
show_win = Show me a win
review_game = Review this game
back_to_draw = Back to the last stock turn
back_to_move = Go back…
back_to_winnable = Back to where it could be won
about = About
full_screen = Full screen
mute = Sound off or on
quit = Quit
# Three entries of a Mac's application menu, in the words that macOS uses.
mac_hide = Hide Alternation
mac_hide_others = Hide Others
mac_show_all = Show All
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Build rule: { $game }
time_spoken = Time { $time }
home_count = { $cards }/104
home_spoken = { $cards } of 104 cards home
indicator_checking = Checking
indicator_winnable = Winnable
indicator_won = Won
# The game goes on, but no moves win it.
indicator_lost = Lost
indicator_unknown = Unknown
indicator_spoken = Outlook: { $verdict }
indicator_note = Whether the game can still be won. This uses the hidden cards.

## Moves. With $more, the card carries a run.

move_draw = Turn a stock card
move_home = { $card } to a foundation
move_to_column =
    { $more ->
        [0] { $card } to column { $column }
        [one] { $card } and { $more } more card to column { $column }
       *[other] { $card } and { $more } more cards to column { $column }
    }
said_draw = Turned the { $card }. { $left } left.
# Every $mv is one of the three moves above.
said_move = { $mv }.
said_turned = Turned the { $card }.
said_followers =
    { $moves ->
        [one] Then { $moves } more move.
       *[other] Then { $moves } more moves.
    }
said_undone = Undone: { $mv }.
said_restart_undone = The restart is undone.
said_redone = Redone.
said_position =
    { $moves ->
        [one] After { $moves } move, with { $home } home.
       *[other] After { $moves } moves, with { $home } home.
    }
said_unpaused = The game goes on.
said_unseen_closed = The count of unseen cards is closed.
holding =
    { $cards ->
        [one] Holding the { $card }
       *[other] Holding { $cards } cards, from the { $card }
    }
put_back = Put back

## Why nothing happened

illegal_stock_empty = The stock is empty, and is turned only once
illegal_nothing = There is no card there
illegal_buried = Only the top card of the waste can be played
illegal_not_a_run = Only a face-up run that follows the build rule can move
illegal_same_column = The cards are already in that column
illegal_needs_king = Only a King can fill an empty column
illegal_rank = A card must go on one that is one rank higher
illegal_colour = Colours must alternate
illegal_suit = A card must go on its own suit
illegal_run_home = Cards go to the foundations one at a time
illegal_no_foundation = No foundation is ready for the { $card }
refuse_no_place = No place for the { $card }
refuse_nothing_held = Pick up a card first, with 1 to 7 or W
refuse_nothing_safe = No card is safe to send up
refuse_on_foundation = Cards stay on the foundations; only Undo takes one back
refuse_in_replay = This is a replay, so the cards cannot be moved. Its buttons let you play on from here.

## The coach's reasons

reason_only_stock = No move on the table makes progress.
reason_new_card = That shows a new card.
# A short card with its place, where it is hidden or its twin is in view.
named_in_column = { $card } (column { $column })
named_in_waste = { $card } (in the waste)
named_face_down = { $card } (face down in column { $column })
named_in_stock = { $card } (still in the stock)
named_unseen = { $card } (not yet seen)
# The cards in the reason_ and gain_ messages are short, such as J♠. A parent is a card that another can be built on.
reason_keeps_parent = The { $card } would cover the { $parent }, which the { $rival } may need.
reason_keeps_in_play = The { $card } could go up, but the { $child } may need it.
reason_can_wait = The { $card } can wait until you have seen the next card.
reason_keeps_foundation = The { $card } could go up, but its twin may need that foundation more.
reason_safe = No card can need it on the table.
reason_frees = That frees the { $card }, which can go up.
reason_opens = That makes a foundation ready for the { $card }.
reason_digs = That digs towards the { $card }, which can go up.
reason_digs_low = That digs towards the { $card }, which a foundation will soon need.
reason_parent = The { $parent } is then a parent for the { $card }.
reason_parent_later = That uncovers the { $card }, a parent that the waste will need.
reason_uncovers = That uncovers the { $card }.
reason_nearer_hidden = That is a step towards the hidden card in column { $column }.
reason_nearer_empty = That is a step towards emptying column { $column }.
reason_saves = Otherwise the next stock card would bury it.
reason_shortens = That gets one more card out of the waste.
reason_last_gap = It uses your last empty column.
reason_borrows_gap = It only borrows the empty column: you can get one back.
compare_order = It is as good: you can make both moves.
compare_as_good = It is about as good as the hint.
compare_idle = It does no harm, but gains nothing.
compare_worse = The hint is better.
compare_hidden_loses = As the hidden cards lie, it loses the game.
compare_unproved = No win was found after it, and the hint has one.
guide_hidden_loses = As the hidden cards lie, { $deed } loses.
guide_loses = With every card in view, { $deed } is proved to lose.
guide_hidden = It keeps a win, as the hidden cards lie.
guide_sure = It is part of a sure win.
guide_unsure = No win was found from here, and none ruled out.
cost_competes = The { $card } could go there too, but that gains less.
cost_buries = Turning the stock would bury the { $card }, which can be played.
cost_draws_early = Turning the stock would leave a good move on the table.
cost_gap = The { $card } would use up an empty column for too little.
cost_last_gap = The { $card } would use up your last empty column, which is worth more for now.
cost_gap_needed = The { $card } would take the empty column that the { $other } needs.
cost_covers = The { $card } fits on the { $parent }, but that gains less.
cost_covers_needed = The { $card } would cover the { $parent }, which the { $other } needs.
cost_covers_homeward = The { $card } would cover the { $parent }, which can go up first.
cost_keeps_down = On the table, the { $card } would only be in the way.
cost_sends_up = The { $card } could go up, but that gains less for now.
# What a move leads to, at once or within a few moves. $first and $second are each one of the five gains that follow.
gains_one = That { $first }.
gains_two = That { $first }, and then { $second }.
gains_one_later = It starts a line that { $first }.
gains_two_later = It starts a line that { $first }, and then { $second }.
gain_turns = turns a card in column { $column }
gain_empties = empties column { $column }
gain_home = lets the { $card } go up
gain_waste = frees the { $card } from the waste
gain_place = makes a place for the { $card }

## The bar under the cards

bar_advice = Advice
bar_warning = Warning
notes = Notes
remark = Remark
dismiss = Dismiss
finding_deal = Making the daily deal…
waiting_for_disk = Waiting for the disk…
finding_win = Looking for a win…

hint_play = Play it
hint_next_best = Next best: { $mv }
hint_none = The coach sees no useful move
hint_no_win = No win is left from here
verdict_winnable = Yes, this can still be won
verdict_winnable_note =
    { $moves ->
        [one] With every card known, a win takes { $moves } move.
       *[other] With every card known, a win takes { $moves } moves.
    }
verdict_lost = No, this cannot be won
verdict_lost_note = That is proved, with every card known.
verdict_unknown = Unknown
verdict_unknown_note = No win was found in the time allowed, and none was ruled out.
way_back = Back to where it could be won
way_back_found =
    { $moves ->
        [0] You are back at the start, from which the game can be won. This counts as help.
       *[other] You are back after move { $moves }, from which the game can be won. This counts as help.
    }
way_back_none = No win was found from any move of this game

no_answer = No answer: { $cause }.
stuck = No useful moves are left
stuck_summary = { $cards } home in { $time }.
leaving_loses = A new game counts this one as lost.
computer_finished = The computer finished this game
not_your_win = It is not your win.
not_your_win_and_loses = It is not your win. A new game counts this one as lost.
finish_offered = The rest plays itself
paused = Paused
paused_note = Press any key or click to go on.

## Replays

replay = Replay
replay_first = First move
replay_previous = Previous move
replay_next = Next move
replay_last = Last move
replay_play = Play
replay_timeline = Timeline
replay_take_over = Play from here
replay_place = Move { $number } of { $moves }
replay_coach = The coach: { $mv }
replay_thinking = The coach is thinking…
replay_won = All the cards are home
replay_untouched = Your own game is as you left it.
own_moves = Your moves so far
own_moves_note = Drag along the timeline, or step with the arrow keys. Each tick is a turn of the stock.
timeline_find = When was it last winnable?
timeline_winnable = It could still be won after move { $moves }
own_moves_go_back = Go back to here
take_over_title = Play on from here?
result_stands = Your result for this game is already settled, and stays as it is.
take_over_helped = The computer's moves become part of your game. If you go on to win, it counts as a win with help.
take_over_no_win = The computer has decided this game, so finishing it will not count as your win.
take_over_loses = The computer has decided this game, so finishing it will not count as your win, and a new game will count it as lost.
take_over_note = Undo takes the computer's moves back, one at a time.
take_over_confirm = Take over
# Asked before the first help in a try at a daily deal.
help_cost_title = Take help?
help_cost = If you play on after help, this try can earn only bronze. A new try can still earn gold, unless you watch the coach or are shown a win.
help_cost_answer = This shows you the answer. Any win of this deal after that earns bronze, in a new try too.
help_cost_confirm = Take help

## Remarks and warnings

restarted = Restarted. Undo takes that back
sound_off = Sound is off
sound_on = Sound is on
game_copied = The game is on the clipboard
game_taken = Another window has taken up that game
saving_stopped = Saving to { $folder } has stopped: { $cause }. Play on: everything is saved as soon as it can be.
saving_resumed = Saving works again, and everything has been saved
unsaved_title = Your game is not saved
unsaved_warning = Your latest moves or results could not be written to { $folder }. If you quit now, they are lost.
unsaved_note = Make room on the disk and try again, or copy the game and paste it somewhere safe.
unsaved_retry = Try again
unsaved_quit = Quit anyway
unsaved_still = It still cannot be saved
work_crashed = an internal error stopped the work; crash.log in the config directory has the details
dealer_crashed = No more deals can be made until the next start, because { $cause }. New games come from those that are built in.
results_unread = The results were not read: { $cause }.
exported = Results exported to { $path }
export_failed = The results were not exported to { $path }: { $cause }.
picture_files = Pictures
picture_refused = That picture cannot be the background. { $cause }.
no_file_dialog = This desktop has no file dialog (xdg-desktop-portal or zenity gives it one). Copy the file to { $folder }.
theme_partly_used = { $cause }. The rest of the theme is in use.
theme_refused = That theme cannot be used: { $cause }.
theme_replaced = The default theme is in use, because { $cause }.

## The daily deal

daily_command = Daily deal…
daily_title = Daily deal
daily_deal = Daily deal, { $date }
# In the toolbar, beside a calendar. One short word.
daily_button = Daily
daily_waiting = Play today's deal
daily_calendar = Calendar
daily_streak =
    { $days ->
        [0] Win today's deal to start a streak.
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }
medal =
    { $medal ->
        [gold] Gold medal
        [silver] Silver medal
       *[bronze] Bronze medal
    }
# How a medal is earned. Each has room for about 24 letters.
medal_rule =
    { $medal ->
        [gold] Won with no help or undo
        [silver] Won with no help
       *[bronze] Won with help
    }
medal_for_gold = For gold, win it again with no help and no undo.
medal_answer_seen = You have been shown this deal's answer, so this medal is final.
daily_week = The deals grow harder from Monday to Sunday.
# How hard a daily deal is. These are not the levels, so they have other words.
difficulty =
    { $difficulty ->
       *[easy] Gentle
        [medium] Moderate
        [tricky] Tough
    }
medal_kept = This day keeps the better medal that you won before.
# Under a count of days, such as 18, inside a wreath.
month_out_of = of { $days } days
month_tally = { $won } of { $days } days won
month_complete = Every day won!
win_unaided = Won with no help.
# $help is a list of the kinds of help.
win_aided = Help used: { $help }.
daily_day = { $level } · { $state }
daily_play = Play
daily_again = Play again
day_tried = Tried
day_missed = Missed
day_today = Today
day_to_come = Still to come
month_previous = Previous month
month_next = Next month
month_and_year =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday_short =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
share = Share
# The two entries of the menu that Share opens.
share_result = Copy the result
share_moves = Copy the deal and every move
history_share = Share: { $deal }
# The lines of a message for a chat. $how is one of the three share_how endings.
share_won =
    { $moves ->
        [one] Won in { $time } and { $moves } move, { $how }
       *[other] Won in { $time } and { $moves } moves, { $how }
    }
share_how =
    { $medal ->
        [gold] with no help and no undo
        [silver] with no help
       *[bronze] with help
    }
share_lost =
    { $moves ->
        [one] Lost after { $time } and { $moves } move
       *[other] Lost after { $time } and { $moves } moves
    }
share_invitation = Paste this message into Alternation to play the same cards:
result_copied = Your result is on the clipboard. Paste it into a chat to share it
back_to_game = Back to your game
other_game_waits = Your other game is waiting under Unfinished games

## Tips and suggestions

tip_building = Drag or click a card. Aces start the eight piles at the top.
tip_stock = The stock is turned only once
tip_stock_note = Click it for a card, but look for moves on the table first.
tip_gap = An empty column is precious
tip_gap_note =
    { $game ->
        [interchange] Only a King can fill it. Choose the one that frees the most.
       *[other] It takes any card or run. Keep it for one that is in your way.
    }
tip_waste = Only the top card of the waste can be played
tip_waste_note = The cards under it are listed in the order in which they will come up. Point at one to see where it could go.
tip_help = Unsure? Hint and Undo are in the toolbar
tip_help_note = Hint shows a good move and why. Undo takes back as many as you like.
tips_skip = Skip tips
tips_again = Show the tips again
suggest_up = Several wins in a row. Ready for the next level?
suggest_down = Those were tough games. Would you like an easier level?

## Review

review = Review
review_working = Going through the game…
review_move = Move { $number }: { $mv }
review_mark =
    { $kind ->
        [small] Move { $number } was a small mistake
        [fatal] Move { $number } lost the game
        [unlucky] Move { $number } was sound, but unlucky
        [doomed] Move { $number } lost the game, by bad luck
       *[serious] Move { $number } was a mistake
    }
# In a narrow list, after the move's number.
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
review_next_mark = Next mark
review_try = Try from here
review_no_moves = The moves of that game were not kept
review_cut_short = This game's file was damaged, so the review stops at move { $kept } of { $moves }
review_legend = The curve estimates your chances with ordinary play, as the cards lay. The band says whether perfect play could still win. A dot is a mistake, and a ring is bad luck.
graph_curve = Your chances with ordinary play
graph_winnable = Perfect play still wins
graph_unknown = Not known
graph_lost = Cannot be won
outlook_winnable = The game can still be won. With ordinary play, your chances are about { $percent }%.
outlook_slim = A win still exists, but it is hard to find. With ordinary play, your chances are about { $percent }%.
outlook_unproved = It is not known whether the game can still be won. With ordinary play, your chances are about { $percent }%.
outlook_lost = From here the game cannot be won, however it is played.
# One sentence for a whole game.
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
practice = Practice: find a better move, and play on
practice_won = Practice: all the cards are home
practice_stuck = Practice: no useful moves are left
practice_note = It changes no result, and your own game is as you left it.
practice_back = Back to the review
practice_end = End practice
# From here on the cards are short, such as J♠. $better is one of the deeds.
deed_draw = turning the stock
deed_home = sending the { $card } up
deed_gap = moving the { $card } to an empty column
deed_run_gap = moving the run from the { $card } to an empty column
deed_build = putting the { $card } on the { $parent }
mark_buried_home = Turning the stock buried the { $card }, which could have gone up.
mark_buried_gap = Turning the stock buried the { $card }, which was worth the empty column.
mark_buried_build = Turning the stock buried the { $card }, which fitted on the { $parent }.
# What a move lost. $other is another card, and $which is "last" if it was the only empty column.
loss_drew_early = The stock was turned with a good move still on the table.
loss_buried = Turning the stock buried the { $card }.
loss_gap =
    { $which ->
        [last] The { $card } used up the last empty column.
       *[one] The { $card } used up an empty column.
    }
loss_gap_needed =
    { $which ->
        [last] The { $card } used up the last empty column, which was better kept for the { $other }.
       *[one] The { $card } used up an empty column that was better kept for the { $other }.
    }
loss_covered = The { $card } went on the { $parent } too soon.
loss_covered_needed = The { $card } covered the { $parent }, which the { $other } needed.
loss_covered_homeward = The { $card } covered the { $parent }, which could have gone up first.
loss_kept_down = The { $card } stayed on the table when it could have gone up.
loss_sent = The { $card } went up too soon.
loss_sent_needed = The { $card } went up, but the { $other } needed it as a parent.
loss_wrong_twin = The { $card } took the foundation that the { $other } needed more.
mark_better = Better was { $better }.
mark_better_in_hindsight = As the cards lay, { $better } was better.
# It follows a sentence that has already named the better move.
mark_play_it = Playing it was better.
lesson_question = Your move was: { $mv }. Can you find a better move? Make it on the table.
lesson_show = Show me
lesson_watch = Watch the line
lesson_right = Yes, that is better
lesson_wrong = Not that one
lesson_in_the_game = In your game: { $loss }
lesson_also_good = It is about as good as { $better }.
lesson_loses = After it, the game cannot be won.
lesson_chances = Your chances fall from { $before }% to { $after }%.
lesson_misses = Another move does much more.
lesson_go_on = So far, so good
lesson_go_on_note = Play on until it pays off.
lesson_take_back = Take it back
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

## Learn. A parent is a card that another can be built on, and twins are the two copies of a card.

learn_command = Learn…
learn_title = Learn { $game }
learn_puzzles = Puzzles
learn_puzzles_first = Small problems from real games
learn_puzzles_note = Each takes a few moves, with no guessing. They grow harder as you do better.
learn_rating = Your rating is { $rating }
learn_weakest = Your weakest theme is “{ $idea }”.
learn_chart = Your rating over time, between { $least } and { $most }
learn_solve = Solve a puzzle
learn_lessons = Lessons
# How many of a lesson's positions are solved.
learn_steps = { $solved } of { $steps }
learn_mistakes = Your mistakes
learn_no_mistakes = Mistakes from the games that you finish will be here to practise.
aim_turn = Turn a hidden card.
aim_empty = Empty a column.
aim_empty_another = Empty one more column.
# $cards is from 2 to 5.
aim_waste = Play the top { $cards } cards of the waste.
aim_waste_keeping = Play the top { $cards } cards of the waste, and end with as many empty columns as at the start.
# The card is short, such as J♠.
aim_home = Get the { $card } to a foundation.
aim_win = Win the game.
puzzle_nudge = Which card?
# The card has its full name.
puzzle_look = Look at the { $card }.
puzzle_solution = Show the solution
puzzle_barred = The goal is now out of reach.
puzzle_solved = Solved
puzzle_theme = The theme is “{ $idea }”.
puzzle_rating = This puzzle is rated about { $rating }
# A button that goes on to another puzzle.
puzzle_next = Next
# The same button, while the puzzle is unsolved.
puzzle_skip = Skip
refuse_stock_in_puzzle = A puzzle needs no card from the stock
lesson_step = { $idea }: { $step } of { $steps }
lesson_open = Open the lesson
# Each has room for about 32 letters.
idea_name =
    { $idea ->
       *[digging] Dig where it helps
        [waste] Play the waste in time
        [shifting] Shift a run
        [borrowing] Use an empty column
        [places] Keep a place open
        [twins] Choose between twins
        [holding] Hold a parent back
    }
idea_lesson =
    { $idea ->
       *[digging] Before you move a card, look at what lies under it. Dig where the uncovered card will be a parent (a card to build on) for one that is stuck.
        [waste] A waste card can be played only while it is on top and has a place. Once it is in a column, it is a parent too, and the next one comes free.
        [shifting] A run can move from the card that it is built on to another that would take it. That frees the card under it, which may be ready for its foundation.
        [borrowing] An empty column is room to work in, so it pays to clear one. Park a card there and use what that uncovers. If the card can then move on, you have only borrowed the column.
        [places] Only one card can be built on each card. Before you take such a place, ask which other card needs it more.
        [twins] When both copies of a card can make the same move, the two moves are not the same. Play the twin that is in the way.
        [holding] A card never comes back from its foundation. If another card needs it as a parent to lie on, let it do that job first.
    }
# Takes the place of [places] in Alternation.
idea_lesson_colours = A red card needs a black parent, and a black card a red one. Keep places open in both colours: before you build on a card, ask which other card needs it more.
# Takes the place of [borrowing] in Interchange.
idea_lesson_kings = A King cannot be built on anything, so it needs an empty column. When one is in the way, clear a column for it. The King can then be built on.
