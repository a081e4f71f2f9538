# Every word that the game shows. A $key is the name of a key or a button.

## The language, and how it writes numbers and dates

language-name = English
thousands-separator = ,
decimal-separator = .
# $month and $day have two digits.
date = { $year }-{ $month }-{ $day }

## Short facts, which stand in a row with the separator between them

tag-separator = { " · " }
co-op = co-op
edition = edition { $number }
unranked-tag = unranked
wave-tag = wave { $number }
player-tag = P{ $player }
points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
percent = { $number }%
unfinished = unfinished
outcome-victory = victory
outcome-landed = landed
outcome-destroyed = destroyed
mark-bot = bot
mark-practice = practice
mark-own_rules = own rules
mark-taken_over = taken over
mark-retried = retried
mark-late_start = late start
mark-chosen_seed = chosen seed
mark-slowed = slowed
mark-race = race
mark-locked = not yet unlocked
threat-tag = Threat { $level }
nameless = Someone

## The title

continue = Continue
start = Start
mode-Campaign = Campaign
mode-Classic = Classic
mode-Endless = Endless
mode-Daily = Daily
mode-Practice = Practice
mode-Rush = Boss rush
mode-help-Campaign = The campaign: five sectors, five bosses.
mode-help-Classic = One shot, one invader, one point. Let nothing land.
mode-help-Endless = New waves for as long as you last.
mode-help-Practice = Any wave of a sector that you have reached.
mode-help-Rush = Every boss in a row, with picks between.
daily-help = Today, for everyone: { $facts }
threat = Threat
twist = Twist
threat-help-none = Each level adds a rule and raises your final score. A win opens the next.
threat-help =
    { $level ->
        [1] { $name }: { $text } +{ $bonus }% to the final score.
       *[other] { $name }: { $text } With all before it, +{ $bonus }% to the final score.
    }
field-manual = Field manual
co-op-title = Co-op
co-op-help = Two cannons, on one keyboard or with pads.
cannon = Cannon
cannon-of-player = Player { $player }'s cannon
cannon-sentinel = Sentinel
cannon-scatter = Scatter
cannon-harpoon = Harpoon
cannon-prism = Prism
cannon-mason = Mason
cannon-help-sentinel = A steady gun, a pull on the whole sky, and one great lance.
cannon-help-scatter = A wide fan that fades with height. It wants everything close.
cannon-help-harpoon = Its pull tears out only the columns above it, fast.
cannon-help-prism = A weak gun, and a lance in three charges that refill by themselves.
cannon-help-mason = Its lance key raises a bunker, and pulled invaders break on its spikes.
difficulty = Difficulty
difficulty-Easy = Easy
difficulty-Normal = Normal
difficulty-Hard = Hard
difficulty-help-Easy = Slower attacks, and a landing costs only a life.
difficulty-help-Normal = Three lives, and a dome that takes one landing in each sector.
difficulty-help-Hard = Faster, wider attacks, and one dome for the whole run.
rules = Rules
built-in = Built-in
rules-help = Runs on your own rules are unranked.
rules-file-help = { $name } ({ $number } of { $count }). Runs on your own rules are unranked.
scores = Scores
replays = Replays
saved-runs = Saved runs
settings = Settings
quit = Quit
back = Back
key-to-start = { $key } to start
key-to-choose = { $key } to choose
q-to-quit = Q to quit

## Pages

new-run = New run
new-run-help = Your other run stays under Saved runs.
co-op-keys = Player 1: { $move1 } and { $fire1 }. Player 2: { $move2 } and { $fire2 }. Press a button on a pad to join: the first goes to player 2.
practice-wave = { $number }{ $letter }. { $name }
practice-boss = { $number }. { $name }  ★ boss
practice-note = Reach a sector in the campaign to list its waves here.
high-scores = High scores
table = Table
score-row = { $place }.  { $points }
no-scores = No scores yet. Finish a run to set one.
no-replays = Your latest runs will be listed here.
watch-replay = Watch the replay
key-to-race = { $key } races it
race-this-run = Race this run
race-help = The same waves against its ghost. Unranked, unless it is today's Daily.
export = Export to a file
export-help = Send the file to a friend, who drops it on their window.
friends = Friends' runs
friends-note = Drop a friend's replay on this window to list it here.
claim = These runs are mine
claim-help = For your own runs, from a backup or another machine.
claim-question = Claim them?
claim-note = Every run from the same source joins your scores and earns your feats. This cannot be undone.
leave-them = Leave them as they are
practice-targets = Silver at { $silver }, gold at { $gold } with the pull
practice-best = { $medal }, { $points }
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
saved-run = Saved run
saved-runs-note = A run stays here until you finish, restart or delete it.
delete = Delete
delete-question = Delete this run?
delete-note = A deleted run cannot be brought back.
keep-saved-run = Keep it
paused = Paused
resume = Resume
your-build = Your build
restart = Restart
take-over = Take over
take-over-help = Play on from here, unranked.
main-menu = Main menu
leaving-saves = Leaving saves your run.
key-to-resume = { $key } to resume
q-again-to-quit = Q again to quit
restart-question = Restart?
restart-note = This run ends here, and stays among the replays.
keep-playing = Keep playing this run

