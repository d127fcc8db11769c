## Kinds of question

kind_choice = विकल्प
kind_multi = कई सही
kind_text = लिखा जवाब
kind_number = संख्या
kind_order = क्रम
kind_match = मिलान
kind_poll = पोल

## Answering

respond_several = सभी सही जवाबों पर निशान लगाएँ।
respond_order = इन्हें क्रम में लगाएँ।
respond_match = हर एक को उसके जोड़े से मिलाएँ।
respond_arrange_how = किसी को खींचें, अदला-बदली के लिए दो पर टैप करें, या ऊपर-नीचे की कुंजियाँ दबाएँ।
respond_text = अपना जवाब लिखें
respond_number = संख्या लिखें
respond_read_as = इसे { $number } माना जाएगा।
respond_no_number = यह अभी संख्या नहीं है।
respond_send = भेजें
respond_read_aloud = पढ़कर सुनाएँ
lesson_thanks = जवाब के लिए धन्यवाद।
lesson_partly_right = कुछ हद तक सही: { $percent }%। सही जवाब है: { $answer }।
mode_missed = गलत हुए सवाल
millionaire_timing_missed = याद होने तक लौटते रहेंगे
# What the friend on the phone says.
friend_says = मेरे हिसाब से: { $answer }।
friend_does_not_know = माफ़ करें, यह मुझे नहीं पता।
error_quiz_only_polls = इस सेट में सिर्फ़ पोल हैं, इसलिए जीतने के लिए कोई सही जवाब नहीं है। इसे पाठ की तरह खेलें।
error_quiz_nothing_to_practise = इस सेट का कोई गलत हुआ सवाल आज दोहराना नहीं है।

## On the projector

room_type_on_phone = अपने डिवाइस पर जवाब लिखें।
room_poll_closed = ये रहे आपके जवाब।
room_right_count = सही जवाब: { $count }
room_show_typed = लिखे जवाब दिखाएँ
# Counts a typed answer as right.
room_accept = सही मानें
room_keep_spellings = माने गए जवाब सेट में रखें
room_spellings_kept = सेट अब इन जवाबों को सही मानता है।

## In the editor

questions_kind = प्रकार
questions_answers_multi = जवाब (हर सही पर निशान लगाएँ)
questions_answers_text = मान्य वर्तनियाँ
questions_answers_order = चीज़ें, सही क्रम में
questions_answers_match = जोड़े (गलत विकल्प जोड़ने के लिए सिर्फ़ दूसरा हिस्सा भरें)
questions_answers_poll = जवाब (कोई न हो तो विद्यार्थी खुद लिखते हैं)
questions_prompt = जोड़े { $number } का पहला हिस्सा
questions_number = सही संख्या
questions_tolerance = छूट (±)
questions_unit = इकाई
questions_part_credit = आंशिक अंक दें
questions_ignore_accents = ऐक्सेंट चिह्न अनदेखे करें
questions_language = पढ़कर सुनाने की भाषा
questions_other_language = कोई और, या कई
questions_export_moodle = Moodle XML एक्सपोर्ट
questions_one_deleted = सवाल { $number } हटा दिया गया। “पहले जैसा करें” से वह लौट आएगा।
questions_help_formulas = सूत्र को \( और \) के बीच, LaTeX में या बटनों से लिखें। कोड को ``` की दो पंक्तियों के बीच लिखें।
formula_any = सूत्र
formula_fraction = भिन्न
formula_power = घात
formula_index = सबस्क्रिप्ट
formula_root = वर्गमूल
formula_code = कोड
formula_fault = सूत्र यहाँ पढ़ा नहीं जा सका: { $part }
question_fault_explanation = इसकी व्याख्या { $most } अक्षरों से लंबी है
question_fault_pairs = इसमें कम से कम दो जोड़े चाहिए, और हर पहले हिस्से का दूसरा हिस्सा भी
question_fault_number = “{ $text }” संख्या नहीं है
question_fault_unclear_number = “{ $text }” से दो संख्याएँ बन सकती हैं; इसे दशमलव बिंदु के साथ या बिना विभाजक के लिखें

## Files and paper

import_skip_either_right = कई जवाबों में से कोई भी सही होगा, इसलिए एक चुनना होगा
import_match_pairs = किसका जोड़ा किससे बनता है?
import_words_as = शब्द ऐसे पूछें
import_words_reversed = दूसरा कॉलम पूछें
paper_version = संस्करण { $version }
paper_unfinished = अधूरे सवाल, जो छपेंगे नहीं: { $count }।
