shelf_pieces_left = { $count } parça kaldı
shelf_moves = { $count } hamle yapıldı
shelf_cells_left = { $count } hücre kaldı
shelf_caught = { $count } kez yakalandı
shelf_question = Soru { $step }/{ $steps }
shelf_quiz = { $mode }: { $set }
shelf_heading =
    { $count ->
        [one] Yarım kalan oyununa devam et
       *[other] Yarım kalan { $count } oyunundan birine devam et
    }
shelf_state = { $progress } · { $time }
shelf_state_aided = { $progress } · { $time } · yardımlı
shelf_delete = Bu oyunu sil
shelf_full_title = Hangi oyun silinsin?
shelf_full = Bu türden { $count } yarım oyunun var, fazlasına yer yok. Silmek için birini seç, yeni oyun başlasın.
shelf_keep_all = Hepsi kalsın
shelf_continue_game = Devam et: { $game }