## Settings

on = On
off = Off
language = Language
language-automatic = Automatic
music = Music
effects = Effects
full-screen = Full screen
full-screen-help = F11 and Alt+Enter do this at any time.
whole-scales = Whole scales
whole-scales-help = Every pixel is exactly as large as the next, with a border where the window does not fit.
vsync = Vsync
vsync-help = Off draws as many frames as the machine can.
screen-shake = Screen shake
screen-shake-help = At 0%, big hits do not stop the picture either.
rumble = Pad rumble
reduced-flashing = Reduced flashing
reduced-flashing-help = No white hit flashes, and softer explosions.
background-dimming = Background dimming
auto-fire = Auto-fire
auto-fire-help = The cannon fires with no key held.
your-name = Your name
open-everything = Open everything
open-everything-help = Every cannon, mode and Threat level, with no feats needed.
game-speed = Game speed
game-speed-help = A run that is played below 100% is unranked.

## Controls

controls = Controls
controls-note = Menus keep their own keys, and Esc and Start always pause.
rebinding-note = Esc or Start cancels. Backspace clears.
device = Device
scheme-Keyboard = Keyboard
scheme-Pad = Pad
scheme-FirstPlayer = Co-op keys, player 1
scheme-SecondPlayer = Co-op keys, player 2
move = Move
player-moves = P{ $player } move
action-Left = Left
action-Right = Right
action-Fire = Fire
action-Lance = Lance
action-build = Build
action-Pull = Pull
action-Pause = Pause
or-binding = { "    " }or
unbound = -
press-a-key = Press a key…
press-a-button = Press a button…
conflict = { $key }  ! also { $action }
conflict-with-partner = { $key }  ! also the other player's { $action }
restore-defaults = Restore defaults
numbered-button = Button { $number }
control-ArrowLeft = ←
control-ArrowRight = →
control-ArrowUp = ↑
control-ArrowDown = ↓
control-Escape = Esc
control-Enter = Enter
control-Space = Space
control-Tab = Tab
control-Slash = /
control-PageUp = PgUp
control-PageDown = PgDn
control-ControlLeft = Left Ctrl
control-ControlRight = Right Ctrl
control-ShiftLeft = Left Shift
control-ShiftRight = Right Shift
control-AltLeft = Left Alt
control-AltRight = Right Alt
control-PadSouth = South
control-PadEast = East
control-PadNorth = North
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

touch-Left = Drag
touch-Fire = Touch
touch-Pull = Drag ↓
touch-Lance = Flick ↑
touch-to-choose = Tap to choose
touch-to-skip = Tap here to skip
touch-card = Tap a card to take it
touch-lesson-move = Drag anywhere to move
touch-lesson-fire = The cannon fires while you touch the screen
touch-lesson-lance = Lance ready: flick up to burn the whole column
touch-lesson-pull = Drag down past the line to pull them down. Nothing can hurt you yet
touch-lesson-let-go = Now slide back up: that is low enough
touch-lesson-volley = They are charging a volley. Drag down past the line to break it
touch-lesson-build = Flick up to raise a bunker. Pulled invaders break on it

## Files, in a browser

files = Files
files-help = Bring in replays and rules files, or take rules out.
open-files = Open files
open-files-help = Replays (.gfr) or rules files (.toml). You can also drop them on the page.
built-in-rules = Built-in rules
download = Download
download-help = Change it in a text editor, and open it here again.

## In play

score = Score
best = Best { $points }
no-best = No best yet
new-best = ★ New best ★
time = Time
streak = Streak
lance-ready =
    { $charges ->
        [one] Ready: { $key }
       *[other] { $charges } ready: { $key }
    }
scrap = Scrap
picks-earned =
    { $count ->
        [one] 1 upgrade earned
       *[other] { $count } upgrades earned
    }
