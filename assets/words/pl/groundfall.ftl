# Model-made, and not yet checked by a native speaker.

## The language, and how it writes numbers and dates

language-name = Polski
thousands-separator = { "\u202F" }
decimal-separator = ,
date = { $day }.{ $month }.{ $year }

## Short facts, which stand in a row with the separator between them

tag-separator = { " · " }
co-op = kooperacja
edition = edycja { $number }
unranked-tag = poza rankingiem
wave-tag = fala { $number }
player-tag = G{ $player }
points =
    { $count ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktu
    }
percent = { $number }%
unfinished = nieukończona
outcome-victory = zwycięstwo
outcome-landed = lądowanie
outcome-destroyed = zniszczenie
mark-bot = bot
mark-practice = trening
mark-own_rules = własne zasady
mark-taken_over = przejęta
mark-retried = ponowiona
mark-late_start = późny start
mark-chosen_seed = własne ziarno
mark-slowed = spowolniona
mark-race = wyścig
mark-locked = bez odblokowania
threat-tag = Zagrożenie { $level }
nameless = Ktoś

## The title

continue = Kontynuuj
start = Start
mode-Campaign = Kampania
mode-Classic = Klasyka
mode-Endless = Bez końca
mode-Daily = Gra dnia
mode-Practice = Trening
mode-Rush = Maraton bossów
mode-help-Campaign = Kampania: pięć sektorów, pięciu bossów.
mode-help-Classic = Jeden strzał, jeden najeźdźca, jeden punkt. Nie daj im wylądować.
mode-help-Endless = Nowe fale, dopóki wytrzymasz.
mode-help-Practice = Dowolna fala z odkrytego już sektora.
mode-help-Rush = Wszyscy bossowie z rzędu, a po drodze ulepszenia.
daily-help = Dziś dla wszystkich: { $facts }
threat = Zagrożenie
twist = Wariant
threat-help-none = Każdy poziom dodaje zasadę i podnosi wynik końcowy. Wygrana odblokowuje następny.
threat-help =
    { $level ->
        [1] { $name }: { $text } +{ $bonus }% do wyniku.
       *[other] { $name }: { $text } Z poprzednimi: +{ $bonus }% do wyniku.
    }
field-manual = Podręcznik
co-op-title = Kooperacja
co-op-help = Dwa działa, na jednej klawiaturze lub na padach.
cannon = Działo
cannon-of-player = Działo gracza { $player }
cannon-sentinel = Wartownik
cannon-scatter = Śrutówka
cannon-harpoon = Harpun
cannon-prism = Pryzmat
cannon-mason = Murarz
cannon-help-sentinel = Równy ogień, ściąganie z całego nieba i jedna potężna lanca.
cannon-help-scatter = Szeroki wachlarz, który słabnie z wysokością. Im bliżej, tym lepiej.
cannon-help-harpoon = Ściąga tylko kolumny nad sobą, za to błyskawicznie.
cannon-help-prism = Słaby ogień, ale trzy ładunki lancy, które same się odnawiają.
cannon-help-mason = Klawisz lancy stawia bunkier, a ściągani najeźdźcy giną na jego kolcach.
difficulty = Trudność
difficulty-Easy = Łatwy
difficulty-Normal = Normalny
difficulty-Hard = Trudny
difficulty-help-Easy = Wolniejsze ataki, a lądowanie kosztuje tylko życie.
difficulty-help-Normal = Trzy życia i kopuła, która wytrzymuje jedno lądowanie na sektor.
difficulty-help-Hard = Szybsze, szersze ataki i jedna kopuła na całą grę.
rules = Zasady
built-in = Wbudowane
rules-help = Gry na własnych zasadach są poza rankingiem.
rules-file-help = { $name } ({ $number } z { $count }). Gry na własnych zasadach są poza rankingiem.
scores = Wyniki
replays = Powtórki
saved-runs = Zapisane gry
settings = Ustawienia
quit = Wyjdź
back = Wróć
key-to-start = { $key }: start
key-to-choose = { $key }: wybierz
q-to-quit = Q: wyjdź

## Pages

new-run = Nowa gra
new-run-help = Poprzednia gra zostanie w Zapisanych grach.
co-op-keys = Gracz 1: { $move1 } i { $fire1 }. Gracz 2: { $move2 } i { $fire2 }. Naciśnij przycisk pada, by dołączyć: pierwszy pad dostaje gracz 2.
practice-wave = { $number }{ $letter }. { $name }
practice-boss = { $number }. { $name }  ★ boss
practice-note = Dotrzyj do sektora w kampanii, a jego fale pojawią się tutaj.
high-scores = Najlepsze wyniki
table = Tabela
score-row = { $place }.  { $points }
no-scores = Brak wyników. Ukończ grę, by zapisać pierwszy.
no-replays = Tu pojawią się twoje ostatnie gry.
watch-replay = Obejrzyj powtórkę
key-to-race = { $key }: wyścig
race-this-run = Ścigaj się
race-help = Te same fale przeciw duchowi tej gry. Poza rankingiem, chyba że to dzisiejsza Gra dnia.
export = Eksportuj do pliku
export-help = Wyślij plik znajomym. Wystarczy, że upuszczą go na okno gry.
friends = Gry znajomych
friends-note = Upuść powtórkę znajomego na to okno, a pojawi się tutaj.
claim = To moje gry
claim-help = Dla twoich gier z kopii zapasowej lub innego komputera.
claim-question = Przypisać je?
claim-note = Każda gra z tego źródła wliczy się do twoich wyników i wyczynów. Nie można tego cofnąć.
leave-them = Zostaw bez zmian
practice-targets = Srebro od { $silver }, złoto od { $gold } ze ściąganiem
practice-best = { $medal }, { $points }
medal-bronze = Brąz
medal-silver = Srebro
medal-gold = Złoto
saved-run = Zapisana gra
saved-runs-note = Gra zostaje tu, aż ją ukończysz, zaczniesz od nowa lub usuniesz.
delete = Usuń
delete-question = Usunąć tę grę?
delete-note = Usuniętej gry nie da się przywrócić.
keep-saved-run = Zachowaj
paused = Pauza
resume = Wznów
your-build = Twój zestaw
restart = Od nowa
take-over = Przejmij
take-over-help = Graj od tej chwili, poza rankingiem.
main-menu = Menu główne
leaving-saves = Wyjście zapisuje grę.
key-to-resume = { $key }: wznów
q-again-to-quit = Ponownie Q: wyjdź
restart-question = Od nowa?
restart-note = Ta gra się zakończy i zostanie w powtórkach.
keep-playing = Graj dalej

