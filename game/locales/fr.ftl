### Français. Written by a model, and not yet checked by a native speaker. en.ftl explains each message.

list-last = { $others } et { $last }
list-next = { $others }, { $next }

name-visitor = Vous
name-easy = Pip
name-casual = Finn
name-medium = Mo
name-hard = Bea
name-skilled = Kit
name-advanced = Vix
name-expert = Otto
name-one-of-the-computers = { $name }{ $number }
name-player = J{ $number }
colour-purple = Violet
colour-teal = Turquoise
colour-amber = Ambre
colour-crimson = Carmin
players = { $count } joueurs

level-easy = Facile
level-casual = Détente
level-medium = Moyen
level-hard = Difficile
level-skilled = Habile
level-advanced = Avancé
level-expert = Expert
opponent-title = { $name } · { $level }
opponent-friends = Entre amis
style-easy = Joue au petit bonheur, et passe même à côté de carrés offerts.
style-casual = Saute sur tous les carrés, mais rate parfois un trait sûr.
style-medium = Prend tous les carrés possibles, et en cède le moins possible.
style-hard = Vous laisse deux carrés pour rafler le reste, mais n’anticipe pas.
style-skilled = Calcule la fin de partie, mais souvent un peu trop tard.
style-advanced = Calcule tôt la fin de partie, mais perd parfois le compte.
style-expert = Voit loin, et ne se trompe plus dès que la fin est en vue.
style-friend = Jouez chacun votre tour sur cet écran.
style-crowd = Pour le plaisir : seules les parties à deux comptent.
uncounted-played-on = C’est un entraînement, car cette partie en reprend une autre.
uncounted-from-position = C’est un entraînement, car la grille n’était pas vide au départ.

board-size = { $columns }×{ $rows }
board-with-edges = { $size } { $edges }
edges-open = Libre
edges-swedish = Suédois
edges-icelandic = Islandais

score-of = { $name } { $boxes }
status-turn =
    { $who ->
        [visitor] À vous de jouer
       *[other] À { $name } de jouer
    }
status-turn-again =
    { $who ->
        [visitor] Vous rejouez
       *[other] { $name } rejoue
    }
status-won =
    { $who ->
        [visitor] Vous gagnez !
       *[other] { $name } gagne !
    }
status-drawn = Match nul !
status-tied = Égalité : { $names }
status-thinking = { $name } réfléchit
status-review = Bilan
status-over = Partie finie
caption-start = Touchez entre deux points.
caption-run = { $count } d’affilée !
caption-double-deal = Double sacrifice !
status-loading = Chargement…
status-no-script = Il faut JavaScript pour jouer.
standing = Score : { $scores }. { $status }.
standing-at-end = Partie terminée. Score : { $scores }. { $status }

board-label = Grille de { $columns } carrés sur { $rows }. Curseur sur { $cell }
line-in-words = { $from } à { $to }
cell-drawn = { $words }, tracé
cell-not-drawn = { $words }, non tracé
cell-claimed =
    { $who ->
        [visitor] Carré { $box }, à vous
       *[other] Carré { $box }, à { $name }
    }
cell-unclaimed = Carré { $box }, libre, côtés tracés : { $sides } sur 4
cell-marked = { $cell }, marqué
cell-played = { $cell }, joué ensuite
cell-safe = { $cell }, sûr
cell-in-chain = { $cell }, dans une chaîne de { $boxes }
cell-in-loop = { $cell }, dans une boucle de { $boxes }
cell-is-no-line = { $cell }. Allez sur un trait pour le tracer.

diagram-empty = Une grille vide de { $columns } carrés sur { $rows }.
diagram-full = Une grille de { $columns } carrés sur { $rows }, dont tous les traits sont tracés.
diagram-drawn = Une grille de { $columns } carrés sur { $rows }. Tracé : { $lines }.
diagram-undrawn = Une grille de { $columns } carrés sur { $rows }. Tous les traits sont tracés sauf { $lines }.
diagram-just-drawn = Tracé à l’instant : { $lines }.
diagram-owned =
    { $who ->
        [visitor] Vous avez
       *[other] { $name } a
    } { $count ->
        [one] le carré
       *[other] les carrés
    } { $boxes }.
diagram-chain = Il y a une chaîne de { $count } : { $boxes }.
diagram-loop = Il y a une boucle de { $count } : { $boxes }.
diagram-marked-lines = Marqué : { $lines }.
diagram-marked-box = Le carré { $box } est marqué.
diagram-labelled-box = Le carré { $box } est marqué { $label }.

drew =
    { $who ->
        [visitor] Vous avez tracé { $lines }.
       *[other] { $name } a tracé { $lines }.
    }
line-claiming =
    { $count ->
        [one] { $line } (ferme le carré { $boxes })
       *[other] { $line } (ferme les carrés { $boxes })
    }
undone = Annulé : { $lines }.
new-game-against-computer = Nouvelle partie, { $size }, niveau { $level }.
new-game-with-friend = Nouvelle partie, { $size }, avec un ami.
new-game-for-crowd = Nouvelle partie, { $size }, à { $count } joueurs.
playing-on-in-crowd = La partie reprend ici, à { $count } joueurs.
playing-on-against-computer = La partie reprend ici, au niveau { $level }.
playing-on-with-friend = La partie reprend ici, avec un ami.
brought-back = Vous reprenez une partie précédente.
wait-for-computer = Un instant : ce n’est pas encore à vous.
game-is-over = La partie est terminée.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à refaire.
refused = { $fault }.
offers-none = Aucun carré n’a trois côtés.
offers = Trois côtés : { $offers }.
offer = carré { $box } (il manque { $line })

fault-empty = la position est vide : commencez par une taille, comme 4x4
fault-not-a-size = « { $text } » n’est pas une taille : écrivez colonnes x rangées, comme 4x4
fault-size-out-of-range = « { $text } » est hors limites : une grille a de 1 à 10 carrés de côté
fault-not-a-line = « { $text } » n’est pas un trait : écrivez ses deux points, comme a1b1
fault-diagonal = { $text } est en diagonale : un trait est horizontal ou vertical
fault-not-neighbours = { $text } ne relie pas deux points voisins
fault-off-every-board = { $text } est hors de la grille
fault-off-board = { $text } est hors de la grille { $size }
fault-repeated = { $line } est déjà tracé
fault-repeated-as = { $text } répète { $line }, qui est déjà tracé
fault-players = « { $text } » est hors limites : une partie a de 2 à 4 joueurs
fault-nothing-to-play = sur une grille suédoise 1x1, il ne reste aucun trait à tracer
fault-not-for-two = c’est une partie à plus de deux joueurs
fault-not-an-owner = « { $text } » n’est ni un carré ni le tour avec son joueur, comme b2:A ou turn:B
fault-no-turn = après « set », il faut le tour, comme turn:A
fault-unowned = le carré { $box } a quatre côtés, il lui faut donc un propriétaire
fault-unfinished = le carré { $box } a un propriétaire, mais pas ses quatre côtés
fault-shared = le carré { $box } a deux propriétaires
fault-no-such-seat = cette partie n’a pas de joueur { $seat }
fault-not-a-setting = « { $text } » n’est pas un réglage
picture-size = un dessin a de 2 à 11 points de côté, notés `+`, séparés par trois caractères
picture-unexpected =
    la ligne { $row } du dessin a « { $text } » là où il faut { $expected ->
        [dot] un point, +
        [across] --- ou trois espaces
        [down] | ou une espace
        [owner] A, B ou rien
       *[end] la fin de la ligne
    }