upgrade-earned = Upgrade earned
fever-at = Fever at ×{ $multiplier }
streak-is-capped = Kill lower to climb
fever-is-primed = Kill low for Fever
fever-runs = ★ Fever ★
fever-begins = Fever!
close-call = Close call +{ $points }
skewer = Skewer!
dome-broken = The dome is down
dome-is-up = Dome up
dome-is-down = Dome down!
landing-in = Landing in
landing-advice = Shoot the lowest row
race = Race
ahead = { $points } ahead
behind = { $points } behind
ahead-of = { $points } ahead of { $name }
behind-of = { $points } behind { $name }
rivals-score = { $name }: { $points }
rival-cleared = They have cleared this wave.
rival-ended = Their run is over.
against-best = Against your best
against-rival = Against { $name }
get-ready = Get ready
feat-earned = Feat: { $name }
lives = Lives
upgrades = Upgrades
extra-life = Extra life
demo = Demo
press-any-key = Press any key
bot = Bot
replay = Replay
replay-hold = Hold
replay-seek = Seek
replay-speed = Speed
replay-step = Step
wave = Wave
wave-number = Wave { $number }
boss-warning = ! Warning !

time-and-par = { $time } · par { $par }
rain-hint = Let nothing land.
new-kind-hint = Something new.
key-to-skip = { $key } to skip
lesson-move = Move with { $keys }
lesson-fire = Tap or hold { $key } to fire
lesson-lance = Lance ready: { $key } burns the whole column
lesson-pull = Hold { $key } to pull them down. Nothing can hurt you yet
lesson-let-go = Now let go of { $key }: that is low enough
lesson-last-call = Clear them now! In { $seconds } s they fire back, and can land
lesson-volley = They are charging a volley. Pull them down with { $key } to break it
lesson-anchored-volley = They are charging a volley, and the pull cannot move them. Shoot the Anchor first
lesson-reward = Fire! Down here each kill pays ×{ $multiplier }, and the most scrap
lesson-scrap = Scrap fills its meter. A full one earns an upgrade
lesson-build = { $key } raises a bunker. Pulled invaders break on it

## Cards

choose-upgrade = Choose an upgrade
player-chooses = Player { $player } chooses
card-keys = { $steer }  choose      { $fire }  take
let-go-of-fire = Let go of fire to choose
take = Take
choose-prize = Claim your prize
reroll = { $key }  reroll ({ $left } left in this sector)
evolution = ★ Evolution ★
bargain = Bargain
change = { $before }→{ $after }
yes = yes
no = no
fuses-with = With { $partner }, leads to { $evolution }
fuses-with-held = With your { $partner }, a boss gives { $evolution }
upgrade-at-level =
    { $level ->
        [one] { $name }
       *[other] { $name } { $level }
    }
level-of = Level { $level } of { $levels }
salvage = Salvage
salvage-text = Rebuilds the bunkers and pays { $points } points.
at-its-top = { $name } is at its top

## Scenes

boss-destroyed = { $boss } destroyed
speed-bonus = Speed bonus
points-gained = +{ $points }
fight-points = Fighting
kills = Kills
kills-in-band = { $kills } at ×{ $multiplier }
merit-under_par = Under par
merit-unharmed = No life lost
merit-mostly_low = Most kills made low
grade = Grade
grade-0 = C
grade-1 = B
grade-2 = A
grade-3 = S
onward-to = Onward to
dawn-1 = The last of them goes dark.
dawn-2 = For the first time in a long time, nothing is falling.
dawn-3 = Morning.
credits-cast = They came down
credits-by = Code, art, lettering and music by the Groundfall contributors
credits-engine = Made with Bevy. Free to play, study and change.
credits-thanks = Thank you for holding the line

## The result

game-over = Game over
enemy-landed = The { $enemy } reached the ground.
enemy-destroyed-you = The { $enemy } destroyed your last cannon.
some-invader = invader
advice-rain = Take the lowest first, and move on as soon as you have fired.
advice-landed = Thin a wave before you pull it, and clear its lowest row first.
advice-timid = Pull them low: the barrage stops, and upgrades come sooner.
advice-bold = A pink spark means a bomb is coming. Step aside, and keep moving.
victory = Victory
sky-is-clear = The sky is clear, and the city sees the dawn.
wave-cleared = Wave cleared
wave-is-yours = Wave { $number } is yours.
end-of-replay = End of replay
run-was-left = The run was left here.
new-record = ★ New record ★
unranked-because = Unranked: { $reasons }
daily-line = Groundfall Daily { $day } · { $cannon } · wave { $wave } · { $points }
accuracy = Accuracy
best-streak = Best streak
kills-at = Kills at ×{ $multiplier }
play-again = Play again
retry-sector = Retry sector, unranked
watch-again = Watch replay
next-wave = Next wave
copy-line = Copy the result
add-name = Add your name
signed = By { $name }
place = No. { $place } in the scores
threat-bonus = With +{ $bonus }% for Threat { $level }
now-open = Now open: { $things }
feats-earned = Earned: { $feats }
player-share = Player { $player }
nearest-feat = Next feat
share-done = { $done } of { $goal }
opens = Opens { $what }
more-feats = and { $count } more