## Settings

on = Wł.
off = Wył.
language = Język
language-automatic = Automatycznie
music = Muzyka
effects = Efekty
full-screen = Pełny ekran
full-screen-help = F11 i Alt+Enter działają w każdej chwili.
whole-scales = Równe piksele
whole-scales-help = Każdy piksel ma ten sam rozmiar. Jeśli okno nie pasuje, wokół obrazu zostaje ramka.
vsync = VSync
vsync-help = Po wyłączeniu gra rysuje tyle klatek, ile zdoła.
screen-shake = Wstrząsy ekranu
screen-shake-help = Przy 0% mocne trafienia nie zatrzymują też obrazu.
rumble = Wibracje pada
reduced-flashing = Mniej błysków
reduced-flashing-help = Bez białych błysków trafień, łagodniejsze wybuchy.
background-dimming = Przyciemnienie tła
auto-fire = Autoogień
auto-fire-help = Działo strzela bez trzymania klawisza.
your-name = Twoje imię
open-everything = Odblokuj wszystko
open-everything-help = Wszystkie działa, tryby i poziomy Zagrożenia, bez wyczynów.
game-speed = Tempo gry
game-speed-help = Gra w tempie poniżej 100% jest poza rankingiem.

## Controls

controls = Sterowanie
controls-note = Menu mają własne klawisze, a Esc i Start zawsze pauzują.
rebinding-note = Esc lub Start anuluje. Backspace czyści.
device = Urządzenie
scheme-Keyboard = Klawiatura
scheme-Pad = Pad
scheme-FirstPlayer = Klawisze gracza 1
scheme-SecondPlayer = Klawisze gracza 2
move = Ruch
player-moves = Ruch G{ $player }
action-Left = W lewo
action-Right = W prawo
action-Fire = Ogień
action-Lance = Lanca
action-build = Buduj
action-Pull = Ściągaj
action-Pause = Pauza
or-binding = { "    " }lub
unbound = -
press-a-key = Naciśnij klawisz…
press-a-button = Naciśnij przycisk…
conflict = { $key }  ! też { $action }
conflict-with-partner = { $key }  ! też { $action } u drugiego gracza
restore-defaults = Przywróć domyślne
numbered-button = Przycisk { $number }
control-ArrowLeft = ←
control-ArrowRight = →
control-ArrowUp = ↑
control-ArrowDown = ↓
control-Escape = Esc
control-Enter = Enter
control-Space = Spacja
control-Tab = Tab
control-Slash = /
control-PageUp = PgUp
control-PageDown = PgDn
control-ControlLeft = Lewy Ctrl
control-ControlRight = Prawy Ctrl
control-ShiftLeft = L. Shift
control-ShiftRight = P. Shift
control-AltLeft = Lewy Alt
control-AltRight = Prawy Alt
control-PadSouth = Południe
control-PadEast = Wschód
control-PadNorth = Północ
control-PadWest = Zachód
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

touch-Left = Przesuń
touch-Fire = Dotknij
touch-Pull = Przesuń ↓
touch-Lance = Machnij ↑
touch-to-choose = Dotknij, by wybrać
touch-to-skip = Dotknij tu, by pominąć
touch-card = Dotknij karty, by ją wziąć
touch-lesson-move = Przesuwaj palcem, by się ruszać
touch-lesson-fire = Działo strzela, gdy dotykasz ekranu
touch-lesson-lance = Lanca gotowa: machnij w górę, by spalić całą kolumnę
touch-lesson-pull = Zjedź palcem pod linię, by ich ściągnąć. Na razie nic ci nie grozi
touch-lesson-let-go = Teraz wróć palcem w górę: są dość nisko
touch-lesson-volley = Ładują salwę. Zjedź palcem pod linię, by ją przerwać
touch-lesson-build = Machnij w górę, by postawić bunkier. Ściągani najeźdźcy giną na nim

## Files, in a browser

files = Pliki
files-help = Wczytaj powtórki i pliki zasad albo pobierz zasady.
open-files = Otwórz pliki
open-files-help = Powtórki (.gfr) lub pliki zasad (.toml). Możesz też upuścić je na stronę.
built-in-rules = Wbudowane zasady
download = Pobierz
download-help = Zmień plik w edytorze tekstu i otwórz go tu ponownie.

## In play

