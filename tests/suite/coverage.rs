//! `coverage`, and the catalogue of bugs behind it.

use crate::support::*;

fn caught(report: &str) -> Vec<&str> {
    let names = report
        .lines()
        .filter_map(|line| line.strip_prefix("caught")?.split_whitespace().next());
    names.collect()
}

#[test]
fn the_sample_catches_five_and_the_test_plan_all_ten() {
    let sample = shell("coverage examples/sample.in").ok();
    assert_eq!(
        caught(&sample),
        [
            "one-way",
            "no-turn",
            "no-recursion",
            "adds-branches",
            "no-edge"
        ]
    );
    assert_has(&sample, "\nmissed  king-behind     needs a circle");
    assert!(sample.ends_with("\ncatches 5 of 10\n") && sample.lines().count() <= 12);
    shell("expect 10 coverage examples/test-plan.gsh").ok();
}

#[test]
fn a_bug_is_caught_only_in_every_order_and_form() {
    for (bug, missing, catching, answers) in [
        (
            "one-way",
            "o 3 3 x 4 4",
            "x 4 6",
            "0 or 1. The right answer is 2",
        ),
        (
            "no-turn",
            "o 1 1 x 2 2 4 4",
            "x 6 4",
            "2. The right answer is 3",
        ),
        (
            "no-recursion",
            "o 1 1 x 2 2",
            "x 4 4",
            "1. The right answer is 2",
        ),
        (
            "first-branch",
            "o 0 2 x 1 1 1 3 3 3",
            "x 3 5 5 1",
            "1 or 2. The right answer is 3",
        ),
        (
            "adds-branches",
            "o 3 3 x 4 4",
            "x 2 2",
            "2. The right answer is 1",
        ),
        (
            "king-behind",
            "o 2 3 x 3 2 5 2 5 4",
            "x 3 4",
            "3. The right answer is 4",
        ),
        ("own-side", "o 3 3", "o 4 4", "1. The right answer is 0"),
        (
            "lands-on-pieces",
            "o 3 3 x 4 4",
            "o 5 5",
            "1. The right answer is 0",
        ),
        (
            "no-edge",
            "o 3 3 x 4 4",
            "x 6 6",
            "1. The right answer is 2",
        ),
    ] {
        let out = shell(&format!(
            "add {missing}; expect 0 coverage --bug {bug}; add {catching}; coverage --bug {bug}"
        ))
        .ok();
        assert_has(
            &out,
            &format!("\nSuch a program answers {answers}.\ncatches 1 of 1\n"),
        );
    }
    let circle = "add o 2 3 x 3 2 3 4 3 6 1 6 1 4; coverage --bug no-put-back";
    assert_has(
        &shell(circle).ok(),
        "answers 4 or 5. The right answer is 5.\ncatches 0 of 1\n",
    );
}

#[test]
fn a_plan_runs_in_a_session_of_its_own_and_writes_nothing() {
    let folder = Folder::new().with(
        "plan",
        "echo unseen; add o 3 3 x 4 4 6 6; expect 2 jumps; save a; export b.svg; quit",
    );
    let out = folder
        .shell("add x 3 3; coverage plan; status; undo; expect error undo")
        .ok();
    assert!(
        out.contains("0 o, 1 x")
            && !out.contains("unseen")
            && out.ends_with("\n1 expectation held\n")
    );
    assert_eq!(caught(&out), ["no-recursion", "no-edge"]);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_bad_file_gets_the_error_of_source_or_batch() {
    for (text, command) in [
        ("add o 1 1\nexpect 3 jumps\n", "source"),
        ("ad o 1 1\n", "source"),
        ("source f\n", "source"),
        ("\0\0", "source"),
        ("Checkers\n2\n1 0\n9 9\n", "batch"),
        ("1 1 0 two 2", "batch"),
    ] {
        let folder = Folder::new().with("f", text);
        let cause = |command| {
            folder
                .shell(&format!("{command} f"))
                .failed()
                .lines()
                .rfind(|line| line.contains(": "))
                .map(str::to_owned)
        };
        assert_eq!(cause("coverage"), cause(command));
    }
    assert_has(&shell("coverage").failed(), "There is no king");
    assert_has(
        &shell("coverage --bug nope").failed(),
        "`one-way`, `no-turn`",
    );
}
