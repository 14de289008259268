//! `coverage`: which of the ten known bugs some cases would catch.

use std::collections::BTreeSet;

use super::*;
use crate::checkers::Board;
use crate::exercise::{BUGS, Bug};
use crate::text::joined;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Checkers),
    commands: &[Command {
        name: "coverage",
        gist: "Say which known bugs a test plan catches",
        about: "Says which of ten common bugs your test cases would catch. FILE is a test plan or \
                a checkers file. With no file, it uses the position on the board. A bug is caught \
                if some case gets a wrong answer, whichever order the program tries the four \
                directions in. With --bug it looks at that bug only, and shows what such a \
                program would answer. `expect N` checks how many bugs are caught.",
        example: "coverage examples/sample.in --bug no-turn",
        counts: Some("bugs that are caught"),
        action: &Controls(coverage),
        ..Command::PLAIN
    }],
};

fn coverage(
    shell: &mut Shell,
    sink: &mut dyn Sink,
    WithOption(file, bug): WithOption<FileName, &'static Bug>,
) -> Handled {
    let cases = match &file {
        Some(file) => shell
            .positions_in(shell.files.open(file)?, sink)
            .map_err(|stop| stop.pointing_at(file.span))?,
        None => vec![checkers::with_king(&shell.workspace.session)?.clone()],
    };
    let bugs = bug.map_or(&BUGS[..], std::slice::from_ref);
    let empty =
        "There are no cases. Those of a test plan are the positions on which it runs `jumps`.";
    let mut outcome = Vec::new();
    if cases.is_empty() {
        outcome.push(Event::Warning(empty.into()));
    }
    let mut caught = 0;
    for bug in bugs {
        shell.console.interrupt.check()?;
        let (verdict, text) = if bug.is_caught_by(&cases) {
            caught += 1;
            ("caught", format!("{}: {}", bug.habit, bug.detail))
        } else {
            ("missed", format!("needs {}", bug.exposed_by))
        };
        outcome.push(Event::Prose(format!("{verdict}  {:<16}", bug.name), text));
    }
    outcome.extend(
        bug.and_then(|bug| compare(bug, &cases))
            .map(|text| Event::Prose(String::new(), text)),
    );
    outcome.extend([
        Event::line(format!("catches {caught} of {}", bugs.len())),
        Event::Counted(None, caught),
    ]);
    Ok(outcome)
}

/// A sentence with the answers of programs that have the bug, for the case that fools most of them.
fn compare(bug: &Bug, cases: &[Board]) -> Option<String> {
    let fooled = |case: &Board| {
        bug.programs()
            .filter(|program| program.answer(case) != case.answer())
            .count()
    };
    let (index, case) = cases
        .iter()
        .enumerate()
        .rev()
        .max_by_key(|(_, case)| fooled(case))?;
    let answers: BTreeSet<_> = bug.programs().map(|program| program.answer(case)).collect();
    let answers = joined(answers, " or ");
    let place = if cases.len() > 1 {
        format!("On case {}, such", index + 1)
    } else {
        "Such".to_owned()
    };
    Some(format!(
        "{place} a program answers {answers}. The right answer is {}.",
        case.answer()
    ))
}

impl Keyword for &'static Bug {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        BUGS.iter().map(|bug| (bug.name, bug))
    }
}

impl OptionValue for &'static Bug {
    const NAMES: &[&str; 2] = &["--bug", "NAME"];
}