score = Wynik
best = Rekord { $points }
no-best = Brak rekordu
new-best = ★ Nowy rekord ★
time = Czas
streak = Seria
lance-ready =
    { $charges ->
        [one] Gotowa: { $key }
        [few] { $charges } gotowe: { $key }
        [many] { $charges } gotowych: { $key }
       *[other] { $charges } gotowej: { $key }
    }
scrap = Złom
picks-earned =
    { $count ->
        [one] Masz 1 ulepszenie
        [few] Masz { $count } ulepszenia
        [many] Masz { $count } ulepszeń
       *[other] Masz { $count } ulepszenia
    }
upgrade-earned = Zdobyto ulepszenie
fever-at = Szał przy ×{ $multiplier }
streak-is-capped = Zestrzeliwuj niżej
fever-is-primed = Traf nisko: Szał
fever-runs = ★ Szał ★
fever-begins = Szał!
close-call = O włos +{ $points }
skewer = Szaszłyk!
dome-broken = Kopuła rozbita
dome-is-up = Kopuła cała
dome-is-down = Brak kopuły!
landing-in = Lądowanie za
landing-advice = Strzelaj w dolny rząd
race = Wyścig
ahead = { $points } przewagi
behind = { $points } straty
ahead-of = { $name }: masz { $points } przewagi
behind-of = { $name }: masz { $points } straty
rivals-score = { $name }: { $points }
rival-cleared = Duch ukończył tę falę.
rival-ended = Duch zakończył grę.
against-best = Wobec rekordu
against-rival = Rywal: { $name }
get-ready = Przygotuj się
feat-earned = Wyczyn: { $name }
lives = Życia
upgrades = Ulepszenia
extra-life = Dodatkowe życie
demo = Demo
press-any-key = Naciśnij klawisz
bot = Bot
replay = Powtórka
replay-hold = Stop
replay-seek = Przewiń
replay-speed = Tempo
replay-step = Krok
wave = Fala
wave-number = Fala { $number }
boss-warning = ! Uwaga !

time-and-par = { $time } · cel { $par }
rain-hint = Nie daj im wylądować.
new-kind-hint = Coś nowego.
key-to-skip = { $key }: pomiń
lesson-move = Ruszaj się: { $keys }
lesson-fire = Wciśnij lub trzymaj { $key }, by strzelać
lesson-lance = Lanca gotowa: { $key } spala całą kolumnę
lesson-pull = Trzymaj { $key }, by ich ściągnąć. Na razie nic ci nie grozi
lesson-let-go = Teraz puść { $key }: są dość nisko
lesson-last-call = Wybij ich! Za { $seconds } s zaczną strzelać i będą mogli lądować
lesson-volley = Ładują salwę. Trzymaj { $key }, by ich ściągnąć i ją przerwać
lesson-anchored-volley = Ładują salwę i nie da się ich ściągnąć. Najpierw zestrzel Kotwicę
lesson-reward = Ognia! Tu na dole każde zestrzelenie daje ×{ $multiplier } i najwięcej złomu
lesson-scrap = Złom zapełnia pasek. Pełny pasek to ulepszenie
lesson-build = { $key } stawia bunkier. Ściągani najeźdźcy giną na nim

## Cards

choose-upgrade = Wybierz ulepszenie
player-chooses = Wybiera gracz { $player }
card-keys = { $steer }  wybierz      { $fire }  weź
let-go-of-fire = Puść spust, by wybrać
take = Weź
choose-prize = Odbierz nagrodę
reroll = { $key }  przelosuj (jeszcze { $left } w sektorze)
evolution = ★ Ewolucja ★
bargain = Pakt
change = { $before }→{ $after }
yes = tak
no = nie
fuses-with = Dodaj: { $partner }. Ewolucja: { $evolution }
fuses-with-held = Masz: { $partner }. Od bossa: { $evolution }
upgrade-at-level =
    { $level ->
        [1] { $name }
       *[other] { $name } { $level }
    }
level-of = Poziom { $level } z { $levels }
salvage = Odzysk
salvage-text = Odbudowuje bunkry i daje { $points } pkt.
at-its-top = { $name }: maks. poziom

## Scenes

boss-destroyed = Pokonano: { $boss }
speed-bonus = Premia za czas
points-gained = +{ $points }
fight-points = Walka
kills = Zestrzelenia
kills-in-band = { $kills } po ×{ $multiplier }
merit-under_par = Przed czasem
merit-unharmed = Bez straty życia
merit-mostly_low = Zestrzelenia zwykle nisko
grade = Ocena
grade-0 = C
grade-1 = B
grade-2 = A
grade-3 = S
onward-to = Następny cel
dawn-1 = Gaśnie ostatni z nich.
dawn-2 = Pierwszy raz od dawna nic nie spada z nieba.
dawn-3 = Świta.
credits-cast = Przybyli z nieba
credits-by = Kod, grafika, liternictwo i muzyka: współtwórcy Groundfall
credits-engine = Stworzono w Bevy. Graj, poznawaj i zmieniaj do woli.
credits-thanks = Dziękujemy za wytrwanie na posterunku

## The result

