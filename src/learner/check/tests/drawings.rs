//! Marking and explaining programs for the knight and the boxes.

use super::*;
use crate::boxes::Window;
use crate::learner::check::exercises::{boxes, dialogue::Transcript, knight};
use crate::learner::check::trial::Group;

#[test]
fn a_report_does_not_ask_for_a_message_that_is_not_required() {
    let report = examine(&boxes::plan(&mut Rng::new(1)), |feed| {
        if feed.input.lines().any(str::is_empty) {
            return dying("", "Traceback (most\nValueError");
        }
        printing(boxes_output(
            feed,
            "Error: please type in an integer.",
            |boxes| boxes,
        ))
    });
    let wanted = "An empty line must get the same question again.";
    assert!(text(&report).contains(wanted), "{}", text(&report));
}

/// A boxes program that refuses bad answers with `message`, and passes its drawing through `mar`.
fn boxes_output(feed: &Feed<'_>, message: &str, mar: fn(String) -> String) -> String {
    let read = |line: &str| line.parse().ok().filter(|&number: &u64| number > 0);
    let numbers: Vec<_> = feed.input.lines().filter_map(read).collect();
    let drawing = Window::new(numbers[0], numbers[1], numbers[2], numbers[3]).unwrap();
    format!("{message}\n").repeat(feed.input.lines().count() - 4) + &mar(drawing.to_string())
}

fn check_boxes(message: &str, mar: fn(String) -> String) -> Report {
    let plan = boxes::plan(&mut Rng::new(1));
    examine(&plan, |feed| printing(boxes_output(feed, message, mar)))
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
            && text(&report).contains("an integer.` The input was: derp! / ")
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
        report.explained.as_ref().unwrap().1.input,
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
fn knight_program(
    most_x: fn(u32, u32) -> u32,
    mar: fn(String) -> String,
) -> impl FnMut(&Feed<'_>) -> Run {
    move |feed| {
        let mut size = None;
        let mut output = String::new();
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
        dying(output, "EOFError")
    }
}

fn check_knight(most_x: fn(u32, u32) -> u32, mar: fn(String) -> String) -> Report {
    examine(&knight::plan(&mut Rng::new(1)), knight_program(most_x, mar))
}

#[test]
fn the_knights_own_words_for_a_bad_answer_earn_only_a_note() {
    let mut program = knight_program(|columns, _| columns, |board| board);
    let report = examine(&knight::plan(&mut Rng::new(1)), |feed| {
        printing(program(feed).output.replace("Invalid", "Ungültige"))
    });
    assert!(failed(&report).is_empty() && text(&report).contains("lacks the exercise's message"));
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
        !text(&examine(&knight::plan(&mut Rng::new(1)), |_| printing(
            "Hello"
        )))
        .contains("dimension of 0")
    );
}

#[test]
fn a_slip_gets_one_mark_under_every_seed() {
    for seed in swept(0..40) {
        let plan = knight::plan(&mut Rng::new(seed));
        let narrow_margin =
            knight_program(|columns, _| columns, |board| board.replace("\n ", "\n"));
        assert!(failed(&examine(&plan, narrow_margin)).contains(&"random boards"));
        let no_last_column = knight_program(|columns, _| columns - 1, |board| board);
        assert_eq!(
            failed(&examine(&plan, no_last_column)),
            [
                "boards that are not square",
                "invalid positions",
                "random boards"
            ]
        );
    }
}

#[test]
fn a_wide_drawing_is_cut_so_that_its_difference_stays_in_view() {
    let trial = Transcript::new(&["125 8", "7 7"], crate::exercise::knight).unwrap();
    let plan = Plan {
        ordinary: vec![trial.clone()],
        groups: vec![Group::new("wide", [trial])],
    };
    let program = knight_program(
        |columns, _| columns,
        |board| board.replace(" 120 ", " 12O "),
    );
    let report = examine(&plan, program);
    assert!(text(&report).contains("12O"), "{}", report.text());
}

#[test]
fn a_missing_bottom_border_is_not_blamed_on_the_top_one() {
    let marrings: [fn(String) -> String; 2] = [
        |board| board[..=board.rfind('|').unwrap()].to_owned(),
        |board| board[..=board.rfind('|').unwrap()].to_owned() + "\n   1\n",
    ];
    for mar in marrings {
        let report = check_knight(|columns, _| columns, mar);
        let mut program = knight_program(|columns, _| columns, mar);
        let after_a_prompt = examine(&knight::plan(&mut Rng::new(1)), |feed| {
            printing(format!("Position: {}", program(feed).output))
        });
        for report in [report, after_a_prompt] {
            let explanation = &report.explained.as_ref().unwrap().1;
            let difference = explanation.difference.as_ref().unwrap();
            let bottom_border = difference.expected.len() - 2;
            assert_eq!(difference.row(), bottom_border, "{}", text(&report));
        }
    }
}

#[test]
fn a_loop_after_the_drawing_costs_only_the_ending_and_is_never_counted() {
    let mut program = knight_program(|columns, _| columns, |board| board);
    let mut random = fastrand::Rng::with_seed(1);
    let report = examine(&knight::plan(&mut Rng::new(1)), |feed| {
        let tail = "Invalid dimensions!\nInvalid position!\n".repeat(random.usize(1..50));
        let endings = [Ending::Endless, Ending::Hung(Duration::ZERO)];
        Run {
            ending: endings[random.usize(..2)],
            ..printing(program(feed).output + &tail)
        }
    });
    assert_eq!(failed(&report), ["ending cleanly"]);
    assert!(!text(&report).contains("Note"), "{}", report.text());
}

#[test]
fn boards_that_are_not_square_are_tried_in_their_far_corners() {
    let report = check_knight(u32::min, |board| board);
    assert!(failed(&report).contains(&"boards that are not square"));
}

#[test]
fn a_program_that_never_ends_is_not_stopped_in_the_middle_of_its_drawing() {
    let mut program = knight_program(|columns, _| columns, |board| board);
    let mut tried = 0;
    examine(&knight::plan(&mut Rng::new(1)), |feed| {
        let output = program(feed).output;
        if let Some(is_enough) = feed.is_enough {
            let (all_but_the_last_line, _) = output.trim_end().rsplit_once('\n').unwrap();
            assert!(is_enough(&printing(&output)) && !is_enough(&printing(all_but_the_last_line)));
            tried += 1;
        }
        Run {
            ending: Ending::Endless,
            ..printing(output)
        }
    });
    assert!(tried > 10);
}
