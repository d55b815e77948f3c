error-not-allowed = Isso não é permitido.
error-game-over = A partida acabou.
error-not-your-turn = Ainda não: espere sua vez.
error-paused = A partida está em pausa.
error-unavailable = Não dá para fazer isso nesta partida.
error-nothing-to-undo = Não há jogada para desfazer.
error-no-draw-offer = Ninguém propôs empate.
error-no-hint = Não foi possível calcular a dica neste navegador.
error-unchecked = Não foi possível conferir a jogada, então ela não foi feita.
error-empty-seat = Isso acabaria a partida com um lugar ainda vago.

error-cell-row-letter = Uma casa é a letra da linha e o número da coluna, como { $cell }.
error-cell-column-letter = Uma casa é a letra da coluna e o número da linha, como { $cell }.
error-cell-pair = Uma casa tem dois números, primeiro para o lado e depois para cima, como { $cell }.
error-cell-off-board = { $cell } fica fora do tabuleiro.
error-ship-ends = Indique as duas pontas do navio, como { $from } { $to }.
error-ship-diagonal = De { $from } a { $to } é diagonal: o navio fica na horizontal ou na vertical.

error-ship-off-board = O { $ship } ficaria fora do tabuleiro.
error-ship-length = Tamanho errado: o { $ship } tem { x-length }, não { $given }.
error-ship-overlap = O { $ship } ficaria em cima do { $other }.
error-ship-contact = O { $ship } tocaria no { $other }, e os navios devem ficar separados.
error-ship-cannot-turn = Não há espaço para girar o { $ship }.
error-battle-begun = A batalha começou, e nenhum navio pode mudar de lugar.

error-battle-not-begun = A batalha ainda não começou.
error-battle-over = A batalha acabou.
error-out-of-time = O tempo acabou.
error-already-fired = { $cell } já levou tiro.
error-clear-water = { $cell } é só água: não pode haver navio junto a um afundado.
error-shot-count = Neste turno, você deve dar { battle-shots }.
error-weapon-not-held = Você não tem { $weapon }.
error-two-weapons = Uma salva leva no máximo uma arma especial.
error-all-shots-aimed = Tudo na mira. Dispare ou retire um tiro.
error-aimed-twice = Você mirou duas vezes em { $cell }.
error-own-fleet = Essa é a sua frota. Atire no mar inimigo.

error-rules-size = Um tabuleiro tem de 4 a 12 linhas e de 4 a 12 colunas.
error-rules-ship-count = Uma frota tem de 1 a 10 navios, não { $count }.
error-rules-ship-length = Um navio tem de 1 a 6 casas, não { $length }.
error-room-ship = Um navio de { $length } casas não cabe em um tabuleiro { $size }.
error-room-fleet = Esta frota não cabe em um tabuleiro { $size }. Tire um navio ou aumente o tabuleiro.
error-room-crowded = Esta frota fica apertada demais para sortear em um tabuleiro { $size }. Tire um navio ou aumente o tabuleiro.

error-chess-unreadable = Isso não é um lance. Escreva assim: e4, Cf3, O-O ou e2e4.
error-chess-no-piece = As { $color } não têm peça em { $square }.
error-chess-occupied = As { $color } já têm { x-a-piece } em { $square }.
error-chess-none-can-reach = { x-no-piece } pode ir para { $square }.
error-chess-cannot-reach = { x-the-piece } de { $from } não pode ir para { $to }.
error-chess-ambiguous = Isso pode ser { $moves }.
error-chess-alternatives = { $moves } ou { $next }
error-chess-in-check = Isso deixaria o rei em xeque.
error-chess-needs-promotion = Diga no que o peão se transforma: acrescente D, T, B ou C, como em { $pawn_move }=D.
error-chess-not-a-promotion = Só é promovido o peão que chega à última fileira.
error-chess-castling-lost = Para o roque, o rei e a torre não podem ter se movido.
error-chess-castling-blocked = Para o roque, as casas entre o rei e a torre devem estar vazias.
error-chess-castling-in-check = No roque, o rei não pode estar em xeque, nem passar ou parar em casa atacada.
error-chess-imported = Esta partida foi importada. Para continuar daqui, escolha Nova partida.
error-chess-earlier-position = Esta é uma posição anterior. Vá até a última para jogar.
error-chess-premove = Seu pré-lance, de { $from } para { $to }, não vale mais. Sua vez.
error-chess-finished-position = Nessa posição, a partida já acabou.

