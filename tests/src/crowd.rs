//! Many simulated guests in one live quiz, a tenth of whom lose their link at each question.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use api::{
    commands::{DirectRoom, GetRoom, RoomReport, StartActivity, TakePart},
    questions::Response,
    room::{Act, Asked, Direction, GuestStage, HostStage, Plan, Questions, Scoring, Source},
    wire::Knock,
};

use crate::room::{ConsoleRoom, Page};

pub struct Evening {
    pub room: ConsoleRoom,
    /// For each question, from the host's word until the last guest had it.
    pub deliveries: Vec<Duration>,
    pub acknowledgements: Vec<Duration>,
}

/// When a guest had a question, and how long their answer took.
type Timing = (Instant, Duration);

/// Fails if an answer is lost or counted twice. The answers to a question are spread over `thinking`.
pub fn play(guests: u32, questions: usize, thinking: Duration) -> Result<Evening> {
    let rows =
        (0..questions).map(|step| format!("Which is number {step}?,right,wrong,other,another\n"));
    let quiz = format!("Question,Answer,Wrong 1,Wrong 2,Wrong 3\n{}", rows.collect::<String>());
    let room = ConsoleRoom::open(&quiz);
    let (mut deliveries, mut acknowledgements) = (Vec::new(), Vec::new());
    let (timings, timed) = mpsc::channel();
    let join = |number| Page::enter(room.port, number, &room.knock_to_join(&number.to_string()));
    let pages: Vec<_> = (0..guests).map(join).collect::<Result<_>>()?;
    let mut host = room.host_page();
    thread::scope(|scope| {
        for (number, mut page) in (0..).zip(pages) {
            let (timings, port) = (timings.clone(), room.port);
            scope.spawn(move || {
                for step in 0..questions {
                    let wait = thinking * number / guests;
                    timings.send(answer(&mut page, port, number, step, wait)).ok();
                }
                while !matches!(stage(&page), Some(GuestStage::Podium { .. }))
                    && page.hear().is_ok()
                {}
            });
        }

        let file = Questions { source: Source::File, selection: Default::default() };
        let mut asked_at = Instant::now();
        let mut conduct = || {
            host.call(StartActivity { plan: Plan::Quiz(file.clone(), Scoring::default()) })?;
            for step in 0..questions {
                let all: Vec<Timing> = timed.iter().take(guests as usize).collect::<Result<_>>()?;
                deliveries.extend(all.iter().map(|timing| timing.0 - asked_at).max());
                acknowledgements.extend(all.iter().map(|timing| timing.1));
                let view = host.call(GetRoom {})?.context("the room is open")?;
                let HostStage::Question { asked, .. } = view.stage else { bail!("no question") };
                let spread = asked.spread;
                ensure!(spread.iter().sum::<usize>() == guests as usize, "{spread:?}");
                thread::sleep(thinking / 4);
                asked_at = Instant::now();
                host.call(DirectRoom { direction: Direction::Next(step) })?;
            }
            Ok(())
        };
        conduct().inspect_err(|_| crate::signal(room.process.0.id(), "-KILL"))
    })?;
    let view = host.call(GetRoom {})?.context("the room is open")?;
    let HostStage::Podium(podium) = view.stage else { bail!("no podium") };
    let pupils = host.call(RoomReport { id: podium.report })?.report.pupils;
    ensure!(pupils.len() == guests as usize);
    for row in pupils {
        let number = row.name.parse()?;
        let earned = (0..questions).filter(|&step| is_right(number, step)).count();
        ensure!(row.points == Some(earned as u32), "{row:?} should have {earned}");
    }
    Ok(Evening { room, deliveries, acknowledgements })
}

fn is_right(guest: u32, step: usize) -> bool {
    !(guest as usize + step).is_multiple_of(3)
}

fn stage(page: &Page) -> Option<&GuestStage> {
    page.view.guest().map(|guest| &guest.stage)
}

fn answer(page: &mut Page, port: u16, number: u32, step: usize, wait: Duration) -> Result<Timing> {
    let Asked { round, shown, .. } = loop {
        match stage(page) {
            Some(GuestStage::Question { asked, .. }) if asked.step == step => {
                break (**asked).clone();
            }
            _ => _ = page.hear()?,
        }
    };
    let had_it_at = Instant::now();
    thread::sleep(wait);
    let text = if is_right(number, step) { "right" } else { "wrong" };
    let place = shown.place_of(text).context("that answer")?;
    let answer = TakePart { act: Act::Answer { round, step, response: Response::Choice(place) } };
    if number as usize % 10 == step % 10 {
        // Half of them lose the link after sending, and so send the answer twice.
        if number % 20 < 10 {
            page.send(&answer)?;
        }
        page.socket.get_ref().shutdown(std::net::Shutdown::Both)?;
        *page = Page::enter(port, number, &Knock::Return(page.token.clone()))?;
    }
    let sent_at = Instant::now();
    page.call(answer)?;
    Ok((had_it_at, sent_at.elapsed()))
}
