### One HTML file that plays anywhere: a puzzle as a gift, or homework.

page_save = Zapisz jako stronę
page_link_title = Jak to wysłać?
page_link = Dołącz plik do e-maila lub wiadomości. iPhone’y i iPady pokazują tylko jego podgląd, więc potrzebny jest link: prześlij plik na szkolną platformę albo zmień jego nazwę na index.html i umieść go na darmowym hostingu. Otworzy go każdy, kto ma ten link.
# Shown where a preview runs no scripts.
page_note_title = W środku czeka gra
page_note = W tym podglądzie nie da się jej uruchomić. Zapisz plik i otwórz go w przeglądarce, takiej jak Firefox, Chrome, Edge lub Safari. Na iPhonie lub iPadzie poproś nadawcę o link.
# The button that leads from the game back to the card or the homework's first screen.
page_front = Strona tytułowa
page_start_again = Zacznij od nowa
page_start_again_cost = Dotychczasowe postępy na tej stronie przepadną.
page_too_large = Strona mieści do { $limit } MB. Użyj mniejszej liczby obrazków.
page_unreadable = Nie można otworzyć tej strony. { $cause }
page_damaged = Jest uszkodzona lub niepełna. Poproś o nią jeszcze raz.

## A gift

gift_title = Podaruj
gift_about = Jeden plik, który działa w przeglądarce, bez aplikacji i bez internetu.
gift_holds = Prezent zawiera tylko ten obrazek, bez daty i miejsca.
gift_size = Rozmiar
gift_greeting = Dedykacja na początek
gift_message = Wiadomość na koniec
gift_surprise = To niespodzianka, a nie sekret: każdy, kto ma plik, może do niej dotrzeć.
gift_mystery = Zagadka: ukryj obrazek aż do końca
gift_preview = Podgląd
# The name of its file.
gift_file = Układanka dla ciebie
gift_saved = Prezent zapisany. Wyślij plik osobie, którą chcesz obdarować.
gift_too_long = Limit znaków to { $greeting } dla dedykacji i { $text } dla wiadomości.
gift_for_you = Układanka dla ciebie
gift_lead = { $game } – specjalnie dla ciebie.
gift_lead_mystery = { $game } – specjalnie dla ciebie. Ułóż, a zobaczysz obrazek.
gift_open = Otwórz
gift_picture = Gotowy obrazek
jigsaw_about = Około { $count } elementów

## Homework

homework_about = Uczniowie otwierają jeden plik w przeglądarce, odpowiadają na pytania i wysyłają ci krótki kod. Wklej ich kody w sekcji „Raporty”.
homework_is_practice = Poprawne odpowiedzi są zapisane w stronie, więc nadaje się ona do ćwiczeń, a nie do sprawdzianów.
homework_saved = Praca domowa zapisana. Wyślij plik uczniom.
homework_too_long = Praca domowa może mieć do { $count } pytań. Skopiuj zestaw i skróć kopię.
homework_lead = { $count ->
    [one] Jedno pytanie. Na końcu dostaniesz kod dla nauczyciela.
    [few] { $count } pytania. Na końcu dostaniesz kod dla nauczyciela.
    [many] { $count } pytań. Na końcu dostaniesz kod dla nauczyciela.
   *[other] { $count } pytania. Na końcu dostaniesz kod dla nauczyciela.
}
homework_name = Twoje imię i nazwisko
homework_begin = Start
homework_hand_in = Aby oddać pracę, wyślij ten kod nauczycielowi.
homework_copy = Kopiuj kod
homework_copied = Kod skopiowany. Wklej go do wiadomości dla nauczyciela.
homework_save_code = Zapisz jako plik
homework_collect = Zbierz prace
homework_codes = Kody uczniów
homework_codes_hint = Wklej dowolny tekst z kodami, choćby cały czat. Możesz też upuścić pliki uczniów na to okno.
homework_mark = Sprawdź
homework_filed = { $count ->
    [one] Sprawdzono jedną pracę i zapisano w raporcie „{ $title }”.
    [few] Sprawdzono { $count } prace i zapisano w raporcie „{ $title }”.
    [many] Sprawdzono { $count } prac i zapisano w raporcie „{ $title }”.
   *[other] Sprawdzono { $count } pracy i zapisano w raporcie „{ $title }”.
}
homework_again = Prace oddane więcej niż raz: { $names }. Raport pokazuje wszystkie podejścia, a liczy się pierwsze.
homework_repeated = Prace już zebrane, policzone tylko raz: { $names }.
homework_unknown = Do pracy domowej, której nie ma na tym komputerze: { $names }. Upuść stronę tej pracy na to okno i zbierz kody ponownie.
homework_damaged = Kody uszkodzone lub niepełne: { $codes }. Poproś o nie jeszcze raz.
homework_no_codes = W tym tekście nie ma żadnego kodu. Każdy zaczyna się od CP1-.
homework_too_many = Jedna praca domowa mieści do { $count } wyników.
file_homework = Plik pracy domowej
file_homework_remedy = Upuść jej stronę na to okno, aby znów zbierać do niej kody.
