# Russian. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Русский
language_in_english = Russian
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Пасьянс
desktop_summary = Пасьянс в две колоды с тренером и поиском решения
desktop_keywords = пасьянс;солитер;карты;solitaire;breakwater;interchange;
desktop_description = Alternation, Breakwater и Interchange — три пасьянса в две колоды. Они различаются правилом укладки карт: с чередованием цвета, в любой масти или в одной масти.
desktop_feature_deals = Решаемые расклады четырёх уровней и расклад дня
desktop_feature_coach = Подсказки с объяснением, разбор, который показывает, как можно было сыграть, и задачи для обучения
desktop_feature_themes = Восемь тем для карт, десять фонов и возможность добавить свои
desktop_feature_saving = Статистика и сохранённые партии не пропадают при сбое
desktop_feature_input = Игра мышью, с клавиатуры или с программой чтения с экрана

## Lists

list = { $list }, { $item }
list_and_more = { $list } и ещё { $more }
sentences = { $first } { $next }
named_value = { $name }: { $value }
spoken_figure = { $name }: { $value }

## Common words

cancel = Отмена
close = Закрыть
deal = Расклад
settings = Настройки
statistics = Статистика
themes = Темы
won = Победа
lost = Проигрыш

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole },{ $tenths }%
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands } { $rest }
time_of_day = { $hour }:{ $minute }
games_won =
    { $games ->
        [one] { $games } победа
        [few] { $games } победы
       *[many] { $games } побед
    }
games_lost =
    { $games ->
        [one] { $games } проигрыш
        [few] { $games } проигрыша
       *[many] { $games } проигрышей
    }
cards_home = { $cards } в домах
move_count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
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
       *[alternation] Чередование цвета: Alternation
        [breakwater] Любая масть: Breakwater
        [interchange] Одна масть: Interchange
    }
rule =
    { $game ->
       *[alternation] По убыванию: красные на чёрные, чёрные на красные.
        [breakwater] По убыванию, масть не важна.
        [interchange] По убыванию в масть. В пустой столбец — только король.
    }
rule_short =
    { $game ->
       *[alternation] Чередование цвета
        [breakwater] Любая масть
        [interchange] Одна масть
    }
kind =
    { $kind ->
        [easy] Лёгкий
        [medium] Средний
        [tricky] Хитрый
        [daily] Ежедневный
        [hard] Трудный
        [random] Наугад
       *[chosen] Свой
    }
deal_promise =
    { $kind ->
        [easy] Спокойная партия. Выиграть можно, и мелкая ошибка редко этому мешает.
        [medium] Выиграть можно, но придётся думать на несколько ходов вперёд.
        [tricky] Выиграть можно, но путей мало. Подсказки ведут по одному из них.
        [daily] Сегодня у всех один и тот же расклад, и его можно выиграть.
        [hard] Для знатоков. Выиграть можно, но открытые карты вводят в заблуждение. Подсказки знают путь.
       *[other] Карты просто перетасованы, и пасьянс может не сойтись.
    }
numbered_deal =
    { $kind ->
        [easy] Лёгкий расклад № { $number }
        [medium] Средний расклад № { $number }
        [tricky] Хитрый расклад № { $number }
        [hard] Трудный расклад № { $number }
        [random] Расклад наугад № { $number }
       *[chosen] Расклад № { $number }
    }
written_deal =
    { $kind ->
        [easy] Лёгкий расклад
        [medium] Средний расклад
        [tricky] Хитрый расклад
        [hard] Трудный расклад
        [random] Расклад наугад
       *[chosen] Свой расклад
    }
new_game_of_kind =
    { $kind ->
        [easy] Новый лёгкий расклад
        [medium] Новый средний расклад
        [tricky] Новый хитрый расклад
        [hard] Новый трудный расклад
       *[random] Новый расклад наугад
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] подсказка
        [coach] тренер
        [check] проверка
        [solution] решение
        [review] разбор
       *[pasted] вставленные ходы
    }

## Cards

card_name =
    { $rank ->
        [1] туз
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
       *[13] король
    } { $suit ->
        [clubs] треф
        [spades] пик
        [hearts] червей
       *[diamonds] бубен
    }
    .capital =
        { $rank ->
            [1] Туз
            [2] Двойка
            [3] Тройка
            [4] Четвёрка
            [5] Пятёрка
            [6] Шестёрка
            [7] Семёрка
            [8] Восьмёрка
            [9] Девятка
            [10] Десятка
            [11] Валет
            [12] Дама
           *[13] Король
        } { $suit ->
            [clubs] треф
            [spades] пик
            [hearts] червей
           *[diamonds] бубен
        }
    .genitive =
        { $rank ->
            [1] туза
            [2] двойки
            [3] тройки
            [4] четвёрки
            [5] пятёрки
            [6] шестёрки
            [7] семёрки
            [8] восьмёрки
            [9] девятки
            [10] десятки
            [11] валета
            [12] дамы
           *[13] короля
        } { $suit ->
            [clubs] треф
            [spades] пик
            [hearts] червей
           *[diamonds] бубен
        }
    .accusative =
        { $rank ->
            [1] туза
            [2] двойку
            [3] тройку
            [4] четвёрку
            [5] пятёрку
            [6] шестёрку
            [7] семёрку
            [8] восьмёрку
            [9] девятку
            [10] десятку
            [11] валета
            [12] даму
           *[13] короля
        } { $suit ->
            [clubs] треф
            [spades] пик
            [hearts] червей
           *[diamonds] бубен
        }
