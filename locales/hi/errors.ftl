error_no_player = पहले बताएँ कि कौन खेल रहा है।
error_player_exists = इस कंप्यूटर पर यह नाम किसी और खिलाड़ी का है।
error_no_picture = पहले कोई तस्वीर चुनें।
error_too_plain = इस तस्वीर के बहुत से हिस्से एक जैसे हैं, इसलिए इसकी पहेली नहीं बन सकती। कोई और चुनें।
error_cancelled = डाउनलोड रद्द कर दिया गया।
error_message_length = 1 से 5,000 अक्षरों का संदेश लिखें।
error_file_too_large = यह फ़ाइल बहुत बड़ी है: यहाँ सीमा { $limit } MB है।
error_no_files_here = इस खेल में फ़ाइलें नहीं खुलतीं। फ़ोटो Custom Puzzle, “जिगसॉ” या “अदला-बदली” में खोलें।
error_storage = इसे इस कंप्यूटर पर सेव किया या पढ़ा नहीं जा सका: { $cause }।
error_internal = Custom Puzzle में कुछ गड़बड़ हो गई। आपके खेल सुरक्षित हैं।

error_disk_full = डिस्क भर गई है। कुछ फ़ाइलें मिटाएँ या रीसायकल बिन खाली करें।
error_disk_read_only = Custom Puzzle को वहाँ लिखने की अनुमति नहीं है। देख लें कि डिस्क लॉक या रीड-ओनली न हो, और आपको उसकी फ़ाइलें बदलने की अनुमति हो।
error_disk_failing = डिस्क पर लिखा नहीं जा सका। देख लें कि वह जुड़ी है और उसमें जगह है; ऐसा बार-बार हो, तो शायद वह खराब हो रही है।
error_shelf_full = इस खेल की आपकी शेल्फ़ भर गई है। पहले कोई खेल पूरा करें या मिटाएँ।
error_picture_missing = आपके सेव किए खेल की तस्वीर गायब है, इसलिए वह आगे नहीं चल सकता। उसे वापस पाने के लिए वही फ़ोटो फिर से डालें।

error_name_empty = अपना नाम लिखें।
error_name_too_long = यह नाम थोड़ा लंबा है। इसे 24 अक्षरों तक रखें।
error_name_control = नाम में टैब, लाइन ब्रेक या दूसरे कंट्रोल चिह्न नहीं हो सकते।

error_photo_wrong_format = यह फ़ाइल { $format } है, पर यहाँ JPG चाहिए। { $advice }
error_photo_not_a_picture = यह फ़ाइल न JPG है, न तस्वीर का कोई और जाना-पहचाना फ़ॉर्मैट। कोई JPG फ़ोटो चुनें।
error_photo_empty = यह फ़ाइल खाली है। अगर यह अभी कॉपी या डाउनलोड हो रही है, तो रुककर फिर कोशिश करें।
error_photo_unreadable = यह फ़ाइल पढ़ी नहीं जा सकी: { $cause }। देख लें कि यह अब भी मौजूद है और आपको इसे खोलने की अनुमति है।
error_photo_incomplete = यह फ़ोटो अधूरी है: फ़ाइल बीच में कट गई है। इसे फिर से कॉपी या डाउनलोड करें।
error_photo_damaged = यह तस्वीर खराब है और दिखाई नहीं जा सकती ({ $cause })। कोई और चुनें।
error_photo_folder = यह फ़ोल्डर है। इसे खोलकर अंदर से एक फ़ाइल चुनें।
error_photo_several = ये कई फ़ाइलें थीं। एक बार में एक ही डालें।
error_photo_web_address = यह वेब पता है, फ़ाइल नहीं। पहले इसे इस कंप्यूटर पर सेव करें।
error_photo_too_many_pixels = यह फ़ोटो { $megapixels } मेगापिक्सेल की है, और सीमा 250 है। इसकी छोटी कॉपी एक्सपोर्ट करें।
error_photo_too_many_to_hold = यह तस्वीर { $megapixels } मेगापिक्सेल की है। ऐसी तस्वीर पूरी की पूरी मेमोरी में रखनी पड़ती है, इसलिए सीमा { $limit } है। इसकी छोटी कॉपी एक्सपोर्ट करें, या ऐसी JPG जो प्रोग्रेसिव न हो।
error_photo_too_large = यह फ़ाइल { $megabytes } MB की है, और सीमा 200 MB है। इसकी छोटी कॉपी एक्सपोर्ट करें।

error_pack_damaged = यह पैक खराब है: { $cause }।
error_pack_too_large = यह पैक बहुत बड़ा है: सीमा 32 MB है, खोलने से पहले भी और बाद में भी।
error_pack_newer = यह पैक फ़ॉर्मैट { $format } में है, जो नए Custom Puzzle का है। इसे खेलने के लिए ऐप अपडेट करें।
error_pack_escaping_path = इस पैक में एक पाथ इसके बाहर ले जाता है ({ $path }), इसलिए इसे खोला नहीं गया।
error_pack_manifest = इस पैक का मैनिफ़ेस्ट सही नहीं है: { $cause }।
error_pack_picture = इस पैक की तस्वीर इस्तेमाल नहीं हो सकती। { $problem }

