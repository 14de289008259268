//! The learner's objects change only by the calls that were typed, even when they are made again.

use crate::own_objects::*;
use crate::support::*;

const ASK: &str = "a.numJumps(3, 3)";

fn yours(source: &str, commands: &str) -> Vec<String> {
    numbers_after("yours: ", &using(source, &["--keep-going"], commands).out)
}

#[test]
fn no_command_that_leaves_the_objects_alone_cures_a_shallow_copy() {
    if !has_compiler("c++") {
        return;
    }
    let others = [
        "api cpp",
        "Board c; undo",
        "Board b; undo",
        "Board a = b; undo",
        "quiet learn board",
        "save both.gsh; source both.gsh; undo",
        "source both.gsh; source both.gsh; undo; undo",
    ];
    let mut commands = format!("{COPY_AND_CHANGE}\n");
    for other in others {
        commands += &format!("{other}; {ASK}\n");
    }
    assert_eq!(yours(&shallow(), &commands), ["2"; 8]);
}

#[test]
fn a_declaration_always_calls_a_constructor() {
    if !has_compiler("c++") {
        return;
    }
    let again = "Board b = a; b.addChecker('x', 6, 6); a.numJumps(3, 3)";
    let commands =
        format!("{COPY_AND_CHANGE}; {again}; undo; undo; {again}; b = a; add x 6 6; {ASK}");
    assert_eq!(
        yours(&shallow_with(COPY_CONSTRUCTOR), &commands),
        ["1", "1", "1", "2"]
    );
}

#[test]
fn api_cpp_starts_with_the_calls_so_far_and_a_new_object_gets_a_new_variable() {
    let commands = "Board a; add o 3 3; Board b = a; jumps; Board b = b; api cpp
        Board c; undo; undo; b.reset(); Board c; api cpp";
    let out = shell(commands).ok();
    let code: Vec<_> = out
        .lines()
        .filter_map(|line| line.strip_prefix("cpp> "))
        .collect();
    assert_eq!(
        code.join(" "),
        "Board a; a.addChecker('o', 3, 3); Board b = a; Board b_2 = b; Board c; b.reset(); Board c_2;"
    );
}

#[test]
fn past_the_limit_a_copy_is_filled_and_gridsh_says_so() {
    let long = "a.add(x, 0, 0); a.remove(0, 0)\n".repeat(600);
    let out = gridsh(
        &[],
        format!("{COPY_AND_CHANGE}\n{long}Board c = a; api cpp"),
    )
    .ok();
    // Each `remove` is shown as a `reset`, and is one of two calls on its line.
    assert!((499..600).contains(&out.matches("a.reset()").count()));
    assert_has(&out, "cpp> Board b;\n");
    assert_has(&out, "cpp> Board c = a;\n");
    assert_has(&out, "so `b` is no longer a copy.\n");
}

