settings-title = Opties
settings-help = Wijzigingen worden meteen opgeslagen, alleen in deze browser.
settings-name = Naam
settings-picture = Plaatje
settings-theme = Thema
settings-theme-system = Automatisch
settings-theme-light = Licht
settings-theme-dark = Donker
settings-pace = Tempo
settings-pace-relaxed = Rustig
settings-pace-normal = Normaal
settings-pace-instant = Direct
settings-pace-help = Hoelang de computer wacht voor hij terugschiet. Direct zet ook de explosies uit.
settings-talk = De computer praat
settings-talk-help = Korte opmerkingen tijdens het spel.
settings-music = Muziek
settings-music-help = Een rustig deuntje bij het spelen.
settings-effects = Geluiden
settings-effects-help = Schoten, plonzen en zinkende schepen.
settings-buzz = Trillen
settings-buzz-help = Je telefoon trilt als je schip wordt geraakt.
settings-account = Account
settings-account-detail = Voor ratings en andere apparaten
settings-licences = Licenties

settings-lettering = Coördinaten
settings-lettering-rows = Letters op rijen
settings-lettering-columns = Letters op kolommen
settings-lettering-italian = Italiaanse letters
settings-lettering-russian = Russische letters
settings-lettering-ukrainian = Oekraïense letters
settings-lettering-pairs = (x, y)-paren
settings-lettering-help = Bij Zeeslag heet het zevende vakje van de tweede rij { $cell }.
settings-lettering-pairs-help = Bij Zeeslag heet het zevende vakje van de tweede rij { $cell }: x tel je van links en y van onderen.

settings-data = Je gegevens
settings-data-help = Je spellen en opties staan in deze browser. Met ‘Export’ sla je ze op als bestand. Met ‘Import’ lees je dat bestand in, hier of op een ander apparaat.
settings-export = Export
settings-import = Import
settings-clear = Wissen
settings-importing = Lezen…
settings-imported =
    { $added ->
        [one] { $added } spel geïmporteerd.
       *[other] { $added } spellen geïmporteerd.
    }
settings-imported-and-skipped =
    { $added ->
        [one] { $added } spel
       *[other] { $added } spellen
    } geïmporteerd, en { $known } overgeslagen die je al had.
settings-not-imported = Er is niets geïmporteerd.
settings-clear-title = Alle afgelopen spellen wissen?
settings-clear-detail = Alle zeges, nederlagen en rangen worden uit deze browser gewist, voor elk spel en niveau; daggevechten blijven staan. Exporteer ze eerst als je een kopie wilt.
settings-cleared = Alle afgelopen spellen zijn gewist. Daggevechten blijven staan.
settings-storage-risk = Deze browser kan je spellen wissen als je lang wegblijft of als hij ruimte tekortkomt. Exporteer ze voor de zekerheid af en toe, of installeer Wardroom via het menu van de browser.

missing-title = Pagina niet gevonden
missing-picture = Een misser op een leeg bord
missing-detail-html = Mis: op <code>{ $path }</code> ligt niets. Je spellen en scores zijn veilig.
missing-home = Naar de startpagina
missing-rules = Lees de regels
