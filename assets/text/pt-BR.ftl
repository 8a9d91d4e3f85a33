# Brazilian Portuguese. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Português (Brasil)
language_in_english = Brazilian Portuguese
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Paciência
desktop_summary = Paciência de dois baralhos com treinador e solucionador
desktop_keywords = paciência;solitário;cartas;baralho;breakwater;interchange;
desktop_description = Alternation, Breakwater e Interchange são três jogos de paciência com dois baralhos. O que muda é a regra de empilhamento: cores alternadas, qualquer naipe ou mesmo naipe.
desktop_feature_deals = Mãos com solução em quatro níveis e uma mão do dia
desktop_feature_coach = Dicas que dizem por quê, uma análise que mostra o que você poderia ter feito e problemas para aprender
desktop_feature_themes = Oito temas de cartas, dez fundos e os que você adicionar
desktop_feature_saving = Estatísticas e partidas salvas que resistem a travamentos
desktop_feature_input = Jogue com o mouse, com o teclado ou com um leitor de tela

## Lists

list = { $list }, { $item }
list_and_more = { $list } e mais { $more }
sentences = { $first } { $next }

named_value = { $name }: { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = Cancelar
close = Fechar
deal = Mão
settings = Configurações
statistics = Estatísticas
themes = Temas
won = Vitória
lost = Derrota

## Figures and dates

no_figure = –
percent = { $whole }%
percent_with_tenths = { $whole },{ $tenths }%
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands }.{ $rest }
time_of_day = { $hour }:{ $minute }
games_won =
    { $games ->
        [0] { $games } vitórias
        [one] { $games } vitória
       *[other] { $games } vitórias
    }
games_lost =
    { $games ->
        [0] { $games } derrotas
        [one] { $games } derrota
       *[other] { $games } derrotas
    }
cards_home = { $cards } nas bases
move_count =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
day = { $day } { $month }
date = { $day } { $month } { $year }
month_short =
    { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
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
       *[alternation] Cores alternadas: Alternation
        [breakwater] Qualquer naipe: Breakwater
        [interchange] Mesmo naipe: Interchange
    }
rule =
    { $game ->
       *[alternation] Empilhe em ordem decrescente, alternando vermelho e preto.
        [breakwater] Empilhe em ordem decrescente, com qualquer naipe.
        [interchange] Empilhe em ordem decrescente, por naipe. Só um rei ocupa uma coluna vazia.
    }
rule_short =
    { $game ->
       *[alternation] Cores alternadas
        [breakwater] Qualquer naipe
        [interchange] Mesmo naipe
    }
kind =
    { $kind ->
        [easy] Fácil
        [medium] Média
        [tricky] Exigente
        [daily] Do dia
        [hard] Difícil
        [random] Aleatória
       *[chosen] Escolhida
    }
deal_promise =
    { $kind ->
        [easy] Uma partida tranquila. Dá para vencer, e um pequeno erro raramente põe tudo a perder.
        [medium] Dá para vencer, mas você terá de pensar algumas jogadas à frente.
        [tricky] Dá para vencer, mas de poucas maneiras. As dicas seguem uma delas.
        [daily] Hoje todos recebem a mesma mão, e dá para vencer.
        [hard] Para especialistas. Dá para vencer, mas as cartas à vista enganam. As dicas conhecem o caminho.
       *[other] Cartas embaralhadas ao acaso. Pode ser impossível vencer.
    }
numbered_deal =
    { $kind ->
        [easy] Mão fácil nº { $number }
        [medium] Mão média nº { $number }
        [tricky] Mão exigente nº { $number }
        [hard] Mão difícil nº { $number }
        [random] Mão aleatória nº { $number }
       *[chosen] Mão nº { $number }
    }
written_deal =
    { $kind ->
        [easy] Mão fácil
        [medium] Mão média
        [tricky] Mão exigente
        [hard] Mão difícil
        [random] Mão aleatória
       *[chosen] Mão escolhida
    }
new_game_of_kind =
    { $kind ->
        [easy] Nova partida fácil
        [medium] Nova partida de nível médio
        [tricky] Nova partida exigente
        [hard] Nova partida difícil
       *[random] Nova partida aleatória
    }
game_title = { $game }: { $deal }
help_kind =
    { $help ->
        [hint] dica
        [coach] treinador
        [check] consulta
        [solution] solução
        [review] análise
       *[pasted] jogadas coladas
    }

## Cards

card_name =
    { $rank ->
        [1] Ás
        [11] Valete
        [12] Dama
        [13] Rei
       *[other] { $rank }
    } de { $suit ->
        [clubs] paus
        [spades] espadas
        [hearts] copas
       *[diamonds] ouros
    }
    .definite =
        { $rank ->
            [1] o ás
            [11] o valete
            [12] a dama
            [13] o rei
           *[other] o { $rank }
        } de { $suit ->
            [clubs] paus
            [spades] espadas
            [hearts] copas
           *[diamonds] ouros
        }
