import_skip_key_unknown = फ़ाइल नहीं बताती कि कौन-सा जवाब सही है
import_skip_keys_differ = फ़ाइल “{ $one }” और “{ $other }” दोनों को सही बताती है
import_skip_model_answer = इसका जवाब इतना लंबा है, या उसके इतने रूप हैं, कि विद्यार्थी उसे हूबहू नहीं लिख सकते
import_skip_wildcard = इसके जवाब में * है, जिसकी जगह कोई भी अक्षर आ सकते हैं, इसलिए मान्य वर्तनियाँ लिखनी होंगी
import_lost_object = इसमें कोई ड्रॉइंग, समीकरण या आवाज़ थी, जिसे लाया नहीं जा सका
import_lost_symbol = इसमें किसी खास फ़ॉन्ट का चिह्न था, जिसे लाया नहीं जा सका
import_lost_struck_out = इसका कुछ टेक्स्ट लकीर से काटा हुआ है
import_lost_cell = इसके एक सेल में गड़बड़ी दिख रही है
import_lost_picture = इसकी तस्वीर फ़ाइल में नहीं है, या पढ़ी नहीं जा सकती
import_lost_second_picture = इसमें कई तस्वीरें हैं, और सिर्फ़ पहली रखी गई
import_accept = यह ऐसे ही ठीक है
import_key_none = यह फ़ाइल नहीं बताती कि कौन-से जवाब सही हैं।
import_key_torn = इस फ़ाइल के सही जवाब एक से ज़्यादा तरह से पढ़े जा सकते हैं।
import_key_ask = इनमें से किससे सही जवाबों का पता चलता है?
import_key_always = जवाब { $number } हमेशा सही है
import_key_bold = बोल्ड जवाब
import_key_fill = हाइलाइट किया जवाब
import_key_underline = रेखांकित जवाब
import_key_colour = रंगीन जवाब
import_key_italic = इटैलिक जवाब
import_key_sign = { $sign } के निशान वाला जवाब
import_key_by_label = { $source }, जवाब का अक्षर या नंबर मानकर
import_key_by_text = { $source }, उसी को जवाब मानकर
import_key_by_look = { $source }, В को B और С को C मानकर
import_key_by_place = { $source }, जवाबों को { $first } से गिनकर
import_key_column = कॉलम “{ $heading }”
import_key_field = फ़ील्ड “{ $name }”
import_key_lines = जवाब वाली लाइन
import_key_lines_with = “{ $word }” वाली लाइन
import_key_list = उत्तर-कुंजी
import_unused =
    { $count ->
        [one] फ़ाइल का { $count } हिस्सा इस्तेमाल नहीं हुआ
       *[other] फ़ाइल के { $count } हिस्से इस्तेमाल नहीं हुए
    }
import_unused_more = और { $count } अन्य
import_unused_text = टेक्स्ट
import_unused_object = ड्रॉइंग या समीकरण
import_unused_picture = तस्वीर
import_unused_xls_pictures = तस्वीरें; इन्हें लाने के लिए फ़ाइल को xlsx में सेव करें
import_unused_sheet = शीट “{ $sheet }”
import_unused_far_columns = कॉलम { $most } के बाद के कॉलम
import_unused_difficulty = कठिनाई के स्तर जो पहचाने नहीं गए
import_unused_margins = हेडर, फ़ुटर, नोट और टिप्पणियाँ
import_unused_deleted = मिटाया गया टेक्स्ट
import_unused_hidden = छिपा टेक्स्ट
import_unused_ruby = शब्दों के ऊपर लिखे उच्चारण
import_unused_titles = सवालों के शीर्षक
import_unused_feedback = जवाबों पर फ़ीडबैक
import_unused_answers = सिर्फ़ आंशिक अंक देने वाले जवाब
import_line = लाइन { $line }
import_question = सवाल { $number }
import_question_at = सवाल { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] { $count } सवाल अधूरा है। वह सेट में रहेगा, पर अभी पूछा नहीं जाएगा।
       *[other] { $count } सवाल अधूरे हैं। वे सेट में रहेंगे, पर अभी पूछे नहीं जाएँगे।
    }
import_open_other = “{ $title }” खोलें और अपने सुधार छोड़ दें?
cause_import_old_office = यह Office के पुराने फ़ॉर्मैट में है; इसे docx या xlsx में सेव करें
cause_import_password = इस पर पासवर्ड लगा है; बिना पासवर्ड की कॉपी सेव करें
cause_import_other_document = यह दूसरी तरह का दस्तावेज़ है; इसे docx, odt, xlsx, ods या CSV में सेव करें, या इसका टेक्स्ट पेस्ट करें
cause_import_other_xml = यह XML है, पर न Moodle का है, न QTI
cause_import_xml = इसके XML की लाइन { $line } में गलती है
cause_import_json = इसके JSON की लाइन { $line } में गलती है
cause_import_damaged = यह खराब है
import_doubt_pictures =
    { $count ->
        [one] { $count } सवाल की तस्वीर फ़ाइल में नहीं है या पढ़ी नहीं जा सकती। उसे बाद में जोड़ें।
       *[other] { $count } सवालों की तस्वीरें फ़ाइल में नहीं हैं या पढ़ी नहीं जा सकतीं। उन्हें बाद में जोड़ें।
    }
