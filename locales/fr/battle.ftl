terms-classic = Classique
terms-russian = Sur papier
terms-german = À l’allemande
terms-family = En famille
terms-family-blue = En famille, avantage au camp bleu
terms-family-gold = En famille, avantage au camp doré
terms-board-and-fleet = { $size } avec des bateaux de longueur { $lengths }
terms-apart = bateaux écartés
terms-touching = bateaux collés permis
terms-streak = qui touche rejoue
terms-salvo = salve
terms-three = trois tirs par tour
terms-single = un tir par tour
terms-named-hits = bateau annoncé
terms-handicap = ordi plus facile
terms-weapons = armes
terms-minutes = { $minutes } min
terms-time-each = { $time } chacun

terms-volley-weapon = { x-a-weapon }
terms-volley-weapon-at = { x-a-weapon } en { $cell }
terms-volley-weapon-and-bombs =
    { $count ->
        [one] { x-a-weapon }, et une bombe en { $cells }
       *[other] { x-a-weapon }, et des bombes en { $cells }
    }
terms-volley-weapon-at-and-bombs =
    { $count ->
        [one] { x-a-weapon } en { $cell }, et une bombe en { $cells }
       *[other] { x-a-weapon } en { $cell }, et des bombes en { $cells }
    }

terms-luck-good = Bonne
terms-luck-bad = Mauvaise
terms-luck-normal = Normale

battle-title = Bataille
battle-cover = Tes bateaux vont s’afficher. { $name } ne doit pas regarder.
battle-continue-hard = Continuer en Difficile
battle-still-placing = Placement en cours
battle-shots = { x-count-shots }
battle-hits = { x-count-hits }
battle-last-ship = Plus qu’un !
battle-scoreboard = Tableau des scores
battle-clock = Chrono
battle-clock-of =
    { $who ->
        [you] Ton chrono
       *[other] Chrono : { $who }
    }
battle-time-for-move = Temps pour ce coup

battle-enemy-waters = Eaux ennemies
battle-own-fleet = Ta flotte
battle-board-of-html = Grille : <bdi translate="no">{ $name }</bdi>
battle-fire-here = tire ici
battle-enemy-ships = Bateaux ennemis
battle-own-ships = Tes bateaux
battle-first-tip = Choisis une case où tirer.
battle-paused-title = En pause
battle-paused-detail = Le chrono est arrêté. Appuie ici pour continuer.
battle-state-ship-burning = { $ship } en feu
battle-state-ships-burning =
    { $count ->
        [one] { $count } bateau en feu
       *[other] { $count } bateaux en feu
    }
battle-state-ships-left =
    { $count ->
        [one] { $count } bateau à flot
       *[other] { $count } bateaux à flot
    }
battle-state-own-hits = Tu as touché { $count } fois

battle-end-turn = Fin du tour
battle-fire-volley = Tirer la salve
battle-field = Case où tirer
battle-fire = Tirer
battle-pause = Pause
battle-resign-title = Abandonner la bataille ?
battle-hint = Indice
battle-hint-title = Prendre un indice ?
battle-hint-warning = Il montre les chances de toucher dans chaque case. Une partie avec indices reste dans ton historique, mais hors palmarès.
battle-hint-confirm = Voir l’indice

battle-weapons = Armes
battle-next-weapon = Prochaine arme
battle-weapon-by-misses-html =
    { $count ->
        [one] <b>{ $weapon }</b> : encore { $count } raté
       *[other] <b>{ $weapon }</b> : encore { $count } ratés de suite
    }
battle-weapon-by-deficit-html = <b>{ $weapon }</b> avec { x-count-hits } de retard en plus
battle-no-more-weapons = Plus aucune arme à gagner.

battle-event-you-sank = { $ship } coulé !
battle-event-yours-sank = Ton { $ship } coule !
battle-event-sunk = { $ship } coulé !
battle-event-you-sank-many =
    { $count ->
        [one] Tu as coulé { $count } bateau !
       *[other] Tu as coulé { $count } bateaux !
    }
