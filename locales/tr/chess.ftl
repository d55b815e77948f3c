chess-piece-letters = Ş V K F A
chess-piece-name =
    { $piece ->
       *[pawn] piyon
        [knight] at
        [bishop] fil
        [rook] kale
        [queen] vezir
        [king] şah
    }
chess-color-name =
    { $color ->
       *[white] { seat-white }
        [black] { seat-black }
    }

chess-board = Satranç tahtası
chess-square-empty = { $square }, boş
chess-square-piece =
    { $color ->
       *[white] { $square }, beyaz { $piece }
        [black] { $square }, siyah { $piece }
    }
chess-mark-selected = seçili
chess-mark-target = geçerli hamle
chess-mark-capture = alınabilir
chess-mark-premove-target = ön hamle yapılabilir
chess-mark-premove = ön hamle
chess-mark-check = şah çekildi
chess-mark-hint = ipucu
chess-mark-blunder = oynanan hamle
chess-mark-last = son hamle
chess-captured = Alınan taşlar: { $pieces }
chess-clock = Süre: { $color }

chess-promote-title = Piyon ne olsun?
chess-promote-queen = Vezir
chess-promote-rook = Kale
chess-promote-bishop = Fil
chess-promote-knight = At

chess-move = { $piece } { $to } karesine
chess-move-from = { $piece } { $from } karesinden { $to } karesine
chess-move-capture = { $piece } { $to } karesindeki { $victim } alır
chess-move-capture-from = { $from } karesindeki { $piece }, { $to } karesindeki { $victim } alır
chess-victim-name =
    { $piece ->
       *[pawn] piyonu
        [knight] atı
        [bishop] fili
        [rook] kaleyi
        [queen] veziri
    }
chess-move-en-passant = piyon { $to } karesinde geçerken alır
chess-move-en-passant-from = { $from } piyonu { $to } karesinde geçerken alır
chess-move-kingside = kısa rok
chess-move-queenside = uzun rok
chess-move-promotion = { $piece } olur
chess-move-check = şah
chess-move-checkmate = şah mat

chess-news-played =
    { $who ->
        [you] { $notation } oynadın: { $description }.
       *[other] { $who }, { $notation } oynadı: { $description }.
    }
chess-news-turn =
    { $who ->
        [you] Sıra sende.
       *[other] Sıra: { $who }.
    }
chess-news-thinking = { $name } düşünüyor.
chess-news-sending = Gönderiliyor…
chess-news-first-position = Başlangıç konumu.
chess-news-result = Sonuç: { $result }.
chess-news-no-result = Dosyada sonuç yazmıyor.
chess-news-premove = Ön hamle: { $from }–{ $to }. Geri almak için tahtaya dokun.
chess-news-seeking-hint = İpucu aranıyor…
chess-news-hint = İpucu: { $notation }, { $description }.

chess-ending-name =
    { $ending ->
       *[checkmate] şah mat
        [resignation] pes edildi
        [time] süre bitti
        [white-left] Beyaz oyundan ayrıldı
        [black-left] Siyah oyundan ayrıldı
        [stalemate] pat
        [repetition] aynı konum üç kez oluştu
        [fifty-moves] elli hamle kuralı
        [material] mat için yeterli taş yok
        [time-draw] süre bitti ama mat için yeterli taş yok
        [resignation-draw] pes edildi ama mat için yeterli taş yok
        [left-draw] biri ayrıldı ama diğeri mat edemezdi
        [dead-position] ölü konum, kimse mat edemez
        [agreement] anlaşmayla
    }
chess-ending-you-win =
    { $ending ->
       *[checkmate] Şah mat,
        [resignation] Rakip pes etti,
        [time] Süre bitti,
        [white-left] Beyaz oyundan ayrıldı,
        [black-left] Siyah oyundan ayrıldı,
    } kazandın.
chess-ending-win =
    { $ending ->
       *[checkmate] Şah mat,
        [resignation] Rakibi pes etti,
        [time] Süre bitti,
        [white-left] Beyaz oyundan ayrıldı,
        [black-left] Siyah oyundan ayrıldı,
    } { $name } kazandı.
chess-ending-draw =
    Berabere: { $ending ->
       *[stalemate] pat.
        [repetition] aynı konum üç kez oluştu.
        [fifty-moves] elli hamle kuralı.
        [material] mat için yeterli taş yok.
        [time-draw] süre bitti ama mat için yeterli taş yok.
        [resignation-draw] pes edildi ama mat için yeterli taş yok.
        [left-draw] biri ayrıldı ama diğeri mat edemezdi.
        [dead-position] ölü konum, kimse mat edemez.
        [agreement] iki taraf anlaştı.
    }
