//! Every sound, synthesised from a few notes.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, GainNode, OscillatorType};

use crate::state;

#[derive(Clone, Copy)]
pub enum Cue {
    Tap,
    Turn,
    Place,
    Refuse,
    Win,
    Lose,
    Fanfare,
    LevelUp,
    Enter,
    Shuffle,
    Open,
    Close,
    Lifeline,
    Tick,
    /// The tone of one card, from 0.
    Card(u8),
    /// One bar of the quiz's music, from 0.
    Music(u8),
    /// One bar of a tune, as its melody or as its bass.
    Bar {
        tune: Tune,
        number: usize,
        is_bass: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tune {
    Lobby,
    Countdown,
}

const BAR: std::time::Duration = std::time::Duration::from_millis(1000);

/// Each bar's bass note and its melody.
fn bars(tune: Tune) -> &'static [(u8, [u8; 4])] {
    match tune {
        Tune::Lobby => &[
            (48, [72, 76, 79, 76]),
            (52, [74, 72, 67, 72]),
            (45, [69, 72, 76, 72]),
            (48, [74, 76, 72, 69]),
            (41, [65, 69, 72, 77]),
            (45, [76, 72, 69, 72]),
            (43, [67, 71, 74, 79]),
            (47, [77, 76, 74, 71]),
        ],
        Tune::Countdown => &[
            (38, [62, 69, 65, 69]),
            (38, [62, 69, 67, 69]),
            (46, [62, 70, 65, 70]),
            (45, [61, 69, 64, 69]),
        ],
    }
}

/// Plays whichever tune is wanted, round and round, for as long as its component lives.
pub fn keep_playing(wanted: impl Fn() -> Option<Tune> + Send + Sync + 'static) {
    use leptos::prelude::*;
    let wanted = Memo::new(move |_| wanted());
    Effect::new(move |_| {
        let (tune, bar) = (wanted.get()?, std::cell::Cell::new(0));
        let next = move || {
            let number = bar.replace(bar.get() + 1);
            [false, true].into_iter().for_each(|is_bass| play(Cue::Bar { tune, number, is_bass }));
        };
        let timer = set_interval_with_handle(next, BAR).ok()?;
        on_cleanup(move || timer.clear());
        Some(())
    });
}

/// MIDI note numbers played one after another, the seconds between them, how long each rings, and
/// its volume.
type Phrase = (Vec<u8>, f64, f64, f32);

fn phrase(cue: Cue) -> Phrase {
    // A pentatonic scale: any path across the cards is a tune.
    const CARDS: [u8; 9] = [60, 62, 64, 67, 69, 72, 74, 76, 79];
    const BARS: [[u8; 8]; 4] = [
        [45, 57, 52, 60, 45, 57, 52, 59],
        [41, 57, 53, 60, 41, 57, 53, 62],
        [43, 55, 50, 59, 43, 55, 50, 62],
        [40, 56, 52, 59, 40, 56, 52, 64],
    ];
    match cue {
        Cue::Tap => (vec![76], 0.0, 0.07, 0.08),
        Cue::Turn => (vec![69, 71], 0.03, 0.06, 0.06),
        Cue::Place => (vec![72, 79], 0.07, 0.25, 0.16),
        Cue::Refuse => (vec![55, 52], 0.09, 0.16, 0.16),
        Cue::Win => (vec![72, 76, 79, 84], 0.1, 0.45, 0.16),
        Cue::Lose => (vec![64, 62, 59, 52], 0.18, 0.45, 0.16),
        Cue::Fanfare => (vec![67, 72, 76, 79, 76, 79, 84, 88], 0.13, 0.6, 0.16),
        Cue::LevelUp => (vec![60, 64, 67, 72, 74, 79], 0.08, 0.4, 0.16),
        Cue::Enter => (vec![64, 69, 73], 0.08, 0.25, 0.12),
        Cue::Shuffle => (vec![74, 67, 72, 64, 69], 0.04, 0.08, 0.1),
        Cue::Open => (vec![67, 74], 0.05, 0.12, 0.06),
        Cue::Close => (vec![74, 67], 0.05, 0.12, 0.06),
        Cue::Lifeline => (vec![81, 77, 84, 88], 0.06, 0.3, 0.12),
        Cue::Tick => (vec![88], 0.0, 0.05, 0.12),
        Cue::Card(card) => (vec![CARDS[usize::from(card) % CARDS.len()]], 0.0, 0.35, 0.22),
        Cue::Music(bar) => (BARS[usize::from(bar) % BARS.len()].into(), 0.3, 0.7, 0.05),
        Cue::Bar { tune, number, is_bass } => match bars(tune)[number % bars(tune).len()] {
            (bass, _) if is_bass => (vec![bass, bass + 7], 0.5, 0.6, 0.09),
            (_, melody) => (melody.into(), 0.25, 0.35, 0.04),
        },
    }
}

thread_local! {
    /// Made on first use, which follows a gesture. `None` where there is no audio.
    static OUTPUT: OnceCell<Option<(AudioContext, GainNode)>> = const { OnceCell::new() };
}

pub fn play(cue: Cue) {
    if state::peek(|view| view.preferences.sound) {
        // A computer without sound is no reason to trouble the player.
        OUTPUT.with(|output| {
            output
                .get_or_init(|| open().ok())
                .as_ref()
                .map(|(context, master)| schedule(context, master, phrase(cue)))
        });
    }
}

/// Also silences notes that are already scheduled.
pub fn set_audible(audible: bool) {
    OUTPUT.with(|output| {
        if let Some(Some((_, master))) = output.get() {
            master.gain().set_value(audible.into());
        }
    });
}

fn open() -> Result<(AudioContext, GainNode), JsValue> {
    let context = AudioContext::new()?;
    let master = context.create_gain()?;
    master.connect_with_audio_node(&context.destination())?;
    Ok((context, master))
}

/// A running context keeps a core busy even when it is silent.
fn rest_when_quiet(context: &AudioContext, seconds: f64) {
    thread_local!(static LATEST: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let context = context.clone();
    let id = state::unique_id();
    LATEST.set(id);
    let rest = move || (LATEST.get() == id).then(|| context.suspend().map(ignore)).map_or((), drop);
    leptos::prelude::set_timeout(rest, std::time::Duration::from_secs_f64(seconds + 3.0));
}

/// Awaited on the side, so that a refusal is not logged. Without a sound card it may never settle.
fn ignore(promise: js_sys::Promise) {
    wasm_bindgen_futures::spawn_local(async {
        drop(wasm_bindgen_futures::JsFuture::from(promise).await)
    });
}

fn schedule(
    context: &AudioContext,
    master: &GainNode,
    (notes, gap, ring, volume): Phrase,
) -> Result<(), JsValue> {
    if context.state() != AudioContextState::Running {
        ignore(context.resume()?);
    }
    rest_when_quiet(context, gap * notes.len() as f64 + ring);
    for (index, note) in (0..).zip(notes) {
        let start = context.current_time() + 0.01 + f64::from(index) * gap;
        let (voice, envelope) = (context.create_oscillator()?, context.create_gain()?);
        voice.set_type(OscillatorType::Triangle);
        voice.frequency().set_value(440.0 * 2_f32.powf((f32::from(note) - 69.0) / 12.0));
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(volume, start + 0.01)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.001, start + ring)?;
        voice.connect_with_audio_node(&envelope)?.connect_with_audio_node(master)?;
        voice.start_with_when(start)?;
        voice.stop_with_when(start + ring)?;
    }
    Ok(())
}
