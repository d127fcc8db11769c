cause_photo_not_found = dosya bulunamadı
cause_photo_denied = izin verilmedi
cause_photo_not_read = disk ya da aygıt hata verdi
cause_photo_special_file = sıradan bir dosya değil

cause_photo_no_pixels = hiç pikseli yok
cause_photo_decoder_failed = kodu çözülemedi

cause_pack_no_manifest = içinde manifest.json yok
cause_pack_no_picture = resmi eksik
cause_pack_not_zip = yarıda kesilmiş ya da ZIP dosyası değil
cause_pack_many_files = içinde 200’den fazla dosya var

cause_manifest_title = başlık tek satırda 1 ile 60 karakter arasında olmalı
cause_manifest_credit = kaynak bilgisi tek satırda en fazla 200 karakter olmalı
cause_manifest_grid = her kenarda 3 ile 8 arasında kare olmalı
cause_manifest_seconds = süre sınırı 1 ile 86.400 saniye arasında olmalı
cause_manifest_moves = hamle sınırı kare sayısı ile 10.000 arasında olmalı

credit_gallery = Custom Puzzle için yapay zekâ modeliyle çizildi
gallery_balloons = Balonlar
gallery_autumn_fox = Sonbahar Tilkisi
gallery_farm_morning = Çiftlikte Sabah
gallery_harbour = Liman
gallery_mountain_lake = Dağ Gölü
gallery_space_voyage = Uzay Yolculuğu
gallery_desert_caravan = Çöl Kervanı
gallery_winter_village = Kış Köyü
gallery_coral_reef = Mercan Resifi
gallery_jungle_parrots = Orman Papağanları
gallery_flower_garden = Çiçek Bahçesi
gallery_night_city = Şehirde Gece
gallery_canal_town = Kanal Kasabası
gallery_old_library = Eski Kütüphane
gallery_patchwork_valley = Rengârenk Vadi
gallery_market_day = Pazar Yeri
gallery_funfair = Lunapark
gallery_butterfly_house = Kelebek Evi