game-over = Koniec gry
enemy-landed = Do ziemi dociera: { $enemy }.
enemy-destroyed-you = Ostatnie działo zniszczone. Sprawca: { $enemy }.
some-invader = najeźdźca
advice-rain = Zaczynaj od najniższych i ruszaj dalej zaraz po strzale.
advice-landed = Przerzedź falę, zanim ją ściągniesz, i zacznij od dolnego rzędu.
advice-timid = Ściągaj ich nisko: ostrzał ustanie, a ulepszenia przyjdą szybciej.
advice-bold = Różowa iskra zapowiada bombę. Zrób unik i nie stój w miejscu.
victory = Zwycięstwo
sky-is-clear = Niebo jest czyste, a nad miastem wstaje świt.
wave-cleared = Fala odparta
wave-is-yours = Fala { $number } jest twoja.
end-of-replay = Koniec powtórki
run-was-left = Tu przerwano grę.
new-record = ★ Nowy rekord ★
unranked-because = Poza rankingiem: { $reasons }
daily-line = Groundfall: Gra dnia { $day } · { $cannon } · fala { $wave } · { $points }
accuracy = Celność
best-streak = Najlepsza seria
kills-at = Zestrzelenia ×{ $multiplier }
play-again = Zagraj ponownie
retry-sector = Ponów, poza rankingiem
watch-again = Obejrzyj powtórkę
next-wave = Następna fala
copy-line = Kopiuj wynik
add-name = Podpisz się
signed = Podpis: { $name }
place = { $place }. miejsce w tabeli
threat-bonus = W tym +{ $bonus }% za Zagrożenie { $level }
now-open = Odblokowano: { $things }
feats-earned = Zdobyto: { $feats }
player-share = Gracz { $player }
nearest-feat = Następny wyczyn
share-done = { $done } z { $goal }
opens = Odblokowuje: { $what }
more-feats = i jeszcze { $count }

## Entering a name

name-keys = Wpisz je. Enter zatwierdza, Esc anuluje.
name-keep = Zatwierdź
name-buttons = ↑ ↓ zmienia literę, ▶ dodaje, ◀ usuwa. Południe zatwierdza.

## The field manual

manual-scoring = Punktacja
manual-invaders = Najeźdźcy i bossowie
manual-upgrades = Ulepszenia
manual-evolutions = Ewolucje
manual-feats = Wyczyny
manual-statistics = Statystyki
not-met = ? ? ?
not-met-help = Jeszcze nie odkryto.
enemy-hint-drone = Zawraca przy ścianie, opada i przyspiesza, gdy szyk rzednie.
enemy-hint-saucer = Upuszcza bonus.
halves = Składniki: { $first } i { $second }
feat-is-earned = ★ zdobyty
scoring-sum = { $base } × { $band } × { $streak } = { $points }
scoring-formula = Zestrzelenie daje punkty wroga razy strefa razy seria.
scoring-High = Mało złomu. Seria rośnie tylko do ×{ $cap }.
scoring-Middle = Więcej złomu, a seria rośnie dalej.
scoring-Low = Najwięcej złomu. Przy ×{ $top } zestrzelenie tutaj wyzwala Szał.
scoring-pull = Ściągnij ich i wybij, zanim wylądują.
runs-stored = Gry
campaigns-won = Wygrane kampanie
time-played = Czas gry
hours-and-minutes = { $hours } godz. { $minutes } min
points-in-all = Suma punktów
best-score = Rekord
statistics-note = Liczone z zachowanych gier.

## Feats. A $goal is the number that the feat asks for.

feat-bottom_feeder = Ryba denna
feat-text-bottom_feeder = Zestrzel w jednej grze { $goal } wrogów w dolnej strefie.
feat-feverish = Istny szał
feat-text-feverish = Wyzwól Szał: zestrzel wroga nisko przy pełnej serii.
feat-harbourmaster = Kapitan portu
feat-text-harbourmaster = Odbij Port.
feat-needlework = Mistrz rożna
feat-text-needlework = Zestrzel sześciu jedną lancą, { $goal } razy w jednej grze.
feat-cutting_it_fine = Na ostatnią chwilę
feat-text-cutting_it_fine = O włos: zestrzel pięciu podczas odliczania i przetrwaj.
feat-defuser = Saper
feat-text-defuser = Przerwij ściąganiem { $goal } salw w jednej grze.
feat-fusion = Fuzja
feat-text-fusion = Zdobądź ewolucję za bossa.
feat-gardener = Ogrodnik
feat-text-gardener = Odbij Ogrody.
feat-smelter = Hutnik
feat-text-smelter = Odbij Hutę.
feat-steeplejack = Dekarz
feat-text-steeplejack = Odbij Iglice.
feat-daybreak = Brzask
feat-text-daybreak = Wygraj kampanię.
feat-scrap_baron = Król złomu
feat-text-scrap_baron = Zapełnij pasek złomu { $goal } razy w jednej grze.
feat-full_machine = Pełny wypas
feat-text-full_machine = Miej { $goal } ewolucje naraz.
feat-flawless = Bez skazy
feat-text-flawless = Pokonaj bossa z oceną S.
feat-untouched = Bez draśnięcia
feat-text-untouched = Odeprzyj pierwszych { $goal } fal bez straty życia.
feat-gilded = Na wagę złota
feat-text-gilded = Zdobądź złote medale za { $goal } fal.
feat-millionaire = Milioner
feat-text-millionaire = Zdobądź { $goal } punktów w jednej grze.
feat-purist = Purysta
feat-text-purist = Zdobądź { $goal } punktów w Klasyce.
feat-regular = Stały bywalec
feat-text-regular = Odeprzyj { $goal } fal w Grze dnia.
feat-long_haul = Długi dystans
feat-text-long_haul = Odeprzyj { $goal } fal w trybie Bez końca.
feat-side_by_side = Ramię w ramię
feat-text-side_by_side = Odeprzyj { $goal } fal kampanii w kooperacji.
feat-buckshot = Gruby śrut
feat-text-buckshot = Wygraj kampanię Śrutówką.
feat-whaler = Wielorybnik
feat-text-whaler = Wygraj kampanię Harpunem.
feat-refraction = Pełne widmo
feat-text-refraction = Wygraj kampanię Pryzmatem.
feat-master_builder = Mistrz kielni
feat-text-master_builder = Wygraj kampanię Murarzem.
feat-gauntlet = Próba ognia
feat-text-gauntlet = Wygraj Maraton bossów.
feat-hard_won = W pocie czoła
feat-text-hard_won = Wygraj kampanię na poziomie trudnym.
feat-raised_stakes = Wyższa stawka
feat-text-raised_stakes = Wygraj przy Zagrożeniu 1.
feat-stargazer = Astronom
feat-text-stargazer = Pokonaj szóstego bossa, przy Zagrożeniu 5.
feat-unbowed = Hart ducha
feat-text-unbowed = Wygraj przy Zagrożeniu 10.

