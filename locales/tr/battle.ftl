terms-classic = Klasik
terms-russian = Rus
terms-german = Alman
terms-family = Aile
terms-family-blue = Aile, maviye avans
terms-family-gold = Aile, sarıya avans
terms-board-and-fleet = { $size } tahtada { $lengths } karelik gemiler
terms-apart = ayrık gemiler
terms-touching = gemiler değebilir
terms-streak = vuran yine atar
terms-salvo = salvo
terms-three = her tur üç atış
terms-single = her tur tek atış
terms-named-hits = gemi adı söylenir
terms-handicap = daha kolay rakip
terms-weapons = silahlar
terms-minutes = { $minutes } dk
terms-time-each = kişi başı { $time }

terms-volley-weapon = { $weapon }
terms-volley-weapon-at = { $cell } karesine { $weapon }
terms-volley-weapon-and-bombs =
    { $count ->
        [one] { $weapon } ve { $cells } karesine bomba
       *[other] { $weapon } ile { $cells } karelerine bomba
    }
terms-volley-weapon-at-and-bombs =
    { $count ->
        [one] { $cell } karesine { $weapon }, { $cells } karesine bomba
       *[other] { $cell } karesine { $weapon }, { $cells } karelerine bomba
    }

terms-luck-good = İyi
terms-luck-bad = Kötü
terms-luck-normal = Normal

battle-title = Savaş
battle-cover = Şimdi gemilerin görünecek. { $name } bakmasın.
battle-continue-hard = Zor seviyede devam et
battle-still-placing = Gemiler diziliyor
battle-shots = { $count } atış
battle-hits = { $count } isabet
battle-last-ship = Son gemi!
battle-scoreboard = Skor tablosu
battle-clock = Süre
battle-clock-of =
    { $who ->
        [you] Senin süren
       *[other] Süre: { $who }
    }
battle-time-for-move = Bu hamlenin süresi

battle-enemy-waters = Düşman suları
battle-own-fleet = Filon
battle-board-of-html = Tahta: <bdi translate="no">{ $name }</bdi>
battle-fire-here = buraya at
battle-enemy-ships = Düşman gemileri
battle-own-ships = Gemilerin
battle-first-tip = Ateş edeceğin kareyi seç.
battle-paused-title = Mola
battle-paused-detail = Süre durdu. Devam etmek için buraya bas.
battle-state-ship-burning = { $ship } yanıyor
battle-state-ships-burning = { $count } gemi yanıyor
battle-state-ships-left = { $count } gemi kaldı
battle-state-own-hits = { $count } kez vurdun

battle-end-turn = Turu bitir
battle-fire-volley = Salvo at
battle-field = Ateş edilecek kare
battle-fire = Ateş
battle-pause = Mola
battle-resign-title = Pes ediyor musun?
battle-hint = İpucu
battle-hint-title = İpucu ister misin?
battle-hint-warning = Her karenin isabet ihtimalini gösterir. İpucu alırsan oyun kaydedilir ama sıralamaya girmez.
battle-hint-confirm = Göster

battle-weapons = Silahlar
battle-next-weapon = Sıradaki silah
battle-weapon-by-misses-html =
    { $count ->
        [one] { $count } ıska daha: <b>{ $weapon }</b>
       *[other] Üst üste { $count } ıska daha: <b>{ $weapon }</b>
    }
battle-weapon-by-deficit-html = { $count } isabet daha geri düşersen <b>{ $weapon }</b>
battle-no-more-weapons = Kazanılacak silah kalmadı.

battle-event-you-sank = { x-ship-accusative } batırdın!
battle-event-yours-sank = { x-ship-your } battı!
battle-event-sunk = { $ship } battı!
battle-event-you-sank-many = { $count } gemi batırdın!
battle-event-sunk-many = { $count } gemi battı!
battle-event-new-weapon = { $weapon } kazandın!
battle-event-you-hit = Bir gemi vurdun!
battle-event-yours-hit = { x-ship-your } vuruldu!
battle-event-hit = İsabet!
battle-event-you-hit-many = { $count } kez vurdun!
battle-event-yours-hit-many = { $count } kez vuruldun!
battle-event-hit-many = { $count } isabet!
battle-event-too-slow = Geç kaldın: atış yok
battle-event-you-missed = Iskaladın
battle-event-miss = Iska
battle-event-near-miss = Kıl payı kurtuldun!
battle-event-named-missed = { $name } ıskaladı
battle-event-opponent-missed = Rakip ıskaladı

