# Model-made, and not yet checked by a native speaker.

## The language, and how it writes numbers and dates

language-name = Français
thousands-separator = { "\u202F" }
decimal-separator = ,
date = { $day }/{ $month }/{ $year }

## Short facts, which stand in a row with the separator between them

tag-separator = { " · " }
co-op = coop
edition = édition { $number }
unranked-tag = non classé
wave-tag = vague { $number }
player-tag = J{ $player }
points =
    { $count ->
        [one] { $points } point
        [many] { $points } de points
       *[other] { $points } points
    }
percent = { $number }{ "\u202F" }%
unfinished = inachevée
outcome-victory = victoire
outcome-landed = invasion
outcome-destroyed = canon détruit
mark-bot = bot
mark-practice = exercice
mark-own_rules = règles perso
mark-taken_over = reprise en main
mark-retried = nouvel essai
mark-late_start = départ avancé
mark-chosen_seed = graine choisie
mark-slowed = ralenti
mark-race = course
mark-locked = contenu verrouillé
threat-tag = Menace { $level }
nameless = Anonyme

## The title

continue = Continuer
start = Jouer
mode-Campaign = Campagne
mode-Classic = Classique
mode-Endless = Sans fin
mode-Daily = Défi du jour
mode-Practice = Exercice
mode-Rush = Boss rush
mode-help-Campaign = La campagne : cinq secteurs, cinq boss.
mode-help-Classic = Un tir, un envahisseur, un point. Rien ne doit atterrir.
mode-help-Endless = De nouvelles vagues, tant que vous tenez.
mode-help-Practice = Toute vague d’un secteur déjà atteint.
mode-help-Rush = Tous les boss à la suite, avec des modules entre deux.
daily-help = Aujourd’hui, pour tous : { $facts }
threat = Menace
twist = Variante
threat-help-none = Chaque niveau ajoute une règle et majore le score final. Gagnez pour débloquer le suivant.
threat-help =
    { $level ->
        [1] { $name } : { $text } Score final +{ $bonus } %.
       *[other] { $name } : { $text } Règles cumulées, score final +{ $bonus } %.
    }
field-manual = Manuel de combat
co-op-title = Coop
co-op-help = Deux canons, sur un seul clavier ou à la manette.
cannon = Canon
cannon-of-player = Canon du joueur { $player }
cannon-sentinel = Sentinelle
cannon-scatter = Tromblon
cannon-harpoon = Harpon
cannon-prism = Prisme
cannon-mason = Maçon
cannon-help-sentinel = Un tir régulier, une attraction sur tout le ciel et une grande lance.
cannon-help-scatter = Un large éventail qui faiblit en altitude. Tout se joue de près.
cannon-help-harpoon = Son attraction, rapide, n’arrache que les colonnes au-dessus.
cannon-help-prism = Un tir faible, et une lance à trois charges qui se régénèrent.
cannon-help-mason = Sa touche de lance bâtit un bunker. Les ennemis attirés se brisent sur ses pointes.
difficulty = Difficulté
difficulty-Easy = Facile
difficulty-Normal = Normal
difficulty-Hard = Difficile
difficulty-help-Easy = Attaques plus lentes, et un atterrissage ne coûte qu’une vie.
difficulty-help-Normal = Trois vies, et un dôme qui encaisse un atterrissage par secteur.
difficulty-help-Hard = Attaques plus vives et plus larges, un seul dôme pour toute la partie.
rules = Règles
built-in = D’origine
rules-help = Règles perso : parties non classées.
rules-file-help = { $name } ({ $number } sur { $count }). Règles perso : parties non classées.
scores = Scores
replays = Replays
saved-runs = Sauvegardes
settings = Options
quit = Quitter
back = Retour
key-to-start = { $key } : jouer
key-to-choose = { $key } : choisir
q-to-quit = Q : quitter

## Pages

new-run = Nouvelle partie
new-run-help = Votre autre partie reste dans Sauvegardes.
co-op-keys = Joueur 1 : { $move1 } et { $fire1 }. Joueur 2 : { $move2 } et { $fire2 }. Appuyez sur un bouton pour ajouter une manette : la première va au joueur 2.
practice-wave = { $number }{ $letter }. { $name }
practice-boss = { $number }. { $name }  ★ boss
practice-note = Atteignez un secteur en campagne pour voir ses vagues ici.
high-scores = Records
table = Classement
score-row = { $place }.  { $points }
no-scores = Aucun score. Terminez une partie pour en inscrire un.
no-replays = Vos dernières parties s’afficheront ici.
watch-replay = Voir le replay
key-to-race = { $key } : course
race-this-run = Faire la course
race-help = Les mêmes vagues, contre son fantôme. Non classé, sauf sur le Défi du jour en cours.
export = Exporter en fichier
export-help = Envoyez le fichier à un ami : il le déposera sur sa fenêtre.
friends = Parties d’amis
friends-note = Déposez le replay d’un ami sur cette fenêtre pour l’ajouter ici.
claim = Ce sont mes parties
claim-help = Pour vos parties issues d’une copie ou d’une autre machine.
claim-question = Les récupérer ?
claim-note = Toutes les parties de même origine compteront pour vos scores et vos exploits. C’est irréversible.
leave-them = Ne rien changer
practice-targets = Argent à { $silver }, or à { $gold } avec l’attraction
practice-best = { $medal }, { $points }
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
saved-run = Sauvegarde
saved-runs-note = Une partie reste ici, sauf si vous la finissez, recommencez ou supprimez.
delete = Supprimer
delete-question = Supprimer la partie ?
delete-note = Une partie supprimée est perdue pour de bon.
keep-saved-run = La garder
paused = Pause
resume = Reprendre
your-build = Équipement
restart = Recommencer
take-over = Prendre la main
take-over-help = Jouez à partir d’ici, en non classé.
main-menu = Menu principal
leaving-saves = Quitter sauvegarde la partie.
key-to-resume = { $key } : reprendre
q-again-to-quit = Encore Q : quitter
restart-question = Recommencer ?
restart-note = Cette partie s’arrête ici et reste dans les replays.
keep-playing = Continuer cette partie

