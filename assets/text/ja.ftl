# Japanese. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = 日本語
language_in_english = Japanese
language_font_package = fonts-noto-cjk

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = ソリティア
desktop_summary = コーチとソルバーが付いた、トランプ2組のソリティア
desktop_keywords = ソリティア;ペイシェンス;トランプ;カード;一人遊び;solitaire;patience;breakwater;interchange;
desktop_description = Alternation、Breakwater、Interchangeは、トランプ2組で遊ぶ3種類のソリティアです。違いはカードの重ね方で、それぞれ赤黒交互、スート不問、同じスートです。
desktop_feature_deals = クリア可能な4段階の配札と、日替わり配札
desktop_feature_coach = 理由がわかるヒント、より良い手がわかる振り返り、上達のためのパズル
desktop_feature_themes = 8種類のカードテーマと10種類の背景。自作のものも追加可能
desktop_feature_saving = クラッシュしても失われない統計とセーブデータ
desktop_feature_input = マウス、キーボード、スクリーンリーダーでプレイ可能

## Lists

list = { $list }、{ $item }
list_and_more = { $list }、ほか{ $more }件
sentences = { $first }{ $next }

named_value = { $name }：{ $value }
spoken_figure = { $name } { $value }

## Common words

cancel = キャンセル
close = 閉じる
deal = 配札
settings = 設定
statistics = 統計
themes = テーマ
won = 勝ち
lost = 負け

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole }.{ $tenths }%
with_tenths = { $whole }.{ $tenths }
with_thousands = { $thousands },{ $rest }
time_of_day = { $hour }:{ $minute }
games_won = { $games }勝
games_lost = { $games }敗
cards_home = 組札{ $cards }枚
move_count =
    { $moves ->
       *[other] { $moves }手
    }
day = { $month }{ $day }日
date = { $year }年{ $month }{ $day }日
month_short =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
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
       *[alternation] 赤黒交互：Alternation
        [breakwater] スート不問：Breakwater
        [interchange] 同じスート：Interchange
    }
rule =
    { $game ->
       *[alternation] 赤と黒を交互に、降順に重ねます。
        [breakwater] スートに関係なく、降順に重ねます。
        [interchange] 同じスートで降順に。空き列はキングのみ。
    }
rule_short =
    { $game ->
       *[alternation] 赤黒交互
        [breakwater] スート不問
        [interchange] 同じスート
    }
kind =
    { $kind ->
        [easy] 初級
        [medium] 中級
        [tricky] 上級
        [daily] 日替わり
        [hard] 難関
        [random] ランダム
       *[chosen] 指定
    }
deal_promise =
    { $kind ->
        [easy] 気軽に遊べます。勝ち筋があり、小さなミスならたいてい挽回できます。
        [medium] 勝ち筋はありますが、数手先を読む必要があります。
        [tricky] 勝ち筋はありますが、わずかです。ヒントはそのひとつをたどります。
        [daily] 今日は全員が同じ配札で、勝ち筋があります。
        [hard] 熟練者向け。勝ち筋はありますが、見えているカードに惑わされます。ヒントは勝ち筋を知っています。
       *[other] 無作為に配るため、勝ち筋の保証はありません。
    }
numbered_deal =
    { $kind ->
        [easy] 初級の配札 #{ $number }
        [medium] 中級の配札 #{ $number }
        [tricky] 上級の配札 #{ $number }
        [hard] 難関の配札 #{ $number }
        [random] ランダム配札 #{ $number }
       *[chosen] 配札 #{ $number }
    }
written_deal =
    { $kind ->
        [easy] 初級の配札
        [medium] 中級の配札
        [tricky] 上級の配札
        [hard] 難関の配札
        [random] ランダム配札
       *[chosen] 指定の配札
    }
new_game_of_kind =
    { $kind ->
        [easy] 初級で新規ゲーム
        [medium] 中級で新規ゲーム
        [tricky] 上級で新規ゲーム
        [hard] 難関で新規ゲーム
       *[random] ランダムで新規ゲーム
    }
game_title = { $game }：{ $deal }
help_kind =
    { $help ->
        [hint] ヒント
        [coach] コーチ
        [check] 判定
        [solution] 解答
        [review] 振り返り
       *[pasted] 貼り付けた手順
    }

## Cards

card_name =
    { $suit ->
        [clubs] クラブ
        [spades] スペード
        [hearts] ハート
       *[diamonds] ダイヤ
    }の{ $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] クラブ
        [spades] スペード
        [hearts] ハート
       *[diamonds] ダイヤ
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }、{ $problems }。
fault_unread = { $path }を読み込めませんでした：{ $cause }。
fault_newer = { $path }は新しいバージョンのAlternationのファイル（形式{ $version }）のため、使用も変更もしません。
fault_repaired = { $fault }読み込めた部分はすべて使用しています。元のファイルは{ $name }として同じ場所に残してあります。
problem = { $line }行目：{ $flaw }
problem_in_field = { $line }行目：{ $field }：{ $flaw }
flaw_empty = ファイルが空です
flaw_no_opening_bracket = 開き括弧がありません
flaw_cut_off = ファイルが途中で切れています
flaw_too_many_fields = 項目が多すぎます
flaw_repeated_field = 項目が重複しているため、最初のものを使います
flaw_not_a_field = 「名前: 値」の形式ではありません
flaw_unknown_field = { $name }は不明な項目です
flaw_missing = 指定がありません
flaw_bad_step = { $place }手目がルールに反しています
flaw_does_not_win = この手順では勝てません
flaw_no_such_deck = 「{ $name }」という内蔵デッキはありません
flaw_too_many_marks = マークが{ $most }個を超えています
flaw_not_dealt = その種類は「新規ゲーム」では配られません
file_too_large = サイズが上限の{ $mebibytes } MiBを超えています
file_not_ordinary = 通常のファイルではありません
saving_disk_full = ディスクがいっぱいです
saving_no_home = システムにホームフォルダーが設定されていません
saving_game_in_use = 別のウィンドウで同じゲームが開かれています
saving_writer_stopped = 内部エラーで停止しました

## Faults in themes

