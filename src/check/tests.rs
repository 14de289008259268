//! The judging, on programs that are functions, so that no process is started.

use std::io::Cursor;
use std::process::ExitStatus;
use std::time::Duration;

use super::examine::Examiner;
use super::exercises::{boxes, checkers, knight};
use super::program::{Ending, Error, Feed, Program, Run};
use super::report::{Report, Verdict};
use super::text::Audience;
use super::trial::{Group, Trial};
use crate::boxes::Window;
use crate::checkers::{Board, Side};
use crate::exercise::{ANSWER, BUGS, Cases};
use crate::rng::Rng;
use crate::text::Input;

impl<F: FnMut(&Feed<'_>) -> Run> Program for F {
    fn run(&mut self, feed: Feed<'_>) -> Result<Run, Error> {
        Ok(self(&feed))
    }
}

fn printing(output: impl ToString) -> Run {
    Run {
        ending: Ending::Normal,
        output: output.to_string(),
        errors: String::new(),
    }
}

fn dying(output: impl ToString, errors: &str) -> Run {
    #[cfg(unix)]
    let status = <ExitStatus as std::os::unix::process::ExitStatusExt>::from_raw(1 << 8);
    #[cfg(windows)]
    let status = <ExitStatus as std::os::windows::process::ExitStatusExt>::from_raw(1);
    Run {
        ending: Ending::Crashed(status),
        errors: errors.into(),
        ..printing(output)
    }
}

fn cases(feed: &Feed<'_>) -> Vec<Board> {
    let input = Input::new(Cursor::new(feed.input.clone()));
    let (cases, _) = Cases::start(String::new(), input, &mut std::io::sink()).unwrap();
    cases.read_all(&mut std::io::sink()).unwrap().0
}

fn answering(feed: &Feed<'_>, answer: impl Fn(&Board) -> u32) -> String {
    cases(feed)
        .iter()
        .map(|case| format!("{ANSWER}{}\n", answer(case)))
        .collect()
}

fn right(feed: &Feed<'_>) -> String {
    answering(feed, Board::answer)
}