## Entering a name

name-keys = Type it. Enter keeps it, Esc cancels.
name-keep = Keep it
name-buttons = ↑ ↓ change a letter, ▶ adds one, ◀ removes one. South keeps it.

## The field manual

manual-scoring = Scoring
manual-invaders = Invaders and bosses
manual-upgrades = Upgrades
manual-evolutions = Evolutions
manual-feats = Feats
manual-statistics = Statistics
not-met = ? ? ?
not-met-help = You have not met this yet.
enemy-hint-drone = It turns at the wall, drops, and quickens as its formation thins.
enemy-hint-saucer = It drops a pickup.
halves = From { $first } and { $second }
feat-is-earned = ★ earned
scoring-sum = { $base } × { $band } × { $streak } = { $points }
scoring-formula = A kill pays its points, times its band, times your streak.
scoring-High = A little scrap. The streak stops at ×{ $cap }.
scoring-Middle = More scrap, and the streak climbs on.
scoring-Low = The most scrap. At ×{ $top }, a kill here starts Fever.
scoring-pull = Pull them down, and clear them before they land.
runs-stored = Runs
campaigns-won = Campaigns won
time-played = Time played
hours-and-minutes = { $hours } h { $minutes } min
points-in-all = Points in all
best-score = Best score
statistics-note = Counted over the runs that are stored.

## Feats. A $goal is the number that the feat asks for.

feat-bottom_feeder = Bottom Feeder
feat-text-bottom_feeder = Make { $goal } kills in the low band in one run.
feat-feverish = Feverish
feat-text-feverish = Start Fever: a low kill with the streak at its top.
feat-harbourmaster = Harbourmaster
feat-text-harbourmaster = Clear the Harbour.
feat-needlework = Needlework
feat-text-needlework = Kill six with one lance, { $goal } times in one run.
feat-cutting_it_fine = Cutting It Fine
feat-text-cutting_it_fine = Make a close call: five kills during a count that you survive.
feat-defuser = Defuser
feat-text-defuser = Break { $goal } charging volleys with the pull in one run.
feat-fusion = Fusion
feat-text-fusion = Win an evolution from a boss.
feat-gardener = Gardener
feat-text-gardener = Clear the Gardens.
feat-smelter = Smelter
feat-text-smelter = Clear the Foundry.
feat-steeplejack = Steeplejack
feat-text-steeplejack = Clear the Spires.
feat-daybreak = Daybreak
feat-text-daybreak = Win the campaign.
feat-scrap_baron = Scrap Baron
feat-text-scrap_baron = Fill the scrap meter { $goal } times in one run.
feat-full_machine = Full Machine
feat-text-full_machine = Hold { $goal } evolutions at once.
feat-flawless = Flawless
feat-text-flawless = Beat a boss with grade S.
feat-untouched = Untouched
feat-text-untouched = Clear the first { $goal } waves with no life lost.
feat-gilded = Gilded
feat-text-gilded = Hold gold medals for { $goal } waves.
feat-millionaire = Millionaire
feat-text-millionaire = Score { $goal } points in one run.
feat-purist = Purist
feat-text-purist = Score { $goal } points in Classic.
feat-regular = Regular
feat-text-regular = Clear { $goal } waves of a Daily.
feat-long_haul = Long Haul
feat-text-long_haul = Clear { $goal } waves of Endless.
feat-side_by_side = Side by Side
feat-text-side_by_side = Clear { $goal } waves of the campaign in co-op.
feat-buckshot = Buckshot
feat-text-buckshot = Win the campaign with the Scatter.
feat-whaler = Whaler
feat-text-whaler = Win the campaign with the Harpoon.
feat-refraction = Refraction
feat-text-refraction = Win the campaign with the Prism.
feat-master_builder = Master Builder
feat-text-master_builder = Win the campaign with the Mason.
feat-gauntlet = Gauntlet
feat-text-gauntlet = Win Boss rush.
feat-hard_won = Hard Won
feat-text-hard_won = Win the campaign on Hard.
feat-raised_stakes = Raised Stakes
feat-text-raised_stakes = Win at Threat 1.
feat-stargazer = Stargazer
feat-text-stargazer = Beat the sixth boss, at Threat 5.
feat-unbowed = Unbowed
feat-text-unbowed = Win at Threat 10.

