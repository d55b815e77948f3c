people-title = Con chi hai giocato
people-blocked-title = Persone bloccate
people-here = Online ora
people-last-game = { $game }, { $date }
people-never-played = Ancora nessuna partita insieme
people-score-ahead = Sei avanti { $score }
people-score-level = Siete pari { $score }
people-score-behind = Sei sotto { $score }
people-draws =
    { $count ->
        [one] { $count } pareggio
       *[other] { $count } pareggi
    }
people-options = Altre opzioni per { $name }
people-block = Blocca
people-unblock = Sblocca
people-block-help = Una persona bloccata non può sfidarti né essere abbinata a te, e non viene avvisata.

people-challenge-action = Sfida
people-challenge-send = Proponi la partita
people-challenge-title = { $name } ti sfida
people-challenge-news = { $name } ti sfida. { $timing }.
people-challenge-details = Dettagli
people-challenge-block = Rifiuta e blocca
people-challenge-standing-own = Hai ricevuto una sfida
people-challenge-standing-other = In attesa di risposta
people-challenge-declined = { x-has } rifiutato la sfida.

open-games-title = Partite aperte
open-games-empty = Ora non ce ne sono. Proponine una, e qualcuno potrà entrare più tardi.
open-game-leave = Proponi una partita aperta
open-game-send = Mettila in sala
open-game-help = Chiunque può entrare per una settimana. Vedrà il nome del tuo account, oppure «Ospite».
open-game-listed = La partita è in sala
open-game-title = { $game } con chi vuole
open-game-standing = In attesa di qualcuno

days-way = Partita di più giorni
days-way-detail = Gioca quando ti fa comodo
days-likely-length = Con una mossa al giorno a testa, dura circa { x-days }.
days-likely-short = dura circa { x-days }
days-bar-label = Mentre aspetti
days-next-game = Prossima partita ({ $count })
days-all-games = Le tue partite
days-nudge = Invia «Tocca a te»
days-nudge-text = { $names }, tocca a te nella partita a { $game }.

notify-offer-turn = Vuoi una notifica quando tocca a te?
notify-offer-join = Vuoi una notifica quando inizia la partita?
notify-accept = Avvisami
notify-decline = No, grazie
notify-switch = Avvisami anche con Wardroom chiuso
notify-switch-detail = Il tuo turno, una sfida o un risultato. Gli avvisi passano dal servizio di notifiche del browser.
notify-impossible = Questo browser non può avvisarti delle tue partite quando Wardroom è chiuso. Forse blocca le notifiche. Su iPhone, prima aggiungi Wardroom alla schermata Home.
notify-no-service = Il servizio di notifiche di questo browser non ha risposto, quindi non può avvisarti quando Wardroom è chiuso.
