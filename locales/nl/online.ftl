online-play-friend = Met een vriend
online-find-opponent = Zoek tegenstander

online-title = { $game } met { $names }
online-title-unjoined = { $game } met een vriend
online-timing-none = Geen klok
online-timing-live = { duration-minutes } per speler
online-timing-increment = { online-timing-live }, plus { duration-seconds } per zet
online-timing-days = { x-days } per zet
online-minutes-left = nog { duration-minutes }
online-hours-left = nog { $hours } uur
online-days-left = nog { x-days }
online-standing-unjoined = Wachten op je vriend
online-standing-suspended = Pauze tot iedereen terug is
online-standing-own-move = Jouw beurt
online-standing-other-move = Niet jouw beurt
online-standing-spectator = Je kijkt mee
online-standing-rematch = Je hebt om revanche gevraagd
online-rating-provisional = { $points }, nieuw

online-list-label = Online spellen
online-list-open = Open
online-list-unknown = Een online spel
online-list-awaited = Wachten op de server

online-connecting = Verbinden…
online-unreachable = De server is niet bereikbaar. Het spel opent zodra het kan.
online-missing-title = Dat spel gaat niet open
online-missing-address = Kijk of het hele adres is gekopieerd.
online-missing-expired = Een uitnodiging vervalt als niemand meedoet.
online-missing-unreadable = De server stuurde iets onleesbaars. We proberen het opnieuw…

online-invitation-label = Uitnodiging
online-invitation-qr = QR-code van de link
online-invitation-link = Uitnodigingslink
online-invitation-title = Nodig een vriend uit
online-invitation-code = Code
online-invitation-send = Stuur de link
online-invitation-copy = Kopieer de link
online-invitation-copied = Gekopieerd. Plak hem in een bericht aan je vriend.
online-invitation-selected = Kopieer de geselecteerde link.
online-invitation-meanwhile = Je kunt alvast beginnen.
online-invitation-joined =
    { $count ->
        [one] { $names } doet mee.
       *[other] { $names } doen mee.
    }

online-join-title = Speel met { $names }
online-join-title-unnamed = Je bent uitgenodigd
online-join-name = Je naam
online-join-name-placeholder = Hoeft niet
online-join = Doe mee
online-join-help-html = Het is gratis en je hebt geen account nodig. Of <a href="{ $link }">kijk alleen mee</a>.
online-join-full = Dit spel is vol, dus je kijkt mee.

online-players-label = Spelers
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> is er</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> is weg</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> is er</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> is weg</span>
online-countdown-own = Begin binnen { $time }
online-countdown-other = De ander: { $time }
online-call-off = Annuleer spel
online-call-off-title = Dit spel annuleren?
online-call-off-cost = Het is nog niet begonnen, dus het telt niet als winst of verlies.
online-call-off-cost-queue = Het telt niet als winst of verlies. Annuleer je vaak, dan wacht je langer op je volgende spel. Dat geldt niet als de ander je liet wachten.
online-call-off-confirm = Ja, annuleer
online-call-off-back = Speel door

online-chat = Chat
online-phrase-hello = Hallo!
online-phrase-luck = Succes!
online-phrase-nice = Goed gespeeld!
online-phrase-ouch = Au!
online-phrase-wait = Ben zo terug.
online-phrase-thanks = Bedankt voor het spel!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Verberg chat
online-chat-hide-detail = Je ziet niet wat anderen zeggen.
online-notifications = Meldingen
online-notifications-detail = Als jij aan de beurt bent en dit tabblad op de achtergrond openstaat.
online-notifications-denied = Deze browser staat geen meldingen van Wardroom toe.

online-reconnecting = Opnieuw verbinden… Je spel is veilig. Als de server een storing heeft, krijg je deze tijd terug.
online-move-unanswered = Je laatste zet is nog onderweg.
online-move-unsaved = De server kan je zet nu niet opslaan. Hij wordt opnieuw verstuurd.
online-accept = Akkoord
online-decline = Weiger
online-draw-offered = { $name } biedt remise aan.
online-draw-offered-own = Je hebt remise aangeboden.
online-draw-declined = { $name } wil geen remise.
online-claim-absent =
    { $count ->
        [one] { $names } is al een tijdje weg.
       *[other] { $names } zijn al een tijdje weg.
    }
online-claim-no-result = Je kunt wachten, of het spel annuleren, zonder uitslag.
online-claim-no-winner = Je kunt wachten, of het spel stoppen zonder duidelijke winnaar.
online-claim-own-win = Je kunt wachten, of het spel stoppen en winnen.
online-claim-other-win = Je kunt wachten, of het spel stoppen. { $name } staat voor en wint dan.
online-claim-cancel = Annuleer
online-claim-end = Stop het spel
online-claim-win = Pak de winst
online-claim-wait = Wacht

online-ended-no-winner = Het eindigde zonder duidelijke winnaar.
online-ended-won = Je hebt gewonnen.
online-ended-won-time = Je hebt gewonnen: de tijd van de ander was om.
online-ended-won-resignation = Je hebt gewonnen door opgave.
online-ended-lost = Je hebt verloren.
online-ended-lost-time = Je hebt verloren: je tijd was om.
online-ended-lost-absence = Je hebt verloren, doordat een speler te lang weg was.
online-called-off-title = Dit spel is geannuleerd
online-called-off-by = { $who } annuleerde het.
online-called-off-expired = Niemand deed op tijd mee.
online-called-off-not-begun = Een speler begon niet, dus het is geannuleerd.
online-called-off-outage = Een speler kwam na een serverstoring niet terug, dus het is geannuleerd.
online-called-off-no-result = Er is geen uitslag.
online-back-to-lobby = Terug naar de lobby
online-new-opponent = Iemand anders
online-rated-html = <a href="{ $link }">Je rating</a> is nu { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Je rating</a> is nu { $points } ({ $gain }). Na tien spellen wordt hij stabiel.
online-unrated-own-guest-html = <a href="{ $link }">Registreer je</a> om een rating te krijgen.
online-unrated-other-guest-html = Een spel met een gast telt niet voor je rating.
online-unrated-too-often-html = Telt niet voor je rating: jullie speelden deze week al vijf keer tegen elkaar.

online-rematch = Revanche
online-rematch-asked =
    { $count ->
        [one] { $names } wil revanche.
       *[other] { $names } willen revanche.
    }
online-rematch-asked-own = Je hebt om revanche gevraagd.
online-rematch-left = { $name } is weggegaan.
online-rematch-awaits-one = Wachten op { $name }.
online-rematch-awaits-several = Wachten op de anderen.
online-rematch-withdraw = Intrekken
online-rematch-declined = { $name } wil geen revanche.
online-rematch-withdrawn = { $name } wil geen revanche meer.

online-news = { $title }: { $news }
online-news-said = { $name } zegt: ‘{ $phrase }’
online-news-turn = Jij bent aan de beurt.
online-news-begun = Het spel is begonnen.
online-news-open = Naar het spel
online-tab-turn = Jouw beurt
online-tab-over = Afgelopen
online-notification-turn = Jouw beurt: { $title }
online-notification-over = Afgelopen: { $title }

online-queue-label = Wachtrij
online-queue-waiting = In de wachtrij voor { $game }
online-queue-reconnecting = Opnieuw verbinden met de wachtrij
online-queue-leave = Stop met zoeken

online-signed-out = Je bent niet meer ingelogd als { $name }.
online-misread = De server stuurde iets wat deze pagina niet kan lezen. De pagina vraagt het opnieuw. Herladen kan helpen.
