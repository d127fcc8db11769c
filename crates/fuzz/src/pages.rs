//! What a gift or homework holds, dropped on the window.

use std::io::Write;

use api::{
    commands::{CollectHomework, KeepImport, SwitchPlayer},
    questions::{Question, Response},
};
use flate2::{Compression, write::GzEncoder};
use page::{Content, Holds, Homework, code::HandIn};

use crate::computer::{Computer, ask, belongings, block_on};

pub fn html(content: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::none());
    let packed =
        packed.write_all(content).and_then(|()| packed.finish()).expect("memory takes any bytes");
    format!(
        r#"<script id="custom-puzzle-content">{}</script>"#,
        data_encoding::BASE64.encode(&packed)
    )
    .into()
}

/// Homework that is taken must give full marks for its own key.
pub fn check(content: &[u8]) {
    block_on(async {
        let (computer, name) = (Computer::new(), api::Name::new("Fox").expect("a name"));
        let app = computer.launch();
        ask(&app, SwitchPlayer { name: name.clone() }).await;
        computer.drop_on(&app, &[("page.html", &html(content))]).await;
        ask(&app, KeepImport { title: "Set".into(), replacing: None }).await;
        if let Ok(Content { holds: Holds::Homework(Homework { tag, questions, .. }), .. }) =
            serde_json::from_slice(content)
        {
            let key = |question: &Question| question.kind.key().unwrap_or(Response::Choice(0));
            let responses = questions.iter().map(key).collect();
            let text = HandIn { tag, finished_at: 0, name, responses }.code();
            ask(&app, CollectHomework { text }).await;
        }
        let marks = &belongings(&app).await["reports"][0]["report"]["pupils"][0]["marks"];
        let mut marks = marks.as_array().into_iter().flatten();
        assert!(marks.all(|mark| mark == "Right" || mark == "Ungraded"));
    })
}
