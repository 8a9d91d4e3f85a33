# Every sentence that Alternation shows or speaks. The syntax is Fluent's: https://projectfluent.org

## Lists

list = { $list }, { $item }
list_and_more = { $list } and { $more } more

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
games_won = { $games } won
games_lost = { $games } lost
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
kind =
    { $kind ->
        [easy] Easy
        [hard] Hard
        [random] Random
       *[chosen] Chosen
    }
deal_promise =
    { $kind ->
        [easy] The coach wins it without peeking.
        [hard] It can be won, but not by the coach.
       *[other] Any shuffle. It may be impossible.
    }
numbered_deal =
    { $kind ->
        [easy] Easy deal #{ $number }
        [hard] Hard deal #{ $number }
        [random] Random deal #{ $number }
       *[chosen] Deal #{ $number }
    }
written_deal =
    { $kind ->
        [easy] Easy deal
        [hard] Hard deal
        [random] Random deal
       *[chosen] Chosen deal
    }
new_game_of_kind =
    { $kind ->
        [easy] New easy game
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
       *[pasted] pasted
    }

## Cards

rank_letter =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }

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
theme_not_a_picture = it is not a PNG, JPEG, GIF or WebP picture
theme_no_pixels = it has no pixels
theme_too_many_pixels = { $width } × { $height } is more than the limit of { $megapixels } megapixels
theme_unpacks_too_large = it unpacks to more than the limit of { $mebibytes } MiB
theme_entities_too_large = its entities may unpack to more than the limit of { $mebibytes } MiB
theme_too_intricate = the drawing has groups more than { $depth } deep, or more than a million parts
theme_unclosed_variable = a var( is not closed
theme_no_colour = the palette has no colour "{ $name }"
theme_no_entry = it has no { $key } entry
theme_no_element = it has no element "{ $id }" to show { $side }
theme_no_pictures = there is no picture of { $sides }
side_face = the { $card }
side_back = the back
side_with_example = { $side } (such as { $file })

## The table

waste_label = Waste: { $cards }
waste_order = oldest first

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
give_up_note = Restart and Undo cost nothing, and quitting keeps the game for next time.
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
other_games_none = There are no others. Games of the other rules wait here, and so do those from a second window.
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
summary_deal = Deal again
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
settings_size = Interface size
settings_size_note = The full size needs a larger window.

## The gallery

gallery_built_in = Built in
gallery_own = Your own
gallery_from = From { $program }
gallery_add_picture = Add a picture…
gallery_drop_picture = Or drop a PNG, JPEG or WebP on the window.
gallery_add_deck = A folder of 52 pictures and a back, such as AS.png and back.png, is a deck. Put it in { $folder }.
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
filter_any = Any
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
figure_average_time = Average time
figure_fewest_moves = Fewest moves
chart_ring = Wins and losses
chart_ring_spoken = { $won } won and { $lost } lost
chart_trend =
    { $games ->
        [one] Win rate, last game
       *[other] Win rate, last { $games } games
    }
chart_trend_spoken = Win rate over time, now { $rate }
chart_home = Cards on the foundations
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
help_stock_text = Its 55 cards are turned one at a time, once, onto the waste. The waste is spread so that you can read it, and only its last card, the bright one, can be played.
help_stuck = Stuck
help_stuck_text = The stock is empty, and no moves turn a card, play a waste card or add to a foundation.
help_results = Results
help_results_text = A game counts from your first move, and leaving it for a new deal is a loss. Undo, Restart and quitting are not. A game that the computer finishes is not your win.
help_strategy = Strategy
help_columns_first = Columns first
help_columns_first_text = Turn hidden cards and empty a column before you turn the stock. It never comes round again.
help_waste = Watch the waste
help_waste_text = Low cards buried in it block the foundations. Play from it whenever you can.
help_twins = Mind the twins
help_twins_text = Each card is there twice. Send up the copy that is in the way, and keep the other as a parent.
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
help_key_hint_text = Ask for a hint, and play it.
help_key_tab = Tab
help_key_tab_text = Go through the toolbar and the panels. Page Up and Page Down scroll.
help_key_replay = In a replay
help_key_replay_text = Left and Right step, Home and End jump, Space plays or pauses, and Enter plays on from there.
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
    Your game and results are saved. The log is { $log }.
launch_failed =
    Alternation cannot open its window ({ $causes }).
    { $system ->
        [linux] It needs an X11 or Wayland desktop with OpenGL or Vulkan. On Debian and Ubuntu, install libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 and libxi6. With no desktop, use alternation-cli.
       *[other] Install the latest driver for your graphics card.
    }
