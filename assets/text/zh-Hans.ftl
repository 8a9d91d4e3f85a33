# Simplified Chinese. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = 简体中文
language_in_english = Simplified Chinese
language_font_package = fonts-noto-cjk

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = 纸牌接龙
desktop_summary = 带教练和求解器的两副牌接龙
desktop_keywords = 纸牌;接龙;扑克;单人;solitaire;patience;breakwater;interchange;
desktop_description = Alternation、Breakwater 和 Interchange 是三种使用两副牌的纸牌接龙，区别在于叠牌规则：红黑交替、不限花色或相同花色。
desktop_feature_deals = 四种难度的有解牌局，以及每日牌局
desktop_feature_coach = 说明理由的提示，指出更好走法的复盘，以及用来练习的谜题
desktop_feature_themes = 八款纸牌主题、十款背景，还可自行添加
desktop_feature_saving = 即使程序崩溃，统计和存档也不会丢失
desktop_feature_input = 可用鼠标、键盘或屏幕阅读器操作

## Lists

list = { $list }、{ $item }
list_and_more = { $list }及另外 { $more } 项
sentences = { $first }{ $next }

named_value = { $name }：{ $value }
spoken_figure = { $name } { $value }

## Common words

cancel = 取消
close = 关闭
deal = 牌局
settings = 设置
statistics = 统计
themes = 主题
won = 获胜
lost = 失败

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole }.{ $tenths }%
with_tenths = { $whole }.{ $tenths }
with_thousands = { $thousands },{ $rest }
time_of_day = { $hour }:{ $minute }
games_won = { $games } 胜
games_lost = { $games } 负
cards_home = 已收 { $cards } 张
move_count =
    { $moves ->
       *[other] { $moves } 步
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
       *[alternation] 红黑交替：Alternation
        [breakwater] 不限花色：Breakwater
        [interchange] 相同花色：Interchange
    }
rule =
    { $game ->
       *[alternation] 从大到小叠放，红黑交替。
        [breakwater] 从大到小叠放，不限花色。
        [interchange] 同花色从大到小叠放，空列只能放 K。
    }
rule_short =
    { $game ->
       *[alternation] 红黑交替
        [breakwater] 不限花色
        [interchange] 相同花色
    }
kind =
    { $kind ->
        [easy] 简单
        [medium] 中等
        [tricky] 较难
        [daily] 每日
        [hard] 困难
        [random] 随机
       *[chosen] 自选
    }
deal_promise =
    { $kind ->
        [easy] 轻松的一局。保证有赢法，小失误通常无碍。
        [medium] 保证有赢法，但需要多想几步。
        [tricky] 保证有赢法，但为数不多。提示会带你走其中一种。
        [daily] 今天所有人的牌局都相同，保证有赢法。
        [hard] 适合高手。保证有赢法，但明牌会误导你。提示知道赢法。
       *[other] 随机洗牌，可能无解。
    }
numbered_deal =
    { $kind ->
        [easy] 简单牌局 #{ $number }
        [medium] 中等牌局 #{ $number }
        [tricky] 较难牌局 #{ $number }
        [hard] 困难牌局 #{ $number }
        [random] 随机牌局 #{ $number }
       *[chosen] 牌局 #{ $number }
    }
written_deal =
    { $kind ->
        [easy] 简单牌局
        [medium] 中等牌局
        [tricky] 较难牌局
        [hard] 困难牌局
        [random] 随机牌局
       *[chosen] 自选牌局
    }
new_game_of_kind =
    { $kind ->
        [easy] 新游戏（简单）
        [medium] 新游戏（中等）
        [tricky] 新游戏（较难）
        [hard] 新游戏（困难）
       *[random] 新游戏（随机）
    }
game_title = { $game }：{ $deal }
help_kind =
    { $help ->
        [hint] 提示
        [coach] 教练
        [check] 判定
        [solution] 赢法
        [review] 复盘
       *[pasted] 粘贴的走法
    }

## Cards

card_name =
    { $suit ->
        [clubs] 梅花
        [spades] 黑桃
        [hearts] 红桃
       *[diamonds] 方块
    }{ $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] 梅花
        [spades] 黑桃
        [hearts] 红桃
       *[diamonds] 方块
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }，{ $problems }。
fault_unread = 未能读取 { $path }：{ $cause }。
fault_newer = { $path } 来自较新版本的 Alternation（格式 { $version }），因此不会使用，也不会修改。
fault_repaired = { $fault }能读出的内容均已使用，原文件以 { $name } 为名保留在同一位置。
problem = 第 { $line } 行：{ $flaw }
problem_in_field = 第 { $line } 行：{ $field }：{ $flaw }
flaw_empty = 文件为空
flaw_no_opening_bracket = 缺少左括号
flaw_cut_off = 文件不完整
flaw_too_many_fields = 字段过多
flaw_repeated_field = 字段重复，以第一个为准
flaw_not_a_field = 格式应为“名称: 值”
flaw_unknown_field = 未知字段 { $name }
flaw_missing = 缺失
flaw_bad_step = 第 { $place } 步不合规则
flaw_does_not_win = 按此走法无法获胜
flaw_no_such_deck = 没有名为“{ $name }”的内置牌组
flaw_too_many_marks = 标记超过 { $most } 个
flaw_not_dealt = “新游戏”不发这类牌局
file_too_large = 大小超过 { $mebibytes } MiB 的上限
file_not_ordinary = 不是普通文件
saving_disk_full = 磁盘已满
saving_no_home = 系统未指定主文件夹
saving_game_in_use = 另一个窗口已打开同一局游戏
saving_writer_stopped = 因内部错误而中止

## Faults in themes

