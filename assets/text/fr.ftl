# French. Model-made, and not yet checked by a native speaker. en.ftl has the notes on each message.

## This language

language_name = Français
language_in_english = French
language_font_package = fonts-noto-core

## The desktop's menu and the software centre. Each takes one line, with no braces.

desktop_generic_name = Réussite
desktop_summary = Réussite à deux jeux de cartes, avec coach et solveur
desktop_keywords = solitaire;réussite;patience;cartes;breakwater;interchange;
desktop_description = Alternation, Breakwater et Interchange sont trois réussites à deux jeux de cartes. Elles diffèrent par leur règle de pose : couleurs alternées, toute enseigne ou même enseigne.
desktop_feature_deals = Des donnes gagnables sur quatre niveaux, et une donne du jour
desktop_feature_coach = Des indices qui disent pourquoi, une analyse qui montre ce que vous auriez pu jouer, et des problèmes pour apprendre
desktop_feature_themes = Huit thèmes de cartes, dix fonds, et les vôtres
desktop_feature_saving = Des statistiques et des parties enregistrées qui résistent aux plantages
desktop_feature_input = Jouez à la souris, au clavier ou avec un lecteur d’écran

## Lists

list = { $list }, { $item }
list_and_more =
    { $more ->
        [one] { $list } et { $more } autre
       *[other] { $list } et { $more } autres
    }
sentences = { $first } { $next }
named_value = { $name } : { $value }
spoken_figure = { $name } { $value }

## Common words

cancel = Annuler
close = Fermer
deal = Donne
settings = Paramètres
statistics = Statistiques
themes = Thèmes
won = Gagnée
lost = Perdue

## Figures and dates

no_figure = –
percent = { $whole } %
percent_with_tenths = { $whole },{ $tenths } %
with_tenths = { $whole },{ $tenths }
with_thousands = { $thousands } { $rest }
time_of_day = { $hour }:{ $minute }
games_won =
    { $games ->
        [one] { $games } gagnée
       *[other] { $games } gagnées
    }
games_lost =
    { $games ->
        [one] { $games } perdue
       *[other] { $games } perdues
    }
cards_home =
    { $cards ->
        [one] { $cards } montée
       *[other] { $cards } montées
    }
move_count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
day =
    { $day ->
        [1] 1er { $month }
       *[other] { $day } { $month }
    }
date =
    { $day ->
        [1] 1er { $month } { $year }
       *[other] { $day } { $month } { $year }
    }
month_short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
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
       *[alternation] Couleurs alternées : Alternation
        [breakwater] Toute enseigne : Breakwater
        [interchange] Même enseigne : Interchange
    }
rule =
    { $game ->
       *[alternation] En descendant, rouge sur noir et noir sur rouge.
        [breakwater] En descendant, quelle que soit l’enseigne.
        [interchange] En descendant, par enseigne. Seul un roi comble un vide.
    }
rule_short =
    { $game ->
       *[alternation] Couleurs alternées
        [breakwater] Toute enseigne
        [interchange] Même enseigne
    }
kind =
    { $kind ->
        [easy] Facile
        [medium] Moyen
        [tricky] Corsé
        [daily] Du jour
        [hard] Difficile
        [random] Hasard
       *[chosen] Au choix
    }
deal_promise =
    { $kind ->
        [easy] Une partie tranquille. Elle est gagnable, et une petite erreur la compromet rarement.
        [medium] Elle est gagnable, mais il faudra anticiper quelques coups.
        [tricky] Elle est gagnable, mais les solutions sont rares. Les indices en suivent une.
        [daily] Tout le monde a la même donne aujourd’hui, et elle est gagnable.
        [hard] Pour experts. On peut la gagner, mais les cartes visibles sont trompeuses. Les indices connaissent le chemin.
       *[other] Une donne tirée au hasard, qui peut être impossible à gagner.
    }
numbered_deal =
    { $kind ->
        [easy] Donne facile n° { $number }
        [medium] Donne moyenne n° { $number }
        [tricky] Donne corsée n° { $number }
        [hard] Donne difficile n° { $number }
        [random] Donne au hasard n° { $number }
       *[chosen] Donne n° { $number }
    }
written_deal =
    { $kind ->
        [easy] Donne facile
        [medium] Donne moyenne
        [tricky] Donne corsée
        [hard] Donne difficile
        [random] Donne au hasard
       *[chosen] Donne au choix
    }
new_game_of_kind =
    { $kind ->
        [easy] Nouvelle partie facile
        [medium] Nouvelle partie moyenne
        [tricky] Nouvelle partie corsée
        [hard] Nouvelle partie difficile
       *[random] Nouvelle partie au hasard
    }
game_title = { $game } : { $deal }
help_kind =
    { $help ->
        [hint] indice
        [coach] coach
        [check] test
        [solution] solution
        [review] analyse
       *[pasted] coups collés
    }

## Cards

card_name =
    { $rank ->
        [1] As
        [11] Valet
        [12] Dame
        [13] Roi
       *[other] { $rank }
    } de { $suit ->
        [clubs] trèfle
        [spades] pique
        [hearts] cœur
       *[diamonds] carreau
    }
    .definite =
        { $rank ->
            [1] l’as
            [11] le valet
            [12] la dame
            [13] le roi
           *[other] le { $rank }
        } de { $suit ->
            [clubs] trèfle
            [spades] pique
            [hearts] cœur
           *[diamonds] carreau
        }
suit =
    { $suit ->
        [clubs] Trèfle
        [spades] Pique
        [hearts] Cœur
       *[diamonds] Carreau
    }

## Faults in the player's files. A $cause or $flaw is one of the lower-case messages.

fault_damaged = { $path }, { $problems }.
fault_unread = Le fichier { $path } n’a pas été lu : { $cause }.
fault_newer = Le fichier { $path } vient d’une version plus récente d’Alternation (format { $version }) : il n’est ni utilisé ni modifié.
fault_repaired = { $fault } Tout ce qui a pu être lu est utilisé, et l’original est conservé à côté sous le nom { $name }.
problem = ligne { $line } : { $flaw }
problem_in_field = ligne { $line } : { $field } : { $flaw }
flaw_empty = le fichier est vide
flaw_no_opening_bracket = il manque la parenthèse ouvrante
flaw_cut_off = le fichier est tronqué
flaw_too_many_fields = beaucoup trop de champs
flaw_repeated_field = un champ figure deux fois, et le premier est utilisé
flaw_not_a_field = forme attendue « nom: valeur »
flaw_unknown_field = champ inconnu { $name }
flaw_missing = absent
flaw_bad_step = l’étape { $place } n’est pas un coup permis
flaw_does_not_win = ces coups ne mènent pas à la victoire
flaw_no_such_deck = il n’y a pas de jeu de cartes intégré « { $name } »
flaw_too_many_marks = plus de { $most } repères
flaw_not_dealt = « Nouvelle partie » ne distribue pas ce type de donne
file_too_large = sa taille dépasse la limite de { $mebibytes } Mio
file_not_ordinary = ce n’est pas un fichier ordinaire
saving_disk_full = le disque est plein
saving_no_home = le système n’indique aucun dossier personnel
saving_game_in_use = la même partie est ouverte dans une autre fenêtre
saving_writer_stopped = une erreur interne l’a interrompu

## Faults in themes

