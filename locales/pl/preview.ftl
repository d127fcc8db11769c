import_skip_key_unknown = plik nie podaje, która odpowiedź jest poprawna
import_skip_keys_differ = plik podaje jako poprawną zarówno odpowiedź „{ $one }”, jak i „{ $other }”
import_skip_model_answer = odpowiedź jest za długa lub ma za wiele form, by uczeń wpisał ją dokładnie
import_skip_wildcard = odpowiedź zawiera znak *, który zastępuje dowolne litery, więc trzeba wypisać uznawane pisownie
import_lost_object = nie udało się przenieść rysunku, równania lub dźwięku
import_lost_symbol = nie udało się przenieść znaku ze specjalnej czcionki
import_lost_struck_out = część tekstu jest przekreślona
import_lost_cell = jedna z komórek pokazuje błąd
import_lost_picture = obrazka nie ma w pliku lub nie da się go odczytać
import_lost_second_picture = ma kilka obrazków, a zachowano tylko pierwszy
import_accept = Tak jest dobrze
import_key_none = Ten plik nie podaje, które odpowiedzi są poprawne.
import_key_torn = Poprawne odpowiedzi w tym pliku można odczytać na kilka sposobów.
import_key_ask = Co wskazuje poprawne odpowiedzi?
import_key_always = Odpowiedź { $number } jest zawsze poprawna
import_key_bold = Odpowiedź pogrubiona
import_key_fill = Odpowiedź z kolorowym tłem
import_key_underline = Odpowiedź podkreślona
import_key_colour = Odpowiedź kolorową czcionką
import_key_italic = Odpowiedź pisana kursywą
import_key_sign = Odpowiedź ze znakiem { $sign }
import_key_by_label = { $source }, jako litera lub numer odpowiedzi
import_key_by_text = { $source }, jako treść odpowiedzi
import_key_by_look = { $source }, z В jako B i С jako C
import_key_by_place = { $source }, licząc odpowiedzi od { $first }
import_key_column = Kolumna „{ $heading }”
import_key_field = Pole „{ $name }”
import_key_lines = Linia z odpowiedzią
import_key_lines_with = Linia „{ $word }”
import_key_list = Klucz odpowiedzi
import_unused =
    { $count ->
        [one] { $count } część pliku nie została użyta
        [few] { $count } części pliku nie zostały użyte
        [many] { $count } części pliku nie zostało użytych
       *[other] { $count } części pliku nie zostało użytych
    }
import_unused_more = i jeszcze { $count }
import_unused_text = Tekst
import_unused_object = Rysunek lub równanie
import_unused_picture = Obrazek
import_unused_xls_pictures = Obrazki; zapisz plik jako xlsx, aby je przenieść
import_unused_sheet = Arkusz „{ $sheet }”
import_unused_far_columns = Kolumny po kolumnie { $most }
import_unused_difficulty = Nieznane poziomy trudności
import_unused_margins = Nagłówki, stopki, przypisy i komentarze
import_unused_deleted = Usunięty tekst
import_unused_hidden = Ukryty tekst
import_unused_ruby = Zapis wymowy nad słowami
import_unused_titles = Tytuły pytań
import_unused_feedback = Informacje zwrotne do odpowiedzi
import_unused_answers = Odpowiedzi dające tylko część punktów
import_line = Linia { $line }
import_question = Pytanie { $number }
import_question_at = Pytanie { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] { $count } pytanie jest niedokończone. Zostaje w zestawie, ale na razie nie jest zadawane.
        [few] { $count } pytania są niedokończone. Zostają w zestawie, ale na razie nie są zadawane.
        [many] { $count } pytań jest niedokończonych. Zostają w zestawie, ale na razie nie są zadawane.
       *[other] { $count } pytań jest niedokończonych. Zostają w zestawie, ale na razie nie są zadawane.
    }
import_open_other = Otworzyć „{ $title }” i odrzucić twoje poprawki?
cause_import_old_office = ma stary format pakietu Office; zapisz go jako docx lub xlsx
cause_import_password = jest chroniony hasłem; zapisz kopię bez hasła
cause_import_other_document = to dokument innego rodzaju; zapisz go jako docx, odt, xlsx, ods lub CSV albo wklej jego tekst
cause_import_other_xml = to XML, ale ani Moodle XML, ani QTI
cause_import_xml = jego XML ma błąd w linii { $line }
cause_import_json = jego JSON ma błąd w linii { $line }
cause_import_damaged = jest uszkodzony
import_doubt_pictures =
    { $count ->
        [one] { $count } pytanie ma
        [few] { $count } pytania mają
        [many] { $count } pytań ma
       *[other] { $count } pytań ma
    } obrazek, którego nie ma w pliku lub nie da się odczytać. Uzupełnij to później.