theme_missing = 「{ $id }」というテーマはありません
theme_broken = { $file }：{ $cause }
theme_absent = 見つかりません
theme_absent_after = 見つかりません（関連：{ $warning }）
theme_outside = テーマのフォルダーの外にあります
theme_newer = 新しいバージョンのAlternation用（形式{ $version }）です
theme_not_a_picture = PNG、JPEG、GIF、WebP、BMP、PPMのいずれの画像でもありません
theme_no_pixels = 画素がありません
theme_too_many_pixels = { $width } × { $height }は上限の{ $megapixels }メガピクセルを超えています
theme_unpacks_too_large = 展開すると上限の{ $mebibytes } MiBを超えます
theme_entities_too_large = 実体参照を展開すると上限の{ $mebibytes } MiBを超えるおそれがあります
theme_too_intricate = 図のグループが{ $depth }階層より深いか、部品が100万個を超えています
theme_unclosed_variable = var( が閉じられていません
theme_no_colour = パレットに「{ $name }」という色がありません
theme_no_entry = { $key }の項目がありません
theme_no_element = { $side }を表示するための要素「{ $id }」がありません
theme_unclear_names = カードが足りず、次の名前はそれぞれ2通りのカードに解釈できます：{ $files }
theme_two_for_one = ファイルが2つあるカードがあります：{ $pairs }
theme_used_not = { $other }ではなく{ $used }を使用
theme_courts_unknown = ランクが1から14まであり、12がクイーンかナイトかわからないため、クイーンとキングは内蔵のものを使います。「デッキを追加」から取り込むと指定できます
theme_order_unknown = どの画像がどのカードかわかりません。「デッキを追加」から取り込むと指定できます
theme_not_copied = コピーすると見た目が変わります。画像をフルパスで参照している可能性があります
theme_not_playing_cards = 別の種類のゲーム用で、トランプではありません
theme_not_a_deck = デッキとして使えるのは、フォルダー、zip、1つのSVG、またはカードを13×4に並べた1枚の画像です
theme_too_many_files = ファイル数が上限の{ $most }個を超えています
theme_member_outside = 中の{ $name }がzipの外を指しています
theme_member_too_deep = 中の{ $name }が{ $depth }階層より深いフォルダーにあります
decks_left_out =
    { $sets ->
       *[other] { $sets }セットはトランプではないため、除外しています。
    }
theme_no_pictures = { $sides }の画像がありません
side_face = { $card }
side_back = 裏面
side_with_example = { $side }（{ $file }など）

## The table

waste_order = 下のカード（出る順）

## The table, for a screen reader

card_table = カードテーブル
pile_stock = 山札
pile_waste = 捨て札
pile_column = { $column }列目
pile_foundation =
    { $suit ->
        [clubs] クラブの組札{ $copy }
        [spades] スペードの組札{ $copy }
        [hearts] ハートの組札{ $copy }
       *[diamonds] ダイヤの組札{ $copy }
    }
pile_size =
    { $cards ->
       *[other] { $pile }、{ $cards }枚
    }
pile_at_card =
    { $cards ->
       *[other] { $pile }、{ $cards }枚：{ $card }
    }
pile_at_hidden =
    { $cards ->
       *[other] { $pile }、{ $cards }枚：裏向き
    }
card_in_pile = { $card }、{ $pile }、{ $cards }枚中{ $place }枚目
buried_card =
    { $above ->
       *[other] { $card }、捨て札の中、上に{ $above }枚あります。
    }
buried_places = 置ける場所：{ $piles }。
buried_twin = もう1枚の同じカードの場所：{ $pile }。
unseen_cards = まだ見ていないカード
unseen_total = まだ見ていないカード：{ $cards }枚
unseen_copies = { $card }：まだ見ていないのは{ $copies }枚

## Menus

menu_deals = 配札の種類
menu_coach = コーチ
menu_main = メニュー

## Questions

give_up_title = このゲームをあきらめますか？
give_up_warning = { $game }のゲームがまだ途中です。別のゲームを始めると、負けとして記録されます。
give_up_uncounted = 別のゲームを始めると、このゲームの手順は破棄されます。自分では1手も動かしていないため、負けにはなりません。
give_up_note = 「最初から」を使っても負けにはなりません。終了しても、次回続きから遊べます。
give_up_confirm = あきらめて配る
keep_playing = 続ける
reset_title = 統計をリセットしますか？
reset_warning = すべての成績をバックアップに移し、統計をゼロから始めます。「バックアップを復元」で戻せます。
reset_confirm = リセット
choose_deal_title = 配札を指定
choose_deal_prompt = { $game }の配札番号を入力するか、104枚のカードを貼り付けてください。
choose_deal_example = 例：2026
choose_deal_note = 番号はPySolFCと共通で、1～20桁です。
choose_deal_confirm = プレイ
other_games_title = 中断中のゲーム
other_games_none = ほかにはありません。日替わり配札や別の重ね方のルールで遊んでいる間、元のゲームはここに残ります。
other_game_progress =
    { $moves ->
       *[other] { $moves }手、組札{ $home }枚、{ $time }
    }
resume = 再開
resume_game = { $game }を再開

## The end of a game

summary = ゲームの結果
you_won = あなたの勝ちです！
summary_time = タイム
summary_moves =
    { $moves ->
       *[other] 手数
    }
summary_undos =
    { $undos ->
       *[other] 戻した回数
    }
summary_statistics = 統計を見る
summary_deal = 新しい配札
try_again = この配札に再挑戦
try_number = { $number }回目の挑戦
best_time = 最短タイムは{ $time }です。
best_home = 自己ベストは組札{ $cards }枚です。
standing = { $played }戦{ $won }勝。
standing_first = { $game }で初勝利！
standing_time = 最短タイム更新！{ $played }戦{ $won }勝。
standing_moves = 最少手数更新！{ $played }戦{ $won }勝。
standing_streak =
    { $wins ->
       *[other] { $wins }連勝中。{ $played }戦{ $won }勝。
    }

## Settings

side_panel = サイドパネル
tab_cards = カード
tab_backgrounds = 背景
settings_rule = 重ね方のルール
settings_rule_note = 途中のゲームはルールごとに保存されます。
settings_new_games = 新規ゲーム
settings_deck = カードテーマ
settings_background = 背景
settings_animation = アニメーション
animation_off = オフ
animation_fast = 速い
animation_normal = 標準
animation_slow = 遅い
settings_play = プレイ
settings_two_clicks = クリックで持ち上げ、クリックで置く
settings_two_clicks_note = ドラッグは不要です。
settings_auto = 安全なカードを自動で組札へ
settings_auto_note = 残す必要がないカードだけを上げます。
settings_relatives = 関連するカードを強調
settings_relatives_note = カードにポインターを合わせると、もう1枚の同じカードと、重ねる先のカードを示します。
settings_indicator = 勝てるかどうかを表示
settings_indicator_note = 裏向きのカードも見るため、補助扱いです。
settings_left_handed = 左利き用の配置
settings_left_handed_note = 山札と捨て札を右側に置きます。
settings_clock = 経過時間を表示
settings_appearance = ツールバーとパネル
appearance_system = システム
appearance_light = ライト
appearance_dark = ダーク
settings_sound = サウンド
settings_sounds = 効果音を鳴らす
settings_sounds_note = Mキーでオンとオフを切り替えます。
settings_volume = 音量
settings_language = 言語
language_of_system = システムと同じ
language_no_font =
    { $language }に必要なフォントがインストールされていません。{ $system ->
        [linux] パッケージ{ $package }をインストールしてください。
       *[other] システムの設定でこの言語を追加してください。
    }
settings_size = 表示サイズ
settings_size_note = このサイズで表示するには、ウィンドウを広げてください。

## The gallery

theme_title =
    { $id ->
        [classic] クラシック
        [modern] モダン
        [four-colour] 4色
        [large-print] 大きな文字
        [deco] アールデコ
        [midnight] ミッドナイト
        [woodcut] 木版画
        [pixel] ドット絵
        [felt-green] 緑のフェルト
        [felt-blue] 青のフェルト
        [felt-burgundy] えんじのフェルト
        [oak] オーク
        [walnut] ウォールナット
        [marble] 大理石
        [slate] スレート
        [leather] レザー
        [linen] リネン
        [night-sky] 夜空
        [plain] 単色
       *[other] { $title }
    }
gallery_built_in = 内蔵
gallery_own = 追加したもの
gallery_from = { $program }から
gallery_add_picture = 画像を追加…
gallery_drop_picture = 画像をウィンドウにドロップしても追加できます。
gallery_drop_deck = デッキのフォルダー、zip、SVGをウィンドウにドロップしても追加できます。
gallery_add_deck = デッキを追加…
gallery_faces = 表面
gallery_backs = 裏面
gallery_filter = 名前で検索
gallery_no_match = その名前のものはありません。
back_default = デッキ付属の裏面
add_deck_file = zip、SVG、1枚の画像から…
add_deck_folder = フォルダーから…
add_deck_title = { $name }を追加しますか？
add_deck_confirm = 追加して使う
add_deck_several = このダウンロードには{ $decks }個のデッキがあります。
add_deck_order_note = ファイルからは、どれがどのカードかわかりません。下の各行が、指定のスートでエースからキングの順に並ぶようにしてください。
add_deck_ranks = ファイル内の順序
add_deck_knights = ナイトあり
add_deck_turns = スートが1枚ごとに交替
add_deck_suits = スート
add_deck_across = 横の枚数
add_deck_down = 行数
add_deck_skip_columns = 左を飛ばす
add_deck_skip_rows = 上を飛ばす
add_deck_row = { $row }行目：{ $suit }
add_deck_row_is = 実際は{ $suit }
deck_files = デッキ
deck_refused = そのデッキは追加できません。{ $cause }。
theme_remove = { $name }を削除
theme_removed = { $name }を削除しました
theme_put_back = 元に戻す
theme_not_moved = テーマを移動できませんでした：{ $cause }。
fit_automatic = 自動
fit_fill = 全面
fit_tile = 並べる
fit_stretch = 伸縮
picture_dim = 暗さ
colour_hue = 色相
colour_saturation = 彩度
colour_brightness = 明度
colour_typed = 色（#rrggbb形式）

## Statistics

statistics_overview = 概要
statistics_history = 履歴
statistics_reading = 成績を読み込んでいます…
statistics_empty = まだ記録がありません
statistics_empty_note = 最初のゲームの勝敗が決まると、ここに表示されます。
statistics_none = 該当するゲームがありません
statistics_none_note = 絞り込みの条件を変えてみてください。
statistics_export = CSV出力…
statistics_reset = リセット…
statistics_restore = バックアップを復元
statistics_restore_note = 前回のリセットより前の成績を追加します。
filter_games = 全ゲーム
filter_deals = 全配札
filter_any = 補助あり・なし
filter_unaided = 補助なし
filter_aided = 補助あり
figures_overall = 全体
figure_played = プレイ数
figure_won = 勝ち
figure_lost = 負け
figure_rate = 勝率
figure_streak = 連勝・連敗
figure_best_streak = 最多連勝
figure_best_time = 最短タイム
figure_average_time = 勝ったときの平均時間
figure_fewest_moves = 最少手数
form_title = 補助なし・1回目での勝率
form_too_few = ゲーム数が不足
form_lately = 最近
form_before = 以前は{ $rate }
chart_trend =
    { $games ->
        [1] これまでの勝率
       *[other] { $games }ゲームごとの勝率
    }
chart_trend_spoken = 勝率の推移、現在{ $rate }
axis_game_number = ゲーム（最初から最新まで）
axis_cards_home = 組札に上げた枚数
axis_games = ゲーム数
chart_home = 各ゲームでどこまで進めたか
chart_home_all =
    { $games ->
       *[other] 全カード：{ $games }ゲーム
    }
chart_home_band =
    { $games ->
       *[other] { $least }～{ $most }枚：{ $games }ゲーム
    }
history_when = 日時
history_game = ゲーム
history_result = 結果
history_length = 手数
history_help = 補助
history_review = 振り返り：{ $deal }
statistics_mistakes = ミス
mistakes_counting = ゲームを解析しています…
mistakes_none = 手順が記録されているゲームがありません
mistakes_lately =
    { $games ->
        [1] 前回のゲームのミスは{ $mistakes }回
       *[other] 直近{ $games }ゲームのミスは平均{ $mistakes }回
    }
mistakes_note = 棒1本が1ゲームで、塗りつぶしは勝ち、枠だけは負けです。線は10ゲームの平均です。
history_again = もう一度プレイ：{ $deal }

## Rules and controls

help_title = ルールと操作
help_rules = { $game }のルール
help_aim = 目的
help_aim_text = 104枚すべてを8つの組札に上げます。組札には同じスートをエースからキングまで順に重ねます。上げたカードは戻せません。
help_deal = 配り方
help_deal_text = 7枚ずつ7列に配り、1段おきに裏向きにします。裏向きのカードは、上のカードがなくなると表向きになります。
help_columns = 場札の列
help_columns_text =
    { $game ->
       *[alternation] 赤黒交互に降順で重ねます。黒の7には赤の6を置けます。
        [breakwater] スートに関係なく降順で重ねます。どの7にも、どの6でも置けます。
        [interchange] 同じスートで降順に重ねます。ハートの6はハートの7にだけ置けます。
    }
help_runs = 連番
help_runs_text = ルールどおりに重なった表向きのカード（連番）は、全部でも一部でもまとめて動かせます。
help_gap = 空き列
help_gap_text =
    { $game ->
        [interchange] キングか、キングから始まる連番だけを置けます。
       *[other] どのカードや連番でも置けます。
    }
help_stock = 山札
help_stock_text = 55枚を1枚ずつ捨て札にめくります。めくれるのは一巡だけです。使えるのは捨て札の一番上の1枚だけです。その下のカードは、次に出るものから順に一覧で表示されます。
help_stuck = 手詰まり
help_stuck_text = 山札がなくなり、どう動かしても、カードをめくることも、捨て札を使うことも、組札に上げることもできない状態です。
help_results = 成績
help_results_text = 「仕上げ」が使えるようになった時点でその挑戦は勝ち、途中で新しい配札に移ると負けです。成績に記録されるのは、最後の手より前の補助だけです。同じ配札の次の挑戦に引き継がれるのは、答えを見たことだけです。「最初から」は「元に戻す」と同じ扱いで、結果が出たあとは新しい挑戦になります。
help_strategy = 攻略のコツ
help_columns_first = まずは場札から
help_columns_first_text = 山札をめくる前に、裏向きのカードをめくり、列を空けましょう。山札に二巡目はありません。
help_waste = 捨て札に注意
help_waste_text = 数字の小さいカードが埋もれると、組札が進まなくなります。捨て札は使えるときに使いましょう。
help_twins = 同じカードは2枚
help_twins_text = どのカードも2枚ずつあります。邪魔なほうを組札に上げ、もう1枚は重ねる先として残しましょう。
help_own =
    { $game ->
        [interchange] 配札を選ぶ
       *[other] 空き列を残す
    }
help_own_text =
    { $game ->
       *[alternation] 空き列があれば、連番をふさぐカードをどかせます。埋めるのは得になるときだけにしましょう。
        [breakwater] 空き列があれば、捨て札はほぼどれでも使えます。埋めるなら数字の大きいカードにしましょう。
        [interchange] Interchangeのランダム配札は、勝ち筋のないものがほとんどです。ほかのレベルには必ず勝ち筋があります。
    }
help_pointer = マウス操作
help_click_stock = 山札をクリック
help_draw_text = 山札を1枚めくります。
help_click = カードをクリック
help_click_text = 上に重なる連番ごと、最も適した場所へ動かします。
help_drag = ドラッグ
help_drag_text = カードや連番を動かします。置ける場所が光ります。
help_peek = 右ボタンを長押し
help_peek_text = 埋もれた表向きのカードの全体を見ます。
help_keys = キー操作
help_key_draw = Dまたはスペース
help_key_pick = 1～7、W
help_key_pick_text = その列の連番、または捨て札のカードを持ちます。同じキーをもう一度押すと、持つ枚数が減ります。
help_key_put = 続けて1～7
help_key_put_text = 重ねられる部分を置きます。
help_key_home = 続けてF
help_key_home_text = 一番上のカードを組札に上げます。
help_key_escape = Esc
help_key_escape_text = カードを戻す、開いているものを閉じる、または全画面表示を終了します。
help_key_arrows = 矢印、Enter
help_key_arrows_text = カーソルを動かし、カードを持ったり置いたりします。Enterを2回押すとクリックと同じです。
help_key_hint = H、続けてEnter
help_key_hint_text = ヒントを表示し、その手を実行します。もう一度Hを押すと次善の手を示します。
help_key_tab = Tab
help_key_tab_text = ツールバーとパネルを順に移動します。Page UpとPage Downでスクロールします。
help_key_replay = リプレイ中
help_key_replay_text = ←と→で1手ずつ、HomeとEndで最初と最後へ移動します。スペースで再生と一時停止、Enterでその局面からプレイします。振り返りでは、↓と↑でマーク間を移動します。ミスの局面では、いつものキーでより良い手を試せます。Hでその手を表示し、スペースでその後の手順を再生します。Shiftと矢印キーで、カーソルをカード上で動かせます。
help_shortcuts = ショートカット
help_names = 名前について
help_names_text = スート不問のゲームを「Alternations」と呼ぶサイトもあります。ここではPySolFCにならい、そのゲームをBreakwaterと呼びます。

## About

about_title = Alternationについて
about_version = バージョン{ $version }
about_summary = トランプ2組で遊ぶデスクトップ用ソリティア：Alternation、Breakwater、Interchange
about_licence = MITライセンスのフリーソフトウェアです。書体はInter Project AuthorsによるInterです。
about_licences = ライセンス

## When there is no window

internal_error = 内部エラー
launch_no_display = ディスプレイが見つかりません
launch_stopped =
    Alternationが停止しました：{ $cause }。
    { $saved }ログは{ $log }にあります。
launch_saved = ゲームと成績は保存されています。
launch_unsaved = 最新の手と成績は保存されていない可能性があります。
launch_failed =
    Alternationのウィンドウを開けません（{ $causes }）。
    { $system ->
        [linux] OpenGLまたはVulkanが使えるX11かWaylandのデスクトップが必要です。DebianやUbuntuでは、libgl1、libegl1、libgl1-mesa-dri、libxkbcommon-x11-0、libxcursor1、libxi6をインストールしてください。デスクトップがない場合はalternation-cliを使ってください。
       *[other] グラフィックカードの最新のドライバーをインストールしてください。
    }

## Typed and pasted text

cause_no_suit = カードの末尾はスート（C、S、H、D）にしてください
cause_no_rank = カードの先頭はランク（A、2～10、T、J、Q、K）にしてください
cause_no_source = 手はdとするか、移動元（1～7、w）から始めてください
cause_no_target = 移動元の次には移動先（1～7、f）が必要です
cause_not_a_length = 移動先の後に書けるのは連番の枚数（x2～x13）だけです
cause_several_lines = 1つの数を1行で入力してください
cause_not_whole = 1～20桁の整数にしてください
cause_bad_groups = 1つの整数にしてください。区切り記号は3桁ごとに入れます
cause_out_of_range = 配札番号は1から99999999999999999999までです
bad_card = { $place }枚目「{ $item }」：{ $cause }
bad_move = { $place }手目「{ $item }」：{ $cause }
bad_deal_number = 配札番号「{ $item }」：{ $cause }
bad_card_count = 配札は104枚のはずですが、{ $cards }枚になっています
bad_third_copy = { $place }枚目「{ $item }」：同じカードの3枚目です。トランプ2組には2枚しかありません
bad_variant = 「{ $item }」というゲームはありません。alternation、breakwater、interchangeから選んでください
bad_line = { $place }手目「{ $item }」はルールに反しています：{ $cause }
paste_refused = ゲームとして貼り付けられません：{ $cause }
paste_no_deal = 配札が含まれていません
paste_unknown_name = { $line }行目：game:、deal:、moves: のいずれかが必要です
paste_repeated = { $line }行目：すでに指定されています
paste_code_cut = 最後の行のコードが途中で切れています
paste_code_changed = 最後の行のコードが変更されています
paste_several_codes = 共有されたゲームが複数含まれています
paste_day_to_come = { $date }の日替わり配札はまだ公開されていません

## Commands

new_game = 新規ゲーム
restart = 最初から
choose_deal = 配札を指定…
other_games = 中断中のゲーム…
copy_game = ゲームをコピー
paste_game = ゲームを貼り付け
undo = 元に戻す
redo = やり直し
send_safe = 安全なカードを組札へ
finish = 仕上げ
pause = 一時停止
hint = ヒント
watch_coach = コーチのプレイを見る
can_it_be_won = まだ勝てる？
show_win = 勝ち筋を見る
review_game = このゲームを振り返る
back_to_draw = 前回山札をめくる前に戻る
back_to_move = 手をさかのぼる…
back_to_winnable = まだ勝てた局面に戻る
about = バージョン情報
full_screen = 全画面表示
mute = サウンドの切り替え
quit = 終了
mac_hide = Alternationを非表示
mac_hide_others = ほかを非表示
mac_show_all = すべてを表示
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name }（{ $keys }）
rule_button = 重ね方のルール：{ $game }
time_spoken = 経過時間{ $time }
home_count = { $cards }/104
home_spoken = 組札は104枚中{ $cards }枚
indicator_checking = 判定中
indicator_winnable = 勝てる
indicator_won = 勝利
indicator_lost = 勝てない
indicator_unknown = 不明
indicator_spoken = 見込み：{ $verdict }
indicator_note = まだ勝てるかどうかを示します。裏向きのカードも見て判定します。