picture-owners = { $fault } : écrivez A ou B dans chaque carré à quatre côtés, et dans aucun autre
picture-turn = « { $text } » ne fait pas partie d’un dessin : terminez par « A to move » ou « B to move »
picture-above = « { $text } » ne fait pas partie d’un dessin : seules les lettres des colonnes peuvent figurer au-dessus

subject-it = Ce trait
subject-reply = Le trait suivant, { $line },
reason-takes-one = { $subject } prend un carré.
reason-takes-two = { $subject } prend deux carrés.
reason-takes-all = { $subject } prend un carré plutôt que de payer pour garder le contrôle.
reason-hands-back-two = { $subject } rend deux carrés pour garder le contrôle.
reason-hands-back-four = { $subject } rend quatre carrés pour garder le contrôle.
reason-declines = { $subject } laisse les carrés offerts.
reason-safe = { $subject } est sûr : il ne donne de troisième côté à aucun carré.
reason-sacrifices-early =
    { $count ->
        [one] { $subject } cède { $count } carré tout de suite, alors qu’il reste un trait sûr.
       *[other] { $subject } cède { $count } carrés tout de suite, alors qu’il reste un trait sûr.
    }
reason-pair = { $subject } cède une paire par son milieu, si bien qu’on ne peut pas la rendre.
reason-opens-loop = { $subject } ouvre une boucle de { $count }, où garder le contrôle coûte quatre carrés.
reason-gives-fewest =
    { $count ->
        [1] { $subject } ne cède qu’un carré.
       *[other] { $subject } cède { $count } carrés, le moins possible.
    }
reason-gives =
    { $count ->
        [one] { $subject } cède { $count } carré.
       *[other] { $subject } cède { $count } carrés.
    }

hint-looking = Recherche d’un indice…
hints-off = Il n’y a pas d’indices dans cette partie.
hints-in-crowd = Les indices sont réservés aux parties à deux. À plus de deux, on ne peut pas prouver qu’un trait est le meilleur.
hint = Indice : { $reason } { $proof }
hint-steering =
    { $effect ->
        [makes] Il forme une longue chaîne.
        [joins] Il relie de longues chaînes.
        [loops] Il referme une longue chaîne en boucle.
       *[keeps] Il n’ajoute pas de longue chaîne.
    } Cela fait { $chains }, et il vous en faut un nombre { $parity ->
        [even] pair
       *[odd] impair
    }.
proof-wins = Le meilleur coup, c’est prouvé : en jouant parfaitement, vous gagnez { $own }–{ $other }.
proof-draws = Le meilleur coup, c’est prouvé : en jouant parfaitement, vous faites match nul { $own }–{ $other }.
proof-loses = Le meilleur coup, c’est prouvé : il sauve le plus de carrés, mais il faudra que l’adversaire se trompe.
proof-at-least-a-win = Il gagne, c’est prouvé, même s’il existe peut-être une victoire plus large.
proof-at-least-a-draw = Il ne perd pas, c’est prouvé.
proof-none = Ce n’est pas prouvé : il est trop tôt pour voir la fin.
proof-estimate = Il est trop tôt pour une preuve, c’est donc une estimation : { $chances }.
estimate =
    { $draw ->
        [0] environ { $win } % de chances de gagner
       *[other] environ { $win } % de chances de gagner et { $draw } % de faire nul
    }
proof-no-engine = Ce n’est pas prouvé : une partie du moteur n’a pas pu se charger.
count-long-chains =
    { $count ->
        [one] { $count } longue chaîne
       *[other] { $count } longues chaînes
    }
count-long-chains-so-far =
    { $count ->
        [one] { $count } longue chaîne pour l’instant
       *[other] { $count } longues chaînes pour l’instant
    }
count-short-chains =
    { $count ->
        [one] { $count } chaîne courte
       *[other] { $count } chaînes courtes
    }
count-loops =
    { $count ->
        [one] { $count } boucle
       *[other] { $count } boucles
    }
count-safe-lines =
    { $count ->
        [one] { $count } trait sûr
       *[other] { $count } traits sûrs
    }
overlay-shown = { $chains }, { $loops }, { $safe }.
overlay-in-crowd = La règle des longues chaînes ne vaut qu’à deux.
overlay-hidden = Chaînes masquées.

game-label = Jeu de la pipopipette
button-new-game = Nouvelle
button-undo = Annuler
button-redo = Refaire
button-hint = Indice
button-review = Bilan
button-export = Exporter
menu = Menu
menu-title = Options de la partie
menu-friend = Ami
menu-beaten = Battu sur cette grille
menu-size = Grille
menu-starts = Qui débute
menu-this-game = Cette partie
menu-full-screen = Plein écran
menu-show-chains = Voir les chaînes
menu-sound = Son
menu-copy-link = Copier le lien
menu-bring-back = Partie précédente
menu-more-boards = Autres grilles
menu-across = Largeur
menu-down = Hauteur
menu-edges = Bords
menu-more-players = Plus de joueurs
menu-players = Joueurs
menu-name = Nom du joueur { $colour }
menu-computer = Ordinateur
menu-computer-plays = L’ordinateur joue { $colour }
menu-back = Retour au menu

pick-opponent = Adversaire : { $opponent }
pick-previous-opponent = Adversaire précédent
pick-next-opponent = Adversaire suivant
pick-board = Taille : { $board }
pick-smaller = Grille plus petite
pick-larger = Grille plus grande
pick-zoom = Agrandir
pick-exit-full-screen = Quitter le plein écran

finale-label = Résultat
finale-wins-against =
    { $count ->
        [1] C’est votre première victoire contre { $name } sur cette grille.
       *[other] Vous avez battu { $name } { $count } fois sur cette grille.
    }
