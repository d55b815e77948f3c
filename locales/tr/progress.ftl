progress-accuracy = Nişancılık
progress-accuracy-meaning = “Nişancılık” isabeti değil, doğru kareyi seçmeyi ölçer.
progress-luck = Şans

progress-title = Gelişim
progress-ladder = Kolaydan zora rakiplerin
progress-unplayed = Henüz oynanmadı
progress-record = { $won } galibiyet · { $lost } yenilgi
progress-play = { $character } ile oyna
progress-shots-plot = Kaç atışta kazandın: { $opponent }
progress-accuracy-plot = Nişancılık: her oyunda ne kadar iyi nişan aldın
progress-shots-summary = { $count } galibiyet: ilki { $first }, sonuncusu { $last }, en iyisi { $best } atışta
progress-accuracy-summary = { $count } oyun: ilki %{ $first }, sonuncusu %{ $last }, en iyisi %{ $best }
progress-shots-grouping = her nokta { $count } galibiyetin ortalaması
progress-accuracy-grouping = her nokta { $count } oyunun ortalaması
progress-accuracy-plot-empty = İpucusuz bir oyun bitirince bu grafik başlar.

rank-deckhand = Miço
rank-petty-officer = Astsubay
rank-midshipman = Asteğmen
rank-lieutenant = Teğmen
rank-commander = Yarbay
rank-captain = Albay
rank-commodore = Komodor
rank-admiral-of-the-fleet = Büyükamiral

rank-yours = Rütben
rank-next = { $rank } olmana { $points } puan kaldı
rank-highest = Daha yüksek rütbe yok.
rank-progress = Sonraki rütbe için puanlar
rank-points = Son on oyundaki nişancılığından { $accuracy }/70, bulmacalardan { $puzzles }/30 puanın var. Nişancılık %30’u geçince puan kazandırır. İpucu alınan oyunlar ve 8×8’den küçük tahtalar sayılmaz.
rank-play = Savaşa gir
rank-solve = Bulmaca çöz
rank-up = Terfi ettin!
rank-down = Rütben düştü

progress-memory = Amiral’in öğrendikleri
progress-memory-empty = Henüz bir şey yok. Bilgisayarla oynadığın her oyundan sonra gemilerini ve atışlarını inceler.
progress-memory-thinking = Düşünüyor…
progress-memory-failed = Oyunlarını gördü ama tahta bu tarayıcıda çizilemiyor.
progress-memory-no-habit = { $games } oyunda ({ $rules }) henüz bir alışkanlık bulamadı.
progress-memory-habit =
    { $games } oyundan ({ $rules }) çıkardığına göre { $habit ->
        [apart] gemilerini ayrık diziyorsun.
        [depth] kenardan belli bir uzaklığı seviyorsun.
        [direction] gemilerin çoğunlukla aynı yöne bakıyor.
        [region] tahtanın bir bölgesini tercih ediyorsun.
       *[berths] gemilerini hep aynı yerlere koyuyorsun.
    }
progress-noticed =
    Fark ettim ki { $habit ->
        [apart] gemilerini ayrık diziyorsun.
        [depth] kenardan belli bir uzaklığı seviyorsun.
        [direction] gemilerin çoğunlukla aynı yöne bakıyor.
        [region] tahtanın bir bölgesini tercih ediyorsun.
       *[berths] gemilerini hep aynı yerlere koyuyorsun.
    }
progress-further-habit =
    { $habit ->
        [apart] Gemilerini ayrık diziyorsun.
        [depth] Kenardan belli bir uzaklığı seviyorsun.
        [direction] Gemilerin çoğunlukla aynı yöne bakıyor.
        [region] Tahtanın bir bölgesini tercih ediyorsun.
       *[berths] Gemilerini hep aynı yerlere koyuyorsun.
    }
progress-admiral-says = Amiral: “{ $words }”
progress-memory-map-follows = Gemilerini buralarda bekliyor.
progress-memory-map = Gemilerini beklediği yerler
progress-forget = Unuttur
progress-forget-title = Amiral unutsun mu?
progress-forget-detail = Gemilerini nereye koyduğunu ve önce nereye baktığını artık bilmeyecek. Oyunların ve skorların kalır.
progress-forget-action = Unutsun

progress-rules-field = Tahta ve kurallar
progress-no-wins-html = Henüz galibiyet yok. Birinci olmak için <a href="{ $link }">bir savaş kazan</a>.
progress-unranked = ipucuyla
progress-column-shots = Atış
progress-column-hits = İsabet
progress-column-time = Süre
progress-games = Oyun
progress-fewest-shots = En az atış
progress-won = Galibiyet
progress-streak = Galibiyet serisi
progress-best-streak = En uzun seri
progress-won-on-time =
    { $who ->
        [you] Süreden galibiyet
       *[other] { $who } süreden kazandı
    }
progress-lost-on-time = Süreden yenilgi
progress-won-by-resignation = Rakibi pes etti, { $name } kazandı
progress-resigned = Pes ettin
