use api::jigsaw::{Area, PieceId, Point, Surface};
use custom_puzzle_tests::{RankingServer, Window, jigsaw::Table, keys, wait_until, wide_photo};
use serde_json::Value;

fn open() -> Window {
    let window = Window::open();
    window.join("jigsaw", "player");
    window
}

fn screenshot(window: &Window) -> image::RgbImage {
    let path = window.scratch.path().join("screen.png");
    window.screenshot(&path).unwrap();
    image::open(path).unwrap().into_rgb8()
}

fn tray(surface: u8) -> String {
    format!("[data-surface='{surface}']")
}

/// Presses Page Down until the screen reader is told of this piece.
fn go_to(window: &Window, piece: PieceId) {
    wait_until("the cursor to reach the piece", || {
        window.press(keys::PAGE_DOWN);
        window.text("spoken").starts_with(&format!("Piece {},", piece.0 + 1))
    });
}

/// Each piece after the first, with a neighbour that comes before it.
fn joins(table: &Table) -> Vec<(PieceId, PieceId)> {
    let earlier = |piece| {
        table.pieces.neighbours(piece).min_by_key(|&other| table.pieces.home(other)).unwrap()
    };
    table.in_order()[1..].iter().map(|&piece| (piece, earlier(piece))).collect()
}

#[test]
fn a_dropped_photo_is_dragged_together_across_a_kill_and_can_be_watched_again() {
    let mut window = open();
    window.drop_files(&[wide_photo(window.scratch.path())]);
    window.fill("piece-count", "5000");
    window.wait("small-pieces");
    window.fill("piece-count", "5");
    window.click("start");
    window.wait_text("problem", "from 6 to 10");
    let table = window.start_jigsaw(15);
    let layout = table.pieces.layout();
    assert_eq!((layout.columns, layout.rows), (5, 3));
    let order = table.in_order();
    table.drag(order[0], table.home(order[0]));
    table.drag(order[2], table.home(order[1]));
    assert_eq!(table.view().joins_left, 14, "a wrong neighbour does not snap");
    table.drag(order[2], table.home(order[2]));
    table.drag(order[1], table.home(order[1]) + Point(25, -25));
    window.wait_text("detail", "12 joins to go");
    table.drag(order[2], table.home(order[12]));
    assert!(
        (table.spread().get(order[0]).at - table.home(order[10])).reach() < 40,
        "they move as one"
    );
    table.drag(order[0], table.home(order[0]));

    let fitting = table.camera();
    window.x_click(table.pixel(layout.frame().centre()), 5);
    wait_until("the view to be saved", || table.view().viewport.camera.is_some());
    let (spread, camera) = (table.spread(), table.camera());
    assert!(camera[2] < fitting[2]);
    window.kill_and_reopen();
    let table = window.jigsaw();
    assert_eq!(table.spread(), spread);
    assert!(table.camera().iter().zip(camera).all(|(now, before)| (now - before).abs() < 1.0));
    assert!((table.camera()[2] / camera[2] - 1.0).abs() < 0.01);

    window.click("pause");
    window.wait("paused");
    assert_eq!(window.count("canvas"), 0);
    window.click("pause");
    order[3..].iter().for_each(|&piece| table.drag(piece, table.home(piece)));
    window.lone_result();
    assert!(!window.view().game.unwrap().aided);
    window.press(keys::ESCAPE);
    window.wait_count("result-modal", 0);
    for _ in 0..2 {
        window.click("replay");
        window.wait("stop-replay");
        window.wait("result-modal");
    }
    window.click("again");
    window.wait("start-modal");
    assert_eq!(window.count("shelf-run"), 0);
}

#[test]
fn turned_pieces_are_finished_by_keys_and_a_screen_reader_is_told_each_step() {
    let window = open();
    window.click("turning");
    let table = window.start_jigsaw(6);
    let turn_of = |piece| table.spread().get(piece).turn;
    let order = table.in_order();
    go_to(&window, order[0]);
    let described = window.text("spoken");
    assert_eq!(described.matches("flat").count(), 2, "{described}");
    let before = table.spread().get(order[0]).at;
    table.changing(|| window.holding(keys::SHIFT, || window.press(keys::RIGHT)));
    assert!(table.spread().get(order[0]).at.0 > before.0);
    window.press(keys::ENTER);
    go_to(&window, order[5]);
    // The note shows for only a moment.
    let watch = "window.sawMisfit = false; new MutationObserver(() => {
            sawMisfit ||= Boolean(document.querySelector('[data-testid=misfit]'));
        }).observe(document.body, { childList: true, subtree: true })";
    window.script(watch, Value::Null);
    window.press(keys::ENTER);
    window.wait_text("spoken", "do not fit");
    wait_until("the note", || window.script("return sawMisfit", Value::Null) == true);
    window.press(keys::ESCAPE);

    for (piece, neighbour) in joins(&table) {
        if table.spread().are_joined(piece, neighbour) {
            continue;
        }
        go_to(&window, piece);
        while turn_of(piece) != turn_of(neighbour) {
            table.changing(|| window.press("r"));
        }
        if !table.spread().are_joined(piece, neighbour) {
            window.press(keys::ENTER);
            go_to(&window, neighbour);
            table.changing(|| window.press(keys::ENTER));
        }
        window.wait_text("detail", &format!("{} join", table.view().joins_left));
    }
    window.wait("result-modal");
    assert!(!window.view().game.unwrap().aided);
}