battle-fires-at =
    { $who ->
        [you] { $cell } karesine ateş ettin:
       *[other] { $who }, { $cell } karesine ateş etti:
    }
battle-fires-weapon-at =
    { $who ->
        [you] { $cell } karesine { $weapon } attın:
       *[other] { $who }, { $cell } karesine { $weapon } attı:
    }
battle-fires-weapon =
    { $who ->
        [you] { $weapon } kullandın:
       *[other] { $who }, { $weapon } kullandı:
    }
battle-fires-shots =
    { $who ->
        [you] { $count } atış yaptın:
       *[other] { $who }, { $count } atış yaptı:
    }
battle-fires-shots-with =
    { $who ->
        [you] { $weapon } dahil { $count } atış yaptın:
       *[other] { $who }, { $weapon } dahil { $count } atış yaptı:
    }

battle-result-miss = ıska.
battle-result-no-hits = isabet yok.
battle-result-hit = isabet.
battle-result-hit-ship =
    { $owner ->
        [you] filondaki { $ship } vuruldu.
       *[other] { $ship } vuruldu.
    }
battle-result-hit-cells = { $cells } isabet.
battle-result-hit-count = { $count } isabet.
battle-result-sunk =
    { $owner ->
        [you] filondaki { $ship } battı, { $length } kare, { $ends }.
       *[other] { $ship } battı, { $length } kare, { $ends }.
    }
battle-result-sunk-hit-cells =
    { $owner ->
        [you] filondaki { $ship } battı, { $length } kare, { $ends }; { $cells } isabet.
       *[other] { $ship } battı, { $length } kare, { $ends }; { $cells } isabet.
    }
battle-result-sunk-hit-count =
    { $owner ->
        [you] filondaki { $ship } battı, { $length } kare, { $ends }; { $count } isabet.
       *[other] { $ship } battı, { $length } kare, { $ends }; { $count } isabet.
    }
battle-result-sunk-many =
    { $owner ->
        [you] filondaki { $ships } battı.
       *[other] { $ships } battı.
    }
battle-result-sunk-many-hit-cells =
    { $owner ->
        [you] filondaki { $ships } battı; { $cells } isabet.
       *[other] { $ships } battı; { $cells } isabet.
    }
battle-result-sunk-many-hit-count =
    { $owner ->
        [you] filondaki { $ships } battı; { $count } isabet.
       *[other] { $ships } battı; { $count } isabet.
    }
battle-ship-and-length = { $ship } ({ $length })

battle-earns =
    { $who ->
        [you] { $weapon } kazandın.
       *[other] { $who }, { $weapon } kazandı.
    }
battle-waits-too-long =
    { $who ->
        [you] Çok bekledin, sıran geçti.
       *[other] { $who } çok bekledi, sırası geçti.
    }
battle-is-paused = Mola verildi.

battle-turn-html = Sıra sende.
battle-turn-timed-html = Sıra sende<small> ({ $seconds } saniye kaldı).</small>
battle-turn-named-html = Sıra sende, { $name }.
battle-turn-again-html = Yine ateş et.
battle-turn-again-timed-html = Yine ateş et<small> ({ $seconds } saniye kaldı).</small>
battle-turn-volley-html = Sıra sende<small>: { $count } kare seç.</small>
battle-turn-volley-timed-html = Sıra sende<small> ({ $seconds } saniye kaldı): { $count } kare seç.</small>
battle-turn-volley-named-html = Sıra sende, { $name }<small>: { $count } kare seç.</small>
battle-turn-of-html = Sıra: { $name }.
battle-aim-weapon-html = { $weapon } ile nişan al.
battle-aimed-cell = Hedef: { $cell }.
battle-aimed-weapon = { $weapon } hazır.
battle-aim-check = Hedeflere bak, sonra ateş et.
battle-aim-more = { $count } kare daha seç.
battle-confirm-blitz = Sağanak hazır. Herhangi bir kare seç.
battle-confirm-cell = Ateş için { $cell } karesine yine dokun.
battle-pass-device = Turu bitir, sonra cihazı ver.

