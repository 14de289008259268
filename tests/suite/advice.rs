//! Where a refused line leads a newcomer.

use crate::support::*;

/// The last line of the error, after these commands have chosen the focus.
fn advice(set_up: &str, line: &str) -> (String, String) {
    let errors = shell(&format!("quiet {set_up}\n{line}")).failed();
    let last = errors.lines().last().unwrap().to_owned();
    (errors, last)
}

#[test]
fn a_refusal_ends_with_the_commands_of_the_board_in_focus() {
    for (board, line, wanted) in [
        ("checkers", "place o 7 7", " add "),
        ("checkers", "rm 6 6", " remove "),
        ("knight", "board 6 5", " dims "),
        ("knight", "start 4 2", " knight "),
        ("knight", "add 4 2", " knight "),
        ("boxes", "square size 3", " size "),
        ("boxes", "set width 30", " width "),
        ("boxes", "height=10", " height "),
    ] {
        let (errors, last) = advice(&format!("print {board}"), line);
        assert_has(&last, wanted);
        assert!(last.len() <= 80);
        for astray in ["`tour`", "`learn`", "`print`", "system's shell"] {
            assert!(!errors.contains(astray), "{errors}");
        }
        // The advice is safe to follow, from left to right.
        shell(&last.split_once("try: ").unwrap().1.replace(',', ";")).ok();
    }
}

#[test]
fn a_mistake_on_the_board_in_focus_gets_no_list() {
    assert!(!advice("print knight", "dims 0 5").0.contains("try:"));
}

#[test]
fn a_line_that_is_not_for_the_board_in_focus_gets_no_list() {
    for line in [
        "add o 3 3",
        "add o 3",
        "pwd",
        "remove 1 1",
        "hello",
        "jmups",
    ] {
        let (errors, _) = advice("add o 3 3; quiet print boxes", line);
        assert!(!errors.contains("try:"), "{errors}");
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
        ("Board b; b = a", "`Board b = NAME`"),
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
    assert_has(&advice("add o 3 3; quiet step", "back").0, "`step back`");
    assert_has(&advice("add o 3 3", "back").0, "`undo`");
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
