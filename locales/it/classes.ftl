teach_title = Insegna
teach_sets = Raccolte
classes_title = Classi
classes_lead = Una classe riunisce i voti dei suoi studenti per tutto il quadrimestre. Nomi e voti restano su questo computer.
classes_none = Non ci sono ancora classi. Incolla un elenco di nomi o trascina qui il file che li contiene.
classes_new = Nuova classe
classes_name = Nome della classe
classes_pupils =
    { $count ->
        [one] { $count } studente
       *[other] { $count } studenti
    }
classes_names = Nomi degli studenti
classes_names_hint = Un nome per riga, oppure incollali da un foglio di calcolo.
classes_from_file = Importa da un file
classes_left_out = Non riconosciuti come nomi: { $lines }
classes_repeated = Nomi ripetuti, inseriti una volta sola: { $names }. Se sono studenti diversi, aggiungi un’iniziale.
classes_create = Crea la classe
classes_add = Aggiungi studenti
classes_rename = Rinomina
classes_delete = Elimina la classe
classes_delete_cost = Eliminare da questo computer la classe { $name }, con i suoi studenti e tutti i resoconti? Non si può annullare.
classes_delete_pupil = Elimina studente
classes_delete_pupil_cost = Eliminare { $name } dalla classe, e le sue risposte da tutti i resoconti della classe? Non si può annullare.
classes_read_aloud = Leggi ogni domanda ad alta voce
classes_warning = Questa pagina mostra i voti di ogni studente. Il proiettore è spento?
classes_show = Mostra la classe
classes_name_empty = Scrivi un nome.
classes_name_too_long = Un nome può avere al massimo { $count } caratteri.
classes_name_taken = C’è già un’altra classe con questo nome.
classes_pupil_taken = In questa classe c’è già qualcuno con questo nome.
classes_too_many = Una classe può avere al massimo { $count } studenti.
classes_close_the_room = Prima chiudi la stanza: contiene ancora i nomi di chi ha partecipato.
cause_names_too_long = è davvero troppo lungo per un elenco di nomi
error_gone_class = Questa classe non c’è più.
error_gone_pupil = Questa persona non è più nella classe.
file_class = L’elenco di una classe
picker_names = Elenchi di nomi
homework_title = Compiti

term_empty = Non ci sono ancora voti. Apri una stanza, scegli questa classe e avvia un quiz dal vivo o una lezione.
term_trend = Andamento
term_average = Media (%)
term_class_average = Media della classe
term_absences = Assenze
term_absent = assente
term_not_handed_in = non consegnato
term_slipping = in calo
term_slipping_title = In calo di recente
term_slipping_note = I loro ultimi risultati sono calati rispetto al resto della classe.
term_nobody_slipping = Nessuno.
term_weakest = Argomenti da rinforzare
term_no_categories = Assegna una categoria alle domande per vedere qui gli argomenti.
term_partial = ha iniziato tardi o non ha finito
term_earlier = Prima
term_later = Dopo
term_unsettled =
    { $count ->
        [one] { $count } da abbinare
       *[other] { $count } da abbinare
    }
term_make_set = Crea raccolta di ripasso
term_missed_title = Da ripassare: { $class }
term_nothing_missed = Questa classe non ha domande sbagliate con cui creare una raccolta.
term_export = Salva quadrimestre (CSV)
term_saved = Il quadrimestre è stato salvato.
term_date = Data
term_numbered = { $kind } { $number }
term_column = { $report } ({ $kind })
term_result = Risultato
term_plot = Risultati da { $first }% a { $last }%

report_name = Nome del resoconto
report_class = Classe
report_no_class = Nessuna classe
report_file = Nome e classe
report_legend = Legenda
report_absent = Assenti: { $names }
report_not_handed_in = Non consegnato: { $names }
report_mark_part = giusta in parte
report_mark_late = ha iniziato tardi
report_mark_not_reached = domanda non raggiunta
report_attempt = { $name } (tentativo { $number })
report_who_is = Chi è «{ $name }»?
report_unsettled = Da abbinare
report_visitor = Non è di questa classe

register_title = Appello
register_summary = Presenti: { $here } su { $count }
register_missing = Assenti
register_all_here = Ci sono tutti.
register_to_match = Chi è chi
register_without_phone = C’è, senza telefono
register_add = Aggiungi chi non ha un telefono
register_add_button = Aggiungi
register_no_phone = Non ha un telefono: inserisco io le risposte
register_no_phone_tag = senza telefono
