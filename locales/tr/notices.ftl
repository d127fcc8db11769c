notice_nothing_to_paste = Panoda resim yok.
notice_paused_drop = Oyun duraklatıldı. Dosya açmak için oyunu sürdür.
notice_no_browser = Tarayıcı açılamadı. Adres: { $url }
notice_pack_installed = “{ $title }” artık menüde.
notice_set_kept = “{ $title }” oynamaya hazır.
notice_joined = { $address } adresindeki ortak sıralamaya katıldın.
notice_server_unreached = { $address } kaydedildi ama şu an ulaşılamıyor. Sonuçlar ulaşılana kadar bekleyecek.
notice_server_kept = { $address } adresine şu an ulaşılamıyor, bu yüzden mevcut sunucunda kalındı. Ayarlar’dan yine de yenisine geçebilirsin.
notice_login_ended = Sunucu artık { $name } hesabının oturumunu kabul etmiyor: şifresi değişmiş olabilir. Yeni sonuçları göndermek için yeniden giriş yap.
trouble_saving = Şu an kayıt yapılamıyor. { $cause } Oynamaya devam edebilirsin, kayıt kendiliğinden sürecek.
trouble_recording = Yeni sonuçlar kayıtlı oyunlarında bekliyor, henüz sıralamaya girmedi. { $cause }

file_damaged = { $what } bozulmuştu. { $outcome } Bozuk dosya şurada saklanıyor: { $path }
file_journal_missing = { $what } için hamle dosyası kayıp. { $outcome }
file_missing = { $what } bulunamadı. { $outcome }
file_newer = { $what } daha yeni bir Custom Puzzle sürümünden geliyor, olduğu gibi bırakıldı. Kullanmak için uygulamayı güncelle.
file_unreadable = { $what } okunamıyor, olduğu gibi bırakıldı. Şunu açma iznin olduğundan emin ol: { $path }
file_not_saved = { $reason } Şimdi yapılan değişiklikler kaydedilmeyecek.
file_settings = Ayar dosyası
file_choices = { $name } adlı oyuncunun son fotoğraflarını ve seçimlerini tutan dosya
file_saved_game = Kayıtlı { $game } oyunun
file_results = Sonuç veritabanı
file_picture = Saklanan bir fotoğraf
file_pack = Bir Parçalar paketi
file_named_pack = “{ $title }” paketi
file_question_set = Bir soru seti
file_server = Sunucu ayarı
file_restored = Son sağlam hâli geri getirildi.
file_lost = Geri dönülecek sağlam bir hâli yoktu.
file_nothing_lost = Yeniden oluşturuldu, hiçbir hamle kaybolmadı.
file_moves_lost = Son sağlam hâlinden devam ediyor; son hamlelerin kaybolmuş olabilir.
file_results_restored = Son kopyası geri getirildi; son birkaç dakikanın sonuçları eksik olabilir.
file_results_lost = Yenisi oluşturuldu; içinde yalnızca kayıtlı oyunlarda duran sonuçlar var.
file_picture_remedy = Yarım kalan oyunlarıyla birlikte geri getirmek için aynı fotoğrafı yeniden bırak.
file_pack_remedy = Menüden kaldırıldı: yeniden içe aktar ya da indir. Sonuçları duruyor.
file_question_set_remedy = Menüden kaldırıldı: yeniden içe aktar ya da al. Sonuçları duruyor.
file_server_remedy = Sunucuyu Ayarlar’da yeniden gir.
cause_no_home = ana klasör yok; CUSTOM_PUZZLE_DATA_DIR değişkenini ayarla
cause_set_newer = bu soru seti daha yeni bir Custom Puzzle sürümünden
cause_set_unreadable = bu soru seti okunamıyor

picker_photos = Fotoğraflar ve resimler
picker_packs = Parçalar paketleri
picker_puzzles = { $game }
picker_questions = Soru setleri
picker_join_files = Katılım dosyaları
picker_certificates = Sertifikalar
picker_all = Tüm dosyalar
untitled_question_set = Sorularım
notice_unread_lines =
    { $count ->
        [one] { $lines } numaralı satır bir bulmacanın parçası değil, atlandı.
       *[other] Şu satırlar bir bulmacanın parçası değil, atlandı: { $lines }.
    }
notice_many_unread_lines = { $count } satır bir bulmacanın parçası değil, atlandı. İlk birkaçı: { $lines }.
file_older = { $what } daha eski bir Custom Puzzle sürümünden geliyor. Olduğu gibi bırakıldı; uygulamanın bir sonraki açılışında dönüştürülecek.
notice_not_upgraded = Daha eski bir Custom Puzzle sürümünün kaydettiklerinin bir kısmı dönüştürülemedi. { $cause } Hiçbir şey kaybolmadı; bir sonraki açılışta yeniden denenecek.
file_steps_lost = İçindeki { $count } adım kayboldu; örneğin bir cevap ya da bir misafirin katılması. Gerisi devam ediyor.
notice_results_keep_account = Sıralamalarda sonuçları hesabının adıyla kalır: { $name }.