battle-event-sunk-many =
    { $count ->
        [one] { $count } bateau coulé !
       *[other] { $count } bateaux coulés !
    }
battle-event-new-weapon = Tu as { x-a-weapon } !
battle-event-you-hit = Touché, bravo !
battle-event-yours-hit = Ton { $ship } brûle !
battle-event-hit = Touché !
battle-event-you-hit-many = Tu as touché { $count } fois !
battle-event-yours-hit-many = Tu subis { x-count-hits } !
battle-event-hit-many = Touché { $count } fois !
battle-event-too-slow = Trop tard : pas de tir
battle-event-you-missed = À l’eau
battle-event-miss = À l’eau
battle-event-near-miss = Ouf, c’est passé près !
battle-event-named-missed = { $name } a raté
battle-event-opponent-missed = L’adversaire a raté

battle-fires-at =
    { $who ->
        [you] Tu tires en { $cell } :
       *[other] { $who } tire en { $cell } :
    }
battle-fires-weapon-at =
    { $who ->
        [you] Tu lances { x-a-weapon } en { $cell } :
       *[other] { $who } lance { x-a-weapon } en { $cell } :
    }
battle-fires-weapon =
    { $who ->
        [you] Tu lances { x-a-weapon } :
       *[other] { $who } lance { x-a-weapon } :
    }
battle-fires-shots =
    { $who ->
        [you] Tu tires { $count } fois :
       *[other] { $who } tire { $count } fois :
    }
battle-fires-shots-with =
    { $who ->
        [you] Tu tires { $count } fois, avec { x-a-weapon } :
       *[other] { $who } tire { $count } fois, avec { x-a-weapon } :
    }

battle-result-miss = à l’eau.
battle-result-no-hits = tout à l’eau.
battle-result-hit = touché.
battle-result-hit-ship =
    { $owner ->
        [you] ton { $ship } est touché.
       *[other] { $ship } touché.
    }
battle-result-hit-cells = touché en { $cells }.
battle-result-hit-count = { x-count-hits }.
x-sunk =
    { $owner ->
        [you] ton { $ship } est coulé ({ x-length }, { $ends })
       *[other] { $ship } coulé ({ x-length }, { $ends })
    }
battle-result-sunk = { x-sunk }.
battle-result-sunk-hit-cells = { x-sunk } ; touché en { $cells }.
battle-result-sunk-hit-count = { x-sunk } ; { $count } impacts.
x-sunk-many =
    { $owner ->
        [you] { $ships } coulés dans ta flotte
       *[other] { $ships } coulés
    }
battle-result-sunk-many = { x-sunk-many }.
battle-result-sunk-many-hit-cells = { x-sunk-many } ; touché en { $cells }.
battle-result-sunk-many-hit-count = { x-sunk-many } ; { $count } impacts.
battle-ship-and-length = { $ship } ({ $length })

battle-earns =
    { $who ->
        [you] Tu gagnes { x-a-weapon }.
       *[other] { $who } gagne { x-a-weapon }.
    }
battle-waits-too-long =
    { $who ->
        [you] Tu attends trop et perds ton tour.
       *[other] { $who } attend trop et perd son tour.
    }
battle-is-paused = En pause.

battle-turn-html = À toi.
battle-turn-timed-html = À toi<small> (encore { $seconds } s).</small>
battle-turn-named-html = À toi, { $name }.
battle-turn-again-html = Tire encore.
battle-turn-again-timed-html = Tire encore<small> (il reste { $seconds } s).</small>
battle-turn-volley-html =
    { $count ->
        [one] À toi<small> : vise { $count } case.</small>
       *[other] À toi<small> : vise { $count } cases.</small>
    }
battle-turn-volley-timed-html =
    { $count ->
        [one] À toi<small> (encore { $seconds } s) : vise { $count } case.</small>
       *[other] À toi<small> (encore { $seconds } s) : vise { $count } cases.</small>
    }