## Moves. With $more, the card carries a run.

move_draw = 山札をめくる
move_home = { $card }を組札へ
move_to_column =
    { $more ->
        [0] { $card }を{ $column }列目へ
       *[other] { $card }とその上の{ $more }枚を{ $column }列目へ
    }
said_draw = { $card }をめくりました。残り{ $left }枚。
said_move = { $mv }。
said_turned = { $card }をめくりました。
said_followers =
    { $moves ->
       *[other] 続けて{ $moves }手進みました。
    }
said_undone = 「{ $mv }」を元に戻しました。
said_restart_undone = 「最初から」を元に戻しました。
said_redone = 戻した手をやり直しました。
said_position =
    { $moves ->
       *[other] { $moves }手進んだ局面、組札{ $home }枚。
    }
said_unpaused = ゲームを再開しました。
said_unseen_closed = まだ見ていないカードの一覧を閉じました。
holding =
    { $cards ->
        [1] { $card }を持っています
       *[other] { $card }からの{ $cards }枚を持っています
    }
put_back = カードを戻しました

## Why nothing happened

illegal_stock_empty = 山札はもうありません。めくれるのは一巡だけです
illegal_nothing = そこにはカードがありません
illegal_buried = 捨て札で使えるのは一番上のカードだけです
illegal_not_a_run = 動かせるのは、ルールどおりに重なった表向きの連番だけです
illegal_same_column = カードはすでにその列にあります
illegal_needs_king = 空き列に置けるのはキングだけです
illegal_rank = ランクが1つ上のカードにしか重ねられません
illegal_colour = 赤と黒を交互に重ねてください
illegal_suit = 同じスートのカードにしか重ねられません
illegal_run_home = 組札には1枚ずつ上げてください
illegal_no_foundation = { $card }を上げられる組札はまだありません
refuse_no_place = { $card }を置ける場所がありません
refuse_nothing_held = 先に1～7かWでカードを持ってください
refuse_nothing_safe = 安全に上げられるカードがありません
refuse_on_foundation = 組札のカードは動かせません。戻すには「元に戻す」を使います
refuse_in_replay = リプレイ中のため、カードは動かせません。リプレイのボタンで、ここからプレイできます。

