review-nothing = Henüz analiz edilecek oyun yok
review-nothing-finished = Bir oyun bitir, her atışı burada değerlendirilsin.
review-unplayed = Bu link henüz oynanmamış bir düello.
review-play-challenge = Oyna
review-bad-link = Bu link açılamıyor
review-missing = O oyun burada yok
review-missing-reason = Bu adresteki bitmiş oyun yalnızca oynandığı tarayıcıda açılır. Paylaşmak için “{ review-copy-link }” düğmesini kullan.
review-no-shots = Hiç atış yapılmadı, değerlendirilecek bir şey yok.

review-hunt-title =
    { $who ->
        [you] Filoyu { $shots } atışta batırdın
       *[other] { $who } filoyu { $shots } atışta batırdı
    }
review-player = Oyuncu
review-challenger = Meydan okuyan
review-defender = Yanıtlayan
review-duel-with = { $name } ile düello
review-duel-with-defender = Yanıtlayan ile düello
review-challenge-from = { $name } meydan okudu
review-challenge-from-friend = Arkadaşın meydan okudu
review-daily-of = { $date } gününün savaşı
review-to-daily = Günün savaşı
review-to-scores = Sıralama
review-copy-link = Tekrar linkini kopyala
review-share-link = Tekrar linkini paylaş
review-link-title = Tekrar linki
review-sides = Ateş eden

review-own-board = Filon
review-enemy-board = Düşman suları
review-show-ships = Gemileri göster
review-legend = İşaretlerin anlamı
review-legend-shot = Bu atış
review-legend-fault = Zayıf atışlar
review-legend-better = Daha iyi atışlar
review-legend-example = Örnek, gerçek gemi değil
review-legend-chance = İsabet ihtimali

review-shot = Atış
review-shot-numbered = { $number }. atış
review-shot-of = Atış { $number }/{ $total }
review-turn = Tur
review-turn-numbered = { $number }. tur
review-turn-of = Tur { $number }/{ $total }

review-estimate-sign = Tahmini değer
review-par-meaning = Amiral de aynı gemilere ateş etti.
review-tab-lessons = Dersler
review-tab-shots = Atış atış
review-grading = Değerlendirme
review-grading-failed = Atışlar değerlendirilemedi.
review-part-failed = Analizin bir bölümü hazırlanamadı.
review-plot = Her atışın isabet ihtimali. Soluk çubuk en yüksek ihtimal
review-plot-sound = İyi ya da en iyi
review-winning =
    { $who ->
        [you] Kazanma ihtimalin
       *[other] Kazanma ihtimali: { $who }
    }
review-ships =
    { $who ->
        [you] Gemilerin
       *[other] Gemiler: { $who }
    }
review-hiding-poor = Bulması kolay.
review-hiding-average = Orta karar saklanmış.
review-hiding-good = İyi saklanmış.
review-hiding-shots = İyi bir oyuncu bu gemileri yaklaşık { $shots } atışta, rastgele dizilmiş gemileri ise { $random } atışta batırır.

review-grade-best = En iyi
review-grade-good = İyi
review-grade-weak = Zayıf
review-grade-mistake = Hata
review-found = Buldun
review-estimate = Tahmini

x-fired-result =
    { $hits ->
        [0] isabet yok
       *[other] { $hits } isabet
    }
review-fired-miss = { battle-fires-at } ıska.
review-fired-hit = { battle-fires-at } isabet.
review-fired-sunk = { battle-fires-at } { $ship } battı.
review-fired-salvo =
    { $who ->
        [you] { $cells } karelerine ateş ettin:
       *[other] { $who }, { $cells } karelerine ateş etti:
    } { x-fired-result }.
review-fired-weapon =
    { $who ->
        [you] { $volley } attın:
       *[other] { $who }, { $volley } attı:
    } { x-fired-result }.

