feedback_from = प्रेषक: { $name } { $email }

delivery_unsaved = रैंकिंग में जुड़ने का इंतज़ार…
delivery_local = इस कंप्यूटर पर सेव हुआ।
delivery_waiting = इस कंप्यूटर पर सेव हुआ, सर्वर को भेजना बाकी है।
delivery_needs_login = इस कंप्यूटर पर सेव हुआ। इसे भेजने के लिए इसके खाते में फिर से लॉग इन करें, या यह सर्वर उस नाम को न जानता हो तो उसे रजिस्टर करें।
delivery_sent = इस कंप्यूटर और सर्वर पर सेव हुआ।
delivery_rejected = इस कंप्यूटर पर सेव हुआ। सर्वर ने इसे नहीं लिया: { $reason }।
rejection_out_of_range = नतीजा तय सीमा से बाहर है
rejection_other_server = यह किसी दूसरे सर्वर के मालिक को लिखा गया था

held_result = { $game }, { $board }: { $name } का नतीजा { $value }, { $time }
held_feedback = { $name } का सुझाव, { $time }

cause_init_running = एक और “server init” अभी चल रहा है
cause_odd_stored_password = player_logins के पासवर्ड में अक्षरों, अंकों और हाइफ़न के अलावा भी चिह्न हैं
cause_url_scheme = यह mysql:// से शुरू नहीं होता
cause_url_password = पासवर्ड में #, / और ? को %23, %2F और %3F लिखना होगा
cause_url_no_user = इसमें यूज़र या होस्ट का नाम नहीं है
cause_url_database = डेटाबेस के नाम में ज़्यादा से ज़्यादा 64 अक्षर, अंक, हाइफ़न और अंडरस्कोर होते हैं
cause_url_ssl_mode = ssl-mode का मान verify_identity, required, preferred या disabled होता है
cause_url_files = यहाँ इसमें फ़ाइलों के नाम नहीं दिए जा सकते; सर्टिफ़िकेट अलग से चुनें
cause_url_ssl_ca = इसकी ssl-ca फ़ाइल पढ़ी नहीं जा सकती
cause_url_options = इसके विकल्प सिर्फ़ ssl-mode, ssl-ca और socket हैं
cause_url_no_host = इसमें होस्ट का नाम नहीं है
cause_certificate_private = फ़ाइल में निजी कुंजी (private key) है
cause_certificate_not_pem = फ़ाइल PEM सर्टिफ़िकेट नहीं है
cause_join_damaged = यह खराब है
cause_join_newer = यह नए Custom Puzzle की है
cause_join_unreadable = { $path } को जॉइन फ़ाइल के रूप में पढ़ा नहीं जा सकता; इस कंप्यूटर के हर यूज़र के पास इसे पढ़ने की अनुमति होनी चाहिए
cause_download_hash = डाउनलोड अपने हैश से मेल नहीं खाता
cause_join_other_file = यह किसी और तरह की फ़ाइल है
cause_join_unverified = इससे सर्वर के सर्टिफ़िकेट की जाँच बंद हो जाती है
cause_server_fixed = सर्वर CUSTOM_PUZZLE_DATABASE_URL से तय है, इसलिए यहाँ बदला नहीं जा सकता
cause_server_setting = सर्वर की सेटिंग पढ़ी नहीं जा सकती; उसे सेटिंग में फिर से डालें
cause_database_damaged = नतीजों का डेटाबेस खराब है
cause_database_newer = नतीजों का डेटाबेस नए Custom Puzzle का है, और ऐप अपडेट होने तक उसे छेड़ा नहीं जाएगा