## Twists, by their keys in the rules

twist-short_fuse = Krótki lont
twist-text-short_fuse = Salwy ładują się szybciej, już od drugiej fali.
twist-rubble = Gruzy
twist-text-rubble = Stoi tylko jeden bunkier.
twist-shrapnel = Szrapnel
twist-text-shrapnel = Każdy Pancernik pęka na dwa odłamki.
twist-mirror_shells = Lustrzany pancerz
twist-text-mirror_shells = Pancerniki i Strażnicy odbijają strzały, które przetrwają.
twist-zenith = Zenit
twist-text-zenith = Za ostatnim bossem czeka szósty.
twist-short_count = Na dwa
twist-text-short_count = Odliczanie trwa dwie sekundy, a kopuła się nie odnawia.
twist-lean_pickings = Chude lata
twist-text-lean_pickings = Ulepszenia są rzadsze: dwie karty, bez przelosowania.
twist-chains = Łańcuchy
twist-text-chains = Strażnicy kotwiczą szyk, a Strzelcy unoszą sąsiadów.
twist-no_reserves = Bez rezerw
twist-text-no_reserves = Do zdobycia jest tylko jedno dodatkowe życie.
twist-spite = Jad
twist-text-spite = W dolnej strefie plują szybciej i potrójnie.
twist-gale = Wichura
twist-text-gale = W każdym sektorze wieje silny wiatr.
twist-powder = Proch
twist-text-powder = Każdy Dron zestrzelony nisko wybucha.
twist-heatwave = Gorąca krew
twist-text-heatwave = Szał już przy ×6.
twist-bonanza = Żyła złota
twist-text-bonanza = Złom zapełnia pasek o połowę szybciej.
twist-flood = Powódź
twist-text-flood = Dolna strefa jest dużo wyższa.
twist-thin_ice = Kruchy lód
twist-text-thin_ice = Zaczynasz z dwoma życiami, a każdy strzał rani dwa razy mocniej.

## Notices. An $error or a $mistake comes from the system or a parser, as it is.

cannot-save-run = Nie można zapisać gry w { $place }: { $error }
cannot-save-settings = Nie można zapisać ustawień w { $place }: { $error }
cannot-save-progress = Nie można zapisać postępów w { $place }: { $error }
cannot-list = Nie można odczytać folderu { $folder }: { $error }
cannot-delete = Nie można usunąć pliku { $file }: { $error }
left-alone = Pominięto plik { $file }. { $cause }
set-aside = Odłożono plik pod nazwą { $file }. { $cause }
more-files =
    { $count ->
        [one] Nie można odczytać jeszcze jednego pliku.
        [few] Nie można odczytać jeszcze { $count } plików.
        [many] Nie można odczytać jeszcze { $count } plików.
       *[other] Nie można odczytać jeszcze { $count } pliku.
    }
file-is-newer = Pochodzi z nowszej wersji Groundfall.
file-is-no-recording = To nie jest nagranie z Groundfall.
file-is-too-large = Przekracza limity tej wersji.
file-is-damaged = Jest uszkodzony.
bad-setting = Pominięto ustawienie w pliku { $file }, { $mistake }
resumed-at-wave-start = W tej wersji ta gra toczy się inaczej, więc zostaje wznowiona od początku fali.
exported = Wyeksportowano do { $file }
imported = Dodano grę ({ $name }, { $points } pkt). Znajdziesz ją w Powtórkach.
already-imported = Plik { $file } już tu jest.
cannot-import = Nie można zaimportować pliku { $file }: { $error }
imported-rules = Dodano zasady „{ $name }”. Wybierz je w menu głównym.
bad-link = Ten link wskazuje coś, czego nie ma w grze: { $part }
storage-is-blocked = Ta przeglądarka nie pozwala grze nic zapisać. Możesz grać, ale po zamknięciu strony wszystko przepadnie.
storage-has-failed = Przeglądarka nie może zapisać gry: { $error }. Zwolnij miejsce lub wyeksportuj gry, które chcesz zachować.
copied = Skopiowano.
cannot-copy = Nie można skopiować: { $error }
quit-would-lose = Gra nie jest zapisana. Zwolnij miejsce na dysku lub wyjdź ponownie, by ją porzucić.

## Sectors, by their keys in the rules

