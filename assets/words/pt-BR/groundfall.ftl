# Model-made, and not yet checked by a native speaker.

## The language, and how it writes numbers and dates

language-name = Português (Brasil)
thousands-separator = .
decimal-separator = ,
date = { $day }/{ $month }/{ $year }

## Short facts, which stand in a row with the separator between them

tag-separator = { " · " }
co-op = co-op
edition = edição { $number }
unranked-tag = sem ranking
wave-tag = onda { $number }
player-tag = J{ $player }
points =
    { $count ->
        [0] { $points } pontos
        [one] { $points } ponto
        [many] { $points } de pontos
       *[other] { $points } pontos
    }
percent = { $number }%
unfinished = inacabada
outcome-victory = vitória
outcome-landed = pouso
outcome-destroyed = sem vidas
mark-bot = bot
mark-practice = treino
mark-own_rules = regras próprias
mark-taken_over = assumida
mark-retried = setor refeito
mark-late_start = início avançado
mark-chosen_seed = seed escolhida
mark-slowed = mais lenta
mark-race = duelo
mark-locked = ainda sem liberar
threat-tag = Ameaça { $level }
nameless = Alguém

## The title

continue = Continuar
start = Jogar
mode-Campaign = Campanha
mode-Classic = Clássico
mode-Endless = Infinito
mode-Daily = Desafio diário
mode-Practice = Treino
mode-Rush = Maratona de chefes
mode-help-Campaign = A campanha: cinco setores, cinco chefes.
mode-help-Classic = Um tiro, um invasor, um ponto. Não deixe nada pousar.
mode-help-Endless = Ondas novas enquanto você aguentar.
mode-help-Practice = Qualquer onda de um setor que você já alcançou.
mode-help-Rush = Todos os chefes seguidos, com melhorias entre eles.
daily-help = Hoje, para todos: { $facts }
threat = Ameaça
twist = Variante
threat-help-none = Cada nível traz mais uma regra e aumenta a pontuação final. Vença para liberar o próximo.
threat-help =
    { $level ->
        [1] { $name }: { $text } +{ $bonus }% na pontuação final.
       *[other] { $name }: { $text } Com as anteriores, +{ $bonus }% de pontos.
    }
field-manual = Manual de campo
co-op-title = Co-op
co-op-help = Dois canhões, no mesmo teclado ou com controles.
cannon = Canhão
cannon-of-player = Canhão do J{ $player }
cannon-sentinel = Sentinela
cannon-scatter = Dispersor
cannon-harpoon = Arpão
cannon-prism = Prisma
cannon-mason = Pedreiro
cannon-help-sentinel = Tiro constante, um puxão no céu inteiro e uma grande lança.
cannon-help-scatter = Um leque amplo que some com a altura. Quer tudo bem perto.
cannon-help-harpoon = Seu puxão é rápido e arranca só as colunas logo acima.
cannon-help-prism = Tiro fraco e uma lança com três cargas que voltam sozinhas.
cannon-help-mason = A tecla da lança ergue um bunker com espinhos que destroem os invasores puxados.
difficulty = Dificuldade
difficulty-Easy = Fácil
difficulty-Normal = Normal
difficulty-Hard = Difícil
difficulty-help-Easy = Ataques mais lentos, e um pouso custa só uma vida.
difficulty-help-Normal = Três vidas e uma cúpula que aguenta um pouso por setor.
difficulty-help-Hard = Ataques mais rápidos e amplos, e uma só cúpula na partida toda.
rules = Regras
built-in = Padrão
rules-help = Com regras próprias, você joga sem ranking.
rules-file-help = { $name } ({ $number } de { $count }). Com regras próprias, você joga sem ranking.
scores = Recordes
replays = Replays
saved-runs = Partidas salvas
settings = Opções
quit = Sair
back = Voltar
key-to-start = { $key } para jogar
key-to-choose = { $key } para escolher
q-to-quit = Q para sair

## Pages

new-run = Nova partida
new-run-help = A outra continua em Partidas salvas.
co-op-keys = J1: { $move1 } e { $fire1 }. J2: { $move2 } e { $fire2 }. Aperte um botão do controle para entrar: o primeiro vai para o J2.
practice-wave = { $number }{ $letter }. { $name }
practice-boss = { $number }. { $name }  ★ chefe
practice-note = Chegue a um setor na campanha para ver as ondas dele aqui.
high-scores = Recordes
table = Tabela
score-row = { $place }.  { $points }
no-scores = Ainda não há recordes. Termine uma partida.
no-replays = Suas últimas partidas vão aparecer aqui.
watch-replay = Ver o replay
key-to-race = { $key } para duelar
race-this-run = Chamar para duelo
race-help = As mesmas ondas contra o fantasma da partida. Sem ranking, exceto no Desafio diário de hoje.
export = Exportar para arquivo
export-help = Mande o arquivo a um amigo: é só ele soltar na janela do jogo.
friends = Partidas de amigos
friends-note = Solte o replay de um amigo nesta janela e ele aparece aqui.
claim = Estas partidas são minhas
claim-help = Para partidas suas, de um backup ou de outra máquina.
claim-question = São suas?
claim-note = Todas as partidas da mesma origem vão contar para seus recordes e façanhas. Não dá para desfazer.
leave-them = Deixar como estão
practice-targets = Prata com { $silver }; ouro com { $gold }, usando o puxão
practice-best = { $medal }, { $points }
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
saved-run = Partida salva
saved-runs-note = A partida fica aqui até ser terminada, reiniciada ou excluída.
delete = Excluir
delete-question = Excluir a partida?
delete-note = Não dá para recuperar uma partida excluída.
keep-saved-run = Manter
paused = Pausa
resume = Continuar
your-build = Seu arsenal
restart = Reiniciar
take-over = Assumir
take-over-help = Jogue a partir daqui, sem ranking.
main-menu = Menu principal
leaving-saves = A partida é salva ao sair.
key-to-resume = { $key } para voltar
q-again-to-quit = Q de novo para sair
restart-question = Reiniciar?
restart-note = Esta partida acaba aqui e fica entre os replays.
keep-playing = Continuar esta partida