theme_missing = il n’y a pas de thème « { $id } »
theme_broken = { $file } : { $cause }
theme_absent = il est introuvable
theme_absent_after = il est introuvable ; voir aussi { $warning }
theme_outside = il se trouve hors du dossier du thème
theme_newer = il est prévu pour une version plus récente d’Alternation (format { $version })
theme_not_a_picture = ce n’est pas une image PNG, JPEG, GIF, WebP, BMP ou PPM
theme_no_pixels = l’image n’a aucun pixel
theme_too_many_pixels = { $width } × { $height } dépasse la limite de { $megapixels } mégapixels
theme_unpacks_too_large = une fois décompressé, il dépasse la limite de { $mebibytes } Mio
theme_entities_too_large = une fois développées, ses entités risquent de dépasser la limite de { $mebibytes } Mio
theme_too_intricate = le dessin a plus de { $depth } niveaux de groupes, ou plus d’un million d’éléments
theme_unclosed_variable = un var( n’est pas refermé
theme_no_colour = la palette n’a pas de couleur « { $name } »
theme_no_entry = il n’a pas d’entrée { $key }
theme_no_element = il n’a pas d’élément « { $id } » pour afficher { $side }
theme_unclear_names = il manque des cartes, et chacun de ces noms peut en désigner deux : { $files }
theme_two_for_one = certaines cartes ont deux fichiers : { $pairs }
theme_used_not = { $used } est utilisé et non { $other }
theme_courts_unknown = ses valeurs vont de 1 à 14, et 12 peut être une dame ou un cavalier : les dames et les rois intégrés sont donc utilisés. Passez par « Ajouter un jeu » pour le préciser
theme_order_unknown = ses images n’indiquent pas quelle carte chacune représente. Passez par « Ajouter un jeu », qui vous le demandera
theme_not_copied = sa copie n’aurait pas le même aspect, peut-être parce qu’il renvoie à une image par son chemin complet
theme_not_playing_cards = il est destiné à un autre type de jeu, et ne contient pas de cartes à jouer
theme_not_a_deck = un jeu de cartes est un dossier, un zip, un SVG ou une image de 13 cartes sur 4
theme_too_many_files = il dépasse la limite de { $most } fichiers
theme_member_outside = son élément { $name } mène hors du zip
theme_member_too_deep = son élément { $name } est à plus de { $depth } dossiers de profondeur
decks_left_out =
    { $sets ->
        [one] Un ensemble est écarté, car ce n’est pas un jeu de cartes à jouer.
       *[other] { $sets } ensembles sont écartés, car ce ne sont pas des jeux de cartes à jouer.
    }
theme_no_pictures = il n’y a pas d’image pour { $sides }
side_face = { FORM($card, "definite") }
side_back = le dos
side_with_example = { $side } (par exemple { $file })

## The table

waste_order = Dessous, dans l’ordre

## The table, for a screen reader

card_table = Table de jeu
pile_stock = Pioche
pile_waste = Défausse
pile_column = Colonne { $column }
pile_foundation =
    { $suit ->
        [clubs] Fondation de trèfle { $copy }
        [spades] Fondation de pique { $copy }
        [hearts] Fondation de cœur { $copy }
       *[diamonds] Fondation de carreau { $copy }
    }
pile_size =
    { $cards ->
        [one] { $pile }, { $cards } carte
       *[other] { $pile }, { $cards } cartes
    }
pile_at_card =
    { $cards ->
        [one] { $pile }, { $cards } carte : { $card }
       *[other] { $pile }, { $cards } cartes : { $card }
    }
pile_at_hidden =
    { $cards ->
        [one] { $pile }, { $cards } carte : face cachée
       *[other] { $pile }, { $cards } cartes : face cachée
    }
card_in_pile = { $card }, { $pile }, carte { $place } sur { $cards }
buried_card =
    { $above ->
        [one] { $card }, dans la défausse sous { $above } carte.
       *[other] { $card }, dans la défausse sous { $above } cartes.
    }
buried_places = Cette carte irait sur : { $piles }.
buried_twin = Sa jumelle est ici : { $pile }.
unseen_cards = Cartes pas encore vues
unseen_total = Pas encore vues : { $cards }
unseen_copies =
    { $copies ->
        [one] { $card } : { $copies } exemplaire non vu
       *[other] { $card } : { $copies } exemplaires non vus
    }

## Menus

menu_deals = Types de donne
menu_coach = Coach
menu_main = Menu

## Questions

give_up_title = Abandonner cette partie ?
give_up_warning = Votre partie ({ $game }) n’est pas terminée. Elle comptera comme perdue si vous en commencez une autre.
give_up_uncounted = Commencer une autre partie efface les coups de celle-ci. Vous n’en avez joué aucun, elle ne comptera donc pas comme perdue.
give_up_note = Recommencer n’est pas une défaite, et quitter garde la partie pour la prochaine fois.
give_up_confirm = Abandonner
keep_playing = Continuer
reset_title = Réinitialiser les statistiques ?
reset_warning = Tous les résultats sont déplacés dans une sauvegarde, et les statistiques repartent de zéro. « Restaurer » les rétablit.
reset_confirm = Réinitialiser
choose_deal_title = Choisir une donne
choose_deal_prompt = Saisissez un numéro de donne pour { $game }, ou collez 104 cartes.
choose_deal_example = Par exemple 2026
choose_deal_note = Les numéros sont ceux de PySolFC, de 1 à 20 chiffres.
choose_deal_confirm = Jouer
other_games_title = Parties en cours
other_games_none = Il n’y en a pas d’autre. Une partie attend ici pendant que vous jouez une donne du jour ou essayez une autre règle de pose.
other_game_progress =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $home ->
        [one] { $home } montée
       *[other] { $home } montées
    }, { $time }
resume = Reprendre
resume_game = Reprendre { $game }

## The end of a game

summary = Bilan
you_won = Vous avez gagné !
summary_time = temps
summary_moves =
    { $moves ->
        [one] coup
       *[other] coups
    }
summary_undos =
    { $undos ->
        [one] annulation
       *[other] annulations
    }
summary_statistics = Statistiques
summary_deal = Nouvelle donne
try_again = Rejouer la donne
try_number = Essai { $number }
best_time = Votre victoire la plus rapide a pris { $time }.
best_home =
    { $cards ->
        [one] Votre record est de { $cards } carte montée.
       *[other] Votre record est de { $cards } cartes montées.
    }
standing =
    { $won ->
        [one] { $won } gagnée sur { $played }.
       *[other] { $won } gagnées sur { $played }.
    }
standing_first = Votre première victoire à { $game } !
standing_time =
    { $won ->
        [one] Votre meilleur temps ! { $won } gagnée sur { $played }.
       *[other] Votre meilleur temps ! { $won } gagnées sur { $played }.
    }
standing_moves =
    { $won ->
        [one] Votre minimum de coups ! { $won } gagnée sur { $played }.
       *[other] Votre minimum de coups ! { $won } gagnées sur { $played }.
    }
standing_streak =
    { $wins ->
        [one] { $wins } victoire d’affilée.
       *[other] { $wins } victoires d’affilée.
    } { $won ->
        [one] { $won } gagnée sur { $played }.
       *[other] { $won } gagnées sur { $played }.
    }

## Settings

