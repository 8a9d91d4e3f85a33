# Hindi. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = हिन्दी
language_in_english = Hindi
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = सॉलिटेयर
desktop_summary = ताश के दो पैक वाला सॉलिटेयर, कोच और सॉल्वर के साथ
desktop_keywords = सॉलिटेयर;पेशेंस;ताश;पत्ते;solitaire;patience;cards;breakwater;interchange;
desktop_description = Alternation, Breakwater और Interchange ताश के दो पैक से खेले जाने वाले तीन सॉलिटेयर हैं। इनमें फ़र्क़ पत्ते लगाने के नियम का है: बारी-बारी से लाल-काला, कोई भी सूट या एक ही सूट।
desktop_feature_deals = चार स्तरों पर जीती जा सकने वाली डीलें, और एक दैनिक डील
desktop_feature_coach = कारण बताने वाले संकेत, समीक्षा जो दिखाए कि क्या बेहतर हो सकता था, और सीखने के लिए पहेलियाँ
desktop_feature_themes = पत्तों की आठ थीम, दस बैकग्राउंड, और आपके अपने भी
desktop_feature_saving = आँकड़े और सहेजी हुई बाज़ियाँ, जो क्रैश होने पर भी बची रहें
desktop_feature_input = माउस, कीबोर्ड या स्क्रीन रीडर से खेलें

## Lists

list = { $list }, { $item }
list_and_more = { $list } और { $more } अन्य
sentences = { $first } { $next }

named_value = { $name }: { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = रद्द करें
close = बंद करें
deal = डील
settings = सेटिंग
statistics = आँकड़े
themes = थीम
won = जीत
lost = हार

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole }.{ $tenths }%
with_tenths = { $whole }.{ $tenths }
with_thousands = { $thousands },{ $rest }
time_of_day = { $hour }:{ $minute }
games_won = { $games } जीत
games_lost = { $games } हार
cards_home = घर में { $cards }
move_count =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] जन॰
        [2] फ़र॰
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुल॰
        [8] अग॰
        [9] सित॰
        [10] अक्टू॰
        [11] नव॰
       *[12] दिस॰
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
       *[alternation] लाल-काला: Alternation
        [breakwater] कोई भी सूट: Breakwater
        [interchange] एक ही सूट: Interchange
    }
rule =
    { $game ->
       *[alternation] घटते क्रम में लगाएँ, काले पर लाल और लाल पर काला।
        [breakwater] घटते क्रम में लगाएँ, सूट कोई भी हो।
        [interchange] एक ही सूट में घटते क्रम में लगाएँ। खाली कॉलम में सिर्फ़ बादशाह।
    }
rule_short =
    { $game ->
       *[alternation] बारी-बारी से लाल-काला
        [breakwater] कोई भी सूट
        [interchange] एक ही सूट
    }
kind =
    { $kind ->
        [easy] आसान
        [medium] मध्यम
        [tricky] पेचीदा
        [daily] दैनिक
        [hard] कठिन
        [random] रैंडम
       *[chosen] चुनी हुई
    }
deal_promise =
    { $kind ->
        [easy] आराम की बाज़ी। जीत मुमकिन है, और छोटी गलती से खेल कम ही बिगड़ता है।
        [medium] जीत मुमकिन है, पर कुछ चालें आगे की सोचनी होंगी।
        [tricky] जीत मुमकिन है, पर रास्ते कम हैं। संकेत उनमें से एक पर ले चलते हैं।
        [daily] आज सबको एक ही डील मिलती है, और उसमें जीत मुमकिन है।
        [hard] माहिरों के लिए। जीत मुमकिन है, पर खुले पत्ते आपको भटकाएँगे। संकेत रास्ता जानते हैं।
       *[other] पत्ते यूँ ही फेंटे गए हैं, इसलिए जीत नामुमकिन भी हो सकती है।
    }
numbered_deal =
    { $kind ->
        [easy] आसान डील #{ $number }
        [medium] मध्यम डील #{ $number }
        [tricky] पेचीदा डील #{ $number }
        [hard] कठिन डील #{ $number }
        [random] रैंडम डील #{ $number }
       *[chosen] डील #{ $number }
    }
written_deal =
    { $kind ->
        [easy] आसान डील
        [medium] मध्यम डील
        [tricky] पेचीदा डील
        [hard] कठिन डील
        [random] रैंडम डील
       *[chosen] चुनी हुई डील
    }
new_game_of_kind =
    { $kind ->
        [easy] नई आसान बाज़ी
        [medium] नई मध्यम बाज़ी
        [tricky] नई पेचीदा बाज़ी
        [hard] नई कठिन बाज़ी
       *[random] नई रैंडम बाज़ी
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] संकेत
        [coach] कोच
        [check] जाँच
        [solution] हल
        [review] समीक्षा
       *[pasted] पेस्ट की गई चालें
    }

## Cards

card_name =
    { $suit ->
        [clubs] चिड़ी
        [spades] हुकुम
        [hearts] पान
       *[diamonds] ईंट
    } { $rank ->
        [1] का इक्का
        [2] की दुक्की
        [3] की तिक्की
        [4] का चौका
        [5] का पंजा
        [6] का छक्का
        [7] का सत्ता
        [8] का अट्ठा
        [9] का नहला
        [10] का दहला
        [11] का गुलाम
        [12] की बेगम
        [13] का बादशाह
       *[other] का { $rank }
    }
    .oblique =
        { $suit ->
            [clubs] चिड़ी
            [spades] हुकुम
            [hearts] पान
           *[diamonds] ईंट
        } { $rank ->
            [1] के इक्के
            [2] की दुक्की
            [3] की तिक्की
            [4] के चौके
            [5] के पंजे
            [6] के छक्के
            [7] के सत्ते
            [8] के अट्ठे
            [9] के नहले
            [10] के दहले
            [11] के गुलाम
            [12] की बेगम
            [13] के बादशाह
           *[other] के { $rank }
        }
suit =
    { $suit ->
        [clubs] चिड़ी
        [spades] हुकुम
        [hearts] पान
       *[diamonds] ईंट
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }।
fault_unread = { $path } को पढ़ा नहीं गया: { $cause }।
fault_newer = फ़ाइल { $path } Alternation के नए संस्करण की है (फ़ॉर्मैट { $version }), इसलिए इसे न इस्तेमाल किया जाएगा, न बदला जाएगा।
fault_repaired = { $fault } जितना पढ़ा जा सका, वह इस्तेमाल में है, और मूल फ़ाइल उसी जगह { $name } नाम से रखी है।
problem = लाइन { $line }: { $flaw }
problem_in_field = लाइन { $line }: { $field }: { $flaw }
flaw_empty = फ़ाइल खाली है
flaw_no_opening_bracket = शुरू का ब्रैकेट नहीं है
flaw_cut_off = फ़ाइल अधूरी है
flaw_too_many_fields = फ़ील्ड बहुत ज़्यादा हैं
flaw_repeated_field = एक फ़ील्ड दो बार है, और पहला मान लिया गया है
flaw_not_a_field = यहाँ "नाम: मान" होना चाहिए
flaw_unknown_field = अनजान फ़ील्ड { $name }
flaw_missing = मौजूद नहीं है
flaw_bad_step = चाल { $place } नियम के ख़िलाफ़ है
flaw_does_not_win = इन चालों से जीत नहीं होती
flaw_no_such_deck = "{ $name }" नाम का कोई बिल्ट-इन डेक नहीं है
flaw_too_many_marks = { $most } से ज़्यादा निशान हैं
flaw_not_dealt = "नई बाज़ी" से इस तरह की डील नहीं मिलती
file_too_large = आकार { $mebibytes } MiB की सीमा से ज़्यादा है
file_not_ordinary = यह सामान्य फ़ाइल नहीं है
saving_disk_full = डिस्क भर गई है
saving_no_home = सिस्टम में कोई होम फ़ोल्डर तय नहीं है
saving_game_in_use = यही बाज़ी दूसरी विंडो में खुली है
saving_writer_stopped = एक अंदरूनी गड़बड़ी ने इसे रोक दिया

## Faults in themes

