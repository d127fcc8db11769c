### One HTML file that plays anywhere: a puzzle as a gift, or homework.

page_save = Save as a page
page_link_title = How do I send it?
page_link = Attach the file to a mail or a message. iPhones and iPads only preview such a file, so they need a link: upload it to your school’s learning platform, or rename it index.html and drop it on a free web host. Anybody who has that link can open it.
# Shown where a preview runs no scripts.
page_note_title = There is something to play in here
page_note = This preview cannot run it. Save the file and open it in a browser such as Firefox, Chrome, Edge or Safari. On an iPhone or iPad, ask the sender for a link to it.
# The button that leads from the game back to the card or the homework's first screen.
page_front = Front page
page_start_again = Start again
page_start_again_cost = What has been done so far on this page is forgotten.
page_too_large = A page holds up to { $limit } MB. Use fewer pictures.
page_unreadable = This page cannot be opened. { $cause }
page_damaged = It is damaged or cut short. Ask for it again.

## A gift

gift_title = Give as a gift
gift_about = One file that plays in a browser, with no app and no internet.
gift_holds = The gift holds this picture alone, without its date or place.
gift_size = Size
gift_greeting = Greeting on the front
gift_message = Message at the finish
gift_surprise = It is a surprise, not a secret: anybody who has the file can get at it.
gift_mystery = Mystery: hide the picture until the finish
gift_preview = Preview
# The name of its file.
gift_file = A puzzle for you
gift_saved = The gift was saved. Send the file to whoever it is for.
gift_too_long = A greeting can have up to { $greeting } characters, and a message up to { $text }.
gift_for_you = A puzzle for you
gift_lead = { $game }, made just for you.
gift_lead_mystery = { $game }, made just for you. Solve it to see the picture.
gift_open = Open it
gift_picture = The finished picture
jigsaw_about = About { $count } pieces

## Homework

homework_about = Pupils open one file in a browser, work through the questions, and send you a short code. Paste their codes under Reports.
homework_is_practice = The right answers are inside the page, so it is for practice, not for tests.
homework_saved = The homework was saved. Send the file to your pupils.
homework_too_long = Homework can have up to { $count } questions. Copy the set, and shorten the copy.
homework_lead = { $count ->
    [one] One question. At the end you get a code for your teacher.
   *[other] { $count } questions. At the end you get a code for your teacher.
}
homework_name = Your first and last name
homework_begin = Start
homework_hand_in = To hand it in, send this code to your teacher.
homework_copy = Copy the code
homework_copied = The code was copied. Paste it into a message to your teacher.
homework_save_code = Save as a file
homework_collect = Collect homework
homework_codes = Pupils’ codes
homework_codes_hint = Paste any text that has them, such as a whole chat. Or drop their files on this window.
homework_mark = Mark them
homework_filed = { $count ->
    [one] One result was marked and filed under “{ $title }”.
   *[other] { $count } results were marked and filed under “{ $title }”.
}
homework_again = Handed in more than once: { $names }. The report shows every attempt, and the first one counts.
homework_repeated = Already collected, and counted once: { $names }.
homework_unknown = For homework that this computer does not have: { $names }. Drop that homework’s page on this window, and then collect again.
homework_damaged = Damaged or cut short: { $codes }. Ask for these again.
homework_no_codes = There is no code in this text. Each begins with CP1-.
homework_too_many = One homework takes up to { $count } results.
file_homework = A homework file
file_homework_remedy = Drop its page on this window to collect its codes again.
