daily-date-in-full =
    { $day } { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    } { $year } { $weekday ->
        [1] Pazartesi
        [2] Salı
        [3] Çarşamba
        [4] Perşembe
        [5] Cuma
        [6] Cumartesi
       *[7] Pazar
    }
daily-date-in-brief =
    { $day } { $weekday ->
        [1] Pzt
        [2] Sal
        [3] Çar
        [4] Per
        [5] Cum
        [6] Cmt
       *[7] Paz
    }
daily-future-date = { $date } henüz gelmedi.
daily-bad-date = Adres gerçek bir tarihle bitmeli, örneğin #2026-12-25.
daily-bad-clock = Bu cihazın saati olmayacak bir tarih gösteriyor.

daily-games = Bugünün oyunları
daily-todays-battle = Günün savaşı
daily-todays-puzzle = Günün bulmacası
daily-battle-not-started = Başlamadın
daily-battle-under-way = Şimdilik { $count } atış
daily-battle-won = { $count } atışta bitti
daily-puzzle-not-started = Başlamadın
daily-puzzle-under-way = Deneme { $number }/{ $total }
daily-puzzle-solved = { $number }. denemede çözüldü
daily-puzzle-unsolved = Çözülmedi

daily-battle-title = Günün savaşı
daily-no-battle = O gün savaş yok
daily-first-try-counts = yalnızca ilk denemen sayılır
daily-this-try-counts = bu deneme sayılır
daily-practice-only = yalnızca alıştırma
daily-finish-battle = Dünkünü bitir
daily-all-sunk = Hepsi battı
daily-shots = { $count } atış
daily-shots-under-par = { $count } atış, Amiral’den { $margin } az
daily-shots-at-par = { $count } atış, Amiral’le aynı
daily-shots-over-par = { $count } atış, Amiral’den { $margin } fazla
daily-practise = Alıştırma

daily-calendar = Alıştırma için geçmiş günler
daily-calendar-day = { $date }: { $state }
daily-calendar-unplayed = oynanmadı
daily-calendar-unfinished = bitmedi
daily-calendar-other = Başka bir gün
daily-calendar-open = Aç

daily-puzzle-title = Günün bulmacası { $number }
daily-no-puzzle = O gün bulmaca yok
daily-before-first-puzzle = İlk bulmacanın tarihi 1 Ocak 2026.
daily-puzzle-level = seviye { $level }/10
daily-finish-puzzle = Dünkünü bitir
daily-try = Deneme
daily-try-of = { $number }/{ $total }
daily-try-failed = Olmadı
daily-two-tries-left = İki denemen kaldı.
daily-one-try-left = Bir denemen kaldı.
daily-try-again = Yine dene
daily-solved =
    { $tries ->
        [1] İlk
        [2] İkinci
       *[3] Üçüncü
    } denemede çözdün
daily-solution = Çözüm { $cell } ile başlıyor.
daily-streak = Seri { $days }
daily-practice = Alıştırma
daily-next-puzzle = yeni bulmaca { $duration } sonra
daily-more-puzzles = Başka bulmacalar
daily-histogram = Günlük bulmacaların
daily-histogram-tries =
    { $tries ->
        [1] 1. deneme
        [2] 2. deneme
       *[3] 3. deneme
    }

daily-warm-up-title = Önce kolay bir tane
daily-warm-up-detail = Bu yalnızca alıştırma. Günün bulmacası bundan sonra.
daily-warm-up-skip = Günün bulmacasına geç
daily-warm-up-solved = Aferin
daily-warm-up-next = Günün bulmacası da böyle, ama daha zor.
daily-warm-up-retry = Yine dene; doğru kareler yeşille gösterilecek.
daily-warm-up-show = Göster

daily-copy-result = Sonucu kopyala
daily-share-result = Sonucu paylaş
daily-share-title = Sonucun
daily-share-battle = Wardroom günün savaşı { $date }
daily-share-puzzle = Wardroom bulmaca { $number }
daily-share-streak = seri { $days }
daily-share-practice = alıştırma
daily-share-accuracy = Nişancılık %{ $percent }

