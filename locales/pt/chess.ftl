chess-piece-letters = R D T B C
chess-piece-name =
    { $piece ->
       *[pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
        [king] rei
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }
x-piece-ending =
    { $piece ->
        [rook] a
        [queen] a
       *[other] o
    }
x-a-piece =
    { $piece ->
        [rook] uma
        [queen] uma
       *[other] um
    } { $piece }
x-the-piece =
    { $piece ->
        [rook] A
        [queen] A
       *[other] O
    } { $piece }
x-no-piece =
    { $piece ->
        [rook] Nenhuma
        [queen] Nenhuma
       *[other] Nenhum
    } { $piece }

chess-board = Tabuleiro de xadrez
chess-square-empty = { $square }, vazia
chess-square-piece =
    { $square }, { $piece } { $color ->
       *[white] branc{ x-piece-ending }
        [black] pret{ x-piece-ending }
    }
chess-mark-selected = selecionada
chess-mark-target = lance possível
chess-mark-capture = pode ser capturada
chess-mark-premove-target = pré-lance possível
chess-mark-premove = pré-lance
chess-mark-check = em xeque
chess-mark-hint = dica
chess-mark-blunder = o lance jogado
chess-mark-last = último lance
chess-captured = Capturas: { $pieces }
chess-clock = Relógio das { $color }

chess-promote-title = Promover a
chess-promote-queen = Dama
chess-promote-rook = Torre
chess-promote-bishop = Bispo
chess-promote-knight = Cavalo

chess-move = { $piece } para { $to }
chess-move-from = { $piece } de { $from } para { $to }
chess-move-capture = { $piece } captura { $victim } em { $to }
chess-move-capture-from = { $piece } de { $from } captura { $victim } em { $to }
chess-victim-name =
    { $piece ->
       *[pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
    }
chess-move-en-passant = peão captura peão en passant em { $to }
chess-move-en-passant-from = peão de { $from } captura peão en passant em { $to }
chess-move-kingside = roque pequeno
chess-move-queenside = roque grande
chess-move-promotion = promoção a { $piece }
chess-move-check = xeque
chess-move-checkmate = xeque-mate

chess-news-played =
    { $who ->
        [you] Você joga { $notation }: { $description }.
       *[other] Lance de { $who }: { $notation }, { $description }.
    }
chess-news-turn =
    { $who ->
        [you] Sua vez.
       *[other] Vez de { $who }.
    }
chess-news-thinking = { $name } está pensando.
chess-news-sending = Enviando…
chess-news-first-position = A posição inicial.
chess-news-result = Resultado: { $result }.
chess-news-no-result = O arquivo não traz o resultado.
chess-news-premove = Pré-lance: de { $from } para { $to }. Toque no tabuleiro para cancelar.
chess-news-seeking-hint = Procurando uma dica…
chess-news-hint = Dica: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] por xeque-mate
        [resignation] por desistência
        [time] por tempo
        [white-left] por abandono das Brancas
        [black-left] por abandono das Pretas
        [stalemate] por afogamento
        [repetition] por repetir a posição três vezes
        [fifty-moves] pela regra dos 50 lances
        [material] por falta de peças para vencer
        [time-draw] por tempo, sem peças para dar mate
        [resignation-draw] por desistência, sem peças para dar mate
        [left-draw] porque um saiu e o outro não podia dar mate
        [dead-position] por posição morta, em que ninguém pode dar mate
        [agreement] por acordo
    }
x-won-by =
    { $ending ->
       *[checkmate] por xeque-mate
        [resignation] por desistência
        [time] por tempo
        [white-left] por abandono das Brancas
        [black-left] por abandono das Pretas
    }
chess-ending-you-win = Você venceu { x-won-by }.
chess-ending-win = Vitória de { $name } { x-won-by }.
chess-ending-draw =
    Empate { $ending ->
       *[stalemate] por afogamento
        [repetition] por repetir a posição três vezes
        [fifty-moves] pela regra dos 50 lances
        [material] por falta de peças para vencer
        [time-draw] por tempo, sem peças para dar mate
        [resignation-draw] por desistência, sem peças para dar mate
        [left-draw] porque um saiu e o outro não podia dar mate
        [dead-position] por posição morta, em que ninguém pode dar mate
        [agreement] por acordo
    }.