theme_missing = 没有名为“{ $id }”的主题
theme_broken = { $file }：{ $cause }
theme_absent = 不存在
theme_absent_after = 不存在；另见 { $warning }
theme_outside = 位于主题文件夹之外
theme_newer = 适用于较新版本的 Alternation（格式 { $version }）
theme_not_a_picture = 不是 PNG、JPEG、GIF、WebP、BMP 或 PPM 图片
theme_no_pixels = 不含任何像素
theme_too_many_pixels = { $width } × { $height } 超过 { $megapixels } 兆像素的上限
theme_unpacks_too_large = 解压后超过 { $mebibytes } MiB 的上限
theme_entities_too_large = 其中的实体展开后可能超过 { $mebibytes } MiB 的上限
theme_too_intricate = 图形的分组嵌套超过 { $depth } 层，或部件超过一百万个
theme_unclosed_variable = 有一处 var( 未闭合
theme_no_colour = 调色板中没有颜色“{ $name }”
theme_no_entry = 缺少 { $key } 条目
theme_no_element = 缺少用于显示{ $side }的元素“{ $id }”
theme_unclear_names = 牌不齐全，且以下名称各自可能指两张不同的牌：{ $files }
theme_two_for_one = 有些牌对应两个文件：{ $pairs }
theme_used_not = 使用 { $used } 而非 { $other }
theme_courts_unknown = 点数从 1 到 14，而 12 可能是 Q 也可能是骑士，因此 Q 和 K 使用游戏自带的牌面。请通过“添加牌组”导入并指明
theme_order_unknown = 无法确定每张图片是哪张牌。请通过“添加牌组”导入，届时会询问你
theme_not_copied = 复制后外观会不同，可能是因为它用完整路径链接了图片
theme_not_playing_cards = 用于其他类型的游戏，不是扑克牌
theme_not_a_deck = 牌组应为文件夹、zip、单个 SVG，或一张按 13 × 4 排列各牌的图片
theme_too_many_files = 所含文件超过 { $most } 个的上限
theme_member_outside = 其中的 { $name } 指向 zip 之外
theme_member_too_deep = 其中的 { $name } 所在文件夹超过 { $depth } 层
decks_left_out =
    { $sets ->
       *[other] 有 { $sets } 套不是扑克牌，已略去。
    }
theme_no_pictures = 缺少以下图片：{ $sides }
side_face = { $card }
side_back = 牌背
side_with_example = { $side }（如 { $file }）

## The table

waste_order = 下面的牌，下一张在前

## The table, for a screen reader

card_table = 牌桌
pile_stock = 牌库
pile_waste = 弃牌堆
pile_column = 第 { $column } 列
pile_foundation =
    { $suit ->
        [clubs] 梅花收牌堆 { $copy }
        [spades] 黑桃收牌堆 { $copy }
        [hearts] 红桃收牌堆 { $copy }
       *[diamonds] 方块收牌堆 { $copy }
    }
pile_size =
    { $cards ->
       *[other] { $pile }，{ $cards } 张
    }
pile_at_card =
    { $cards ->
       *[other] { $pile }，{ $cards } 张：{ $card }
    }
pile_at_hidden =
    { $cards ->
       *[other] { $pile }，{ $cards } 张：暗牌
    }
card_in_pile = { $card }，{ $pile }，第 { $place } 张，共 { $cards } 张
buried_card =
    { $above ->
       *[other] { $card }，在弃牌堆中，上面压着 { $above } 张牌。
    }
buried_places = 可放的位置：{ $piles }。
buried_twin = 相同的另一张在：{ $pile }。
unseen_cards = 尚未出现的牌
unseen_total = 尚未出现：{ $cards } 张
unseen_copies = { $card }：{ $copies } 张尚未出现

## Menus

menu_deals = 牌局类型
menu_coach = 教练
menu_main = 菜单

## Questions

give_up_title = 要放弃本局吗？
give_up_warning = 这局 { $game } 尚未结束。另开一局会将本局记为失败。
give_up_uncounted = 另开一局会丢弃本局的走法。其中没有一步是你走的，因此不记为失败。
give_up_note = “重来”不算失败；退出后，下次也可以接着玩。
give_up_confirm = 放弃并发牌
keep_playing = 继续玩
reset_title = 要重置统计吗？
reset_warning = 所有战绩将移入备份，统计从零开始。可用“恢复备份”找回。
reset_confirm = 重置
choose_deal_title = 选择牌局
choose_deal_prompt = 输入 { $game } 的牌局编号，或粘贴 104 张牌。
choose_deal_example = 例如 2026
choose_deal_note = 编号与 PySolFC 一致，为 1 至 20 位数字。
choose_deal_confirm = 开始
other_games_title = 未完成的游戏
other_games_none = 没有其他游戏。玩每日牌局或其他叠牌规则时，原来的一局会保留在这里。
other_game_progress =
    { $moves ->
       *[other] { $moves } 步，已收 { $home } 张，{ $time }
    }
resume = 继续
resume_game = 继续 { $game }

## The end of a game

summary = 本局小结
you_won = 你赢了！
summary_time = 用时
summary_moves =
    { $moves ->
       *[other] 步数
    }
summary_undos =
    { $undos ->
       *[other] 撤销次数
    }
summary_statistics = 查看统计
summary_deal = 新牌局
try_again = 重试此牌局
try_number = 第 { $number } 次尝试
best_time = 你最快的一次获胜用时 { $time }。
best_home = 你的最好成绩是收牌 { $cards } 张。
standing = 共 { $played } 局，胜 { $won } 局。
standing_first = 你的 { $game } 首胜！
standing_time = 最短用时新纪录！共 { $played } 局，胜 { $won } 局。
standing_moves = 最少步数新纪录！共 { $played } 局，胜 { $won } 局。
standing_streak =
    { $wins ->
       *[other] { $wins } 连胜。共 { $played } 局，胜 { $won } 局。
    }

## Settings

side_panel = 侧面板
tab_cards = 纸牌
tab_backgrounds = 背景
settings_rule = 叠牌规则
settings_rule_note = 每种规则各自保留进行中的游戏。
settings_new_games = 新游戏
settings_deck = 纸牌主题
settings_background = 背景
settings_animation = 动画
animation_off = 关
animation_fast = 快
animation_normal = 正常
animation_slow = 慢
settings_play = 游戏
settings_two_clicks = 点击拿起，再点击放下
settings_two_clicks_note = 完全不需要拖动。
settings_auto = 自动收起安全的牌
settings_auto_note = 只收肯定不必留在牌桌上的牌。
settings_relatives = 突出显示相关的牌
settings_relatives_note = 指向一张牌，可看到与它相同的另一张，以及它能叠在哪些牌上。
settings_indicator = 显示能否获胜
settings_indicator_note = 会用到暗牌信息，算作辅助。
settings_left_handed = 左手布局
settings_left_handed_note = 牌库和弃牌堆放在右侧。
settings_clock = 显示计时
settings_appearance = 工具栏和面板
appearance_system = 跟随系统
appearance_light = 浅色
appearance_dark = 深色
settings_sound = 声音
settings_sounds = 播放音效
settings_sounds_note = 按 M 键可开关。
settings_volume = 音量
settings_language = 语言
language_of_system = 跟随系统
language_no_font =
    尚未安装 { $language } 所需的字体。{ $system ->
        [linux] 请安装软件包 { $package }。
       *[other] 请在系统设置中添加该语言。
    }
settings_size = 界面大小
settings_size_note = 窗口再大一些才能达到所选大小。

## The gallery

theme_title =
    { $id ->
        [classic] 经典
        [modern] 现代
        [four-colour] 四色
        [large-print] 大字
        [deco] 装饰艺术
        [midnight] 午夜
        [woodcut] 木刻
        [pixel] 像素
        [felt-green] 绿色台呢
        [felt-blue] 蓝色台呢
        [felt-burgundy] 酒红台呢
        [oak] 橡木
        [walnut] 胡桃木
        [marble] 大理石
        [slate] 板岩
        [leather] 皮革
        [linen] 亚麻
        [night-sky] 夜空
        [plain] 纯色
       *[other] { $title }
    }
gallery_built_in = 内置
gallery_own = 自定义
gallery_from = 来自 { $program }
gallery_add_picture = 添加图片…
gallery_drop_picture = 也可以把图片拖放到窗口中。
gallery_drop_deck = 也可以把牌组的文件夹、zip 或 SVG 拖放到窗口中。
gallery_add_deck = 添加牌组…
gallery_faces = 牌面
gallery_backs = 牌背
gallery_filter = 按名称查找
gallery_no_match = 没有匹配的名称。
back_default = 牌组自带的牌背
add_deck_file = 从 zip、SVG 或单张图片…
add_deck_folder = 从文件夹…
add_deck_title = 要添加“{ $name }”吗？
add_deck_confirm = 添加并使用
add_deck_several = 此下载内容包含 { $decks } 个牌组。
add_deck_order_note = 文件未标明各是哪张牌。下方每一行都应是所标花色的 A 到 K。
add_deck_ranks = 文件中的顺序
add_deck_knights = 含骑士
add_deck_turns = 花色轮流排列
add_deck_suits = 花色
add_deck_across = 每行张数
add_deck_down = 行数
add_deck_skip_columns = 左侧跳过
add_deck_skip_rows = 顶部跳过
add_deck_row = 第 { $row } 行：{ $suit }
add_deck_row_is = 实际是{ $suit }
deck_files = 牌组
deck_refused = 无法添加该牌组。{ $cause }。
theme_remove = 移除“{ $name }”
theme_removed = 已移除“{ $name }”
theme_put_back = 恢复
theme_not_moved = 无法移动主题：{ $cause }。
fit_automatic = 自动
fit_fill = 填充
fit_tile = 平铺
fit_stretch = 拉伸
picture_dim = 调暗
colour_hue = 色相
colour_saturation = 饱和度
colour_brightness = 亮度
colour_typed = 颜色（#rrggbb 格式）

## Statistics

statistics_overview = 概览
statistics_history = 历史
statistics_reading = 正在读取战绩…
statistics_empty = 还没有战绩
statistics_empty_note = 第一局分出胜负后，就会显示在这里。
statistics_none = 没有符合条件的游戏
statistics_none_note = 更改筛选条件可查看更多。
statistics_export = 导出 CSV…
statistics_reset = 重置…
statistics_restore = 恢复备份
statistics_restore_note = 加入上次重置之前的战绩。
filter_games = 全部游戏
filter_deals = 全部牌局
filter_any = 不限有无辅助
filter_unaided = 无辅助
filter_aided = 有辅助
figures_overall = 总计
figure_played = 局数
figure_won = 胜局
figure_lost = 负局
figure_rate = 胜率
figure_streak = 当前连胜/负
figure_best_streak = 最长连胜
figure_best_time = 最短用时
figure_average_time = 获胜平均用时
figure_fewest_moves = 最少步数
form_title = 首次尝试且无辅助的胜率
form_too_few = 局数太少
form_lately = 最近
form_before = 之前 { $rate }
chart_trend =
    { $games ->
        [1] 目前的胜率
       *[other] 每 { $games } 局的胜率
    }
chart_trend_spoken = 胜率走势，当前为 { $rate }
axis_game_number = 各局（从第一局到最近一局）
axis_cards_home = 收牌张数
axis_games = 局数
chart_home = 各局进展到哪一步
chart_home_all =
    { $games ->
       *[other] 全部收完：{ $games } 局
    }
chart_home_band =
    { $games ->
       *[other] { $least } 至 { $most } 张：{ $games } 局
    }
history_when = 时间
history_game = 游戏
history_result = 结果
history_length = 步数
history_help = 辅助
history_review = 复盘：{ $deal }
statistics_mistakes = 失误
mistakes_counting = 正在分析各局游戏…
mistakes_none = 这些游戏都没有走法记录
mistakes_lately =
    { $games ->
        [1] 上一局失误 { $mistakes } 次
       *[other] 最近 { $games } 局平均每局失误 { $mistakes } 次
    }
mistakes_note = 每根柱代表一局，实心表示获胜，空心表示失败。折线为十局平均值。
history_again = 再玩一次：{ $deal }

## Rules and controls

help_title = 规则与操作
help_rules = { $game } 的规则
help_aim = 目标
help_aim_text = 把 104 张牌全部移入八个收牌堆。每堆按同一花色从 A 叠到 K，收起的牌不能取回。
help_deal = 发牌
help_deal_text = 共七列，每列七张，明牌与暗牌逐行相间。暗牌上面的牌移走后，它就会翻开。
help_columns = 牌列
help_columns_text =
    { $game ->
       *[alternation] 红黑交替，从大到小叠放：红 6 可以放在黑 7 上。
        [breakwater] 按点数从大到小叠放：任意 6 都可以放在任意 7 上。
        [interchange] 同花色从大到小叠放：红桃6只能放在红桃7上。
    }
help_runs = 连牌
help_runs_text = 符合叠牌规则的一串明牌叫作连牌，可以整串或部分一起移动。
help_gap = 空列
help_gap_text =
    { $game ->
        [interchange] 只能放 K，或以 K 开头的连牌。
       *[other] 可以放任意一张牌或连牌。
    }
help_stock = 牌库
help_stock_text = 牌库的 55 张牌逐张翻到弃牌堆，只能翻一轮。弃牌堆只有最上面的一张可以打出。下面的牌会依次列出，下一张排在最前。
help_stuck = 无路可走
help_stuck_text = 牌库已空，且无论怎么走，都不能再翻开暗牌、打出弃牌或收牌。
help_results = 战绩
help_results_text = 出现“完成”时，本次尝试即算获胜；中途改开新牌局则算失败。战绩只记录最后一步之前的辅助。只有“看过答案”这一项会一直记在该牌局上。“重来”算作撤销；已有结果时，则会开始新的一次尝试。
help_strategy = 策略
help_columns_first = 牌列优先
help_columns_first_text = 先翻开暗牌、腾出空列，再翻牌库。牌库没有第二轮。
help_waste = 留意弃牌堆
help_waste_text = 小牌压在里面会卡住收牌堆。弃牌能打就打。
help_twins = 留意相同的牌
help_twins_text = 每种牌都有两张。收起挡路的那张，留下另一张用来接牌。
help_own =
    { $game ->
        [interchange] 挑选牌局
       *[other] 保留空列
    }
help_own_text =
    { $game ->
       *[alternation] 有了空列，就能挪开压住连牌的牌。有好处时再占用它。
        [breakwater] 有了空列，几乎任何弃牌都能打出。尽量用大牌来填。
        [interchange] Interchange 的随机牌局几乎都无解，其他难度则一定有赢法。
    }
help_pointer = 鼠标操作
help_click_stock = 点击牌库
help_draw_text = 从牌库翻一张牌。
help_click = 点击一张牌
help_click_text = 将它和上面的连牌一起移到最合适的位置。
help_drag = 拖动
help_drag_text = 移动一张牌或连牌。可放置的牌堆会亮起。
help_peek = 按住右键
help_peek_text = 完整查看被压住的明牌。
help_keys = 键盘操作
help_key_draw = D 或空格
help_key_pick = 1 至 7、W
help_key_pick_text = 拿起该列的连牌，或弃牌堆的牌。再按同一个键可少拿一张。
help_key_put = 再按 1 至 7
help_key_put_text = 放下能接上的部分。
help_key_home = 再按 F
help_key_home_text = 把最上面的牌移到收牌堆。
help_key_escape = Esc
help_key_escape_text = 把牌放回、关闭已打开的内容，或退出全屏。
help_key_arrows = 方向键、Enter
help_key_arrows_text = 移动光标；拿起和放下。按两次 Enter 相当于点击。
help_key_hint = H，再按 Enter
help_key_hint_text = 获取提示并照着走。再按 H 可查看次优走法。
help_key_tab = Tab
help_key_tab_text = 在工具栏和面板中切换焦点。用 Page Up 和 Page Down 滚动。
help_key_replay = 回放时
help_key_replay_text = 左右键逐步查看，Home 和 End 跳到首尾，空格播放或暂停，Enter 从当前局面接着玩。复盘时，上下键在标记间跳转。在失误处，可用平时的按键走出更好的一步，或按 H 查看这一步，按空格观看后续走法。Shift 加方向键可在牌上移动光标。
help_shortcuts = 快捷键
help_names = 名称
help_names_text = 有些网站把不限花色的玩法称为“Alternations”。这里沿用 PySolFC 的名称，称它为 Breakwater。

## About

about_title = 关于 Alternation
about_version = 版本 { $version }
about_summary = 桌面版两副牌接龙：Alternation、Breakwater 和 Interchange
about_licence = 采用 MIT 许可证的自由软件。字体为 Inter，由 Inter Project Authors 制作。
about_licences = 许可证

## When there is no window

internal_error = 内部错误
launch_no_display = 未找到显示环境
launch_stopped =
    Alternation 已停止运行：{ $cause }。
    { $saved }日志位于 { $log }。
launch_saved = 你的游戏和战绩已保存。
launch_unsaved = 你最近的操作和战绩可能尚未保存。
launch_failed =
    Alternation 无法打开窗口（{ $causes }）。
    { $system ->
        [linux] 需要支持 OpenGL 或 Vulkan 的 X11 或 Wayland 桌面。在 Debian 和 Ubuntu 上，请安装 libgl1、libegl1、libgl1-mesa-dri、libxkbcommon-x11-0、libxcursor1 和 libxi6。如果没有桌面，请使用 alternation-cli。
       *[other] 请安装最新的显卡驱动程序。
    }

## Typed and pasted text

cause_no_suit = 牌须以花色结尾：C、S、H 或 D
cause_no_rank = 牌须以点数开头：A、2 至 10、T、J、Q 或 K
cause_no_source = 每一步须为 d，或以起点开头：1 至 7 或 w
cause_no_target = 起点之后须有终点：1 至 7 或 f
cause_not_a_length = 终点之后只能写连牌的张数：x2 至 x13
cause_several_lines = 须为一个数，且写在一行内
cause_not_whole = 须为 1 至 20 位的整数
cause_bad_groups = 须为一个整数，分隔符只能每三位加一个
cause_out_of_range = 牌局编号的范围是 1 至 99999999999999999999
bad_card = 第 { $place } 张牌“{ $item }”：{ $cause }
bad_move = 第 { $place } 步“{ $item }”：{ $cause }
bad_deal_number = 牌局编号“{ $item }”：{ $cause }
bad_card_count = 牌局应有 104 张牌，这里有 { $cards } 张
bad_third_copy = 第 { $place } 张牌“{ $item }”：已是第三次出现，而两副牌中只有两张
bad_variant = 没有“{ $item }”这种游戏：请选择 alternation、breakwater 或 interchange
bad_line = 第 { $place } 步“{ $item }”不合规则：{ $cause }
paste_refused = 粘贴的内容不是有效的游戏：{ $cause }
paste_no_deal = 其中没有牌局
paste_unknown_name = 第 { $line } 行：应为 game:、deal: 或 moves:
paste_repeated = 第 { $line } 行：该项已经给出
paste_code_cut = 最后一行的代码不完整
paste_code_changed = 最后一行的代码已被改动
paste_several_codes = 其中包含多局分享的游戏
paste_day_to_come = { $date }的每日牌局尚未开放

## Commands

new_game = 新游戏
restart = 重来
choose_deal = 选择牌局…
other_games = 未完成的游戏…
copy_game = 复制游戏
paste_game = 粘贴游戏
undo = 撤销
redo = 重做
send_safe = 收起安全的牌
finish = 完成
pause = 暂停
hint = 提示
watch_coach = 观看教练演示
can_it_be_won = 还能赢吗？
show_win = 演示赢法
review_game = 复盘本局
back_to_draw = 退回上次翻牌库前
back_to_move = 退回某一步…
back_to_winnable = 退回还能赢的局面
about = 关于
full_screen = 全屏
mute = 开关声音
quit = 退出
mac_hide = 隐藏 Alternation
mac_hide_others = 隐藏其他
mac_show_all = 全部显示
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name }（{ $keys }）
rule_button = 叠牌规则：{ $game }
time_spoken = 用时 { $time }
home_count = { $cards }/104
home_spoken = 已收 { $cards } 张，共 104 张
indicator_checking = 判定中
indicator_winnable = 有解
indicator_won = 获胜
indicator_lost = 无解
indicator_unknown = 未知
indicator_spoken = 局势：{ $verdict }
indicator_note = 本局是否还能获胜。判定会用到暗牌信息。

