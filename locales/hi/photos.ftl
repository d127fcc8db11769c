photos_title = फ़ोटो
photos_all = सभी फ़ोटो
photos_surprise = कोई भी चुन दें
photos_add = फ़ोटो जोड़ें
photos_add_folder = फ़ोल्डर जोड़ें
photos_empty = अभी कोई फ़ोटो नहीं है। कुछ फ़ोटो या पूरा फ़ोल्डर खींचकर यहाँ छोड़ें।
photos_note = खेलने, शेयर करने या हटाने के लिए फ़ोटो चुनें। इस कंप्यूटर के बाकी खिलाड़ियों को सिर्फ़ शेयर की गई फ़ोटो दिखती हैं, ठीक वैसी जैसी यहाँ हैं।
photos_size = { $count } फ़ोटो · इस कंप्यूटर पर { $megabytes } MB
photos_full = लाइब्रेरी भर गई है, इसमें { $count } फ़ोटो हैं। पहले कुछ हटाएँ।
photos_shared = शेयर की गई
photos_shared_photo = शेयर की गई फ़ोटो
photos_private_photo = निजी फ़ोटो
photos_selected = चुनी गईं: { $count }
photos_select_all = सभी चुनें
photos_use = इससे खेलें
photos_share = परिवार से शेयर करें
photos_make_private = निजी बनाएँ
photos_remove = हटाएँ
photos_undo = पहले जैसा करें
photos_removed =
    { $count ->
        [one] { $count } फ़ोटो हटाई गई।
       *[other] { $count } फ़ोटो हटाई गईं।
    }
photos_share_which = परिवार को क्या मिले?
photos_share_part = फ़्रेम वाला हिस्सा
photos_share_whole = पूरी फ़ोटो

photos_arriving = फ़ोटो जोड़ी जा रही हैं: { $count } में से { $done }
photos_added =
    { $count ->
        [one] { $count } फ़ोटो जोड़ी गई।
       *[other] { $count } फ़ोटो जोड़ी गईं।
    }
photos_repeats =
    { $count ->
        [one] { $count } पहले से यहाँ थी।
       *[other] { $count } पहले से यहाँ थीं।
    }
photos_unread =
    { $count ->
        [one] { $count } फ़ाइल जोड़ी नहीं जा सकी
       *[other] { $count } फ़ाइलें जोड़ी नहीं जा सकीं
    }

cause_photo_scrambled = इसके डेटा का कुछ हिस्सा गायब है या बिगड़ गया है
error_photo_rare_kind = यह तस्वीर ऐसे तरीके से सेव की गई है कि यहाँ पढ़ी नहीं जा सकती। इसे अपने फ़ोटो ऐप में खोलें, Export या Save As दबाएँ और JPG चुनें।
error_photo_left_out = यह फ़ाइल { $format } है, और Custom Puzzle की इस कॉपी में यह फ़ॉर्मैट शामिल नहीं है। इसे अपने फ़ोटो ऐप में खोलें, Export या Save As दबाएँ और JPG चुनें।

passing_file_holds = फ़ाइल में आपके नाम और आपके समय के साथ यह पूरी तस्वीर होगी।
passing_next_sees = उन्हें यह पूरी तस्वीर दिखेगी।
passing_save = फ़ाइल सेव करें
passing_from = { $title }, { $name } की ओर से
passing_tally = { $moves }, { $points } पॉइंट