## The coach's reasons

reason_only_stock = 場には進展につながる手がありません。
reason_new_card = 新しいカードが見えます。
named_in_column = { $card }（{ $column }列目）
named_in_waste = { $card }（捨て札）
named_face_down = { $card }（{ $column }列目、裏向き）
named_in_stock = { $card }（まだ山札の中）
named_unseen = { $card }（まだ見ていないカード）
reason_keeps_parent = { $card }を重ねると、{ $rival }の置き場所になりうる{ $parent }がふさがります。
reason_keeps_in_play = { $card }は上げられますが、{ $child }を重ねるのに必要かもしれません。
reason_can_wait = { $card }は、次のカードを見てからでも間に合います。
reason_keeps_foundation = { $card }は上げられますが、その組札はもう1枚の同じカードのために残すほうがよいかもしれません。
reason_safe = このカードが場で必要になることはありません。
reason_frees = { $card }が使えるようになり、組札に上げられます。
reason_opens = { $card }を上げられる組札ができます。
reason_digs = 組札に上げられる{ $card }に近づきます。
reason_digs_low = まもなく組札に必要になる{ $card }に近づきます。
reason_parent = { $card }を、{ $parent }に重ねられるようになります。
reason_parent_later = { $card }が一番上に出ます。あとで捨て札を重ねる先として必要になります。
reason_uncovers = { $card }が一番上に出ます。
reason_nearer_hidden = { $column }列目の裏向きのカードに一歩近づきます。
reason_nearer_empty = { $column }列目を空けるための一歩です。
reason_saves = 今使わないと、次の山札のカードの下に埋もれます。
reason_shortens = 捨て札がもう1枚減ります。
reason_last_gap = この手は最後の空き列を使います。
reason_borrows_gap = 空き列は借りるだけで、また1列空けられます。
compare_order = 同じくらい良い手です。両方の手を実行できます。
compare_as_good = ヒントと同じくらい良い手です。
compare_idle = 損はありませんが、得るものもありません。
compare_worse = ヒントの手のほうが有利です。
compare_hidden_loses = 見えていないカードの実際の並びでは、負けになる手です。
compare_unproved = この手のあとは勝ち筋が見つかりません。ヒントの手にはあります。
guide_hidden_loses = 見えていないカードの実際の並びでは、{ $deed }を選ぶと負けます。
guide_loses = すべてのカードが見えており、{ $deed }を選ぶと確実に負けます。
guide_hidden = 見えていないカードの実際の並びでは、これで勝ち筋が残ります。
guide_sure = 確実な勝ち筋の一手です。
guide_unsure = ここからの勝ち筋は見つかっていませんが、ないとも言い切れません。
cost_competes = { $card }もそこに置けますが、得るものが少なくなります。
cost_buries = 山札をめくると、使える{ $card }が埋もれます。
cost_draws_early = 今山札をめくると、場にある良い手を見送ることになります。
cost_gap = { $card }で空き列を埋めるのは、割に合いません。
cost_last_gap = { $card }を置くと最後の空き列が埋まります。今は空けておくほうが有利です。
cost_gap_needed = { $card }を置くと、{ $other }に必要な空き列が埋まります。
cost_covers = { $card }は{ $parent }に重ねられますが、得るものが少なくなります。
cost_covers_needed = { $card }を重ねると、{ $other }に必要な{ $parent }がふさがります。
cost_covers_homeward = { $card }を重ねると、先に組札に上げられる{ $parent }がふさがります。
cost_keeps_down = { $card }を場に残しても、邪魔になるだけです。
cost_sends_up = { $card }は組札に上げられますが、今は得るものが少なくなります。
gains_one = その手なら、{ $first }。
gains_two = その手なら、{ $first }。続いて、{ $second }。
gains_one_later = その手から続けて動かすと、{ $first }。
gains_two_later = その手から続けて動かすと、{ $first }。続いて、{ $second }。
gain_turns = { $column }列目のカードがめくれます
gain_empties = { $column }列目が空きます
gain_home = { $card }を組札に上げられます
gain_waste = { $card }を捨て札から出せます
gain_place = { $card }の置き場所ができます