side_panel = Panneau latéral
tab_cards = Cartes
tab_backgrounds = Fonds
settings_rule = Règle de pose
settings_rule_note = Chaque règle garde sa propre partie en cours.
settings_new_games = Nouvelles parties
settings_deck = Thème des cartes
settings_background = Fond
settings_animation = Animation
animation_off = Aucune
animation_fast = Rapide
animation_normal = Normale
animation_slow = Lente
settings_play = Jeu
settings_two_clicks = Un clic pour prendre, un pour poser
settings_two_clicks_note = Il n’y a jamais besoin de glisser.
settings_auto = Monter d’office les cartes sûres
settings_auto_note = Seulement celles qui ne peuvent plus servir.
settings_relatives = Signaler les cartes liées
settings_relatives_note = Pointez une carte pour voir sa jumelle et celles qui peuvent la recevoir.
settings_indicator = Indiquer si la partie est gagnable
settings_indicator_note = Utilise les cartes cachées ; compte comme aide.
settings_left_handed = Disposition pour gauchers
settings_left_handed_note = Pioche et défausse à droite.
settings_clock = Afficher le chronomètre
settings_appearance = Barre d’outils et panneaux
appearance_system = Système
appearance_light = Clair
appearance_dark = Sombre
settings_sound = Son
settings_sounds = Activer les sons
settings_sounds_note = La touche M les coupe et les rétablit.
settings_volume = Volume
settings_language = Langue
language_of_system = Celle du système
language_no_font =
    { $language } : cette langue nécessite une police qui n’est pas installée. { $system ->
        [linux] Installez le paquet { $package }.
       *[other] Ajoutez la langue dans les paramètres du système.
    }
settings_size = Taille de l’interface
settings_size_note = Cette taille demande une fenêtre plus grande.

## The gallery

theme_title =
    { $id ->
        [classic] Classique
        [modern] Moderne
        [four-colour] Quatre couleurs
        [large-print] Gros caractères
        [deco] Art déco
        [midnight] Minuit
        [woodcut] Bois gravé
        [pixel] Pixel
        [felt-green] Tapis vert
        [felt-blue] Tapis bleu
        [felt-burgundy] Tapis bordeaux
        [oak] Chêne
        [walnut] Noyer
        [marble] Marbre
        [slate] Ardoise
        [leather] Cuir
        [linen] Lin
        [night-sky] Ciel nocturne
        [plain] Couleur unie
       *[other] { $title }
    }
gallery_built_in = Intégrés
gallery_own = Les vôtres
gallery_from = Source : { $program }
gallery_add_picture = Ajouter une image…
gallery_drop_picture = Vous pouvez aussi déposer une image sur la fenêtre.
gallery_drop_deck = Vous pouvez aussi déposer le dossier, le zip ou le SVG d’un jeu sur la fenêtre.
gallery_add_deck = Ajouter un jeu…
gallery_faces = Faces
gallery_backs = Dos
gallery_filter = Chercher par nom
gallery_no_match = Rien ne porte ce nom.
back_default = Dos d’origine du jeu
add_deck_file = Depuis un zip, un SVG ou une image…
add_deck_folder = Depuis un dossier…
add_deck_title = Ajouter { $name } ?
add_deck_confirm = Ajouter et utiliser
add_deck_several = Ce téléchargement contient { $decks } jeux.
add_deck_order_note = Les fichiers ne permettent pas d’identifier les cartes. Ci-dessous, chaque rangée doit aller de l’as au roi dans l’enseigne indiquée.
add_deck_ranks = Ordre dans les fichiers
add_deck_knights = Avec cavaliers
add_deck_turns = Les enseignes alternent
add_deck_suits = Enseignes
add_deck_across = Cartes par rangée
add_deck_down = Rangées
add_deck_skip_columns = Ignorer à gauche
add_deck_skip_rows = Ignorer en haut
add_deck_row = Rangée { $row } : { $suit }
add_deck_row_is = Elle montre : { $suit }
deck_files = Jeux de cartes
deck_refused = Impossible d’ajouter ce jeu. { $cause }.
theme_remove = Supprimer { $name }
theme_removed = Thème { $name } supprimé
theme_put_back = Le remettre
theme_not_moved = Impossible de déplacer le thème : { $cause }.
fit_automatic = Auto
fit_fill = Remplir
fit_tile = Répéter
fit_stretch = Étirer
picture_dim = Assombrir
colour_hue = Teinte
colour_saturation = Saturation
colour_brightness = Luminosité
colour_typed = Couleur au format #rrggbb

## Statistics

statistics_overview = Aperçu
statistics_history = Historique
statistics_reading = Lecture de vos résultats…
statistics_empty = Aucune partie pour l’instant
statistics_empty_note = Gagnée ou perdue, la première s’affichera ici.
statistics_none = Aucune partie de ce type
statistics_none_note = Choisissez d’autres filtres pour en voir plus.
statistics_export = Exporter en CSV…
statistics_reset = Réinitialiser…
statistics_restore = Restaurer
statistics_restore_note = Ajoute les résultats d’avant la dernière réinitialisation.
filter_games = Tous les jeux
filter_deals = Toutes donnes
filter_any = Avec ou sans aide
filter_unaided = Sans aide
filter_aided = Avec aide
figures_overall = Total
figure_played = Jouées
figure_won = Gagnées
figure_lost = Perdues
figure_rate = % de victoires
figure_streak = Série en cours
figure_best_streak = Meilleure série
figure_best_time = Meilleur temps
figure_average_time = Temps moyen d’une victoire
figure_fewest_moves = Min. de coups
form_title = Gagnées au premier essai, sans aide
form_too_few = trop peu de parties
form_lately = récemment
form_before = { $rate } auparavant
chart_trend =
    { $games ->
        [one] % de victoires jusqu’ici
       *[other] % de victoires, sur { $games } parties à la fois
    }
chart_trend_spoken = Évolution du pourcentage de victoires, actuellement { $rate }
axis_game_number = Parties, de la première à la dernière
axis_cards_home = Cartes sur les fondations
axis_games = Parties
chart_home = Jusqu’où sont allées vos parties
chart_home_all =
    { $games ->
        [one] Toutes les cartes : { $games } partie
       *[other] Toutes les cartes : { $games } parties
    }
chart_home_band =
    { $games ->
        [one] De { $least } à { $most } cartes : { $games } partie
       *[other] De { $least } à { $most } cartes : { $games } parties
    }
history_when = Date
history_game = Partie
history_result = Résultat
history_length = Durée
history_help = Aide
history_review = Analyser : { $deal }
statistics_mistakes = Erreurs
mistakes_counting = Analyse de vos parties…
mistakes_none = Les coups n’ont été conservés pour aucune de ces parties
mistakes_lately =
    { $games ->
        [one] Erreurs dans votre dernière partie : { $mistakes }
       *[other] Erreurs par partie sur les { $games } dernières : { $mistakes }
    }
mistakes_note = Une barre par partie, pleine si vous avez gagné, creuse si vous avez perdu. La courbe est la moyenne sur dix parties.
history_again = Rejouer : { $deal }

## Rules and controls

help_title = Règles et commandes
help_rules = Règles du jeu { $game }
help_aim = But
help_aim_text = Montez les 104 cartes sur les huit fondations. Chacune va de l’as au roi dans une même enseigne (trèfle, pique, cœur ou carreau) et ne rend aucune carte.
help_deal = La donne
help_deal_text = Sept colonnes de sept cartes, une rangée sur deux face cachée. Une carte se retourne dès qu’elle est dégagée.
help_columns = Colonnes
help_columns_text =
    { $game ->
       *[alternation] Posez en descendant, en alternant les couleurs : un 6 rouge va sur un 7 noir.
        [breakwater] Posez en descendant : n’importe quel 6 va sur n’importe quel 7.
        [interchange] Posez en descendant, dans la même enseigne : le 6 de cœur ne va que sur le 7 de cœur.
    }
