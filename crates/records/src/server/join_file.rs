//! An address as a file, which an owner hands to the players.

use api::{ServerError, message};
use serde::{Deserialize, Serialize};

use crate::Address;

const JOIN_FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct JoinFile {
    custom_puzzle_join: u32,
    url: String,
    certificate: Option<String>,
}

impl Address {
    /// `None` if the bytes are not meant as a join file.
    pub fn from_join_file(bytes: &[u8]) -> Option<Result<Self, ServerError>> {
        let text = String::from_utf8_lossy(bytes.get(..bytes.len().min(1 << 20))?);
        let read = || {
            let bad = |cause| ServerError::BadJoinFile(cause);
            let file: JoinFile = serde_json::from_str(text.trim_start_matches('\u{feff}'))
                .map_err(|_| bad(message!(cause_join_damaged)))?;
            if file.custom_puzzle_join > JOIN_FORMAT {
                return Err(bad(message!(cause_join_newer)));
            }
            Self::parse_plain(&file.url)?.with_certificate(file.certificate)
        };
        text.contains("\"custom_puzzle_join\"").then(read)
    }

    pub fn to_join_file(&self) -> String {
        let file = JoinFile {
            custom_puzzle_join: JOIN_FORMAT,
            url: self.secret_url(),
            certificate: self.certificate().map(str::to_owned),
        };
        serde_json::to_string_pretty(&file).expect("strings always serialise")
    }
}
