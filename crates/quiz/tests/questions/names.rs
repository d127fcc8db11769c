use custom_puzzle_quiz::names::{read, text_of};
use proptest::prelude::*;

const CLASS: [&str; 3] = ["Red Fox", "Grey Heron", "Señor Otter"];

#[test]
fn a_list_gives_the_same_names_however_it_was_kept() {
    for text in [
        "Red Fox\nGrey Heron\nSeñor Otter",
        "\u{feff}Red\u{a0}Fox\r\n\r\n  Grey  Heron \r\nSeñor Otter\r\n",
        "1. Red Fox\n2) Grey Heron\n3 Señor Otter",
        "Class 7b\n\n- Red Fox\n• Grey Heron\n* Señor Otter",
        "My class:\nRed Fox, Grey Heron, Señor Otter",
        "Red Fox; Grey Heron\nSeñor Otter; 12".replace("\n", "; ").as_str(),
        "Red,Fox\nGrey,Heron\nSeñor,Otter",
        "1\tRed\tFox\tF\t7b\n2\tGrey\tHeron\tM\t7b\n3\tSeñor\tOtter\tM\t7b",
        "Red Fox;red@example.org\nGrey Heron;grey@example.org\nSeñor Otter;",
        "Spring term\n\nID,LAST NAME,first_name,Parent\n1,Fox,Red,Old Fox\n,,,\n2,Heron,Grey,\n3,Otter,Señor,",
        "Students\nNr;Name;Vorname\n1;Fox;Red\n2;Heron;Grey\nNr;Name;Vorname\n3;Otter;Señor",
        "\"Name\"\n\"Red Fox\"\n\"Grey Heron\"\n\"Señor Otter\"",
        "Name,Mark\nRed Fox,4\nGrey Heron,6\nSeñor Otter,5\nTotal:,15\nAverage,5",
        "Nom|Prenom\nFox|Red\nHeron|Grey\nOtter|Señor",
    ] {
        assert_eq!(read(text).names, CLASS, "{text}");
    }
    assert_eq!(read("Pupil 1\nPupil 2").names, ["Pupil 1", "Pupil 2"]);
    assert_eq!(read("名,姓\n狐,赤").names, ["赤 狐"]);
    let latin = text_of(b"Red Fox\nGrey Heron\nSe\xf1or Otter", Default::default()).unwrap();
    assert_eq!(read(&latin).names, CLASS);
}

#[test]
fn what_is_not_taken_is_listed() {
    let list = read(&format!("Class 7b\nFox\nFOX\n???\n{}\nHeron", "long".repeat(21)));
    assert_eq!(
        (list.names, list.repeated),
        (vec!["Fox".to_owned(), "Heron".into()], vec!["FOX".into()])
    );
    assert_eq!(list.left_out[..2], ["Class 7b", "???"]);
    assert_eq!(list.left_out.len(), 3);
    assert!(text_of(b"%PDF-1.7", Default::default()).is_err());
}

proptest! {
    #[test]
    fn no_name_is_lost_between_any_separators(
        names in prop::collection::btree_set("[B-E][k-z]{4,9} [B-E][k-z]{4,9}", 3..40),
        separator in prop::sample::select(vec!["\n", "\r\n", "\n\n", ", ", ",", ";", "\t"]),
    ) {
        let names = Vec::from_iter(names);
        prop_assert_eq!(read(&names.join(separator)).names, names);
    }

    #[test]
    fn any_text_gives_tidy_names(text in "[a-cé1 .,;\t\n\"|-]{0,60}") {
        prop_assert!(read(&text).names.iter().all(|name| name.trim() == name && name.contains(char::is_alphabetic)));
    }
}