## Moves. With $more, the card carries a run.

move_draw = 从牌库翻一张牌
move_home = { $card }移到收牌堆
move_to_column =
    { $more ->
        [0] { $card }移到第 { $column } 列
       *[other] { $card }连同上面 { $more } 张牌移到第 { $column } 列
    }
said_draw = 翻出{ $card }。还剩 { $left } 张。
said_move = { $mv }。
said_turned = 翻出{ $card }。
said_followers =
    { $moves ->
       *[other] 随后又走了 { $moves } 步。
    }
said_undone = 已撤销：{ $mv }。
said_restart_undone = 已撤销“重来”。
said_redone = 已重做。
said_position =
    { $moves ->
       *[other] 走了 { $moves } 步，已收 { $home } 张。
    }
said_unpaused = 游戏继续。
said_unseen_closed = 已关闭“尚未出现的牌”列表。
holding =
    { $cards ->
        [1] 已拿起{ $card }
       *[other] 已拿起以{ $card }开头的 { $cards } 张牌
    }
put_back = 已放回

## Why nothing happened

illegal_stock_empty = 牌库已空，且只能翻一轮
illegal_nothing = 那里没有牌
illegal_buried = 弃牌堆只有最上面的牌可以打出
illegal_not_a_run = 只能移动正面朝上且符合叠牌规则的连牌
illegal_same_column = 这些牌已在该列中
illegal_needs_king = 空列只能放 K
illegal_rank = 只能放在点数大 1 的牌上
illegal_colour = 必须红黑交替
illegal_suit = 只能放在同花色的牌上
illegal_run_home = 每次只能收一张牌
illegal_no_foundation = 还没有能放{ $card }的收牌堆
refuse_no_place = { $card }无处可放
refuse_nothing_held = 请先按 1 至 7 或 W 拿起一张牌
refuse_nothing_safe = 没有可以安全收起的牌
refuse_on_foundation = 收牌堆的牌不能移动，只能用“撤销”取回
refuse_in_replay = 正在回放，不能移动牌。可以用回放的按钮从这里接着玩。

