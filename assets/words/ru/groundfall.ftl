# Model-made, and not yet checked by a native speaker.

## The language, and how it writes numbers and dates

language-name = Русский
thousands-separator = { "\u202F" }
decimal-separator = ,
date = { $day }.{ $month }.{ $year }

## Short facts, which stand in a row with the separator between them

tag-separator = { " · " }
co-op = вдвоём
edition = редакция { $number }
unranked-tag = вне зачёта
wave-tag = волна { $number }
player-tag = И{ $player }
points =
    { $count ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
percent = { $number }%
unfinished = не окончен
outcome-victory = победа
outcome-landed = высадка
outcome-destroyed = гибель
mark-bot = бот
mark-practice = тренировка
mark-own_rules = свои правила
mark-taken_over = перехват
mark-retried = переигровка
mark-late_start = не с начала
mark-chosen_seed = свой сид
mark-slowed = замедление
mark-race = гонка
mark-locked = ещё не открыто
threat-tag = Угроза { $level }
nameless = Аноним

## The title

continue = Продолжить
start = Играть
mode-Campaign = Кампания
mode-Classic = Классика
mode-Endless = Выживание
mode-Daily = Вызов дня
mode-Practice = Тренировка
mode-Rush = Босс-раш
mode-help-Campaign = Кампания: пять секторов, пять боссов.
mode-help-Classic = Один выстрел, один враг, одно очко. Не дайте им высадиться.
mode-help-Endless = Волна за волной, пока вы держитесь.
mode-help-Practice = Любая волна сектора, до которого вы дошли.
mode-help-Rush = Все боссы подряд, между ними — улучшения.
daily-help = Сегодня для всех: { $facts }
threat = Угроза
twist = Условие
threat-help-none = Каждый уровень добавляет правило и повышает итоговый счёт. Победа открывает следующий.
threat-help =
    { $level ->
        [1] { $name }: { $text } +{ $bonus }% к итоговому счёту.
       *[other] { $name }: { $text } Вместе с прежними: +{ $bonus }% к счёту.
    }
field-manual = Справочник
co-op-title = Вдвоём
co-op-help = Две пушки: на одной клавиатуре или с геймпадами.
cannon = Пушка
cannon-of-player = Пушка игрока { $player }
cannon-sentinel = Часовой
cannon-scatter = Дробовик
cannon-harpoon = Гарпун
cannon-prism = Призма
cannon-mason = Каменщик
cannon-help-sentinel = Ровный огонь, тяга на всё небо и одно мощное копьё.
cannon-help-scatter = Широкий веер, слабеющий с высотой. Хорош в ближнем бою.
cannon-help-harpoon = Его тяга вырывает только колонны над ним, зато быстро.
cannon-help-prism = Слабый огонь, но три заряда копья, которые копятся сами.
cannon-help-mason = Вместо копья строит бункер. Притянутые враги гибнут на его шипах.
difficulty = Сложность
difficulty-Easy = Легко
difficulty-Normal = Нормально
difficulty-Hard = Сложно
difficulty-help-Easy = Атаки медленнее, а высадка отнимает лишь жизнь.
difficulty-help-Normal = Три жизни и купол, который держит одну высадку в каждом секторе.
difficulty-help-Hard = Атаки быстрее и шире, а купол один на весь забег.
rules = Правила
built-in = Стандартные
rules-help = Забеги по своим правилам идут вне зачёта.
rules-file-help = { $name } ({ $number } из { $count }). Забеги по своим правилам идут вне зачёта.
scores = Рекорды
replays = Повторы
saved-runs = Сохранения
settings = Настройки
quit = Выход
back = Назад
key-to-start = { $key } — играть
key-to-choose = { $key } — выбрать
q-to-quit = Q — выйти

## Pages

new-run = Новый забег
new-run-help = Прежний забег останется в «Сохранениях».
co-op-keys = Игрок 1: { $move1 } и { $fire1 }. Игрок 2: { $move2 } и { $fire2 }. Нажмите кнопку геймпада, чтобы подключить его: первый получит игрок 2.
practice-wave = { $number }{ $letter }. { $name }
practice-boss = { $number }. { $name }  ★ босс
practice-note = Дойдите до сектора в кампании, и его волны появятся здесь.
high-scores = Рекорды
table = Таблица
score-row = { $place }.  { $points }
no-scores = Рекордов пока нет. Завершите забег.
no-replays = Здесь появятся ваши последние забеги.
watch-replay = Смотреть повтор
key-to-race = { $key } — гонка
race-this-run = Начать гонку
race-help = Те же волны против призрака. Вне зачёта, если это не сегодняшний Вызов дня.
export = Экспорт в файл
export-help = Отправьте файл другу: пусть перетащит его в окно игры.
friends = Забеги друзей
friends-note = Перетащите повтор друга в это окно, и он появится здесь.
claim = Это мои забеги
claim-help = Для ваших забегов из резервной копии или с другого устройства.
claim-question = Считать вашими?
claim-note = Все забеги из того же источника войдут в ваши рекорды и подвиги. Отменить это нельзя.
leave-them = Оставить как есть
practice-targets = Серебро: { $silver }, золото: { $gold } с тягой
practice-best = { $medal }, { $points }
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
saved-run = Сохранение
saved-runs-note = Забег хранится, пока не завершён, не начат заново или не удалён.
delete = Удалить
delete-question = Удалить забег?
delete-note = Удалённый забег не вернуть.
keep-saved-run = Оставить
paused = Пауза
resume = Продолжить
your-build = Ваша сборка
restart = Заново
take-over = Перехватить
take-over-help = Играть с этого места, вне зачёта.
main-menu = Главное меню
leaving-saves = При выходе забег сохранится.
key-to-resume = { $key } — продолжить
q-again-to-quit = Ещё раз Q — выйти
restart-question = Начать заново?
restart-note = Этот забег закончится и останется в повторах.
keep-playing = Продолжить этот забег

## Settings

on = Вкл.
off = Выкл.
language = Язык
language-automatic = Авто
music = Музыка
effects = Звуки
full-screen = Полный экран
full-screen-help = F11 и Alt+Enter работают в любой момент.
whole-scales = Целый масштаб
whole-scales-help = Все пиксели одного размера, а лишнее место в окне занимает рамка.
vsync = V-Sync
vsync-help = Если выключить, частота кадров не ограничена.
screen-shake = Тряска экрана
screen-shake-help = При 0% нет и стоп-кадров от мощных ударов.
rumble = Вибрация
reduced-flashing = Меньше вспышек
reduced-flashing-help = Без белых вспышек при попадании, взрывы мягче.
background-dimming = Затемнение фона
auto-fire = Автоогонь
auto-fire-help = Пушка стреляет сама.
your-name = Ваше имя
open-everything = Открыть всё
open-everything-help = Все пушки, режимы и уровни Угрозы без всяких подвигов.
game-speed = Скорость игры
game-speed-help = Забег на скорости ниже 100% идёт вне зачёта.

## Controls

controls = Управление
controls-note = В меню свои клавиши, а Esc и Start всегда ставят паузу.
rebinding-note = Esc или Start — отмена. Backspace — очистить.
device = Устройство
scheme-Keyboard = Клавиатура
scheme-Pad = Геймпад
scheme-FirstPlayer = Клавиши игрока 1
scheme-SecondPlayer = Клавиши игрока 2
move = Движение
player-moves = Движ. И{ $player }
action-Left = Влево
action-Right = Вправо
action-Fire = Огонь
action-Lance = Копьё
action-build = Строить
action-Pull = Тяга
action-Pause = Пауза
or-binding = { "    " }или
unbound = -
press-a-key = Нажмите клавишу…
press-a-button = Нажмите кнопку…
conflict = { $key }  ! также «{ $action }»
conflict-with-partner = { $key }  ! также «{ $action }» у напарника
restore-defaults = По умолчанию
numbered-button = Кнопка { $number }
control-ArrowLeft = ←
control-ArrowRight = →
control-ArrowUp = ↑
control-ArrowDown = ↓
control-Escape = Esc
control-Enter = Enter
control-Space = Пробел
control-Tab = Tab
control-Slash = /
control-PageUp = PgUp
control-PageDown = PgDn
control-ControlLeft = Л. Ctrl
control-ControlRight = П. Ctrl
control-ShiftLeft = Л. Shift
control-ShiftRight = П. Shift
control-AltLeft = Л. Alt
control-AltRight = П. Alt
control-PadSouth = Юг
control-PadEast = Восток
control-PadNorth = Север
control-PadWest = Запад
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

touch-Left = Пальцем
touch-Fire = Касание
touch-Pull = Палец ↓
touch-Lance = Свайп ↑
touch-to-choose = Выберите касанием
touch-to-skip = Пропустить
touch-card = Коснитесь карты, чтобы взять
touch-lesson-move = Ведите пальцем, чтобы двигаться
touch-lesson-fire = Пушка стреляет, пока вы касаетесь экрана
touch-lesson-lance = Копьё готово: свайп вверх сожжёт всю колонну
touch-lesson-pull = Проведите вниз за черту, чтобы притянуть их. Пока вам ничто не грозит
touch-lesson-let-go = Теперь верните палец выше: ниже не надо
touch-lesson-volley = Они готовят залп. Проведите вниз за черту, чтобы сорвать его
touch-lesson-build = Свайп вверх строит бункер. Притянутые враги разбиваются о него

## Files, in a browser

files = Файлы
files-help = Импорт повторов и правил, экспорт правил.
open-files = Открыть файлы
open-files-help = Повторы (.gfr) или правила (.toml). Их можно и перетащить на страницу.
built-in-rules = Стандартные правила
download = Скачать
download-help = Измените файл в текстовом редакторе и снова откройте здесь.

## In play

score = Счёт
best = Рекорд { $points }
no-best = Рекорда нет
new-best = ★ Рекорд! ★
time = Время
streak = Серия
lance-ready =
    { $charges ->
        [1] Готово: { $key }
       *[other] Готово ×{ $charges }: { $key }
    }
scrap = Лом
picks-earned =
    { $count ->
        [one] +{ $count } улучшение
        [few] +{ $count } улучшения
       *[many] +{ $count } улучшений
    }
upgrade-earned = Есть улучшение
fever-at = Кураж на ×{ $multiplier }
streak-is-capped = Для роста бейте ниже
fever-is-primed = Сбейте внизу: Кураж
fever-runs = ★ Кураж ★
fever-begins = Кураж!
close-call = На волоске +{ $points }
skewer = Шашлык!
dome-broken = Купол разбит
dome-is-up = Купол цел
dome-is-down = Купола нет!
landing-in = До высадки
landing-advice = Бейте по нижнему ряду
race = Гонка
ahead = Впереди на { $points }
behind = Позади на { $points }
ahead-of = { $name } отстаёт на { $points }
behind-of = { $name } опережает на { $points }
rivals-score = { $name }: { $points }
rival-cleared = Соперник отбил эту волну.
rival-ended = Соперник выбыл.
against-best = Против рекорда
against-rival = Соперник: { $name }
get-ready = Приготовьтесь
feat-earned = Подвиг: { $name }
lives = Жизни
upgrades = Улучшения
extra-life = +1 жизнь
demo = Демо
press-any-key = Нажмите любую клавишу
bot = Бот
replay = Повтор
replay-hold = Стоп
replay-seek = Перемотка
replay-speed = Скорость
replay-step = Кадр
wave = Волна
wave-number = Волна { $number }
boss-warning = ! Тревога !
time-and-par = { $time } · норма { $par }
rain-hint = Не дайте им высадиться.
new-kind-hint = Что-то новое.
key-to-skip = { $key } — пропустить
lesson-move = Двигайтесь: { $keys }
lesson-fire = Огонь: жмите или держите { $key }
lesson-lance = Копьё готово: { $key } сожжёт всю колонну
lesson-pull = Держите { $key }, чтобы притянуть их. Пока вам ничто не грозит
lesson-let-go = Теперь отпустите { $key }: ниже не надо
lesson-last-call = Добивайте! Через { $seconds } с они откроют огонь и смогут высадиться
lesson-volley = Они готовят залп. Держите { $key }: тяга сорвёт его
lesson-anchored-volley = Они готовят залп, а тяга их не берёт. Сначала сбейте Якорь
lesson-reward = Огонь! Здесь каждый враг даёт очки ×{ $multiplier } и больше всего лома
lesson-scrap = Лом заполняет шкалу. Полная шкала даёт улучшение
lesson-build = { $key } строит бункер. Притянутые враги разбиваются о него

## Cards

choose-upgrade = Выберите улучшение
player-chooses = Выбирает игрок { $player }
card-keys = { $steer }  выбрать      { $fire }  взять
let-go-of-fire = Для выбора отпустите «Огонь»
take = Взять
choose-prize = Заберите награду
reroll = { $key }  пересдать (в этом секторе ещё { $left })
evolution = ★ Эволюция ★
bargain = Сделка
change = { $before }→{ $after }
yes = да
no = нет
fuses-with = Пара: { $partner }. Итог: { $evolution }
fuses-with-held = { $partner } уже есть. За босса: { $evolution }
upgrade-at-level =
    { $level ->
        [1] { $name }
       *[other] { $name } { $level }
    }
level-of = Уровень { $level } из { $levels }
salvage = Утиль
salvage-text = Отстраивает бункеры и даёт +{ $points } к счёту.
at-its-top = { $name }: максимум

## Scenes

boss-destroyed = { $boss }: победа
speed-bonus = За скорость
points-gained = +{ $points }
fight-points = За бой
kills = Сбито
kills-in-band = { $kills } на ×{ $multiplier }
merit-under_par = Быстрее нормы
merit-unharmed = Без потерь
merit-mostly_low = Большинство — внизу
grade = Оценка
grade-0 = C
grade-1 = B
grade-2 = A
grade-3 = S
onward-to = Впереди
dawn-1 = Гаснет последний из них.
dawn-2 = Впервые за долгое время с неба ничего не падает.
dawn-3 = Утро.
credits-cast = С неба сошли
credits-by = Код, графика, шрифты и музыка — участники проекта Groundfall
credits-engine = Сделано на Bevy. Играйте, изучайте и меняйте свободно.
credits-thanks = Спасибо, что выстояли

## The result

game-over = Конец игры
enemy-landed = Враг достиг земли: { $enemy }.
enemy-destroyed-you = Последняя пушка разбита. Виновник: { $enemy }.
some-invader = захватчик
advice-rain = Начинайте с нижних, а выстрелив, сразу двигайтесь дальше.
advice-landed = Проредите волну, прежде чем тянуть, и начинайте с нижнего ряда.
advice-timid = Тяните их вниз: обстрел стихнет, а улучшения придут быстрее.
advice-bold = Розовая искра — значит, будет бомба. Отойдите и не стойте на месте.
victory = Победа
sky-is-clear = Небо чисто, и город встречает рассвет.
wave-cleared = Волна отбита
wave-is-yours = Волна { $number } за вами.
end-of-replay = Конец повтора
run-was-left = Здесь забег прервался.
new-record = ★ Новый рекорд ★
unranked-because = Вне зачёта: { $reasons }
daily-line = Groundfall, Вызов дня { $day } · { $cannon } · волна { $wave } · { $points }
accuracy = Точность
best-streak = Лучшая серия
kills-at = Сбито на ×{ $multiplier }
play-again = Ещё раз
retry-sector = Переиграть вне зачёта
watch-again = Смотреть повтор
next-wave = Следующая волна
copy-line = Копировать результат
add-name = Вписать имя
signed = Игрок: { $name }
place = № { $place } в таблице рекордов
threat-bonus = С учётом +{ $bonus }% за Угрозу { $level }
now-open = Открыто: { $things }
feats-earned = Подвиги: { $feats }
player-share = Игрок { $player }
nearest-feat = На очереди
share-done = { $done } из { $goal }
opens = Откроет: { $what }
more-feats = и ещё { $count }

## Entering a name

name-keys = Введите имя. Enter — готово, Esc — отмена.
name-keep = Готово
name-buttons = ↑ ↓ — сменить букву, ▶ — добавить, ◀ — стереть. Юг — готово.

## The field manual

manual-scoring = Очки
manual-invaders = Захватчики и боссы
manual-upgrades = Улучшения
manual-evolutions = Эволюции
manual-feats = Подвиги
manual-statistics = Статистика
not-met = ? ? ?
not-met-help = Это вам ещё не встречалось.
enemy-hint-drone = У стены разворачивается и снижается. Чем реже строй, тем он быстрее.
enemy-hint-saucer = Роняет бонус.
halves = { $first } + { $second }
feat-is-earned = ★ совершён
scoring-sum = { $base } × { $band } × { $streak } = { $points }
scoring-formula = Очки за врага умножаются на его зону и на вашу серию.
scoring-High = Немного лома. Серия растёт лишь до ×{ $cap }.
scoring-Middle = Больше лома, и серия растёт дальше.
scoring-Low = Максимум лома. На ×{ $top } сбитый здесь враг даёт Кураж.
scoring-pull = Притяните их и сбейте, пока не высадились.
runs-stored = Забегов
campaigns-won = Побед в кампании
time-played = Время в игре
hours-and-minutes = { $hours } ч { $minutes } мин
points-in-all = Всего очков
best-score = Лучший счёт
statistics-note = Учтены только хранящиеся забеги.

## Feats. A $goal is the number that the feat asks for.

feat-bottom_feeder = На дне
feat-text-bottom_feeder = Сбейте { $goal } врагов в нижней зоне за один забег.
feat-feverish = В ударе
feat-text-feverish = Поймайте Кураж: сбейте врага внизу на пике серии.
feat-harbourmaster = Капитан порта
feat-text-harbourmaster = Освободите Гавань.
feat-needlework = Бисер на нитке
feat-text-needlework = Сбейте шестерых одним копьём { $goal } раза за забег.
feat-cutting_it_fine = На волоске
feat-text-cutting_it_fine = Сбейте пятерых за один отсчёт до высадки и уцелейте.
feat-defuser = Сапёр
feat-text-defuser = Сорвите тягой { $goal } залпов за один забег.
feat-fusion = Синтез
feat-text-fusion = Получите эволюцию за босса.
feat-gardener = Садовник
feat-text-gardener = Освободите Сады.
feat-smelter = Сталевар
feat-text-smelter = Освободите Литейную.
feat-steeplejack = Верхолаз
feat-text-steeplejack = Освободите Шпили.
feat-daybreak = Рассвет
feat-text-daybreak = Пройдите кампанию.
feat-scrap_baron = Король свалки
feat-text-scrap_baron = Заполните шкалу лома { $goal } раз за один забег.
feat-full_machine = Во всеоружии
feat-text-full_machine = Соберите { $goal } эволюции сразу.
feat-flawless = Безупречно
feat-text-flawless = Победите босса с оценкой S.
feat-untouched = Ни царапины
feat-text-untouched = Отбейте первые { $goal } волн, не потеряв ни одной жизни.
feat-gilded = Золотой запас
feat-text-gilded = Получите золотые медали за { $goal } волн.
feat-millionaire = Миллионер
feat-text-millionaire = Наберите { $goal } очков за один забег.
feat-purist = Старая школа
feat-text-purist = Наберите { $goal } очков в Классике.
feat-regular = Завсегдатай
feat-text-regular = Отбейте { $goal } волн в Вызове дня.
feat-long_haul = Марафонец
feat-text-long_haul = Отбейте { $goal } волн в Выживании.
feat-side_by_side = Плечом к плечу
feat-text-side_by_side = Отбейте { $goal } волн кампании вдвоём.
feat-buckshot = Картечь
feat-text-buckshot = Пройдите кампанию с Дробовиком.
feat-whaler = Китобой
feat-text-whaler = Пройдите кампанию с Гарпуном.
feat-refraction = Преломление
feat-text-refraction = Пройдите кампанию с Призмой.
feat-master_builder = Зодчий
feat-text-master_builder = Пройдите кампанию с Каменщиком.
feat-gauntlet = Сквозь строй
feat-text-gauntlet = Пройдите Босс-раш.
feat-hard_won = Потом и кровью
feat-text-hard_won = Пройдите кампанию на уровне «Сложно».
feat-raised_stakes = Ставки растут
feat-text-raised_stakes = Победите при Угрозе 1.
feat-stargazer = Звездочёт
feat-text-stargazer = Победите шестого босса при Угрозе 5.
feat-unbowed = Несгибаемый
feat-text-unbowed = Победите при Угрозе 10.

## Twists, by their keys in the rules

twist-short_fuse = Короткий запал
twist-text-short_fuse = Залпы готовятся быстрее, и уже со второй волны.
twist-rubble = Руины
twist-text-rubble = Уцелел лишь один бункер.
twist-shrapnel = Шрапнель
twist-text-shrapnel = Каждый Латник распадается на два осколка.
twist-mirror_shells = Зеркальная броня
twist-text-mirror_shells = Латники и Стражи отражают выстрел, если выдержат его.
twist-zenith = Зенит
twist-text-zenith = За последним боссом ждёт шестой.
twist-short_count = На счёт два
twist-text-short_count = Отсчёт до высадки идёт с двух, а купол не чинится.
twist-lean_pickings = Скудный паёк
twist-text-lean_pickings = Улучшения реже, карт всего две, пересдачи нет.
twist-chains = Цепи
twist-text-chains = Стражи держат строй на якоре, а Канониры поднимают соседей.
twist-no_reserves = Без резерва
twist-text-no_reserves = Дополнительная жизнь только одна.
twist-spite = Злоба
twist-text-spite = В нижней зоне они плюются раньше, и по три разом.
twist-gale = Шквал
twist-text-gale = Во всех секторах дует сильный ветер.
twist-powder = Порох
twist-text-powder = Каждый Дрон, сбитый внизу, взрывается.
twist-heatwave = Жара
twist-text-heatwave = Кураж приходит на ×6.
twist-bonanza = Золотая жила
twist-text-bonanza = Лом заполняет шкалу в полтора раза быстрее.
twist-flood = Потоп
twist-text-flood = Нижняя зона намного выше.
twist-thin_ice = Тонкий лёд
twist-text-thin_ice = На старте две жизни, зато каждый выстрел вдвое сильнее.

## Notices. An $error or a $mistake comes from the system or a parser, as it is.

cannot-save-run = Не удалось сохранить забег в { $place }: { $error }
cannot-save-settings = Не удалось сохранить настройки в { $place }: { $error }
cannot-save-progress = Не удалось сохранить прогресс в { $place }: { $error }
cannot-list = Не удалось прочитать папку { $folder }: { $error }
cannot-delete = Не удалось удалить { $file }: { $error }
left-alone = Файл { $file } оставлен как есть. { $cause }
set-aside = Файл отложен под именем { $file }. { $cause }
more-files =
    { $count ->
        [one] Не читается ещё { $count } файл.
        [few] Не читаются ещё { $count } файла.
       *[many] Не читаются ещё { $count } файлов.
    }
file-is-newer = Он из более новой версии Groundfall.
file-is-no-recording = Это не запись Groundfall.
file-is-too-large = Он превышает ограничения этой версии.
file-is-damaged = Он повреждён.
bad-setting = Пропущена настройка в { $file }, { $mistake }
resumed-at-wave-start = В этой версии забег идёт иначе, поэтому он продолжится с начала волны.
exported = Экспортировано в { $file }
imported = Забег добавлен в «Повторы». Игрок: { $name }, счёт: { $points }.
already-imported = Файл { $file } уже добавлен.
cannot-import = Не удалось импортировать { $file }: { $error }
imported-rules = Добавлены правила { $name }. Выберите их в главном меню.
bad-link = В ссылке указано то, чего нет в игре: { $part }
storage-is-blocked = Браузер не даёт игре ничего сохранять. Играть можно, но с закрытием страницы всё пропадёт.
storage-has-failed = Браузер не может сохранить игру: { $error }. Освободите место или экспортируйте нужные забеги.
copied = Скопировано.
cannot-copy = Не удалось скопировать: { $error }
quit-would-lose = Забег не сохранён. Освободите место на диске или повторите выход, чтобы уйти без сохранения.

## Sectors, by their keys in the rules

sector-harbour = Гавань
sector-gardens = Сады
sector-foundry = Литейная
sector-spires = Шпили
sector-citadel = Цитадель
sector-summit = Последний час
sector-hint-gardens = Здесь бункеры отрастают, да ещё как буйно.
sector-hint-foundry = Здесь конвейер возит бункеры туда-сюда.
sector-hint-spires = Здесь ветер сносит выстрелы и бомбы.
sector-hint-citadel = Здесь затмение поднимает и опускает зоны.

## Waves, by their keys in the rules

wave-first_contact = Первый контакт
wave-hint-first_contact = Не дайте им высадиться.
wave-return_fire = Ответный огонь
wave-hint-return_fire = Канониры целятся в вас. Не стойте на месте.
wave-pincer = Клещи
wave-hint-pincer = Канониры целятся в вас с двух сторон.
wave-hard_shells = Крепкие орешки
wave-hint-hard_shells = Латник гибнет с трёх попаданий.
wave-carrier = Авианосец
wave-hint-carrier = Бейте по ангарам, пока они открыты.
wave-seed_pods = Стручки
wave-hint-seed_pods = Делители распадаются надвое.
wave-swifts = Стрижи
wave-hint-swifts = За Коршуна в пике — вдвое больше очков.
wave-vines = Лозы
wave-hint-vines = Они вьются. Бейте с упреждением.
wave-hedge = Изгородь
wave-hint-hedge = Прорубите брешь и бейте в неё.
wave-serpent = Змей
wave-hint-serpent = Где разрубите, там новая голова.
wave-slag = Шлак
wave-hint-slag = Метеоры падают по меткам.
wave-shield_wall = Стена щитов
wave-hint-shield_wall = Стражи прикрывают соседей.
wave-conveyor = Конвейер
wave-hint-conveyor = Быстрые ряды, один за другим.
wave-anvil = Молот и наковальня
wave-hint-anvil = Метеоры падают по меткам. Наковальня уже внизу.
wave-twins = Близнецы
wave-hint-twins = Ударите одного — опустится другой.
wave-the_hunt = Облава
wave-hint-the_hunt = Охотники обходят ваши бункеры.
wave-carillon = Перезвон
wave-hint-carillon = Вверх и вниз, как колокола.
wave-procession = Шествие
wave-hint-procession = Пробейтесь сквозь свиту к орудиям.
wave-crossfire = Под огнём
wave-hint-crossfire = Три ряда: кто в лес, кто по дрова.
wave-bastion = Бастион
wave-hint-bastion = Плиты отражают ваши выстрелы.
wave-avalanche = Лавина
wave-hint-avalanche = Всё летит вниз.
wave-wolf_pack = Волчья стая
wave-hint-wolf_pack = Они выходят из-за щитов, когда захотят.
wave-phalanx = Фаланга
wave-hint-phalanx = Медленный плотный строй в броне. Готовьте копьё.
wave-last_light = Последний луч
wave-hint-last_light = Все разом. Ни шагу назад.
wave-zenith = Зенит
wave-hint-zenith = Он открывает глаза, только если его притянуть.
wave-groundfall = Groundfall
wave-hint-groundfall = Разобьёте двигатель — он поднимется.
wave-lookouts = Дозор
wave-hint-lookouts = Канониры целятся в вас. Начните с башен.
wave-high_water = Большая вода
wave-hint-high_water = Каждый прилив начинается ниже и приносит больше.
wave-regatta = Регата
wave-hint-regatta = Три паруса, один быстрее другого.
wave-breakwater = Волнорез
wave-hint-breakwater = Латник гибнет с трёх попаданий. Бейте в просветы.
wave-trellis = Шпалера
wave-hint-trellis = Выстрелы уходят сквозь решётку.
wave-orchard = Яблони
wave-hint-orchard = Делители распадаются надвое. Срывайте по одному.
wave-starlings = Скворцы
wave-hint-starlings = За Коршуна в пике — вдвое больше очков.
wave-harvest = Жатва
wave-hint-harvest = Внизу спелые ряды. Берегитесь орудий сверху.
wave-maze = Лабиринт
wave-hint-maze = Стены движутся. Ждите, пока совпадут просветы.
wave-pistons = Поршни
wave-hint-pistons = Колонны ходят вверх-вниз. Бейте на спуске.
wave-rivets = Заклёпки
wave-hint-rivets = Стражи прикрывают соседей. Выбейте их.
wave-powder_keg = Бочка пороха
wave-hint-powder_keg = Притяните Подрывника: внизу он взорвёт и соседей.
wave-fuse = Фитиль
wave-hint-fuse = Сбейте одного Подрывника внизу — рванут и остальные.
wave-weathervane = Флюгер
wave-hint-weathervane = Берите поправку на ветер.
wave-gargoyles = Горгульи
wave-hint-gargoyles = Охотники обходят ваши бункеры.
wave-moorings = На приколе
wave-hint-moorings = Якорь не поддаётся тяге. Сбейте его первым.
wave-ballast = Балласт
wave-hint-ballast = Якорь не поддаётся тяге. Доберитесь до него.
wave-vespers = Вечерний звон
wave-hint-vespers = Перебейте верёвку и обрушьте колокол.
wave-drawbridge = Подъёмный мост
wave-hint-drawbridge = Атланты поднимают соседей наперекор тяге.
wave-ascension = Вознесение
wave-hint-ascension = Атланты поднимают соседей наперекор тяге.
wave-siege = Осада
wave-hint-siege = Башни идут понизу, под прикрытием огня.
wave-magazine = Арсенал
wave-hint-magazine = Снаружи броня, внутри порох.
wave-royal_guard = Лейб-гвардия
wave-hint-royal_guard = Якорь, Страж, Атлант: сбивайте по порядку.

## Enemies, by their keys in the rules

enemy-drone = Дрон
enemy-gunner = Канонир
enemy-bulwark = Латник
enemy-splitter = Делитель
enemy-shard = Осколок
enemy-diver = Коршун
enemy-hunter = Охотник
enemy-warden = Страж
enemy-burster = Подрывник
enemy-anchor = Якорь
enemy-lifter = Атлант
enemy-meteor = Метеор
enemy-saucer = Тарелка
enemy-faller = Захватчик
enemy-bay = Авианосец
enemy-carrier_core = Авианосец
enemy-escort = Дрон
enemy-serpent = Змей
enemy-twin_sun = Солнце
enemy-twin_moon = Луна
enemy-pod = Близнецы
enemy-bastion_core = Бастион
enemy-plate = Бастион
enemy-engine_ray = Groundfall
enemy-engine_fan = Groundfall
enemy-engine_gun = Groundfall
enemy-engine_bay = Groundfall
enemy-groundfall_core = Groundfall
enemy-zenith_eye = Зенит
enemy-zenith_vane = Зенит

## An Endless wave that brings in a kind, by the kind's key in the rules

debut-drone = Авангард
debut-hint-drone = Не дайте им высадиться.
debut-gunner = На мушке
debut-hint-gunner = Канониры целятся в вас. Не стойте на месте.
debut-bulwark = Толстокожие
debut-hint-bulwark = Латник гибнет с трёх попаданий.
debut-splitter = Беда не одна
debut-hint-splitter = Делители распадаются надвое.
debut-diver = Крутое пике
debut-hint-diver = За Коршуна в пике — вдвое больше очков.
debut-hunter = Сезон охоты
debut-hint-hunter = Охотники обходят ваши бункеры.
debut-warden = Под охраной
debut-hint-warden = Стражи прикрывают соседей.
debut-meteor = Камнепад
debut-hint-meteor = Метеоры падают по меткам.
debut-burster = Взрывной нрав
debut-hint-burster = Притяните Подрывника: внизу он взорвёт и соседей.
debut-anchor = Мёртвый груз
debut-hint-anchor = Якорь не поддаётся тяге. Сбейте его первым.
debut-lifter = На подъёме
debut-hint-lifter = Атланты поднимают соседей наперекор тяге.
mixed-wave = Натиск

## Bosses, by their keys in the rules

boss-carrier = Авианосец
boss-serpent = Змей
boss-twins = Близнецы
boss-bastion = Бастион
boss-groundfall = Groundfall
boss-zenith = Зенит
boss-title-zenith = Тот, кто их послал
boss-title-carrier = Матка роя
boss-title-serpent = Червь в райском саду
boss-title-twins = Солнце и Луна на одной цепи
boss-title-bastion = Кружащая стена
boss-title-groundfall = Само небо

## Pickups, by their keys in the rules

pickup-spread = Веер
pickup-rapid = Очередь
pickup-shield = Щит
pickup-slow = Замедление
pickup-repair = Ремонт

## Upgrades, by their keys in the rules

upgrade-pierce = Бронебой
upgrade-text-pierce = Сбив врага, выстрел летит дальше.
upgrade-ricochet = Рикошет
upgrade-text-ricochet = Сбив врага, выстрел отскакивает в ближайшего.
upgrade-wing = Ведомый
upgrade-text-wing = Рядом летит дрон и тоже стреляет.
upgrade-wide_lance = Широкое копьё
upgrade-text-wide_lance = Копьё выжигает полосу намного шире.
upgrade-capacitor = Конденсатор
upgrade-text-capacitor = Сбитые враги быстрее заряжают копьё.
upgrade-autoloader = Автоподача
upgrade-text-autoloader = Огонь чаще, и на один выстрел в воздухе больше.
upgrade-rail = Рельсотрон
upgrade-text-rail = Выстрелы летят быстрее, и новые готовы раньше.
upgrade-seeker = Наведение
upgrade-text-seeker = Выстрелы сворачивают к врагам.
upgrade-flak = Зенитка
upgrade-text-flak = Выстрелы сбивают бомбы по пути.
upgrade-blast = Фугасы
upgrade-text-blast = Каждый шестой выстрел взрывается.
upgrade-barrier = Барьер
upgrade-text-barrier = Держит один удар, затем медленно заряжается.
upgrade-masonry = Кладка
upgrade-text-masonry = Бункеры чинятся и пропускают ваши выстрелы.
upgrade-momentum = Разгон
upgrade-text-momentum = Серия держится дольше и растёт на ступень выше.
upgrade-thrusters = Ускорители
upgrade-text-thrusters = Пушка движется быстрее.
upgrade-heavy = Крупный калибр
upgrade-text-heavy = Каждый четвёртый выстрел втрое сильнее.
upgrade-undertow = Течение
upgrade-text-undertow = Тяга отводит бомбы, а поток приносит больше лома.
upgrade-geyser = Гейзер
upgrade-text-geyser = Сбитый внизу враг извергает обломки вверх.
upgrade-shockwave = Ударная волна
upgrade-text-shockwave = Отпустите тягу, и кольцо ударит по всем вокруг.
upgrade-winch = Лебёдка
upgrade-text-winch = Тяга быстрее. Враги и бомбы замедляются, особенно пока вы тянете.
upgrade-dynamo = Динамо
upgrade-text-dynamo = Тяга заряжает копьё.
upgrade-point_blank = В упор
upgrade-text-point_blank = В нижней зоне выстрелы сильнее.
upgrade-afterburn = Второе дыхание
upgrade-text-afterburn = Кураж длится дольше.
upgrade-escort = Эскорт
upgrade-text-escort = Во время Куража за вас бьются дроны, а вы неуязвимы.
upgrade-arc = Дуга
upgrade-text-arc = Сбитый внизу враг бьёт соседа током.
upgrade-overdrive = Форсаж
upgrade-text-overdrive = Пока вы тянете, пушка стреляет намного чаще.
upgrade-strip_mine = Переплавка
upgrade-text-strip_mine = Лома вдвое больше, но бункеры исчезнут навсегда.
upgrade-high_tide = Прилив
upgrade-text-high_tide = Нижняя зона выше, но строй идёт быстрее.
upgrade-glass_cannon = Стеклянная пушка
upgrade-text-glass_cannon = Выстрелы сильнее, но в вас легче попасть.
upgrade-hair_trigger = Лёгкий спуск
upgrade-text-hair_trigger = Огонь намного чаще, но ход медленнее.
upgrade-red_line = На пределе
upgrade-text-red_line = Серия растёт вдвое быстрее, но враги атакуют чаще.
upgrade-thunderhead = Гроза
upgrade-text-thunderhead = Сбитые на любой высоте враги пускают цепную молнию.
upgrade-hornet_nest = Осиное гнездо
upgrade-text-hornet_nest = Рой дронов, и каждый выстрел ищет цель.
upgrade-sunspear = Копьё солнца
upgrade-text-sunspear = У копья два заряда, оно жжёт дольше и заряжается само.
upgrade-supernova = Сверхновая
upgrade-text-supernova = Выстрелы чаще взрываются, а взрывы шире.
upgrade-hailstorm = Град
upgrade-text-hailstorm = Каждый выстрел — веер из пяти.
upgrade-starpiercer = Звездобой
upgrade-text-starpiercer = Выстрелы прошивают колонны насквозь.
upgrade-rampart = Твердыня
upgrade-text-rampart = Бункеры обрастают шипами и орудиями.
upgrade-volcano = Вулкан
upgrade-text-volcano = Извержения на любой высоте.
upgrade-maelstrom = Водоворот
upgrade-text-maelstrom = Мощные ударные волны расходятся сами.
upgrade-wildfire = Пожар
upgrade-text-wildfire = Кураж приходит раньше и поджигает всё небо.

## What a card calls each stat, beside its value before and after

stat-move_speed = Скорость
stat-shot_speed = Полёт
stat-shot_cap = В воздухе
stat-fire_rate = Выстр./с
stat-pierce = Пробитие
stat-ricochet = Отскоки
stat-homing = Наведение
stat-side_shots = Веер
stat-wings = Дроны
stat-heavy = Тяжёлые
stat-blast = Фугасы
stat-flak = Охват, px
stat-lance_width = Ширина
stat-lance_charge = Зарядка
stat-streak_hold = Держится, с
stat-streak_top = Пик серии
stat-barrier = Зарядка, с
stat-mend = Ремонт
stat-loopholes = Бойницы
stat-shield = Щит
stat-slow = Замедление
stat-damage = Урон
stat-low_damage = Урон внизу
stat-side_range = Длина веера
stat-wing_rate = Темп
stat-swarm = Все в цель
stat-blast_radius = Радиус
stat-burst = Обломки
stat-arcs = Дуги
stat-any_height = Везде
stat-shock = Охват, px
stat-pulse = Период, с
stat-undertow = Снос
stat-pull_speed = Тяга
stat-grip = Захват
stat-dynamo = За спуск
stat-lance_charges = Заряды
stat-lance_trickle = Зарядка, с
stat-lance_damage = Урон копья
stat-lance_time = Жжёт, с
stat-builds = Строит
stat-spikes = Шипы
stat-turrets = Выстр./с
stat-bare = Бункеры
stat-scrap = Лом
stat-fever_time = Кураж, с
stat-streak_gain = Рост
stat-tide = Нижняя зона
stat-shift = Зоны
stat-haste = Марш
stat-provoke = Атаки
stat-bulk = Ширина

## The web page, before the game has started

page-loading = Загрузка
page-play = Играть
page-no-webgl = Для Groundfall нужен WebGL 2, но в этом браузере его нет или он отключён. Включите аппаратное ускорение в настройках или попробуйте другой браузер.
page-cannot-load = Не удалось загрузить игру. Проверьте соединение и обновите страницу.
page-stopped = Игра остановилась. Обновите страницу, чтобы продолжить с последнего сохранения.
