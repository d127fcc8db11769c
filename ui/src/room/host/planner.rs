//! Choosing what the room plays next.

use api::{
    commands::{QuestionSets, StartActivity},
    jigsaw,
    questions::Selection,
    room::{MOST_QUESTIONS, Plan, Questions, Scoring, Source, Team},
};
use icondata_lu::LuPlay;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Room, keys,
    race_planner::{KeptRace, RaceDraft, RacePlanner},
    tabletop::{JigsawDraft, JigsawPlanner},
};
use crate::{
    backend::{Scope, query},
    sound::{self, Tune},
    state::{page, select},
    venue::{recall, remember},
    widgets::{
        Button, Checkbox, Choices, EnglishQuestionsNote, LessonOptions, Problem, Select, on_change,
        on_key,
    },
    words::{t, word},
};

/// The built-in questions are far too many to ask them all.
const BUILT_IN: Selection = Selection { count: Some(10), shuffled: true, seconds: Some(20) };
/// Where the browser has the [`Kept`] choices.
const KEPT: &str = "planner";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Kind {
    Quiz,
    Lesson,
    Race,
    Jigsaw,
    FreePlay,
}

/// The choices, which stay from one activity to the next.
#[derive(Clone, Copy)]
pub struct Draft {
    kind: RwSignal<Kind>,
    source: RwSignal<Source>,
    quiz: RwSignal<Selection>,
    /// Apart, since a lesson goes at each pupil's own pace unless the host sets a clock.
    lesson: RwSignal<Selection>,
    scoring: RwSignal<Scoring>,
    race: RaceDraft,
    jigsaw: JigsawDraft,
}

/// What outlasts the screen and a reload. Consent to show a photo does not: it is asked again.
#[derive(Serialize, Deserialize)]
struct Kept {
    /// Another room starts afresh.
    code: String,
    kind: Kind,
    source: Source,
    quiz: Selection,
    lesson: Selection,
    scoring: Scoring,
    race: KeptRace,
    jigsaw: jigsaw::Options,
}

impl Draft {
    pub fn new(room: Room) -> Self {
        let has_file = room.view.with_untracked(|view| view.file.is_some());
        let (source, options) = if has_file {
            (Source::File, Selection::default())
        } else {
            (Source::BuiltIn, BUILT_IN)
        };
        let draft = Self {
            kind: RwSignal::new(Kind::Quiz),
            source: RwSignal::new(source),
            quiz: RwSignal::new(options),
            lesson: RwSignal::new(Selection { seconds: None, ..options }),
            scoring: RwSignal::default(),
            race: RaceDraft::new(),
            jigsaw: JigsawDraft::new(),
        };
        let code = room.view.with_untracked(|view| view.invitation.code.clone());
        let kept = recall(KEPT).and_then(|text| serde_json::from_str::<Kept>(&text).ok());
        if let Some(kept) = kept.filter(|kept| kept.code == code) {
            draft.restore(kept);
        } else if let Some(set) = page().last_set.get_value().filter(|_| !has_file) {
            draft.choose(Source::Set(set));
        }
        Effect::new(move || {
            if let Ok(text) = serde_json::to_string(&draft.kept(code.clone())) {
                remember(KEPT, &text);
            }
        });
        draft
    }

    fn kept(self, code: String) -> Kept {
        Kept {
            code,
            kind: self.kind.get(),
            source: self.source.get(),
            quiz: self.quiz.get(),
            lesson: self.lesson.get(),
            scoring: self.scoring.get(),
            race: self.race.kept(),
            jigsaw: self.jigsaw.options.get(),
        }
    }

    /// A set that the host has opened meanwhile takes the place of the kept one.
    fn restore(self, kept: Kept) {
        let opened = page().last_set.get_value().map(Source::Set).filter(|set| *set != kept.source);
        self.kind.set(kept.kind);
        self.source.set(kept.source);
        self.quiz.set(kept.quiz);
        self.lesson.set(kept.lesson);
        self.scoring.set(kept.scoring);
        self.race.restore(kept.race);
        self.jigsaw.options.set(kept.jigsaw);
        if let Some(set) = opened {
            self.choose(set);
        }
    }

