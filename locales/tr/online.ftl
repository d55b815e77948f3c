online-play-friend = Arkadaşla oyna
online-find-opponent = Rakip bul

online-title = { $names } ile { $game }
online-title-unjoined = Arkadaşla { $game }
online-timing-none = Süre sınırı yok
online-timing-live = Kişi başı { $minutes } dakika
online-timing-increment = { online-timing-live }, hamle başına { $seconds } saniye ek süre
online-timing-days = Hamle başına { $days } gün
online-minutes-left = { $minutes } dakika kaldı
online-hours-left = { $hours } saat kaldı
online-days-left = { $days } gün kaldı
online-standing-unjoined = Arkadaşın bekleniyor
online-standing-suspended = Herkes dönene kadar mola
online-standing-own-move = Sıra sende
online-standing-other-move = Sıra rakipte
online-standing-spectator = İzliyorsun
online-standing-rematch = Rövanş istedin
online-rating-provisional = { $points }, yeni

online-list-label = Çevrim içi oyunlar
online-list-open = Aç
online-list-unknown = Çevrim içi oyun
online-list-awaited = Sunucu bekleniyor

online-connecting = Bağlanılıyor…
online-unreachable = Sunucuya ulaşılamıyor. Ulaşılır ulaşılmaz oyun açılacak.
online-missing-title = Bu oyun açılamıyor
online-missing-address = Adresin tamamını kopyaladığından emin ol.
online-missing-expired = Kimse katılmazsa davet silinir.
online-missing-unreadable = Sunucudan okunamayan bir şey geldi. Yeniden deneniyor…

online-invitation-label = Davet
online-invitation-qr = Linkin karekodu
online-invitation-link = Davet linki
online-invitation-title = Arkadaşını davet et
online-invitation-code = Kod
online-invitation-send = Linki gönder
online-invitation-copy = Linki kopyala
online-invitation-copied = Kopyalandı. Yapıştırıp arkadaşına gönder.
online-invitation-selected = Seçili linki kopyala.
online-invitation-meanwhile = Beklerken başlayabilirsin.
online-invitation-joined = { $names } katıldı.

online-join-title = { $names } ile oyna
online-join-title-unnamed = Davetlisin
online-join-name = Adın
online-join-name-placeholder = İsteğe bağlı
online-join = Katıl
online-join-help-html = Ücretsiz, hesap da gerekmez. İstersen <a href="{ $link }">yalnızca izle</a>.
online-join-full = Bu oyun dolu, o yüzden izliyorsun.

online-players-label = Oyuncular
online-here-html = <bdi translate="no">{ $name }</bdi><span class="presence"> burada</span>
online-away-html = <bdi translate="no">{ $name }</bdi><span class="presence"> uzakta</span>
online-here-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> burada</span>
online-away-rated-html = <bdi translate="no">{ $name }</bdi><span class="rating"> ({ $rating })</span><span class="presence"> uzakta</span>
online-countdown-own = Başla: { $time }
online-countdown-other = Rakip: { $time }
online-call-off = İptal et
online-call-off-title = Oyun iptal edilsin mi?
online-call-off-cost = Oyun başlamadı; galibiyet de sayılmaz, yenilgi de.
online-call-off-cost-queue = Galibiyet de sayılmaz, yenilgi de. Sık iptal edersen sonraki oyun için daha çok beklersin. Rakibin seni beklettiyse bu sayılmaz.
online-call-off-confirm = Evet, iptal et
online-call-off-back = Oyuna devam

online-chat = Sohbet
online-phrase-hello = Merhaba!
online-phrase-luck = Bol şans!
online-phrase-nice = İyi oynadın!
online-phrase-ouch = Eyvah!
online-phrase-wait = Hemen dönerim.
online-phrase-thanks = Oyun için teşekkürler!
online-chat-said = { $who }: { $phrase }
online-chat-hide = Sohbeti gizle
online-chat-hide-detail = Başkalarının söylediklerini görmezsin.
online-notifications = Bildirimler
online-notifications-detail = Bu sekme arka planda açıkken sıra sana gelirse haber verir.
online-notifications-denied = Bu tarayıcı Wardroom bildirimlerine izin vermiyor.