theme_missing = "{ $id }" नाम की कोई थीम नहीं है
theme_broken = { $file }: { $cause }
theme_absent = यह मौजूद नहीं है
theme_absent_after = यह मौजूद नहीं है; यह भी देखें: { $warning }
theme_outside = यह थीम के फ़ोल्डर से बाहर है
theme_newer = यह Alternation के नए संस्करण के लिए है (फ़ॉर्मैट { $version })
theme_not_a_picture = यह PNG, JPEG, GIF, WebP, BMP या PPM तस्वीर नहीं है
theme_no_pixels = इसमें कोई पिक्सेल नहीं है
theme_too_many_pixels = { $width } × { $height } का आकार { $megapixels } मेगापिक्सेल की सीमा से ज़्यादा है
theme_unpacks_too_large = खुलने पर इसका आकार { $mebibytes } MiB की सीमा से ज़्यादा है
theme_entities_too_large = खुलने पर इसकी एंटिटी का आकार { $mebibytes } MiB की सीमा से ज़्यादा हो सकता है
theme_too_intricate = ड्रॉइंग में ग्रुप { $depth } स्तर से ज़्यादा गहरे हैं, या दस लाख से ज़्यादा हिस्से हैं
theme_unclosed_variable = एक var( बंद नहीं किया गया है
theme_no_colour = पैलेट में "{ $name }" रंग नहीं है
theme_no_entry = इसमें { $key } एंट्री नहीं है
theme_no_element = इसमें { $side } दिखाने के लिए "{ $id }" एलिमेंट नहीं है
theme_unclear_names = कुछ पत्ते नहीं हैं, और इनमें से हर नाम दो पत्तों का हो सकता है: { $files }
theme_two_for_one = कुछ पत्तों की दो फ़ाइलें हैं: { $pairs }
theme_used_not = { $used } इस्तेमाल में है, { $other } नहीं
theme_courts_unknown = इसके पत्तों के नंबर 1 से 14 तक हैं, और 12 बेगम भी हो सकता है और घुड़सवार भी, इसलिए बेगम और बादशाह खेल के अपने हैं। सही पत्ता बताने के लिए इसे "डेक जोड़ें" से लाएँ
theme_order_unknown = इसकी तस्वीरों से पता नहीं चलता कि कौन-सी किस पत्ते की है। इसे "डेक जोड़ें" से लाएँ, वहाँ आपसे पूछा जाएगा
theme_not_copied = इसकी कॉपी इसके जैसी नहीं दिखेगी, शायद इसलिए कि इसमें कोई तस्वीर अपने पूरे पाथ से जुड़ी है
theme_not_playing_cards = यह किसी और तरह के खेल के लिए है, ताश का पैक नहीं है
theme_not_a_deck = डेक एक फ़ोल्डर, zip, एक SVG या 13 × 4 पत्तों की एक तस्वीर होता है
theme_too_many_files = इसमें { $most } की सीमा से ज़्यादा फ़ाइलें हैं
theme_member_outside = इसमें { $name } का पाथ zip से बाहर जाता है
theme_member_too_deep = इसमें { $name } की गहराई { $depth } फ़ोल्डर से ज़्यादा है
decks_left_out =
    { $sets ->
        [one] { $sets } सेट छोड़ दिया गया है, क्योंकि वह ताश का पैक नहीं है।
       *[other] { $sets } सेट छोड़ दिए गए हैं, क्योंकि वे ताश के पैक नहीं हैं।
    }
theme_no_pictures = इनकी तस्वीर नहीं है: { $sides }
side_face = { $card }
side_back = पत्ते की पीठ
side_with_example = { $side } (जैसे { $file })

## The table

waste_order = इसके नीचे, अगला सबसे पहले

## The table, for a screen reader

card_table = ताश की मेज़
pile_stock = गड्डी
pile_waste = खुली ढेरी
pile_column = कॉलम { $column }
pile_foundation =
    { $suit ->
        [clubs] चिड़ी का घर { $copy }
        [spades] हुकुम का घर { $copy }
        [hearts] पान का घर { $copy }
       *[diamonds] ईंट का घर { $copy }
    }
pile_size =
    { $cards ->
        [0] { $pile }, { $cards } पत्ते
        [one] { $pile }, { $cards } पत्ता
       *[other] { $pile }, { $cards } पत्ते
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } पत्ता: { $card }
       *[other] { $pile }, { $cards } पत्ते: { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } पत्ता: बंद
       *[other] { $pile }, { $cards } पत्ते: बंद
    }
card_in_pile = { $card }, { $pile }, पत्ता { $place }, कुल { $cards }
buried_card =
    { $above ->
        [one] { $card }, खुली ढेरी में { $above } पत्ते के नीचे।
       *[other] { $card }, खुली ढेरी में { $above } पत्तों के नीचे।
    }
buried_places = यह पत्ता यहाँ लग सकता है: { $piles }।
buried_twin = इसका जुड़वाँ यहाँ है: { $pile }।
unseen_cards = अब तक अनदेखे पत्ते
unseen_total = अब तक अनदेखे: { $cards }
unseen_copies = { $card }: { $copies } दिखना बाकी

## Menus

menu_deals = डील के प्रकार
menu_coach = कोच
menu_main = मेन्यू

## Questions

give_up_title = यह बाज़ी छोड़ दें?
give_up_warning = { $game } की आपकी बाज़ी अभी अधूरी है। दूसरी शुरू करने पर इसमें आपकी हार मानी जाएगी।
give_up_uncounted = दूसरी बाज़ी शुरू करने पर इसकी चालें हट जाएँगी। इनमें से कोई चाल आपने नहीं चली, इसलिए यह हार नहीं मानी जाएगी।
give_up_note = फिर शुरू करना हार नहीं है, और बाहर निकलने पर बाज़ी अगली बार के लिए बची रहती है।
give_up_confirm = छोड़ें और बाँटें
keep_playing = खेलते रहें
reset_title = आँकड़े रीसेट करें?
reset_warning = सारे नतीजे बैकअप में चले जाएँगे और आँकड़े शून्य से शुरू होंगे। "बैकअप लौटाएँ" से वे वापस आ जाते हैं।
reset_confirm = रीसेट करें
choose_deal_title = डील चुनें
choose_deal_prompt = { $game } के लिए डील नंबर लिखें, या 104 पत्ते पेस्ट करें।
choose_deal_example = जैसे 2026
choose_deal_note = नंबर PySolFC वाले ही हैं, 1 से 20 अंकों के।
choose_deal_confirm = खेलें
other_games_title = अधूरी बाज़ियाँ
other_games_none = और कोई बाज़ी नहीं है। जब आप दैनिक डील या किसी दूसरे नियम की बाज़ी खेलते हैं, तब पिछली बाज़ी यहाँ रखी रहती है।
other_game_progress =
    { $moves ->
        [one] { $moves } चाल, घर में { $home }, { $time }
       *[other] { $moves } चालें, घर में { $home }, { $time }
    }
resume = जारी रखें
resume_game = { $game } जारी रखें

## The end of a game

summary = सारांश
you_won = आपकी जीत हुई!
summary_time = समय
summary_moves =
    { $moves ->
        [one] चाल
       *[other] चालें
    }
summary_undos =
    { $undos ->
        [one] चाल वापस
       *[other] चालें वापस
    }
summary_statistics = आँकड़े देखें
summary_deal = नई डील
try_again = यह डील फिर खेलें
try_number = कोशिश { $number }
best_time = आपकी सबसे तेज़ जीत { $time } में हुई थी।
best_home = आपका रिकॉर्ड: घर में { $cards }।
standing = { $played } में से { $won } में जीत।
standing_first = { $game } में आपकी पहली जीत!
standing_time = आपका सबसे अच्छा समय! { $played } में से { $won } में जीत।
standing_moves = आपकी सबसे कम चालें! { $played } में से { $won } में जीत।
standing_streak = लगातार { $wins } जीत। { $played } में से { $won } में जीत।

## Settings

side_panel = साइड पैनल
tab_cards = पत्ते
tab_backgrounds = बैकग्राउंड
settings_rule = लगाने का नियम
settings_rule_note = हर नियम की अपनी अलग बाज़ी चलती रहती है।
settings_new_games = नई बाज़ियाँ
settings_deck = पत्तों की थीम
settings_background = बैकग्राउंड
settings_animation = ऐनिमेशन
animation_off = बंद
animation_fast = तेज़
animation_normal = सामान्य
animation_slow = धीमा
settings_play = खेल
settings_two_clicks = एक क्लिक से उठाएँ, दूसरे से रखें
settings_two_clicks_note = खींचने की ज़रूरत नहीं पड़ती।
settings_auto = सुरक्षित पत्ते अपने आप घर भेजें
settings_auto_note = सिर्फ़ वे, जिन्हें रोके रखना जीत के लिए ज़रूरी नहीं।
settings_relatives = संबंधित पत्ते हाइलाइट करें
settings_relatives_note = पत्ते पर माउस ले जाकर उसका जुड़वाँ और वे पत्ते देखें जिन पर वह लगता है।
settings_indicator = दिखाएँ कि जीत मुमकिन है या नहीं
settings_indicator_note = बंद पत्ते देखता है; मदद में गिना जाता है।
settings_left_handed = बाएँ हाथ का लेआउट
settings_left_handed_note = गड्डी और खुली ढेरी दाईं ओर।
settings_clock = घड़ी दिखाएँ
settings_appearance = टूलबार और पैनल
appearance_system = सिस्टम
appearance_light = हल्का
appearance_dark = गहरा
settings_sound = आवाज़
settings_sounds = आवाज़ चालू रखें
settings_sounds_note = M दबाने से आवाज़ बंद और चालू होती है।
settings_volume = वॉल्यूम
settings_language = भाषा
language_of_system = सिस्टम की भाषा
language_no_font =
    { $language } के लिए ज़रूरी फ़ॉन्ट इंस्टॉल नहीं है। { $system ->
        [linux] { $package } पैकेज इंस्टॉल करें।
       *[other] अपने सिस्टम की सेटिंग में यह भाषा जोड़ें।
    }
