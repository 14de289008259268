//! How gridsh ends when Unix tells it to.

use crate::check::LEARNER;
use crate::screen::*;
use crate::support::*;

#[test]
fn ctrl_c_stops_the_loop_that_gridsh_is_in() {
    let line = "exec bash -c 'for i in 1 2; do echo round $i; gridsh knight; done'";
    let mut terminal = Terminal::start(&Folder::new(), line, 80, 24);
    terminal.sees("dimensions:").press(CTRL_C).status();
    assert!(!terminal.text().contains("round 2"));
}

#[test]
fn a_fatal_signal_leaves_the_terminal_as_it_was() {
    use rustix::process::{Pid, Signal, kill_process};
    let home = Folder::new();
    let line =
        "stty -g > before; sh -c 'echo $$ > pid; exec gridsh'; echo status $?; stty -g > after";
    let mut terminal = Terminal::start(&home, line, 80, 24).at_prompt();
    let pid = Pid::from_raw(home.read("pid").trim().parse().unwrap()).unwrap();
    kill_process(pid, Signal::TERM).unwrap();
    terminal.sees("status 143").status();
    assert_eq!(home.read("after"), home.read("before"));
    assert!(!terminal.screen().bracketed_paste());
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_so() {
    if !has_compiler("rustc") {
        return;
    }
    let program = format!("kill -HUP $PPID; exec '{}' knight none", LEARNER.display());
    let mut nohup = std::process::Command::new("nohup");
    nohup.args([
        GRIDSH,
        "check",
        "knight",
        "--timeout",
        "60",
        "--",
        "sh",
        "-c",
        &program,
    ]);
    assert!(output_of(&mut nohup).ends_with("passed 8 of 8\n"));
}
