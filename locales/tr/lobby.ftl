lobby-title = Lobi
lobby-account = Hesap
lobby-account-guest = Reyting için kaydol
lobby-account-signed-in = { $name } olarak giriş yaptın
lobby-ratings = Reytingler
lobby-ratings-detail = Buranın en iyi oyuncuları
lobby-live = Canlı oyunlar
lobby-live-empty = Şu an lobide oynayan yok.
lobby-no-server-title = Burada çevrim içi oyun yok
lobby-no-server = Bu Wardroom kopyasının sunucusu yok; arkadaşlar tek cihazda oynar.

lobby-queue-game = Oyun
lobby-count-waiting = { $count } bekleyen
lobby-count-playing = { $count } oynayan
lobby-queue-terms = { $timing }.
lobby-queue-terms-battleship = Klasik kurallar. { $timing }.
lobby-queue-terms-ten-ships = Birbirine değmeyen on gemi; vuran yine atar. { $timing }.
lobby-queue-terms-either = Klasik ya da on gemi, hangisinde rakip çıkarsa. { $timing }.
lobby-fleet = Kurallar
lobby-fleet-either = Fark etmez
lobby-fleet-ten-ships = On gemi
lobby-nobody-waiting = Başka bekleyen yok.
lobby-alert-start = Biri gelince haber ver
lobby-alert-stop = Artık haber verme
lobby-alert-on = Biri { $game } için rakip arayınca sana haber vereceğiz, günde en fazla dört kez.
lobby-queue-other-rules = Diğer kurallarla bekleyen biri var. Onunla oynamak için “Fark etmez”i seç.
lobby-queue-joining = Kuyruğa giriliyor…
lobby-queue-reconnecting = Kuyruğa yeniden bağlanılıyor…
lobby-queue-delayed = Oyunları oynamadan bıraktığın için { $time } daha bekleyeceksin.
lobby-queue-alone = Aranıyor… Bu kuyrukta henüz başka kimse yok.
lobby-queue-looking = Denk bir rakip aranıyor, kuyrukta { $count } kişi daha var…
lobby-meanwhile = Beklerken bilgisayarla oyna
lobby-meanwhile-help = Yerin korunur; biri gelince o oyun kaydedilir.

lobby-versus = –
lobby-rating-after-name = ({ $rating })
lobby-result-won = Galibiyet
lobby-result-lost = Yenilgi
lobby-result-drew = Beraberlik
lobby-game-open = Aç
lobby-game-watch = İzle

lobby-rated-games = { $count } oyun
lobby-leaders-empty = Henüz kimsenin reytingi yok.
lobby-leaders-help-html = Kazandıkça reytingin artar. Oyun “Rakip bul” ile başladıysa ve iki oyuncunun da <a href="{ $link }">hesabı</a> varsa sayılır. Reyting ilk on oyunda “yeni” sayılır ve diğerlerinin altında gösterilir.

lobby-player-missing = Böyle bir oyuncu yok
lobby-player-missing-action = Reytinglere bak
lobby-player-unrated = Henüz reytingli oyun yok.
lobby-player-recent = Son oyunlar
lobby-player-recent-empty = Lobideki rakiplerle oynanan oyunlar burada görünür.
lobby-plot-title = { $game } reytingi
lobby-plot-summary = { $count } reyting: başta { $first }, şimdi { $last }, en iyisi { $best }
lobby-plot-grouping = her nokta { $count } reytingin ortalaması