## Settings

on = Oui
off = Non
language = Langue
language-automatic = Automatique
music = Musique
effects = Effets
full-screen = Plein écran
full-screen-help = F11 et Alt+Entrée le font à tout moment.
whole-scales = Échelle entière
whole-scales-help = Tous les pixels ont la même taille, avec une bordure si la fenêtre ne tombe pas juste.
vsync = V-Sync
vsync-help = Sans elle, le jeu affiche autant d’images que possible.
screen-shake = Secousses d’écran
screen-shake-help = À 0 %, les gros impacts ne figent plus l’image non plus.
rumble = Vibrations
reduced-flashing = Flashs réduits
reduced-flashing-help = Aucun flash blanc à l’impact, explosions adoucies.
background-dimming = Décor assombri
auto-fire = Tir auto
auto-fire-help = Le canon tire tout seul.
your-name = Votre nom
open-everything = Tout débloquer
open-everything-help = Tous les canons, modes et niveaux de Menace, sans aucun exploit.
game-speed = Vitesse du jeu
game-speed-help = En dessous de 100 %, la partie n’est pas classée.

## Controls

controls = Commandes
controls-note = Les menus gardent leurs touches. Échap et Start mettent toujours en pause.
rebinding-note = Échap ou Start annule. Retour arrière efface.
device = Appareil
scheme-Keyboard = Clavier
scheme-Pad = Manette
scheme-FirstPlayer = Clavier coop, joueur 1
scheme-SecondPlayer = Clavier coop, joueur 2
move = Bouger
player-moves = Bouger J{ $player }
action-Left = Gauche
action-Right = Droite
action-Fire = Tir
action-Lance = Lance
action-build = Bâtir
action-Pull = Attirer
action-Pause = Pause
or-binding = { "    " }ou
unbound = -
press-a-key = Quelle touche ?
press-a-button = Quel bouton ?
conflict = { $key }  ! aussi { $action }
conflict-with-partner = { $key }  ! aussi { $action } de l’autre joueur
restore-defaults = Réinitialiser
numbered-button = Bouton { $number }
control-ArrowLeft = ←
control-ArrowRight = →
control-ArrowUp = ↑
control-ArrowDown = ↓
control-Escape = Échap
control-Enter = Entrée
control-Space = Espace
control-Tab = Tab
control-Slash = /
control-PageUp = Pg↑
control-PageDown = Pg↓
control-ControlLeft = Ctrl G
control-ControlRight = Ctrl D
control-ShiftLeft = Maj G
control-ShiftRight = Maj D
control-AltLeft = Alt
control-AltRight = Alt Gr
control-PadSouth = Sud
control-PadEast = Est
control-PadNorth = Nord
control-PadWest = Ouest
control-PadStart = Start
control-PadSelect = Select
control-PadDPadLeft = ◀
control-PadDPadRight = ▶
control-PadDPadUp = ↑
control-PadDPadDown = ↓
control-PadLeftTrigger = LB
control-PadRightTrigger = RB
control-PadLeftTrigger2 = LT
control-PadRightTrigger2 = RT

## Touch. These stand in for the name of a key, or for a sentence that names one.

touch-Left = Glisser
touch-Fire = Toucher
touch-Pull = Glisser ↓
touch-Lance = Balayer ↑
touch-to-choose = Touchez pour choisir
touch-to-skip = Passer
touch-card = Touchez la carte voulue
touch-lesson-move = Glissez n’importe où pour bouger
touch-lesson-fire = Le canon tire tant que vous touchez l’écran
touch-lesson-lance = Lance prête : balayez vers le haut pour brûler la colonne
touch-lesson-pull = Glissez sous la ligne pour les attirer. Vous ne risquez encore rien
touch-lesson-let-go = Remontez le doigt : ils sont assez bas
touch-lesson-volley = Ils chargent une salve. Glissez sous la ligne pour l’interrompre
touch-lesson-build = Balayez vers le haut pour bâtir un bunker. Les ennemis attirés s’y brisent

## Files, in a browser

files = Fichiers
files-help = Importez des replays et des règles, ou exportez des règles.
open-files = Ouvrir des fichiers
open-files-help = Replays (.gfr) ou règles (.toml). Vous pouvez aussi les déposer sur la page.
built-in-rules = Règles d’origine
download = Télécharger
download-help = Modifiez le fichier dans un éditeur de texte, puis rouvrez-le ici.

