words-points = { $score } puan
words-play-across = { $word } ({ $cell }, yatay)
words-play-down = { $word } ({ $cell }, dikey)
words-mode-board = Tahta
words-mode-race = Yarış

words-board = Kelime tahtası
words-row = Kelimen
words-rack = Istakan
words-tile = { $letter }, { words-points }
words-tile-blank = joker
words-tile-named-blank = { $letter }, joker
words-square-empty = boş
words-initial-letter = H
words-initial-word = K
words-square-double-letter = iki kat harf
words-square-triple-letter = üç kat harf
words-square-double-word = iki kat kelime
words-square-triple-word = üç kat kelime
words-mark-last = son hamle
words-mark-best = en iyi hamle
words-mark-draft = henüz oynanmadı
words-mark-next-across = sıradaki taş, yatay
words-mark-next-down = sıradaki taş, dikey
words-mark-selected = seçili

words-shuffle = Karıştır
words-recall = Topla
words-commit = Oyna
words-swap = Değiştir
words-pass = Pas
words-hint = İpucu
words-new-game = Yeni oyun
words-hint-title = İpucu ister misin?
words-hint-detail = İpucu alırsan oyun kaydedilir ama sıralamaya girmez.
words-hint-action = Göster
words-pass-title = Pas geçiyor musun?
words-pass-detail = Puan almazsın, taşların sende kalır. Üst üste altı puansız tur oyunu bitirir.
words-swap-title = Taş değiştir
words-swap-detail = Geri koyacağın taşları seç. Sıran geçer.
words-swap-action = { $tiles } taşı değiştir
words-blank-title = Joker hangi harf olsun?
words-dictionary-failed = Sözlük yüklenemedi.
words-cover = Diğerleri bakmasın.

words-setup-mode = Mod
words-setup-about-race = Tahta yok: ıstakandaki taşlarla kelime yaz. 100’ü ilk geçen kazanır.
words-setup-about-board = Taşlar bitene kadar kelimeleri birbirine ekle. En çok puan toplayan kazanır.
words-setup-english = Kelimeler İngilizcedir.
words-setup-players = Oyuncular
words-setup-computer = Bilgisayar
words-setup-two = İki
words-setup-three = Üç
words-setup-four = Dört

words-news-played =
    { $who ->
        [you] { $play } ile { $score } puan aldın.
       *[other] { $who }, { $play } ile { $score } puan aldı.
    }
words-news-swapped =
    { $who ->
        [you] { $tiles } taş değiştirdin.
       *[other] { $who }, { $tiles } taş değiştirdi.
    }
words-news-passed =
    { $who ->
        [you] Pas geçtin.
       *[other] { $who } pas geçti.
    }
words-news-begin-race = Taşlarınla bir kelime yaz. 100’ü ilk geçen kazanır.
words-news-begin-board = Ortadan geçen bir kelime yap: sürükle, dokun ya da yaz.
words-news-turn =
    { $who ->
        [you] Sıra sende.
       *[other] Sıra: { $who }.
    }
words-news-thinking = { $name } düşünüyor.
words-news-last-chance = Bir tur daha puansız geçerse oyun biter.
words-news-sending = Gönderiliyor…
words-news-fetching = Sözlük yükleniyor…
words-news-draft = { $words }: { words-points }.
words-news-hint-swap = İpucu: taş değiştir ({ $tiles }).
words-news-hint-pass = İpucu: pas geç.
words-news-hint-play = İpucu: { $play }, { words-points }.
words-news-missed = { $score } puan aldın; en iyisi { $best } puanlık { $word } idi.
words-news-found = En iyi hamleyi buldun: { $score } puan.
words-news-compared = { $play }, { $score } yerine { $best } puan getirirdi.
words-news-show = Göster
words-news-back = Geri

words-scores = Puanlar
words-clock =
    { $who ->
        [you] Senin süren
       *[other] Süre: { $who }
    }
words-bag = Torba
words-turns = Turlar
words-turn-swap = { $tiles } taş değişti
words-turn-pass = Pas
words-turn-went-out = Taşlar bitti
words-turn-left = Kalan { $letters }
words-turn-best = en iyi { $word } { $score }
words-unseen = Çıkmayan taşlar
words-unseen-summary = Çıkmayan { $tiles } taş · { $vowels } sesli

words-ending-win =
    { $who ->
        [you] Kazandın!
       *[other] { $who } kazandı.
    }
words-ending-tie = Berabere: { $names }.
words-ending-out =
    { $who ->
        [you] { $word } ile taşlarını bitirdin.
       *[other] { $who }, { $word } ile taşlarını bitirdi.
    }
words-ending-finish =
    { $who ->
        [you] { $word } ile 100’ü geçtin.
       *[other] { $who }, { $word } ile 100’ü geçti.
    }
words-ending-left =
    { $who ->
        [you] Oyundan ayrıldın.
       *[other] { $who } oyundan ayrıldı.
    }
words-ending-time =
    { $who ->
        [you] Süren bitti.
       *[other] { $who } için süre bitti.
    }
words-ending-resigned =
    { $who ->
        [you] Pes ettin.
       *[other] { $who } pes etti.
    }
words-ending-scoreless = Üst üste altı tur puansız geçti.
words-ending-totals = Oyun { $totals } bitti.
words-story-won = { words-points } farkla zafer
words-story-lost = { words-points } farkla yenilgi

words-figure-best-word = En iyi kelime
words-figure-best-score = Puanı
words-figure-points = Puan
words-figure-ranked = Sayılan oyun
words-figure-won = Galibiyet
words-figure-pace = { $turns } turda { $total }
words-friends = Arkadaşlar
words-no-wins-html = Henüz galibiyet yok. Birinci olmak için ipucusuz <a href="{ $link }">bir oyun kazan</a>.

words-review-headline =
    { $plays ->
        [0] Hiçbir iyi hamle kaçmadı
        [1] Bir hamle { words-points } kaybettirdi
        [2] İki hamle { words-points } kaybettirdi
       *[other] Üç hamle { words-points } kaybettirdi
    }
words-review-turn = { $number }. tur
words-review-missed = { $best } puanlık bir hamle vardı
words-review-played = { $name }: { $turn }, { $score } puan.
words-review-length = En iyi kelime { $letters } harfliydi.
words-review-answer = { $play }, { $score } puan getirir.
words-review-prompt = En çok puan getiren kelimeyi koy ve kontrol et.
words-review-field-label = Denenecek hamle
words-review-field-action = Dene
words-review-check = Kontrol
words-review-failed = Bu hamle değerlendirilemedi. Bağlantını kontrol et.
words-review-worse = { $words } { $score } puan getirir, en iyisi ise { $best }.
words-review-found = { $words } { $score } puan getirir. Buldun.
words-review-graph =
    { $who ->
        [you] Puan farkın
       *[other] Puan farkı: { $who }
    }
