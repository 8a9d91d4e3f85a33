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
desktop_feature_coach = Un coach qui donne des indices sans tricher, et une analyse qui montre ce que vous auriez pu jouer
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
        [easy] Elle pardonne les faux pas, et le coach la gagne.
        [medium] Elle demande du soin, et le coach la gagne.
        [tricky] Elle a peu de solutions, mais le coach en trouve une.
        [daily] La même pour tous aujourd’hui, et elle est gagnable.
        [hard] Elle est gagnable, mais pas par le coach.
       *[other] Tirée au hasard, elle peut être ingagnable.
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
       *[pasted] collée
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

waste_order = Dessous, suivante en tête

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
give_up_note = Recommencer ou annuler un coup ne coûte rien, et quitter garde la partie pour la prochaine fois.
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
other_games_none = Il n’y en a pas d’autre. Une partie attend ici pendant que vous jouez une donne du jour ou avec une autre règle de pose.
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
figure_average_time = Temps moyen
figure_fewest_moves = Min. de coups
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
help_results_text = Une partie compte dès votre premier coup, et l’abandonner pour une nouvelle donne est une défaite. Annuler, recommencer ou quitter n’en est pas une. Une partie finie par l’ordinateur ne compte pas comme votre victoire.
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
help_key_replay_text = Left and Right step, Home and End jump, Space plays or pauses, and Enter plays on from there. In a review, Down and Up go from mark to mark. At a mistake, make a better move with the usual keys, or press H to see it and Space to watch its line.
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
    Votre partie et vos résultats sont enregistrés. Le journal est dans { $log }.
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
back_to_move = Revenir à un coup…
back_to_winnable = Back to where it could be won
about = À propos
full_screen = Plein écran
mute = Couper ou rétablir le son
quit = Quitter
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
refuse_in_replay = This is a replay, so the cards cannot be moved. Its buttons let you play on from here.

## The coach's reasons

reason_only_stock = No move on the table makes progress.
reason_new_card = That shows a new card.
reason_keeps_parent = The { $card } would cover the { $parent }, which the { $rival } may need.
reason_keeps_in_play = The { $card } could go up, but the { $child } may need it.
reason_can_wait = The { $card } can wait until you have seen the next card.
reason_keeps_gap = The other moves would use up an empty column.
reason_keeps_foundation = The { $card } could go up, but its twin may need that foundation more.
reason_keeps_uncovered = The { $card } would only cover the { $parent }.
reason_keeps_in_waste = The { $card } can go up later, when it is on top again.
reason_turns = That turns a card in column { $column }.
reason_empties = That empties column { $column }.
reason_safe = No card can need it on the table.
reason_frees = That frees the { $card }, which can go up.
reason_opens = That makes a foundation ready for the { $card }.
reason_digs = That digs towards the { $card }, which can go up.
reason_nearer_hidden = That is a step towards the hidden card in column { $column }.
reason_nearer_empty = That is a step towards emptying column { $column }.
reason_saves = Otherwise the next stock card would bury it.
reason_shortens = That gets one more card out of the waste.
reason_last_gap = It uses your last empty column.
reason_from_review = This is the move that the review found.
gains_one = That { $first }.
gains_two = That { $first } and { $second }.
gain_turns = gets a hidden card turned
gain_empties = clears a column
gain_home = lets the { $card } go up
gain_waste = frees the { $card } from the waste
gain_place = makes a place for the { $card }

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
way_back = Go back to a winnable move
way_back_found =
    { $moves ->
        [0] You are back at the start, from which the game can be won. This counts as help.
       *[other] You are back after move { $moves }, from which the game can be won. This counts as help.
    }
way_back_none = No win was found from any move of this game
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
own_moves_note = Glissez le long de la chronologie, ou utilisez les flèches.
own_moves_go_back = Revenir ici
take_over_title = Jouer à partir d’ici ?
take_over_unchanged = Votre résultat pour cette partie est déjà acquis, et ne changera pas.
take_over_helped = Les coups de l’ordinateur sont intégrés à votre partie. Si vous gagnez, ce sera une victoire avec aide.
take_over_no_win = L’ordinateur a décidé de l’issue de cette partie : la finir ne comptera pas comme votre victoire.
take_over_loses = L’ordinateur a décidé de l’issue de cette partie : la finir ne comptera pas comme votre victoire, et elle sera comptée comme perdue si vous en commencez une autre.
take_over_note = « Annuler » reprend les coups de l’ordinateur, un par un.
take_over_confirm = Prendre la main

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
daily_streak =
    { $days ->
        [0] { $game }. Les donnes se corsent du lundi au dimanche.
        [one] { $game }. Votre série est de { $days } jour.
       *[other] { $game }. Votre série est de { $days } jours.
    }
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
share = Copier le résultat
share_line =
    { $helps ->
        [0] { $game }, donne du { $date } ({ $level }) : gagnée en { $time } et { $moves } coups, sans aide
       *[other] { $game }, donne du { $date } ({ $level }) : gagnée en { $time } et { $moves } coups, avec aide
    }