## In play

score = Score
best = Record { $points }
no-best = Aucun record
new-best = ★ Record ! ★
time = Temps
streak = Série
lance-ready =
    { $charges ->
        [1] Prête : { $key }
       *[other] { $charges } prêtes : { $key }
    }
scrap = Ferraille
picks-earned =
    { $count ->
        [one] { $count } module gagné
       *[other] { $count } modules gagnés
    }
upgrade-earned = Module gagné
fever-at = Fièvre à ×{ $multiplier }
streak-is-capped = Abattez-les plus bas
fever-is-primed = Tuez en bas : Fièvre
fever-runs = ★ Fièvre ★
fever-begins = Fièvre !
close-call = De justesse +{ $points }
skewer = Brochette !
dome-broken = Le dôme a cédé
dome-is-up = Dôme actif
dome-is-down = Dôme brisé !
landing-in = Atterrissage
landing-advice = Visez le rang du bas
race = Course
ahead = { $points } d’avance
behind = { $points } de retard
ahead-of = { $points } d’avance sur { $name }
behind-of = { $points } de retard sur { $name }
rivals-score = { $name } : { $points }
rival-cleared = Votre rival a fini cette vague.
rival-ended = Sa partie est finie.
against-best = Face à votre record
against-rival = Face à { $name }
get-ready = Préparez-vous
feat-earned = Exploit : { $name }
lives = Vies
upgrades = Modules
extra-life = Vie bonus
demo = Démo
press-any-key = Pressez une touche
bot = Bot
replay = Replay
replay-hold = Figer
replay-seek = Défiler
replay-speed = Vitesse
replay-step = Image
wave = Vague
wave-number = Vague { $number }
boss-warning = ! Alerte !
time-and-par = { $time } · réf. { $par }
rain-hint = Rien ne doit atterrir.
new-kind-hint = Du nouveau.
key-to-skip = { $key } : passer
lesson-move = Bougez avec { $keys }
lesson-fire = Pressez ou maintenez { $key } pour tirer
lesson-lance = Lance prête : { $key } brûle toute la colonne
lesson-pull = Maintenez { $key } pour les attirer. Vous ne risquez encore rien
lesson-let-go = Relâchez { $key } : ils sont assez bas
lesson-last-call = Achevez-les ! Dans { $seconds } s, ils ripostent et peuvent atterrir
lesson-volley = Ils chargent une salve. Attirez-les avec { $key } pour l’interrompre
lesson-anchored-volley = Ils chargent une salve et résistent à l’attraction. Abattez d’abord l’Ancre
lesson-reward = Feu ! Ici, chaque ennemi rapporte ×{ $multiplier } et un maximum de ferraille
lesson-scrap = La ferraille remplit la jauge. Pleine, elle offre un module
lesson-build = { $key } bâtit un bunker. Les ennemis attirés s’y brisent

## Cards

choose-upgrade = Choisissez un module
player-chooses = Le joueur { $player } choisit
card-keys = { $steer }  choisir      { $fire }  prendre
let-go-of-fire = Relâchez le tir pour choisir
take = Prendre
choose-prize = À vous le butin
reroll = { $key }  relancer (encore { $left } dans ce secteur)
evolution = ★ Évolution ★
bargain = Pacte
change = { $before }→{ $after }
yes = oui
no = non
fuses-with = Avec { $partner }, mène à { $evolution }
fuses-with-held = Vous avez { $partner } : un boss donne { $evolution }
upgrade-at-level =
    { $level ->
        [1] { $name }
       *[other] { $name } { $level }
    }
level-of = Niveau { $level } sur { $levels }
salvage = Recyclage
salvage-text = Rebâtit les bunkers et rapporte { $points } points.
at-its-top = { $name } : niveau max

## Scenes

boss-destroyed = { $boss } K.-O.
speed-bonus = Bonus de temps
points-gained = +{ $points }
fight-points = Combat
kills = Abattus
kills-in-band = { $kills } à ×{ $multiplier }
merit-under_par = Temps battu
merit-unharmed = Sans vie perdue
merit-mostly_low = Majorité abattue en bas
grade = Note
grade-0 = C
grade-1 = B
grade-2 = A
grade-3 = S
onward-to = Prochaine étape
dawn-1 = Le dernier d’entre eux s’éteint.
dawn-2 = Pour la première fois depuis longtemps, plus rien ne tombe.
dawn-3 = Le jour se lève.
credits-cast = Tombés du ciel
credits-by = Code, graphismes, lettrage et musique : les contributeurs de Groundfall
credits-engine = Créé avec Bevy. Jouez, étudiez, modifiez librement.
credits-thanks = Merci d’avoir tenu bon

## The result