help_runs = Suites
help_runs_text = Une suite face visible qui respecte la règle de pose se déplace d’un bloc, en tout ou en partie.
help_gap = Une colonne vide
help_gap_text =
    { $game ->
        [interchange] Elle n’accepte qu’un roi, ou une suite qui commence par un roi.
       *[other] Elle accepte toute carte ou suite.
    }
help_stock = La pioche
help_stock_text = Ses 55 cartes sont retournées une à une sur la défausse, en un seul passage. Seule la carte du dessus de la défausse peut être jouée. Celles du dessous sont listées, la suivante en tête.
help_stuck = Blocage
help_stuck_text = La pioche est vide, et aucun coup ne permet de retourner une carte, d’en jouer une de la défausse ou d’en monter une.
help_results = Résultats
help_results_text = Un essai est gagné dès que « Terminer » est proposé, et perdu si vous le quittez pour une autre donne. Seule l’aide reçue avant le dernier coup compte. Seule une solution montrée reste attachée à la donne. Recommencer vaut une annulation et, après le résultat, ouvre un nouvel essai.
help_strategy = Stratégie
help_columns_first = Les colonnes d’abord
help_columns_first_text = Retournez des cartes cachées et videz une colonne avant de piocher. La pioche ne sert qu’une fois.
help_waste = Surveillez la défausse
help_waste_text = Les petites cartes qui y sont enfouies bloquent les fondations. Jouez ses cartes dès que possible.
help_twins = Pensez aux jumelles
help_twins_text = Chaque carte existe en double. Montez celle qui gêne, et gardez l’autre comme support.
help_own =
    { $game ->
        [interchange] Choisissez vos donnes
       *[other] Gardez une colonne vide
    }
help_own_text =
    { $game ->
       *[alternation] Une colonne vide permet d’ôter la carte qui bloque une suite. Ne la remplissez que si vous y gagnez.
        [breakwater] Avec une colonne vide, presque toute carte de la défausse est jouable. Placez-y des cartes hautes.
        [interchange] À Interchange, presque aucune donne au hasard n’est gagnable. Celles des autres niveaux le sont toujours.
    }
help_pointer = À la souris
help_click_stock = Clic sur la pioche
help_draw_text = Piocher une carte.
help_click = Clic sur une carte
help_click_text = L’envoyer, avec la suite qu’elle porte, à la place la plus sensée.
help_drag = Glisser
help_drag_text = Déplacer une carte ou une suite. Les piles qui l’acceptent s’éclairent.
help_peek = Clic droit maintenu
help_peek_text = Voir en entier une carte visible mais recouverte.
help_keys = Au clavier
help_key_draw = D ou Espace
help_key_pick = 1 à 7, W
help_key_pick_text = Prendre la suite de cette colonne, ou la carte de la défausse. Un nouvel appui raccourcit la suite.
help_key_put = puis 1 à 7
help_key_put_text = Poser les cartes qui conviennent.
help_key_home = puis F
help_key_home_text = Monter la carte du dessus sur une fondation.
help_key_escape = Échap
help_key_escape_text = Reposer les cartes, fermer ce qui est ouvert ou quitter le plein écran.
help_key_arrows = Flèches, Entrée
help_key_arrows_text = Déplacer le curseur ; prendre et poser. Deux fois Entrée vaut un clic.
help_key_hint = H, puis Entrée
help_key_hint_text = Demander un indice, et le jouer. Un nouvel appui sur H donne le suivant.
help_key_tab = Tab
help_key_tab_text = Parcourir la barre d’outils et les panneaux. Page préc. et Page suiv. font défiler.
help_key_replay = En relecture
help_key_replay_text = Gauche et Droite vont de coup en coup, Début et Fin aux extrémités, Espace lance la lecture ou la suspend, et Entrée fait jouer à partir de là. Dans une analyse, Bas et Haut vont de repère en repère. Sur une erreur, jouez un meilleur coup avec les touches habituelles, ou appuyez sur H pour le voir et sur Espace pour regarder sa variante. Maj et les flèches déplacent le curseur sur les cartes.
help_shortcuts = Raccourcis
help_names = Noms
help_names_text = Certains sites appellent « Alternations » le jeu où l’enseigne est libre. Les noms suivent ici PySolFC, où ce jeu s’appelle Breakwater.

## About

about_title = À propos d’Alternation
about_version = Version { $version }
about_summary = Réussites à deux jeux de cartes pour ordinateur : Alternation, Breakwater et Interchange
about_licence = Logiciel libre sous licence MIT. La police est Inter, par The Inter Project Authors.
about_licences = Licences

## When there is no window

internal_error = une erreur interne
launch_no_display = aucun affichage n’a été trouvé
launch_stopped =
    Alternation s’est arrêté : { $cause }.
    { $saved } Le journal est dans { $log }.
launch_saved = Votre partie et vos résultats sont enregistrés.
launch_unsaved = Vos derniers coups et résultats n’ont peut-être pas été enregistrés.
launch_failed =
    Alternation ne peut pas ouvrir sa fenêtre ({ $causes }).
    { $system ->
        [linux] Il faut un bureau X11 ou Wayland avec OpenGL ou Vulkan. Sous Debian et Ubuntu, installez libgl1, libegl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 et libxi6. Sans bureau, utilisez alternation-cli.
       *[other] Installez le dernier pilote de votre carte graphique.
    }

## Typed and pasted text

cause_no_suit = une carte finit par son enseigne : C, S, H ou D
cause_no_rank = une carte commence par sa valeur : A, 2 à 10, T, J, Q ou K
cause_no_source = un coup s’écrit d, ou commence par son origine : 1 à 7 ou w
cause_no_target = l’origine est suivie d’une destination : 1 à 7 ou f
cause_not_a_length = seule la longueur d’une suite, de x2 à x13, peut suivre la destination
cause_several_lines = il faut un seul nombre, sur une seule ligne
cause_not_whole = il faut un nombre entier de 1 à 20 chiffres
cause_bad_groups = il faut un seul nombre entier ; les séparateurs vont entre des groupes de trois chiffres
cause_out_of_range = les donnes vont de 1 à 99999999999999999999
bad_card = carte { $place }, « { $item } » : { $cause }
bad_move = coup { $place }, « { $item } » : { $cause }
bad_deal_number = numéro de donne « { $item } » : { $cause }
bad_card_count = une donne compte 104 cartes, et celle-ci en a { $cards }
bad_third_copy = carte { $place }, « { $item } » : troisième exemplaire, alors que deux jeux n’en contiennent que deux
bad_variant = « { $item } » n’est pas un jeu : choisissez alternation, breakwater ou interchange
bad_line = le coup { $place }, « { $item } », n’est pas permis : { $cause }
paste_refused = Ce n’est pas une partie à coller : { $cause }
paste_no_deal = le texte ne contient aucune donne
paste_unknown_name = ligne { $line } : il faut game:, deal: ou moves:
paste_repeated = ligne { $line } : cela a déjà été indiqué
paste_code_cut = le code de la dernière ligne est incomplet
paste_code_changed = le code de la dernière ligne a été modifié
paste_several_codes = le texte contient plusieurs parties partagées
paste_day_to_come = la donne du { $date } n’est pas encore disponible

