## Kinds of question

kind_choice = Seçmeli
kind_multi = Birden çok doğru
kind_text = Yazılı cevap
kind_number = Sayı
kind_order = Sıralama
kind_match = Eşleştirme
kind_poll = Anket

## Answering

respond_several = Doğru olanların hepsini işaretle.
respond_order = Bunları sıraya koy.
respond_match = Her birini eşiyle eşleştir.
respond_arrange_how = Birini sürükle, yerlerini değiştirmek için ikisine dokun ya da yukarı ve aşağı tuşlarını kullan.
respond_text = Cevabını yaz
respond_number = Bir sayı yaz
respond_read_as = Bu, { $number } olarak sayılır.
respond_no_number = Bu henüz bir sayı değil.
respond_send = Gönder
respond_read_aloud = Sesli oku
lesson_thanks = Cevabın için teşekkürler.
lesson_partly_right = Kısmen doğru: %{ $percent }. Doğru cevap: { $answer }.
mode_missed = Bilemediğin sorular
millionaire_timing_missed = Öğrenene kadar yeniden sorulur
# What the friend on the phone says.
friend_says = Bence cevap: { $answer }.
friend_does_not_know = Üzgünüm, bunu bilmiyorum.
error_quiz_only_polls = Bu sette yalnızca anket var, yani kazandıracak doğru cevap yok. Ders olarak oyna.
error_quiz_nothing_to_practise = Bu sette bugün tekrar edilecek soru yok.

## On the projector

room_type_on_phone = Cevabını cihazında yaz.
room_poll_closed = İşte cevaplarınız.
room_right_count = Doğru cevaplar: { $count }
room_show_typed = Yazılan cevapları göster
# Counts a typed answer as right.
room_accept = Kabul et
room_keep_spellings = Kabul edilenleri sete kaydet
room_spellings_kept = Set artık bu cevapları kabul ediyor.

## In the editor

questions_kind = Tür
questions_answers_multi = Şıklar (tüm doğruları işaretle)
questions_answers_text = Kabul edilen yazımlar
questions_answers_order = Öğeler, doğru sırayla
questions_answers_match = Çiftler (yanlış bir şık eklemek için yalnızca ikinci yarıyı doldur)
questions_answers_poll = Şıklar (şık yoksa öğrenciler kendi cevabını yazar)
questions_prompt = { $number }. çiftin ilk yarısı
questions_number = Doğru sayı
questions_tolerance = Tolerans (±)
questions_unit = Birim
questions_part_credit = Kısmi puan ver
questions_ignore_accents = Aksan işaretleri önemsiz
questions_language = Sesli okuma dili
questions_other_language = Başka ya da birden çok
questions_export_moodle = Moodle XML’e aktar
questions_one_deleted = { $number }. soru silindi. “Geri al” onu geri getirir.
questions_help_formulas = Formülü \( ile \) arasına, LaTeX ile ya da düğmelerle yaz. Kodu iki ``` satırı arasına yaz.
formula_any = Formül
formula_fraction = Kesir
formula_power = Üs
formula_index = Alt simge
formula_root = Karekök
formula_code = Kod
formula_fault = Formül şurada okunamıyor: { $part }
question_fault_explanation = açıklaması { $most } karakterden uzun
question_fault_pairs = en az iki çift gerekli ve her ilk yarının bir eşi olmalı
question_fault_number = “{ $text }” bir sayı değil
question_fault_unclear_number = “{ $text }” iki farklı sayı olabilir; ondalık noktayla ya da ayırıcı olmadan yaz

## Files and paper

import_skip_either_right = birkaç cevaptan herhangi biri doğru olabilir, bu yüzden biri seçilmeli
import_match_pairs = Hangileri birbiriyle eşleşir?
import_words_as = Kelimelerin soru türü
import_words_reversed = İkinci sütunu sor
paper_version = Sürüm { $version }
paper_unfinished = Yazdırılmayan yarım sorular: { $count }.