## The bar under the cards

bar_advice = アドバイス
bar_warning = 警告
notes = お知らせ
remark = コメント
dismiss = 閉じる
finding_deal = 日替わり配札を作成しています…
waiting_for_disk = ディスクの応答を待っています…
finding_win = 勝ち筋を探しています…

hint_play = 実行
hint_next_best = 次善の手：{ $mv }
hint_none = コーチには有効な手が見つかりません
hint_no_win = ここからはもう勝てません
verdict_winnable = はい、まだ勝てます
verdict_winnable_note =
    { $moves ->
       *[other] すべてのカードがわかっていれば、{ $moves }手で勝てます。
    }
verdict_lost = いいえ、もう勝てません
verdict_lost_note = すべてのカードを見たうえで証明済みです。
verdict_unknown = 不明
verdict_unknown_note = 時間内に勝ち筋は見つかりませんでしたが、ないとも言い切れません。
way_back = 勝てる局面に戻る
way_back_found =
    { $moves ->
        [0] 最初の局面に戻りました。ここからなら勝てます。これは補助扱いです。
       *[other] { $moves }手目の直後に戻りました。ここからなら勝てます。これは補助扱いです。
    }
way_back_none = このゲームのどの局面からも、勝ち筋は見つかりませんでした

no_answer = 判定できませんでした：{ $cause }。
stuck = 有効な手がもうありません
stuck_summary = 組札{ $cards }枚、タイム{ $time }。
leaving_loses = 新規ゲームを始めると、このゲームは負けになります。
computer_finished = コンピューターがこのゲームを仕上げました
not_your_win = あなたの勝ちにはなりません。
not_your_win_and_loses = あなたの勝ちにはなりません。新規ゲームを始めると、このゲームは負けになります。
finish_offered = 残りは自動で仕上げられます
paused = 一時停止中
paused_note = いずれかのキーを押すか、クリックすると再開します。

