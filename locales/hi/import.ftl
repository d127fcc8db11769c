import_skip_no_question = इसमें कोई सवाल नहीं है
question_fault_answers =
    { $count ->
        [one] इसमें { $count } जवाब है, जबकि { $least } से { $most } चाहिए
       *[other] इसमें { $count } जवाब हैं, जबकि { $least } से { $most } चाहिए
    }
import_skip_answer_count =
    { $count ->
        [one] इसमें { $count } जवाब है, जबकि ठीक 4 चाहिए
       *[other] इसमें { $count } जवाब हैं, जबकि ठीक 4 चाहिए
    }
import_skip_too_long = लंबाई बहुत ज़्यादा है: सीमा सवाल के लिए { $question } अक्षर और जवाब के लिए { $answer } है
import_skip_right_is_blank = जिसे सही बताया गया है, वह जवाब मौजूद नहीं है
import_skip_right_unmatched = इसका सही जवाब “{ $answer }” इसके किसी जवाब से नहीं मिलता
import_skip_none_right = किसी जवाब पर सही का निशान नहीं है
import_skip_several_right = कई जवाबों पर सही का निशान है
import_skip_same_answers = इसके दो जवाब एक जैसे हैं
import_skip_other_kind = इस तरह का सवाल यहाँ नहीं पूछा जा सकता, जैसे निबंध
import_skip_open_brace = इसके जवाबों की सूची का ब्रैकेट बंद नहीं है
import_skip_no_letters = इसमें A, B, C जैसे अक्षरों वाले जवाब नहीं हैं

import_doubt_encoding = फ़ाइल नहीं बताती कि उसके अक्षर कैसे सेव हैं, इसलिए उसे { $encoding } मानकर पढ़ा गया। अक्षर गलत दिखें, तो उसे CSV UTF-8 या xlsx में सेव करें।

cause_import_not_text = यह न टेक्स्ट है, न ऐसा दस्तावेज़ जो पढ़ा जा सके
cause_import_no_form = इसमें न सवाल-जवाब वाली पंक्तियाँ हैं, न ऐसे सवाल जिनके नीचे A, B, C जैसे अक्षरों वाले जवाब हों
cause_import_pdf = यह PDF है; इसका टेक्स्ट कॉपी करके पेस्ट करें, या वह दस्तावेज़ लें जिससे यह बनी थी
cause_import_web_page = यह वेब पेज है; इसका टेक्स्ट कॉपी करके पेस्ट करें
cause_import_cut_short = यह अधूरी है

credit_built_in_questions = Custom Puzzle के लिए AI मॉडल के लिखे सवाल
credit_open_trivia = Open Trivia DB के सवाल (CC BY-SA 4.0)
credit_trivia_api = The Trivia API के सवाल (CC BY-NC 4.0)

import_row = पंक्ति { $row }
import_sheet_row = { $sheet }, पंक्ति { $row }
