//! Keeps players' text as text in spreadsheets and terminals.

/// CSV with a byte-order mark, so that spreadsheet programs read it as UTF-8.
pub fn csv<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<u8> {
    csv_of_rows([headings.map(str::to_owned)].into_iter().chain(rows))
}

/// Like [`csv`], for equally long rows of which the first has the headings.
pub fn csv_of_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>) -> Vec<u8> {
    let mut writer = ::csv::Writer::from_writer(Vec::from("\u{feff}"));
    for row in rows {
        let cells = row.into_iter().map(|cell| not_a_formula(for_terminal(&cell)));
        writer.write_record(cells).expect("rows are equally long");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn not_a_formula(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// Writes out the characters that a terminal would obey, or that would reorder the rest of the
/// line.
pub fn for_terminal(text: &str) -> String {
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if is_command(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let rows = ["=1+1", "a,\"b\"", "שלום 🦊", "\u{1b}[2J"].map(|cell| [cell.to_owned()]);
        let expected = "\u{feff}name\n'=1+1\n\"a,\"\"b\"\"\"\nשלום 🦊\n\\u{1b}[2J\n";
        assert_eq!(String::from_utf8(csv(["name"], rows)).unwrap(), expected);
    }
}
