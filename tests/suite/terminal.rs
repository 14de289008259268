//! The shell at a terminal. Every test waits on what the screen shows.

use crate::screen::*;
use crate::support::*;

#[test]
fn it_greets_goes_on_after_an_error_and_leaves_with_status_0() {
    let mut terminal = Terminal::shell(&Folder::new());
    let greeting = terminal.text();
    assert!(
        greeting.lines().count() == 3
            && greeting.contains("`help`")
            && greeting.contains("`learn`")
    );
    assert_eq!(
        terminal.enter("undo"),
        "There is nothing to undo.\n  undo\n  ^^^^\n"
    );
    assert_eq!(terminal.press(CTRL_D).status(), 0);
}

#[test]
fn a_changed_board_is_drawn_once_with_a_caption() {
    let home = Folder::new().with("two.gsh", "add x 1 1\nadd x 2 2\n");
    let mut terminal = Terminal::shell(&home);
    let mut session = String::new();
    for (line, caption) in [
        ("add o 4 2", "o at row 4, column 2"),
        (
            "add x 5 3; add x 0 1",
            "x at row 5, column 3; x at row 0, column 1",
        ),
        ("undo", "undone: x at row 0, column 1"),
        ("knight 4 2", "knight at column 4, row 2"),
        ("dims 6 5", "new 6×5 board, knight removed"),
        ("source two.gsh", "changed by two.gsh"),
        ("reset checkers", "checkers reset"),
    ] {
        session += &format!("{}\n", line.replace("knight 4", "quiet knight 4"));
        let board = home.shell(&format!("{session}print")).ok();
        assert_eq!(terminal.enter(line), format!("{caption}\n{board}"));
    }
    assert_eq!(terminal.enter("add o 1 1; print").matches("7|").count(), 1);
    assert_eq!(terminal.enter("quiet size 3"), "");
    assert_eq!(terminal.line(), "boxes> ");
}

#[test]
fn a_drawing_too_big_for_the_window_is_one_line_unless_asked_for() {
    let mut terminal = Terminal::start(&Folder::new(), "exec gridsh", 44, 200).at_prompt();
    assert_eq!(
        terminal.enter("dims 20 5"),
        "new 20×5 board\nToo big to show: `print knight` draws it.\n"
    );
    assert_has(
        &terminal.enter("quiet knight 1 1; moves"),
        "  move 2 3, then 5 onward\n",
    );
    assert_has(&terminal.enter("print"), "1|   X ___");
    assert_has(&terminal.enter("height 200"), "`print boxes`");
    assert_has(&terminal.enter("help"), "\n  quit ");
}

#[test]
fn tab_completes_commands_keywords_files_and_squares() {
    let home = Folder::new()
        .with("my files/week one.gsh", "echo found")
        .with("my files/week two.gsh", "");
    let mut terminal = Terminal::shell(&home);
    terminal.enter("quiet add o 3 4 x 4 5; quiet knight 1 1; quiet print checkers");
    for (keys, line) in [
        ("jumps\t3\t", "jumps 3 4 "),
        ("jump \t", "jump 5 6 "),
        ("add x 1 1 o 3 0 7 7\t", "add x 1 1 o 3 0 7 7 "),
        ("random 3 \t", "random 3 --seed "),
        ("export a.svg --force pat\t", "export a.svg --force path "),
        ("help exe\t", "help exercises "),
        ("quiet pr\tk\t", "quiet print knight "),
        ("echo; remove 3 \t", "echo; remove 3 4 "),
        ("move 2\t", "move 2 3 "),
        ("tour 1 1 \t", "tour 1 1 closed "),
        ("learn rec\t", "learn recursion "),
        ("source my\t\t", "source \"my files/week \""),
        ("source my\t\to\t", "source \"my files/week one.gsh\" "),
    ] {
        terminal
            .press(CTRL_U)
            .press(keys)
            .sees_line(&format!("checkers> {line}"));
    }
    assert!(terminal.enter("").starts_with("found\n"));
    terminal.press("move \t").sees("2 3  3 2");
}

#[test]
fn a_hint_is_dim_and_is_never_inserted() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal.press("add").sees("checkers> add o|x ROW COL");
    terminal.press(" o 3").sees("checkers> add o 3 COL");
    let (row, col) = terminal.screen().cursor_position();
    assert!(terminal.screen().cell(row, col + 1).unwrap().dim());
    assert_has(&terminal.press(RIGHT).enter(" 4"), "o at row 3, column 4");
}

#[test]
fn ctrl_c_clears_the_line() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal
        .press("add o 1")
        .sees_line("checkers> add o 1")
        .press(CTRL_C)
        .sees_line("checkers> ");
    assert_eq!(terminal.enter("echo clean"), "clean\n");
}