settings_size = इंटरफ़ेस का आकार
settings_size_note = पूरे आकार के लिए बड़ी विंडो चाहिए।

## The gallery

theme_title =
    { $id ->
        [classic] क्लासिक
        [modern] आधुनिक
        [four-colour] चार रंग
        [large-print] बड़े अक्षर
        [deco] आर्ट डेको
        [midnight] आधी रात
        [woodcut] लकड़ी का छापा
        [pixel] पिक्सेल
        [felt-green] हरा नमदा
        [felt-blue] नीला नमदा
        [felt-burgundy] मैरून नमदा
        [oak] बलूत
        [walnut] अखरोट
        [marble] संगमरमर
        [slate] स्लेट
        [leather] चमड़ा
        [linen] लिनन
        [night-sky] रात का आसमान
        [plain] सादा रंग
       *[other] { $title }
    }
gallery_built_in = बिल्ट-इन
gallery_own = आपके अपने
gallery_from = { $program } से
gallery_add_picture = तस्वीर जोड़ें…
gallery_drop_picture = तस्वीर को खींचकर विंडो पर भी छोड़ा जा सकता है।
gallery_drop_deck = डेक के फ़ोल्डर, zip या SVG को खींचकर विंडो पर भी छोड़ा जा सकता है।
gallery_add_deck = डेक जोड़ें…
gallery_faces = सामने
gallery_backs = पीठ
gallery_filter = नाम से खोजें
gallery_no_match = इस नाम से कुछ नहीं मिला।
back_default = डेक की अपनी पीठ
add_deck_file = zip, SVG या एक तस्वीर से…
add_deck_folder = फ़ोल्डर से…
add_deck_title = { $name } जोड़ें?
add_deck_confirm = जोड़कर इस्तेमाल करें
add_deck_several = इस डाउनलोड में { $decks } डेक हैं।
add_deck_order_note = फ़ाइलों से पता नहीं चलता कि किसमें कौन-सा पत्ता है। नीचे हर पंक्ति में उसके बताए गए सूट के पत्ते इक्के से बादशाह तक होने चाहिए।
add_deck_ranks = फ़ाइलों में क्रम
add_deck_knights = घुड़सवारों के साथ
add_deck_turns = सूट बारी-बारी से
add_deck_suits = सूट
add_deck_across = हर पंक्ति में पत्ते
add_deck_down = पंक्तियाँ
add_deck_skip_columns = बाईं ओर छोड़ें
add_deck_skip_rows = ऊपर छोड़ें
add_deck_row = पंक्ति { $row }: { $suit }
add_deck_row_is = इसमें { $suit } है
deck_files = डेक
deck_refused = यह डेक जोड़ा नहीं जा सकता। { $cause }।
theme_remove = { $name } हटाएँ
theme_removed = { $name } को हटा दिया गया
theme_put_back = वापस लाएँ
theme_not_moved = थीम की जगह बदली नहीं जा सकी: { $cause }।
fit_automatic = ऑटो
fit_fill = भरें
fit_tile = टाइल
fit_stretch = फैलाएँ
picture_dim = मद्धिम
colour_hue = रंगत
colour_saturation = गाढ़ापन
colour_brightness = चमक
colour_typed = रंग, #rrggbb के रूप में

## Statistics

statistics_overview = एक नज़र
statistics_history = इतिहास
statistics_reading = आपके नतीजे पढ़े जा रहे हैं…
statistics_empty = अभी कोई बाज़ी नहीं
statistics_empty_note = पहली बाज़ी जीतें या हारें, वह यहाँ दिखेगी।
statistics_none = इस तरह की कोई बाज़ी नहीं
statistics_none_note = और देखने के लिए दूसरे फ़िल्टर चुनें।
statistics_export = CSV एक्सपोर्ट…
statistics_reset = रीसेट…
statistics_restore = बैकअप लौटाएँ
statistics_restore_note = पिछले रीसेट से पहले के नतीजे जोड़ देता है।
filter_games = सभी खेल
filter_deals = सभी डीलें
filter_any = मदद से या बिना मदद
filter_unaided = बिना मदद
filter_aided = मदद से
figures_overall = कुल
figure_played = बाज़ियाँ
figure_won = जीत
figure_lost = हार
figure_rate = जीत दर
figure_streak = मौजूदा सिलसिला
figure_best_streak = रिकॉर्ड सिलसिला
figure_best_time = रिकॉर्ड समय
figure_average_time = जीत का औसत समय
figure_fewest_moves = सबसे कम चालें
form_title = पहली कोशिश में, बिना मदद के जीत
form_too_few = बहुत कम बाज़ियाँ
form_lately = हाल में
form_before = पहले { $rate }
chart_trend =
    { $games ->
        [one] अब तक की जीत दर
       *[other] जीत दर, हर { $games } बाज़ियों में
    }
chart_trend_spoken = समय के साथ जीत दर, अभी { $rate }
axis_game_number = बाज़ियाँ, पहली से अब तक
axis_cards_home = घर पहुँचे पत्ते
axis_games = बाज़ियाँ
chart_home = आपकी बाज़ियाँ कहाँ तक पहुँचीं
chart_home_all =
    { $games ->
        [one] सभी पत्ते: { $games } बाज़ी
       *[other] सभी पत्ते: { $games } बाज़ियाँ
    }
chart_home_band =
    { $games ->
        [one] { $least } से { $most } पत्ते: { $games } बाज़ी
       *[other] { $least } से { $most } पत्ते: { $games } बाज़ियाँ
    }
history_when = कब
history_game = खेल
history_result = नतीजा
history_length = चालें
history_help = मदद
history_review = समीक्षा: { $deal }
statistics_mistakes = गलतियाँ
mistakes_counting = आपकी बाज़ियाँ जाँची जा रही हैं…
mistakes_none = इनमें से किसी बाज़ी की चालें दर्ज नहीं हैं
mistakes_lately =
    { $games ->
        [one] आपकी पिछली बाज़ी में गलतियाँ: { $mistakes }
       *[other] आपकी पिछली { $games } बाज़ियों में औसतन { $mistakes } गलतियाँ
    }
mistakes_note = हर बाज़ी की एक पट्टी, जीत पर भरी हुई और हार पर खोखली। रेखा दस बाज़ियों का औसत है।
history_again = फिर खेलें: { $deal }

## Rules and controls

help_title = नियम और कंट्रोल
help_rules = { $game } के नियम
help_aim = लक्ष्य
help_aim_text = सभी 104 पत्ते आठ घरों में पहुँचाएँ। हर घर में एक ही सूट के पत्ते इक्के से बादशाह तक लगते हैं, और वहाँ से कोई पत्ता लौटता नहीं।
help_deal = डील
help_deal_text = सात-सात पत्तों के सात कॉलम, जिनमें हर दूसरी कतार बंद होती है। ऊपर के पत्ते हटते ही बंद पत्ता खुल जाता है।
help_columns = कॉलम
help_columns_text =
    { $game ->
       *[alternation] घटते क्रम में, बारी-बारी से लाल और काला लगाएँ: लाल छक्का काले सत्ते पर लगता है।
        [breakwater] घटते क्रम में लगाएँ: कोई भी छक्का किसी भी सत्ते पर लगता है।
        [interchange] एक ही सूट में घटते क्रम में लगाएँ: पान का छक्का सिर्फ़ पान के सत्ते पर लगता है।
    }
help_runs = लड़ियाँ
help_runs_text = नियम से लगे खुले पत्तों की लड़ी एक साथ चलती है, पूरी या उसका कुछ हिस्सा।
help_gap = खाली कॉलम
help_gap_text =
    { $game ->
        [interchange] इसमें सिर्फ़ बादशाह, या उससे शुरू होने वाली लड़ी रख सकते हैं।
       *[other] इसमें कोई भी पत्ता या लड़ी रख सकते हैं।
    }
help_stock = गड्डी
help_stock_text = इसके 55 पत्ते एक-एक करके, एक ही बार, खुली ढेरी पर पलटे जाते हैं। खुली ढेरी का सिर्फ़ सबसे ऊपर का पत्ता चला जा सकता है। उसके नीचे के पत्ते सूची में दिखते हैं, अगला सबसे पहले।
help_stuck = बाज़ी अटकना
help_stuck_text = गड्डी खाली है, और कैसे भी चलें, न कोई पत्ता खुलता है, न खुली ढेरी से निकलता है, न घर जाता है।
help_results = नतीजे
help_results_text = "पूरा करें" का विकल्प मिलते ही कोशिश में जीत मानी जाती है, और नई डील के लिए उसे छोड़ने पर हार। नतीजे में सिर्फ़ आख़िरी चाल से पहले की मदद दर्ज होती है। डील के साथ सिर्फ़ दिखाया गया हल जुड़ा रहता है। "फिर शुरू करें" चाल वापस लेने में गिना जाता है, और नतीजा आ चुका हो तो उससे नई कोशिश शुरू होती है।
help_strategy = रणनीति
help_columns_first = पहले कॉलम सँभालें
help_columns_first_text = गड्डी से पत्ता पलटने से पहले बंद पत्ते खोलें और कोई कॉलम खाली करें। गड्डी दोबारा नहीं मिलती।
help_waste = खुली ढेरी पर नज़र रखें
help_waste_text = इसमें दबे छोटे पत्ते घरों को आगे नहीं बढ़ने देते। जब भी हो सके, इसमें से चलें।
help_twins = जुड़वाँ पत्ते याद रखें
help_twins_text = हर पत्ता दो बार है। जो रास्ते में हो उसे घर भेजें, और दूसरे को पत्ते लगाने के लिए रखें।
help_own =
    { $game ->
        [interchange] डील सोचकर चुनें
       *[other] एक कॉलम खाली रखें
    }
