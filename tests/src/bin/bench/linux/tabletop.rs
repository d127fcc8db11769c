//! 30 and then 300 simulated guests drag the pieces of one jigsaw.

use std::{
    collections::HashMap,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use api::{
    OfGame,
    commands::{Play, Refresh, StartActivity, TakePart},
    jigsaw::{Change, Move, PieceId, Place, Point, View},
    room::Act,
};
use custom_puzzle_tests::room::{ConsoleRoom, Page, shared_jigsaw};

use super::percentile;

const DROPS: u16 = 12;
/// A drag takes a second, in which a page tells of its hand ten times.
const TELLING: Duration = Duration::from_millis(100);
const TELLINGS: u16 = 10;

/// When each piece was dropped, or was seen to be.
type Times = HashMap<PieceId, Instant>;

pub fn run() -> Result<()> {
    let (few, many) = (crowd(30)?, crowd(300)?);
    println!("300 guests take {:.1}× the traffic of 30", many / few);
    Ok(())
}

/// Returns the megabytes that the host sent.
fn crowd(count: u16) -> Result<f64> {
    let room = ConsoleRoom::open(quiz::TEMPLATE);
    room.host_page().call(StartActivity { plan: shared_jigsaw(5000) })?;
    let join = |number: u16| {
        Page::enter(room.port, number.into(), &room.knock_to_join(&number.to_string()))
    };
    let mut pages: Vec<_> = (0..count).map(join).collect::<Result<_>>()?;
    for page in &mut pages {
        page.call(Refresh {})?;
        page.whole()?;
        page.bytes = 0;
    }
    let start = Instant::now();
    let guests: Vec<(Times, Times, usize)> = thread::scope(|scope| {
        let spawn = |(number, page)| scope.spawn(move || drag(page, (number, count), start));
        let threads: Vec<_> = (0..).zip(pages).map(spawn).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().ok().context("a guest")?)
            .collect::<Result<_>>()
    })?;
    let mut delays = Vec::new();
    for (piece, dropped) in guests.iter().flat_map(|guest| &guest.0) {
        for (_, seen, _) in guests.iter().filter(|guest| !guest.0.contains_key(piece)) {
            delays.push((seen[piece] - *dropped).as_secs_f64() * 1000.0);
        }
    }
    let megabytes = guests.iter().map(|guest| guest.2).sum::<usize>() as f64 / 1e6;
    println!(
        "{count} guests drag on 5,000 pieces, are sent {megabytes:.1} MB, and see each other's drops in {:.1} ms, {:.1} ms at the 95th percentile",
        percentile(delays.clone(), 50),
        percentile(delays, 95)
    );
    Ok(megabytes)
}

fn drag(
    mut page: Page,
    (number, count): (u16, u16),
    start: Instant,
) -> Result<(Times, Times, usize)> {
    let (mut dropped, mut seen, mut revision, mut step) = (Times::new(), Times::new(), 0, 0);
    let run = page.view.game.clone().context("a jigsaw")?.run;
    page.socket.get_ref().set_read_timeout(Some(Duration::from_millis(10)))?;
    let first = start + TELLING * u32::from(number * TELLINGS) / u32::from(count);
    while seen.len() < usize::from(count * DROPS) {
        ensure!(start.elapsed().as_secs() < 60, "a drop never arrived");
        if step < DROPS * TELLINGS && Instant::now() >= first + TELLING * step.into() {
            let piece = PieceId(number * DROPS + step / TELLINGS);
            // Far apart, so that nothing snaps.
            let at = Point(i32::from(piece.0) * 1000 - 200_000, -50_000 - i32::from(step));
            let place = Place(piece, at, Default::default());
            step += 1;
            if step.is_multiple_of(TELLINGS) {
                dropped.insert(piece, Instant::now());
                let action = Move::Put(vec![place]).into();
                page.send(&Play { run, number: step.into(), action })?;
            } else {
                page.send(&TakePart { act: Act::Carry(place) })?;
            }
        }
        // An error is the timeout, which lets the hand move on.
        page.hear().ok().flatten().transpose()?;
        let view = page.view.game.as_ref().and_then(|game| View::of(&game.position));
        let view = view.context("the jigsaw")?;
        for change in view.changes_since(revision).context("a page fell behind")? {
            if let Change::Put(Place(piece, ..), _) = change {
                seen.insert(piece, Instant::now());
            }
        }
        revision = view.revision;
    }
    Ok((dropped, seen, page.bytes))
}