## Replays

replay = リプレイ
replay_first = 最初の手
replay_previous = 前の手
replay_next = 次の手
replay_last = 最後の手
replay_play = 再生
replay_timeline = タイムライン
replay_take_over = ここからプレイ
replay_place = { $moves }手中{ $number }手目
replay_coach = コーチ：{ $mv }
replay_thinking = コーチが考えています…
replay_won = すべてのカードが組札に上がりました
replay_untouched = あなたのゲームはそのまま残っています。
own_moves = ここまでの手順
own_moves_note = タイムラインをドラッグするか、矢印キーで移動します。目盛りは山札をめくった手です。
timeline_find = 勝てた最後の局面を探す
timeline_winnable = 勝ち筋がわかっている最後の局面は、{ $moves }手目の直後です
own_moves_go_back = ここまで戻る
take_over_title = ここから続きをプレイしますか？
result_stands = このゲームの成績はすでに確定しており、変わりません。
take_over_helped = コンピューターの手があなたのゲームに加わります。このまま勝つと、補助ありの勝ちになります。
take_over_no_win = コンピューターが勝負を決めたため、仕上げてもあなたの勝ちにはなりません。
take_over_loses = コンピューターが勝負を決めたため、仕上げてもあなたの勝ちにはならず、新規ゲームを始めると負けになります。
take_over_note = コンピューターの手は「元に戻す」で1手ずつ戻せます。
take_over_confirm = 引き継ぐ
help_cost_title = 補助を使いますか？
help_cost = 補助を使ったあとも続けると、今回の挑戦は銅メダルまでです。コーチのプレイや勝ち筋を見なければ、次の挑戦で金メダルを狙えます。
help_cost_answer = 答えが表示されます。その後この配札で勝っても、再挑戦を含めて銅メダルになります。
help_cost_confirm = 補助を使う

## Remarks and warnings

restarted = 最初に戻りました。「元に戻す」で取り消せます
sound_off = サウンドをオフにしました
sound_on = サウンドをオンにしました
game_copied = ゲームをクリップボードにコピーしました
game_taken = そのゲームは別のウィンドウで再開されています
saving_stopped = { $folder }への保存が止まっています：{ $cause }。そのままプレイできます。保存できるようになりしだい、すべて保存します。
saving_resumed = 保存が再開され、すべて保存されました
unsaved_title = ゲームが保存されていません
unsaved_warning = 最新の手または成績を{ $folder }に書き込めませんでした。今終了すると失われます。
unsaved_note = ディスクの空きを増やして再試行するか、ゲームをコピーして安全な場所に貼り付けてください。
unsaved_retry = 再試行
unsaved_quit = このまま終了
unsaved_still = まだ保存できません
work_crashed = 内部エラーで処理が停止しました（詳細は設定フォルダーのcrash.logにあります）
dealer_crashed = 次に起動するまで配札を作成できません：{ $cause }。新規ゲームには内蔵の配札を使います。
results_unread = 成績を読み込めませんでした：{ $cause }。
exported = 成績を{ $path }に出力しました
export_failed = 成績を{ $path }に出力できませんでした：{ $cause }。
picture_files = 画像
picture_refused = その画像は背景にできません。{ $cause }。
no_file_dialog = このデスクトップにはファイル選択ダイアログがありません（xdg-desktop-portalかzenityを入れると使えます）。ファイルを{ $folder }にコピーしてください。
theme_partly_used = { $cause }。テーマのほかの部分は使用しています。
theme_refused = そのテーマは使用できません：{ $cause }。
theme_replaced = 代わりに既定のテーマを使用しています：{ $cause }。

## The daily deal

daily_command = 日替わり配札…
daily_title = 日替わり配札
daily_deal = { $date }の日替わり配札
daily_button = 日替わり
daily_waiting = 今日の配札をプレイ
daily_calendar = カレンダー
daily_streak =
    { $days ->
        [0] 今日の配札に勝って、連続記録を始めましょう。
       *[other] 連続記録は{ $days }日です。
    }
medal =
    { $medal ->
        [gold] 金メダル
        [silver] 銀メダル
       *[bronze] 銅メダル
    }
medal_rule =
    { $medal ->
        [gold] 補助なし・戻さず勝利
        [silver] 補助なしで勝利
       *[bronze] 補助ありで勝利
    }
