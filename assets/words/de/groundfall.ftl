# Model-made, and not yet checked by a native speaker.

## The language, and how it writes numbers and dates

language-name = Deutsch
thousands-separator = .
decimal-separator = ,
date = { $day }.{ $month }.{ $year }

## Short facts, which stand in a row with the separator between them

tag-separator = { " · " }
co-op = Koop
edition = Edition { $number }
unranked-tag = ungewertet
wave-tag = Welle { $number }
player-tag = S{ $player }
points =
    { $count ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
percent = { $number }{ "\u202F" }%
unfinished = nicht beendet
outcome-victory = Sieg
outcome-landed = überrannt
outcome-destroyed = zerstört
mark-bot = Bot
mark-practice = Training
mark-own_rules = eigene Regeln
mark-taken_over = übernommen
mark-retried = wiederholt
mark-late_start = später Einstieg
mark-chosen_seed = eigener Seed
mark-slowed = verlangsamt
mark-race = Rennen
mark-locked = noch gesperrt
threat-tag = Gefahr { $level }
nameless = Unbekannt

## The title

continue = Fortsetzen
start = Start
mode-Campaign = Kampagne
mode-Classic = Klassik
mode-Endless = Endlos
mode-Daily = Tageslauf
mode-Practice = Training
mode-Rush = Boss-Rush
mode-help-Campaign = Die Kampagne: fünf Sektoren, fünf Bosse.
mode-help-Classic = Ein Schuss, ein Invasor, ein Punkt. Lass nichts landen.
mode-help-Endless = Neue Wellen, solange du durchhältst.
mode-help-Practice = Jede Welle eines Sektors, den du erreicht hast.
mode-help-Rush = Alle Bosse am Stück, dazwischen Upgrades.
daily-help = Heute für alle: { $facts }
threat = Gefahr
twist = Variante
threat-help-none = Jede Stufe bringt eine Regel mehr und erhöht den Endstand. Ein Sieg schaltet die nächste frei.
threat-help =
    { $level ->
        [1] { $name }: { $text } Endstand +{ $bonus }{ "\u202F" }%.
       *[other] { $name }: { $text } Samt Vorstufen: Endstand +{ $bonus }{ "\u202F" }%.
    }
field-manual = Handbuch
co-op-title = Koop
co-op-help = Zwei Kanonen, an einer Tastatur oder mit Gamepads.
cannon = Kanone
cannon-of-player = Kanone Spieler { $player }
cannon-sentinel = Gardist
cannon-scatter = Flinte
cannon-harpoon = Harpune
cannon-prism = Prisma
cannon-mason = Maurer
cannon-help-sentinel = Stetes Feuer, ein Sog über den ganzen Himmel und eine mächtige Lanze.
cannon-help-scatter = Ein breiter Fächer, der mit der Höhe verpufft. Je näher, desto besser.
cannon-help-harpoon = Ihr Sog reißt nur die Spalten über ihr heraus, dafür schnell.
cannon-help-prism = Schwaches Feuer, aber drei Lanzenladungen, die sich selbst auffüllen.
cannon-help-mason = Die Lanzentaste baut einen Bunker. Gezogene Invasoren zerschellen an seinen Stacheln.
difficulty = Schwierigkeit
difficulty-Easy = Leicht
difficulty-Normal = Normal
difficulty-Hard = Schwer
difficulty-help-Easy = Langsamere Angriffe, und eine Landung kostet nur ein Leben.
difficulty-help-Normal = Drei Leben und eine Kuppel, die pro Sektor eine Landung abfängt.
difficulty-help-Hard = Schnellere, breitere Angriffe und eine Kuppel für den ganzen Lauf.
rules = Regeln
built-in = Standard
rules-help = Läufe mit eigenen Regeln sind ungewertet.
rules-file-help = { $name } ({ $number } von { $count }). Läufe mit eigenen Regeln sind ungewertet.
scores = Bestenliste
replays = Replays
saved-runs = Spielstände
settings = Optionen
quit = Beenden
back = Zurück
key-to-start = { $key }: Start
key-to-choose = { $key }: Auswahl
q-to-quit = Q: Beenden

## Pages

new-run = Neuer Lauf
new-run-help = Dein anderer Lauf bleibt unter „Spielstände“.
co-op-keys = Spieler 1: { $move1 } und { $fire1 }. Spieler 2: { $move2 } und { $fire2 }. Gamepads treten per Knopfdruck bei, das erste als Spieler 2.
practice-wave = { $number }{ $letter }. { $name }
practice-boss = { $number }. { $name }  ★ Boss
practice-note = Erreiche einen Sektor in der Kampagne, dann stehen seine Wellen hier.
high-scores = Bestenliste
table = Liste
score-row = { $place }.  { $points }
no-scores = Noch keine Einträge. Spiel einen Lauf zu Ende.
no-replays = Hier erscheinen deine letzten Läufe.
watch-replay = Replay ansehen
key-to-race = { $key }: Rennen
race-this-run = Rennen starten
race-help = Dieselben Wellen gegen den Geist dieses Laufs. Ungewertet, außer im heutigen Tageslauf.
export = Als Datei exportieren
export-help = Schick die Datei an Freunde. Sie ziehen sie einfach in ihr Fenster.
friends = Läufe von Freunden
friends-note = Zieh Replays von Freunden in dieses Fenster, dann stehen sie hier.
claim = Das sind meine Läufe
claim-help = Für deine eigenen Läufe aus einem Backup oder von einem anderen Gerät.
claim-question = Deine Läufe?
claim-note = Alle Läufe aus derselben Quelle zählen dann für deine Bestenliste und Erfolge. Das ist endgültig.
leave-them = So lassen
practice-targets = Silber ab { $silver }, Gold ab { $gold } mit Sog
practice-best = { $medal }, { $points }
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
saved-run = Spielstand
saved-runs-note = Ein Lauf bleibt hier, bis du ihn abschließt, neu startest oder löschst.
delete = Löschen
delete-question = Lauf löschen?
delete-note = Ein gelöschter Lauf ist für immer weg.
keep-saved-run = Behalten
paused = Pause
resume = Weiter
your-build = Dein Arsenal
restart = Neustart
take-over = Übernehmen
take-over-help = Spiel ab hier weiter, ungewertet.
main-menu = Hauptmenü
leaving-saves = Dein Lauf wird gespeichert.
key-to-resume = { $key }: Weiter
q-again-to-quit = Nochmal Q: Beenden
restart-question = Neustart?
restart-note = Dieser Lauf endet hier und bleibt als Replay erhalten.
keep-playing = Weiterspielen

## Settings

on = An
off = Aus
language = Sprache
language-automatic = Automatisch
music = Musik
effects = Effekte
full-screen = Vollbild
full-screen-help = Geht auch jederzeit mit F11 oder Alt+Enter.
whole-scales = Pixelgenau
whole-scales-help = Alle Pixel sind exakt gleich groß. Passt das Fenster nicht dazu, bleibt ein Rand.
vsync = VSync
vsync-help = Aus: so viele Bilder, wie das Gerät schafft.
screen-shake = Bildwackeln
screen-shake-help = Bei 0{ "\u202F" }% halten auch schwere Treffer das Bild nicht an.
rumble = Vibration
reduced-flashing = Weniger Blitze
reduced-flashing-help = Keine weißen Trefferblitze, sanftere Explosionen.
background-dimming = Hintergrund abdunkeln
auto-fire = Autofeuer
auto-fire-help = Die Kanone feuert ohne Tastendruck.
your-name = Dein Name
open-everything = Alles freischalten
open-everything-help = Alle Kanonen, Modi und Gefahrenstufen, ganz ohne Erfolge.
game-speed = Spieltempo
game-speed-help = Läufe unter 100{ "\u202F" }% sind ungewertet.

## Controls

controls = Steuerung
controls-note = Menüs behalten ihre Tasten. Esc und Start pausieren immer.
rebinding-note = Esc oder Start bricht ab. Rücktaste löscht.
device = Gerät
scheme-Keyboard = Tastatur
scheme-Pad = Gamepad
scheme-FirstPlayer = Koop-Tasten, Spieler 1
scheme-SecondPlayer = Koop-Tasten, Spieler 2
move = Bewegen
player-moves = S{ $player } bewegen
action-Left = Links
action-Right = Rechts
action-Fire = Feuer
action-Lance = Lanze
action-build = Bauen
action-Pull = Sog
action-Pause = Pause
or-binding = { "    " }oder
unbound = -
press-a-key = Taste drücken…
press-a-button = Knopf drücken…
conflict = { $key }  ! auch { $action }
conflict-with-partner = { $key }  ! auch { $action } beim Mitspieler
restore-defaults = Zurücksetzen
numbered-button = Knopf { $number }
control-ArrowLeft = ←
control-ArrowRight = →
control-ArrowUp = ↑
control-ArrowDown = ↓
control-Escape = Esc
control-Enter = Enter
control-Space = Leertaste
control-Tab = Tab
control-Slash = /
control-PageUp = Bild↑
control-PageDown = Bild↓
control-ControlLeft = Strg links
control-ControlRight = Strg rechts
control-ShiftLeft = Umschalt L
control-ShiftRight = Umschalt R
control-AltLeft = Alt
control-AltRight = Alt Gr
control-PadSouth = Süd
control-PadEast = Ost
control-PadNorth = Nord
control-PadWest = West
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

touch-Left = Ziehen
touch-Fire = Berühren
touch-Pull = Ziehen ↓
touch-Lance = Wischen ↑
touch-to-choose = Zum Wählen tippen
touch-to-skip = Weiter: hier tippen
touch-card = Tippe auf eine Karte
touch-lesson-move = Zum Bewegen irgendwo ziehen
touch-lesson-fire = Die Kanone feuert, solange du den Bildschirm berührst
touch-lesson-lance = Lanze bereit: Wisch nach oben, und die ganze Spalte brennt
touch-lesson-pull = Finger unter die Linie: Der Sog zieht sie herunter. Noch bist du sicher
touch-lesson-let-go = Jetzt wieder nach oben: Das ist tief genug
touch-lesson-volley = Sie laden eine Salve. Zieh den Finger unter die Linie, um sie zu stoppen
touch-lesson-build = Wisch nach oben für einen Bunker. Gezogene Invasoren zerschellen daran

## Files, in a browser

files = Dateien
files-help = Replays und Regeldateien laden oder Regeln herunterladen.
open-files = Dateien öffnen
open-files-help = Replays (.gfr) oder Regeldateien (.toml). Du kannst sie auch auf die Seite ziehen.
built-in-rules = Standardregeln
download = Download
download-help = Ändere die Datei in einem Texteditor und öffne sie hier wieder.

## In play

score = Punkte
best = Rekord { $points }
no-best = Kein Rekord
new-best = ★ Neuer Rekord ★
time = Zeit
streak = Serie
lance-ready =
    { $charges ->
        [one] Bereit: { $key }
       *[other] { $charges } bereit: { $key }
    }
scrap = Schrott
picks-earned =
    { $count ->
        [one] 1 Upgrade verdient
       *[other] { $count } Upgrades verdient
    }
upgrade-earned = Upgrade verdient
fever-at = Fieber bei ×{ $multiplier }
streak-is-capped = Triff tiefer für mehr
fever-is-primed = Triff unten: Fieber
fever-runs = ★ Fieber ★
fever-begins = Fieber!
close-call = Haarscharf +{ $points }
skewer = Spieß!
dome-broken = Kuppel zerstört
dome-is-up = Kuppel hält
dome-is-down = Kuppel weg!
landing-in = Landung in
landing-advice = Triff die unterste Reihe
race = Rennen
ahead = { $points } voraus
behind = { $points } zurück
ahead-of = { $points } vor { $name }
behind-of = { $points } hinter { $name }
rivals-score = { $name }: { $points }
rival-cleared = Der Geist hat die Welle geschafft.
rival-ended = Der Geist ist raus.
against-best = Gegen deinen Rekord
against-rival = Gegen { $name }
get-ready = Achtung
feat-earned = Erfolg: { $name }
lives = Leben
upgrades = Upgrades
extra-life = Extraleben
demo = Demo
press-any-key = Drück eine Taste
bot = Bot
replay = Replay
replay-hold = Halt
replay-seek = Spulen
replay-speed = Tempo
replay-step = Schritt
wave = Welle
wave-number = Welle { $number }
boss-warning = ! Warnung !

time-and-par = { $time } · Soll { $par }
rain-hint = Lass nichts landen.
new-kind-hint = Etwas Neues.
key-to-skip = { $key }: Überspringen
lesson-move = Beweg dich mit { $keys }
lesson-fire = Drück oder halte { $key } zum Feuern
lesson-lance = Lanze bereit: { $key } verbrennt die ganze Spalte
lesson-pull = Halte { $key }: Der Sog zieht sie herunter. Noch bist du sicher
lesson-let-go = Jetzt { $key } loslassen: Das ist tief genug
lesson-last-call = Schieß sie ab! In { $seconds } s feuern sie zurück und können landen
lesson-volley = Sie laden eine Salve. Zieh sie mit { $key } herunter, um das zu stoppen
lesson-anchored-volley = Sie laden eine Salve, und der Sog greift nicht. Schieß zuerst den Anker ab
lesson-reward = Feuer! Hier unten zählt jeder Abschuss ×{ $multiplier } und bringt am meisten Schrott
lesson-scrap = Schrott füllt die Leiste. Ist sie voll, gibt es ein Upgrade
lesson-build = { $key } baut einen Bunker. Gezogene Invasoren zerschellen daran

## Cards

choose-upgrade = Wähle ein Upgrade
player-chooses = Spieler { $player } wählt
card-keys = { $steer }  wählen      { $fire }  nehmen
let-go-of-fire = Zum Wählen Feuer loslassen
take = Nehmen
choose-prize = Wähle deine Beute
reroll = { $key }  neu mischen (noch { $left } im Sektor)
evolution = ★ Evolution ★
bargain = Pakt
change = { $before }→{ $after }
yes = ja
no = nein
fuses-with = Führt mit { $partner } zu { $evolution }
fuses-with-held = Du hast { $partner }: Ein Boss gibt { $evolution }
upgrade-at-level =
    { $level ->
        [1] { $name }
       *[other] { $name } { $level }
    }
level-of = Stufe { $level } von { $levels }
salvage = Bergung
salvage-text = Baut die Bunker wieder auf und bringt { $points } Punkte.
at-its-top = { $name }: Höchststufe

## Scenes

boss-destroyed = { $boss } zerstört
speed-bonus = Zeitbonus
points-gained = +{ $points }
fight-points = Kampf
kills = Abschüsse
kills-in-band = { $kills } mit ×{ $multiplier }
merit-under_par = Unter Sollzeit
merit-unharmed = Ohne Verluste
merit-mostly_low = Abschüsse meist unten
grade = Rang
grade-0 = C
grade-1 = B
grade-2 = A
grade-3 = S
onward-to = Nächstes Ziel
dawn-1 = Der Letzte von ihnen erlischt.
dawn-2 = Zum ersten Mal seit Langem fällt nichts vom Himmel.
dawn-3 = Es tagt.
credits-cast = Sie kamen herab
credits-by = Code, Grafik, Schrift und Musik: die Mitwirkenden von Groundfall
credits-engine = Mit Bevy gemacht. Frei zum Spielen, Studieren und Verändern.
credits-thanks = Danke, dass du standgehalten hast

## The result

game-over = Game Over
enemy-landed = Am Boden gelandet: { $enemy }.
enemy-destroyed-you = Letzte Kanone zerstört. Gegner: { $enemy }.
some-invader = Invasor
advice-rain = Nimm den Tiefsten zuerst und fahr gleich nach dem Schuss weiter.
advice-landed = Dünne eine Welle vor dem Sog aus und räum die unterste Reihe zuerst ab.
advice-timid = Zieh sie nach unten: Das Sperrfeuer endet, und Upgrades kommen früher.
advice-bold = Ein pinker Funke kündigt eine Bombe an. Weich aus und bleib in Bewegung.
victory = Sieg
sky-is-clear = Der Himmel ist frei, und über der Stadt wird es Tag.
wave-cleared = Welle geschafft
wave-is-yours = Welle { $number } geht an dich.
end-of-replay = Replay zu Ende
run-was-left = Hier brach der Lauf ab.
new-record = ★ Neuer Rekord ★
unranked-because = Ungewertet: { $reasons }
daily-line = Groundfall Tageslauf { $day } · { $cannon } · Welle { $wave } · { $points }
accuracy = Präzision
best-streak = Beste Serie
kills-at = Abschüsse ×{ $multiplier }
play-again = Nochmal spielen
retry-sector = Sektor neu, ungewertet
watch-again = Replay ansehen
next-wave = Nächste Welle
copy-line = Ergebnis kopieren
add-name = Namen eintragen
signed = Von { $name }
place = Platz { $place } der Bestenliste
threat-bonus = Mit +{ $bonus }{ "\u202F" }% für Gefahr { $level }
now-open = Freigeschaltet: { $things }
feats-earned = Errungen: { $feats }
player-share = Spieler { $player }
nearest-feat = Nächster Erfolg
share-done = { $done } von { $goal }
opens = Schaltet { $what } frei
more-feats = und { $count } mehr

## Entering a name

name-keys = Tipp ihn ein. Enter speichert, Esc bricht ab.
name-keep = Speichern
name-buttons = ↑ ↓ ändert ein Zeichen, ▶ fügt eins an, ◀ löscht eins. Süd speichert.

## The field manual

manual-scoring = Wertung
manual-invaders = Invasoren und Bosse
manual-upgrades = Upgrades
manual-evolutions = Evolutionen
manual-feats = Erfolge
manual-statistics = Statistik
not-met = ? ? ?
not-met-help = Noch nicht entdeckt.
enemy-hint-drone = Wendet am Rand, sinkt und wird schneller, je lichter die Formation ist.
enemy-hint-saucer = Lässt ein Extra fallen.
halves = Aus { $first } und { $second }
feat-is-earned = ★ errungen
scoring-sum = { $base } × { $band } × { $streak } = { $points }
scoring-formula = Ein Abschuss bringt seine Punkte mal Zone mal Serie.
scoring-High = Wenig Schrott. Die Serie steigt nur bis ×{ $cap }.
scoring-Middle = Mehr Schrott, und die Serie steigt weiter.
scoring-Low = Am meisten Schrott. Bei ×{ $top } löst ein Abschuss hier Fieber aus.
scoring-pull = Zieh sie herunter und schieß sie ab, bevor sie landen.
runs-stored = Läufe
campaigns-won = Kampagnensiege
time-played = Spielzeit
hours-and-minutes = { $hours } Std. { $minutes } Min.
points-in-all = Punkte gesamt
best-score = Rekord
statistics-note = Gezählt werden die gespeicherten Läufe.

## Feats. A $goal is the number that the feat asks for.

feat-bottom_feeder = Gründling
feat-text-bottom_feeder = Erziele in einem Lauf { $goal } Abschüsse in der unteren Zone.
feat-feverish = Im Fieberwahn
feat-text-feverish = Löse Fieber aus: ein Abschuss unten bei voller Serie.
feat-harbourmaster = Hafenmeister
feat-text-harbourmaster = Befreie den Hafen.
feat-needlework = Spießgeselle
feat-text-needlework = Erledige sechs mit einer Lanze, { $goal }-mal in einem Lauf.
feat-cutting_it_fine = Um Haaresbreite
feat-text-cutting_it_fine = Haarscharf: fünf Abschüsse in einem Countdown, den du überlebst.
feat-defuser = Entschärfer
feat-text-defuser = Stoppe in einem Lauf { $goal } ladende Salven mit dem Sog.
feat-fusion = Fusion
feat-text-fusion = Erbeute eine Evolution von einem Boss.
feat-gardener = Grüner Daumen
feat-text-gardener = Befreie die Gärten.
feat-smelter = Stahlkocher
feat-text-smelter = Befreie die Gießerei.
feat-steeplejack = Schwindelfrei
feat-text-steeplejack = Befreie die Türme.
feat-daybreak = Morgenrot
feat-text-daybreak = Gewinne die Kampagne.
feat-scrap_baron = Schrottbaron
feat-text-scrap_baron = Fülle die Schrottleiste { $goal }-mal in einem Lauf.
feat-full_machine = Vollausbau
feat-text-full_machine = Besitze { $goal } Evolutionen zugleich.
feat-flawless = Makellos
feat-text-flawless = Besiege einen Boss mit Rang S.
feat-untouched = Ohne Kratzer
feat-text-untouched = Schaffe die ersten { $goal } Wellen, ohne ein Leben zu verlieren.
feat-gilded = Vergoldet
feat-text-gilded = Hol Goldmedaillen in { $goal } Wellen.
feat-millionaire = Millionär
feat-text-millionaire = Erziele { $goal } Punkte in einem Lauf.
feat-purist = Purist
feat-text-purist = Erziele { $goal } Punkte im Klassik-Modus.
feat-regular = Stammgast
feat-text-regular = Schaffe { $goal } Wellen in einem Tageslauf.
feat-long_haul = Langer Atem
feat-text-long_haul = Schaffe { $goal } Wellen im Endlos-Modus.
feat-side_by_side = Seite an Seite
feat-text-side_by_side = Schaffe { $goal } Wellen der Kampagne im Koop.
feat-buckshot = Schrot und Korn
feat-text-buckshot = Gewinne die Kampagne mit der Flinte.
feat-whaler = Walfänger
feat-text-whaler = Gewinne die Kampagne mit der Harpune.
feat-refraction = Lichtbrecher
feat-text-refraction = Gewinne die Kampagne mit dem Prisma.
feat-master_builder = Baumeister
feat-text-master_builder = Gewinne die Kampagne mit dem Maurer.
feat-gauntlet = Spießrutenlauf
feat-text-gauntlet = Gewinne den Boss-Rush.
feat-hard_won = Schwer verdient
feat-text-hard_won = Gewinne die Kampagne auf Schwer.
feat-raised_stakes = Höherer Einsatz
feat-text-raised_stakes = Gewinne bei Gefahr 1.
feat-stargazer = Sterngucker
feat-text-stargazer = Besiege den sechsten Boss, bei Gefahr 5.
feat-unbowed = Ungebeugt
feat-text-unbowed = Gewinne bei Gefahr 10.

## Twists, by their keys in the rules

twist-short_fuse = Kurze Lunte
twist-text-short_fuse = Salven laden schneller, schon ab Welle 2.
twist-rubble = Trümmer
twist-text-rubble = Nur ein Bunker steht noch.
twist-shrapnel = Schrapnell
twist-text-shrapnel = Jedes Bollwerk zerfällt in zwei Splitter.
twist-mirror_shells = Spiegelpanzer
twist-text-mirror_shells = Bollwerke und Wächter werfen überlebte Schüsse zurück.
twist-zenith = Der Zenit
twist-text-zenith = Hinter dem letzten Boss wartet ein sechster.
twist-short_count = Galgenfrist
twist-text-short_count = Der Countdown beginnt bei 2, die Kuppel wird nie repariert.
twist-lean_pickings = Magere Beute
twist-text-lean_pickings = Upgrades sind seltener: zwei Karten, kein Neumischen.
twist-chains = Ketten
twist-text-chains = Wächter verankern die Formation, Schützen heben Nachbarn an.
twist-no_reserves = Keine Reserven
twist-text-no_reserves = Es gibt nur ein Extraleben.
twist-spite = Gift und Galle
twist-text-spite = In der unteren Zone spucken sie früher und dreifach.
twist-gale = Sturm
twist-text-gale = In jedem Sektor weht starker Wind.
twist-powder = Pulver
twist-text-powder = Jede unten abgeschossene Drohne explodiert.
twist-heatwave = Hitzewelle
twist-text-heatwave = Fieber schon bei ×6.
twist-bonanza = Goldgrube
twist-text-bonanza = Schrott füllt die Leiste anderthalbmal so schnell.
twist-flood = Sintflut
twist-text-flood = Die untere Zone ist viel höher.
twist-thin_ice = Dünnes Eis
twist-text-thin_ice = Du startest mit zwei Leben, und jeder Schuss trifft doppelt so hart.

## Notices. An $error or a $mistake comes from the system or a parser, as it is.

cannot-save-run = Lauf lässt sich nicht in { $place } speichern: { $error }
cannot-save-settings = Optionen lassen sich nicht in { $place } speichern: { $error }
cannot-save-progress = Fortschritt lässt sich nicht in { $place } speichern: { $error }
cannot-list = Ordner { $folder } ist nicht lesbar: { $error }
cannot-delete = { $file } lässt sich nicht löschen: { $error }
left-alone = Die Datei { $file } bleibt unberührt. { $cause }
set-aside = Eine Datei wurde als { $file } beiseitegelegt. { $cause }
more-files =
    { $count ->
        [one] Eine weitere Datei ist nicht lesbar.
       *[other] { $count } weitere Dateien sind nicht lesbar.
    }
file-is-newer = Sie stammt aus einer neueren Version von Groundfall.
file-is-no-recording = Sie ist keine Groundfall-Aufzeichnung.
file-is-too-large = Sie sprengt die Grenzen dieser Version.
file-is-damaged = Sie ist beschädigt.
bad-setting = Option in { $file } übersprungen, { $mistake }
resumed-at-wave-start = Dieser Lauf spielt sich in dieser Version anders, daher geht es am Anfang der Welle weiter.
exported = Exportiert nach { $file }
imported = Lauf von { $name } mit { $points } Punkten hinzugefügt. Du findest ihn unter „Replays“.
already-imported = { $file } ist schon vorhanden.
cannot-import = { $file } lässt sich nicht importieren: { $error }
imported-rules = Regeln „{ $name }“ hinzugefügt. Wähle sie im Hauptmenü.
bad-link = Dieser Link nennt etwas, das es im Spiel nicht gibt: { $part }
storage-is-blocked = Dieser Browser lässt das Spiel nichts speichern. Du kannst spielen, aber beim Schließen der Seite geht alles verloren.
storage-has-failed = Der Browser kann dein Spiel nicht speichern: { $error }. Schaff Platz oder exportiere die Läufe, die du behalten willst.
copied = Kopiert.
cannot-copy = Kopieren fehlgeschlagen: { $error }
quit-would-lose = Dein Lauf ist nicht gespeichert. Schaff Speicherplatz oder beende erneut, um ihn zu verwerfen.

## Sectors, by their keys in the rules

sector-harbour = Der Hafen
sector-gardens = Die Gärten
sector-foundry = Die Gießerei
sector-spires = Die Türme
sector-citadel = Die Zitadelle
sector-summit = Die letzte Stunde
sector-hint-gardens = Hier wachsen die Bunker nach und wuchern.
sector-hint-foundry = Hier trägt ein Fließband die Bunker hin und her.
sector-hint-spires = Hier lenkt der Wind Schüsse und Bomben ab.
sector-hint-citadel = Hier hebt und senkt eine Finsternis die Zonen.

## Waves, by their keys in the rules

wave-first_contact = Erstkontakt
wave-hint-first_contact = Nichts darf landen.
wave-return_fire = Gegenfeuer
wave-hint-return_fire = Schützen zielen auf dich. Beweg dich!
wave-pincer = In der Zange
wave-hint-pincer = Schützen zielen von beiden Seiten auf dich.
wave-hard_shells = Harte Schale
wave-hint-hard_shells = Bollwerke brauchen drei Treffer.
wave-carrier = Träger
wave-hint-carrier = Schieß auf die Hangars, solange sie offen sind.
wave-seed_pods = Knallerbsen
wave-hint-seed_pods = Spalter brechen entzwei.
wave-swifts = Mauersegler
wave-hint-swifts = Stürzer zählen im Sturzflug doppelt.
wave-vines = Ranken
wave-hint-vines = Sie schlängeln sich. Halte vor.
wave-hedge = Die Hecke
wave-hint-hedge = Schlag eine Lücke und nutze sie.
wave-serpent = Schlange
wave-hint-serpent = Jeder Schnitt gibt einen neuen Kopf.
wave-slag = Schlacke
wave-hint-slag = Meteore fallen auf die Markierungen.
wave-shield_wall = Schildwall
wave-hint-shield_wall = Wächter schirmen ihre Nachbarn ab.
wave-conveyor = Fließband
wave-hint-conveyor = Schnelle Reihen, eine nach der anderen.
wave-anvil = Hammer und Amboss
wave-hint-anvil = Meteore fallen auf die Markierungen. Der Amboss startet tief.
wave-twins = Zwillinge
wave-hint-twins = Triff einen, und der andere sinkt.
wave-the_hunt = Treibjagd
wave-hint-the_hunt = Jäger umfliegen deine Bunker.
wave-carillon = Glockenspiel
wave-hint-carillon = Sie schwingen auf und ab wie Glocken.
wave-procession = Prozession
wave-hint-procession = Durchbrich das Geleit bis zu den Geschützen.
wave-crossfire = Kreuzfeuer
wave-hint-crossfire = Drei Reihen, jede auf eigenem Kurs.
wave-bastion = Bastion
wave-hint-bastion = Die Platten werfen deine Schüsse zurück.
wave-avalanche = Lawine
wave-hint-avalanche = Alles stürzt herab.
wave-wolf_pack = Wolfsrudel
wave-hint-wolf_pack = Sie verlassen die Schilde, wann sie wollen.
wave-phalanx = Phalanx
wave-hint-phalanx = Langsam, gestaffelt, gepanzert. Zeit für die Lanze.
wave-last_light = Letztes Licht
wave-hint-last_light = Alle auf einmal. Halte stand.
wave-zenith = Zenit
wave-hint-zenith = Er öffnet die Augen nur, wenn du ihn herunterziehst.
wave-groundfall = Groundfall
wave-hint-groundfall = Jedes zerstörte Triebwerk hebt ihn.
wave-lookouts = Ausguck
wave-hint-lookouts = Schützen zielen auf dich. Erst die Türme!
wave-high_water = Hochwasser
wave-hint-high_water = Jede Flut beginnt tiefer und bringt mehr.
wave-regatta = Regatta
wave-hint-regatta = Drei Segel, eins schneller als das andere.
wave-breakwater = Wellenbrecher
wave-hint-breakwater = Bollwerke brauchen drei Treffer. Schieß durch die Lücken.
wave-trellis = Spalier
wave-hint-trellis = Schüsse schlüpfen durch die Löcher.
wave-orchard = Fallobst
wave-hint-orchard = Spalter brechen entzwei. Pflück sie einzeln.
wave-starlings = Starenflug
wave-hint-starlings = Stürzer zählen im Sturzflug doppelt.
wave-harvest = Ernte
wave-hint-harvest = Reife Reihen, tief unten. Achte auf die Geschütze oben.
wave-maze = Irrgarten
wave-hint-maze = Die Wände gleiten. Warte, bis sich die Lücken treffen.
wave-pistons = Kolben
wave-hint-pistons = Jede Spalte stampft. Triff sie im Abwärtshub.
wave-rivets = Nieten
wave-hint-rivets = Wächter schirmen ihre Nachbarn ab. Schlag sie heraus.
wave-powder_keg = Pulverfass
wave-hint-powder_keg = Zieh einen Böller nach unten, dann reißt er seine Nachbarn mit.
wave-fuse = Zündschnur
wave-hint-fuse = Triff einen Böller unten, und der Rest geht reihum hoch.
wave-weathervane = Wetterhahn
wave-hint-weathervane = Ziel gegen den Wind.
wave-gargoyles = Wasserspeier
wave-hint-gargoyles = Jäger umfliegen deine Bunker.
wave-moorings = Vertäut
wave-hint-moorings = Ein Anker trotzt dem Sog. Zerstöre ihn zuerst.
wave-ballast = Ballast
wave-hint-ballast = Ein Anker trotzt dem Sog. Grab ihn aus.
wave-vespers = Abendläuten
wave-hint-vespers = Kapp das Seil und hol die Glocke herunter.
wave-drawbridge = Zugbrücke
wave-hint-drawbridge = Heber zerren ihre Nachbarn aus dem Sog.
wave-ascension = Himmelfahrt
wave-hint-ascension = Heber zerren ihre Nachbarn aus dem Sog.
wave-siege = Belagerung
wave-hint-siege = Türme rollen unter Feuerschutz tief heran.
wave-magazine = Pulverkammer
wave-hint-magazine = Außen Panzer, innen Pulver.
wave-royal_guard = Leibgarde
wave-hint-royal_guard = Anker, Wächter, Heber: Knack sie der Reihe nach.

## Enemies, by their keys in the rules

enemy-drone = Drohne
enemy-gunner = Schütze
enemy-bulwark = Bollwerk
enemy-splitter = Spalter
enemy-shard = Splitter
enemy-diver = Stürzer
enemy-hunter = Jäger
enemy-warden = Wächter
enemy-burster = Böller
enemy-anchor = Anker
enemy-lifter = Heber
enemy-meteor = Meteor
enemy-saucer = Ufo
enemy-faller = Invasor
enemy-bay = Träger
enemy-carrier_core = Träger
enemy-escort = Drohne
enemy-serpent = Schlange
enemy-twin_sun = Sonne
enemy-twin_moon = Mond
enemy-pod = Zwillinge
enemy-bastion_core = Bastion
enemy-plate = Bastion
enemy-engine_ray = Groundfall
enemy-engine_fan = Groundfall
enemy-engine_gun = Groundfall
enemy-engine_bay = Groundfall
enemy-groundfall_core = Groundfall
enemy-zenith_eye = Zenit
enemy-zenith_vane = Zenit

## An Endless wave that brings in a kind, by the kind's key in the rules

debut-drone = Vorhut
debut-hint-drone = Nichts darf landen.
debut-gunner = Feuer frei
debut-hint-gunner = Schützen zielen auf dich. Beweg dich!
debut-bulwark = Dickes Fell
debut-hint-bulwark = Bollwerke brauchen drei Treffer.
debut-splitter = Doppelter Ärger
debut-hint-splitter = Spalter brechen entzwei.
debut-diver = Sturzflug
debut-hint-diver = Stürzer zählen im Sturzflug doppelt.
debut-hunter = Jagdsaison
debut-hint-hunter = Jäger umfliegen deine Bunker.
debut-warden = Gut bewacht
debut-hint-warden = Wächter schirmen ihre Nachbarn ab.
debut-meteor = Steinschlag
debut-hint-meteor = Meteore fallen auf die Markierungen.
debut-burster = Feuerwerk
debut-hint-burster = Zieh einen Böller nach unten, dann reißt er seine Nachbarn mit.
debut-anchor = Klotz am Bein
debut-hint-anchor = Ein Anker trotzt dem Sog. Zerstöre ihn zuerst.
debut-lifter = Aufwind
debut-hint-lifter = Heber zerren ihre Nachbarn aus dem Sog.
mixed-wave = Ansturm

## Bosses, by their keys in the rules

boss-carrier = Träger
boss-serpent = Schlange
boss-twins = Zwillinge
boss-bastion = Bastion
boss-groundfall = Groundfall
boss-zenith = Zenit
boss-title-zenith = Der sie gesandt hat
boss-title-carrier = Mutter des Schwarms
boss-title-serpent = Der Wurm im Garten
boss-title-twins = Sonne und Mond an einer Kette
boss-title-bastion = Die kreisende Mauer
boss-title-groundfall = Der Himmel selbst

## Pickups, by their keys in the rules

pickup-spread = Fächer
pickup-rapid = Schnellfeuer
pickup-shield = Schild
pickup-slow = Zeitlupe
pickup-repair = Reparatur

## Upgrades, by their keys in the rules

upgrade-pierce = Durchschlag
upgrade-text-pierce = Ein tödlicher Schuss fliegt weiter.
upgrade-ricochet = Querschläger
upgrade-text-ricochet = Ein tödlicher Schuss springt zum nächsten Invasor.
upgrade-wing = Flügelmann
upgrade-text-wing = Eine Drohne fliegt neben dir und feuert mit.
upgrade-wide_lance = Breite Lanze
upgrade-text-wide_lance = Die Lanze verbrennt eine viel breitere Spalte.
upgrade-capacitor = Kondensator
upgrade-text-capacitor = Abschüsse laden die Lanze schneller.
upgrade-autoloader = Ladeautomat
upgrade-text-autoloader = Schnelleres Feuer und ein Schuss mehr in der Luft.
upgrade-rail = Railgun
upgrade-text-rail = Schüsse fliegen schneller und sind früher wieder bereit.
upgrade-seeker = Suchkopf
upgrade-text-seeker = Schüsse lenken auf Invasoren ein.
upgrade-flak = Flak
upgrade-text-flak = Schüsse zerstören Bomben im Vorbeiflug.
upgrade-blast = Granaten
upgrade-text-blast = Jeder sechste Schuss explodiert.
upgrade-barrier = Barriere
upgrade-text-barrier = Fängt einen Treffer ab und lädt langsam nach.
upgrade-masonry = Mauerwerk
upgrade-text-masonry = Bunker flicken sich und lassen deine Schüsse durch.
upgrade-momentum = Schwung
upgrade-text-momentum = Die Serie hält länger und steigt eine Stufe höher.
upgrade-thrusters = Schubdüsen
upgrade-text-thrusters = Die Kanone fährt schneller.
upgrade-heavy = Großkaliber
upgrade-text-heavy = Jeder vierte Schuss macht dreifachen Schaden.
upgrade-undertow = Strömung
upgrade-text-undertow = Der Sog lenkt Bomben ab, und eine Strömung spült mehr Schrott an.
upgrade-geyser = Geysir
upgrade-text-geyser = Abschüsse unten schleudern Scherben nach oben.
upgrade-shockwave = Druckwelle
upgrade-text-shockwave = Lässt du den Sog los, trifft ein Ring alles in der Nähe.
upgrade-winch = Seilwinde
upgrade-text-winch = Schnellerer Sog. Bremst Invasoren und Bomben, vor allem beim Ziehen.
upgrade-dynamo = Dynamo
upgrade-text-dynamo = Der Sog lädt die Lanze.
upgrade-point_blank = Nahschuss
upgrade-text-point_blank = Schüsse treffen in der unteren Zone härter.
upgrade-afterburn = Nachbrenner
upgrade-text-afterburn = Fieber hält länger an.
upgrade-escort = Eskorte
upgrade-text-escort = Im Fieber kämpfen Drohnen für dich, und nichts kann dir schaden.
upgrade-arc = Lichtbogen
upgrade-text-arc = Abschüsse unten springen auf Nachbarn über.
upgrade-overdrive = Overdrive
upgrade-text-overdrive = Beim Sog feuerst du viel schneller.
upgrade-strip_mine = Raubbau
upgrade-text-strip_mine = Doppelter Schrott, aber deine Bunker werden für immer eingeschmolzen.
upgrade-high_tide = Springflut
upgrade-text-high_tide = Höhere untere Zone, aber schnellerer Marsch.
upgrade-glass_cannon = Glaskanone
upgrade-text-glass_cannon = Jeder Schuss trifft härter, aber du bist leichter zu treffen.
upgrade-hair_trigger = Nervöser Finger
upgrade-text-hair_trigger = Viel schneller feuern, langsamer fahren.
upgrade-red_line = Roter Bereich
upgrade-text-red_line = Die Serie steigt doppelt so schnell, aber Invasoren greifen öfter an.
upgrade-thunderhead = Gewitter
upgrade-text-thunderhead = Abschüsse in jeder Höhe jagen Kettenblitze über den Himmel.
upgrade-hornet_nest = Wespennest
upgrade-text-hornet_nest = Ein Schwarm Drohnen, und jeder Schuss sucht sein Ziel.
upgrade-sunspear = Sonnenspeer
upgrade-text-sunspear = Die Lanze hat eine zweite Ladung, brennt länger und lädt sich selbst.
upgrade-supernova = Supernova
upgrade-text-supernova = Mehr und größere Explosionen.
upgrade-hailstorm = Hagelsturm
upgrade-text-hailstorm = Jeder Schuss wird zum Fünferfächer.
upgrade-starpiercer = Sternbohrer
upgrade-text-starpiercer = Schüsse durchschlagen ganze Spalten.
upgrade-rampart = Festung
upgrade-text-rampart = Bunkern wachsen Stacheln und Geschütze.
upgrade-volcano = Vulkan
upgrade-text-volcano = Eruptionen bei Abschüssen in jeder Höhe.
upgrade-maelstrom = Mahlstrom
upgrade-text-maelstrom = Gewaltige Druckwellen rollen von selbst los.
upgrade-wildfire = Lauffeuer
upgrade-text-wildfire = Fieber kommt früher und setzt den ganzen Himmel in Brand.

## What a card calls each stat, beside its value before and after

stat-move_speed = Tempo
stat-shot_speed = Schusstempo
stat-shot_cap = In der Luft
stat-fire_rate = Schuss/s
stat-pierce = Durchschläge
stat-ricochet = Abpraller
stat-homing = Zielsuche
stat-side_shots = Fächer
stat-wings = Drohnen
stat-heavy = Schwer
stat-blast = Explosiv
stat-flak = Radius, px
stat-lance_width = Breite
stat-lance_charge = Aufladung
stat-streak_hold = Hält, s
stat-streak_top = Max. Serie
stat-barrier = Ladezeit, s
stat-mend = Reparatur
stat-loopholes = Scharten
stat-shield = Schild
stat-slow = Gebremst
stat-damage = Schaden
stat-low_damage = Schaden unten
stat-side_range = Fächerweite
stat-wing_rate = Feuerrate
stat-swarm = Alle suchen
stat-blast_radius = Radius
stat-burst = Scherben
stat-arcs = Lichtbögen
stat-any_height = Jede Höhe
stat-shock = Radius, px
stat-pulse = Takt, s
stat-undertow = Ablenkung
stat-pull_speed = Sog
stat-grip = Griff
stat-dynamo = Voller Sog
stat-lance_charges = Ladungen
stat-lance_trickle = Ladezeit, s
stat-lance_damage = Lanzenschaden
stat-lance_time = Brennt, s
stat-builds = Baut
stat-spikes = Stacheln
stat-turrets = Schuss/s
stat-bare = Bunker
stat-scrap = Schrott
stat-fever_time = Fieber, s
stat-streak_gain = Anstieg
stat-tide = Untere Zone
stat-shift = Zonen
stat-haste = Marsch
stat-provoke = Angriffe
stat-bulk = Breite

## The web page, before the game has started

page-loading = Wird geladen
page-play = Spielen
page-no-webgl = Groundfall braucht WebGL 2, das in diesem Browser fehlt oder ausgeschaltet ist. Aktiviere in seinen Einstellungen die Hardwarebeschleunigung oder nimm einen anderen Browser.
page-cannot-load = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
page-stopped = Das Spiel wurde angehalten. Lade die Seite neu, um beim letzten Spielstand weiterzumachen.
