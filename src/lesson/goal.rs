//! Whether a task is done, and what is not yet so.

use super::line::{Commands, Entry};
use crate::checkers::{Board, Side, Square};
use crate::session::Boards;
use crate::shell::commands::teaching::Unmet;
use crate::shell::{Script, Shell, Stop, Workspace, show_nothing};

/// The most wrong squares that are named at once.
const MOST_SQUARES: usize = 3;

pub(super) struct Task {
    /// The `Task:` line and the comments after it.
    pub(super) words: String,
    pub(super) solution: Vec<Entry>,
    /// The `expect` commands that must hold, one by one.
    pub(super) expectations: Vec<Commands>,
    /// Whether every checkers object must also be just as the solution leaves it.
    pub(super) is_exact: bool,
}

impl Task {
    /// `None` if the task is done. Otherwise a sentence about what is missing, which may be empty.
    /// `start` is the workspace as it was when the task began.
    pub(super) fn unmet(
        &self,
        shell: &mut Shell,
        script: &Script,
        start: &Workspace,
    ) -> Option<String> {
        if self.is_exact {
            let wanted = self.solved(shell, script, start);
            if let Some(difference) = difference(shell.boards(), &wanted) {
                return Some(difference);
            }
        }
        self.expectations.iter().find_map(|expectation| {
            let result = shell.dry_run(|shell| expectation.run(shell, &mut show_nothing(), script));
            result.err().map(|stop| describe(&stop))
        })
    }

    /// The boards as the solution leaves them.
    fn solved(&self, shell: &mut Shell, script: &Script, start: &Workspace) -> Boards {
        let learners = shell.swap_workspace(start.clone());
        let boards = shell.dry_run(|shell| {
            for entry in &self.solution {
                if let Entry::Commands(commands) = entry {
                    // A solution that fails is reported when it is shown.
                    let _ = commands.run(shell, &mut show_nothing(), script);
                }
            }
            shell.boards().clone()
        });
        shell.swap_workspace(learners);
        boards
    }
}

/// What a failed expectation shows about the boards. The expectation's command is not quoted, since
/// the learner has not typed that command.
fn describe(stop: &Stop) -> String {
    let Stop::Failed(failure) = stop else {
        return String::new();
    };
    match failure.cause.downcast_ref() {
        Some(Unmet::WrongAnswer {
            counted,
            expected,
            actual,
        }) => format!("The number of {counted} is {actual}, and it must be {expected}."),
        Some(Unmet::NotRefused) => String::new(),
        None => failure.cause.to_string(),
    }
}

fn difference(boards: &Boards, wanted: &Boards) -> Option<String> {
    wanted.each_object().find_map(|(name, wanted)| {
        let Some(id) = boards.objects.find(name) else {
            return Some(format!("There is no object called `{name}`."));
        };
        let difference = difference_of_pieces(boards.object(id), wanted)?;
        Some(if boards.objects.are_several() {
            format!("Look at `{name}`. {difference}")
        } else {
            difference
        })
    })
}

fn difference_of_pieces(board: &Board, wanted: &Board) -> Option<String> {
    let content = |board: &Board, at: Square| match board.get(at.row(), at.col()) {
        None => "no piece",
        Some(Side::Own) => "an o",
        Some(Side::Opponent) => "an x",
    };
    let sentences = Square::all().filter_map(|at| {
        let (is, must_be) = (content(board, at), content(wanted, at));
        let (row, col) = at.into();
        (is != must_be)
            .then(|| format!("Row {row}, column {col} has {is}, and must have {must_be}."))
    });
    let mut sentences: Vec<_> = sentences.take(MOST_SQUARES).collect();
    if let Some((row, col)) = wanted.king().filter(|&king| board.king() != Some(king))
        && sentences.is_empty()
    {
        sentences.push(format!(
            "The king must be on row {row}, column {col}, so add that piece first."
        ));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
