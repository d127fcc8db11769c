use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing<T> {
    /// Equals share one.
    pub place: usize,
    pub who: T,
    pub points: u32,
}

impl<T> Standing<T> {
    /// The most points first.
    pub fn of(scores: impl IntoIterator<Item = (T, u32)>) -> Vec<Self> {
        let mut scores: Vec<_> = scores.into_iter().collect();
        scores.sort_by_key(|score| std::cmp::Reverse(score.1));
        let mut standings = Vec::<Self>::new();
        for (who, points) in scores {
            let equal = standings.last().filter(|above| above.points == points);
            let place = equal.map_or(standings.len() + 1, |above| above.place);
            standings.push(Self { place, who, points });
        }
        standings
    }
}
