use api::{GameKind, Language, OfGame, commands::*, millionaire};

use crate::{Commands, Computer};

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

#[tokio::test]
async fn a_new_player_begins_in_the_language_on_screen_and_each_keeps_their_own_choice() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    computer.config.system_language = language("pl");
    computer.app.set_language(SetLanguage { language: Some(language("ja")) }).await.unwrap();
    computer.reopen(GameKind::Puzzle).await;
    computer.switch_to("Other").await;
    assert_eq!(computer.app.view().language, language("ja"));
    computer.app.set_language(SetLanguage { language: None }).await.unwrap();
    for (player, tag) in [("Player", "ja"), ("Other", "pl"), ("Player", "ja")] {
        computer.switch_to(player).await;
        assert_eq!(computer.app.view().language, language(tag));
    }
    computer.app.set_language(SetLanguage { language: None }).await.unwrap();
    assert_eq!(computer.app.view().language, language("pl"));
}

#[tokio::test]
async fn built_in_questions_are_in_the_players_language_or_said_to_be_english() {
    let computer = Computer::at(GameKind::Millionaire).await;
    for (tag, bank) in [("de", "de"), ("tr", "en"), ("pt-BR", "pt-BR"), ("en", "en")] {
        computer.app.set_language(SetLanguage { language: Some(language(tag)) }).await.unwrap();
        let start = api::millionaire::Spec { mode: millionaire::Mode::Practice, set: None };
        computer.app.begin(start).await.unwrap();
        let asked =
            millionaire::View::of(&computer.game().position).unwrap().shown.question.text.clone();
        assert!(quiz::built_in_for(language(bank)).iter().any(|question| question.text == asked));
        assert_eq!(computer.app.view().built_in_is_english, tag != bank);
    }
}