sector-harbour = Port
sector-gardens = Ogrody
sector-foundry = Huta
sector-spires = Iglice
sector-citadel = Cytadela
sector-summit = Ostatnia godzina
sector-hint-gardens = Tu bunkry odrastają i dziczeją.
sector-hint-foundry = Tu taśma wozi bunkry tam i z powrotem.
sector-hint-spires = Tu wiatr znosi każdy pocisk i bombę.
sector-hint-citadel = Tu zaćmienie podnosi i obniża strefy.

## Waves, by their keys in the rules

wave-first_contact = Pierwszy kontakt
wave-hint-first_contact = Nic nie może wylądować.
wave-return_fire = Ogień za ogień
wave-hint-return_fire = Strzelcy celują w ciebie. Ruszaj się.
wave-pincer = Kleszcze
wave-hint-pincer = Strzelcy celują w ciebie z obu stron.
wave-hard_shells = Twardy orzech
wave-hint-hard_shells = Pancernik pada po 3 trafieniach.
wave-carrier = Nosiciel
wave-hint-carrier = Strzelaj w hangary, gdy są otwarte.
wave-seed_pods = Strąki
wave-hint-seed_pods = Dwojaki pękają na pół.
wave-swifts = Jerzyki
wave-hint-swifts = Pikujące Nurkowce liczą się podwójnie.
wave-vines = Pnącza
wave-hint-vines = Wiją się. Celuj z wyprzedzeniem.
wave-hedge = Żywopłot
wave-hint-hedge = Wytnij lukę i ją wykorzystaj.
wave-serpent = Wąż
wave-hint-serpent = Każde cięcie to nowa głowa.
wave-slag = Żużel
wave-hint-slag = Meteory spadają na znaczniki.
wave-shield_wall = Mur tarcz
wave-hint-shield_wall = Strażnicy osłaniają sąsiadów.
wave-conveyor = Taśmociąg
wave-hint-conveyor = Szybkie rzędy, jeden za drugim.
wave-anvil = Młot i kowadło
wave-hint-anvil = Meteory spadają na znaczniki. Kowadło zaczyna nisko.
wave-twins = Bliźnięta
wave-hint-twins = Traf jedno, a drugie opadnie.
wave-the_hunt = Łowy
wave-hint-the_hunt = Łowcy omijają twoje bunkry.
wave-carillon = Kuranty
wave-hint-carillon = Wznoszą się i opadają jak dzwony.
wave-procession = Procesja
wave-hint-procession = Rozbij eskortę, by dosięgnąć dział.
wave-crossfire = Krzyżowy ogień
wave-hint-crossfire = Trzy rzędy, każdy w swoją stronę.
wave-bastion = Bastion
wave-hint-bastion = Płyty odbijają twoje strzały.
wave-avalanche = Lawina
wave-hint-avalanche = Wszystko się wali.
wave-wolf_pack = Wataha
wave-hint-wolf_pack = Wychodzą zza tarcz, kiedy zechcą.
wave-phalanx = Falanga
wave-hint-phalanx = Powolna, głęboka i pancerna. Szykuj lancę.
wave-last_light = Ostatni promień
wave-hint-last_light = Wszyscy naraz. Wytrwaj.
wave-zenith = Zenit
wave-hint-zenith = Otwiera oczy tylko wtedy, gdy go ściągasz.
wave-groundfall = Groundfall
wave-hint-groundfall = Każdy zniszczony silnik go unosi.
wave-lookouts = Czatownie
wave-hint-lookouts = Strzelcy celują w ciebie. Zacznij od wież.
wave-high_water = Wysoka woda
wave-hint-high_water = Każdy przypływ zaczyna niżej i daje więcej.
wave-regatta = Regaty
wave-hint-regatta = Trzy żagle, każdy kolejny szybszy.
wave-breakwater = Falochron
wave-hint-breakwater = Pancernik pada po 3 trafieniach. Strzelaj przez luki.
wave-trellis = Pergola
wave-hint-trellis = Strzały przelatują przez otwory.
wave-orchard = Sad
wave-hint-orchard = Dwojaki pękają na pół. Zrywaj je po jednym.
wave-starlings = Szpaki
wave-hint-starlings = Pikujące Nurkowce liczą się podwójnie.
wave-harvest = Żniwa
wave-hint-harvest = Dojrzałe rzędy nisko. Uważaj na działa w górze.
wave-maze = Labirynt
wave-hint-maze = Ściany się przesuwają. Czekaj, aż luki się zejdą.
wave-pistons = Tłoki
wave-hint-pistons = Każda kolumna pompuje. Trafiaj, gdy idzie w dół.
wave-rivets = Nity
wave-hint-rivets = Strażnicy osłaniają sąsiadów. Wybij ich.
wave-powder_keg = Beczka prochu
wave-hint-powder_keg = Ściągnij Petardę nisko, a zabierze ze sobą sąsiadów.
wave-fuse = Lont
wave-hint-fuse = Zestrzel nisko jedną Petardę, a reszta wybuchnie po kolei.
wave-weathervane = Kurek na wieży
wave-hint-weathervane = Celuj pod wiatr.
wave-gargoyles = Gargulce
wave-hint-gargoyles = Łowcy omijają twoje bunkry.
wave-moorings = Cumy
wave-hint-moorings = Kotwica blokuje ściąganie. Zniszcz ją najpierw.
wave-ballast = Balast
wave-hint-ballast = Kotwica blokuje ściąganie. Dokop się do niej.
wave-vespers = Nieszpory
wave-hint-vespers = Przetnij sznur i ściągnij dzwon.
wave-drawbridge = Most zwodzony
wave-hint-drawbridge = Gdy ściągasz, Dźwigi unoszą swoich sąsiadów.
wave-ascension = Ku niebu
wave-hint-ascension = Gdy ściągasz, Dźwigi unoszą swoich sąsiadów.
wave-siege = Oblężenie
wave-hint-siege = Wieże suną nisko pod osłoną ognia.
wave-magazine = Prochownia
wave-hint-magazine = Z wierzchu pancerz, w środku proch.
wave-royal_guard = Gwardia królewska
wave-hint-royal_guard = Kotwica, Strażnik, Dźwig: rozbij ich po kolei.