finale-losses-to = { $name } a gagné { $count } fois de suite.
finale-looking = Recherche du moment où tout a basculé…
finale-no-mistake = Pas un seul faux pas : face à un jeu parfait, c’était perdu d’avance.
finale-no-mistake-found = Aucune erreur ne saute aux yeux. Le bilan remonte plus loin.
finale-lesson = Leçon : { $title }
finale-try = Défier { $name } ({ $level })
finale-again = Rejouer
finale-next = Après la grille se trouve le bouton { $label }.
finale-close = Fermer et voir la grille

left-unfinished = Vous n’aviez pas fini votre dernière partie.
left-unfinished-button = La reprendre
left-unfinished-spoken = Vous pouvez reprendre votre dernière partie depuis le menu.
other-window = C’est la partie de votre autre fenêtre.
other-window-button = Reprendre celle d’ici
other-window-moved-on = Cette partie a continué dans une autre fenêtre. Voici où elle en est.
save-unreadable = Votre partie enregistrée était illisible, en voici donc une nouvelle. Les anciennes données sont conservées.
save-erased = Votre partie a été effacée, en voici donc une nouvelle.
save-refused = Le stockage de ce navigateur est bloqué ou plein. Vous pouvez jouer quand même, mais exportez vos parties si vous voulez les garder.
backup-offer = Les navigateurs vident parfois leur stockage, et Safari le fait après une semaine d’absence. Exportez une copie pour mettre vos parties à l’abri.
backup-decline = Pas maintenant
left-out-unreadable =
    { $count ->
        [one] { $count } élément enregistré est illisible et manque ici. Rien n’a été supprimé.
       *[other] { $count } éléments enregistrés sont illisibles et manquent ici. Rien n’a été supprimé.
    }
tapped-another-board = Vous avez touché la grille pendant le chargement de votre partie. La voici : touchez de nouveau pour tracer.
link-opened = Une position partagée.
link-notice = Cette grille est à part : votre propre partie ne risque rien.
link-start-over = Repartir du début
link-leave = Retour à ma partie
link-damaged = Ce lien est abîmé : { $fault }.
link-copied = Lien copié.
link-not-copied = Le lien est dans la barre d’adresse : vous pouvez l’y copier.
engine-weakened = Une partie du moteur n’a pas pu se charger : il réfléchit moins que d’habitude.
exported = Exporté sous le nom { $file }.
nothing-to-export = Il n’y a rien à exporter.

figures-title = { $board } · { $opponent }
figure-played = Jouées
figure-won = Gagnées
figure-win-rate = Réussite
figure-streak = Série
figure-best-streak = Série record
figure-best-time = Temps record
percent = { $number } %
figures-may-be-short =
    { $count ->
        [one] { $count } élément enregistré est illisible
       *[other] { $count } éléments enregistrés sont illisibles
    } : ces chiffres sont peut-être trop bas. Rien n’a été supprimé.
record-title = Toutes les tailles et tous les niveaux
record-board = Grille
record-level = Niveau
record-caption = Gagnées / jouées
moves-title = Coups
moves-list = Liste des coups
moves-claiming =
    { $count ->
        [one] { $lines } ({ $count } carré)
       *[other] { $lines } ({ $count } carrés)
    }
moves-type = Saisir un trait
moves-draw = Tracer
moves-offers = Carrés à trois côtés
go-archive = Mes parties
go-friend = Jouer à deux
go-computer = Contre l’ordi
go-daily = Problème du jour
go-invite = Jouer par lien
go-live = Inviter à jouer en direct
keys-title = Touches
keys-arrows = Flèches
keys-enter = Entrée ou Espace
key-move = se déplacer
key-draw = tracer
key-undo = annuler
key-new-game = nouvelle partie
key-hint = indice
key-full-screen = plein écran
key-offers = carrés à trois côtés

review-in-crowd = Le bilan est réservé aux parties à deux. À plus de deux, on ne peut pas prouver qu’un trait est le meilleur.
review-back = Reculer
review-forward = Avancer
review-try-again = Réessayer d’ici
review-key-played = Joué
review-key-better = Meilleur
review-analyse = Ouvrir sur la grille d’analyse
review-working = Calcul depuis la fin : trait { $number }…
review-whole-game =
    { $count ->
        [0] Aucune erreur dans toute la partie.
        [one] { $count } erreur dans toute la partie.
       *[other] { $count } erreurs dans toute la partie.
    }
review-after-line =
    { $count ->
        [0] Aucune erreur après le trait { $number }.
        [one] { $count } erreur après le trait { $number }.
       *[other] { $count } erreurs après le trait { $number }.
    }
review-too-deep = Avant, il n’y a que des estimations.
review-no-engine = Une partie du moteur n’a pas pu se charger : les positions précédentes ne sont pas calculées.
review-lost-from-start = Contre un jeu parfait, la partie était perdue d’avance.
review-lost-before = La partie était alors déjà perdue.
review-turned = Le trait { $number } a décidé la partie, c’est prouvé.
review-likely-turned = La partie a sans doute basculé au trait { $number }.
review-mistake =
    { $who ->
        [visitor] Vous avez
       *[other] { $name } a
    } tracé { $line }, ce qui a coûté { $count ->
        [one] { $count } carré.
       *[other] { $count } carrés.
    }
review-decisive-mistake =
    { $who ->
        [visitor] Vous avez
       *[other] { $name } a
    } tracé { $line }, ce qui a coûté { $count ->
        [one] { $count } carré
       *[other] { $count } carrés
    } et la partie.
review-better = { $line } était meilleur.
review-likely-mistake =
    { $who ->
        [visitor] Vous avez
       *[other] { $name } a
    } tracé { $line }, ce qui a sans doute coûté la partie. Le risque de perdre est passé d’environ { $before } % à { $after } %.
review-likely-better = { $line } semble meilleur.
review-entry = Trait { $number } : { $mistake }
review-before-line = On arrive au trait { $number }.
review-best-play = Si personne ne se trompe, cela finit ainsi : { $scores }.
review-unknown = Il est trop tôt pour dire qui gagne.
review-chances =
    { $draw ->
        [0] Chances estimées : { $first } { $win } %, { $second } { $loss } %.
       *[other] Chances estimées : { $first } { $win } %, { $second } { $loss } %, nul { $draw } %.
    }
review-end = Fin de la partie.
review-graph = Graphique montrant qui gagnait après chaque trait. Parcourez la partie pour l’entendre.
review-graph-key =
    Les barres montent tant que la victoire { $who ->
        [visitor] vous revient
       *[other] revient à { $name }
    }, si chacun joue au mieux. Sur le gris, rien n’est prouvé, et la courbe en tirets estime les chances.

puzzle-goal-boxes =
    { $needed ->
        [one] Visez { $needed } carré en tout.
       *[other] Visez { $needed } carrés en tout.
    }