challenge-title = Arkadaşına meydan oku
challenge-about-html = Az atışla batıran kazanır. <a href="{ $link }">{ $rules }</a>.
challenge-answer-title = Şimdi gemilerini diz
challenge-answer-about = Arkadaşın, senin { $count } atışlık skorunu geçmeli.
challenge-your-name = Adın
challenge-name-optional = İsteğe bağlı
challenge-back = Geri
challenge-copy-link = Linki kopyala
challenge-send-link = Linki gönder
challenge-link = Düello linki
challenge-bad-link = Bu link açılamıyor
challenge-battle-over = Bu savaş bitti
challenge-battle-over-reason = Bu link, bitmiş bir oyunun tekrarı.

challenge-daily-fleet = { $date } gününün filosu
challenge-from = { $name } meydan okuyor
challenge-from-friend = Arkadaşın meydan okuyor
challenge-answer-from = { $name } yanıt verdi
challenge-answer-from-friend = Arkadaşın yanıt verdi
challenge-aim = Az atışla batıran kazanır
challenge-score-to-beat = Geçmen gereken skor { $count } atış
challenge-kept-apart = { $fleet }, ayrık
challenge-all-sunk = Hepsi battı
challenge-shots-taken = { $count } atış sürdü.
challenge-dare = Şimdi kendi gemilerini diz; bakalım arkadaşın seni geçebilecek mi?
challenge-answer = Karşılık ver
challenge-copy-replay = Tekrar linkini kopyala
challenge-share-replay = Tekrar linkini paylaş
challenge-replay-link = Tekrar linki

challenge-draw = Berabere
challenge-won-by = Düelloyu { $name } kazandı
challenge-won-by-challenger = Düelloyu meydan okuyan kazandı
challenge-won-by-defender = Düelloyu yanıtlayan kazandı
challenge-copy-result = Sonucu kopyala
challenge-send-result = Sonucu gönder
challenge-result = Sonuç
challenge-share-text = Bak bakalım, düellomuzu kim kazandı.

challenge-account-named-named = { $challenger }: { $count } atış. { $defender }: { $other } atış.
challenge-account-named-you = { $challenger }: { $count } atış. Yanıtlayan (sen): { $other } atış.
challenge-account-named-unnamed = { $challenger }: { $count } atış. Yanıtlayan: { $other } atış.
challenge-account-you-named = Meydan okuyan (sen): { $count } atış. { $defender }: { $other } atış.
challenge-account-you-unnamed = Meydan okuyan (sen): { $count } atış. Yanıtlayan: { $other } atış.
challenge-account-unnamed-named = Meydan okuyan (ilk linki gönderen): { $count } atış. { $defender }: { $other } atış.
challenge-account-unnamed-you = Meydan okuyan (ilk linki gönderen): { $count } atış. Yanıtlayan (sen): { $other } atış.
challenge-account-unnamed-unnamed = Meydan okuyan (ilk linki gönderen): { $count } atış. Yanıtlayan: { $other } atış.

compare-action = Herkesle karşılaştır
compare-help = Bundan sonra günlük atışların gönderilir. Birlikte oynadığın kişiler sonucunu görür.
compare-stop = Karşılaştırmayı bırak
compare-label = Herkesin sonuçları
compare-table = Sen ve bilgisayarlar
compare-distribution = Hangi sonucu kaç oyuncu aldı
compare-bar = { $count } oyuncu
compare-better-than = Geçtiğin oyuncular: %{ $percent }
compare-among = Senden başka { $count } kişi oynadı.
compare-few =
    { $count ->
        [0] Henüz başka kimse sonuç göndermedi. Şimdilik bilgisayarların sonuçlarına bak.
       *[other] Senden başka yalnızca { $count } kişi oynadı. Şimdilik bilgisayarların sonuçlarına bak.
    }
compare-first-try = Gönderdiğin ilk sonuç sayılır: { $score }.
compare-best = Daha iyisini yapan yok
compare-others = Diğer oyuncular: { $others }
compare-ties = Aynı sonucu alanlar: { $ties }