#[test]
fn the_daily_and_a_gallery_jigsaw_are_finished_by_taps_and_reach_the_server() {
    let server = RankingServer::start();
    let mut window = Window::prepare();
    window.environment.push(("CUSTOM_PUZZLE_DATABASE_URL", server.url.clone()));
    window.launch(&[]);
    window.join("jigsaw", "player");
    let table = window.start_jigsaw(6);
    let tap = |at| window.click_at(&[at]);
    for piece in table.in_order() {
        tap(table.pixel_of(piece));
        window.wait_text("spoken", "Picked up");
        let is_first = |&other: &PieceId| other == table.in_order()[0];
        // Its neighbours are tapped against the first piece, and the rest into their places.
        let goal = table.pieces.neighbours(piece).find(is_first).unwrap_or(piece);
        table.changing(|| tap(table.pixel(table.home(goal))));
    }
    window.wait_text("saved-where", "on the server");

    window.click_all(&["again", "daily"]);
    let table = window.jigsaw();
    table.drag_home(&table.in_order());
    window.wait_text("saved-where", "on the server");
    assert!(window.view().game.unwrap().outcome.unwrap().ranking.key.day().is_some());
}

#[test]
fn pieces_are_selected_put_in_trays_and_found_with_help() {
    let window = open();
    let table = window.start_jigsaw(24);
    let on = |surface| table.spread().groups_on(Surface(surface)).collect::<Vec<_>>();
    let inner = table.in_order()[table.pieces.layout().columns as usize + 1];
    let colour_at = |piece| {
        let (x, y) = table.pixel_of(piece);
        screenshot(&window)[(x as u32, y as u32)]
    };
    let shown = colour_at(inner);
    window.click("edges-only");
    wait_until("the inner piece to go", || colour_at(inner) != shown);
    window.press("e");
    wait_until("the inner piece to return", || colour_at(inner) == shown);

    window.click_all(&["box", "box-picture"]);
    window.wait("[data-testid=lens]:not([hidden])");
    window.click_all(&["box", "new-tray"]);
    window.fill("tray-name", "<b>sky</b>");
    window.click("save-tray");
    window.wait_text(&tray(1), "<b>sky</b>");
    table.changing(|| window.drag(table.pixel_of(inner), window.centre(&tray(1))));
    assert_eq!(on(1), [inner]);

    let frame = table.pieces.layout().frame();
    let spread = table.spread();
    let leftmost = on(0).iter().map(|&piece| spread.get(piece).at.0).min().unwrap();
    let band = Area(Point(leftmost - 300, frame.0.1), Point(0, frame.1.1));
    let inside = on(0).iter().filter(|&&piece| band.contains(spread.get(piece).at)).count();
    window.click("select-many");
    window.drag(table.pixel(band.1), table.pixel(band.0));
    window.wait_text("spoken", &format!("Selected: {inside}."));
    table.changing(|| window.click(&tray(1)));
    assert_eq!(on(1).len(), inside + 1);
    window.click_all(&["select-many", &tray(1), "edit-tray"]);
    table.changing(|| window.click("remove-tray"));
    assert_eq!(on(0).len(), spread.ids().len());
    assert!(!window.view().game.unwrap().aided);

    window.click("table-options");
    table.changing(|| window.click("sort-colour"));
    window.wait_text("detail", "aided");
    let left = table.view().joins_left;
    table.changing(|| window.press("h"));
    table.changing(|| window.press(keys::ENTER));
    assert!(table.view().joins_left < left);

    let width = || window.script("return innerWidth", Value::Null);
    let windowed = width();
    window.press(keys::F11);
    wait_until("the full screen", || width() != windowed);
    window.wait(".bare");
    assert_eq!(window.each(".bar, .game-header, .jigsaw-bar", "e.offsetHeight"), ["0"; 3]);
    window.click("show-controls");
    window.go_to("sudoku");
    window.press(keys::F11);
    wait_until("the window again", || width() == windowed);
}