## Twists, by their keys in the rules

twist-short_fuse = Short Fuse
twist-text-short_fuse = Volleys charge faster, and from the second wave.
twist-rubble = Rubble
twist-text-rubble = Only one bunker stands.
twist-shrapnel = Shrapnel
twist-text-shrapnel = Each Bulwark breaks into two shards.
twist-mirror_shells = Mirror Shells
twist-text-mirror_shells = Bulwarks and Wardens throw back the shots that they survive.
twist-zenith = The Zenith
twist-text-zenith = A sixth boss waits behind the last.
twist-short_count = Short Count
twist-text-short_count = A landing is counted from two, and the dome is never mended.
twist-lean_pickings = Lean Pickings
twist-text-lean_pickings = Picks come slower and offer two cards, with no reroll.
twist-chains = Chains
twist-text-chains = Wardens anchor their formations, and Gunners lift their neighbours.
twist-no_reserves = No Reserves
twist-text-no_reserves = Only one extra life can be earned.
twist-spite = Spite
twist-text-spite = In the low band, they spit sooner, and in threes.
twist-gale = Gale
twist-text-gale = A strong wind blows in every sector.
twist-powder = Powder
twist-text-powder = Every Drone bursts when it is killed low.
twist-heatwave = Heatwave
twist-text-heatwave = Fever comes at ×6.
twist-bonanza = Bonanza
twist-text-bonanza = Scrap fills the meter half again as fast.
twist-flood = Flood
twist-text-flood = The low band is much taller.
twist-thin_ice = Thin Ice
twist-text-thin_ice = You start with two lives, and every shot hits twice as hard.

## Notices. An $error or a $mistake comes from the system or a parser, as it is.

cannot-save-run = Cannot save the run to { $place }: { $error }
cannot-save-settings = Cannot save settings to { $place }: { $error }
cannot-save-progress = Cannot save progress to { $place }: { $error }
cannot-list = Cannot read the folder { $folder }: { $error }
cannot-delete = Cannot delete { $file }: { $error }
left-alone = Left { $file } alone. { $cause }
set-aside = Set a file aside as { $file }. { $cause }
more-files =
    { $count ->
        [one] One more file cannot be read.
       *[other] { $count } more files cannot be read.
    }
file-is-newer = It is from a newer version of Groundfall.
file-is-no-recording = It is not a Groundfall recording.
file-is-too-large = It is past this version's limits.
file-is-damaged = It is damaged.
bad-setting = Skipped a setting in { $file }, { $mistake }
resumed-at-wave-start = This run plays out differently in this version, so it resumes at the start of its wave.
exported = Exported to { $file }
imported = Added a run by { $name }, with { $points } points. It is under Replays.
already-imported = { $file } is here already.
cannot-import = Cannot import { $file }: { $error }
imported-rules = Added the rules { $name }. Choose them on the title.
bad-link = This link names something that the game does not have: { $part }
storage-is-blocked = This browser does not let the game store anything. You can play, but all is lost when the page closes.
storage-has-failed = The browser cannot store your game: { $error }. Make room, or export the runs that you want to keep.
copied = Copied.
cannot-copy = Cannot copy: { $error }
quit-would-lose = Your run is not saved. Make room on the disk, or quit again to leave without it.

## Sectors, by their keys in the rules

sector-harbour = The Harbour
sector-gardens = The Gardens
sector-foundry = The Foundry
sector-spires = The Spires
sector-citadel = The Citadel
sector-summit = The Last Hour
sector-hint-gardens = Here the bunkers grow back, and grow wild.
sector-hint-foundry = Here a belt carries the bunkers to and fro.
sector-hint-spires = Here the wind bends every shot and bomb.
sector-hint-citadel = Here an eclipse raises and lowers the bands.

## Waves, by their keys in the rules