game-over = Fin de partie
enemy-landed = Un ennemi a touché le sol : { $enemy }.
enemy-destroyed-you = Votre dernier canon a été détruit par : { $enemy }.
some-invader = envahisseur
advice-rain = Visez d’abord le plus bas, et repartez sitôt le coup tiré.
advice-landed = Dégarnissez une vague avant de l’attirer, et visez d’abord le rang du bas.
advice-timid = Attirez-les en bas : le pilonnage cesse et les modules arrivent plus vite.
advice-bold = Une étincelle rose annonce une bombe. Écartez-vous et restez mobile.
victory = Victoire
sky-is-clear = Le ciel est dégagé, et l’aube se lève sur la ville.
wave-cleared = Vague vaincue
wave-is-yours = La vague { $number } est à vous.
end-of-replay = Fin du replay
run-was-left = La partie s’est arrêtée ici.
new-record = ★ Nouveau record ★
unranked-because = Non classé : { $reasons }
daily-line = Groundfall, Défi du jour { $day } · { $cannon } · vague { $wave } · { $points }
accuracy = Précision
best-streak = Meilleure série
kills-at = Abattus à ×{ $multiplier }
play-again = Rejouer
retry-sector = Réessayer (non classé)
watch-again = Voir le replay
next-wave = Vague suivante
copy-line = Copier le résultat
add-name = Ajouter votre nom
signed = Par { $name }
place = N° { $place } au classement
threat-bonus = Avec +{ $bonus } % pour Menace { $level }
now-open = Débloqué : { $things }
feats-earned = Accompli : { $feats }
player-share = Joueur { $player }
nearest-feat = Exploit en vue
share-done = { $done } sur { $goal }
opens = Débloque { $what }
more-feats = et { $count } de plus

## Entering a name

name-keys = Tapez-le. Entrée valide, Échap annule.
name-keep = Valider
name-buttons = ↑ ↓ changent la lettre, ▶ en ajoute une, ◀ en retire une. Sud valide.

## The field manual

manual-scoring = Points
manual-invaders = Envahisseurs et boss
manual-upgrades = Modules
manual-evolutions = Évolutions
manual-feats = Exploits
manual-statistics = Statistiques
not-met = ? ? ?
not-met-help = Reste à découvrir.
enemy-hint-drone = Il vire au mur, descend, et accélère quand sa formation se dégarnit.
enemy-hint-saucer = Elle lâche un bonus.
halves = { $first } + { $second }
feat-is-earned = ★ accompli
scoring-sum = { $base } × { $band } × { $streak } = { $points }
scoring-formula = Un ennemi abattu vaut ses points, fois sa zone, fois votre série.
scoring-High = Un peu de ferraille. La série plafonne à ×{ $cap }.
scoring-Middle = Plus de ferraille, et la série monte encore.
scoring-Low = Ferraille maximale. À ×{ $top }, tuer ici déclenche la Fièvre.
scoring-pull = Attirez-les, et abattez-les avant qu’ils n’atterrissent.
runs-stored = Parties
campaigns-won = Campagnes gagnées
time-played = Temps de jeu
hours-and-minutes = { $hours } h { $minutes } min
points-in-all = Total des points
best-score = Meilleur score
statistics-note = Calculé sur les parties conservées.

## Feats. A $goal is the number that the feat asks for.

feat-bottom_feeder = Rase-mottes
feat-text-bottom_feeder = Abattre { $goal } ennemis en zone basse en une partie.
feat-feverish = Coup de chaud
feat-text-feverish = Déclencher la Fièvre : tuer en zone basse, série au maximum.
feat-harbourmaster = Maître du port
feat-text-harbourmaster = Libérer le Port.
feat-needlework = De fil en aiguille
feat-text-needlework = Abattre six ennemis d’une seule lance, { $goal } fois en une partie.
feat-cutting_it_fine = Moins une
feat-text-cutting_it_fine = Survivre de justesse à un décompte en y abattant cinq ennemis.
feat-defuser = Démineur
feat-text-defuser = Interrompre { $goal } salves par l’attraction en une partie.
feat-fusion = Fusion
feat-text-fusion = Obtenir une évolution d’un boss.
feat-gardener = Main verte
feat-text-gardener = Libérer les Jardins.
feat-smelter = Fondeur
feat-text-smelter = Libérer la Fonderie.
feat-steeplejack = Voltigeur
feat-text-steeplejack = Libérer les Clochers.
feat-daybreak = Point du jour
feat-text-daybreak = Gagner la campagne.
feat-scrap_baron = Roi de la casse
feat-text-scrap_baron = Remplir { $goal } fois la jauge de ferraille en une partie.
feat-full_machine = Toutes options
feat-text-full_machine = Posséder { $goal } évolutions à la fois.
feat-flawless = Sans-faute
feat-text-flawless = Battre un boss avec la note S.
feat-untouched = Intouchable
feat-text-untouched = Vaincre les { $goal } premières vagues sans perdre de vie.
feat-gilded = Cousu d’or
feat-text-gilded = Détenir la médaille d’or sur { $goal } vagues.
feat-millionaire = Millionnaire
feat-text-millionaire = Atteindre un score de { $goal } en une partie.
feat-purist = Puriste
feat-text-purist = Marquer { $goal } points en Classique.
feat-regular = Habitué
feat-text-regular = Vaincre { $goal } vagues d’un Défi du jour.
feat-long_haul = Au long cours
feat-text-long_haul = Vaincre { $goal } vagues en mode Sans fin.
feat-side_by_side = Coude à coude
feat-text-side_by_side = Vaincre { $goal } vagues de la campagne en coop.
feat-buckshot = Chevrotine
feat-text-buckshot = Gagner la campagne avec le Tromblon.
feat-whaler = Baleinier
feat-text-whaler = Gagner la campagne avec le Harpon.
feat-refraction = Réfraction
feat-text-refraction = Gagner la campagne avec le Prisme.
feat-master_builder = Maître d’œuvre
feat-text-master_builder = Gagner la campagne avec le Maçon.
feat-gauntlet = Au suivant !
feat-text-gauntlet = Gagner le Boss rush.
feat-hard_won = De haute lutte
feat-text-hard_won = Gagner la campagne en Difficile.
feat-raised_stakes = Surenchère
feat-text-raised_stakes = Gagner en Menace 1.
feat-stargazer = Astronome
feat-text-stargazer = Battre le sixième boss, en Menace 5.
feat-unbowed = Irréductible
feat-text-unbowed = Gagner en Menace 10.