#[test]
fn a_piece_turned_in_the_hand_keeps_its_turn_on_a_tray() {
    let window = open();
    window.click("turning");
    let table = window.start_jigsaw(6);
    window.click_all(&["new-tray", "save-tray"]);
    let goal = window.centre(&tray(1));
    let piece = PieceId(0);
    let turn = table.spread().get(piece).turn.turned(true);
    window.pick_up(table.pixel_of(piece), goal);
    window.wait(".jigsaw-table.holding");
    window.press("r");
    window.let_go();
    wait_until("the piece to reach the tray", || table.spread().get(piece).surface == Surface(1));
    assert_eq!(table.spread().get(piece).turn, turn);
}

#[test]
fn two_fingers_zoom_and_a_drag_or_the_keys_move_the_table() {
    const PINCH: &str = "const table = document.querySelector('[data-testid=jigsaw-table]');
        const fire = (kind, pointerId, clientX) => table.dispatchEvent(new PointerEvent(kind,
            { clientX: input[0] + clientX, clientY: input[1], pointerId, isPrimary: pointerId == 7, pointerType: 'touch', bubbles: true }));
        for (const step of [['pointerdown', 7, -20], ['pointerdown', 8, 20], ['pointermove', 7, -40],
            ['pointermove', 8, 40], ['pointerup', 7, -40], ['pointerup', 8, 40]]) fire(...step)";
    let window = open();
    let table = window.start_jigsaw(100);
    let middle = table.pieces.layout().frame().centre();
    let (fitting, (x, y)) = (table.camera(), table.pixel(middle));
    // WebDriver has no fingers here.
    window.script(PINCH, serde_json::json!([x, y]));
    wait_until("twice the size", || (table.camera()[2] / fitting[2] - 2.0).abs() < 0.01);
    assert!((table.pixel(middle).0 - x).abs() <= 1, "what lay between the fingers stays there");
    let (x, y) = table.pixel(middle);
    window.drag((x, y), (x + 50, y - 30));
    wait_until("the table to follow", || table.pixel(middle) == (x + 50, y - 30));
    window.holding(keys::CONTROL, || window.press(keys::RIGHT));
    wait_until("the table to move left", || table.pixel(middle).0 < x);
    window.press("f");
    wait_until("everything to show", || table.camera() == fitting);
    assert_eq!(table.view().revision, 0);
}

#[test]
fn no_table_shows_between_joined_pieces_at_any_zoom() {
    let window = open();
    let table = window.start_jigsaw(24);
    let order = table.in_order();
    table.drag_home(&order[..order.len() - 1]);
    let Point(width, height) = table.pieces.layout().cell();
    let seams = Area(
        Point(width / 2, height / 2),
        table.home(order[order.len() - 1]) - Point(width, height),
    );
    let over = |cloth: &str| {
        window.script(
            "document.querySelector('.jigsaw-table').style.background = input",
            cloth.into(),
        );
        window.settle();
        screenshot(&window)
    };
    window.click("zoom-out");
    for _ in 0..6 {
        let scale = table.camera()[2];
        let (black, white) = (over("#000"), over("#fff"));
        let (from, to) = (table.pixel(seams.0), table.pixel(seams.1));
        let pixels = (from.1.max(220)..to.1.min(660))
            .flat_map(|y| (from.0.max(60)..to.0.min(1040)).map(move |x| (x as u32, y as u32)));
        let leak = pixels.map(|pixel| white[pixel][1].abs_diff(black[pixel][1])).max().unwrap();
        assert!(leak <= 8, "{leak} of 255 of the table shows at a scale of {scale}");
        window.click("zoom-in");
        wait_until("the zoom", || table.camera()[2] > scale);
    }
}

#[test]
fn a_thousand_pieces_are_solved() {
    let window = open();
    window.resize(1920, 1080);
    let table = window.start_jigsaw(1000);
    assert!(table.in_order().len().abs_diff(1000) < 30);
    table.drag_home(&table.in_order());
    window.wait("own-result");
    assert_eq!(table.spread().groups().count(), 1);
}