wave-first_contact = First Contact
wave-hint-first_contact = Nothing may land.
wave-return_fire = Return Fire
wave-hint-return_fire = Gunners aim at you. Keep moving.
wave-pincer = Pincer
wave-hint-pincer = Gunners aim at you, from both sides.
wave-hard_shells = Hard Shells
wave-hint-hard_shells = Bulwarks take three hits.
wave-carrier = Carrier
wave-hint-carrier = Shoot the bays while they are open.
wave-seed_pods = Seed Pods
wave-hint-seed_pods = Splitters break in two.
wave-swifts = Swifts
wave-hint-swifts = Divers pay double in the dive.
wave-vines = Vines
wave-hint-vines = They weave. Lead your shots.
wave-hedge = The Hedge
wave-hint-hedge = Cut a gap, then use it.
wave-serpent = Serpent
wave-hint-serpent = Every cut makes another head.
wave-slag = Slag
wave-hint-slag = Meteors fall where the marks are.
wave-shield_wall = Shield Wall
wave-hint-shield_wall = Wardens shield their neighbours.
wave-conveyor = Conveyor
wave-hint-conveyor = Fast ranks, one after another.
wave-anvil = Hammer and Anvil
wave-hint-anvil = Meteors fall where the marks are. The anvil starts low.
wave-twins = Twins
wave-hint-twins = Hit one, and the other sinks.
wave-the_hunt = The Hunt
wave-hint-the_hunt = Hunters come round your bunkers.
wave-carillon = Carillon
wave-hint-carillon = They rise and fall like bells.
wave-procession = Procession
wave-hint-procession = Break the escort to reach the guns.
wave-crossfire = Crossfire
wave-hint-crossfire = Three ranks, and no two agree.
wave-bastion = Bastion
wave-hint-bastion = The plates throw your shots back.
wave-avalanche = Avalanche
wave-hint-avalanche = Everything is falling.
wave-wolf_pack = Wolf Pack
wave-hint-wolf_pack = They leave the shields when they please.
wave-phalanx = Phalanx
wave-hint-phalanx = Slow, deep and armoured. Bring the lance.
wave-last_light = Last Light
wave-hint-last_light = All of them. Hold the line.
wave-zenith = Zenith
wave-hint-zenith = It opens its eyes only when you pull it down.
wave-groundfall = Groundfall
wave-hint-groundfall = Every engine you break lifts it.
wave-lookouts = Lookouts
wave-hint-lookouts = Gunners aim at you. Take the towers first.
wave-high_water = High Water
wave-hint-high_water = Each tide starts lower, and pays more.
wave-regatta = Regatta
wave-hint-regatta = Three sails, and each one faster.
wave-breakwater = Breakwater
wave-hint-breakwater = Bulwarks take three hits. Shoot through the gaps.
wave-trellis = Trellis
wave-hint-trellis = Shots slip through the holes.
wave-orchard = Orchard
wave-hint-orchard = Splitters break in two. Pick them one at a time.
wave-starlings = Starlings
wave-hint-starlings = Divers pay double in the dive.
wave-harvest = Harvest
wave-hint-harvest = Ripe rows, low down. Mind the guns above.
wave-maze = The Maze
wave-hint-maze = The walls slide. Wait for the gaps to meet.
wave-pistons = Pistons
wave-hint-pistons = Each column pumps. Hit it on the down stroke.
wave-rivets = Rivets
wave-hint-rivets = Wardens shield their neighbours. Knock them out.
wave-powder_keg = Powder Keg
wave-hint-powder_keg = Pull a Burster low, and it takes its neighbours with it.
wave-fuse = The Fuse
wave-hint-fuse = Kill one Burster low, and the rest go off in turn.
wave-weathervane = Weathervane
wave-hint-weathervane = Aim into the wind.
wave-gargoyles = Gargoyles
wave-hint-gargoyles = Hunters come round your bunkers.
wave-moorings = Moorings
wave-hint-moorings = An Anchor defies the pull. Break it first.
wave-ballast = Ballast
wave-hint-ballast = An Anchor defies the pull. Dig it out.
wave-vespers = Vespers
wave-hint-vespers = Cut the bell rope, and bring the bell down.
wave-drawbridge = Drawbridge
wave-hint-drawbridge = Lifters haul their neighbours back from the pull.
wave-ascension = Ascension
wave-hint-ascension = Lifters haul their neighbours back from the pull.
wave-siege = Siege
wave-hint-siege = Towers roll in low, under covering fire.
wave-magazine = The Magazine
wave-hint-magazine = Armour outside, powder inside.
wave-royal_guard = Royal Guard
wave-hint-royal_guard = Anchor, Warden, Lifter: undo them in order.

## Enemies, by their keys in the rules