## The coach's reasons

reason_only_stock = 牌桌上没有能带来进展的走法。
reason_new_card = 这样可以看到一张新牌。
named_in_column = { $card }（第 { $column } 列）
named_in_waste = { $card }（弃牌堆）
named_face_down = { $card }（第 { $column } 列的暗牌）
named_in_stock = { $card }（还在牌库中）
named_unseen = { $card }（尚未出现）
reason_keeps_parent = { $card } 会压住 { $parent }，而 { $rival } 可能需要这个位置。
reason_keeps_in_play = { $card } 可以收起，但可能要留着放 { $child }。
reason_can_wait = { $card } 不急，可以先看看下一张牌。
reason_keeps_foundation = { $card } 可以收起，但相同的另一张可能更需要那个收牌堆。
reason_safe = 牌桌上不会再有牌需要它。
reason_frees = 这样可以露出 { $card }，以便收起。
reason_opens = 这样就有收牌堆可以接收 { $card }。
reason_digs = 这样离可以收起的 { $card } 更近一步。
reason_digs_low = 这样离 { $card } 更近一步，收牌堆很快就需要它。
reason_parent = 这样 { $card } 就能放到 { $parent } 上。
reason_parent_later = 这样可以露出 { $card }，弃牌堆里的牌之后需要这个位置。
reason_uncovers = 这样可以露出 { $card }。
reason_nearer_hidden = 这样离第 { $column } 列的暗牌更近一步。
reason_nearer_empty = 这样离腾空第 { $column } 列更近一步。
reason_saves = 否则它会被牌库翻出的下一张牌压住。
reason_shortens = 这样可以从弃牌堆再打出一张牌。
reason_last_gap = 这一步会占用最后一个空列。
reason_borrows_gap = 空列只是暂借，之后还能再腾出一列。
compare_order = 一样好：这两步都可以走。
compare_as_good = 和提示差不多一样好。
compare_idle = 没有坏处，但也没有收获。
compare_worse = 提示的走法更好。
compare_hidden_loses = 按暗牌的实际顺序，这一步会输掉本局。
compare_unproved = 这一步之后没有找到赢法，按提示走则有赢法。
guide_hidden_loses = 按暗牌的实际顺序，{ $deed }会输。
guide_loses = 所有牌都已可见，{ $deed }必输。
guide_hidden = 按暗牌的实际顺序，这样仍能获胜。
guide_sure = 这是必胜走法中的一步。
guide_unsure = 从这里没有找到赢法，但也不能排除获胜的可能。
cost_competes = { $card } 也能放到那里，但收获更少。
cost_buries = 翻牌库会压住本可以打出的 { $card }。
cost_draws_early = 现在翻牌库会错过牌桌上的好走法。
cost_gap = { $card } 会占掉一个空列，得不偿失。
cost_last_gap = { $card } 会占掉最后一个空列，目前留着它更有用。
cost_gap_needed = { $card } 会占掉 { $other } 需要的空列。
cost_covers = { $card } 可以放到 { $parent } 上，但收获更少。
cost_covers_needed = { $card } 会压住 { $parent }，而 { $other } 需要这个位置。
cost_covers_homeward = { $card } 会压住可以先收起的 { $parent }。
cost_keeps_down = { $card } 留在牌桌上只会碍事。
cost_sends_up = { $card } 可以收起，但目前收获更少。
gains_one = 这样可以{ $first }。
gains_two = 这样可以{ $first }，接着{ $second }。
gains_one_later = 再接着走几步，就可以{ $first }。
gains_two_later = 再接着走几步，就可以{ $first }，然后{ $second }。
gain_turns = 翻开第 { $column } 列的一张暗牌
gain_empties = 腾空第 { $column } 列
gain_home = 收起 { $card }
gain_waste = 把 { $card } 移出弃牌堆
gain_place = 为 { $card } 腾出位置

