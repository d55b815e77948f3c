error-not-allowed = Eso no está permitido.
error-game-over = La partida terminó.
error-not-your-turn = Todavía no: espera tu turno.
error-paused = La partida está en pausa.
error-unavailable = Eso no se puede hacer en esta partida.
error-nothing-to-undo = No hay jugadas que deshacer.
error-no-draw-offer = Nadie ha ofrecido tablas.
error-no-hint = No se pudo calcular la pista en este navegador.
error-unchecked = No se pudo comprobar, así que no se jugó.
error-empty-seat = Eso terminaría la partida, y aún falta un jugador.

error-cell-row-letter = Una casilla es una letra de fila y un número de columna, como { $cell }.
error-cell-column-letter = Una casilla es una letra de columna y un número de fila, como { $cell }.
error-cell-pair = Una casilla son dos números, primero hacia la derecha y luego hacia arriba, como { $cell }.
error-cell-off-board = { $cell } está fuera del tablero.
error-ship-ends = Escribe los dos extremos del barco, como { $from } { $to }.
error-ship-diagonal = De { $from } a { $to } es diagonal: los barcos van en horizontal o en vertical.

error-ship-off-board = El { $ship } se saldría del tablero.
error-ship-length = Tamaño incorrecto: el { $ship } mide { x-length }, no { $given }.
error-ship-overlap = El { $ship } quedaría encima del { $other }.
error-ship-contact = El { $ship } quedaría pegado al { $other }, y deben ir separados.
error-ship-cannot-turn = No hay espacio para girar el { $ship }.
error-battle-begun = La batalla ya empezó y los barcos no se pueden mover.

error-battle-not-begun = La batalla aún no ha empezado.
error-battle-over = La batalla terminó.
error-out-of-time = Se acabó el tiempo.
error-already-fired = Ya se disparó a { $cell }.
error-clear-water = { $cell } es agua: no puede haber un barco junto a uno hundido.
error-shot-count = Este turno es de { x-count-shots }.
error-weapon-not-held = No tienes { x-a-weapon }.
error-two-weapons = Una salva lleva un arma especial como máximo.
error-all-shots-aimed = Ya apuntaste todos los tiros. Dispara o quita uno.
error-aimed-twice = Apuntaste dos veces a { $cell }.
error-own-fleet = Esa es tu flota. Dispara a las aguas enemigas.

error-rules-size = Un tablero tiene de 4 a 12 filas y de 4 a 12 columnas.
error-rules-ship-count = Una flota tiene de 1 a 10 barcos, no { $count }.
error-rules-ship-length = Un barco mide de 1 a 6 casillas, no { $length }.
error-room-ship = Un barco de { $length } casillas no cabe en un tablero de { $size }.
error-room-fleet = Esta flota no cabe en un tablero de { $size }. Quita un barco o agranda el tablero.
error-room-crowded = Esta flota queda muy apretada para colocarla al azar en un tablero de { $size }. Quita un barco o agranda el tablero.

error-chess-unreadable = Eso no es una jugada. Se escriben así: e4, Cf3, O-O o e2e4.
error-chess-no-piece = Las { x-color } no tienen ninguna pieza en { $square }.
error-chess-occupied = En { $square } ya está { x-the-piece } de las { x-color }.
error-chess-none-can-reach =
    { $piece ->
        [rook] Ninguna
        [queen] Ninguna
       *[other] Ningún
    } { $piece } puede llegar a { $square }.
error-chess-cannot-reach = Desde { $from }, { x-the-piece } no puede llegar a { $to }.
error-chess-ambiguous = Podría ser { $moves }.
error-chess-alternatives = { $moves } o { $next }
error-chess-in-check = Eso dejaría al rey en jaque.
error-chess-needs-promotion = Indica en qué se convierte el peón: añade D, T, A o C, como en { $pawn_move }=D.
error-chess-not-a-promotion = Solo corona el peón que llega a la última fila.
error-chess-castling-lost = Para enrocar, el rey y la torre no deben haberse movido.
error-chess-castling-blocked = Para enrocar, no debe haber piezas entre el rey y la torre.
error-chess-castling-in-check = El rey no puede enrocar si está en jaque, pasa por un jaque o queda en jaque.
error-chess-imported = Esta partida es importada. Para seguir desde aquí, elige «Nueva partida».
error-chess-earlier-position = Esta es una posición anterior. Ve a la última para mover.
error-chess-premove = Tu jugada anticipada, de { $from } a { $to }, ya no es legal. Tu turno.
error-chess-finished-position = En esa posición la partida ya terminó.