result_copied = Votre résultat est dans le presse-papiers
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
        [small] Move { $number } was a small mistake
        [fatal] Move { $number } lost the game
        [unlucky] Move { $number } was sound, but unlucky
        [doomed] Move { $number } lost the game, by bad luck
       *[serious] Move { $number } was a mistake
    }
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
review_next_mark = Repère suivant
review_try = Essayer d’ici
review_no_moves = Les coups de cette partie n’ont pas été conservés
review_cut_short = Le fichier de cette partie était endommagé, l’analyse s’arrête donc au coup { $kept } sur { $moves }
review_legend = The curve estimates your chances with ordinary play, as the cards lay. The band says whether perfect play could still win. A dot is a mistake, and a ring is bad luck.
graph_curve = Your chances with ordinary play
graph_winnable = Perfect play still wins
graph_unknown = Not known
graph_lost = Cannot be won
outlook_winnable = The game can still be won. With ordinary play, your chances are about { $percent }%.
outlook_slim = A win still exists, but it is hard to find. With ordinary play, your chances are about { $percent }%.
outlook_unproved = It is not known whether the game can still be won. With ordinary play, your chances are about { $percent }%.
outlook_lost = From here the game cannot be won, however it is played.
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
practice = Entraînement : trouvez un meilleur coup, et continuez
practice_won = Entraînement : toutes les cartes sont montées
practice_stuck = Entraînement : il ne reste aucun coup utile
practice_note = Aucun résultat ne change, et votre partie reste telle que vous l’avez laissée.
practice_back = Retour à l’analyse
practice_end = Arrêter
deed_draw = piocher
deed_home = monter { $card }
deed_gap = placer { $card } dans une colonne vide
deed_run_gap = moving the run from the { $card } to an empty column
deed_twin = playing the other { $card } instead
deed_build = poser { $card } sur { $parent }
mark_buried_home = En piochant, vous avez enfoui { $card }, qui pouvait monter.
mark_buried_gap = En piochant, vous avez enfoui { $card }, qui méritait la colonne vide.
mark_buried_build = En piochant, vous avez enfoui { $card }, qui allait sur { $parent }.
loss_drew_early = The stock was turned with a good move still on the table.
loss_gap =
    { $which ->
        [last] The { $card } used up the last empty column.
       *[one] The { $card } used up an empty column.
    }
loss_gap_needed =
    { $which ->
        [last] The { $card } used up the last empty column, which the { $other } needed.
       *[one] The { $card } used up an empty column that the { $other } needed.
    }
loss_covered = The { $card } went on the { $parent } too soon.
loss_covered_needed = The { $card } covered the { $parent }, which the { $other } needed.
loss_covered_twin = The { $card } covered the { $parent }, which the other { $card } needed more.
loss_covered_homeward = The { $card } covered the { $parent }, which could have gone up first.
loss_kept_down = The { $card } stayed on the table when it could have gone up.
loss_sent = The { $card } went up too soon.
loss_sent_needed = The { $card } went up, but the { $other } needed it as a parent.
loss_wrong_twin = The { $card } took the foundation that the other { $card } needed more.
mark_better = Better was { $better }.
mark_better_in_hindsight = As the cards lay, { $better } was better.
mark_play_it = Playing it was better.
lesson_question = You played: { $mv }. Can you find a better move? Make it on the table.
lesson_show = Show me
lesson_watch = Watch the line
lesson_right = Yes, that is better
lesson_wrong = Not that one. Try again
lesson_in_the_game = In your game: { $loss }
lesson_also_good = It is about as good as { $better }.
lesson_same_move = That is the move that you made in the game.
lesson_loses = After it, the game cannot be won.
lesson_chances = That leaves chances of about { $own }%, where { $best }% can be had.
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
