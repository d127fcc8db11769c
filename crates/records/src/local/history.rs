//! A player's results as they are shown: one game is one result, however many milestones it passed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use api::{HistoryEntry, Order, Overview, PlayerHistory, Ranking};
use chrono::NaiveDate;

use super::tables::{delivery, result, state};
use crate::{Account, local_time, result::clamped};

pub(crate) const HISTORY_ROWS: usize = 50;
const OVERVIEW_BOARDS: usize = 100;

/// The ids of one game's milestones differ only in their last byte.
pub(crate) const GAME_BYTES: usize = 15;

/// What a server holds of one account, from every computer.
pub struct AccountResults {
    pub(crate) account: Account,
    pub(crate) rows: Vec<result::Model>,
    pub(crate) orders: HashMap<String, Order>,
}

impl AccountResults {
    /// For when the server cannot be asked.
    pub fn none(account: Account) -> Self {
        Self { account, rows: Vec::new(), orders: HashMap::new() }
    }

    /// Those that it has results in, without their names.
    pub fn rankings(&self) -> impl Iterator<Item = api::Ranking> {
        let sorted: BTreeMap<_, _> = self.orders.iter().collect();
        sorted.into_iter().map(|(key, &order)| api::Ranking::new(key.clone().into(), order))
    }

    /// With this computer's results, but not those that the player earned under another account.
    pub(crate) fn merged(&self, local: Vec<result::Model>) -> Vec<result::Model> {
        let is_others =
            |row: &result::Model| row.needs_token && row.owner != self.account.id.as_bytes();
        let rows = local.into_iter().filter(|row| !is_others(row)).chain(self.rows.clone());
        let by_id: HashMap<_, _> = rows.map(|row| (row.id.clone(), row)).collect();
        by_id.into_values().collect()
    }
}

/// One game. Its `id` is what the ids of all its rows begin with.
pub(crate) struct Played {
    pub row: result::Model,
    /// The part of its value that was earned without help.
    pub unaided: i64,
}

/// Oldest first. A game has the time of its last milestone, and is sent once all of them are.
pub(crate) fn games(rows: Vec<result::Model>, adds_up: impl Fn(&str) -> bool) -> Vec<Played> {
    let mut games = BTreeMap::<Vec<u8>, Played>::new();
    for mut row in rows {
        if adds_up(&row.board) {
            row.id.truncate(GAME_BYTES);
        }
        let unaided = if row.aided { 0 } else { row.value };
        let Some(game) = games.get_mut(&row.id) else {
            games.insert(row.id.clone(), Played { row, unaided });
            continue;
        };
        game.unaided = game.unaided.saturating_add(unaided);
        game.row.value = game.row.value.saturating_add(row.value);
        game.row.aided |= row.aided;
        game.row.played_at = game.row.played_at.max(row.played_at);
        if game.row.state == state::SENT {
            game.row.state = row.state;
            game.row.reason = row.reason;
        }
    }
    let mut games: Vec<_> = games.into_values().collect();
    games.sort_by_key(|game| game.row.played_at);
    games
}

pub(crate) fn of_board(rows: Vec<result::Model>, board: &Ranking) -> PlayerHistory {
    let games = games(rows, |_| board.order == Order::TotalPoints);
    let unaided = games.iter().filter(|game| !game.row.aided || game.unaided > 0);
    let values = unaided.map(|game| game.unaided);
    let best = match board.order {
        Order::LowestTime => values.min(),
        Order::HighestScore => values.filter(|&value| value > 0).max(),
        Order::TotalPoints => values.reduce(i64::saturating_add),
    };
    let entry = |Played { row, unaided }: &Played| HistoryEntry {
        value: clamped(row.value),
        aided: row.aided,
        counted: clamped(*unaided),
        played_at: row.played_at,
        when: local_time(row.played_at),
        delivery: delivery(row.state, &row.reason),
    };
    PlayerHistory {
        played: games.len() as u32,
        best: best.map(clamped),
        latest: games.iter().rev().take(HISTORY_ROWS).map(entry).collect(),
        incomplete: false,
    }
}

pub(crate) fn overview(
    rows: Vec<result::Model>,
    boards: Vec<Ranking>,
    today: NaiveDate,
) -> Overview {
    let mut by_board = HashMap::<_, Vec<_>>::new();
    for row in rows {
        by_board.entry(row.board.clone()).or_default().push(row);
    }
    let with_history =
        |board: Ranking| Some((of_board(by_board.remove(&board.key.to_string())?, &board), board));
    let played = boards.into_iter().filter_map(with_history);
    let mut boards: Vec<_> = played.map(|(history, board)| (board, history)).collect();
    let days = boards.iter().filter_map(|(board, _)| board.key.day()?.parse().ok()).collect();
    let (streak, longest_streak) = streaks(&days, today);
    let played = boards.iter().map(|(_, history)| history.played).sum();
    boards.retain(|(board, _)| board.key.day().is_none());
    boards.sort_by_key(|(_, history)| history.latest.first().map(|entry| -entry.played_at));
    boards.truncate(OVERVIEW_BOARDS);
    Overview { played, streak, longest_streak, rankings: boards }
}

/// The one that is still alive, and the longest.
fn streaks(days: &BTreeSet<NaiveDate>, today: NaiveDate) -> (u32, u32) {
    let ending_on = |last: NaiveDate| {
        std::iter::successors(Some(last), NaiveDate::pred_opt)
            .take_while(|day| days.contains(day))
            .count() as u32
    };
    let alive = ending_on(today).max(today.pred_opt().map_or(0, ending_on));
    (alive, days.iter().copied().map(ending_on).max().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let date = |text: &str| text.parse::<NaiveDate>().unwrap();
        let days =
            ["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31", "2027-01-01"].map(date).into();
        let on = |today| streaks(&days, date(today));
        assert_eq!(["2027-01-01", "2027-01-02", "2027-01-03"].map(on), [(2, 3), (2, 3), (0, 3)]);
    }
}
