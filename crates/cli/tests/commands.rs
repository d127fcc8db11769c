#![cfg(test)]

use std::{fs, path::Path, process::Command};

use api::{Name, Order, Ranking};
use records::{GameResult, Local};
use testbed::{Database, Flavour};

/// Standard output on success, and standard error on failure.
fn run(folder: &Path, line: &str, url: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_custom-puzzle-cli"));
    command
        .args(line.split(' '))
        .current_dir(folder)
        .env("CUSTOM_PUZZLE_DATA_DIR", folder)
        .env_remove("DISPLAY");
    let output = command
        .env("CUSTOM_PUZZLE_DATABASE_URL", url)
        .env("CUSTOM_PUZZLE_ADMIN_URL", url)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn result(name: Name) -> GameResult {
    let (id, ranking) =
        (uuid::Uuid::new_v4(), Ranking::new("puzzle/4".to_owned().into(), Order::LowestTime));
    GameResult {
        id: api::ResultId(id),
        ranking,
        player: id,
        name,
        account: None,
        value: 65,
        aided: false,
        played_at: 0,
    }
}

#[test]
fn slice_writes_the_picture_and_its_pieces() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("photo"), picture::gallery::PICTURES[0].jpeg).unwrap();
    run(folder.path(), "slice photo --grid 3 --out a/b", "").unwrap();
    let [whole, piece] =
        ["picture", "piece-2-3"].map(|name| image::open(path(&format!("a/b/{name}.jpg"))).unwrap());
    assert_eq!(
        (whole.width(), whole.height(), piece.width(), testbed::files_in(&path("a/b")).len()),
        (1200, 1200, 400, 10)
    );
    let differences = whole
        .crop_imm(800, 400, 400, 400)
        .into_bytes()
        .into_iter()
        .zip(piece.into_bytes())
        .map(|(a, b)| u32::from(a.abs_diff(b)));
    assert!(differences.sum::<u32>() < 400 * 400 * 3);

    fs::write(path("photo"), b"GIF89a").unwrap();
    assert!(
        run(folder.path(), "slice photo --grid 3 --out c", "")
            .unwrap_err()
            .contains("is a GIF picture, and a JPG is needed")
    );
    assert!(!path("c").exists());
}

#[test]
fn a_picture_too_plain_to_play_makes_no_pack() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("photo"), picture::encode(&image::RgbImage::new(64, 64))).unwrap();
    let refusal = run(folder.path(), "pack build photo --title Night --out pack", "").unwrap_err();
    assert!(refusal.contains("look alike"));
    assert!(!folder.path().join("pack").exists());
}

#[test]
#[ignore = "needs MariaDB"]
fn sync_takes_up_results_that_are_only_in_a_save_with_mariadb() {
    let database = Database::for_test(Flavour::MariaDb, &[]);
    let folder = tempfile::tempdir().unwrap();
    let printed = run(folder.path(), "server init", &database.admin_url()).unwrap();
    let (data, url) = (folder.path().join("data"), printed.lines().last().unwrap());
    let fixtures = testbed::files_in(&testbed::workspace().join("tests/fixtures/1.0/data/saves"));
    let mut save: serde_json::Value =
        serde_json::from_slice(&fs::read(&fixtures[0]).unwrap()).unwrap();
    save["results"] = serde_json::json!([result(Name::new("Player").unwrap())]);
    fs::create_dir_all(data.join("saves"))
        .and_then(|()| {
            fs::write(data.join("saves").join(fixtures[0].file_name().unwrap()), save.to_string())
        })
        .unwrap();
    let printed = run(&data, "sync", url).unwrap();
    assert!(printed.starts_with("Synced 1; 0 waiting"), "{printed}");
}

