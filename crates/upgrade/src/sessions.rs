//! One game's state. Its ranking moves from the game to the session.

use serde_json::{Value, json};

use crate::{
    files::{Loose, index, list},
    questions,
};

pub fn session(session: &mut Value) -> Option<()> {
    let (is_raced, is_unranked) =
        (session.cut("dealt_by_room") == true, session.cut("unranked") == true);
    let (ranking, daily) = game(session.get_mut("game")?, is_raced)?;
    session.put("ranking", if is_unranked { Value::Null } else { ranking })?;
    session.put("daily", daily)
}

/// Returns its ranking, and which attempt at a daily puzzle it is.
pub fn game(game: &mut Value, is_raced: bool) -> Option<(Value, Value)> {
    let (name, game) = game.variant()?;
    let mut board = game.cut("board");
    let daily = match (game.cut("daily"), game.cut("late") == true) {
        (Value::Bool(false), _) => Value::Null,
        (Value::Bool(true), true) => "Late".into(),
        (Value::Bool(true), false) => if board.is_null() { "Repeat" } else { "First" }.into(),
        (named, _) => named,
    };
    let ranking = |key: String, title: &Value, order| json!({ "key": key, "title": title, "order": order, "local_only": false });
    match &*name {
        "Puzzle" => {
            game.get_mut("options")?.put_if_missing("no_turning", false)?;
            game.get_mut("likeness")?.put_if_missing("pairs", json!([]))?;
        }
        "Fragments" => board = fragments(game, is_raced)?,
        "Sudoku" => sudoku(game)?,
        "Jigsaw" => jigsaw(game)?,
        "Rabbit" => {
            let level = game["level"].as_str()?.to_lowercase();
            board = ranking(
                format!("white-rabbit/{level}"),
                &"".into(),
                if level == "endless" { "HighestScore" } else { "LowestTime" },
            );
        }
        "Millionaire" => {
            millionaire(game)?;
            let origin = &game["origin"];
            if game["mode"] == "Ranked" {
                board = ranking(
                    format!("millionaire/{}", origin["content"].as_str()?),
                    &origin["title"],
                    "TotalPoints",
                );
            }
        }
        "Lesson" => lesson(game)?,
        _ => return None,
    }
    Some((if board.is_null() { board } else { self::ranking(board)? }, daily))
}

/// Keeps of a title only what a pack's or a set's maker wrote.
pub fn ranking(mut board: Value) -> Option<Value> {
    let (title, key) = (board.cut("title"), board["key"].as_str()?);
    let name = match key.split('/').collect::<Vec<_>>()[..] {
        ["millionaire", content] if content != "built-in" => title.as_str()?,
        ["fragments", hash, squares]
            if hash != "sent"
                && api::gallery::PICTURES.iter().all(|picture| picture.hash != hash) =>
        {
            let title = title.as_str()?;
            title.strip_suffix(&format!(" ({squares} squares)")).unwrap_or(title)
        }
        _ => "",
    };
    board.put("name", name)?;
    Some(board)
}

/// Returns its board.
fn fragments(game: &mut Value, is_raced: bool) -> Option<Value> {
    game.put_if_missing("jumble", json!([]))?;
    game.put_if_missing("marking", false)?;
    game.put("is_raced", is_raced)?;
    game.get_mut("likeness")?.put_if_missing("pairs", json!([]))?;
    let design = game.get_mut("design")?;
    let (board, title) = (design.cut("board"), design.cut("title"));
    let is_of_gallery = api::PictureId::new(design["picture"].as_str()?)?.is_built_in();
    let caption = match board["key"].as_str()?.split('/').nth(1)? {
        "sent" => json!("Sent"),
        subject if subject == "own" || is_of_gallery => json!("OfPicture"),
        _ => json!({ "Pack": title }),
    };
    design.put("caption", caption).map(|()| board)
}

fn sudoku(game: &mut Value) -> Option<()> {
    game.put_if_missing("size", "Nine")?;
    game.items("notes").try_for_each(|note| note.put_if_missing("centre", 0))?;
    for history in ["undo", "redo"] {
        for change in game.items(history).filter_map(Value::as_array_mut).flatten() {
            change.get_mut(1)?.put_if_missing("centre", 0)?;
        }
    }
    Some(())
}

pub fn jigsaw(game: &mut Value) -> Option<()> {
    // It was played without the frame's grip, and must replay so.
    game.put("grip", "Nothing")?;
    game.put("history", json!([]))?;
    game.put("is_unseen", false)?;
    game.rename("outlook", "viewport")
}

fn millionaire(game: &mut Value) -> Option<()> {
    questions::origin(game.get_mut("origin")?)?;
    game.put_if_missing("unshown", false)?;
    game.put("moves_on", true)?;
    game.put("day", 0)?;
    let (deck, asked) = (game.cut("deck"), game.cut("asked"));
    let tiers: Vec<_> =
        list(&deck["tiers"]).iter().map(questions::questions).collect::<Option<_>>()?;
    // Release 1.0 kept no list of the questions drawn: they are the last that it saw.
    let seen = list(&deck["seen"]);
    let recalled = &seen[seen.len().saturating_sub(index(&game["step"])? + 1)..];
    let drawn = Some(list(&deck["drawn"])).filter(|drawn| !drawn.is_empty()).unwrap_or(recalled);
    game.put(
        "deck",
        json!({ "drawn": questions::ids(drawn, tiers.iter().flatten()), "tiers": tiers }),
    )?;
    let asking = questions::asking(
        &asked["question"],
        &asked["right"],
        index(&asked["chosen"]).map(|place| ("0".into(), place)),
    )?;
    let call = asked
        .get("call")
        .filter(|call| !call.is_null())
        .cloned()
        .or_else(|| call(list(&asked["friend"])));
    game.put("asked", json!({ "asking": asking, "removed": asked["removed"], "votes": asked["audience"], "call": call }))
}

/// Release 1.0 stored what the friend said in English.
fn call(lines: &[Value]) -> Option<Value> {
    let (greeting, verdict) = (lines.first()?.as_str()?, lines.get(1)?.as_str()?);
    let greeting =
        ["garden", "moment", "kettle"].iter().position(|word| greeting.contains(word)).unwrap_or(3);
    let letter = verdict.split_once(": ")?.0.chars().last()?;
    Some(json!({ "greeting": greeting, "place": "ABCD".find(letter)? }))
}

fn lesson(game: &mut Value) -> Option<()> {
    questions::origin(game.get_mut("origin")?)?;
    game.rename("options", "selection")?;
    let [cards, missed, right, stage, right_in_review] =
        ["cards", "missed", "right", "stage", "right_in_review"].map(|field| game.cut(field));
    let (all, step) = (questions::questions(&cards)?, index(&game["step"])?);
    let closed = step + usize::from(stage != "Asking");
    let mut attempts = questions::attempts(&all, closed, &missed);
    // Only their number is known, and only that is shown.
    let mark = |review| if Some(review) < index(&right_in_review) { "Right" } else { "Wrong" };
    attempts.extend(
        (0..closed.saturating_sub(all.len()).min(all.len()))
            .map(|review| json!({ "mark": mark(review), "response": null })),
    );
    let card = step.checked_sub(all.len()).map_or(Some(step), |review| index(&missed[review]))?;
    game.put(
        "asking",
        questions::asking(
            &cards[card],
            &right,
            index(&stage["Answered"]).map(|place| ("0".into(), place)),
        )?,
    )?;
    game.put("is_done", stage == "Done")?;
    game.put("is_practice", false)?;
    game.put("day", 0)?;
    game.put("attempts", attempts)?;
    game.put("questions", all)
}
