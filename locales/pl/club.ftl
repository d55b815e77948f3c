club-entry-title = Tylko dla członków klubu
club-entry-help = Aby grać tu online, wpisz kod klubu. Ma go osoba, która prowadzi klub.
club-entry-code = Kod klubu
club-entry-action = Wejdź
club-entry-sign-in = Mam już konto

report-title = Zgłoś nick
report-name = Zgłoś nick „{ $name }”
report-done = Zgłoszono. Zobaczy to osoba, która prowadzi ten serwer.

bots-title = Boty
bots-help = Programy napisane przez inne osoby. Gra z botem nie liczy się do rankingu.
bots-about = To program, który ktoś napisał.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } strzału
bots-mean-title = Średnio strzałów
bots-trials =
    { $count ->
        [one] { $count } test
        [few] { $count } testy
       *[many] { $count } testów
    }
bots-ranking-help = Średnia liczba strzałów potrzebnych do zatopienia floty według zasad „5 statków” oraz margines błędu. Im mniej, tym lepiej. Jeśli zakresy dwóch botów się nakładają, oba mogą być równie dobre.
