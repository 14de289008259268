//! Running a command unseen, and keeping what it drew and asked: for `export` and `coverage`.

use super::{Mode, Part, Shell, Stop};
use crate::checkers::Board;
use crate::drawing::{Diagram, Drawing, NoDiagram};
use crate::knight::Rest;
use crate::session::{Answer, Boards, Call, Reply};

#[derive(Default)]
pub(crate) struct Record {
    /// The last thing that was drawn.
    pub(super) diagram: Option<Result<Diagram, NoDiagram>>,
    /// Each position that `jumps` was asked about, with the asked piece as its king.
    pub(crate) positions: Vec<Board>,
}

impl Record {
    pub(super) fn follow(&mut self, outcome: &[Part], boards: &Boards, mode: Mode) {
        for part in outcome {
            if let Part::Reply(reply) = part {
                self.keep(reply, boards, mode);
            }
        }
    }

    fn keep(&mut self, Reply { call, answer }: &Reply, boards: &Boards, mode: Mode) {
        if let Call::NumJumps(at) = call {
            self.positions.push(boards.checkers.seen_from(*at));
        }
        self.diagram = Some(match answer {
            _ if !mode.keeps_drawings => return,
            Answer::Board(board) => boards.drawing(*board).diagram(),
            Answer::Moves(_) => boards
                .knight
                .moves()
                .map_or(Err(NoDiagram::NotABoard), |moves| moves.diagram()),
            Answer::Tour(tour) | Answer::Rest(Rest::Tour(tour)) => tour.diagram(),
            Answer::NoTour(_) | Answer::Rest(_) => Err(NoDiagram::NoTour),
            Answer::Path(recording) => recording.picture_of_route().diagram(),
            Answer::Walk(walk) => walk.picture().diagram(),
            _ => return,
        });
    }
}

impl Shell {
    /// Does `work` as a dry run. If it draws nothing, the record has the board that it left in focus.
    pub(crate) fn record(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<Record, Stop> {
        let outer = self.record.replace(Record::default());
        let (result, last_board) = self.dry_run(|shell| {
            let (result, session) = (work(shell), &shell.workspace.session);
            (result, session.boards().drawing(session.focus()).diagram())
        });
        let mut record = std::mem::replace(&mut self.record, outer).unwrap_or_default();
        record.diagram.get_or_insert(last_board);
        match result {
            // A file may end with `quit`, which then ends only that file.
            Ok(()) | Err(Stop::Quit) => Ok(record),
            Err(stop) => Err(stop),
        }
    }
}