## The bar under the cards

bar_advice = 建议
bar_warning = 警告
notes = 消息
remark = 备注
dismiss = 关闭
finding_deal = 正在生成每日牌局…
waiting_for_disk = 正在等待磁盘…
finding_win = 正在寻找赢法…

hint_play = 照此走
hint_next_best = 次优走法：{ $mv }
hint_none = 教练找不到有用的走法
hint_no_win = 从这里已无法获胜
verdict_winnable = 本局还能赢
verdict_winnable_note =
    { $moves ->
       *[other] 如果知道每张牌的位置，走 { $moves } 步即可获胜。
    }
verdict_lost = 本局赢不了了
verdict_lost_note = 已证明：即使知道每张牌的位置也赢不了。
verdict_unknown = 未知
verdict_unknown_note = 限定时间内未找到赢法，但也不能排除获胜的可能。
way_back = 退回能赢的局面
way_back_found =
    { $moves ->
        [0] 已退回开局，从这里可以获胜。这算作辅助。
       *[other] 已退回第 { $moves } 步之后，从这里可以获胜。这算作辅助。
    }
way_back_none = 从本局的任何一步起都未找到赢法

no_answer = 无法判定：{ $cause }。
stuck = 已无有用的走法
stuck_summary = 已收 { $cards } 张，用时 { $time }。
leaving_loses = 开始新游戏会将本局记为失败。
computer_finished = 本局由电脑完成
not_your_win = 不算你获胜。
not_your_win_and_loses = 不算你获胜。开始新游戏会将本局记为失败。
finish_offered = 剩下的可以自动完成
paused = 已暂停
paused_note = 按任意键或点击即可继续。

