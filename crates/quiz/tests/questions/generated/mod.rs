//! A known set, written out as people do and read back.

mod office;
mod sheet;
mod test;

use std::fs;

use api::import::Layout;
use custom_puzzle_quiz::{Document, Reading, built_in, built_in_for};
use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use crate::forms::{shown, unused};

/// The words for a question, an answer, the key and an explanation.
const LANGUAGES: [[&str; 4]; 9] = [
    ["Question", "Option", "Correct answer", "Explanation"],
    ["Frage", "Antwort", "Lösung", "Erklärung"],
    ["Pregunta", "Opción", "Respuesta correcta", "Explicación"],
    ["Вопрос", "Вариант", "Правильный ответ", "Пояснение"],
    ["Câu hỏi", "Lựa chọn", "Đáp án", "Giải thích"],
    ["Soal", "Pilihan", "Kunci jawaban", "Pembahasan"],
    ["题目", "选项", "答案", "解析"],
    ["السؤال", "الخيار", "الإجابة الصحيحة", "الشرح"],
    ["Kysymys", "Vaihtoehto", "Oikea vastaus", "Selitys"],
];
/// Answers that look like labels, places or marks.
const TRAPS: [[&str; 4]; 7] = [
    ["1", "2", "3", "4"],
    ["C. Darwin", "A. Fleming", "B. Franklin", "D. Hume"],
    ["C++", "C", "int *", "Go"],
    ["-5", "+5", "0", "2.5"],
    ["Only I", "I and II", "A, then B", "None of these"],
    ["1. May", "2. June", "3. May", "4. June"],
    ["12", "3", "21", "2"],
];

pub struct Asked {
    text: String,
    answers: Vec<String>,
    right: usize,
}

/// A file, and the texts in it that belong to no question or answer.
#[derive(Default)]
pub struct Written {
    ending: &'static str,
    bytes: Vec<u8>,
    /// What it shows, for a failure's message.
    text: String,
    others: Vec<String>,
    /// Nothing in it says which answers are right.
    has_no_key: bool,
}

pub struct Author(ChaCha8Rng);

impl Author {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.0).unwrap()
    }

    fn sometimes(&mut self, per_cent: u32) -> bool {
        self.0.random_ratio(per_cent, 100)
    }

    fn set(&mut self) -> Vec<Asked> {
        let language = api::Language::from_tag(self.pick(&["en", "en", "de", "es", "fr"])).unwrap();
        let (count, width) = (self.0.random_range(5..14), self.pick(&[4, 4, 4, 3]));
        let bank = if self.sometimes(50) { built_in() } else { built_in_for(language) };
        let chosen: Vec<_> = bank.choose_multiple(&mut self.0, count).collect();
        let ask = |question: &api::questions::Question| {
            let mut answers = if self.sometimes(15) {
                self.pick(&TRAPS).map(str::to_owned).into()
            } else {
                question.kind.items().to_vec()
            };
            answers.shuffle(&mut self.0);
            answers.truncate(width);
            Asked {
                text: question.text.replace(['\u{a0}', '\u{202f}'], " "),
                right: self.0.random_range(0..answers.len()),
                answers: answers
                    .iter()
                    .map(|answer| answer.replace(['\u{a0}', '\u{202f}'], " "))
                    .collect(),
            }
        };
        chosen.into_iter().map(ask).collect()
    }
}

fn written(seed: u64) -> (Vec<Asked>, Written) {
    let mut author = Author(ChaCha8Rng::seed_from_u64(seed));
    let (set, words) = (author.set(), author.pick(&LANGUAGES));
    let written = if author.sometimes(40) {
        sheet::write(&mut author, &set, words)
    } else {
        test::write(&mut author, &set, words)
    };
    (set, written)
}

/// Whether it was read whole with no question asked. Panics at a wrong key, or at a lost text.
fn is_read_whole(set: &[Asked], file: &Written, reading: &Reading, name: &str) -> bool {
    let story = || format!("{name}\n{}\n{:#?}\n{:#?}", file.text, shown(reading), unused(reading));
    let questions = reading.questions();
    for question in &questions {
        let asked = set
            .iter()
            .find(|asked| asked.text == question.text)
            .unwrap_or_else(|| panic!("not asked: {}\n{}", question.text, story()));
        assert!(
            question.kind.items() == asked.answers
                && question.kind.answer() == asked.answers[asked.right],
            "wrong: {}\n{}",
            asked.text,
            story()
        );
    }
    assert!(!file.has_no_key || questions.is_empty(), "guessed: {}", story());
    let texts = reading.entries.iter().flat_map(|entry| entry.draft.texts().cloned());
    let kept = texts.chain(unused(reading)).collect::<Vec<_>>().join("\n");
    for text in
        set.iter().flat_map(|asked| asked.answers.iter().chain([&asked.text])).chain(&file.others)
    {
        assert!(kept.contains(text.trim_matches(['*', '+', ' '])), "lost: {text}\n{}", story());
    }
    questions.len() == set.len() && reading.key_doubt.is_none()
}

fn read(bytes: &[u8]) -> Reading {
    Document::parse(bytes, Default::default())
        .map(|document| document.read(&Layout::default()))
        .unwrap_or_default()
}

#[test]
fn thousands_of_files_give_no_wrong_key_and_lose_no_text() {
    let (mut keyed, mut missed) = (0, Vec::new());
    for seed in 0..3000 {
        let (set, file) = written(seed);
        let is_whole = is_read_whole(&set, &file, &read(&file.bytes), &format!("seed {seed}"));
        keyed += usize::from(!file.has_no_key);
        missed.extend((!is_whole && !file.has_no_key).then_some(seed));
    }
    println!("{} of {keyed} files with a key were not read whole: {missed:?}", missed.len());
    assert!(missed.len() * 20 <= keyed);
}

#[test]
#[ignore = "needs LibreOffice"]
fn they_read_the_same_once_saved_with_libreoffice() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, targets) in [("docx", ["odt", "docx"]), ("xlsx", ["ods", "xls"])] {
        let is_plain = |(_, (set, file)): &(u64, (Vec<Asked>, Written))| {
            file.ending == ending && is_read_whole(set, file, &read(&file.bytes), "")
        };
        let files: Vec<_> =
            (0..).map(|seed| (seed, written(seed))).filter(is_plain).take(40).collect();
        let paths: Vec<_> =
            files.iter().map(|(seed, _)| folder.path().join(format!("{seed}.{ending}"))).collect();
        paths
            .iter()
            .zip(&files)
            .for_each(|(path, (_, (_, file)))| fs::write(path, &file.bytes).unwrap());
        for target in targets {
            let saved = crate::samples::save_again(&paths, target, folder.path());
            for (seed, (set, file)) in &files {
                let reading = read(&fs::read(saved.join(format!("{seed}.{target}"))).unwrap());
                assert!(
                    is_read_whole(set, file, &reading, &format!("{seed}.{target}")),
                    "{seed}.{target}: {:#?}",
                    shown(&reading)
                );
            }
        }
    }
}
