frame_app = ऐप
frame_games = खेल
frame_players = खिलाड़ी
frame_players_tip = खिलाड़ी और खाता
frame_help = कैसे खेलें
frame_more = और
frame_rankings = रैंकिंग
frame_settings = सेटिंग
frame_feedback = सुझाव
frame_about = परिचय
frame_shared_ranking = साझा रैंकिंग
frame_theme_is_system = थीम: सिस्टम जैसी
frame_theme_is_light = थीम: हल्की
frame_theme_is_dark = थीम: गहरी

frame_choose_game = खेल चुनें
frame_account = खाता
frame_about_title = Custom Puzzle के बारे में
frame_help_title = { $game } कैसे खेलें
frame_not_found_title = यह टुकड़ा कहीं नहीं बैठता
frame_not_found = इस पते पर कोई पेज नहीं है।
frame_home = Custom Puzzle पर लौटें

frame_in_progress = जारी है

frame_who_is_playing = कौन खेल रहा है?
frame_continue = जारी रखें
frame_rename_player = { $name } का नाम बदलें
frame_remove_player = { $name } को हटाएँ
frame_new_name = नया नाम
frame_rename = नाम बदलें
frame_new_player = नया खिलाड़ी
frame_add_player = जोड़ें
frame_logged_in_as = { $name } के नाम से लॉग इन
frame_register_or_log_in = रजिस्टर या लॉग इन करें
frame_players_note = हर खिलाड़ी के अपने सेव किए खेल और फ़ोटो होती हैं। खिलाड़ी को हटाने पर ये मिट जाते हैं; नतीजे बने रहते हैं।
frame_switch_cost = लौटने पर आपको नया सवाल मिलेगा, और इस खेल पर “मदद से” लिखा जाएगा।

frame_account_ready = आपका खाता तैयार है, और आप लॉग इन हैं।
frame_account_logged_in = आप लॉग इन हैं।
frame_account_logged_out = आपने लॉग आउट कर लिया है।
frame_account_current = <strong>{ $name }</strong> के नाम से लॉग इन
frame_log_out = लॉग आउट
frame_account_on_server = खाता बनाना ज़रूरी नहीं है। इससे पता चलता है कि रैंकिंग में यह नाम आपका ही है। खाता रैंकिंग सर्वर पर रहता है।
frame_account_on_computer = खाता बनाना ज़रूरी नहीं है। इससे पता चलता है कि रैंकिंग में यह नाम आपका ही है। कोई सर्वर सेट नहीं है, इसलिए खाता इसी कंप्यूटर पर रहता है।
frame_account_is_local = यह खाता सिर्फ़ इस कंप्यूटर पर है, इसलिए सर्वर आपके नतीजों को मेहमान के नतीजे मानता है। वहाँ भी यह नाम पाने के लिए रजिस्टर करें।

frame_account_mode = क्या करना है
frame_log_in = लॉग इन
frame_register = रजिस्टर
frame_one_moment = एक पल…
frame_name = नाम
frame_password = पासवर्ड
frame_password_hint = कम से कम 8 अक्षर।
frame_email = ईमेल पता (ज़रूरी नहीं)
frame_email_hint = सिर्फ़ जवाब भेजने के लिए।

frame_rankings_fetching = रैंकिंग आ रही है…
frame_rankings_game = खेल
frame_rankings_board = स्तर या पहेली

frame_rankings_show = दिखाएँ
frame_rankings_shared = साझा
frame_rankings_local = यह कंप्यूटर
frame_rankings_mine = मेरे नतीजे
frame_rankings_period = अवधि
frame_rankings_today = आज
frame_rankings_week = इस हफ़्ते
frame_rankings_all_time = अब तक

frame_history_empty = यहाँ अभी आपका कोई नतीजा नहीं है।
frame_history_export = मेरे सभी नतीजे CSV में एक्सपोर्ट करें
frame_history_exported = आपके नतीजे एक्सपोर्ट हो गए।
frame_history_results = नतीजे
frame_history_total = कुल
frame_history_best = सबसे अच्छा

frame_history_played = कब खेला

frame_history_kept = कहाँ है
frame_history_shared = साझा
frame_history_waiting = इंतज़ार में
frame_history_not_sent = नहीं भेजा
frame_history_here = यहीं

frame_history_aided = मदद से
frame_history_shorter = आपकी प्रगति, पुराने से नए तक; पट्टी जितनी छोटी, उतना बेहतर। सबसे ऊँची पट्टी { $tallest } है।
frame_history_taller = आपकी प्रगति, पुराने से नए तक; पट्टी जितनी ऊँची, उतना बेहतर। सबसे ऊँची पट्टी { $tallest } है।

frame_theme = थीम
frame_theme_system = सिस्टम
frame_theme_light = हल्की
frame_theme_dark = गहरी
frame_zoom = ज़ूम
frame_zoom_percent = { $percent }%
frame_sounds = आवाज़ें चलाएँ

frame_sync_offline_waiting = ऑफ़लाइन, { $count } बाकी
frame_sync_offline = ऑफ़लाइन
frame_sync_problem = सिंक में समस्या
frame_sync_waiting = { $count } इंतज़ार में
frame_sync_held =
    { $count ->
        [one] { $count } नहीं भेजा
       *[other] { $count } नहीं भेजे
    }
frame_sync_unshared = { $count } साझा करने को
frame_sync_connecting = जुड़ रहे हैं…
frame_sync_done = सिंक हो गया
frame_sync_now = अभी सिंक करें

