match-level = Seviye
match-swap-sides = Yer değiştir
match-change-order = Sırayı değiştir
match-start = Başla
match-cannot-start = Bu oyun başlatılamıyor
match-change-rules = Kuralları değiştir
match-missing = O oyun burada yok
match-missing-reason = Bu adresteki oyun yalnızca oynandığı tarayıcıda açılır.
match-missing-review-reason = Bu adresteki bitmiş oyun yalnızca oynandığı tarayıcıda açılır.

match-unfinished = Yarım kalan oyunlar
match-series-score = skor { $score }
match-more-games = { $count } oyun daha
match-discard = Sil
match-discard-confirm = Emin misin?

match-wins = { $count } galibiyet
match-cover-title = Cihazı { $name } alsın
match-cover-lift-html = Ben <bdi translate="no">{ $name }</bdi>
match-thinking-failed = Bilgisayar başlatılamadı.
match-draw-declined = Beraberlik reddedildi.
match-resign = Pes et
match-resign-title = Pes ediyor musun?
match-resign-who = Kim pes ediyor?
match-resign-cancels = Bir oyuncu hâlâ eksik; oyun sonuçsuz iptal edilir.
match-resign-draws = Karşı taraf kazanamayacağı için oyun berabere sayılır.
match-resign-loses = { $name } kazanmış sayılır.
match-resign-ends-all = Oyun herkes için biter; diğerlerinden puanı en yüksek olan kazanır.

match-victory = Zafer
match-defeat = Yenilgi
match-victory-for = { $name } kazandı
match-draw = Berabere
match-games-won = Genel skor: { $score }.
match-share-text = { $players }: { $verdict }. { $account }
match-share-title = Sonuç
match-next-level = Sıradaki: { $opponent }
match-easier-level = Daha kolay: { $character }
match-rematch = Rövanş
match-see-scores = Sıralama

match-review-title = Analiz
match-review-grading = Değerlendirme
match-review-checking = Hamleler inceleniyor…
match-review-back = Oyuna dön
match-review-failed = Oyun analiz edilemedi.

standings-title = Sıralama
standings-tabs = Oyunlar
standings-tab-daily = Günlük
standings-tab-ratings = Reyting
standings-two-players = İki oyuncu
standings-online = Çevrim içi
standings-best-wins = Rekorlar
standings-every-game = Tüm oyunlar
standings-no-games-html = Kazansan da kaybetsen de bitirdiğin her oyun burada saklanır.
standings-unranked = sıralamaya girmez

standings-column-place = Sıra
standings-column-name = Ad
standings-column-date = Tarih
standings-column-result = Sonuç
standings-column-game = Oyun
standings-column-shots = Atış
standings-column-day = Gün
standings-column-accuracy = Nişancılık
standings-column-finished = Bitiş
standings-column-tries = Deneme
standings-column-level = Seviye
standings-column-puzzle = Bulmaca

standings-won = Galibiyet
standings-lost = Yenilgi
standings-draw = Beraberlik
standings-tie = Eşitlik
standings-won-by = { $name } kazandı
standings-tied-by = { $names } berabere

standings-days = Gün
standings-streak = Günlük seri
standings-average-shots = Ortalama atış
standings-fewest-shots = En az atış
standings-daily-battles = Günlük savaşlar
standings-daily-puzzles = Günlük bulmacalar
standings-no-dailies-html = Henüz yok. Seri başlatmak için <a href="{ $link }">günün savaşını oyna</a>.
standings-no-daily-battles-html = <a href="{ $link }">Günün savaşını oyna</a>, burada görünsün.
standings-tries = { $tries }/{ $total }
standings-unsolved = Çözülmedi
standings-puzzle-number = No. { $number }
standings-open-puzzle = Aç