    /// The clock stays, while the count and the order suit the new questions.
    fn choose(self, source: Source) {
        let usual = if source == Source::BuiltIn { BUILT_IN } else { Selection::default() };
        for options in [self.quiz, self.lesson] {
            options.update(|options| *options = Selection { seconds: options.seconds, ..usual });
        }
        let set = if let Source::Set(set) = &source { Some(set.clone()) } else { None };
        page().last_set.set_value(set);
        self.source.set(source);
    }

    fn plan(self) -> Plan {
        let questions = |selection| Questions { source: self.source.get(), selection };
        match self.kind.get() {
            Kind::Quiz => Plan::Quiz(questions(self.quiz.get()), self.scoring.get()),
            Kind::Lesson => Plan::Lesson(questions(self.lesson.get())),
            Kind::Race => self.race.plan(),
            Kind::Jigsaw => self.jigsaw.plan(),
            Kind::FreePlay => Plan::FreePlay,
        }
    }
}

#[component]
pub fn Planner(room: Room, draft: Draft) -> impl IntoView {
    let kinds = [
        (Kind::Quiz, "quiz", t!(room_quiz)),
        (Kind::Lesson, "lesson", t!(room_lesson)),
        (Kind::Race, "race", t!(room_race)),
        (Kind::Jigsaw, "jigsaw", t!(room_jigsaw)),
        (Kind::FreePlay, "free-play", t!(room_free_play)),
    ];
    let details = move || {
        let kind = draft.kind.get();
        let (about, form) = untrack(|| match kind {
            Kind::Quiz => (
                t!(room_quiz_about),
                (questions(room, draft, draft.quiz), scoring(room, draft)).into_any(),
            ),
            Kind::Lesson => (t!(room_lesson_about), questions(room, draft, draft.lesson)),
            Kind::Race => {
                (t!(room_race_about), view! { <RacePlanner room draft=draft.race /> }.into_any())
            }
            Kind::Jigsaw => (
                t!(room_jigsaw_about),
                view! { <JigsawPlanner room draft=draft.jigsaw /> }.into_any(),
            ),
            Kind::FreePlay => (t!(room_free_play_about), ().into_any()),
        });
        view! {
            <p class="hint">{about}</p>
            {form}
        }
    };
    let (scope, problem) = (Scope::new(), RwSignal::new(None));
    let start = move || {
        scope.call(StartActivity { plan: draft.plan() }, move |result| {
            problem.set(result.as_ref().err().map(word))
        })
    };
    on_change(Memo::new(move |_| draft.plan()), move |_, _| problem.set(None));
    // A clicker's forward button.
    on_key(move |event| {
        (keys::plain_key(event).as_deref() == Some("pagedown")).then(|| untrack(start)).is_some()
    });
    let is_lively = room.part(|view| !view.settings.calm && !view.guests.is_empty());
    sound::keep_playing(move || {
        (is_lively.get() && draft.kind.get() == Kind::Quiz).then_some(Tune::Lobby)
    });
    view! {
        <div class="stack planner">
            <div class="quiz-modes">
                <Choices
                    label=t!(room_activity)
                    test="activity"
                    input_test="plan"
                    options=kinds.map(|(kind, slug, title)| (kind, slug.to_owned(), title)).to_vec()
                    value=Signal::derive(move || Some(draft.kind.get()))
                    on_choose=move |kind| draft.kind.set(kind)
                />
            </div>
            {details}
            <div class="pinned stack">
                <Problem text=problem />
                <Button
                    look="primary large"
                    label=t!(room_start)
                    icon=LuPlay
                    test="room-start"
                    once=true
                    on_press=start
                />
            </div>
        </div>
    }
}

