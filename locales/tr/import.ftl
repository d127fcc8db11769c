import_skip_no_question = soru metni yok
question_fault_answers = { $count } şıkkı var; en az { $least }, en fazla { $most } olmalı
import_skip_answer_count = { $count } şıkkı var; tam 4 olmalı
import_skip_too_long = çok uzun: sınır soru için { $question }, şık için { $answer } karakter
import_skip_right_is_blank = doğru cevabı hiçbir şıkkı göstermiyor
import_skip_right_unmatched = doğru cevabı (“{ $answer }”) hiçbir şıkla eşleşmiyor
import_skip_none_right = hiçbir şık doğru olarak işaretlenmemiş
import_skip_several_right = birden çok şık doğru olarak işaretlenmiş
import_skip_same_answers = iki şıkkı aynı
import_skip_other_kind = kompozisyon gibi, burada sorulamayan bir türde
import_skip_open_brace = şık listesinin süslü parantezi kapanmamış
import_skip_no_letters = harfli şıkları yok

import_doubt_encoding = Dosyada harflerin nasıl kodlandığı yazmıyor; { $encoding } olarak okundu. Harfler bozuk görünüyorsa CSV UTF-8 ya da xlsx olarak kaydet.

cause_import_not_text = ne metin ne de okunabilen türden bir belge
cause_import_no_form = içinde ne soru ve şıklardan oluşan satırlar ne de altında harfli şıklar olan sorular var
cause_import_pdf = bu bir PDF; metnini kopyalayıp yapıştır ya da asıl belgeyi kullan
cause_import_web_page = bu bir web sayfası; metnini kopyalayıp yapıştır
cause_import_cut_short = yarıda kesilmiş

credit_built_in_questions = Custom Puzzle için yapay zekâ modeliyle yazıldı
credit_open_trivia = Soruların kaynağı: Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Soruların kaynağı: The Trivia API (CC BY-NC 4.0)

import_row = Satır { $row }
import_sheet_row = { $sheet }, satır { $row }