## Commands

new_game = Nouvelle partie
restart = Recommencer
choose_deal = Choisir une donne…
other_games = Parties en cours…
copy_game = Copier la partie
paste_game = Coller une partie
undo = Annuler
redo = Rétablir
send_safe = Monter les cartes sûres
finish = Terminer
pause = Pause
hint = Indice
watch_coach = Voir le coach jouer
can_it_be_won = Peut-on encore gagner ?
show_win = Montrer une solution
review_game = Analyser cette partie
back_to_draw = Revenir à la dernière pioche
back_to_move = Revenir en arrière…
back_to_winnable = Revenir à une position gagnable
about = À propos
full_screen = Plein écran
mute = Couper ou rétablir le son
quit = Quitter
mac_hide = Masquer Alternation
mac_hide_others = Masquer les autres
mac_show_all = Tout afficher
key_ctrl = Ctrl
key_shift = Maj

## The toolbar

with_shortcut = { $name } ({ $keys })
rule_button = Règle de pose : { $game }
time_spoken = Temps { $time }
home_count = { $cards }/104
home_spoken =
    { $cards ->
        [one] { $cards } carte montée sur 104
       *[other] { $cards } cartes montées sur 104
    }
indicator_checking = Calcul
indicator_winnable = Gagnable
indicator_won = Gagnée
indicator_lost = Ingagnable
indicator_unknown = Incertain
indicator_spoken = Pronostic : { $verdict }
indicator_note = Indique si la partie est encore gagnable. Utilise les cartes cachées.

## Moves. With $more, the card carries a run.

move_draw = Piocher une carte
move_home = { $card } vers une fondation
move_to_column =
    { $more ->
        [0] { $card } vers la colonne { $column }
        [one] { $card } et { $more } autre carte vers la colonne { $column }
       *[other] { $card } et { $more } autres cartes vers la colonne { $column }
    }
said_draw = Vous piochez { FORM($card, "definite") }. Il en reste { $left }.
said_move = { $mv }.
said_turned = Vous retournez { FORM($card, "definite") }.
said_followers =
    { $moves ->
        [one] Puis { $moves } autre coup.
       *[other] Puis { $moves } autres coups.
    }
said_undone = Coup annulé : { $mv }.
said_restart_undone = Le retour au début est annulé.
said_redone = Coup rétabli.
said_position =
    { $moves ->
        [one] Après { $moves } coup
       *[other] Après { $moves } coups
    }, { $home ->
        [one] { $home } carte montée.
       *[other] { $home } cartes montées.
    }
said_unpaused = La partie reprend.
said_unseen_closed = Le décompte des cartes non vues est fermé.
holding =
    { $cards ->
        [one] Vous tenez { FORM($card, "definite") }
       *[other] Vous tenez { $cards } cartes, avec en tête { FORM($card, "definite") }
    }
put_back = Remise en place

## Why nothing happened

illegal_stock_empty = La pioche est vide, et ne sert qu’une fois
illegal_nothing = Il n’y a pas de carte ici
illegal_buried = Seule la carte du dessus de la défausse peut être jouée
illegal_not_a_run = Seule une suite face visible qui respecte la règle de pose peut être déplacée
illegal_same_column = Les cartes sont déjà dans cette colonne
illegal_needs_king = Seul un roi peut occuper une colonne vide
illegal_rank = Une carte se pose sur une carte de valeur immédiatement supérieure
illegal_colour = Les couleurs doivent alterner
illegal_suit = Une carte se pose sur une carte de même enseigne
illegal_run_home = Les cartes montent sur les fondations une par une
illegal_no_foundation = Aucune fondation n’est prête pour { FORM($card, "definite") }
refuse_no_place = Pas de place pour { FORM($card, "definite") }
refuse_nothing_held = Prenez d’abord une carte, avec 1 à 7 ou W
refuse_nothing_safe = Aucune carte sûre à monter
refuse_on_foundation = Les cartes restent sur les fondations ; seul « Annuler » en reprend une
refuse_in_replay = Ceci est une relecture : on ne peut pas déplacer les cartes. Ses boutons permettent de jouer à partir d’ici.

## The coach's reasons

reason_only_stock = Aucun coup sur la table ne fait avancer la partie.
reason_new_card = Cela révèle une nouvelle carte.
named_in_column = { $card } (colonne { $column })
named_in_waste = { $card } (dans la défausse)
named_face_down = { $card } (face cachée, colonne { $column })
named_in_stock = { $card } (encore dans la pioche)
named_unseen = { $card } (pas encore en vue)
reason_keeps_parent = { $card } couvrirait { $parent }, dont { $rival } peut avoir besoin.
reason_keeps_in_play = { $card } pourrait monter, mais { $child } peut en avoir besoin.
reason_can_wait = { $card } peut attendre que vous ayez vu la carte suivante.
reason_keeps_foundation = { $card } pourrait monter, mais sa jumelle peut avoir davantage besoin de cette fondation.
reason_safe = Aucune autre carte ne peut en avoir besoin sur la table.
reason_frees = Cela libère { $card }, qui peut monter.
reason_opens = Cela prépare une fondation pour { $card }.
reason_digs = Cela aide à dégager { $card }, qui peut monter.
reason_digs_low = Cela aide à dégager { $card }, dont une fondation aura bientôt besoin.
reason_parent = { $parent } peut alors servir de support à { $card }.
reason_parent_later = Cela dégage { $card }, un support dont la défausse aura besoin.
reason_uncovers = Cela dégage { $card }.
reason_nearer_hidden = C’est un pas vers la carte cachée de la colonne { $column }.
reason_nearer_empty = C’est une étape pour vider la colonne { $column }.
reason_saves = Sinon, la prochaine carte piochée l’enfouirait.
reason_shortens = Cela sort une carte de plus de la défausse.
reason_last_gap = Ce coup prend votre dernière colonne vide.
reason_borrows_gap = La colonne vide n’est qu’empruntée : vous pouvez en retrouver une.
compare_order = C’est aussi bien : vous pouvez jouer les deux coups.
compare_as_good = C’est à peu près aussi bien que l’indice.
compare_idle = Cela ne nuit pas, mais n’apporte rien.
compare_worse = L’indice est meilleur.
compare_hidden_loses = Vu les cartes cachées, cela fait perdre la partie.
compare_unproved = Aucune solution trouvée après ce coup, alors qu’il y en a une avec l’indice.
guide_hidden_loses = Vu les cartes cachées, { $deed } fait perdre.
guide_loses = Toutes les cartes sont visibles, et { $deed } fait perdre à coup sûr.
guide_hidden = Vu les cartes cachées, cela préserve la victoire.
guide_sure = Cela fait partie d’une victoire certaine.
guide_unsure = Aucune solution trouvée à partir d’ici, mais la victoire n’est pas exclue.
cost_competes = { $card } pourrait y aller aussi, mais cela rapporte moins.
cost_buries = Piocher enfouirait { $card }, qui peut se jouer.
cost_draws_early = Piocher laisserait un bon coup sur la table.
cost_gap = { $card } prendrait une colonne vide pour trop peu.
cost_last_gap = { $card } prendrait votre dernière colonne vide, qui vaut plus pour l’instant.
cost_gap_needed = { $card } prendrait la colonne vide dont { $other } a besoin.
cost_covers = { $card } peut aller sur { $parent }, mais cela rapporte moins.
cost_covers_needed = { $card } couvrirait { $parent }, dont { $other } a besoin.
cost_covers_homeward = { $card } couvrirait { $parent }, qui peut monter d’abord.
cost_keeps_down = Sur la table, { $card } ne ferait que gêner.
cost_sends_up = { $card } pourrait monter, mais cela rapporte moins pour l’instant.
gains_one = Cela permet de { $first }.
gains_two = Cela permet de { $first }, puis de { $second }.
gains_one_later = Avec quelques coups de plus, cela permet de { $first }.
gains_two_later = Avec quelques coups de plus, cela permet de { $first }, puis de { $second }.
gain_turns = retourner une carte dans la colonne { $column }
gain_empties = vider la colonne { $column }
gain_home = monter { $card }
gain_waste = sortir { $card } de la défausse
gain_place = faire une place pour { $card }

