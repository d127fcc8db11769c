house_top_left = ऊपर के बाएँ बॉक्स
house_top_middle = ऊपर के बीच वाले बॉक्स
house_top_right = ऊपर के दाएँ बॉक्स
house_middle_left = बीच के बाएँ बॉक्स
house_centre = बीचोबीच वाले बॉक्स
house_middle_right = बीच के दाएँ बॉक्स
house_bottom_left = नीचे के बाएँ बॉक्स
house_bottom_middle = नीचे के बीच वाले बॉक्स
house_bottom_right = नीचे के दाएँ बॉक्स
house_row = पंक्ति { $number }
house_column = कॉलम { $number }
hint_cell = पंक्ति { $row } कॉलम { $column }

technique_hidden_single_in_box = बॉक्स में हिडन सिंगल
technique_hidden_single_in_line = लाइन में हिडन सिंगल
technique_direct_pointing = डायरेक्ट पॉइंटिंग
technique_direct_claiming = डायरेक्ट क्लेमिंग
technique_direct_hidden_pair = डायरेक्ट हिडन पेयर
technique_naked_single = नेकेड सिंगल
technique_direct_hidden_triple = डायरेक्ट हिडन ट्रिपल
technique_pointing = पॉइंटिंग
technique_claiming = क्लेमिंग
technique_naked_pair = नेकेड पेयर
technique_x_wing = X-विंग
technique_hidden_pair = हिडन पेयर
technique_naked_triple = नेकेड ट्रिपल
technique_swordfish = स्वोर्डफ़िश
technique_hidden_triple = हिडन ट्रिपल
technique_skyscraper = स्काईस्क्रेपर
technique_kite = टू-स्ट्रिंग काइट
technique_turbot_fish = टर्बट फ़िश
technique_xy_wing = XY-विंग
technique_empty_rectangle = एम्प्टी रेक्टैंगल
technique_grouped_turbot_fish = ग्रुप्ड टर्बट फ़िश
technique_xyz_wing = XYZ-विंग

hint_where_heading = कहाँ देखें
hint_where = { $houses } को ध्यान से देखें।
hint_beyond_heading = और संकेत नहीं हैं
hint_beyond = यहाँ से आगे इस पहेली में ऐसी तकनीक लगेगी जो संकेत नहीं सिखा सकते। इसका हल फिर भी एक ही है।

hint_hidden_single = { $house } में { $digit } सिर्फ़ { $cell } पर आ सकता है। बाकी हर खाली खाने को या तो यह अंक पहले से दिखता है, या वहाँ यह कट चुका है।
hint_naked_single = { $cell } पर { $digit } के सिवा हर अंक कट चुका है।
hint_locked = { $house } में { $digit } की हर संभव जगह { $cover } में पड़ती है, इसलिए { $cover } के बाकी खानों में यह नहीं आ सकता।
hint_naked_pair = { $house } के दो खानों में सिर्फ़ { $digits } आ सकते हैं। ये अंक उन्हीं में लग जाएँगे, इसलिए वहाँ किसी और खाने में नहीं आ सकते।
hint_naked_triple = { $house } के तीन खानों में सिर्फ़ { $digits } आ सकते हैं। ये अंक उन्हीं में लग जाएँगे, इसलिए वहाँ किसी और खाने में नहीं आ सकते।
hint_hidden_pair = { $house } में { $digits } के लिए बस वही दो खाने हैं, इसलिए उन खानों में दूसरे अंकों की जगह नहीं है।
hint_hidden_triple = { $house } में { $digits } के लिए बस वही तीन खाने हैं, इसलिए उन खानों में दूसरे अंकों की जगह नहीं है।
hint_fish = { $houses } में { $digit } इन्हें काटने वाली उतनी ही लाइनों तक सीमित है। हर काटने वाली लाइन को अपना { $digit } इन्हीं में से किसी से मिलेगा, इसलिए उसमें यह और कहीं नहीं आ सकता।
hint_links = { $houses } में से हर एक में { $digit } दो सिरों में से किसी एक पर है। इनमें से दो सिरे एक-दूसरे को देखते हैं और दोनों में यह नहीं आ सकता, इसलिए यह दूर के दो सिरों में से किसी पर ज़रूर है। जिस खाने को दूर के दोनों सिरे दिखते हैं, उसमें { $digit } नहीं आ सकता।
hint_wing = { $cell } पर कोई भी अंक आए, निशान लगे तीन खानों में से एक में { $digit } ज़रूर होगा। जिस खाने को उनके सारे { $digit } दिखते हैं, उसमें यह नहीं आ सकता।
hint_direct = { $reason } इससे { $house } में { $digit } के लिए एक ही जगह बचती है: { $cell }।

hint_mistake_heading = { $count } गलत अंक
hint_mistake =
    { $count ->
        [one] { $cells } पर भरा अंक गलत है। उसे बदलें, या अपनी पहली गलती से पहले तक पीछे लौटें।
       *[other] { $cells } पर भरे अंक गलत हैं। उन्हें बदलें, या अपनी पहली गलती से पहले तक पीछे लौटें।
    }
hint_many_mistakes = निशान लगे { $count } अंक गलत हैं। उन्हें बदलें, या अपनी पहली गलती से पहले तक पीछे लौटें।

hint_small_where = निशान लगे खाने में एक ही अंक आ सकता है।
hint_small_heading = आखिरी बचा अंक
hint_small = इसकी पंक्ति, कॉलम और बॉक्स में { $digit } के सिवा हर अंक पहले से है।
