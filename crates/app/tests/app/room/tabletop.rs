//! One jigsaw for the whole room.

use api::{
    Detail, DetailKind, Error, GameKind, OfGame, Refusal,
    commands::*,
    jigsaw::{Move, PieceId, Place, Point, Surface, View, Whole},
    room::{Act, Direction, HostStage, Phase, Plan, RoomError, SharedTable, Tabletop},
};

use super::{Party, Phone};
use crate::{Commands, Computer, name};

pub(super) fn plan(pieces: u32) -> Plan {
    let picture = Some(api::gallery::PICTURES[3].id());
    Plan::Together {
        table: SharedTable::New { spec: super::jigsaw_of(pieces), picture },
        shows_photo: false,
    }
}

impl Party {
    async fn tabletop(&self) -> Tabletop {
        let HostStage::Tabletop(tabletop) = self.view().await.stage else { panic!("no jigsaw") };
        tabletop
    }

    pub(super) async fn builders(&self) -> Vec<(String, u32)> {
        let rows = self.tabletop().await.builders.into_iter();
        rows.map(|row| (row.who.to_string(), row.points)).collect()
    }
}

impl Phone {
    pub(super) async fn jigsaw(&self) -> View {
        View::of(&self.game().await.position).unwrap().clone()
    }

    pub(super) async fn whole(&self) -> Whole {
        let detail =
            self.send(GetDetail { run: self.game().await.run, kind: DetailKind::Whole }).await;
        let Ok(Detail::Whole(whole)) = serde_json::from_value(detail.unwrap()) else {
            panic!("no table")
        };
        whole
    }

    /// By trying, until at most so many joins are left.
    pub(super) async fn join_until(&self, left: u32) {
        let spread = self.whole().await.spread;
        let pairs = spread.ids().flat_map(|one| spread.ids().map(move |other| (one, other)));
        for (piece, against) in pairs.filter(|(one, other)| one < other) {
            if self.jigsaw().await.joins_left > left {
                self.play(Move::Try { piece, against }).await.unwrap();
            }
        }
    }
}

#[tokio::test]
async fn a_held_piece_shows_its_holder_and_is_let_go_when_they_drop_out_or_fall_silent() {
    let party = Party::new().await;
    party.start(plan(12)).await;
    let other = party.join("Other").await;
    for (holder, stays, seconds) in [("Gone", false, 1), ("Silent", true, 6)] {
        let phone = party.join(holder).await;
        let piece = other.whole().await.spread.ids().next().unwrap();
        let place = Place(piece, Point(-50_000, seconds as i32), Default::default());
        phone.send(TakePart { act: Act::Carry(place) }).await.unwrap();
        let hands = other.jigsaw().await.sharing.unwrap().hands;
        assert_eq!(hands, [api::jigsaw::Hand { name: name(holder), place }]);
        assert_eq!(other.play(Move::Put(vec![place])).await, Err(Refusal::Held.into()));

        let _phone = stays.then_some(phone);
        party.wait(seconds);
        assert_eq!(other.jigsaw().await.sharing.unwrap().hands, []);
        assert_eq!(other.whole().await.spread.place(piece), place);
    }
}

#[tokio::test]
async fn it_outlasts_a_kill_and_waits_on_the_shelf_and_its_finish_counts_all_evenings() {
    let party = Party::new().await;
    party.start(plan(6)).await;
    let first = party.join("First").await;
    first.join_until(4).await;
    let (table, joined) = (first.whole().await, 5 - first.jigsaw().await.joins_left);

    let party = party.after_a_kill().await;
    assert_eq!(party.tabletop().await.phase, Phase::Running);
    assert_eq!(party.come_back(&first).await.whole().await, table);
    party.app.close_room().await.unwrap();

    let mut computer = party.computer;
    computer.reopen(GameKind::Puzzle).await;
    let mut party = Party::at(computer).await;
    // An evening with no move must leave it as it was, and there once.
    for is_last in [false, true] {
        let [shelved] = party.view().await.shelved.try_into().unwrap();
        let table = SharedTable::Shelved(shelved.run);
        party.start(Plan::Together { table, shows_photo: false }).await;
        if !is_last {
            party.direct(Direction::Finish).await;
            party = party.after_a_kill().await;
        }
    }
    let second = party.join("Second").await;
    assert_eq!(second.whole().await, table);
    second.join_until(0).await;
    let mut builders = party.builders().await;
    builders.sort();
    assert_eq!(builders, [("First".into(), joined), ("Second".into(), 5 - joined)]);
    assert_eq!(second.jigsaw().await.builders.len(), 2);
    party.direct(Direction::BackToLobby).await;
    assert_eq!(party.view().await.shelved, []);
    party.app.record_results().await.unwrap();
    assert_eq!(party.app.overview(GetOverview {}).await.unwrap().played, 0);
}

