people-title = Birlikte oynadığın kişiler
people-blocked-title = Engellenenler
people-here = Şu an burada
people-last-game = { $game }, { $date }
people-never-played = Henüz birlikte oynamadınız
people-score-ahead = { $score } öndesin
people-score-level = { $score } berabere
people-score-behind = { $score } geridesin
people-draws = { $count } beraberlik
people-options = { $name } için diğer seçenekler
people-block = Engelle
people-unblock = Engeli kaldır
people-block-help = Engellediğin oyuncu sana meydan okuyamaz, seninle eşleşemez. Engellendiği ona söylenmez.

people-challenge-action = Meydan oku
people-challenge-send = Bu oyunu öner
people-challenge-title = { $name } sana meydan okuyor
people-challenge-news = { $name } sana meydan okuyor. { $timing }.
people-challenge-details = Ayrıntılar
people-challenge-block = Reddet ve engelle
people-challenge-standing-own = Sana meydan okundu
people-challenge-standing-other = Yanıt bekleniyor
people-challenge-declined =
    { $who ->
        [you] Meydan okumayı reddettin.
       *[other] { $who } meydan okumayı reddetti.
    }

open-games-title = Herkese açık oyunlar
open-games-empty = Şu an hiç yok. Sen bir oyun kur, sonra biri katılabilir.
open-game-leave = Herkese açık oyun kur
open-game-send = Lobiye koy
open-game-help = Bir hafta içinde isteyen katılabilir. Hesabının adını ya da “Misafir” yazısını görürler.
open-game-listed = Oyunun lobide
open-game-title = Herkese açık { $game }
open-game-standing = Rakip bekleniyor

days-way = Günlerce süren oyun
days-way-detail = Vaktin olunca oyna
days-likely-length = Herkes günde bir hamle yaparsa yaklaşık { $days } gün sürer.
days-likely-short = yaklaşık { $days } gün sürer
days-bar-label = Beklerken
days-next-game = Sonraki oyun ({ $count })
days-all-games = Oyunların
days-nudge = “Sıra sende” gönder
days-nudge-text = { $names }, { $game } oyununda sıra sende.

notify-offer-turn = Sıra sana gelince haber verelim mi?
notify-offer-join = Oyun başlayınca haber verelim mi?
notify-accept = Haber ver
notify-decline = Gerek yok
notify-switch = Wardroom kapalıyken haber ver
notify-switch-detail = Sıra sana gelince, biri meydan okuyunca ya da oyun bitince. Bildirimler tarayıcının bildirim servisinden gelir.
notify-impossible = Bu tarayıcı, Wardroom kapalıyken oyunlarından haber veremiyor. Bildirimleri engelliyor olabilir. iPhone’da önce Wardroom’u Ana Ekran’a ekle.
notify-no-service = Bu tarayıcının bildirim servisi yanıt vermedi, o yüzden Wardroom kapalıyken sana haber veremez.
