use custom_puzzle_quiz::Document;

/// A wrong answer, the explanation, the right answer, the question and the category.
const HEADINGS: [&str; 12] = [
    "Wrong answer,Explanation,Correct answer,Question,Category",
    "Respuesta incorrecta,Explicación,Respuesta correcta,Pregunta,Categoría",
    "Resposta errada,Explicação,Resposta correta,Pergunta,Categoria",
    "Mauvaise réponse,Explication,Bonne réponse,Question,Catégorie",
    "Falsche Antwort,Erklärung,Richtige Antwort,Frage,Kategorie",
    "Risposta sbagliata,Spiegazione,Risposta corretta,Domanda,Categoria",
    "Błędna odpowiedź,Wyjaśnienie,Poprawna odpowiedź,Pytanie,Kategoria",
    "Yanlış cevap,Açıklama,Doğru cevap,Soru,Kategori",
    "إجابة خاطئة,الشرح,الإجابة الصحيحة,السؤال,الفئة",
    "गलत उत्तर,व्याख्या,सही उत्तर,प्रश्न,श्रेणी",
    "不正解,解説,正解,問題,カテゴリ",
    "错误答案,解析,正确答案,题目,类别",
];

#[test]
fn columns_in_an_odd_order_are_known_by_their_headings_in_twelve_languages() {
    for headings in HEADINGS.into_iter().flat_map(|row| [row.to_owned(), row.to_uppercase()]) {
        let file = format!("{headings}\nno,why,yes,first,topic\nnever,because,always,second,topic");
        let reading =
            Document::parse(file.as_bytes(), Default::default()).unwrap().read(&Default::default());
        let question = reading.entries[0]
            .finished()
            .and_then(custom_puzzle_quiz::JsonQuestion::of)
            .unwrap_or_else(|| panic!("{headings}"));
        let read = [
            question.wrong.concat(),
            question.explanation.clone().unwrap_or_default(),
            question.answer.clone(),
            question.question.clone(),
            question.category.clone().unwrap_or_default(),
        ];
        assert_eq!(read, ["no", "why", "yes", "first", "topic"], "{headings}");
    }
}