puzzle-goal-win =
    { $needed ->
        [one] Il vous faut { $needed } carré pour gagner.
       *[other] Il vous faut { $needed } carrés pour gagner.
    }
puzzle-badge = Résolu
puzzle-retry = Réessayer
puzzle-show-solution = Voir la solution
puzzle-next-step = Étape suivante
puzzle-solution = Solution
puzzle-key-line = Le trait clé est { $line }, marqué sur la grille.
puzzle-no-solution = Le moteur n’a pas pu calculer le trait suivant.
puzzle-step-draws =
    { $who ->
        [visitor] Votre camp trace { $lines }.
       *[other] L’ordinateur trace { $lines }.
    }
puzzle-step-takes =
    { $who ->
        [visitor] Vous prenez
       *[other] L’ordinateur prend
    } { $count ->
        [one] { $count } carré.
       *[other] { $count } carrés.
    }
puzzle-step-line =
    { $who ->
        [visitor] Votre trait { $line }
       *[other] Le trait { $line } de l’ordinateur
    }
puzzle-step-opens-chain = { $subject } ouvre une longue chaîne de { $count }.
puzzle-status-failed = Pas tout à fait
puzzle-status-revealing = La solution
puzzle-status-solved = Résolu !
puzzle-good = Bien. Continuez.
puzzle-unchecked = Le moteur n’a pas pu vérifier ce trait à temps : continuez, et vous verrez.
puzzle-wrong =
    Pas celui-là. { $line } coûte { $cost ->
        [one] { $cost } carré
       *[other] { $cost } carrés
    } : vous ne pouvez plus en avoir que { $left }, et il vous en faut { $needed }.
puzzle-gives-up-control = C’est un carré de trop : vous n’avez plus rien à rendre, et vous perdez le contrôle.
puzzle-enough = Vous avez assez de carrés. Finissez votre tour !
puzzle-too-few =
    { $needed ->
        [one] Il vous fallait { $needed } carré.
       *[other] Il vous fallait { $needed } carrés.
    }
puzzle-try-again = Essayez encore.
puzzle-choose-retry = Choisissez « Réessayer » pour rejouer.
puzzle-watch = Regardez ce qui se passerait ensuite.
puzzle-played-out = L’ordinateur a joué la fin pour les deux camps.
puzzle-played-for =
    { $who ->
        [visitor] Pour vous : { $lines }.
       *[other] Pour lui : { $lines }.
    }
puzzle-not-saved = Le stockage de ce navigateur est bloqué ou plein : votre progression n’est pas enregistrée.

walkthrough-label = Exemple à jouer
walkthrough-show-me = Montrez-moi
walkthrough-start-again = Recommencer
walkthrough-onward = Continuer
walkthrough-done = Bravo !
walkthrough-that-line = Ce trait
walkthrough-also-best = Ça marche tout aussi bien !
walkthrough-follow = Ici, tracez le trait en pointillé, { $line }.

progress-puzzles = Résolus : { $count } sur { $all }
progress-next-puzzle = Prochain à résoudre
progress-lessons = Leçons terminées : { $count } sur { $all }
progress-start = Commencer
progress-next-lesson = Leçon suivante
progress-next-course = Ensuite : { $title }
progress-finished = Terminée
progress-begun = Résolus : { $count } sur { $all }

drill-theme =
    { $theme ->
        [claiming-boxes] Fermer des carrés
        [safe-lines] Traits sûrs
        [cheapest-sacrifice] Le plus petit sacrifice
        [pairs] Paires
        [double-deal] Double sacrifice
        [count-first] Compter d’abord
        [loops] Boucles
        [long-chain-rule] Règle des longues chaînes
        [best-safe-line] Le meilleur trait sûr
       *[early-sacrifice] Sacrifice précoce
    }
drill-difficulty =
    { $difficulty ->
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }
drill-prompt-claiming = Il y a des carrés à prendre. Gagnez en un seul tour.
drill-prompt-safe-line = Presque tous les traits cèdent quelque chose. Trouvez-en un qui ne cède rien.
drill-prompt-giving = Il n’y a plus de trait sûr. Choisissez quoi céder, et comment.
drill-prompt-taking = On vous offre des carrés. Combien faut-il en prendre ?
drill-prompt-best-safe-line = Plusieurs traits sont sûrs, mais la plupart ne gagnent pas.
drill-prompt-early-sacrifice = Aucun trait sûr ne suffit.
drill-prompt-wish =
    Vous avez joué en { $seat ->
        [first] premier
       *[second] second
    } : il vous faut un nombre { $parity ->
        [even] pair
       *[odd] impair
    } de longues chaînes.
drill-either = { $others } ou { $last }
drill-claiming = Commencez par { $lines }. Chaque carré vous fait rejouer : les { $all } sont à vous.
drill-safe-line = Seul { $lines } ne donne de troisième côté à aucun carré. C’est alors à l’adversaire de céder quelque chose.
drill-cheapest = Cédez un seul carré, avec { $lines }. L’adversaire le prend, puis doit vous en donner davantage.
drill-pair = Cédez une paire par son milieu, { $lines }. Si vous l’ouvrez par un bout, l’adversaire vous la rend, et vous finissez à { $own }–{ $other }.
drill-double-deal =
    { $count ->
        [one] Prenez { $count } carré,
       *[other] Prenez { $count } carrés,
    } puis rendez les deux derniers avec { $line }. En prenant les { $all }, il vous faudrait ouvrir le reste,
    et vous finiriez à { $own }–{ $other }.
drill-loop = Prenez { $count } carrés, puis coupez les quatre derniers en deux paires. En prenant les { $all }, vous perdriez le contrôle, et vous finiriez à { $own }–{ $other }.
drill-take-all = Prenez les { $all }. Ici, le contrôle coûte trop cher : si vous en rendiez { $back }, vous finiriez à { $own }–{ $other }.
drill-draw = Tracez { $lines }.
drill-early-sacrifice =
    { $count ->
        [one] Cédez { $count } carré tout de suite, avec { $lines }.
       *[other] Cédez { $count } carrés tout de suite, avec { $lines }.
    }
drill-chains-exactly =
    { $count ->
        [1] Si chacun joue bien, il y aura 1 longue chaîne, et c’est l’adversaire qui l’ouvrira.
       *[other] Si chacun joue bien, il y aura { $count } longues chaînes, et l’adversaire ouvrira la première.
    }
drill-chains-as-wanted =
    Si chacun joue bien, il y aura un nombre { $parity ->
        [even] pair
       *[odd] impair
    } de longues chaînes, et l’adversaire ouvrira la première.
