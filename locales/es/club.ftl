club-entry-title = Solo para miembros
club-entry-help = Para jugar en línea aquí, escribe el código del club. Lo tiene quien dirige el club.
club-entry-code = Código del club
club-entry-action = Entrar
club-entry-sign-in = Ya tengo una cuenta

report-title = Denunciar un nombre
report-name = Denunciar el nombre «{ $name }»
report-done = Denuncia enviada. La verá quien administra este servidor.

bots-title = Bots
bots-help = Programas escritos por otras personas. Jugar contra un bot no cambia el Elo.
bots-about = Es un programa que alguien escribió.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } tiros
bots-mean-title = Promedio de tiros
bots-trials =
    { $count ->
        [one] { $count } prueba
       *[other] { $count } pruebas
    }
bots-ranking-help = El promedio de tiros para hundir una flota de la versión «De mesa», con su margen de error. Cuantos menos, mejor. Si los márgenes de dos bots se cruzan, puede que sean igual de buenos.