help_own_text =
    { $game ->
       *[alternation] खाली कॉलम हो तो लड़ी पर अड़ा पत्ता हटाया जा सकता है। उसे तभी भरें जब फ़ायदा हो।
        [breakwater] खाली कॉलम हो तो खुली ढेरी का लगभग हर पत्ता चला जा सकता है। उसे बड़े पत्तों से भरें।
        [interchange] Interchange की शायद ही कोई रैंडम डील जीती जा सकती है। बाकी स्तरों पर जीत हमेशा मुमकिन है।
    }
help_pointer = माउस से
help_click_stock = गड्डी पर क्लिक
help_draw_text = गड्डी से पत्ता पलटें।
help_click = पत्ते पर क्लिक
help_click_text = उसे, उस पर लगी लड़ी समेत, सबसे सही जगह भेजें।
help_drag = खींचें
help_drag_text = पत्ता या लड़ी ले जाएँ। जिन ढेरियों पर उसे रख सकते हैं, वे चमक उठती हैं।
help_peek = दायाँ बटन दबाए रखें
help_peek_text = नीचे दबा खुला पत्ता पूरा देखें।
help_keys = कीबोर्ड से
help_key_draw = D या Space
help_key_pick = 1 से 7, W
help_key_pick_text = उस कॉलम की लड़ी, या खुली ढेरी का पत्ता उठाएँ। वही कुंजी फिर दबाने से लड़ी छोटी होती है।
help_key_put = फिर 1 से 7
help_key_put_text = जितना हिस्सा लग सके, उतना रखें।
help_key_home = फिर F
help_key_home_text = सबसे ऊपर का पत्ता घर भेजें।
help_key_escape = Escape
help_key_escape_text = पत्ते वापस रखें, जो खुला हो उसे बंद करें, या फ़ुल स्क्रीन से निकलें।
help_key_arrows = तीर, Enter
help_key_arrows_text = कर्सर चलाएँ; पत्ते उठाएँ और रखें। दो बार Enter यानी एक क्लिक।
help_key_hint = H, फिर Enter
help_key_hint_text = संकेत माँगें और वह चाल चलें। फिर H दबाने पर अगला विकल्प मिलता है।
help_key_tab = Tab
help_key_tab_text = टूलबार और पैनलों में आगे बढ़ें। Page Up और Page Down से स्क्रॉल करें।
help_key_replay = रीप्ले में
help_key_replay_text = बाएँ और दाएँ तीर से एक-एक चाल देखें, Home और End से शुरू या अंत पर जाएँ, Space से चलाएँ या रोकें, और Enter से वहीं से आगे खेलें। समीक्षा में नीचे और ऊपर के तीर एक निशान से दूसरे पर ले जाते हैं। किसी गलती पर सामान्य कुंजियों से बेहतर चाल चलें, या उसे देखने के लिए H और उसके आगे की चालें देखने के लिए Space दबाएँ। Shift के साथ तीर दबाने से कर्सर पत्तों पर चलता है।
help_shortcuts = शॉर्टकट
help_names = नाम
help_names_text = कुछ साइटें किसी भी सूट वाले खेल को “Alternations” कहती हैं। यहाँ नाम PySolFC के अनुसार हैं, जिसमें वह खेल Breakwater है।

## About

about_title = Alternation के बारे में
about_version = संस्करण { $version }
about_summary = डेस्कटॉप के लिए ताश के दो पैक वाला सॉलिटेयर: Alternation, Breakwater और Interchange
about_licence = MIT लाइसेंस के तहत मुक्त सॉफ़्टवेयर। फ़ॉन्ट Inter है, जिसे Inter Project Authors ने बनाया है।
about_licences = लाइसेंस

## When there is no window

internal_error = एक अंदरूनी गड़बड़ी
launch_no_display = कोई डिस्प्ले नहीं मिला
launch_stopped =
    Alternation बंद हो गया है: { $cause }।
    { $saved } लॉग यहाँ है: { $log }
launch_saved = आपकी बाज़ी और नतीजे सहेजे हुए हैं।
launch_unsaved = हो सकता है आपकी आख़िरी चालें और नतीजे सहेजे न गए हों।
launch_failed =
    Alternation अपनी विंडो नहीं खोल पा रहा ({ $causes })।
    { $system ->
        [linux] इसे OpenGL या Vulkan वाला X11 या Wayland डेस्कटॉप चाहिए। Debian और Ubuntu पर libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 और libxi6 इंस्टॉल करें। डेस्कटॉप न हो तो alternation-cli इस्तेमाल करें।
       *[other] अपने ग्राफ़िक्स कार्ड का सबसे नया ड्राइवर इंस्टॉल करें।
    }

## Typed and pasted text

cause_no_suit = पत्ते के अंत में उसका सूट आता है: C, S, H या D
cause_no_rank = पत्ते के शुरू में उसका मान आता है: A, 2 से 10, T, J, Q या K
cause_no_source = चाल या तो d होती है, या उठाने की जगह से शुरू होती है: 1 से 7 या w
cause_no_target = उठाने की जगह के बाद रखने की जगह आती है: 1 से 7 या f
cause_not_a_length = रखने की जगह के बाद सिर्फ़ लड़ी की लंबाई आ सकती है, x2 से x13
cause_several_lines = एक ही संख्या होनी चाहिए, एक ही लाइन में
cause_not_whole = 1 से 20 अंकों की पूर्ण संख्या होनी चाहिए
cause_bad_groups = एक ही पूर्ण संख्या होनी चाहिए; विभाजक तीन-तीन अंकों के बीच ही आते हैं
cause_out_of_range = डीलें 1 से 99999999999999999999 तक हैं
bad_card = पत्ता { $place }, "{ $item }": { $cause }
bad_move = चाल { $place }, "{ $item }": { $cause }
bad_deal_number = डील नंबर "{ $item }": { $cause }
bad_card_count = डील में 104 पत्ते होते हैं, जबकि इसमें { $cards }
bad_third_copy = पत्ता { $place }, "{ $item }": तीसरी बार आया है, जबकि दो पैक में ऐसे दो ही होते हैं
bad_variant = "{ $item }" कोई खेल नहीं है: alternation, breakwater या interchange चुनें
bad_line = चाल { $place }, "{ $item }", नियम के ख़िलाफ़ है: { $cause }
paste_refused = यह पेस्ट करने लायक बाज़ी नहीं है: { $cause }
paste_no_deal = इसमें कोई डील नहीं है
paste_unknown_name = लाइन { $line }: यहाँ game:, deal: या moves: होना चाहिए
paste_repeated = लाइन { $line }: यह पहले ही दिया जा चुका है
paste_code_cut = इसकी आख़िरी लाइन का कोड अधूरा है
paste_code_changed = इसकी आख़िरी लाइन का कोड बदला गया है
paste_several_codes = इसमें शेयर की गई एक से ज़्यादा बाज़ियाँ हैं
paste_day_to_come = { $date } की दैनिक डील अभी आनी बाकी है

## Commands

new_game = नई बाज़ी
restart = फिर शुरू करें
choose_deal = डील चुनें…
other_games = अधूरी बाज़ियाँ…
copy_game = बाज़ी कॉपी करें
paste_game = बाज़ी पेस्ट करें
undo = चाल वापस
redo = फिर चलें
send_safe = सुरक्षित पत्ते घर भेजें
finish = पूरा करें
pause = रोकें
hint = संकेत
watch_coach = कोच को खेलते देखें
can_it_be_won = क्या जीत अब भी मुमकिन है?
show_win = जीत का रास्ता दिखाएँ
review_game = इस बाज़ी की समीक्षा
back_to_draw = गड्डी की पिछली चाल पर लौटें
back_to_move = पीछे जाएँ…
back_to_winnable = जहाँ जीत मुमकिन थी, वहाँ लौटें
about = परिचय
full_screen = फ़ुल स्क्रीन
mute = आवाज़ बंद या चालू
quit = बाहर निकलें
mac_hide = Alternation छिपाएँ
mac_hide_others = अन्य छिपाएँ
mac_show_all = सभी दिखाएँ
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = लगाने का नियम: { $game }
time_spoken = समय { $time }
home_count = { $cards }/104
home_spoken = घर पहुँचे पत्ते: 104 में से { $cards }
indicator_checking = जाँच जारी
indicator_winnable = जीत मुमकिन
indicator_won = जीत
indicator_lost = हार तय
indicator_unknown = पता नहीं
indicator_spoken = आसार: { $verdict }
indicator_note = बाज़ी अब भी जीती जा सकती है या नहीं। इसके लिए बंद पत्ते देखे जाते हैं।