## Settings

on = Sim
off = Não
language = Idioma
language-automatic = Automático
music = Música
effects = Efeitos
full-screen = Tela cheia
full-screen-help = F11 e Alt+Enter fazem isso a qualquer momento.
whole-scales = Escala inteira
whole-scales-help = Todos os pixels ficam do mesmo tamanho, com uma borda onde sobrar janela.
vsync = Vsync
vsync-help = Sem Vsync, o jogo desenha quantos quadros a máquina aguentar.
screen-shake = Tremor de tela
screen-shake-help = Em 0%, os impactos fortes também não congelam a imagem.
rumble = Vibração
reduced-flashing = Menos clarões
reduced-flashing-help = Acertos sem clarão branco e explosões mais suaves.
background-dimming = Escurecer o fundo
auto-fire = Tiro automático
auto-fire-help = O canhão atira sem você apertar nada.
your-name = Seu nome
open-everything = Liberar tudo
open-everything-help = Todos os canhões, modos e níveis de Ameaça, sem precisar de façanhas.
game-speed = Velocidade do jogo
game-speed-help = Abaixo de 100%, você joga sem ranking.

## Controls

controls = Controles
controls-note = Os menus têm teclas próprias, e Esc e Start sempre pausam.
rebinding-note = Esc ou Start cancela. Backspace limpa.
device = Dispositivo
scheme-Keyboard = Teclado
scheme-Pad = Controle
scheme-FirstPlayer = Teclas co-op, jogador 1
scheme-SecondPlayer = Teclas co-op, jogador 2
move = Mover
player-moves = Mover J{ $player }
action-Left = Esquerda
action-Right = Direita
action-Fire = Atirar
action-Lance = Lança
action-build = Bunker
action-Pull = Puxar
action-Pause = Pausar
or-binding = { "    " }ou
unbound = -
press-a-key = Aperte uma tecla…
press-a-button = Aperte um botão…
conflict = { $key }  ! também { $action }
conflict-with-partner = { $key }  ! também { $action } do outro jogador
restore-defaults = Restaurar padrões
numbered-button = Botão { $number }
control-ArrowLeft = ←
control-ArrowRight = →
control-ArrowUp = ↑
control-ArrowDown = ↓
control-Escape = Esc
control-Enter = Enter
control-Space = Espaço
control-Tab = Tab
control-Slash = /
control-PageUp = PgUp
control-PageDown = PgDn
control-ControlLeft = Ctrl esq.
control-ControlRight = Ctrl dir.
control-ShiftLeft = Shift esq.
control-ShiftRight = Shift dir.
control-AltLeft = Alt
control-AltRight = Alt Gr
control-PadSouth = Sul
control-PadEast = Leste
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

touch-Left = Arraste
touch-Fire = Toque
touch-Pull = Arraste ↓
touch-Lance = Deslize ↑
touch-to-choose = Toque para escolher
touch-to-skip = Toque aqui para pular
touch-card = Toque em uma carta para pegar
touch-lesson-move = Arraste o dedo para se mover
touch-lesson-fire = O canhão atira enquanto você toca na tela
touch-lesson-lance = Lança pronta: deslize rápido para cima e queime a coluna
touch-lesson-pull = Arraste até abaixo da linha para puxá-los. Nada pode ferir você ainda
touch-lesson-let-go = Agora suba o dedo: já desceram o bastante
touch-lesson-volley = Estão carregando uma rajada. Arraste até abaixo da linha para impedir
touch-lesson-build = Deslize rápido para cima e erga um bunker: ele destrói invasores puxados

## Files, in a browser

files = Arquivos
files-help = Importe replays e arquivos de regras, ou baixe as regras.
open-files = Abrir arquivos
open-files-help = Replays (.gfr) ou regras (.toml). Você também pode soltá-los na página.
built-in-rules = Regras padrão
download = Baixar
download-help = Altere o arquivo em um editor de texto e abra-o aqui.

## In play

score = Pontos
best = Recorde { $points }
no-best = Sem recorde
new-best = ★ Recorde! ★
time = Tempo
streak = Combo
lance-ready =
    { $charges ->
        [one] { $charges } uso: { $key }
       *[other] { $charges } usos: { $key }
    }
