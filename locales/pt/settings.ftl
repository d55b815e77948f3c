settings-title = Opções
settings-help = As mudanças são guardadas na hora, só neste navegador.
settings-name = Nome
settings-picture = Imagem
settings-theme = Tema
settings-theme-system = Automático
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-pace = Ritmo
settings-pace-relaxed = Lento
settings-pace-normal = Normal
settings-pace-instant = Imediato
settings-pace-help = Quanto o computador espera para atirar de volta. Imediato também desliga as explosões.
settings-talk = O computador fala
settings-talk-help = Comentários curtos durante a partida.
settings-music = Música
settings-music-help = Uma melodia calma enquanto você joga.
settings-effects = Efeitos sonoros
settings-effects-help = Tiros, água e naufrágios.
settings-buzz = Vibração
settings-buzz-help = O telefone vibra quando seu navio é atingido.
settings-account = Conta
settings-account-detail = Para rating e outros aparelhos
settings-licences = Licenças

settings-lettering = Coordenadas
settings-lettering-rows = Letras nas linhas
settings-lettering-columns = Letras nas colunas
settings-lettering-italian = Letras italianas
settings-lettering-russian = Letras russas
settings-lettering-ukrainian = Letras ucranianas
settings-lettering-pairs = Pares (x, y)
settings-lettering-help = Na Batalha naval, a sétima casa da segunda linha é { $cell }.
settings-lettering-pairs-help = Na Batalha naval, a sétima casa da segunda linha é { $cell }: x conta a partir da esquerda, e y, a partir de baixo.

settings-data = Seus dados
settings-data-help = Suas partidas e opções ficam neste navegador. Exportar guarda tudo em um arquivo. Importar lê esse arquivo, aqui ou em outro aparelho.
settings-export = Exportar
settings-import = Importar
settings-clear = Apagar
settings-importing = Lendo…
x-imported =
    { $added ->
        [0] Nenhuma partida importada
        [one] { $added } partida importada
       *[other] { $added } partidas importadas
    }
settings-imported = { x-imported }.
settings-imported-and-skipped =
    { x-imported }; { $known ->
        [0] { $known } já estavam
        [one] { $known } já estava
       *[other] { $known } já estavam
    } aqui.
settings-not-imported = Nada foi importado.
settings-clear-title = Apagar todas as partidas terminadas?
settings-clear-detail = Todas as vitórias, derrotas e patentes são apagadas deste navegador, em todos os jogos e níveis; as batalhas do dia ficam. Exporte antes para ter uma cópia.
settings-cleared = Todas as partidas terminadas foram apagadas. As batalhas do dia ficam.
settings-storage-risk = Este navegador pode apagar suas partidas se você demorar a voltar, ou se faltar espaço. Por segurança, exporte-as de vez em quando, ou instale o Wardroom pelo menu do navegador.

missing-title = Página não encontrada
missing-picture = Um tiro na água, em um tabuleiro vazio
missing-detail-html = Água! Não há nada em <code>{ $path }</code>. Suas partidas e seus recordes estão a salvo.
missing-home = Voltar à página inicial
missing-rules = Ler as regras
