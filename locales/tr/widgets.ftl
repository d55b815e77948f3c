ui-avatar-anchor = Çapa
ui-avatar-compass = Pusula
ui-avatar-helm = Dümen
ui-avatar-lighthouse = Deniz feneri
ui-avatar-whale = Balina
ui-avatar-octopus = Ahtapot
ui-avatar-gull = Martı
ui-avatar-sloop = Yelkenli
ui-avatar-lifebuoy = Can simidi
ui-avatar-trident = Üç dişli mızrak

ui-more = Diğer
ui-change = Değiştir
ui-front-page = Ana sayfaya dön
ui-music = Müzik
ui-sound-effects = Ses efektleri
ui-name-too-long = Ad en çok { $count } karakter olabilir.
ui-step-first = İlk
ui-step-previous = Önceki
ui-step-next = Sonraki
ui-step-last = Son

ui-loading = Yükleniyor
ui-result = Sonuç
ui-link-column = Link

ui-show-fewer = Daha az göster
ui-show-more = Daha fazla (toplam { $total })

ui-copied = Kopyalandı. İstediğin yere yapıştır.
ui-copy-refused = Bu tarayıcı kopyalamadı. Seçip kendin kopyala.
ui-file-unreadable = Tarayıcı dosyayı açamadı.
ui-check-connection = Bağlantını kontrol et.

ui-moments = Önemli anlar
ui-moment-lesson = Ders: { $title }
ui-moment-answer = Cevabı göster
ui-moment-try = Yine dene
ui-graph-summary = { $title }: ilk { $first }, en düşük { $lowest }, en yüksek { $highest }, son { $last }
ui-graph-unknown = { $title }: ilk, en düşük, en yüksek ve son değer bilinmiyor

ui-plot-first = ilk
ui-plot-latest = son

ui-storage-unsaved = Bu tarayıcının depolama alanı dolu ya da engellenmiş. Oynayabilirsin ama hiçbir şey kaydedilmez.
ui-storage-damaged = Bazı kayıtlar okunamadı ve değiştirilmeden kenara ayrıldı: { $damaged } bozuk kayıt.
ui-storage-newer = Bazı kayıtlar okunamadı ve değiştirilmeden kenara ayrıldı: daha yeni bir Wardroom sürümünden { $newer } kayıt.
ui-storage-damaged-and-newer = Bazı kayıtlar okunamadı ve değiştirilmeden kenara ayrıldı: { $damaged } bozuk kayıt ve daha yeni bir Wardroom sürümünden { $newer } kayıt.
ui-storage-dismiss = Kapat
ui-storage-download = İndir
ui-storage-delete = Sil
ui-storage-delete-title = Okunamayan kayıtlar silinsin mi?
ui-storage-delete-detail = Geri getirilemezler; lazım olabilirse önce indir.
