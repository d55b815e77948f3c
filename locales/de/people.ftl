people-title = Deine bisherigen Gegner
people-blocked-title = Blockiert
people-here = Gerade da
people-last-game = { $game }, { $date }
people-never-played = Noch keine Partie zusammen
people-score-ahead = Du führst { $score }
people-score-level = Es steht { $score }
people-score-behind = Du liegst { $score } zurück
people-draws = { $count } Remis
people-options = Mehr zu { $name }
people-block = Blockieren
people-unblock = Freigeben
people-block-help = Eine blockierte Person kann dich nicht herausfordern und wird dir nicht als Gegner zugeteilt. Sie erfährt nichts davon.

people-challenge-action = Herausfordern
people-challenge-send = Partie anbieten
people-challenge-title = { $name } fordert dich heraus
people-challenge-news = { $name } fordert dich heraus. { $timing }.
people-challenge-details = Details
people-challenge-block = Ablehnen und blockieren
people-challenge-standing-own = Du wirst herausgefordert
people-challenge-standing-other = Warten auf Antwort
people-challenge-declined =
    { $who ->
        [you] Du hast die Herausforderung abgelehnt.
       *[other] { $who } hat die Herausforderung abgelehnt.
    }

open-games-title = Offene Partien
open-games-empty = Gerade gibt es keine. Biete eine an, dann kann später jemand mitspielen.
open-game-leave = Offene Partie anbieten
open-game-send = In die Lobby stellen
open-game-help = Eine Woche lang kann jemand einsteigen. Alle sehen den Namen deines Kontos oder „Gast“.
open-game-listed = Die Partie steht in der Lobby
open-game-title = { $game }, offen für alle
open-game-standing = Warten auf Mitspieler

days-way = Fernpartie
days-way-detail = Spiel, wenn du Zeit hast
days-likely-length =
    { $days ->
        [one] Mit je einem Zug pro Tag dauert sie etwa { $days } Tag.
       *[other] Mit je einem Zug pro Tag dauert sie etwa { $days } Tage.
    }
days-likely-short =
    { $days ->
        [one] dauert etwa { $days } Tag
       *[other] dauert etwa { $days } Tage
    }
days-bar-label = Während du wartest
days-next-game = Nächste Partie ({ $count })
days-all-games = Deine Partien
days-nudge = „Du bist dran“ senden
days-nudge-text = { $names }, du bist bei { $game } dran.

notify-offer-turn = Sollen wir dir Bescheid sagen, wenn du dran bist?
notify-offer-join = Sollen wir dir Bescheid sagen, wenn die Partie beginnt?
notify-accept = Ja, bitte
notify-decline = Nein, danke
notify-switch = Auch melden, wenn Wardroom zu ist
notify-switch-detail = Mitteilungen, wenn du dran bist, herausgefordert wirst oder eine Partie endet. Sie kommen über den Push-Dienst deines Browsers.
notify-impossible = Dieser Browser kann dir nichts zu deinen Partien melden, wenn Wardroom geschlossen ist. Vielleicht blockiert er Mitteilungen. Auf dem iPhone füge Wardroom zuerst zum Home-Bildschirm hinzu.
notify-no-service = Der Push-Dienst dieses Browsers hat nicht geantwortet. Darum bekommst du keine Mitteilungen, wenn Wardroom geschlossen ist.