#[test]
fn ctrl_c_stops_a_running_command_and_keeps_the_session() {
    let tours = format!(
        "echo begun\nbatch cases\ndims 9000 9000\n{}",
        "quiet tour 1 1\n".repeat(1000)
    );
    let home = Folder::new().with("tours", tours).with("cases", "0");
    for (line, sign) in [
        ("boxes 99999999999 60 8 4; add x 1 1", "#------#"),
        ("source tours", "begun"),
    ] {
        let mut terminal =
            Terminal::start(&home, "exec gridsh -i -c 'add o 3 3'", 80, 24).at_prompt();
        terminal
            .press(line)
            .press("\r")
            .sees(sign)
            .press(CTRL_C)
            .sees("Interrupted.\ncheckers>");
        terminal.clear();
        assert_eq!(terminal.enter("status"), shell("add o 3 3; status").ok());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_stops_a_command_that_is_waiting_for_input() {
    let mut terminal =
        Terminal::start(&Folder::new(), "mkfifo pipe; exec gridsh", 80, 24).at_prompt();
    for line in ["source pipe", "batch /dev/stdin"] {
        terminal.clear();
        terminal
            .press(format!("echo waiting; {line}\r"))
            .sees("\nwaiting");
        terminal.press(CTRL_C).sees("Interrupted.\ncheckers>");
    }
}

#[test]
fn a_paste_runs_line_by_line_and_its_board_comes_before_its_answer() {
    let home = Folder::new();
    let mut terminal = Terminal::shell(&home);
    let shown = terminal.enter("\x1b[200~add o 3 3\r\radd x 4 4\rjumps\x1b[201~");
    assert_has(&shown, "o at row 3, column 3; x at row 4, column 4\n");
    assert!(shown.ends_with("6 7\nthe number of jumps is 1\n"));
    assert_eq!(shown.matches("7|").count(), 1);
    assert_eq!(home.read(HISTORY), "add o 3 3\nadd x 4 4\njumps\n");
}

#[test]
fn typing_ahead_is_not_lost() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal
        .press("quiet add o 3 3\rquiet add x 4 4\rjumps\r")
        .sees("the number of jumps is 1");
}

#[test]
fn bytes_that_are_not_text_do_not_end_the_shell() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal
        .press(b"\xff")
        .sees("not UTF-8")
        .sees_line("checkers> ");
    assert_eq!(terminal.enter("echo fine"), "fine\n");
}

#[test]
fn the_pieces_and_squares_differ_in_colour_unless_that_is_declined() {
    let styles = |launch: &str| {
        let line = format!("{launch} -c 'add o 7 1; add o 7 3; add x 7 5; print'");
        let mut terminal = Terminal::start(&Folder::new(), &line, 80, 24);
        assert_eq!(terminal.status(), 0);
        let cell = |col: u16| terminal.screen().cell(1, 3 + 2 * col).unwrap();
        let styles = [0, 1, 3, 5, 7]
            .map(|col| format!("{:?} {:?}", cell(col).fgcolor(), cell(col).bgcolor()));
        std::collections::BTreeSet::from(styles).len()
    };
    assert_eq!(styles("gridsh"), 5);
    assert_eq!(styles("NO_COLOR=1 gridsh --color always"), 5);
    for launch in [
        "NO_COLOR=1 gridsh",
        "TERM=dumb gridsh",
        "CLICOLOR=0 gridsh",
        "gridsh --color never",
    ] {
        assert_eq!(styles(launch), 1, "{launch}");
    }
}

#[test]
fn it_works_on_a_dumb_terminal() {
    let mut terminal = Terminal::start(&Folder::new(), "TERM=dumb exec gridsh", 80, 99).at_prompt();
    assert_has(&terminal.enter("add o 3 3"), "3| . . . O . . . . |");
    assert_eq!(
        terminal
            .press("lost")
            .sees("lost")
            .press(CTRL_C)
            .sees("lost^C\ncheckers>")
            .sees_line("checkers> ")
            .enter("jumps"),
        "the number of jumps is 0\n"
    );
    assert_eq!(terminal.press(CTRL_D).status(), 0);
}

#[test]
fn output_piped_to_tee_is_plain_and_the_prompt_still_edits() {
    let home = Folder::new();
    let mut terminal = Terminal::start(&home, "gridsh | tee log", 80, 99);
    terminal
        .sees("checkers>")
        .press("add o 3 3\r")
        .sees("3| . . . O")
        .press("jumps\t\rquit\r");
    assert_eq!(terminal.status(), 0);
    let log = home.read("log");
    assert!(
        log.ends_with("   0 1 2 3 4 5 6 7\nthe number of jumps is 0\n")
            && !log.contains(['\x1b', '>']),
        "{log}"
    );
}

