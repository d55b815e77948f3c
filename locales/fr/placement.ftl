placement-title = Place tes bateaux
placement-title-named = { $name }, place tes bateaux
placement-cover = À toi de placer tes bateaux. { $name } ne doit pas regarder.
placement-board = Ta flotte
placement-tip = Fais glisser un bateau sur la grille.
placement-tip-mouse-html = Appuie sur <kbd>R</kbd> ou reclique dessus pour le tourner.
placement-tip-touch = Appuie deux fois pour le tourner.

placement-dock = Port
placement-dock-length =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
placement-dock-across = horiz. →
placement-dock-down = vert. ↓

placement-rotate = Tourner
placement-rotate-tooltip = Ou touche R, ou clic droit
placement-shuffle = Hasard
placement-undo = Annuler
placement-clear = Vider
placement-last-fleet = Comme avant
placement-field = Les deux bouts d’un bateau
placement-place = Placer
placement-start = Au combat !
placement-finish = Flotte prête

placement-selected = { $ship } sélectionné. Choisis sa case, ou resélectionne-le pour le tourner.
placement-deselected = { $ship } désélectionné.
placement-fits = { $ship } en { $ends } : il tient.
placement-placed = { $ship } en { $ends }.
placement-next = Suivant : { $ship }.
placement-complete = Ta flotte est prête.
placement-turned = { $ship } tourné, en { $ends }.
placement-will-lie-across = Le { $ship } sera horizontal.
placement-will-lie-down = Le { $ship } sera vertical.
placement-docked = Le { $ship } est rentré au port.
placement-nothing-to-move = Choisis un bateau à déplacer, ou lance la bataille.
placement-nothing-to-turn = Choisis un bateau à tourner.
placement-undone = Annulé.
placement-shuffled = Placée au hasard, ta flotte est prête.
placement-cleared = Tous les bateaux sont rentrés au port.
placement-restored = Ta dernière flotte est de nouveau prête.

placement-ready-title = Ta flotte est prête
placement-watching-title = Les joueurs placent leurs bateaux
placement-awaiting-friend = La bataille commencera quand ton adversaire sera là et aura placé ses bateaux.
placement-awaiting =
    { $count ->
        [one] { $names } doit encore placer ses bateaux.
       *[other] { $names } doivent encore placer leurs bateaux.
    }
