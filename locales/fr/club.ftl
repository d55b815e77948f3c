club-entry-title = Réservé aux membres
club-entry-help = Pour jouer en ligne ici, tape le code du club. Demande-le à la personne qui s’occupe du club.
club-entry-code = Code du club
club-entry-action = Entrer
club-entry-sign-in = J’ai déjà un compte

report-title = Signaler un nom
report-name = Signaler le nom « { $name } »
report-done = C’est signalé. La personne qui gère ce serveur le verra.

bots-title = Bots
bots-help = Des programmes écrits par d’autres personnes. Une partie contre un bot n’est pas classée.
bots-about = C’est un programme écrit par quelqu’un.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } tirs
bots-mean-title = Tirs en moyenne
bots-trials =
    { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }
bots-ranking-help = Le nombre moyen de tirs pour couler une flotte classique, avec sa marge d’erreur. Moins il y en a, mieux c’est. Si les marges de deux bots se chevauchent, ils sont peut-être aussi forts l’un que l’autre.