## Moves. With $more, the card carries a run.

move_draw = गड्डी से नया पत्ता
move_home = { $card } घर में
move_to_column =
    { $more ->
        [0] { $card } कॉलम { $column } में
        [one] { $card } और { $more } अन्य पत्ता कॉलम { $column } में
       *[other] { $card } और { $more } अन्य पत्ते कॉलम { $column } में
    }
said_draw = पत्ता पलटा: { $card }। { $left } बाकी।
said_move = { $mv }।
said_turned = पत्ता खुला: { $card }।
said_followers =
    { $moves ->
        [one] फिर { $moves } और चाल।
       *[other] फिर { $moves } और चालें।
    }
said_undone = चाल वापस ली: { $mv }।
said_restart_undone = फिर शुरू करने से पहले की स्थिति लौट आई।
said_redone = वापस ली हुई चाल दोबारा चल दी।
said_position =
    { $moves ->
        [one] { $moves } चाल के बाद, घर में { $home }।
       *[other] { $moves } चालों के बाद, घर में { $home }।
    }
said_unpaused = बाज़ी फिर जारी है।
said_unseen_closed = अनदेखे पत्तों की गिनती बंद कर दी गई।
holding =
    { $cards ->
        [one] हाथ में { $card }
       *[other] हाथ में { $cards } पत्ते, { FORM($card, "oblique") } से शुरू
    }
put_back = वापस रख दिया

## Why nothing happened

illegal_stock_empty = गड्डी खाली है, और दोबारा नहीं मिलती
illegal_nothing = वहाँ कोई पत्ता नहीं है
illegal_buried = खुली ढेरी का सिर्फ़ सबसे ऊपर का पत्ता चला जा सकता है
illegal_not_a_run = सिर्फ़ नियम से लगे खुले पत्तों की लड़ी चल सकती है
illegal_same_column = पत्ते पहले से उसी कॉलम में हैं
illegal_needs_king = खाली कॉलम में सिर्फ़ बादशाह आ सकता है
illegal_rank = पत्ता अपने से ठीक एक अंक बड़े पत्ते पर ही लगता है
illegal_colour = लाल और काले पत्ते बारी-बारी से लगते हैं
illegal_suit = पत्ता अपने ही सूट पर लगता है
illegal_run_home = पत्ते एक-एक करके ही घर जाते हैं
illegal_no_foundation = { FORM($card, "oblique") } के लिए अभी कोई घर तैयार नहीं है
refuse_no_place = { FORM($card, "oblique") } के लिए कोई जगह नहीं है
refuse_nothing_held = पहले 1 से 7 या W दबाकर कोई पत्ता उठाएँ
refuse_nothing_safe = अभी कोई पत्ता घर भेजना सुरक्षित नहीं है
refuse_on_foundation = घर पहुँचे पत्ते वहीं रहते हैं; सिर्फ़ "चाल वापस" से लौटते हैं
refuse_in_replay = यह रीप्ले है, इसलिए पत्ते नहीं चले जा सकते। इसके बटनों से आप यहाँ से आगे खेल सकते हैं।

## The coach's reasons

reason_only_stock = मेज़ की किसी चाल से बाज़ी आगे नहीं बढ़ती।
reason_new_card = इससे नया पत्ता दिखेगा।
named_in_column = { $card } (कॉलम { $column })
named_in_waste = { $card } (खुली ढेरी में)
named_face_down = { $card } (कॉलम { $column } में बंद)
named_in_stock = { $card } (अभी गड्डी में)
named_unseen = { $card } (अब तक अनदेखा)
reason_keeps_parent = { $card } लगाने से { $parent } वाला पत्ता ढक जाएगा, जिसकी { $rival } को ज़रूरत पड़ सकती है।
reason_keeps_in_play = { $card } को घर भेज सकते हैं, पर { $child } को इसकी ज़रूरत पड़ सकती है।
reason_can_wait = { $card } को अगला पत्ता देखने के बाद भी चल सकते हैं।
reason_keeps_foundation = { $card } को घर भेज सकते हैं, पर इसके जुड़वाँ को उस घर की ज़्यादा ज़रूरत पड़ सकती है।
reason_safe = मेज़ पर किसी पत्ते को इसकी ज़रूरत नहीं पड़ेगी।
reason_frees = इससे { $card } वाला पत्ता आज़ाद होगा, जो घर जा सकता है।
reason_opens = इससे { $card } के लिए एक घर तैयार होगा।
reason_digs = इससे { $card } वाले पत्ते की ओर रास्ता बनेगा, जो घर जा सकता है।
reason_digs_low = इससे { $card } वाले पत्ते की ओर रास्ता बनेगा, जिसकी घर में जल्द ज़रूरत होगी।
reason_parent = तब { $card } को { $parent } पर लगा सकेंगे।
reason_parent_later = इससे { $card } वाला पत्ता ऊपर आएगा, जिसकी खुली ढेरी के पत्तों को ज़रूरत पड़ेगी।
reason_uncovers = इससे { $card } वाला पत्ता ऊपर आ जाएगा।
reason_nearer_hidden = यह कॉलम { $column } के बंद पत्ते की ओर एक कदम है।
reason_nearer_empty = यह कॉलम { $column } खाली करने की ओर एक कदम है।
reason_saves = वरना यह गड्डी के अगले पत्ते के नीचे दब जाएगा।
reason_shortens = इससे खुली ढेरी से एक और पत्ता निकलेगा।
reason_last_gap = इस चाल से आपका आख़िरी खाली कॉलम भर जाएगा।
reason_borrows_gap = खाली कॉलम बस उधार लिया जा रहा है: आप एक कॉलम फिर खाली कर सकते हैं।
compare_order = यह चाल भी उतनी ही अच्छी है: आप दोनों चालें चल सकते हैं।
compare_as_good = यह चाल लगभग संकेत वाली चाल जितनी ही अच्छी है।
compare_idle = इससे नुकसान नहीं, पर कोई फ़ायदा भी नहीं।
compare_worse = संकेत वाली चाल बेहतर है।
compare_hidden_loses = बंद पत्ते जैसे पड़े हैं, उस हिसाब से यह हार की चाल है।
compare_unproved = इसके बाद जीत का रास्ता नहीं मिला, जबकि संकेत वाली चाल के बाद रास्ता है।
guide_hidden_loses = बंद पत्ते जैसे पड़े हैं, उस हिसाब से { $deed } हार की चाल है।
guide_loses = सारे पत्ते सामने हैं, और यह साबित हो चुका है कि { $deed } हार की चाल है।
guide_hidden = बंद पत्ते जैसे पड़े हैं, उस हिसाब से इस चाल के बाद भी जीत मुमकिन रहती है।
guide_sure = यह एक पक्की जीत का हिस्सा है।
guide_unsure = यहाँ से न जीत का रास्ता मिला, न यह साबित हुआ कि रास्ता नहीं है।
cost_competes = { $card } वाला पत्ता भी वहाँ जा सकता है, पर उससे कम फ़ायदा है।
cost_buries = गड्डी से पत्ता पलटने पर { $card } वाला पत्ता दब जाएगा, जो चला जा सकता है।
cost_draws_early = गड्डी से पत्ता पलटने पर मेज़ की एक अच्छी चाल रह जाएगी।
cost_gap = { $card } से एक खाली कॉलम भर जाएगा, और फ़ायदा बहुत कम होगा।
cost_last_gap = { $card } से आख़िरी खाली कॉलम भर जाएगा, जिसे अभी खाली रखने में ज़्यादा फ़ायदा है।
cost_gap_needed = { $card } से वह खाली कॉलम भर जाएगा, जिसकी { $other } को ज़रूरत है।
cost_covers = { $card } को { $parent } पर लगा सकते हैं, पर उससे कम फ़ायदा है।
cost_covers_needed = { $card } लगाने से { $parent } वाला पत्ता ढक जाएगा, जिसकी { $other } को ज़रूरत है।
cost_covers_homeward = { $card } लगाने से { $parent } वाला पत्ता ढक जाएगा, जो पहले घर जा सकता है।
cost_keeps_down = मेज़ पर { $card } वाला पत्ता सिर्फ़ रास्ता रोकेगा।
cost_sends_up = { $card } को घर भेज सकते हैं, पर अभी उससे कम फ़ायदा है।
gains_one = इससे { $first }।
gains_two = इससे { $first } और फिर { $second }।
gains_one_later = कुछ और चालों के बाद इससे { $first }।
gains_two_later = कुछ और चालों के बाद इससे { $first } और फिर { $second }।
gain_turns = कॉलम { $column } में एक पत्ता खुलता है
gain_empties = कॉलम { $column } खाली होता है
gain_home = { $card } के लिए घर का रास्ता खुलता है
gain_waste = { $card } वाला पत्ता खुली ढेरी से निकलता है
gain_place = { $card } के लिए जगह बनती है