## Twists, by their keys in the rules

twist-short_fuse = Mèche courte
twist-text-short_fuse = Les salves se chargent plus vite, dès la deuxième vague.
twist-rubble = Décombres
twist-text-rubble = Un seul bunker tient debout.
twist-shrapnel = Mitraille
twist-text-shrapnel = Chaque Blindé se brise en deux éclats.
twist-mirror_shells = Miroirs
twist-text-mirror_shells = Blindés et Gardiens renvoient les tirs qu’ils encaissent.
twist-zenith = Le Zénith
twist-text-zenith = Un sixième boss attend après le dernier.
twist-short_count = Bref sursis
twist-text-short_count = Le décompte d’atterrissage part de deux, et le dôme n’est jamais réparé.
twist-lean_pickings = Vaches maigres
twist-text-lean_pickings = Modules plus rares, deux cartes au choix, aucune relance.
twist-chains = Chaînes
twist-text-chains = Les Gardiens ancrent leur formation, les Artilleurs hissent leurs voisins.
twist-no_reserves = Sans renforts
twist-text-no_reserves = Une seule vie bonus à gagner.
twist-spite = Venin
twist-text-spite = En zone basse, ils crachent plus tôt, et par trois.
twist-gale = Bourrasque
twist-text-gale = Un vent fort souffle sur tous les secteurs.
twist-powder = Poudre
twist-text-powder = Tout Drone abattu en zone basse explose.
twist-heatwave = Canicule
twist-text-heatwave = La Fièvre arrive à ×6.
twist-bonanza = Filon
twist-text-bonanza = La ferraille remplit la jauge 50 % plus vite.
twist-flood = Crue
twist-text-flood = La zone basse monte bien plus haut.
twist-thin_ice = Sur le fil
twist-text-thin_ice = Vous partez avec deux vies, et chaque tir frappe deux fois plus fort.

## Notices. An $error or a $mistake comes from the system or a parser, as it is.

cannot-save-run = Impossible d’enregistrer la partie dans { $place } : { $error }
cannot-save-settings = Impossible d’enregistrer les options dans { $place } : { $error }
cannot-save-progress = Impossible d’enregistrer la progression dans { $place } : { $error }
cannot-list = Impossible de lire le dossier { $folder } : { $error }
cannot-delete = Impossible de supprimer { $file } : { $error }
left-alone = Fichier { $file } laissé tel quel. { $cause }
set-aside = Fichier mis de côté sous le nom { $file }. { $cause }
more-files =
    { $count ->
        [one] { $count } autre fichier est illisible.
       *[other] { $count } autres fichiers sont illisibles.
    }
file-is-newer = Il vient d’une version plus récente de Groundfall.
file-is-no-recording = Ce n’est pas un enregistrement Groundfall.
file-is-too-large = Il dépasse les limites de cette version.
file-is-damaged = Il est endommagé.
bad-setting = Option ignorée dans { $file }, { $mistake }
resumed-at-wave-start = Cette partie se déroule autrement dans cette version : elle reprend au début de sa vague.
exported = Exporté vers { $file }
imported = Partie ajoutée dans Replays : { $name }, score de { $points }.
already-imported = { $file } est déjà là.
cannot-import = Impossible d’importer { $file } : { $error }
imported-rules = Règles { $name } ajoutées. Choisissez-les au menu principal.
bad-link = Ce lien désigne un élément absent du jeu : { $part }
storage-is-blocked = Ce navigateur interdit au jeu tout stockage. Vous pouvez jouer, mais tout sera perdu en fermant la page.
storage-has-failed = Le navigateur ne peut pas stocker vos données : { $error }. Faites de la place, ou exportez les parties à garder.
copied = Copié.
cannot-copy = Copie impossible : { $error }
quit-would-lose = Partie non sauvegardée. Faites de la place sur le disque, ou quittez à nouveau pour l’abandonner.

## Sectors, by their keys in the rules

sector-harbour = Le Port
sector-gardens = Les Jardins
sector-foundry = La Fonderie
sector-spires = Les Clochers
sector-citadel = La Citadelle
sector-summit = L’Heure ultime
sector-hint-gardens = Ici, les bunkers repoussent comme du chiendent.
sector-hint-foundry = Ici, un tapis roulant fait aller et venir les bunkers.
sector-hint-spires = Ici, le vent dévie les tirs et les bombes.
sector-hint-citadel = Ici, une éclipse fait monter et descendre les zones.

