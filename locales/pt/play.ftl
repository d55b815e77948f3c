match-level = Nível
match-swap-sides = Trocar lados
match-change-order = Mudar a ordem
match-start = Começar
match-cannot-start = Esta partida não pode começar
match-change-rules = Mudar as regras
match-missing = Essa partida não está aqui
match-missing-reason = Este endereço só abre a partida no navegador em que ela foi jogada.
match-missing-review-reason = Este endereço só abre a partida terminada no navegador em que ela foi jogada.

match-unfinished = Partidas em curso
match-series-score = placar { $score }
match-more-games =
    Mais { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
match-discard = Apagar
match-discard-confirm = Tem certeza?

match-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
match-cover-title = Passe o aparelho para { $name }
match-cover-lift-html = Sou <bdi translate="no">{ $name }</bdi>
match-thinking-failed = O computador não conseguiu começar.
match-draw-declined = Empate recusado.
match-resign = Desistir
match-resign-title = Desistir desta partida?
match-resign-who = Quem desiste
match-resign-cancels = Ainda há um lugar vago, então a partida é cancelada, sem resultado.
match-resign-draws = Vai contar como empate, pois o outro lado não teria como vencer.
match-resign-loses = Vai contar como vitória de { $name }.
match-resign-ends-all = A partida acaba para todos, e vence o maior total entre os outros.

match-victory = Vitória
match-defeat = Derrota
match-victory-for = Vitória de { $name }
match-draw = Empate
match-games-won = Placar: { $score }.
match-share-text = { $players }: { $verdict }. { $account }
match-share-title = O resultado
match-next-level = A seguir: { $opponent }
match-easier-level = Mais fácil: { $character }
match-rematch = Revanche
match-see-scores = Ver recordes

match-review-title = Análise
match-review-grading = Avaliando
match-review-checking = Analisando as jogadas…
match-review-back = Voltar à partida
match-review-failed = Não foi possível analisar a partida.

standings-title = Recordes
standings-tabs = Jogos
standings-tab-daily = Do dia
standings-tab-ratings = Ratings
standings-two-players = Dois jogadores
standings-online = Online
standings-best-wins = Melhores vitórias
standings-every-game = Todas as partidas
standings-no-games-html = Toda partida que você termina fica aqui, ganhando ou perdendo.
standings-unranked = fora dos recordes

standings-column-place = Lugar
standings-column-name = Nome
standings-column-date = Data
standings-column-result = Resultado
standings-column-game = Jogo
standings-column-shots = Tiros
standings-column-day = Dia
standings-column-accuracy = Pontaria
standings-column-finished = Fim
standings-column-tries = Tentativas
standings-column-level = Nível
standings-column-puzzle = Enigma

standings-won = Vitória
standings-lost = Derrota
standings-draw = Empate
standings-tie = Empate
standings-won-by = { $name } venceu
standings-tied-by = { $names } empataram

standings-days = Dias
standings-streak = Dias seguidos
standings-average-shots = Média de tiros
standings-fewest-shots = Menos tiros
standings-daily-battles = Batalhas do dia
standings-daily-puzzles = Enigmas do dia
standings-no-dailies-html = Nada ainda. <a href="{ $link }">Jogue a batalha de hoje</a> para começar uma sequência.
standings-no-daily-battles-html = <a href="{ $link }">Jogue a batalha de hoje</a> e ela aparece aqui.
standings-tries = { $tries } de { $total }
standings-unsolved = Não resolvido
standings-puzzle-number = Nº { $number }
standings-open-puzzle = Abrir
