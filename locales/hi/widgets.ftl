widgets_really_remove = सच में हटाएँ?
widgets_mute = आवाज़ बंद
widgets_unmute = आवाज़ चालू

widgets_countdown_running = सवाल की उलटी गिनती अब भी चल रही है: { $seconds } सेकंड।
countdown_goes_on = आपके जाने पर भी उलटी गिनती चलती रहेगी, और समय खत्म होते ही खेल खत्म हो जाएगा।
widgets_leave_title = यह सवाल छोड़कर जाएँ?
widgets_leave = फिर भी जाएँ
widgets_stay = यहीं रहें

widgets_close = बंद करें
widgets_back_to_game = खेल पर लौटें

widgets_aided = मदद से
widgets_time = समय
widgets_pause = रोकें
widgets_resume = जारी रखें
widgets_paused = खेल रुका है
widgets_paused_note = घड़ी रुक गई है और बोर्ड छिपा है।
widgets_carry_on = जारी रखें

widgets_place = पंक्ति { $row }, कॉलम { $column }

widgets_photo_label = तस्वीर
widgets_photo_drop = JPG फ़ोटो खींचकर यहाँ छोड़ें

widgets_photo_click = या पेस्ट करें, या क्लिक करके चुनें
widgets_photo_missing = कोई JPG फ़ोटो डालें या चुनें।
widgets_photo_preview = वह चौकोर हिस्सा जिससे खेल होगा।
widgets_photo_change = दूसरी चुनें
widgets_photo_preparing = फ़ोटो तैयार हो रही है…
widgets_photo_convert = JPG कॉपी लें
widgets_photo_always_convert = बिना पूछे हमेशा JPG कॉपी लें
widgets_photo_drop_any = तस्वीर खींचकर यहाँ छोड़ें
widgets_photo_missing_any = कोई तस्वीर डालें या चुनें।
widgets_photo_cancel = रद्द करें
widgets_photo_soft = यह फ़ोटो छोटी है, इसलिए थोड़ी धुँधली दिखेगी।
widgets_photo_gallery = फ़ोटो नहीं है? कोई तस्वीर चुनें
widgets_photo_recent_heading = हाल की फ़ोटो
widgets_photo_recent = हाल की फ़ोटो { $number }

widgets_rank_fetching = रैंकिंग आ रही है…
widgets_rank_shared = साझा रैंकिंग, सर्वर से
widgets_rank_shared_empty = साझा रैंकिंग, सर्वर से: अभी कोई नतीजा नहीं। पहला आपका हो सकता है।
widgets_rank_local = इस कंप्यूटर की रैंकिंग
widgets_rank_local_empty = इस कंप्यूटर की रैंकिंग: अभी कोई नतीजा नहीं। पहला आपका हो सकता है।

widgets_rank_registered = रजिस्टर्ड
widgets_rank_registered_tip = रजिस्टर्ड नाम
widgets_rank_position = स्थान
widgets_rank_level = स्तर
widgets_rank_name = नाम
widgets_personal_best = आपका नया रिकॉर्ड!
widgets_daily_repeat = इसमें समय लगा: { $time }। आज की पहेली में सिर्फ़ आपकी पहली कोशिश रैंकिंग में गिनी जाती है।

widgets_report_heading = गड़बड़ी की रिपोर्ट, वर्शन { $version }
widgets_write_report = रिपोर्ट लिखें
widgets_dismiss = हटाएँ
widgets_daily_late = इसमें समय लगा: { $time }। रोज़ की पहेली सिर्फ़ उसी दिन रैंकिंग में गिनी जाती है।

widgets_reframe = फ़्रेम बदलें
widgets_reframe_title = खेलने के लिए चौकोर हिस्सा चुनें
widgets_reframe_frame = फ़्रेम
widgets_reframe_help = फ़्रेम को खींचें या ऐरो कुंजियाँ दबाएँ। + और − से ज़ूम करें, R से घुमाएँ।
widgets_reframe_zoom = ज़ूम
widgets_reframe_turn_left = बाएँ घुमाएँ
widgets_reframe_turn_right = दाएँ घुमाएँ
widgets_reframe_reset = रीसेट
widgets_reframe_use = यही हिस्सा लें
widgets_reframe_position = { $across }% दाएँ, { $down }% नीचे, ज़ूम { $zoom }%
widgets_detail = { $title } · { $progress }
