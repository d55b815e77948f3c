ui-avatar-anchor = Âncora
ui-avatar-compass = Bússola
ui-avatar-helm = Timão
ui-avatar-lighthouse = Farol
ui-avatar-whale = Baleia
ui-avatar-octopus = Polvo
ui-avatar-gull = Gaivota
ui-avatar-sloop = Veleiro
ui-avatar-lifebuoy = Boia
ui-avatar-trident = Tridente

ui-more = Mais
ui-change = Mudar
ui-front-page = Voltar à página inicial
ui-music = Música
ui-sound-effects = Efeitos sonoros
ui-name-too-long =
    O nome pode ter até { $count ->
        [one] { $count } caractere
       *[other] { $count } caracteres
    }.
ui-step-first = Início
ui-step-previous = Anterior
ui-step-next = Próximo
ui-step-last = Fim

ui-loading = Carregando
ui-result = Resultado
ui-link-column = Link

ui-show-fewer = Ver menos
ui-show-more = Ver mais ({ $total } ao todo)

ui-copied = Copiado. Cole onde quiser.
ui-copy-refused = Este navegador não deixou copiar. Selecione o texto e copie à mão.
ui-file-unreadable = O navegador não conseguiu abrir o arquivo.
ui-check-connection = Verifique a conexão.

ui-moments = Momentos
ui-moment-lesson = Lição: { $title }
ui-moment-answer = Ver a resposta
ui-moment-try = Tentar de novo
ui-graph-summary = { $title }: início { $first }, mínimo { $lowest }, máximo { $highest }, fim { $last }
ui-graph-unknown = { $title }: início, mínimo, máximo e fim desconhecidos

ui-plot-first = início
ui-plot-latest = agora

ui-storage-unsaved = O armazenamento deste navegador está bloqueado ou cheio. Você pode jogar, mas nada será guardado.
x-unreadable = Alguns dados guardados não podem ser lidos e foram postos à parte, sem alteração:
x-damaged =
    { $damaged ->
        [one] { $damaged } item danificado
       *[other] { $damaged } itens danificados
    }
x-newer =
    { $newer ->
        [one] { $newer } item
       *[other] { $newer } itens
    } de uma versão mais nova do Wardroom
ui-storage-damaged = { x-unreadable } { x-damaged }.
ui-storage-newer = { x-unreadable } { x-newer }.
ui-storage-damaged-and-newer = { x-unreadable } { x-damaged } e { x-newer }.
ui-storage-dismiss = Fechar
ui-storage-download = Baixar
ui-storage-delete = Apagar
ui-storage-delete-title = Apagar os dados que não podem ser lidos?
ui-storage-delete-detail = Não será possível recuperá-los. Se achar que vai precisar deles, baixe-os antes.
