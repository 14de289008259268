//! One line of a lesson's file: a comment, or commands.

use std::mem;

use super::reply::words;
use crate::session::BoardName;
use crate::shell::{Caller, Event, Line, Listener, Script, Shell, Sink, Stop};
use crate::syntax::{Args, Scanner, Word};
use crate::text::{Integer, escaped, is_space, joined};

pub(super) enum Entry {
    Blank,
    /// A comment's text, without the `#`.
    Comment(String),
    Commands(Commands),
}

#[derive(Clone)]
pub(super) struct Commands(Line);

impl Entry {
    pub(super) fn read(script: &mut Script, shell: &mut Shell) -> Result<Option<Self>, Stop> {
        let mut line = Line::default();
        while script.read(&mut line, &mut shell.console)? {
            let text = line.text.trim_matches(is_space);
            return Ok(Some(
                match text.strip_prefix('#').or(text.strip_prefix("//")) {
                    Some(_) if line.number == 1 && text.starts_with("#!") => continue,
                    Some(comment) => {
                        Self::Comment(harmless(comment.strip_prefix(is_space).unwrap_or(comment)))
                    }
                    None if text.is_empty() => Self::Blank,
                    None => Self::Commands(Commands(line)),
                },
            ));
        }
        Ok(None)
    }
}

impl Commands {
    pub(super) fn text(&self) -> &str {
        self.0.text.trim_matches(is_space)
    }

    /// Whether the commands are all `quiet`, and so only prepare the boards.
    pub(super) fn is_set_up(&self) -> bool {
        self.each().all(|words| is(&words[0], "quiet"))
    }

    /// Whether one of the commands is an `expect N`.
    pub(super) fn expect_a_number(&self) -> bool {
        let is_number = |word: &Word<'_>| Integer::parse(&word.text).is_some();
        self.each()
            .any(|words| is_expectation(&words) && words.get(1).is_some_and(is_number))
    }

    /// Each `expect` command by itself.
    pub(super) fn expectations(&self) -> Vec<Self> {
        let expectations = self.each().filter(|words| is_expectation(words));
        let starts = expectations.map(|words| words[0].span.start);
        starts
            .map(|start| self.only(|words| words[0].span.start == start))
            .collect()
    }

    /// Whether the line ends with the comment `# exactly`.
    pub(super) fn is_exact(&self) -> bool {
        let comment = &self.0.text[Scanner::comment_start(&self.0.text)..];
        words(comment) == ["exactly"]
    }

    /// Without the `expect` commands after the first, which only make a task's marking strict.
    pub(super) fn with_one_expectation(&self) -> Self {
        let mut has_one = false;
        self.only(|words| !is_expectation(words) || !mem::replace(&mut has_one, true))
    }

    /// The commands as a learner would type them. For example, `expect 1 jumps` is shown as
    /// `jumps`.
    pub(super) fn shown(&self) -> String {
        let mut text = self.0.text.clone();
        for words in self.each().collect::<Vec<_>>().iter().rev() {
            if let [first, _, command, ..] = &words[..]
                && is(first, "expect")
            {
                text.replace_range(first.span.start..command.span.start, "");
            }
        }
        harmless(text.trim_matches(is_space))
    }

    /// Whether `typed` is these commands, in any of their spellings.
    pub(super) fn are_spelled(&self, typed: &str, shell: &Shell) -> bool {
        [self.text(), &self.shown()]
            .iter()
            .any(|text| canonical(text, shell) == canonical(typed, shell))
    }

    /// Runs the commands, and draws what they changed. If one is an `expect N`, returns that N.
    pub(super) fn run(
        &self,
        shell: &mut Shell,
        sink: &mut dyn Sink,
        script: &Script,
    ) -> Result<Option<u64>, Stop> {
        let mut answer = None;
        let mut recorder = Listener(|mut event, boards| {
            match &mut event {
                Event::Verified(_, number) => answer = Some(*number),
                Event::Line(_, text) => *text = harmless(text),
                _ => {}
            }
            sink.hear(event, boards)
        });
        shell.in_file(&script.file, Caller::Lesson, |shell| {
            let mut on_stop = |_: &mut Shell, stop| Err(script.locate(stop, &self.0));
            shell.run_line(&self.0, &mut recorder, &mut on_stop)?;
            for file in shell.files.take_spared() {
                let warning = format!("{file} already exists, so the lesson did not write it.");
                shell.emit_one(Event::Warning(warning), &mut recorder)?;
            }
            shell.emit_one(Event::LineEnded, &mut recorder)
        })?;
        Ok(answer)
    }

    fn each(&self) -> impl Iterator<Item = Vec<Word<'_>>> {
        Scanner::new(&self.0.text).filter(|words| !words.is_empty())
    }

    fn only(&self, mut is_kept: impl FnMut(&[Word<'_>]) -> bool) -> Self {
        let kept = self.each().filter(|words| is_kept(words));
        let texts = kept.map(|words| {
            words[0]
                .span
                .to(words[words.len() - 1].span)
                .of(&self.0.text)
        });
        let mut line = Line::new(&joined(texts, "; "));
        line.number = self.0.number;
        Self(line)
    }
}

/// What follows the label in a comment such as `Answer: 7`.
pub(super) fn labelled<'a>(comment: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = comment.trim_start().split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then_some(rest)
}

/// Anyone may have written a lesson, so its text must not give orders to the terminal.
pub(super) fn harmless(text: &str) -> String {
    let line = |line: &str| joined(line.split('\t').map(escaped), "\t");
    joined(text.split('\n').map(line), "\n")
}

fn is_expectation(words: &[Word<'_>]) -> bool {
    words
        .iter()
        .find(|word| !is(word, "quiet"))
        .is_some_and(|word| is(word, "expect"))
}

fn is(word: &Word<'_>, name: &str) -> bool {
    word.text.eq_ignore_ascii_case(name)
}

fn canonical(line: &str, shell: &Shell) -> Vec<String> {
    let objects = &shell.boards().objects;
    // `board.print()` is `print` only while there is no other object.
    let is_board_alone = !objects.are_several() && !line.contains("Board");
    let is_implied = |name: &str| match objects.find(name) {
        Some(_) => is_board_alone,
        None => BoardName::named(name).is_some(),
    };
    let mut parts = Vec::new();
    for words in Scanner::new(line) {
        let mut args = Args::new(&words);
        let Some(name) = args.name() else { continue };
        let object = args.receiver().map(|receiver| receiver.text);
        let object = object.filter(|name| !is_implied(name));
        parts.extend(object.map(str::to_owned));
        parts.push(
            shell
                .table
                .find(name.text)
                .map_or(name.text, |command| command.name)
                .to_owned(),
        );
        args.allow_times();
        parts.extend(std::iter::from_fn(|| args.value()).map(|value| value.text.to_lowercase()));
    }
    parts
}
