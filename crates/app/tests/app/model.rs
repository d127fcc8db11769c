//! A family's evenings, at random: whatever they do, each result exists once and is the right person's.

use std::collections::BTreeMap;

use api::{GameKind, Period, Ranking, Source, commands::*};
use rand::{Rng as _, SeedableRng};
use testbed::Fault;

use crate::{Commands, Computer, name, server::Club};

const PASSWORD: &str = "long enough";

struct Person {
    name: String,
    /// Registered on the first server.
    account: Option<String>,
    is_logged_in: bool,
    games: Vec<Game>,
}

struct Game {
    /// Millionaire's, or 0 for a puzzle.
    points: u32,
    is_accounts: bool,
}

struct Family<'a> {
    club: &'a Club,
    computer: Computer,
    people: Vec<Person>,
    current: usize,
    server: usize,
    is_online: bool,
    /// Keeps the names of this family apart from those of others on the server.
    prefix: String,
    names: u32,
}

/// For each name and whether it is registered: the number of puzzles, and Millionaire's points.
type Standings = BTreeMap<(String, bool), (u32, u32)>;

fn rankings() -> [Ranking; 2] {
    [crate::easy_ranking(), games::millionaire::ranking(&api::questions::Origin::built_in())]
}

impl Family<'_> {
    fn new_name(&mut self) -> String {
        self.names += 1;
        format!("{}{}", self.prefix, self.names)
    }

    async fn switch(&mut self, index: usize) {
        if index >= self.people.len() {
            let name = self.new_name();
            self.people.push(Person {
                name,
                account: None,
                is_logged_in: false,
                games: Vec::new(),
            });
        }
        self.current = index.min(self.people.len() - 1);
        self.computer.switch_to(&self.people[self.current].name).await;
    }

    async fn play(&mut self, points: u32) {
        let (computer, person) = (&self.computer, &mut self.people[self.current]);
        if points == 0 {
            computer.show(GameKind::Puzzle).await;
            computer
                .app
                .use_picture(UsePicture { picture: api::gallery::PICTURES[0].id() })
                .await
                .unwrap();
            computer.app.begin(crate::easy_puzzle()).await.unwrap();
            computer.place(4).await;
        } else {
            computer.show(GameKind::Millionaire).await;
            let run = computer.climb(if points == 50 { 5 } else { 10 }).await;
            computer.app.delete_run(DeleteRun { run }).await.unwrap();
        }
        person.games.push(Game { points, is_accounts: person.is_logged_in });
    }

    async fn rename(&mut self) {
        let to = self.new_name();
        let from = std::mem::replace(&mut self.people[self.current].name, to.clone());
        self.computer
            .app
            .rename_player(RenamePlayer { from: name(&from), to: name(&to) })
            .await
            .unwrap();
    }

    /// Logs in, or registers under the player's own name or a new one.
    async fn enter(&mut self, under_own_name: bool) {
        let fresh = self.new_name();
        let person = &mut self.people[self.current];
        let email = person.account.is_none().then(String::new);
        let account = person.account.clone().unwrap_or(if under_own_name {
            person.name.clone()
        } else {
            fresh
        });
        let (name, password, app) = (name(&account), PASSWORD.to_owned(), &self.computer.app);
        let entered = match (account == person.name, email) {
            (true, Some(email)) => app.register(Register { name, password, email }).await,
            (true, None) => app.log_in(LogIn { name, password }).await,
            (false, email) => app.attach_account(AttachAccount { name, password, email }).await,
        };
        assert_eq!(entered.is_ok(), self.is_online, "{entered:?}");
        if self.is_online {
            person.name = account.clone();
            person.account = Some(account);
            person.is_logged_in = true;
            for game in &mut person.games {
                game.is_accounts = true;
            }
        }
    }

    async fn change_server(&mut self, server: usize) {
        let changed = self.computer.set_server(&self.club.urls[server]).await;
        assert_eq!(changed.is_ok(), self.is_online, "{changed:?}");
        if self.is_online {
            self.server = server;
            self.computer.app.share_earlier(ShareEarlier { share: true }).await.unwrap();
        }
    }

    fn set_online(&mut self, is_online: bool) {
        self.is_online = is_online;
        self.club.network.set(if is_online { Fault::None } else { Fault::Down }, b"");
    }

    /// The server takes a request, and the app is killed before it hears so.
    async fn lose_a_reply(&mut self) {
        self.club.network.set(Fault::LoseReply, self.people[self.current].name.as_bytes());
        self.computer.sync().await.ok();
        self.set_online(self.is_online);
        self.computer.reopen(GameKind::Puzzle).await;
    }

    async fn do_something(&mut self, rng: &mut games::Rng) {
        match rng.random_range(0..24) {
            0..4 => self.play(0).await,
            4..6 => self.play(if rng.random() { 50 } else { 500 }).await,
            6..9 => self.switch(rng.random_range(0..3)).await,
            9..11 => self.rename().await,
            11..14 if self.server == 0 => self.enter(rng.random()).await,
            14 => {
                self.computer.app.log_out(LogOut {}).await.unwrap();
                self.people[self.current].is_logged_in = false;
            }
            15 => self.change_server(1 - self.server).await,
            16 | 17 => self.set_online(!self.is_online || rng.random()),
            18 | 19 => self.computer.reopen(GameKind::Puzzle).await,
            20 if self.is_online => self.lose_a_reply().await,
            _ => assert_eq!(self.computer.sync().await.is_ok(), self.is_online),
        }
    }

    /// Back on the first server. What is held for a login that has ended is sent by logging in again.
    async fn settle(&mut self) {
        self.set_online(true);
        self.change_server(0).await;
        self.computer.sync().await.unwrap();
        for index in 0..self.people.len() {
            if self.people[index].account.is_some() && self.computer.app.window().sync.held > 0 {
                self.switch(index).await;
                self.enter(true).await;
                self.computer.sync().await.unwrap();
            }
        }
        let sync = self.computer.app.window().sync;
        assert_eq!((sync.waiting, sync.held, sync.unshared), (0, 0, 0));
    }

    fn expected(&self) -> Standings {
        let mut standings = Standings::new();
        for person in &self.people {
            for game in &person.games {
                let account = person.account.clone().filter(|_| game.is_accounts);
                let row = standings
                    .entry((account.unwrap_or(person.name.clone()), game.is_accounts))
                    .or_default();
                *row = (row.0 + u32::from(game.points == 0), row.1 + game.points);
            }
        }
        standings
    }

    async fn shown(&self, source: Source) -> Standings {
        let mut standings = Standings::new();
        for ranking in rankings() {
            let is_quiz = ranking.key.game() == Some(GameKind::Millionaire);
            let request =
                GetRanking { ranking, period: Period::AllTime, source, top: 100, current: None };
            let rows = self.computer.app.ranking(request).await.unwrap().rows.into_iter();
            for shown in rows.filter(|row| row.name.starts_with(&self.prefix)) {
                let row = standings.entry((shown.name, shown.registered)).or_default();
                if is_quiz {
                    assert_eq!(row.1, 0, "a name has one total");
                    row.1 = shown.value;
                } else {
                    row.0 += 1;
                }
            }
        }
        standings
    }

    async fn check_my_results(&mut self) {
        for index in 0..self.people.len() {
            self.switch(index).await;
            let points: Vec<_> = self.people[index].games.iter().map(|game| game.points).collect();
            let [puzzles, quizzes] = rankings();
            let played = self.computer.history(&puzzles).await.played as usize;
            assert_eq!(played, points.iter().filter(|&&points| points == 0).count());
            let history = self.computer.history(&quizzes).await;
            let shown: Vec<_> = history.latest.iter().rev().map(|entry| entry.value).collect();
            assert_eq!(shown, points.into_iter().filter(|&points| points > 0).collect::<Vec<_>>());
        }
    }
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn every_result_exists_once_is_its_players_and_shows_the_same_everywhere_with_mariadb() {
    let club = Club::start().await;
    for seed in 0..6 {
        let rng = &mut games::Rng::seed_from_u64(seed);
        let mut family = Family {
            club: &club,
            computer: Computer::new(),
            people: Vec::new(),
            current: 0,
            server: 0,
            is_online: true,
            prefix: format!("family {seed}, name "),
            names: 0,
        };
        family.change_server(0).await;
        family.switch(0).await;
        for _ in 0..2 {
            for _ in 0..30 {
                Box::pin(family.do_something(rng)).await;
            }
            Box::pin(family.settle()).await;
            assert!(!family.expected().is_empty());
            for source in [Source::ThisComputer, Source::Server] {
                assert_eq!(
                    family.shown(source).await,
                    family.expected(),
                    "seed {seed}, {source:?}"
                );
            }
            family.check_my_results().await;
        }
    }
}
