# Model-made, and not yet checked by a native speaker.

## The language, and how it writes numbers and dates

language-name = Español
thousands-separator = { "\u202F" }
decimal-separator = ,
date = { $day }/{ $month }/{ $year }

## Short facts, which stand in a row with the separator between them

tag-separator = { " · " }
co-op = coop.
edition = edición { $number }
unranked-tag = sin ranking
wave-tag = oleada { $number }
player-tag = J{ $player }
points =
    { $count ->
        [one] { $points } punto
        [many] { $points } de puntos
       *[other] { $points } puntos
    }
percent = { $number }{ "\u202F" }%
unfinished = sin terminar
outcome-victory = victoria
outcome-landed = aterrizaje
outcome-destroyed = sin vidas
mark-bot = bot
mark-practice = práctica
mark-own_rules = reglas propias
mark-taken_over = con relevo
mark-retried = reintento
mark-late_start = inicio avanzado
mark-chosen_seed = semilla elegida
mark-slowed = ralentizada
mark-race = duelo
mark-locked = sin desbloquear
threat-tag = Amenaza { $level }
nameless = Alguien

## The title

continue = Continuar
start = Jugar
mode-Campaign = Campaña
mode-Classic = Clásico
mode-Endless = Infinito
mode-Daily = Reto diario
mode-Practice = Práctica
mode-Rush = Maratón de jefes
mode-help-Campaign = La campaña: cinco sectores, cinco jefes.
mode-help-Classic = Un disparo, un invasor, un punto. Que nada aterrice.
mode-help-Endless = Oleadas nuevas mientras aguantes.
mode-help-Practice = Cualquier oleada de un sector ya alcanzado.
mode-help-Rush = Todos los jefes seguidos, con mejoras entre ellos.
daily-help = Hoy, para todos: { $facts }
threat = Amenaza
twist = Variante
threat-help-none = Cada nivel añade una regla y sube tu puntuación final. Gana para abrir el siguiente.
threat-help =
    { $level ->
        [1] { $name }: { $text } +{ $bonus }{ "\u202F" }% de puntos al final.
       *[other] { $name }: { $text } Con lo anterior, +{ $bonus }{ "\u202F" }% de puntos.
    }
field-manual = Manual de campo
co-op-title = Cooperativo
co-op-help = Dos cañones, en un mismo teclado o con mandos.
cannon = Cañón
cannon-of-player = Cañón de J{ $player }
cannon-sentinel = Centinela
cannon-scatter = Dispersor
cannon-harpoon = Arpón
cannon-prism = Prisma
cannon-mason = Albañil
cannon-help-sentinel = Fuego constante, atracción en todo el cielo y una gran lanza.
cannon-help-scatter = Un amplio abanico que se apaga con la altura. Lo quiere todo cerca.
cannon-help-harpoon = Su atracción es rápida y arranca solo las columnas que tiene encima.
cannon-help-prism = Disparo débil y una lanza con tres cargas que se reponen solas.
cannon-help-mason = Su tecla de lanza levanta un búnker con púas que destrozan a los invasores atraídos.
difficulty = Dificultad
difficulty-Easy = Fácil
difficulty-Normal = Normal
difficulty-Hard = Difícil
difficulty-help-Easy = Ataques más lentos, y un aterrizaje solo cuesta una vida.
difficulty-help-Normal = Tres vidas y una cúpula que aguanta un aterrizaje por sector.
difficulty-help-Hard = Ataques más rápidos y amplios, y una sola cúpula por partida.
rules = Reglas
built-in = De serie
rules-help = Con reglas propias juegas sin ranking.
rules-file-help = { $name } ({ $number } de { $count }). Con reglas propias juegas sin ranking.
scores = Récords
replays = Repeticiones
saved-runs = Partidas guardadas
settings = Ajustes
quit = Salir
back = Volver
key-to-start = { $key } para jugar
key-to-choose = { $key } para elegir
q-to-quit = Q para salir

## Pages

new-run = Nueva partida
new-run-help = La otra se queda en Partidas guardadas.
co-op-keys = J1: { $move1 } y { $fire1 }. J2: { $move2 } y { $fire2 }. Presiona un botón del mando para unirte: el primero es para J2.
practice-wave = { $number }{ $letter }. { $name }
practice-boss = { $number }. { $name }  ★ jefe
practice-note = Llega a un sector en la campaña para ver aquí sus oleadas.
high-scores = Récords
table = Tabla
score-row = { $place }.  { $points }
no-scores = Aún no hay récords. Termina una partida.
no-replays = Aquí aparecerán tus últimas partidas.
watch-replay = Ver la repetición
key-to-race = { $key } para duelo
race-this-run = Retar a duelo
race-help = Las mismas oleadas contra su fantasma. Sin ranking, salvo en el Reto diario de hoy.
export = Exportar a un archivo
export-help = Envía el archivo a un amigo: solo tiene que soltarlo en su ventana.
friends = Partidas de amigos
friends-note = Suelta la repetición de un amigo en esta ventana para verla aquí.
claim = Estas partidas son mías
claim-help = Para tus partidas de una copia de seguridad o de otro equipo.
claim-question = ¿Son tuyas?
claim-note = Todas las partidas del mismo origen contarán para tus récords y hazañas. No se puede deshacer.
leave-them = Dejarlas como están
practice-targets = Plata con { $silver }; oro con { $gold } y usando la atracción
practice-best = { $medal }, { $points }
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
saved-run = Partida guardada
saved-runs-note = Cada partida sigue aquí hasta que la termines, reinicies o borres.
delete = Borrar
delete-question = ¿Borrar la partida?
delete-note = Una partida borrada no se puede recuperar.
keep-saved-run = Conservarla
paused = Pausa
resume = Reanudar
your-build = Tu arsenal
restart = Reiniciar
take-over = Tomar el relevo
take-over-help = Juega desde aquí, sin ranking.
main-menu = Menú principal
leaving-saves = Al salir se guarda la partida.
key-to-resume = { $key } para seguir
q-again-to-quit = Q de nuevo: salir
restart-question = ¿Reiniciar?
restart-note = La partida termina aquí y queda entre las repeticiones.
keep-playing = Seguir con esta partida

