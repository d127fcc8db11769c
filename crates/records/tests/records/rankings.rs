use api::{Order, RankRow};
use custom_puzzle_records::{GameResult, RankingQuery};
use rand::{Rng, SeedableRng};
use uuid::Uuid;

use crate::{Rig, name, result};

crate::on_both_servers!(both_rankings_agree_with_a_plain_reference);

/// Position, value, aided, current.
type Line = (u32, u32, bool, bool);

fn reference(results: &[GameResult], query: &RankingQuery) -> Vec<Line> {
    let current = results.iter().find(|result| Some(result.id.0) == query.current);
    let recent = results.iter().filter(|result| query.since <= Some(result.played_at));
    let mut entries: Vec<(bool, u32, bool)> = recent
        .clone()
        .map(|result| (result.aided, result.value, Some(result) == current))
        .collect();
    if query.ranking.order == Order::TotalPoints {
        let mut totals = std::collections::BTreeMap::<_, u32>::new();
        recent
            .filter(|result| !result.aided)
            .for_each(|result| *totals.entry(result.player).or_default() += result.value);
        entries = totals
            .into_iter()
            .map(|(player, total)| {
                (false, total, current.is_some_and(|current| current.player == player))
            })
            .collect();
    }
    let key = |&(aided, value, _): &(bool, u32, bool)| {
        (aided, if query.ranking.order == Order::LowestTime { value } else { u32::MAX - value })
    };
    let line = |entry: &(bool, u32, bool)| {
        (
            1 + entries.iter().filter(|other| key(other) < key(entry)).count() as u32,
            entry.1,
            entry.0,
            entry.2,
        )
    };
    let mut lines: Vec<_> = entries.iter().map(line).collect();
    lines.sort_by_key(|line| (line.0, !line.3));
    lines
        .into_iter()
        .enumerate()
        .filter(|(index, line)| *index < 3 || line.3)
        .map(|(_, line)| line)
        .collect()
}

fn lines(rows: Vec<RankRow>) -> Vec<Line> {
    assert!(rows.is_sorted_by_key(|row| row.position));
    let mut lines: Vec<_> =
        rows.iter().map(|row| (row.position, row.value, row.aided, row.current)).collect();
    lines.sort_by_key(|line| (line.0, !line.3));
    lines
}

async fn both_rankings_agree_with_a_plain_reference(rig: Rig) {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(4);
    let server = rig.server().await;
    for case in 0..30 {
        let mut template =
            result([Order::LowestTime, Order::HighestScore, Order::TotalPoints][case % 3], 0);
        template.ranking.key = format!("puzzle/case-{case}").into();
        // Few values, for many ties; and one name for all, as guests on different computers may
        // have.
        let random = |_| GameResult {
            id: api::ResultId(Uuid::new_v4()),
            player: Uuid::from_u128(rng.random_range(0..7)),
            value: rng.random_range(1..5),
            aided: rng.random_ratio(1, 4),
            played_at: rng.random_range(0..10),
            ..template.clone()
        };
        let results: Vec<_> = (0..1 + case / 2).map(random).collect();
        rig.send(&results).await;
        for (current, since) in results
            .iter()
            .map(|result| Some(result.id.0))
            .chain([None])
            .flat_map(|id| [(id, None), (id, Some(4))])
        {
            let query = RankingQuery { ranking: template.ranking.clone(), since, top: 3, current };
            assert_eq!(
                lines(rig.local.ranking(&query).await.unwrap().rows),
                reference(&results, &query),
                "case {case}, local"
            );
            assert_eq!(
                lines(server.ranking(&query).await.unwrap().rows),
                reference(&results, &query),
                "case {case}, server"
            );
        }
        assert!(rig.owner().await.remove_result(results[0].id.0).await.unwrap());
        for current in &results[1..] {
            let query = RankingQuery {
                ranking: template.ranking.clone(),
                since: None,
                top: 3,
                current: Some(current.id.0),
            };
            assert_eq!(
                lines(server.ranking(&query).await.unwrap().rows),
                reference(&results[1..], &query),
                "case {case}, after a removal"
            );
        }
    }

    for text in ["O'Neil \"x\"; --", "<b>&amp;</b>", "👨‍👩‍👧‍👦🦊", "שלום مرحبا", "=1+1", "\\"]
    {
        let mut named = GameResult { name: name(text), ..result(Order::TotalPoints, 1) };
        named.ranking.key = named.id.to_string().into();
        rig.send(&[named.clone()]).await;
        let query = RankingQuery { ranking: named.ranking, since: None, top: 3, current: None };
        assert_eq!(server.ranking(&query).await.unwrap().rows[0].name, text);
        assert!(rig.owner().await.remove_result(named.id.0).await.unwrap());
        assert_eq!(server.ranking(&query).await.unwrap().rows, []);
    }
}

#[tokio::test]
async fn a_personal_best_beats_an_earlier_result() {
    let (local, _folder) = crate::computer().await;
    for (played_at, value, is_best) in [(1, 30, false), (2, 30, false), (3, 29, true)] {
        let result = GameResult { played_at, ..result(Order::LowestTime, value) };
        local.record(&[result.clone(), result.clone()], false).await.unwrap();
        assert_eq!(local.standing(result.id).await.unwrap().1, is_best);
        assert_eq!(
            local.history(result.player, &result.ranking).await.unwrap().played,
            played_at as u32
        );
    }
}
