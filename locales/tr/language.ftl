language_name = Türkçe
language_direction = ltr
language_label = Dil
language_automatic = Otomatik
language_questions_in_english = Hazır sorular İngilizcedir.
desktop_comment = Fotoğraflarını bulmacaya dönüştür
desktop_keywords = fotoğraf;resim;yapboz;bulmaca;sudoku;bilgi yarışması;aile;