suit =
    { $suit ->
        [clubs] Трефы
        [spades] Пики
        [hearts] Червы
       *[diamonds] Бубны
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = Не удалось прочитать { $path }: { $cause }.
fault_newer = Файл { $path } создан более новой версией Alternation (формат { $version }), поэтому не используется и не изменяется.
fault_repaired = { $fault } Всё, что удалось прочитать, используется, а исходный файл сохранён рядом под именем { $name }.
problem = строка { $line }: { $flaw }
problem_in_field = строка { $line }: { $field }: { $flaw }
flaw_empty = файл пуст
flaw_no_opening_bracket = нет открывающей скобки
flaw_cut_off = файл обрывается
flaw_too_many_fields = слишком много полей
flaw_repeated_field = поле задано дважды, используется первое значение
flaw_not_a_field = ожидалось «имя: значение»
flaw_unknown_field = неизвестное поле { $name }
flaw_missing = отсутствует
flaw_bad_step = шаг { $place } — недопустимый ход
flaw_does_not_win = эти ходы не ведут к победе
flaw_no_such_deck = встроенной колоды «{ $name }» нет
flaw_too_many_marks = число отметок превышает { $most }
flaw_not_dealt = команда «Новая партия» не сдаёт расклады этого вида
file_too_large = размер превышает предел в { $mebibytes } МиБ
file_not_ordinary = это не обычный файл
saving_disk_full = на диске нет места
saving_no_home = в системе не задана домашняя папка
saving_game_in_use = эта партия открыта в другом окне
saving_writer_stopped = произошла внутренняя ошибка

## Faults in themes

theme_missing = темы «{ $id }» нет
theme_broken = { $file }: { $cause }
theme_absent = файл отсутствует
theme_absent_after = файл отсутствует; см. также { $warning }
theme_outside = файл находится вне папки темы
theme_newer = нужна более новая версия Alternation (формат { $version })
theme_not_a_picture = это не изображение PNG, JPEG, GIF, WebP, BMP или PPM
theme_no_pixels = в изображении нет пикселей
theme_too_many_pixels = размер { $width } × { $height } превышает предел в { $megapixels } Мпикс
theme_unpacks_too_large = размер после распаковки превышает предел в { $mebibytes } МиБ
theme_entities_too_large = размер после подстановки сущностей может превысить предел в { $mebibytes } МиБ
theme_too_intricate = вложенность групп в рисунке превышает { $depth } или в нём больше миллиона частей
theme_unclosed_variable = не закрыта скобка в var(
theme_no_colour = в палитре нет цвета «{ $name }»
theme_no_entry = нет записи { $key }
theme_no_element = нет элемента «{ $id }» для { $side }
theme_unclear_names = не хватает карт, а каждое из этих имён может означать две карты: { $files }
theme_two_for_one = у некоторых карт по два файла: { $pairs }
theme_used_not = используется { $used }, а не { $other }
theme_courts_unknown = карты пронумерованы от 1 до 14, и 12 может быть дамой или рыцарем, поэтому дамы и короли взяты из самой игры. Чтобы уточнить, выберите «Добавить колоду»
theme_order_unknown = по изображениям не понять, где какая карта. Выберите «Добавить колоду», и игра спросит об этом
theme_not_copied = копия выглядела бы иначе — возможно, из-за ссылки на изображение по полному пути
theme_not_playing_cards = это набор для другой игры, а не колода игральных карт
theme_not_a_deck = колода — это папка, ZIP-архив, один SVG или одно изображение с картами 13 на 4
theme_too_many_files = число файлов превышает предел ({ $most })
theme_member_outside = путь { $name } ведёт за пределы ZIP-архива
theme_member_too_deep = вложенность папок в пути { $name } превышает { $depth }
decks_left_out =
    { $sets ->
        [1] Один набор пропущен: это не колода игральных карт.
        [one] Пропущен { $sets } набор: это не колоды игральных карт.
        [few] Пропущено { $sets } набора: это не колоды игральных карт.
       *[many] Пропущено { $sets } наборов: это не колоды игральных карт.
    }
theme_no_pictures = нет изображения для { $sides }
side_face = { FORM($card, "genitive") }
side_back = рубашки
side_with_example = { $side } (например, { $file })

## The table

waste_order = Под ней, по очереди

## The table, for a screen reader

card_table = Карточный стол
pile_stock = Колода
pile_waste = Сброс
pile_column = Столбец { $column }
pile_foundation =
    { $suit ->
        [clubs] Трефовый дом { $copy }
        [spades] Пиковый дом { $copy }
        [hearts] Червовый дом { $copy }
       *[diamonds] Бубновый дом { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } карта
        [few] { $pile }, { $cards } карты
       *[many] { $pile }, { $cards } карт
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } карта: { $card }
        [few] { $pile }, { $cards } карты: { $card }
       *[many] { $pile }, { $cards } карт: { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } карта: рубашкой вверх
        [few] { $pile }, { $cards } карты: рубашкой вверх
       *[many] { $pile }, { $cards } карт: рубашкой вверх
    }
card_in_pile = { FORM($card, "capital") }, { $pile }, карта { $place } из { $cards }
buried_card =
    { $above ->
        [one] { FORM($card, "capital") }, в сбросе под { $above } картой.
        [few] { FORM($card, "capital") }, в сбросе под { $above } картами.
       *[many] { FORM($card, "capital") }, в сбросе под { $above } картами.
    }
buried_places = Эта карта подошла бы сюда: { $piles }.
buried_twin = Её двойник лежит здесь: { $pile }.
unseen_cards = Ещё не вышедшие карты
unseen_total = Ещё не вышло: { $cards }
unseen_copies = { FORM($card, "capital") }, не вышло: { $copies }

## Menus

menu_deals = Виды раскладов
menu_coach = Тренер
menu_main = Меню

## Questions

give_up_title = Сдаться в этой партии?
give_up_warning = Партия в { $game } не окончена. Если начать другую, эта будет считаться проигранной.
give_up_uncounted = Если начать другую партию, ходы этой пропадут. Вы не сделали ни одного из них, поэтому она не будет считаться проигранной.
give_up_note = Начать заново — не проигрыш, а при выходе партия сохраняется.
give_up_confirm = Сдаться и начать новую
keep_playing = Играть дальше
reset_title = Обнулить статистику?
reset_warning = Все результаты будут перенесены в резервную копию, и статистика начнётся с нуля. Их вернёт кнопка «Восстановить».
reset_confirm = Обнулить
choose_deal_title = Выбор расклада
choose_deal_prompt = Введите номер расклада для { $game } или вставьте 104 карты.
choose_deal_example = Например, 2026
choose_deal_note = Номера те же, что в PySolFC: от 1 до 20 цифр.
choose_deal_confirm = Играть
other_games_title = Неоконченные партии
other_games_none = Других нет. Партия ждёт здесь, пока вы играете расклад дня или партию с другим правилом укладки.
other_game_progress =
    { $moves ->
        [one] { $moves } ход, { $home } в домах, { $time }
        [few] { $moves } хода, { $home } в домах, { $time }
       *[many] { $moves } ходов, { $home } в домах, { $time }
    }
resume = Продолжить
resume_game = Продолжить: { $game }

## The end of a game

summary = Итоги
you_won = Вы выиграли!
summary_time = время
summary_moves =
    { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
summary_undos =
    { $undos ->
        [one] отмена
        [few] отмены
       *[many] отмен
    }
summary_statistics = Статистика
summary_deal = Новый расклад
try_again = Переиграть расклад
try_number = Попытка { $number }
best_time = Ваша самая быстрая победа заняла { $time }.
best_home =
    Ваш рекорд — { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    } в домах.
standing = Побед: { $won } из { $played }.
standing_first = Ваша первая победа в { $game }!
standing_time = Ваше лучшее время! Побед: { $won } из { $played }.
standing_moves = Ваш рекорд по ходам! Побед: { $won } из { $played }.
standing_streak =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    } подряд. Всего побед: { $won } из { $played }.

## Settings

side_panel = Боковая панель
tab_cards = Карты
tab_backgrounds = Фоны
settings_rule = Правило укладки
settings_rule_note = У каждого правила своя текущая партия.
settings_new_games = Новые партии
settings_deck = Тема карт
settings_background = Фон
settings_animation = Анимация
animation_off = Нет
animation_fast = Быстро
animation_normal = Обычно
animation_slow = Медленно
settings_play = Игра
settings_two_clicks = Щелчок — взять, щелчок — положить
settings_two_clicks_note = Перетаскивать ничего не нужно.
settings_auto = Убирать ненужные карты в дома
settings_auto_note = Только те, что точно не понадобятся для победы.
settings_relatives = Выделять связанные карты
settings_relatives_note = Наведите указатель на карту, чтобы увидеть её двойника и карты, на которые она ложится.
settings_indicator = Показывать, можно ли выиграть
settings_indicator_note = Учитывает закрытые карты; считается помощью.
settings_left_handed = Стол для левшей
settings_left_handed_note = Колода и сброс справа.
settings_clock = Показывать время
settings_appearance = Оформление панелей
appearance_system = Системное
appearance_light = Светлое
appearance_dark = Тёмное
settings_sound = Звук
settings_sounds = Включить звуки
settings_sounds_note = Клавиша M выключает и включает их.
settings_volume = Громкость
settings_language = Язык
language_of_system = Как в системе
language_no_font =
    { $language }: не установлен нужный шрифт. { $system ->
        [linux] Установите пакет { $package }.
       *[other] Добавьте этот язык в настройках системы.
    }
settings_size = Масштаб интерфейса
settings_size_note = Для полного масштаба нужно окно побольше.

## The gallery

theme_title =
    { $id ->
        [classic] Классика
        [modern] Современная
        [four-colour] Четыре цвета
        [large-print] Крупные знаки
        [deco] Ар-деко
        [midnight] Полночь
        [woodcut] Гравюра
        [pixel] Пиксели
        [felt-green] Зелёное сукно
        [felt-blue] Синее сукно
        [felt-burgundy] Бордовое сукно
        [oak] Дуб
        [walnut] Орех
        [marble] Мрамор
        [slate] Сланец
        [leather] Кожа
        [linen] Лён
        [night-sky] Ночное небо
        [plain] Сплошной цвет
       *[other] { $title }
    }
gallery_built_in = Встроенные
gallery_own = Ваши
gallery_from = Из { $program }
gallery_add_picture = Добавить изображение…
gallery_drop_picture = Изображение можно и перетащить в окно.
gallery_drop_deck = Папку, ZIP или SVG с колодой можно и перетащить в окно.
gallery_add_deck = Добавить колоду…
gallery_faces = Лицо
gallery_backs = Рубашка
gallery_filter = Поиск по названию
gallery_no_match = С таким названием ничего нет.
back_default = Рубашка самой колоды
add_deck_file = Из ZIP, SVG или одного изображения…
add_deck_folder = Из папки…
add_deck_title = Добавить «{ $name }»?
add_deck_confirm = Добавить и выбрать
add_deck_several =
    { $decks ->
        [one] В скачанном наборе { $decks } колода.
        [few] В скачанном наборе { $decks } колоды.
       *[many] В скачанном наборе { $decks } колод.
    }
add_deck_order_note = В файлах не указано, где какая карта. Каждый ряд ниже должен идти от туза до короля в указанной для него масти.
add_deck_ranks = Порядок в файлах
add_deck_knights = С рыцарями
add_deck_turns = Масти чередуются
add_deck_suits = Масти
add_deck_across = Карт в ряду
add_deck_down = Рядов
add_deck_skip_columns = Пропустить слева
add_deck_skip_rows = Пропустить сверху
add_deck_row = Ряд { $row }: { $suit }
add_deck_row_is = На самом деле: { $suit }
deck_files = Колоды
deck_refused = Эту колоду нельзя добавить. { $cause }.
theme_remove = Удалить «{ $name }»
theme_removed = Тема «{ $name }» удалена
theme_put_back = Вернуть
theme_not_moved = Не удалось переместить тему: { $cause }.
fit_automatic = Авто
fit_fill = Заполнить
fit_tile = Плитка
fit_stretch = Растянуть
picture_dim = Затемнение
colour_hue = Тон
colour_saturation = Насыщенность
colour_brightness = Яркость
colour_typed = Цвет в виде #rrggbb

## Statistics

statistics_overview = Обзор
statistics_history = История
statistics_reading = Чтение результатов…
statistics_empty = Партий пока нет
statistics_empty_note = Выиграйте или проиграйте первую, и она появится здесь.
statistics_none = Таких партий нет
statistics_none_note = Выберите другие фильтры, чтобы увидеть больше.
statistics_export = Экспорт в CSV…
statistics_reset = Обнулить…
statistics_restore = Восстановить
statistics_restore_note = Добавляет результаты, полученные до последнего обнуления.
filter_games = Все игры
filter_deals = Все
filter_any = С помощью и без
filter_unaided = Без помощи
filter_aided = С помощью
figures_overall = Всего
figure_played = Сыграно
figure_won = Выиграно
figure_lost = Проиграно
figure_rate = Доля побед
figure_streak = Текущая серия
figure_best_streak = Лучшая серия
figure_best_time = Лучшее время
figure_average_time = Среднее время победы
figure_fewest_moves = Минимум ходов
form_title = Выиграно с первой попытки без помощи
form_too_few = мало партий
form_lately = в последнее время
form_before = раньше { $rate }
chart_trend =
    { $games ->
        [1] Доля побед на данный момент
        [one] Доля побед, отрезки по { $games } партии
        [few] Доля побед, отрезки по { $games } партии
       *[many] Доля побед, отрезки по { $games } партий
    }
chart_trend_spoken = Изменение доли побед, сейчас { $rate }
axis_game_number = Партии, от первой до последней
axis_cards_home = Карты в домах
axis_games = Партии
chart_home = Как далеко вы продвинулись
chart_home_all =
    Все карты: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
chart_home_band =
    Карт от { $least } до { $most }: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
history_when = Когда
history_game = Игра
history_result = Итог
history_length = Длина
history_help = Помощь
history_review = Разбор: { $deal }
statistics_mistakes = Ошибки
mistakes_counting = Идёт разбор ваших партий…
mistakes_none = Ни в одной из этих партий ходы не записаны
mistakes_lately =
    { $games ->
        [1] Ошибок в последней партии: { $mistakes }
        [one] { $mistakes } ошибки на партию в { $games } последней партии
       *[other] { $mistakes } ошибки на партию в { $games } последних партиях
    }
mistakes_note = Каждый столбик — партия: закрашенный — победа, пустой — проигрыш. Линия — среднее за десять партий.
history_again = Переиграть: { $deal }

## Rules and controls

help_title = Правила и управление
help_rules = Правила { $game }
help_aim = Цель
help_aim_text = Переложите все 104 карты в восемь домов. Каждый дом собирается в масть от туза до короля, и брать карты из него нельзя.
help_deal = Расклад
help_deal_text = Семь столбцов по семь карт, каждый второй ряд — рубашкой вверх. Освободившаяся карта открывается.
help_columns = Столбцы
help_columns_text =
    { $game ->
       *[alternation] Карты кладут по убыванию, чередуя цвет: красную шестёрку — на чёрную семёрку.
        [breakwater] Карты кладут по убыванию: любую шестёрку — на любую семёрку.
        [interchange] Карты кладут по убыванию в масть: шестёрку червей — только на семёрку червей.
    }
help_runs = Цепочки
help_runs_text = Цепочку открытых карт, уложенных по правилу, можно перенести за один ход, целиком или частично.
help_gap = Пустой столбец
help_gap_text =
    { $game ->
        [interchange] В него можно положить только короля или цепочку, которая с него начинается.
       *[other] В него можно положить любую карту или цепочку.
    }
help_stock = Колода
help_stock_text = Её 55 карт открываются в сброс по одной, без пересдачи. Ходить можно только верхней картой сброса. Карты под ней показаны списком, начиная со следующей.
help_stuck = Тупик
help_stuck_text = Колода пуста, и никакие ходы не позволяют открыть карту, сыграть из сброса или пополнить дом.
help_results = Результаты
help_results_text = Попытка выиграна, когда появляется «Собрать», и проиграна, если вы оставили её ради нового расклада. В результат идёт только помощь до последнего хода. В следующих попытках учитывается лишь показанное решение. «Начать заново» — это отмена ходов, а после результата — новая попытка.
help_strategy = Стратегия
help_columns_first = Сначала столбцы
help_columns_first_text = Открывайте закрытые карты и освобождайте столбец, прежде чем брать из колоды. Второго круга не будет.
help_waste = Следите за сбросом
help_waste_text = Застрявшие в нём младшие карты не дают собирать дома. Ходите из сброса при любой возможности.
help_twins = Помните о двойниках
help_twins_text = Каждая карта встречается дважды. Уберите в дом ту, что мешает, а другую оставьте, чтобы класть на неё карты.
help_own =
    { $game ->
        [interchange] Выбирайте расклады
       *[other] Берегите пустой столбец
    }
help_own_text =
    { $game ->
       *[alternation] Пустой столбец позволяет снять с цепочки мешающую карту. Занимайте его только с выгодой.
        [breakwater] С пустым столбцом можно сыграть почти любую карту из сброса. Кладите в него старшие карты.
        [interchange] Расклады наугад в Interchange почти никогда не сходятся. На других уровнях выиграть можно всегда.
    }
help_pointer = Мышью
help_click_stock = Щелчок по колоде
help_draw_text = Открыть карту из колоды.
help_click = Щелчок по карте
help_click_text = Отправить её вместе с цепочкой на самое подходящее место.
help_drag = Перетаскивание
help_drag_text = Перенести карту или цепочку. Подходящие стопки подсвечиваются.
help_peek = Удержание правой кнопки
help_peek_text = Увидеть целиком открытую карту, лежащую под другими.
help_keys = С клавиатуры
help_key_draw = D или пробел
help_key_pick = 1–7, W
help_key_pick_text = Взять цепочку из этого столбца или карту из сброса. Повторное нажатие укорачивает цепочку.
help_key_put = затем 1–7
help_key_put_text = Положить ту часть, которая подходит.
help_key_home = затем F
help_key_home_text = Убрать верхнюю карту в дом.
help_key_escape = Esc
help_key_escape_text = Вернуть карты на место, закрыть то, что открыто, или выйти из полноэкранного режима.
help_key_arrows = Стрелки, Enter
help_key_arrows_text = Двигать курсор; брать и класть карты. Двойное нажатие Enter заменяет щелчок.
help_key_hint = H, затем Enter
help_key_hint_text = Получить подсказку и сделать ход. Повторное нажатие H покажет следующий вариант.
help_key_tab = Tab
help_key_tab_text = Переходить по элементам панелей. Page Up и Page Down — прокрутка.
help_key_replay = При просмотре
help_key_replay_text = Стрелки влево и вправо — на один ход, Home и End — в начало и в конец, пробел — пуск и пауза, Enter — играть с этого места. В разборе стрелки вниз и вверх ведут от отметки к отметке. На месте ошибки сделайте ход получше обычными клавишами или нажмите H, чтобы увидеть его, и пробел, чтобы посмотреть продолжение. Shift со стрелками перемещает курсор по картам.
help_shortcuts = Сочетания клавиш
help_names = Названия
help_names_text = На некоторых сайтах игра без учёта масти называется «Alternations». Здесь названия взяты из PySolFC, где она называется Breakwater.

## About

about_title = О программе Alternation
about_version = Версия { $version }
about_summary = Пасьянсы в две колоды для компьютера: Alternation, Breakwater и Interchange
about_licence = Свободная программа под лицензией MIT. Шрифт — Inter, авторы — The Inter Project Authors.
about_licences = Лицензии

## When there is no window

internal_error = внутренняя ошибка
launch_no_display = дисплей не найден
launch_stopped =
    Работа Alternation прервана: { $cause }.
    { $saved } Журнал: { $log }.
launch_saved = Партия и результаты сохранены.
launch_unsaved = Последние ходы и результаты могли не сохраниться.
launch_failed =
    Alternation не может открыть окно ({ $causes }).
    { $system ->
        [linux] Нужен рабочий стол X11 или Wayland с OpenGL или Vulkan. В Debian и Ubuntu установите libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 и libxi6. Без рабочего стола используйте alternation-cli.
       *[other] Установите последнюю версию драйвера видеокарты.
    }

## Typed and pasted text

cause_no_suit = в конце карты пишется масть: C, S, H или D
cause_no_rank = в начале карты пишется достоинство: A, от 2 до 10, T, J, Q или K
cause_no_source = ход — это d, либо он начинается с исходной стопки: от 1 до 7 или w
cause_no_target = после исходной стопки пишется целевая: от 1 до 7 или f
cause_not_a_length = после целевой стопки может стоять только длина цепочки, от x2 до x13
cause_several_lines = нужно одно число в одной строке
cause_not_whole = нужно целое число длиной от 1 до 20 цифр
cause_bad_groups = нужно одно целое число; разделители ставятся между группами по три цифры
cause_out_of_range = расклады нумеруются от 1 до 99999999999999999999
bad_card = карта { $place }, «{ $item }»: { $cause }
bad_move = ход { $place }, «{ $item }»: { $cause }
bad_deal_number = номер расклада «{ $item }»: { $cause }
bad_card_count = в раскладе 104 карты, а здесь { $cards }
bad_third_copy = карта { $place }, «{ $item }»: третья такая, а в двух колодах их только две
bad_variant = игры «{ $item }» нет: выберите alternation, breakwater или interchange
bad_line = ход { $place }, «{ $item }», недопустим: { $cause }
paste_refused = Это нельзя вставить как партию: { $cause }
paste_no_deal = в тексте нет расклада
paste_unknown_name = строка { $line }: ожидалось game:, deal: или moves:
paste_repeated = строка { $line }: это уже было указано
paste_code_cut = код в последней строке обрезан
paste_code_changed = код в последней строке изменён
paste_several_codes = в тексте больше одной присланной партии
paste_day_to_come = расклад дня на { $date } ещё недоступен

## Commands

new_game = Новая партия
restart = Начать заново
choose_deal = Выбрать расклад…
other_games = Неоконченные партии…
copy_game = Копировать партию
paste_game = Вставить партию
undo = Отменить
redo = Вернуть
send_safe = Убрать ненужные карты в дома
finish = Собрать
pause = Пауза
hint = Подсказка
watch_coach = Смотреть игру тренера
can_it_be_won = Ещё можно выиграть?
show_win = Показать решение
review_game = Разобрать партию
back_to_draw = К последнему ходу из колоды
back_to_move = Вернуться назад…
back_to_winnable = К позиции, где можно выиграть
about = О программе
full_screen = Во весь экран
mute = Вкл./выкл. звук
quit = Выйти
mac_hide = Скрыть Alternation
mac_hide_others = Скрыть остальные
mac_show_all = Показать все
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Правило укладки: { $game }
time_spoken = Время { $time }
home_count = { $cards }/104
home_spoken = Карт в домах: { $cards } из 104
indicator_checking = Проверка
indicator_winnable = Решаемо
indicator_won = Победа
indicator_lost = Нерешаемо
indicator_unknown = Неизвестно
indicator_spoken = Прогноз: { $verdict }
indicator_note = Можно ли ещё выиграть партию. Учитываются закрытые карты.

## Moves. With $more, the card carries a run.

move_draw = Открыть карту из колоды
move_home = { FORM($card, "capital") } — в дом
move_to_column =
    { $more ->
        [0] { FORM($card, "capital") } — в столбец { $column }
        [one] { FORM($card, "capital") } и ещё { $more } карта — в столбец { $column }
        [few] { FORM($card, "capital") } и ещё { $more } карты — в столбец { $column }
       *[many] { FORM($card, "capital") } и ещё { $more } карт — в столбец { $column }
    }
said_draw = Из колоды: { $card }. Осталось: { $left }.
said_move = { $mv }.
said_turned = Открыта карта: { $card }.
said_followers =
    Затем ещё { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
said_undone = Отменён ход: { $mv }.
said_restart_undone = Возврат к началу отменён.
said_redone = Ход возвращён.
said_position =
    Позиция после { $moves ->
        [one] { $moves } хода
       *[other] { $moves } ходов
    }. Карт в домах: { $home }.
said_unpaused = Игра продолжается.
said_unseen_closed = Подсчёт невышедших карт закрыт.
holding =
    { $cards ->
        [1] В руке { $card }
        [one] В руке { $cards } карта, начиная с { FORM($card, "genitive") }
        [few] В руке { $cards } карты, начиная с { FORM($card, "genitive") }
       *[many] В руке { $cards } карт, начиная с { FORM($card, "genitive") }
    }
put_back = Возвращено на место

## Why nothing happened

illegal_stock_empty = Колода пуста, а пересдачи нет
illegal_nothing = Там нет карты
illegal_buried = Из сброса можно брать только верхнюю карту
illegal_not_a_run = Переносить можно только цепочку открытых карт, уложенных по правилу
illegal_same_column = Карты уже в этом столбце
illegal_needs_king = В пустой столбец можно положить только короля
illegal_rank = Класть можно только на карту, которая на единицу старше
illegal_colour = Цвета должны чередоваться
illegal_suit = Карту можно класть только на ту же масть
illegal_run_home = В дома карты кладут по одной
illegal_no_foundation = Ни один дом пока не примет { FORM($card, "accusative") }
refuse_no_place = Некуда положить { FORM($card, "accusative") }
refuse_nothing_held = Сначала возьмите карту клавишами 1–7 или W
refuse_nothing_safe = Ни одну карту нельзя убрать в дом без риска
refuse_on_foundation = Карты остаются в домах; вернуть карту можно только отменой хода
refuse_in_replay = Идёт просмотр, поэтому двигать карты нельзя. Кнопки просмотра позволяют продолжить игру отсюда.

## The coach's reasons

reason_only_stock = Ни один ход на столе ничего не даёт.
reason_new_card = Это открывает новую карту.
named_in_column = { $card } (столбец { $column })
named_in_waste = { $card } (в сбросе)
named_face_down = { $card } (закрыта в столбце { $column })
named_in_stock = { $card } (ещё в колоде)
named_unseen = { $card } (ещё не вышла)
reason_keeps_parent = Карта { $card } накрыла бы карту { $parent }, которая может понадобиться для { $rival }.
reason_keeps_in_play = Карту { $card } можно убрать в дом, но она может понадобиться для { $child }.
reason_can_wait = { $card } может подождать, пока вы не увидите следующую карту.
reason_keeps_foundation = Карту { $card } можно убрать в дом, но её двойнику этот дом может быть нужнее.
reason_safe = На столе она не понадобится ни одной карте.
reason_frees = Это освобождает карту { $card }, которую можно убрать в дом.
reason_opens = Это готовит дом для { $card }.
reason_digs = Это приближает вас к карте { $card }, которую можно убрать в дом.
reason_digs_low = Это приближает вас к карте { $card }, которая скоро понадобится в доме.
reason_parent = Тогда на { $parent } появится место для карты { $card }.
reason_parent_later = Это освобождает карту { $card }, которая понадобится для карты из сброса.
reason_uncovers = Это освобождает карту { $card }.
reason_nearer_hidden = Это шаг к закрытой карте в столбце { $column }.
reason_nearer_empty = Это шаг к тому, чтобы освободить столбец { $column }.
reason_saves = Иначе её накроет следующая карта из колоды.
reason_shortens = Это убирает из сброса ещё одну карту.
reason_last_gap = Этот ход занимает последний пустой столбец.
reason_borrows_gap = Пустой столбец занят лишь на время: потом можно освободить его или другой.
compare_order = Это не хуже: можно сделать оба хода.
compare_as_good = Это примерно так же хорошо, как подсказка.
compare_idle = Вреда нет, но и пользы тоже.
compare_worse = Подсказка лучше.
compare_hidden_loses = При таком расположении закрытых карт это ведёт к проигрышу.
compare_unproved = После этого хода решение не найдено, а после подсказанного оно есть.
guide_hidden_loses = При таком расположении закрытых карт { $deed } — значит проиграть.
guide_loses = Все карты видны, и { $deed } — значит наверняка проиграть.
guide_hidden = При таком расположении закрытых карт этот ход сохраняет путь к победе.
guide_sure = Это шаг к верной победе.
guide_unsure = Решение отсюда не найдено, но и не исключено.
cost_competes = Туда подходит и { $card }, но это даёт меньше.
cost_buries = Ход из колоды накрыл бы карту { $card }, которую можно сыграть.
cost_draws_early = Взяв карту из колоды, вы упустили бы хороший ход на столе.
cost_gap = Карта { $card } заняла бы пустой столбец почти без пользы.
cost_last_gap = Карта { $card } заняла бы последний пустой столбец, а он пока ценнее.
cost_gap_needed = Карта { $card } заняла бы пустой столбец, нужный карте { $other }.
cost_covers = Карту { $card } можно положить на { $parent }, но это даёт меньше.
cost_covers_needed = Карта { $card } накрыла бы карту { $parent }, которая нужна для { $other }.
cost_covers_homeward = Карта { $card } накрыла бы карту { $parent }, которую можно сначала убрать в дом.
cost_keeps_down = На столе карта { $card } только мешала бы.
cost_sends_up = Карту { $card } можно убрать в дом, но пока это даёт меньше.
gains_one = Это позволяет { $first }.
gains_two = Это позволяет { $first }, а затем { $second }.
gains_one_later = Это начало комбинации, которая позволяет { $first }.
gains_two_later = Это начало комбинации, которая позволяет { $first }, а затем { $second }.
gain_turns = открыть карту в столбце { $column }
gain_empties = освободить столбец { $column }
gain_home = убрать { $card } в дом
gain_waste = достать { $card } из сброса
gain_place = подготовить место для { $card }

## The bar under the cards

bar_advice = Совет
bar_warning = Предупреждение
notes = Сообщения
remark = Примечание
dismiss = Скрыть
finding_deal = Готовится расклад дня…
waiting_for_disk = Ожидание диска…
finding_win = Поиск решения…
hint_play = Сделать ход
hint_next_best = Другой вариант: { $mv }
hint_none = Тренер не видит полезных ходов
hint_no_win = Отсюда уже не выиграть
verdict_winnable = Да, выиграть ещё можно
verdict_winnable_note =
    Зная все карты, можно выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
verdict_lost = Нет, выиграть нельзя
verdict_lost_note = Это доказано с учётом всех карт.
verdict_unknown = Неизвестно
verdict_unknown_note = За отведённое время решение не найдено, но оно и не исключено.
way_back = К решаемой позиции
way_back_found =
    { $moves ->
        [0] Вы вернулись к началу, откуда можно выиграть. Это считается помощью.
       *[other] Вы вернулись к позиции после хода { $moves }, из которой можно выиграть. Это считается помощью.
    }
way_back_none = Решение не найдено ни для одной позиции этой партии
no_answer = Ответа нет: { $cause }.
stuck = Полезных ходов не осталось
stuck_summary =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    } в домах за { $time }.
leaving_loses = Если начать новую партию, эта будет считаться проигранной.
computer_finished = Эту партию доиграл компьютер
not_your_win = Это не ваша победа.
not_your_win_and_loses = Это не ваша победа. Если начать новую партию, эта будет считаться проигранной.
finish_offered = Остальное соберётся само
paused = Пауза
paused_note = Чтобы продолжить, нажмите любую клавишу или щёлкните мышью.

## Replays

replay = Просмотр
replay_first = Первый ход
replay_previous = Предыдущий ход
replay_next = Следующий ход
replay_last = Последний ход
replay_play = Пуск
replay_timeline = Шкала ходов
replay_take_over = Играть отсюда
replay_place = Ход { $number } из { $moves }
replay_coach = Тренер: { $mv }
replay_thinking = Тренер думает…
replay_won = Все карты в домах
replay_untouched = Ваша партия осталась как была.
own_moves = Ваши ходы
own_moves_note = Тяните по шкале или нажимайте стрелки. Каждая чёрточка — ход из колоды.
timeline_find = До какого хода был шанс?
timeline_winnable = Последнее известное решение начинается после хода { $moves }
own_moves_go_back = Вернуться сюда
take_over_title = Играть с этого места?
result_stands = Ваш результат в этой партии уже определён и не изменится.
take_over_helped = Ходы компьютера станут частью вашей партии. Если вы выиграете, это будет победа с помощью.
take_over_no_win = Исход партии решил компьютер, поэтому победа не будет вам засчитана.
take_over_loses = Исход партии решил компьютер, поэтому победа не будет вам засчитана, а если начать новую партию, эта будет считаться проигранной.
take_over_note = Ходы компьютера можно отменять по одному.
take_over_confirm = Играть отсюда
help_cost_title = Воспользоваться помощью?
help_cost = Если после помощи играть дальше, эта попытка принесёт только бронзу. Новая попытка ещё может принести золото, если не смотреть игру тренера или решение.
help_cost_answer = Вы увидите решение. После этого любая победа в этом раскладе принесёт бронзу, даже в новой попытке.
help_cost_confirm = Воспользоваться

## Remarks and warnings

restarted = Партия начата заново. Это можно отменить
sound_off = Звук выключен
sound_on = Звук включён
game_copied = Партия скопирована в буфер обмена
game_taken = Эта партия уже открыта в другом окне
saving_stopped = Сохранение в { $folder } остановлено: { $cause }. Играйте дальше: всё сохранится при первой возможности.
saving_resumed = Сохранение снова работает, всё сохранено
unsaved_title = Партия не сохранена
unsaved_warning = Не удалось записать последние ходы или результаты в { $folder }. Если выйти сейчас, они пропадут.
unsaved_note = Освободите место на диске и повторите попытку или скопируйте партию и вставьте её в надёжное место.
unsaved_retry = Повторить
unsaved_quit = Всё равно выйти
unsaved_still = Сохранить по-прежнему не удаётся
work_crashed = работа прервана из-за внутренней ошибки; подробности — в файле crash.log в папке настроек
dealer_crashed = До следующего запуска расклады создаваться не будут: { $cause }. Для новых партий используются встроенные расклады.
results_unread = Не удалось прочитать результаты: { $cause }.
exported = Результаты экспортированы в { $path }
export_failed = Не удалось экспортировать результаты в { $path }: { $cause }.
picture_files = Изображения
picture_refused = Это изображение нельзя сделать фоном. { $cause }.
no_file_dialog = В этой среде нет окна выбора файлов (его даёт xdg-desktop-portal или zenity). Скопируйте файл в { $folder }.
theme_partly_used = { $cause }. Остальная часть темы используется.
theme_refused = Эту тему нельзя использовать: { $cause }.
theme_replaced = Используется тема по умолчанию. Причина: { $cause }.

## The daily deal

daily_command = Расклад дня…
daily_title = Расклад дня
daily_deal = Расклад дня, { $date }
daily_button = Сегодня
daily_waiting = Сыграть сегодняшний расклад
daily_calendar = Календарь
daily_streak =
    { $days ->
        [0] Выиграйте сегодняшний расклад, чтобы начать серию.
        [one] Ваша серия — { $days } день.
        [few] Ваша серия — { $days } дня.
       *[many] Ваша серия — { $days } дней.
    }
medal =
    { $medal ->
        [gold] Золотая медаль
        [silver] Серебряная медаль
       *[bronze] Бронзовая медаль
    }
medal_rule =
    { $medal ->
        [gold] Без помощи и отмен
        [silver] Победа без помощи
       *[bronze] Победа с помощью
    }
medal_for_gold = Для золота выиграйте ещё раз без помощи и без отмен.
medal_answer_seen = Вы уже видели решение, поэтому эта медаль окончательная.
daily_week = С понедельника по воскресенье расклады всё труднее.
difficulty =
    { $difficulty ->
       *[easy] Простой
        [medium] Умеренный
        [tricky] Суровый
    }
medal_kept = За этот день у вас остаётся прежняя, более ценная медаль.
month_out_of =
    { $days ->
        [one] из { $days } дня
        [few] из { $days } дней
       *[many] из { $days } дней
    }
month_tally = Дней с победой: { $won } из { $days }
month_complete = Победа каждый день!
win_unaided = Победа без помощи.
win_aided = Использована помощь: { $help }.
daily_day = { $level } · { $state }
daily_play = Играть
daily_again = Переиграть
day_tried = Была попытка
day_missed = Пропущен
day_today = Сегодня
day_to_come = Ещё впереди
month_previous = Предыдущий месяц
month_next = Следующий месяц
month_and_year =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
weekday_short =
    { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
share = Поделиться
share_result = Копировать результат
share_moves = Копировать расклад и все ходы
history_share = Поделиться: { $deal }
share_won =
    { $moves ->
        [one] Победа за { $time } и { $moves } ход, { $how }
        [few] Победа за { $time } и { $moves } хода, { $how }
       *[many] Победа за { $time } и { $moves } ходов, { $how }
    }
share_how =
    { $medal ->
        [gold] без помощи и отмен
        [silver] без помощи
       *[bronze] с помощью
    }
share_lost =
    { $moves ->
        [one] Проигрыш после { $moves } хода, время — { $time }
        [few] Проигрыш после { $moves } ходов, время — { $time }
       *[many] Проигрыш после { $moves } ходов, время — { $time }
    }
share_invitation = Вставьте это сообщение в Alternation, чтобы сыграть тот же расклад:
result_copied = Результат скопирован в буфер обмена. Вставьте его в чат, чтобы поделиться
back_to_game = К вашей партии
other_game_waits = Другая ваша партия ждёт в списке «Неоконченные партии»

## Tips and suggestions

tip_building = Перетащите карту или щёлкните по ней. Восемь стопок вверху начинаются с тузов.
tip_stock = Колоду можно пройти только один раз
tip_stock_note = Щелчок по ней откроет карту, но сначала поищите ходы на столе.
tip_gap = Пустой столбец дорогого стоит
tip_gap_note =
    { $game ->
        [interchange] Занять его может только король. Выберите того, который освободит больше карт.
       *[other] В него можно положить любую карту или цепочку. Приберегите его для той, что мешает.
    }
tip_waste = Из сброса можно ходить только верхней картой
tip_waste_note = Карты под ней перечислены в том порядке, в каком будут освобождаться. Наведите указатель на любую, чтобы увидеть, куда она подошла бы.
tip_help = Сомневаетесь? На панели есть «Подсказка» и «Отменить»
tip_help_note = Подсказка покажет и объяснит хороший ход. Отменить можно сколько угодно ходов.
tips_skip = Без советов
tips_again = Снова показать советы
suggest_up = Несколько побед подряд. Готовы к следующему уровню?
suggest_down = Полоса неудач. Хотите уровень полегче?

## Review

review = Разбор
review_working = Идёт разбор партии…
review_move = Ход { $number }: { $mv }
review_mark =
    { $kind ->
        [small] Ход { $number } — неточность
        [fatal] Ход { $number } привёл к проигрышу
        [unlucky] Ход { $number } был разумным, но не повезло
        [doomed] Ход { $number } привёл к проигрышу из-за невезения
       *[serious] Ход { $number } — ошибка
    }
review_kind =
    { $kind ->
        [small] неточность
        [fatal] роковая ошибка
        [unlucky] невезение
        [doomed] роковое невезение
       *[serious] ошибка
    }
review_end = Дальше партия не продолжалась
review_fall = { $verdict }: шансы упали с { $before }% до { $after }%
review_next_mark = К след. отметке
review_try = Попробовать отсюда
review_no_moves = Ходы этой партии не сохранились
review_cut_short = Файл этой партии был повреждён, поэтому разбор заканчивается на ходе { $kept } из { $moves }
review_legend = Кривая — оценка ваших шансов при обычной игре и этом раскладе. Полоса показывает, можно ли было ещё выиграть при идеальной игре. Точка — ошибка, кольцо — невезение.
graph_curve = Ваши шансы при обычной игре
graph_winnable = Решаемо при идеальной игре
graph_unknown = Неизвестно
graph_lost = Выиграть нельзя
outlook_winnable = Выиграть ещё можно. При обычной игре ваши шансы — около { $percent }%.
outlook_slim = Решение ещё есть, но найти его трудно. При обычной игре ваши шансы — около { $percent }%.
outlook_unproved = Неизвестно, можно ли ещё выиграть. При обычной игре ваши шансы — около { $percent }%.
outlook_lost = Отсюда выиграть нельзя, как ни играй.
summary_clean_win = Вы выиграли, и ни один ход сильно не навредил.
summary_won_despite = Вы выиграли, хотя ход { $number } усложнил задачу.
summary_unwinnable = Этот расклад нельзя было выиграть, как ни играй.
summary_no_one_move = Нельзя выделить один ход, из-за которого партия проиграна.
summary_no_harm = Пока ни один ход сильно не навредил.
summary_lost_at =
    { $judgement ->
        [unlucky] Партия была проиграна на ходе { $number }, но предвидеть это вы не могли.
       *[mistake] До хода { $number } выиграть ещё было можно.
    }
summary_harmed_then_lost = Больше всего навредил ход { $number }, а после хода { $fatal } выиграть было уже нельзя.
summary_harmed =
    { $judgement ->
        [unlucky] Больше всего навредило невезение на ходе { $number }.
       *[mistake] Больше всего навредил ход { $number }.
    }
practice = Тренировка: найдите ход получше и играйте дальше
practice_won = Тренировка: все карты в домах
practice_stuck = Тренировка: полезных ходов не осталось
practice_note = На результаты она не влияет, а ваша партия осталась как была.
practice_back = Назад к разбору
practice_end = Закончить
deed_draw = открыть карту из колоды
deed_home = убрать { $card } в дом
deed_gap = перенести { $card } в пустой столбец
deed_run_gap = перенести цепочку от карты { $card } в пустой столбец
deed_build = положить { $card } на { $parent }
mark_buried_home = Ход из колоды накрыл карту { $card }, которую можно было убрать в дом.
mark_buried_gap = Ход из колоды накрыл карту { $card }, ради которой стоило занять пустой столбец.
mark_buried_build = Ход из колоды накрыл карту { $card }, которую можно было положить на { $parent }.
loss_drew_early = Вы взяли карту из колоды, хотя на столе ещё был хороший ход.
loss_buried = Ход из колоды накрыл карту { $card }.
loss_gap =
    { $which ->
        [last] Карта { $card } заняла последний пустой столбец.
       *[one] Карта { $card } заняла пустой столбец.
    }
loss_gap_needed =
    { $which ->
        [last] Карта { $card } заняла последний пустой столбец, который лучше было приберечь для { $other }.
       *[one] Карта { $card } заняла пустой столбец, который лучше было приберечь для { $other }.
    }
loss_covered = Карта { $card } легла на { $parent } слишком рано.
loss_covered_needed = Карта { $card } накрыла карту { $parent }, которая была нужна для { $other }.
loss_covered_homeward = Карта { $card } накрыла карту { $parent }, которую можно было сначала убрать в дом.
loss_kept_down = Карта { $card } осталась на столе, хотя её можно было убрать в дом.
loss_sent = Карта { $card } ушла в дом слишком рано.
loss_sent_needed = Карта { $card } ушла в дом, а на неё нужно было положить { $other }.
loss_wrong_twin = Карта { $card } заняла дом, который был нужнее карте { $other }.
mark_better = Лучше было { $better }.
mark_better_in_hindsight = При таком раскладе лучше было { $better }.
mark_play_it = Лучше было сыграть этой картой.
lesson_question = Вы сыграли: { $mv }. Найдёте ход получше? Сделайте его на столе.
lesson_show = Показать ход
lesson_watch = Продолжение
lesson_right = Да, так лучше
lesson_wrong = Не тот ход
lesson_in_the_game = В вашей партии: { $loss }
lesson_also_good = Это примерно так же хорошо, как { $better }.
lesson_loses = После этого хода выиграть нельзя.
lesson_chances = Ваши шансы падают с { $before }% до { $after }%.
lesson_misses = Другой ход даёт гораздо больше.
lesson_go_on = Пока всё верно
lesson_go_on_note = Играйте дальше, пока замысел не сработает.
lesson_take_back = Отменить ход
lesson_watching = Лучшее продолжение: { $mv }
lesson_watched = Так начинается лучшее продолжение
drill_start = Работа над ошибками
drill_title = Ошибка из сыгранной партии
drill_again = Ошибка, которую вы не исправили
drill_left =
    { $mistakes ->
        [0] Это последняя ошибка в раунде.
        [one] Осталась ещё { $mistakes }.
        [few] Остались ещё { $mistakes }.
       *[many] Осталось ещё { $mistakes }.
    }
drill_done = Раунд окончен
drill_score = Исправлено с первой попытки: { $right } из { $mistakes }. Те, что не дались, в следующий раз будут первыми.
habit_name =
    { $habit ->
        [burying] Больше всего вам вредит то, что вы накрываете карты в сбросе
        [hurrying] Больше всего вам вредит то, что вы слишком рано берёте из колоды
        [filling] Больше всего вам вредит то, что вы занимаете пустые столбцы
        [covering] Больше всего вам вредит то, что вы накрываете нужные карты
       *[sending] Больше всего вам вредит то, что вы убираете в дом не те карты
    }
habit_advice =
    { $habit ->
        [burying] Перед каждым ходом из колоды ищите место для верхней карты сброса.
        [hurrying] Прежде чем брать из колоды, сделайте ходы, которые открывают карту или освобождают столбец.
        [filling] Занимайте пустой столбец, только если это открывает карту или его можно снова освободить.
        [covering] Прежде чем накрыть карту, подумайте, какой другой карте это место нужнее.
       *[sending] Убирайте в дом того двойника, который мешает, и оставляйте карту, на которую нужно положить другую.
    }

learn_command = Обучение…
learn_title = Обучение: { $game }
learn_puzzles = Задачи
learn_puzzles_first = Небольшие задачи из настоящих партий
learn_puzzles_note = Каждая решается в несколько ходов, без угадывания. Чем лучше вы решаете, тем они труднее.
learn_rating = Ваш рейтинг — { $rating }
learn_weakest = Ваша самая слабая тема — «{ $idea }».
learn_chart = Изменение вашего рейтинга, в пределах от { $least } до { $most }
learn_solve = Решить задачу
learn_lessons = Уроки
learn_steps = { $solved } из { $steps }
learn_mistakes = Ваши ошибки
learn_no_mistakes = Здесь появятся ошибки из оконченных партий, чтобы вы могли над ними поработать.
aim_turn = Откройте закрытую карту.
aim_empty = Освободите столбец.
aim_empty_another = Освободите ещё один столбец.
aim_waste =
    Сыграйте { $cards ->
        [few] { $cards } верхние карты
       *[many] { $cards } верхних карт
    } из сброса.
aim_waste_keeping =
    Сыграйте { $cards ->
        [few] { $cards } верхние карты
       *[many] { $cards } верхних карт
    } из сброса так, чтобы пустых столбцов в итоге было столько же, сколько вначале.
aim_home = Уберите карту { $card } в дом.
aim_win = Выиграйте партию.
puzzle_nudge = Какая карта?
puzzle_look = Посмотрите на { FORM($card, "accusative") }.
puzzle_solution = Показать решение
puzzle_barred = Цели уже не достичь.
puzzle_solved = Решено
puzzle_theme = Тема — «{ $idea }».
puzzle_rating = Рейтинг этой задачи — около { $rating }
puzzle_next = Дальше
puzzle_skip = Пропустить
refuse_stock_in_puzzle = В задаче карты из колоды не нужны
lesson_step = { $idea }: { $step } из { $steps }
lesson_open = Открыть урок
idea_name =
    { $idea ->
       *[digging] Освобождайте нужные карты
        [waste] Ходите из сброса вовремя
        [shifting] Переносите цепочки
        [borrowing] Используйте пустой столбец
        [places] Берегите свободное место
        [twins] Выбирайте нужного двойника
        [holding] Придерживайте нужную карту
    }
idea_lesson =
    { $idea ->
       *[digging] Прежде чем перенести карту, посмотрите, что лежит под ней. Освобождайте ту карту, на которую можно будет положить застрявшую.
        [waste] Карту из сброса можно сыграть, только пока она лежит сверху и для неё есть место. Когда она окажется в столбце, на неё тоже можно будет класть карты, а в сбросе освободится следующая.
        [shifting] Цепочку можно перенести с одной карты на другую подходящую. Прежняя карта освободится, и, возможно, её уже удастся убрать в дом.
        [borrowing] Пустой столбец — место для манёвра, поэтому за него стоит побороться. Положите туда карту и используйте то, что освободилось. Если потом её можно перенести дальше, столбец был занят лишь на время.
        [places] На каждую карту можно положить только одну. Прежде чем занять это место, подумайте, какой другой карте оно нужнее.
        [twins] Когда один и тот же ход можно сделать любой из двух одинаковых карт, эти ходы не равноценны. Ходите тем двойником, который мешает.
        [holding] Из дома карта не возвращается. Если на неё нужно положить другую, сначала используйте её для этого и только потом убирайте в дом.
    }
idea_lesson_colours = Красную карту кладут на чёрную, а чёрную — на красную. Берегите места для обоих цветов: прежде чем накрыть карту, подумайте, какой другой карте она нужнее.
idea_lesson_kings = Короля нельзя положить ни на одну карту, поэтому ему нужен пустой столбец. Если король мешает, освободите для него столбец. Потом на него можно класть карты.
