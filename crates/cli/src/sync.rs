use std::io::Write;

use anyhow::{Context, Result};
use api::{ServerError, message};
use records::{Local, export::for_terminal};

/// One round of what the app does in the background.
pub async fn run(out: &mut impl Write) -> Result<()> {
    let config = app::Config::from_environment()?;
    // An app that has the folder open has seen to it.
    if let Some(_lock) = config.folder.lock() {
        upgrade::run(&config.folder)
            .with_context(|| message!(console_no_data_folder).to_string())?;
    }
    let connection =
        app::connection::load(&config)?.ok_or(ServerError::NotSet)?.unlocked(&config)?;
    config.folder.create().with_context(|| message!(console_no_data_folder).to_string())?;
    let (local, aside) = Local::open(&config.folder.database()).await?;
    if let Some(path) = aside {
        eprintln!("{}", message!(console_database_set_aside, path = path.display().to_string()));
    }
    local.record(&app::everyones_results(&config.folder), true).await?;
    let sent = records::sync(&local, &connection.address).await?;
    let status = local.sync_status().await?;
    let summary = message!(
        console_synced,
        sent = sent,
        waiting = status.waiting,
        held = status.held,
        unshared = status.unshared
    );
    writeln!(out, "{summary}")?;
    for held in local.held().await? {
        writeln!(
            out,
            "{}: {}",
            for_terminal(&held.subject.to_string()),
            for_terminal(&held.delivery.to_string())
        )?;
    }
    local.close().await;
    Ok(())
}
