show_calm = शांत मोड: न रैंकिंग, न लगातार सही की गिनती, न संगीत
show_by_hand = बिना फ़ोन: हर टीम का जवाब मुझे भरना है
show_keys = <kbd>Page Down</kbd>, <kbd>→</kbd> या क्लिकर से आगे बढ़ें। <kbd>B</kbd> से रोकें, <kbd>V</kbd> से सवाल रद्द करें, और <kbd>C</kbd> शांत मोड के लिए है।
show_leaders = सबसे आगे
show_more_level = इतने ही पॉइंट के साथ { $count } और
show_last_answers = आखिरी जवाबों का इंतज़ार है
show_answer_for = { $name } की ओर से जवाब दें
show_well_done = सभी को शाबाशी!
show_right_together =
    { $count ->
        [one] आप सबने मिलकर { $count } सही जवाब दिया।
       *[other] आप सबने मिलकर { $count } सही जवाब दिए।
    }

show_character = अपना किरदार बदलें
show_streak = लगातार { $count } सही
show_gap = ठीक ऊपर वाले स्थान से { $count } पॉइंट पीछे
show_not_asked = आपकी बारी अगले सवाल से है। सही जवाब था: { $answer }।
show_finished = शाबाश!
show_missed = इन्हें फिर से देख लें
show_none_missed = आपसे कोई गलती नहीं हुई।
show_you_said = आपका जवाब: { $answer }
show_no_answer = आपने जवाब नहीं दिया।
show_right_answer = सही जवाब: { $answer }
show_lesson_ended = पाठ खत्म हो गया
show_lesson_left =
    { $count ->
        [one] आपका { $count } सवाल बाकी रह गया।
       *[other] आपके { $count } सवाल बाकी रह गए।
    }
room_error_seat_taken = मेज़बान ने आपकी जगह किसी दूसरे फ़ोन को दे दी है। अगर यह गलती से हुआ है, तो उनसे कहें कि आपको वापस आने दें।
room_error_given_up = कुछ देर से मेज़बान से संपर्क नहीं हो पा रहा। हो सकता है रूम बंद हो गया हो।
room_try_again = फिर कोशिश करें