## Replays

replay = 回放
replay_first = 第一步
replay_previous = 上一步
replay_next = 下一步
replay_last = 最后一步
replay_play = 播放
replay_timeline = 时间轴
replay_take_over = 从这里接着玩
replay_place = 第 { $number } 步，共 { $moves } 步
replay_coach = 教练：{ $mv }
replay_thinking = 教练正在思考…
replay_won = 所有牌都已收完
replay_untouched = 你自己的游戏保持原样。
own_moves = 你到目前为止的走法
own_moves_note = 拖动时间轴，或用方向键逐步查看。每个刻度是一次翻牌库。
timeline_find = 到哪一步还能赢？
timeline_winnable = 已知能赢的最后一个局面在第 { $moves } 步之后
own_moves_go_back = 退回到这里
take_over_title = 要从这里接着玩吗？
result_stands = 本局的战绩已经确定，不会改变。
take_over_helped = 电脑的走法将计入你的游戏。如果之后获胜，会记为有辅助的胜局。
take_over_no_win = 电脑已锁定胜局，因此完成后也不算你获胜。
take_over_loses = 电脑已锁定胜局，因此完成后也不算你获胜，开始新游戏还会将本局记为失败。
take_over_note = 用“撤销”可逐步退回电脑的走法。
take_over_confirm = 接手
help_cost_title = 使用辅助？
help_cost = 使用辅助后继续玩，本次尝试最多只能获得铜牌。只要不观看教练演示或赢法，再次尝试仍可获得金牌。
help_cost_answer = 这会显示答案。此后赢下此牌局只能获得铜牌，再次尝试也一样。
help_cost_confirm = 使用辅助

## Remarks and warnings

restarted = 已从头开始。可用“撤销”恢复
sound_off = 声音已关闭
sound_on = 声音已开启
game_copied = 游戏已复制到剪贴板
game_taken = 另一个窗口已接手该局游戏
saving_stopped = 已无法保存到 { $folder }：{ $cause }。你可以继续玩，一旦恢复就会保存全部内容。
saving_resumed = 保存已恢复正常，全部内容均已保存
unsaved_title = 游戏尚未保存
unsaved_warning = 最新的走法或战绩未能写入 { $folder }。如果现在退出，这些内容将会丢失。
unsaved_note = 请腾出磁盘空间后重试，或复制游戏并粘贴到安全的地方。
unsaved_retry = 重试
unsaved_quit = 仍要退出
unsaved_still = 仍然无法保存
work_crashed = 内部错误导致任务中止，详情见配置目录中的 crash.log
dealer_crashed = 下次启动前无法再生成牌局：{ $cause }。新游戏将使用内置牌局。
results_unread = 未能读取战绩：{ $cause }。
exported = 战绩已导出到 { $path }
export_failed = 未能将战绩导出到 { $path }：{ $cause }。
picture_files = 图片
picture_refused = 该图片无法用作背景。{ $cause }。
no_file_dialog = 此桌面没有文件对话框（安装 xdg-desktop-portal 或 zenity 后即可使用）。请将文件复制到 { $folder }。
theme_partly_used = { $cause }。主题的其余部分照常使用。
theme_refused = 无法使用该主题：{ $cause }。
theme_replaced = 已改用默认主题，原因：{ $cause }。

## The daily deal

daily_command = 每日牌局…
daily_title = 每日牌局
daily_deal = 每日牌局（{ $date }）
daily_button = 每日
daily_waiting = 玩今天的牌局
daily_calendar = 日历
daily_streak =
    { $days ->
        [0] 赢下今天的牌局，开启连胜。
       *[other] 你已连胜 { $days } 天。
    }
medal =
    { $medal ->
        [gold] 金牌
        [silver] 银牌
       *[bronze] 铜牌
    }
