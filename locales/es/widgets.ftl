ui-avatar-anchor = Ancla
ui-avatar-compass = Brújula
ui-avatar-helm = Timón
ui-avatar-lighthouse = Faro
ui-avatar-whale = Ballena
ui-avatar-octopus = Pulpo
ui-avatar-gull = Gaviota
ui-avatar-sloop = Velero
ui-avatar-lifebuoy = Salvavidas
ui-avatar-trident = Tridente

ui-more = Más
ui-change = Cambiar
ui-front-page = Volver al inicio
ui-music = Música
ui-sound-effects = Sonidos
ui-name-too-long =
    { $count ->
        [one] Un nombre admite hasta { $count } carácter.
       *[other] Un nombre admite hasta { $count } caracteres.
    }
ui-step-first = Inicio
ui-step-previous = Anterior
ui-step-next = Siguiente
ui-step-last = Final

ui-loading = Cargando
ui-result = Resultado
ui-link-column = Enlace

ui-show-fewer = Ver menos
ui-show-more = Ver más (hay { $total })

ui-copied = Copiado. Pégalo donde quieras.
ui-copy-refused = El navegador no pudo copiarlo. Selecciónalo y cópialo tú.
ui-file-unreadable = El navegador no pudo abrir el archivo.
ui-check-connection = Revisa tu conexión.

ui-moments = Momentos
ui-moment-lesson = Lección: { $title }
ui-moment-answer = Ver la respuesta
ui-moment-try = Reintentar
ui-graph-summary = { $title }: inicio { $first }, mínimo { $lowest }, máximo { $highest }, final { $last }
ui-graph-unknown = { $title }: aún sin valores

ui-plot-first = inicio
ui-plot-latest = ahora

ui-storage-unsaved = El almacenamiento del navegador está bloqueado o lleno. Puedes jugar, pero no se guardará nada.
x-set-aside = Algunos datos guardados no se pueden leer y se apartaron sin cambios
x-damaged =
    { $damaged ->
        [one] { $damaged } elemento dañado
       *[other] { $damaged } elementos dañados
    }
x-newer =
    { $newer ->
        [one] { $newer } elemento
       *[other] { $newer } elementos
    } de una versión más nueva de Wardroom
ui-storage-damaged = { x-set-aside }: { x-damaged }.
ui-storage-newer = { x-set-aside }: { x-newer }.
ui-storage-damaged-and-newer = { x-set-aside }: { x-damaged } y { x-newer }.
ui-storage-dismiss = Ocultar
ui-storage-download = Descargar
ui-storage-delete = Borrar
ui-storage-delete-title = ¿Borrar los datos que no se pueden leer?
ui-storage-delete-detail = No se podrán recuperar. Si crees que los necesitarás, descárgalos antes.