## The bar under the cards

bar_advice = Conseil
bar_warning = Avertissement
notes = Notes
remark = Remarque
dismiss = Masquer
finding_deal = Préparation de la donne du jour…
waiting_for_disk = En attente du disque…
finding_win = Recherche d’une solution…
hint_play = Jouer
hint_next_best = Sinon : { $mv }
hint_none = Le coach ne voit aucun coup utile
hint_no_win = On ne peut plus gagner à partir d’ici
verdict_winnable = Oui, on peut encore gagner
verdict_winnable_note =
    { $moves ->
        [one] En connaissant toutes les cartes, on gagne en { $moves } coup.
       *[other] En connaissant toutes les cartes, on gagne en { $moves } coups.
    }
verdict_lost = Non, on ne peut plus gagner
verdict_lost_note = C’est prouvé, en connaissant toutes les cartes.
verdict_unknown = Incertain
verdict_unknown_note = Aucune solution trouvée dans le temps imparti, mais la victoire n’est pas exclue.
way_back = Revenir à une position gagnable
way_back_found =
    { $moves ->
        [0] Vous voici de retour au début, d’où l’on peut gagner. Cela compte comme une aide.
       *[other] Vous voici de retour à la position après le coup { $moves }, d’où l’on peut gagner. Cela compte comme une aide.
    }
way_back_none = Aucune position gagnable n’a été trouvée dans cette partie
no_answer = Pas de réponse : { $cause }.
stuck = Il ne reste aucun coup utile
stuck_summary =
    { $cards ->
        [one] { $cards } carte montée en { $time }.
       *[other] { $cards } cartes montées en { $time }.
    }
leaving_loses = Cette partie comptera comme perdue si vous en commencez une autre.
computer_finished = L’ordinateur a fini cette partie
not_your_win = Ce n’est pas votre victoire.
not_your_win_and_loses = Ce n’est pas votre victoire. La partie comptera comme perdue si vous en commencez une autre.
finish_offered = Le reste se joue tout seul
paused = En pause
paused_note = Appuyez sur une touche ou cliquez pour reprendre.

## Replays

replay = Relecture
replay_first = Premier coup
replay_previous = Coup précédent
replay_next = Coup suivant
replay_last = Dernier coup
replay_play = Lecture
replay_timeline = Chronologie
replay_take_over = Jouer d’ici
replay_place = Coup { $number } sur { $moves }
replay_coach = Le coach : { $mv }
replay_thinking = Le coach réfléchit…
replay_won = Toutes les cartes sont montées
replay_untouched = Votre partie reste telle que vous l’avez laissée.
own_moves = Vos coups jusqu’ici
own_moves_note = Glissez sur la chronologie ou utilisez les flèches. Chaque trait est une carte piochée.
timeline_find = Gagnable jusqu’à quand ?
timeline_winnable = Dernière position gagnable connue : après le coup { $moves }
own_moves_go_back = Revenir ici
take_over_title = Jouer à partir d’ici ?
result_stands = Votre résultat pour cette partie est déjà acquis, et ne changera pas.
take_over_helped = Les coups de l’ordinateur sont intégrés à votre partie. Si vous gagnez, ce sera une victoire avec aide.
take_over_no_win = L’ordinateur a décidé de l’issue de cette partie : la finir ne comptera pas comme votre victoire.
take_over_loses = L’ordinateur a décidé de l’issue de cette partie : la finir ne comptera pas comme votre victoire, et elle sera comptée comme perdue si vous en commencez une autre.
take_over_note = « Annuler » reprend les coups de l’ordinateur, un par un.
take_over_confirm = Prendre la main
help_cost_title = Utiliser une aide ?
help_cost = Si vous continuez après une aide, cet essai ne vaudra que le bronze. Un nouvel essai pourra encore valoir l’or, sauf si vous regardez le coach jouer ou voyez une solution.
help_cost_answer = Vous allez voir la solution. Ensuite, toute victoire sur cette donne vaudra le bronze, même lors d’un nouvel essai.
help_cost_confirm = Utiliser l’aide

## Remarks and warnings

restarted = Partie recommencée. « Annuler » revient en arrière
sound_off = Son coupé
sound_on = Son activé
game_copied = La partie est dans le presse-papiers
game_taken = Une autre fenêtre a repris cette partie
saving_stopped = L’enregistrement dans { $folder } s’est arrêté : { $cause }. Continuez à jouer : tout sera enregistré dès que possible.
saving_resumed = L’enregistrement fonctionne de nouveau, et tout est enregistré
unsaved_title = Votre partie n’est pas enregistrée
unsaved_warning = Vos derniers coups ou résultats n’ont pas pu être écrits dans { $folder }. Si vous quittez maintenant, ils seront perdus.
unsaved_note = Libérez de la place sur le disque et réessayez, ou copiez la partie et collez-la en lieu sûr.
unsaved_retry = Réessayer
unsaved_quit = Quitter quand même
unsaved_still = L’enregistrement est toujours impossible
work_crashed = une erreur interne a interrompu la tâche ; les détails sont dans crash.log, dans le dossier de configuration
dealer_crashed = Plus aucune donne ne peut être créée avant le prochain démarrage, car { $cause }. Les nouvelles parties utilisent les donnes intégrées.
results_unread = Les résultats n’ont pas été lus : { $cause }.
exported = Résultats exportés vers { $path }
export_failed = Les résultats n’ont pas été exportés vers { $path } : { $cause }.
picture_files = Images
picture_refused = Cette image ne peut pas servir de fond. { $cause }.
no_file_dialog = Ce bureau n’a pas de sélecteur de fichiers (xdg-desktop-portal ou zenity en fournit un). Copiez le fichier dans { $folder }.
theme_partly_used = { $cause }. Le reste du thème est utilisé.
theme_refused = Ce thème est inutilisable : { $cause }.
theme_replaced = Le thème par défaut est utilisé : { $cause }.

## The daily deal

daily_command = Donne du jour…
daily_title = Donne du jour
daily_deal = Donne du { $date }
daily_button = Du jour
daily_waiting = Jouer la donne du jour
daily_calendar = Calendrier
daily_streak =
    { $days ->
        [0] Gagnez la donne du jour pour commencer une série.
        [one] Votre série est de { $days } jour.
       *[other] Votre série est de { $days } jours.
    }
