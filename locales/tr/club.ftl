club-entry-title = Yalnızca üyeler için
club-entry-help = Burada çevrim içi oynamak için kulüp kodunu yaz. Kodu kulübün yöneticisinden alabilirsin.
club-entry-code = Kulüp kodu
club-entry-action = Gir
club-entry-sign-in = Hesabım var

report-title = Bir adı şikâyet et
report-name = “{ $name }” adını şikâyet et
report-done = Şikâyetin iletildi. Bu sunucunun yöneticisi görecek.

bots-title = Botlar
bots-help = Başkalarının yazdığı programlar. Botla oynanan oyun reytingi etkilemez.
bots-about = Bu, birinin yazdığı bir program.
bots-mean = { $mean } ± { $error }
bots-shots = { $mean } atış
bots-mean-title = Ortalama atış
bots-trials = { $count } test
bots-ranking-help = Klasik bir filoyu batırmak için gereken ortalama atış sayısı ve hata payı. Ne kadar azsa o kadar iyi. Aralıkları örtüşen iki bot aynı derecede iyi olabilir.
