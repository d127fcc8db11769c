use std::{
    fmt::Debug,
    path::{Path, PathBuf},
    time::Duration,
};

use api::{
    AccountError, Board, Delivery, Error, Feedback, Grid, Held, Name, Order, Period, Ranking,
    ServerError, SyncStatus, commands::PlayerHistory, fragments::Rating,
};
use records::{
    Account, Address, GameResult, Listing, Local, Owner, RankingQuery, Server, ServerFeedback,
    ServerResult,
};
use uuid::Uuid;

typed! {
    records::backoff: fn(u32) -> Duration;
    records::check_email: fn(&str) -> Result<&str, AccountError>;
    records::local_time: fn(i64) -> String;
    records::now_ms: fn() -> i64;
    records::export::csv: fn([&str; 2], Vec<[String; 2]>) -> Vec<u8>;
    records::export::for_terminal: fn(&str) -> String;
    RankingQuery::start_of: fn(Period) -> Option<i64>;

    Address::parse: fn(&str) -> Result<Address, ServerError>;
    Address::parse_plain: fn(&str) -> Result<Address, ServerError>;
    Address::check_certificate: fn(&str) -> Result<(), ServerError>;
    Address::with_certificate: fn(Address, Option<String>) -> Result<Address, ServerError>;
    Address::with_password: fn(Address, String) -> Address;
    Address::accepting_unverified: fn(Address) -> Address;
    Address::is_unverified: fn(&Address) -> bool;
    Address::password: fn(&Address) -> &str;
    Address::certificate: fn(&Address) -> Option<&str>;
    Address::same_login: fn(&Address, &Address) -> bool;
    Address::place: fn(&Address) -> String;
    Address::public_url: fn(&Address) -> String;
    Address::secret_url: fn(&Address) -> String;
    Address::from_join_file: fn(&[u8]) -> Option<Result<Address, ServerError>>;
    Address::to_join_file: fn(&Address) -> String;
}

async_fns! {
    records::sync(local: &Local, address: &Address) -> Result<usize, Error>;

    Local::open(path: &Path) -> Result<(Local, Option<PathBuf>), Error>;
    Local::close(local: &Local) -> ();
    Local::register(local: &Local, name: &Name, password: &str, email: &str)
        -> Result<Account, Error>;
    Local::log_in(local: &Local, name: &Name, password: &str) -> Result<Account, Error>;
    Local::queue_feedback(local: &Local, message: Feedback) -> Result<Uuid, Error>;
    Local::feedback_delivery(local: &Local, id: Uuid) -> Result<Delivery, Error>;
    Local::sync_status(local: &Local) -> Result<SyncStatus, Error>;
    Local::held(local: &Local) -> Result<Vec<Held>, Error>;
    Local::share_earlier(local: &Local, share: bool) -> Result<(), Error>;
    Local::leave_server(local: &Local) -> Result<(), Error>;
    Local::record(local: &Local, results: &[GameResult], server_set: bool) -> Result<(), Error>;
    Local::standing(local: &Local, id: Uuid) -> Result<(Delivery, bool), Error>;
    Local::ranking(local: &Local, query: &RankingQuery) -> Result<Ranking, Error>;
    Local::boards(local: &Local) -> Result<Vec<Board>, Error>;
    Local::best(local: &Local, player: Uuid, board: &Board) -> Result<Option<u32>, Error>;
    Local::history(local: &Local, player: Uuid, board: &Board) -> Result<PlayerHistory, Error>;
    Local::export_csv(local: &Local, player: Uuid) -> Result<Vec<u8>, Error>;
    Local::rename(local: &Local, player: Uuid, name: &Name) -> Result<(), Error>;

    Server::connect(address: &Address) -> Result<Server, ServerError>;
    Server::ranking(server: &Server, query: &RankingQuery) -> Result<Ranking, ServerError>;
    Server::register(server: &Server, local: &Local, name: &Name, password: &str, email: &str)
        -> Result<Account, Error>;
    Server::log_in(server: &Server, local: &Local, name: &Name, password: &str)
        -> Result<Account, Error>;
    Server::catalogue(server: &Server) -> Result<Vec<Listing>, ServerError>;
    Server::download(server: &Server, id: &str, most_bytes: u64, progress: Box<dyn FnMut(u8)>)
        -> Result<Vec<u8>, Error>;

    Owner::connect(admin: &Address) -> Result<Owner, ServerError>;
    Owner::init(admin: &Address, public_host: Option<&str>) -> Result<Address, ServerError>;
    Owner::results(owner: &Owner, board: Option<&str>, name: Option<&str>, limit: Option<u64>)
        -> Result<Vec<ServerResult>, ServerError>;
    Owner::remove_result(owner: &Owner, id: Uuid) -> Result<bool, ServerError>;
    Owner::feedback(owner: &Owner) -> Result<Vec<ServerFeedback>, ServerError>;
    Owner::reset_password(owner: &Owner, name: &Name) -> Result<String, Error>;
    Owner::request_resend(owner: &Owner) -> Result<(), ServerError>;
    Owner::publish(owner: &Owner, listing: Listing, bytes: &[u8]) -> Result<(), ServerError>;
    Owner::unpublish(owner: &Owner, id: &str) -> Result<bool, ServerError>;
    Owner::catalogue(owner: &Owner) -> Result<Vec<Listing>, ServerError>;
}

fields! {
    Account { id: Uuid, name: Name, on_server: bool }
    GameResult {
        id: Uuid, board: Board, player: Uuid, name: Name, account: Option<Account>, value: u32,
        aided: bool, played_at: i64
    }
    Listing {
        id: String, title: String, credit: String, grid: Grid, rating: Rating, thumbnail: Vec<u8>
    }
    RankingQuery { board: Board, since: Option<i64>, top: u32, current: Option<Uuid> }
    ServerFeedback { id: Vec<u8>, name: String, email: String, message: String, written_at: i64 }
    ServerResult {
        id: Uuid, board: String, order: Order, name: String, registered: bool, value: u32,
        aided: bool, played_at: i64
    }
}

serialised! { Account, GameResult }

traits! {
    Debug, Clone, PartialEq => Account, GameResult, ServerFeedback;
    Clone, PartialEq => Address;
    Clone => Local;
    Send, Sync => Address, Local, Owner, Server;
}