## Waves, by their keys in the rules

wave-first_contact = Premier contact
wave-hint-first_contact = Rien ne doit atterrir.
wave-return_fire = Riposte
wave-hint-return_fire = Les Artilleurs vous visent. Restez mobile.
wave-pincer = Tenaille
wave-hint-pincer = Les Artilleurs vous visent des deux côtés.
wave-hard_shells = Durs à cuire
wave-hint-hard_shells = Un Blindé cède en trois coups.
wave-carrier = Porte-drones
wave-hint-carrier = Visez les soutes quand elles s’ouvrent.
wave-seed_pods = Mauvaise graine
wave-hint-seed_pods = Les Diviseurs se dédoublent.
wave-swifts = Martinets
wave-hint-swifts = Les Plongeurs valent double en piqué.
wave-vines = Lianes
wave-hint-vines = Ils ondulent. Anticipez vos tirs.
wave-hedge = La Haie
wave-hint-hedge = Taillez une brèche, et profitez-en.
wave-serpent = Serpent
wave-hint-serpent = Chaque coupure fait naître une tête.
wave-slag = Scories
wave-hint-slag = Les Météores tombent sur les marques.
wave-shield_wall = Mur de boucliers
wave-hint-shield_wall = Les Gardiens protègent leurs voisins.
wave-conveyor = À la chaîne
wave-hint-conveyor = Des rangs rapides, l’un après l’autre.
wave-anvil = Marteau et enclume
wave-hint-anvil = Les Météores tombent sur les marques. L’enclume est déjà basse.
wave-twins = Jumeaux
wave-hint-twins = Touchez l’un, et l’autre descend.
wave-the_hunt = La Traque
wave-hint-the_hunt = Les Chasseurs contournent vos bunkers.
wave-carillon = Carillon
wave-hint-carillon = Ils se balancent comme des cloches.
wave-procession = Procession
wave-hint-procession = Percez l’escorte pour atteindre les canons.
wave-crossfire = Feux croisés
wave-hint-crossfire = Trois rangs, chacun à sa guise.
wave-bastion = Bastion
wave-hint-bastion = Les plaques renvoient vos tirs.
wave-avalanche = Avalanche
wave-hint-avalanche = Tout dégringole.
wave-wolf_pack = La Meute
wave-hint-wolf_pack = Ils quittent les boucliers quand ça leur chante.
wave-phalanx = Phalange
wave-hint-phalanx = Lente, profonde, cuirassée. Sortez la lance.
wave-last_light = Dernière lueur
wave-hint-last_light = Ils sont tous là. Tenez bon.
wave-zenith = Zénith
wave-hint-zenith = Il n’ouvre les yeux que si vous l’attirez.
wave-groundfall = Groundfall
wave-hint-groundfall = Chaque moteur détruit le fait remonter.
wave-lookouts = Vigies
wave-hint-lookouts = Les Artilleurs vous visent. Les tours d’abord.
wave-high_water = Grandes marées
wave-hint-high_water = Chaque marée part de plus bas, et rapporte plus.
wave-regatta = Régate
wave-hint-regatta = Trois voiles, toujours plus rapides.
wave-breakwater = Brise-lames
wave-hint-breakwater = Un Blindé cède en trois coups. Visez les brèches.
wave-trellis = Treillis
wave-hint-trellis = Les tirs filent entre les mailles.
wave-orchard = Verger
wave-hint-orchard = Les Diviseurs se dédoublent. Cueillez-les un à un.
wave-starlings = Étourneaux
wave-hint-starlings = Les Plongeurs valent double en piqué.
wave-harvest = Moisson
wave-hint-harvest = Des rangs mûrs, tout en bas. Gare aux canons du haut.
wave-maze = Le Dédale
wave-hint-maze = Les murs glissent. Attendez que les brèches s’alignent.
wave-pistons = Pistons
wave-hint-pistons = Chaque colonne va et vient. Frappez à la descente.
wave-rivets = Rivets
wave-hint-rivets = Les Gardiens protègent leurs voisins. Faites-les sauter.
wave-powder_keg = Baril de poudre
wave-hint-powder_keg = Attiré en bas, un Détonateur emporte ses voisins avec lui.
wave-fuse = La Mèche
wave-hint-fuse = Abattez un Détonateur en bas : les autres sautent en chaîne.
wave-weathervane = Girouette
wave-hint-weathervane = Visez contre le vent.
wave-gargoyles = Gargouilles
wave-hint-gargoyles = Les Chasseurs contournent vos bunkers.
wave-moorings = Amarres
wave-hint-moorings = L’Ancre résiste à l’attraction. Brisez-la d’abord.
wave-ballast = Lest
wave-hint-ballast = L’Ancre résiste à l’attraction. Délogez-la.
wave-vespers = Vêpres
wave-hint-vespers = Coupez la corde, et faites tomber la cloche.
wave-drawbridge = Pont-levis
wave-hint-drawbridge = Les Haleurs hissent leurs voisins malgré l’attraction.
wave-ascension = Ascension
wave-hint-ascension = Les Haleurs hissent leurs voisins malgré l’attraction.
wave-siege = Siège
wave-hint-siege = Des tours avancent en bas, sous un tir de couverture.
wave-magazine = La Poudrière
wave-hint-magazine = Cuirasse dehors, poudre dedans.
wave-royal_guard = Garde royale
wave-hint-royal_guard = Ancre, Gardien, Haleur : abattez-les dans l’ordre.

