placement-title = Gemilerini diz
placement-title-named = { $name }, gemilerini diz
placement-cover = Gemi dizme sırası sende. { $name } bakmasın.
placement-board = Filon
placement-tip = Bir gemiyi tahtaya sürükle.
placement-tip-mouse-html = Döndürmek için <kbd>R</kbd> tuşuna bas ya da yine tıkla.
placement-tip-touch = Döndürmek için iki kez dokun.

placement-dock = Liman
placement-dock-length = { $count } kare
placement-dock-across = yatay →
placement-dock-down = dikey ↓

placement-rotate = Döndür
placement-rotate-tooltip = R tuşu ya da sağ tık da olur
placement-shuffle = Karıştır
placement-undo = Geri al
placement-clear = Temizle
placement-last-fleet = Son filo
placement-field = Geminin iki ucu
placement-place = Koy
placement-start = Savaşa başla
placement-finish = Filo hazır

placement-selected = { $ship } seçildi. Bir kare seç ya da döndürmek için gemiyi yine seç.
placement-deselected = { $ship } artık seçili değil.
placement-fits = { $ship }, { $ends }: sığıyor.
placement-placed = { $ship } yerleşti: { $ends }.
placement-next = Sıradaki: { $ship }.
placement-complete = Filon hazır.
placement-turned = { $ship } döndü: { $ends }.
placement-will-lie-across = { $ship } yatay duracak.
placement-will-lie-down = { $ship } dikey duracak.
placement-docked = { $ship } limana döndü.
placement-nothing-to-move = Taşımak için bir gemi seç ya da savaşa başla.
placement-nothing-to-turn = Döndürmek için bir gemi seç.
placement-undone = Geri alındı.
placement-shuffled = Karıştırıldı. Filon hazır.
placement-cleared = Bütün gemiler limana döndü.
placement-restored = Son filon yine hazır.

placement-ready-title = Filon hazır
placement-watching-title = Oyuncular gemilerini diziyor
placement-awaiting-friend = Arkadaşın katılıp gemilerini dizince savaş başlar.
placement-awaiting = { $names } gemilerini dizince savaş başlar.
