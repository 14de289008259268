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
    assert!(out.lines().count() < 20, "{out}");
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
