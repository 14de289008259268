//! `export`, to pictures and to test data.

use std::fs;

use crate::support::*;

const TRIPLE: &str = "add o 3 3 x 4 4 6 6 6 2 6 4";

fn picture(set_up: &str, command: &str) -> String {
    let folder = Folder::new();
    let out = folder
        .shell(&format!("{set_up}; export a.svg {command}; status"))
        .ok();
    assert_eq!(out, shell(&format!("{set_up}; status")).ok());
    let svg = folder.read("a.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        document
            .root_element()
            .has_tag_name(("http://www.w3.org/2000/svg", "svg"))
    );
    svg
}

#[test]
fn a_picture_has_the_pieces_and_the_route_of_what_was_drawn() {
    for (set_up, command, pieces, lines) in [
        (TRIPLE, "", 5, 0),
        (TRIPLE, "path", 5, 3),
        (TRIPLE, "jump 5 5", 4, 0),
        (TRIPLE, "tour a1", 0, 63),
        ("quiet knight 1 1", "move 2 3", 1, 1),
        ("dims 200 200", "tour 1 1", 0, 39_999),
    ] {
        let svg = picture(set_up, command);
        assert_eq!(
            (svg.matches("<g ").count(), svg.matches("<line ").count()),
            (pieces, lines),
            "{command}"
        );
    }
    assert_has(
        &picture("add o 0 0 x 1 1 1 3 1 5 3 1 3 3 3 5 5 1 5 3 5 5", "path"),
        ">1,5<",
    );
}

#[test]
fn test_data_has_each_asked_piece_first_and_its_answers_beside_it() {
    let folder = Folder::new().with("plan.gsh", read("examples/test-plan.gsh"));
    folder.shell("add o 1 1 3 3 x 4 4; export own.in jumps 3 3; export theirs.IN jumps 4 4; export now.in").ok();
    assert_eq!(folder.read("own.in"), "1\n2 1\n3 3\n1 1\n4 4\n");
    assert_eq!(folder.read("theirs.IN"), "1\n1 2\n4 4\n1 1\n3 3\n");
    assert_eq!(folder.read("now.out"), "the number of jumps is 0\n");

    assert_eq!(folder.shell("export plan.in source plan.gsh").ok(), "");
    let plan = folder.read("plan.gsh");
    let expected = plan.lines().filter_map(|line| {
        line.strip_prefix("expect ")?
            .split_once(" jumps")?
            .0
            .parse::<u8>()
            .ok()
    });
    let expected: String = expected
        .map(|n| format!("the number of jumps is {n}\n"))
        .collect();
    assert_eq!(folder.read("plan.out"), expected);
    assert_eq!(folder.gridsh(&["checkers", "plan.in"]).ok(), expected);
}

#[test]
fn a_refused_export_says_why_and_writes_nothing() {
    let folder = Folder::new()
        .with("old.out", "precious")
        .with("old.svg", "precious");
    for (commands, cause) in [
        ("export a.png", ".svg, for a picture, or .in"),
        ("export old.svg", "Add --force"),
        ("export old.in", "old.out already exists"),
        ("export a.svg --froce", "the only one is `--force`"),
        (
            "export a.svg boxes",
            "Only the knight's board and the checkers",
        ),
        ("dims 201 2; export a.svg", "at most 200"),
        ("export a.svg tour 9 9", "Invalid position!"),
        ("dims 3 3; export a.svg tour 1 1", "no tour to draw"),
        ("export a.in save b", "never ran `jumps`"),
    ] {
        assert_has(
            &folder.shell(&format!("{TRIPLE}; {commands}")).failed(),
            cause,
        );
        assert_eq!(
            fs::read_dir(folder.path("")).unwrap().count(),
            2,
            "{commands}"
        );
    }
    folder
        .shell(&format!("{TRIPLE}; export old.in --force"))
        .ok();
    assert_eq!(folder.read("old.out"), "the number of jumps is 3\n");
}

#[test]
fn save_to_an_ending_of_export_still_saves_and_points_to_it() {
    let ran = Folder::new().shell("size 3; save a.svg; reset; source a.svg; status");
    assert!(ran.status == 0 && ran.out.contains("size 3") && ran.errors.contains("`export`"));
}

#[test]
fn the_dark_squares_are_one_path_that_starts_at_the_bottom_left() {
    let svg = picture("dims 3 2", "knight");
    assert_has(
        &svg,
        r#"<path d="M0 60h60v60h-60zM120 60h60v60h-60zM60 0h60v60h-60z""#,
    );
    assert!(!svg.contains(" id="));
}

#[test]
fn a_picture_of_a_command_that_draws_nothing_says_so() {
    let folder = Folder::new();
    let ran = folder.shell("add o 3 3; export a.svg trace");
    assert_has(
        &ran.errors,
        "draws no board, so a.svg shows the board alone",
    );
    folder.shell("export b.svg add o 3 3").ok();
}

/// Had the tour been tried, it would have been refused for its own size.
#[test]
fn a_board_too_large_for_a_picture_is_refused_before_the_search() {
    let ran = Folder::new().shell("dims 20000 20000; export z.svg tour 1 1");
    assert_has(&ran.failed(), "at most 200 squares");
}