## Settings

on = Sí
off = No
language = Idioma
language-automatic = Automático
music = Música
effects = Efectos
full-screen = Pantalla completa
full-screen-help = También con F11 o Alt+Enter, en cualquier momento.
whole-scales = Escala entera
whole-scales-help = Todos los píxeles miden lo mismo, con un borde si la ventana no encaja.
vsync = Vsync
vsync-help = Sin Vsync se dibujan tantos fotogramas como pueda el equipo.
screen-shake = Temblor de imagen
screen-shake-help = Al 0{ "\u202F" }%, los golpes fuertes tampoco congelan la imagen.
rumble = Vibración
reduced-flashing = Menos destellos
reduced-flashing-help = Impactos sin destello blanco y explosiones más suaves.
background-dimming = Oscurecer el fondo
auto-fire = Autodisparo
auto-fire-help = El cañón dispara sin que presiones nada.
your-name = Tu nombre
open-everything = Desbloquear todo
open-everything-help = Todos los cañones, modos y niveles de Amenaza, sin lograr hazañas.
game-speed = Velocidad de juego
game-speed-help = Por debajo del 100{ "\u202F" }% juegas sin ranking.

## Controls

controls = Controles
controls-note = Los menús tienen sus propias teclas. Esc y Start siempre pausan.
rebinding-note = Esc o Start cancela. Retroceso borra.
device = Dispositivo
scheme-Keyboard = Teclado
scheme-Pad = Mando
scheme-FirstPlayer = Teclas coop., jugador 1
scheme-SecondPlayer = Teclas coop., jugador 2
move = Mover
player-moves = Mover J{ $player }
action-Left = Izquierda
action-Right = Derecha
action-Fire = Disparo
action-Lance = Lanza
action-build = Búnker
action-Pull = Atraer
action-Pause = Pausa
or-binding = { "    " }o
unbound = -
press-a-key = Presiona una tecla…
press-a-button = Presiona un botón…
conflict = { $key }  ! también { $action }
conflict-with-partner = { $key }  ! también { $action } del otro jugador
restore-defaults = Restablecer
numbered-button = Botón { $number }
control-ArrowLeft = ←
control-ArrowRight = →
control-ArrowUp = ↑
control-ArrowDown = ↓
control-Escape = Esc
control-Enter = Enter
control-Space = Espacio
control-Tab = Tab
control-Slash = /
control-PageUp = RePág
control-PageDown = AvPág
control-ControlLeft = Ctrl izq.
control-ControlRight = Ctrl der.
control-ShiftLeft = Mayús izq.
control-ShiftRight = Mayús der.
control-AltLeft = Alt
control-AltRight = Alt Gr
control-PadSouth = Sur
control-PadEast = Este
control-PadNorth = Norte
control-PadWest = Oeste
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

touch-Left = Desliza
touch-Fire = Toca
touch-Pull = Desliza ↓
touch-Lance = Desliza ↑
touch-to-choose = Toca para elegir
touch-to-skip = Toca aquí para omitir
touch-card = Toca una carta para elegirla
touch-lesson-move = Desliza el dedo para moverte
touch-lesson-fire = El cañón dispara mientras tocas la pantalla
touch-lesson-lance = Lanza lista: desliza rápido hacia arriba y quema la columna
touch-lesson-pull = Baja el dedo más allá de la línea para atraerlos. Aún nada puede dañarte
touch-lesson-let-go = Ahora sube el dedo: ya bajaron bastante
touch-lesson-volley = Están cargando una andanada. Baja el dedo más allá de la línea para cortarla
touch-lesson-build = Desliza rápido hacia arriba: el búnker destroza a los invasores atraídos

## Files, in a browser

files = Archivos
files-help = Importa repeticiones y reglas, o descarga las reglas.
open-files = Abrir archivos
open-files-help = Repeticiones (.gfr) o reglas (.toml). También puedes soltarlas en la página.
built-in-rules = Reglas de serie
download = Descargar
download-help = Modifica el archivo en un editor de texto y ábrelo aquí.

## In play

