account-title = Account
account-insecure = Deze pagina is niet versleuteld, dus anderen op het netwerk kunnen een wachtwoord meelezen. Je kunt als gast spelen. Gebruik voor een account een adres dat met https begint, of localhost op de server zelf.

account-name = Naam
account-password = Wachtwoord
account-current-password = Huidig wachtwoord
account-new-password = Nieuw wachtwoord
account-password-placeholder = 8 tekens of meer
account-recovery-code = Herstelcode

account-purpose = Een account hoeft niet. Je bewaart er je naam mee, krijgt een rating en speelt je online spellen ook op andere apparaten.
account-way = Ik wil
account-way-create = Registreren
account-way-sign-in = Inloggen
account-way-recover = Herstellen
account-create = Account maken
account-sign-in = Inloggen
account-recover = Account herstellen
account-games-question = Van wie zijn de spellen hier?
account-games-own = Van mij
account-games-other = Niet van mij
account-games-count =
    { $count ->
        [one] Een gast heeft { $count } online spel in deze browser.
       *[other] Een gast heeft { $count } online spellen in deze browser.
    }
account-games-own-fate = Jouw spellen blijven bij je account.
account-games-other-fate = Spellen van een ander zijn verborgen tot je uitlogt.
account-games-unanswered = Zeg eerst of de online spellen in deze browser van jou zijn.

account-code-title = Bewaar je herstelcode
account-code-help = Wardroom heeft geen e-mailadres van je. Vergeet je je wachtwoord, dan kom je er alleen met deze code in. Je ziet hem maar één keer.
account-code-download = Opslaan als bestand
account-code-done = Ik heb hem bewaard
account-code-file =
    Wardroom-account: { $name }
    Herstelcode: { $code }

account-guest = Je speelt online als gast. Gebruiken anderen deze computer ook?
account-leave = Computer verlaten
account-leave-title = Deze computer verlaten?
account-leave-detail = Je online uitslagen en je naam in Opties worden uit deze browser gewist, en niemand kan nog terug naar je lopende spellen. Wil je ze houden, maak dan een account.
account-leave-confirm = Verlaat
account-leave-done = Je online spellen en je naam zijn uit deze browser gewist.

account-signed-in-html = Je bent ingelogd als <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Naar de lobby
account-sign-out = Uitloggen
account-sign-out-done = Je bent uitgelogd.
account-change-password = Wijzig wachtwoord
account-change-password-help = Je andere apparaten worden uitgelogd en je krijgt een nieuwe herstelcode.
account-change-password-done = Je wachtwoord is gewijzigd en je andere apparaten zijn uitgelogd.
account-download = Gegevens downloaden
account-delete = Account verwijderen
account-delete-title = Je account verwijderen?
account-delete-detail = Je geeft je lopende spellen op en bent je naam en ratings voorgoed kwijt. Je tegenstanders houden hun spellen, zonder jouw naam. Wat je in je eentje speelde, blijft in deze browser.
account-delete-confirm = Verwijder voorgoed
account-delete-done = Je account is verwijderd.

transfer-title = Spellen verhuizen
transfer-detail = Naar een andere browser, zonder account
transfer-leave-title = Vanuit deze browser
transfer-leave-help = Met een link of code verhuis je je online spellen naar een andere browser, een ander apparaat of de geïnstalleerde app. Wat je in je eentje speelde, blijft hier.
transfer-leave-action = Maak link en code
transfer-link = Link om je spellen te verhuizen
transfer-copied = Gekopieerd. Plak hem in de andere browser.
transfer-code-help = Open de link in de andere browser, of typ daar de code op de startpagina. Hij werkt één keer en is een uur geldig. Hou hem geheim: wie hem gebruikt, krijgt je spellen.
transfer-left = Je spellen zijn naar de andere browser verhuisd.
transfer-arrive-title = Naar deze browser
transfer-arrive-help = Speel je als gast, dan blijven je spellen in de browser waarin je ze begon. Dat kan ook de browser van een chat-app zijn. Open daar ‘Opties’, dan ‘Account’ en dan ‘Spellen verhuizen’. Typ de code hier.
transfer-arrive-by-link = Hiermee haal je de online spellen op uit de browser die deze link heeft gemaakt.
transfer-arrive-action = Haal mijn spellen op
transfer-arrived = Je spellen staan nu in deze browser.
transfer-to-account = Ze komen bij je account, { $name }.
transfer-sign-in-html = Speelde je met een account? <a href="{ $link }">Log dan in</a>.
transfer-own-game = Is dit jouw spel? Het staat in de browser waarin je begon. Je kunt het hierheen halen.
transfer-own-game-action = Haal het hierheen
transfer-own-invitation-html = Is dit je eigen spel? <a href="{ $link }">Haal het naar deze browser</a>.
transfer-from-game = Naar andere browser
