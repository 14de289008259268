//! Comparing a run that was given bad answers with a `control` run that was given only good ones.

use std::mem;

use crate::learner::check::habits::is_word;
use crate::learner::program::Run;

/// This keeps the judging of a very long output small.
const MOST_LINES: usize = 5000;

/// The run without what it printed after this drawing. It is whole if it has no such drawing.
pub(super) fn up_to(drawing: &[String], run: &Run) -> Run {
    let after_line = |start: usize, line: &String| {
        let place = run.output[start..].find(line.trim())?;
        Some(start + place + line.trim().len())
    };
    let mut shorter = run.clone();
    if let Some(end @ 1..) = drawing.iter().try_fold(0, after_line) {
        shorter.output.truncate(end);
    }
    shorter
}

/// Whether the program has printed anything else than in the `control`, as it does when it asks again.
pub(super) fn differs_from(run: &Run, control: &Run) -> bool {
    (&run.output, &run.errors) != (&control.output, &control.errors)
}

/// Whether the words that the `control` lacks hold both a question and any message that is `owed`.
pub(super) fn has_asked_again(run: &Run, control: &Run, owed: &[&str]) -> bool {
    let said = |run: &Run| match run.has_died() {
        true => run.output.clone(),
        false => format!("{}\n{}", run.output, run.errors),
    };
    let (whole, usual) = (said(run), said(control));
    let rest = owed
        .iter()
        .fold(whole.clone(), |text, message| text.replace(message, " "));
    let words = |text| str::split(text, |c: char| !c.is_alphabetic()).filter(|word| is_word(word));
    let is_new = |word| words(&usual).all(|known| known != word);
    if rest != whole {
        return words(&rest).count() > words(&usual).count();
    }
    // A question has words that the program always prints, and a message of its own has new ones.
    let known = words(&rest).filter(|&word| !is_new(word));
    known.count() > words(&usual).count() && (owed.is_empty() || words(&rest).any(is_new))
}

/// Whether the program printed nothing but what it prints in the `control`, going back in that at
/// most so many `times`. Then it has asked again with no message, whatever words it uses.
pub(super) fn only_repeats(run: &Run, control: &Run, times: usize) -> bool {
    let mut times_left = times;
    [
        (&run.output, &control.output),
        (&run.errors, &control.errors),
    ]
    .into_iter()
    .all(|(text, control)| {
        let mut rest = text.trim();
        loop {
            let ends: Vec<_> = rest
                .char_indices()
                .map(|(at, c)| at + c.len_utf8())
                .collect();
            let known = ends.partition_point(|&end| control.contains(&rest[..end]));
            if known == ends.len() || known == 0 || times_left == 0 {
                return known == ends.len();
            }
            times_left -= 1;
            rest = rest[ends[known - 1]..].trim_start();
        }
    })
}

/// Whether the program has drawn the same as in the `control`, and ended in the same way.
pub(super) fn ends_alike(run: &Run, control: &Run) -> bool {
    let last_word = |run: &Run| run.output.split_whitespace().next_back().map(str::to_owned);
    let ending = |run: &Run| {
        (
            // Which limit stops a program that never ends is a matter of luck.
            Some(mem::discriminant(&run.ending)).filter(|_| !run.ending.was_stopped()),
            run.has_crashed().then(|| run.crash_summary()),
        )
    };
    drawing_in(run) == drawing_in(control)
        && ending(run) == ending(control)
        && (control.ending.was_stopped() || last_word(run) == last_word(control))
}

/// The longest block of lines that have no words, the first of which may follow a prompt.
pub(super) fn drawing_in(run: &Run) -> Vec<String> {
    let mut blocks = vec![Vec::new()];
    for line in run.lines().into_iter().take(MOST_LINES) {
        let rest = after_words(line);
        if rest.len() < line.len() {
            blocks.push(Vec::new());
        }
        if let Some(block) = blocks
            .last_mut()
            .filter(|block| !(rest.is_empty() && block.is_empty()))
        {
            block.push(rest.to_owned());
        }
    }
    for block in &mut blocks {
        while block.pop_if(|line| line.is_empty()).is_some() {}
    }
    blocks.into_iter().max_by_key(Vec::len).unwrap_or_default()
}

/// What follows a line's last word and the signs that end a prompt or a message.
fn after_words(line: &str) -> &str {
    let mut rest = line;
    while let Some(last) = rest.rfind(char::is_alphabetic) {
        let end = rest.ceil_char_boundary(last + 1);
        rest = rest[..end].trim_end_matches(char::is_alphabetic);
        if is_word(&line[rest.len()..end]) {
            let after = &line[end..];
            let after = after
                .rsplit_once([':', '?', '>', '!'])
                .map_or(after, |(_, end)| end);
            return after.trim_start_matches(['.', ')', ' ']);
        }
    }
    line
}
