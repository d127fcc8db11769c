use migrations::{MigratorTrait, local, server};

typed! {
    server::SCHEMA_VERSION: i32;
    server::PLAYER_GRANTS: [(&str, &str); 11];
    server::signals::TOKEN_REFUSED: u16;
    server::signals::WRONG_PASSWORD: u16;
}

traits! { MigratorTrait => local::Migrator; }

/// The connection and the error are SeaORM's, so only the shape of the call is pinned.
#[expect(dead_code, reason = "it only has to compile")]
fn upgrade() {
    fn takes<Connection, Error>(_: impl AsyncFn(&Connection) -> Result<(), Error>) {}
    takes(server::upgrade);
}
