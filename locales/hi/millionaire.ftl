millionaire_tagline = आपके और दस लाख के बीच बस पंद्रह सवाल।
millionaire_help_intro = दस लाख जीतने के लिए पंद्रह सवालों के जवाब दें, जो कठिन होते जाते हैं। हर सवाल के लिए 30 सेकंड हैं, और मेन्यू या दूसरे खेल खोलने पर उलटी गिनती नहीं रुकती। गलत जवाब देने या जवाब न देने पर खेल खत्म हो जाता है।
millionaire_help_milestones = पड़ाव पर मिले पॉइंट पक्के होते हैं: €5,000 पर 50 पॉइंट, €50,000 पर 500 और €10 लाख पर 1,000। आपके सभी खेलों के पॉइंट जुड़ते जाते हैं।
millionaire_help_lifelines = आपके पास तीन लाइफ़लाइन हैं, हर एक बस एक बार के लिए। 50:50 से दो जवाब बचते हैं। दर्शक और आपके दोस्त कभी-कभी गलत होते हैं, खासकर कठिन सवालों में।
millionaire_help_saving = पहले दो पड़ावों पर खेल सेव करके बाद में लौटा जा सकता है। सवाल के बीच ऐप बंद हो जाए या कंप्यूटर स्लीप में चला जाए, तो नया सवाल मिलता है और खेल पर “मदद से” लिखा जाता है: उसके आगे के पॉइंट आपके कुल में नहीं जुड़ते।
millionaire_help_keys = जवाब देने के लिए उसका अक्षर दबाएँ, जैसे <kbd>A</kbd>, या उसका नंबर, जैसे <kbd>1</kbd>।
millionaire_help_modes = “अभ्यास” में न उलटी गिनती है, न रैंकिंग। “जूनियर” में सिर्फ़ सबसे आसान सवाल आते हैं।

millionaire_lead = पंद्रह सवाल, तीन लाइफ़लाइन, दस लाख।
millionaire_play = खेलें
millionaire_continue = जारी रखें
millionaire_new_game = नया खेल
millionaire_mode = मोड
millionaire_timing_ranked = { $count } सेकंड
millionaire_timing_practice = बिना घड़ी
millionaire_timing_junior = आसान, बिना घड़ी
millionaire_timing_lesson = बिना सीढ़ी
millionaire_questions = सवाल
millionaire_instructions = निर्देश
millionaire_leaderboard = लीडरबोर्ड
millionaire_account = रजिस्टर या लॉग इन करें
millionaire_feedback = सुझाव
millionaire_log_out = लॉग आउट
millionaire_set_facts = { $count } सवाल। इस सेट की रैंकिंग अलग है।
millionaire_short_set_facts = { $count } सवाल, इसलिए सीढ़ी छोटी है। इस सेट की रैंकिंग अलग है।
millionaire_remove_set = { $title } हटाएँ
millionaire_own_questions = आपके अपने सवाल
millionaire_import_file = फ़ाइल इंपोर्ट करें
millionaire_save_template = नमूना सेव करें
millionaire_template_saved = नमूना सेव हो गया।
millionaire_fetch = और सवाल लाएँ
millionaire_fetching = ला रहे हैं…
millionaire_fetched =
    { $count ->
        [one] ऑफ़लाइन खेलने के लिए { $count } नया सवाल रख लिया।
       *[other] ऑफ़लाइन खेलने के लिए { $count } नए सवाल रख लिए।
    }
millionaire_sources = इस विंडो पर कोई स्प्रेडशीट, Word का टेस्ट, टाइप किया टेस्ट, या Moodle या Kahoot फ़ाइल छोड़ें। “और सवाल लाएँ” इंटरनेट से CC BY-SA 4.0 लाइसेंस वाले सवाल लाता है। उनका स्रोत:
millionaire_source_link = Open Trivia DB

millionaire_step = { $steps } में से सवाल { $step }, { $prize } के लिए
millionaire_score = स्कोर: { $score }
millionaire_score_aided = स्कोर: { $score } (मदद से)
millionaire_right = सही जवाब!
millionaire_next = अगला
millionaire_unfold = सीढ़ी और लाइफ़लाइन
millionaire_menu = मेन्यू
millionaire_say_ten_seconds = दस सेकंड बाकी।
millionaire_seconds_left = बचे सेकंड

