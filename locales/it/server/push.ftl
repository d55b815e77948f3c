push-title = { $game } con { $names }

push-turn = Tocca a te.
push-deadline =
    { $hours ->
        [one] Ti resta meno di { $hours } ora per la tua mossa.
       *[other] Ti restano meno di { $hours } ore per la tua mossa.
    }
push-begun = La partita è iniziata.
push-begun-own-move = La partita è iniziata. Tocca a te.
push-challenged = Hai ricevuto una sfida.
push-declined = La tua sfida è stata rifiutata.
push-rematch = Ti va una rivincita?
push-won = Hai vinto.
push-lost = Hai perso.
push-drawn = La partita è finita senza un unico vincitore.
push-cancelled = La partita è stata annullata.
push-seeker = Qualcuno cerca un avversario proprio ora.