drill-chains-unsettled = La règle des longues chaînes ne tranche pas ici : comptez aussi les carrés.
drill-other-safe-lines = Tout autre trait sûr donne { $own }–{ $other } au maximum.
drill-safe-lines = Un trait sûr donne { $own }–{ $other } au maximum.
drill-result = En jouant au mieux, vous gagnez { $own }–{ $other }.
drill-not-loaded = Les problèmes n’ont pas pu se charger. Si un nouvel essai ne suffit pas, rechargez la page.
drill-load-again = Nouvel essai

trainer-no-script = Il faut JavaScript pour s’entraîner.
trainer-rated = Un problème coté { $rating }
trainer-missed-before = Un problème que vous aviez manqué
trainer-tried-before = Un problème déjà tenté
trainer-from-your-game = Tiré d’une de vos parties
trainer-rating = Votre cote : { $rating }
trainer-rating-up = Votre cote : { $rating }, en hausse de { $change }
trainer-rating-down = Votre cote : { $rating }, en baisse de { $change }
trainer-next = Problème suivant
trainer-theme = Travailler
trainer-anything = Tous les thèmes
trainer-own-mistakes = Mes propres erreurs
trainer-solved =
    { $count ->
        [one] { $count } problème résolu sans aide
       *[other] { $count } problèmes résolus sans aide
    }
trainer-mistake-prompt =
    { $count ->
        [one] Ici, vous avez tracé { $line }, ce qui a coûté { $count } carré. Trouvez mieux.
       *[other] Ici, vous avez tracé { $line }, ce qui a coûté { $count } carrés. Trouvez mieux.
    }
trainer-mistake-explanation = En jouant au mieux, votre total monte à { $best }. Après { $line }, c’était { $left } au maximum.
trainer-no-mistakes = Rien à travailler pour l’instant. Faites le bilan d’une partie contre l’ordinateur, et vous retrouverez vos erreurs ici.
trainer-no-such-theme = « { $text } » n’est pas un thème : choisissez parmi { $themes }

daily-no-script = Il faut JavaScript pour le problème du jour.
daily-solved =
    { $tries ->
        [1] Résolu du premier coup.
       *[other] Résolu en { $tries } essais.
    }
daily-solved-with-help = Résolu avec un indice.
daily-shown = Solution affichée.
daily-streak =
    { $count ->
        [one] Série : { $count } jour.
       *[other] Série : { $count } jours.
    }
daily-would-end-streak = Voir la solution mettrait fin à votre série.
daily-would-not-count = Si vous regardez la solution, le problème de ce jour ne comptera pas comme résolu.
daily-keep-trying = Chercher encore
daily-show-anyway = La voir quand même
daily-share = Partager le résultat
daily-headline = Problème de pipopipette, { $date }
daily-copied = Copié ! Cela ne dévoile la solution à personne.
daily-new-day = Nouveau jour, nouveau problème !
daily-open-new = L’ouvrir
daily-calendar = Problèmes précédents
daily-earlier-month = Mois précédent
daily-later-month = Mois suivant
daily-weekdays = Lu Ma Me Je Ve Sa Di
daily-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
daily-day = { $number } { $month }
daily-day-solved = { $number } { $month }, résolu

worksheet-no-script = Il faut JavaScript pour créer une fiche.
worksheet-no-such-sheet = il ne désigne aucune fiche, en voici donc une autre
worksheet-count = Problèmes
worksheet-difficulty = Difficulté
worksheet-shuffle = Autres problèmes
worksheet-print = Imprimer
worksheet-title = Problèmes de pipopipette : { $difficulty }, série { $seed }
worksheet-answers = Corrigé : { $difficulty }, série { $seed }
worksheet-name = Nom
worksheet-opponent = Adv.
worksheet-how = Dans chaque problème, c’est à vous de jouer. Tracez votre meilleur trait. S’il y a des carrés à prendre, montrez combien vous en prenez et, s’il le faut, le trait qui rend les autres. Les carrés marqués { $other } sont à l’adversaire.
worksheet-task = { $prompt } Il vous faut { $needed } carrés pour gagner.

tree-label = Coups et variantes
tree-variation = Variante
tree-keys = Dans la liste, ← et → reculent et avancent, et ↑ et ↓ changent de variante.
tree-starting-position = Position de départ
tree-start = Début
tree-end = Fin
tree-at-start = Début de la partie.
tree-at-line = Trait { $number } : { $drew }
tree-also-tried = Autres traits ici : { $lines }.
tree-fault-open-comment = le commentaire « { $text } » n’a pas d’accolade fermante
tree-fault-long-comment = le commentaire « { $text } » dépasse { $most } caractères
tree-fault-open-variation = une variante n’est pas fermée par « ) »
tree-fault-stray-mark = « { $text } » ferme ce qui n’a jamais été ouvert
tree-fault-no-line-before = « { $text } » doit suivre le trait dont il s’agit
tree-fault-same-line = une variante à la place de { $line } commence aussi par { $line } : commencez-la au premier trait qui diffère
tree-fault-too-large = il y a plus de { $most } traits en tout
replay-label = Partie commentée

analysis-label = Grille d’analyse
analysis-no-script = Il faut JavaScript pour analyser.
analysis-wins = { $name } gagne { $own }–{ $other }
analysis-draws = Nul, { $own }–{ $other }
analysis-loses = { $name } perd { $own }–{ $other }
analysis-row = { $outcome } : { $lines }.
analysis-row-estimate = Estimation pour { $line } : { $chances }.
analysis-all-equal = { $outcome }, quel que soit le prochain trait.
analysis-cell-best = { $cell }, le meilleur : { $outcome }
analysis-cell-proven = { $cell } : { $outcome }
analysis-cell-unproven = { $cell }, non prouvé
analysis-cell-estimate = { $cell }, estimation : { $chances }
analysis-key = Un nombre est prouvé : c’est l’avance finale pour { $name } après ce trait, si personne ne se trompe. Les traits gagnants sont entourés, et les meilleurs ont une pastille pleine. Un pourcentage n’est qu’une estimation des chances de gagner.
analysis-values = Traits, les meilleurs d’abord
analysis-thinking = Calcul. Traits prouvés : { $count } sur { $all }.
analysis-stopped = Arrêté. Traits prouvés : { $count } sur { $all }.
analysis-complete = Tous les traits sont prouvés.
analysis-too-open = Il y a encore trop de possibilités pour prouver quoi que ce soit.
analysis-no-engine = Le moteur n’a pas pu se charger.
analysis-in-crowd = À plus de deux joueurs, on ne peut pas prouver qu’un trait est le meilleur.
analysis-stop = Stop
analysis-think = Calculer
analysis-comment = Commentaire sur cette position
analysis-promote = Rendre principale
analysis-promoted = C’est maintenant la variante principale.
analysis-delete-line = Supprimer la suite
analysis-deleted = Supprimé.
analysis-restored = C’est rétabli.
analysis-deleted-lines =
    { $count ->
        [one] { $count } trait supprimé.
       *[other] { $count } traits supprimés.
    }