scrap = Sucata
picks-earned =
    { $count ->
        [one] { $count } melhoria ganha
       *[other] { $count } melhorias ganhas
    }
upgrade-earned = Melhoria ganha
fever-at = Febre em ×{ $multiplier }
streak-is-capped = Abata mais embaixo
fever-is-primed = Abate baixo: Febre
fever-runs = ★ Febre ★
fever-begins = Febre!
close-call = Por pouco +{ $points }
skewer = Espetinho!
dome-broken = A cúpula caiu
dome-is-up = Com cúpula
dome-is-down = Sem cúpula!
landing-in = Pouso em
landing-advice = Atire na fileira de baixo
race = Duelo
ahead = { $points } à frente
behind = { $points } atrás
ahead-of = { $points } à frente de { $name }
behind-of = { $points } atrás de { $name }
rivals-score = { $name }: { $points }
rival-cleared = Seu rival já venceu esta onda.
rival-ended = Seu rival parou aqui.
against-best = Contra seu recorde
against-rival = Contra { $name }
get-ready = Prepare-se
feat-earned = Façanha: { $name }
lives = Vidas
upgrades = Melhorias
extra-life = Vida extra
demo = Demo
press-any-key = Aperte uma tecla
bot = Bot
replay = Replay
replay-hold = Congelar
replay-seek = Saltar
replay-speed = Velocidade
replay-step = Passo
wave = Onda
wave-number = Onda { $number }
boss-warning = ! Alerta !

time-and-par = { $time } · meta { $par }
rain-hint = Não deixe nada pousar.
new-kind-hint = Algo novo.
key-to-skip = { $key } para pular
lesson-move = Mova-se com { $keys }
lesson-fire = Aperte ou segure { $key } para atirar
lesson-lance = Lança pronta: { $key } queima a coluna inteira
lesson-pull = Segure { $key } para puxá-los. Nada pode ferir você ainda
lesson-let-go = Agora solte { $key }: já desceram o bastante
lesson-last-call = Acabe com eles! Em { $seconds } s eles revidam e podem pousar
lesson-volley = Estão carregando uma rajada. Puxe-os com { $key } para impedir
lesson-anchored-volley = Estão carregando uma rajada, e o puxão não os move. Atire primeiro na Âncora
lesson-reward = Atire! Aqui embaixo cada abate vale ×{ $multiplier } e rende mais sucata
lesson-scrap = A sucata enche a barra. Barra cheia rende uma melhoria
lesson-build = { $key } ergue um bunker, que destrói os invasores puxados

## Cards

choose-upgrade = Escolha uma melhoria
player-chooses = Jogador { $player } escolhe
card-keys = { $steer }  escolher      { $fire }  pegar
let-go-of-fire = Solte o tiro para escolher
take = Pegar
choose-prize = Pegue seu prêmio
reroll = { $key }  trocar cartas (mais { $left } neste setor)
evolution = ★ Evolução ★
bargain = Pacto
change = { $before }→{ $after }
yes = sim
no = não
fuses-with = Com { $partner }, vira { $evolution }
fuses-with-held = Você já tem { $partner }: um chefe dá { $evolution }
upgrade-at-level =
    { $level ->
        [1] { $name }
       *[other] { $name } { $level }
    }
level-of = Nível { $level } de { $levels }
salvage = Reciclagem
salvage-text = Reconstrói os bunkers e rende { $points } pontos.
at-its-top = { $name } no máximo

## Scenes

boss-destroyed = Você venceu { $boss }
speed-bonus = Bônus de tempo
points-gained = +{ $points }
fight-points = Combate
kills = Abates
kills-in-band = { $kills } em ×{ $multiplier }
merit-under_par = Meta de tempo
merit-unharmed = Sem perder vidas
merit-mostly_low = Maioria de abates baixos
grade = Nota
grade-0 = C
grade-1 = B
grade-2 = A
grade-3 = S
onward-to = Próxima parada
dawn-1 = O último deles se apaga.
dawn-2 = Pela primeira vez em muito tempo, nada cai do céu.
dawn-3 = Amanhece.
credits-cast = Eles desceram
credits-by = Código, arte, tipografia e música: colaboradores de Groundfall
credits-engine = Feito com Bevy. Livre para jogar, estudar e modificar.
credits-thanks = Obrigado por aguentar firme

## The result