medal_rule =
    { $medal ->
        [gold] 无辅助、无撤销获胜
        [silver] 无辅助获胜
       *[bronze] 有辅助获胜
    }
medal_for_gold = 想拿金牌，请在不用辅助、不撤销的情况下再赢一次。
medal_answer_seen = 你已看过此牌局的答案，奖牌不会再提升。
daily_week = 从周一到周日，牌局难度逐渐增加。
difficulty =
    { $difficulty ->
       *[easy] 轻松
        [medium] 适中
        [tricky] 艰难
    }
medal_kept = 这一天仍保留你之前赢得的更好的奖牌。
month_out_of = 共 { $days } 天
month_tally = 共 { $days } 天，胜 { $won } 天
month_complete = 每天都赢了！
win_unaided = 无辅助获胜。
win_aided = 用过的辅助：{ $help }。
daily_day = { $level } · { $state }
daily_play = 开始
daily_again = 再玩一次
day_tried = 已尝试
day_missed = 已错过
day_today = 今天
day_to_come = 尚未开放
month_previous = 上个月
month_next = 下个月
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
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
share = 分享
share_result = 复制结果
share_moves = 复制牌局和全部走法
history_share = 分享：{ $deal }
share_won = 获胜，用时 { $time }，共 { $moves } 步，{ $how }
share_how =
    { $medal ->
        [gold] 无辅助、无撤销
        [silver] 无辅助
       *[bronze] 有辅助
    }
share_lost = 失败，用时 { $time }，共 { $moves } 步
share_invitation = 把这条消息粘贴到 Alternation，即可玩同一牌局：
result_copied = 结果已复制到剪贴板，粘贴到聊天中即可分享
back_to_game = 返回你的游戏
other_game_waits = 你的另一局保留在“未完成的游戏”中

## Tips and suggestions

tip_building = 拖动或点击一张牌。上方的八个收牌堆都从 A 开始。
tip_stock = 牌库只能翻一轮
tip_stock_note = 点击牌库可翻一张牌，但先看看牌桌上还有没有可走的。
tip_gap = 空列很宝贵
tip_gap_note =
    { $game ->
        [interchange] 空列只能放 K。选挪走后能盘活最多牌的那张。
       *[other] 空列可以放任意一张牌或连牌。把它留给挡路的牌。
    }
tip_waste = 弃牌堆只有最上面的一张可以打出
tip_waste_note = 下面的牌按将要露出的顺序列出。指向其中一张，可看到它能放在哪里。
tip_help = 拿不准？工具栏里有“提示”和“撤销”
tip_help_note = “提示”会给出一步好的走法及理由。“撤销”不限步数。
tips_skip = 跳过指引
tips_again = 重新显示指引
suggest_up = 已连胜多局，要试试更高的难度吗？
suggest_down = 最近不太顺，要降低难度吗？

## Review

review = 复盘
review_working = 正在分析本局…
review_move = 第 { $number } 步：{ $mv }
review_mark =
    { $kind ->
        [small] 第 { $number } 步是小失误
        [fatal] 第 { $number } 步导致了败局
        [unlucky] 第 { $number } 步走得合理，但运气不佳
        [doomed] 第 { $number } 步因运气不佳导致了败局
       *[serious] 第 { $number } 步是失误
    }
review_kind =
    { $kind ->
        [small] 小失误
        [fatal] 致败失误
        [unlucky] 运气不佳
        [doomed] 因运气差落败
       *[serious] 失误
    }
review_end = 本局只走到这里
review_fall = { $verdict }：胜算从 { $before }% 降至 { $after }%
review_next_mark = 下一个标记
review_try = 从这里试走
review_no_moves = 该局的走法没有保存
review_cut_short = 本局的文件已损坏，复盘只到第 { $kept } 步（共 { $moves } 步）
review_legend = 曲线按实际牌序，估算你正常发挥时的胜算。色带表示完美发挥是否还能赢。圆点是失误，圆环是运气不佳。
graph_curve = 正常发挥时的胜算
graph_winnable = 完美发挥仍能赢
graph_unknown = 未知
graph_lost = 无解
outlook_winnable = 本局还能赢。正常发挥时，你的胜算约 { $percent }%。
outlook_slim = 赢法仍然存在，但很难找到。正常发挥时，你的胜算约 { $percent }%。
outlook_unproved = 尚不清楚本局是否还能赢。正常发挥时，你的胜算约 { $percent }%。
outlook_lost = 从这里怎么走都赢不了。
summary_clean_win = 你赢了，而且没有哪一步造成大的损失。
summary_won_despite = 你赢了，不过第 { $number } 步增加了难度。
summary_unwinnable = 此牌局无论怎么走都赢不了。
summary_no_one_move = 看不出是哪一步单独导致了败局。
summary_no_harm = 到目前为止，没有哪一步造成大的损失。
summary_lost_at =
    { $judgement ->
        [unlucky] 本局输在第 { $number } 步，但你当时无从预料。
       *[mistake] 在第 { $number } 步之前，本局还能赢。
    }
summary_harmed_then_lost = 第 { $number } 步造成的损失最大，第 { $fatal } 步之后就赢不了了。
summary_harmed =
    { $judgement ->
        [unlucky] 第 { $number } 步运气不佳，造成的损失最大。
       *[mistake] 第 { $number } 步造成的损失最大。
    }
practice = 练习：找出更好的走法，接着玩下去
practice_won = 练习：所有牌都已收完
practice_stuck = 练习：已无有用的走法
practice_note = 练习不影响战绩，你自己的游戏也保持原样。
practice_back = 返回复盘
practice_end = 结束练习
deed_draw = 翻牌库
deed_home = 把 { $card } 收起
deed_gap = 把 { $card } 移到空列
deed_run_gap = 把以 { $card } 开头的连牌移到空列
deed_build = 把 { $card } 放到 { $parent } 上
mark_buried_home = { $card } 本可以收起，却被牌库翻出的牌压住了。
mark_buried_gap = { $card } 本该放进空列，却被牌库翻出的牌压住了。
mark_buried_build = { $card } 本可以放到 { $parent } 上，却被牌库翻出的牌压住了。
loss_drew_early = 牌桌上还有好的走法，却翻了牌库。
loss_buried = { $card } 被牌库翻出的牌压住了。
loss_gap =
    { $which ->
        [last] { $card } 占用了最后一个空列。
       *[one] { $card } 占用了一个空列。
    }
