settings-title = Ajustes
settings-help = Los cambios se guardan al momento, solo en este navegador.
settings-name = Nombre
settings-picture = Imagen
settings-theme = Tema
settings-theme-system = Automático
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-pace = Ritmo
settings-pace-relaxed = Lento
settings-pace-normal = Normal
settings-pace-instant = Inmediato
settings-pace-help = Cuánto espera la máquina antes de disparar. «Inmediato» también quita las explosiones.
settings-talk = La máquina habla
settings-talk-help = Frases cortas durante la partida.
settings-music = Música
settings-music-help = Una melodía suave mientras juegas.
settings-effects = Sonidos
settings-effects-help = Tiros, chapuzones y hundimientos.
settings-buzz = Vibración
settings-buzz-help = El teléfono vibra cuando le dan a tu barco.
settings-account = Cuenta
settings-account-detail = Para el Elo y otros dispositivos
settings-licences = Licencias

settings-lettering = Coordenadas
settings-lettering-rows = Letras en filas
settings-lettering-columns = Letras en columnas
settings-lettering-italian = Letras italianas
settings-lettering-russian = Letras rusas
settings-lettering-ukrainian = Letras ucranianas
settings-lettering-pairs = Pares (x, y)
settings-lettering-help = En Batalla naval, la séptima casilla de la segunda fila se llama { $cell }.
settings-lettering-pairs-help = En Batalla naval, la séptima casilla de la segunda fila se llama { $cell }: la x se cuenta desde la izquierda, y la y, desde abajo.

settings-data = Tus datos
settings-data-help = Tus partidas y ajustes están en este navegador. «Exportar» los guarda en un archivo. «Importar» lee ese archivo, aquí o en otro dispositivo.
settings-export = Exportar
settings-import = Importar
settings-clear = Borrar
settings-importing = Leyendo…
settings-imported =
    { $added ->
        [one] Se importó { $added } partida.
       *[other] Se importaron { $added } partidas.
    }
settings-imported-and-skipped =
    { settings-imported } { $known ->
        [one] Se omitió { $known } que ya estaba aquí.
       *[other] Se omitieron { $known } que ya estaban aquí.
    }
settings-not-imported = No se importó nada.
settings-clear-title = ¿Borrar las partidas terminadas?
settings-clear-detail = Se borran de este navegador todas las victorias, derrotas y rangos, de todos los juegos y niveles; las batallas del día se quedan. Si quieres una copia, expórtalas antes.
settings-cleared = Se borraron todas las partidas terminadas. Las batallas del día se quedan.
settings-storage-risk = Este navegador podría borrar tus partidas si tardas en volver o si le falta espacio. Por si acaso, expórtalas de vez en cuando o instala Wardroom desde el menú del navegador.

missing-title = Página no encontrada
missing-picture = Un tiro al agua en un tablero vacío
missing-detail-html = ¡Agua! No hay nada en <code>{ $path }</code>. Tus partidas y récords están a salvo.
missing-home = Volver al inicio
missing-rules = Leer las reglas
