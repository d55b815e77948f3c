solo-board = Düşman suları
solo-roster = Düşman gemileri
solo-field = Ateş edilecek kare
solo-fire = Ateş
solo-miss = { $cell }: ıska.
solo-hit = { $cell }: isabet.
solo-hit-ship = { $cell }: { $ship } vuruldu.
solo-sunk = { $cell }: { $ship } battı, { $length } kare, { $ends }.

solo-begin = Bir kare seç. Sana ateş eden yok, acele etme.
solo-all-sunk = Hepsi { $shots } atışta battı.
solo-under-par = Hepsi { $shots } atışta battı; Amiral’den { $margin } az.
solo-at-par = Hepsi { $shots } atışta battı; Amiral’le aynı.
solo-over-par = Hepsi { $shots } atışta battı; Amiral’den { $margin } fazla.
solo-shots = Atış
solo-par = Amiral’in atışı
solo-streak = Günlük seri

solo-spoiler = Önce oyna
solo-spoiler-today = Bu, bugünkü savaşın tekrarı ve gemilerin yerini gösteriyor. Önce savaşı oyna ya da linki yarın aç.
solo-spoiler-day = Bu link { $date } gününün gemilerini gösteriyor. Önce o günün savaşını oyna.
solo-spoiler-action = Günün savaşı

puzzle-loading = Bulmaca hazırlanıyor…
puzzle-failed = Bulmaca hazırlanamadı.
puzzle-help = Her durumda işe yarayan atışları bul. Şans eseri vuramazsın. Gemiler birbirine değebilir.
puzzle-task-one = { $length } karelik bir gemiyi batır.
puzzle-task-alike = Her biri { $length } karelik iki gemiyi batır.
puzzle-task-two = { $lengths } karelik iki gemiyi batır.
puzzle-allowance = { $misses } ıska hakkın var.
puzzle-guidance = Şimdi { $cell } işe yarar.
puzzle-solved = Çözdün! Gemiler nerede olursa olsun atışların işe yarardı.
puzzle-escaped = Iska hakkın bitti. { $cell } yanlış atıştı: cevap hâlâ { $places } olabilirdi.
puzzle-length = Gemi boyu
puzzle-lengths = Gemi boyları
puzzle-misses-left = Iska hakkı
puzzle-solved-count = Çözülen
puzzle-result-solved = Çözdün
puzzle-result-failed = Olmadı
puzzle-try-again = Yine dene
puzzle-guide = Göster

puzzle-title = Bulmaca
puzzle-level = Seviye { $level }/10
puzzle-level-up = { $level }. seviyeye çıktın
puzzle-next = Yeni bulmaca
puzzle-step-up = İlk denemede çözdün, bir basamak çıktın.
puzzle-step-down = İlk denemede çözemedin, bir basamak indin.
puzzle-no-step = Yalnızca ilk deneme sayılır.
puzzle-at-top = Zirvedesin.
puzzle-to-top = Zirveye { $steps } basamak kaldı.
puzzle-to-level = { $level }. seviyeye { $steps } basamak kaldı.
puzzle-to-lessons-detail = Birer dakikalık altı ders
puzzle-to-daily = Günün bulmacası
puzzle-to-daily-detail = Herkes için aynı

lesson-page = Öğren
lesson-motto = Daha iyi nişan almanın altı yolu. Her biri bir dakika.
lesson-done = , bitti.
lesson-to-puzzles = Bulmacaları dene
lesson-all = Tüm dersler
lesson-place = Ders { $number }/6
lesson-exercise = Bulmaca
lesson-exercise-place = { $number }/2
lesson-well-done = Aferin
lesson-one-more = Bir daha
lesson-learned = Ders tamam
lesson-next = Sıradaki: { $title }

lesson-room = Boşluğu say
lesson-room-idea = Kalan en küçük gemiden kısa bir boşluğa asla ateş etme.
lesson-room-first = 4 karelik gemiyi bul. Her boşluğu yatay ve dikey say: yalnızca biri yeterince uzun.
lesson-room-second = Şimdi gemi 3 karelik. Tahtanın yarısı boş görünüyor ama gemi tek bir yere sığıyor.

lesson-finish = Başladığın işi bitir
lesson-finish-idea = Bir gemiyi vurunca, diğerlerini aramadan önce onu batır.
lesson-finish-first = Aynı hizada iki isabet, bir uçta da ıska var. Geminin gerisi tek bir yönde olabilir.
lesson-finish-second = Bir gemi vuruldu, biri hâlâ saklı. İlkini batır, sonra kalan boşluğa bak.

lesson-probe = Sığdığı yönü dene
lesson-probe-idea = İsabetten sonra, geminin en rahat sığdığı yönü dene.
lesson-probe-first = 4 karelik bir gemi vuruldu. Bir yönü denemeden önce gemi oraya sığıyor mu, bak.
lesson-probe-second = Bu gemi iki yöne de sığıyor. Bulunma ihtimali en yüksek kareden başla.

lesson-open-water = Açık denize nişan al
lesson-open-water-idea = Gemilerin en rahat sığdığı bölgeye nişan al: kenarlardan ve eski atışlardan uzağa.
lesson-open-water-first = Gemi üç yerde olabilir. Bunlardan ikisinin ortak karesini bul.
lesson-open-water-second = Kenara ya da eski bir ıskaya yakın atış az yeri yoklar. En geniş boşluktan başla.

lesson-net = Doğru aralık bırak
lesson-net-idea = Kalan en küçük gemi 3 karelikse üç karede bir ateş et.
lesson-net-first = Bu şeritte 3 karelik bir gemi var. Uçtan üçüncü kareye ateş et: gemi onun arkasına sığamaz.
lesson-net-second = Bu gemi yalnızca 2 karelik, o yüzden iki karede bir ateş et.

lesson-touching = Yan yana iki gemi
lesson-touching-idea = Bir isabet dizisinin iki ucu da ıskaysa ve batan yoksa orada iki gemi vardır.
lesson-touching-first = İki isabet var, iki uç da ıska, ama batan yok. İsabetler ayrı gemilerde.
lesson-touching-second = Aynı hizada dört isabet var ama en uzun gemi 3 karelik. Birinin bitip diğerinin başladığı yeri bul.