battle-sending = Gönderiliyor…
battle-outgoing = Ateş!
battle-incoming = Dikkat!
battle-aiming = { $name } nişan alıyor…
battle-next-player = Sıradaki: { $name }…

battle-hint-cell = İpucu: en iyisi { $cell }, isabet ihtimali { $chance }.
battle-hint-cell-estimated = İpucu: en iyisi { $cell }, isabet ihtimali yaklaşık { $chance }.
battle-hint-volley = İpucu: en çok isabet için { $shots }.
battle-reason-in-line = İsabetlerle aynı hizada.
battle-reason-beside-hit = { $cell } karesinde vurulan gemi o yöne sığıyor.
battle-reason-fits = Oraya hâlâ gemi sığıyor.
battle-reason-most-room = Gemiler için en geniş yer orası.

battle-log = Defter
battle-log-title = Seyir defteri
battle-log-empty = Henüz atış yapılmadı.
battle-log-list = Atışlar
battle-log-struck = Atışların düştüğü yerler: { $cells }.
battle-log-hit = { $cell } (isabet)
battle-log-ship = { $cell } ({ $ship })

battle-unnamed-player = Oyuncu
battle-end-draw = Berabere
battle-end-left =
    { $who ->
        [you] Oyundan ayrıldın
       *[other] { $who } oyundan ayrıldı
    }
battle-end-victory = { $count } atışta zafer
battle-end-victory-time = Süre bitti, kazandın
battle-end-victory-resignation = Rakip pes etti, kazandın
battle-end-defeat = Yenilgi
battle-end-defeat-time = Süre bitti, kaybettin
battle-end-defeat-resignation = Pes ettin
battle-end-wins = { $name }, { $count } atışta kazandı
battle-end-wins-time = Süre bitti, { $name } kazandı
battle-end-wins-resignation = Rakibi pes etti, { $name } kazandı

battle-story-won-by-shot = Tek atış farkla zafer
battle-story-lost-by-shot = Tek atış farkla yenilgi
battle-story-close =
    { $who ->
        [you] Bir isabet daha alsan son gemin batacaktı.
       *[other] { $who } bir isabet daha alsa son gemisi batacaktı.
    }
battle-story-lost-by-ship = Tek gemi farkla yenilgi
battle-story-one-left = { $name } tek gemiyle kalmıştı.
battle-story-lead-lost =
    { $count ->
        [2] İki
        [3] Üç
        [4] Dört
        [5] Beş
        [6] Altı
        [7] Yedi
        [8] Sekiz
       *[9] Dokuz
    } gemi öndeydin
battle-story-comeback =
    { $count ->
        [2] İki
        [3] Üç
        [4] Dört
        [5] Beş
        [6] Altı
        [7] Yedi
        [8] Sekiz
       *[9] Dokuz
    } gemi geriden gelen zafer
battle-story-no-miss = Her atış isabet
battle-story-no-scratch = Hiç vurulmadan zafer
battle-story-last-ship = Son gemiyle zafer
battle-story-no-loss = Gemi kaybetmeden zafer

battle-account-won =
    { $who ->
        [you] { $loser } karşısında { $time } içinde kazandın
       *[other] { $who }, { $loser } karşısında { $time } içinde kazandı
    }
battle-account-lost = { $name }, { $time } içinde { $shots } atışla kazandı
battle-account-drawn = { $shots } atış ve { $time } sonunda iki tarafın da { $hits } isabeti var
battle-account-stopped =
    { $who ->
        [you] { $shots } atış ve { $time } sonunda { $hits }–{ $other_hits } isabetle kazandın
       *[other] { $who }, { $shots } atış ve { $time } sonunda { $hits }–{ $other_hits } isabetle kazandı
    }
battle-account-hinted = ipucu alındı, sıralamaya girmez
battle-account-series = genel skor { $score }
battle-account-best = yeni rekor
battle-account-own-best = yeni rekorun
battle-account-place = sıralamada { $place } numara

battle-figure-shots = Atış
battle-advice = Öneri:
battle-advice-link = Alıştırma yap
battle-change-game = Başka oyun
battle-share = { $result }: { $players }, Amiral Battı.
battle-share-sender = Ben
