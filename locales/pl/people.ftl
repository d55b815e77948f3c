people-title = Twoi rywale
people-blocked-title = Zablokowani
people-here = Teraz online
people-last-game = { $game }, { $date }
people-never-played = Jeszcze bez wspólnych gier
people-score-ahead = Prowadzisz { $score }
people-score-level = Po równo: { $score }
people-score-behind = Przegrywasz { $score }
people-draws =
    { $count } { $count ->
        [one] remis
        [few] remisy
       *[many] remisów
    }
people-options = Więcej opcji: { $name }
people-block = Zablokuj
people-unblock = Odblokuj
people-block-help = Zablokowana osoba nie rzuci ci wyzwania ani nie trafi na ciebie w kolejce. Nie powiemy jej o blokadzie.

people-challenge-action = Rzuć wyzwanie
people-challenge-send = Zaproponuj tę grę
people-challenge-title = { $name } rzuca ci wyzwanie
people-challenge-news = { $name } rzuca ci wyzwanie. { $timing }.
people-challenge-details = Szczegóły
people-challenge-block = Odrzuć i zablokuj
people-challenge-standing-own = Masz wyzwanie
people-challenge-standing-other = Czekamy na odpowiedź
people-challenge-declined =
    { $who ->
        [you] Odrzucasz wyzwanie.
       *[other] { $who } odrzuca wyzwanie.
    }

open-games-title = Otwarte gry
open-games-empty = Na razie żadnej nie ma. Zostaw swoją, a ktoś może dołączyć później.
open-game-leave = Zostaw grę dla kogoś
open-game-send = Dodaj do lobby
open-game-help = Przez tydzień każdy może do niej dołączyć. Zobaczy nick z twojego konta albo napis „Gość”.
open-game-listed = Gra czeka w lobby
open-game-title = { $game } z kimkolwiek
open-game-standing = Czekamy na rywala

days-way = Gra na wiele dni
days-way-detail = Robisz ruch, kiedy ci pasuje
days-likely-length =
    Potrwa mniej więcej { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    }, jeśli każdy zrobi jeden ruch dziennie.
days-likely-short =
    trwa około { $days } { $days ->
        [one] dnia
        [few] dni
       *[many] dni
    }
days-bar-label = Gdy czekasz
days-next-game = Następna gra ({ $count })
days-all-games = Twoje gry
days-nudge = Wyślij „Twoja kolej”
days-nudge-text = { $names }, twoja kolej w grze „{ $game }”.

notify-offer-turn = Dać ci znać, gdy będzie twoja kolej?
notify-offer-join = Dać ci znać, gdy gra się zacznie?
notify-accept = Powiadom mnie
notify-decline = Nie, dziękuję
notify-switch = Powiadamiaj po zamknięciu Wardroom
notify-switch-detail = Twoja kolej, wyzwanie lub wynik. Wiadomości dostarcza usługa powiadomień twojej przeglądarki.
notify-impossible = Ta przeglądarka nie może powiadamiać o grach po zamknięciu Wardroom. Być może blokuje powiadomienia. Na iPhonie najpierw dodaj Wardroom do ekranu głównego.
notify-no-service = Usługa powiadomień tej przeglądarki nie odpowiada, więc po zamknięciu Wardroom nie dostaniesz powiadomień.
