game_jigsaw = जिगसॉ
jigsaw_tagline = आपकी पूरी फ़ोटो के आपस में जुड़ने वाले टुकड़े, 6 से 10,000 तक।
board_jigsaw = { $title } ({ $count } टुकड़े)
board_jigsaw_turning = { $title } ({ $count } टुकड़े, घूमे हुए)
board_jigsaw_own = आपकी फ़ोटो { $code }

jigsaw_lead = तस्वीर चुनें और बताएँ कि उसके कितने टुकड़े करने हैं।
jigsaw_back = जिगसॉ पर लौटें
jigsaw_size = टुकड़े
jigsaw_any_count = या कोई भी संख्या
jigsaw_pieces =
    { $count ->
        [one] { $count } टुकड़ा
       *[other] { $count } टुकड़े
    }
jigsaw_layout = इस तस्वीर के { $count } टुकड़े बनेंगे: चौड़ाई में { $columns } और ऊँचाई में { $rows }।
jigsaw_small_pieces = हर टुकड़ा सिर्फ़ { $count } पिक्सेल चौड़ा होगा और धुँधला दिखेगा। कम टुकड़े या बड़ी फ़ोटो चुनें।
jigsaw_turning = टुकड़े घूमे हुए मिलें (ज़्यादा कठिन)
jigsaw_daily = आज का जिगसॉ
jigsaw_start = शुरू करें

jigsaw_joins_left = { $count } जोड़ बाकी
jigsaw_new = नया जिगसॉ
jigsaw_table = जिगसॉ की मेज़
jigsaw_table_keys = ऐरो कुंजियों से एक टुकड़े से दूसरे पर जाएँ। Enter से टुकड़ा उठाएँ, और दूसरे पर Enter दबाकर दोनों को जोड़कर देखें। H से जुड़ने वाला टुकड़ा मँगाएँ।
jigsaw_cutting = टुकड़े कट रहे हैं…
jigsaw_no_pictures = टुकड़े दिखाए नहीं जा सकते, क्योंकि उनकी तस्वीर पढ़ी नहीं जा रही।
jigsaw_retry = फिर कोशिश करें
jigsaw_tools = टूल
jigsaw_box = तस्वीर
jigsaw_box_label = पूरी तस्वीर। कोई हिस्सा बड़ा करके देखने के लिए उस पर पॉइंटर ले जाएँ या ऐरो कुंजियाँ दबाएँ।
jigsaw_box_move = तस्वीर दूसरी तरफ़ ले जाएँ
jigsaw_edges_only = सिर्फ़ किनारे
jigsaw_select_many = कई चुनें
jigsaw_turn = घुमाएँ
jigsaw_undo = पहले जैसा करें
jigsaw_undone = पहले जैसा कर दिया। { $progress }।
jigsaw_gather_edges = किनारे के टुकड़े इकट्ठे करें
jigsaw_follow = जहाँ खेल चल रहा है, वहाँ दिखाएँ
jigsaw_controls = बटन दिखाएँ
jigsaw_grip = अपनी जगह पर किनारे का टुकड़ा
jigsaw_grip_nothing = खुला रहे
jigsaw_grip_snaps = फ़्रेम से चिपके
jigsaw_grip_locks = वहीं लॉक हो
jigsaw_locked = यह टुकड़ा फ़्रेम में लॉक है।
jigsaw_more = मेज़ और मदद
jigsaw_zoom_in = बड़ा करें
jigsaw_zoom_out = छोटा करें
jigsaw_fit = सब दिखाएँ
jigsaw_full_screen = पूरी स्क्रीन
jigsaw_cloth = मेज़ का रंग
jigsaw_cloth_theme = अपने आप
jigsaw_cloth_linen = बादामी
jigsaw_cloth_green = हरा
jigsaw_cloth_blue = नीला
jigsaw_cloth_wine = मैरून
jigsaw_cloth_slate = स्लेटी
jigsaw_aids = मदद
jigsaw_aids_note = इनमें से कुछ भी लेने पर आपके नतीजे पर “मदद से” लिखा जाएगा।
jigsaw_guide = टुकड़ों के नीचे हल्की तस्वीर दिखाएँ
jigsaw_sort_colour = रंग से छाँटें
jigsaw_sort_edge = किनारे से छाँटें
jigsaw_hint = जुड़ने वाला टुकड़ा लाएँ
jigsaw_hinted = यह टुकड़ा घेरे वाले टुकड़े से जुड़ता है। जोड़ने के लिए Enter दबाएँ या घेरे वाले टुकड़े पर टैप करें।