medal =
    { $medal ->
        [gold] Médaille d’or
        [silver] Médaille d’argent
       *[bronze] Médaille de bronze
    }
medal_rule =
    { $medal ->
        [gold] Sans aide ni annulation
        [silver] Gagnée sans aide
       *[bronze] Gagnée avec aide
    }
medal_for_gold = Pour l’or, gagnez à nouveau, sans aide ni annulation.
medal_answer_seen = Vous avez vu la solution : cette médaille est définitive.
daily_week = La difficulté des donnes augmente du lundi au dimanche.
difficulty =
    { $difficulty ->
       *[easy] Douce
        [medium] Modérée
        [tricky] Rude
    }
medal_kept = Pour ce jour, vous gardez la meilleure médaille déjà obtenue.
month_out_of = sur { $days } jours
month_tally =
    { $won ->
        [one] { $won } jour gagné sur { $days }
       *[other] { $won } jours gagnés sur { $days }
    }
month_complete = Tous les jours sont gagnés !
win_unaided = Gagnée sans aide.
win_aided = Aide utilisée : { $help }.
daily_day = { $level } · { $state }
daily_play = Jouer
daily_again = Rejouer
day_tried = Tentée
day_missed = Manquée
day_today = Aujourd’hui
day_to_come = À venir
month_previous = Mois précédent
month_next = Mois suivant
month_and_year =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
weekday_short =
    { $day ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
share = Partager
share_result = Copier le résultat
share_moves = Copier la donne et tous les coups
history_share = Partager : { $deal }
share_won =
    { $moves ->
        [one] Gagnée en { $time } et { $moves } coup, { $how }
       *[other] Gagnée en { $time } et { $moves } coups, { $how }
    }
share_how =
    { $medal ->
        [gold] sans aide ni annulation
        [silver] sans aide
       *[bronze] avec aide
    }
share_lost =
    { $moves ->
        [one] Perdue après { $time } et { $moves } coup
       *[other] Perdue après { $time } et { $moves } coups
    }
share_invitation = Collez ce message dans Alternation pour jouer avec les mêmes cartes :
result_copied = Votre résultat est dans le presse-papiers. Collez-le dans une discussion pour le partager
back_to_game = Revenir à votre partie
other_game_waits = Votre autre partie vous attend dans « Parties en cours »

## Tips and suggestions

tip_building = Faites glisser une carte ou cliquez dessus. Les as ouvrent les huit piles du haut.
tip_stock = La pioche ne sert qu’une fois
tip_stock_note = Cliquez dessus pour piocher, mais cherchez d’abord des coups sur la table.
tip_gap = Une colonne vide est précieuse
tip_gap_note =
    { $game ->
        [interchange] Seul un roi peut l’occuper. Choisissez celui qui libère le plus de cartes.
       *[other] Elle accepte toute carte ou suite. Gardez-la pour celle qui vous gêne.
    }
tip_waste = Seule la carte du dessus de la défausse peut être jouée
tip_waste_note = Celles du dessous sont listées dans l’ordre où elles se présenteront. Pointez-en une pour voir où elle pourrait aller.
tip_help = Un doute ? « Indice » et « Annuler » sont dans la barre d’outils
tip_help_note = « Indice » montre un bon coup et l’explique. « Annuler » en reprend autant que vous voulez.
tips_skip = Passer les astuces
tips_again = Revoir les astuces
suggest_up = Plusieurs victoires d’affilée. Envie du niveau supérieur ?
suggest_down = Une mauvaise passe. Voulez-vous un niveau plus facile ?

## Review

review = Analyse
review_working = Analyse de la partie…
review_move = Coup { $number } : { $mv }
review_mark =
    { $kind ->
        [small] Le coup { $number } était une petite erreur
        [fatal] Le coup { $number } a fait perdre la partie
        [unlucky] Le coup { $number } était sensé, mais malchanceux
        [doomed] Le coup { $number } a fait perdre la partie, par malchance
       *[serious] Le coup { $number } était une erreur
    }
review_kind =
    { $kind ->
        [small] petite erreur
        [fatal] erreur fatale
        [unlucky] malchance
        [doomed] malchance fatale
       *[serious] erreur
    }
review_end = La partie n’est pas allée plus loin
review_fall = { $verdict } : vos chances sont tombées de { $before } % à { $after } %
review_next_mark = Repère suivant
review_try = Essayer d’ici
review_no_moves = Les coups de cette partie n’ont pas été conservés
review_cut_short = Le fichier de cette partie était endommagé, l’analyse s’arrête donc au coup { $kept } sur { $moves }
review_legend = La courbe estime vos chances avec un jeu ordinaire, vu la disposition des cartes. La bande indique si un jeu parfait pouvait encore gagner. Un point marque une erreur, et un anneau la malchance.
graph_curve = Vos chances avec un jeu ordinaire
graph_winnable = Gagnable avec un jeu parfait
graph_unknown = Incertain
graph_lost = Ingagnable
outlook_winnable = On peut encore gagner. Avec un jeu ordinaire, vos chances sont d’environ { $percent } %.
outlook_slim = Il existe encore une solution, mais elle est difficile à trouver. Avec un jeu ordinaire, vos chances sont d’environ { $percent } %.
outlook_unproved = On ne sait pas si la partie est encore gagnable. Avec un jeu ordinaire, vos chances sont d’environ { $percent } %.
outlook_lost = À partir d’ici, on ne peut plus gagner, quoi qu’on joue.
summary_clean_win = Vous avez gagné, et aucun coup ne vous a coûté cher.
summary_won_despite = Vous avez gagné, même si le coup { $number } a compliqué les choses.
summary_unwinnable = Cette donne était impossible à gagner, quoi qu’on joue.
summary_no_one_move = Aucun coup n’explique à lui seul cette défaite.
summary_no_harm = Jusqu’ici, aucun coup ne vous a coûté cher.
summary_lost_at =
    { $judgement ->
        [unlucky] La partie a été perdue au coup { $number }, mais vous ne pouviez pas le savoir.
       *[mistake] On pouvait encore gagner jusqu’au coup { $number }.
    }
summary_harmed_then_lost = C’est le coup { $number } qui a coûté le plus cher, et après le coup { $fatal } on ne pouvait plus gagner.
summary_harmed =
    { $judgement ->
        [unlucky] C’est la malchance au coup { $number } qui a coûté le plus cher.
       *[mistake] C’est le coup { $number } qui a coûté le plus cher.
    }
practice = Entraînement : trouvez un meilleur coup, et continuez
practice_won = Entraînement : toutes les cartes sont montées
practice_stuck = Entraînement : il ne reste aucun coup utile
practice_note = Aucun résultat ne change, et votre partie reste telle que vous l’avez laissée.
practice_back = Retour à l’analyse
practice_end = Arrêter
deed_draw = piocher
deed_home = monter { $card }
deed_gap = placer { $card } dans une colonne vide
deed_run_gap = placer la suite qui commence par { $card } dans une colonne vide
deed_build = poser { $card } sur { $parent }
mark_buried_home = En piochant, vous avez enfoui { $card }, qui pouvait monter.
mark_buried_gap = En piochant, vous avez enfoui { $card }, qui méritait la colonne vide.
mark_buried_build = En piochant, vous avez enfoui { $card }, qui pouvait aller sur { $parent }.
loss_drew_early = Vous avez pioché alors qu’il restait un bon coup sur la table.
loss_buried = En piochant, vous avez enfoui { $card }.
loss_gap =
    { $which ->
        [last] { $card } a pris la dernière colonne vide.
       *[one] { $card } a pris une colonne vide.
    }
loss_gap_needed =
    { $which ->
        [last] { $card } a pris la dernière colonne vide, qu’il valait mieux garder pour { $other }.
       *[one] { $card } a pris une colonne vide qu’il valait mieux garder pour { $other }.
    }
loss_covered = Il était trop tôt pour poser { $card } sur { $parent }.
loss_covered_needed = { $card } a couvert { $parent }, dont { $other } avait besoin.
loss_covered_homeward = { $card } a couvert { $parent }, qui aurait pu monter d’abord.
loss_kept_down = Vous avez laissé sur la table { $card }, qui pouvait monter.
loss_sent = Il était trop tôt pour monter { $card }.
loss_sent_needed = Vous avez monté { $card }, mais { $other } en avait besoin comme support.
loss_wrong_twin = { $card } a pris la fondation dont { $other } avait davantage besoin.
mark_better = Mieux valait { $better }.
mark_better_in_hindsight = Vu la disposition des cartes, mieux valait { $better }.
mark_play_it = Mieux valait jouer cette carte.
lesson_question = Votre coup : { $mv }. En voyez-vous un meilleur ? Jouez-le sur la table.
lesson_show = Voir le coup
lesson_watch = Voir la variante
lesson_right = Oui, c’est mieux
lesson_wrong = Pas celui-là
lesson_in_the_game = Dans votre partie : { $loss }
lesson_also_good = C’est à peu près aussi bien que de { $better }.
lesson_loses = Après ce coup, on ne peut plus gagner.
lesson_chances = Vos chances tombent de { $before } % à { $after } %.
lesson_misses = Un autre coup apporte bien plus.
lesson_go_on = Jusqu’ici, tout va bien
lesson_go_on_note = Continuez jusqu’à ce que cela paie.
lesson_take_back = Reprendre le coup
lesson_watching = La meilleure variante : { $mv }
lesson_watched = Ainsi commence la meilleure variante
drill_start = Travailler vos erreurs
drill_title = Une erreur d’une partie passée
drill_again = Une erreur que vous n’aviez pas corrigée
drill_left =
    { $mistakes ->
        [0] C’est la dernière de la série.
        [one] Il en reste { $mistakes } autre.
       *[other] Il en reste { $mistakes } autres.
    }
drill_done = Cette série est terminée
drill_score = Vous en avez corrigé { $right } sur { $mistakes } au premier essai. Celles qui vous ont échappé reviendront en premier la prochaine fois.
habit_name =
    { $habit ->
        [burying] Ce qui vous coûte le plus : enfouir des cartes dans la défausse
        [hurrying] Ce qui vous coûte le plus : piocher trop tôt
        [filling] Ce qui vous coûte le plus : remplir les colonnes vides
        [covering] Ce qui vous coûte le plus : couvrir une carte nécessaire
       *[sending] Ce qui vous coûte le plus : monter la mauvaise carte
    }
habit_advice =
    { $habit ->
        [burying] Avant chaque pioche, cherchez une place pour la carte du dessus de la défausse.
        [hurrying] Avant de piocher, jouez les coups qui retournent une carte ou vident une colonne.
        [filling] Ne remplissez une colonne vide que si cela retourne une carte, ou si vous pouvez la vider à nouveau.
        [covering] Avant de poser sur une carte, demandez-vous quelle autre a davantage besoin de cette place.
       *[sending] Montez la jumelle qui gêne, et gardez une carte dont une autre a besoin comme support.
    }

learn_command = Apprendre…
learn_title = Apprendre à jouer à { $game }
learn_puzzles = Problèmes
learn_puzzles_first = De petits défis tirés de vraies parties
learn_puzzles_note = Chacun se résout en quelques coups, sans rien deviner. Ils se corsent à mesure que vous progressez.
learn_rating = Votre classement est de { $rating }
learn_weakest = Votre thème le plus faible est « { $idea } ».
learn_chart = Votre classement au fil du temps, entre { $least } et { $most }
learn_solve = Résoudre un problème
learn_lessons = Leçons
learn_steps = { $solved } sur { $steps }
learn_mistakes = Vos erreurs
learn_no_mistakes = Les erreurs des parties que vous terminez apparaîtront ici, pour vous entraîner.
aim_turn = Retournez une carte cachée.
aim_empty = Videz une colonne.
aim_empty_another = Videz une colonne de plus.
aim_waste = Jouez les { $cards } cartes du dessus de la défausse.
aim_waste_keeping = Jouez les { $cards } cartes du dessus de la défausse, et finissez avec autant de colonnes vides qu’au départ.
aim_home = Montez { $card } sur une fondation.
aim_win = Gagnez la partie.
puzzle_nudge = Quelle carte ?
puzzle_look = Regardez { FORM($card, "definite") }.
puzzle_solution = Voir la solution
puzzle_barred = Le but est désormais hors d’atteinte.
puzzle_solved = Résolu
puzzle_theme = Le thème est « { $idea } ».
puzzle_rating = Ce problème a un classement d’environ { $rating }
puzzle_next = Suivant
puzzle_skip = Passer
refuse_stock_in_puzzle = Un problème se résout sans piocher
lesson_step = { $idea } : { $step } sur { $steps }
lesson_open = Ouvrir la leçon
idea_name =
    { $idea ->
       *[digging] Dégager les cartes utiles
        [waste] Jouer la défausse à temps
        [shifting] Déplacer une suite
        [borrowing] Utiliser une colonne vide
        [places] Garder une place libre
        [twins] Choisir entre deux jumelles
        [holding] Retenir un support
    }
idea_lesson =
    { $idea ->
       *[digging] Avant de déplacer une carte, regardez ce qu’il y a dessous. Dégagez un support, c’est-à-dire une carte sur laquelle poser, pour une carte qui est bloquée.
        [waste] Une carte de la défausse ne peut être jouée que si elle est sur le dessus et a une place. Une fois dans une colonne, elle sert à son tour de support, et la suivante est libérée.
        [shifting] Une suite posée sur un support peut passer sur un support équivalent. Cela libère la carte du dessous, qui est peut-être prête à monter.
        [borrowing] Une colonne vide donne de la place pour manœuvrer : cela vaut la peine d’en obtenir une. Posez-y une carte et profitez de ce que cela dégage. Si la carte peut ensuite aller ailleurs, vous n’avez fait qu’emprunter la colonne.
        [places] Chaque support ne reçoit qu’une carte. Avant d’y en poser une, demandez-vous quelle autre carte a davantage besoin de cette place.
        [twins] Quand les deux exemplaires d’une carte permettent le même coup, les deux coups ne se valent pas. Jouez la jumelle qui gêne.
        [holding] Une carte ne revient jamais de sa fondation. Si une autre en a besoin comme support, laissez-la jouer ce rôle avant de la monter.
    }
idea_lesson_colours = Il faut un support noir à une carte rouge, et un support rouge à une carte noire. Gardez des places libres dans les deux couleurs : avant de couvrir une carte, demandez-vous quelle autre en a davantage besoin.
idea_lesson_kings = Un roi ne se pose sur aucune carte : il lui faut une colonne vide. Quand l’un d’eux gêne, videz-lui une colonne. Il pourra ensuite servir de support.
