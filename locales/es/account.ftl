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