battle-turn-volley-named-html =
    { $count ->
        [one] À toi, { $name }<small> : vise { $count } case.</small>
       *[other] À toi, { $name }<small> : vise { $count } cases.</small>
    }
battle-turn-of-html = À { $name } de jouer.
battle-aim-weapon-html = Vise avec { x-the-weapon }.
battle-aimed-cell = Tu vises { $cell }.
battle-aimed-weapon = Tu vises avec { x-a-weapon }.
battle-aim-check = Vérifie tes cases, puis tire.
battle-aim-more =
    { $count ->
        [one] Vise encore { $count } case.
       *[other] Vise encore { $count } cases.
    }
battle-confirm-blitz = Rafale prête. Choisis une case pour la lancer.
battle-confirm-cell = Appuie encore sur { $cell } pour tirer.
battle-pass-device = Finis ton tour, puis passe l’appareil.

battle-sending = Envoi…
battle-outgoing = Feu !
battle-incoming = Attention !
battle-aiming = { $name } vise…
battle-next-player = Ensuite : { $name }…

battle-hint-cell = Indice : tire en { $cell }, avec { $chance } de chances de toucher.
battle-hint-cell-estimated = Indice : tire en { $cell }, avec environ { $chance } de chances de toucher.
battle-hint-volley = Indice : pour toucher le plus possible, essaie { $shots }.
battle-reason-in-line = C’est dans l’alignement des impacts.
battle-reason-beside-hit = Le bateau touché en { $cell } a de la place de ce côté.
battle-reason-fits = Un bateau peut encore y tenir.
battle-reason-most-room = C’est là que les bateaux ont le plus de place.

battle-log = Journal
battle-log-title = Journal de bord
battle-log-empty = Personne n’a encore tiré.
battle-log-list = Tirs
battle-log-struck = Tirs en { $cells }.
battle-log-hit = { $cell } (touché)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Anonyme
battle-end-draw = Match nul
battle-end-left = { x-who-has } quitté la partie
battle-end-victory = Victoire en { x-count-shots }
battle-end-victory-time = Victoire au temps
battle-end-victory-resignation = Victoire par abandon
battle-end-defeat = Défaite
battle-end-defeat-time = Défaite au temps
battle-end-defeat-resignation = Tu as abandonné
battle-end-wins = { $name } gagne en { x-count-shots }
battle-end-wins-time = { $name } gagne au temps
battle-end-wins-resignation = { $name } gagne par abandon

battle-story-won-by-shot = Gagné à un tir près
battle-story-lost-by-shot = Perdu à un tir près
battle-story-close =
    { $who ->
        [you] Un impact de plus, et ton dernier bateau coulait.
       *[other] Un impact de plus, et { $who } perdait son dernier bateau.
    }
battle-story-lost-by-ship = Perdu à un bateau près
battle-story-one-left = { $name } n’avait plus qu’un bateau.
battle-story-lead-lost = Tu avais { x-ship-count } bateaux d’avance
battle-story-comeback = Gagné malgré { x-ship-count } bateaux de retard
x-ship-count =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[9] neuf
    }
battle-story-no-miss = Tous les tirs ont touché
battle-story-no-scratch = Gagné sans une égratignure
battle-story-last-ship = Gagné avec le dernier bateau
battle-story-no-loss = Gagné sans perdre un bateau

battle-account-won = { x-who-has } gagné en { $time } contre { $loser }
battle-account-lost = { $name } a gagné en { x-shots } et { $time }
battle-account-drawn = { x-hits } partout, après { x-shots } et { $time }
battle-account-stopped = { x-who-has } gagné après { x-shots } et { $time }, par { x-hits } à { $other_hits }
battle-account-hinted = avec indices, donc hors palmarès
battle-account-series = parties gagnées : { $score }
battle-account-best = nouveau record
battle-account-own-best = ton record
battle-account-place = n° { $place } au palmarès

battle-figure-shots = Tirs
battle-advice = Conseil :
battle-advice-link = S’entraîner
battle-change-game = Changer de jeu
battle-share = { $result } : { $players }, à la bataille navale.
battle-share-sender = Moi
