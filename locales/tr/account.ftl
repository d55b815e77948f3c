account-title = Hesap
account-insecure = Bu sayfanın bağlantısı güvenli değil; ağdaki başkaları şifreni okuyabilir. Misafir olarak oynayabilirsin. Hesap için https ile başlayan bir adres ya da sunucunun kendi makinesinde localhost kullan.

account-name = Ad
account-password = Şifre
account-current-password = Şimdiki şifre
account-new-password = Yeni şifre
account-password-placeholder = En az 8 karakter
account-recovery-code = Kurtarma kodu

account-purpose = Hesap şart değil ama adını korur, reyting kazandırır ve çevrim içi oyunlarını başka cihazlara taşır.
account-way = Ne yapalım?
account-way-create = Kaydol
account-way-sign-in = Giriş yap
account-way-recover = Kurtar
account-create = Hesap aç
account-sign-in = Giriş yap
account-recover = Hesabı kurtar
account-games-question = Buradaki oyunlar kimin?
account-games-own = Benim
account-games-other = Benim değil
account-games-count = Bu tarayıcıda bir misafirin { $count } çevrim içi oyunu var.
account-games-own-fate = Seninkiler hesabında kalır.
account-games-other-fate = Başkasınınkiler sen çıkış yapana kadar gizlenir.
account-games-unanswered = Önce bu tarayıcıdaki çevrim içi oyunların senin olup olmadığını seç.

account-code-title = Kurtarma kodunu sakla
account-code-help = Wardroom e-posta adresini bilmez. Şifreni unutursan yalnızca bu kodla girebilirsin. Kod bir kez gösterilir.
account-code-download = Dosyaya kaydet
account-code-done = Kaydettim
account-code-file =
    Wardroom hesabı: { $name }
    Kurtarma kodu: { $code }

account-guest = Çevrim içi oyunlara misafir olarak katılıyorsun. Bu bilgisayarı başkaları da kullanıyor mu?
account-leave = Bu bilgisayardan ayrıl
account-leave-title = Bu bilgisayardan ayrılıyor musun?
account-leave-detail = Çevrim içi sonuçların ve Ayarlar’daki adın bu tarayıcıdan silinir; süren oyunlarına kimse dönemez. Bunları saklamak istersen hesap aç.
account-leave-confirm = Ayrıl
account-leave-done = Çevrim içi oyunların ve adın bu tarayıcıdan silindi.

account-signed-in-html = <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a> olarak giriş yaptın.
account-to-lobby = Lobiye git
account-sign-out = Çıkış yap
account-sign-out-done = Çıkış yaptın.
account-change-password = Şifreyi değiştir
account-change-password-help = Diğer cihazlarından çıkış yapılır ve sana yeni bir kurtarma kodu verilir.
account-change-password-done = Şifren değişti, diğer cihazlarından çıkış yapıldı.
account-download = Verilerimi indir
account-delete = Hesabımı sil
account-delete-title = Hesabın silinsin mi?
account-delete-detail = Süren oyunlarında pes etmiş sayılırsın; adın ve reytinglerin kalıcı olarak silinir. Oyunlar rakiplerinde, adın olmadan kalır. Tek başına oynadıkların bu tarayıcıda kalır.
account-delete-confirm = Kalıcı olarak sil
account-delete-done = Hesabın silindi.

transfer-title = Oyunlarını taşı
transfer-detail = Tarayıcılar arasında, hesap açmadan
transfer-leave-title = Bu tarayıcıdan
transfer-leave-help = Çevrim içi oyunlarını başka bir tarayıcıya, cihaza ya da yüklediğin uygulamaya taşımak için link ve kod al. Tek başına oynadıkların burada kalır.
transfer-leave-action = Link ve kod al
transfer-link = Oyunlarını taşıyan link
transfer-copied = Kopyalandı. Diğer tarayıcıya yapıştır.
transfer-code-help = Linki diğer tarayıcıda aç ya da kodu oradaki ana sayfaya yaz. Bir saat geçerlidir, bir kez kullanılır. Kimseye verme: kim kullanırsa oyunların ona geçer.
transfer-left = Oyunların diğer tarayıcıya taşındı.
transfer-arrive-title = Bu tarayıcıya
transfer-arrive-help = Misafirsen oyunların, onlara katıldığın tarayıcıda kalır. Bu, bir mesajlaşma uygulamasının tarayıcısı da olabilir. Orada sırayla Ayarlar, Hesap ve “Oyunlarını taşı” bölümlerini aç. Aldığın kodu buraya yaz.
transfer-arrive-by-link = Bu linki oluşturan tarayıcıdaki çevrim içi oyunlar buraya taşınır.
transfer-arrive-action = Oyunlarımı buraya getir
transfer-arrived = Oyunların artık bu tarayıcıda.
transfer-to-account = Oyunlar { $name } adlı hesabına eklenecek.
transfer-sign-in-html = Hesapla oynadıysan bunun yerine <a href="{ $link }">giriş yap</a>.
transfer-own-game = Bu oyun senin mi? Yerin, oyuna katıldığın tarayıcıda duruyor. Onu buraya getirebilirsin.
transfer-own-game-action = Buraya getir
transfer-own-invitation-html = Bu senin kendi oyunun mu? <a href="{ $link }">Bu tarayıcıya getir</a>.
transfer-from-game = Başka tarayıcıya taşı
