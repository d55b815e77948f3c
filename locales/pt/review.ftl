review-nothing = Nada para analisar ainda
review-nothing-finished = Termine uma partida, e cada tiro dela é avaliado aqui.
review-unplayed = Este link é de um desafio que ainda não foi jogado.
review-play-challenge = Jogar
review-bad-link = Não é possível abrir este link
review-missing = Essa partida não está aqui
review-missing-reason = Este endereço só abre a partida terminada no navegador em que ela foi jogada. Para enviá-la, use { review-copy-link }.
review-no-shots = Ninguém atirou, então não há o que avaliar.

review-hunt-title = { $who } afundou a frota em { x-shots }
review-player = Jogador
review-challenger = Desafiante
review-defender = Desafiado
review-duel-with = Desafio com { $name }
review-duel-with-defender = Desafio com quem respondeu
review-challenge-from = Desafio de { $name }
review-challenge-from-friend = Desafio de um amigo
review-daily-of = A batalha de { $date }
review-to-daily = Batalha do dia
review-to-scores = Ver recordes
review-copy-link = Copiar link do replay
review-share-link = Enviar link do replay
review-link-title = Link do replay
review-sides = Quem atira

review-own-board = Sua frota
review-enemy-board = Mar inimigo
review-show-ships = Ver navios
review-legend = Legenda
review-legend-shot = Este tiro
review-legend-fault = Tiros fracos
review-legend-better = Tiros melhores
review-legend-example = Um exemplo, não um navio real
review-legend-chance = Chance de acerto

review-shot = Tiro
review-shot-numbered = Tiro { $number }
review-shot-of = Tiro { $number } de { $total }
review-turn = Turno
review-turn-numbered = Turno { $number }
review-turn-of = Turno { $number } de { $total }

review-estimate-sign = Estimativa
review-par-meaning = Os tiros do Almirante são contra os mesmos navios.
review-tab-lessons = Lições
review-tab-shots = Tiro a tiro
review-grading = Avaliando
review-grading-failed = Não foi possível avaliar os tiros.
review-part-failed = Uma parte da análise não pôde ser feita.
review-plot = A chance de cada tiro. A barra clara é a melhor chance
review-plot-sound = Bom ou ótimo
review-winning =
    { $who ->
        [you] Sua chance de vencer
       *[other] Chance de { $who } vencer
    }
review-ships =
    { $who ->
        [you] Seus navios
       *[other] Navios de { $who }
    }
review-hiding-poor = Fáceis de achar.
review-hiding-average = Escondidos como a maioria.
review-hiding-good = Bem escondidos.
review-hiding-shots = Um bom jogador precisa de uns { $shots } tiros para afundar estes navios, e de { $random } para navios postos ao acaso.

review-grade-best = Ótimo
review-grade-good = Bom
review-grade-weak = Fraco
review-grade-mistake = Erro
review-found = Achou
review-estimate = Estimativa

x-scored =
    { $hits ->
        [0] não acertou nada
        [one] fez { $hits } acerto
       *[other] fez { $hits } acertos
    }
review-fired-miss = { $who } atirou em { $cell } e errou.
review-fired-hit = { $who } atirou em { $cell } e acertou.
review-fired-sunk = { $who } atirou em { $cell } e afundou o { $ship }.
review-fired-salvo = { $who } atirou em { $cells } e { x-scored }.
review-fired-weapon = { $who } disparou { $volley }, e { x-scored }.

x-mean-hits =
    { $hits ->
        [one] { $hits } acerto
       *[other] { $hits } acertos
    }
review-blitz = Não dá para mirar uma Rajada, então ela não é avaliada. Valia { x-mean-hits }.
review-blitz-estimate = Não dá para mirar uma Rajada, então ela não é avaliada. Valia cerca de { x-mean-hits }.
review-chance-none = Nenhum navio podia estar ali.
review-chance = A chance era de { $chance }.
review-chance-estimate = A chance era de cerca de { $chance }.
review-chance-best = A chance era de { $chance }, a melhor do tabuleiro.
review-chance-best-estimate = A chance era de cerca de { $chance }, a melhor do tabuleiro.
review-aim = Essa escolha valia { x-mean-hits } em média.
review-aim-estimate = Essa escolha valia cerca de { x-mean-hits } em média.
review-aim-best = Essa escolha valia { x-mean-hits } em média, a melhor do tabuleiro.
review-aim-best-estimate = Essa escolha valia cerca de { x-mean-hits } em média, a melhor do tabuleiro.
review-better-shot = O melhor tiro era { $cell }, com { $chance }.
review-better-shot-estimate = O melhor tiro era { $cell }, com cerca de { $chance }.
review-better-aim = A melhor, { $volley }, valia { $hits }.
review-better-aim-estimate = A melhor, { $volley }, valia cerca de { $hits }.

review-mistakes =
    { $count ->
        [0] Nenhum erro.
        [one] { $count } erro
       *[other] { $count } erros
    }