#[test]
fn sudoku_and_quiz_commands_print_their_formats() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run(folder.path(), line, "");
    let generate = "sudoku generate --level very-hard --count 2 --seed 5";
    let puzzles = run(generate).unwrap();
    assert_eq!((puzzles.len(), run(generate).unwrap()), (2 * 82, puzzles.clone()));
    fs::write(folder.path().join("p"), format!("{puzzles}{:.<81}\n{:.<81}", "11", "1")).unwrap();
    let solved = run("sudoku solve p").unwrap();
    assert!(solved.ends_with("\nnone\nmany\n"));
    assert!(solved[..81].bytes().all(|byte| byte.is_ascii_digit()));
    let graded = run("sudoku grade p").unwrap();
    assert_eq!(
        graded.lines().map(|line| line.split('\t').nth(1).unwrap()).collect::<Vec<_>>(),
        ["very-hard", "very-hard", "-", "-"]
    );

    fs::write(folder.path().join("q"), run("quiz export").unwrap()).unwrap();
    assert_eq!(run("quiz convert q"), run("quiz export"));
    fs::write(folder.path().join("q"), "Two?\nA. x\nB. y\nANSWER: A").unwrap();
    assert!(run("quiz convert q").unwrap_err().starts_with("skipped row 1: it has 2 answers"));
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn an_owner_and_a_player_use_a_server_with_mariadb() {
    let database = Database::for_test(Flavour::MariaDb, &[]);
    let folder = tempfile::tempdir().unwrap();
    let owner = |line: &str| run(folder.path(), &format!("server {line}"), &database.admin_url());
    assert!(owner("results").unwrap_err().contains("not initialised"));
    let url = owner("init").unwrap().lines().last().unwrap().to_owned();
    assert!(owner("init --join-file join.json").unwrap().ends_with(&format!("{url}\n")));
    assert!(fs::read_to_string(folder.path().join("join.json")).unwrap().contains(&url));
    #[cfg(unix)]
    {
        let file = folder.path().join("join.json").metadata().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file) & 0o777, 0o600);
    }

    let result = result(Name::new("=1+1 \"x\" \u{202e}").unwrap());
    let id = result.id;
    let (local, _) = Local::open(&folder.path().join("results.sqlite")).await.unwrap();
    local.record(&[result], true).await.unwrap();
    let refusal = run(folder.path(), "sync", &url.replace("Pz9", "Pz8")).unwrap_err();
    assert!(refusal.contains("password"));
    assert!(!refusal.contains("Pz8"));
    assert!(run(folder.path(), "sync", &url).unwrap().starts_with("Synced 1; 0 waiting"));
    assert!(
        owner("results").unwrap().ends_with("\tpuzzle/4\t01:05\tguest\t=1+1 \"x\" \\u{202e}\n")
    );
    assert!(owner("export").unwrap().contains(",puzzle/4,\"'=1+1 \"\"x\"\""));
    assert!(owner(&format!("remove {id}")).is_ok());
    assert!(owner(&format!("remove {id}")).is_err());

    let listed = owner("computers").unwrap();
    let [computer, _, "joined", _, player] = listed.split('\t').collect::<Vec<_>>()[..] else {
        panic!("{listed}")
    };
    assert_eq!(player, "=1+1 \"x\" \\u{202e}\n");
    assert!(owner("revoke root").unwrap_err().contains("no computer root"));
    owner(&format!("revoke {computer}")).unwrap();
    assert!(run(folder.path(), "sync", &url).unwrap_err().contains("ended this computer"));

    fs::write(folder.path().join("photo"), picture::gallery::PICTURES[0].jpeg).unwrap();
    run(folder.path(), "pack build photo --title Sky --out sky.zip", "").unwrap();
    let pack = owner("publish sky.zip").unwrap();
    assert!(owner("packs").unwrap().starts_with(pack.trim()));
    assert_eq!((owner("unpublish Sky"), owner("packs")), (Ok(String::new()), Ok(String::new())));
}

