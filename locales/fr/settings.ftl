settings-title = Réglages
settings-help = Tes choix sont enregistrés aussitôt, dans ce navigateur seulement.
settings-name = Nom
settings-picture = Image
settings-theme = Thème
settings-theme-system = Auto
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-pace = Vitesse
settings-pace-relaxed = Lente
settings-pace-normal = Normale
settings-pace-instant = Éclair
settings-pace-help = Le temps que met l’ordinateur à riposter. « Éclair » coupe aussi les explosions.
settings-talk = L’ordinateur parle
settings-talk-help = De petites remarques pendant la partie.
settings-music = Musique
settings-music-help = Un air tranquille pendant que tu joues.
settings-effects = Bruitages
settings-effects-help = Tirs, ploufs et naufrages.
settings-buzz = Vibration
settings-buzz-help = Le téléphone vibre quand ton bateau est touché.
settings-account = Compte
settings-account-detail = Pour le classement et tes autres appareils
settings-licences = Licences

settings-lettering = Coordonnées
settings-lettering-rows = Lignes en lettres
settings-lettering-columns = Colonnes en lettres
settings-lettering-italian = Lettres italiennes
settings-lettering-russian = Lettres russes
settings-lettering-ukrainian = Lettres ukrainiennes
settings-lettering-pairs = Couples (x, y)
settings-lettering-help = À la bataille navale, la septième case de la deuxième ligne s’appelle { $cell }.
settings-lettering-pairs-help = À la bataille navale, la septième case de la deuxième ligne s’appelle { $cell } : x se compte depuis la gauche, et y depuis le bas.

settings-data = Tes données
settings-data-help = Tes parties et tes réglages sont gardés dans ce navigateur. « Exporter » les met dans un fichier. « Importer » lit ce fichier, ici ou sur un autre appareil.
settings-export = Exporter
settings-import = Importer
settings-clear = Effacer
settings-importing = Lecture…
x-imported =
    { $added ->
        [one] { $added } partie importée
       *[other] { $added } parties importées
    }
settings-imported = { x-imported }.
settings-imported-and-skipped = { x-imported }, et { $known } déjà là.
settings-not-imported = Rien n’a été importé.
settings-clear-title = Effacer toutes les parties finies ?
settings-clear-detail = Victoires, défaites et grades seront effacés de ce navigateur, pour tous les jeux et niveaux ; les batailles du jour restent. Exporte-les d’abord pour en garder une copie.
settings-cleared = Toutes les parties finies sont effacées. Les batailles du jour restent.
settings-storage-risk = Ce navigateur peut effacer tes parties après une longue absence, ou s’il manque de place. Par sécurité, exporte-les de temps en temps, ou installe Wardroom depuis le menu du navigateur.

missing-title = Page introuvable
missing-picture = Un tir à l’eau, sur une grille vide
missing-detail-html = À l’eau ! Il n’y a rien à l’adresse <code>{ $path }</code>. Tes parties et tes scores ne risquent rien.
missing-home = Retour à l’accueil
missing-rules = Lire les règles
