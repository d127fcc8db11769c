use api::{Grid, PackError};
use custom_puzzle_picture::{encode, pack};
use image::RgbImage;
use proptest::prelude::*;
use testbed::zipped;

const MANIFEST: &str = r#"{"format":1,"title":"Pond","grid":4,"picture":"picture.jpg"}"#;

fn jpeg() -> Vec<u8> {
    encode(&RgbImage::new(32, 32))
}

fn built() -> Vec<u8> {
    pack::build(&pack::Manifest::new("Pond".into(), String::new(), Grid::nearest(4), None), &jpeg())
        .unwrap()
}

#[test]
fn a_pack_that_was_zipped_again_is_the_same_puzzle() {
    let (id, jpeg, json) = (pack::open(&built()).unwrap().id, jpeg(), MANIFEST.as_bytes());
    let macos = zipped(&[
        ("__MACOSX/Pond/._manifest.json", b"x"),
        ("Pond/.DS_Store", b"x"),
        ("Pond/manifest.json", json),
        ("Pond/picture.jpg", &jpeg),
    ]);
    let windows = zipped(&[
        ("Pond\\Manifest.json", &[b"\xef\xbb\xbf", json].concat()),
        ("Pond\\PICTURE.JPG", &jpeg),
        ("Pond\\Thumbs.db", b"x"),
    ]);
    for bytes in [macos, windows] {
        assert_eq!(pack::open(&bytes).unwrap().id, id);
    }
}

#[test]
fn a_bad_pack_is_refused_with_its_cause() {
    let with = |manifest: &str, extra: (&str, &[u8])| {
        pack::open(&zipped(&[
            ("manifest.json", manifest.as_bytes()),
            ("picture.jpg", &jpeg()),
            extra,
        ]))
        .err()
    };
    let note = ("note.txt", b"x".as_slice());
    for path in ["../x", "/etc/x", "a/../../x", "C:\\x", "..\\x"] {
        assert!(matches!(with(MANIFEST, (path, b"x")), Some(PackError::EscapingPath(_))), "{path}");
    }
    assert!(matches!(
        with(&MANIFEST.replace("picture.jpg", "../picture.jpg"), note),
        Some(PackError::EscapingPath(_))
    ));
    assert_eq!(with(r#"{"format":2,"pictures":[]}"#, note), Some(PackError::Newer(2)));
    assert!(matches!(with(&MANIFEST.replace(":4", ":9"), note), Some(PackError::Manifest(_))));
    assert_eq!(with(MANIFEST, ("zeros", &vec![0; 33 << 20])), Some(PackError::TooLarge));
    assert!(matches!(pack::open(&built()[..300]).err(), Some(PackError::Damaged(_))));
}

proptest! {
    #[test]
    fn fuzz_damage_never_changes_a_pack_in_silence(edits in prop::collection::vec(any::<(u32, u8, u8)>(), 1..5)) {
        if let Ok(pack) = pack::open(&testbed::mutate(&built(), &edits)) {
            prop_assert_eq!((pack.manifest.title.as_str(), pack.manifest.grid.side()), ("Pond", 4));
        }
    }
}