chess-ending-account =
    { $ending ->
       *[checkmate] Por xeque-mate
        [resignation] Por desistência
        [time] Por tempo
        [white-left] Por abandono das Brancas
        [black-left] Por abandono das Pretas
        [stalemate] Por afogamento
        [repetition] Por repetir a posição três vezes
        [fifty-moves] Pela regra dos 50 lances
        [material] Por falta de peças para vencer
        [time-draw] Por tempo, sem peças para dar mate
        [resignation-draw] Por desistência, sem peças para dar mate
        [left-draw] Porque um saiu e o outro não podia dar mate
        [dead-position] Por posição morta, em que ninguém pode dar mate
        [agreement] Por acordo
    }, após { chess-moves-so-far }.
chess-story-outgunned = Xeque-mate com menos peças
chess-story-checkmate = Xeque-mate no lance { $number }

chess-figure-moves = Lances
chess-figure-captures = Capturas
chess-figure-side = Cor
chess-figure-score = Placar
chess-figure-ranked = Partidas válidas
chess-figure-won = Vitórias
chess-figure-drawn = Empates
chess-figure-lost = Derrotas
chess-figure-white-won = Brancas vencem
chess-figure-black-won = Pretas vencem

chess-no-wins-html = Nenhuma vitória ainda. <a href="{ $link }">Vença por xeque-mate</a>, sem desfazer nem pedir dica, e fique em primeiro.
chess-moves-so-far =
    { $moves ->
        [0] { $moves } lances
        [one] { $moves } lance
       *[other] { $moves } lances
    }
chess-open = Abrir

chess-field-label = Seu lance
chess-field-action = Jogar
chess-new-game = Nova partida
chess-undo = Desfazer
chess-hint = Dica
chess-flip = Virar
chess-files = Importar e exportar
chess-offer-draw = Propor empate
chess-draw = Empate
chess-back-to-game = Voltar à sua partida
chess-play-on = Desfazer e continuar
chess-help-title = Quer ajuda?
chess-help-detail = Partida com lance desfeito ou dica fica no histórico, mas fora dos recordes.
chess-help-action = Sim, quero
chess-draw-title = Combinar um empate?
chess-draw-detail = O outro lado ({ $name }) também precisa concordar.
chess-draw-action = Combinado
chess-sheet = Lances
chess-sheet-start = Início

chess-setup-opponent = Adversário
chess-setup-computer = Computador
chess-setup-friends = Dois jogadores
chess-setup-color = Sua cor
chess-setup-any-color = Qualquer
chess-setup-clock = Relógio: minutos + segundos por lance
chess-setup-no-clock = Sem
chess-setup-fen = Começar de uma posição (FEN)
chess-setup-fen-placeholder = Opcional; fora dos recordes
chess-setup-this-position = Esta posição
chess-setup-already-over = Nessa posição, a partida já acabou.

chess-import-label = PGN a importar
chess-import-text = Importar texto
chess-import-file = Importar arquivo
chess-import-reading = Lendo…
chess-import-found =
    { $games ->
        [0] { $games } partidas encontradas
        [one] { $games } partida encontrada
       *[other] { $games } partidas encontradas
    }. Escolha uma.
chess-import-unread =
    { $games ->
        [one] Outra não pôde ser lida
       *[other] Outras { $games } não puderam ser lidas
    }.
chess-import-more-faults = E mais { $faults }.
chess-import-untouched = Sua partida não mudou.
chess-import-choice = Partida
chess-import-open = Abrir partida
chess-export-pgn = PGN desta partida
chess-export-fen = FEN desta posição
chess-export-download = Baixar PGN

chess-review-headline =
    { $count ->
        [0] Nenhum erro grave
        [1] Um momento decisivo
        [2] Dois momentos decisivos
       *[other] Três momentos decisivos
    }
chess-review-missed-mate = Um mate que escapou
chess-review-allowed-mate = Isto permitiu o mate
chess-review-lost-lead = A vantagem se perdeu
chess-review-big-mistake = Um erro grave
chess-review-mistake = Um erro
chess-review-allowed-draw = Isto permitiu o empate
chess-review-cost = −{ $percent }%
chess-review-fall = As chances das { $color } caíram de { $before }% para { $after }%.
chess-review-reply = Isso permite { $notation }.
chess-review-best = O melhor era { $notation }: { $description }.
chess-review-prompt = Ache um lance melhor para as { $color }.
chess-review-field-label = Lance a testar
chess-review-field-action = Testar
chess-review-same = { $notation } foi o lance jogado. Procure um melhor.
chess-review-failed = Não foi possível avaliar esse lance. Verifique a conexão.
chess-review-found = { $notation }: é o melhor, ou tão bom quanto ele.
chess-review-close = { $notation } cede mais do que precisa. Procure um melhor.
chess-review-worse = { $notation } deixa { $chance }% de chance, e o melhor lance, { $best }%.
chess-review-graph = Chances das { $color }
chess-review-before = Antes de { $notation }
chess-review-end = Fim
