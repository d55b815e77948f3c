ui-avatar-anchor = Ancre
ui-avatar-compass = Boussole
ui-avatar-helm = Barre
ui-avatar-lighthouse = Phare
ui-avatar-whale = Baleine
ui-avatar-octopus = Pieuvre
ui-avatar-gull = Mouette
ui-avatar-sloop = Voilier
ui-avatar-lifebuoy = Bouée
ui-avatar-trident = Trident

ui-more = Plus
ui-change = Changer
ui-front-page = Retour à l’accueil
ui-music = Musique
ui-sound-effects = Bruitages
ui-name-too-long =
    { $count ->
        [one] Un nom a { $count } caractère au plus.
       *[other] Un nom a { $count } caractères au plus.
    }
ui-step-first = Début
ui-step-previous = Précédent
ui-step-next = Suivant
ui-step-last = Fin

ui-loading = Chargement
ui-result = Résultat
ui-link-column = Lien

ui-show-fewer = Voir moins
ui-show-more = Voir plus ({ $total } en tout)

ui-copied = Copié. Colle-le où tu veux.
ui-copy-refused = Ce navigateur refuse de le copier. Sélectionne-le et copie-le toi-même.
ui-file-unreadable = Le navigateur n’a pas pu ouvrir le fichier.
ui-check-connection = Vérifie ta connexion.

ui-moments = Moments clés
ui-moment-lesson = Leçon : { $title }
ui-moment-answer = Voir la réponse
ui-moment-try = Réessayer
ui-graph-summary = { $title } : début { $first }, minimum { $lowest }, maximum { $highest }, fin { $last }
ui-graph-unknown = { $title } : début, minimum, maximum et fin inconnus

ui-plot-first = ancien
ui-plot-latest = récent

ui-storage-unsaved = Le stockage de ce navigateur est bloqué ou plein. Tu peux jouer, mais rien ne sera enregistré.
x-damaged =
    { $damaged ->
        [one] { $damaged } élément abîmé
       *[other] { $damaged } éléments abîmés
    }
x-newer =
    { $newer ->
        [one] { $newer } élément d’une version plus récente de Wardroom
       *[other] { $newer } éléments d’une version plus récente de Wardroom
    }
ui-storage-damaged = Des données illisibles ont été mises de côté, telles quelles : { x-damaged }.
ui-storage-newer = Des données illisibles ont été mises de côté, telles quelles : { x-newer }.
ui-storage-damaged-and-newer = Des données illisibles ont été mises de côté, telles quelles : { x-damaged } et { x-newer }.
ui-storage-dismiss = Masquer
ui-storage-download = Télécharger
ui-storage-delete = Supprimer
ui-storage-delete-title = Supprimer les données illisibles ?
ui-storage-delete-detail = C’est définitif : télécharge-les d’abord si tu penses en avoir besoin.