## Enemies, by their keys in the rules

enemy-drone = Dron
enemy-gunner = Strzelec
enemy-bulwark = Pancernik
enemy-splitter = Dwojak
enemy-shard = Odłamek
enemy-diver = Nurkowiec
enemy-hunter = Łowca
enemy-warden = Strażnik
enemy-burster = Petarda
enemy-anchor = Kotwica
enemy-lifter = Dźwig
enemy-meteor = Meteor
enemy-saucer = Spodek
enemy-faller = Najeźdźca
enemy-bay = Nosiciel
enemy-carrier_core = Nosiciel
enemy-escort = Dron
enemy-serpent = Wąż
enemy-twin_sun = Słońce
enemy-twin_moon = Księżyc
enemy-pod = Bliźnięta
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

debut-drone = Forpoczta
debut-hint-drone = Nic nie może wylądować.
debut-gunner = Pod ostrzałem
debut-hint-gunner = Strzelcy celują w ciebie. Ruszaj się.
debut-bulwark = Gruba skóra
debut-hint-bulwark = Pancernik pada po 3 trafieniach.
debut-splitter = Podwójny kłopot
debut-hint-splitter = Dwojaki pękają na pół.
debut-diver = Na łeb, na szyję
debut-hint-diver = Pikujące Nurkowce liczą się podwójnie.
debut-hunter = Sezon łowiecki
debut-hint-hunter = Łowcy omijają twoje bunkry.
debut-warden = Pod strażą
debut-hint-warden = Strażnicy osłaniają sąsiadów.
debut-meteor = Grad kamieni
debut-hint-meteor = Meteory spadają na znaczniki.
debut-burster = Fajerwerki
debut-hint-burster = Ściągnij Petardę nisko, a zabierze ze sobą sąsiadów.
debut-anchor = Kula u nogi
debut-hint-anchor = Kotwica blokuje ściąganie. Zniszcz ją najpierw.
debut-lifter = Siła nośna
debut-hint-lifter = Gdy ściągasz, Dźwigi unoszą swoich sąsiadów.
mixed-wave = Nawała

## Bosses, by their keys in the rules

boss-carrier = Nosiciel
boss-serpent = Wąż
boss-twins = Bliźnięta
boss-bastion = Bastion
boss-groundfall = Groundfall
boss-zenith = Zenit
boss-title-zenith = Ten, który ich przysłał
boss-title-carrier = Matka roju
boss-title-serpent = Czerw w ogrodzie
boss-title-twins = Słońce i Księżyc na jednym łańcuchu
boss-title-bastion = Wirujący mur
boss-title-groundfall = Samo niebo

## Pickups, by their keys in the rules

pickup-spread = Wachlarz
pickup-rapid = Szybki ogień
pickup-shield = Tarcza
pickup-slow = Spowolnienie
pickup-repair = Naprawa

## Upgrades, by their keys in the rules

