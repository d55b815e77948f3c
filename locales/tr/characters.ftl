character-name =
    { $character ->
        [pip] Bıdık
        [cook] Aşçıbaşı
        [plumb] Nizam Bey
        [finch] Dr. Şifa
        [vane] Kaptan Ayaz
       *[admiral] Amiral
    }
character-motto =
    { $character ->
        [pip] Ben su sıçratmayı seviyorum, o kadar.
        [cook] Bir lokma aldım mı tabağı sıyırırım.
        [plumb] İki karede bir, sırasıyla.
        [finch] Hiç acımayacak. Belki azıcık.
        [vane] Olabileceğin her yeri saydım.
       *[admiral] Geçen sefer nereye sakladığını biliyorum.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            Merhaba! Bum yapan düğme bu mu?
            Benimkileri çok ama çok iyi sakladım.
            Büyük topu ben atayım mı? N’olur!
            Beslenmemi getirdim. Hadi oynayalım!
            Bugün dümeni bana verdiler!
        [gain]
            Batırdım! Gören oldu mu?
            Aa, { x-ship-your } oradaymış! Pardon!
            Hem de gözüm kapalı!
            Gluk, gluk, gluk!
            Aşçıbaşı bunu duysun hele!
            Bilerek yaptım. Galiba.
            Güle güle, { $ship }!
            Demek toplar bu işe yarıyormuş!
            Şimdi madalya alacak mıyım?
            Kocaman baloncuklar çıktı!
            Özür dilerim! Ama azıcık!
            Ben bu işi kapıyorum!
            Hayatımın en güzel günü!
        [loss]
            Ya! En sevdiğim oydu!
            { x-ship-my }! Daha yeni almıştım!
            Eyvah. Kaptana söyleme.
            Tostum o gemideydi!
            Batan gemi geri çıkar mı?
            Vay! Bir daha yap! Yok, dur.
            Orada olduğunu nereden bildin?
            Çoraplarım o gemide kaldı.
            Herkes minik kayıklara!
            Bu çok gürültülü oldu.
            Balıklara hediye: bir { $ship }.
            Öyle dibe gitmesi normal mi?
            Onun adını Pamuk koymuştum.
        [own-misses]
            Şap! Şup! Çok eğlenceli!
            Galiba bir balığı korkuttum.
            Gemi koyduğuna emin misin?
            Denizi fena benzettim!
            Resim çiziyorum. Ördek olacak.
            O piti piti, karamela… cup!
            Topu ters mi tutuyorum acaba?
            Bir kez daha sıçratayım, sonra ciddiyim.
        [rival-misses]
            Sen de su sıçratmayı seviyorsun!
            Şapkamı ister misin? Uğurludur.
            Martıları ıslatıyorsun.
            Ben de çok ıskalarım. Üzülme!
            Devam! Deniz azalıyor.
            Bulamaz ki! Bulamaz ki!
            Elma dersen de çıkmam!
            Bak, çıtım çıkmıyor.
        [own-last-ship]
            Bir tane mi kaldı? Bir sürü vardı!
            Şşşt, minik gemi. Nefesini tut.
            Ben şapkamın altına saklandım.
            N’olur bunu bulma!
            Son gemi! Herkes sıkışsın!
        [rival-last-ship]
            Tek gemi mi kaldı? Sahi mi?
            Önüm, arkam, sağım, solum sobe!
            Karnımda kelebekler uçuyor.
            Kazanmak böyle bir şey mi?
            Bir tane kaldı! Bire kadar sayabilirim!
        [own-comeback]
            Yetiştim! Nasıl yaptım ki?
            Bak, şimdi eşitiz!
            Hiç uğraşmadım bile. Tamam, uğraştım.
        [rival-comeback]
            Ama ben kazanıyordum!
            Dur, dur, böyle konuşmamıştık!
            Mahsus yeniliyormuşsun!
        [won]
            Kazandım mı? KAZANDIM!
            Gemideki herkese anlatacağım!
            Hiç böyle olmazdı! Bir daha, bir daha!
            Şimdi ben Amiral mi oldum?
            Sonrakini sen kazanırsın. Belki.
        [lost]
            Kazandın! Çok güzeldi. Bir daha?
            Vay. Bana da öğretir misin?
            Ama en güzel suyu ben sıçrattım.
            Bir dahakine nişan alacağım!
            İyi oyundu! Bana kuru çorap lazım.
       *[drawn]
            İkimiz de kazandık! Öyle oluyor mu?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            Buyur, otur. Günün yemeği senin filon.
            Fırın sıcak, toplar da öyle.
            Umarım aç gelmişsindir.
            Önce ellerini yıka. Sonra savaşırız.
            Çabuk ol. Ocakta yemeğim var.
        [gain]
            Çek bir { $ship }, iyi pişmiş!
            Dışı çıtır çıtır!
            Çorbada bunun da tuzu olsun.
            Nefis. Sırada ne var?
            Bol tuzlu suyla servis edilir.
            Tabakta bırakmam, arkamdan ağlar.
            Doğradım, kavurdum, batırdım.
            Bir { $ship }, ha? O daha meze.
            Bir tutam pul biberi eksikti.
            Nar gibi kızardı!
            İki numaralı masa, geminiz hazır.
            Mmm. Zafer tadında.
            Mantı gibi dibe çöktü.
        [loss]
            { x-ship-my }! Börekler oradaydı!
            Şimdi çorba çok tuzlu oldu.
            Gitti bütün soğanlarım.
            Bari döküm tavamı bıraksaydın!
            Bu akşam sana tatlı yok.
            Yanık kokuyor. Ha, benmişim.
            Üç haftalık peynirdi o.
            Pişmiş aşa su kattın.
            Köpek balıklarına ziyafet çıktı.
            Kim ızgara { $ship } istedi?
            Önce baklavayı kurtarın! Sonra tayfayı!
            Ninemin tarifleri! Sırılsıklam!
            Bu acı bana bile fazla.
        [own-misses]
            Ben sadece kazanı karıştırıyorum.
            Koca çorba, içinde tek köfte yok.
            İyi yemek kısık ateşte pişer.
            Neyse, akşama bol balık var.
            Topa kim un doldurdu?
            Kepçeyle daha iyiyimdir.
            Bugün oltaya gelen yok.
            Tava daha kızmadı herhalde.
        [rival-misses]
            Sağ ol. Balıklar haşlandı.
            Aç karnına nişan alınmaz.
            Bir simit ye, yine dene.
            Karıştırmaya devam. Koyulaşır.
            Bunca su var, bir çay demleyen yok.
            Daha var mı? Ben patates soyayım.
            İlk gözlemeyi ben bile yakarım.
            Havuç göze iyi gelir, bilirsin.
        [own-last-ship]
            Tek gemim kaldı, mutfak da onda!
            Çek elini. Bu son dilim.
            Kiler tamtakır.
            Herkes kafasına tencere geçirsin!
            Kazanın dibini kazıyorum.
        [rival-last-ship]
            Sıra geldi tatlıya.
            Tek lokma kaldı.
            En güzelini hep sona saklarım.
            Bir taneye daha yerim var.
            Hesabı hazırlayın.
        [own-comeback]
            Hamur gibiyim, yavaş kabarırım.
            Sadece demlenmeye bırakmıştım.
            Zeytinyağı gibi üste çıktım!
        [rival-comeback]
            Havam kek gibi söndü.
            Bir arkamı döndüm, süt taştı!
            Sana ikinci tabağı kim verdi?
        [won]
            Bitti! Bulaşıklar senden.
            Güzel sofraydı. Yine bekleriz!
            Kırıntı bile kalmadı.
            Ellerime sağlık.
            Üzülme. Sütlaç var.
        [lost]
            Eh, ayvayı yedim.
            Çift porsiyon tatlıyı hak ettin.
            Eline sağlık. Tarifi ne bunun?
            Bana yine patates yolu göründü.
            Evdeki bulgurdan da olduk.
       *[drawn]
            Yarı yarıya. Simit böler gibi.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            İyi günler. Tam vaktinde başlıyoruz.
            Bütün kalemlerimi açtım.
            Bir planım var. Sayfaları numaralı.
            Lütfen düzenli batırınız.
            Bütün gemiler sayıldı. İki kez.
        [gain]
            Bir adet { $ship } listeden düşüldü.
            Tıpkı on ikinci sayfadaki gibi.
            Derli, toplu ve su altında.
            Batan gemi için şurayı imzalayınız.
            Sistem işliyor.
            Bunu B dosyasına koyuyorum: Batık.
            Tam programa uygun.
            { $ship } hatalı park etmişti.
            Dümdüz bir çizgi. Ne hoş.
            Tik. Tik atmaya bayılırım.
            Sayılacak bir şey eksildi.
            Yöntem, efendim. Daima yöntem.
            Makbuzunuzu yollarım.
        [loss]
            { x-ship-my }! Yeni boyatmıştım.
            Bu planda yoktu.
            Şimdi hesaplarım tutmuyor.
            Bunun bir formu var. Uzun bir form.
            O güverteyi yeni süpürmüştüm.
            Yönetmeliğe aykırı!
            En iyi cetvelim o gemideydi.
            Çok sert bir dilekçe yazacağım.
            Bir adet { $ship } kayıp. Eyvah.
            Notlarımı ıslattınız.
            Arada çirkin bir boşluk kaldı.
            Dört dakika uzanmam gerek.
            Bunun için kimden izin aldınız?
        [own-misses]
            Boş, boş, boş. Hepsi not edildi.
            Her ıska faydalı bir bilgidir.
            Plan doğru. Deniz yanlış.
            Gözlüğümü bir sileyim.
            Suyu ölçüyorum.
            Gemileriniz olması gereken yerde değil.
            Sabır. Kare sayısı belli.
            Bir de sağlamasını yapayım.
        [rival-misses]
            Size cetvel vereyim mi?
            Iskalarınızı tek tek not ettim.
            Bir sistem kurmayı denediniz mi?
            Denizin o kısmı tertemiz oldu.
            Devam ediniz. Sayfam doluyor.
            Her ıskada bir yer eksilir.
            Kareli defter tavsiye ederim.
            Bugün gidin, yarın gelin.
        [own-last-ship]
            Tek gemi. Hiç değilse sayması kolay.
            Planda bunun sayfası yok.
            Panik yok. Sıra numarası alınız.
            Şu an hafifçe endişeliyim.
            Bütün evrak bu gemide!
        [rival-last-ship]
            Listede tek madde kaldı.
            Çay saatine kadar biter.
            Son tiki hazırlıyorum.
            Geriye ortalığı toplamak kaldı.
            Sonuncuyu kıpırdatmayınız lütfen.
        [own-comeback]
            Yine eşitiz. Hesaplar denk.
            Plan yalnızca rötar yapmıştı.
            Düzen sağlandı.
        [rival-comeback]
            Ama deftere “öndeyim” yazmıştım!
            Silgimi nereye koydum?
            Eşit mi? Bir yanlışlık olmalı.
        [won]
            İşlem tamam, her şey yerli yerinde.
            Galibiyet. Altını iki kez çizeceğim.
            Teşekkürler. Pek muntazamdı.
            Dakikası dakikasına, planlandığı gibi.
            Yine buyurun. Kâğıdım bol.
        [lost]
            Tebrikler. Bana yeni bir plan lazım.
            Kontrol ettim, sahiden kazanmışsınız.
            Her ayrıntısı doğru. Tüh.
            Bunu “Bir Daha Asla” dosyasına koyuyorum.
            Notlarınızın fotokopisini alabilir miyim?
       *[drawn]
            Tastamam eşit. İçim rahatladı.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            İstediğin yere saklan. Saymayı bilirim.
            Gök açık. Tam av havası.
            Göster bakalım, ne öğrendin.
            Tahminle işim olmaz. Başlayalım mı?
            Acele etme. Benim işim kısa.
        [gain]
            { $ship }. Beklediğim gibi.
            Başka yerde olamazdı.
            Sayılar pek yalan söylemez.
            Sıradaki.
            Bu şans değildi.
            Gemi azaldı, saklanacak yer de.
            İyi saklanmış. Ama yetmedi.
            Hoşça kal, { $ship }.
            Çember daralıyor.
            Saydım. Attım. Battı.
            Tablo netleşiyor.
            Temiz iş, tayfalar.
            Haklı çıkmayı severim.
        [loss]
            İyi atış. Bu seferlik olsun.
            { x-ship-my }. Bunu unutmam.
            Hım. Sen de sayabiliyorsun.
            Bir kayıp. Henüz sorun değil.
            Şimdi dikkatimi çektin.
            Tayfayı toplayın. Ateşe devam.
            İyiydi. Sinir bozacak kadar.
            O { x-ship-accusative } severdim.
            Demek acemi değilsin.
            Herkes sakin olsun.
            İhtimaller biraz değişti.
            Ustalık mı, şans mı? Göreceğiz.
            Bunun hesabını sorarım.
        [own-misses]
            Düşük ihtimal. Ama imkânsız değil.
            Her ıska nerede olmadığını söylüyor.
            İyi saklanıyorsun. Şimdilik.
            Atışlar doğru, sonuçlar yanlış.
            İlginç. Çok ilginç.
            Denizde yer kalmıyor.
            Endişelenmiyorum. Sayıyorum.
            Şans senden yana. Rüzgâr döner.
        [rival-misses]
            Gemi nereye sığar, onu düşün.
            En geniş açıklığı ara.
            Nefes al. Sonra nişan al.
            Şanssızlık geçer. Sakin ol.
            Bana çok zaman bırakıyorsun.
            Ateş etmeden boşlukları say.
            Tayfam güzelce dinleniyor.
            İyi atış da ıskalar. Devam et.
        [own-last-ship]
            Bana tek gemi yeter.
            Küçük ihtimal de ihtimaldir.
            Işıklar sönsün. Motorlar sussun.
            Daha beterini de atlattım.
            İşte şimdi ilginçleşti.
        [rival-last-ship]
            Bir tane kaldı. Yerlerini sayıyorum.
            Artık kaçacak yer yok.
            Bitirelim şu işi.
            Son gemin yalnızlık çekiyordur.
            Artık an meselesi.
        [own-comeback]
            Eşitiz. Gittim mi sandın?
            Hesap er geç tutar.
            Dereyi görmeden paçayı sıvama.
        [rival-comeback]
            Avucumdaydın. Nasıl yaptın?
            Yine eşitiz. Etkilendim.
            Bu hesapta yoktu.
        [won]
            Mertçe savaştık. Güçlen de gel.
            Sayılar benden yanaydı.
            Beni terlettin. Güzel.
            Bu oyunu incele. Sonra yine gel.
            Bu kaptan şapkasını boşuna takmıyorum.
        [lost]
            Hesabı da yendin, beni de. Aferin.
            Seni tayfama alırdım.
            Her şeyi hesapladım, sen hariç.
            Güzel galibiyet. Rövanş isterim.
            Sana selam duruyorum. Alışma ama.
       *[drawn]
            Berabere. Bu iş burada bitmez.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. Yeni bir gün, eski bir oyun.
            Sen doğmadan ben bu işi yapıyordum.
            Herkesin bir huyu var. Hepsi aklımda.
            Otur, otur. Öğreneceğin çok şey var.
            Elli yıldır denizdeyim. Şaşırt beni.
        [gain]
            İlk avım da bir { $ship } idi, evlat.
            Hep oraya saklarlar.
            Deniz sonunda hepsini alır.
            Eski numara, ama hâlâ işe yarıyor.
            Hiç unutmam, bir kış günü…
            Yiğit gemiydi. Şapka çıkarılır.
            Önce sabır, sonra gök gürültüsü.
            Rahat uyu, { $ship }.
            Bunu sakalımda hissettim.
            Ben bu savaşı daha önce gördüm.
            Kitabıma bir hikâye daha.
            Üzülme. Amirallerin de başına gelir.
            İhtiyar gözler hâlâ görüyor.
        [loss]
            Hah! Fevkalade atış!
            O { $ship } ile birlikte büyüdük.
            Yıllardır bunu yapan olmamıştı.
            Çok gemi kaybettim ben. Devam.
            Sana kim öğretti? Ben mi yoksa?
            İyi oldu. Uykum geliyordu.
            Çayımı döktün.
            Elveda, emektar { $ship }.
            Sende denizci kumaşı varmış.
            Buna ayrı bir bölüm yazmalı.
            Sakalım aşkına!
            Cesurca. Cesuru severim.
            Alt tarafı bir gemi. Ama acıdı.
        [own-misses]
            Bir isabet için dokuz gün beklemiştim.
            Deniz sır saklar. Bir yere kadar.
            Özenle saklamışsın.
            Acele işe şeytan karışır.
            Hım. Bu yeni.
            Seni tanımaya başlıyorum.
            Fırtına öncesi sessizlik bu.
            Biri öteki dürbünümü getirsin.
        [rival-misses]
            Bu sakalı değirmende ağartmadık.
            Deniz ne geniş, değil mi?
            Asla gitmeyeceğim yeri düşün. Oraya bak.
            Bir keresinde bütün yaz ıskalamıştım.
            Elin titremesin, evlat.
            Bir şey bulunca beni uyandır.
            Her ıska küçük bir derstir.
            Bu yerleri bizzat seçtim.
        [own-last-ship]
            Bir gemi, bir amiral. Yeter de artar.
            Ben tek gemiyle başlamıştım, bilir misin?
            Demek iş buraya vardı. Şahane!
            Gemiyi terk etmem, elbette.
            Saklanmak neymiş, şimdi gör.
        [rival-last-ship]
            Hikâyenin son sayfası.
            Tek gemi. Gururla yüzdür.
            Akşam oluyor, evlat.
            Sonuncuyu hep bulurum.
            Şunu usulünce bitirelim.
        [own-comeback]
            Deniz kurduna sırtını dönme.
            Gün olur, devran döner.
            Yalnızca gözlerimi dinlendiriyordum.
        [rival-comeback]
            Eşitiz! İnatçı bir yüreğin var.
            Efsaneler işte böyle başlar.
            Erken gevşedim. Hem de bu yaşta!
        [won]
            İyi savaştın. Unutmayacağım.
            Tecrübe kazandı. Bu seferlik.
            Bir gün beni yeneceksin. Bugün değil.
            Huyunu değiştir, öyle gel.
            Güzel savaş oldu. Şimdi şekerleme vakti.
        [lost]
            Muhteşem. Al, şapkam senin.
            Nihayet dişime göre bir rakip!
            Bunu yıllarca anlatırım.
            Denizlerin yeni hâkimi sensin. Bugünlük.
            Boynuz kulağı geçti! Gençleştim.
       *[drawn]
            Yenişemedik. Çay?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            Atlar benim olsun mu?
            Kuralların çoğunu biliyorum!
            Hazırım! Sıra kimde?
        [gain]
            Kaptım! Kaptım!
            Bu şimdi benim mi?
            Oh, çok güzel oldu!
            Kendi başıma gördüm!
        [loss]
            Ya, o bana lazımdı!
            Ay. Geri verir misin?
            Bunu hiç beklemiyordum.
            Of! Bu kocamandı.
        [won]
            Kazandım mı? KAZANDIM!
            Aşçıbaşı bunu duysun hele!
        [lost]
            Kazandın! Bir daha?
            Bana da öğretir misin?
       *[drawn]
            İkimiz de kazandık! Yaşasın!
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Dikkat, masada un var.
            Yemekten önce bir el atalım.
            Umarım aç gelmişsindir.
        [gain]
            Mmm. Leziz.
            Bu da tencereye.
            Fırından yeni çıktı!
            Büyük dilim benim.
        [loss]
            Bu bana fazla acı!
            Kaymağını sen yedin!
            Çorbanın dibi tuttu.
            Sana tatlı yok.
        [won]
            Bulaşıklar senden.
            Üzülme. Sütlaç var.
        [lost]
            Eh, ayvayı yedim.
            Tarifi ne bunun?
       *[drawn]
            Simit gibi, yarı yarıya.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            Tam vaktinde başlıyoruz.
            Kalemlerim sipsivri.
            Masayı dağıtmayınız lütfen.
        [gain]
            Bakınız: sayfa on iki.
            Tik. Tik atmaya bayılırım.
            Düzgün ve doğru.
            Yöntem, efendim.
        [loss]
            Bu planda yoktu.
            Yönetmeliğe aykırı!
            Bir sağlamasını yapayım.
            Eyvah. Eyvahlar olsun.
        [won]
            İşlem tamamlanmıştır.
            Bunun altını çizeceğim.
        [lost]
            Bana yeni bir plan lazım.
            Her ayrıntısı doğru.
       *[drawn]
            Tastamam eşit. Ne hoş.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Otur bakalım. “Aaa” de.
            Hiç acımayacak. Belki azıcık.
            Sıradaki hasta, lütfen.
        [gain]
            Onu almamız gerekiyordu.
            Küçük bir ameliyat.
            Sinek ısırığı gibi, bak.
            Geçmiş olsun.
        [loss]
            Bana sargı bezi lazım.
            Bunun izi kalır.
            Tansiyonum fırladı.
            Hemşire! Çabuk!
        [won]
            Dinlen, yarın kontrole gel.
            Reçeten: bol alıştırma.
        [lost]
            Turp gibisin.
            Bunun ilacı bende yok.
       *[drawn]
            İki hasta da yaşayacak.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Tahminle işim yok. Başlayalım.
            Göster bakalım hünerini.
            Acele etme.
        [gain]
            Beklediğim gibi.
            Bu şans değildi.
            Haklı çıkmayı severim.
            Bunu çoktan görmüştüm.
        [loss]
            Şimdi dikkatimi çektin.
            İyiydi. Ne yazık ki.
            Henüz sorun değil.
            Bunu unutmam.
        [won]
            Güçlen de gel.
            Beni terlettin. Güzel.
        [lost]
            Sana selam duruyorum.
            Rövanş isterim.
       *[drawn]
            Bu iş burada bitmez.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Yeni bir gün, eski bir oyun.
            Otur, otur. Şaşırt beni.
            Öğreneceğin çok şey var.
        [gain]
            Eski ama iyi bir numara.
            Önce sabır, sonra şimşek.
            İhtiyar gözler hâlâ görüyor.
            Bunu kitabıma yazarım.
        [loss]
            Hah! Fevkalade!
            Sakalım aşkına!
            Kim öğretti? Ben mi yoksa?
            Çayımı döktün.
        [won]
            İyi oyundu. Şimdi şekerleme.
            Belki bir gün. Bugün değil.
        [lost]
            Muhteşem. Al, şapkam senin.
            Nihayet dişime göre biri!
       *[drawn]
            Yenişemedik. Çay?
    }
