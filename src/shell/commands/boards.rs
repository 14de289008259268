//! Commands that work on any of the three boards.

use super::*;
use crate::checkers::{Board, Side};
use crate::shell::receiver::Which;
use crate::shell::show;
use crate::text::{counted, escaped};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[
        Command {
            name: "print",
            gist: "Draw a board",
            is_everyday: true,
            about: "Draws the board that you name. With no name, it draws the board in focus, \
                    which is the one that you used last. The prompt shows its name.",
            example: "print boxes",
            rust: "board.print(), chess.print() or window.print()",
            cpp: "void print()",
            action: &Calls(print),
            ..Command::PLAIN
        },
        Command {
            name: "reset",
            gist: "Clear a board, or all three",
            is_everyday: true,
            about: "Makes the board that you name as it was at the start. With no name, it resets \
                    all three boards, and empties every checkers object.",
            example: "reset checkers",
            rust: "board.reset()",
            cpp: "void reset()",
            action: &Calls(|session, Which(board)| {
                edit(session, board.map_or(Edit::ResetAll, Edit::Reset))
            }),
            ..Command::PLAIN
        },
        Command {
            name: "status",
            gist: "Describe each board in a line",
            about: "Describes each of the three boards in one line. If you have declared an \
                    object, it says which one is current, and lists the others.",
            example: "status",
            action: &Calls(status),
            ..Command::PLAIN
        },
        Command {
            name: "undo",
            gist: "Take back the last change",
            is_everyday: true,
            about: "Takes back the last change to any board. You can go back up to 1,000 changes. \
                    Inside a file that `source` runs, it takes back only that file's changes.",
            example: "add o 3 3; undo",
            instead: "Repeat it to go further back.",
            action: &Calls(|session, ()| Ok(vec![Event::Undone(session.undo()?)])),
            ..Command::PLAIN
        },
        Command {
            name: "redo",
            gist: "Make an undone change again",
            about: "Makes a change again after `undo` has taken it back.",
            example: "add o 3 3; undo; redo",
            action: &Calls(|session, ()| Ok(vec![Event::Redone(session.redo()?)])),
            ..Command::PLAIN
        },
    ],
};

fn print(session: &mut Session, Which(board): Which) -> Handled {
    ask(session, Query::Print(board.unwrap_or(session.focus())))
}

fn status(session: &mut Session, (): ()) -> Handled {
    let boards = session.boards();
    let mut lines = vec![
        format!("knight    {}", describe_knight(&boards.knight)),
        format!("boxes     {}", show::describe_window(&boards.boxes)),
    ];
    let objects = &boards.objects;
    let describe = |id| describe_checkers(boards.object(id));
    let name = |id| escaped(objects.name(id));
    let current = objects.current();
    if objects.are_several() {
        lines.push(format!(
            "checkers  {} (current): {}",
            name(current),
            describe(current)
        ));
        let others = objects.ids().filter(|&id| id != current);
        lines.extend(others.map(|id| format!("          {}: {}", name(id), describe(id))));
    } else {
        lines.push(format!("checkers  {}", describe(current)));
    }
    Ok(lines.into_iter().map(Event::line).collect())
}

fn describe_knight(chess: &crate::knight::Board) -> String {
    match chess.knight() {
        None => format!("{} board, no knight", chess.size()),
        Some(at) => {
            let visited = counted(chess.played().len() as u64, "square");
            format!("{} board, knight at {at}, {visited} visited", chess.size())
        }
    }
}

fn describe_checkers(board: &Board) -> String {
    let own = board.count(Side::Own);
    let theirs = board.count(Side::Opponent);
    match board.king() {
        None => format!("{own} o, {theirs} x, no king"),
        Some((row, col)) => format!("{own} o, {theirs} x, king at row {row}, column {col}"),
    }
}

impl Keyword for BoardName {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.into_iter().map(|board| (board.word(), board))
    }
}
