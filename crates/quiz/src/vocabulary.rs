//! The words that column headings use, in some common languages.

use api::import::Role;

use crate::cells::{Letters, lone_letter};

/// Beginnings of words in headings, between spaces. The first entry that fits wins.
const STEMS: [(Heading, &str); 8] = [
    (
        Heading::Wrong,
        "incorrect wrong distract falsch fals fauss mauvais errad incorret sbagliat errat fout błędn niepopraw yanlış yanliş неправильн неверн خاطئ الخاطئ गलत 不正解 誤答 错误",
    ),
    (
        Heading::Is(Role::Right),
        "correct right richtig lösung loesung solu corret bonne juist esatt gabarito poprawn prawidłow klucz doğru правильн верн ключ صحيح الصحيح सही 正解 正答 正确",
    ),
    (
        Heading::Is(Role::Difficulty),
        "difficul dificul diffic schwierig level nivel nível niveau livell tier trudno poziom zorluk сложност صعوب الصعوب कठिनाई 難易度 难度",
    ),
    (
        Heading::Is(Role::Category),
        "categ catég kateg topic subject thema tema fach konu тема категор الفئة श्रेणी विषय カテゴリ 分野 类别 分类",
    ),
    (
        Heading::Is(Role::Explanation),
        "expla explic erkl spiega feedback uitleg rationale wyjaśn objaśn açıklama açiklama объяснен пояснен شرح الشرح व्याख्या 解説 解析 解释",
    ),
    (
        Heading::Is(Role::Ignored),
        "time zeit tiempo temps point punkt punt image picture bild type number mark score keyword grade year hint note source",
    ),
    (
        Heading::Is(Role::Question),
        "question frage pregunta pergunta questão domanda vraag pytanie soru вопрос سؤال السؤال प्रश्न 問題 質問 题目 问题 题干",
    ),
    (
        Heading::Is(Role::Answer),
        "answer option choice antwo respuesta opci opç opzion répons repons choix rispost respost alternativ odpowied cevap seçenek şık şik ответ вариант إجاب الإجاب خيار الخيار उत्तर विकल्प 選択肢 答え 解答 选项 答案",
    ),
];
/// Words that say of a key that it counts the answers.
const PLACE_WORDS: &str =
    "number no nr num index position option choice nummer número numero numéro numer номер 番号";
/// Whole words, which a longer word or a second one turns into something else: "Key stage".
const KEY_WORDS: &str = "key ans answers answerkey";

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Is(Role),
    Wrong,
}

fn words(text: &str) -> Vec<String> {
    let is_sign = |c: char| {
        c.is_whitespace() || c.is_numeric() || c.is_ascii_punctuation() || "（）：".contains(c)
    };
    text.to_lowercase().split(is_sign).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn heading(text: &str) -> Option<Heading> {
    // Only the first words: Kahoot's headings go on to explain themselves.
    let words = words(text);
    let first = &words[..words.len().min(2)];
    let fits =
        |stems: &str| first.iter().any(|word| stems.split(' ').any(|stem| word.starts_with(stem)));
    let is =
        |role| STEMS.iter().any(|(heading, stems)| *heading == Heading::Is(role) && fits(stems));
    let is_place = |word: &String| is_among(word, PLACE_WORDS) && !is_among(word, "option choice");
    let found = STEMS.iter().find(|(_, stems)| fits(stems)).map(|found| found.0);
    Some(match (found, first) {
        (Some(Heading::Wrong | Heading::Is(Role::Right)), _) if is(Role::Explanation) => {
            Heading::Is(Role::Explanation)
        }
        (Some(Heading::Wrong), _) => Heading::Wrong,
        // "Answer number" is a key, and "Answer number 2" an answer.
        _ if is(Role::Answer) && first.iter().any(is_place) && place_in(text).is_none() => {
            Heading::Is(Role::Right)
        }
        _ if is(Role::Answer) && first.iter().any(is_place) => Heading::Is(Role::Answer),
        (_, [.., last]) if last == "key" && (first.len() == 1 || is(Role::Answer)) => {
            Heading::Is(Role::Right)
        }
        (None, [word, _]) if word == "key" => Heading::Is(Role::Ignored),
        _ if is(Role::Question) && first.iter().any(|word| is_place(word) || word == "id") => {
            Heading::Is(Role::Ignored)
        }
        (None, _)
            if text.chars().count() == 1
                && place_in(text).is_some_and(|place| place < 6)
                && lone_letter(text).is_some() =>
        {
            Heading::Is(Role::Answer)
        }
        (found, _) => found?,
    })
}

/// The number or the letter that tells one answer's heading from the others', from 0 for A.
pub fn place_in(heading: &str) -> Option<usize> {
    // What follows a dash or a bracket explains, as in "Answer 1 - max 75" and "Correct (1-4)".
    let name = heading
        .split([' ', '_'])
        .take(3)
        .take_while(|word| !word.starts_with(['-', '(']))
        .last()?;
    let number = name.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    let glued = || {
        name.chars()
            .last()
            .filter(|last| ('A'..='F').contains(last) && name.chars().any(|c| !c.is_uppercase()))
    };
    let letter = || lone_letter(name).or_else(|| Some(glued()?.to_ascii_lowercase()));
    number
        .or_else(|| Letters::ByAlphabet.place(letter()?))
        .or_else(|| Letters::ByLook.place(letter()?))
}

pub fn is_answer_heading(text: &str) -> bool {
    heading(text) == Some(Heading::Is(Role::Answer))
}

/// Whether a key's heading says that it gives a place, and not an answer.
pub fn counts_places(heading: &str) -> bool {
    let has_range = ["1-", "0-", "1–", "1 to", "1,2", "1, 2", "1/2", "#"]
        .iter()
        .any(|sign| heading.contains(sign));
    has_range || words(heading).iter().any(|word| is_among(word, PLACE_WORDS))
}

pub fn is_question_word(text: &str) -> bool {
    words(text).len() == 1 && heading(text) == Some(Heading::Is(Role::Question))
}

/// "Answer", "Correct answer" or "Key", as they stand before the right answer in a typed test.
pub fn is_key_word(text: &str) -> bool {
    let is_key = |word: &String| {
        is_among(word, KEY_WORDS)
            || word.chars().count() > 1
                && matches!(heading(word), Some(Heading::Is(Role::Right | Role::Answer)))
    };
    text.len() < 48
        && !text.contains(char::is_numeric)
        && matches!(&words(text)[..], words @ ([_] | [_, _]) if words.iter().all(is_key))
}

pub fn is_explanation_word(text: &str) -> bool {
    text.len() < 32
        && words(text).len() == 1
        && heading(text) == Some(Heading::Is(Role::Explanation))
}
