language_name = हिन्दी
language_direction = ltr
language_label = भाषा
language_automatic = अपने आप
language_questions_in_english = ऐप के सवाल अंग्रेज़ी में हैं।
desktop_comment = अपनी फ़ोटो से पहेलियाँ बनाएँ
desktop_keywords = फ़ोटो;फोटो;तस्वीर;पहेली;जिगसॉ;सुडोकू;क्विज़;परिवार;