fn examine<T: Trial>(groups: &[Group<T>], mut program: impl FnMut(&Feed<'_>) -> Run) -> Report {
    Examiner::new(&mut program, false).examine(groups).unwrap()
}

fn check_checkers(program: impl FnMut(&Feed<'_>) -> Run) -> Report {
    examine(&checkers::groups(&mut Rng::new(1), &[]), program)
}

fn failed(report: &Report) -> Vec<&str> {
    let rows = report
        .rows
        .iter()
        .filter(|row| row.verdict != Verdict::Passed);
    rows.map(|row| row.name).collect()
}

/// With its lines joined up, so that wrapping does not matter.
fn text(report: &Report) -> String {
    Vec::from_iter(
        report
            .lines(Audience::InAShell)
            .into_iter()
            .map(|(_, line)| line),
    )
    .join(" ")
}

fn is_on_rim(case: &Board) -> bool {
    case.pieces()
        .any(|(_, at)| at.row() % 7 == 0 || at.col() % 7 == 0)
}

#[test]
fn every_bug_in_every_order_fails_the_traps_and_is_named() {
    for bug in &BUGS {
        for program in bug.programs() {
            let report =
                check_checkers(|feed| printing(answering(feed, |case| program.answer(case))));
            assert!(failed(&report).contains(&"known traps"), "{}", bug.name);
            assert!(
                text(&report).contains(&format!("Likely cause: it {}.", bug.habit)),
                "{}",
                text(&report)
            );
        }
    }
}

#[test]
fn a_right_program_passes_in_every_order() {
    for program in crate::exercise::right_programs() {
        let report = check_checkers(|feed| printing(answering(feed, |case| program.answer(case))));
        assert_eq!(failed(&report), [""; 0]);
    }
}

#[test]
fn a_cause_that_does_not_fit_every_answer_is_not_named() {
    let report = check_checkers(|feed| printing(answering(feed, |case| case.answer().min(2))));
    assert!(!text(&report).contains("Likely cause") && !text(&report).contains("reset"));
    assert!(text(&report).contains("The longest run is"));
}

#[test]
fn no_case_has_more_than_twelve_pieces_a_side_and_some_need_them_all() {
    for side in [Side::Own, Side::Opponent] {
        let report = check_checkers(|feed| {
            printing(answering(feed, |case| {
                let mut short = case.clone();
                assert!(case.count(side) <= 12);
                let lost = case.pieces().filter(|piece| piece.0 == side).skip(8);
                lost.for_each(|(_, at)| short.remove_checker(at.row(), at.col()).unwrap());
                short.answer()
            }))
        });
        assert!(failed(&report).contains(&"crowded boards"));
    }
}

#[test]
fn other_words_cost_only_the_group_for_words() {
    let wordings: [fn(usize, u32) -> String; 6] = [
        |_, n| format!("The number of jumps is: {n}"),
        |_, n| format!("the number of jumps is\u{a0}{n}"),
        |case, n| format!("Case {case}: {n} jump{}", if n == 1 { "" } else { "s" }),
        |case, n| {
            format!(
                "{}Pieces? Most jumps = {n}.",
                if case == 1 { "Cases? " } else { "" }
            )
        },
        |case, n| format!("Case {case}\n7| . . |\n6| . . |\n{n}"),
        |_, n| n.to_string(),
    ];
    for wording in wordings {
        let report = check_checkers(|feed| {
            printing(String::from_iter(
                cases(feed)
                    .iter()
                    .zip(1..)
                    .map(|(case, number)| wording(number, case.answer()) + "\n"),
            ))
        });
        assert_eq!(failed(&report), ["the exact words"], "{}", text(&report));
        assert!(!text(&report).contains('\u{a0}'));
    }
}

#[test]
fn an_ending_costs_only_its_own_group_and_a_pause_none() {
    for ending in [
        dying("", "").ending,
        Ending::Hung(Duration::ZERO),
        Ending::Endless,
    ] {
        assert_eq!(
            failed(&check_checkers(|feed| Run {
                ending,
                ..printing(right(feed))
            })),
            ["ending cleanly"]
        );
    }
    let report = check_checkers(|feed| {
        if feed.adds_enter {
            printing(right(feed))
        } else {
            dying(right(feed), "EOFError")
        }
    });
    assert!(failed(&report).is_empty() && text(&report).contains("waits for Enter"));
    assert_eq!(check_checkers(|_| printing("")).passed(), 0);
}

#[test]
fn the_rim_may_be_refused_but_a_crash_or_hang_there_costs_its_group() {
    let on_the_rim = |run: Run| {
        check_checkers(|feed| {
            if cases(feed).iter().any(is_on_rim) {
                run.clone()
            } else {
                printing(right(feed))
            }
        })
    };
    let hang = Run {
        ending: Ending::Hung(Duration::ZERO),
        ..printing("")
    };
    for run in [
        dying(
            "A row must be 1 to 6: ",
            "Traceback (most recent call last):\nIndexError",
        ),
        dying("", ""),
        hang,
    ] {
        assert_eq!(failed(&on_the_rim(run)), ["pieces on row or column 0 or 7"]);
    }
    for run in [
        printing("Off limits"),
        printing("Off limits: row 0"),
        dying("", "Off limits"),
        dying("Invalid: Off limits. Again: ", "Traceback (most\nEOFError"),
    ] {
        let report = on_the_rim(run);
        assert!(failed(&report).is_empty() && text(&report).contains("Off limits"));
    }
}

#[test]
fn a_board_that_is_never_reset_costs_only_its_group_and_is_named() {
    let report = check_checkers(|feed| {
        printing(String::from_iter(
            checkers::answers_with_no_reset(&cases(feed))
                .iter()
                .map(|n| format!("{ANSWER}{n}\n")),
        ))
    });
    assert_eq!(failed(&report), ["several cases in one run"]);
    assert!(text(&report).contains("Likely cause: it never resets"));
}

#[test]
fn a_file_a_question_and_lost_input_are_told_as_such() {
    let file = check_checkers(|_| {
        dying(
            "",
            "Traceback (most\nFileNotFoundError: No such file or directory: 'cases.txt'",
        )
    });
    let lost = check_checkers(|feed| {
        if feed.is_typed {
            printing(right(feed))
        } else {
            dying("", "Exception in thread NoSuchElementException")
        }
    });
    let question =
        check_checkers(|feed| dying(right(feed) + "Again (y/n)? ", "Traceback (most\nEOFError"));
    for (report, words) in [
        (file, "`--input-file cases.txt`"),
        (lost, "loses piped input"),
        (question, "`Again (y/n)?`"),
    ] {
        let text = text(&report);
        assert!(
            text.contains(words) && !text.contains("crash") && !text.contains("trace'"),
            "{text}"
        );
    }
}

#[test]
fn a_question_of_the_exercises_own_is_not_called_a_further_one() {
    let report = examine(&boxes::groups(&mut Rng::new(1)), |feed| {
        let numbers: Result<Vec<u64>, _> = feed.input.lines().map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[height, width, size, edge]) => {
                printing(Window::new(height, width, size, edge).unwrap())
            }
            _ => dying("Height: Width: Size: Edge: ", "Traceback (most\nEOFError"),
        }
    });
    assert!(!text(&report).contains("further") && text(&report).contains("must be asked again"));
}

