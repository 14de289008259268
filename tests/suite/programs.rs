//! `gridsh knight`, `gridsh boxes` and `gridsh checkers`, byte for byte.

use std::fs;
use std::io::{Read, Write};

use proptest::prelude::*;

use crate::support::*;

#[test]
fn every_case_gives_its_exact_output() {
    for program in ["knight", "boxes", "checkers"] {
        for input in files_in(&format!("tests/cases/{program}"), "in") {
            let ran = gridsh(&[program], fs::read(&input).unwrap());
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            assert_eq!((ran.status, ran.out), (0, expected), "{input:?}");
        }
    }
}

#[test]
fn the_programs_are_never_coloured() {
    assert!(
        !gridsh(&["--color", "always", "knight"], "3 3\n1 1\n")
            .ok()
            .contains('\x1b')
    );
}

#[test]
fn input_that_ends_early_is_an_error() {
    for (program, input) in [
        ("knight", ""),
        ("knight", "3 3\n9 9\n"),
        ("boxes", "1\n2\n3\n"),
    ] {
        assert_eq!(
            gridsh(&[program], input).failed(),
            "The input ended before the last answer.\n"
        );
    }
}

#[test]
fn a_side_over_the_limit_is_invalid_and_the_limit_is_named() {
    let ran = gridsh(&["knight"], "4294967296 1\n1 1\n1 1\n");
    assert!(
        ran.out
            .starts_with("Enter your board dimensions: Invalid dimensions!\n")
    );
    assert_eq!(
        (ran.status, &*ran.errors),
        (0, "A side can be at most 4,294,967,295 squares.\n")
    );
}

#[test]
fn a_box_too_large_for_64_bits_is_the_largest() {
    let huge = "9".repeat(30);
    assert!(
        gridsh(&["boxes"], format!("2\n3\n{huge}\n{huge}\n"))
            .ok()
            .ends_with(": #--\n|  \n")
    );
}

/// Sends each piece of input only after the output before it has arrived.
fn converse(program: &str, turns: &[(&str, &str)]) {
    let mut child = command(&[program]).start().unwrap();
    for (said, reply) in turns {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(said.as_bytes())
            .unwrap();
        let mut heard = vec![0; reply.len()];
        child
            .stdout
            .as_mut()
            .unwrap()
            .read_exact(&mut heard)
            .unwrap();
        assert_eq!(heard, reply.as_bytes());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn output_comes_before_each_wait() {
    let (height, width) = ("Input your desired height: ", "Input your desired width: ");
    converse(
        "boxes",
        &[
            ("", height),
            ("1\n", width),
            ("1\r", "Input square size: "),
            ("1\n1\n", "Input edge length: #\n"),
        ],
    );
    converse(
        "checkers",
        &[
            ("2\n1 1\n3 3\n4 4\n", "the number of jumps is 1\n"),
            ("1 0\n3 3\n", "the number of jumps is 0\n"),
        ],
    );
}

#[test]
fn a_bad_case_is_named_and_earlier_answers_stand() {
    for (second_case, error) in [
        (
            "0 1\n2 2\n",
            "4: case 2: A case needs at least one piece of your own: the first is the king.",
        ),
        ("1 -1\n", "4: case 2: A count cannot be negative."),
        (
            "1 0\n8 2\n",
            "5: case 2: That square is off the board: rows run from 0 to 7.",
        ),
        (
            "1 0\n2 -1\n",
            "5: case 2: That square is off the board: columns run from 0 to 7.",
        ),
        (
            "1 1\n2 3\n\n2 3\n",
            "7: case 2: There is already a piece at row 2, column 3.",
        ),
        (
            "1 0\n2 two\n",
            "5: case 2: Expected a whole number, but found `two`.",
        ),
        (
            "1 0\n2 3.5\n",
            "5: case 2: Expected a whole number, but found `3.5`.",
        ),
        (
            "1 1\n2 3\n",
            "5: case 2: The input ends early: it promised 2 cases.",
        ),
    ] {
        let ran = gridsh(&["checkers"], format!("2\n1 0\n1 2\n{second_case}"));
        assert_eq!(ran.out, "the number of jumps is 0\n");
        assert_eq!(ran.failed(), format!("<stdin>:{error}\n"));
    }
}

#[test]
fn a_title_and_a_surplus_get_warnings() {
    let ran = gridsh(&["checkers"], "Homework\n=====\n1\n1 0\n1 2\n\n1 0\n");
    let warnings = "<stdin>:1: warning: Skipped the title `Homework`, down to line 2.\n\
                    <stdin>:7: warning: The count promised 1 case, so the rest is ignored.\n";
    assert_eq!(
        (ran.status, &*ran.out, &*ran.errors),
        (0, "the number of jumps is 0\n", warnings)
    );
}

#[test]
fn a_word_in_a_one_line_file_is_not_a_title() {
    assert_has(
        &gridsh(&["checkers"], "1 1 0 2 two").failed(),
        "case 1: Expected a whole number",
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_input_crashes_a_program(
        program in prop::sample::select(&["knight", "boxes", "checkers"][..]),
        pieces in prop::collection::vec(prop_oneof![
            4 => "[0-9]( [0-9])?\n".prop_map(String::into_bytes),
            2 => "[-+ ,;#\r\n\t\u{a0}\u{feff}\x1aa.]{1,3}".prop_map(String::into_bytes),
            1 => prop::collection::vec(any::<u8>(), 1..4),
            1 => Just(b"\xff\xfe".to_vec()),
        ], 0..25),
    ) {
        let ran = gridsh(&[program], pieces.concat());
        prop_assert!(ran.status == 0 || (ran.status == 1 && !ran.errors.is_empty()), "{ran:?}");
        prop_assert!(!ran.errors.contains(|c: char| c.is_control() && c != '\n'), "{ran:?}");
    }
}
