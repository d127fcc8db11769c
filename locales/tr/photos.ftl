photos_title = Fotoğraflar
photos_all = Tüm fotoğraflar
photos_surprise = Beni şaşırt
photos_add = Fotoğraf ekle
photos_add_folder = Klasör ekle
photos_empty = Henüz fotoğraf yok. Buraya birkaç fotoğraf ya da bütün bir klasör bırak.
photos_note = Oynamak, paylaşmak ya da kaldırmak için fotoğraf seç. Bu bilgisayardaki diğer oyuncular yalnızca paylaşılanları, tam burada göründükleri gibi görür.
photos_size = { $count } fotoğraf · bu bilgisayarda { $megabytes } MB
photos_full = Kitaplık { $count } fotoğrafla doldu. Önce birkaçını kaldır.
photos_shared = Paylaşıldı
photos_shared_photo = Paylaşılan fotoğraf
photos_private_photo = Özel fotoğraf
photos_selected = Seçilen: { $count }
photos_select_all = Tümünü seç
photos_use = Bununla oyna
photos_share = Aileyle paylaş
photos_make_private = Özel yap
photos_remove = Kaldır
photos_undo = Geri al
photos_removed = { $count } fotoğraf kaldırıldı.
photos_share_which = Aileyle hangisi paylaşılsın?
photos_share_part = Çerçevedeki kısım
photos_share_whole = Fotoğrafın tamamı

photos_arriving = Fotoğraflar ekleniyor: { $done } / { $count }
photos_added = { $count } fotoğraf eklendi.
photos_repeats = { $count } tanesi zaten buradaydı.
photos_unread = { $count } dosya eklenemedi

cause_photo_scrambled = verilerinin bir kısmı eksik ya da karışmış
error_photo_rare_kind = Bu resim, burada okunamayan bir biçimde kaydedilmiş. Fotoğraf uygulamanda aç, Dışa Aktar ya da Farklı Kaydet’e bas ve JPG’yi seç.
error_photo_left_out = Bu dosya { $format }. Bu Custom Puzzle kopyası o biçimi desteklemiyor. Fotoğraf uygulamanda aç, Dışa Aktar ya da Farklı Kaydet’e bas ve JPG’yi seç.

passing_file_holds = Dosyada bu resmin tamamı, adın ve süren yer alacak.
passing_next_sees = Sıradaki oyuncu bu resmin tamamını görecek.
passing_save = Dosyayı kaydet
passing_from = { $title }, gönderen: { $name }
passing_tally = { $moves }, { $points } puan
