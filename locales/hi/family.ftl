album_title = परिवार का एल्बम
album_note = ये फ़ोटो इस कंप्यूटर के हर खिलाड़ी को गैलरी में दिखती हैं। बाकी फ़ोटो अपने खिलाड़ी के पास ही रहती हैं।
album_empty = अभी कुछ साझा नहीं हुआ है।
album_own = आपकी हाल की फ़ोटो: साझा करने के लिए कोई एक चुनें
album_photo = परिवार की फ़ोटो { $number }
album_share = हाल की फ़ोटो { $number } साझा करें
album_take_out = परिवार की फ़ोटो { $number } एल्बम से निकालें
error_album_full = एल्बम में { $count } फ़ोटो ही आती हैं। पहले एक निकालें।

young_label = नन्हा खिलाड़ी
young_note = अवतार वाले खिलाड़ी सिर्फ़ तस्वीरों से खेल शुरू करते हैं। उन्हें घड़ी नहीं दिखती, और वे न सेटिंग खोल सकते हैं, न कुछ मिटा सकते हैं।
young_none = कोई अवतार नहीं
young_grown_ups = बड़ों के लिए
young_sum = { $first } × { $second } कितना होता है?
young_wrong = यह सही नहीं है।
young_size = आकार
young_well_done = शाबाश!

progress_title = मेरी प्रगति
progress_note = इस कंप्यूटर पर { $name } के नतीजे।
progress_streak = रोज़ का सिलसिला
progress_longest = सबसे लंबा सिलसिला
progress_days = { $count } दिन
progress_empty = कोई खेल पूरा करें, वह यहाँ दिखेगा।
progress_plot = पिछले { $count } नतीजे, { $first } से { $last } तक। ग्राफ़ में जितना ऊपर, उतना बेहतर।
progress_trend = प्रगति