## Enemies, by their keys in the rules

enemy-drone = Drone
enemy-gunner = Artilleur
enemy-bulwark = Blindé
enemy-splitter = Diviseur
enemy-shard = Éclat
enemy-diver = Plongeur
enemy-hunter = Chasseur
enemy-warden = Gardien
enemy-burster = Détonateur
enemy-anchor = Ancre
enemy-lifter = Haleur
enemy-meteor = Météore
enemy-saucer = Soucoupe
enemy-faller = Envahisseur
enemy-bay = Porte-drones
enemy-carrier_core = Porte-drones
enemy-escort = Drone
enemy-serpent = Serpent
enemy-twin_sun = Soleil
enemy-twin_moon = Lune
enemy-pod = Jumeaux
enemy-bastion_core = Bastion
enemy-plate = Bastion
enemy-engine_ray = Groundfall
enemy-engine_fan = Groundfall
enemy-engine_gun = Groundfall
enemy-engine_bay = Groundfall
enemy-groundfall_core = Groundfall
enemy-zenith_eye = Zénith
enemy-zenith_vane = Zénith

## An Endless wave that brings in a kind, by the kind's key in the rules

debut-drone = Avant-garde
debut-hint-drone = Rien ne doit atterrir.
debut-gunner = Feu à volonté
debut-hint-gunner = Les Artilleurs vous visent. Restez mobile.
debut-bulwark = La peau dure
debut-hint-bulwark = Un Blindé cède en trois coups.
debut-splitter = Coup double
debut-hint-splitter = Les Diviseurs se dédoublent.
debut-diver = En piqué
debut-hint-diver = Les Plongeurs valent double en piqué.
debut-hunter = Chasse ouverte
debut-hint-hunter = Les Chasseurs contournent vos bunkers.
debut-warden = Sous bonne garde
debut-hint-warden = Les Gardiens protègent leurs voisins.
debut-meteor = Pluie de feu
debut-hint-meteor = Les Météores tombent sur les marques.
debut-burster = Feu aux poudres
debut-hint-burster = Attiré en bas, un Détonateur emporte ses voisins avec lui.
debut-anchor = Poids mort
debut-hint-anchor = L’Ancre résiste à l’attraction. Brisez-la d’abord.
debut-lifter = Oh hisse !
debut-hint-lifter = Les Haleurs hissent leurs voisins malgré l’attraction.
mixed-wave = Déferlante

## Bosses, by their keys in the rules

boss-carrier = Porte-drones
boss-serpent = Serpent
boss-twins = Jumeaux
boss-bastion = Bastion
boss-groundfall = Groundfall
boss-zenith = Zénith
boss-title-zenith = Celui qui les envoya
boss-title-carrier = Mère de l’essaim
boss-title-serpent = Le ver dans le fruit
boss-title-twins = Soleil et Lune, enchaînés
boss-title-bastion = Le mur qui tourne
boss-title-groundfall = Le ciel lui-même

## Pickups, by their keys in the rules

pickup-spread = Éventail
pickup-rapid = Rafale
pickup-shield = Bouclier
pickup-slow = Ralenti
pickup-repair = Réparation

## Upgrades, by their keys in the rules