score = Puntos
best = Récord { $points }
no-best = Aún sin récord
new-best = ★ ¡Récord! ★
time = Tiempo
streak = Racha
lance-ready =
    { $charges ->
        [one] Usar: { $key }
       *[other] { $charges } usos: { $key }
    }
scrap = Chatarra
picks-earned =
    { $count ->
        [one] 1 mejora ganada
       *[other] { $count } mejoras ganadas
    }
upgrade-earned = Mejora ganada
fever-at = Fiebre en ×{ $multiplier }
streak-is-capped = Derriba más abajo
fever-is-primed = Derribo bajo: Fiebre
fever-runs = ★ Fiebre ★
fever-begins = ¡Fiebre!
close-call = Por poco +{ $points }
skewer = ¡Brocheta!
dome-broken = Cayó la cúpula
dome-is-up = Con cúpula
dome-is-down = ¡Sin cúpula!
landing-in = Aterrizan en
landing-advice = Dispara a la fila más baja
race = Duelo
ahead = { $points } por delante
behind = { $points } por detrás
ahead-of = { $points } más que { $name }
behind-of = { $points } menos que { $name }
rivals-score = { $name }: { $points }
rival-cleared = Ya superó esta oleada.
rival-ended = Su partida terminó.
against-best = Frente a tu récord
against-rival = Frente a { $name }
get-ready = Prepárate
feat-earned = Hazaña: { $name }
lives = Vidas
upgrades = Mejoras
extra-life = Vida extra
demo = Demo
press-any-key = Presiona una tecla
bot = Bot
replay = Repetición
replay-hold = Congelar
replay-seek = Saltar
replay-speed = Velocidad
replay-step = Paso
wave = Oleada
wave-number = Oleada { $number }
boss-warning = ¡ Alerta !

time-and-par = { $time } · meta { $par }
rain-hint = Que nada aterrice.
new-kind-hint = Algo nuevo.
key-to-skip = { $key } para omitir
lesson-move = Muévete con { $keys }
lesson-fire = Presiona o mantén { $key } para disparar
lesson-lance = Lanza lista: { $key } quema toda la columna
lesson-pull = Mantén { $key } para atraerlos. Aún nada puede dañarte
lesson-let-go = Ahora suelta { $key }: ya bajaron bastante
lesson-last-call = ¡Derríbalos ya! En { $seconds } s dispararán y podrán aterrizar
lesson-volley = Están cargando una andanada. Atráelos con { $key } para cortarla
lesson-anchored-volley = Están cargando una andanada y no puedes atraerlos. Derriba primero el Ancla
lesson-reward = ¡Dispara! Aquí abajo cada derribo vale ×{ $multiplier } y da más chatarra
lesson-scrap = La chatarra llena la barra. Complétala y gana una mejora
lesson-build = { $key } levanta un búnker, que destroza a los invasores atraídos

## Cards

choose-upgrade = Elige una mejora
player-chooses = Elige el jugador { $player }
card-keys = { $steer }  mover      { $fire }  elegir
let-go-of-fire = Suelta el disparo para elegir
take = Elegir
choose-prize = Reclama tu premio
reroll = { $key }  otras cartas ({ $left } más en este sector)
evolution = ★ Evolución ★
bargain = Pacto
change = { $before }→{ $after }
yes = sí
no = no
fuses-with = Con { $partner }, lleva a { $evolution }
fuses-with-held = Ya tienes { $partner }: un jefe dará { $evolution }
upgrade-at-level =
    { $level ->
        [1] { $name }
       *[other] { $name } { $level }
    }
level-of = Nivel { $level } de { $levels }
salvage = Reciclaje
salvage-text = Reconstruye los búnkeres y da { $points } puntos.
at-its-top = { $name } al máximo

## Scenes

boss-destroyed = Venciste a { $boss }
speed-bonus = Bono de tiempo
points-gained = +{ $points }
fight-points = Combate
kills = Derribos
kills-in-band = { $kills } a ×{ $multiplier }
merit-under_par = Meta de tiempo
merit-unharmed = Sin perder vidas
merit-mostly_low = Mayoría de derribos bajos
grade = Rango
grade-0 = C
grade-1 = B
grade-2 = A
grade-3 = S
onward-to = Próximo destino
dawn-1 = El último de ellos se apaga.
dawn-2 = Por primera vez en mucho tiempo, nada cae del cielo.
dawn-3 = Amanece.
credits-cast = Bajaron del cielo
credits-by = Código, arte, tipografía y música: colaboradores de Groundfall
credits-engine = Hecho con Bevy. Eres libre de jugarlo, estudiarlo y cambiarlo.
credits-thanks = Gracias por resistir

## The result

