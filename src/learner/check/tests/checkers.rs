//! Marking and explaining checkers programs.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::LazyLock;
use std::time::Duration;

use super::*;
use crate::checkers::{Board, Side};
use crate::exercise::{ANSWER, BUGS, Buggy, Cases};
use crate::learner::check::exercises::{checkers, diagnosis};
use crate::text::Input;

fn cases(feed: &Feed<'_>) -> Vec<Board> {
    let input = Input::new(Cursor::new(feed.input.clone()));
    let (cases, _) = Cases::start(String::new(), input, &mut std::io::sink()).unwrap();
    cases.read_all(&mut std::io::sink()).unwrap().0
}

pub(super) fn answering(feed: &Feed<'_>, answer: impl Fn(&Board) -> u32) -> String {
    cases(feed)
        .iter()
        .map(|case| format!("{ANSWER}{}\n", answer(case)))
        .collect()
}

fn right(feed: &Feed<'_>) -> String {
    answering(feed, Board::answer)
}

pub(super) fn check_checkers(program: impl FnMut(&Feed<'_>) -> Run) -> Report {
    static PLAN: LazyLock<Plan<checkers::Checkers>> =
        LazyLock::new(|| checkers::plan(&mut Rng::new(1), &[]));
    examine(&PLAN, program)
}

pub(super) fn check_buggy(program: Buggy) -> Report {
    check_checkers(|feed| printing(answering(feed, |case| program.answer(case))))
}

fn is_on_rim(case: &Board) -> bool {
    case.pieces()
        .any(|(_, at)| at.row() % 7 == 0 || at.col() % 7 == 0)
}

fn if_on_rim<T>(case: &Board, then: T, otherwise: T) -> T {
    if is_on_rim(case) { then } else { otherwise }
}

/// A program that is right, but makes this `run` for any input with a piece on the rim.
fn on_the_rim(feed: &Feed<'_>, run: Run) -> Run {
    if cases(feed).iter().any(is_on_rim) {
        return run;
    }
    printing(right(feed))
}

fn waiting_for_enter(feed: &Feed<'_>) -> Run {
    if feed.adds_enter {
        return printing(right(feed));
    }
    dying(right(feed), "EOFError")
}

fn hanging() -> Run {
    let ending = Ending::Hung(Duration::ZERO);
    Run {
        ending,
        ..printing("")
    }
}

#[test]
fn the_order_of_the_groups_changes_no_mark() {
    let programs: [&dyn Fn(&Feed<'_>) -> Run; 6] = [
        &|feed| printing(never_resetting(feed)),
        &|feed| printing(right(feed).replace(ANSWER, "Jumps: ")),
        &|feed| on_the_rim(feed, printing("Nein")),
        &waiting_for_enter,
        &|feed| on_the_rim(feed, dying(right(feed), "")),
        &|_| hanging(),
    ];
    let mut plan = checkers::plan(&mut Rng::new(1), &[]);
    let mut random = fastrand::Rng::with_seed(1);
    for program in programs {
        let marks = |plan: &Plan<_>| {
            let rows = examine(plan, program).rows.into_iter();
            rows.map(|row| (row.name, (row.phrase(), row.notes.len())))
                .collect::<BTreeMap<_, _>>()
        };
        let first = marks(&plan);
        for _ in 0..6 {
            random.shuffle(&mut plan.groups);
            assert_eq!(marks(&plan), first);
        }
    }
}

#[test]
fn a_slip_gets_one_mark_under_every_seed() {
    for seed in swept(2..12) {
        let plan = checkers::plan(&mut Rng::new(seed), &[]);
        let crowded: Vec<_> = plan.groups[4]
            .trials
            .iter()
            .flat_map(|trial| trial.0.clone())
            .collect();
        assert!(BUGS.iter().all(|bug| bug.is_caught_by(&crowded)));
    }
}

#[test]
fn a_right_program_passes_in_every_order() {
    for program in swept(crate::exercise::right_programs()) {
        let report = check_buggy(program);
        assert!(failed(&report).is_empty() && !text(&report).contains("Note"));
    }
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
    let wordings: [fn(usize, u32) -> String; 10] = [
        |_, n| {
            format!(
                "There {} {n} salto{}",
                if n == 1 { "is" } else { "are" },
                if n == 1 { "" } else { "s" }
            )
        },
        |case, n| format!("{n} hops\nEnd of case {case}"),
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
        |case, n| format!("{n} jumps in case {case}"),
        |case, n| format!("Case {case}: {n} from (3,{})", case % 4),
    ];
    for wording in wordings {
        let report = check_checkers(|feed| {
            printing(
                cases(feed)
                    .iter()
                    .zip(1..)
                    .map(|(case, number)| wording(number, case.answer()) + "\n")
                    .collect::<String>(),
            )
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
    let repeats = check_checkers(|feed| Run {
        ending: Ending::Endless,
        ..printing(right(feed).repeat(9))
    });
    assert_eq!(failed(&repeats), ["ending cleanly"]);
    let report = check_checkers(waiting_for_enter);
    assert!(failed(&report).is_empty() && text(&report).contains("waits for Enter"));
    assert_eq!(check_checkers(|_| printing("")).passed(), 0);
}

#[test]
fn the_rim_may_be_refused_but_a_crash_or_hang_there_costs_its_group() {
    let on_the_rim = |run: Run| check_checkers(|feed| on_the_rim(feed, run.clone()));
    for run in [
        dying(
            "A row must be 1 to 6: ",
            "Traceback (most recent call last):\nIndexError",
        ),
        dying("", ""),
        hanging(),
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

fn never_resetting(feed: &Feed<'_>) -> String {
    let answers = diagnosis::answers_with_no_reset(&cases(feed));
    answers.iter().map(|n| format!("{ANSWER}{n}\n")).collect()
}

#[test]
fn only_answers_that_show_old_pieces_are_blamed_on_the_board() {
    let report = check_checkers(|feed| printing(never_resetting(feed)));
    assert_eq!(failed(&report), ["several cases in one run"]);
    assert!(text(&report).contains("keeps the pieces of earlier cases"));

    let report = check_checkers(|feed| {
        let best = std::cell::Cell::new(0);
        printing(answering(feed, |case| {
            best.set(best.get().max(case.answer()));
            best.get()
        }))
    });
    assert_eq!(failed(&report), ["several cases in one run"]);
    assert!(
        text(&report).contains("Is something left over") && !text(&report).contains("pieces of")
    );
}

#[test]
fn any_new_message_on_the_rim_is_a_refusal_but_a_debugging_board_is_not() {
    let saying = |words: fn(&Board) -> String| {
        check_checkers(|feed| {
            let answer = |case: &Board| if_on_rim(case, 0, case.answer());
            let output = |case: &Board| format!("{}{ANSWER}{}\n", words(case), answer(case));
            printing(cases(feed).iter().map(output).collect::<String>())
        })
    };
    let messages: [fn(&Board) -> String; 3] = [
        |case| if_on_rim(case, "Invalid square\n", "").into(),
        |case| if_on_rim(case, "越界\n", "Fine\n").into(),
        |case| format!("{case}{}", if_on_rim(case, "???\n", "")),
    ];
    for report in messages.map(saying) {
        assert!(failed(&report).is_empty() && text(&report).contains("Note"));
    }
    let boards: [fn(&Board) -> String; 2] = [Board::to_string, |case| {
        case.to_string().replace(' ', "").replace('.', "e")
    }];
    for report in boards.map(saying) {
        assert_eq!(failed(&report), ["pieces on row or column 0 or 7"]);
    }
}

#[test]
fn a_missing_line_end_or_loop_is_not_called_a_leftover() {
    let report = check_checkers(|feed| printing(right(feed).replace('\n', "")));
    assert_eq!(failed(&report), ["the exact words"]);
    let report = check_checkers(|feed| printing(right(feed).lines().next().unwrap()));
    assert!(text(&report).contains("fewer answers") && !text(&report).contains("left over"));
}

#[test]
fn a_number_that_is_no_answer_is_never_expected() {
    for output in ["columns 0 1 2 3 4 5 6 7\n", "0 1 2 7\n0 1 2 7\n"] {
        let text = text(&check_checkers(|_| printing(output)));
        assert!(
            text.contains("printed no answer") && !text.contains("is 7"),
            "{text}"
        );
    }
    let text = text(&check_checkers(|feed| {
        printing(answering(feed, |_| 46).replace("46", "-46"))
    }));
    assert!(
        text.contains("ok    the exact words") && text.contains("is -46"),
        "{text}"
    );
}

#[test]
fn a_long_line_is_cut_so_that_its_difference_stays_in_view() {
    let long = format!(" and so on{}!\n", " and on".repeat(40));
    let report = check_checkers(|feed| printing(right(feed).replace('\n', &long)));
    assert!(
        text(&report).contains("is 0 and so on"),
        "{}",
        report.text()
    );
}

#[test]
fn a_file_and_a_question_are_told_as_such() {
    let file = check_checkers(|_| {
        dying(
            "",
            "Traceback (most\nFileNotFoundError: No such file or directory: 'cases.txt'",
        )
    });
    let question =
        check_checkers(|feed| dying(right(feed) + "Again (y/n)? ", "Traceback (most\nEOFError"));
    for (report, words) in [
        (file, "`--input-file cases.txt`"),
        (question, "It printed: Again (y/n)?"),
    ] {
        let text = text(&report);
        assert!(text.contains(words) && !text.contains("trace'"), "{text}");
    }
}
