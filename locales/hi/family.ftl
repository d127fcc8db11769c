album_title = परिवार का एल्बम
album_photo = परिवार की फ़ोटो { $number }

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