#[test]
fn the_session_outlives_a_tee_that_ctrl_c_has_ended() {
    // The trap keeps `sh` alive, as an interactive shell would stay.
    let line = "trap : INT; gridsh -i -c 'add o 3 3' | tee /dev/null";
    let mut terminal = Terminal::start(&Folder::new(), line, 80, 24);
    terminal
        .sees("checkers>")
        .press("boxes 99999999999 60 8 4\r");
    terminal
        .sees("#------#")
        .wait_until("a screenful", |t| !t.text().contains("checkers>"));
    terminal.press(CTRL_C).sees("checkers>");
    // gridsh may find that `tee` has gone only when it next writes.
    terminal
        .press("echo\recho\rjumps\r")
        .sees("the number of jumps is 0");
    assert_has(&terminal.text(), "results now go to standard error");
}

#[test]
fn it_stays_after_a_failed_file_with_the_state_reached() {
    let mut terminal = Terminal::start(
        &Folder::new(),
        "exec gridsh -i -c 'add o 3 3; nope'",
        80,
        24,
    )
    .at_prompt();
    assert_eq!(terminal.enter("jumps"), "the number of jumps is 0\n");
    assert_eq!(terminal.press("quit\r").status(), 0);
}

#[test]
fn the_checkers_program_exits_after_its_last_case() {
    let mut terminal = Terminal::start(&Folder::new(), "exec gridsh checkers", 80, 24);
    assert_eq!(
        terminal
            .press("1\r1 1\r3 3\r4 4\r")
            .sees("the number of jumps is 1")
            .status(),
        0
    );
}

#[test]
fn enter_repeats_step_until_the_walk_ends() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal.enter("quiet add o 3 3; quiet add x 4 4; step");
    for step in 2..=4 {
        assert!(
            terminal
                .enter("")
                .starts_with(&format!("Step {step} of 4\n"))
        );
    }
    assert_eq!(terminal.enter(""), "");
    terminal.enter("step back");
    assert!(terminal.enter("").starts_with("Step 2 of 4\n"));
    terminal.enter("status");
    assert_eq!(terminal.enter(""), "");
}

#[test]
fn the_rest_of_an_earlier_line_is_suggested_and_the_right_arrow_takes_it() {
    let mut terminal = Terminal::shell(&Folder::new().with(HISTORY, "echo one two\n"));
    terminal.press("ec").sees("checkers> echo one two");
    assert_eq!(terminal.press(RIGHT).enter(" three"), "one two three\n");
}

#[test]
fn files_say_what_they_did_and_messages_wrap_between_words() {
    let home = Folder::new()
        .with("bad", "add x 1 1; nope")
        .with("idle", "");
    let mut terminal = Terminal::start(&home, "exec gridsh", 40, 99).at_prompt();
    assert_has(&terminal.enter("save a"), "Saved the boards to a.");
    assert_eq!(
        terminal.enter("source idle"),
        "Ran idle, which changed nothing.\n"
    );
    assert_has(&terminal.enter("source bad"), "bad was taken back");
    assert!(
        terminal
            .enter("jumps")
            .starts_with("There is no king: you have no piece on\nthe board.")
    );
    terminal
        .press("clear\r")
        .wait_until("a clear screen", |t| t.text() == "checkers>");
}

#[test]
fn with_no_colour_a_hint_does_not_look_typed() {
    let mut terminal =
        Terminal::start(&Folder::new(), "NO_COLOR=1 exec gridsh", 80, 24).at_prompt();
    terminal
        .press("add o")
        .sees("checkers> add o   (then: ROW COL)");
}

#[test]
fn what_a_command_prints_is_on_the_screen_before_the_next_begins() {
    let tours = "quiet tour 1 1;".repeat(1000);
    let line = format!("exec gridsh -c 'echo begun; dims 9000 9000; {tours}'");
    Terminal::start(&Folder::new(), &line, 80, 24).sees("begun");
}

#[test]
fn output_sent_to_a_file_is_never_shortened() {
    let home = Folder::new();
    let mut terminal = Terminal::start(&home, "exec gridsh > log", 40, 10);
    assert_eq!(
        terminal
            .sees("checkers>")
            .press("dims 30 30\rquit\r")
            .status(),
        0
    );
    assert_has(&home.read("log"), &shell("dims 30 30; print").ok());
}

#[test]
fn a_terminal_that_cannot_be_read_is_reported() {
    let mut terminal = Terminal::start(&Folder::new(), "exec gridsh 0>/dev/tty", 80, 24);
    assert_eq!(terminal.sees("Cannot use the terminal").status(), 1);
}

#[test]
fn a_terminal_that_was_left_non_blocking_still_gives_a_prompt() {
    if has_compiler("python3") {
        let launch = "python3 -c 'import os; os.set_blocking(0, False)'; exec gridsh";
        let mut terminal = Terminal::start(&Folder::new(), launch, 80, 24).at_prompt();
        assert_eq!(terminal.enter("echo here"), "here\n");
    }
}
