//! Reads a question aloud, with a voice that is on the device. Other voices send the text away.

use api::questions::{Input, LETTERS, Shown, Written};
use icondata_lu::LuSpeech;
use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{
    state::select,
    widgets::Button,
    words::{self, t},
};

#[wasm_bindgen]
extern "C" {
    type Synthesis;
    #[wasm_bindgen(method, js_name = getVoices)]
    fn voices(this: &Synthesis) -> Vec<Voice>;
    #[wasm_bindgen(method)]
    fn speak(this: &Synthesis, utterance: &Utterance);
    #[wasm_bindgen(method)]
    fn cancel(this: &Synthesis);
    #[wasm_bindgen(method, setter = onvoiceschanged)]
    fn on_new_voices(this: &Synthesis, listener: &JsValue);

    type Voice;
    #[wasm_bindgen(method, getter)]
    fn lang(this: &Voice) -> String;
    #[wasm_bindgen(method, getter = localService)]
    fn is_local(this: &Voice) -> bool;

    #[wasm_bindgen(js_name = SpeechSynthesisUtterance)]
    type Utterance;
    #[wasm_bindgen(constructor, js_class = "SpeechSynthesisUtterance")]
    fn new(text: &str) -> Utterance;
    #[wasm_bindgen(method, setter = voice, js_class = "SpeechSynthesisUtterance")]
    fn set_voice(this: &Utterance, voice: &Voice);
}

fn synthesis() -> Option<Synthesis> {
    Reflect::get(&window(), &"speechSynthesis".into())
        .ok()
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
}

/// One of the same country, or else of the same language.
fn voice_for(tag: &str) -> Option<Voice> {
    let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
    let fitting = synthesis()?
        .voices()
        .into_iter()
        .filter(|voice| voice.is_local() && language(&voice.lang()) == language(tag));
    fitting.min_by_key(|voice| voice.lang().replace('_', "-") != tag)
}

fn script(shown: &Shown) -> String {
    let plain = |written: &Written| {
        if written.spans.is_empty() {
            written.text.clone()
        } else {
            written.text.replace(['\\', '{', '}', '$', '`'], " ")
        }
    };
    let is_lettered = shown.input != Input::Arrangement;
    let answer = |(letter, answer)| {
        if is_lettered { format!("{letter}: {}", plain(answer)) } else { plain(answer) }
    };
    let texts = [&shown.question].into_iter().chain(&shown.prompts).map(plain);
    texts.chain(LETTERS.into_iter().zip(&shown.answers).map(answer)).collect::<Vec<_>>().join(".\n")
}

#[component]
pub fn ReadAloud(shown: Signal<Shown>) -> impl IntoView {
    let (voices, has_spoken) = (Trigger::new(), StoredValue::new(false));
    // Browsers list their voices only a moment after they are first asked.
    if let Some(synthesis) = synthesis() {
        synthesis.on_new_voices(&Closure::<dyn Fn()>::new(move || voices.notify()).into_js_value());
    }
    // Their teacher has asked for it, so they need not press anything.
    let is_wanted = select(|view| view.guest().is_some_and(|guest| guest.profile.reads_aloud));
    let language = Memo::new(move |_| {
        shown
            .read()
            .language
            .clone()
            .or_else(|| is_wanted.get().then(|| words::language().tag().to_owned()))
    });
    let has_voice = Memo::new(move |_| {
        voices.track();
        language.get().is_some_and(|tag| voice_for(&tag).is_some())
    });
    let hush = move || {
        if let Some(synthesis) = synthesis().filter(|_| has_spoken.try_get_value() != Some(false)) {
            synthesis.cancel()
        }
    };

    on_cleanup(hush);
    let speak = move || {
        if let Some((synthesis, voice)) =
            synthesis().zip(language.get().and_then(|tag| voice_for(&tag)))
        {
            let utterance = Utterance::new(&script(&shown.read()));
            utterance.set_voice(&voice);
            hush();
            has_spoken.set_value(true);
            synthesis.speak(&utterance);
        }
    };
    let question = Memo::new(move |_| shown.read().question.text.clone());
    Effect::new(move || {
        question.with(|_| hush());
        if is_wanted.get() && has_voice.get() {
            untrack(speak);
        }
    });
    view! {
        <Show when=move || has_voice.get()>
            <Button
                look="quiet icon-only read-aloud"
                label=t!(respond_read_aloud)
                icon=LuSpeech
                test="read-aloud"
                on_press=speak
            />
        </Show>
    }
}
