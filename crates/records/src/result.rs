use api::{Name, Order, Ranking};
use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Account;

/// What one player achieved once. It is part of the saved game until it is safe in the database.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: api::ResultId,
    pub ranking: Ranking,
    /// One person on one computer.
    pub player: Uuid,
    pub name: Name,
    /// Who was logged in when it was earned.
    pub account: Option<Account>,
    pub value: u32,
    pub aided: bool,
    /// Milliseconds since 1970.
    pub played_at: i64,
}

impl GameResult {
    /// Lower is better, and aided results follow all others. The server's `submit_result` computes
    /// the same.
    pub(crate) fn rank_key(&self) -> i64 {
        let value = i64::from(self.value);
        (i64::from(self.aided) << 40)
            + if self.ranking.order == Order::LowestTime { value } else { -value }
    }
}

/// The orderings by the numbers that the databases store.
pub(crate) const ORDERS: [Order; 3] = [Order::LowestTime, Order::HighestScore, Order::TotalPoints];

pub(crate) fn order_number(order: Order) -> i32 {
    (0..).zip(ORDERS).find(|&(_, known)| known == order).map_or(0, |(number, _)| number)
}

pub(crate) fn order_of(number: i32) -> Order {
    usize::try_from(number)
        .ok()
        .and_then(|index| ORDERS.get(index).copied())
        .unwrap_or(Order::HighestScore)
}

/// A stored number as the UI takes it, whatever a database holds.
pub(crate) fn clamped(value: i64) -> u32 {
    value.clamp(0, u32::MAX.into()) as u32
}

pub fn local_time(ms: i64) -> String {
    // Far-off times come only from a tampered row, and would overflow when shifted to the local
    // zone.
    let time =
        DateTime::from_timestamp_millis(ms.clamp(0, 250_000_000_000_000)).unwrap_or_default();
    time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}