game-over = Fin del juego
enemy-landed = Aterrizaje enemigo: { $enemy }.
enemy-destroyed-you = Tu último cañón fue destruido por: { $enemy }.
some-invader = un invasor
advice-rain = Empieza por el más bajo y, en cuanto dispares, ve al siguiente.
advice-landed = Reduce la oleada antes de atraerla y empieza por la fila más baja.
advice-timid = Atráelos hasta abajo: cesa el bombardeo y las mejoras llegan antes.
advice-bold = Una chispa rosa anuncia una bomba. Apártate y no dejes de moverte.
victory = Victoria
sky-is-clear = El cielo está despejado y la ciudad ve amanecer.
wave-cleared = Oleada superada
wave-is-yours = La oleada { $number } es tuya.
end-of-replay = Fin de repetición
run-was-left = La partida se dejó aquí.
new-record = ★ Nuevo récord ★
unranked-because = Sin ranking: { $reasons }
daily-line = Groundfall, Reto diario { $day } · { $cannon } · oleada { $wave } · { $points }
accuracy = Precisión
best-streak = Mejor racha
kills-at = Derribos a ×{ $multiplier }
play-again = Jugar de nuevo
retry-sector = Reintentar, sin ranking
watch-again = Ver repetición
next-wave = Siguiente oleada
copy-line = Copiar resultado
add-name = Poner tu nombre
signed = De { $name }
place = N.º { $place } del ranking
threat-bonus = Con +{ $bonus }{ "\u202F" }% por Amenaza { $level }
now-open = Desbloqueaste: { $things }
feats-earned = Lograste: { $feats }
player-share = Jugador { $player }
nearest-feat = Próxima hazaña
share-done = { $done } de { $goal }
opens = Desbloquea { $what }
more-feats = y { $count } más

## Entering a name

name-keys = Escríbelo. Enter guarda, Esc cancela.
name-keep = Guardar
name-buttons = ↑ ↓ cambian la letra, ▶ añade una, ◀ la quita. Sur guarda.

## The field manual

manual-scoring = Puntuación
manual-invaders = Invasores y jefes
manual-upgrades = Mejoras
manual-evolutions = Evoluciones
manual-feats = Hazañas
manual-statistics = Estadísticas
not-met = ? ? ?
not-met-help = Aún por descubrir.
enemy-hint-drone = Gira en el borde, baja y acelera a medida que su formación se reduce.
enemy-hint-saucer = Suelta un potenciador.
halves = De { $first } + { $second }
feat-is-earned = ★ lograda
scoring-sum = { $base } × { $band } × { $streak } = { $points }
scoring-formula = Un derribo vale sus puntos, por su franja, por tu racha.
scoring-High = Poca chatarra. La racha no pasa de ×{ $cap }.
scoring-Middle = Más chatarra, y la racha sigue subiendo.
scoring-Low = Máxima chatarra. En ×{ $top }, un derribo aquí desata la Fiebre.
scoring-pull = Atráelos y derríbalos antes de que aterricen.
runs-stored = Partidas
campaigns-won = Campañas ganadas
time-played = Tiempo de juego
hours-and-minutes = { $hours } h { $minutes } min
points-in-all = Puntos totales
best-score = Récord
statistics-note = Solo cuentan las partidas almacenadas.

## Feats. A $goal is the number that the feat asks for.

feat-bottom_feeder = Bajos fondos
feat-text-bottom_feeder = Logra { $goal } derribos en la franja baja en una partida.
feat-feverish = Febril
feat-text-feverish = Desata la Fiebre: un derribo bajo con la racha al máximo.
feat-harbourmaster = Lobo de mar
feat-text-harbourmaster = Supera el Puerto.
feat-needlework = Coser y cantar
feat-text-needlework = Derriba a seis con una lanza, { $goal } veces en una partida.
feat-cutting_it_fine = Por un pelo
feat-text-cutting_it_fine = Sálvate por poco: cinco derribos durante el conteo de un aterrizaje.
feat-defuser = Antibombas
feat-text-defuser = Corta { $goal } andanadas con la atracción en una partida.
feat-fusion = Fusión
feat-text-fusion = Consigue una evolución de un jefe.
feat-gardener = Buena poda
feat-text-gardener = Supera los Jardines.
feat-smelter = Temple de acero
feat-text-smelter = Supera la Fundición.
feat-steeplejack = Sin vértigo
feat-text-steeplejack = Supera las Torres.
feat-daybreak = Amanecer
feat-text-daybreak = Gana la campaña.
feat-scrap_baron = As de la chatarra
feat-text-scrap_baron = Llena la barra de chatarra { $goal } veces en una partida.
feat-full_machine = A toda máquina
feat-text-full_machine = Ten { $goal } evoluciones a la vez.
feat-flawless = Impecable
feat-text-flawless = Logra el rango S contra un jefe.
feat-untouched = Ni un rasguño
feat-text-untouched = Supera las primeras { $goal } oleadas sin perder vidas.
feat-gilded = Baño de oro
feat-text-gilded = Gana la medalla de oro en { $goal } oleadas.
feat-millionaire = Club del millón
feat-text-millionaire = Suma { $goal } de puntos en una partida.
feat-purist = Purista
feat-text-purist = Suma { $goal } puntos en Clásico.
feat-regular = Lo de siempre
feat-text-regular = Supera { $goal } oleadas de un Reto diario.
feat-long_haul = Largo aliento
feat-text-long_haul = Supera { $goal } oleadas en Infinito.
feat-side_by_side = Codo con codo
feat-text-side_by_side = Supera { $goal } oleadas de la campaña en cooperativo.
feat-buckshot = Perdigonada
feat-text-buckshot = Gana la campaña con el Dispersor.
feat-whaler = Moby Dick
feat-text-whaler = Gana la campaña con el Arpón.
feat-refraction = Refracción
feat-text-refraction = Gana la campaña con el Prisma.
feat-master_builder = Obra maestra
feat-text-master_builder = Gana la campaña con el Albañil.
feat-gauntlet = Uno tras otro
feat-text-gauntlet = Gana el Maratón de jefes.
feat-hard_won = Sangre y sudor
feat-text-hard_won = Gana la campaña en Difícil.
feat-raised_stakes = Sube la apuesta
feat-text-raised_stakes = Gana en Amenaza 1.
feat-stargazer = Ver estrellas
feat-text-stargazer = Vence al sexto jefe, en Amenaza 5.
feat-unbowed = Indomable
feat-text-unbowed = Gana en Amenaza 10.