game-over = Fim de jogo
enemy-landed = Pouso inimigo: { $enemy }.
enemy-destroyed-you = Seu último canhão foi destruído por: { $enemy }.
some-invader = um invasor
advice-rain = Comece pelo mais baixo e, assim que atirar, parta para o próximo.
advice-landed = Reduza a onda antes de puxar e comece pela fileira de baixo.
advice-timid = Puxe-os para baixo: o bombardeio cessa e as melhorias chegam antes.
advice-bold = Faísca rosa é sinal de bomba. Desvie e não pare de se mover.
victory = Vitória
sky-is-clear = O céu está limpo, e a cidade vê o dia nascer.
wave-cleared = Onda vencida
wave-is-yours = A onda { $number } é sua.
end-of-replay = Fim do replay
run-was-left = A partida parou aqui.
new-record = ★ Novo recorde ★
unranked-because = Sem ranking: { $reasons }
daily-line = Groundfall, Desafio diário { $day } · { $cannon } · onda { $wave } · { $points }
accuracy = Precisão
best-streak = Melhor combo
kills-at = Abates em ×{ $multiplier }
play-again = Jogar de novo
retry-sector = Refazer setor, sem rank
watch-again = Ver replay
next-wave = Próxima onda
copy-line = Copiar resultado
add-name = Incluir seu nome
signed = Por { $name }
place = { $place }º lugar no ranking
threat-bonus = Com +{ $bonus }% pela Ameaça { $level }
now-open = Você liberou: { $things }
feats-earned = Conquistou: { $feats }
player-share = Jogador { $player }
nearest-feat = Próxima façanha
share-done = { $done } de { $goal }
opens = Libera { $what }
more-feats = e mais { $count }

## Entering a name

name-keys = Digite. Enter salva, Esc cancela.
name-keep = Salvar
name-buttons = ↑ ↓ trocam a letra, ▶ adiciona uma, ◀ apaga. Sul salva.

## The field manual

manual-scoring = Pontuação
manual-invaders = Invasores e chefes
manual-upgrades = Melhorias
manual-evolutions = Evoluções
manual-feats = Façanhas
manual-statistics = Estatísticas
not-met = ? ? ?
not-met-help = Você ainda não encontrou isto.
enemy-hint-drone = Vira na borda, desce e acelera conforme a formação diminui.
enemy-hint-saucer = Solta um item.
halves = De { $first } e { $second }
feat-is-earned = ★ obtida
scoring-sum = { $base } × { $band } × { $streak } = { $points }
scoring-formula = Um abate vale os pontos dele, vezes a faixa, vezes o combo.
scoring-High = Pouca sucata. O combo não passa de ×{ $cap }.
scoring-Middle = Mais sucata, e o combo segue subindo.
scoring-Low = Sucata máxima. Em ×{ $top }, um abate aqui ativa a Febre.
scoring-pull = Puxe-os e acabe com eles antes que pousem.
runs-stored = Partidas
campaigns-won = Campanhas vencidas
time-played = Tempo de jogo
hours-and-minutes = { $hours } h { $minutes } min
points-in-all = Total de pontos
best-score = Recorde
statistics-note = Só contam as partidas armazenadas.

## Feats. A $goal is the number that the feat asks for.

feat-bottom_feeder = Golpe Baixo
feat-text-bottom_feeder = Faça { $goal } abates na faixa baixa em uma partida.
feat-feverish = Febril
feat-text-feverish = Ative a Febre: um abate baixo com o combo no máximo.
feat-harbourmaster = Lobo do Mar
feat-text-harbourmaster = Conclua o Porto.
feat-needlework = Churrascada
feat-text-needlework = Abata seis com uma só lança, { $goal } vezes em uma partida.
feat-cutting_it_fine = Por um Triz
feat-text-cutting_it_fine = Escape por pouco: cinco abates durante a contagem de um pouso.
feat-defuser = Antibombas
feat-text-defuser = Impeça { $goal } rajadas com o puxão em uma partida.
feat-fusion = Fusão
feat-text-fusion = Ganhe uma evolução de um chefe.
feat-gardener = Dedo Verde
feat-text-gardener = Conclua os Jardins.
feat-smelter = A Ferro e Fogo
feat-text-smelter = Conclua a Fundição.
feat-steeplejack = Nas Alturas
feat-text-steeplejack = Conclua as Torres.
feat-daybreak = Alvorada
feat-text-daybreak = Vença a campanha.
feat-scrap_baron = Barão da Sucata
feat-text-scrap_baron = Encha a barra de sucata { $goal } vezes em uma partida.
feat-full_machine = A Todo Vapor
feat-text-full_machine = Tenha { $goal } evoluções ao mesmo tempo.
feat-flawless = Impecável
feat-text-flawless = Tire nota S contra um chefe.
feat-untouched = Sem um Arranhão
feat-text-untouched = Vença as { $goal } primeiras ondas sem perder vidas.
feat-gilded = Banho de Ouro
feat-text-gilded = Ganhe medalha de ouro em { $goal } ondas.
feat-millionaire = Clube do Milhão
feat-text-millionaire = Faça { $goal } de pontos em uma partida.
feat-purist = Raiz
feat-text-purist = Faça { $goal } pontos no Clássico.
feat-regular = Batendo Ponto
feat-text-regular = Vença { $goal } ondas de um Desafio diário.
feat-long_haul = Haja Fôlego
feat-text-long_haul = Vença { $goal } ondas no Infinito.
feat-side_by_side = Lado a Lado
feat-text-side_by_side = Vença { $goal } ondas da campanha em co-op.
feat-buckshot = Chumbo Grosso
feat-text-buckshot = Vença a campanha com o Dispersor.
feat-whaler = Baleia à Vista
feat-text-whaler = Vença a campanha com o Arpão.
feat-refraction = Refração
feat-text-refraction = Vença a campanha com o Prisma.
feat-master_builder = Mestre de Obras
feat-text-master_builder = Vença a campanha com o Pedreiro.
feat-gauntlet = A Fila Anda
feat-text-gauntlet = Vença a Maratona de chefes.
feat-hard_won = Na Raça
feat-text-hard_won = Vença a campanha no Difícil.
feat-raised_stakes = Aposta Alta
feat-text-raised_stakes = Vença na Ameaça 1.
feat-stargazer = Vendo Estrelas
feat-text-stargazer = Vença o sexto chefe, na Ameaça 5.
feat-unbowed = Indomável
feat-text-unbowed = Vença na Ameaça 10.

