//! Aiken: a question, lettered choices, then `ANSWER: B`.

use api::{message, millionaire::QuizError};

use crate::{MAX_ROWS, Reading, cells::letter, question::Draft};

pub fn looks_like(text: &str) -> bool {
    text.lines().any(|line| answer_line(line).is_some())
        && text.lines().any(|line| choice(line).is_some())
}

pub fn read(text: &str) -> Result<Reading, QuizError> {
    let mut reading = Reading::default();
    let mut block = Vec::new();
    for (number, line) in
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    {
        match answer_line(line) {
            Some(right) => add(&mut reading, &std::mem::take(&mut block), right, number),
            None => block.push((number, line)),
        }
        if reading.has_too_many_rows() || block.len() > MAX_ROWS {
            return Err(QuizError::TooLarge);
        }
    }
    if let Some(&(number, _)) = block.first() {
        reading.add(number, Err(message!(import_skip_no_answer_line)));
    }
    Ok(reading)
}

/// Works back from the end, since a question may itself begin like a choice.
fn add(reading: &mut Reading, block: &[(usize, &str)], right: Vec<usize>, answer_line: usize) {
    let is_choice = |index: usize, letter| {
        block.get(index).and_then(|(_, line)| choice(line)).is_some_and(|found| found.0 == letter)
    };
    let starts_choices = |index: usize| is_choice(index, 0) && is_choice(index + 1, 1);
    let Some(first_choice) = (1..block.len()).rev().find(|&index| is_choice(index, 0)) else {
        return reading.add(
            block.first().map_or(answer_line, |line| line.0),
            Err(message!(import_skip_no_letters)),
        );
    };
    let mut start = 0;
    // Earlier choices belong to questions whose ANSWER line is missing.
    while let Some(orphan) =
        (start + 1..first_choice.saturating_sub(1)).find(|&index| starts_choices(index))
    {
        reading.add(block[start].0, Err(message!(import_skip_no_answer_line)));
        start = (orphan..first_choice)
            .find(|&index| !is_choice(index, index - orphan))
            .unwrap_or(first_choice - 1);
    }
    // What a blank line sets apart from the question is a title or a remark.
    let after_gap =
        (start + 1..first_choice).rev().find(|&index| block[index].0 > block[index - 1].0 + 1);
    if let Some(index) = after_gap {
        reading.add(block[start].0, Err(message!(import_skip_stray_text)));
        start = index;
    }
    let mut answers: Vec<String> = Vec::new();
    for &(_, line) in &block[first_choice..] {
        match (choice(line).filter(|found| found.0 == answers.len()), answers.last_mut()) {
            (None, Some(wrapped)) => wrapped.extend([" ", line]),
            (found, _) => answers.push(found.map_or(line, |found| found.1).to_owned()),
        }
    }
    let question =
        block[start..first_choice].iter().map(|line| line.1).collect::<Vec<_>>().join(" ");
    reading.add(block[start].0, Draft { question, answers, right, ..Draft::default() }.check());
}

/// The index that the letter stands for, and the text.
fn choice(line: &str) -> Option<(usize, &str)> {
    let (label, text) = line.trim_start().trim_start_matches('(').split_once(['.', ')'])?;
    Some((letter(label)?, text))
}

fn answer_line(line: &str) -> Option<Vec<usize>> {
    let (word, letters) = line.split_once(':')?;
    let letters = letter(letters)
        .map(|only| vec![only])
        .or_else(|| letters.split([',', ';']).map(letter).collect());
    ["answer", "correct answer", "correct"]
        .contains(&word.trim().to_lowercase().as_str())
        .then_some(letters)?
}