millionaire_ladder = इनाम की सीढ़ी
millionaire_points = { $count } पॉइंट
millionaire_lifelines = लाइफ़लाइन
millionaire_audience = ऑडियंस पोल
millionaire_friend = फ़ोन अ फ़्रेंड
millionaire_votes = दर्शकों के वोट
millionaire_percent = { $percent }%

millionaire_your_score = आपका स्कोर <strong>{ $count } पॉइंट</strong> है।
millionaire_milestone_title = आपने { $prize } जीत लिए!
millionaire_victory_title = जीत! आपने { $prize } जीत लिए!
millionaire_points_begin = पॉइंट €5,000 से मिलने शुरू होते हैं।
millionaire_practice_unranked = अभ्यास के खेल रैंकिंग में नहीं गिने जाते।
millionaire_points_safe = ये पॉइंट पक्के हैं।
millionaire_points_aided = यह खेल मदद से खेला गया है, इसलिए ये पॉइंट आपके कुल में नहीं जुड़ेंगे।
millionaire_go_on_or_save = अभी आगे बढ़ें, या सेव करके बाद में यहीं से खेलें।
millionaire_save = सेव करें
millionaire_quit = छोड़ें
millionaire_play_again = फिर खेलें
millionaire_wrong_title = यह जवाब सही नहीं है
millionaire_timed_out_title = समय खत्म
millionaire_right_answer = सही जवाब है <strong>{ $letter }: { $answer }</strong>

millionaire_import_title = सवाल इंपोर्ट करें
millionaire_set_name = इस सेट का नाम
millionaire_cancel = रद्द करें
millionaire_keep_set = यह सेट रखें
millionaire_columns = किस कॉलम में क्या है
millionaire_role_ignored = इस्तेमाल नहीं
millionaire_role_question = सवाल
millionaire_role_answer = जवाब का एक विकल्प
millionaire_role_right = सही जवाब
millionaire_role_difficulty = कठिनाई
millionaire_role_category = विषय
millionaire_role_explanation = व्याख्या
millionaire_column = कॉलम { $number }
millionaire_usable =
    { $count ->
        [one] { $count } सवाल खेला जा सकता है।
       *[other] { $count } सवाल खेले जा सकते हैं।
    }
millionaire_distinct =
    { $count ->
        [one] दोहराव हटाकर { $count } बचता है।
       *[other] दोहराव हटाकर { $count } बचते हैं।
    }
millionaire_none_usable = हर सवाल में उसका पाठ और सही चिह्नित किया गया एक जवाब चाहिए।
millionaire_skipped_rows = पहली कुछ पंक्तियाँ जिन्हें सुधारना है

friend_garden = हैलो! मैं अभी बगीचे में हूँ। सवाल सुनाइए।
friend_moment = आखिर मेरी बारी आ ही गई! बोलिए, मेरा पूरा ध्यान है।
friend_kettle = एक सेकंड, ज़रा चाय उतार लूँ।
friend_really = अरे, सच में आप? जल्दी बताइए, सवाल क्या है?
friend_knows = अरे, यह तो मुझे पता है। जवाब है { $letter }: { $answer }।
friend_believes = सोचने दीजिए… मेरे खयाल से जवाब है { $letter }: { $answer }।
friend_guesses = यह तो मुश्किल है। मेरा अंदाज़ा है { $letter }: { $answer }।
friend_sure = मुझे पूरा यकीन है।
friend_fairly_sure = काफ़ी हद तक यकीन है, पर खेल आपका है।
friend_unsure = गलत निकले तो मुझे दोष मत दीजिएगा!

millionaire_unranked_set_facts = { $count } सवाल, इसलिए सीढ़ी छोटी है। पॉइंट सवाल { $fewest } से मिलते हैं, इसलिए यह सेट “रैंकिंग” मोड में नहीं खेला जा सकता।