medal_for_gold = 補助を使わず、手も戻さずにもう一度勝てば金メダルです。
medal_answer_seen = この配札の答えを見たため、メダルはこれで確定です。
daily_week = 月曜から日曜にかけて、配札が難しくなります。
difficulty =
    { $difficulty ->
       *[easy] おだやか
        [medium] ほどほど
        [tricky] 手ごわい
    }
medal_kept = この日は獲得済みの上位のメダルが残ります。
month_out_of = / { $days }日
month_tally = { $days }日中{ $won }日勝利
month_complete = すべての日で勝利！
win_unaided = 補助なしで勝ちました。
win_aided = 使った補助：{ $help }。
daily_day = { $level }・{ $state }
daily_play = プレイ
daily_again = もう一度
day_tried = 挑戦済み
day_missed = 未挑戦
day_today = 今日
day_to_come = 公開前
month_previous = 前の月
month_next = 次の月
month_and_year =
    { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
weekday_short =
    { $day ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
share = 共有
share_result = 結果をコピー
share_moves = 配札とすべての手をコピー
history_share = 共有：{ $deal }
share_won = タイム{ $time }、{ $moves }手で勝利（{ $how }）
share_how =
    { $medal ->
        [gold] 補助なし・「元に戻す」なし
        [silver] 補助なし
       *[bronze] 補助あり
    }
share_lost = タイム{ $time }、{ $moves }手で敗北
share_invitation = このメッセージをAlternationに貼り付けると、同じ配札で遊べます：
result_copied = 結果をクリップボードにコピーしました。チャットに貼り付けて共有できます
back_to_game = 自分のゲームに戻る
other_game_waits = もう一方のゲームは「中断中のゲーム」にあります

## Tips and suggestions

tip_building = カードはドラッグかクリックで動かします。上の8つの組札はエースから始めます。
tip_stock = 山札をめくれるのは一巡だけです
tip_stock_note = クリックで1枚めくれますが、まずは場で動かせる手を探しましょう。
tip_gap = 空き列は貴重です
tip_gap_note =
    { $game ->
        [interchange] 置けるのはキングだけです。最も多くのカードが動かせるようになるキングを選びましょう。
       *[other] どのカードや連番でも置けます。邪魔なカードのために取っておきましょう。
    }
tip_waste = 捨て札は一番上の1枚だけが使えます
tip_waste_note = その下のカードは、出てくる順に一覧で表示されます。ポインターを合わせると、置ける場所がわかります。
tip_help = 迷ったら、ツールバーの「ヒント」と「元に戻す」
tip_help_note = 「ヒント」は良い手とその理由を示します。「元に戻す」は何手でも戻せます。
tips_skip = 案内をスキップ
tips_again = 案内をもう一度表示
suggest_up = 連勝中です。次のレベルに挑戦しますか？
suggest_down = 苦戦が続いています。レベルを下げますか？

## Review

review = 振り返り
review_working = ゲームを解析しています…
review_move = { $number }手目：{ $mv }
review_mark =
    { $kind ->
        [small] { $number }手目は小さなミスでした
        [fatal] { $number }手目が敗因でした
        [unlucky] { $number }手目は妥当でしたが、不運でした
        [doomed] { $number }手目が不運にも敗因になりました
       *[serious] { $number }手目はミスでした
    }
review_kind =
    { $kind ->
        [small] 小さなミス
        [fatal] 敗因のミス
        [unlucky] 不運
        [doomed] 不運で負け
       *[serious] ミス
    }
review_end = ゲームはここまでです
review_fall = { $verdict }：勝つ見込みが{ $before }%から{ $after }%に低下
review_next_mark = 次のマーク
review_try = ここから試す
review_no_moves = そのゲームの手順は保存されていません
review_cut_short = このゲームのファイルが破損していたため、振り返りは{ $moves }手中{ $kept }手目までです
review_legend = 曲線は、実際のカードの並びで普通にプレイして勝つ見込みの推定です。帯は、最善を尽くせばまだ勝てたかどうかを示します。点はミス、輪は不運です。
graph_curve = 普通にプレイして勝つ見込み
graph_winnable = 最善を尽くせば勝てる
graph_unknown = 不明
graph_lost = 勝てない
outlook_winnable = まだ勝てます。普通にプレイして勝つ見込みは約{ $percent }%です。
outlook_slim = 勝ち筋はまだありますが、見つけるのは困難です。普通にプレイして勝つ見込みは約{ $percent }%です。
outlook_unproved = まだ勝てるかどうかは不明です。普通にプレイして勝つ見込みは約{ $percent }%です。
outlook_lost = ここからは、どう動かしても勝てません。
summary_clean_win = 勝ちました。大きく損をした手もありません。
summary_won_despite = { $number }手目で難しくなりましたが、勝ちました。
summary_unwinnable = この配札は、どう動かしても勝てないものでした。
summary_no_one_move = 敗因とはっきり言える一手は見当たりません。
summary_no_harm = ここまで、大きく損をした手はありません。
summary_lost_at =
    { $judgement ->
        [unlucky] { $number }手目で負けが決まりましたが、その時点では知りようがありませんでした。
       *[mistake] { $number }手目の直前までは、まだ勝てました。
    }
summary_harmed_then_lost = { $number }手目が最も響き、{ $fatal }手目で勝ち筋がなくなりました。
summary_harmed =
    { $judgement ->
        [unlucky] { $number }手目の不運が最も響きました。
       *[mistake] { $number }手目が最も響きました。
    }
practice = 練習：より良い手を見つけて、続けてみましょう
practice_won = 練習：すべてのカードが組札に上がりました
practice_stuck = 練習：有効な手がもうありません
practice_note = 成績には影響せず、あなたのゲームもそのまま残っています。
practice_back = 振り返りに戻る
practice_end = 練習を終了
deed_draw = 山札をめくる手
deed_home = { $card }を組札に上げる手
deed_gap = { $card }を空き列に移す手
deed_run_gap = { $card }からの連番を空き列に移す手
deed_build = { $card }を{ $parent }に重ねる手
mark_buried_home = 山札をめくったため、組札に上げられるはずの{ $card }が埋もれました。
mark_buried_gap = 山札をめくったため、空き列を使う価値のあった{ $card }が埋もれました。
mark_buried_build = 山札をめくったため、{ $parent }に重ねられるはずの{ $card }が埋もれました。
loss_drew_early = 場に良い手が残っているのに、山札をめくりました。
loss_buried = 山札をめくったため、{ $card }が埋もれました。
loss_gap =
    { $which ->
        [last] { $card }で最後の空き列を埋めました。
       *[one] { $card }で空き列を埋めました。
    }
loss_gap_needed =
    { $which ->
        [last] { $card }で最後の空き列を埋めましたが、{ $other }のために残すほうが有利でした。
       *[one] { $card }で空き列を埋めましたが、{ $other }のために残すほうが有利でした。
    }
loss_covered = { $card }を{ $parent }に重ねるのが早すぎました。
loss_covered_needed = { $other }の置き場所に必要な{ $parent }を、{ $card }でふさぎました。
loss_covered_homeward = 先に組札に上げられるはずの{ $parent }を、{ $card }でふさぎました。
loss_kept_down = 組札に上げられるはずの{ $card }を場に残しました。
loss_sent = { $card }を上げるのが早すぎました。
loss_sent_needed = { $card }を上げましたが、{ $other }を重ねるのに必要でした。
loss_wrong_twin = { $card }を上げましたが、その組札は{ $other }のために残すほうが有利でした。
mark_better = { $better }のほうが有利でした。
mark_better_in_hindsight = 実際のカードの並びでは、{ $better }のほうが有利でした。
mark_play_it = そのカードを動かす手のほうが有利でした。
lesson_question = あなたの手：{ $mv }。より良い手はわかりますか？場で動かしてみましょう。
lesson_show = 正解を見る
lesson_watch = 手順を見る
lesson_right = 正解、そのほうが良い手です
lesson_wrong = その手ではありません
lesson_in_the_game = 実際のゲーム：{ $loss }
lesson_also_good = { $better }と同じくらい良い手です。
lesson_loses = その手のあとは、もう勝てません。
lesson_chances = 勝つ見込みが{ $before }%から{ $after }%に下がります。
lesson_misses = もっと良い手があります。
lesson_go_on = ここまでは順調です
lesson_go_on_note = ねらいが実るまで続けてください。
lesson_take_back = 手を戻す
lesson_watching = より良い手順：{ $mv }
lesson_watched = より良い手順は、このように始まります
drill_start = ミスを復習
drill_title = 過去のゲームでのミス
drill_again = 以前に解けなかった問題
drill_left =
    { $mistakes ->
        [0] これが今回の最後の問題です。
       *[other] このあと{ $mistakes }問あります。
    }
drill_done = 今回の復習はこれで終わりです
drill_score = { $mistakes }問中{ $right }問に1回で正解しました。解けなかった問題は、次回最初に出題されます。
habit_name =
    { $habit ->
        [burying] 一番の損は、カードを捨て札に埋もれさせることです
        [hurrying] 一番の損は、山札を早くめくりすぎることです
        [filling] 一番の損は、空き列を埋めてしまうことです
        [covering] 一番の損は、必要なカードをふさぐことです
       *[sending] 一番の損は、上げるカードを間違えることです
    }
habit_advice =
    { $habit ->
        [burying] 山札をめくる前に毎回、捨て札の一番上のカードの置き場所を探しましょう。
        [hurrying] 山札をめくる前に、カードがめくれる手や列が空く手を済ませましょう。
        [filling] 空き列を埋めるのは、カードがめくれるときか、また空けられるときだけにしましょう。
        [covering] カードを重ねる前に、その場所をもっと必要とするカードがないか考えましょう。
       *[sending] 同じ2枚のうち邪魔なほうを上げ、重ねる先として必要なカードは残しましょう。
    }

learn_command = 学ぶ…
learn_title = { $game }を学ぶ
learn_puzzles = パズル
learn_puzzles_first = 実際のゲームから選んだ短い問題
learn_puzzles_note = どれも数手で解け、勘に頼る必要はありません。上達するにつれて難しくなります。
learn_rating = あなたのレーティングは{ $rating }です
learn_weakest = 一番苦手なテーマは「{ $idea }」です。
learn_chart = レーティングの推移（{ $least }～{ $most }）
learn_solve = パズルを解く
learn_lessons = レッスン
learn_steps = { $steps }問中{ $solved }問
learn_mistakes = あなたのミス
learn_no_mistakes = 終えたゲームでのミスを、ここで復習できるようになります。
aim_turn = 裏向きのカードを1枚めくりましょう。
aim_empty = 列を1つ空けましょう。
aim_empty_another = 列をもう1つ空けましょう。
aim_waste = 捨て札を上から{ $cards }枚使いましょう。
aim_waste_keeping = 捨て札を上から{ $cards }枚使い、最後に空き列が今と同じ数になるようにしましょう。
aim_home = { $card }を組札に上げましょう。
aim_win = ゲームに勝ちましょう。
puzzle_nudge = どのカード？
puzzle_look = { $card }に注目しましょう。
puzzle_solution = 答えを見る
puzzle_barred = 目標はもう達成できません。
puzzle_solved = 正解
puzzle_theme = テーマは「{ $idea }」です。
puzzle_rating = このパズルのレーティングは約{ $rating }です
puzzle_next = 次へ
puzzle_skip = スキップ
refuse_stock_in_puzzle = パズルでは山札をめくる必要はありません
lesson_step = { $idea }：{ $steps }問中{ $step }問目
lesson_open = レッスンを開く
idea_name =
    { $idea ->
       *[digging] 役立つカードを掘り出す
        [waste] 捨て札を逃さず使う
        [shifting] 連番を移す
        [borrowing] 空き列を使う
        [places] 置き場所を残す
        [twins] 同じ2枚から選ぶ
        [holding] 重ねる先を場に残す
    }
idea_lesson =
    { $idea ->
       *[digging] カードを動かす前に、その下に何があるかを見ましょう。掘り出したいのは、行き場のないカードを上に置けるカード、つまり「重ねる先」になるカードです。
        [waste] 捨て札が使えるのは、一番上にあって置き場所がある間だけです。列に出せば、そのカードも重ねる先になり、次の捨て札も使えるようになります。
        [shifting] あるカードに重なっている連番は、同じ条件の別のカードの上へ移せます。すると下にあったカードが使えるようになり、組札に上げられることもあります。
        [borrowing] 空き列は作業場所になるので、作る価値があります。カードをいったんそこに置き、下から出たカードを使いましょう。置いたカードをそのあとほかへ移せれば、列は借りただけで済みます。
        [places] 1枚のカードに直接重ねられるのは1枚だけです。重ねる前に、その場所をもっと必要とするカードがないか考えましょう。
        [twins] 同じカード2枚のどちらも同じ場所へ動かせるときでも、結果は同じではありません。邪魔なほうを動かしましょう。
        [holding] 組札に上げたカードは戻せません。ほかのカードの重ねる先として必要なら、その役目を終えてから上げましょう。
    }
idea_lesson_colours = 赤のカードは黒に、黒のカードは赤にしか重ねられません。置き場所は両方の色で残しましょう。カードを重ねる前に、その場所をもっと必要とするカードがないか考えましょう。
idea_lesson_kings = キングはどのカードにも重ねられないので、空き列が必要です。キングが邪魔なときは、列を空けて移しましょう。その後はキングの上に重ねられます。
