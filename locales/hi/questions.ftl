questions_title = सवाल
questions_open = सवाल लिखें और बदलें
questions_lead = आपके अपने सेट, पाठ की तरह या मिलियनेयर की सीढ़ी पर खेलने के लिए।
questions_new_set = नया सेट
questions_count = { $count } सवाल
questions_count_unfinished =
    { $count ->
        [one] { $playable }, और { $count } अधूरा
       *[other] { $playable }, और { $count } अधूरे
    }
questions_built_in = { $count } सवाल। बदलाव करने के लिए इन्हें कॉपी करें।
questions_copy = कॉपी करें
questions_copy_tip = { $title } की कॉपी बनाएँ
questions_copy_title = { $title } (कॉपी)
questions_delete = मिटाएँ
questions_delete_title = यह सेट मिटाएँ?
questions_delete_note = “{ $title }” को { $days } दिन तक इस स्क्रीन से वापस लाया जा सकता है। इसके नतीजे बने रहेंगे।
questions_deleted = हाल में मिटाए गए
questions_restore = वापस लाएँ

questions_paste = सवाल पेस्ट करें
questions_paste_label = किसी दस्तावेज़, संदेश या स्प्रेडशीट का टेक्स्ट
questions_paste_hint = हर सवाल के नीचे A, B, C लगाकर जवाब लिखें। सही जवाब स्टार से, “ANSWER: B” जैसी लाइन से, या अंत में उत्तर-कुंजी से बताएँ।
questions_paste_read = झलक देखें
questions_to_mend =
    { $count ->
        [one] { $count } सवाल छूट जाएगा, अगर आपने उसे नीचे खोलकर नहीं सुधारा।
       *[other] { $count } सवाल छूट जाएँगे, अगर आपने उन्हें नीचे खोलकर नहीं सुधारा।
    }
questions_imported_before = “{ $title }” आपके पास पहले से है। उसे बदलें, या दोनों रखें?
questions_discard_title = अपने सुधार छोड़ दें?
questions_discard_note = फ़ाइल में कोई बदलाव नहीं हुआ है, इसलिए ये सुधार फिर से करने पड़ेंगे।
questions_discard = छोड़ दें
questions_go_on = सुधारते रहें
questions_replace = बदल दें
questions_keep_both = दोनों रखें

questions_all_sets = सभी सेट
questions_saves_itself = बदलाव लिखते-लिखते सेव होते जाते हैं।
questions_saved = सेव हो गया।
questions_not_saved = आपका आखिरी बदलाव सेव नहीं हुआ है।
questions_add = सवाल जोड़ें
questions_undo = पहले जैसा करें
questions_redo = फिर से करें
questions_export_csv = CSV एक्सपोर्ट
questions_export_zip = तस्वीरों समेत एक्सपोर्ट
questions_exported = सेट एक्सपोर्ट हो गया।
questions_try = खेलें
questions_empty_set = इस सेट में अभी कोई सवाल नहीं है।
questions_search = खोजें
questions_faulty_only = सिर्फ़ वे जिन्हें सुधारना है
questions_none_found = ऐसा कोई सवाल नहीं मिला।
questions_fault = अभी नहीं पूछा जाएगा: { $why }।
questions_fault_at = { $source }: { $why }।
questions_pages = पेज
questions_page = पेज
questions_of_pages = / { $count }
questions_page_before = पिछला पेज
questions_page_after = अगला पेज

questions_question = सवाल
questions_answers = जवाब (सही पर निशान लगाएँ)
questions_answer = जवाब { $letter }
questions_is_right = { $letter } सही जवाब है
questions_add_answer = जवाब जोड़ें
questions_remove_answer = जवाब { $letter } हटाएँ
questions_fixed_order = जवाब इसी क्रम में रखें, जैसे “ऊपर के सभी” के लिए
questions_explanation = व्याख्या, जो जवाब के बाद दिखेगी
questions_any_difficulty = तय नहीं
questions_difficulty_tier = 5 में से { $tier }
question_picture = सवाल की तस्वीर
questions_add_picture = तस्वीर जोड़ें
questions_change_picture = तस्वीर बदलें
questions_remove_picture = तस्वीर हटाएँ
questions_move_up = ऊपर करें
questions_move_down = नीचे करें
questions_position = इस स्थान पर ले जाएँ
questions_duplicate = कॉपी बनाएँ

questions_help_title = सवाल लिखना और इंपोर्ट करना
questions_help_write = सवाल में एक या कई जवाब, शब्द, संख्या, क्रम, जोड़े या राय पूछी जा सकती है। उसमें तस्वीर भी हो सकती है: कोई चुनें, या सवाल खुला हो तब उसे खींचकर छोड़ें या पेस्ट करें। अधूरे सवाल रखे जाते हैं, पर पूछे नहीं जाते।
questions_help_undo = सब कुछ लिखते-लिखते सेव होता जाता है। <kbd>Ctrl</kbd> + <kbd>Z</kbd> से बदलाव वापस होता है, और मिटाया हुआ भी लौट आता है।
questions_help_bring = स्प्रेडशीट, Word का टेस्ट, टाइप किया टेस्ट, शब्दों की सूची, या GIFT, Moodle XML, Kahoot या JSON फ़ाइल लाई जा सकती है। झलक में हर सवाल दिखता है, और जो पढ़े नहीं जा सके उन्हें वहीं सुधारा जा सकता है।
questions_help_export = एक्सपोर्ट की गई फ़ाइल इंपोर्ट करने पर वही सेट मिलता है। CSV फ़ाइल किसी भी स्प्रेडशीट प्रोग्राम में खुलती है, पर तस्वीरें दूसरे कंप्यूटर तक सिर्फ़ तस्वीरों वाली फ़ाइल से जाती हैं।
questions_help_boards = सेट में बदलाव करने पर भी आपके नतीजे बने रहते हैं। उसकी साझा रैंकिंग उसके सवालों, जवाबों और तस्वीरों से जुड़ी है, इसलिए इनके बदलने पर नए सिरे से शुरू होती है।

lesson_help = पाठ में आप जितने चाहें उतने सवाल पूछे जाते हैं; न सीढ़ी होती है, न कोई बाहर होता है। हर जवाब समझाया जाता है, और चूके हुए सवाल अंत में फिर पूछे जाते हैं।
lesson_count = कितने सवाल
lesson_count_all = सभी
lesson_clock = हर सवाल का समय
lesson_no_clock = बिना घड़ी
lesson_shuffled = सवाल फेंटें
lesson_review_step = एक बार फिर: { $steps } में से { $step }
lesson_wrong = सही जवाब है: { $answer }।
lesson_timed_out = समय खत्म। सही जवाब है: { $answer }।
lesson_done = पाठ पूरा हुआ
lesson_score = पहली बार में { $count } में से { $right } सही
lesson_reviewed = चूके हुए सवालों में दूसरी बार सही: { $count } में से { $right }।