review-try-again = Tentar de novo
review-show-answer = Ver a resposta
review-next-mistake = Próximo erro
review-done = Pronto
review-stop = Parar
review-try-field = Casa a testar
review-try-action = Testar
review-was-mistake = Aqui, atirar em { $cells } foi um erro.
review-weapon-was-mistake = Aqui, disparar { $volley } foi um erro.
review-find-better = Ache um tiro melhor.
review-choose-cell = Escolha uma casa.
review-aim-last = Mire { x-the-weapon }.
review-aim-next = Mire { x-a-weapon }, e depois mais { battle-shots }.
review-aimed = Na mira: { $cell }.
review-took-back = { $cell } saiu da mira.
review-try-failed = Não foi possível avaliar essa tentativa neste navegador.
review-try-chance = { $cell } tem { $chance } de chance.
review-try-chance-estimate = { $cell } tem cerca de { $chance } de chance.
review-try-aim = Essa escolha vale { x-mean-hits } em média.
review-try-aim-estimate = Essa escolha vale cerca de { x-mean-hits } em média.
review-try-same = É o mesmo tiro. Procure um melhor.
review-try-short = Há um tiro melhor.
review-try-on-net = Isso deixa o espaço certo. A melhor casa está marcada.
review-try-best = É o melhor tiro do tabuleiro, ou tão bom quanto ele.
review-try-good = Bom tiro; o melhor está marcado.
review-try-weak = Nada mau, mas há um tiro melhor.
review-try-mistake = Também é um erro. Olhe de novo.

review-method = Como os tiros são avaliados
review-method-chances = Só conta o que se sabia na hora. Contamos todas as formas de posicionar os navios, como se fossem igualmente prováveis. Daí sai a chance de acerto de cada casa. Se há formas demais para contar, usamos uma amostra e marcamos o resultado com ≈.
review-method-grades-html = A chance de cada tiro é comparada com a melhor do tabuleiro. A partir de 90% dela, o tiro é <b>ótimo</b>; de 70%, <b>bom</b>; de 40%, <b>fraco</b>; abaixo disso, um <b>erro</b>. Enquanto você ainda procura um navio, o bom começa em 50% e o fraco em 25%.
review-method-salvos = Em uma salva ou arma, somam-se as chances de todas as casas. A Rajada não tem mira, então só conta para a sorte.
review-method-figures-html = <b>Pontaria</b> é a média dessas comparações. A <b>Sorte</b> é boa ou má se você teve uns dois acertos a mais, ou a menos, do que esses tiros costumam dar. <b>Tiros do Almirante</b> é a média de cinco partidas dele contra os mesmos navios, sem armas.
review-method-keys-html = <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> e <kbd>End</kbd> percorrem os tiros.

coach-checking = Analisando os tiros…
coach-too-few = Poucos tiros para tirar lições
coach-faultless = Muito bem: nenhum tiro desperdiçado
x-cost =
    { $shots ->
        [0] menos de um tiro
        [one] cerca de { $shots } tiro
       *[other] cerca de { $shots } tiros
    }
coach-headline =
    { $habits ->
        [1] Um mau hábito custou
        [2] Dois maus hábitos custaram
       *[3] Três maus hábitos custaram
    } { x-cost }
coach-times = { $times } vezes
coach-cost = custou { x-cost }
coach-praise = O melhor da partida
coach-answer = O melhor era { $volley }. Os números mostram a chance de cada casa.

coach-habit-gap = Ali não cabia navio
coach-habit-fine-net = Tiros muito juntos
coach-habit-coarse-net = Tiros muito espaçados
coach-habit-crowding = Muito perto de outros tiros
coach-habit-edge = Muito perto da borda
coach-habit-left-wounded = Deixar um navio pela metade
coach-habit-wrong-way = O lado errado do acerto
coach-habit-touching = Dois navios pareciam um
coach-habit-wasted-weapon = Arma desperdiçada
coach-habit-kept-weapon = Arma que ficou sem uso

x-every =
    { $length ->
        [2] de duas em duas
        [3] de três em três
        [4] de quatro em quatro
        [5] de cinco em cinco
       *[6] de seis em seis
    }
coach-no-fit = Nenhum dos navios que restavam podia estar em { $cell }.
coach-short-gap =
    O espaço em { $cell } é pequeno demais: tem { $room ->
        [one] { $room } casa
       *[other] { $room } casas
    }, e o menor navio que restava tinha { $length }.
coach-fine-net = O menor navio que restava tinha { $length } casas, então bastava atirar { x-every }.
coach-coarse-net = O { $ship } tem { $length } casas e pode se esconder entre esses tiros. Atire { x-every }.
coach-edge = { $best } era um tiro bem melhor que { $cell }. Perto da borda, os navios têm menos espaço.
coach-crowding = { $best } era um tiro bem melhor que { $cell }. Perto de outros tiros, os navios têm menos espaço.
coach-hit-beside-wreck = { $best } era melhor, com { $best_chance } de chance. O acerto em { $hit } era de outro navio, não do afundado.
coach-two-ships-across = { $best } era melhor, com { $best_chance } de chance. De { $first } a { $last } são dois navios, então procure à esquerda e à direita.
coach-two-ships-down = { $best } era melhor, com { $best_chance } de chance. De { $first } a { $last } são dois navios, então procure acima e abaixo.
coach-left-wounded = { $best } era melhor que { $cell }, com { $best_chance } de chance. O navio atingido em { $hit } ainda não tinha afundado.
x-had-chance =
    { $chance ->
        [none] não tinha chance
        [slight] quase não tinha chance
       *[other] tinha { $chance } de chance
    }
coach-missed-certainty = { $best } era acerto garantido. { $cell } { x-had-chance }.
coach-wrong-way = O melhor lado era o de { $best }, com { $best_chance } de chance. { $cell } { x-had-chance }.
coach-kept-weapon =
    Dava para usar { x-the-weapon }. Em { $best }, teria testado { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    } de uma vez.
coach-small-blast = { $best } era um lugar melhor para { x-the-weapon }. Ali testaria { $most } casas, e em { $cell }, só { $count }.
coach-unlikely-blast = { $best } era um lugar bem melhor que { $cell } para { x-the-weapon }.
