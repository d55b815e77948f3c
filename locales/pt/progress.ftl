progress-accuracy = Pontaria
progress-accuracy-meaning = “Pontaria” mede a escolha dos tiros, não os acertos.
progress-luck = Sorte

progress-title = Progresso
progress-ladder = Seus adversários, do mais fácil ao mais difícil
progress-unplayed = Ainda não jogou
progress-record = Venceu { $won } · perdeu { $lost }
progress-play = Enfrentar { $character }
progress-shots-plot = Tiros para vencer: { $opponent }
progress-accuracy-plot = Pontaria: como você mirou em cada partida
progress-shots-summary =
    { match-wins }: a primeira em { $first ->
        [one] { $first } tiro
       *[other] { $first } tiros
    }, a última em { $last } e a melhor em { $best }
progress-accuracy-summary =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }: a primeira com { $first }%, a última com { $last }% e a melhor com { $best }%
progress-shots-grouping = cada ponto é a média de { $count } vitórias
progress-accuracy-grouping = cada ponto é a média de { $count } partidas
progress-accuracy-plot-empty = Termine uma partida sem dicas para começar este gráfico.

rank-deckhand = Grumete
rank-petty-officer = Sargento
rank-midshipman = Guarda-marinha
rank-lieutenant = Tenente
rank-commander = Comandante
rank-captain = Capitão
rank-commodore = Comodoro
rank-admiral-of-the-fleet = Almirante de esquadra

rank-yours = Sua patente
rank-next =
    { $points ->
        [0] Faltam { $points } pontos
        [one] Falta { $points } ponto
       *[other] Faltam { $points } pontos
    } para { $rank }
rank-highest = Não há patente mais alta.
rank-progress = Pontos para a próxima patente
rank-points = Você tem { $accuracy } de 70 pontos pela pontaria nas últimas dez partidas, e { $puzzles } de 30 pelos enigmas. A pontaria dá pontos acima de 30%. Partidas com dicas, ou em tabuleiros menores que 8×8, não contam.
rank-play = Jogar batalha
rank-solve = Resolver enigma
rank-up = Promoção!
rank-down = Sua patente caiu

progress-memory = O que o Almirante aprendeu
progress-memory-empty = Nada ainda. Ele estuda seus navios e seus tiros após cada partida contra o computador.
progress-memory-thinking = Pensando…
progress-memory-failed = Ele viu suas partidas, mas não é possível desenhar o tabuleiro neste navegador.
x-games =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
x-habit =
    { $habit ->
        [apart] você deixa os navios separados
        [depth] você gosta de uma certa distância da borda
        [direction] seus navios quase sempre apontam na mesma direção
        [region] você prefere uma parte do tabuleiro
       *[berths] seus navios voltam aos mesmos lugares
    }
progress-memory-no-habit = Após { x-games } ({ $rules }), ele ainda não achou nenhum hábito.
progress-memory-habit = Após { x-games } ({ $rules }), ele acha que { x-habit }.
progress-noticed = Notei que { x-habit }.
progress-further-habit =
    { $habit ->
        [apart] Você deixa os navios separados.
        [depth] Você gosta de uma certa distância da borda.
        [direction] Seus navios quase sempre apontam na mesma direção.
        [region] Você prefere uma parte do tabuleiro.
       *[berths] Seus navios voltam aos mesmos lugares.
    }
progress-admiral-says = Almirante: “{ $words }”
progress-memory-map-follows = É aqui que ele espera achar seus navios.
progress-memory-map = Onde ele espera achar seus navios
progress-forget = Fazer esquecer
progress-forget-title = Fazer o Almirante esquecer?
progress-forget-detail = Ele não saberá onde você põe os navios nem onde procura primeiro. Suas partidas e seus recordes ficam guardados.
progress-forget-action = Esquecer

progress-rules-field = Tabuleiro e regras
progress-no-wins-html = Nenhuma vitória ainda. <a href="{ $link }">Vença uma batalha</a> e fique em primeiro.
progress-unranked = com dicas
progress-column-shots = Tiros
progress-column-hits = Acertos
progress-column-time = Tempo
progress-games = Partidas
progress-fewest-shots = Menos tiros
progress-won = Vitórias
progress-streak = Vitórias seguidas
progress-best-streak = Maior sequência
progress-won-on-time =
    { $who ->
        [you] Vitória por tempo
       *[other] { $who } venceu por tempo
    }
progress-lost-on-time = Derrota por tempo
progress-won-by-resignation = { $name } venceu por desistência
progress-resigned = Desistiu