error-fen-ranks = Um FEN começa com oito fileiras separadas por barras.
error-fen-rank-length = A fileira { $rank } do FEN não soma oito casas.
error-fen-piece = “{ $symbol }” não é uma peça: o FEN usa K, Q, R, B, N e P.
error-fen-turn = O lado que joga deve ser w ou b.
error-fen-castling = Os direitos de roque devem ser letras de KQkq, ou um traço.
error-fen-en-passant = A casa de en passant deve ser uma que um peão acabou de atravessar, ou um traço.
error-fen-counters = Um FEN termina com dois números inteiros: a contagem de meios-lances e o número do lance.
error-fen-kings = As { $color } devem ter exatamente um rei.
error-fen-too-many-pieces = As { $color } têm mais de 8 peões ou de 16 peças.
error-fen-pawn-on-back-rank = Um peão não pode ficar na primeira nem na última fileira.
error-fen-kings-touch = Os reis não podem ficar um ao lado do outro.
error-fen-check-out-of-turn = As { $color } estão em xeque, mas a vez é das { $other }.
error-fen-too-many-checks = Um rei não pode levar xeque de mais de duas peças.

error-pgn-too-large = O arquivo tem mais de 5 MB.
error-pgn-no-game = Não há nenhuma partida aí.
error-pgn-move = Partida { $number }, lance { $written }: { $cause }
error-pgn-null-move = Partida { $number }, lance { $written }: É um lance nulo, de passar a vez, e as regras não permitem isso.
error-pgn-start = A partida { $number } começa em uma posição impossível: { $cause }
error-pgn-variant = A partida { $number } é de { $variant }, e só é possível abrir xadrez comum.
error-pgn-tag = A partida { $number } tem uma etiqueta fora do formato [White "Nome"].
error-pgn-comment = A partida { $number } tem um comentário que não foi fechado.
error-pgn-variation = A partida { $number } tem uma variante com parênteses sem par.
error-pgn-too-long = A partida { $number } tem lances, etiquetas ou variantes demais.

error-words-not-a-letter = “{ $symbol }” não é uma letra de A a Z.
error-words-long-word = Nenhuma palavra tem mais de 15 letras.
error-words-not-a-square = “{ $text }” não é uma casa: elas vão de A1 a O15.
error-words-not-a-direction = “{ $text }” não é across (horizontal) nem down (vertical).
error-words-not-a-play = Escreva a casa, across (horizontal) ou down (vertical) e a palavra, como em H8 across WORD.
error-words-no-start = Escolha a casa onde a palavra começa e depois digite.
error-words-no-tiles = Use pelo menos uma peça do suporte.
error-words-too-many-tiles = No suporte só cabem sete peças.
error-words-no-blank = Falta um curinga no suporte.
error-words-no-letter = Falta a letra { $letter } no suporte.
error-words-off-board = A palavra sai do tabuleiro.
error-words-taken = { $square } já tem a letra { $letter }.
error-words-not-in-line = As peças devem ficar em uma só linha ou coluna.
error-words-gap = Há um buraco em { $square }.
error-words-off-centre = A primeira palavra deve passar pelo centro, H8.
error-words-detached = A palavra deve se ligar às peças do tabuleiro.
error-words-too-short = Uma palavra precisa de duas letras ou mais.
error-words-unknown =
    { $words } não { $count ->
        [one] está
       *[other] estão
    } no dicionário.
error-words-bag-too-low =
    Para essa troca, o saco deve ter pelo menos { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }.

error-unreachable = O servidor não responde. Verifique a conexão e tente de novo.
error-unreadable-answer = Não foi possível ler a resposta do servidor. Recarregue e tente de novo.
error-request = O servidor não aceitou isso ({ $code }). Recarregue e tente de novo.
error-outdated = O Wardroom foi atualizado. Recarregue para continuar.
error-not-saved = O servidor não conseguiu guardar ou ler isso. Tente daqui a pouco.
error-server-failed = O servidor falhou, e a culpa não é sua. A causa está no log dele.
error-limit-requests = Vieram pedidos demais da sua rede. Espere um pouco e tente de novo.
error-limit-players = Sua rede criou jogadores demais. Espere um pouco e tente de novo.
error-limit-games = Sua rede criou partidas demais. Espere um pouco e tente de novo.
error-limit-codes = Vieram códigos de convite demais da sua rede. Espere um pouco e tente de novo.
error-limit-downloads = Sua rede fez downloads demais. Espere um pouco e tente de novo.
error-limit-tabs = Você tem abas demais abertas. Feche algumas.
error-limit-connections = Há conexões demais. Tente daqui a pouco.