loss_gap_needed =
    { $which ->
        [last] { $card } 占用了最后一个空列，把它留给 { $other } 会更好。
       *[one] { $card } 占用了一个空列，把它留给 { $other } 会更好。
    }
loss_covered = { $card } 过早放到了 { $parent } 上。
loss_covered_needed = { $card } 压住了 { $parent }，而 { $other } 需要这个位置。
loss_covered_homeward = { $card } 压住了本可以先收起的 { $parent }。
loss_kept_down = { $card } 本可以收起，却留在了牌桌上。
loss_sent = { $card } 收得太早。
loss_sent_needed = { $card } 被收起了，但本该留着放 { $other }。
loss_wrong_twin = { $card } 占用了收牌堆，而 { $other } 更需要这个位置。
mark_better = 更好的走法是{ $better }。
mark_better_in_hindsight = 从实际的牌序来看，更好的走法是{ $better }。
mark_play_it = 当时打出这张牌更好。
lesson_question = 你走的是：{ $mv }。能找到更好的走法吗？请在牌桌上走出来。
lesson_show = 看正解
lesson_watch = 看后续走法
lesson_right = 对，这样更好
lesson_wrong = 不是这一步
lesson_in_the_game = 实战中：{ $loss }
lesson_also_good = 这一步不错，效果大致相当于{ $better }。
lesson_loses = 这样走之后就赢不了了。
lesson_chances = 胜算从 { $before }% 降到 { $after }%。
lesson_misses = 另一步的收获大得多。
lesson_go_on = 目前不错
lesson_go_on_note = 继续走，直到见效。
lesson_take_back = 撤销这步
lesson_watching = 更好的走法：{ $mv }
lesson_watched = 更好的走法就是这样开始的
drill_start = 练习纠正失误
drill_title = 以往某局中的一次失误
drill_again = 之前没答对的一题
drill_left =
    { $mistakes ->
        [0] 这是本轮最后一题。
       *[other] 后面还有 { $mistakes } 题。
    }
drill_done = 本轮练习结束
drill_score = 共 { $mistakes } 题，一次答对 { $right } 题。没答对的下次会先出现。
habit_name =
    { $habit ->
        [burying] 最让你吃亏的是把牌压在弃牌堆里
        [hurrying] 最让你吃亏的是过早翻牌库
        [filling] 最让你吃亏的是占用空列
        [covering] 最让你吃亏的是压住要用的牌
       *[sending] 最让你吃亏的是收错牌
    }
habit_advice =
    { $habit ->
        [burying] 每次翻牌库前，先为弃牌堆最上面的牌找找位置。
        [hurrying] 翻牌库前，先把能翻开暗牌或腾空一列的几步走完。
        [filling] 只有能翻开暗牌，或之后能再腾空时，才占用空列。
        [covering] 往一张牌上叠牌前，先想想哪张牌更需要这个位置。
       *[sending] 相同的两张牌，收起挡路的那张；还要用来接牌的牌先留着。
    }

learn_command = 学习…
learn_title = 学习 { $game }
learn_puzzles = 谜题
learn_puzzles_first = 取自实战的小题目
learn_puzzles_note = 每题只需几步，不用靠猜。你做得越好，题目就越难。
learn_rating = 你的等级分是 { $rating }
learn_weakest = 你最薄弱的专题是“{ $idea }”。
learn_chart = 你的等级分走势，介于 { $least } 和 { $most } 之间
learn_solve = 解一道谜题
learn_lessons = 课程
learn_steps = { $solved }/{ $steps }
learn_mistakes = 你的失误
learn_no_mistakes = 每局结束后，其中的失误会列在这里供你练习。
aim_turn = 翻开一张暗牌。
aim_empty = 腾空一列。
aim_empty_another = 再腾空一列。
aim_waste = 打出弃牌堆最上面的 { $cards } 张牌。
aim_waste_keeping = 打出弃牌堆最上面的 { $cards } 张牌，且结束时空列要和现在一样多。
aim_home = 把 { $card } 移到收牌堆。
aim_win = 赢下这一局。
puzzle_nudge = 哪张牌？
puzzle_look = 留意{ $card }。
puzzle_solution = 看答案
puzzle_barred = 目标已无法达成。
puzzle_solved = 已解出
puzzle_theme = 本题属于“{ $idea }”专题。
puzzle_rating = 本题的等级分约为 { $rating }
puzzle_next = 下一题
puzzle_skip = 跳过
refuse_stock_in_puzzle = 解谜题不需要翻牌库
lesson_step = { $idea }：第 { $step } 题，共 { $steps } 题
lesson_open = 打开课程
idea_name =
    { $idea ->
       *[digging] 挖出有用的牌
        [waste] 及时打出弃牌
        [shifting] 挪动连牌
        [borrowing] 利用空列
        [places] 留出位置
        [twins] 相同的牌二选一
        [holding] 先别收，留着接牌
    }
idea_lesson =
    { $idea ->
       *[digging] 移动一张牌之前，先看看它下面是什么。要挖的是能用来接牌的牌，也就是能让无处可放的牌叠上去的那张。
        [waste] 弃牌只有在最上面且有位置可放时才能打出。放进牌列后，它也能用来接牌，下一张弃牌也随之露出。
        [shifting] 叠在一张牌上的连牌，可以移到另一张同类的牌上。这样就露出了下面的牌，它也许正好可以收起。
        [borrowing] 空列是周转的空间，值得设法腾出一列。先把一张牌暂放在那里，再利用露出的牌。如果暂放的牌随后还能移走，这一列就只是借用了一下。
        [places] 每张牌只能接一张牌。往上叠牌前，先想想哪张牌更需要这个位置。
        [twins] 相同的两张牌都能走同一步时，走哪张效果并不一样。打出挡路的那张。
        [holding] 收起的牌不能取回。如果还要用它来接别的牌，就等用完再收起。
    }
idea_lesson_colours = 红牌要放在黑牌上，黑牌要放在红牌上。两种颜色都要留出位置：往一张牌上叠牌前，先想想哪张牌更需要它。
idea_lesson_kings = K 不能叠在任何牌上，所以需要一个空列。K 挡路时，先为它清空一列。之后就可以往 K 上叠牌了。
