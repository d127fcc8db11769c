puzzle_tagline = बिखरे और घूमे हुए चौकोरों से अपनी फ़ोटो फिर बनाएँ।
puzzle_detail =
    { $count ->
        [one] { $title } · { $count } टुकड़ा बाकी
       *[other] { $title } · { $count } टुकड़े बाकी
    }
puzzle_restart = फिर शुरू करें
puzzle_solved = बधाई हो! आपने पहेली हल कर ली!
puzzle_restart_application = ऐप फिर शुरू करें

puzzle_help_goal = आपकी तस्वीर के चौकोर टुकड़े काटकर फेंटे और घुमाए जाते हैं। जितनी जल्दी हो सके, हर टुकड़े को सीधा करके उसके सही खाने में रखें।
puzzle_help_turn = टुकड़ा चुनने के लिए उस पर क्लिक करें। उसे <kbd>←</kbd> और <kbd>→</kbd>, उसके बटनों, माउस व्हील या राइट क्लिक से घुमाएँ।
puzzle_help_place = उसे खींचकर उसके खाने में लाएँ, या खाने पर क्लिक करें। खाना या दिशा गलत हो, तो वह जैसा मिला था वैसा ही लौट जाता है।
puzzle_help_keyboard = कीबोर्ड पर <kbd>↑</kbd> और <kbd>↓</kbd> से टुकड़ों या खानों के बीच जाएँ, <kbd>Enter</kbd> से चुनें और रखें, और <kbd>Tab</kbd> से दूसरी तरफ़ जाएँ।
puzzle_help_alike = हूबहू एक जैसे टुकड़े, जैसे साफ़ आसमान के हिस्से, एक-दूसरे की जगह चल जाते हैं।
puzzle_help_daily = आज की पहेली सबके लिए एक ही है। सिर्फ़ आपकी पहली कोशिश गिनी जाती है, शुरू करने के पल से।

puzzle_lead = फ़ोटो से पहेली बनाएँ। कुछ भी अपलोड नहीं होता।
puzzle_back = पहेली पर लौटें
puzzle_name = नाम
puzzle_namesake = { $name } ने यहाँ पहले भी खेला है, और उनकी फ़ोटो और अधूरी पहेलियाँ यहाँ हो सकती हैं।
puzzle_switch_to_namesake = उनके खेल पर जाएँ
puzzle_difficulty = कठिनाई का स्तर
puzzle_choose_level = कठिनाई का स्तर चुनें।
puzzle_pieces =
    { $count ->
        [one] { $count } टुकड़ा
       *[other] { $count } टुकड़े
    }
puzzle_flat_photo = यह फ़ोटो ज़्यादातर सादी है, इसलिए कई टुकड़े एक-दूसरे की जगह चल जाएँगे। नतीजे पर “मदद से” लिखा जाएगा।
puzzle_play_daily = आज की पहेली
puzzle_start = शुरू करें
puzzle_more_options = और विकल्प
puzzle_more_pieces = और टुकड़े
puzzle_guide = गाइड तस्वीर
puzzle_guide_fainter = हल्की
puzzle_guide_normal = सामान्य
puzzle_guide_stronger = गहरी
puzzle_hide_clock = खेलते समय घड़ी छिपाएँ

puzzle_starting_area = शुरुआती जगह
puzzle_destination_area = जोड़ने की जगह
puzzle_guide_alt = पूरी तस्वीर, हल्की-सी
puzzle_turn_clockwise = घड़ी की दिशा में घुमाएँ
puzzle_turn_counter_clockwise = घड़ी की उलटी दिशा में घुमाएँ
puzzle_turn_hint = टुकड़ा चुनें, <kbd>←</kbd> और <kbd>→</kbd> से घुमाएँ, फिर खींचकर उसके खाने में लाएँ।
puzzle_turn_hint_touch = किसी टुकड़े पर टैप करें, गोल तीरों से उसे घुमाएँ, फिर उसके खाने तक खींचें।
puzzle_piece = टुकड़ा { $number }
puzzle_empty_square = खाली खाना, { $place }

puzzle_selected = टुकड़ा { $number } चुना।
puzzle_select_first = पहले कोई टुकड़ा चुनें।
puzzle_turned_clockwise = घड़ी की दिशा में घुमाया।
puzzle_turned_counter_clockwise = घड़ी की उलटी दिशा में घुमाया।
puzzle_placed =
    { $count ->
        [one] { $place } में रखा। { $count } टुकड़ा बाकी।
       *[other] { $place } में रखा। { $count } टुकड़े बाकी।
    }
puzzle_refused = नहीं लगा: खाना या दिशा गलत है। टुकड़ा लौट गया।
puzzle_turn_hint_selected = इसे <kbd>←</kbd> और <kbd>→</kbd> से घुमाएँ, फिर खींचकर इसके खाने में लाएँ या खाने पर क्लिक करें।
puzzle_no_turning = बिना घुमाए: टुकड़े सीधे मिलते हैं