fn questions(room: Room, draft: Draft, options: RwSignal<Selection>) -> AnyView {
    let source = draft.source;
    let library = select(|view| view.library);
    let sets = query(move || library.with(|_| Some(QuestionSets {})));
    let file = room.part(|view| view.file.clone());
    // Each with its title, and its size where that is known.
    let sources = Memo::new(move |_| {
        let file = file.get().map(|(title, count)| (Source::File, title, Some(count)));
        let sets = sets.get().and_then(Result::ok).unwrap_or_default().into_iter();
        let sets = sets.map(|set| (Source::Set(set.id), set.title, Some(set.questions)));
        let built_in = (Source::BuiltIn, t!(board_built_in_questions), None);
        file.into_iter().chain([built_in]).chain(sets).collect::<Vec<_>>()
    });
    let position = Signal::derive(move || {
        sources.read().iter().position(|offered| offered.0 == source.get()).unwrap_or(0)
    });
    let choose = move |index: usize| {
        if let Some((chosen, ..)) = sources.get().into_iter().nth(index) {
            draft.choose(chosen);
        }
    };
    // The set may have been deleted since.
    Effect::new(move || {
        let is_listed = sources.read().iter().any(|offered| offered.0 == source.get());
        if sets.read().is_some() && !is_listed {
            untrack(|| choose(0));
        }
    });
    let is_too_many = move || {
        let size = sources.read().get(position.get()).and_then(|offered| offered.2);
        let wanted = options.get().count.map(|count| count as usize);
        size.into_iter().chain(wanted).min().is_none_or(|count| count > MOST_QUESTIONS)
    };
    view! {
        <Select
            label=t!(millionaire_questions)
            test="question-set"
            options=Signal::derive(move || {
                sources.get().into_iter().map(|offered| offered.1).collect()
            })
            value=position
            on_choose=choose
        />
        <Show when=move || source.get() == Source::BuiltIn>
            <EnglishQuestionsNote />
        </Show>
        <LessonOptions options />
        <Show when=is_too_many>
            <p class="hint">{t!(room_most_questions, count = MOST_QUESTIONS)}</p>
        </Show>
    }
    .into_any()
}

fn scoring(room: Room, Draft { scoring, .. }: Draft) -> AnyView {
    let is_empty = room.part(|view| view.guests.is_empty());
    Effect::new(move || {
        if !is_empty.get() {
            scoring.write().by_hand = false;
        }
    });
    let play_by_hand = move |by_hand| {
        scoring.update(|scoring| {
            *scoring = Scoring {
                by_hand,
                teams: scoring.teams.max(if by_hand { 2 } else { 0 }),
                ..*scoring
            }
        })
    };
    let counts = (2..=Team::ALL.len()).map(|count| count.to_string());
    let options: Vec<_> = [t!(room_no_teams)].into_iter().chain(counts).collect();
    view! {
        <div class="lesson-options">
            <Select
                label=t!(room_teams)
                test="teams"
                options
                value=Signal::derive(move || scoring.get().teams.saturating_sub(1))
                on_choose=move |index: usize| scoring.update(|scoring| scoring.teams = index + 1)
            />
            <Checkbox
                label=t!(room_speed_bonus)
                test="speed-bonus"
                checked=Signal::derive(move || scoring.get().speed_bonus)
                on_toggle=move |on| scoring.update(|scoring| scoring.speed_bonus = on)
            />
        </div>
        <div>
            <Checkbox
                label=t!(show_calm)
                test="calm"
                checked=room.part(|view| view.settings.calm)
                on_toggle=move |calm| room.set_calm(calm)
            />
            <Show when=move || is_empty.get()>
                <Checkbox
                    label=t!(show_by_hand)
                    test="no-phones"
                    checked=Signal::derive(move || scoring.get().by_hand)
                    on_toggle=play_by_hand
                />
            </Show>
        </div>
    }
    .into_any()
}
