use std::{collections::HashSet, sync::Arc};

use api::{Error, Overview, PlayerHistory, RankTable, Ranking, Source, commands::*};
use games::AnyGame;
use records::{AccountResults, RankingQuery};

use crate::{
    blocking,
    device::Device,
    run::Player,
    seat::{DeviceMaterials, today},
};

const MOST_ROWS: u32 = 100;

#[derive(Clone)]
pub(crate) struct RankingDesk {
    pub device: Arc<Device>,
}

impl RankingDesk {
    async fn ask_games(
        &self,
        ask: impl FnOnce(&DeviceMaterials) -> Vec<Ranking> + Send + 'static,
    ) -> Result<Vec<Ranking>, Error> {
        let device = self.device.clone();
        blocking(move || Ok(ask(&DeviceMaterials::new(&device, Default::default())))).await
    }

    /// Every one that can be played in now, and then those that only have results, here or on the
    /// player's account.
    pub async fn rankings(&self, _: Rankings) -> Result<Vec<Ranking>, Error> {
        let mut rankings = self.ask_games(|materials| AnyGame::rankings(materials)).await?;
        rankings.extend(self.device.ledger.database().await?.rankings().await?);
        if let Some(player) = self.device.players.current() {
            let account = self.account_results(&player, None).await;
            rankings.extend(account.iter().flat_map(|(results, _)| results.rankings()));
        }
        let mut listed = HashSet::new();
        rankings.retain(|ranking| listed.insert(ranking.key.clone()));
        Ok(rankings)
    }

    pub async fn ranking(
        &self,
        GetRanking { ranking, period, source, top, current }: GetRanking,
    ) -> Result<RankTable, Error> {
        let query = RankingQuery {
            ranking,
            since: RankingQuery::start_of(period),
            top: top.min(MOST_ROWS),
            current: current.map(|id| id.0),
        };
        match source {
            Source::Server if !query.ranking.local_only => {
                Ok(self.device.server().await?.ranking(&query).await?)
            }
            _ => self.device.ledger.database().await?.ranking(&query).await,
        }
    }

    /// It takes in the rankings that this one has replaced.
    pub async fn history(&self, History { ranking }: History) -> Result<PlayerHistory, Error> {
        let Some(player) = self.device.players.current() else {
            return Ok(PlayerHistory::default());
        };
        let mut history = self.history_on(&player, &ranking).await?;
        for earlier in
            self.ask_games(move |materials| AnyGame::earlier(&ranking, materials)).await?
        {
            let PlayerHistory { played, best, latest, incomplete } =
                self.history_on(&player, &earlier).await?;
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

    async fn history_on(&self, player: &Player, ranking: &Ranking) -> Result<PlayerHistory, Error> {
        let database = self.device.ledger.database().await?;
        match self.account_results(player, Some(ranking)).await {
            None => database.history(player.id, ranking).await,
            Some((results, is_whole)) => {
                let history = database.account_history(player.id, ranking, &results).await?;
                Ok(PlayerHistory { incomplete: !is_whole, ..history })
            }
        }
    }

    pub(super) async fn my_results_as_csv(&self) -> Result<Vec<u8>, Error> {
        let player = self.device.players.current().ok_or(Error::NoPlayer)?;
        let account = self.account_results(&player, None).await.map(|(results, _)| results);
        self.device.ledger.database().await?.export_csv(player.id, account.as_ref()).await
    }

    /// What the server has of the player's account, and whether it could be asked.
    async fn account_results(
        &self,
        player: &Player,
        ranking: Option<&Ranking>,
    ) -> Option<(AccountResults, bool)> {
        let is_shared =
            self.device.link.is_set() && ranking.is_none_or(|ranking| !ranking.local_only);
        let account = player.account.as_ref().filter(|account| account.on_server && is_shared)?;
        let fetch = async {
            // A server that is known to be away would keep the player waiting for nothing.
            self.device.ledger.status().sync.problem.is_none().then_some(())?;
            let server = self.device.server().await.ok()?;
            server
                .account_results(account, ranking.map(|ranking| ranking.key.to_string()).as_deref())
                .await
                .ok()
        };
        Some(fetch.await.map_or_else(
            || (AccountResults::none(account.clone()), false),
            |results| (results, true),
        ))
    }
}