## Twists, by their keys in the rules

twist-short_fuse = Mecha corta
twist-text-short_fuse = Las andanadas cargan más rápido, y desde la oleada 2.
twist-rubble = Escombros
twist-text-rubble = Solo queda un búnker en pie.
twist-shrapnel = Metralla
twist-text-shrapnel = Cada Blindado se parte en dos Esquirlas.
twist-mirror_shells = Espejos
twist-text-mirror_shells = Blindados y Guardianes devuelven los disparos que resisten.
twist-zenith = El Cénit
twist-text-zenith = Un sexto jefe espera tras el último.
twist-short_count = A la de dos
twist-text-short_count = Aterrizan en dos segundos y la cúpula nunca se repara.
twist-lean_pickings = Vacas flacas
twist-text-lean_pickings = Las mejoras tardan más: dos cartas y sin cambios.
twist-chains = Cadenas
twist-text-chains = Los Guardianes hacen de Anclas y los Artilleros, de Elevadores.
twist-no_reserves = Sin reservas
twist-text-no_reserves = Solo puedes ganar una vida extra.
twist-spite = Rencor
twist-text-spite = En la franja baja escupen antes, y de tres en tres.
twist-gale = Vendaval
twist-text-gale = Sopla un viento fuerte en todos los sectores.
twist-powder = Pólvora
twist-text-powder = Los Drones estallan si los derribas abajo.
twist-heatwave = Ola de calor
twist-text-heatwave = La Fiebre llega en ×6.
twist-bonanza = Bonanza
twist-text-bonanza = La barra de chatarra se llena un 50{ "\u202F" }% más rápido.
twist-flood = Crecida
twist-text-flood = La franja baja es mucho más ancha.
twist-thin_ice = Cuerda floja
twist-text-thin_ice = Empiezas con dos vidas y cada disparo hace el doble de daño.

## Notices. An $error or a $mistake comes from the system or a parser, as it is.

cannot-save-run = No se pudo guardar la partida en { $place }: { $error }
cannot-save-settings = No se pudieron guardar los ajustes en { $place }: { $error }
cannot-save-progress = No se pudo guardar el progreso en { $place }: { $error }
cannot-list = No se pudo leer la carpeta { $folder }: { $error }
cannot-delete = No se pudo borrar { $file }: { $error }
left-alone = No se tocó { $file }. { $cause }
set-aside = Se apartó un archivo como { $file }. { $cause }
more-files =
    { $count ->
        [one] No se puede leer un archivo más.
       *[other] No se pueden leer { $count } archivos más.
    }
file-is-newer = Es de una versión más reciente de Groundfall.
file-is-no-recording = No es una grabación de Groundfall.
file-is-too-large = Supera los límites de esta versión.
file-is-damaged = Está dañado.
bad-setting = Se omitió un ajuste en { $file }, { $mistake }
resumed-at-wave-start = La partida transcurre de otra forma en esta versión, así que se reanuda al inicio de su oleada.
exported = Se exportó a { $file }
imported = Se añadió una partida de { $name }, con { $points } pts. Está en Repeticiones.
already-imported = { $file } ya está aquí.
cannot-import = No se pudo importar { $file }: { $error }
imported-rules = Se añadieron las reglas { $name }. Elígelas en el menú principal.
bad-link = Este enlace pide algo que el juego no tiene: { $part }
storage-is-blocked = Este navegador no deja guardar nada. Puedes jugar, pero todo se perderá al cerrar la página.
storage-has-failed = El navegador no puede guardar: { $error }. Libera espacio o exporta las partidas que quieras conservar.
copied = Copiado.
cannot-copy = No se pudo copiar: { $error }
quit-would-lose = Tu partida no está guardada. Libera espacio en el disco, o vuelve a salir y la perderás.

## Sectors, by their keys in the rules

sector-harbour = El Puerto
sector-gardens = Los Jardines
sector-foundry = La Fundición
sector-spires = Las Torres
sector-citadel = La Ciudadela
sector-summit = La Última Hora
sector-hint-gardens = Aquí los búnkeres rebrotan y crecen sin freno.
sector-hint-foundry = Aquí una cinta lleva y trae los búnkeres.
sector-hint-spires = Aquí el viento desvía disparos y bombas.
sector-hint-citadel = Aquí un eclipse sube y baja las franjas.