#[tokio::test]
async fn a_photo_needs_the_hosts_consent_and_the_size_has_a_limit() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    let picture = Some(computer.puzzle().picture);
    computer.app.drop_files(vec![computer.photo(0)]).await;
    let party = Party::at(computer).await;
    let start = async |plan| party.app.start_activity(StartActivity { plan }).await;
    let own = |shows_photo| Plan::Together {
        table: SharedTable::New { spec: super::jigsaw_of(6), picture: picture.clone() },
        shows_photo,
    };
    assert_eq!(start(plan(5001)).await, Err(RoomError::TooManyPieces(5000).into()));
    assert_eq!(start(plan(5)).await, Err(Error::PieceCount));
    assert_eq!(start(own(false)).await, Err(RoomError::PhotoNotAgreed.into()));
    start(own(true)).await.unwrap();
    let phone = party.join("Guest").await;
    let path = api::jigsaw::box_path(phone.game().await.run);
    assert!(phone.picture(&path).await.is_some());
    assert_eq!(phone.play(Move::Hint(None)).await, Err(Refusal::NotInThisGame.into()));
    party.direct(Direction::Finish).await;
    assert_eq!(phone.picture(&path).await, None);
}

#[tokio::test]
async fn the_host_plays_at_the_table_and_is_among_its_builders() {
    let party = Party::new().await;
    party.start(plan(6)).await;
    let phone = party.join("Guest").await;
    let run = party.app.view().game.expect("the host sees the table").run;
    let place = phone.whole().await.spread.place(PieceId(0));
    party.app.act(TakePart { act: Act::Carry(place) }).await.unwrap();
    assert_eq!(phone.jigsaw().await.sharing.unwrap().hands[0].name, name("Host"));
    assert!(party.app.picture(&api::jigsaw::box_path(run)).is_some());

    let pairs = (0..6).flat_map(|one| (0..one).map(move |other| (PieceId(one), PieceId(other))));
    for (number, (piece, against)) in (1..).zip(pairs) {
        let action = Move::Try { piece, against }.into();
        party.app.play(Play { run, number, action }).await.ok();
    }
    assert_eq!(party.builders().await, [("Host".into(), 5)]);
    party.direct(Direction::BackToLobby).await;
    assert_eq!(party.app.view().game, None);
}

#[tokio::test]
async fn it_is_cut_from_the_whole_photo_once_the_host_has_agreed_to_that() {
    let party = Party::new().await;
    let path = party.computer.folder.path().join("wide.jpg");
    let wide = picture::gallery::PICTURES[0].drawn((2400, 1600));
    std::fs::write(&path, picture::encode(&wide)).unwrap();
    party.app.drop_files(vec![path]).await;
    let photo = party.app.view().draft.photo.unwrap();
    let phone = party.join("Guest").await;
    for (picture, size) in [(photo.upright().0, (2400, 1600)), (photo.picture, (1200, 1200))] {
        let table = SharedTable::New { spec: super::jigsaw_of(24), picture: Some(picture) };
        let plan = Plan::Together { table: table.clone(), shows_photo: false };
        let unagreed = party.app.start_activity(StartActivity { plan }).await;
        assert_eq!(unagreed, Err(RoomError::PhotoNotAgreed.into()));
        party.start(Plan::Together { table, shows_photo: true }).await;
        assert_eq!(phone.jigsaw().await.layout.size, size);
        party.direct(Direction::Finish).await;
        party.app.drop_files(vec![party.computer.folder.path().join("wide.jpg")]).await;
    }
}

#[tokio::test]
async fn one_begun_alone_is_shared_with_its_trays_and_then_offered_whoever_hosts() {
    let computer = Computer::with_gallery_jigsaw(24).await;
    computer.join(3).await;
    let tray = Move::NameTray { tray: Surface(1), name: name("Sky") };
    computer.play(tray.into()).await.unwrap();
    let (table, party) = (computer.whole().await, Party::at(computer).await);
    party.app.attend(Attend { screen: None, covered: false }).await.unwrap();
    let [alone] = party.view().await.begun_alone.try_into().unwrap();
    party
        .start(Plan::Together { table: SharedTable::Shelved(alone.run), shows_photo: false })
        .await;
    let phone = party.join("Guest").await;
    assert_eq!((phone.whole().await, phone.jigsaw().await.trays.len()), (table, 1));
    party.direct(Direction::Finish).await;

    for host in ["Second", "Third"] {
        party.computer.switch_to(host).await;
        let view = party.view().await;
        assert_eq!(view.begun_alone, []);
        let [shelved] = view.shelved.try_into().unwrap();
        let table = SharedTable::Shelved(shelved.run);
        party.start(Plan::Together { table, shows_photo: false }).await;
        assert_eq!(party.view().await.shelved, []);
        assert_eq!(phone.jigsaw().await.trays.len(), 1);
        party.direct(Direction::Finish).await;
    }
}