frame_server_fixed = सर्वर CUSTOM_PUZZLE_DATABASE_URL से तय है: { $address }
frame_server_url = सर्वर का URL
frame_server_url_hint = यह सर्वर के मालिक से मिलेगा। अगर उन्होंने जॉइन फ़ाइल दी है, तो बस उसे इस विंडो पर छोड़ दें।
frame_server_join_file = जॉइन फ़ाइल खोलें
frame_server_certificate = सर्टिफ़िकेट चुनें
frame_server_certificate_chosen = सेव करने पर यह सर्टिफ़िकेट इस्तेमाल होगा।
frame_server_unverified = सर्वर की पहचान पक्की न हो, तब भी जुड़ें। तब नेटवर्क पर दूसरे लोग भेजी गई जानकारी पढ़ या बदल सकते हैं।
frame_server_disconnect = डिसकनेक्ट करें
frame_server_disconnected = डिसकनेक्ट हो गया।
frame_server_test = जाँचें
frame_server_ready = सर्वर जवाब दे रहा है और तैयार है।
frame_server_save = सेव करें
frame_server_saved = सेव हो गया।
frame_outbox_held = नहीं भेजे गए
frame_outbox_earlier =
    { $count ->
        [one] इस कंप्यूटर पर इस सर्वर से जुड़ने से पहले का { $count } नतीजा है।
       *[other] इस कंप्यूटर पर इस सर्वर से जुड़ने से पहले के { $count } नतीजे हैं।
    }
frame_outbox_keep = यहीं रखें
frame_outbox_upload = अपलोड करें

frame_feedback_message = संदेश
frame_feedback_send = भेजें
frame_feedback_copy = कॉपी करें
frame_feedback_save = फ़ाइल में सेव करें
frame_feedback_saved = संदेश सेव हो गया।
frame_feedback_copied = संदेश कॉपी हो गया।
frame_feedback_no_clipboard = क्लिपबोर्ड उपलब्ध नहीं है। संदेश को सेव कर लें।
frame_feedback_sending = कतार में: संदेश सर्वर को भेजा जा रहा है।
frame_feedback_sent = भेज दिया। लिखने के लिए धन्यवाद!
frame_feedback_waiting = इंतज़ार में: सर्वर से संपर्क होते ही संदेश चला जाएगा।
frame_feedback_no_server = कोई रैंकिंग सर्वर सेट नहीं है, इसलिए इसे पाने वाला कोई नहीं है। चाहें तो इसे सेव या कॉपी करके खुद भेज दें।
frame_feedback_rejected = सर्वर ने संदेश नहीं लिया: { $reason }।
frame_feedback_recipient = यह आपके रैंकिंग सर्वर { $server } के मालिक को जाएगा।

frame_about_version = वर्शन { $version }
frame_about_lead = परिवारों, कक्षाओं और क्लबों के लिए छह खेल। कोई विज्ञापन नहीं, सब कुछ ऑफ़लाइन चलता है, और कोई फ़ोटो अपलोड नहीं होती।
frame_about_licence_heading = लाइसेंस
frame_about_licence = { $licence } लाइसेंस के तहत मुक्त सॉफ़्टवेयर।
frame_about_credits = आभार
frame_about_art = तस्वीरें, किरदार, आवाज़ें और ऐप के सवाल AI मॉडलों ने इस प्रोजेक्ट के लिए बनाए हैं।
frame_about_rabbit = “सफ़ेद खरगोश” के किरदार लुइस कैरल के हैं।
frame_about_icons = आइकन Lucide से हैं (ISC लाइसेंस)।
frame_about_sudoku = सुडोकू की कठिनाई Sudoku Explainer के पैमाने पर आँकी जाती है।
frame_about_libraries = Rust, Tauri, Leptos और SeaORM से बना। साथ में इंस्टॉल हुई फ़ाइल THIRD-PARTY-NOTICES.txt में हर लाइब्रेरी का नाम है।
frame_about_repository = प्रोजेक्ट का सोर्स कोड

frame_cancel = रद्द करें
frame_attach = यह { $name } का खाता है
frame_attach_yes = { $name } के खेल, फ़ोटो और नतीजे बने रहेंगे, और नाम खाते वाला हो जाएगा।
frame_attach_no = वरना यह खाता अलग खिलाड़ी की तरह खेलेगा। { $name } के खेल और नतीजे “खिलाड़ी” में बने रहेंगे।
frame_change_password = पासवर्ड बदलें
frame_old_password = मौजूदा पासवर्ड
frame_new_password = नया पासवर्ड
frame_password_changed = आपका पासवर्ड बदल गया। दूसरे कंप्यूटरों पर फिर से लॉग इन करना होगा।

frame_server_unreached = { $address } से अभी संपर्क नहीं हो पा रहा, इसलिए आपका मौजूदा सर्वर ही रखा गया है।
frame_server_use_unreached = फिर भी उसी को चुनें
frame_outbox_resend = फिर भेजें
frame_outbox_keep_result = इसे बस यहीं रखें
frame_outbox_delete_message = यह संदेश मिटाएँ
frame_history_incomplete = सर्वर से अभी संपर्क नहीं हो पा रहा, इसलिए ये सिर्फ़ इस कंप्यूटर के नतीजे हैं।
frame_history_partly_aided = मदद से; { $points } गिने गए
