use std::fs;

use api::{
    Daily, Detail, DetailKind, Error, GameKind, Missing, OfGame, Refusal, Worded,
    commands::*,
    jigsaw::{
        Atlas, Cloth, Layer, Move, Options, PieceId, Place, Point, Spec, View, Viewport, Whole,
        box_path,
    },
};

use crate::{Commands, Computer};

impl Computer {
    pub async fn start_jigsaw(&self, pieces: u32) -> Result<(), Error> {
        self.app.begin(Spec::Photo(Options { pieces, turning: false })).await
    }

    pub async fn with_gallery_jigsaw(pieces: u32) -> Self {
        let computer = Self::at(GameKind::Jigsaw).await;
        let picture = api::gallery::PICTURES[3].id();
        computer.app.use_picture(UsePicture { picture }).await.unwrap();
        computer.start_jigsaw(pieces).await.unwrap();
        computer
    }

    fn jigsaw(&self) -> View {
        View::of(&self.game().position).unwrap().clone()
    }

    pub async fn whole(&self) -> Whole {
        let whole =
            self.app.detail(GetDetail { run: self.game().run, kind: DetailKind::Whole }).await;
        let Ok(Detail::Whole(whole)) = whole else { panic!("no table") };
        whole
    }

    pub async fn join(&self, count: u32) {
        for _ in 0..count {
            self.play(Move::Hint(None).into()).await.unwrap();
            let (piece, against) = self.jigsaw().hint.unwrap();
            self.play(Move::Try { piece, against }.into()).await.unwrap();
        }
    }

    pub async fn finish_jigsaw(&self) {
        while !self.game().over {
            self.join(1).await;
        }
    }
}

#[tokio::test]
async fn a_photo_is_cut_whole_and_its_run_keeps_it_when_the_photo_is_forgotten() {
    let mut computer = Computer::at(GameKind::Jigsaw).await;
    let path = computer.folder.path().join("wide.png");
    let wide = picture::gallery::PICTURES[0].drawn((900, 300));
    fs::write(&path, picture::encode_png(wide)).unwrap();
    computer.app.drop_files(vec![path]).await;
    assert_eq!(computer.start_jigsaw(5).await, Err(Error::PieceCount));
    assert_eq!(computer.start_jigsaw(10_001).await, Err(Error::PieceCount));
    computer.start_jigsaw(12).await.unwrap();
    let layout = computer.jigsaw().layout;
    assert_eq!((layout.columns, layout.rows, layout.size), (6, 2, (900, 300)));
    computer.join(2).await;

    computer.app.choose(Choose { choosing: true }).await.unwrap();
    let picture = computer.draft().await.recent.remove(0);
    computer.forget(picture).await;
    let before = computer.whole().await;
    computer.reopen(GameKind::Jigsaw).await;
    assert_eq!(computer.whole().await, before);
    assert!(computer.app.picture(&box_path(computer.game().run)).is_some());
    computer.finish_jigsaw().await;
    let ranking = computer.game().outcome.unwrap().ranking;
    assert!(ranking.local_only);
    assert_eq!(computer.history(&ranking).await.played, 1);
}

#[tokio::test]
async fn sheets_are_served_only_at_their_details_and_for_the_run_on_the_table() {
    let computer = Computer::with_gallery_jigsaw(24).await;
    let (run, layout) = (computer.game().run, computer.jigsaw().layout);
    let atlas = Atlas::new(layout, &computer.whole().await.faces, 32);
    for layer in Layer::ALL {
        let file = computer.app.picture(&layer.path(run, 32, 0)).unwrap();
        let sheet = image::load_from_memory(&file).unwrap();
        assert_eq!(Point(sheet.width() as i32, sheet.height() as i32), atlas.sheets[0]);
    }
    for (detail, sheet) in [(33, 0), (0, 0), (u32::MAX, 0), (32, 1)] {
        assert_eq!(computer.app.picture(&Layer::Mask.path(run, detail, sheet)), None);
    }
    assert_eq!(
        computer.app.detail(GetDetail { run, kind: DetailKind::Story }).await,
        Err(Refusal::WrongStage.into())
    );
    computer.switch_to("Other").await;
    assert_eq!(computer.app.picture(&Layer::Mask.path(run, 32, 0)), None);
    assert_eq!(
        computer.app.detail(GetDetail { run, kind: DetailKind::Whole }).await,
        Err(Missing::Run.into())
    );
}

#[tokio::test]
async fn the_view_is_saved_the_cloth_is_remembered_and_looking_alone_shelves_nothing() {
    let mut computer = Computer::with_gallery_jigsaw(6).await;
    let viewport =
        Viewport { camera: Some((Point(5, 6), 700)), cloth: Cloth::Green, ..Viewport::default() };
    computer.play(Move::Look(viewport).into()).await.unwrap();
    computer.reopen(GameKind::Jigsaw).await;
    assert_eq!(computer.jigsaw().viewport, viewport);
    computer.start_jigsaw(12).await.unwrap();
    assert_eq!(computer.jigsaw().viewport, Viewport { cloth: Cloth::Green, ..Viewport::default() });
    assert_eq!(computer.shelf().await, []);
}

#[tokio::test]
async fn a_ranking_is_for_one_picture_count_and_turning_and_the_daily_is_ranked_once() {
    let computer = Computer::with_gallery_jigsaw(6).await;
    computer.finish_jigsaw().await;
    let ranking = computer.game().outcome.unwrap().ranking;
    assert_eq!(ranking.key.to_string(), "jigsaw/073dd5151c57eadf3c22e88c3685135f/6");
    assert!(!ranking.local_only);
    computer.app.begin(Spec::Photo(Options { pieces: 6, turning: true })).await.unwrap();
    computer.finish_jigsaw().await;
    let title = computer.game().outcome.unwrap().ranking.message().to_string();
    assert_eq!(title, "Harbour (6 pieces, turning)");

    let mut deals = Vec::new();
    for attempt in [Daily::First, Daily::Repeat] {
        computer.app.start(Start { spec: api::jigsaw::Spec::Daily.into() }).await.unwrap();
        assert_eq!(computer.game().daily, Some(attempt));
        deals.push(computer.whole().await);
        computer.finish_jigsaw().await;
        assert_eq!(computer.game().outcome.is_some(), attempt == Daily::First);
    }
    assert_eq!(deals[0].faces.len(), 100);
    assert_eq!(deals[0], deals[1]);
}

#[tokio::test]
async fn the_reply_to_a_drop_among_ten_thousand_pieces_is_under_two_kilobytes() {
    let computer = Computer::with_gallery_jigsaw(10_000).await;
    let action =
        Move::Put(vec![Place(PieceId(9_999), Point(-70_000, -70_000), Default::default())]).into();
    let play = Play { run: computer.game().run, number: 1, action };
    let answer = computer.app.dispatch(Play::NAME, serde_json::json!(play)).await;
    assert_eq!(computer.jigsaw().changes.unwrap().len(), 1);
    assert!(serde_json::to_vec(&answer).unwrap().len() < 2000);
}