refusal_paused = खेल रुका हुआ है।
refusal_over = यह खेल खत्म हो चुका है।
refusal_not_now = यह चाल अभी नहीं चली जा सकती।
refusal_given = यह अंक पहले से दिया हुआ है और बदला नहीं जा सकता।

error_server_not_set = कोई रैंकिंग सर्वर सेट नहीं है। सेटिंग में जाकर जोड़ें।
error_server_bad_url = सर्वर का यह URL काम का नहीं है: { $cause }। सही URL ऐसा दिखता है: mysql://user:password@host/database
error_server_bad_join_file = यह जॉइन फ़ाइल इस्तेमाल नहीं हो सकती: { $cause }। सर्वर के मालिक से नई माँगें।
error_server_needs_consent = यह URL सर्वर के सर्टिफ़िकेट की जाँच बंद कर देता है। इसे इस्तेमाल करने के लिए सेटिंग में मंज़ूरी दें।
error_server_keyring_locked = सिस्टम की कीरिंग से सर्वर का पासवर्ड नहीं मिला। उसे अनलॉक करें या पूरा URL फिर से डालें।
error_server_unreachable = सर्वर से संपर्क नहीं हो पा रहा। पता और नेटवर्क जाँचें।
error_server_wrong_password = सर्वर ने URL में दिया यूज़र नेम या पासवर्ड नहीं माना।
error_server_not_initialised = सर्वर Custom Puzzle के लिए तैयार नहीं किया गया है। उसके मालिक को “server init” चलाना होगा।
error_server_blocked = बहुत बार कनेक्शन टूटने पर सर्वर ने इस नेटवर्क को ब्लॉक कर दिया है। उसके मालिक से होस्ट कैश साफ़ करने को कहें।
error_server_login_plugin = सर्वर { $plugin } से लॉगिन चाहता है, जो इस ऐप में नहीं है। उसके मालिक से caching_sha2_password या mysql_native_password इस्तेमाल करने को कहें।
error_server_certificate = सर्वर के सर्टिफ़िकेट की पुष्टि नहीं हो सकी ({ $cause })। उसके मालिक से जॉइन फ़ाइल माँगें।
error_server_revoked = सर्वर के मालिक ने इस कंप्यूटर की पहुँच बंद कर दी है। उनसे नई जॉइन फ़ाइल माँगें।
error_server_too_many_computers = सर्वर फ़िलहाल और कंप्यूटर नहीं ले रहा। उसके मालिक से पूछें, या कल फिर कोशिश करें।
error_server_daily_limit = सर्वर एक दिन में जितना लेता है, उतना यह कंप्यूटर भेज चुका है। बाकी कल भेजा जाएगा।
error_server_upgrade_app = सर्वर इस ऐप के लिए बहुत नया है। Custom Puzzle अपडेट करें।
error_server_upgrade_server = सर्वर इस ऐप के लिए बहुत पुराना है। उसके मालिक को “server init” फिर से चलाना होगा।
error_server_failed = सर्वर ने एक समस्या बताई: { $cause }

error_account_name_taken = यह नाम पहले से रजिस्टर है। लॉग इन करें या कोई और नाम चुनें।
error_account_unknown = इस नाम का कोई खाता नहीं है। वर्तनी जाँचें या रजिस्टर करें।
error_account_wrong_password = यह पासवर्ड सही नहीं है। फिर कोशिश करें।
error_account_too_many_guesses = इस कंप्यूटर पर इस खाते के लिए बहुत बार गलत पासवर्ड डाला गया है। थोड़ा रुककर फिर कोशिश करें।
error_account_password_length = 8 से 200 अक्षरों का पासवर्ड चुनें।
error_account_login_ended = आपका लॉगिन खत्म हो गया है। फिर से लॉग इन करें।
error_account_bad_email = यह ईमेल पते जैसा नहीं लगता। इसे ठीक करें या खाली छोड़ दें।

error_sudoku_not_found = कोई सुडोकू नहीं मिला। एक लाइन में 81 खाने दें, या नौ-नौ की नौ पंक्तियाँ। खाली खाने के लिए 0 या . लिखें।
error_sudoku_wrong_length =
    { $cells ->
        [one] लाइन { $line } में { $cells } खाना है, जबकि पहेली में 81 और पंक्ति में 9 होते हैं।
       *[other] लाइन { $line } में { $cells } खाने हैं, जबकि पहेली में 81 और पंक्ति में 9 होते हैं।
    }
error_sudoku_short_grid =
    { $rows ->
        [one] लाइन { $line } से शुरू होने वाले ग्रिड में 9 की जगह { $rows } पंक्ति है।
       *[other] लाइन { $line } से शुरू होने वाले ग्रिड में 9 की जगह { $rows } पंक्तियाँ हैं।
    }
error_sudoku_clash = दिए हुए अंक टकराते हैं: { $house } में { $digit } दो बार है।
error_sudoku_no_solution = इस पहेली का कोई हल नहीं है। देख लें कि यह ठीक से कॉपी हुई है।
error_sudoku_several = इस पहेली के कई हल हैं, इसलिए यह तर्क से हल नहीं हो सकती। शायद कोई दिया हुआ अंक छूट गया है।
error_sudoku_full = यह ग्रिड पहले से भरा है, इसमें हल करने को कुछ नहीं है।

