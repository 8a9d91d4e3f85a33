# Spanish. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Español
language_in_english = Spanish
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Solitario
desktop_summary = Solitario de dos barajas con entrenador y solucionador
desktop_keywords = solitario;paciencia;cartas;naipes;breakwater;interchange;
desktop_description = Alternation, Breakwater e Interchange son tres solitarios de dos barajas. Se distinguen por su regla de apilado: colores alternos, cualquier palo o mismo palo.
desktop_feature_deals = Repartos con solución en cuatro niveles y un reparto del día
desktop_feature_coach = Pistas que explican por qué, un análisis que muestra lo que podrías haber hecho y problemas para aprender
desktop_feature_themes = Ocho temas de cartas, diez fondos y los tuyos propios
desktop_feature_saving = Estadísticas y partidas guardadas que resisten un cierre inesperado
desktop_feature_input = Juega con el puntero, con el teclado o con un lector de pantalla

## Lists

list = { $list }, { $item }
list_and_more = { $list } y { $more } más
sentences = { $first } { $next }

named_value = { $name }: { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = Cancelar
close = Cerrar
deal = Reparto
settings = Ajustes
statistics = Estadísticas
themes = Temas
won = Victoria
lost = Derrota

## Figures and dates

no_figure = –
percent = { $whole } %
percent_with_tenths = { $whole },{ $tenths } %
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands } { $rest }
time_of_day = { $hour }:{ $minute }
games_won =
    { $games ->
        [one] { $games } victoria
       *[other] { $games } victorias
    }
games_lost =
    { $games ->
        [one] { $games } derrota
       *[other] { $games } derrotas
    }
cards_home = { $cards } en bases
move_count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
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
       *[alternation] Colores alternos: Alternation
        [breakwater] Cualquier palo: Breakwater
        [interchange] Mismo palo: Interchange
    }
rule =
    { $game ->
       *[alternation] Apila de mayor a menor, alternando rojo y negro.
        [breakwater] Apila de mayor a menor, sin importar el palo.
        [interchange] Apila de mayor a menor, por palo. Solo un rey ocupa un hueco.
    }
rule_short =
    { $game ->
       *[alternation] Colores alternos
        [breakwater] Cualquier palo
        [interchange] Mismo palo
    }
kind =
    { $kind ->
        [easy] Fácil
        [medium] Medio
        [tricky] Exigente
        [daily] Del día
        [hard] Difícil
        [random] Al azar
       *[chosen] Elegido
    }
deal_promise =
    { $kind ->
        [easy] Una partida tranquila. Se puede ganar, y un pequeño error rara vez la estropea.
        [medium] Se puede ganar, pero tendrás que prever algunas jugadas.
        [tricky] Se puede ganar, pero de pocas maneras. Las pistas siguen una de ellas.
        [daily] Hoy todos reciben el mismo reparto, y se puede ganar.
        [hard] Para expertos. Se puede ganar, pero las cartas a la vista engañan. Las pistas conocen el camino.
       *[other] Cartas barajadas al azar. Puede que sea imposible ganar.
    }
numbered_deal =
    { $kind ->
        [easy] Reparto fácil n.º { $number }
        [medium] Reparto medio n.º { $number }
        [tricky] Reparto exigente n.º { $number }
        [hard] Reparto difícil n.º { $number }
        [random] Reparto al azar n.º { $number }
       *[chosen] Reparto n.º { $number }
    }
written_deal =
    { $kind ->
        [easy] Reparto fácil
        [medium] Reparto medio
        [tricky] Reparto exigente
        [hard] Reparto difícil
        [random] Reparto al azar
       *[chosen] Reparto elegido
    }
new_game_of_kind =
    { $kind ->
        [easy] Nueva partida fácil
        [medium] Nueva partida de nivel medio
        [tricky] Nueva partida exigente
        [hard] Nueva partida difícil
       *[random] Nueva partida al azar
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] pista
        [coach] entrenador
        [check] consulta
        [solution] solución
        [review] análisis
       *[pasted] jugadas pegadas
    }

## Cards

card_name =
    { $rank ->
        [1] As
        [11] Jota
        [12] Reina
        [13] Rey
       *[other] { $rank }
    } de { $suit ->
        [clubs] tréboles
        [spades] picas
        [hearts] corazones
       *[diamonds] diamantes
    }
    .definite =
        { $rank ->
            [1] el as
            [11] la jota
            [12] la reina
            [13] el rey
           *[other] el { $rank }
        } de { $suit ->
            [clubs] tréboles
            [spades] picas
            [hearts] corazones
           *[diamonds] diamantes
        }
