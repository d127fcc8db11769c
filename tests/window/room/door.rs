//! What the listener itself refuses, and that no guest holds up another.

use std::{
    io::{Read, Write},
    time::Duration,
};

use api::{
    Error,
    commands::{DirectRoom, GetRoom, Refresh, RoomReports, StartActivity},
    room::{Direction, GuestStage, LARGEST_MESSAGE, Plan, Questions, RoomError, Source},
};
use custom_puzzle_tests::{
    crowd,
    room::{ConsoleRoom, Page, ROOM_NAME, connect, host_command},
    signal,
};
use tungstenite::Message;

use super::QUIZ;

/// The reply's status line and headers.
fn get(room: &ConsoleRoom, path: &str, headers: &str) -> String {
    let mut stream = connect(room.port, 0).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let mut reply = Vec::new();
    while !reply.ends_with(b"\r\n\r\n") {
        let mut byte = [0];
        stream.read_exact(&mut byte).unwrap();
        reply.extend(byte);
    }
    String::from_utf8(reply).unwrap()
}

fn refusal(page: &mut Page) -> Error {
    let error = std::iter::repeat_with(|| page.hear()).find_map(Result::err).unwrap();
    error.downcast().unwrap()
}

#[test]
fn other_names_other_sites_and_wrong_secrets_are_refused() {
    let room = ConsoleRoom::open(QUIZ);
    let own = format!("Host: {ROOM_NAME}:{}", room.port);
    let upgrade = format!(
        "{own}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
         Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    );
    let from = |site: &str| format!("{upgrade}\r\nOrigin: http://{site}:{}", room.port);
    let host_path = &room.host[room.host.find("/host/").unwrap()..];
    for (path, headers, status) in [
        ("/", &*own, "200"),
        ("/sudoku", "Host: 127.0.0.1", "200"),
        ("/", "Host: other.test", "403"),
        ("/", "Host: 127.0.0.1.other.test", "403"),
        ("/", "Accept: */*", "403"),
        ("/socket", &from(ROOM_NAME), "101"),
        ("/socket", &from("other.test"), "403"),
        ("/socket", &upgrade, "403"),
        (host_path, &own, "200"),
        ("/host/0123", &own, "403"),
        ("/pictures", &from("other.test"), "403"),
        ("/../room.journal", &own, "404"),
    ] {
        let reply = get(&room, path, headers);
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{path} {headers}: {reply}");
    }
    let reply = get(&room, "/app.css", &format!("{own}\r\nAccept-Encoding: gzip"));
    assert!(reply.contains("content-encoding: gzip"));
    assert!(reply.contains("default-src 'none'"));
    let tag = reply.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get(&room, "/app.css", &format!("{own}\r\nIf-None-Match: {tag}")).contains(" 304 "));
}

#[test]
fn a_message_that_is_too_large_or_no_call_is_refused_by_name() {
    let room = ConsoleRoom::open(QUIZ);
    let long = " ".repeat(LARGEST_MESSAGE + 1);
    for (text, expected) in [(&*long, RoomError::TooLarge), ("hello", RoomError::Malformed)] {
        let mut page = room.guest(&text.len().to_string());
        page.send_text(text).unwrap();
        assert_eq!(refusal(&mut page), expected.into());
    }
    for (name, plain) in [("text", Message::text("{}")), ("bytes", Message::binary(vec![0; 40]))] {
        let mut page = room.guest(name);
        page.socket.send(plain).unwrap();
        assert_eq!(refusal(&mut page), RoomError::Malformed.into());
    }
}

#[test]
fn a_guest_who_reads_nothing_and_a_silent_connection_hold_up_nobody() {
    let long = format!("Question,Answer,Wrong\n{}?,{},b", "q".repeat(500), "a".repeat(290));
    let room = ConsoleRoom::open(&long);
    let (mut host, mut deaf, mut guest) =
        (room.host_page(), room.guest("deaf"), room.guest("guest"));
    let _silent = connect(room.port, 1).unwrap();
    socket2::SockRef::from(deaf.socket.get_ref()).set_recv_buffer_size(1).unwrap();
    let file = Questions { source: Source::File, selection: Default::default() };
    host.call(StartActivity { plan: Plan::Quiz(file, Default::default()) }).unwrap();
    // Far more than its connection holds.
    (0..100).for_each(|_| deaf.send(&Refresh {}).unwrap());
    for is_paused in [true, false].into_iter().cycle().take(2000) {
        host.call(DirectRoom { direction: Direction::Pause(is_paused) }).unwrap();
        let has_heard = |page: &Page| {
            let stage = page.view.guest().map(|guest| &guest.stage);
            matches!(stage, Some(GuestStage::Question { asked, .. }) if asked.is_paused == is_paused)
        };
        while !has_heard(&guest) {
            guest.hear().unwrap();
        }
    }
}

#[test]
fn no_answer_of_a_crowd_is_lost_or_counted_twice() {
    let evening = crowd::play(40, 5, Duration::ZERO).unwrap();
    assert_eq!(evening.acknowledgements.len(), 200);
}

#[test]
fn the_console_says_why_it_cannot_open_and_closes_on_ctrl_c() {
    let mut room = ConsoleRoom::open(QUIZ);
    let elsewhere = tempfile::tempdir().unwrap();
    for (folder, cause) in
        [(room.folder.path(), "using the data folder"), (elsewhere.path(), "using port")]
    {
        let output = host_command(folder, room.port).output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
    let (mut host, mut guest) = (room.host_page(), room.guest("guest"));
    let file = Questions { source: Source::File, selection: Default::default() };
    host.call(StartActivity { plan: Plan::Quiz(file, Default::default()) }).unwrap();
    host.call(DirectRoom { direction: Direction::Reveal(0) }).unwrap();
    signal(room.process.0.id(), "-INT");
    assert_eq!(refusal(&mut guest), RoomError::Closed.into());
    assert!(room.process.0.wait().unwrap().success());
    assert!(connect(room.port, 0).is_err());

    let first_link = room.host.clone();
    room.start_again();
    assert_ne!(room.host, first_link);
    let mut host = room.host_page();
    assert_eq!(host.call(GetRoom {}).unwrap().unwrap().guests, []);
    assert_eq!(host.call(RoomReports {}).unwrap()[0].title, "Our quiz");
}