## Waves, by their keys in the rules

wave-first_contact = Primer contacto
wave-hint-first_contact = Que nada aterrice.
wave-return_fire = Contraataque
wave-hint-return_fire = Los Artilleros te apuntan. No te detengas.
wave-pincer = Tenaza
wave-hint-pincer = Los Artilleros te apuntan por ambos lados.
wave-hard_shells = Duros de pelar
wave-hint-hard_shells = Los Blindados caen al tercer impacto.
wave-carrier = Nodriza
wave-hint-carrier = Dispara a los hangares cuando se abran.
wave-seed_pods = Semillero
wave-hint-seed_pods = Los Divisores se parten en dos.
wave-swifts = Vencejos
wave-hint-swifts = Los Halcones valen el doble al lanzarse.
wave-vines = Enredaderas
wave-hint-vines = Zigzaguean. Apunta por delante.
wave-hedge = El seto
wave-hint-hedge = Abre un hueco y aprovéchalo.
wave-serpent = Serpiente
wave-hint-serpent = De cada corte nace otra cabeza.
wave-slag = Escoria
wave-hint-slag = Los Meteoros caen sobre las marcas.
wave-shield_wall = Muro de escudos
wave-hint-shield_wall = Los Guardianes protegen a sus vecinos.
wave-conveyor = En serie
wave-hint-conveyor = Filas veloces, una tras otra.
wave-anvil = Yunque y martillo
wave-hint-anvil = Los Meteoros caen sobre las marcas. El yunque empieza abajo.
wave-twins = Gemelos
wave-hint-twins = Dale a uno y el otro baja.
wave-the_hunt = La cacería
wave-hint-the_hunt = Los Cazadores esquivan tus búnkeres.
wave-carillon = Carillón
wave-hint-carillon = Suben y bajan como campanas.
wave-procession = Procesión
wave-hint-procession = Rompe la escolta para llegar a los cañones.
wave-crossfire = Fuego cruzado
wave-hint-crossfire = Tres filas, y cada una por su lado.
wave-bastion = Bastión
wave-hint-bastion = Las placas te devuelven los disparos.
wave-avalanche = Avalancha
wave-hint-avalanche = Todo se viene abajo.
wave-wolf_pack = Jauría
wave-hint-wolf_pack = Salen de los escudos cuando quieren.
wave-phalanx = Falange
wave-hint-phalanx = Lenta, densa y acorazada. Prepara la lanza.
wave-last_light = Última luz
wave-hint-last_light = Vienen todos. Resiste.
wave-zenith = Cénit
wave-hint-zenith = Solo abre los ojos cuando lo atraes.
wave-groundfall = Groundfall
wave-hint-groundfall = Cada motor que rompes lo hace subir.
wave-lookouts = Vigías
wave-hint-lookouts = Los Artilleros te apuntan. Primero, las torres.
wave-high_water = Pleamar
wave-hint-high_water = Cada marea empieza más abajo y vale más.
wave-regatta = Regata
wave-hint-regatta = Tres velas, cada una más veloz.
wave-breakwater = Rompeolas
wave-hint-breakwater = Los Blindados caen al tercer impacto. Usa los huecos.
wave-trellis = Celosía
wave-hint-trellis = Los disparos se cuelan por los huecos.
wave-orchard = Frutales
wave-hint-orchard = Los Divisores se parten en dos. Ve uno por uno.
wave-starlings = Estorninos
wave-hint-starlings = Los Halcones valen el doble al lanzarse.
wave-harvest = Cosecha
wave-hint-harvest = Filas maduras, abajo. Ojo con los cañones de arriba.
wave-maze = El laberinto
wave-hint-maze = Los muros se mueven. Espera a que coincidan los huecos.
wave-pistons = Pistones
wave-hint-pistons = Cada columna sube y baja. Dale cuando baje.
wave-rivets = Remaches
wave-hint-rivets = Los Guardianes protegen a sus vecinos. Hazlos saltar.
wave-powder_keg = Barril de pólvora
wave-hint-powder_keg = Atrae a un Detonador: abajo, estalla con sus vecinos.
wave-fuse = La mecha
wave-hint-fuse = Derriba abajo a un Detonador y el resto estalla en cadena.
wave-weathervane = Veleta
wave-hint-weathervane = Apunta contra el viento.
wave-gargoyles = Gárgolas
wave-hint-gargoyles = Los Cazadores esquivan tus búnkeres.
wave-moorings = Amarras
wave-hint-moorings = Un Ancla impide la atracción. Rómpela primero.
wave-ballast = Lastre
wave-hint-ballast = Un Ancla impide la atracción. Desentiérrala.
wave-vespers = Vísperas
wave-hint-vespers = Corta la cuerda y haz caer la campana.
wave-drawbridge = Puente levadizo
wave-hint-drawbridge = Si los atraes, los Elevadores suben a sus vecinos.
wave-ascension = Ascensión
wave-hint-ascension = Si los atraes, los Elevadores suben a sus vecinos.
wave-siege = Asedio
wave-hint-siege = Las torres avanzan por abajo, con fuego de cobertura.
wave-magazine = El polvorín
wave-hint-magazine = Coraza por fuera, pólvora por dentro.
wave-royal_guard = Guardia real
wave-hint-royal_guard = Ancla, Guardián, Elevador: derríbalos en orden.