suit =
    { $suit ->
        [clubs] Tréboles
        [spades] Picas
        [hearts] Corazones
       *[diamonds] Diamantes
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = No se leyó { $path }: { $cause }.
fault_newer = { $path } es de una versión más reciente de Alternation (formato { $version }), así que no se usa ni se modifica.
fault_repaired = { $fault } Se usa todo lo que se pudo leer, y el original se conserva a su lado como { $name }.
problem = línea { $line }: { $flaw }
problem_in_field = línea { $line }: { $field }: { $flaw }
flaw_empty = el archivo está vacío
flaw_no_opening_bracket = falta el paréntesis de apertura
flaw_cut_off = el archivo está truncado
flaw_too_many_fields = hay demasiados campos
flaw_repeated_field = un campo aparece dos veces y se usa el primero
flaw_not_a_field = se esperaba nombre: valor
flaw_unknown_field = campo desconocido { $name }
flaw_missing = falta
flaw_bad_step = el paso { $place } no es una jugada válida
flaw_does_not_win = la serie de jugadas no gana
flaw_no_such_deck = no hay ninguna baraja incluida llamada «{ $name }»
flaw_too_many_marks = más de { $most } marcas
flaw_not_dealt = Nueva partida no da repartos de ese tipo
file_too_large = supera el límite de { $mebibytes } MiB
file_not_ordinary = no es un archivo normal
saving_disk_full = el disco está lleno
saving_no_home = el sistema no indica ninguna carpeta personal
saving_game_in_use = otra ventana tiene abierta la misma partida
saving_writer_stopped = hubo un error interno

## Faults in themes

theme_missing = no existe el tema «{ $id }»
theme_broken = { $file }: { $cause }
theme_absent = no se encuentra
theme_absent_after = no se encuentra; consulta también { $warning }
theme_outside = está fuera de la carpeta del tema
theme_newer = es para una versión más reciente de Alternation (formato { $version })
theme_not_a_picture = no es una imagen PNG, JPEG, GIF, WebP, BMP ni PPM
theme_no_pixels = no tiene píxeles
theme_too_many_pixels = { $width } × { $height } supera el límite de { $megapixels } megapíxeles
theme_unpacks_too_large = al descomprimirse supera el límite de { $mebibytes } MiB
theme_entities_too_large = sus entidades, al expandirse, pueden superar el límite de { $mebibytes } MiB
theme_too_intricate = el dibujo tiene más de { $depth } niveles de grupos o más de un millón de partes
theme_unclosed_variable = hay un var( sin cerrar
theme_no_colour = la paleta no tiene el color «{ $name }»
theme_no_entry = no tiene la entrada { $key }
theme_no_element = no tiene el elemento «{ $id }» para mostrar { $side }
theme_unclear_names = faltan cartas, y cada uno de estos nombres podría referirse a dos: { $files }
theme_two_for_one = algunas cartas tienen dos archivos: { $pairs }
theme_used_not = se usa { $used } y no { $other }
theme_courts_unknown = sus valores van del 1 al 14, y el 12 podría ser una reina o un caballo, así que se usan las reinas y los reyes del juego. Usa Añadir baraja para indicar cuál es
theme_order_unknown = sus imágenes no indican qué carta es cada una. Usa Añadir baraja, que te lo preguntará
theme_not_copied = una copia no se vería igual, quizá porque enlaza una imagen por su ruta completa
theme_not_playing_cards = es para otro tipo de juego y no es una baraja de naipes
theme_not_a_deck = una baraja es una carpeta, un zip, un SVG o una imagen de 13 por 4 cartas
theme_too_many_files = supera el límite de { $most } archivos
theme_member_outside = contiene { $name }, que apunta fuera del zip
theme_member_too_deep = contiene { $name }, a más de { $depth } carpetas de profundidad
decks_left_out =
    { $sets ->
        [one] Se omite un conjunto porque no es una baraja de naipes.
       *[other] Se omiten { $sets } conjuntos porque no son barajas de naipes.
    }
theme_no_pictures = no hay imagen para { $sides }
side_face = { FORM($card, "definite") }
side_back = el reverso
side_with_example = { $side } (por ejemplo, { $file })

## The table

waste_order = Debajo, en orden de salida

## The table, for a screen reader

card_table = Mesa de juego
pile_stock = Mazo
pile_waste = Descarte
pile_column = Columna { $column }
pile_foundation =
    { $suit ->
        [clubs] Base de tréboles { $copy }
        [spades] Base de picas { $copy }
        [hearts] Base de corazones { $copy }
       *[diamonds] Base de diamantes { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } carta
       *[other] { $pile }, { $cards } cartas
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } carta: { $card }
       *[other] { $pile }, { $cards } cartas: { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } carta: boca abajo
       *[other] { $pile }, { $cards } cartas: boca abajo
    }
card_in_pile = { $card }, { $pile }, carta { $place } de { $cards }
buried_card =
    { $above ->
        [one] { $card }, en el descarte, debajo de { $above } carta.
       *[other] { $card }, en el descarte, debajo de { $above } cartas.
    }
buried_places = Podría ir en: { $piles }.
buried_twin = Su gemela está en: { $pile }.
unseen_cards = Cartas aún no vistas
unseen_total = Aún no vistas: { $cards }
unseen_copies = { $card }: { $copies } sin ver

## Menus

menu_deals = Tipos de reparto
menu_coach = Entrenador
menu_main = Menú

## Questions

give_up_title = ¿Abandonar esta partida?
give_up_warning = Tu partida de { $game } no ha terminado. Si empiezas otra, esta contará como derrota.
give_up_uncounted = Si empiezas otra partida, se descartan las jugadas de esta. Ninguna es tuya, así que no cuenta como derrota.
give_up_note = Reiniciar no es una derrota, y al salir la partida se guarda para la próxima vez.
give_up_confirm = Abandonar y repartir
keep_playing = Seguir jugando
reset_title = ¿Restablecer las estadísticas?
reset_warning = Todos los resultados pasan a una copia de seguridad y las estadísticas empiezan de cero. Con Restaurar copia los recuperas.
reset_confirm = Restablecer
choose_deal_title = Elegir un reparto
choose_deal_prompt = Escribe un número de reparto de { $game } o pega 104 cartas.
choose_deal_example = Por ejemplo, 2026
choose_deal_note = Los números son los de PySolFC, de 1 a 20 dígitos.
choose_deal_confirm = Jugar
other_games_title = Partidas sin terminar
other_games_none = No hay otras. Una partida espera aquí mientras juegas un reparto del día o una partida con otra regla de apilado.
other_game_progress =
    { $moves ->
        [one] { $moves } jugada, { $home } en bases, { $time }
       *[other] { $moves } jugadas, { $home } en bases, { $time }
    }
resume = Reanudar
resume_game = Reanudar { $game }

## The end of a game

summary = Resumen
you_won = ¡Ganaste!
summary_time = tiempo
summary_moves =
    { $moves ->
        [one] jugada
       *[other] jugadas
    }
summary_undos =
    { $undos ->
        [one] deshecha
       *[other] deshechas
    }
summary_statistics = Ver estadísticas
summary_deal = Nuevo reparto
try_again = Repetir este reparto
try_number = Intento { $number }
best_time = Tu victoria más rápida fue en { $time }.
best_home =
    { $cards ->
        [one] Tu récord es de { $cards } carta en las bases.
       *[other] Tu récord es de { $cards } cartas en las bases.
    }
standing =
    { $won ->
        [one] { $won } ganada de { $played }.
       *[other] { $won } ganadas de { $played }.
    }
standing_first = ¡Tu primera victoria en { $game }!
standing_time =
    { $won ->
        [one] ¡Tu mejor tiempo! { $won } ganada de { $played }.
       *[other] ¡Tu mejor tiempo! { $won } ganadas de { $played }.
    }
standing_moves =
    { $won ->
        [one] ¡Tu mínimo de jugadas! { $won } ganada de { $played }.
       *[other] ¡Tu mínimo de jugadas! { $won } ganadas de { $played }.
    }
standing_streak =
    { $wins ->
        [one] { $wins } victoria seguida. En total, { $won } de { $played }.
       *[other] { $wins } victorias seguidas. En total, { $won } de { $played }.
    }

## Settings

side_panel = Panel lateral
tab_cards = Cartas
tab_backgrounds = Fondos
settings_rule = Regla de apilado
settings_rule_note = Cada regla guarda su propia partida en curso.
settings_new_games = Partidas nuevas
settings_deck = Tema de cartas
settings_background = Fondo
settings_animation = Animación
animation_off = No
animation_fast = Rápida
animation_normal = Normal
animation_slow = Lenta
settings_play = Juego
settings_two_clicks = Un clic toma y otro suelta
settings_two_clicks_note = Nunca hace falta arrastrar.
settings_auto = Subida automática de cartas seguras
settings_auto_note = Solo las que no harán falta para ganar.
settings_relatives = Resaltar cartas relacionadas
settings_relatives_note = Señala una carta para ver su gemela y las cartas sobre las que puede ir.
settings_indicator = Mostrar si se puede ganar
settings_indicator_note = Usa las cartas ocultas; cuenta como ayuda.
settings_left_handed = Disposición para zurdos
settings_left_handed_note = Mazo y descarte a la derecha.
settings_clock = Mostrar el reloj
settings_appearance = Barra y paneles
appearance_system = Sistema
appearance_light = Claro
appearance_dark = Oscuro
settings_sound = Sonido
settings_sounds = Reproducir sonidos
settings_sounds_note = La tecla M los desactiva y los activa.
settings_volume = Volumen
settings_language = Idioma
language_of_system = El del sistema
language_no_font =
    { $language } necesita una fuente que no está instalada. { $system ->
        [linux] Instala el paquete { $package }.
       *[other] Añade el idioma en los ajustes del sistema.
    }
settings_size = Tamaño de la interfaz
settings_size_note = El tamaño completo requiere una ventana mayor.

## The gallery

theme_title =
    { $id ->
        [classic] Clásico
        [modern] Moderno
        [four-colour] Cuatro colores
        [large-print] Letra grande
        [deco] Art déco
        [midnight] Medianoche
        [woodcut] Xilografía
        [pixel] Píxel
        [felt-green] Tapete verde
        [felt-blue] Tapete azul
        [felt-burgundy] Tapete granate
        [oak] Roble
        [walnut] Nogal
        [marble] Mármol
        [slate] Pizarra
        [leather] Cuero
        [linen] Lino
        [night-sky] Cielo nocturno
        [plain] Color liso
       *[other] { $title }
    }
gallery_built_in = Incluidos
gallery_own = Los tuyos
gallery_from = De { $program }
gallery_add_picture = Añadir imagen…
gallery_drop_picture = También puedes soltar una imagen en la ventana.
gallery_drop_deck = También puedes soltar en la ventana la carpeta, el zip o el SVG de una baraja.
gallery_add_deck = Añadir baraja…
gallery_faces = Caras
gallery_backs = Reverso
gallery_filter = Buscar por nombre
gallery_no_match = No hay nada con ese nombre.
back_default = Reverso de la baraja
add_deck_file = Desde un zip, un SVG o una imagen…
add_deck_folder = Desde una carpeta…
add_deck_title = ¿Añadir { $name }?
add_deck_confirm = Añadir y usar
add_deck_several = Esta descarga tiene { $decks } barajas.
add_deck_order_note = Los archivos no indican qué carta es cada una. Abajo, cada fila debe ir del as al rey en el palo indicado.
add_deck_ranks = Orden en los archivos
add_deck_knights = Con caballos
add_deck_turns = Los palos se alternan
add_deck_suits = Palos
add_deck_across = Cartas por fila
add_deck_down = Filas
add_deck_skip_columns = Omitir a la izquierda
add_deck_skip_rows = Omitir arriba
add_deck_row = Fila { $row }: { $suit }
add_deck_row_is = Son: { $suit }
deck_files = Barajas
deck_refused = No se puede añadir esa baraja. { $cause }.
theme_remove = Quitar { $name }
theme_removed = Se quitó { $name }
theme_put_back = Recuperar
theme_not_moved = No se pudo mover el tema: { $cause }.
fit_automatic = Auto
fit_fill = Llenar
fit_tile = Mosaico
fit_stretch = Estirar
picture_dim = Atenuar
colour_hue = Tono
colour_saturation = Saturación
colour_brightness = Brillo
colour_typed = Color como #rrggbb

## Statistics

statistics_overview = Resumen
statistics_history = Historial
statistics_reading = Leyendo tus resultados…
statistics_empty = Aún no hay partidas
statistics_empty_note = Gana o pierde la primera y aparecerá aquí.
statistics_none = No hay partidas de ese tipo
statistics_none_note = Elige otros filtros para ver más.
statistics_export = Exportar CSV…
statistics_reset = Restablecer…
statistics_restore = Restaurar copia
statistics_restore_note = Añade los resultados anteriores al último restablecimiento.
filter_games = Los tres
filter_deals = Todos
filter_any = Con o sin ayuda
filter_unaided = Sin ayuda
filter_aided = Con ayuda
figures_overall = Total
figure_played = Partidas
figure_won = Victorias
figure_lost = Derrotas
figure_rate = % de victorias
figure_streak = Racha actual
figure_best_streak = Mejor racha
figure_best_time = Mejor tiempo
figure_average_time = Tiempo medio por victoria
figure_fewest_moves = Mín. de jugadas
form_title = Ganadas al primer intento, sin ayuda
form_too_few = pocas partidas
form_lately = últimamente
form_before = antes, { $rate }
chart_trend =
    { $games ->
        [one] % de victorias hasta ahora
       *[other] % de victorias, cada { $games } partidas
    }
chart_trend_spoken = Evolución del porcentaje de victorias, ahora { $rate }
axis_game_number = Partidas, de la primera a la última
axis_cards_home = Cartas en las bases
axis_games = Partidas
chart_home = Hasta dónde llegaron tus partidas
chart_home_all =
    { $games ->
        [one] Todas las cartas: { $games } partida
       *[other] Todas las cartas: { $games } partidas
    }
chart_home_band =
    { $games ->
        [one] De { $least } a { $most } cartas: { $games } partida
       *[other] De { $least } a { $most } cartas: { $games } partidas
    }
history_when = Fecha
history_game = Partida
history_result = Resultado
history_length = Duración
history_help = Ayuda
history_review = Analizar: { $deal }
statistics_mistakes = Errores
mistakes_counting = Analizando tus partidas…
mistakes_none = Ninguna de estas partidas tiene sus jugadas registradas
mistakes_lately =
    { $games ->
        [one] Errores en tu última partida: { $mistakes }
       *[other] { $mistakes } errores por partida en las últimas { $games }
    }
mistakes_note = Una barra por partida, rellena si ganaste y hueca si perdiste. La línea es el promedio de diez.
history_again = Volver a jugar: { $deal }

## Rules and controls

help_title = Reglas y controles
help_rules = Reglas de { $game }
help_aim = Objetivo
help_aim_text = Sube las 104 cartas a las ocho bases. Cada una se forma por palo, del as al rey, y no devuelve ninguna carta.
help_deal = El reparto
help_deal_text = Siete columnas de siete cartas, con filas alternas boca abajo. Una carta se voltea cuando queda libre.
help_columns = Columnas
help_columns_text =
    { $game ->
       *[alternation] Apila de mayor a menor, alternando colores: un 6 rojo va sobre un 7 negro.
        [breakwater] Apila de mayor a menor: cualquier 6 va sobre cualquier 7.
        [interchange] Apila de mayor a menor, por palo: el 6 de corazones solo va sobre el 7 de corazones.
    }
help_runs = Escaleras
help_runs_text = Una escalera boca arriba que cumpla la regla de apilado se mueve en bloque, entera o en parte.
help_gap = Una columna vacía
help_gap_text =
    { $game ->
        [interchange] Solo admite un rey o una escalera que empiece por uno.
       *[other] Admite cualquier carta o escalera.
    }
help_stock = El mazo
help_stock_text = Sus 55 cartas se roban de una en una, una sola vez, y van al descarte. Solo se puede jugar la carta superior del descarte. Las de debajo aparecen en una lista, empezando por la próxima.
help_stuck = Sin salida
help_stuck_text = El mazo está vacío y no hay jugadas que volteen una carta, usen una del descarte o suban una a las bases.
help_results = Resultados
help_results_text = Un intento se gana cuando se ofrece Terminar, y se pierde si lo dejas por otro reparto. Solo cuenta la ayuda anterior a la última jugada. Solo una solución mostrada queda unida al reparto. Reiniciar cuenta como deshacer y, tras el resultado, empieza otro intento.
help_strategy = Estrategia
help_columns_first = Primero, las columnas
help_columns_first_text = Voltea las cartas ocultas y vacía una columna antes de robar del mazo. No hay segunda pasada.
help_waste = Vigila el descarte
help_waste_text = Las cartas bajas enterradas en él bloquean las bases. Juega sus cartas siempre que puedas.
help_twins = Ojo con las gemelas
help_twins_text = Cada carta está dos veces. Sube la que estorba y conserva la otra para apilar sobre ella.
help_own =
    { $game ->
        [interchange] Elige tus repartos
       *[other] Reserva un hueco
    }
help_own_text =
    { $game ->
       *[alternation] Una columna vacía te permite apartar la carta que bloquea una escalera. Ocúpala solo si ganas algo.
        [breakwater] Con una columna vacía se puede jugar casi cualquier carta del descarte. Ocúpala con cartas altas.
        [interchange] Casi ningún reparto al azar de Interchange se puede ganar. Los de los demás niveles, siempre.
    }
help_pointer = Con el puntero
help_click_stock = Clic en el mazo
help_draw_text = Roba una carta del mazo.
help_click = Clic en una carta
help_click_text = La envía, con la escalera que lleve encima, al lugar más conveniente.
help_drag = Arrastrar
help_drag_text = Mueve una carta o una escalera. Las pilas que la admiten se iluminan.
help_peek = Mantener el botón derecho
help_peek_text = Muestra entera una carta boca arriba que esté tapada.
help_keys = Con el teclado
help_key_draw = D o Espacio
help_key_pick = 1 a 7, W
help_key_pick_text = Toma la escalera de esa columna o la carta del descarte. Repetir la tecla acorta la escalera.
help_key_put = luego 1 a 7
help_key_put_text = Suelta la parte que encaja.
help_key_home = luego F
help_key_home_text = Sube la carta de encima a una base.
help_key_escape = Esc
help_key_escape_text = Devuelve las cartas, cierra lo que esté abierto o sale de la pantalla completa.
help_key_arrows = Flechas, Intro
help_key_arrows_text = Las flechas mueven el cursor; Intro toma y suelta. Intro dos veces equivale a un clic.
help_key_hint = H, luego Intro
help_key_hint_text = Pide una pista y la juega. Repetir H da la siguiente opción.
help_key_tab = Tab
help_key_tab_text = Recorre la barra de herramientas y los paneles. Re Pág y Av Pág desplazan el contenido.
help_key_replay = En una repetición
help_key_replay_text = Izquierda y Derecha van paso a paso, Inicio y Fin saltan, Espacio reproduce o pausa, e Intro sigue la partida desde ahí. En un análisis, Abajo y Arriba van de marca en marca. Ante un error, haz una jugada mejor con las teclas de siempre, o presiona H para verla y Espacio para ver cómo sigue. Mayús y las flechas mueven el cursor por las cartas.
help_shortcuts = Atajos
help_names = Nombres
help_names_text = Algunos sitios llaman «Alternations» al juego de cualquier palo. Aquí se usan los nombres de PySolFC, donde ese juego es Breakwater.

## About

about_title = Acerca de Alternation
about_version = Versión { $version }
about_summary = Solitario de dos barajas para el escritorio: Alternation, Breakwater e Interchange
about_licence = Software libre con licencia MIT. La tipografía es Inter, de Inter Project Authors.
about_licences = Licencias

## When there is no window

internal_error = un error interno
launch_no_display = no se encontró ninguna pantalla
launch_stopped =
    Alternation se detuvo: { $cause }.
    { $saved } El registro está en { $log }.
launch_saved = Tu partida y tus resultados están guardados.
launch_unsaved = Puede que tus últimas jugadas y resultados no se hayan guardado.
launch_failed =
    Alternation no puede abrir su ventana ({ $causes }).
    { $system ->
        [linux] Necesita un escritorio X11 o Wayland con OpenGL o Vulkan. En Debian y Ubuntu, instala libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 y libxi6. Si no hay escritorio, usa alternation-cli.
       *[other] Instala el controlador más reciente de tu tarjeta gráfica.
    }

## Typed and pasted text

cause_no_suit = una carta termina con su palo: C, S, H o D
cause_no_rank = una carta empieza con su valor: A, 2 a 10, T, J, Q o K
cause_no_source = una jugada es d o empieza con su origen: 1 a 7 o w
cause_no_target = tras el origen va un destino: 1 a 7 o f
cause_not_a_length = tras el destino solo puede ir la longitud de una escalera, de x2 a x13
cause_several_lines = debe ser un solo número, en una sola línea
cause_not_whole = debe ser un número entero de 1 a 20 dígitos
cause_bad_groups = debe ser un solo número entero; los separadores van entre grupos de tres dígitos
cause_out_of_range = los repartos van del 1 al 99999999999999999999
bad_card = carta { $place }, «{ $item }»: { $cause }
bad_move = jugada { $place }, «{ $item }»: { $cause }
bad_deal_number = número de reparto «{ $item }»: { $cause }
bad_card_count = un reparto tiene 104 cartas, y este tiene { $cards }
bad_third_copy = carta { $place }, «{ $item }»: es la tercera igual, y en dos barajas solo hay dos
bad_variant = «{ $item }» no es un juego: elige alternation, breakwater o interchange
bad_line = la jugada { $place }, «{ $item }», no es válida: { $cause }
paste_refused = Eso no es una partida que se pueda pegar: { $cause }
paste_no_deal = no contiene ningún reparto
paste_unknown_name = línea { $line }: se esperaba game:, deal: o moves:
paste_repeated = línea { $line }: eso ya se indicó
paste_code_cut = el código de la última línea está incompleto
paste_code_changed = el código de la última línea se ha modificado
paste_several_codes = contiene más de una partida compartida
paste_day_to_come = el reparto del { $date } aún no está disponible

## Commands

new_game = Nueva partida
restart = Reiniciar
choose_deal = Elegir un reparto…
other_games = Partidas sin terminar…
copy_game = Copiar partida
paste_game = Pegar partida
undo = Deshacer
redo = Rehacer
send_safe = Subir cartas seguras
finish = Terminar
pause = Pausa
hint = Pista
watch_coach = Ver jugar al entrenador
can_it_be_won = ¿Aún se puede ganar?
show_win = Ver cómo ganar
review_game = Analizar esta partida
back_to_draw = Volver al último robo del mazo
back_to_move = Retroceder…
back_to_winnable = Volver a donde se podía ganar
about = Acerca de
full_screen = Pantalla completa
mute = Quitar o poner sonido
quit = Salir
mac_hide = Ocultar Alternation
mac_hide_others = Ocultar otros
mac_show_all = Mostrar todo
key_ctrl = Ctrl
key_shift = Mayús

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Regla de apilado: { $game }
time_spoken = Tiempo { $time }
home_count = { $cards }/104
home_spoken = { $cards } de 104 cartas en las bases
indicator_checking = Calculando
indicator_winnable = Ganable
indicator_won = Ganada
indicator_lost = Imposible
indicator_unknown = No se sabe
indicator_spoken = Pronóstico: { $verdict }
indicator_note = Indica si aún se puede ganar la partida. Usa las cartas ocultas.

## Moves. With $more, the card carries a run.

move_draw = Robar del mazo
move_home = { $card } a una base
move_to_column =
    { $more ->
        [0] { $card } a la columna { $column }
        [one] { $card } y { $more } carta más a la columna { $column }
       *[other] { $card } y { $more } cartas más a la columna { $column }
    }
said_draw =
    { $left ->
        [one] Sale { FORM($card, "definite") }. Queda { $left }.
       *[other] Sale { FORM($card, "definite") }. Quedan { $left }.
    }
said_move = { $mv }.
said_turned = Se voltea { FORM($card, "definite") }.
said_followers =
    { $moves ->
        [one] Después, { $moves } jugada más.
       *[other] Después, { $moves } jugadas más.
    }
said_undone = Jugada deshecha: { $mv }.
said_restart_undone = Se deshizo el reinicio.
said_redone = Jugada rehecha.
said_position =
    { $moves ->
        [one] Tras { $moves } jugada, con { $home } en las bases.
       *[other] Tras { $moves } jugadas, con { $home } en las bases.
    }
said_unpaused = La partida continúa.
said_unseen_closed = Se cerró el recuento de cartas no vistas.
holding =
    { $cards ->
        [one] Tienes en la mano { FORM($card, "definite") }
       *[other] Tienes en la mano { $cards } cartas, desde { FORM($card, "definite") }
    }
put_back = De vuelta en su lugar

## Why nothing happened

illegal_stock_empty = El mazo está vacío y solo se pasa una vez
illegal_nothing = Ahí no hay ninguna carta
illegal_buried = Solo se puede jugar la carta superior del descarte
illegal_not_a_run = Solo se puede mover una escalera boca arriba que cumpla la regla de apilado
illegal_same_column = Las cartas ya están en esa columna
illegal_needs_king = Solo un rey puede ocupar una columna vacía
illegal_rank = Una carta debe ir sobre otra del valor inmediato superior
illegal_colour = Los colores deben alternarse
illegal_suit = Una carta debe ir sobre otra de su mismo palo
illegal_run_home = Las cartas suben a las bases de una en una
illegal_no_foundation = Ninguna base admite aún { FORM($card, "definite") }
refuse_no_place = No hay lugar para { FORM($card, "definite") }
refuse_nothing_held = Primero toma una carta, con 1 a 7 o W
refuse_nothing_safe = No hay cartas seguras para subir
refuse_on_foundation = Las cartas se quedan en las bases; solo Deshacer las devuelve
refuse_in_replay = Esto es una repetición, así que no se pueden mover las cartas. Sus botones te permiten seguir jugando desde aquí.

## The coach's reasons

reason_only_stock = Ninguna jugada en la mesa permite avanzar.
reason_new_card = Eso muestra una carta nueva.
named_in_column = { $card } (columna { $column })
named_in_waste = { $card } (en el descarte)
named_face_down = { $card } (boca abajo en la columna { $column })
named_in_stock = { $card } (aún en el mazo)
named_unseen = { $card } (aún sin ver)
reason_keeps_parent = { $card } taparía { $parent }, que puede hacer falta para colocar { $rival }.
reason_keeps_in_play = { $card } podría subir, pero puede hacer falta para colocar { $child }.
reason_can_wait = { $card } puede esperar hasta que veas la siguiente carta.
reason_keeps_foundation = { $card } podría subir, pero quizá su gemela necesite más esa base.
reason_safe = Ninguna otra carta puede necesitarla en la mesa.
reason_frees = Eso libera { $card }, que puede subir.
reason_opens = Eso deja una base lista para { $card }.
reason_digs = Eso te acerca a { $card }, que puede subir.
reason_digs_low = Eso te acerca a { $card }, que pronto hará falta en una base.
reason_parent = Entonces { $parent } sirve para colocar { $card }.
reason_parent_later = Eso destapa { $card }, que hará falta para colocar una carta del descarte.
reason_uncovers = Eso destapa { $card }.
reason_nearer_hidden = Es un paso hacia la carta oculta de la columna { $column }.
reason_nearer_empty = Es un paso para vaciar la columna { $column }.
reason_saves = Si no, la siguiente carta del mazo la enterraría.
reason_shortens = Eso saca una carta más del descarte.
reason_last_gap = La jugada ocupa tu última columna vacía.
reason_borrows_gap = Solo toma prestada la columna vacía: puedes recuperar una.
compare_order = Es igual de buena: puedes hacer las dos jugadas.
compare_as_good = Es más o menos igual de buena que la pista.
compare_idle = No hace daño, pero no aporta nada.
compare_worse = La pista es mejor.
compare_hidden_loses = Tal como están las cartas ocultas, hace perder la partida.
compare_unproved = Tras esa jugada no se halló cómo ganar; tras la pista, sí.
guide_hidden_loses = Tal como están las cartas ocultas, { $deed } lleva a la derrota.
guide_loses = Con todas las cartas a la vista, está demostrado que { $deed } lleva a la derrota.
guide_hidden = Tal como están las cartas ocultas, así aún se puede ganar.
guide_sure = Es parte de una victoria segura.
guide_unsure = Desde aquí no se halló cómo ganar, pero tampoco se descartó.
cost_competes = También { $card } podría ir ahí, pero aporta menos.
cost_buries = Robar del mazo enterraría { $card }, que se puede jugar.
cost_draws_early = Robar del mazo dejaría una buena jugada sin hacer.
cost_gap = { $card } gastaría una columna vacía a cambio de muy poco.
cost_last_gap = { $card } gastaría tu última columna vacía, que por ahora vale más.
cost_gap_needed = { $card } ocuparía la columna vacía que necesita { $other }.
cost_covers = { $card } encaja sobre { $parent }, pero eso aporta menos.
cost_covers_needed = { $card } taparía { $parent }, que hace falta para colocar { $other }.
cost_covers_homeward = { $card } taparía { $parent }, que puede subir antes.
cost_keeps_down = En la mesa, { $card } solo estorbaría.
cost_sends_up = { $card } podría subir, pero por ahora eso aporta menos.
gains_one = Eso permite { $first }.
gains_two = Eso permite { $first } y después { $second }.
gains_one_later = Con unas jugadas más, eso permite { $first }.
gains_two_later = Con unas jugadas más, eso permite { $first } y después { $second }.
gain_turns = voltear una carta en la columna { $column }
gain_empties = vaciar la columna { $column }
gain_home = subir { $card }
gain_waste = sacar { $card } del descarte
gain_place = dejar lugar para { $card }

## The bar under the cards

bar_advice = Consejo
bar_warning = Aviso
notes = Notas
remark = Comentario
dismiss = Cerrar
finding_deal = Preparando el reparto del día…
waiting_for_disk = Esperando al disco…
finding_win = Buscando cómo ganar…

hint_play = Jugarla
hint_next_best = Siguiente opción: { $mv }
hint_none = El entrenador no ve ninguna jugada útil
hint_no_win = Desde aquí ya no se puede ganar
verdict_winnable = Sí, aún se puede ganar
verdict_winnable_note =
    { $moves ->
        [one] Conociendo todas las cartas, se gana en { $moves } jugada.
       *[other] Conociendo todas las cartas, se gana en { $moves } jugadas.
    }
verdict_lost = No, no se puede ganar
verdict_lost_note = Está demostrado, conociendo todas las cartas.
verdict_unknown = No se sabe
verdict_unknown_note = En el tiempo disponible no se halló cómo ganar, pero tampoco se descartó.
way_back = Volver a donde se podía ganar
way_back_found =
    { $moves ->
        [0] Has vuelto al inicio, desde donde se puede ganar. Cuenta como ayuda.
       *[other] Has vuelto a la posición tras la jugada { $moves }, desde donde se puede ganar. Cuenta como ayuda.
    }
way_back_none = No se halló cómo ganar desde ninguna jugada de esta partida

no_answer = Sin respuesta: { $cause }.
stuck = No quedan jugadas útiles
stuck_summary =
    { $cards ->
        [one] { $cards } carta en las bases en { $time }.
       *[other] { $cards } cartas en las bases en { $time }.
    }
leaving_loses = Si empiezas otra partida, esta cuenta como derrota.
computer_finished = El programa terminó esta partida
not_your_win = No es una victoria tuya.
not_your_win_and_loses = No es una victoria tuya. Si empiezas otra partida, esta cuenta como derrota.
finish_offered = El resto se juega solo
paused = En pausa
paused_note = Presiona una tecla o haz clic para seguir.

## Replays

replay = Repetición
replay_first = Primera jugada
replay_previous = Jugada anterior
replay_next = Jugada siguiente
replay_last = Última jugada
replay_play = Reproducir
replay_timeline = Línea de tiempo
replay_take_over = Jugar desde aquí
replay_place = Jugada { $number } de { $moves }
replay_coach = El entrenador: { $mv }
replay_thinking = El entrenador está pensando…
replay_won = Todas las cartas están en las bases
replay_untouched = Tu partida sigue como la dejaste.
own_moves = Tus jugadas hasta ahora
own_moves_note = Arrastra por la línea de tiempo o usa las flechas. Cada raya es un robo del mazo.
timeline_find = ¿Hasta dónde era ganable?
timeline_winnable = Última posición ganable conocida: tras la jugada { $moves }
own_moves_go_back = Volver aquí
take_over_title = ¿Seguir jugando desde aquí?
result_stands = Tu resultado en esta partida ya está decidido y no cambia.
take_over_helped = Las jugadas del programa pasan a ser parte de tu partida. Si ganas, contará como victoria con ayuda.
take_over_no_win = El programa ya decidió esta partida, así que terminarla no contará como victoria tuya.
take_over_loses = El programa ya decidió esta partida, así que terminarla no contará como victoria tuya y, si empiezas otra, esta contará como derrota.
take_over_note = Deshacer revierte las jugadas del programa, de una en una.
take_over_confirm = Tomar el control
help_cost_title = ¿Usar ayuda?
help_cost = Si sigues jugando tras una ayuda, este intento solo puede dar bronce. Otro intento aún puede dar oro, salvo que veas jugar al entrenador o veas cómo ganar.
help_cost_answer = Esto te muestra la solución. Después, cualquier victoria en este reparto da bronce, también en otro intento.
help_cost_confirm = Usar ayuda

## Remarks and warnings

restarted = Partida reiniciada. Puedes deshacerlo
sound_off = Sonido desactivado
sound_on = Sonido activado
game_copied = La partida está en el portapapeles
game_taken = Otra ventana retomó esa partida
saving_stopped = Se dejó de guardar en { $folder }: { $cause }. Sigue jugando: todo se guardará en cuanto sea posible.
saving_resumed = Ya se puede guardar de nuevo, y todo está guardado
unsaved_title = Tu partida no está guardada
unsaved_warning = No se pudieron guardar tus últimas jugadas o resultados en { $folder }. Si sales ahora, se perderán.
unsaved_note = Libera espacio en el disco y vuelve a intentarlo, o copia la partida y pégala en un lugar seguro.
unsaved_retry = Reintentar
unsaved_quit = Salir sin guardar
unsaved_still = Aún no se puede guardar
work_crashed = un error interno detuvo la tarea; los detalles están en crash.log, en la carpeta de configuración
dealer_crashed = No se pueden crear más repartos hasta el próximo inicio, porque { $cause }. Las partidas nuevas usarán los repartos incluidos.
results_unread = No se leyeron los resultados: { $cause }.
exported = Resultados exportados a { $path }
export_failed = No se exportaron los resultados a { $path }: { $cause }.
picture_files = Imágenes
picture_refused = Esa imagen no se puede usar de fondo. { $cause }.
no_file_dialog = Este escritorio no tiene selector de archivos (xdg-desktop-portal o zenity aportan uno). Copia el archivo en { $folder }.
theme_partly_used = { $cause }. Se usa el resto del tema.
theme_refused = No se puede usar ese tema: { $cause }.
theme_replaced = Se usa el tema predeterminado. Motivo: { $cause }.

## The daily deal

daily_command = Reparto del día…
daily_title = Reparto del día
daily_deal = Reparto del día, { $date }
daily_button = Diario
daily_waiting = Jugar el reparto de hoy
daily_calendar = Calendario
daily_streak =
    { $days ->
        [0] Gana el reparto de hoy para empezar una racha.
        [one] Llevas una racha de { $days } día.
       *[other] Llevas una racha de { $days } días.
    }
medal =
    { $medal ->
        [gold] Medalla de oro
        [silver] Medalla de plata
       *[bronze] Medalla de bronce
    }
medal_rule =
    { $medal ->
        [gold] Sin ayuda ni deshacer
        [silver] Victoria sin ayuda
       *[bronze] Victoria con ayuda
    }
medal_for_gold = Para el oro, gana otra vez sin ayuda y sin deshacer.
medal_answer_seen = Ya viste la solución, así que esta medalla es definitiva.
daily_week = La dificultad de los repartos sube de lunes a domingo.
difficulty =
    { $difficulty ->
       *[easy] Suave
        [medium] Moderado
        [tricky] Duro
    }
medal_kept = Para este día conservas la mejor medalla que ya ganaste.
month_out_of = de { $days } días
month_tally =
    { $won ->
        [one] { $won } día ganado de { $days }
       *[other] { $won } días ganados de { $days }
    }
month_complete = ¡Ganaste todos los días!
win_unaided = Victoria sin ayuda.
win_aided = Ayuda usada: { $help }.
daily_day = { $level } · { $state }
daily_play = Jugar
daily_again = Volver a jugar
day_tried = Intentado
day_missed = Sin jugar
day_today = Hoy
day_to_come = Próximamente
month_previous = Mes anterior
month_next = Mes siguiente
month_and_year =
    { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
weekday_short =
    { $day ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
share = Compartir
share_result = Copiar el resultado
share_moves = Copiar el reparto y las jugadas
history_share = Compartir: { $deal }
share_won =
    { $moves ->
        [one] Victoria en { $time } y { $moves } jugada, { $how }
       *[other] Victoria en { $time } y { $moves } jugadas, { $how }
    }
share_how =
    { $medal ->
        [gold] sin ayuda y sin deshacer
        [silver] sin ayuda
       *[bronze] con ayuda
    }
share_lost =
    { $moves ->
        [one] Derrota tras { $time } y { $moves } jugada
       *[other] Derrota tras { $time } y { $moves } jugadas
    }
share_invitation = Pega este mensaje en Alternation para jugar con las mismas cartas:
result_copied = Tu resultado está en el portapapeles. Pégalo en un chat para compartirlo
back_to_game = Volver a tu partida
other_game_waits = Tu otra partida te espera en Partidas sin terminar

## Tips and suggestions

tip_building = Arrastra una carta o haz clic en ella. Los ases inician las ocho pilas de arriba.
tip_stock = El mazo solo se pasa una vez
tip_stock_note = Haz clic en él para robar, pero antes busca jugadas en la mesa.
tip_gap = Una columna vacía vale oro
tip_gap_note =
    { $game ->
        [interchange] Solo un rey puede ocuparla. Elige el que libere más cartas.
       *[other] Admite cualquier carta o escalera. Resérvala para una que te estorbe.
    }
tip_waste = Solo se puede jugar la carta superior del descarte
tip_waste_note = Las de debajo aparecen en una lista, en el orden en que saldrán. Señala una para ver dónde podría ir.
tip_help = ¿Dudas? Pista y Deshacer están en la barra
tip_help_note = Pista muestra una buena jugada y su porqué. Deshacer revierte todas las que quieras.
tips_skip = Omitir consejos
tips_again = Volver a ver los consejos
suggest_up = Varias victorias seguidas. ¿Pasas al siguiente nivel?
suggest_down = Una mala racha. ¿Quieres un nivel más fácil?

## Review

review = Analizar
review_working = Analizando la partida…
review_move = Jugada { $number }: { $mv }
review_mark =
    { $kind ->
        [small] La jugada { $number } fue un error leve
        [fatal] La jugada { $number } costó la partida
        [unlucky] La jugada { $number } fue sensata, pero desafortunada
        [doomed] La jugada { $number } costó la partida, por mala suerte
       *[serious] La jugada { $number } fue un error
    }
review_kind =
    { $kind ->
        [small] error leve
        [fatal] error decisivo
        [unlucky] mala suerte
        [doomed] mala suerte decisiva
       *[serious] error
    }
review_end = La partida no pasó de aquí
review_fall = { $verdict }: tus probabilidades bajaron del { $before } % al { $after } %
review_next_mark = Siguiente marca
review_try = Probar desde aquí
review_no_moves = No se guardaron las jugadas de esa partida
review_cut_short = El archivo de esta partida estaba dañado, así que el análisis se detiene en la jugada { $kept } de { $moves }
review_legend = La curva estima tus probabilidades con un juego normal, tal como estaban las cartas. La franja indica si con un juego perfecto aún se podía ganar. Un punto es un error, y un anillo, mala suerte.
graph_curve = Tus probabilidades con un juego normal
graph_winnable = Ganable con juego perfecto
graph_unknown = No se sabe
graph_lost = No se puede ganar
outlook_winnable = Aún se puede ganar. Con un juego normal, tus probabilidades rondan el { $percent } %.
outlook_slim = Aún hay una forma de ganar, pero es difícil de encontrar. Con un juego normal, tus probabilidades rondan el { $percent } %.
outlook_unproved = No se sabe si aún se puede ganar. Con un juego normal, tus probabilidades rondan el { $percent } %.
outlook_lost = Desde aquí no se puede ganar, se juegue como se juegue.
summary_clean_win = Ganaste, y ninguna jugada te perjudicó mucho.
summary_won_despite = Ganaste, aunque la jugada { $number } lo hizo más difícil.
summary_unwinnable = Este reparto no se podía ganar, se jugara como se jugara.
summary_no_one_move = Ninguna jugada destaca como la causa de esta derrota.
summary_no_harm = Por ahora, ninguna jugada te ha perjudicado mucho.
summary_lost_at =
    { $judgement ->
        [unlucky] La partida se perdió en la jugada { $number }, pero no tenías forma de saberlo.
       *[mistake] Hasta la jugada { $number } aún se podía ganar.
    }
summary_harmed_then_lost = La jugada { $number } fue la que más daño hizo, y tras la jugada { $fatal } ya no se podía ganar.
summary_harmed =
    { $judgement ->
        [unlucky] La mala suerte en la jugada { $number } fue lo que más daño hizo.
       *[mistake] La jugada { $number } fue la que más daño hizo.
    }
practice = Práctica: busca una jugada mejor y sigue
practice_won = Práctica: todas las cartas están en las bases
practice_stuck = Práctica: no quedan jugadas útiles
practice_note = No cambia ningún resultado, y tu partida sigue como la dejaste.
practice_back = Volver al análisis
practice_end = Dejar la práctica
deed_draw = robar del mazo
deed_home = subir { $card }
deed_gap = mover { $card } a una columna vacía
deed_run_gap = mover la escalera que empieza en { $card } a una columna vacía
deed_build = poner { $card } sobre { $parent }
mark_buried_home = Al robar del mazo enterraste { $card }, que podía subir.
mark_buried_gap = Al robar del mazo enterraste { $card }, que merecía la columna vacía.
mark_buried_build = Al robar del mazo enterraste { $card }, que encajaba sobre { $parent }.
loss_drew_early = Robaste del mazo cuando aún había una buena jugada en la mesa.
loss_buried = Al robar del mazo enterraste { $card }.
loss_gap =
    { $which ->
        [last] { $card } ocupó la última columna vacía.
       *[one] { $card } ocupó una columna vacía.
    }
loss_gap_needed =
    { $which ->
        [last] { $card } ocupó la última columna vacía, que convenía reservar para { $other }.
       *[one] { $card } ocupó una columna vacía que convenía reservar para { $other }.
    }
loss_covered = Pusiste { $card } sobre { $parent } demasiado pronto.
loss_covered_needed = { $card } tapó { $parent }, que hacía falta para colocar { $other }.
loss_covered_homeward = { $card } tapó { $parent }, que podía haber subido antes.
loss_kept_down = { $card } se quedó en la mesa cuando podía subir.
loss_sent = { $card } subió demasiado pronto.
loss_sent_needed = { $card } subió, pero hacía falta para colocar { $other }.
loss_wrong_twin = { $card } ocupó la base que le hacía más falta a { $other }.
mark_better = Era mejor { $better }.
mark_better_in_hindsight = Tal como estaban las cartas, era mejor { $better }.
mark_play_it = Era mejor jugar esa carta.
lesson_question = Tu jugada: { $mv }. ¿Encuentras una mejor? Hazla en la mesa.
lesson_show = Ver la jugada
lesson_watch = Ver cómo sigue
lesson_right = Sí, esa es mejor
lesson_wrong = Esa no
lesson_in_the_game = En tu partida: { $loss }
lesson_also_good = Es más o menos igual de buena que { $better }.
lesson_loses = Después de esa jugada, ya no se puede ganar.
lesson_chances = Tus probabilidades bajan del { $before } % al { $after } %.
lesson_misses = Otra jugada logra mucho más.
lesson_go_on = Por ahora, bien
lesson_go_on_note = Sigue hasta que dé fruto.
lesson_take_back = Retirar la jugada
lesson_watching = La mejor continuación: { $mv }
lesson_watched = Así empieza la mejor continuación
drill_start = Repasar tus errores
drill_title = Un error de una partida anterior
drill_again = Uno que no resolviste
drill_left =
    { $mistakes ->
        [0] Es el último de la ronda.
        [one] Queda { $mistakes } más.
       *[other] Quedan { $mistakes } más.
    }
drill_done = Aquí termina esta ronda
drill_score = Corregiste { $right } de { $mistakes } al primer intento. Los que hayas fallado saldrán primero la próxima vez.
habit_name =
    { $habit ->
        [burying] Lo que más te perjudica es enterrar cartas en el descarte
        [hurrying] Lo que más te perjudica es robar del mazo demasiado pronto
        [filling] Lo que más te perjudica es ocupar las columnas vacías
        [covering] Lo que más te perjudica es tapar una carta que hace falta
       *[sending] Lo que más te perjudica es subir la carta equivocada
    }
habit_advice =
    { $habit ->
        [burying] Antes de cada robo del mazo, busca un lugar para la carta superior del descarte.
        [hurrying] Antes de robar del mazo, haz las jugadas que voltean una carta o vacían una columna.
        [filling] Ocupa una columna vacía solo si así volteas una carta o si puedes volver a vaciarla.
        [covering] Antes de apilar sobre una carta, piensa qué otra necesita más ese lugar.
       *[sending] Sube la gemela que estorba y conserva las cartas que hagan falta para colocar otras.
    }

learn_command = Aprender…
learn_title = Aprender { $game }
learn_puzzles = Problemas
learn_puzzles_first = Pequeños retos de partidas reales
learn_puzzles_note = Cada uno se resuelve en pocas jugadas, sin adivinar. Se complican a medida que mejoras.
learn_rating = Tu puntuación es { $rating }
learn_weakest = Tu tema más flojo es «{ $idea }».
learn_chart = Tu puntuación a lo largo del tiempo, entre { $least } y { $most }
learn_solve = Resolver un problema
learn_lessons = Lecciones
learn_steps = { $solved } de { $steps }
learn_mistakes = Tus errores
learn_no_mistakes = Los errores de las partidas que termines aparecerán aquí para que practiques.
aim_turn = Voltea una carta oculta.
aim_empty = Vacía una columna.
aim_empty_another = Vacía una columna más.
aim_waste = Juega las { $cards } cartas superiores del descarte.
aim_waste_keeping = Juega las { $cards } cartas superiores del descarte y termina con tantas columnas vacías como al principio.
aim_home = Sube { $card } a una base.
aim_win = Gana la partida.
puzzle_nudge = ¿Qué carta?
puzzle_look = Fíjate en { FORM($card, "definite") }.
puzzle_solution = Ver la solución
puzzle_barred = Ya no se puede alcanzar el objetivo.
puzzle_solved = Resuelto
puzzle_theme = El tema es «{ $idea }».
puzzle_rating = Este problema tiene una dificultad aproximada de { $rating }
puzzle_next = Siguiente
puzzle_skip = Saltar
refuse_stock_in_puzzle = En un problema no hace falta robar del mazo
lesson_step = { $idea }: { $step } de { $steps }
lesson_open = Abrir la lección
idea_name =
    { $idea ->
       *[digging] Destapa donde convenga
        [waste] Juega el descarte a tiempo
        [shifting] Traslada una escalera
        [borrowing] Usa una columna vacía
        [places] Deja un lugar libre
        [twins] Elige entre gemelas
        [holding] Espera antes de subir una carta
    }
idea_lesson =
    { $idea ->
       *[digging] Antes de mover una carta, mira qué hay debajo. Destapa una carta sobre la que puedas colocar otra que esté atascada.
        [waste] Una carta del descarte solo se puede jugar mientras está arriba y tiene un lugar. Una vez en una columna, también sirve para colocar otra, y la siguiente queda libre.
        [shifting] Una escalera que está sobre una carta puede pasar a otra equivalente. Eso libera la carta de debajo, que quizá ya pueda subir.
        [borrowing] Una columna vacía es espacio para maniobrar, así que vale la pena conseguir una. Deja ahí una carta y aprovecha lo que destapa. Si luego la carta puede ir a otro lugar, solo has tomado prestada la columna.
        [places] Sobre cada carta solo se puede colocar una. Antes de apilar sobre ella, piensa qué otra carta necesita más ese lugar.
        [twins] Cuando las dos copias de una carta pueden hacer la misma jugada, no da igual cuál muevas. Juega la gemela que estorba.
        [holding] Una carta nunca vuelve de su base. Si hace falta para colocar otra, deja que cumpla esa función antes de subirla.
    }
idea_lesson_colours = Una carta roja va sobre una negra, y una negra, sobre una roja. Deja lugares libres de los dos colores: antes de apilar sobre una carta, piensa qué otra la necesita más.
idea_lesson_kings = Un rey no puede ir sobre ninguna carta, así que necesita una columna vacía. Si uno estorba, vacía una columna para él. Después podrás apilar sobre él.