enemy-drone = Drone
enemy-gunner = Gunner
enemy-bulwark = Bulwark
enemy-splitter = Splitter
enemy-shard = Shard
enemy-diver = Diver
enemy-hunter = Hunter
enemy-warden = Warden
enemy-burster = Burster
enemy-anchor = Anchor
enemy-lifter = Lifter
enemy-meteor = Meteor
enemy-saucer = Saucer
enemy-faller = Invader
enemy-bay = Carrier
enemy-carrier_core = Carrier
enemy-escort = Drone
enemy-serpent = Serpent
enemy-twin_sun = Sun
enemy-twin_moon = Moon
enemy-pod = Twins
enemy-bastion_core = Bastion
enemy-plate = Bastion
enemy-engine_ray = Groundfall
enemy-engine_fan = Groundfall
enemy-engine_gun = Groundfall
enemy-engine_bay = Groundfall
enemy-groundfall_core = Groundfall
enemy-zenith_eye = Zenith
enemy-zenith_vane = Zenith

## An Endless wave that brings in a kind, by the kind's key in the rules

debut-drone = Vanguard
debut-hint-drone = Nothing may land.
debut-gunner = Open Fire
debut-hint-gunner = Gunners aim at you. Keep moving.
debut-bulwark = Thick Skins
debut-hint-bulwark = Bulwarks take three hits.
debut-splitter = Double Trouble
debut-hint-splitter = Splitters break in two.
debut-diver = Nosedive
debut-hint-diver = Divers pay double in the dive.
debut-hunter = Open Season
debut-hint-hunter = Hunters come round your bunkers.
debut-warden = Under Guard
debut-hint-warden = Wardens shield their neighbours.
debut-meteor = Hard Rain
debut-hint-meteor = Meteors fall where the marks are.
debut-burster = Short Fuses
debut-hint-burster = Pull a Burster low, and it takes its neighbours with it.
debut-anchor = Dead Weight
debut-hint-anchor = An Anchor defies the pull. Break it first.
debut-lifter = Updraught
debut-hint-lifter = Lifters haul their neighbours back from the pull.
mixed-wave = Onslaught

## Bosses, by their keys in the rules

boss-carrier = Carrier
boss-serpent = Serpent
boss-twins = Twins
boss-bastion = Bastion
boss-groundfall = Groundfall
boss-zenith = Zenith
boss-title-zenith = The one who sent them
boss-title-carrier = Mother of the swarm
boss-title-serpent = The worm in the garden
boss-title-twins = Sun and Moon, on one chain
boss-title-bastion = The wall that turns
boss-title-groundfall = The sky itself

## Pickups, by their keys in the rules

pickup-spread = Spread
pickup-rapid = Rapid
pickup-shield = Shield
pickup-slow = Slow
pickup-repair = Repair

## Upgrades, by their keys in the rules