upgrade-pierce = Perforant
upgrade-text-pierce = Un tir qui tue poursuit sa route.
upgrade-ricochet = Ricochet
upgrade-text-ricochet = Un tir qui tue rebondit vers l’ennemi le plus proche.
upgrade-wing = Ailier
upgrade-text-wing = Un drone vole et tire à vos côtés.
upgrade-wide_lance = Lance large
upgrade-text-wide_lance = La lance brûle une colonne bien plus large.
upgrade-capacitor = Condensateur
upgrade-text-capacitor = Tuer charge la lance plus vite.
upgrade-autoloader = Chargeur auto
upgrade-text-autoloader = Cadence accrue, et un tir de plus en vol.
upgrade-rail = Canon à rail
upgrade-text-rail = Les tirs filent plus vite, et sont donc prêts plus tôt.
upgrade-seeker = Autoguidage
upgrade-text-seeker = Les tirs dévient vers les ennemis.
upgrade-flak = DCA
upgrade-text-flak = Les tirs détruisent les bombes qu’ils frôlent.
upgrade-blast = Obus explosifs
upgrade-text-blast = Un tir sur six explose.
upgrade-barrier = Barrière
upgrade-text-barrier = Bloque un coup, puis se recharge lentement.
upgrade-masonry = Maçonnerie
upgrade-text-masonry = Les bunkers se réparent, et vos tirs les traversent.
upgrade-momentum = Élan
upgrade-text-momentum = La série tient mieux et monte un cran plus haut.
upgrade-thrusters = Propulseurs
upgrade-text-thrusters = Le canon se déplace plus vite.
upgrade-heavy = Obus lourds
upgrade-text-heavy = Un tir sur quatre triple ses dégâts.
upgrade-undertow = Ressac
upgrade-text-undertow = Attirer écarte les bombes, et un courant ramène plus de ferraille.
upgrade-geyser = Geyser
upgrade-text-geyser = Tuer en bas fait jaillir des débris.
upgrade-shockwave = Onde de choc
upgrade-text-shockwave = Relâcher l’attraction émet une onde qui frappe tout autour.
upgrade-winch = Treuil
upgrade-text-winch = Attirez plus vite. Ennemis et bombes sont freinés, surtout pendant l’attraction.
upgrade-dynamo = Dynamo
upgrade-text-dynamo = Attirer charge la lance.
upgrade-point_blank = Bout portant
upgrade-text-point_blank = Les tirs frappent plus fort en zone basse.
upgrade-afterburn = Surchauffe
upgrade-text-afterburn = La Fièvre dure plus longtemps.
upgrade-escort = Escorte
upgrade-text-escort = Pendant la Fièvre, des drones vous épaulent et vous êtes invulnérable.
upgrade-arc = Arc
upgrade-text-arc = Tuer en bas foudroie un voisin.
upgrade-overdrive = Surrégime
upgrade-text-overdrive = Tant que vous attirez, le canon tire bien plus vite.
upgrade-strip_mine = Razzia
upgrade-text-strip_mine = Ferraille doublée, mais vos bunkers sont fondus à jamais.
upgrade-high_tide = Marée haute
upgrade-text-high_tide = Zone basse agrandie, mais ennemis plus rapides.
upgrade-glass_cannon = Canon de verre
upgrade-text-glass_cannon = Vos tirs frappent plus fort, mais on vous touche plus facilement.
upgrade-hair_trigger = Gâchette facile
upgrade-text-hair_trigger = Tirez bien plus vite, mais bougez moins vite.
upgrade-red_line = Ligne rouge
upgrade-text-red_line = La série monte deux fois plus vite, mais l’ennemi attaque plus.
upgrade-thunderhead = Orage
upgrade-text-thunderhead = À toute altitude, tuer déclenche des éclairs en chaîne.
upgrade-hornet_nest = Guêpier
upgrade-text-hornet_nest = Un essaim de drones, et tous les tirs sont guidés.
upgrade-sunspear = Lance solaire
upgrade-text-sunspear = La lance gagne une charge, brûle plus longtemps et se régénère.
upgrade-supernova = Supernova
upgrade-text-supernova = Explosions plus fréquentes et plus larges.
upgrade-hailstorm = Grêle
upgrade-text-hailstorm = Chaque tir devient un éventail de cinq.
upgrade-starpiercer = Perce-étoile
upgrade-text-starpiercer = Les tirs percent des colonnes entières.
upgrade-rampart = Rempart
upgrade-text-rampart = Pointes et canons sur les bunkers.
upgrade-volcano = Volcan
upgrade-text-volcano = À toute altitude, tuer cause une éruption.
upgrade-maelstrom = Maelström
upgrade-text-maelstrom = De grandes ondes de choc déferlent toutes seules.
upgrade-wildfire = Brasier
upgrade-text-wildfire = La Fièvre arrive plus tôt et embrase tout le ciel.

## What a card calls each stat, beside its value before and after

stat-move_speed = Vitesse
stat-shot_speed = Vit. de tir
stat-shot_cap = Tirs en vol
stat-fire_rate = Tirs/s
stat-pierce = Perforation
stat-ricochet = Rebonds
stat-homing = Guidage
stat-side_shots = Éventail
stat-wings = Drones
stat-heavy = Lourds
stat-blast = Explosifs
stat-flak = Portée, px
stat-lance_width = Largeur
stat-lance_charge = Charge
stat-streak_hold = Durée, s
stat-streak_top = Série max
stat-barrier = Recharge, s
stat-mend = Réparation
stat-loopholes = Meurtrières
stat-shield = Bouclier
stat-slow = Ralenti
stat-damage = Dégâts
stat-low_damage = Dégâts en bas
stat-side_range = Portée lat.
stat-wing_rate = Cadence
stat-swarm = Tous guidés
stat-blast_radius = Rayon
stat-burst = Débris
stat-arcs = Arcs
stat-any_height = Partout
stat-shock = Portée, px
stat-pulse = Période, s
stat-undertow = Courant
stat-pull_speed = Attraction
stat-grip = Prise
stat-dynamo = Par descente
stat-lance_charges = Charges
stat-lance_trickle = Recharge, s
stat-lance_damage = Dégâts lance
stat-lance_time = Durée, s
stat-builds = Bâtit
stat-spikes = Pointes
stat-turrets = Tirs/s
stat-bare = Bunkers
stat-scrap = Ferraille
stat-fever_time = Fièvre, s
stat-streak_gain = Montée
stat-tide = Zone basse
stat-shift = Zones
stat-haste = Marche
stat-provoke = Attaques
stat-bulk = Largeur

## The web page, before the game has started

page-loading = Chargement
page-play = Jouer
page-no-webgl = Groundfall a besoin de WebGL 2, absent ou désactivé dans ce navigateur. Activez l’accélération matérielle dans ses paramètres, ou essayez un autre navigateur.
page-cannot-load = Impossible de charger le jeu. Vérifiez votre connexion, puis rechargez la page.
page-stopped = Le jeu s’est arrêté. Rechargez la page pour reprendre à la dernière sauvegarde.