/// A boxes program that refuses bad answers with `message`, and passes its drawing through `mar`.
fn check_boxes(message: &str, mar: fn(String) -> String) -> Report {
    examine(&boxes::groups(&mut Rng::new(1)), |feed| {
        let read = |line: &str| line.parse().ok().filter(|&number: &u64| number > 0);
        let numbers = Vec::from_iter(feed.input.lines().filter_map(read));
        let drawing = Window::new(numbers[0], numbers[1], numbers[2], numbers[3]).unwrap();
        printing(
            format!("{message}\n").repeat(feed.input.lines().count() - 4)
                + &mar(drawing.to_string()),
        )
    })
}

#[test]
fn the_boxes_may_have_prompts_rules_and_words_of_their_own() {
    let marrings: [fn(String) -> String; 4] = [
        |boxes| format!("Edge # {boxes}"),
        |boxes| format!("Edge #{boxes}"),
        |boxes| format!("Edge #\n{boxes}"),
        |boxes| boxes + "----------\n",
    ];
    for mar in marrings {
        let report = check_boxes("Error: please type in an integer.", mar);
        assert!(
            failed(&report).is_empty() && !text(&report).contains("Note"),
            "{}",
            text(&report)
        );
    }
    let report = check_boxes("That is not a number.", |boxes| boxes);
    assert!(
        failed(&report).is_empty()
            && text(&report).contains("has `not a number.`. The input was: derp! / ")
    );
}

#[test]
fn a_wrong_drawing_of_boxes_passes_validation_and_shrinks_to_a_whole_box() {
    let report = check_boxes("Error: please type in an integer.", |boxes| {
        boxes.replace('|', ":")
    });
    assert!(
        failed(&report)
            .iter()
            .all(|name| !name.starts_with("answers"))
    );
    assert_eq!(
        report.mistakes[0].input,
        ["3 (height)", "3 (width)", "1 (size)", "1 (edge)"]
    );
    for mar in [
        |boxes: String| boxes.repeat(2),
        |boxes: String| format!("Edge: #{boxes}"),
    ] {
        assert!(failed(&check_boxes("", mar)).contains(&"a window smaller than a box"));
    }
}

/// A knight's program that lets X run up to `most_x`, and passes its drawing through `mar`.
fn check_knight(most_x: fn(u32, u32) -> u32, mar: fn(String) -> String) -> Report {
    examine(&knight::groups(&mut Rng::new(1)), |feed| {
        let (mut size, mut output) = (None, String::new());
        for line in feed.input.lines() {
            let numbers: Option<Vec<u32>> = line
                .split(' ')
                .map(|word| word.parse().ok().filter(|&number| number > 0))
                .collect();
            match (size, numbers.as_deref()) {
                (None, Some(&[columns, rows])) => size = Some((columns, rows)),
                (None, _) => output += "Invalid dimensions!\n",
                (Some((columns, rows)), Some(&[x, y]))
                    if x <= most_x(columns, rows) && y <= rows =>
                {
                    let mut board = crate::knight::Board::new(columns, rows).unwrap();
                    board.place(x.min(columns), y).unwrap();
                    return printing(output + &mar(board.to_string()));
                }
                _ => output += "Invalid position!\n",
            }
        }
        dying(output, "")
    })
}

#[test]
fn each_slip_in_the_knights_program_costs_its_own_groups() {
    let columns = |columns, _| columns;
    assert_eq!(failed(&check_knight(columns, |board| board)), [""; 0]);
    assert_eq!(
        failed(&check_knight(u32::max, |board| board)),
        ["invalid positions"]
    );
    assert_eq!(
        failed(&check_knight(columns, |board| board.replace("____", "___"))),
        ["the width of a cell"]
    );
    let report = check_knight(columns, |board| board.replace('X', "K"));
    assert!(
        failed(&report)
            .iter()
            .all(|name| !name.starts_with("invalid"))
    );
    assert!(
        !text(&examine(&knight::groups(&mut Rng::new(1)), |_| printing(
            "Hello"
        )))
        .contains("dimension of 0")
    );
}