upgrade-pierce = Przebijak
upgrade-text-pierce = Zabójczy pocisk leci dalej.
upgrade-ricochet = Rykoszet
upgrade-text-ricochet = Zabójczy pocisk odbija się ku najbliższemu najeźdźcy.
upgrade-wing = Skrzydłowy
upgrade-text-wing = Dron leci obok ciebie i też strzela.
upgrade-wide_lance = Szeroka lanca
upgrade-text-wide_lance = Lanca spala dużo szerszą kolumnę.
upgrade-capacitor = Kondensator
upgrade-text-capacitor = Zestrzelenia szybciej ładują lancę.
upgrade-autoloader = Podajnik
upgrade-text-autoloader = Szybszy ogień i jeden pocisk więcej w locie.
upgrade-rail = Działo szynowe
upgrade-text-rail = Pociski lecą szybciej, więc prędzej strzelisz znowu.
upgrade-seeker = Tropiciel
upgrade-text-seeker = Pociski skręcają ku najeźdźcom.
upgrade-flak = Flak
upgrade-text-flak = Pociski niszczą mijane bomby.
upgrade-blast = Pociski burzące
upgrade-text-blast = Co szósty pocisk wybucha.
upgrade-barrier = Bariera
upgrade-text-barrier = Blokuje jedno trafienie i powoli się odnawia.
upgrade-masonry = Murarka
upgrade-text-masonry = Bunkry same się łatają i przepuszczają twoje pociski.
upgrade-momentum = Rozpęd
upgrade-text-momentum = Seria trwa dłużej i rośnie o stopień wyżej.
upgrade-thrusters = Dysze
upgrade-text-thrusters = Działo jeździ szybciej.
upgrade-heavy = Ciężkie pociski
upgrade-text-heavy = Co czwarty pocisk zadaje potrójne obrażenia.
upgrade-undertow = Prąd denny
upgrade-text-undertow = Ściąganie odpycha bomby na boki, a prąd znosi więcej złomu.
upgrade-geyser = Gejzer
upgrade-text-geyser = Niskie zestrzelenia miotają drzazgi w górę.
upgrade-shockwave = Fala uderzeniowa
upgrade-text-shockwave = Gdy kończysz ściągać, pierścień razi wszystko w pobliżu.
upgrade-winch = Wyciągarka
upgrade-text-winch = Ściągasz szybciej. Najeźdźcy i bomby zwalniają, zwłaszcza gdy ściągasz.
upgrade-dynamo = Dynamo
upgrade-text-dynamo = Ściąganie ładuje lancę.
upgrade-point_blank = Z bliska
upgrade-text-point_blank = Pociski ranią mocniej w dolnej strefie.
upgrade-afterburn = Dopalacz
upgrade-text-afterburn = Szał trwa dłużej.
upgrade-escort = Eskorta
upgrade-text-escort = W Szale drony walczą za ciebie i nic ci nie grozi.
upgrade-arc = Łuk
upgrade-text-arc = Niskie zestrzelenia rażą łukiem sąsiada.
upgrade-overdrive = Nadbieg
upgrade-text-overdrive = Gdy ściągasz, strzelasz dużo szybciej.
upgrade-strip_mine = Odkrywka
upgrade-text-strip_mine = Dwa razy więcej złomu, ale bunkry idą na przetop na zawsze.
upgrade-high_tide = Przypływ
upgrade-text-high_tide = Wyższa dolna strefa, ale szybszy marsz wroga.
upgrade-glass_cannon = Szklane działo
upgrade-text-glass_cannon = Każdy pocisk rani mocniej, ale łatwiej cię trafić.
upgrade-hair_trigger = Czuły spust
upgrade-text-hair_trigger = Strzelasz dużo szybciej, ale jeździsz wolniej.
upgrade-red_line = Czerwone pole
upgrade-text-red_line = Seria rośnie dwa razy szybciej, ale najeźdźcy częściej atakują.
upgrade-thunderhead = Nawałnica
upgrade-text-thunderhead = Zestrzelenia na każdej wysokości ślą łańcuch piorunów.
upgrade-hornet_nest = Gniazdo os
upgrade-text-hornet_nest = Rój dronów, a każdy pocisk sam szuka celu.
upgrade-sunspear = Włócznia słońca
upgrade-text-sunspear = Lanca ma drugi ładunek, pali dłużej i sama się odnawia.
upgrade-supernova = Supernowa
upgrade-text-supernova = Większość pocisków wybucha, i to szerzej.
upgrade-hailstorm = Gradobicie
upgrade-text-hailstorm = Każdy strzał to wachlarz pięciu pocisków.
upgrade-starpiercer = Gwiezdny grot
upgrade-text-starpiercer = Pociski przeszywają całe kolumny.
upgrade-rampart = Szaniec
upgrade-text-rampart = Bunkrom wyrastają kolce i działka.
upgrade-volcano = Wulkan
upgrade-text-volcano = Erupcje na każdej wysokości.
upgrade-maelstrom = Malstrom
upgrade-text-maelstrom = Wielkie fale uderzeniowe rozchodzą się same.
upgrade-wildfire = Pożoga
upgrade-text-wildfire = Szał przychodzi szybciej i podpala całe niebo.

## What a card calls each stat, beside its value before and after

stat-move_speed = Szybkość
stat-shot_speed = Lot pocisku
stat-shot_cap = W locie
stat-fire_rate = Strzały/s
stat-pierce = Przebicia
stat-ricochet = Odbicia
stat-homing = Naprowadzanie
stat-side_shots = Wachlarz
stat-wings = Drony
stat-heavy = Ciężkie
stat-blast = Wybuchowe
stat-flak = Zasięg, px
stat-lance_width = Szerokość
stat-lance_charge = Ładowanie
stat-streak_hold = Trwa, s
stat-streak_top = Maks. seria
stat-barrier = Odnowa, s
stat-mend = Naprawa
stat-loopholes = Strzelnice
stat-shield = Tarcza
stat-slow = Spowolnienie
stat-damage = Obrażenia
stat-low_damage = Obraż. nisko
stat-side_range = Zasięg boczny
stat-wing_rate = Tempo ognia
stat-swarm = Pełny namiar
stat-blast_radius = Promień
stat-burst = Drzazgi
stat-arcs = Łuki
stat-any_height = Całe niebo
stat-shock = Zasięg, px
stat-pulse = Odstęp, s
stat-undertow = Znoszenie
stat-pull_speed = Ściąganie
stat-grip = Chwyt
stat-dynamo = Za ściąganie
stat-lance_charges = Ładunki
stat-lance_trickle = Odnowa, s
stat-lance_damage = Obraż. lancy
stat-lance_time = Pali, s
stat-builds = Buduje
stat-spikes = Kolce
stat-turrets = Strzały/s
stat-bare = Bunkry
stat-scrap = Złom
stat-fever_time = Szał, s
stat-streak_gain = Wzrost
stat-tide = Dolna strefa
stat-shift = Strefy
stat-haste = Marsz
stat-provoke = Ataki
stat-bulk = Szerokość

## The web page, before the game has started

page-loading = Wczytywanie
page-play = Graj
page-no-webgl = Groundfall wymaga WebGL 2, a w tej przeglądarce jest on niedostępny lub wyłączony. Włącz w jej ustawieniach przyspieszanie sprzętowe albo użyj innej.
page-cannot-load = Nie udało się wczytać gry. Sprawdź połączenie i odśwież stronę.
page-stopped = Gra się zatrzymała. Odśwież stronę, by wrócić do ostatniego zapisu.
