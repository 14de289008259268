//! Titles and comments in a checkers file. The count is never lost as a title.

use crate::support::*;

const THREE_CASES: &str = "1 1\n3 3\n4 4\n1 0\n2 5\n1 1\n2 5\n4 3\n";

fn answers(numbers: &[u32]) -> String {
    let line = |number| format!("the number of jumps is {number}\n");
    numbers.iter().map(line).collect()
}

#[test]
fn two_slashes_start_a_comment() {
    for count in ["3 // the number of cases", "3//4", "// 7 cases\n3"] {
        let file = format!("{count}\n{THREE_CASES}// 1 1").replace("4 4", "4 4//x 9");
        assert_eq!(gridsh(&["checkers"], file).ok(), answers(&[1, 0, 0]));
    }
}

#[test]
fn every_reader_refuses_a_file_whose_count_was_taken_for_a_title() {
    let folder = Folder::new().with("t.in", format!("3 cases\n{THREE_CASES}"));
    for arguments in [
        &["checkers", "t.in"][..],
        &["-c", "batch t.in"],
        &["-c", "case t.in"],
        &["-c", "case t.in 3"],
        &["-c", "coverage t.in"],
        &["check", "checkers", "--cases", "t.in", "--", "true"],
    ] {
        let ran = folder.gridsh(arguments);
        assert!(ran.status != 0 && ran.out.is_empty(), "{ran:#?}");
        assert_has(&ran.errors, "Line 1, `3 cases`, was skipped as a title.");
    }
}

#[test]
fn a_title_with_a_number_is_skipped_only_above_a_whole_file() {
    for count in [3, 300] {
        let whole = format!("Project 2\n{count}\n{}", THREE_CASES.repeat(count / 3));
        let folder = Folder::new()
            .with("whole.in", whole.clone() + "The end.")
            .with("more.in", whole + "1 0\n3 3\n");
        let ran = folder.shell("batch whole.in; case whole.in 1; jumps");
        let expected = answers(&[1, 0, 0].repeat(count / 3)) + &answers(&[1]);
        assert_eq!((ran.status, ran.out), (0, expected));
        for command in ["batch more.in", "case more.in"] {
            assert_has(&folder.shell(command).failed(), "`Project 2`");
        }
    }
}

#[test]
fn words_beside_the_count_change_no_answer_unless_the_file_is_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    let titles = ["", "", "Checkers\n", "Project 2\n=====\n"];
    let before = ["", "", "cases ", "T=", "Number of cases: ", "Test 1: "];
    let after = [
        "",
        " cases",
        "cases",
        " // cases",
        " # cases",
        " /* cases */",
        " (games)",
        " - 8x8",
    ];
    let mut statuses = Vec::new();
    for _ in 0..sweep(150, 1500) {
        let count = random.usize(1..6);
        let cases: String = (0..count).map(|_| random_case(&mut random)).collect();
        let right = gridsh(&["checkers"], format!("{count}\n{cases}")).ok();
        let [title, before, after] =
            [&titles[..], &before, &after].map(|list| random.choice(list).unwrap());
        let file = format!("{title}{before}{count}{after}\n{cases}");
        let ran = Folder::new().with("t.in", &file).shell("batch t.in");
        let expected = if ran.status == 0 { &*right } else { "" };
        assert_eq!(ran.out, expected, "{file}");
        statuses.push(ran.status);
    }
    assert!(statuses.contains(&0) && statuses.contains(&1));
}

/// Its numbers are small, so that they also make cases when they are misread.
fn random_case(random: &mut fastrand::Rng) -> String {
    let mut squares: Vec<_> = (0..16)
        .map(|at| format!("{} {}\n", at / 4, at % 4))
        .collect();
    random.shuffle(&mut squares);
    let (own, others) = (random.usize(1..3), random.usize(..4));
    format!("{own} {others}\n{}", squares[..own + others].concat())
}

#[cfg(unix)]
#[test]
fn a_pasted_file_may_have_comments() {
    use crate::pasting::whole;

    let file = "2 // cases\n// The first:\n1 1\n3 3// king\n4 4\n# The second:\n1 0\n2 5";
    for keys in [whole(file), file.replace('\n', "\r")] {
        let mut terminal = crate::screen::Terminal::shell(&Folder::new());
        terminal
            .press(keys)
            .press("\r")
            .sees(answers(&[1, 0]).trim_end());
    }
}

#[cfg(unix)]
#[test]
fn cases_that_are_typed_below_a_title_need_no_end_of_input() {
    for (title, status) in [("Project 2\r3", 0), ("3 cases", 1)] {
        let mut terminal =
            crate::screen::Terminal::start(&Folder::new(), "exec gridsh checkers", 80, 24);
        terminal.press(format!("{title}\r{}", THREE_CASES.replace('\n', "\r")));
        assert_eq!(terminal.status(), status);
    }
}