#[test]
fn a_docked_tray_gives_and_takes_pieces_and_the_frame_locks_them_until_that_is_undone() {
    let mut window = open();
    let table = window.start_jigsaw(24);
    let (corner, top) = (table.in_order()[0], window.centre("jigsaw-table"));
    window.click("new-tray");
    window.fill("tray-name", "");
    window.click_all(&["save-tray", &tray(1)]);
    window.wait_text("dock", "Tray 1");
    assert_eq!(window.centre("jigsaw-table").1, top.1, "a tray moves no row");
    table.changing(|| window.drag(table.pixel_of(corner), window.centre("dock")));
    assert_eq!(table.spread().get(corner).surface, Surface(1));

    window.click_all(&["table-options", "grip-locks"]);
    window.close_dialog();
    let near = table.home(corner) + Point(30, 30);
    table.changing(|| window.drag(window.centre("docked-piece"), table.pixel(near)));
    assert_eq!(
        (table.spread().get(corner).at, table.view().locked),
        (table.home(corner), vec![corner])
    );
    let (revision, from) = (table.view().revision, table.pixel_of(corner));
    window.drag(from, (from.0 + 40, from.1));
    wait_until("the table to move instead", || table.pixel_of(corner).0 == from.0 + 40);
    assert_eq!(table.view().revision, revision);

    table.changing(|| window.holding(keys::CONTROL, || window.press("z")));
    window.wait_count("docked-piece", 1);
    let camera = table.camera();
    window.click("open-tray");
    wait_until("the tray to be saved", || table.view().viewport.surface == Surface(1));
    window.kill_and_reopen();
    let table = window.jigsaw();
    window.click(&tray(0));
    wait_until("the table's own view", || (table.camera()[2] / camera[2] - 1.0).abs() < 0.01);
    table.changing(|| window.click("undo"));
    assert_eq!(table.spread().get(corner).surface, Surface::TABLE);
}

#[test]
fn edges_are_gathered_the_small_map_steers_and_outlines_stay_crisp() {
    let window = open();
    let table = window.start_jigsaw(1000);
    window.click("table-options");
    table.changing(|| window.click("gather-edges"));
    let (spread, frame) = (table.spread(), table.pieces.layout().frame());
    let is_edge = |piece: PieceId| table.pieces.faces()[piece.index()].flat_sides() > 0;
    assert!(spread.ids().all(|piece| is_edge(piece) == frame.contains(spread.get(piece).at)));
    assert!(!window.view().game.unwrap().aided);

    assert_eq!(window.count("[data-testid=minimap]:not([hidden])"), 0);
    window.press("+++");
    let before = table.pixel(frame.centre());
    let (x, y) = window.centre("minimap");
    window.click_at(&[(x + 20, y)]);
    wait_until("the view to go right", || table.pixel(frame.centre()).0 < before.0 - 100);

    window.click_at(&[(x, y)]);
    window.press(&"+".repeat(12));
    let style = "document.querySelector('.jigsaw-table').style.background = input";
    let [black, white] = ["#000", "#fff"].map(|cloth| {
        table.camera();
        window.script(style, cloth.into());
        window.settle();
        screenshot(&window)
    });
    // From bare table to a piece within three pixels, which no enlarged sprite does.
    let shows = |x: u32, y: u32| white[(x, y)][1].abs_diff(black[(x, y)][1]);
    let is_crisp = |&y: &u32| (220..1050).any(|x| shows(x, y) > 190 && shows(x + 3, y) == 0);
    let crisp = (250..730).filter(is_crisp).count();
    assert!(crisp > 40, "{crisp}");
}

#[test]
fn a_young_players_table_stays_put_and_the_finish_comes_before_the_result() {
    let window = open();
    window.click_all(&["players", "young", "avatar", "young-player"]);
    window.wait("young-picture");
    let pictures = window.count("young-picture");
    window.drop_files(&[wide_photo(window.scratch.path())]);
    window.wait_count("young-picture", pictures + 1);
    window.click("young-picture");
    let table = window.jigsaw();
    let (camera, order) = (table.camera(), table.in_order());
    let middle = table.pixel(table.pieces.layout().frame().centre());
    window.drag(middle, (middle.0 + 200, middle.1));
    window.x_click(middle, 4);
    table.changing(|| window.drag(table.pixel_of(order[0]), (2, 2)));
    assert!(table.view().fence.unwrap().contains(table.spread().get(order[0]).at));
    assert_eq!(table.camera(), camera);

    let watch = "window.seen = []; new MutationObserver(() => {
            const now = document.querySelector('.confetti, dialog')?.className;
            if (now && seen.at(-1) !== now) seen.push(now);
        }).observe(document.body, { childList: true, subtree: true })";
    window.script(watch, Value::Null);
    order.iter().for_each(|&piece| table.drag(piece, table.home(piece) + Point(70, 0)));
    window.wait("well-done");
    assert_eq!(
        window.script("return seen", Value::Null),
        serde_json::json!(["confetti", "dialog"])
    );
}
