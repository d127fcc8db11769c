notice_nothing_to_paste = क्लिपबोर्ड पर कोई तस्वीर नहीं है।
notice_paused_drop = खेल रुका हुआ है। फ़ाइल खोलने के लिए उसे फिर चालू करें।
notice_no_browser = कोई ब्राउज़र नहीं खुल सका। पता यह है: { $url }
notice_pack_installed = “{ $title }” अब मेन्यू में है।
notice_set_kept = “{ $title }” खेलने के लिए तैयार है।
notice_joined = यह कंप्यूटर { $address } की साझा रैंकिंग से जुड़ गया।
notice_server_unreached = { $address } सेव हो गया, पर अभी उससे संपर्क नहीं हो पा रहा। नतीजे उसका इंतज़ार करेंगे।
notice_server_kept = { $address } से अभी संपर्क नहीं हो पा रहा, इसलिए आपका मौजूदा सर्वर ही रखा गया है। सेटिंग में जाकर नया सर्वर फिर भी चुना जा सकता है।
notice_login_ended = सर्वर अब { $name } का लॉगिन नहीं मानता: शायद पासवर्ड बदल गया है। नए नतीजे भेजने के लिए फिर से लॉग इन करें।

trouble_saving = अभी सेव नहीं हो पा रहा। { $cause } खेल जारी रखें, सेव होना अपने आप फिर शुरू हो जाएगा।
trouble_recording = नए नतीजे आपके सेव किए खेलों में रखे हैं और अभी रैंकिंग में नहीं आए हैं। { $cause }

file_damaged = { $what } खराब हो गई थी। { $outcome } खराब फ़ाइल यहाँ रखी है: { $path }
file_journal_missing = { $what } का चालों वाला रिकॉर्ड खो गया है। { $outcome }
file_missing = { $what } गायब थी। { $outcome }
file_newer = { $what } नए Custom Puzzle की है, और उसे छेड़ा नहीं गया है। उसे इस्तेमाल करने के लिए ऐप अपडेट करें।
file_unreadable = { $what } पढ़ी नहीं जा सकती, और उसे छेड़ा नहीं गया है। देख लें कि आपको इसे खोलने की अनुमति है: { $path }
file_not_saved = { $reason } अभी किए गए बदलाव सेव नहीं होंगे।

file_settings = सेटिंग की फ़ाइल
file_choices = { $name } की हाल की फ़ोटो और पसंद की फ़ाइल
file_saved_game = आपके सेव किए { $game } खेल की फ़ाइल
file_results = नतीजों की डेटाबेस फ़ाइल
file_picture = सेव की हुई एक फ़ोटो
file_pack = “अदला-बदली” के एक पैक की फ़ाइल
file_named_pack = पैक “{ $title }” की फ़ाइल
file_question_set = सवालों के एक सेट की फ़ाइल
file_server = सर्वर की सेटिंग

file_restored = पिछली सही कॉपी वापस आ गई है।
file_lost = वापस लाने के लिए कोई सही कॉपी नहीं थी।
file_nothing_lost = उसे फिर से बना लिया गया है, और कोई चाल नहीं खोई।
file_moves_lost = खेल अपनी पिछली सही स्थिति से चलेगा, इसलिए आपकी आखिरी चालें खो सकती हैं।
file_results_restored = उसकी पिछली कॉपी वापस आ गई है, इसलिए आपके आखिरी कुछ मिनटों के नतीजे गायब हो सकते हैं।
file_results_lost = नई फ़ाइल बनाई गई है, जिसमें सिर्फ़ वे नतीजे हैं जो सेव किए खेलों में बचे थे।
file_picture_remedy = उसे अधूरे खेलों समेत वापस पाने के लिए वही फ़ोटो फिर से डालें।
file_pack_remedy = पैक मेन्यू से हट गया है: उसे फिर से इंपोर्ट या डाउनलोड करें। उसके नतीजे सुरक्षित हैं।
file_question_set_remedy = सेट मेन्यू से हट गया है: उसे फिर से इंपोर्ट करें या लाएँ। उसके नतीजे सुरक्षित हैं।
file_server_remedy = सेटिंग में सर्वर फिर से डालें।

cause_no_home = कोई होम फ़ोल्डर नहीं है; CUSTOM_PUZZLE_DATA_DIR सेट करें
cause_set_newer = सवालों का वह सेट नए Custom Puzzle का है
cause_set_unreadable = सवालों का वह सेट पढ़ा नहीं जा सकता

picker_photos = फ़ोटो और तस्वीरें
picker_packs = “अदला-बदली” के पैक
picker_puzzles = { $game }
picker_questions = सवालों के सेट
picker_join_files = जॉइन फ़ाइलें
picker_certificates = सर्टिफ़िकेट
picker_all = सभी फ़ाइलें

untitled_question_set = मेरे सवाल

notice_unread_lines =
    { $count ->
        [one] लाइन { $lines } किसी पहेली का हिस्सा नहीं है, इसलिए छोड़ दी गई।
       *[other] ये लाइनें किसी पहेली का हिस्सा नहीं हैं, इसलिए छोड़ दी गईं: { $lines }।
    }
notice_many_unread_lines = { $count } लाइनें किसी पहेली का हिस्सा नहीं हैं, इसलिए छोड़ दी गईं। इनमें पहली कुछ हैं: { $lines }।
file_older = { $what } पुराने Custom Puzzle की है। उसे छेड़ा नहीं गया है, और अगली बार ऐप खुलने पर उसे नए फ़ॉर्मैट में बदल दिया जाएगा।
notice_not_upgraded = पुराने Custom Puzzle ने जो सेव किया था, उसे पूरी तरह नए फ़ॉर्मैट में नहीं बदला जा सका। { $cause } कुछ भी नहीं खोया है, और अगली बार ऐप खुलने पर फिर कोशिश होगी।
file_steps_lost =
    { $count ->
        [one] उसमें दर्ज { $count } कदम खो गया है, जैसे कोई जवाब या किसी मेहमान का जुड़ना। बाकी सब चलता रहेगा।
       *[other] उसमें दर्ज { $count } कदम खो गए हैं, जैसे जवाब या किसी मेहमान का जुड़ना। बाकी सब चलता रहेगा।
    }
notice_results_keep_account = रैंकिंग में इनके नतीजे इनके खाते के नाम, { $name }, से ही दिखेंगे।