## Twists, by their keys in the rules

twist-short_fuse = Pavio Curto
twist-text-short_fuse = As rajadas carregam mais rápido, e já na segunda onda.
twist-rubble = Escombros
twist-text-rubble = Só resta um bunker de pé.
twist-shrapnel = Metralha
twist-text-shrapnel = Cada Blindado se parte em dois Estilhaços.
twist-mirror_shells = Espelhos
twist-text-mirror_shells = Blindados e Guardiões devolvem os tiros que aguentam.
twist-zenith = O Zênite
twist-text-zenith = Um sexto chefe espera depois do último.
twist-short_count = Contagem Curta
twist-text-short_count = O pouso leva dois segundos, e a cúpula nunca é reparada.
twist-lean_pickings = Vacas Magras
twist-text-lean_pickings = As melhorias demoram mais: duas cartas, sem troca.
twist-chains = Correntes
twist-text-chains = Guardiões agem como Âncoras, e Atiradores, como Guindastes.
twist-no_reserves = Sem Reservas
twist-text-no_reserves = Só dá para ganhar uma vida extra.
twist-spite = Rancor
twist-text-spite = Na faixa baixa, eles cospem mais cedo, e de três em três.
twist-gale = Vendaval
twist-text-gale = Venta forte em todos os setores.
twist-powder = Pólvora
twist-text-powder = Todo Drone explode ao ser abatido embaixo.
twist-heatwave = Calorão
twist-text-heatwave = A Febre chega em ×6.
twist-bonanza = Fartura
twist-text-bonanza = A barra de sucata enche 50% mais rápido.
twist-flood = Enchente
twist-text-flood = A faixa baixa fica muito maior.
twist-thin_ice = Corda Bamba
twist-text-thin_ice = Você começa com duas vidas, e todo tiro causa o dobro de dano.

## Notices. An $error or a $mistake comes from the system or a parser, as it is.

cannot-save-run = Erro ao salvar a partida em { $place }: { $error }
cannot-save-settings = Erro ao salvar as opções em { $place }: { $error }
cannot-save-progress = Erro ao salvar o progresso em { $place }: { $error }
cannot-list = Erro ao ler a pasta { $folder }: { $error }
cannot-delete = Erro ao excluir { $file }: { $error }
left-alone = { $file } ficou como estava. { $cause }
set-aside = Um arquivo foi separado como { $file }. { $cause }
more-files =
    { $count ->
        [one] Mais { $count } arquivo não pode ser lido.
       *[other] Mais { $count } arquivos não podem ser lidos.
    }
file-is-newer = Ele é de uma versão mais nova de Groundfall.
file-is-no-recording = Ele não é uma gravação de Groundfall.
file-is-too-large = Ele excede os limites desta versão.
file-is-damaged = Ele está corrompido.
bad-setting = Opção ignorada em { $file }, { $mistake }
resumed-at-wave-start = Esta partida se desenrola de outro jeito nesta versão, então volta ao início da onda.
exported = Partida exportada para { $file }
imported = Partida de { $name } adicionada, com { $points } pontos. Está em Replays.
already-imported = { $file } já está aqui.
cannot-import = Erro ao importar { $file }: { $error }
imported-rules = Regras { $name } adicionadas. Escolha-as no menu principal.
bad-link = Este link pede algo que o jogo não tem: { $part }
storage-is-blocked = Este navegador não deixa o jogo salvar nada. Você pode jogar, mas perde tudo ao fechar a página.
storage-has-failed = O navegador não consegue salvar: { $error }. Libere espaço ou exporte as partidas que quiser manter.
copied = Copiado.
cannot-copy = Erro ao copiar: { $error }
quit-would-lose = Sua partida não foi salva. Libere espaço no disco ou saia de novo para fechar sem salvar.

## Sectors, by their keys in the rules

sector-harbour = O Porto
sector-gardens = Os Jardins
sector-foundry = A Fundição
sector-spires = As Torres
sector-citadel = A Cidadela
sector-summit = A Última Hora
sector-hint-gardens = Aqui os bunkers rebrotam e crescem feito mato.
sector-hint-foundry = Aqui uma esteira leva e traz os bunkers.
sector-hint-spires = Aqui o vento desvia tiros e bombas.
sector-hint-citadel = Aqui um eclipse faz as faixas subirem e descerem.

## Waves, by their keys in the rules