## The bar under the cards

bar_advice = सलाह
bar_warning = चेतावनी
notes = सूचनाएँ
remark = टिप्पणी
dismiss = हटाएँ
finding_deal = दैनिक डील बन रही है…
waiting_for_disk = डिस्क का इंतज़ार है…
finding_win = जीत का रास्ता ढूँढा जा रहा है…

hint_play = चाल चलें
hint_next_best = अगला विकल्प: { $mv }
hint_none = कोच को कोई काम की चाल नहीं दिखती
hint_no_win = यहाँ से अब जीत मुमकिन नहीं है
verdict_winnable = हाँ, जीत अब भी मुमकिन है
verdict_winnable_note =
    { $moves ->
        [one] सारे पत्ते मालूम हों, तो जीत में { $moves } चाल लगती है।
       *[other] सारे पत्ते मालूम हों, तो जीत में { $moves } चालें लगती हैं।
    }
verdict_lost = नहीं, जीत मुमकिन नहीं है
verdict_lost_note = हर पत्ता देखकर यह साबित हो चुका है।
verdict_unknown = पता नहीं
verdict_unknown_note = तय समय में न जीत का रास्ता मिला, न यह साबित हुआ कि रास्ता नहीं है।
way_back = जीत लायक स्थिति पर लौटें
way_back_found =
    { $moves ->
        [0] आप फिर शुरुआत पर हैं, जहाँ से जीत मुमकिन है। यह मदद में गिना जाता है।
       *[other] आप फिर चाल { $moves } के बाद की स्थिति पर हैं, जहाँ से जीत मुमकिन है। यह मदद में गिना जाता है।
    }
way_back_none = इस बाज़ी की किसी भी चाल से जीत का रास्ता नहीं मिला

no_answer = जवाब नहीं मिला: { $cause }।
stuck = कोई काम की चाल नहीं बची
stuck_summary = घर पहुँचे पत्ते: { $cards }, समय: { $time }।
leaving_loses = नई बाज़ी शुरू करने पर मौजूदा बाज़ी में हार मानी जाएगी।
computer_finished = यह बाज़ी कंप्यूटर ने पूरी की
not_your_win = यह आपकी जीत नहीं है।
not_your_win_and_loses = यह आपकी जीत नहीं है। नई बाज़ी शुरू करने पर मौजूदा बाज़ी में हार मानी जाएगी।
finish_offered = बाकी बाज़ी अपने आप पूरी हो सकती है
paused = बाज़ी रुकी है
paused_note = जारी रखने के लिए कोई कुंजी दबाएँ या क्लिक करें।

## Replays

replay = रीप्ले
replay_first = पहली चाल
replay_previous = पिछली चाल
replay_next = अगली चाल
replay_last = आख़िरी चाल
replay_play = चलाएँ
replay_timeline = टाइमलाइन
replay_take_over = यहाँ से खेलें
replay_place = चाल { $number }, कुल { $moves }
replay_coach = कोच: { $mv }
replay_thinking = कोच सोच रहा है…
replay_won = सारे पत्ते घर पहुँच गए
replay_untouched = आपकी अपनी बाज़ी जैसी थी, वैसी ही है।
own_moves = अब तक की आपकी चालें
own_moves_note = टाइमलाइन पर खींचें, या तीर कुंजियाँ दबाएँ। हर लकीर का मतलब है कि वहाँ गड्डी से पत्ता पलटा गया।
timeline_find = जीत कहाँ तक मुमकिन थी?
timeline_winnable = जीत का रास्ता आख़िरी बार चाल { $moves } के बाद मिलता है
own_moves_go_back = यहाँ लौटें
take_over_title = यहाँ से आगे खेलें?
result_stands = इस बाज़ी का आपका नतीजा तय हो चुका है, और वही रहेगा।
take_over_helped = कंप्यूटर की चालें आपकी बाज़ी का हिस्सा बन जाएँगी। आगे जीत हुई, तो वह मदद से मिली जीत गिनी जाएगी।
take_over_no_win = इस बाज़ी का फ़ैसला कंप्यूटर कर चुका है, इसलिए इसे पूरा करने पर भी आपकी जीत नहीं मानी जाएगी।
take_over_loses = इस बाज़ी का फ़ैसला कंप्यूटर कर चुका है, इसलिए इसे पूरा करने पर भी आपकी जीत नहीं मानी जाएगी, और नई बाज़ी शुरू करने पर मौजूदा बाज़ी में हार मानी जाएगी।
take_over_note = "चाल वापस" से कंप्यूटर की चालें एक-एक करके वापस होती हैं।
take_over_confirm = खुद खेलें
help_cost_title = मदद लें?
help_cost = मदद के बाद खेलते रहने पर इस कोशिश में सिर्फ़ कांस्य मिल सकता है। नई कोशिश में स्वर्ण तब भी मिल सकता है, अगर आप कोच का खेल या जीत का रास्ता न देखें।
help_cost_answer = इससे आपको हल दिख जाएगा। उसके बाद इस डील की हर जीत पर कांस्य मिलेगा, नई कोशिश में भी।
help_cost_confirm = मदद लें

## Remarks and warnings

restarted = बाज़ी फिर शुरू हुई। "चाल वापस" से पहले जैसी हो जाएगी
sound_off = आवाज़ बंद है
sound_on = आवाज़ चालू है
game_copied = बाज़ी क्लिपबोर्ड पर कॉपी हो गई
game_taken = वह बाज़ी अब दूसरी विंडो में चल रही है
saving_stopped = { $folder } में सहेजना रुक गया है: { $cause }। खेलते रहें: मुमकिन होते ही सब सहेज लिया जाएगा।
saving_resumed = सहेजना फिर चालू है, और सब सहेज लिया गया है
unsaved_title = आपकी बाज़ी सहेजी नहीं गई है
unsaved_warning = आपकी हाल की चालें या नतीजे { $folder } में लिखे नहीं जा सके। अभी बाहर निकलने पर वे खो जाएँगे।
unsaved_note = डिस्क पर जगह बनाकर फिर कोशिश करें, या बाज़ी कॉपी करके किसी सुरक्षित जगह पेस्ट कर लें।
unsaved_retry = फिर कोशिश करें
unsaved_quit = फिर भी निकलें
unsaved_still = अब भी सहेजा नहीं जा सका
work_crashed = एक अंदरूनी गड़बड़ी से काम रुक गया; ब्योरा कॉन्फ़िग फ़ोल्डर की crash.log में है
dealer_crashed = प्रोग्राम दोबारा खोलने तक और डीलें नहीं बन सकतीं, क्योंकि { $cause }। नई बाज़ियाँ बिल्ट-इन डीलों से मिलेंगी।
results_unread = नतीजे पढ़े नहीं गए: { $cause }।
exported = नतीजे { $path } में एक्सपोर्ट हो गए
export_failed = नतीजे { $path } में एक्सपोर्ट नहीं हुए: { $cause }।
picture_files = तस्वीरें
picture_refused = यह तस्वीर बैकग्राउंड नहीं बन सकती। { $cause }।
no_file_dialog = इस डेस्कटॉप में फ़ाइल चुनने का डायलॉग नहीं है (यह xdg-desktop-portal या zenity से मिलता है)। फ़ाइल को { $folder } में कॉपी करें।
theme_partly_used = { $cause }। बाकी थीम इस्तेमाल में है।
theme_refused = यह थीम इस्तेमाल नहीं हो सकती: { $cause }।
theme_replaced = डिफ़ॉल्ट थीम इस्तेमाल में है। कारण: { $cause }।

## The daily deal

daily_command = दैनिक डील…
daily_title = दैनिक डील
daily_deal = दैनिक डील, { $date }
daily_button = दैनिक
daily_waiting = आज की डील खेलें
daily_calendar = कैलेंडर
daily_streak =
    { $days ->
        [0] सिलसिला शुरू करने के लिए आज की डील जीतें।
       *[other] आपका सिलसिला { $days } दिन का है।
    }
medal =
    { $medal ->
        [gold] स्वर्ण पदक
        [silver] रजत पदक
       *[bronze] कांस्य पदक
    }
medal_rule =
    { $medal ->
        [gold] न मदद, न चाल वापस
        [silver] बिना मदद के जीत
       *[bronze] मदद से जीत
    }
medal_for_gold = स्वर्ण के लिए बिना मदद और बिना चाल वापस लिए फिर जीतें।
medal_answer_seen = आप इस डील का हल देख चुके हैं, इसलिए यही पदक रहेगा।
daily_week = सोमवार से रविवार तक डीलें कठिन होती जाती हैं।
difficulty =
    { $difficulty ->
       *[easy] हल्की
        [medium] दरमियानी
        [tricky] कड़ी
    }
medal_kept = इस दिन के लिए पहले जीता हुआ बेहतर पदक बना रहेगा।
month_out_of = कुल { $days } दिन
month_tally = { $days } में से { $won } दिन जीत
month_complete = हर दिन जीत!
win_unaided = बिना मदद के जीत।
win_aided = ली गई मदद: { $help }।
daily_day = { $level } · { $state }
daily_play = खेलें
daily_again = फिर खेलें
day_tried = कोशिश की
day_missed = छूट गई
day_today = आज
day_to_come = आनी बाकी
month_previous = पिछला महीना
month_next = अगला महीना
month_and_year =
    { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    } { $year }
