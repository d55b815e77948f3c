push-title = { $names } ile { $game }

push-turn = Sıra sende.
push-deadline = Hamle yapmak için { $hours } saatten az süren kaldı.
push-begun = Oyun başladı.
push-begun-own-move = Oyun başladı. Sıra sende.
push-challenged = Sana meydan okundu.
push-declined = Meydan okuman reddedildi.
push-rematch = Rövanş ister misin?
push-won = Kazandın.
push-lost = Kaybettin.
push-drawn = Oyun tek bir kazanan olmadan bitti.
push-cancelled = Oyun iptal edildi.
push-seeker = Şu an biri rakip arıyor.