analysis-full = Une analyse contient { $most } traits au plus. Supprimez une variante pour faire de la place.
analysis-open-title = Ouvrir ou composer une partie
analysis-paste = Collez des coups, un dessin, un lien ou une partie de Little Golem
analysis-open = Ouvrir
analysis-not-opened = Impossible de l’ouvrir : { $fault }.
analysis-fault-cut-short = le lien est tronqué
analysis-fault-no-position = le lien ne contient aucune position
analysis-fault-too-long = le texte dépasse 8 Mo
analysis-fault-by-link = une partie par lien s’analyse une fois terminée
analysis-play-title = Jouer à partir d’ici
analysis-play = Jouer
analysis-share-title = Partager ou enregistrer
analysis-copy-notation = Copier en texte
analysis-copy-golem = Copier pour Little Golem
analysis-save-picture = Enregistrer l’image
analysis-output = Texte à copier
analysis-copied = Copié.
analysis-not-copied = Le presse-papiers est indisponible. Copiez le texte du cadre ci-dessous.
analysis-too-long-for-link = Cette analyse est trop longue pour un lien. Copiez-la plutôt en texte.
analysis-earlier-title = Analyses précédentes
analysis-none-earlier = Quand vous ouvrez une autre partie, celle de la grille est gardée ici.
analysis-earlier = { $date } : { $beginning } (traits : { $lines }, commentaires : { $comments })
analysis-unreadable = Une analyse enregistrée était illisible. Ses données sont conservées.
analysis-erased = Votre analyse a été effacée dans une autre fenêtre.
analysis-place-deleted = La position affichée a été supprimée dans une autre fenêtre.
analysis-not-saved = Le stockage de ce navigateur est bloqué ou plein : cette analyse n’est pas enregistrée. Copiez-la en texte pour la garder.

nimstring-title = Nimstring
nimstring-show = Voir la valeur de chaque région
nimstring-region =
    { $count ->
        [one] { $count } carré en { $first } : { $value }
       *[other] { $count } carrés depuis { $first } : { $value }
    }
nimstring-working = calcul…
nimstring-unknown = non calculé à temps
nimstring-loony = ☽, lunatique
nimstring-choice = { $name } peut tout prendre ou en rendre, et donc avoir le contrôle.
nimstring-wins = Au total : { $value }. { $name } peut gagner la lutte pour le contrôle.
nimstring-loses = Au total : ∗0. { $name } perd la lutte pour le contrôle.
nimstring-key = Nimstring ignore le score : le contrôle peut donc coûter plus qu’il ne rapporte.

editor-begin = Composer une position
editor-status = Composition
editor-help = Choisissez un trait pour le tracer ou l’effacer. Choisissez le milieu d’un carré pour changer son propriétaire.
editor-changed = { $cell }.
editor-possible = Cette position est possible.
editor-impossible = Pas encore possible : { $fault }.
editor-to-move = À { $name } de jouer
editor-finish = L’analyser
editor-clear = Vider
editor-cancel = Abandonner
editor-cancelled = La position que vous prépariez est abandonnée.

golem-fault = tour { $number }, « { $text } » : { $fault }
golem-not-a-turn = écrivez un tour sous la forme ;b[hdb] ou ;r[vce]
golem-only-headers = cet enregistrement a des en-têtes, mais ni taille ni tours
golem-not-a-line = « { $text } » n’est pas un trait : écrivez h ou v, une rangée et une colonne, comme hdb
golem-out-of-turn = c’est à l’autre joueur
golem-goes-on = { $line } ne ferme aucun carré, le tour s’arrête donc là
golem-stops-early = { $line } ferme un carré, le tour doit donc continuer
golem-after-the-end = la partie continue après l’abandon
golem-cannot-hold = Le format de Little Golem n’accepte que les parties à deux, sur une grille vide et carrée.

archive-no-script = Il faut JavaScript pour voir vos parties.
archive-filter = Afficher
archive-all = Toutes
archive-your-turn = À vous
archive-their-turn = À l’adversaire
archive-unsent = Envoyez votre coup
archive-unfinished = En cours
archive-won = Victoire
archive-lost = Défaite
archive-drawn = Nul
archive-won-by = { $name } a gagné
archive-standing = { $status } : { $scores }
archive-first-ending = C’est la première fin jouée, donc celle qui compte.
archive-later-way = Vous l’avez aussi jouée autrement, pour vous entraîner. { $standing }
archive-opponent = Adversaire
archive-anyone = Tous
archive-friends = Amis sur cet écran
archive-by-link = Amis à distance
archive-friend-by-link = Un ami, par lien
archive-named-by-link = { $name }, par lien
archive-live = Partie en direct
archive-named-live = { $name }, en direct
archive-resigned =
    { $who ->
        [visitor] Vous avez abandonné
       *[other] { $name } a abandonné
    }
archive-no-relay = Ce lien mène à une partie en direct, et ce site n’en propose pas pour le moment.
archive-undated = Date inconnue
archive-empty = Aucune partie pour l’instant. Jouez-en une, et vous la retrouverez ici.
archive-none-fit = Aucune de vos parties ne correspond.
archive-count =
    { $count ->
        [one] { $count } partie.
       *[other] { $count } parties, les plus récentes d’abord.
    }
archive-range = Parties { $first } à { $last } sur { $count }, les plus récentes d’abord.
archive-newer = Plus récentes
archive-older = Plus anciennes
archive-open = Ouvrir
archive-resume = Reprendre
archive-analyse = Analyser
archive-delete = Supprimer
archive-delete-label = Supprimer { $title }
archive-deleted = La partie est supprimée.
archive-deleted-with-result = La partie est supprimée, et ne compte plus dans vos statistiques.
archive-deleted-several = { $count } parties sont supprimées. « Annuler » les rétablit une à une.