error-signed-out = Sua sessão terminou. Entre e tente de novo.
error-signed-in = Você já tem uma conta.
error-banned = Seu acesso a este servidor foi proibido.
error-members-only = Aqui, só membros do clube jogam online. Peça o código a quem cuida do clube.
error-wrong-club-code = Esse não é o código deste clube.
error-too-many-reports = Hoje você já denunciou muitos nomes. Tente de novo amanhã.
error-not-for-bots = Isso é só para pessoas, e você entrou com a conta de um bot.
error-bot-sign-in = Essa conta é de um bot e não pode ficar com suas partidas. Entre nela por uma janela anônima.
error-no-such-player = Nenhuma conta deste servidor tem esse nome.
error-wrong-password = Nome ou senha incorretos.
error-wrong-recovery-code = Nome ou código de recuperação incorretos.
error-name-taken = Esse nome, ou um parecido, já está em uso.
error-name-length = O nome deve ter de { $min } a { $max } caracteres.
error-name-characters = O nome só pode ter letras, números, espaços e _ - . '
error-name-mixed-scripts = O nome deve usar um só alfabeto.
error-name-reserved = Esse nome é reservado. Escolha outro.
error-name-offensive = Esse nome pode ofender. Escolha outro.
error-password-length = A senha deve ter de { $min } a { $max } caracteres.
error-password-like-name = Essa senha é parecida demais com seu nome, que todos podem ver. Tente algumas palavras sem relação entre si.
error-password-common = Essa senha é muito comum, ou fácil de adivinhar. Tente algumas palavras sem relação entre si.

error-no-such-game = Essa partida não existe neste servidor.
error-damaged-game = A cópia desta partida no servidor está danificada. Suas outras partidas estão a salvo.
error-invitation-code = Esse código está errado, já foi usado ou expirou.
error-too-many-games = Você tem { $max } partidas abertas. Termine ou cancele algumas primeiro.
error-game-full = Esta partida está cheia.
error-game-cancelled = Esta partida foi cancelada.
error-no-seat = Você não participa desta partida.
error-game-begun = A partida já começou, então está valendo.
error-already-playing = Um de vocês começou outra partida.
error-clock-in-doubt = O relógio está sendo conferido. Tente daqui a pouco.
error-no-rematch-request = Ninguém está esperando revanche.
error-rematch-asked = Você já pediu revanche a essa pessoa.
error-player-gone = Um jogador desta partida não está mais neste servidor.
error-draw-too-soon = Você acabou de propor empate. Faça um lance primeiro.
error-phrase-too-soon = Espere um pouco antes de dizer outra coisa.
error-claim-too-soon = Quem tem de jogar ainda não ficou ausente por tempo suficiente.

error-no-reader = O leitor de arquivos não iniciou. Verifique a conexão e tente de novo.
error-import-too-large = O arquivo tem mais de 20 MB, e nenhuma exportação chega a tanto.
error-import-empty = O arquivo está vazio.
error-import-not-ours = Isto não é uma exportação do Wardroom.
error-import-cut-short = O arquivo está incompleto. Exporte ou baixe de novo.
error-import-damaged = O arquivo está danificado na linha { $line }.
error-import-newer = O arquivo é de uma versão mais nova do Wardroom. Recarregue para atualizar e tente de novo.
error-import-game = Não é possível ler a partida { $number } do arquivo: { $cause }
error-import-part = Não é possível ler a parte “{ $part }” do arquivo: { $cause }
error-import-no-room = O armazenamento deste navegador está cheio ou bloqueado, e não dá para guardar as partidas.
error-link-not-ours = Este link não é de uma partida. Veja se o endereço foi copiado inteiro.
error-link-too-long = Este link é longo demais para ser uma partida.
error-link-newer = Este link é de uma versão mais nova do Wardroom. Recarregue para atualizar e tente de novo.
error-link-damaged = Este link foi cortado ou alterado. Peça que o enviem de novo.
error-link-illegal = Este link descreve uma partida inválida: { $cause }

error-flaw-altered = Um trecho está faltando ou foi alterado.
error-flaw-newer = Ela é de uma versão mais nova do Wardroom.
error-flaw-unfinished = Ela não foi terminada.
error-flaw-false-result = O resultado não corresponde às jogadas.
error-flaw-illegal-move = A jogada { $number } é inválida: { $cause }

error-too-many-open-games =
    { $max ->
        [one] Você já tem { $max } partida no salão. Espere alguém entrar nela, ou cancele-a.
       *[other] Você já tem { $max } partidas no salão. Espere alguém entrar em uma, ou cancele alguma.
    }
error-player-unavailable = Essa pessoa não está disponível agora.
error-too-many-challenges = Hoje você já fez desafios demais que não foram aceitos. Tente de novo amanhã.
error-transfer-unknown = Esse código está errado, já foi usado ou tem mais de uma hora.
error-transfer-own-code = Esse código foi criado neste navegador. Use-o no outro.
error-transfer-opponents = Estes dois navegadores estão jogando um contra o outro. Termine ou cancele essa partida primeiro.
error-push-service = Este servidor não funciona com o serviço de notificações deste navegador.
error-daily-closed = Esse dia já acabou, ou a data deste aparelho está errada.
