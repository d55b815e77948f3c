account-title = Cuenta
account-insecure = Esta página llegó sin cifrar, así que otros en la red podrían leer tu contraseña. Puedes jugar sin cuenta. Para usar una, abre una dirección que empiece por https, o localhost en el equipo del servidor.

account-name = Nombre
account-password = Contraseña
account-current-password = Contraseña actual
account-new-password = Contraseña nueva
account-password-placeholder = 8 caracteres o más
account-recovery-code = Código de recuperación

account-purpose = La cuenta es opcional. Sirve para conservar tu nombre, tener Elo (tu puntuación) y seguir tus partidas en línea en otros dispositivos.
account-way = Quiero
account-way-create = Registrarme
account-way-sign-in = Entrar
account-way-recover = Recuperar
account-create = Crear cuenta
account-sign-in = Entrar
account-recover = Recuperar cuenta
account-games-question = ¿De quién son estas partidas?
account-games-own = Son mías
account-games-other = No son mías
account-games-count =
    { $count ->
        [one] Un invitado tiene { $count } partida en línea en este navegador.
       *[other] Un invitado tiene { $count } partidas en línea en este navegador.
    }
account-games-own-fate = Las tuyas se quedan en tu cuenta.
account-games-other-fate = Las de otra persona se ocultan hasta que cierres sesión.
account-games-unanswered = Primero di si las partidas en línea de este navegador son tuyas.

account-code-title = Guarda tu código de recuperación
account-code-help = Wardroom no tiene tu correo. Si olvidas tu contraseña, solo podrás entrar con este código. Se muestra una sola vez.
account-code-download = Guardar en archivo
account-code-done = Ya lo guardé
account-code-file =
    Cuenta de Wardroom: { $name }
    Código de recuperación: { $code }

account-guest = Juegas en línea sin cuenta. ¿Alguien más usa este equipo?
account-leave = Salir de este equipo
account-leave-title = ¿Salir de este equipo?
account-leave-detail = Tus resultados en línea y tu nombre de Ajustes se borran de este navegador, y nadie podrá volver a tus partidas en curso. Para conservarlo todo, crea una cuenta.
account-leave-confirm = Salir
account-leave-done = Tus partidas en línea y tu nombre ya no están en este navegador.

account-signed-in-html = Entraste como <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Ir a la sala
account-sign-out = Cerrar sesión
account-sign-out-done = Sesión cerrada.
account-change-password = Cambiar contraseña
account-change-password-help = Cierra la sesión en tus otros dispositivos y te da un nuevo código de recuperación.
account-change-password-done = Cambiaste la contraseña y se cerró la sesión en tus otros dispositivos.
account-download = Descargar mis datos
account-delete = Borrar mi cuenta
account-delete-title = ¿Borrar tu cuenta?
account-delete-detail = Te rindes en las partidas en curso y pierdes tu nombre y tu Elo para siempre. Tus rivales conservan sus partidas, sin tu nombre. Tus partidas en solitario siguen en este navegador.
account-delete-confirm = Borrar para siempre
account-delete-done = Tu cuenta se borró.

transfer-title = Trasladar partidas
transfer-detail = Entre navegadores y sin cuenta
transfer-leave-title = Desde este navegador
transfer-leave-help = Pide un enlace y un código para llevar tus partidas en línea a otro navegador, a otro dispositivo o a la app instalada. Las partidas en solitario se quedan aquí.
transfer-leave-action = Pedir enlace y código
transfer-link = Enlace para trasladar tus partidas
transfer-copied = Copiado. Pégalo en el otro navegador.
transfer-code-help = Abre el enlace en el otro navegador o escribe allí el código, en la página de inicio. Sirve una sola vez y dura una hora. No se lo des a nadie: quien lo use se queda con tus partidas.
transfer-left = Tus partidas ya están en el otro navegador.
transfer-arrive-title = A este navegador
transfer-arrive-help = Si juegas sin cuenta, tus partidas se quedan en el navegador donde te uniste, que puede ser el de una app de chat. Allí, abre Ajustes, luego Cuenta y luego «Trasladar partidas». Escribe aquí el código que te dé.
transfer-arrive-by-link = Esto trae aquí las partidas en línea del navegador que creó este enlace.
transfer-arrive-action = Traer mis partidas
transfer-arrived = Tus partidas ya están en este navegador.
transfer-to-account = Pasarán a tu cuenta, { $name }.
transfer-sign-in-html = Si jugaste con una cuenta, mejor <a href="{ $link }">entra en ella</a>.
transfer-own-game = ¿Esta partida es tuya? Tu lugar está en el navegador donde te uniste, y puedes traerla aquí.
transfer-own-game-action = Traerla aquí
transfer-own-invitation-html = ¿Esta partida es tuya? <a href="{ $link }">Tráela a este navegador</a>.
transfer-from-game = Trasladar a otro navegador