online-reconnecting = Yeniden bağlanılıyor… Oyunun güvende. Sunucu kapalıysa bu süre geri verilir.
online-move-unanswered = Son hamlen hâlâ yolda.
online-move-unsaved = Sunucu hamleni şu an kaydedemiyor. Yeniden gönderiliyor.
online-accept = Kabul et
online-decline = Reddet
online-draw-offered = { $name } beraberlik öneriyor.
online-draw-offered-own = Beraberlik önerdin.
online-draw-declined = { $name } beraberliği reddetti.
online-claim-absent = { $names } bir süredir yok.
online-claim-no-result = Bekleyebilir ya da oyunu sonuçsuz iptal edebilirsin.
online-claim-no-winner = Bekleyebilir ya da oyunu tek bir kazanan olmadan bitirebilirsin.
online-claim-own-win = Bekleyebilir ya da oyunu bitirip kazanabilirsin.
online-claim-other-win = Bekleyebilir ya da oyunu bitirebilirsin. Bitirirsen önde olan { $name } kazanır.
online-claim-cancel = İptal et
online-claim-end = Oyunu bitir
online-claim-win = Galibiyeti al
online-claim-wait = Bekle

online-ended-no-winner = Oyun tek bir kazanan olmadan bitti.
online-ended-won = Kazandın.
online-ended-won-time = Rakibin süresi bitti, kazandın.
online-ended-won-resignation = Rakip pes etti, kazandın.
online-ended-lost = Kaybettin.
online-ended-lost-time = Süren bitti, kaybettin.
online-ended-lost-absence = Bir oyuncu uzun süre dönmediği için kaybettin.
online-called-off-title = Bu oyun iptal edildi
online-called-off-by =
    { $who ->
        [you] Sen iptal ettin.
       *[other] { $who } iptal etti.
    }
online-called-off-expired = Kimse zamanında katılmadı.
online-called-off-not-begun = Bir oyuncu başlamadığı için iptal edildi.
online-called-off-outage = Sunucu kesintisinden sonra bir oyuncu dönmediği için iptal edildi.
online-called-off-no-result = Oyunun sonucu yok.
online-back-to-lobby = Lobiye dön
online-new-opponent = Yeni rakip
online-rated-html = <a href="{ $link }">Reytingin</a> artık { $points } ({ $gain }).
online-rated-provisional-html = <a href="{ $link }">Reytingin</a> artık { $points } ({ $gain }). On oyundan sonra oturur.
online-unrated-own-guest-html = Reyting kazanmak için <a href="{ $link }">kaydol</a>.
online-unrated-other-guest-html = Misafirle oynanan oyun reytingi etkilemez.
online-unrated-too-often-html = Reytingi etkilemez: bu hafta beş kez karşılaştınız.

online-rematch = Rövanş
online-rematch-asked = { $names } rövanş istiyor.
online-rematch-asked-own = Rövanş istedin.
online-rematch-left = { $name } ayrıldı.
online-rematch-awaits-one = { $name } bekleniyor.
online-rematch-awaits-several = Diğerleri bekleniyor.
online-rematch-withdraw = Geri çek
online-rematch-declined = { $name } rövanşı reddetti.
online-rematch-withdrawn = { $name } rövanştan vazgeçti.

online-news = { $title }: { $news }
online-news-said = { $name } diyor ki: “{ $phrase }”
online-news-turn = Sıra sende.
online-news-begun = Oyun başladı.
online-news-open = Oyuna git
online-tab-turn = Sıra sende
online-tab-over = Oyun bitti
online-notification-turn = Sıra sende: { $title }
online-notification-over = Oyun bitti: { $title }

online-queue-label = Kuyruk
online-queue-waiting = { $game } kuyruğundasın
online-queue-reconnecting = Kuyruğa yeniden bağlanılıyor
online-queue-leave = Aramayı bırak

online-signed-out = { $name } hesabındaki oturumun kapandı.
online-misread = Sunucudan bu sayfanın okuyamadığı bir şey geldi. Yeniden istenecek. Sayfayı yenilemek işe yarayabilir.