weekday_short =
    { $day ->
        [1] सोम
        [2] मंगल
        [3] बुध
        [4] गुरु
        [5] शुक्र
        [6] शनि
       *[7] रवि
    }
share = शेयर
share_result = नतीजा कॉपी करें
share_moves = डील और सारी चालें कॉपी करें
history_share = शेयर करें: { $deal }
share_won =
    { $moves ->
        [one] { $time } और { $moves } चाल में जीत, { $how }
       *[other] { $time } और { $moves } चालों में जीत, { $how }
    }
share_how =
    { $medal ->
        [gold] बिना मदद और बिना चाल वापस लिए
        [silver] बिना मदद के
       *[bronze] मदद से
    }
share_lost =
    { $moves ->
        [one] { $time } और { $moves } चाल के बाद हार
       *[other] { $time } और { $moves } चालों के बाद हार
    }
share_invitation = इन्हीं पत्तों से खेलने के लिए यह संदेश Alternation में पेस्ट करें:
result_copied = आपका नतीजा क्लिपबोर्ड पर कॉपी हो गया। शेयर करने के लिए इसे किसी चैट में पेस्ट करें
back_to_game = अपनी बाज़ी पर लौटें
other_game_waits = आपकी दूसरी बाज़ी "अधूरी बाज़ियाँ" में रखी है

## Tips and suggestions

tip_building = पत्ता खींचें या उस पर क्लिक करें। ऊपर के आठ घर इक्कों से शुरू होते हैं।
tip_stock = गड्डी का एक ही दौर होता है
tip_stock_note = पत्ते के लिए उस पर क्लिक करें, पर पहले मेज़ पर चालें ढूँढ लें।
tip_gap = खाली कॉलम कीमती है
tip_gap_note =
    { $game ->
        [interchange] इसमें सिर्फ़ बादशाह आ सकता है। वह चुनें जिससे सबसे ज़्यादा पत्ते निकलें।
       *[other] इसमें कोई भी पत्ता या लड़ी रख सकते हैं। इसे रास्ता रोकने वाले पत्तों के लिए बचाएँ।
    }
tip_waste = खुली ढेरी का सिर्फ़ सबसे ऊपर का पत्ता चला जा सकता है
tip_waste_note = उसके नीचे के पत्ते सूची में उसी क्रम में हैं जिसमें उनकी बारी आएगी। किसी पर माउस ले जाकर देखें कि वह कहाँ लग सकता है।
tip_help = दुविधा है? टूलबार में "संकेत" और "चाल वापस" हैं
tip_help_note = "संकेत" अच्छी चाल और उसकी वजह बताता है। चालें जितनी चाहें वापस लें।
tips_skip = सुझाव छोड़ें
tips_again = सुझाव फिर दिखाएँ
suggest_up = लगातार कई जीत। अगले स्तर के लिए तैयार हैं?
suggest_down = मुश्किल दौर रहा। थोड़ा आसान स्तर आज़माएँ?

## Review

review = समीक्षा
review_working = बाज़ी जाँची जा रही है…
review_move = चाल { $number }: { $mv }
review_mark =
    { $kind ->
        [small] चाल { $number } में छोटी गलती हुई
        [fatal] चाल { $number } से बाज़ी हाथ से निकल गई
        [unlucky] चाल { $number } ठीक थी, पर किस्मत ने साथ नहीं दिया
        [doomed] चाल { $number } पर बदकिस्मती से बाज़ी हाथ से निकल गई
       *[serious] चाल { $number } गलत थी
    }
review_kind =
    { $kind ->
        [small] छोटी गलती
        [fatal] हराने वाली गलती
        [unlucky] बदकिस्मती
        [doomed] बदकिस्मती से हार
       *[serious] गलती
    }
review_end = बाज़ी इससे आगे नहीं बढ़ी
review_fall = { $verdict }: जीत के आसार { $before }% से घटकर { $after }% रह गए
review_next_mark = अगला निशान
review_try = यहाँ से आज़माएँ
review_no_moves = उस बाज़ी की चालें सहेजी नहीं गई थीं
review_cut_short = इस बाज़ी की फ़ाइल ख़राब थी, इसलिए समीक्षा चाल { $kept } पर रुक जाती है (कुल { $moves })
review_legend = ग्राफ़ की रेखा अंदाज़ा देती है कि पत्ते जैसे पड़े थे, उनमें सामान्य खेल से आपकी जीत के आसार कितने थे। पट्टी बताती है कि अचूक खेल से जीत तब भी मुमकिन थी या नहीं। बिंदु का मतलब गलती है, और छल्ले का बदकिस्मती।
graph_curve = सामान्य खेल से जीत के आसार
graph_winnable = अचूक खेल से जीत मुमकिन
graph_unknown = पता नहीं
graph_lost = जीत मुमकिन नहीं
outlook_winnable = जीत अब भी मुमकिन है। सामान्य खेल से आपकी जीत के आसार लगभग { $percent }% हैं।
outlook_slim = जीत का रास्ता अब भी है, पर उसे ढूँढना मुश्किल है। सामान्य खेल से आपकी जीत के आसार लगभग { $percent }% हैं।
outlook_unproved = पता नहीं कि जीत अब भी मुमकिन है या नहीं। सामान्य खेल से आपकी जीत के आसार लगभग { $percent }% हैं।
outlook_lost = यहाँ से कैसे भी चलें, जीत मुमकिन नहीं।
summary_clean_win = आपकी जीत हुई, और किसी चाल से ज़्यादा नुकसान नहीं हुआ।
summary_won_despite = आपकी जीत हुई, हालाँकि चाल { $number } ने इसे मुश्किल बना दिया।
summary_unwinnable = कैसे भी खेलते, इस डील में जीत मुमकिन नहीं थी।
summary_no_one_move = कोई एक चाल इस हार की साफ़ वजह नहीं दिखती।
summary_no_harm = अब तक किसी चाल से ज़्यादा नुकसान नहीं हुआ है।
summary_lost_at =
    { $judgement ->
        [unlucky] बाज़ी चाल { $number } पर हाथ से निकली, पर आपके पास यह जानने का कोई तरीका नहीं था।
       *[mistake] चाल { $number } से पहले तक जीत मुमकिन थी।
    }
summary_harmed_then_lost = सबसे ज़्यादा नुकसान चाल { $number } से हुआ, और चाल { $fatal } के बाद जीत मुमकिन नहीं रही।
summary_harmed =
    { $judgement ->
        [unlucky] सबसे ज़्यादा नुकसान चाल { $number } पर बदकिस्मती से हुआ।
       *[mistake] सबसे ज़्यादा नुकसान चाल { $number } से हुआ।
    }
practice = अभ्यास: बेहतर चाल ढूँढें और आगे खेलें
practice_won = अभ्यास: सारे पत्ते घर पहुँच गए
practice_stuck = अभ्यास: कोई काम की चाल नहीं बची
practice_note = इससे कोई नतीजा नहीं बदलता, और आपकी अपनी बाज़ी जैसी थी, वैसी ही है।
practice_back = समीक्षा पर लौटें
practice_end = अभ्यास ख़त्म करें
deed_draw = गड्डी से पत्ता पलटना
deed_home = { $card } को घर भेजना
deed_gap = { $card } को खाली कॉलम में रखना
deed_run_gap = { $card } से शुरू होने वाली लड़ी को खाली कॉलम में रखना
deed_build = { $card } को { $parent } पर लगाना
mark_buried_home = गड्डी से पत्ता पलटने पर { $card } वाला पत्ता दब गया, जो घर जा सकता था।
mark_buried_gap = गड्डी से पत्ता पलटने पर { $card } वाला पत्ता दब गया, जो खाली कॉलम में रखने लायक था।
mark_buried_build = गड्डी से पत्ता पलटने पर { $card } वाला पत्ता दब गया, जो { $parent } पर लग सकता था।
loss_drew_early = मेज़ पर अच्छी चाल बाकी थी, फिर भी गड्डी से पत्ता पलट दिया गया।
loss_buried = गड्डी से पत्ता पलटने पर { $card } वाला पत्ता दब गया।
loss_gap =
    { $which ->
        [last] { $card } ने आख़िरी खाली कॉलम घेर लिया।
       *[one] { $card } ने एक खाली कॉलम घेर लिया।
    }
loss_gap_needed =
    { $which ->
        [last] { $card } ने आख़िरी खाली कॉलम घेर लिया, जिसे { $other } के लिए बचाना बेहतर था।
       *[one] { $card } ने एक खाली कॉलम घेर लिया, जिसे { $other } के लिए बचाना बेहतर था।
    }
