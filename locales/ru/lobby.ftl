lobby-title = Лобби
lobby-account = Аккаунт
lobby-account-guest = Нужен для рейтинга
lobby-account-signed-in = Ты — { $name }
lobby-ratings = Рейтинг
lobby-ratings-detail = Лучшие игроки
lobby-live = Сейчас играют
lobby-live-empty = Сейчас в лобби никто не играет.
lobby-no-server-title = Здесь нет онлайн-игры
lobby-no-server = У этой копии Wardroom нет сервера, поэтому друзья играют на одном устройстве.

lobby-queue-game = Игра
lobby-count-waiting = ждут: { $count }
lobby-count-playing = играют: { $count }
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Западный вариант: пять кораблей, можно вплотную. { $timing }.
lobby-queue-terms-ten-ships = Классика: десять кораблей, без касаний, стрельба до промаха. { $timing }.
lobby-queue-terms-either = Западный вариант или классика — смотря где найдётся соперник. { $timing }.
lobby-fleet = Правила
lobby-fleet-either = Любые
lobby-fleet-ten-ships = Классика
lobby-nobody-waiting = Больше никто не ждёт.
lobby-alert-start = Сообщить, когда кто-то придёт
lobby-alert-stop = Больше не сообщать
lobby-alert-on = Мы сообщим, когда кто-то будет искать соперника в игре «{ $game }». Не чаще четырёх раз в день.
lobby-queue-other-rules = Кто-то ждёт игру по другим правилам. Выбери «Любые», чтобы сыграть вместе.
lobby-queue-joining = Встаём в очередь…
lobby-queue-reconnecting = Возвращаемся в очередь…
lobby-queue-delayed = Из-за брошенных игр ты ждёшь на { $time } дольше.
lobby-queue-alone = Ищем… В очереди пока больше никого.
lobby-queue-looking = Ищем равного соперника. В очереди ещё { $count }…
lobby-meanwhile = Пока сыграть с компьютером
lobby-meanwhile-help = Место останется за тобой, а игра сохранится, когда найдётся соперник.

lobby-versus = и
lobby-rating-after-name = ({ $rating })
lobby-result-won = Победа
lobby-result-lost = Поражение
lobby-result-drew = Ничья
lobby-game-open = Открыть
lobby-game-watch = Смотреть

lobby-rated-games = { x-count-games }
lobby-leaders-empty = Рейтинга пока ни у кого нет.
lobby-leaders-help-html = Рейтинг растёт с победами. Игра учитывается, если она начата через «Найти соперника» и у обоих есть <a href="{ $link }">аккаунты</a>. Первые десять игр рейтинг «новый» и стоит в конце списка.

lobby-player-missing = Такого игрока нет
lobby-player-missing-action = К рейтингу
lobby-player-unrated = Игр на рейтинг пока нет.
lobby-player-recent = Недавние игры
lobby-player-recent-empty = Здесь будут игры с незнакомцами.
lobby-plot-title = Рейтинг: { $game }
lobby-plot-summary =
    { $count ->
        [one] { $count } значение
        [few] { $count } значения
       *[many] { $count } значений
    } рейтинга: сначала { $first }, сейчас { $last }, лучшее — { $best }
lobby-plot-grouping = точка — среднее за { x-count-games-accusative }
x-count-games-accusative =
    { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[many] { $count } игр
    }
