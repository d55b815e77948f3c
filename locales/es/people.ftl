people-title = Jugaron contigo
people-blocked-title = Personas bloqueadas
people-here = Está aquí
people-last-game = { $game }, { $date }
people-never-played = Aún no jugó contigo
people-score-ahead = Vas ganando { $score }
people-score-level = Vas empatando { $score }
people-score-behind = Vas perdiendo { $score }
people-draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
people-options = Más opciones para { $name }
people-block = Bloquear
people-unblock = Desbloquear
people-block-help = Si bloqueas a alguien, no podrá desafiarte ni te tocará como rival. No se le avisa.

people-challenge-action = Desafiar
people-challenge-send = Enviar desafío
people-challenge-title = { $name } te desafía
people-challenge-news = { $name } te desafía. { $timing }.
people-challenge-details = Detalles
people-challenge-block = Rechazar y bloquear
people-challenge-standing-own = Tienes un desafío
people-challenge-standing-other = Esperando respuesta
people-challenge-declined =
    { $who ->
        [you] Rechazaste el desafío.
       *[other] { $who } rechazó el desafío.
    }

open-games-title = Partidas abiertas
open-games-empty = Ahora no hay ninguna. Deja una y alguien podrá unirse más tarde.
open-game-leave = Dejar una partida abierta
open-game-send = Ponerla en la sala
open-game-help = Cualquiera puede unirse durante una semana. Verá el nombre de tu cuenta, o «Invitado».
open-game-listed = Ya está en la sala
open-game-title = { $game } con quien sea
open-game-standing = Esperando a alguien

days-way = Partida de varios días
days-way-detail = Juega cuando puedas
days-likely-length =
    { $days ->
        [one] Con una jugada diaria por persona, dura más o menos { $days } día.
       *[other] Con una jugada diaria por persona, dura unos { $days } días.
    }
days-likely-short =
    { $days ->
        [one] dura más o menos { $days } día
       *[other] dura unos { $days } días
    }
days-bar-label = Mientras esperas
days-next-game = Otra partida ({ $count })
days-all-games = Tus partidas
days-nudge = Enviar «Tu turno»
days-nudge-text = { $names }, es tu turno en { $game }.

notify-offer-turn = ¿Te avisamos cuando sea tu turno?
notify-offer-join = ¿Te avisamos cuando empiece la partida?
notify-accept = Avisarme
notify-decline = No, gracias
notify-switch = Avisarme con Wardroom cerrado
notify-switch-detail = De tu turno, un desafío o un resultado. Los avisos llegan por el servicio de notificaciones de tu navegador.
notify-impossible = Este navegador no puede avisarte de tus partidas con Wardroom cerrado. Quizá esté bloqueando las notificaciones. En un iPhone, primero añade Wardroom a la pantalla de inicio.
notify-no-service = El servicio de notificaciones de este navegador no respondió, así que no puede avisarte con Wardroom cerrado.
