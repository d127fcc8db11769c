//! More questions from Open Trivia DB, only ever on request.

use std::{collections::HashSet, sync::Arc, time::Duration};

use api::{
    Error, SetId,
    questions::{ContentKey, Credit, Draft, Question, QuizError},
};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};
use ureq::tls::TlsConfig;

use super::sets::{QuestionSet, QuestionSets};
use crate::blocking;

const SET_ID: &str = "open-trivia";
/// The service allows one call in five seconds.
const CALL_GAP: Duration = Duration::from_millis(5200);
const DEADLINE: Duration = Duration::from_secs(15);
const LONGEST_REPLY: u64 = 1 << 20;

pub(crate) struct Trivia {
    url: String,
    next_call: Mutex<Instant>,
}

impl Trivia {
    pub fn new(url: String) -> Self {
        Self { url, next_call: Mutex::new(Instant::now()) }
    }

    /// Returns the number of new questions.
    pub async fn fetch_into(&self, sets: &QuestionSets) -> Result<usize, Error> {
        let mut next_call = self.next_call.lock().await;
        sleep_until(*next_call).await;
        let url = self.url.clone();
        let fetched = blocking(move || Ok(fetch(&url)?)).await;
        *next_call = Instant::now() + CALL_GAP;

        let (id, key) = SetId::new(SET_ID).zip(ContentKey::new(SET_ID)).expect("it is plain");
        let new = || QuestionSet::new(id.clone(), "Open Trivia DB", Credit::OpenTrivia, Vec::new());
        let mut added = 0;
        sets.rewrite(&id, |set| {
            let mut set = set.unwrap_or_else(new);
            added = add_new(&mut set, fetched?.questions(), key);
            Ok(set)
        })?;
        Ok(added)
    }
}

/// Returns how many of them the set did not have.
fn add_new(set: &mut QuestionSet, fetched: Vec<Question>, key: ContentKey) -> usize {
    let before = set.drafts.len();
    // Fetched questions share one ranking however many there are, until somebody changes them.
    let is_unchanged = before == 0 || set.pinned_key().is_some();
    let mut known: HashSet<_> = set.questions().iter().map(quiz::id_of).collect();
    let new = fetched.into_iter().filter(|question| known.insert(quiz::id_of(question)));
    set.drafts.extend(new.map(Draft::from));
    Draft::assign_ids(&mut set.drafts);
    if is_unchanged {
        set.pin(key);
    }
    set.drafts.len() - before
}

#[expect(
    deprecated,
    reason = "the database driver already brings ring, and trivia needs no post-quantum keys"
)]
fn fetch(url: &str) -> Result<quiz::Reading, QuizError> {
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .build();
    let config = ureq::Agent::config_builder()
        .timeout_global(Some(DEADLINE))
        .http_status_as_error(false)
        .tls_config(tls);
    let request =
        config.build().new_agent().get(url).query("amount", "50").query("type", "multiple");
    let mut response = request.call().map_err(|_| QuizError::ServiceDown)?;
    if response.status() == 429 {
        return Err(QuizError::RateLimited);
    }
    quiz::service_reply(
        &response
            .body_mut()
            .with_config()
            .limit(LONGEST_REPLY)
            .read_to_string()
            .map_err(|_| QuizError::ServiceDown)?,
    )
}
