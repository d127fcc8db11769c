use api::{Board, Error, Ranking, Source, commands::*};
use records::{AccountResults, RankingQuery};

use super::Window;
use crate::{
    blocking,
    device::QuestionSet,
    run::Player,
    seat::{daily_boards, fragments_boards},
};

const MOST_ROWS: u32 = 100;

impl Window {
    /// Every board that can be played now, and then those that only have results.
    pub async fn boards(&self, _: Boards) -> Result<Vec<Board>, Error> {
        let mut boards = games::standard_boards();
        let device = self.device.clone();
        let offered = blocking(move || {
            let sets = device.question_sets.all();
            let quizzes =
                sets.iter().map(QuestionSet::origin).map(|origin| origin.board()).collect();
            Ok([daily_boards()?, fragments_boards(&device), quizzes].concat())
        });
        boards.extend(offered.await?);
        for board in self.device.ledger.database().await?.boards().await? {
            if boards.iter().all(|known| known.key != board.key) {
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

    pub async fn history(&self, History { board }: History) -> Result<PlayerHistory, Error> {
        let Some(player) = self.device.players.current() else {
            return Ok(PlayerHistory::default());
        };
        let database = self.device.ledger.database().await?;
        match self.account_results(&player, Some(&board)).await {
            None => database.history(player.id, &board).await,
            Some((results, is_whole)) => {
                let history = database.account_history(player.id, &board, &results).await?;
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