#[cfg(unix)]
#[test]
fn only_the_copy_constructor_mends_a_shallow_copy() {
    if !has_compiler("c++") {
        return;
    }
    let home = Folder::new().with("mine.cpp", shallow());
    let mut terminal = crate::screen::Terminal::shell(&home);
    terminal.enter(COPY_AND_CHANGE);
    assert_has(&terminal.enter(&format!("use mine.cpp; {ASK}")), "yours: 2");
    for (member, answer) in [
        ("// A comment.", "yours: 2"),
        (COPY_CONSTRUCTOR, "yours: 1"),
    ] {
        home.clone().with("mine.cpp", shallow_with(member));
        let shown = terminal.enter(ASK);
        assert!(
            shown.contains("built it again") && shown.contains(answer),
            "{shown}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_edit_does_not_cure_a_single_object_or_repeat_an_old_crash() {
    if !has_compiler("c++") {
        return;
    }
    let source = crate::drafts::draft(
        "draft.cpp",
        &[
            "Board() { reset(); }",
            "Board() { clear(); } void reset() {}",
            "void reset() { for",
            "void clear() { for",
            "int best = 0;",
            "if (row == 0) throw 1; int best = 0;",
        ],
    );
    let home = Folder::new().with("mine.cpp", &source);
    let mut terminal = crate::screen::Terminal::shell(&home);
    assert_has(
        &terminal.enter("use mine.cpp --letters ox; add o 0 0; jumps"),
        "crashed",
    );
    let asked = terminal.enter("add x 4 4; quiet reset; quiet add o 3 3; jumps");
    assert_has(&asked, "yours: 1, which is wrong");
    home.clone().with("mine.cpp", source + "// A comment.");
    let shown = terminal.enter("jumps");
    assert_has(&shown, "yours: 1, which is wrong");
    assert!(!shown.contains("crashed"), "{shown}");
}

#[test]
fn assigning_a_new_board_destroys_the_temporary_object() {
    if !has_compiler("c++") {
        return;
    }
    let source = shallow_with(r#"~Board() { cout << "gone\n"; delete[] board; }"#);
    assert_eq!(
        using(&source, &[], "Board a; Board a; a = Board()").out,
        "gone\n"
    );
}

#[test]
fn objects_that_are_made_again_past_the_limit_are_said_to_be_no_copies() {
    if !has_compiler("c++") {
        return;
    }
    let long = "quiet a.add(x, 0, 0); quiet a.remove(0, 0)\n".repeat(600);
    let commands = format!("{COPY_AND_CHANGE}\n{long}quiet learn board; {ASK}");
    let out = using(&shallow(), &[], &commands).out;
    assert!(
        out.ends_with("`b` is no longer a copy.\nyours: 1\n"),
        "{out}"
    );
}

#[test]
fn the_latest_thousand_calls_are_kept_however_many_came_before() {
    for earlier in [0, 1, 499, 500, 501, 777, 2_500] {
        let filler = |lines| "a.add(x, 0, 0); a.reset()\n".repeat(lines);
        let commands = format!(
            "Board a\n{}Board b = a\n{}api cpp",
            filler(earlier),
            filler(499)
        );
        let out = gridsh(&[], commands).ok();
        assert_has(&out, "cpp> Board b = a;\n");
        assert_eq!(out.contains("filled each object"), earlier > 1, "{earlier}");
    }
}

#[test]
fn a_class_gets_every_quiet_call_however_many_there_are() {
    if !has_compiler("c++") {
        return;
    }
    let long = "quiet a.add(x, 0, 0); quiet a.remove(0, 0)\n".repeat(1200);
    let commands = format!("Board a; Board b = a\n{long}add o 3 3; b.add(x, 4, 4); {ASK}");
    assert_eq!(yours(&shallow(), &commands), ["1"]);
}

#[test]
fn a_temporary_object_is_not_copied_for_an_assignment_that_takes_a_value() {
    if !has_compiler("c++") {
        return;
    }
    let source = shallow_with(
        r#"Board(const Board &other) : board(other.board) { cout << "copy\n"; }
        Board &operator=(Board other) { swap(board, other.board); return *this; }"#,
    );
    assert_eq!(using(&source, &[], "Board a; a = Board()").out, "");
    assert_eq!(using(&source, &[], "Board a; a = a").out, "copy\n");
}

#[test]
fn a_class_with_no_constructor_starts_at_zero_where_it_does_in_cpp() {
    if !has_compiler("c++") {
        return;
    }
    let source = "class Board { int count; public: void addChecker(char, int, int) {}
        int numJumps(int, int) { return count; } };";
    let ask = |declaration| format!("{declaration}; add o 3 3; jumps\n");
    let zeroed = [
        "Board b = Board()",
        "Board b{}",
        "Board b = {}",
        "Board b; b = Board()",
    ];
    let commands = zeroed.map(ask).concat() + &ask("Board b");
    let out = using(source, &["--api", "cpp"], &commands).out;
    assert_eq!(numbers_after("yours: ", &out)[..4], ["0"; 4]);
    assert_eq!(out.matches("which is wrong").count(), 1, "{out}");
    assert_has(&out, "cpp> Board b{};\n");
    assert_eq!(shell("quiet api cpp; Board b{}").ok(), "cpp> Board b;\n");
}

#[test]
fn a_class_whose_destructor_has_no_body_can_be_copied() {
    if !has_compiler("c++") {
        return;
    }
    for destructor in ["~Board();", "virtual ~Board();"] {
        let commands = format!("{COPY_AND_CHANGE}; b = Board(); b = a");
        let out = using(&shallow_with(destructor), &[], &commands).out;
        assert!(out.contains("yours: 2") && !out.contains("cannot"), "{out}");
    }
}

#[test]
fn trace_says_when_its_new_object_is_right_and_the_old_one_was_wrong() {
    if !has_compiler("c++") {
        return;
    }
    let says_so = |commands: &str| {
        let out = using(&shallow(), &[], commands).out;
        out.contains("`trace` uses a new object, and its answer is right. The wrong answer 2 ")
    };
    assert!(says_so(&format!("{COPY_AND_CHANGE}; b.jumps(); a.trace()")));
    assert!(!says_so(&format!(
        "{COPY_AND_CHANGE}; b.jumps(); b.trace()"
    )));
    assert!(!says_so(&format!("{COPY_AND_CHANGE}; remove 4 4; trace")));
}

#[cfg(unix)]
#[test]
fn check_names_the_object_whose_pieces_its_case_has_replaced() {
    if !has_compiler("c++") {
        return;
    }
    let home = Folder::new().with(
        "mine.cpp",
        crate::drafts::edited(shallow(), &["1 + numJumps", "2 + numJumps"]),
    );
    let mut terminal = crate::screen::Terminal::shell(&home);
    terminal.enter("use mine.cpp; quiet Board game; quiet add o 0 0 x 7 7 7 5");
    assert_has(
        &terminal.enter("check"),
        "in `game`. `undo` brings its pieces back.",
    );
    assert_has(&terminal.enter("undo; status"), "game (current): 1 o, 2 x");
}
