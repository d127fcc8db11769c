millionaire_tagline = Quindici domande tra te e il milione.
millionaire_help_intro = Rispondi a quindici domande sempre più difficili per vincere il milione. Hai 30 secondi per ognuna, e il tempo non si ferma per i menu o per altri giochi. Se sbagli o non rispondi, la partita finisce.
millionaire_help_milestones = I traguardi danno punti sicuri: 5000 € valgono 50 punti, 50.000 € ne valgono 500 e un milione 1000. I punti delle tue partite si sommano.
millionaire_help_lifelines = Hai tre aiuti, da usare una volta ciascuno. Il 50:50 lascia due risposte. Il pubblico e chi risponde da casa a volte sbagliano, più spesso nelle domande difficili.
millionaire_help_saving = Ai primi due traguardi puoi salvare e tornare più tardi. Se l’app si chiude o il computer va in sospensione durante una domanda, ne ricevi una nuova e la partita viene segnata «con aiuti»: i punti successivi non si aggiungono al totale.
millionaire_help_keys = Rispondi con la lettera della risposta, come <kbd>A</kbd>, o con il suo numero, come <kbd>1</kbd>.
millionaire_help_modes = Allenamento non ha tempo limite né classifica. Junior usa solo le domande più facili.

millionaire_lead = Quindici domande, tre aiuti, un milione.
millionaire_play = Gioca
millionaire_continue = Continua
millionaire_new_game = Nuova partita
millionaire_mode = Modalità
millionaire_timing_ranked =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
millionaire_timing_practice = Senza timer
millionaire_timing_junior = Facile, senza timer
millionaire_timing_lesson = Senza scalata
millionaire_questions = Domande
millionaire_instructions = Istruzioni
millionaire_leaderboard = Classifica
millionaire_account = Registrati o accedi
millionaire_feedback = Commenti
millionaire_log_out = Esci dall’account
millionaire_set_facts =
    { $count ->
        [one] { $count } domanda. Questa raccolta ha una classifica a parte.
       *[other] { $count } domande. Questa raccolta ha una classifica a parte.
    }
millionaire_short_set_facts =
    { $count ->
        [one] { $count } domanda, quindi la scalata è più breve. Questa raccolta ha una classifica a parte.
       *[other] { $count } domande, quindi la scalata è più breve. Questa raccolta ha una classifica a parte.
    }
millionaire_remove_set = Rimuovi { $title }
millionaire_own_questions = Le tue domande
millionaire_import_file = Importa un file
millionaire_save_template = Salva un modello
millionaire_template_saved = Il modello è stato salvato.
millionaire_fetch = Scarica altre domande
millionaire_fetching = Scarico…
millionaire_fetched =
    { $count ->
        [one] { $count } nuova domanda salvata per giocare offline.
       *[other] { $count } nuove domande salvate per giocare offline.
    }
millionaire_sources = Trascina su questa finestra un foglio di calcolo, una verifica in Word o in testo, o un file di Moodle o Kahoot. «Scarica altre domande» cerca online domande con licenza CC BY-SA 4.0. La fonte:
millionaire_source_link = Open Trivia DB

millionaire_step = Domanda { $step } di { $steps }, per { $prize }
millionaire_score = Punti: { $score }
millionaire_score_aided = Punti: { $score } (con aiuti)
millionaire_right = Risposta esatta!
millionaire_next = Avanti
millionaire_unfold = Scalata e aiuti
millionaire_menu = Menu
millionaire_say_ten_seconds = Mancano dieci secondi.
millionaire_seconds_left = Secondi rimasti

millionaire_ladder = Scalata dei premi
millionaire_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
millionaire_lifelines = Aiuti
millionaire_audience = Aiuto del pubblico
millionaire_friend = Telefonata a casa
millionaire_votes = I voti del pubblico
millionaire_percent = { $percent }%

millionaire_your_score =
    { $count ->
        [one] Hai <strong>{ $count } punto</strong>.
       *[other] Hai <strong>{ $count } punti</strong>.
    }
millionaire_milestone_title = Hai vinto { $prize }!
millionaire_victory_title = Vittoria! Hai vinto { $prize }!
millionaire_points_begin = I punti partono da 5000 €.
millionaire_practice_unranked = Le partite di allenamento non vanno in classifica.
millionaire_points_safe = Questi punti sono al sicuro.
millionaire_points_aided = Questa partita è con aiuti, quindi questi punti non si aggiungono al totale.
millionaire_go_on_or_save = Continua ora, oppure salva e riprendi da qui più tardi.
millionaire_save = Salva
millionaire_quit = Esci
millionaire_play_again = Gioca ancora
millionaire_wrong_title = Non è la risposta giusta
millionaire_timed_out_title = Tempo scaduto
millionaire_right_answer = La risposta giusta è <strong>{ $letter }: { $answer }</strong>

millionaire_import_title = Importa domande
millionaire_set_name = Nome della raccolta
millionaire_cancel = Annulla
millionaire_keep_set = Salva la raccolta
millionaire_columns = Cosa c’è in ogni colonna
millionaire_role_ignored = Non usata
millionaire_role_question = Domanda
millionaire_role_answer = Una delle risposte
millionaire_role_right = La risposta giusta
millionaire_role_difficulty = Difficoltà
millionaire_role_category = Categoria
millionaire_role_explanation = Spiegazione
millionaire_column = Colonna { $number }
millionaire_usable =
    { $count ->
        [one] Si può giocare { $count } domanda.
       *[other] Si possono giocare { $count } domande.
    }
millionaire_distinct =
    { $count ->
        [one] Senza i doppioni ne resta { $count }.
       *[other] Senza i doppioni ne restano { $count }.
    }
millionaire_none_usable = Ognuna deve avere un testo e una risposta segnata come giusta.
millionaire_skipped_rows = Le prime righe da correggere

friend_garden = Pronto! Ero in giardino. Leggimela pure.
friend_moment = Finalmente il mio momento! Dimmi, ti ascolto.
friend_kettle = Un secondo, che tolgo la moka dal fuoco.
friend_really = Sei proprio tu? Presto, qual è la domanda?
friend_knows = Ah, questa la so. È la { $letter }: { $answer }.
friend_believes = Fammi pensare… Credo sia la { $letter }: { $answer }.
friend_guesses = Questa è difficile. Direi la { $letter }: { $answer }.
friend_sure = Non ho alcun dubbio.
friend_fairly_sure = Ho pochi dubbi, ma la partita è tua.
friend_unsure = Non prendertela con me se è sbagliata!

millionaire_unranked_set_facts =
    { $count ->
        [one] { $count } domanda, quindi la scalata è più breve. I punti partono dalla domanda { $fewest }, perciò questa raccolta non si può giocare in modalità Classificata.
       *[other] { $count } domande, quindi la scalata è più breve. I punti partono dalla domanda { $fewest }, perciò questa raccolta non si può giocare in modalità Classificata.
    }
