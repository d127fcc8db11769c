sudoku_tagline = ध्यान से तय किए गए छह स्तर, और सिखाने वाले संकेत।
sudoku_beyond_insane = महाकठिन से भी आगे
sudoku_daily_detail = { $daily } · { $level }
sudoku_new_game = नया खेल
sudoku_solved = हल हो गया। शाबाश!
sudoku_not_quite = थोड़ी कसर है
sudoku_full_but_wrong = बोर्ड भर गया है, पर कम से कम एक अंक गलत है।
sudoku_keep_trying = कोशिश जारी रखें
sudoku_play_again = फिर खेलें
sudoku_change_difficulty = कठिनाई बदलें
sudoku_home = होम

sudoku_help_goal = ग्रिड ऐसे भरें कि हर पंक्ति, हर कॉलम और हर 3 × 3 बॉक्स में 1 से 9 तक का हर अंक एक बार आए। हर पहेली का एक ही हल होता है।
sudoku_help_goal_small = ग्रिड ऐसे भरें कि हर पंक्ति, हर कॉलम और हर मोटी रेखा से घिरे बॉक्स में 1 से { $count } तक का हर अंक एक बार आए। हर पहेली का एक ही हल होता है।
sudoku_help_mouse = माउस से पहले खाने पर और फिर अंक पर क्लिक करें। या कोई खाना चुने बिना अंक पर क्लिक करें, फिर हर उस खाने पर जहाँ वह आना है। चुना हुआ छोड़ने के लिए उस पर फिर क्लिक करें।
sudoku_help_keyboard = कीबोर्ड पर ऐरो कुंजियों से चलें और अंक टाइप करें। <kbd>P</kbd> से पेंसिल चालू या बंद करें, <kbd>Delete</kbd> से मिटाएँ, <kbd>H</kbd> से संकेत लें, <kbd>Ctrl+Z</kbd> से पहले जैसा करें और <kbd>Ctrl+Y</kbd> से फिर से करें।
sudoku_help_hints = संकेत तीन चरणों में मिलता है: कहाँ देखें, तकनीक और उसकी वजह, और फिर चाल। संकेत लेने पर खेल पर “मदद से” लिखा जाता है, और वह रैंकिंग में बिना मदद वाले खेलों के बाद आता है।
sudoku_help_wikipedia = विकिपीडिया पर सुडोकू

sudoku_lead = हर स्तर उसमें लगने वाली सबसे कठिन तकनीक से तय होता है। किसी में तुक्का नहीं लगाना पड़ता।
sudoku_needs_very_easy = ढेरों अंक दिए हुए; एक बार में एक बॉक्स
sudoku_needs_easy = पंक्तियाँ और कॉलम भी देखें
sudoku_needs_medium = खाने जिनमें एक ही संभावित अंक बचा हो
sudoku_needs_hard = पॉइंटिंग और क्लेमिंग
sudoku_needs_very_hard = पेयर, ट्रिपल और X-विंग
sudoku_needs_insane = काइट, विंग और एम्प्टी रेक्टैंगल
sudoku_play_daily = आज की पहेली
sudoku_open_file = फ़ाइल खोलें
sudoku_type_or_paste = पहेली लिखें या पेस्ट करें
sudoku_typed_label = पहेली
sudoku_typed_hint = एक लाइन में 81 खाने, या नौ-नौ की नौ पंक्तियाँ। खाली खाने के लिए 0 या . लिखें।
sudoku_play_typed = यह पहेली खेलें
sudoku_file_holds =
    { $count ->
        [one] आपने जो खोला, उसमें { $count } पहेली है।
       *[other] आपने जो खोला, उसमें { $count } पहेलियाँ हैं।
    }
sudoku_puzzle_number = पहेली का नंबर
sudoku_number_range = 1 से { $count } तक का कोई नंबर दें।
sudoku_play = खेलें

sudoku_digits = अंक
sudoku_digits_left = { $count } बाकी
sudoku_undo = पहले जैसा करें (Ctrl+Z)
sudoku_redo = फिर से करें (Ctrl+Y)
sudoku_eraser = रबर (Delete)
sudoku_pencil = पेंसिल नोट (P)
sudoku_hint_button = संकेत (H); खेल पर “मदद से” लिखा जाएगा
sudoku_mark_conflicts = टकराव दिखाएँ
sudoku_fill_candidates = संभावित अंक भरें
sudoku_rewind = पीछे लौटें
sudoku_show_why = वजह बताएँ
sudoku_take_step = यह चाल चलें
sudoku_close_hint = संकेत बंद करें

sudoku_board = सुडोकू बोर्ड
sudoku_cell_entered = { $digit }, { $place }
sudoku_cell_entered_conflict = { $digit }, टकराव, { $place }
sudoku_cell_given = { $digit }, दिया हुआ, { $place }
sudoku_cell_given_conflict = { $digit }, दिया हुआ, टकराव, { $place }
sudoku_cell_marks = पेंसिल नोट { $marks }, { $place }
sudoku_cell_empty = खाली, { $place }
sudoku_pencilled = { $place } पर पेंसिल नोट { $digit }।
sudoku_entered = { $place } पर { $digit }।
sudoku_erased = { $place } को खाली किया।
sudoku_cell_coloured = रंग { $number }: { $cell }
sudoku_cells =
    { $count ->
        [one] { $count } खाना
       *[other] { $count } खाने
    }

sudoku_centre = बीच के नोट (M)
sudoku_colours = रंग (C)
sudoku_armed = हर क्लिक से { $digit } भरेगा
sudoku_armed_mark = हर क्लिक से { $digit } का नोट लगेगा
sudoku_armed_colour = हर क्लिक से रंग { $number } भरेगा
sudoku_armed_eraser = हर क्लिक से मिटेगा
sudoku_copy_puzzle = पहेली कॉपी करें
sudoku_copy_position = स्थिति कॉपी करें
sudoku_copied = टेक्स्ट के रूप में कॉपी हो गया।
sudoku_help_many = कई खाने चुनने के लिए माउस खींचें, या <kbd>Shift</kbd> या <kbd>Ctrl</kbd> के साथ क्लिक करें या ऐरो कुंजी दबाएँ। <kbd>M</kbd> से बीच के नोट और <kbd>C</kbd> से रंग चुनें; <kbd>+</kbd> से लिखने के चारों तरीके बारी-बारी आते हैं। <kbd>Ctrl+C</kbd> से मौजूदा स्थिति कॉपी होती है और <kbd>Ctrl+Shift+C</kbd> से पहेली।