post-take-turn = Jouez votre coup, puis envoyez le lien.
post-send-turn = Envoyez maintenant le lien à votre ami. Il jouera à son tour et vous en renverra un.
post-turn-unfinished = Votre ami a encore un trait à tracer. Demandez-lui de finir son tour et de renvoyer le lien.
post-send-result = La partie est terminée. Envoyez le lien pour que votre ami en voie la fin.
post-send = Envoyer le lien
post-copied = Lien copié. Collez-le dans un message à votre ami.
post-name = Votre nom, qui figure dans le lien
post-link = Le lien à envoyer
post-back-to-list = Retour à mes parties
post-old-link = C’est un ancien lien. Voici où en est la partie.
post-changed = Ce lien change des traits antérieurs. Les deux versions sont gardées, et voici celle que vous aviez.
post-drew-for-you = Ce lien contient des traits à vous qui n’ont pas été tracés dans ce navigateur. Les deux versions sont gardées, et voici celle que vous aviez.
post-use-theirs = Prendre celle du lien
post-swapped = Voici l’autre version. Les deux sont gardées.
post-swap-back = Revenir à l’autre
post-other-seat = Je suis l’autre joueur
post-other-versions = Autres versions de cette partie
post-version = Prendre celle où le trait { $number } est { $line }
post-gone = Cette partie a été effacée dans une autre fenêtre.
post-not-saved = Le stockage de ce navigateur est bloqué ou plein : les parties ne sont pas gardées. Une partie par lien continue dans ses liens.
post-fault-cut-short = il est tronqué
post-fault-other-board = il n’est pas fait pour la grille où sa partie a commencé, ou pas pour deux joueurs

live-title = Partie en direct
live-invite = Envoyez ce lien à un ami, ou faites-lui scanner le code.
live-qr-code = Code QR de l’invitation
live-on-this-screen = Jouer sur cet écran
live-by-link = Jouer par lien
live-invited = On vous invite à une partie à { $count }. La grille : { $board }.
live-name = Votre nom
live-join = Rejoindre la partie
live-join-note = Vous vous connecterez au relais de ce site, qui transmet les coups sans pouvoir les lire.
live-already-in = Vous avez déjà une place dans cette partie.
live-join-as-another = Rejoindre comme autre joueur
live-full = Toutes les places de cette partie sont prises. Demandez une nouvelle invitation.
live-awaits-seat = Vous aurez votre place dès que la personne qui vous invite sera là.
live-connected = en ligne
live-connecting = connexion…
live-not-joined = pas encore là
live-away = hors ligne
live-unknown = injoignable
live-is-connected = { $name } est là.
live-is-away = { $name } n’est pas là.
live-unreachable = Le relais est injoignable, et la page continue d’essayer. En attendant, vous pouvez envoyer la partie sous forme de lien.
live-forgotten = Le relais n’a plus rien de { $name }. S’il manque un de ses coups, il arrivera à son retour. Vous pouvez aussi lui envoyer la partie sous forme de lien.
live-take-back = Demander à annuler
live-asks = { $name } demande à annuler son dernier trait.
live-allow = Accepter
live-refuse = Refuser
live-awaits-answer = Vous avez demandé à annuler votre dernier trait.
live-refused = La réponse est non : votre trait reste.
live-resign = Abandonner
live-resign-question = Abandonner et terminer la partie ?
live-resign-yes = Oui, abandonner
live-resigned =
    { $who ->
        [visitor] Vous avez abandonné.
       *[other] { $name } a abandonné.
    }
live-wants-rematch = { $name } veut rejouer.
live-awaits-rematch = { $name } n’a pas encore rejoint la nouvelle partie.
live-withdrawn = Cette invitation a été retirée. Demandez-en une nouvelle.
live-new-link = Voici un nouveau lien. Le précédent ne fonctionne plus.
live-cannot-join = Le relais est injoignable, et la page continue d’essayer. Votre ami peut aussi vous envoyer la partie sous forme de lien.
live-not-sent = Pas encore envoyé
live-resign-no = Continuer
live-rematch-begun = Nouvelle partie.
live-not-stored = Cette partie en direct n’est pas dans ce navigateur. Ouvrez plutôt son invitation.
live-not-saved = Le stockage de ce navigateur est bloqué ou plein. Si vous fermez ou rechargez la page, vous perdrez votre place.

data-import = Importer
data-erase = Effacer
data-erase-label = Tout effacer ?
data-erase-question = Tout effacer ? Seul un export permettra de le retrouver.
data-erase-no = Garder
data-erase-yes = Oui, effacer
data-erased = Tout ce qui était enregistré ici a été effacé.
data-erased-but-copy = Toutes vos données enregistrées ici ont été effacées. La copie hors ligne du site reste : elle ne contient rien sur vous.
data-erased-only-here = Le site peut avoir un stockage distinct dans un onglet, sur l’écran d’accueil et dans le cadre d’un autre site, et chacun s’efface sur place.
data-no-script = Il faut JavaScript pour exporter, importer ou effacer.
data-blocked = Le stockage de ce navigateur est bloqué : rien n’est enregistré.
data-counting = Décompte de ce qui est enregistré…
data-nothing = Rien n’est enregistré dans ce navigateur.
data-stored = Enregistré dans ce navigateur : { $things }.
data-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
data-solved =
    { $count ->
        [one] { $count } problème résolu
       *[other] { $count } problèmes résolus
    }
data-tries =
    { $count ->
        [one] { $count } essai de problème
       *[other] { $count } essais de problèmes
    }
data-mistakes =
    { $count ->
        [one] { $count } erreur à travailler
       *[other] { $count } erreurs à travailler
    }
data-games =
    { $count ->
        [one] { $count } partie enregistrée
       *[other] { $count } parties enregistrées
    }
data-studies =
    { $count ->
        [one] { $count } analyse
       *[other] { $count } analyses
    }
data-settings = vos réglages
data-consent = votre réponse sur le comptage des visites
data-unreadable =
    { $count ->
        [one] { $count } élément illisible
       *[other] { $count } éléments illisibles
    }
data-copies =
    { $count ->
        [one] { $count } copie de données illisibles
       *[other] { $count } copies de données illisibles
    }
data-importing = Importation…
data-imported = Importé : { $things }.
data-nothing-new = Ce fichier ne contient rien de nouveau.
data-left-out = Le plus récent est passé en premier, et la place a manqué pour { $things }. Gardez le fichier : il contient toujours tout.
data-passed-over = Une partie en cours ici reste sur sa grille ; le menu permet de reprendre celle du fichier.
data-too-large = Ce fichier est trop gros pour être un export : la limite est de 32 Mo.
data-not-an-export = Ce fichier n’est pas un export de pipopipette, ou il est tronqué.
data-newer = Ce fichier vient d’une version plus récente de ce site.
data-damaged = Ce fichier est abîmé : son élément « { $item } » est illisible.
data-no-room = Le stockage de ce navigateur est bloqué ou plein.
data-unchanged = Rien n’a été modifié.

page-load-failed = Le jeu n’a pas pu se charger. Rechargez la page.
page-browser-too-old = Ce navigateur est trop ancien pour le jeu.
page-wasm-blocked = Le jeu a besoin de WebAssembly, qui est bloqué.
page-frame-sandboxed = Ce cadre bloque le jeu. Son sandbox doit aussi avoir allow-same-origin.

