words-points =
    { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
words-play-across = { $word } em { $cell } na horizontal
words-play-down = { $word } em { $cell } na vertical
words-mode-board = Tabuleiro
words-mode-race = Corrida

words-board = Tabuleiro de palavras
words-row = Sua palavra
words-rack = Seu suporte
words-tile = { $letter }, { words-points }
words-tile-blank = curinga
words-tile-named-blank = { $letter }, curinga
words-square-empty = vazia
words-initial-letter = L
words-initial-word = P
words-square-double-letter = letra dupla
words-square-triple-letter = letra tripla
words-square-double-word = palavra dupla
words-square-triple-word = palavra tripla
words-mark-last = última jogada
words-mark-best = melhor jogada
words-mark-draft = ainda não jogada
words-mark-next-across = próxima peça, na horizontal
words-mark-next-down = próxima peça, na vertical
words-mark-selected = selecionada

words-shuffle = Misturar
words-recall = Recolher
words-commit = Jogar
words-swap = Trocar
words-pass = Passar
words-hint = Dica
words-new-game = Nova partida
words-hint-title = Jogar fora dos recordes?
words-hint-detail = Partida com dica fica no histórico, mas fora dos recordes.
words-hint-action = Ver dica
words-pass-title = Passar a vez?
words-pass-detail = Você não marca pontos e fica com suas peças. Seis turnos seguidos sem pontos encerram a partida.
words-swap-title = Trocar peças
words-swap-detail = Escolha as peças a devolver. Isso gasta a sua vez.
x-tiles =
    { $tiles ->
        [0] { $tiles } peças
        [one] { $tiles } peça
       *[other] { $tiles } peças
    }
words-swap-action = Trocar { x-tiles }
words-blank-title = O curinga vale por
words-dictionary-failed = Não foi possível carregar o dicionário.
words-cover = Os outros não podem olhar.

words-setup-mode = Modo
words-setup-about-race = Sem tabuleiro: forme palavras com suas peças. Vence quem passar de 100 primeiro.
words-setup-about-board = Cruze palavras até as peças acabarem. Vence o maior total.
words-setup-english = As palavras são em inglês.
words-setup-players = Jogadores
words-setup-computer = Computador
words-setup-two = Dois
words-setup-three = Três
words-setup-four = Quatro

words-news-played = { $who } jogou { $play } e fez { $score }.
words-news-swapped = { $who } trocou { x-tiles }.
words-news-passed = { $who } passou a vez.
words-news-begin-race = Forme uma palavra com suas peças. Vence quem passar de 100 primeiro.
words-news-begin-board = Arraste, toque ou digite uma palavra que passe pelo centro.
words-news-turn =
    { $who ->
        [you] Sua vez.
       *[other] Vez de { $who }.
    }
words-news-thinking = { $name } está pensando.
words-news-last-chance = Mais um turno sem pontos encerra a partida.
words-news-sending = Enviando…
words-news-fetching = Carregando o dicionário…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = Dica: troque { $tiles }.
words-news-hint-pass = Dica: passe a vez.
words-news-hint-play = Dica: { $play }, valendo { words-points }.
words-news-missed = Você fez { $score }; a melhor era { $word }, que valia { $best }.
words-news-found = Você achou a melhor jogada e fez { $score }.
words-news-compared = { $play } teria feito { $best }, contra { $score }.
words-news-show = Ver
words-news-back = Voltar

words-scores = Placar
words-clock = { battle-clock-of }
words-bag = Saco
words-turns = Turnos
words-turn-swap = Trocou { $tiles }
words-turn-pass = Passou
words-turn-went-out = Usou todas
words-turn-left = Ficou com { $letters }
words-turn-best = melhor: { $word } { $score }
words-unseen = Peças não vistas
words-unseen-summary =
    { $tiles ->
        [0] { $tiles } peças não vistas
        [one] { $tiles } peça não vista
       *[other] { $tiles } peças não vistas
    } · { $vowels ->
        [0] { $vowels } vogais
        [one] { $vowels } vogal
       *[other] { $vowels } vogais
    }

words-ending-win =
    { $who ->
        [you] Você venceu!
       *[other] { $who } venceu.
    }
words-ending-tie = { $names } empataram.
words-ending-out = { $who } usou as últimas peças em { $word }.
words-ending-finish = { $who } passou de 100 com { $word }.
words-ending-left = { $who } saiu da partida.
words-ending-time = { $who } ficou sem tempo.
words-ending-resigned = { $who } desistiu.
words-ending-scoreless = Foram seis turnos seguidos sem pontos.
words-ending-totals = Terminou em { $totals }.
words-story-won = Vitória por { words-points }
words-story-lost = Derrota por { words-points }

words-figure-best-word = Melhor palavra
words-figure-best-score = Valeu
words-figure-points = Pontos
words-figure-ranked = Partidas válidas
words-figure-won = Vitórias
words-figure-pace =
    { $total } em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
words-friends = Amigos
words-no-wins-html = Nenhuma vitória ainda. <a href="{ $link }">Vença uma partida</a>, sem dicas, e fique em primeiro.

words-review-headline =
    { $plays ->
        [0] Nenhuma jogada melhor escapou
        [1] Uma jogada custou { words-points }
        [2] Duas jogadas custaram { words-points }
       *[other] Três jogadas custaram { words-points }
    }
words-review-turn = Turno { $number }
words-review-missed = Havia uma jogada de { $best } pontos
words-review-played = { $name }: { $turn }, com { words-points }.
words-review-length = A melhor palavra tinha { $letters } letras.
words-review-answer = { $play } vale { $score }.
words-review-prompt = Coloque a palavra que vale mais e confira.
words-review-field-label = Jogada a testar
words-review-field-action = Testar
words-review-check = Conferir
words-review-failed = Não foi possível avaliar essa jogada. Verifique a conexão.
words-review-worse = Com { $words } você faz { $score }, e a melhor jogada faz { $best }.
words-review-found = Com { $words } você faz { $score }. Achou!
words-review-graph =
    { $who ->
        [you] Sua vantagem
       *[other] Vantagem de { $who }
    }