error-fen-ranks = Un FEN empieza con ocho filas separadas por barras.
error-fen-rank-length = La fila { $rank } del FEN no suma ocho casillas.
error-fen-piece = «{ $symbol }» no es una pieza: un FEN usa K, Q, R, B, N y P.
error-fen-turn = El bando que mueve debe ser w o b.
error-fen-castling = Los enroques deben ser letras de KQkq o un guion.
error-fen-en-passant = La casilla de captura al paso debe ser una que un peón acaba de cruzar, o un guion.
error-fen-counters = Un FEN termina con dos números enteros: el contador de medias jugadas y el número de jugada.
error-fen-kings = Las { x-color } deben tener un rey, y solo uno.
error-fen-too-many-pieces = Las { x-color } tienen más de ocho peones o de dieciséis piezas.
error-fen-pawn-on-back-rank = No puede haber peones en la primera fila ni en la última.
error-fen-kings-touch = Los reyes no pueden estar juntos.
error-fen-check-out-of-turn = Las { $color } están en jaque, pero juegan las { $other }.
error-fen-too-many-checks = Un rey no puede recibir jaque de más de dos piezas.

error-pgn-too-large = El archivo pesa más de 5 MB.
error-pgn-no-game = No contiene ninguna partida.
error-pgn-move = Partida { $number }, jugada { $written }: { $cause }
error-pgn-null-move = Partida { $number }, jugada { $written }: Es una jugada nula, y las reglas no permiten pasar.
error-pgn-start = La partida { $number } empieza en una posición imposible: { $cause }
error-pgn-variant = La partida { $number } es de { $variant }, y solo se puede abrir ajedrez normal.
error-pgn-tag = La partida { $number } tiene una etiqueta que no es como [White "Nombre"].
error-pgn-comment = La partida { $number } tiene un comentario sin cerrar.
error-pgn-variation = La partida { $number } tiene una variante con los paréntesis mal puestos.
error-pgn-too-long = La partida { $number } tiene demasiadas jugadas, etiquetas o variantes.

error-words-not-a-letter = «{ $symbol }» no es una letra inglesa, de la A a la Z.
error-words-long-word = Ninguna palabra tiene más de 15 letras.
error-words-not-a-square = «{ $text }» no es una casilla: van de A1 a O15.
error-words-not-a-direction = «{ $text }» no es across (horizontal) ni down (vertical).
error-words-not-a-play = Escribe una casilla, across (horizontal) o down (vertical) y una palabra, como H8 across WORD.
error-words-no-start = Elige la casilla donde empieza tu palabra y escribe.
error-words-no-tiles = Usa al menos una ficha del atril.
error-words-too-many-tiles = En el atril solo caben siete fichas.
error-words-no-blank = Te falta un comodín en el atril.
error-words-no-letter = Te falta la letra { $letter } en el atril.
error-words-off-board = La palabra se sale del tablero.
error-words-taken = En { $square } ya hay una { $letter }.
error-words-not-in-line = Las fichas deben ir en una sola fila o columna.
error-words-gap = Hay un hueco en { $square }.
error-words-off-centre = La primera palabra debe pasar por el centro, H8.
error-words-detached = La palabra debe unirse a las fichas del tablero.
error-words-too-short = Una palabra necesita dos letras o más.
error-words-unknown =
    { $count ->
        [one] { $words } no está en el diccionario inglés.
       *[other] { $words } no están en el diccionario inglés.
    }
error-words-bag-too-low = Para ese cambio, la bolsa debe tener { $count } o más.

error-unreachable = No se puede conectar con el servidor. Revisa tu conexión y prueba otra vez.
error-unreadable-answer = No se puede leer la respuesta del servidor. Recarga y prueba otra vez.
error-request = El servidor no lo aceptó ({ $code }). Recarga y prueba otra vez.
error-outdated = Wardroom se actualizó. Recarga para seguir jugando.
error-not-saved = El servidor no pudo guardarlo o leerlo. Prueba en un rato.
error-server-failed = El servidor falló, y no es culpa tuya. La causa está en su registro.
error-limit-requests = Hay demasiadas solicitudes desde tu red. Prueba en un rato.
error-limit-players = Hay demasiados jugadores nuevos desde tu red. Prueba en un rato.
error-limit-games = Hay demasiadas partidas nuevas desde tu red. Prueba en un rato.
error-limit-codes = Llegaron demasiados códigos de invitación desde tu red. Prueba en un rato.
error-limit-downloads = Hay demasiadas descargas desde tu red. Prueba en un rato.
error-limit-tabs = Tienes demasiadas pestañas abiertas. Cierra algunas.
error-limit-connections = Hay demasiadas conexiones. Prueba en un rato.

