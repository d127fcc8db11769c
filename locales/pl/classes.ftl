teach_title = Nauczanie
teach_sets = Zestawy pytań
classes_title = Klasy
classes_lead = Klasa zbiera wyniki uczniów z całego semestru. Imiona i wyniki zostają na tym komputerze.
classes_none = Nie ma jeszcze żadnej klasy. Wklej listę uczniów albo upuść tu plik z taką listą.
classes_new = Nowa klasa
classes_name = Nazwa klasy
classes_pupils =
    { $count ->
        [one] { $count } uczeń
        [few] { $count } uczniów
        [many] { $count } uczniów
       *[other] { $count } ucznia
    }
classes_names = Lista uczniów
classes_names_hint = Wpisz każdą osobę w osobnym wierszu albo wklej listę z arkusza.
classes_from_file = Wczytaj z pliku
classes_left_out = Nie uznano za imiona: { $lines }
classes_repeated = Powtarzają się na liście, więc liczą się raz: { $names }. Jeśli to różne osoby, dopisz inicjał.
classes_create = Utwórz klasę
classes_add = Dodaj uczniów
classes_rename = Zmień nazwę
classes_delete = Usuń klasę
classes_delete_cost = Usunąć z tego komputera klasę „{ $name }”, jej uczniów i wszystkie jej raporty? Tego nie można cofnąć.
classes_delete_pupil = Usuń ucznia
classes_delete_pupil_cost = Usunąć osobę „{ $name }” z klasy, a jej odpowiedzi ze wszystkich raportów klasy? Tego nie można cofnąć.
classes_read_aloud = Czytaj każde pytanie na głos
classes_warning = Ta strona pokazuje wyniki każdego ucznia. Czy projektor jest wyłączony?
classes_show = Pokaż klasę
classes_name_empty = Wpisz imię lub nazwę.
classes_name_too_long =
    { $count ->
        [one] Imię lub nazwa może mieć najwyżej { $count } znak.
        [few] Imię lub nazwa może mieć najwyżej { $count } znaki.
        [many] Imię lub nazwa może mieć najwyżej { $count } znaków.
       *[other] Imię lub nazwa może mieć najwyżej { $count } znaku.
    }
classes_name_taken = Inna klasa ma już taką nazwę.
classes_pupil_taken = Ktoś w tej klasie ma już takie imię.
classes_too_many = Klasa może mieć najwyżej { $count } uczniów.
classes_close_the_room = Najpierw zamknij pokój: wciąż są w nim imiona osób, które dołączyły.
cause_names_too_long = jest o wiele za długi jak na listę uczniów
error_gone_class = Tej klasy już nie ma.
error_gone_pupil = Tego ucznia nie ma już w klasie.
file_class = Lista klasy
picker_names = Listy uczniów
homework_title = Praca domowa

term_empty = Nie ma jeszcze wyników. Otwórz pokój, wybierz tę klasę i przeprowadź quiz na żywo lub lekcję.
term_trend = W semestrze
term_average = Średnia %
term_class_average = Średnia klasy
term_absences = Nieobecności
term_absent = nieob.
term_not_handed_in = nie oddano
term_slipping = spadek
term_slipping_title = Ostatnio ze spadkiem
term_slipping_note = Ich ostatnie wyniki spadły na tle reszty klasy.
term_nobody_slipping = Nikt.
term_weakest = Najsłabsze tematy
term_no_categories = Przypisz pytaniom kategorie, aby zobaczyć tu tematy.
term_partial = spóźnienie lub nieukończona praca
term_earlier = Wcześniejsze
term_later = Późniejsze
term_unsettled = { $count } do przypisania
term_make_set = Utwórz zestaw z błędów
term_missed_title = Do powtórki: { $class }
term_nothing_missed = Ta klasa nie ma błędów, z których można by utworzyć zestaw.
term_export = Zapisz semestr jako CSV
term_saved = Wyniki semestru zostały zapisane.
term_date = Data
term_numbered = { $kind } { $number }
term_column = { $report } ({ $kind })
term_result = Wynik
term_plot = Wyniki od { $first }% do { $last }%

report_name = Nazwa raportu
report_class = Klasa
report_no_class = Bez klasy
report_file = Nazwa i klasa
report_legend = Co oznaczają znaki
report_absent = Nieobecni: { $names }
report_not_handed_in = Nie oddali: { $names }
report_mark_part = częściowo dobrze
report_mark_late = spóźnienie
report_mark_not_reached = nie udało się tu dotrzeć
report_attempt = { $name } (podejście { $number })
report_who_is = Kto to „{ $name }”?
report_unsettled = Jeszcze nie przypisano
report_visitor = Spoza tej klasy

register_title = Lista obecności
register_summary = Obecni: { $here } z { $count }
register_missing = Nieobecni
register_all_here = Wszyscy są obecni.
register_to_match = Kto jest kim
register_without_phone = Jest, bez telefonu
register_add = Dodaj osobę bez telefonu
register_add_button = Dodaj
register_no_phone = Odpowiadam za tę osobę: nie ma telefonu
register_no_phone_tag = bez telefonu
