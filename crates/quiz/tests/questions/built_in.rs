use std::collections::{HashMap, HashSet};

use api::{Language, questions::Question};
use custom_puzzle_quiz::{JsonQuestion, built_in, built_in_for, built_in_translation};

fn as_written(questions: &[Question]) -> Vec<JsonQuestion> {
    let ids: HashSet<_> = questions.iter().map(|question| question.id).collect();
    assert_eq!(ids.len(), questions.len());
    questions.iter().cloned().filter_map(JsonQuestion::of).collect()
}

#[test]
fn the_built_in_questions_are_many_and_balanced() {
    let mut counts = HashMap::<_, usize>::new();
    for question in as_written(built_in()) {
        *counts
            .entry((question.category.clone().unwrap(), question.difficulty.unwrap()))
            .or_default() += 1;
        assert!(
            question
                .explanation
                .as_ref()
                .is_some_and(|line| (10..=160).contains(&line.chars().count())),
            "{question:?}"
        );
        assert_eq!(
            question.wrong.iter().chain([&question.answer]).collect::<HashSet<_>>().len(),
            4,
            "{question:?}"
        );
    }
    assert!(built_in().len() >= 600);
    assert!(counts.len() == 12 * 5);
    assert!(counts.values().all(|&count| count == 11));
}

#[test]
fn no_built_in_question_repeats_another() {
    let words = |question: &JsonQuestion| -> HashSet<String> {
        question
            .question
            .to_lowercase()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| word.len() > 3)
            .map(str::to_owned)
            .collect()
    };
    let written = as_written(built_in());
    let all: Vec<_> = written.iter().map(|question| (question, words(question))).collect();
    for (index, (a, a_words)) in all.iter().enumerate() {
        for (b, b_words) in &all[..index] {
            let alike = a.answer.eq_ignore_ascii_case(&b.answer)
                && a_words.intersection(b_words).count() * 2 > a_words.union(b_words).count();
            assert!(!alike, "{} / {}", a.question, b.question);
            assert!(a.question != b.question, "{} / {}", a.question, b.question);
        }
    }
}

#[test]
fn choosing_by_length_does_as_well_as_chance_in_every_bank() {
    for language in Language::offered() {
        let questions = &as_written(built_in_for(language));
        // From the shortest to the longest. Among equals a player has to guess.
        let mut wins = [0.0; 4];
        for question in questions {
            let right = question.answer.chars().count();
            let wrong = || question.wrong.iter().map(|answer| answer.chars().count());
            assert!(right * 10 <= wrong().max().unwrap() * 14 + 20, "{question:?}");
            let shorter = wrong().filter(|&length| length < right).count();
            let equals = 1 + wrong().filter(|&length| length == right).count();
            for place in &mut wins[shorter..shorter + equals] {
                *place += 1.0 / (equals * questions.len()) as f64;
            }
        }
        let is_near_chance = |share: &f64| (0.21..0.29).contains(share);
        assert!(wins.iter().all(is_near_chance), "{}: {wins:?}", language.tag());
    }
}

#[test]
fn four_languages_have_banks_of_their_own_for_sixteen_full_games() {
    for tag in ["de", "es", "fr", "pt-BR"] {
        let questions = as_written(built_in_translation(Language::from_tag(tag).unwrap()).unwrap());
        for tier in 1..=5 {
            assert_eq!(
                questions.iter().filter(|question| question.difficulty == Some(tier)).count(),
                48
            );
        }
        for question in &questions {
            let answers: HashSet<_> = question.wrong.iter().chain([&question.answer]).collect();
            assert_eq!((answers.len(), question.explanation.is_some()), (4, true), "{question:?}");
        }
    }
}
