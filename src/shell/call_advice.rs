//! What to try after a line that is nearly a call. The advice keeps the object and the method that
//! were typed.

use super::advice::{Advice, is_side, means, safe_spellings};
use super::{Command, Shell};
use crate::session::BoardName;
use crate::syntax::{Args, Word, nearest, quoted};
use crate::text::{Integer, escaped, joined};

impl Shell {
    /// Advice on an unknown command, if the line names an object. `args` follow the `name`.
    #[cold]
    pub(super) fn advice_on_call(&self, name: &str, args: &Args<'_>) -> Option<Advice> {
        let values = args.values();
        // As in `a.addCheker('o', 3, 3)`.
        if let Some(object) = args.receiver() {
            let call = self.call(object.text, self.method_meant_by(name)?, &values);
            return Some(Advice::Mentioned(call));
        }
        // As in `a reset`, `a. reset` or `a: reset`.
        let is_sign = |c: char| c.is_ascii_punctuation();
        let object = name.trim_end_matches(is_sign);
        if self.boards().objects.find(object).is_some() {
            let start = values
                .iter()
                .position(|value| !value.chars().all(is_sign))?;
            let (method, rest) = (values[start].trim_matches(is_sign), &values[start + 1..]);
            self.table
                .find(method)
                .filter(|found| self.is_method(found))?;
            return Some(Advice::Mentioned(self.call(object, method, rest)));
        }
        // As in `a.reset`.
        if let Some((object, typed)) = name.rsplit_once('.') {
            let is_object = self.boards().objects.find(object).is_some();
            let meant = self.method_meant_by(typed).filter(|_| is_object);
            let method = self.table.find(typed).map(|_| typed).or(meant)?;
            return Some(Advice::Brackets(self.call(object, method, &values)));
        }
        // As in `cout << a.numJumps(3, 3) << endl`.
        values.iter().enumerate().find_map(|(at, value)| {
            let (object, method) = value.rsplit_once('.')?;
            self.boards().objects.find(object)?;
            self.table.find(method)?;
            let is_argument = |value: &&str| is_side(value) || Integer::parse(value).is_some();
            let arguments: Vec<_> = values[at + 1..]
                .iter()
                .copied()
                .take_while(is_argument)
                .collect();
            Some(Advice::CallAlone(self.call(object, method, &arguments)))
        })
    }

    /// For `print a`, the call `a.print()`.
    pub(super) fn as_call(&self, command: &Command, words: &[Word<'_>]) -> Option<String> {
        let [method, object, arguments @ ..] = words else {
            return None;
        };
        self.boards().objects.find(&object.text)?;
        let arguments = Args::new(arguments);
        let call = format!(
            "{}.{}({})",
            quoted(&object.text),
            method.text,
            arguments.values().join(", ")
        );
        let is_method = self.board_used_by(command, &arguments) == Some(BoardName::Checkers);
        (is_method && self.table.accepts(&call)).then_some(call)
    }

    fn is_method(&self, command: &Command) -> bool {
        self.board_used_by(command, &Args::new(&[])).is_some()
    }

    /// The method that an unknown name most likely means.
    fn method_meant_by(&self, typed: &str) -> Option<&'static str> {
        let methods = self.table.all().filter(|command| self.is_method(command));
        let spellings: Vec<_> = methods
            .flat_map(|command| safe_spellings(command, typed))
            .collect();
        let by_meaning = means(typed).and_then(|usage| usage.split(' ').next());
        let by_meaning = by_meaning.filter(|name| spellings.contains(name));
        by_meaning.or_else(|| nearest(typed, spellings))
    }

    /// The call as C++ writes it. If the arguments do not fit the method, they are left open.
    fn call(&self, object: &str, method: &str, values: &[&str]) -> String {
        let arguments = values.iter().map(|&value| match is_side(value) {
            true => format!("'{value}'"),
            false => value.to_owned(),
        });
        let call = format!("{object}.{method}({})", joined(arguments, ", "));
        escaped(&match self.table.accepts(&call) {
            true => call,
            false => format!("{object}.{method}(...)"),
        })
    }
}