loss_covered = { $card } को { $parent } पर लगाने में जल्दबाज़ी हुई।
loss_covered_needed = { $card } लगाने से { $parent } वाला पत्ता ढक गया, जिसकी { $other } को ज़रूरत थी।
loss_covered_homeward = { $card } लगाने से { $parent } वाला पत्ता ढक गया, जो पहले घर जा सकता था।
loss_kept_down = { $card } वाला पत्ता मेज़ पर ही रह गया, जबकि वह घर जा सकता था।
loss_sent = { $card } को घर भेजने में जल्दबाज़ी हुई।
loss_sent_needed = { $card } वाला पत्ता घर चला गया, जबकि { $other } को लगाने के लिए उसकी ज़रूरत थी।
loss_wrong_twin = { $card } ने वह घर ले लिया, जिसकी { $other } को ज़्यादा ज़रूरत थी।
mark_better = { $better } बेहतर था।
mark_better_in_hindsight = पत्ते जैसे पड़े थे, उस हिसाब से { $better } बेहतर था।
mark_play_it = उसे चलना बेहतर था।
lesson_question = आपकी चाल थी: { $mv }। क्या आप इससे बेहतर चाल ढूँढ सकते हैं? उसे मेज़ पर चलें।
lesson_show = चाल दिखाएँ
lesson_watch = आगे की चालें देखें
lesson_right = हाँ, यह बेहतर है
lesson_wrong = यह चाल नहीं
lesson_in_the_game = आपकी बाज़ी में: { $loss }
lesson_also_good = यह चाल चलना लगभग उतना ही अच्छा है, जितना { $better }।
lesson_loses = इसके बाद जीत मुमकिन नहीं रहती।
lesson_chances = आपकी जीत के आसार { $before }% से घटकर { $after }% रह जाते हैं।
lesson_misses = एक दूसरी चाल से कहीं ज़्यादा फ़ायदा है।
lesson_go_on = अब तक ठीक है
lesson_go_on_note = फ़ायदा दिखने तक खेलते रहें।
lesson_take_back = चाल वापस लें
lesson_watching = बेहतर रास्ता: { $mv }
lesson_watched = बेहतर रास्ता ऐसे शुरू होता है
drill_start = गलतियों पर अभ्यास करें
drill_title = किसी पिछली बाज़ी की गलती
drill_again = वह गलती जो आपसे नहीं सुधरी थी
drill_left =
    { $mistakes ->
        [0] यह इस दौर की आख़िरी गलती है।
        [one] इसके बाद { $mistakes } और है।
       *[other] इसके बाद { $mistakes } और हैं।
    }
drill_done = यह दौर पूरा हुआ
drill_score = पहली कोशिश में सही: { $mistakes } में से { $right }। जो रह गईं, वे अगली बार सबसे पहले आएँगी।
habit_name =
    { $habit ->
        [burying] आपका सबसे ज़्यादा नुकसान खुली ढेरी में पत्ते दबाने से होता है
        [hurrying] आपका सबसे ज़्यादा नुकसान गड्डी से पत्ता पलटने की जल्दबाज़ी से होता है
        [filling] आपका सबसे ज़्यादा नुकसान खाली कॉलम भरने से होता है
        [covering] आपका सबसे ज़्यादा नुकसान ज़रूरी पत्ता ढकने से होता है
       *[sending] आपका सबसे ज़्यादा नुकसान गलत पत्ता घर भेजने से होता है
    }
habit_advice =
    { $habit ->
        [burying] गड्डी से हर पत्ता पलटने से पहले खुली ढेरी के सबसे ऊपर के पत्ते के लिए जगह ढूँढें।
        [hurrying] गड्डी से पत्ता पलटने से पहले वे चालें चलें जिनसे कोई पत्ता खुले या कॉलम खाली हो।
        [filling] खाली कॉलम तभी भरें जब उससे कोई पत्ता खुले, या आप उसे फिर खाली कर सकें।
        [covering] किसी पत्ते पर पत्ता लगाने से पहले सोचें कि उस जगह की ज़्यादा ज़रूरत किस दूसरे पत्ते को है।
       *[sending] जो जुड़वाँ रास्ते में हो उसे घर भेजें, और जिस पत्ते पर कोई दूसरा लगना हो उसे रोके रखें।
    }

learn_command = सीखें…
learn_title = { $game } सीखें
learn_puzzles = पहेलियाँ
learn_puzzles_first = असली बाज़ियों से ली गई छोटी पहेलियाँ
learn_puzzles_note = हर पहेली कुछ ही चालों की है, और तुक्के की ज़रूरत नहीं। आप जितना अच्छा खेलेंगे, ये उतनी कठिन होती जाएँगी।
learn_rating = आपकी रेटिंग { $rating } है
learn_weakest = आपका सबसे कमज़ोर विषय "{ $idea }" है।
learn_chart = समय के साथ आपकी रेटिंग, { $least } और { $most } के बीच
learn_solve = पहेली हल करें
learn_lessons = पाठ
learn_steps = { $steps } में से { $solved }
learn_mistakes = आपकी गलतियाँ
learn_no_mistakes = आप जो बाज़ियाँ ख़त्म करेंगे, उनकी गलतियाँ यहाँ अभ्यास के लिए मिलेंगी।
aim_turn = एक बंद पत्ता खोलें।
aim_empty = एक कॉलम खाली करें।
aim_empty_another = एक और कॉलम खाली करें।
aim_waste = खुली ढेरी के सबसे ऊपर के { $cards } पत्ते चलें।
aim_waste_keeping = खुली ढेरी के सबसे ऊपर के { $cards } पत्ते चलें, और अंत में उतने ही कॉलम खाली रखें जितने अभी हैं।
aim_home = { $card } को घर पहुँचाएँ।
aim_win = बाज़ी जीतें।
puzzle_nudge = कौन-सा पत्ता?
puzzle_look = { FORM($card, "oblique") } पर ध्यान दें।
puzzle_solution = हल दिखाएँ
puzzle_barred = अब लक्ष्य तक पहुँचना मुमकिन नहीं है।
puzzle_solved = हल हो गई
puzzle_theme = इसका विषय "{ $idea }" है।
puzzle_rating = इस पहेली की रेटिंग लगभग { $rating } है
puzzle_next = अगली
puzzle_skip = छोड़ें
refuse_stock_in_puzzle = पहेली में गड्डी के किसी पत्ते की ज़रूरत नहीं होती
lesson_step = { $idea }: { $step }, कुल { $steps }
lesson_open = पाठ खोलें
idea_name =
    { $idea ->
       *[digging] काम के पत्ते तक पहुँचें
        [waste] खुली ढेरी से समय पर चलें
        [shifting] लड़ी खिसकाएँ
        [borrowing] खाली कॉलम का इस्तेमाल
        [places] जगह बचाकर रखें
        [twins] सही जुड़वाँ चुनें
        [holding] ज़रूरी पत्ता रोके रखें
    }
idea_lesson =
    { $idea ->
       *[digging] पत्ता चलने से पहले देखें कि उसके नीचे क्या है। पत्ते वहाँ से हटाएँ, जहाँ नीचे से निकले पत्ते पर कोई अटका हुआ पत्ता लग सके।
        [waste] खुली ढेरी का पत्ता तभी चला जा सकता है जब वह सबसे ऊपर हो और उसके लिए जगह हो। कॉलम में आने के बाद उस पर भी पत्ता लग सकता है, और ढेरी का अगला पत्ता आज़ाद हो जाता है।
        [shifting] एक पत्ते पर लगी लड़ी उसी तरह के किसी दूसरे पत्ते पर जा सकती है। इससे उसके नीचे का पत्ता आज़ाद होता है, जो शायद घर जाने को तैयार हो।
        [borrowing] खाली कॉलम काम करने की जगह देता है, इसलिए कॉलम खाली करने में फ़ायदा है। वहाँ एक पत्ता रखें और उसके नीचे से निकले पत्ते से काम लें। अगर रखा हुआ पत्ता फिर कहीं और जा सके, तो आपने कॉलम बस उधार लिया।
        [places] हर पत्ते पर एक ही पत्ता लग सकता है। लगाने से पहले सोचें कि उस जगह की ज़्यादा ज़रूरत किस दूसरे पत्ते को है।
        [twins] जब दोनों जुड़वाँ पत्ते एक ही चाल चल सकते हों, तब भी दोनों चालें बराबर नहीं होतीं। वह जुड़वाँ चलें जो रास्ते में हो।
        [holding] घर गया पत्ता कभी लौटता नहीं। अगर उस पर कोई दूसरा पत्ता लगना है, तो घर भेजने से पहले उससे यह काम ले लें।
    }
idea_lesson_colours = लाल पत्ता काले पर लगता है, और काला लाल पर। दोनों रंगों में जगह बचाकर रखें: किसी पत्ते पर पत्ता लगाने से पहले सोचें कि उसकी ज़्यादा ज़रूरत किस दूसरे पत्ते को है।
idea_lesson_kings = बादशाह किसी पत्ते पर नहीं लग सकता, इसलिए उसे खाली कॉलम चाहिए। जब वह रास्ते में हो, तो उसके लिए एक कॉलम खाली करें। फिर उस पर दूसरे पत्ते लग सकते हैं।