suit =
    { $suit ->
        [clubs] Paus
        [spades] Espadas
        [hearts] Copas
       *[diamonds] Ouros
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = Não foi possível ler { $path }: { $cause }.
fault_newer = { $path } é de uma versão mais nova do Alternation (formato { $version }), por isso não é usado nem alterado.
fault_repaired = { $fault } Tudo o que pôde ser lido está em uso, e o original foi guardado ao lado como { $name }.
problem = linha { $line }: { $flaw }
problem_in_field = linha { $line }: { $field }: { $flaw }
flaw_empty = o arquivo está vazio
flaw_no_opening_bracket = falta o parêntese de abertura
flaw_cut_off = o arquivo está truncado
flaw_too_many_fields = há campos demais
flaw_repeated_field = um campo aparece duas vezes, e vale o primeiro
flaw_not_a_field = esperava-se nome: valor
flaw_unknown_field = campo desconhecido { $name }
flaw_missing = ausente
flaw_bad_step = o passo { $place } não é uma jogada válida
flaw_does_not_win = a série de jogadas não vence
flaw_no_such_deck = não há baralho incluído com o nome “{ $name }”
flaw_too_many_marks = mais de { $most } marcas
flaw_not_dealt = Nova partida não distribui mãos desse tipo
file_too_large = excede o limite de { $mebibytes } MiB
file_not_ordinary = não é um arquivo comum
saving_disk_full = o disco está cheio
saving_no_home = o sistema não indica uma pasta pessoal
saving_game_in_use = outra janela está com a mesma partida aberta
saving_writer_stopped = houve um erro interno

## Faults in themes

theme_missing = o tema “{ $id }” não existe
theme_broken = { $file }: { $cause }
theme_absent = não foi encontrado
theme_absent_after = não foi encontrado; veja também { $warning }
theme_outside = está fora da pasta do tema
theme_newer = é para uma versão mais nova do Alternation (formato { $version })
theme_not_a_picture = não é uma imagem PNG, JPEG, GIF, WebP, BMP ou PPM
theme_no_pixels = não tem pixels
theme_too_many_pixels = { $width } × { $height } excede o limite de { $megapixels } megapixels
theme_unpacks_too_large = descompactado, excede o limite de { $mebibytes } MiB
theme_entities_too_large = suas entidades, expandidas, podem exceder o limite de { $mebibytes } MiB
theme_too_intricate = o desenho tem mais de { $depth } níveis de grupos ou mais de um milhão de partes
theme_unclosed_variable = há um var( sem fechar
theme_no_colour = a paleta não tem a cor “{ $name }”
theme_no_entry = não tem a entrada { $key }
theme_no_element = não tem o elemento “{ $id }” para mostrar { $side }
theme_unclear_names = faltam cartas, e cada um destes nomes pode indicar duas: { $files }
theme_two_for_one = algumas cartas têm dois arquivos: { $pairs }
theme_used_not = usa-se { $used } e não { $other }
theme_courts_unknown = os valores vão de 1 a 14, e o 12 pode ser uma dama ou um cavaleiro, então as damas e os reis são os do próprio jogo. Use Adicionar baralho para dizer qual é
theme_order_unknown = as imagens não indicam qual carta é cada uma. Use Adicionar baralho, que pergunta isso a você
theme_not_copied = uma cópia não ficaria igual, talvez por apontar para uma imagem pelo caminho completo
theme_not_playing_cards = é para outro tipo de jogo e não é um baralho comum
theme_not_a_deck = um baralho é uma pasta, um zip, um SVG ou uma imagem de 13 por 4 cartas
theme_too_many_files = excede o limite de { $most } arquivos
theme_member_outside = contém { $name }, que aponta para fora do zip
theme_member_too_deep = contém { $name }, a mais de { $depth } pastas de profundidade
decks_left_out =
    { $sets ->
        [one] { $sets } conjunto ficou de fora por não ser um baralho comum.
       *[other] { $sets } conjuntos ficaram de fora por não serem baralhos comuns.
    }
theme_no_pictures = não há imagem para { $sides }
side_face = { FORM($card, "definite") }
side_back = o verso
side_with_example = { $side } (por exemplo, { $file })

## The table

waste_order = Embaixo, na ordem de saída

## The table, for a screen reader

card_table = Mesa de jogo
pile_stock = Monte
pile_waste = Descarte
pile_column = Coluna { $column }
pile_foundation =
    { $suit ->
        [clubs] Base de paus { $copy }
        [spades] Base de espadas { $copy }
        [hearts] Base de copas { $copy }
       *[diamonds] Base de ouros { $copy }
    }
pile_size =
    { $cards ->
        [0] { $pile }, { $cards } cartas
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
        [one] { $pile }, { $cards } carta: face para baixo
       *[other] { $pile }, { $cards } cartas: face para baixo
    }
card_in_pile = { $card }, { $pile }, carta { $place } de { $cards }
buried_card =
    { $above ->
        [one] { $card }, no descarte, embaixo de { $above } carta.
       *[other] { $card }, no descarte, embaixo de { $above } cartas.
    }
buried_places = Poderia ir para: { $piles }.
buried_twin = Sua gêmea está em: { $pile }.
unseen_cards = Cartas ainda não vistas
unseen_total = Ainda não vistas: { $cards }
unseen_copies = { $card }, cópias não vistas: { $copies }

## Menus

menu_deals = Tipos de mão
menu_coach = Treinador
menu_main = Menu

## Questions

give_up_title = Desistir desta partida?
give_up_warning = Sua partida de { $game } não terminou. Se você começar outra, esta contará como derrota.
give_up_uncounted = Começar outra partida descarta as jogadas desta. Você não fez nenhuma delas, então não conta como derrota.
give_up_note = Reiniciar não é uma derrota, e ao sair a partida fica salva para a próxima vez.
give_up_confirm = Desistir e distribuir
keep_playing = Seguir jogando
reset_title = Zerar as estatísticas?
reset_warning = Todos os resultados vão para um backup, e as estatísticas recomeçam do zero. Restaurar backup os traz de volta.
reset_confirm = Zerar
choose_deal_title = Escolher uma mão
choose_deal_prompt = Digite o número de uma mão de { $game } ou cole 104 cartas.
choose_deal_example = Por exemplo, 2026
choose_deal_note = Os números são os do PySolFC, com 1 a 20 dígitos.
choose_deal_confirm = Jogar
other_games_title = Partidas inacabadas
other_games_none = Não há outras. Uma partida espera aqui enquanto você joga uma mão do dia ou uma partida com outra regra de empilhamento.
other_game_progress =
    { $moves ->
        [0] { $moves } jogadas, { $home } nas bases, { $time }
        [one] { $moves } jogada, { $home } nas bases, { $time }
       *[other] { $moves } jogadas, { $home } nas bases, { $time }
    }
resume = Retomar
resume_game = Retomar { $game }

## The end of a game

summary = Resumo
you_won = Você venceu!
summary_time = tempo
summary_moves =
    { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
summary_undos =
    { $undos ->
        [0] desfeitas
        [one] desfeita
       *[other] desfeitas
    }
summary_statistics = Ver estatísticas
summary_deal = Nova mão
try_again = Repetir esta mão
try_number = Tentativa { $number }
best_time = Sua vitória mais rápida levou { $time }.
best_home =
    { $cards ->
        [0] Seu recorde é de { $cards } cartas nas bases.
        [one] Seu recorde é de { $cards } carta nas bases.
       *[other] Seu recorde é de { $cards } cartas nas bases.
    }
standing =
    { $won ->
        [0] { $won } vitórias em { $played }.
        [one] { $won } vitória em { $played }.
       *[other] { $won } vitórias em { $played }.
    }
standing_first = Sua primeira vitória em { $game }!
standing_time =
    { $won ->
        [one] Seu melhor tempo! { $won } vitória em { $played }.
       *[other] Seu melhor tempo! { $won } vitórias em { $played }.
    }
standing_moves =
    { $won ->
        [one] Seu mínimo de jogadas! { $won } vitória em { $played }.
       *[other] Seu mínimo de jogadas! { $won } vitórias em { $played }.
    }
standing_streak =
    { $wins ->
        [one] { $wins } vitória seguida. No total, { $won } em { $played }.
       *[other] { $wins } vitórias seguidas. No total, { $won } em { $played }.
    }

## Settings

side_panel = Painel lateral
tab_cards = Cartas
tab_backgrounds = Fundos
settings_rule = Regra de empilhamento
settings_rule_note = Cada regra guarda sua própria partida em andamento.
settings_new_games = Novas partidas
settings_deck = Tema das cartas
settings_background = Fundo
settings_animation = Animação
animation_off = Não
animation_fast = Rápida
animation_normal = Normal
animation_slow = Lenta
settings_play = Jogo
settings_two_clicks = Um clique pega, outro solta
settings_two_clicks_note = Nunca é preciso arrastar.
settings_auto = Subir cartas seguras sem clicar
settings_auto_note = Só as que não farão falta para vencer.
settings_relatives = Destacar cartas relacionadas
settings_relatives_note = Aponte para uma carta para ver sua gêmea e as cartas sobre as quais ela pode ir.
settings_indicator = Mostrar se dá para vencer
settings_indicator_note = Usa as cartas ocultas; conta como ajuda.
settings_left_handed = Layout para canhotos
settings_left_handed_note = Monte e descarte à direita.
settings_clock = Mostrar o relógio
settings_appearance = Barra e painéis
appearance_system = Sistema
appearance_light = Claro
appearance_dark = Escuro
settings_sound = Som
settings_sounds = Reproduzir sons
settings_sounds_note = A tecla M desliga e liga os sons.
settings_volume = Volume
settings_language = Idioma
language_of_system = O do sistema
language_no_font =
    { $language } precisa de uma fonte que não está instalada. { $system ->
        [linux] Instale o pacote { $package }.
       *[other] Adicione o idioma nas configurações do sistema.
    }
settings_size = Tamanho da interface
settings_size_note = O tamanho total exige uma janela maior.

## The gallery

theme_title =
    { $id ->
        [classic] Clássico
        [modern] Moderno
        [four-colour] Quatro cores
        [large-print] Letra grande
        [deco] Art déco
        [midnight] Meia-noite
        [woodcut] Xilogravura
        [pixel] Pixel
        [felt-green] Feltro verde
        [felt-blue] Feltro azul
        [felt-burgundy] Feltro bordô
        [oak] Carvalho
        [walnut] Nogueira
        [marble] Mármore
        [slate] Ardósia
        [leather] Couro
        [linen] Linho
        [night-sky] Céu noturno
        [plain] Cor lisa
       *[other] { $title }
    }
gallery_built_in = Incluídos
gallery_own = Os seus
gallery_from = Do { $program }
gallery_add_picture = Adicionar imagem…
gallery_drop_picture = Você também pode soltar uma imagem na janela.
gallery_drop_deck = Você também pode soltar na janela a pasta, o zip ou o SVG de um baralho.
gallery_add_deck = Adicionar baralho…
gallery_faces = Faces
gallery_backs = Verso
gallery_filter = Buscar por nome
gallery_no_match = Não há nada com esse nome.
back_default = Verso do baralho
add_deck_file = De um zip, um SVG ou uma imagem…
add_deck_folder = De uma pasta…
add_deck_title = Adicionar { $name }?
add_deck_confirm = Adicionar e usar
add_deck_several = Este download tem { $decks } baralhos.
add_deck_order_note = Os arquivos não indicam qual carta é qual. Abaixo, cada linha deve ir do ás ao rei no naipe indicado.
add_deck_ranks = Ordem nos arquivos
add_deck_knights = Com cavaleiros
add_deck_turns = Os naipes se alternam
add_deck_suits = Naipes
add_deck_across = Cartas por linha
add_deck_down = Linhas
add_deck_skip_columns = Pular à esquerda
add_deck_skip_rows = Pular no topo
add_deck_row = Linha { $row }: { $suit }
add_deck_row_is = Ela mostra { $suit }
deck_files = Baralhos
deck_refused = Não é possível adicionar esse baralho. { $cause }.
theme_remove = Remover { $name }
theme_removed = Tema removido: { $name }
theme_put_back = Recuperar
theme_not_moved = Não foi possível mover o tema: { $cause }.
fit_automatic = Auto
fit_fill = Cobrir
fit_tile = Repetir
fit_stretch = Esticar
picture_dim = Escurecer
colour_hue = Matiz
colour_saturation = Saturação
colour_brightness = Brilho
colour_typed = Cor como #rrggbb

## Statistics

statistics_overview = Resumo
statistics_history = Histórico
statistics_reading = Lendo seus resultados…
statistics_empty = Nenhuma partida ainda
statistics_empty_note = Vença ou perca a primeira, e ela aparecerá aqui.
statistics_none = Nenhuma partida desse tipo
statistics_none_note = Escolha outros filtros para ver mais.
statistics_export = Exportar CSV…
statistics_reset = Zerar…
statistics_restore = Restaurar backup
statistics_restore_note = Adiciona os resultados de antes da última vez que você zerou.
filter_games = Os três
filter_deals = Todas
filter_any = Com ou sem ajuda
filter_unaided = Sem ajuda
filter_aided = Com ajuda
figures_overall = Geral
figure_played = Partidas
figure_won = Vitórias
figure_lost = Derrotas
figure_rate = % de vitórias
figure_streak = Série atual
figure_best_streak = Melhor série
figure_best_time = Melhor tempo
figure_average_time = Tempo médio por vitória
figure_fewest_moves = Mín. de jogadas
form_title = Vencidas na primeira tentativa, sem ajuda
form_too_few = poucas partidas
form_lately = ultimamente
form_before = antes, { $rate }
chart_trend =
    { $games ->
        [one] % de vitórias até agora
       *[other] % de vitórias, a cada { $games } partidas
    }
chart_trend_spoken = Evolução da porcentagem de vitórias, agora { $rate }
axis_game_number = Partidas, da primeira à última
axis_cards_home = Cartas nas bases
axis_games = Partidas
chart_home = Até onde suas partidas chegaram
chart_home_all =
    { $games ->
        [0] Todas as cartas: { $games } partidas
        [one] Todas as cartas: { $games } partida
       *[other] Todas as cartas: { $games } partidas
    }
chart_home_band =
    { $games ->
        [0] De { $least } a { $most } cartas: { $games } partidas
        [one] De { $least } a { $most } cartas: { $games } partida
       *[other] De { $least } a { $most } cartas: { $games } partidas
    }
history_when = Data
history_game = Partida
history_result = Resultado
history_length = Duração
history_help = Ajuda
history_review = Analisar: { $deal }
statistics_mistakes = Erros
mistakes_counting = Analisando suas partidas…
mistakes_none = Nenhuma destas partidas tem as jogadas registradas
mistakes_lately =
    { $games ->
        [one] Erros na sua última partida: { $mistakes }
       *[other] Erros por partida nas últimas { $games }: { $mistakes }
    }
mistakes_note = Uma barra por partida, cheia se você venceu e vazada se perdeu. A linha é a média de dez.
history_again = Jogar de novo: { $deal }

## Rules and controls

help_title = Regras e controles
help_rules = Regras de { $game }
help_aim = Objetivo
help_aim_text = Suba as 104 cartas para as oito bases. Cada uma é montada por naipe, do ás ao rei, e não devolve cartas.
help_deal = A distribuição
help_deal_text = Sete colunas de sete cartas, com fileiras alternadas de face para baixo. Uma carta é virada quando fica livre.
help_columns = Colunas
help_columns_text =
    { $game ->
       *[alternation] Empilhe em ordem decrescente, alternando as cores: um 6 vermelho vai sobre um 7 preto.
        [breakwater] Empilhe em ordem decrescente: qualquer 6 vai sobre qualquer 7.
        [interchange] Empilhe em ordem decrescente, por naipe: o 6 de copas só vai sobre o 7 de copas.
    }
help_runs = Sequências
help_runs_text = Uma sequência de face para cima que siga a regra de empilhamento é movida em bloco, inteira ou em parte.
help_gap = Uma coluna vazia
help_gap_text =
    { $game ->
        [interchange] Só aceita um rei ou uma sequência que comece por um.
       *[other] Aceita qualquer carta ou sequência.
    }
help_stock = O monte
help_stock_text = Suas 55 cartas são compradas uma a uma, uma única vez, e vão para o descarte. Só a carta do topo do descarte pode ser jogada. As de baixo aparecem em uma lista, começando pela próxima.
help_stuck = Sem saída
help_stuck_text = O monte está vazio e não há jogadas que virem uma carta, usem uma do descarte ou subam uma para as bases.
help_results = Resultados
help_results_text = Uma tentativa é vencida quando aparece o botão Concluir, e perdida se você a deixa por outra mão. Só conta a ajuda anterior à última jogada. Só uma solução mostrada fica ligada à mão. Reiniciar conta como desfazer e, depois do resultado, inicia outra tentativa.
help_strategy = Estratégia
help_columns_first = Primeiro, as colunas
help_columns_first_text = Vire as cartas ocultas e esvazie uma coluna antes de comprar do monte. Não há segunda passada.
help_waste = De olho no descarte
help_waste_text = Cartas baixas enterradas nele travam as bases. Jogue as cartas dele sempre que puder.
help_twins = Atenção às gêmeas
help_twins_text = Cada carta aparece duas vezes. Suba a que atrapalha e guarde a outra para empilhar sobre ela.
help_own =
    { $game ->
        [interchange] Escolha bem o nível
       *[other] Guarde uma coluna vazia
    }
help_own_text =
    { $game ->
       *[alternation] Uma coluna vazia permite tirar a carta que trava uma sequência. Só a ocupe se valer a pena.
        [breakwater] Com uma coluna vazia, dá para jogar quase qualquer carta do descarte. Ocupe-a com cartas altas.
        [interchange] Quase nenhuma mão aleatória de Interchange tem solução. As dos outros níveis sempre têm.
    }
help_pointer = Com o mouse
help_click_stock = Clique no monte
help_draw_text = Compra uma carta do monte.
help_click = Clique em uma carta
help_click_text = Envia a carta, com a sequência sobre ela, ao lugar mais adequado.
help_drag = Arraste
help_drag_text = Move uma carta ou sequência. As pilhas que a aceitam se acendem.
help_peek = Segure o botão direito
help_peek_text = Mostra por inteiro uma carta coberta que esteja de face para cima.
help_keys = Com o teclado
help_key_draw = D ou Espaço
help_key_pick = 1 a 7, W
help_key_pick_text = Pega a sequência dessa coluna ou a carta do descarte. Repetir a tecla encurta a sequência.
help_key_put = depois 1 a 7
help_key_put_text = Solta a parte que se encaixa.
help_key_home = depois F
help_key_home_text = Sobe a carta de cima para uma base.
help_key_escape = Esc
help_key_escape_text = Devolve as cartas, fecha o que estiver aberto ou sai da tela cheia.
help_key_arrows = Setas, Enter
help_key_arrows_text = As setas movem o cursor; Enter pega e solta. Enter duas vezes equivale a um clique.
help_key_hint = H, depois Enter
help_key_hint_text = Pede uma dica e faz a jogada. H de novo mostra a próxima opção.
help_key_tab = Tab
help_key_tab_text = Percorre a barra de ferramentas e os painéis. Page Up e Page Down rolam o conteúdo.
help_key_replay = Em um replay
help_key_replay_text = Esquerda e Direita vão passo a passo, Home e End saltam, Espaço reproduz ou pausa, e Enter continua a partida dali. Em uma análise, as setas para baixo e para cima vão de marca em marca. Diante de um erro, faça uma jogada melhor com as teclas de sempre, ou pressione H para vê-la e Espaço para assistir à continuação. Shift e as setas movem o cursor pelas cartas.
help_shortcuts = Atalhos
help_names = Nomes
help_names_text = Alguns sites chamam de “Alternations” o jogo de qualquer naipe. Os nomes aqui seguem o PySolFC, em que esse jogo é o Breakwater.

## About

about_title = Sobre o Alternation
about_version = Versão { $version }
about_summary = Paciência de dois baralhos para computador: Alternation, Breakwater e Interchange
about_licence = Software livre sob a licença MIT. A fonte é a Inter, de Inter Project Authors.
about_licences = Licenças

## When there is no window

internal_error = um erro interno
launch_no_display = nenhuma tela foi encontrada
launch_stopped =
    O Alternation parou: { $cause }.
    { $saved } O log está em { $log }.
launch_saved = Sua partida e seus resultados estão salvos.
launch_unsaved = Suas últimas jogadas e resultados podem não ter sido salvos.
launch_failed =
    O Alternation não consegue abrir a janela ({ $causes }).
    { $system ->
        [linux] Ele precisa de um ambiente gráfico X11 ou Wayland com OpenGL ou Vulkan. No Debian e no Ubuntu, instale libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 e libxi6. Sem ambiente gráfico, use alternation-cli.
       *[other] Instale o driver mais recente da sua placa de vídeo.
    }

## Typed and pasted text

cause_no_suit = uma carta termina com o naipe: C, S, H ou D
cause_no_rank = uma carta começa com o valor: A, 2 a 10, T, J, Q ou K
cause_no_source = uma jogada é d ou começa com a origem: 1 a 7 ou w
cause_no_target = depois da origem vem um destino: 1 a 7 ou f
cause_not_a_length = depois do destino só pode vir o tamanho de uma sequência, de x2 a x13
cause_several_lines = deve ser um só número, em uma só linha
cause_not_whole = deve ser um número inteiro de 1 a 20 dígitos
cause_bad_groups = deve ser um só número inteiro; os separadores ficam entre grupos de três dígitos
cause_out_of_range = as mãos vão de 1 a 99999999999999999999
bad_card = carta { $place }, “{ $item }”: { $cause }
bad_move = jogada { $place }, “{ $item }”: { $cause }
bad_deal_number = número de mão “{ $item }”: { $cause }
bad_card_count = uma mão tem 104 cartas, e esta tem { $cards }
bad_third_copy = carta { $place }, “{ $item }”: é a terceira igual, e dois baralhos só têm duas
bad_variant = “{ $item }” não é um jogo: escolha alternation, breakwater ou interchange
bad_line = a jogada { $place }, “{ $item }”, não é válida: { $cause }
paste_refused = Isso não é uma partida que se possa colar: { $cause }
paste_no_deal = não contém nenhuma mão
paste_unknown_name = linha { $line }: esperava-se game:, deal: ou moves:
paste_repeated = linha { $line }: isso já foi informado
paste_code_cut = o código da última linha está incompleto
paste_code_changed = o código da última linha foi alterado
paste_several_codes = contém mais de uma partida compartilhada
paste_day_to_come = a mão do dia { $date } ainda não está disponível

## Commands

new_game = Nova partida
restart = Reiniciar
choose_deal = Escolher uma mão…
other_games = Partidas inacabadas…
copy_game = Copiar partida
paste_game = Colar partida
undo = Desfazer
redo = Refazer
send_safe = Subir cartas seguras
finish = Concluir
pause = Pausar
hint = Dica
watch_coach = Ver o treinador jogar
can_it_be_won = Ainda dá para vencer?
show_win = Ver como vencer
review_game = Analisar esta partida
back_to_draw = Voltar à última compra
back_to_move = Voltar…
back_to_winnable = Voltar aonde dava para vencer
about = Sobre
full_screen = Tela cheia
mute = Desligar ou ligar o som
quit = Sair
mac_hide = Ocultar Alternation
mac_hide_others = Ocultar Outros
mac_show_all = Mostrar Tudo
key_ctrl = Ctrl
key_shift = Shift

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Regra de empilhamento: { $game }
time_spoken = Tempo { $time }
home_count = { $cards }/104
home_spoken = { $cards } de 104 cartas nas bases
indicator_checking = Calculando
indicator_winnable = Tem solução
indicator_won = Vitória
indicator_lost = Sem solução
indicator_unknown = Não se sabe
indicator_spoken = Previsão: { $verdict }
indicator_note = Indica se ainda dá para vencer a partida. Usa as cartas ocultas.

## Moves. With $more, the card carries a run.

move_draw = Comprar do monte
move_home = { $card } para uma base
move_to_column =
    { $more ->
        [0] { $card } para a coluna { $column }
        [one] { $card } e mais { $more } carta para a coluna { $column }
       *[other] { $card } e mais { $more } cartas para a coluna { $column }
    }
said_draw =
    { $left ->
        [0] Saiu { FORM($card, "definite") }. Restam { $left }.
        [one] Saiu { FORM($card, "definite") }. Resta { $left }.
       *[other] Saiu { FORM($card, "definite") }. Restam { $left }.
    }
said_move = { $mv }.
said_turned = Você virou { FORM($card, "definite") }.
said_followers =
    { $moves ->
        [one] Depois, mais { $moves } jogada.
       *[other] Depois, mais { $moves } jogadas.
    }
said_undone = Jogada desfeita: { $mv }.
said_restart_undone = O reinício foi desfeito.
said_redone = Jogada refeita.
said_position =
    { $moves ->
        [0] Após { $moves } jogadas, com { $home } nas bases.
        [one] Após { $moves } jogada, com { $home } nas bases.
       *[other] Após { $moves } jogadas, com { $home } nas bases.
    }
said_unpaused = A partida continua.
said_unseen_closed = A contagem de cartas não vistas foi fechada.
holding =
    { $cards ->
        [one] Segurando { FORM($card, "definite") }
       *[other] Segurando { $cards } cartas, começando com { FORM($card, "definite") }
    }
put_back = De volta ao lugar

## Why nothing happened

illegal_stock_empty = O monte acabou, e só se passa por ele uma vez
illegal_nothing = Não há carta aí
illegal_buried = Só a carta do topo do descarte pode ser jogada
illegal_not_a_run = Só é possível mover uma sequência de face para cima que siga a regra de empilhamento
illegal_same_column = As cartas já estão nessa coluna
illegal_needs_king = Só um rei pode ocupar uma coluna vazia
illegal_rank = A carta deve ir sobre outra de valor imediatamente acima
illegal_colour = As cores devem se alternar
illegal_suit = A carta deve ir sobre outra do mesmo naipe
illegal_run_home = As cartas sobem para as bases uma de cada vez
illegal_no_foundation = Nenhuma base aceita { FORM($card, "definite") } ainda
refuse_no_place = Não há lugar para { FORM($card, "definite") }
refuse_nothing_held = Primeiro pegue uma carta, com 1 a 7 ou W
refuse_nothing_safe = Não há cartas seguras para subir
refuse_on_foundation = As cartas ficam nas bases; só Desfazer as traz de volta
refuse_in_replay = Isto é um replay, então não dá para mover as cartas. Os botões dele permitem continuar jogando daqui.

## The coach's reasons

reason_only_stock = Nenhuma jogada na mesa traz progresso.
reason_new_card = Isso mostra uma carta nova.
named_in_column = { $card } (coluna { $column })
named_in_waste = { $card } (no descarte)
named_face_down = { $card } (carta oculta na coluna { $column })
named_in_stock = { $card } (ainda no monte)
named_unseen = { $card } (ainda não apareceu)
reason_keeps_parent = { $card } cobriria { $parent }, que pode fazer falta para encaixar { $rival }.
reason_keeps_in_play = { $card } poderia subir, mas pode fazer falta para encaixar { $child }.
reason_can_wait = { $card } pode esperar até você ver a próxima carta.
reason_keeps_foundation = { $card } poderia subir, mas sua gêmea pode precisar mais dessa base.
reason_safe = Nenhuma outra carta vai precisar dela na mesa.
reason_frees = Isso libera { $card }, que pode subir.
reason_opens = Isso deixa uma base pronta para { $card }.
reason_digs = Isso abre caminho até { $card }, que pode subir.
reason_digs_low = Isso abre caminho até { $card }, que logo fará falta em uma base.
reason_parent = Então { $parent } serve para encaixar { $card }.
reason_parent_later = Isso libera { $card }, que fará falta para encaixar uma carta do descarte.
reason_uncovers = Isso libera { $card }.
reason_nearer_hidden = É um passo rumo à carta oculta da coluna { $column }.
reason_nearer_empty = É um passo para esvaziar a coluna { $column }.
reason_saves = Senão, a próxima carta do monte a enterraria.
reason_shortens = Isso tira mais uma carta do descarte.
reason_last_gap = A jogada ocupa sua última coluna vazia.
reason_borrows_gap = A coluna vazia é só emprestada: você pode recuperar uma.
compare_order = É igualmente boa: você pode fazer as duas jogadas.
compare_as_good = É mais ou menos tão boa quanto a dica.
compare_idle = Não prejudica, mas não rende nada.
compare_worse = A dica é melhor.
compare_hidden_loses = Do jeito que as cartas ocultas estão, isso leva à derrota.
compare_unproved = Não foi encontrada vitória após essa jogada; após a dica, sim.
guide_hidden_loses = Do jeito que as cartas ocultas estão, { $deed } leva à derrota.
guide_loses = Com todas as cartas à vista, está provado que { $deed } leva à derrota.
guide_hidden = Do jeito que as cartas ocultas estão, assim ainda dá para vencer.
guide_sure = Faz parte de uma vitória certa.
guide_unsure = Daqui, a vitória não foi encontrada nem descartada.
cost_competes = { $card } também poderia ir para lá, mas rende menos.
cost_buries = Comprar do monte enterraria { $card }, que dá para jogar.
cost_draws_early = Comprar do monte deixaria uma boa jogada na mesa.
cost_gap = { $card } gastaria uma coluna vazia por muito pouco.
cost_last_gap = { $card } gastaria sua última coluna vazia, que por ora vale mais.
cost_gap_needed = { $card } ocuparia a coluna vazia de que { $other } precisa.
cost_covers = { $card } se encaixa sobre { $parent }, mas isso rende menos.
cost_covers_needed = { $card } cobriria { $parent }, que faz falta para encaixar { $other }.
cost_covers_homeward = { $card } cobriria { $parent }, que pode subir antes.
cost_keeps_down = Na mesa, { $card } só atrapalharia.
cost_sends_up = { $card } poderia subir, mas por ora isso rende menos.
gains_one = Isso permite { $first }.
gains_two = Isso permite { $first } e depois { $second }.
gains_one_later = Com mais algumas jogadas, isso permite { $first }.
gains_two_later = Com mais algumas jogadas, isso permite { $first } e depois { $second }.
gain_turns = virar uma carta na coluna { $column }
gain_empties = esvaziar a coluna { $column }
gain_home = subir { $card }
gain_waste = tirar { $card } do descarte
gain_place = abrir lugar para { $card }

## The bar under the cards

bar_advice = Conselho
bar_warning = Aviso
notes = Notas
remark = Observação
dismiss = Dispensar
finding_deal = Preparando a mão do dia…
waiting_for_disk = Aguardando o disco…
finding_win = Procurando como vencer…

hint_play = Jogar
hint_next_best = Próxima opção: { $mv }
hint_none = O treinador não vê nenhuma jogada útil
hint_no_win = Daqui já não dá para vencer
verdict_winnable = Sim, ainda dá para vencer
verdict_winnable_note =
    { $moves ->
        [0] Conhecendo todas as cartas, vence-se em { $moves } jogadas.
        [one] Conhecendo todas as cartas, vence-se em { $moves } jogada.
       *[other] Conhecendo todas as cartas, vence-se em { $moves } jogadas.
    }
verdict_lost = Não, não dá para vencer
verdict_lost_note = Isso está provado, conhecendo todas as cartas.
verdict_unknown = Não se sabe
verdict_unknown_note = No tempo disponível, a vitória não foi encontrada nem descartada.
way_back = Voltar aonde dava para vencer
way_back_found =
    { $moves ->
        [0] Você voltou ao início, de onde dá para vencer. Isso conta como ajuda.
       *[other] Você voltou à posição após a jogada { $moves }, de onde dá para vencer. Isso conta como ajuda.
    }
way_back_none = Não foi encontrada vitória a partir de nenhuma jogada desta partida

no_answer = Sem resposta: { $cause }.
stuck = Não restam jogadas úteis
stuck_summary =
    { $cards ->
        [0] { $cards } cartas nas bases em { $time }.
        [one] { $cards } carta nas bases em { $time }.
       *[other] { $cards } cartas nas bases em { $time }.
    }
leaving_loses = Se você começar outra partida, esta conta como derrota.
computer_finished = O computador concluiu esta partida
not_your_win = Não é vitória sua.
not_your_win_and_loses = Não é vitória sua. Se você começar outra partida, esta conta como derrota.
finish_offered = O resto se resolve sozinho
paused = Em pausa
paused_note = Pressione uma tecla ou clique para continuar.

## Replays

replay = Replay
replay_first = Primeira jogada
replay_previous = Jogada anterior
replay_next = Próxima jogada
replay_last = Última jogada
replay_play = Reproduzir
replay_timeline = Linha do tempo
replay_take_over = Jogar daqui
replay_place = Jogada { $number } de { $moves }
replay_coach = O treinador: { $mv }
replay_thinking = O treinador está pensando…
replay_won = Todas as cartas estão nas bases
replay_untouched = Sua partida continua como você a deixou.
own_moves = Suas jogadas até agora
own_moves_note = Arraste pela linha do tempo ou use as setas. Cada traço é uma compra do monte.
timeline_find = Até onde dava para vencer?
timeline_winnable = Última posição com solução conhecida: após a jogada { $moves }
own_moves_go_back = Voltar até aqui
take_over_title = Continuar jogando daqui?
result_stands = Seu resultado nesta partida já está definido e não muda.
take_over_helped = As jogadas do computador passam a fazer parte da sua partida. Se você vencer, contará como vitória com ajuda.
take_over_no_win = O computador já decidiu esta partida, então concluí-la não contará como vitória sua.
take_over_loses = O computador já decidiu esta partida, então concluí-la não contará como vitória sua e, se você começar outra, esta contará como derrota.
take_over_note = Desfazer reverte as jogadas do computador, uma de cada vez.
take_over_confirm = Assumir
help_cost_title = Usar ajuda?
help_cost = Se você continuar após uma ajuda, esta tentativa só pode valer bronze. Uma nova tentativa ainda pode valer ouro, a menos que você veja o treinador jogar ou veja como vencer.
help_cost_answer = Isto mostra a solução. Depois, qualquer vitória nesta mão vale bronze, mesmo em uma nova tentativa.
help_cost_confirm = Usar ajuda

## Remarks and warnings

restarted = Partida reiniciada. Você pode desfazer isso
sound_off = Som desligado
sound_on = Som ligado
game_copied = A partida está na área de transferência
game_taken = Outra janela assumiu essa partida
saving_stopped = O salvamento em { $folder } parou: { $cause }. Continue jogando: tudo será salvo assim que possível.
saving_resumed = O salvamento voltou a funcionar, e tudo foi salvo
unsaved_title = Sua partida não está salva
unsaved_warning = Não foi possível gravar suas últimas jogadas ou resultados em { $folder }. Se você sair agora, eles serão perdidos.
unsaved_note = Libere espaço no disco e tente de novo, ou copie a partida e cole-a em um lugar seguro.
unsaved_retry = Tentar de novo
unsaved_quit = Sair sem salvar
unsaved_still = Ainda não é possível salvar
work_crashed = um erro interno interrompeu a tarefa; os detalhes estão em crash.log, na pasta de configuração
dealer_crashed = Não é possível criar mais mãos até reabrir o programa, porque { $cause }. As novas partidas usarão as mãos incluídas.
results_unread = Os resultados não foram lidos: { $cause }.
exported = Resultados exportados para { $path }
export_failed = Os resultados não foram exportados para { $path }: { $cause }.
picture_files = Imagens
picture_refused = Essa imagem não pode ser usada como fundo. { $cause }.
no_file_dialog = Este ambiente não tem seletor de arquivos (xdg-desktop-portal ou zenity fornecem um). Copie o arquivo para { $folder }.
theme_partly_used = { $cause }. O restante do tema está em uso.
theme_refused = Não é possível usar esse tema: { $cause }.
theme_replaced = O tema padrão está em uso. Motivo: { $cause }.

## The daily deal

daily_command = Mão do dia…
daily_title = Mão do dia
daily_deal = Mão do dia, { $date }
daily_button = Diária
daily_waiting = Jogar a mão de hoje
daily_calendar = Calendário
daily_streak =
    { $days ->
        [0] Vença a mão de hoje para começar uma série.
        [one] Sua série é de { $days } dia.
       *[other] Sua série é de { $days } dias.
    }
medal =
    { $medal ->
        [gold] Medalha de ouro
        [silver] Medalha de prata
       *[bronze] Medalha de bronze
    }
medal_rule =
    { $medal ->
        [gold] Sem ajuda e sem desfazer
        [silver] Vitória sem ajuda
       *[bronze] Vitória com ajuda
    }
medal_for_gold = Para o ouro, vença de novo sem ajuda e sem desfazer.
medal_answer_seen = Você já viu a solução, então esta medalha é definitiva.
daily_week = As mãos ficam mais difíceis de segunda a domingo.
difficulty =
    { $difficulty ->
       *[easy] Leve
        [medium] Moderada
        [tricky] Dura
    }
medal_kept = Para este dia, vale a melhor medalha que você já ganhou.
month_out_of = de { $days } dias
month_tally = Vitória em { $won } de { $days } dias
month_complete = Vitória em todos os dias!
win_unaided = Vitória sem ajuda.
win_aided = Ajuda usada: { $help }.
daily_day = { $level } · { $state }
daily_play = Jogar
daily_again = Jogar de novo
day_tried = Tentada
day_missed = Não jogada
day_today = Hoje
day_to_come = Em breve
month_previous = Mês anterior
month_next = Próximo mês
month_and_year =
    { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
weekday_short =
    { $day ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
share = Compartilhar
share_result = Copiar o resultado
share_moves = Copiar a mão e todas as jogadas
history_share = Compartilhar: { $deal }
share_won =
    { $moves ->
        [one] Vitória em { $time } e { $moves } jogada, { $how }
       *[other] Vitória em { $time } e { $moves } jogadas, { $how }
    }
share_how =
    { $medal ->
        [gold] sem ajuda e sem desfazer
        [silver] sem ajuda
       *[bronze] com ajuda
    }
share_lost =
    { $moves ->
        [one] Derrota após { $time } e { $moves } jogada
       *[other] Derrota após { $time } e { $moves } jogadas
    }
share_invitation = Cole esta mensagem no Alternation para jogar com as mesmas cartas:
result_copied = Seu resultado está na área de transferência. Cole-o em uma conversa para compartilhar
back_to_game = Voltar à sua partida
other_game_waits = Sua outra partida está esperando em Partidas inacabadas

## Tips and suggestions

tip_building = Arraste uma carta ou clique nela. Os ases iniciam as oito pilhas do alto.
tip_stock = Só se passa pelo monte uma vez
tip_stock_note = Clique nele para comprar, mas antes procure jogadas na mesa.
tip_gap = Uma coluna vazia vale ouro
tip_gap_note =
    { $game ->
        [interchange] Só um rei pode ocupá-la. Escolha o que liberar mais cartas.
       *[other] Ela aceita qualquer carta ou sequência. Guarde-a para uma que atrapalhe.
    }
tip_waste = Só a carta do topo do descarte pode ser jogada
tip_waste_note = As de baixo aparecem em uma lista, na ordem em que vão sair. Aponte para uma delas para ver aonde ela poderia ir.
tip_help = Em dúvida? Dica e Desfazer estão na barra
tip_help_note = Dica mostra uma boa jogada e o porquê. Desfazer reverte quantas você quiser.
tips_skip = Pular tutorial
tips_again = Rever o tutorial
suggest_up = Várias vitórias seguidas. Que tal o próximo nível?
suggest_down = Fase ruim. Quer um nível mais fácil?

## Review

review = Analisar
review_working = Analisando a partida…
review_move = Jogada { $number }: { $mv }
review_mark =
    { $kind ->
        [small] A jogada { $number } foi um erro leve
        [fatal] A jogada { $number } custou a partida
        [unlucky] A jogada { $number } foi sensata, mas deu azar
        [doomed] A jogada { $number } custou a partida, por azar
       *[serious] A jogada { $number } foi um erro
    }
review_kind =
    { $kind ->
        [small] erro leve
        [fatal] erro decisivo
        [unlucky] azar
        [doomed] derrota por azar
       *[serious] erro
    }
review_end = A partida não passou daqui
review_fall = { $verdict }: suas chances caíram de { $before }% para { $after }%
review_next_mark = Próxima marca
review_try = Tentar daqui
review_no_moves = As jogadas dessa partida não foram salvas
review_cut_short = O arquivo desta partida estava danificado, então a análise termina na jogada { $kept } de { $moves }
review_legend = A curva estima suas chances com um jogo normal, do jeito que as cartas estavam. A faixa diz se um jogo perfeito ainda podia vencer. Um ponto é um erro, e um anel é azar.
graph_curve = Suas chances com um jogo normal
graph_winnable = Jogo perfeito ainda vence
graph_unknown = Não se sabe
graph_lost = Não dá para vencer
outlook_winnable = Ainda dá para vencer. Com um jogo normal, suas chances são de cerca de { $percent }%.
outlook_slim = Ainda há como vencer, mas é difícil achar o caminho. Com um jogo normal, suas chances são de cerca de { $percent }%.
outlook_unproved = Não se sabe se ainda dá para vencer. Com um jogo normal, suas chances são de cerca de { $percent }%.
outlook_lost = Daqui não dá para vencer, não importa como se jogue.
summary_clean_win = Você venceu, e nenhuma jogada custou caro.
summary_won_despite = Você venceu, embora a jogada { $number } tenha dificultado as coisas.
summary_unwinnable = Não dava para vencer esta mão, não importa como fosse jogada.
summary_no_one_move = Nenhuma jogada se destaca como a causa desta derrota.
summary_no_harm = Até agora, nenhuma jogada custou caro.
summary_lost_at =
    { $judgement ->
        [unlucky] A partida foi perdida na jogada { $number }, mas você não tinha como saber.
       *[mistake] Até a jogada { $number } ainda dava para vencer.
    }
summary_harmed_then_lost = A jogada { $number } foi a que mais prejudicou, e depois da jogada { $fatal } não dava mais para vencer.
summary_harmed =
    { $judgement ->
        [unlucky] O azar na jogada { $number } foi o que mais prejudicou.
       *[mistake] A jogada { $number } foi a que mais prejudicou.
    }
practice = Treino: ache uma jogada melhor e continue
practice_won = Treino: todas as cartas estão nas bases
practice_stuck = Treino: não restam jogadas úteis
practice_note = Não altera nenhum resultado, e sua partida continua como você a deixou.
practice_back = Voltar à análise
practice_end = Encerrar treino
deed_draw = comprar do monte
deed_home = subir { $card }
deed_gap = mover { $card } para uma coluna vazia
deed_run_gap = mover a sequência que começa em { $card } para uma coluna vazia
deed_build = pôr { $card } sobre { $parent }
mark_buried_home = Comprar do monte enterrou { $card }, que podia ter subido.
mark_buried_gap = Comprar do monte enterrou { $card }, que merecia a coluna vazia.
mark_buried_build = Comprar do monte enterrou { $card }, que se encaixava sobre { $parent }.
loss_drew_early = Você comprou do monte quando ainda havia uma boa jogada na mesa.
loss_buried = Comprar do monte enterrou { $card }.
loss_gap =
    { $which ->
        [last] { $card } ocupou a última coluna vazia.
       *[one] { $card } ocupou uma coluna vazia.
    }
loss_gap_needed =
    { $which ->
        [last] { $card } ocupou a última coluna vazia, que era melhor guardar para { $other }.
       *[one] { $card } ocupou uma coluna vazia que era melhor guardar para { $other }.
    }
loss_covered = Você pôs { $card } sobre { $parent } cedo demais.
loss_covered_needed = { $card } cobriu { $parent }, que fazia falta para encaixar { $other }.
loss_covered_homeward = { $card } cobriu { $parent }, que podia ter subido antes.
loss_kept_down = { $card } ficou na mesa quando podia ter subido.
loss_sent = { $card } subiu cedo demais.
loss_sent_needed = { $card } subiu, mas fazia falta para encaixar { $other }.
loss_wrong_twin = { $card } ocupou a base de que { $other } precisava mais.
mark_better = Era melhor { $better }.
mark_better_in_hindsight = Do jeito que as cartas estavam, era melhor { $better }.
mark_play_it = Era melhor jogar essa carta.
lesson_question = Sua jogada: { $mv }. Consegue achar uma melhor? Faça-a na mesa.
lesson_show = Ver a jogada
lesson_watch = Ver a continuação
lesson_right = Sim, essa é melhor
lesson_wrong = Essa não
lesson_in_the_game = Na sua partida: { $loss }
lesson_also_good = É mais ou menos tão boa quanto { $better }.
lesson_loses = Depois dessa jogada, não dá mais para vencer.
lesson_chances = Suas chances caem de { $before }% para { $after }%.
lesson_misses = Outra jogada rende muito mais.
lesson_go_on = Até aqui, tudo bem
lesson_go_on_note = Continue até dar resultado.
lesson_take_back = Desfazer a jogada
lesson_watching = A melhor continuação: { $mv }
lesson_watched = É assim que começa a melhor continuação
drill_start = Treinar com seus erros
drill_title = Um erro de uma partida anterior
drill_again = Um que você não acertou
drill_left =
    { $mistakes ->
        [0] Este é o último da rodada.
        [one] Falta mais { $mistakes }.
       *[other] Faltam mais { $mistakes }.
    }
drill_done = Esta rodada chegou ao fim
drill_score = Você corrigiu { $right } de { $mistakes } na primeira tentativa. Os que você não acertou virão primeiro na próxima vez.
habit_name =
    { $habit ->
        [burying] O que mais prejudica você é enterrar cartas no descarte
        [hurrying] O que mais prejudica você é comprar do monte cedo demais
        [filling] O que mais prejudica você é ocupar colunas vazias
        [covering] O que mais prejudica você é cobrir uma carta que faz falta
       *[sending] O que mais prejudica você é subir a carta errada
    }
habit_advice =
    { $habit ->
        [burying] Antes de cada compra, procure um lugar para a carta do topo do descarte.
        [hurrying] Antes de comprar do monte, faça as jogadas que viram uma carta ou esvaziam uma coluna.
        [filling] Só ocupe uma coluna vazia se isso virar uma carta ou se você puder esvaziá-la de novo.
        [covering] Antes de empilhar sobre uma carta, veja qual outra precisa mais desse lugar.
       *[sending] Suba a gêmea que atrapalha e guarde a carta que faz falta para encaixar outra.
    }

learn_command = Aprender…
learn_title = Aprender { $game }
learn_puzzles = Problemas
learn_puzzles_first = Pequenos desafios de partidas reais
learn_puzzles_note = Cada um se resolve em poucas jogadas, sem adivinhar. Eles ficam mais difíceis conforme você melhora.
learn_rating = Sua pontuação é { $rating }
learn_weakest = Seu tema mais fraco é “{ $idea }”.
learn_chart = Sua pontuação ao longo do tempo, entre { $least } e { $most }
learn_solve = Resolver um problema
learn_lessons = Lições
learn_steps = { $solved } de { $steps }
learn_mistakes = Seus erros
learn_no_mistakes = Os erros das partidas que você terminar ficarão aqui para você praticar.
aim_turn = Vire uma carta oculta.
aim_empty = Esvazie uma coluna.
aim_empty_another = Esvazie mais uma coluna.
aim_waste = Jogue as { $cards } cartas do topo do descarte.
aim_waste_keeping = Jogue as { $cards } cartas do topo do descarte e termine com tantas colunas vazias quanto no início.
aim_home = Suba { $card } para uma base.
aim_win = Vença a partida.
puzzle_nudge = Qual carta?
puzzle_look = Observe { FORM($card, "definite") }.
puzzle_solution = Ver a solução
puzzle_barred = Não dá mais para alcançar o objetivo.
puzzle_solved = Resolvido
puzzle_theme = O tema é “{ $idea }”.
puzzle_rating = Este problema tem dificuldade aproximada de { $rating }
puzzle_next = Próximo
puzzle_skip = Pular
refuse_stock_in_puzzle = Em um problema, não é preciso comprar do monte
lesson_step = { $idea }: { $step } de { $steps }
lesson_open = Abrir a lição
idea_name =
    { $idea ->
       *[digging] Abra caminho onde compensa
        [waste] Jogue do descarte a tempo
        [shifting] Transfira uma sequência
        [borrowing] Use uma coluna vazia
        [places] Deixe um lugar livre
        [twins] Escolha entre as gêmeas
        [holding] Espere para subir uma carta
    }
idea_lesson =
    { $idea ->
       *[digging] Antes de mover uma carta, veja o que há embaixo dela. Abra caminho até uma carta sobre a qual você possa encaixar outra que esteja travada.
        [waste] Uma carta do descarte só pode ser jogada enquanto está no topo e tem um lugar. Uma vez na coluna, ela também serve para encaixar outra, e a próxima fica livre.
        [shifting] Uma sequência que está sobre uma carta pode passar para outra equivalente. Isso libera a carta de baixo, que talvez já possa subir.
        [borrowing] Uma coluna vazia é espaço para manobrar, então vale a pena conseguir uma. Deixe uma carta ali e aproveite o que isso libera. Se depois a carta puder ir para outro lugar, você só pegou a coluna emprestada.
        [places] Sobre cada carta só se encaixa uma. Antes de empilhar sobre ela, pense em qual outra carta precisa mais desse lugar.
        [twins] Quando as duas cópias de uma carta podem fazer a mesma jogada, faz diferença qual você move. Jogue a gêmea que atrapalha.
        [holding] Uma carta nunca volta da base. Se ela faz falta para encaixar outra, deixe que cumpra esse papel antes de subir.
    }
idea_lesson_colours = Uma carta vermelha vai sobre uma preta, e uma preta, sobre uma vermelha. Deixe lugares livres nas duas cores: antes de empilhar sobre uma carta, pense em qual outra precisa mais dela.
idea_lesson_kings = Um rei não vai sobre nenhuma carta, por isso precisa de uma coluna vazia. Se um estiver no caminho, esvazie uma coluna para ele. Depois você pode empilhar sobre ele.
