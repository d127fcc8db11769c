use std::collections::HashSet;

use api::{Board, Error, Overview, Ranking, Source, commands::*};
use records::{AccountResults, RankingQuery};

use super::Window;
use crate::{
    blocking,
    run::Player,
    seat::{daily_boards, fragments_boards, today},
};

const MOST_ROWS: u32 = 100;

impl Window {
    /// Every board that can be played now, and then those that only have results.
    pub async fn boards(&self, _: Boards) -> Result<Vec<Board>, Error> {
        let mut boards = games::standard_boards();
        let device = self.device.clone();
        let offered = blocking(move || {
            let quizzes = device
                .question_sets
                .all()
                .into_iter()
                .map(|mut set| set.boards.remove(0))
                .collect();
            Ok([daily_boards()?, fragments_boards(&device), quizzes].concat())
        });
        boards.extend(offered.await?);
        let mut listed = HashSet::new();
        boards.retain(|board| listed.insert(board.key.clone()));
        for board in self.device.ledger.database().await?.boards().await? {
            if listed.insert(board.key.clone()) {
                boards.push(board);
            }
        }
        Ok(boards)
    }

    pub async fn ranking(
        &self,
        GetRanking { board, period, source, top, current }: GetRanking,
    ) -> Result<Ranking, Error> {
        let current = current.and_then(|id| id.parse().ok());
        let query = RankingQuery {
            board,
            since: RankingQuery::start_of(period),
            top: top.min(MOST_ROWS),
            current,
        };
        match source {
            Source::Server if !query.board.local_only => {
                Ok(self.device.link.server().await?.ranking(&query).await?)
            }
            _ => self.device.ledger.database().await?.ranking(&query).await,
        }
    }

    /// On the board of a set that was edited, it takes in the boards that the set had before.
    pub async fn history(&self, History { board }: History) -> Result<PlayerHistory, Error> {
        let Some(player) = self.device.players.current() else {
            return Ok(PlayerHistory::default());
        };
        let mut history = self.history_on(&player, &board).await?;
        let device = self.device.clone();
        let sets = blocking(move || Ok(device.question_sets.all())).await?;
        let set = sets.into_iter().find(|set| set.entry.board == board.key);
        for earlier in set.iter().flat_map(|set| &set.boards[1..]) {
            let PlayerHistory { played, best, latest, incomplete } =
                self.history_on(&player, earlier).await?;
            history.played += played;
            history.best = history.best.into_iter().chain(best).reduce(u32::saturating_add);
            history.latest.extend(latest);
            history.incomplete |= incomplete;
        }
        history.latest.sort_by_key(|entry| -entry.played_at);
        Ok(history)
    }

    pub async fn overview(&self, _: GetOverview) -> Result<Overview, Error> {
        let player = self.device.players.current().ok_or(Error::NoPlayer)?;
        self.device.ledger.database().await?.overview(player.id, today()).await
    }

    async fn history_on(&self, player: &Player, board: &Board) -> Result<PlayerHistory, Error> {
        let database = self.device.ledger.database().await?;
        match self.account_results(player, Some(board)).await {
            None => database.history(player.id, board).await,
            Some((results, is_whole)) => {
                let history = database.account_history(player.id, board, &results).await?;
                Ok(PlayerHistory { incomplete: !is_whole, ..history })
            }
        }
    }

    pub(super) async fn my_results_as_csv(&self) -> Result<Vec<u8>, Error> {
        let player = self.device.players.current().ok_or(Error::NoPlayer)?;
        let account = self.account_results(&player, None).await.map(|(results, _)| results);
        self.device.ledger.database().await?.export_csv_with(player.id, account.as_ref()).await
    }

    /// What the server has of the player's account, and whether it could be asked.
    async fn account_results(
        &self,
        player: &Player,
        board: Option<&Board>,
    ) -> Option<(AccountResults, bool)> {
        let is_shared = self.device.link.is_set() && board.is_none_or(|board| !board.local_only);
        let account = player.account.as_ref().filter(|account| account.on_server && is_shared)?;
        let fetch = async {
            // A server that is known to be away would keep the player waiting for nothing.
            self.device.ledger.status().sync.problem.is_none().then_some(())?;
            let server = self.device.link.server().await.ok()?;
            server.account_results(account, board.map(|board| board.key.as_str())).await.ok()
        };
        Some(fetch.await.map_or_else(
            || (AccountResults::none(account.clone()), false),
            |results| (results, true),
        ))
    }
}