#[test]
fn other_formats_need_the_flag_that_the_refusal_names() {
    let folder = tempfile::tempdir().unwrap();
    let picture = image::load_from_memory(picture::gallery::PICTURES[0].jpeg).unwrap();
    picture.thumbnail(200, 200).save(folder.path().join("scan.tif")).unwrap();
    for line in ["slice scan.tif --grid 2 --out a", "pack build scan.tif --title T --out p.zip"] {
        let refusal = run(folder.path(), line, "").unwrap_err();
        assert!(refusal.contains("is a TIFF"), "{refusal}");
        assert!(refusal.contains("--convert"), "{refusal}");
        run(folder.path(), &format!("{line} --convert"), "").unwrap();
    }
    assert!(["a/piece-2-2.jpg", "p.zip"].iter().all(|name| folder.path().join(name).is_file()));
}

#[test]
fn a_jigsaws_pieces_laid_at_their_places_give_the_picture_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let cut = |line: &str| run(folder.path(), &format!("jigsaw cut photo {line}"), "");
    let photo = picture::gallery::PICTURES[0].drawn((400, 300));
    fs::write(path("photo"), picture::encode_png(photo)).unwrap();
    let summary = cut("--pieces 50 --seed 7 --out a").unwrap();
    assert_eq!(summary, "48 pieces in 8 columns and 6 rows, from seed 7\n");

    let list: serde_json::Value =
        serde_json::from_slice(&fs::read(path("a/pieces.json")).unwrap()).unwrap();
    let mut laid = image::RgbaImage::new(400, 300);
    for piece in list["pieces"].as_array().unwrap() {
        let png = image::open(path("a").join(piece["file"].as_str().unwrap())).unwrap();
        image::imageops::overlay(
            &mut laid,
            &png,
            piece["x"].as_i64().unwrap(),
            piece["y"].as_i64().unwrap(),
        );
    }
    let whole = picture::scaled(&fs::read(path("a/picture.jpg")).unwrap(), (400, 300)).unwrap();
    assert!(laid == image::DynamicImage::from(whole).into_rgba8());
    assert_eq!(testbed::files_in(&path("a")).len(), 48 + 3);

    cut("--pieces 50 --seed 7 --out same").unwrap();
    cut("--pieces 50 --seed 8 --out other").unwrap();
    let [lines, same, other] =
        ["a", "same", "other"].map(|out| fs::read_to_string(path(out).join("cut.svg")).unwrap());
    assert_eq!(lines.matches("<path").count(), 1 + 7 + 5);
    assert_eq!(lines, same);
    assert_ne!(lines, other);

    assert!(cut("--pieces 10001 --out no").unwrap_err().contains("from 6 to 10"));
    assert!(cut("--pieces 10000 --out no").unwrap_err().contains("too small"));
    assert!(!path("no").exists());
}

#[test]
fn no_command_writes_over_its_own_photo() {
    let folder = tempfile::tempdir().unwrap();
    let photo = fs::read(
        testbed::workspace()
            .join("tests/fixtures/1.0/data/pictures")
            .read_dir()
            .unwrap()
            .flatten()
            .max_by_key(|file| file.metadata().unwrap().len())
            .unwrap()
            .path(),
    )
    .unwrap();
    for (name, line) in [
        ("picture.jpg", "slice picture.jpg --grid 2 --out ."),
        ("piece-2-1.jpg", "slice ./piece-2-1.jpg --grid 2 --out ."),
        ("picture.jpg", "jigsaw cut picture.jpg --pieces 6 --out ."),
        ("p.jpg", "pack build p.jpg --title Mine --out ./p.jpg"),
    ] {
        let file = folder.path().join(name);
        fs::write(&file, &photo).unwrap();
        assert!(
            run(folder.path(), line, "").unwrap_err().contains("the file that is read"),
            "{line}"
        );
        assert_eq!(testbed::files_in(folder.path()), std::slice::from_ref(&file));
        assert!(fs::read(&file).unwrap() == photo);
        fs::remove_file(file).unwrap();
    }
}