error_quiz_empty = यह फ़ाइल खाली है।
error_quiz_too_large = यह फ़ाइल बहुत बड़ी है: सीमा 50,000 सवाल और 20 MB है; वर्कबुक, दस्तावेज़ या तस्वीरों वाले सेट के लिए 200 MB।
error_quiz_unreadable = इस फ़ाइल से सवाल पढ़े नहीं जा सके: { $cause }।
error_quiz_no_questions = काम का कोई सवाल नहीं मिला। हर सवाल में उसका पाठ और सही चिह्नित किया गया एक जवाब चाहिए।
error_quiz_service_down = Open Trivia DB से संपर्क नहीं हुआ, या उसका जवाब समझ नहीं आया। बाद में फिर कोशिश करें।
error_quiz_rate_limited = Open Trivia DB हर पाँच सेकंड में एक ही अनुरोध लेता है। थोड़ा रुककर फिर कोशिश करें।
error_quiz_exhausted = Open Trivia DB के पास अभी इस तरह के और सवाल नहीं हैं।
error_quiz_service_refused = Open Trivia DB ने अनुरोध नहीं माना (कोड { $code })।

format_png = PNG तस्वीर
format_webp = WebP तस्वीर
format_heic = HEIC फ़ोटो
format_avif = AVIF तस्वीर
format_gif = GIF तस्वीर
format_bmp = BMP तस्वीर
format_tiff = TIFF तस्वीर
format_raw = कैमरे की RAW फ़ाइल
format_jpegxl = JPEG XL तस्वीर
format_jpeg2000 = JPEG 2000 तस्वीर
format_svg = SVG ड्रॉइंग
format_pdf = PDF दस्तावेज़
format_zip = ZIP आर्काइव
format_video = वीडियो
format_webpage = HTML वेब पेज
format_advice_copy = इसकी JPG कॉपी लें। आपकी मूल फ़ाइल वैसी ही रहेगी।
format_advice_other = कोई JPG फ़ोटो चुनें।
format_advice_export = इसे अपने फ़ोटो ऐप में खोलें, Export या Save As दबाएँ और JPG चुनें।
error_piece_count = जिगसॉ में { $least } से { $most } तक टुकड़े होते हैं।
error_photo_not_ready = फ़ोटो अभी तैयार हो रही है। थोड़ी देर में फिर कोशिश करें।
error_sudoku_letter_o = लाइन { $line } के खानों में अक्षर O है। खाली खाने के लिए अंक 0 या बिंदु लिखें।
error_sudoku_tenth_row = लाइन { $line } दसवीं पंक्ति है, जबकि ग्रिड में नौ होती हैं। फ़ालतू पंक्ति हटा दें।
error_quiz_too_many_pictures = इस सेट की तस्वीरें { $limit } MB से ज़्यादा की हैं, जो एक फ़ाइल के लिए बहुत है। सेट को बाँट दें या CSV में एक्सपोर्ट करें।
error_quiz_set_full = एक सेट में ज़्यादा से ज़्यादा { $most } सवाल आते हैं।
error_quiz_question_too_long = यह टेक्स्ट एक सवाल के लिए बहुत लंबा है और सेव नहीं हुआ। कई सवाल एक साथ जोड़ने के लिए “सवाल पेस्ट करें” दबाएँ।
refusal_other_game = यह चाल किसी और खेल के लिए थी।
refusal_no_such_part = यह इस खेल का हिस्सा नहीं है।
refusal_not_in_this_game = इस खेल में ऐसी चाल नहीं होती।
refusal_nothing_to_undo = पहले जैसा करने या फिर से करने के लिए कुछ नहीं है।
refusal_used_up = यह सिर्फ़ एक बार किया जा सकता है।
error_gone_run = यह खेल अब शेल्फ़ पर नहीं है।
error_gone_player = यह खिलाड़ी अब इस कंप्यूटर पर नहीं है।
error_gone_photo = यह तस्वीर अब मौजूद नहीं है। कोई और चुनें।
error_gone_pack = यह पैक अब मौजूद नहीं है।
error_gone_set = सवालों का यह सेट अब मौजूद नहीं है।
error_gone_question = यह सवाल बदल गया है, या अब मौजूद नहीं है। फिर कोशिश करें।
error_gone_file = यह फ़ाइल अब खुली नहीं है। इसे फिर से चुनें।
error_gone_report = यह रिपोर्ट अब मौजूद नहीं है।
error_gone_guest = यह मेहमान अब रूम में नहीं है।
error_gone_held = यह नतीजा या संदेश अब भेजे जाने के इंतज़ार में नहीं है।
error_gone_server = यह सर्वर अब चुनने के लिए उपलब्ध नहीं है। इसे फिर से डालें।
error_needs_a_grown_up = यह काम किसी बड़े से करने को कहें।
room_error_busy = रूम में जो खेल चल रहा है, पहले उसे खत्म करें।
