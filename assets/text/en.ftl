# Every sentence that Alternation shows or speaks. The syntax is Fluent's: https://projectfluent.org

## Lists

list = { $list }, { $item }
list_and_more = { $list } and { $more } more

## Cards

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
