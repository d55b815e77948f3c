club-entry-title = Só para membros
club-entry-help = Para jogar online aqui, digite o código do clube. Peça a quem cuida do clube.
club-entry-code = Código do clube
club-entry-action = Entrar
club-entry-sign-in = Já tenho uma conta

report-title = Denunciar um nome
report-name = Denunciar o nome “{ $name }”
report-done = Denúncia enviada. Quem cuida deste servidor vai ver.

bots-title = Bots
bots-help = Programas escritos por outras pessoas. Partida contra bot não vale rating.
bots-about = Este é um programa que alguém escreveu.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } tiros
bots-mean-title = Média de tiros
bots-trials =
    { $count ->
        [0] { $count } testes
        [one] { $count } teste
       *[other] { $count } testes
    }
bots-ranking-help = A média de tiros para afundar uma frota do modo Americano, com a margem de erro. Quanto menos, melhor. Se as margens de dois bots se cruzam, eles podem ser igualmente bons.
