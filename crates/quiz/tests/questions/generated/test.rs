//! A set as a typed test: in a text file, in Markdown, or in Word.

use super::{Asked, Author, Written, office};

/// Each with Word's name for it.
const SERIES: [(&str, &str); 5] = [
    ("abcd", "lowerLetter"),
    ("ABCD", "upperLetter"),
    ("ABCD", "upperLetter"),
    ("абвг", "russianLower"),
    ("1234", "decimal"),
];
const LOOKS: [&str; 4] = [
    "<w:b/>",
    "<w:u w:val='single'/>",
    "<w:color w:val='FF0000'/>",
    "<w:highlight w:val='yellow'/>",
];

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Label,
    Text,
    Both,
    List,
    Row,
    Table,
    Before(&'static str),
    After(&'static str),
    Look,
    None,
}

/// A text, whether it has the look of a right answer, and its depth in Word's own list.
type Line = (String, bool, Option<usize>);

pub fn write(
    author: &mut Author,
    set: &[Asked],
    [question, _, right, explanation]: [&str; 4],
) -> Written {
    let ending = author.pick(&["txt", "txt", "md", "docx", "docx"]);
    let (series, series_name) = author.pick(&SERIES);
    let is_automatic = ending == "docx" && author.sometimes(50);
    let (look, table) = if ending == "txt" {
        (Key::Label, Key::List)
    } else {
        (Key::Look, if ending == "docx" { Key::Table } else { Key::List })
    };
    let before =
        if is_automatic { Key::Look } else { Key::Before(author.pick(&["*", "+", "✓ "])) };
    let after = Key::After(author.pick(&[" ✓", " (correct)", " +++", " ✅"]));
    let key = author.pick(&[
        Key::Label,
        Key::Label,
        Key::Text,
        Key::Both,
        Key::List,
        Key::Row,
        table,
        before,
        after,
        look,
        look,
        Key::None,
    ]);
    let start = author.pick(&[1, 1, 1, 11]);
    let is_listed = matches!(key, Key::List | Key::Row | Key::Table);
    let numbering = if is_automatic {
        ""
    } else {
        author.pick(&[
            "#. ",
            "#. ",
            "Q#: ",
            "W #. ",
            "#.",
            if is_listed || series == "1234" { "#. " } else { "" },
        ])
    };
    let labelling = if series == "1234" || is_automatic {
        "#) "
    } else {
        author.pick(&["#) ", "#. ", "(#) ", "#)\t", "- #) "])
    };
    let label = |place: usize| series.chars().nth(place).unwrap().to_string();
    let (has_gaps, explains, is_across) = (
        author.sometimes(60),
        author.sometimes(25),
        !is_automatic
            && key != Key::Look
            && key != before
            && labelling == "#) "
            && author.sometimes(20),
    );
    let plain = |text: String| (text, false, None);

    let (mut lines, mut others): (Vec<Line>, Vec<String>) = Default::default();
    for title in
        ["Revision for class 7b", "Name: ________"].into_iter().filter(|_| author.sometimes(40))
    {
        lines.extend([plain(title.to_owned()), plain(String::new())]);
        others.push(title.to_owned());
    }
    for (number, asked) in (start..).zip(set) {
        let numbering = if numbering == "#." && !asked.text.starts_with(char::is_alphabetic) {
            "#. "
        } else {
            numbering
        };
        lines.push((
            numbering.replace('#', &number.to_string()).replace('W', question) + &asked.text,
            false,
            is_automatic.then_some(0),
        ));
        let answers = asked.answers.iter().enumerate().map(|(place, answer)| {
            let text =
                if is_automatic { String::new() } else { labelling.replace('#', &label(place)) }
                    + answer;
            let text = match key {
                Key::Before(mark) if place == asked.right && !labelling.starts_with('-') => {
                    format!("{mark}{text}")
                }
                Key::Before(_) if place == asked.right => text.replacen('-', "- [x]", 1),
                Key::After(mark) if place == asked.right => text + mark,
                _ => text,
            };
            (text, key == Key::Look && place == asked.right, is_automatic.then_some(1))
        });
        match is_across {
            true => lines.push(plain(answers.map(|line| line.0).collect::<Vec<_>>().join("\t"))),
            false => lines.extend(answers),
        }
        let (letter, text) = (label(asked.right), &asked.answers[asked.right]);
        lines.extend(match key {
            Key::Label => Some(plain(format!("{right}: {letter}"))),
            Key::Text => Some(plain(format!("{right}: {text}"))),
            Key::Both => Some(plain(format!("{right}: {letter}) {text}"))),
            _ => None,
        });
        if explains {
            others.push(format!("It was in lesson {number} of ours."));
            lines.push(plain(format!("{explanation}: It was in lesson {number} of ours.")));
        }
        lines.extend(has_gaps.then(|| plain(String::new())));
    }
    let items =
        || (start..).zip(set).map(|(number, asked)| (number.to_string(), label(asked.right)));
    lines.extend(is_listed.then(|| plain(right.to_owned())));
    match key {
        Key::List => {
            lines.extend(items().map(|(number, label)| plain(format!("{number}. {label}"))))
        }
        Key::Row => lines.push(plain(
            items()
                .map(|(number, label)| format!("{number}-{label}"))
                .collect::<Vec<_>>()
                .join(", "),
        )),
        _ => {}
    }

    let bytes = if ending == "docx" {
        let look = author.pick(&LOOKS);
        let body: String = lines
            .iter()
            .map(|(text, is_marked, depth)| {
                office::paragraph(text, if *is_marked { look } else { "" }, *depth)
            })
            .collect();
        let (numbers, labels): (Vec<_>, Vec<_>) = items()
            .map(|(number, label)| {
                (office::paragraph(&number, "", None), office::paragraph(&label, "", None))
            })
            .unzip();
        let rows = if author.sometimes(50) {
            vec![numbers, labels]
        } else {
            numbers.into_iter().zip(labels).map(|pair| vec![pair.0, pair.1]).collect()
        };
        office::document(
            &(body + &if key == Key::Table { office::table(&rows) } else { String::new() }),
            start,
            series_name,
        )
    } else {
        let line = |(text, is_marked, _): &Line| match text
            .split_once(": ")
            .filter(|_| ending == "md" && text.starts_with(right))
        {
            Some((word, rest)) => format!("**{word}:** {rest}\n"),
            None if *is_marked => format!("**{}**\n", text.replace('*', "\\*")),
            None => format!("{text}\n"),
        };
        lines.iter().map(line).collect::<String>().into()
    };
    Written {
        ending,
        bytes,
        text: lines.into_iter().map(|line| line.0 + "\n").collect(),
        others,
        has_no_key: key == Key::None,
    }
}