review-blitz = Sağanakla nişan alınmaz, o yüzden değerlendirilmez. { $hits } isabet değerindeydi.
review-blitz-estimate = Sağanakla nişan alınmaz, o yüzden değerlendirilmez. Yaklaşık { $hits } isabet değerindeydi.
review-chance-none = Orada gemi olamazdı.
review-chance = İsabet ihtimali { $chance } idi.
review-chance-estimate = İsabet ihtimali yaklaşık { $chance } idi.
review-chance-best = İsabet ihtimali { $chance } ile tahtanın en yükseğiydi.
review-chance-best-estimate = İsabet ihtimali yaklaşık { $chance } ile tahtanın en yükseğiydi.
review-aim = Bu seçim ortalama { $hits } isabet değerindeydi.
review-aim-estimate = Bu seçim ortalamada yaklaşık { $hits } isabet değerindeydi.
review-aim-best = Bu seçim ortalama { $hits } isabetle tahtanın en iyisiydi.
review-aim-best-estimate = Bu seçim ortalamada yaklaşık { $hits } isabetle tahtanın en iyisiydi.
review-better-shot = En iyi atış: { $cell } ({ $chance }).
review-better-shot-estimate = En iyi atış: { $cell } (yaklaşık { $chance }).
review-better-aim = En iyisi ({ $volley }) { $hits } isabet değerindeydi.
review-better-aim-estimate = En iyisi ({ $volley }) yaklaşık { $hits } isabet değerindeydi.

review-mistakes =
    { $count ->
        [0] Hata yok.
       *[other] { $count } hata
    }
review-try-again = Yine dene
review-show-answer = Cevabı göster
review-next-mistake = Sonraki hata
review-done = Tamam
review-stop = Bırak
review-try-field = Denenecek kare
review-try-action = Dene
review-was-mistake = Burada { $cells } hataydı.
review-weapon-was-mistake = Burada { $volley } atmak hataydı.
review-find-better = Daha iyi bir atış bul.
review-choose-cell = Bir kare seç.
review-aim-last = { $weapon } ile nişan al.
review-aim-next = { $weapon } ile nişan al, sonra { $count } kare daha seç.
review-aimed = Hedef: { $cell }.
review-took-back = { $cell } geri alındı.
review-try-failed = Bu deneme bu tarayıcıda değerlendirilemedi.
review-try-chance = { $cell } karesinde isabet ihtimali { $chance }.
review-try-chance-estimate = { $cell } karesinde isabet ihtimali yaklaşık { $chance }.
review-try-aim = Bu seçim ortalama { $hits } isabet değerinde.
review-try-aim-estimate = Bu seçim ortalamada yaklaşık { $hits } isabet değerinde.
review-try-same = Bu aynı atış. Daha iyisini ara.
review-try-short = Daha iyisi var.
review-try-on-net = Bu doğru aralığı bırakıyor. En iyi kare işaretli.
review-try-best = Bu, tahtanın en iyisi ya da onun kadar iyi.
review-try-good = Bu iyi; en iyisi işaretli.
review-try-weak = Fena değil ama daha iyisi var.
review-try-mistake = Bu da hata. Bir daha bak.

review-method = Atışlar nasıl değerlendirilir
review-method-chances = Yalnızca o anda bilinenler sayılır. Gemilerin bütün olası dizilişlerini sayar, hepsini eşit ihtimalli kabul ederiz. Böylece her karenin isabet ihtimali çıkar. Sayılamayacak kadar çok diziliş varsa bir kısmına bakar, sonucu ≈ ile işaretleriz.
review-method-grades-html = Her atışın isabet ihtimali, tahtadaki en yüksek ihtimalle karşılaştırılır. Onun %90’ına ulaşan atış <b>en iyi</b>, %70’ine ulaşan <b>iyi</b>, %40’ına ulaşan <b>zayıf</b>, altında kalan <b>hata</b> sayılır. Hâlâ gemi ararken iyi %50’den, zayıf %25’ten başlar.
review-method-salvos = Salvoda ve silahlarda bütün karelerin ihtimalleri toplanır. Sağanakla nişan alınmaz; o yalnızca şans hesabına katılır.
review-method-figures-html = <b>Nişancılık</b> bu karşılaştırmaların ortalamasıdır. İsabetlerin beklenenden yaklaşık iki fazlaysa <b>Şans</b> iyi, iki eksikse kötüdür. <b>Amiral’in atışı</b>, Amiral’in aynı gemilere karşı silahsız oynadığı beş oyunun ortalamasıdır.
review-method-keys-html = <kbd>←</kbd> <kbd>→</kbd> <kbd>Home</kbd> ve <kbd>End</kbd> ile atışlar arasında gezebilirsin.

