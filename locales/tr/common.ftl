-decimal-mark = ,
-group-mark = .
percent = %{ $number }
percent-under-one = <%1
list-middle = { $list }, { $next }
list-end = { $list } ve { $last }
sentences = { $first } { $second }

duration-seconds = { $seconds } saniye
duration-minutes = { $minutes } dakika
duration-minutes-seconds = { duration-minutes } { duration-seconds }
duration-hours-minutes = { $hours } saat { duration-minutes }
date =
    { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    } { $year }
date-and-time = { $date }, { $time }

game-name =
    { $game ->
       *[battleship] Amiral Battı
        [chess] Satranç
        [words] Kelime
    }
ship-name =
    { $ship ->
        [cutter] Hücumbot
        [destroyer] Muhrip
        [submarine] Denizaltı
        [cruiser] Kruvazör
        [battleship] Amiral Gemisi
        [carrier] Uçak Gemisi
       *[dreadnought] Dretnot
    }
x-ship-my =
    { $ship ->
        [cutter] Hücumbotum
        [destroyer] Muhribim
        [submarine] Denizaltım
        [cruiser] Kruvazörüm
        [battleship] Amiral Gemim
        [carrier] Uçak Gemim
       *[dreadnought] Dretnotum
    }
x-ship-your =
    { $ship ->
        [cutter] Hücumbotun
        [destroyer] Muhribin
        [submarine] Denizaltın
        [cruiser] Kruvazörün
        [battleship] Amiral Gemin
        [carrier] Uçak Gemin
       *[dreadnought] Dretnotun
    }
x-ship-accusative =
    { $ship ->
        [cutter] Hücumbotu
        [destroyer] Muhribi
        [submarine] Denizaltıyı
        [cruiser] Kruvazörü
        [battleship] Amiral Gemisini
        [carrier] Uçak Gemisini
       *[dreadnought] Dretnotu
    }
ship-numbered = { $ship } { $numeral }
weapon-name =
    { $weapon ->
       *[bomb] Bomba
        [missile] Füze
        [blitz] Sağanak
        [nuke] Nükleer
    }

you = Sen
guest = Misafir
former-player = Eski oyuncu
player-numbered = Oyuncu { $number }
seat-white = Beyaz
seat-black = Siyah
versus = { $first } – { $second }

level-recruit = Acemi
level-easy = Kolay
level-medium = Orta
level-hard = Zor
level-cadet = Harbiyeli
level-ensign = Asteğmen
level-lieutenant = Teğmen
level-captain = Kaptan
level-admiral = Amiral
manner-battle-recruit = İsabetten sonra bile rastgele ateş eder.
manner-battle-easy = Rastgele ateş eder ama vurduğu gemiyi batırır.
manner-battle-medium = İki karede bir dener, sonra isabetleri izler.
manner-battle-hard = Gemilerinin olabileceği yerleri sayar, en iyi kareye ateş eder.
manner-battle-admiral = Plan yapar, iyi saklanır, gemilerini nereye koyduğunu öğrenir.
manner-chess-recruit = Alabileceği en büyük taşı kapar, yoksa rastgele oynar.
manner-chess-cadet = Taşların yerini bilir ama onları sık sık korumasız bırakır.
manner-chess-ensign = Basit tehditleri görür, bazen büyük hata yapar.
manner-chess-lieutenant = Korumasız her taşı alır ama uzun planları kaçırır.
manner-chess-captain = Güçlü bir kulüp oyuncusu gibi oynar.
manner-chess-admiral = Süre yettiğince derin düşünür, hiç açık vermez.
manner-words-cadet = Kısa kelimeler yazar, tahtada 200 puan kadar toplar.
manner-words-ensign = Daha uzun kelimeler yazar, tahtada 250 puan kadar toplar.
manner-words-captain = Her kelimeyi bilir, hep en yüksek puanı alır.
manner-words-admiral = Elinde kalacak taşları ve oyun sonunu da hesaplar.

close = Kapat
cancel = Vazgeç
retry = Yine dene
reload = Yenile
play = Oyna
play-chess = Satranç oyna
play-words = Kelime oyna
play-again = Yine oyna
resume = Sürdür
review = Analiz
share = Paylaş