wave-first_contact = Primeiro Contato
wave-hint-first_contact = Nada pode pousar.
wave-return_fire = Chumbo Trocado
wave-hint-return_fire = Atiradores miram em você. Não pare.
wave-pincer = Pinça
wave-hint-pincer = Atiradores miram em você, dos dois lados.
wave-hard_shells = Casca Grossa
wave-hint-hard_shells = Blindados só caem com três tiros.
wave-carrier = Nave-Mãe
wave-hint-carrier = Atire nos hangares quando abrirem.
wave-seed_pods = Sementeira
wave-hint-seed_pods = Divisores se partem em dois.
wave-swifts = Andorinhas
wave-hint-swifts = Falcões valem o dobro no mergulho.
wave-vines = Cipós
wave-hint-vines = Eles serpenteiam. Mire à frente.
wave-hedge = Cerca Viva
wave-hint-hedge = Abra uma brecha e aproveite.
wave-serpent = Serpente
wave-hint-serpent = De cada corte nasce outra cabeça.
wave-slag = Escória
wave-hint-slag = Meteoros caem nas marcas.
wave-shield_wall = Muro de Escudos
wave-hint-shield_wall = Guardiões protegem os vizinhos.
wave-conveyor = Esteira
wave-hint-conveyor = Fileiras velozes, uma atrás da outra.
wave-anvil = Martelo e Bigorna
wave-hint-anvil = Meteoros caem nas marcas. A bigorna começa embaixo.
wave-twins = Gêmeos
wave-hint-twins = Acerte um, e o outro desce.
wave-the_hunt = A Caçada
wave-hint-the_hunt = Caçadores contornam seus bunkers.
wave-carillon = Carrilhão
wave-hint-carillon = Eles sobem e descem como sinos.
wave-procession = Procissão
wave-hint-procession = Fure a escolta para chegar aos canhões.
wave-crossfire = Fogo Cruzado
wave-hint-crossfire = Três fileiras, cada uma para um lado.
wave-bastion = Bastião
wave-hint-bastion = As placas devolvem seus tiros.
wave-avalanche = Avalanche
wave-hint-avalanche = Está tudo desabando.
wave-wolf_pack = Alcateia
wave-hint-wolf_pack = Eles saem dos escudos quando bem entendem.
wave-phalanx = Falange
wave-hint-phalanx = Lenta, densa e encouraçada. Prepare a lança.
wave-last_light = Última Luz
wave-hint-last_light = Vêm todos. Aguente firme.
wave-zenith = Zênite
wave-hint-zenith = Ele só abre os olhos quando é puxado.
wave-groundfall = Groundfall
wave-hint-groundfall = Ele sobe a cada motor destruído.
wave-lookouts = Vigias
wave-hint-lookouts = Atiradores miram em você. Comece pelas torres.
wave-high_water = Ressaca
wave-hint-high_water = Cada maré começa mais embaixo e vale mais.
wave-regatta = Regata
wave-hint-regatta = Três velas, uma mais rápida que a outra.
wave-breakwater = Quebra-Mar
wave-hint-breakwater = Blindados só caem com três tiros. Atire pelas brechas.
wave-trellis = Treliça
wave-hint-trellis = Os tiros escapam pelos vãos.
wave-orchard = Pomar
wave-hint-orchard = Divisores se partem em dois. Colha um de cada vez.
wave-starlings = Revoada
wave-hint-starlings = Falcões valem o dobro no mergulho.
wave-harvest = Colheita
wave-hint-harvest = Fileiras maduras embaixo. Cuidado com os canhões no alto.
wave-maze = O Labirinto
wave-hint-maze = As paredes deslizam. Espere as brechas se alinharem.
wave-pistons = Pistões
wave-hint-pistons = Cada coluna sobe e desce. Acerte na descida.
wave-rivets = Rebites
wave-hint-rivets = Guardiões protegem os vizinhos. Arranque-os dali.
wave-powder_keg = Barril de Pólvora
wave-hint-powder_keg = Puxe um Detonador: embaixo, ele leva os vizinhos junto.
wave-fuse = O Estopim
wave-hint-fuse = Abata um Detonador embaixo, e o resto explode em cadeia.
wave-weathervane = Cata-Vento
wave-hint-weathervane = Mire contra o vento.
wave-gargoyles = Gárgulas
wave-hint-gargoyles = Caçadores contornam seus bunkers.
wave-moorings = Amarras
wave-hint-moorings = A Âncora resiste ao puxão. Destrua-a primeiro.
wave-ballast = Lastro
wave-hint-ballast = A Âncora resiste ao puxão. Cave até ela.
wave-vespers = Badaladas
wave-hint-vespers = Corte a corda e derrube o sino.
wave-drawbridge = Ponte Levadiça
wave-hint-drawbridge = Guindastes içam os vizinhos contra o puxão.
wave-ascension = Ascensão
wave-hint-ascension = Guindastes içam os vizinhos contra o puxão.
wave-siege = Cerco
wave-hint-siege = Torres avançam por baixo, com fogo de cobertura.
wave-magazine = O Paiol
wave-hint-magazine = Couraça por fora, pólvora por dentro.
wave-royal_guard = Guarda Real
wave-hint-royal_guard = Âncora, Guardião, Guindaste: abata nessa ordem.