jigsaw_trays = मेज़ और ट्रे
jigsaw_surface_table = मेज़
jigsaw_tray_new = नई ट्रे
jigsaw_tray_edit = इस ट्रे का नाम बदलें या इसे हटाएँ
jigsaw_tray_title = ट्रे
jigsaw_tray_name = नाम
jigsaw_tray_default = ट्रे { $number }
jigsaw_tray_save = सेव करें
jigsaw_tray_remove = मेज़ पर पलट दें
jigsaw_tray_empty = यह ट्रे खाली है। टुकड़े खींचकर इसके बटन पर लाएँ, या कुछ टुकड़े चुनकर बटन दबाएँ।
jigsaw_table_empty = सारे टुकड़े ट्रे में हैं।
jigsaw_hidden = यहाँ के टुकड़े “सिर्फ़ किनारे” से छिपे हैं।
jigsaw_tray_large = इस ट्रे में काम करें
jigsaw_tray_close = यह ट्रे एक तरफ़ रखें
jigsaw_tray_earlier = पिछले टुकड़े
jigsaw_tray_later = और टुकड़े
jigsaw_tray_open = { $name } खोलें
jigsaw_tray_send = चुने हुए टुकड़े यहाँ भेजें: { $name }
jigsaw_sent =
    { $count ->
        [one] { $count } टुकड़ा यहाँ भेजा: { $name }।
       *[other] { $count } टुकड़े यहाँ भेजे: { $name }।
    }

jigsaw_side_flat = सपाट
jigsaw_side_tab = उभार
jigsaw_side_socket = खाँचा
jigsaw_side_joined = जुड़ा हुआ
jigsaw_piece = टुकड़ा { $number }, { $colour }। ऊपर { $top }, दाएँ { $right }, नीचे { $bottom }, बाएँ { $left }।
jigsaw_piece_joined = { $piece } जुड़े हुए { $count } टुकड़ों में से एक।
jigsaw_picked_up = उठा लिया। दूसरे टुकड़े पर जाएँ और Enter दबाकर इसे वहाँ लगाकर देखें।
jigsaw_put_down = रख दिया।
jigsaw_no_fit = ये आपस में नहीं जुड़ते।
jigsaw_joined = जुड़ गए। { $progress }।
jigsaw_selected = चुने गए: { $count }।
jigsaw_no_piece = उस तरफ़ कोई टुकड़ा नहीं है।
colour_pink = गुलाबी
colour_red = लाल
colour_brown = भूरा
colour_orange = नारंगी
colour_yellow = पीला
colour_green = हरा
colour_turquoise = फ़िरोज़ी
colour_blue = नीला
colour_purple = बैंगनी
colour_black = काला
colour_grey = स्लेटी
colour_white = सफ़ेद

jigsaw_solved = जिगसॉ पूरा हुआ
jigsaw_replay = टाइम-लैप्स देखें
jigsaw_replay_stop = नतीजे पर लौटें

jigsaw_help_goal = सारे टुकड़े जोड़ें। पड़ोसी टुकड़े मेज़ पर कहीं भी जुड़ जाते हैं और फिर साथ खिसकते हैं।
jigsaw_help_drag = टुकड़े को खींचें, या उस पर टैप करके उसके पड़ोसी या किसी खाली जगह पर टैप करें। मेज़ को खींचकर खिसकाएँ, और माउस व्हील या दो उँगलियों से ज़ूम करें।
jigsaw_help_select = <kbd>Shift</kbd> दबाए रखें या “कई चुनें” दबाएँ, फिर टैप करके या घेरा बनाकर टुकड़े चुनें। अब उन्हें साथ खिसकाएँ, या किसी ट्रे को दबाकर उसमें रखें।
jigsaw_help_turn = टुकड़े घूमे हुए हों, तो उन्हें <kbd>R</kbd>, राइट क्लिक या “घुमाएँ” से घुमाएँ।
jigsaw_help_keys = ऐरो कुंजियों से एक टुकड़े से दूसरे पर जाएँ, और <kbd>Page Down</kbd> से बारी-बारी सब पर। <kbd>Enter</kbd> से टुकड़ा उठाएँ, और दूसरे पर <kbd>Enter</kbd> दबाकर दोनों को जोड़कर देखें। <kbd>Space</kbd> से चुनें, और <kbd>Shift</kbd> के साथ ऐरो से चुने हुए टुकड़े खिसकाएँ। अंक वाली कुंजी से ट्रे चुनें।
jigsaw_help_view = <kbd>+</kbd> और <kbd>−</kbd> से ज़ूम होता है, <kbd>Ctrl</kbd> के साथ ऐरो से मेज़ खिसकती है, <kbd>F</kbd> से सब दिखता है और <kbd>F11</kbd> से पूरी स्क्रीन खुलती है। <kbd>B</kbd> से तस्वीर दिखती है और <kbd>E</kbd> से सिर्फ़ किनारे। <kbd>Ctrl+Z</kbd> से चाल वापस होती है।
jigsaw_help_trays = किसी ट्रे को मेज़ के पास रखने के लिए उसे दबाएँ, फिर टुकड़े खींचकर उसमें डालें या निकालें।
jigsaw_help_aids = तस्वीर, ट्रे और “सिर्फ़ किनारे” सामान्य खेल का हिस्सा हैं। हल्की तस्वीर, छँटाई और संकेत (<kbd>H</kbd>) लेने पर नतीजे पर “मदद से” लिखा जाता है।
jigsaw_help_daily = आज का जिगसॉ सबके लिए एक ही है, और रैंकिंग में सिर्फ़ आपकी पहली कोशिश गिनी जाती है।