## Enemies, by their keys in the rules

enemy-drone = Dron
enemy-gunner = Artillero
enemy-bulwark = Blindado
enemy-splitter = Divisor
enemy-shard = Esquirla
enemy-diver = Halcón
enemy-hunter = Cazador
enemy-warden = Guardián
enemy-burster = Detonador
enemy-anchor = Ancla
enemy-lifter = Elevador
enemy-meteor = Meteoro
enemy-saucer = Platillo
enemy-faller = Invasor
enemy-bay = Nodriza
enemy-carrier_core = Nodriza
enemy-escort = Dron
enemy-serpent = Serpiente
enemy-twin_sun = Sol
enemy-twin_moon = Luna
enemy-pod = Gemelos
enemy-bastion_core = Bastión
enemy-plate = Bastión
enemy-engine_ray = Groundfall
enemy-engine_fan = Groundfall
enemy-engine_gun = Groundfall
enemy-engine_bay = Groundfall
enemy-groundfall_core = Groundfall
enemy-zenith_eye = Cénit
enemy-zenith_vane = Cénit

## An Endless wave that brings in a kind, by the kind's key in the rules

debut-drone = Vanguardia
debut-hint-drone = Que nada aterrice.
debut-gunner = Abran fuego
debut-hint-gunner = Los Artilleros te apuntan. No te detengas.
debut-bulwark = Huesos duros
debut-hint-bulwark = Los Blindados caen al tercer impacto.
debut-splitter = Dos por uno
debut-hint-splitter = Los Divisores se parten en dos.
debut-diver = De cabeza
debut-hint-diver = Los Halcones valen el doble al lanzarse.
debut-hunter = Se abre la veda
debut-hint-hunter = Los Cazadores esquivan tus búnkeres.
debut-warden = Bajo custodia
debut-hint-warden = Los Guardianes protegen a sus vecinos.
debut-meteor = Diluvio
debut-hint-meteor = Los Meteoros caen sobre las marcas.
debut-burster = Pirotecnia
debut-hint-burster = Atrae a un Detonador: abajo, estalla con sus vecinos.
debut-anchor = Peso muerto
debut-hint-anchor = Un Ancla impide la atracción. Rómpela primero.
debut-lifter = Cuesta arriba
debut-hint-lifter = Si los atraes, los Elevadores suben a sus vecinos.
mixed-wave = Embestida

## Bosses, by their keys in the rules

boss-carrier = Nodriza
boss-serpent = Serpiente
boss-twins = Gemelos
boss-bastion = Bastión
boss-groundfall = Groundfall
boss-zenith = Cénit
boss-title-zenith = El que los envió
boss-title-carrier = Madre del enjambre
boss-title-serpent = La plaga del jardín
boss-title-twins = Sol y Luna, encadenados
boss-title-bastion = El muro que gira
boss-title-groundfall = El mismísimo cielo

## Pickups, by their keys in the rules

pickup-spread = Abanico
pickup-rapid = Ráfaga
pickup-shield = Escudo
pickup-slow = Freno
pickup-repair = Arreglo

## Upgrades, by their keys in the rules

