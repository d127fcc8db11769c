//! Turns a command's name and JSON into a typed command, and hands that to its owner.

use std::sync::Arc;

use api::{Error, commands::*, room::RoomError};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    commands::{Owners, owner},
    room::RoomPlayer,
};

macro_rules! groups {
    ($($(#[$about:meta])* $group:ident {
        $($(#[$doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)*
    })*) => {
        #[expect(clippy::enum_variant_names, reason = "each is named after its group")]
        #[allow(clippy::large_enum_variant, reason = "one is read at a time, and run at once")]
        pub(crate) enum AnyCommand { $($group($group)),* }

        impl AnyCommand {
            pub fn read(name: &str, request: &Value) -> Result<Self, RoomError> {
                match name {
                    $($(stringify!($name) => {
                        $request::deserialize(request).map($group::$request).map(Self::$group)
                    })*)*
                    _ => return Err(RoomError::NotAllowed),
                }
                .map_err(|_| RoomError::Malformed)
            }
        }

        $(
            #[allow(clippy::large_enum_variant, reason = "as above")]
            pub(crate) enum $group { $($request($request)),* }

            impl $group {
                /// As a task of its own, so that even a panic gets an answer.
                pub async fn run(self, owner: &owner::$group) -> Result<Value, Error> {
                    let owner = owner.clone();
                    let task = match self {
                        $(Self::$request(command) => tokio::spawn(async move {
                            let reply: $reply = Box::pin(owner.$name(command)).await?;
                            serde_json::to_value(reply).map_err(Error::internal)
                        }),)*
                    };
                    task.await.map_err(Error::internal)?
                }
            }
        )*
    };
}

mod groups {
    use super::*;
    use api::{
        commands::Catalogue,
        packs::Cover,
        questions::{Library, Page, SetEntry},
        *,
    };

    api::with_commands!(groups);
}

pub(crate) use groups::*;

pub(crate) async fn from_window(
    owners: &Arc<Owners>,
    name: &str,
    request: &Value,
) -> Result<Value, Error> {
    let command = AnyCommand::read(name, request)?;
    if needs_a_grown_up(&command) && owners.device.players.is_current_young() {
        return Err(Error::NeedsAGrownUp);
    }
    match command {
        AnyCommand::DesktopCommand(command) => command.run(&owners.system).await,
        AnyCommand::FileCommand(command) => command.run(&owners.files).await,
        AnyCommand::ExportCommand(command) => command.run(&owners.exporter).await,
        AnyCommand::PlayerCommand(command) => command.run(&owners.players).await,
        AnyCommand::PackCommand(command) => command.run(&owners.packs).await,
        AnyCommand::LibraryCommand(command) => command.run(&owners.library).await,
        AnyCommand::ImportCommand(command) => command.run(&owners.importer).await,
        AnyCommand::EditorCommand(command) => command.run(&owners.editor).await,
        AnyCommand::ClassCommand(command) => command.run(&owners.classes).await,
        AnyCommand::RankingCommand(command) => command.run(&owners.rankings).await,
        AnyCommand::ServerCommand(command) => command.run(&owners.server).await,
        AnyCommand::AccountCommand(command) => command.run(&owners.accounts).await,
        command => from_host(owners, command).await,
    }
}

/// The console program's host page reaches no files, players, settings or server.
pub(crate) async fn from_host(owners: &Owners, command: AnyCommand) -> Result<Value, Error> {
    match command {
        AnyCommand::PageCommand(command) => command.run(&owners.playing).await,
        AnyCommand::GameCommand(command) => {
            let (GameCommand::Play(Play { run, .. })
            | GameCommand::GetDetail(GetDetail { run, .. })) = command;
            match owners.hosting.player().filter(|host| host.plays(run)) {
                Some(host) => in_room(host, command).await,
                None => command.run(&owners.playing).await,
            }
        }
        AnyCommand::ActCommand(ActCommand::TakePart(command)) => {
            let host = owners.hosting.player().ok_or(RoomError::NotAllowed)?;
            host.act(command).await.map(|()| Value::Null)
        }
        AnyCommand::SoloCommand(command) => command.run(&owners.playing).await,
        AnyCommand::HostCommand(command) => command.run(&owners.hosting).await,
        AnyCommand::ReportCommand(command) => command.run(&owners.reports).await,
        AnyCommand::PhotoCommand(command) => command.run(&owners.photos).await,
        _ => Err(RoomError::NotAllowed.into()),
    }
}

/// For the game that a room has dealt.
pub(crate) async fn in_room(player: RoomPlayer, command: GameCommand) -> Result<Value, Error> {
    match command {
        GameCommand::Play(play) => player.play(play).await.map(|()| Value::Null),
        GameCommand::GetDetail(wanted) => {
            serde_json::to_value(player.detail(wanted)?).map_err(Error::internal)
        }
    }
}

/// Whatever deletes, leaves the computer or shows others' work.
fn needs_a_grown_up(command: &AnyCommand) -> bool {
    use AnyCommand as Any;
    match command {
        Any::SoloCommand(command) => matches!(command, SoloCommand::DeleteRun(_)),
        Any::LibraryCommand(command) => {
            matches!(command, LibraryCommand::SharePhotos(_) | LibraryCommand::RemovePhotos(_))
        }
        Any::DesktopCommand(command) => matches!(command, DesktopCommand::OpenLink(_)),
        Any::PlayerCommand(command) => {
            matches!(command, PlayerCommand::RenamePlayer(_) | PlayerCommand::RemovePlayer(_))
        }
        Any::FileCommand(command) => {
            matches!(command, FileCommand::PickFile(_) | FileCommand::PickCertificate(_))
        }
        Any::EditorCommand(command) => !matches!(command, EditorCommand::AttendQuestions(_)),
        Any::ClassCommand(command) => !matches!(command, ClassCommand::AttendClasses(_)),
        Any::HostCommand(_)
        | Any::ReportCommand(_)
        | Any::ExportCommand(_)
        | Any::PackCommand(_)
        | Any::ImportCommand(_)
        | Any::ServerCommand(_)
        | Any::AccountCommand(_) => true,
        Any::PageCommand(_)
        | Any::GameCommand(_)
        | Any::PhotoCommand(_)
        | Any::ActCommand(_)
        | Any::RankingCommand(_) => false,
    }
}