## Enemies, by their keys in the rules

enemy-drone = Drone
enemy-gunner = Atirador
enemy-bulwark = Blindado
enemy-splitter = Divisor
enemy-shard = Estilhaço
enemy-diver = Falcão
enemy-hunter = Caçador
enemy-warden = Guardião
enemy-burster = Detonador
enemy-anchor = Âncora
enemy-lifter = Guindaste
enemy-meteor = Meteoro
enemy-saucer = Óvni
enemy-faller = Invasor
enemy-bay = Nave-Mãe
enemy-carrier_core = Nave-Mãe
enemy-escort = Drone
enemy-serpent = Serpente
enemy-twin_sun = Sol
enemy-twin_moon = Lua
enemy-pod = Gêmeos
enemy-bastion_core = Bastião
enemy-plate = Bastião
enemy-engine_ray = Groundfall
enemy-engine_fan = Groundfall
enemy-engine_gun = Groundfall
enemy-engine_bay = Groundfall
enemy-groundfall_core = Groundfall
enemy-zenith_eye = Zênite
enemy-zenith_vane = Zênite

## An Endless wave that brings in a kind, by the kind's key in the rules

debut-drone = Vanguarda
debut-hint-drone = Nada pode pousar.
debut-gunner = Abrir Fogo
debut-hint-gunner = Atiradores miram em você. Não pare.
debut-bulwark = Osso Duro
debut-hint-bulwark = Blindados só caem com três tiros.
debut-splitter = Dose Dupla
debut-hint-splitter = Divisores se partem em dois.
debut-diver = Rasante
debut-hint-diver = Falcões valem o dobro no mergulho.
debut-hunter = Dia do Caçador
debut-hint-hunter = Caçadores contornam seus bunkers.
debut-warden = Guarda-Costas
debut-hint-warden = Guardiões protegem os vizinhos.
debut-meteor = Chuva de Pedra
debut-hint-meteor = Meteoros caem nas marcas.
debut-burster = Foguetório
debut-hint-burster = Puxe um Detonador: embaixo, ele leva os vizinhos junto.
debut-anchor = Peso Morto
debut-hint-anchor = A Âncora resiste ao puxão. Destrua-a primeiro.
debut-lifter = Cabo de Guerra
debut-hint-lifter = Guindastes içam os vizinhos contra o puxão.
mixed-wave = Investida

## Bosses, by their keys in the rules

boss-carrier = Nave-Mãe
boss-serpent = Serpente
boss-twins = Gêmeos
boss-bastion = Bastião
boss-groundfall = Groundfall
boss-zenith = Zênite
boss-title-zenith = Aquele que os enviou
boss-title-carrier = Rainha do enxame
boss-title-serpent = A praga do jardim
boss-title-twins = Sol e Lua, na mesma corrente
boss-title-bastion = O muro que gira
boss-title-groundfall = O próprio céu

## Pickups, by their keys in the rules

pickup-spread = Leque
pickup-rapid = Turbo
pickup-shield = Escudo
pickup-slow = Freio
pickup-repair = Reparo

## Upgrades, by their keys in the rules

