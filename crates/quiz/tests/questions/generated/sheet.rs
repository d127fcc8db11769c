//! A set as a table, with columns that have nothing to do with its key.

use rand::Rng;

use super::{Asked, Author, Written, office};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Letter,
    Place,
    Text,
    Star,
    Look,
    None,
}

pub fn write(
    author: &mut Author,
    set: &[Asked],
    [question, option, right, explanation]: [&str; 4],
) -> Written {
    let ending = author.pick(&["csv", "csv", "xlsx", "xlsx", "docx", "md"]);
    let look = if ending == "xlsx" { Key::Look } else { Key::Letter };
    let key = author.pick(&[
        Key::Letter,
        Key::Letter,
        Key::Place,
        Key::Text,
        Key::Star,
        look,
        look,
        Key::None,
    ]);
    let (width, style, is_numbered) =
        (set[0].answers.len(), author.pick(&[1, 2]), key == Key::Place || author.sometimes(30));
    let letter = |place: usize| char::from(b'A' + place as u8).to_string();
    let column =
        |heading: &str, cell: &mut dyn FnMut(usize, &Asked) -> (String, usize)| -> Vec<_> {
            [(heading.to_owned(), 0)]
                .into_iter()
                .chain(set.iter().enumerate().map(|(index, asked)| cell(index, asked)))
                .collect()
        };
    let mut columns = vec![column(question, &mut |_, asked| (asked.text.clone(), 0))];
    let prefix =
        if is_numbered || author.sometimes(60) { format!("{option} ") } else { String::new() };
    for place in 0..width {
        let heading = format!(
            "{prefix}{}",
            if is_numbered { (place + 1).to_string() } else { letter(place) }
        );
        columns.push(column(&heading, &mut |_, asked| match (key, asked.right == place) {
            (Key::Star, true) => (format!("*{}", asked.answers[place]), 0),
            (_, is_right) => {
                (asked.answers[place].clone(), if is_right && key == Key::Look { style } else { 0 })
            }
        }));
    }
    let is_small = author.sometimes(20);
    let named = |asked: &Asked| match key {
        Key::Letter if is_small => Some(letter(asked.right).to_lowercase()),
        Key::Letter => Some(letter(asked.right)),
        Key::Place => Some((asked.right + 1).to_string()),
        Key::Text => Some(asked.answers[asked.right].clone()),
        _ => None,
    };
    if named(&set[0]).is_some() {
        columns.insert(
            author.pick(&[1, width + 1, width + 1]),
            column(right, &mut |_, asked| (named(asked).unwrap(), 0)),
        );
    }
    let mut others = Vec::new();
    for (heading, is_letter) in [("Section", true), ("Week", false), ("Zqx", true)] {
        if author.sometimes(25) {
            let noise = column(heading, &mut |_, _| {
                let place = author.0.random_range(0..width);
                (if is_letter { letter(place) } else { (place + 1).to_string() }, 0)
            });
            columns.insert(author.pick(&[0, columns.len()]), noise);
            others.push(heading.to_owned());
        }
    }
    if author.sometimes(30) {
        columns.push(column(explanation, &mut |index, _| {
            (format!("It was in lesson {index} of ours."), 0)
        }));
        others.push("It was in lesson 1 of ours.".to_owned());
    }
    if author.sometimes(30) {
        columns.insert(
            0,
            column(author.pick(&["#", "No.", ""]), &mut |index, _| ((index + 1).to_string(), 0)),
        );
    }
    let mut rows: Vec<Vec<_>> = (0..=set.len())
        .map(|row| columns.iter().map(|column| column[row].clone()).collect())
        .collect();
    if author.sometimes(20) {
        rows[0].iter_mut().for_each(|cell| cell.0 = cell.0.to_uppercase());
        others
            .iter_mut()
            .filter(|text| !text.contains(' '))
            .for_each(|heading| *heading = heading.to_uppercase());
    }
    let title = Some("Revision for class 7b").filter(|_| author.sometimes(30));
    others.extend(title.map(str::to_owned));
    let cells = |row: &Vec<(String, usize)>, cell: &dyn Fn(&str) -> String| {
        row.iter().map(|(text, _)| cell(text)).collect::<Vec<_>>()
    };
    let text = rows.iter().map(|row| cells(row, &str::to_owned).join(" | ") + "\n").collect();
    let bytes = match ending {
        "docx" => office::document(
            &(office::paragraph(title.unwrap_or(""), "", None)
                + &office::table(
                    &rows
                        .iter()
                        .map(|row| cells(row, &|text| office::paragraph(text, "", None)))
                        .collect::<Vec<_>>(),
                )),
            1,
            "decimal",
        ),
        "md" => {
            let mut lines: Vec<_> = rows
                .iter()
                .map(|row| {
                    format!("| {} |", cells(row, &|text| text.replace('*', "\\*")).join(" | "))
                })
                .collect();
            lines.insert(1, "|---".repeat(columns.len()) + "|");
            format!("{}\n\n{}", title.unwrap_or(""), lines.join("\n")).into()
        }
        _ => {
            rows.insert(author.0.random_range(1..rows.len()), Vec::new());
            rows.splice(..0, title.map(|title| vec![(title.to_owned(), 1)]));
            let separator = author.pick(&[",", ";", "\t"]);
            let line = |row| {
                cells(row, &|text| format!("\"{}\"", text.replace('"', "\"\""))).join(separator)
                    + "\r\n"
            };
            if ending == "xlsx" {
                office::workbook(&rows)
            } else {
                rows.iter().map(line).collect::<String>().into()
            }
        }
    };
    Written { ending, bytes, text, others, has_no_key: key == Key::None }
}
