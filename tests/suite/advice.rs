//! Where a refused line leads a newcomer.

use crate::support::*;

/// The error for a line, after the commands that set it up.
fn advice(set_up: &str, line: &str) -> String {
    shell(&format!("quiet {set_up}\n{line}")).failed()
}

#[test]
fn an_unknown_line_that_names_a_command_shows_that_command() {
    for (line, command) in [
        ("set dims 6 5", "dims 6 5"),
        ("count jumps", "jumps"),
        ("rm 3 3", "remove 3 3"),
        ("board 6 5", "dims 6 5"),
        ("square size 3", "size 3"),
        ("height=10", "height 10"),
        ("show knight moves", "moves"),
        ("how do I add a piece?", "add o|x ROW COL"),
    ] {
        assert_has(
            &shell(line).failed(),
            &format!("Did you mean `{command}`?\n"),
        );
    }
}

#[test]
fn a_refusal_does_not_lead_to_another_board() {
    for line in [
        "dims 8",
        "lesson 1",
        "remove knight",
        "delete knight",
        "git status",
    ] {
        let errors = shell(line).failed();
        assert_eq!(errors.lines().count(), 3, "{errors}");
        assert!(
            !errors.contains("checkers") && !errors.contains("Did you"),
            "{errors}"
        );
    }
}

#[test]
fn a_sentence_is_not_judged_by_its_first_word() {
    for line in [
        "test my code",
        "start over",
        "go back",
        "stop using main.cpp",
        "make a new board",
        "take it back",
        "let me out",
        "show the answer?",
    ] {
        let errors = shell(line).failed();
        assert!(
            errors
                .lines()
                .next()
                .unwrap()
                .ends_with(". `help` lists the commands."),
            "{errors}"
        );
        assert_eq!(errors.lines().count(), 3, "{errors}");
    }
    for (line, lead) in [
        ("solve", "`path`"),
        ("put o 3 3", "`add "),
        ("lern board", "`learn`"),
        ("open game.gsh", "`source`"),
        ("rm main.cpp", "system's shell"),
        ("run < cases.in", "`check --cases FILE`"),
        ("Board b; b", "`b.print()`"),
    ] {
        let errors = shell(line).failed();
        assert!(
            errors.contains(lead) && !errors.contains("`use"),
            "{errors}"
        );
    }
}

#[test]
fn back_means_step_back_during_a_walk() {
    assert_has(&advice("add o 3 3; quiet step", "back"), "`step back`");
    assert_has(&advice("add o 3 3", "back"), "`undo`");
}

#[test]
fn a_declared_name_is_the_users_own() {
    for name in ["chessboard", "box", "knight"] {
        let calls = format!("Board {name}; {name}.addChecker('o', 3, 3); {name}.print()");
        assert_eq!(shell(&calls).ok(), shell("add o 3 3; print").ok());
    }
    shell("Board box; chessboard.addChecker('o', 3, 3)").failed();
}

#[cfg(unix)]
#[test]
fn at_the_prompt_numbers_lead_to_the_focus_and_reset_speaks_once() {
    let mut terminal = crate::screen::Terminal::shell(&Folder::new());
    terminal.enter("knight 1 1");
    for line in ["6 5", "6,5"] {
        let shown = terminal.enter(line).replace('\n', " ");
        assert!(
            shown.contains("`dims 6 5`") && shown.contains("`knight 6 5`"),
            "{shown}"
        );
        assert!(!shown.contains("case"), "{shown}");
    }
    for line in ["size 2; reset", "undo"] {
        assert_eq!(terminal.enter(line).matches("all boards reset").count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn at_the_prompt_a_pattern_is_expanded_unless_it_is_quoted() {
    if has_compiler("python3") {
        let home = Folder::new().with("only.py", "print(1)");
        let mut terminal = crate::screen::Terminal::shell(&home);
        assert_has(&terminal.enter("check *.py"), "checking only.py");
        assert_has(&terminal.enter("use o?ly.*"), "using only.py");
        assert_has(&terminal.enter("check '*.py'"), "*.py");
    }
}

#[test]
fn a_refused_line_that_names_a_source_file_leads_to_use_and_check() {
    let folder = Folder::new().with("main.cpp", "#include <iostream>\nusing namespace std;");
    for (line, file) in [
        ("main.cpp", "main.cpp"),
        ("test main.cpp", "main.cpp"),
        ("edit main.cpp", "main.cpp"),
        ("g++ -Wall main.cpp -o main", "main.cpp"),
        ("run main.cpp", "main.cpp"),
        ("source main.cpp", "main.cpp"),
        ("trace Board.h", "Board.h"),
        ("python3 'my knight.py'", "\"my knight.py\""),
    ] {
        let errors = folder.shell(line).failed();
        assert!(
            errors.ends_with(&format!("`use {file}` or `check {file}`.\n")),
            "{errors}"
        );
        assert!(
            !errors.contains("`expect`") && !errors.contains("`add"),
            "{errors}"
        );
    }
}

#[test]
fn help_leads_to_a_lesson_and_has_a_short_option() {
    for word in ["recursion", "Board", "jump", "tours"] {
        let lesson = format!("`learn {}`", word.to_lowercase());
        assert_has(&shell(&format!("help {word}")).ok(), &lesson);
    }
    assert_eq!(shell("save -h").ok(), shell("help save").ok());
    assert_eq!(shell("echo -h").ok(), "-h\n");
}

#[test]
fn a_reference_a_pointer_or_a_comparison_does_not_lead_to_a_copy() {
    for line in [
        "Board& r = a",
        "Board &r = a",
        "const Board & r = a",
        "Board* p = new Board()",
        "quiet Board b = *a",
        "a = &a",
        "a->print()",
        "*a.print()",
        "a == board",
        "a.numJumps(3, 3) == 1",
    ] {
        let errors = advice("Board a", line);
        assert_has(&errors, "no references, pointers or comparisons");
        assert!(!errors.contains("Did you") && !errors.contains("copy"));
    }
    assert_has(&shell("ls *.cpp").failed(), "system's shell");
    assert_has(&shell("dims 6*5").failed(), "Usage: dims");
    assert_has(&shell("g++ *.cpp").failed(), "`check ");
}

#[test]
fn advice_keeps_the_object_and_the_method_that_were_typed() {
    for (line, call) in [
        ("a.reset", "a.reset()"),
        ("a.prnt", "a.print()"),
        ("a.numJumps 3 3", "a.numJumps(3, 3)"),
        ("a.addChecker", "a.addChecker(...)"),
        ("a reset", "a.reset()"),
        ("a.show()", "a.print()"),
        ("z.addCheker('o', 3, 3)", "z.addChecker('o', 3, 3)"),
        ("quiet a.numjump(3,3)", "a.numJumps(3, 3)"),
        ("cout << a.numJumps(1, 2) << endl", "a.numJumps(1, 2)"),
        ("int n = a.numJumps(1, 2)", "a.numJumps(1, 2)"),
        ("void a.print()", "a.print()"),
        ("place o 3 3", "add o 3 3"),
    ] {
        assert_has(&advice("Board a", line), &format!("`{call}`"));
    }
}