upgrade-pierce = Perfurador
upgrade-text-pierce = O tiro que abate segue em frente.
upgrade-ricochet = Ricochete
upgrade-text-ricochet = O tiro que abate salta para o invasor mais próximo.
upgrade-wing = Drone Aliado
upgrade-text-wing = Um drone voa ao seu lado e também atira.
upgrade-wide_lance = Lança Larga
upgrade-text-wide_lance = A lança queima uma coluna bem mais larga.
upgrade-capacitor = Capacitor
upgrade-text-capacitor = Abates carregam a lança mais rápido.
upgrade-autoloader = Autorrecarga
upgrade-text-autoloader = Atire mais rápido, com um tiro a mais no ar.
upgrade-rail = Acelerador
upgrade-text-rail = Os tiros voam mais rápido e ficam prontos mais cedo.
upgrade-seeker = Teleguiado
upgrade-text-seeker = Os tiros buscam os invasores.
upgrade-flak = Antiaéreo
upgrade-text-flak = Os tiros destroem as bombas pelo caminho.
upgrade-blast = Explosivos
upgrade-text-blast = Um em cada seis tiros explode.
upgrade-barrier = Barreira
upgrade-text-barrier = Bloqueia um golpe e recarrega aos poucos.
upgrade-masonry = Alvenaria
upgrade-text-masonry = Os bunkers se consertam, e seus tiros passam por eles.
upgrade-momentum = Embalo
upgrade-text-momentum = O combo dura mais e sobe um nível a mais.
upgrade-thrusters = Propulsores
upgrade-text-thrusters = O canhão se move mais rápido.
upgrade-heavy = Balas Pesadas
upgrade-text-heavy = Um em cada quatro tiros causa dano triplo.
upgrade-undertow = Correnteza
upgrade-text-undertow = Puxar afasta as bombas e arrasta mais sucata até você.
upgrade-geyser = Gêiser
upgrade-text-geyser = Abates baixos jogam lascas para cima.
upgrade-shockwave = Onda de Choque
upgrade-text-shockwave = Ao soltar o puxão, um anel atinge tudo que estiver perto.
upgrade-winch = Guincho
upgrade-text-winch = Puxe mais rápido. Freia invasores e bombas, ainda mais durante o puxão.
upgrade-dynamo = Dínamo
upgrade-text-dynamo = Puxar carrega a lança.
upgrade-point_blank = Queima-Roupa
upgrade-text-point_blank = Os tiros causam mais dano na faixa baixa.
upgrade-afterburn = Brasa
upgrade-text-afterburn = A Febre dura mais.
upgrade-escort = Escolta
upgrade-text-escort = Na Febre, drones lutam ao seu lado, e nada pode ferir você.
upgrade-arc = Arco
upgrade-text-arc = Abates baixos eletrocutam um vizinho.
upgrade-overdrive = Sobrecarga
upgrade-text-overdrive = Enquanto puxa, você atira bem mais rápido.
upgrade-strip_mine = Desmanche
upgrade-text-strip_mine = Sucata em dobro, mas seus bunkers são derretidos de vez.
upgrade-high_tide = Maré Alta
upgrade-text-high_tide = A faixa baixa cresce, mas a marcha acelera.
upgrade-glass_cannon = Canhão de Vidro
upgrade-text-glass_cannon = Seus tiros causam mais dano, mas você vira alvo mais fácil.
upgrade-hair_trigger = Gatilho Leve
upgrade-text-hair_trigger = Você atira bem mais, mas anda mais devagar.
upgrade-red_line = No Limite
upgrade-text-red_line = O combo sobe em dobro, mas os invasores atacam mais.
upgrade-thunderhead = Trovoada
upgrade-text-thunderhead = Abates em qualquer altura soltam raios em cadeia pelo céu.
upgrade-hornet_nest = Vespeiro
upgrade-text-hornet_nest = Um enxame de drones, e todo tiro é guiado.
upgrade-sunspear = Lança Solar
upgrade-text-sunspear = A lança ganha outra carga, queima por mais tempo e recarrega sozinha.
upgrade-supernova = Supernova
upgrade-text-supernova = Quase todo tiro explode, e em área maior.
upgrade-hailstorm = Granizo
upgrade-text-hailstorm = Cada tiro vira um leque de cinco.
upgrade-starpiercer = Fura-Astros
upgrade-text-starpiercer = Os tiros atravessam colunas inteiras.
upgrade-rampart = Muralha
upgrade-text-rampart = Os bunkers ganham espinhos e canhões.
upgrade-volcano = Vulcão
upgrade-text-volcano = Erupção a cada abate, em qualquer altura.
upgrade-maelstrom = Turbilhão
upgrade-text-maelstrom = Grandes ondas de choque surgem sozinhas.
upgrade-wildfire = Incêndio
upgrade-text-wildfire = A Febre chega antes e põe fogo no céu inteiro.

## What a card calls each stat, beside its value before and after

stat-move_speed = Velocidade
stat-shot_speed = Vel. do tiro
stat-shot_cap = No ar
stat-fire_rate = Tiros/s
stat-pierce = Perfura
stat-ricochet = Ricochetes
stat-homing = Guiagem
stat-side_shots = Leque
stat-wings = Drones
stat-heavy = Pesados
stat-blast = Explodem
stat-flak = Alcance, px
stat-lance_width = Largura
stat-lance_charge = Carga
stat-streak_hold = Dura, s
stat-streak_top = Combo máx.
stat-barrier = Recarga, s
stat-mend = Reparo
stat-loopholes = Atravessa
stat-shield = Escudo
stat-slow = Freio
stat-damage = Dano
stat-low_damage = Dano embaixo
stat-side_range = Alc. do leque
stat-wing_rate = Cadência
stat-swarm = Todos guiados
stat-blast_radius = Raio
stat-burst = Lascas
stat-arcs = Arcos
stat-any_height = Toda altura
stat-shock = Alcance, px
stat-pulse = Intervalo, s
stat-undertow = Arrasto
stat-pull_speed = Puxão
stat-grip = Pegada
stat-dynamo = Puxão longo
stat-lance_charges = Cargas
stat-lance_trickle = Recarga, s
stat-lance_damage = Dano da lança
stat-lance_time = Queima, s
stat-builds = Constrói
stat-spikes = Espinhos
stat-turrets = Tiros/s
stat-bare = Bunkers
stat-scrap = Sucata
stat-fever_time = Febre, s
stat-streak_gain = Subida
stat-tide = Faixa baixa
stat-shift = Faixas
stat-haste = Marcha
stat-provoke = Ataques
stat-bulk = Largura

## The web page, before the game has started

page-loading = Carregando
page-play = Jogar
page-no-webgl = Groundfall precisa de WebGL 2, que este navegador não tem ou desativou. Ative a aceleração de hardware nas configurações ou tente outro navegador.
page-cannot-load = Não foi possível carregar o jogo. Verifique sua conexão e recarregue a página.
page-stopped = O jogo parou. Recarregue a página para continuar do último ponto salvo.