upgrade-pierce = Perforador
upgrade-text-pierce = El disparo que derriba sigue de largo.
upgrade-ricochet = Rebote
upgrade-text-ricochet = El disparo que derriba rebota al invasor más cercano.
upgrade-wing = Dron aliado
upgrade-text-wing = Un dron vuela a tu lado y también dispara.
upgrade-wide_lance = Lanza ancha
upgrade-text-wide_lance = La lanza quema una columna mucho más ancha.
upgrade-capacitor = Condensador
upgrade-text-capacitor = Los derribos cargan la lanza más rápido.
upgrade-autoloader = Autocargador
upgrade-text-autoloader = Más cadencia y un disparo más en el aire.
upgrade-rail = Acelerador
upgrade-text-rail = Los disparos vuelan más rápido y se reponen antes.
upgrade-seeker = Rastreador
upgrade-text-seeker = Los disparos buscan a los invasores.
upgrade-flak = Antiaéreo
upgrade-text-flak = Los disparos destruyen las bombas a su paso.
upgrade-blast = Explosivos
upgrade-text-blast = Uno de cada seis disparos explota.
upgrade-barrier = Barrera
upgrade-text-barrier = Detiene un impacto y se recarga poco a poco.
upgrade-masonry = Albañilería
upgrade-text-masonry = Los búnkeres se reparan y tus disparos los atraviesan.
upgrade-momentum = Ímpetu
upgrade-text-momentum = La racha dura más y sube un nivel más.
upgrade-thrusters = Propulsores
upgrade-text-thrusters = El cañón se mueve más rápido.
upgrade-heavy = Balas pesadas
upgrade-text-heavy = Uno de cada cuatro disparos hace triple daño.
upgrade-undertow = Corriente
upgrade-text-undertow = Atraer aparta las bombas y arrastra más chatarra hacia ti.
upgrade-geyser = Géiser
upgrade-text-geyser = Los derribos bajos hacen saltar astillas.
upgrade-shockwave = Onda de choque
upgrade-text-shockwave = Al dejar de atraer, un anillo golpea todo lo cercano.
upgrade-winch = Cabrestante
upgrade-text-winch = Atraes más rápido. Frena a invasores y bombas, sobre todo al atraer.
upgrade-dynamo = Dinamo
upgrade-text-dynamo = Atraer carga la lanza.
upgrade-point_blank = A quemarropa
upgrade-text-point_blank = Los disparos dañan más en la franja baja.
upgrade-afterburn = Rescoldo
upgrade-text-afterburn = La Fiebre dura más.
upgrade-escort = Escolta
upgrade-text-escort = Durante la Fiebre, unos drones luchan por ti y nada puede dañarte.
upgrade-arc = Arco
upgrade-text-arc = Los derribos bajos electrocutan a un vecino.
upgrade-overdrive = Sobrecarga
upgrade-text-overdrive = Mientras atraes, disparas mucho más rápido.
upgrade-strip_mine = Saqueo
upgrade-text-strip_mine = El doble de chatarra, pero tus búnkeres se funden para siempre.
upgrade-high_tide = Marea alta
upgrade-text-high_tide = La franja baja crece, pero avanzan más rápido.
upgrade-glass_cannon = Cañón de vidrio
upgrade-text-glass_cannon = Tus disparos dañan más, pero eres un blanco más fácil.
upgrade-hair_trigger = Gatillo veloz
upgrade-text-hair_trigger = Disparas mucho más, pero te mueves más lento.
upgrade-red_line = Al límite
upgrade-text-red_line = La racha sube el doble de rápido, pero te atacan más.
upgrade-thunderhead = Tormenta
upgrade-text-thunderhead = Los derribos a cualquier altura encadenan rayos por el cielo.
upgrade-hornet_nest = Avispero
upgrade-text-hornet_nest = Un enjambre de drones, y todo disparo es guiado.
upgrade-sunspear = Lanza solar
upgrade-text-sunspear = La lanza gana otra carga, arde más tiempo y se repone sola.
upgrade-supernova = Supernova
upgrade-text-supernova = Casi todo disparo explota, y con más radio.
upgrade-hailstorm = Granizada
upgrade-text-hailstorm = Cada disparo se abre en un abanico de cinco.
upgrade-starpiercer = Rompeastros
upgrade-text-starpiercer = Los disparos atraviesan columnas enteras.
upgrade-rampart = Muralla
upgrade-text-rampart = A los búnkeres les salen púas y cañones.
upgrade-volcano = Volcán
upgrade-text-volcano = Erupción en cada derribo, a cualquier altura.
upgrade-maelstrom = Vorágine
upgrade-text-maelstrom = Grandes ondas de choque surgen por sí solas.
upgrade-wildfire = Incendio
upgrade-text-wildfire = La Fiebre llega antes y hace arder todo el cielo.

## What a card calls each stat, beside its value before and after

stat-move_speed = Velocidad
stat-shot_speed = Vel. disparo
stat-shot_cap = En el aire
stat-fire_rate = Disparos/s
stat-pierce = Perfora
stat-ricochet = Rebotes
stat-homing = Guiado
stat-side_shots = Abanico
stat-wings = Drones
stat-heavy = Pesados
stat-blast = Explotan
stat-flak = Alcance, px
stat-lance_width = Ancho
stat-lance_charge = Carga
stat-streak_hold = Dura, s
stat-streak_top = Racha máx.
stat-barrier = Recarga, s
stat-mend = Reparación
stat-loopholes = Troneras
stat-shield = Escudo
stat-slow = Freno
stat-damage = Daño
stat-low_damage = Daño abajo
stat-side_range = Alc. abanico
stat-wing_rate = Cadencia
stat-swarm = Todos guiados
stat-blast_radius = Radio
stat-burst = Astillas
stat-arcs = Arcos
stat-any_height = A toda altura
stat-shock = Alcance, px
stat-pulse = Intervalo, s
stat-undertow = Arrastre
stat-pull_speed = Atracción
stat-grip = Agarre
stat-dynamo = Al atraer
stat-lance_charges = Cargas
stat-lance_trickle = Recarga, s
stat-lance_damage = Daño de lanza
stat-lance_time = Arde, s
stat-builds = Construye
stat-spikes = Púas
stat-turrets = Disparos/s
stat-bare = Búnkeres
stat-scrap = Chatarra
stat-fever_time = Fiebre, s
stat-streak_gain = Subida
stat-tide = Franja baja
stat-shift = Franjas
stat-haste = Avance
stat-provoke = Ataques
stat-bulk = Ancho

## The web page, before the game has started

page-loading = Cargando
page-play = Jugar
page-no-webgl = Groundfall necesita WebGL 2, y este navegador no lo tiene o lo ha desactivado. Activa la aceleración por hardware en sus ajustes o prueba con otro navegador.
page-cannot-load = No se pudo cargar el juego. Revisa tu conexión y recarga la página.
page-stopped = El juego se detuvo. Recarga la página para seguir desde el último guardado.
