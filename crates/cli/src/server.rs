use std::{fs, io::Write, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use api::{Name, ServerError, Worded, message};
use records::{Address, Owner, export, export::for_terminal, local_time};
use uuid::Uuid;

use crate::files::write_private;

#[derive(clap::Args)]
pub struct Admin {
    /// mysql://user:password@host/database, for a user who may create databases and users
    #[arg(long, value_name = "ADMIN_URL", env = "CUSTOM_PUZZLE_ADMIN_URL", hide_env_values = true)]
    url: String,
}

#[derive(clap::Args)]
pub struct Filter {
    /// Only this board, such as puzzle/9
    #[arg(long)]
    board: Option<String>,
    /// Only this player's name
    #[arg(long)]
    name: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create or upgrade the database, and print the players' URL as the last line
    Init {
        #[command(flatten)]
        admin: Admin,
        /// The server's name on the players' network, with or without a port
        #[arg(long)]
        host: Option<String>,
        /// The certificate authority (PEM) that players are to trust, for the join file
        #[arg(long, value_name = "FILE")]
        ca: Option<PathBuf>,
        /// Also write a join file, which players drop on the app
        #[arg(long, value_name = "FILE")]
        join_file: Option<PathBuf>,
    },
    /// List the newest results
    Results {
        #[command(flatten)]
        admin: Admin,
        #[command(flatten)]
        filter: Filter,
        #[arg(long, default_value_t = 50)]
        limit: u64,
    },
    /// Remove results for good, by their ids
    Remove {
        #[command(flatten)]
        admin: Admin,
        #[arg(required = true)]
        ids: Vec<Uuid>,
    },
    /// Print results as CSV
    Export {
        #[command(flatten)]
        admin: Admin,
        #[command(flatten)]
        filter: Filter,
    },
    /// Print the players' feedback
    Feedback(Admin),
    /// Give an account a new password, and print it
    ResetPassword {
        #[command(flatten)]
        admin: Admin,
        name: String,
    },
    /// Give the results of all guests called GUEST to the account INTO, or else to that guest
    Merge {
        #[command(flatten)]
        admin: Admin,
        guest: String,
        into: String,
    },
    /// List the computers that have joined
    Computers(Admin),
    /// End the logins of computers, by their ids
    Revoke {
        #[command(flatten)]
        admin: Admin,
        #[arg(required = true)]
        ids: Vec<String>,
    },
    /// Have every app send its results again, after restoring a backup
    Resend(Admin),
    /// Add a Fragments pack to the catalogue, and print its id
    Publish {
        #[command(flatten)]
        admin: Admin,
        pack: PathBuf,
    },
    /// Take a pack out of the catalogue, by its id or title
    Unpublish {
        #[command(flatten)]
        admin: Admin,
        pack: String,
    },
    /// List the catalogue
    Packs(Admin),
}

impl Admin {
    async fn connect(&self) -> Result<Owner> {
        Ok(Owner::connect(&Address::parse(&self.url)?).await?)
    }
}

impl Command {
    pub async fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Init { admin, host, ca, join_file } => {
                let read = |path: &PathBuf| {
                    fs::read_to_string(path).with_context(|| {
                        message!(console_cannot_read, path = path.display().to_string()).to_string()
                    })
                };
                let certificate = ca.as_ref().map(read).transpose()?;
                if let Some(Err(ServerError::Certificate(cause))) =
                    certificate.as_deref().map(Address::check_certificate)
                {
                    bail!(message!(console_wrong_certificate, cause = cause).to_string());
                }
                let players = Owner::init(&Address::parse(&admin.url)?, host.as_deref())
                    .await?
                    .with_certificate(certificate)?;
                if let Some(path) = join_file {
                    ensure!(
                        !players.is_unverified(),
                        message!(console_unverified_join_file).to_string()
                    );
                    write_private(&path, players.to_join_file().as_bytes())?;
                    let path = path.display().to_string();
                    writeln!(out, "{}", message!(console_join_file_written, path = path))?;
                }
                writeln!(out, "{}\n{}", message!(console_database_ready), players.secret_url())?;
            }
            Self::Results { admin, filter, limit } => {
                for result in admin
                    .connect()
                    .await?
                    .results(filter.board.as_deref(), filter.name.as_deref(), Some(limit))
                    .await?
                {
                    let kind = if result.registered { "account" } else { "guest" };
                    let value = format!(
                        "{}{}",
                        result.order.show(result.value),
                        if result.aided { " aided" } else { "" }
                    );
                    let (board, name) = (for_terminal(&result.board), for_terminal(&result.name));
                    writeln!(
                        out,
                        "{}\t{}\t{board}\t{value}\t{kind}\t{name}",
                        result.id,
                        local_time(result.played_at)
                    )?;
                }
            }
            Self::Remove { admin, ids } => {
                let owner = admin.connect().await?;
                for id in ids {
                    ensure!(
                        owner.remove_result(id).await?,
                        message!(console_no_such_result, id = id.to_string()).to_string()
                    );
                    writeln!(out, "{}", message!(console_result_removed, id = id.to_string()))?;
                }
            }
            Self::Export { admin, filter } => {
                let results = admin
                    .connect()
                    .await?
                    .results(filter.board.as_deref(), filter.name.as_deref(), None)
                    .await?;
                let rows = results.into_iter().map(|row| {
                    let [registered, aided] =
                        [row.registered, row.aided].map(|flag| flag.to_string());
                    [
                        row.id.to_string(),
                        local_time(row.played_at),
                        row.board,
                        row.name,
                        registered,
                        row.value.to_string(),
                        aided,
                    ]
                });
                out.write_all(&export::csv(
                    ["id", "played", "board", "name", "registered", "value", "aided"],
                    rows,
                ))?;
            }
            Self::Feedback(admin) => {
                for message in admin.connect().await?.feedback().await? {
                    writeln!(
                        out,
                        "{}\t{}\t{}",
                        local_time(message.written_at),
                        for_terminal(&message.name),
                        for_terminal(&message.email)
                    )?;
                    message
                        .message
                        .lines()
                        .try_for_each(|line| writeln!(out, "    {}", for_terminal(line)))?;
                }
            }
            Self::ResetPassword { admin, name } => {
                let password =
                    admin.connect().await?.reset_password(&Name::as_stored(&name)?).await?;
                writeln!(out, "{}\n{password}", message!(console_new_password))?;
            }
            Self::Merge { admin, guest, into } => {
                let (guest, into) = (Name::as_stored(&guest)?, Name::as_stored(&into)?);
                let count = admin.connect().await?.merge(&guest, &into).await?;
                ensure!(count > 0, message!(console_no_such_guest).to_string());
                writeln!(out, "{}", message!(console_merged, count = count))?;
            }
            Self::Computers(admin) => {
                for computer in admin.connect().await?.computers().await? {
                    writeln!(
                        out,
                        "{}\t{}\t{}\t{}\t{}",
                        computer.user_name,
                        local_time(computer.joined_at),
                        if computer.revoked { "revoked" } else { "joined" },
                        for_terminal(&computer.address),
                        for_terminal(&computer.player)
                    )?;
                }
            }
            Self::Revoke { admin, ids } => {
                let owner = admin.connect().await?;
                for id in ids {
                    let unknown = message!(console_no_such_computer, id = for_terminal(&id));
                    ensure!(owner.revoke(&id).await?, unknown.to_string());
                    writeln!(out, "{}", message!(console_revoked, id = id))?;
                }
            }
            Self::Resend(admin) => {
                admin.connect().await?.request_resend().await?;
                writeln!(out, "{}", message!(console_resend_requested))?;
            }
            Self::Publish { admin, pack } => {
                let bytes = crate::files::read_input(&pack, picture::pack::MAX_BYTES)?;
                let listing = app::packs::listing(&bytes)?;
                let id = listing.id.clone();
                admin.connect().await?.publish(listing, &bytes).await?;
                writeln!(out, "{id}")?;
            }
            Self::Unpublish { admin, pack } => {
                let owner = admin.connect().await?;
                let matching: Vec<_> = owner
                    .catalogue()
                    .await?
                    .into_iter()
                    .filter(|listing| listing.id == pack || listing.title == pack)
                    .collect();
                let [listing] = &matching[..] else {
                    bail!(message!(console_packs_matching, count = matching.len()).to_string())
                };
                owner.unpublish(&listing.id).await?;
            }
            Self::Packs(admin) => {
                for pack in admin.connect().await?.catalogue().await? {
                    writeln!(
                        out,
                        "{}\t{}\t{}\t{}",
                        pack.id,
                        pack.grid.count(),
                        pack.rating.message(),
                        for_terminal(&pack.title)
                    )?;
                }
            }
        }
        Ok(())
    }
}