page-privacy-link = Confidentialité
page-privacy-note = Vos parties et vos statistiques restent dans ce navigateur.
page-privacy-note-scripts = Le jeu garde vos parties et vos statistiques dans ce navigateur, où des scripts d’autres sites peuvent les lire.
page-privacy-note-counting = Les visites ne sont comptées qu’avec votre accord.
page-privacy-note-live = Dans une partie en direct, vos coups et votre nom sont envoyés, chiffrés, aux autres joueurs.
page-frame-summary = Vos parties sont gardées dans ce cadre : exporter ou effacer
page-frame-storage = Un cadre sur un autre site a son propre stockage, hors de portée de la page de confidentialité. Safari ne le garde que pour cette visite.
page-counting-off = Les visites ne sont pas comptées, et le jeu ne dépose aucun cookie.
page-counting-on =
    Si vous l’acceptez, et seulement alors, ce site compte les visites avec Google Analytics. Google dépose
    alors des cookies, et reçoit le titre et l’adresse de chaque page (sans ce qui suit un « ? » ou un
    « # »), votre adresse IP et des détails sur votre navigateur. Il ne reçoit jamais un coup. Si votre
    navigateur envoie Global Privacy Control, rien ne vous est demandé et rien n’est compté. Votre réponse est
    enregistrée dans ce navigateur. Un non, ou « Effacer », arrête le comptage et retire ces cookies.
page-change-answer = Changer ma réponse
page-no-other-sites =
    { $counting ->
        [on] En dehors de cela, les pages de ce site ne chargent rien d’un autre site.
       *[off] Les pages de ce site ne chargent rien d’un autre site.
    }
page-other-sites =
    { $counting ->
        [on] En dehors de cela, les pages de ce site peuvent charger du contenu de { $hosts }.
       *[off] Les pages de ce site peuvent charger du contenu de { $hosts }.
    }
page-other-sites-see = Ces sites voient votre adresse IP, et peuvent déposer des cookies ou compter les visites.
page-other-sites-redirect = Ils peuvent aussi rediriger une requête vers un autre site.
page-other-scripts =
    Les pages de ce site peuvent exécuter des scripts qui viennent de { $hosts } ou y envoient des données. Un tel
    script peut compter vos visites sans le demander. Il peut lire et envoyer l’adresse entière d’une page, avec les
    coups et les noms après le « # », et tout ce que ce site garde dans votre navigateur.
page-offline-copy =
    Pour fonctionner sans réseau, ce site garde une copie de ses propres pages et fichiers dans le stockage
    en cache de votre navigateur, sous un nom qui commence par « { $name } ». Cette copie est la même pour
    tous et ne contient rien sur vous : « Effacer » la laisse donc en place. Elle disparaît si vous effacez
    les données de ce site dans les réglages du navigateur.
page-relay =
    Quand vous proposez, rejoignez ou reprenez une partie en direct, et seulement alors, votre navigateur se
    connecte à un relais : { $host }. Le relais voit votre adresse IP, votre navigateur, les moments où vous êtes en
    ligne, qui d’autre est dans la même partie, ainsi que l’heure et la taille de chaque message. Il ne peut ni lire
    ni modifier vos coups ou votre nom : ils sont chiffrés avec une clé qui ne figure que dans l’invitation et dans
    les navigateurs des joueurs. Quiconque a l’invitation peut les lire. Il est demandé au relais de garder votre
    dernier message 30 jours, pour que les autres puissent se mettre à jour, et cette copie ne peut pas être effacée
    d’ici. Un export contient les clés de vos parties en direct : gardez-le pour vous.
page-relay-own-host = l’adresse de ce site
page-any-other-site = tout autre site
page-consent-label = Comptage des visites
page-consent-question = Ce site peut-il compter votre visite avec Google Analytics ? Celui-ci dépose des cookies, et ne reçoit jamais vos coups.
page-consent-no = Non, merci
page-consent-yes = Oui, comptez-moi

page-language-name = Français
page-diagram = Diagramme
page-to-move =
    { $who ->
        [visitor] C’est à vous de jouer.
       *[other] C’est à { $name } de jouer.
    }
page-numbered-line = { $number }. { $name } { $line }
page-instead = Ou bien :
page-analysis-example = Ici, un seul trait gagne, et tous les autres perdent. Tracez-en un pour voir la suite, ou appuyez sur « Début » pour avoir une grille vide.
page-puzzle-title = Problème { $number }
page-puzzles-title = Problèmes
page-puzzles-introduction = Dans chacun, c’est à vous de jouer. Allez jusqu’au bout : tout trait qui permet encore d’atteindre l’objectif est accepté.
page-draft-label = Brouillon.
page-draft-explanation = Seul cet aperçu le montre : il n’est pas publié.
page-draft-future = Sa date n’est pas encore arrivée : seul cet aperçu le montre.
page-draft-expired = Il a expiré : seul cet aperçu le montre.
page-draft-title = { $title } (brouillon)
page-tag-title = Mot-clé « { $tag } »
page-list-title = { $title }, page { $number }
page-list-position = Page { $number } sur { $count }
page-all-pages = Toutes les pages
page-list-previous = Page précédente
page-list-next = Page suivante
page-not-found-title = Page introuvable
page-not-found = Il n’y a pas de page à cette adresse.
page-not-found-offline = Le site est injoignable, et sa copie hors ligne n’a rien à cette adresse. Réessayez une fois en ligne.
page-not-found-onward = Essayez la [page d’accueil](/).
page-alert-note = Remarque
page-alert-tip = Astuce
page-alert-important = Important
page-alert-warning = Avertissement
page-alert-caution = Attention
page-task-done = Fait
page-task-to-do = À faire
page-code-copy = Copier
page-code-copied = Copié
page-code-not-copied = Non copié
page-footnotes = Notes de bas de page
page-footnote-back = Retour au texte
page-pen-number = Joueur { $number }
page-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

theme-skip-link = Aller au contenu
theme-main-navigation = Principale
theme-footer-navigation = Plus
theme-languages = Langues
theme-tags = Mots-clés
theme-pager = Précédent et suivant
theme-previous = Précédent :
theme-next = Suivant :
theme-older = Plus ancien :
theme-newer = Plus récent :
theme-menu = Menu
theme-contents = Sur cette page
theme-section = Dans cette section
theme-trail = Vous êtes ici
theme-search = Rechercher
theme-close = Fermer
page-lesson = Leçon { $number } sur { $count }
page-search-more = Plus de résultats
page-search-none = Aucun résultat.
page-search-found = Pages trouvées : { $number }
page-search-failed = La recherche n’a pas pu se charger. Essayez de recharger la page.