error-signed-out = Se cerró tu sesión. Entra y prueba otra vez.
error-signed-in = Ya tienes una cuenta.
error-banned = Tienes prohibida la entrada a este servidor.
error-members-only = Aquí solo juegan en línea los miembros del club. Pídele el código a quien lo dirige.
error-wrong-club-code = Ese no es el código de este club.
error-too-many-reports = Hoy ya denunciaste muchos nombres. Prueba mañana.
error-not-for-bots = Eso es solo para personas, y entraste con la cuenta de un bot.
error-bot-sign-in = Esa cuenta es de un bot y no puede quedarse con tus partidas. Entra en ella desde una ventana privada.
error-no-such-player = En este servidor no hay ninguna cuenta con ese nombre.
error-wrong-password = Nombre o contraseña incorrectos.
error-wrong-recovery-code = Nombre o código de recuperación incorrectos.
error-name-taken = Ese nombre, o uno muy parecido, ya está en uso.
error-name-length = Un nombre tiene de { $min } a { $max } caracteres.
error-name-characters = Un nombre solo lleva letras, números, espacios y _ - . '
error-name-mixed-scripts = Un nombre no puede mezclar alfabetos.
error-name-reserved = Ese nombre está reservado. Elige otro.
error-name-offensive = Ese nombre podría ofender. Elige otro.
error-password-length = Una contraseña tiene de { $min } a { $max } caracteres.
error-password-like-name = Esa contraseña se parece mucho a tu nombre, que todos pueden ver. Prueba con varias palabras sin relación.
error-password-common = Esa contraseña es muy común o fácil de adivinar. Prueba con varias palabras sin relación.

error-no-such-game = Esa partida no existe en este servidor.
error-damaged-game = La copia de esta partida en el servidor está dañada. Las demás están a salvo.
error-invitation-code = Ese código es incorrecto, ya se usó o caducó.
error-too-many-games = Tienes { $max } partidas abiertas. Termina o cancela alguna.
error-game-full = Esta partida está completa.
error-game-cancelled = Esta partida se canceló.
error-no-seat = No juegas en esta partida.
error-game-begun = La partida ya empezó y no se puede cancelar.
error-already-playing = Uno de los dos ya empezó otra partida.
error-clock-in-doubt = Se está comprobando el reloj. Prueba en un momento.
error-no-rematch-request = Nadie espera una revancha.
error-rematch-asked = Ya le pediste la revancha.
error-player-gone = Un jugador de esta partida ya no está en este servidor.
error-draw-too-soon = Acabas de ofrecer tablas. Haz antes una jugada.
error-phrase-too-soon = Espera un momento antes de decir otra cosa.
error-claim-too-soon = Tu rival aún no lleva suficiente tiempo ausente.

error-no-reader = El lector de archivos no pudo iniciarse. Revisa tu conexión y prueba otra vez.
error-import-too-large = El archivo pasa de 20 MB, más que cualquier exportación.
error-import-empty = El archivo está vacío.
error-import-not-ours = Este archivo no se exportó desde Wardroom.
error-import-cut-short = El archivo está incompleto. Expórtalo o descárgalo otra vez.
error-import-damaged = El archivo está dañado en la línea { $line }.
error-import-newer = El archivo es de una versión más nueva de Wardroom. Recarga para actualizar y prueba otra vez.
error-import-game = No se puede leer la partida { $number } del archivo: { $cause }
error-import-part = No se puede leer la parte «{ $part }» del archivo: { $cause }
error-import-no-room = El almacenamiento del navegador está lleno o bloqueado, y no se pueden guardar las partidas.
error-link-not-ours = Este enlace no es de una partida. Revisa que la dirección esté completa.
error-link-too-long = Este enlace es demasiado largo para ser una partida.
error-link-newer = Este enlace es de una versión más nueva de Wardroom. Recarga para actualizar y prueba otra vez.
error-link-damaged = Este enlace está cortado o alterado. Pide que te lo envíen otra vez.
error-link-illegal = La partida de este enlace no cumple las reglas: { $cause }

error-flaw-altered = Le falta algo o está alterada.
error-flaw-newer = Es de una versión más nueva de Wardroom.
error-flaw-unfinished = No está terminada.
error-flaw-false-result = Su resultado no cuadra con sus jugadas.
error-flaw-illegal-move = La jugada { $number } es ilegal: { $cause }

error-too-many-open-games =
    { $max ->
        [one] Ya tienes { $max } partida en la sala. Espera a que alguien se una, o cancélala.
       *[other] Ya tienes { $max } partidas en la sala. Espera a que alguien se una, o cancela alguna.
    }
error-player-unavailable = Esa persona no está disponible ahora.
error-too-many-challenges = Hoy ya tienes demasiados desafíos que nadie aceptó. Prueba mañana.
error-transfer-unknown = Ese código es incorrecto, ya se usó o tiene más de una hora.
error-transfer-own-code = Ese código se creó en este navegador. Úsalo en el otro.
error-transfer-opponents = Estos dos navegadores están jugando uno contra otro. Primero termina o cancela esa partida.
error-push-service = Este servidor no funciona con el servicio de notificaciones de este navegador.
error-daily-closed = Ese día ya pasó, o la fecha de este dispositivo está mal.
