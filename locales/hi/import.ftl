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
import_skip_no_answer_line = इसमें ANSWER लाइन नहीं है, और न कोई स्टार या उत्तर-कुंजी सही जवाब बताती है
import_skip_letters = इसके जवाबों के अक्षर क्रम में नहीं हैं
import_skip_other_kind = इस तरह का सवाल यहाँ नहीं पूछा जा सकता, जैसे निबंध
import_skip_open_brace = इसके जवाबों की सूची का ब्रैकेट बंद नहीं है
import_skip_formula = इसमें इक्वेशन एडिटर का सूत्र है, जिसे यहाँ टेक्स्ट में लिखना होगा
import_skip_no_letters = इसमें A, B, C जैसे अक्षरों वाले जवाब नहीं हैं
import_skip_stray_text = यह किसी सवाल का हिस्सा नहीं है

import_doubt_encoding = फ़ाइल नहीं बताती कि उसके अक्षर कैसे सेव हैं, इसलिए उसे { $encoding } मानकर पढ़ा गया। अक्षर गलत दिखें, तो उसे CSV UTF-8 या xlsx में सेव करें।
import_doubt_numbering = सही जवाबों के नंबर 0 से भी शुरू हो सकते हैं और 1 से भी। उन्हें { $first } से शुरू माना गया।
import_doubt_unmarked = कोई कॉलम सही जवाब नहीं बताता, इसलिए माना गया कि वह कॉलम { $column } में है। क्या यह ठीक है? नहीं, तो सही कॉलम बताएँ।
import_doubt_no_questions = किसी कॉलम में सही जवाब वाले सवाल नहीं दिखते। अगर हैं, तो बताएँ किसमें।
import_doubt_place_or_text = कॉलम { $column } के नंबर या अक्षर खुद सही जवाब भी हो सकते हैं और उनके क्रमांक भी। उन्हें जवाब ही माना गया। अगर वे क्रमांक हैं, तो उस कॉलम के लिए यह चुनें।
import_doubt_cyrillic = उत्तर-कुंजी में सिरिलिक अक्षर В है, जो अपनी वर्णमाला में तीसरा है पर B जैसा दिखता है। उसे तीसरा जवाब माना गया। अगर मतलब B है, तो जवाबों के शीर्षक A, B, C और D रखें।
import_doubt_answer_count = कॉलमों पर शीर्षक नहीं हैं, और उनमें से { $count } को जवाब माना गया।
import_doubt_sheets = ये शीट छिपी हैं या इनमें सवाल नहीं हैं, इसलिए छोड़ दी गईं: { $sheets }।
import_doubt_xls = xls फ़ाइल से फ़ॉर्मैटिंग नहीं पढ़ी जा सकती: भिन्न, प्रतिशत, रकम, तारीखें, ऊपर उठा टेक्स्ट, बोल्ड और भरे रंग। सवालों में इनकी ज़रूरत हो, तो उसे xlsx में सेव करें।
import_doubt_short_questions = जिस कॉलम को सवालों का माना गया, उसमें सिर्फ़ नाम या अकेले शब्द हैं। क्या यह सवालों की तालिका है?
import_doubt_sheet_pictures = शीट पर रखी तस्वीरें इंपोर्ट नहीं होतीं। उन्हें बाद में उनके सवालों में जोड़ें।
import_doubt_pictures =
    { $count ->
        [one] { $count } सवाल की तस्वीर फ़ाइल में नहीं है या पढ़ी नहीं जा सकती। उसे बाद में जोड़ें।
       *[other] { $count } सवालों की तस्वीरें फ़ाइल में नहीं हैं या पढ़ी नहीं जा सकतीं। उन्हें बाद में जोड़ें।
    }

cause_import_old_office = यह पुरानी Office फ़ाइल है जो वर्कबुक नहीं है, या इस पर पासवर्ड है; इसे docx, xlsx या CSV में सेव करें
cause_import_not_text = यह न टेक्स्ट है, न ऐसा दस्तावेज़ जो पढ़ा जा सके
cause_import_no_form = इसमें न सवाल-जवाब वाली पंक्तियाँ हैं, न ऐसे सवाल जिनके नीचे A, B, C जैसे अक्षरों वाले जवाब हों
cause_import_pdf = यह PDF है; इसका टेक्स्ट कॉपी करके पेस्ट करें, या वह दस्तावेज़ लें जिससे यह बनी थी
cause_import_web_page = यह वेब पेज है; इसका टेक्स्ट कॉपी करके पेस्ट करें
cause_import_other_document = यह किसी और तरह का दस्तावेज़ है; इसे docx, xlsx, ods या CSV में सेव करें, या इसका टेक्स्ट पेस्ट करें
cause_import_other_xml = यह XML है, पर Moodle का नहीं
cause_import_xml = XML सही नहीं है: { $cause }
cause_import_cut_short = यह अधूरी है
cause_import_damaged = यह खराब है ({ $cause })
cause_import_json = JSON सही नहीं है: { $cause }
cause_import_xlsx_damaged = यह पूरी xlsx वर्कबुक नहीं है (खराब है)

credit_built_in_questions = Custom Puzzle के लिए AI मॉडल के लिखे सवाल
credit_open_trivia = Open Trivia DB के सवाल (CC BY-SA 4.0)
credit_trivia_api = The Trivia API के सवाल (CC BY-NC 4.0)

import_row = पंक्ति { $row }
import_sheet_row = { $sheet }, पंक्ति { $row }