chess-ending-account =
    { $moves } hamle sonunda { $ending ->
       *[checkmate] şah mat
        [resignation] pes edildi
        [time] süre bitti
        [white-left] Beyaz oyundan ayrıldı
        [black-left] Siyah oyundan ayrıldı
        [stalemate] pat
        [repetition] aynı konum üçüncü kez oluştu
        [fifty-moves] elli hamle kuralı uygulandı
        [material] mat için yeterli taş kalmadı
        [time-draw] süre bitti ama mat için yeterli taş yoktu
        [resignation-draw] pes edildi ama mat için yeterli taş yoktu
        [left-draw] biri ayrıldı ama diğeri mat edemezdi
        [dead-position] kimsenin mat edemeyeceği ölü konum oluştu
        [agreement] iki taraf anlaştı
    }.
chess-story-outgunned = Daha az taşla mat
chess-story-checkmate = { $number }. hamlede mat

chess-figure-moves = Hamle
chess-figure-captures = Alınan taş
chess-figure-side = Renk
chess-figure-score = Skor
chess-figure-ranked = Sayılan oyun
chess-figure-won = Galibiyet
chess-figure-drawn = Beraberlik
chess-figure-lost = Yenilgi
chess-figure-white-won = Beyaz yendi
chess-figure-black-won = Siyah yendi

chess-no-wins-html = Henüz galibiyet yok. Birinci olmak için hamle geri almadan ve ipucu kullanmadan <a href="{ $link }">mat et</a>.
chess-moves-so-far = { $moves } hamle
chess-open = Aç

chess-field-label = Hamlen
chess-field-action = Oyna
chess-new-game = Yeni oyun
chess-undo = Geri al
chess-hint = İpucu
chess-flip = Çevir
chess-files = İçe ve dışa aktar
chess-offer-draw = Beraberlik öner
chess-draw = Beraberlik
chess-back-to-game = Oyununa dön
chess-play-on = Geri al, devam et
chess-help-title = Yardım ister misin?
chess-help-detail = Hamleni geri alır ya da ipucu kullanırsan oyun kaydedilir ama sıralamaya girmez.
chess-help-action = Evet, yardım et
chess-draw-title = Berabere bitsin mi?
chess-draw-detail = Bunu { $name } ile birlikte kabul etmelisiniz.
chess-draw-action = Anlaştık
chess-sheet = Hamleler
chess-sheet-start = Başlangıç

chess-setup-opponent = Rakip
chess-setup-computer = Bilgisayar
chess-setup-friends = İki oyuncu
chess-setup-color = Rengin
chess-setup-any-color = Rastgele
chess-setup-clock = Süre: dakika + hamle başına saniye
chess-setup-no-clock = Yok
chess-setup-fen = Bir konumdan başla (FEN)
chess-setup-fen-placeholder = İsteğe bağlı, sıralamaya girmez
chess-setup-this-position = Bu konum
chess-setup-already-over = O konumda oyun zaten bitmiş.

chess-import-label = İçe aktarılacak PGN
chess-import-text = Metni aktar
chess-import-file = Dosya aktar
chess-import-reading = Okunuyor…
chess-import-found = { $games } oyun bulundu. Birini seç.
chess-import-unread = { $games } oyun ise okunamadı.
chess-import-more-faults = { $faults } hata daha var.
chess-import-untouched = Senin oyunun değişmedi.
chess-import-choice = Oyun
chess-import-open = Oyunu aç
chess-export-pgn = Bu oyunun PGN’si
chess-export-fen = Bu konumun FEN’i
chess-export-download = PGN indir

chess-review-headline =
    { $count ->
        [0] Büyük hata yok
        [1] Bir dönüm noktası
        [2] İki dönüm noktası
       *[other] Üç dönüm noktası
    }
chess-review-missed-mate = Kaçan mat
chess-review-allowed-mate = Mata yol açtı
chess-review-lost-lead = Üstünlük elden gitti
chess-review-big-mistake = Büyük hata
chess-review-mistake = Hata
chess-review-allowed-draw = Beraberliğe yol açtı
chess-review-cost = −%{ $percent }
chess-review-fall = { $color } için kazanma ihtimali %{ $before } iken %{ $after } oldu.
chess-review-reply = { $notation } hamlesine izin veriyor.
chess-review-best = En iyisi { $notation } idi: { $description }.
chess-review-prompt = { $color } için daha iyi bir hamle bul.
chess-review-field-label = Denenecek hamle
chess-review-field-action = Dene
chess-review-same = Zaten { $notation } oynanmıştı. Daha iyisini ara.
chess-review-failed = Bu hamle değerlendirilemedi. Bağlantını kontrol et.
chess-review-found = { $notation }: en iyisi ya da onun kadar iyi.
chess-review-close = { $notation } gereğinden fazla kaybettiriyor. Daha iyisini ara.
chess-review-worse = İhtimal { $notation } ile %{ $chance }, en iyi hamleyle %{ $best }.
chess-review-graph = Kazanma ihtimali: { $color }
chess-review-before = { $notation } öncesi
chess-review-end = Son
