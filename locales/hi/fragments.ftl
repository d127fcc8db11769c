fragments_tagline = कम से कम चालों में चौकोरों को उनकी जगह पहुँचाएँ।
fragments_detail = { $title } · { $count } चौकोर · { $rating }
fragments_menu = मेन्यू
fragments_jumble = फेंटें
fragments_jumble_again = फिर फेंटें
fragments_ghost = झलक
fragments_ghost_tip = पूरी तस्वीर दिखाएँ या छिपाएँ

fragments_solved = तस्वीर पूरी हो गई!
fragments_over_time = इस बार पॉइंट नहीं मिले: { $limit } की समय सीमा निकल चुकी थी।
fragments_over_moves =
    { $count ->
        [one] इस बार पॉइंट नहीं मिले: { $count } चाल लगी, और सीमा { $limit } है।
       *[other] इस बार पॉइंट नहीं मिले: { $count } चालें लगीं, और सीमा { $limit } है।
    }
fragments_scored =
    { $count ->
        [one] आपको { $count } पॉइंट मिला।
       *[other] आपको { $count } पॉइंट मिले।
    }
fragments_for_finishing = पूरा करना
fragments_for_moves =
    { $count ->
        [one] { $count } चाल
       *[other] { $count } चालें
    }
fragments_for_time = समय { $time }
fragments_choose_another = दूसरी पहेली चुनें

fragments_help_goal = तस्वीर ध्यान से देखें, फिर “फेंटें” दबाएँ। दो टुकड़ों की अदला-बदली के लिए एक को दूसरे पर खींचें, दोनों पर बारी-बारी क्लिक करें, या ऐरो कुंजियाँ और <kbd>Enter</kbd> दबाएँ। हूबहू एक जैसे टुकड़े एक-दूसरे की जगह चल जाते हैं।
fragments_help_points = पॉइंट
fragments_help_finishing = पूरा करने के { $points }
fragments_help_moves = + { $points } × (चाल सीमा − आपकी चालें) ÷ (चाल सीमा − सबसे कम संभव चालें)
fragments_help_speed = + { $points } × बचा समय ÷ समय सीमा
fragments_help_limits = कोई भी सीमा पार होने पर पहेली पूरी तो हो सकती है, पर पॉइंट नहीं मिलते। पहेली जैसे भी फेंटी जाए, सबसे कम चालें उतनी ही रहती हैं। पैक की अपनी सीमाएँ हो सकती हैं।
fragments_help_rating = कठिनाई
fragments_help_move_limit = चाल सीमा
fragments_help_time_limit = समय सीमा
fragments_help_allowance = चौकोर + { $count }
fragments_help_seconds = { $count } से. प्रति चौकोर

fragments_lead = तस्वीर चुनें, फेंटें, और अदला-बदली करके फिर जोड़ें।
fragments_back = पहेली पर लौटें
fragments_import_pack = पैक इंपोर्ट करें
fragments_loading = पहेलियाँ सज रही हैं…
fragments_remove = { $title } हटाएँ
fragments_squares = { $count } चौकोर
fragments_best = सबसे अच्छा: { $count } पॉइंट
fragments_no_best = अभी कोई रिकॉर्ड नहीं

fragments_own_photo = अपनी फ़ोटो से खेलें
fragments_own_photo_stays = फ़ोटो और उसकी रैंकिंग इसी कंप्यूटर पर रहती हैं।
fragments_choose_squares = चौकोर
fragments_play = खेलें

fragments_on_server = आपके सर्वर पर
fragments_asking_server = सर्वर से पूछ रहे हैं…
fragments_no_new_packs = सर्वर पर आपके लिए कोई नया पैक नहीं है।
fragments_download = डाउनलोड करें
fragments_download_progress = डाउनलोड
fragments_cancel = रद्द करें
fragments_try_again = फिर कोशिश करें

fragments_player = खिलाड़ी
fragments_moves = चालें
fragments_time_left = बचा समय
fragments_points_in_reach = संभव पॉइंट

fragments_board = बोर्ड
fragments_fragment = { $place } का टुकड़ा
fragments_selected = { $place } को चुना।
fragments_swapped = { $first } और { $second } की अदला-बदली हुई।

fragments_jumble_title = यह तस्वीर फिर से शुरू करें?
fragments_jumble_cost = अब तक की अदला-बदली मिट जाएगी, और चालें और घड़ी शून्य पर लौट आएँगी।
fragments_keep_playing = खेलते रहें
fragments_deselected = कुछ नहीं चुना गया है।

fragments_mark = गलत चौकोर दिखाएँ
fragments_mark_tip = दिखाता है कि कौन-से चौकोर गलत जगह हैं। तब आपके नतीजे पर “मदद से” लिखा जाएगा।
fragments_mark_title = गलत चौकोर दिखाएँ?
fragments_fragment_wrong = { $fragment }, गलत
