fragments_tagline = Kareleri az hamleyle yerlerine geri koy.
fragments_detail = { $title } · { $count } kare · { $rating }
fragments_menu = Menü
fragments_jumble = Karıştır
fragments_jumble_again = Yine karıştır
fragments_ghost = Hayalet
fragments_ghost_tip = Bitmiş resmi göster ya da gizle

fragments_solved = Resim tamamlandı!
fragments_over_time = Bu kez puan yok: { $limit } olan süre sınırı aşıldı.
fragments_over_moves = Bu kez puan yok: { $count } hamle yaptın, sınır ise { $limit }.
fragments_scored = { $count } puan kazandın.
fragments_for_finishing = Bitirme
fragments_for_moves = { $count } hamle
fragments_for_time = Süre { $time }
fragments_choose_another = Başka bulmaca seç

fragments_help_goal = Resmi incele, sonra Karıştır’a bas. İki parçanın yerini değiştirmek için birini ötekinin üstüne sürükle, ikisine sırayla tıkla ya da ok tuşlarıyla <kbd>Enter</kbd> tuşunu kullan. Tıpatıp aynı görünen parçalar birbirinin yerine geçer.
fragments_help_points = Puanlar
fragments_help_finishing = Bitirince { $points }
fragments_help_moves = + { $points } × (hamle sınırı − hamlelerin) ÷ (hamle sınırı − en az hamle)
fragments_help_speed = + { $points } × kalan süre ÷ süre sınırı
fragments_help_limits = Sınırlardan birini aşsan da bitirebilirsin ama puan alamazsın. Bir bulmaca nasıl karışırsa karışsın, gereken en az hamle aynıdır. Paketlerin kendi sınırları olabilir.
fragments_help_rating = Zorluk
fragments_help_move_limit = Hamle sınırı
fragments_help_time_limit = Süre sınırı
fragments_help_allowance = kare sayısı + { $count }
fragments_help_seconds = kare başına { $count } sn

fragments_lead = Bir resim seç, karıştır ve kareleri değiştirerek yeniden birleştir.
fragments_back = Bulmacaya dön
fragments_import_pack = Paket içe aktar
fragments_loading = Bulmacalar diziliyor…
fragments_remove = Kaldır: { $title }
fragments_squares = { $count } kare
fragments_best = En iyi: { $count } puan
fragments_no_best = Henüz rekor yok

fragments_own_photo = Kendi fotoğrafınla oyna
fragments_own_photo_stays = Fotoğraf da sıralaması da bu bilgisayarda kalır.
fragments_choose_squares = Kare sayısı
fragments_play = Oyna

fragments_on_server = Sunucunda
fragments_asking_server = Sunucuya soruluyor…
fragments_no_new_packs = Sunucuda sende olmayan paket yok.
fragments_download = İndir
fragments_download_progress = İndirme
fragments_cancel = İptal
fragments_try_again = Yeniden dene

fragments_player = Oyuncu
fragments_moves = Hamle
fragments_time_left = Kalan süre
fragments_points_in_reach = Olası puan

fragments_board = Tahta
fragments_fragment = Parça: { $place }
fragments_selected = Seçildi: { $place }.
fragments_swapped = { $first } ile { $second } yer değiştirdi.
fragments_jumble_title = Bu resme baştan başlansın mı?
fragments_jumble_cost = Yaptığın değişiklikler silinir, hamleler ve süre sıfırlanır.
fragments_keep_playing = Oynamaya devam
fragments_deselected = Hiçbir şey seçili değil.
fragments_mark = Yanlışları işaretle
fragments_mark_tip = Yerinde olmayan kareleri gösterir. Sonucun yardımlı sayılır.
fragments_mark_title = Yanlış kareler işaretlensin mi?
fragments_fragment_wrong = { $fragment }, yanlış