coach-checking = Atışlar inceleniyor…
coach-too-few = Ders çıkaracak kadar atış yok
coach-faultless = İyi oyun: boşa giden atış yok
coach-headline =
    { $habits ->
        [1] Bir
        [2] İki
       *[3] Üç
    } kötü alışkanlık { $shots ->
        [0] bir atıştan az
       *[other] yaklaşık { $shots } atış
    } kaybettirdi
coach-times = { $times } kez
coach-cost =
    { $shots ->
        [0] bir atıştan az kayıp
       *[other] yaklaşık { $shots } atış kayıp
    }
coach-praise = Oyunun en iyi atışı
coach-answer = En iyisi: { $volley }. Sayılar her karenin isabet ihtimalini gösterir.

coach-habit-gap = Oraya gemi sığmazdı
coach-habit-fine-net = Atışlar çok sık
coach-habit-coarse-net = Atışlar çok seyrek
coach-habit-crowding = Eski atışlara çok yakın
coach-habit-edge = Kenara çok yakın
coach-habit-left-wounded = Gemiyi yarım bırakmak
coach-habit-wrong-way = İsabetin yanlış yanı
coach-habit-touching = İki gemi tek sanıldı
coach-habit-wasted-weapon = Boşa giden silah
coach-habit-kept-weapon = Kullanılmayan silah

coach-no-fit = Kalan gemilerin hiçbiri { $cell } karesinde olamazdı.
coach-short-gap = { $cell } karesindeki boşluk çok dar: { $room } kare. Kalan en küçük gemi ise { $length } karelikti.
coach-fine-net = Kalan en küçük gemi { $length } karelikti; { $length } karede bir ateş etmek yeterdi.
coach-coarse-net = { $ship }, { $length } karelik ve bu atışların arasına saklanabilir. { $length } karede bir ateş et.
coach-edge = { $best }, { $cell } karesinden çok daha iyiydi. Kenarda gemilerin sığacağı yer azdır.
coach-crowding = { $best }, { $cell } karesinden çok daha iyiydi. Eski atışların yanında gemilerin sığacağı yer azdır.
coach-hit-beside-wreck = { $best } daha iyiydi: isabet ihtimali { $best_chance } idi. { $hit } karesindeki isabet batan gemide değil, başka bir gemideydi.
coach-two-ships-across = { $best } daha iyiydi: isabet ihtimali { $best_chance } idi. { $first }–{ $last } arasında iki gemi var; sağa ve sola bak.
coach-two-ships-down = { $best } daha iyiydi: isabet ihtimali { $best_chance } idi. { $first }–{ $last } arasında iki gemi var; yukarı ve aşağı bak.
coach-left-wounded = { $best }, { $cell } karesinden daha iyiydi: isabet ihtimali { $best_chance } idi. { $hit } karesinde vurulan gemi daha batmamıştı.
coach-missed-certainty =
    { $best } kesin isabetti. { $cell } için { $chance ->
        [none] hiç ihtimal yoktu.
        [slight] neredeyse hiç ihtimal yoktu.
       *[other] ihtimal { $chance } idi.
    }
coach-wrong-way =
    { $best } yönünü denemek daha iyiydi. Orada ihtimal { $best_chance } iken { $cell } için { $chance ->
        [none] hiç yoktu.
        [slight] neredeyse hiç yoktu.
       *[other] { $chance } idi.
    }
coach-kept-weapon = { $weapon } hazırdı. { $best } karesine atılsa tek seferde { $count } kare tarardı.
coach-small-blast = { $weapon } için { $best } daha iyi bir yerdi. Orada { $most } kare tarardı, { $cell } karesinde ise yalnızca { $count }.
coach-unlikely-blast = { $weapon } için { $best }, { $cell } karesinden çok daha iyi bir yerdi.