upgrade-pierce = Piercer
upgrade-text-pierce = A shot that kills flies on through.
upgrade-ricochet = Ricochet
upgrade-text-ricochet = A shot that kills bounces to the nearest invader.
upgrade-wing = Wing Drone
upgrade-text-wing = A drone flies beside you and fires too.
upgrade-wide_lance = Wide Lance
upgrade-text-wide_lance = The lance burns a much wider column.
upgrade-capacitor = Capacitor
upgrade-text-capacitor = Kills charge the lance faster.
upgrade-autoloader = Autoloader
upgrade-text-autoloader = Fire faster, with one more shot in the air.
upgrade-rail = Railgun
upgrade-text-rail = Shots fly faster, so they are ready again sooner.
upgrade-seeker = Seeker
upgrade-text-seeker = Shots bend toward invaders.
upgrade-flak = Flak
upgrade-text-flak = Shots destroy the bombs that they pass.
upgrade-blast = Blast Shells
upgrade-text-blast = Every sixth shot explodes.
upgrade-barrier = Barrier
upgrade-text-barrier = Stops one hit, then slowly recharges.
upgrade-masonry = Masonry
upgrade-text-masonry = Bunkers mend, and your shots pass through them.
upgrade-momentum = Momentum
upgrade-text-momentum = The streak lasts longer and climbs one step higher.
upgrade-thrusters = Thrusters
upgrade-text-thrusters = The cannon moves faster.
upgrade-heavy = Heavy Shells
upgrade-text-heavy = Every fourth shot does triple damage.
upgrade-undertow = Undertow
upgrade-text-undertow = Pulling sends bombs aside, and a current draws in more scrap.
upgrade-geyser = Geyser
upgrade-text-geyser = Low kills throw splinters upward.
upgrade-shockwave = Shock Wave
upgrade-text-shockwave = Letting go of a pull sends a ring that hits all that is near.
upgrade-winch = Winch
upgrade-text-winch = Pull faster. The drag slows invaders and bombs, most while you pull.
upgrade-dynamo = Dynamo
upgrade-text-dynamo = Pulling charges the lance.
upgrade-point_blank = Point Blank
upgrade-text-point_blank = Shots hit harder in the low band.
upgrade-afterburn = Afterburn
upgrade-text-afterburn = Fever lasts longer.
upgrade-escort = Escort
upgrade-text-escort = In Fever, drones fly out to fight for you, and nothing can hurt you.
upgrade-arc = Arc
upgrade-text-arc = Low kills arc on to a neighbour.
upgrade-overdrive = Overdrive
upgrade-text-overdrive = While you pull, the gun runs much faster.
upgrade-strip_mine = Strip Mine
upgrade-text-strip_mine = Twice the scrap, but your bunkers are melted down for good.
upgrade-high_tide = High Tide
upgrade-text-high_tide = A taller low band, but a faster march.
upgrade-glass_cannon = Glass Cannon
upgrade-text-glass_cannon = Every shot hits harder, but you are easier to hit.
upgrade-hair_trigger = Hair Trigger
upgrade-text-hair_trigger = Fire much faster, but move slower.
upgrade-red_line = Red Line
upgrade-text-red_line = The streak climbs twice as fast, but invaders attack more.
upgrade-thunderhead = Thunderhead
upgrade-text-thunderhead = Kills at any height chain lightning through the sky.
upgrade-hornet_nest = Hornet Nest
upgrade-text-hornet_nest = A swarm of drones, and every shot hunts.
upgrade-sunspear = Sunspear
upgrade-text-sunspear = A second lance charge, a longer burn, and it refills by itself.
upgrade-supernova = Supernova
upgrade-text-supernova = Most shots explode, and wider.
upgrade-hailstorm = Hailstorm
upgrade-text-hailstorm = Each shot becomes a fan of five.
upgrade-starpiercer = Starpiercer
upgrade-text-starpiercer = Shots run through whole columns.
upgrade-rampart = Rampart
upgrade-text-rampart = Bunkers grow spikes and guns.
upgrade-volcano = Volcano
upgrade-text-volcano = Kills at any height erupt.
upgrade-maelstrom = Maelstrom
upgrade-text-maelstrom = Great shock waves roll out by themselves.
upgrade-wildfire = Wildfire
upgrade-text-wildfire = Fever comes sooner, and sets the whole sky alight.

## What a card calls each stat, beside its value before and after

stat-move_speed = Speed
stat-shot_speed = Shot speed
stat-shot_cap = In the air
stat-fire_rate = Shots/s
stat-pierce = Pierces
stat-ricochet = Bounces
stat-homing = Homing
stat-side_shots = Fan
stat-wings = Drones
stat-heavy = Heavy
stat-blast = Explode
stat-flak = Reach, px
stat-lance_width = Width
stat-lance_charge = Charge
stat-streak_hold = Holds, s
stat-streak_top = Top streak
stat-barrier = Recharge, s
stat-mend = Mending
stat-loopholes = Fire through
stat-shield = Shield
stat-slow = Slowed
stat-damage = Damage
stat-low_damage = Low damage
stat-side_range = Fan range
stat-wing_rate = Rate
stat-swarm = All home
stat-blast_radius = Radius
stat-burst = Splinters
stat-arcs = Arcs
stat-any_height = Any height
stat-shock = Reach, px
stat-pulse = Every, s
stat-undertow = Drag
stat-pull_speed = Pull
stat-grip = Grip
stat-dynamo = Long pull
stat-lance_charges = Charges
stat-lance_trickle = Refill, s
stat-lance_damage = Lance damage
stat-lance_time = Burns, s
stat-builds = Builds
stat-spikes = Spikes
stat-turrets = Shots/s
stat-bare = Bunkers
stat-scrap = Scrap
stat-fever_time = Fever, s
stat-streak_gain = Climb
stat-tide = Low band
stat-shift = Bands
stat-haste = March
stat-provoke = Attacks
stat-bulk = Width

## The web page, before the game has started

page-loading = Loading
page-play = Play
page-no-webgl = Groundfall needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.
page-cannot-load = The game could not be loaded. Check your connection, and reload the page.
page-stopped = The game has stopped. Reload the page to go on from its last save.
