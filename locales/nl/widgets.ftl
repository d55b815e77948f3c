ui-avatar-anchor = Anker
ui-avatar-compass = Kompas
ui-avatar-helm = Stuurwiel
ui-avatar-lighthouse = Vuurtoren
ui-avatar-whale = Walvis
ui-avatar-octopus = Octopus
ui-avatar-gull = Meeuw
ui-avatar-sloop = Zeilboot
ui-avatar-lifebuoy = Reddingsboei
ui-avatar-trident = Drietand

ui-more = Meer
ui-change = Wijzig
ui-front-page = Naar de startpagina
ui-music = Muziek
ui-sound-effects = Geluiden
ui-name-too-long =
    { $count ->
        [one] Een naam heeft hoogstens { $count } teken.
       *[other] Een naam heeft hoogstens { $count } tekens.
    }
ui-step-first = Eerste
ui-step-previous = Vorige
ui-step-next = Volgende
ui-step-last = Laatste

ui-loading = Laden
ui-result = Uitslag
ui-link-column = Link

ui-show-fewer = Toon minder
ui-show-more = Toon meer van de { $total }

ui-copied = Gekopieerd. Plak het waar je wilt.
ui-copy-refused = Deze browser wil het niet kopiëren. Selecteer het en kopieer het zelf.
ui-file-unreadable = De browser kon het bestand niet openen.
ui-check-connection = Controleer je verbinding.

ui-moments = Momenten
ui-moment-lesson = Les: { $title }
ui-moment-answer = Toon antwoord
ui-moment-try = Opnieuw
ui-graph-summary = { $title }: eerste { $first }, laagste { $lowest }, hoogste { $highest }, laatste { $last }
ui-graph-unknown = { $title }: eerste onbekend, laagste onbekend, hoogste onbekend, laatste onbekend

ui-plot-first = eerste
ui-plot-latest = laatste

ui-storage-unsaved = De opslag van deze browser is geblokkeerd of vol. Je kunt spelen, maar er wordt niets bewaard.
ui-storage-damaged = { x-set-aside } { x-damaged }.
ui-storage-newer = { x-set-aside } { x-newer }.
ui-storage-damaged-and-newer = { x-set-aside } { x-damaged } en { x-newer }.
ui-storage-dismiss = Sluiten
ui-storage-download = Download
ui-storage-delete = Wissen
ui-storage-delete-title = De onleesbare gegevens wissen?
ui-storage-delete-detail = Je krijgt ze niet meer terug, dus download ze eerst als je ze misschien nog wilt.

x-set-aside = Sommige opgeslagen gegevens zijn niet te lezen en zijn ongewijzigd apart gezet:
x-damaged =
    { $damaged ->
        [one] { $damaged } beschadigd onderdeel
       *[other] { $damaged } beschadigde onderdelen
    }
x-newer =
    { $newer ->
        [one] { $newer } onderdeel
       *[other] { $newer } onderdelen
    } uit een nieuwere versie van Wardroom
