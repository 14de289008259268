//! Choosing the edges of one circuit through every point of a graph, and what each choice forces.
//!
//! Three rules do the work. A point with only two edges left needs both. A point that has its two
//! can use no other. And no edge may close a circuit that leaves some points out.

use std::{iter, mem};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Decision {
    Open,
    Taken,
    Forbidden,
}

#[derive(Clone, Default)]
struct Node {
    /// Each edge here, with the point at its other end.
    edges: Vec<(usize, usize)>,
    taken: usize,
    /// How many edges are taken or open.
    usable_edges: usize,
    /// While this point ends a path of taken edges, the path's other end.
    far_end: usize,
    /// How often a contradiction has shown itself here.
    trouble: usize,
}

/// What is needed to take one decision back.
enum Undo {
    Edge(usize),
    FarEnd(usize, usize),
}

pub(super) struct Circuit {
    points: Vec<Node>,
    edges: Vec<([usize; 2], Decision)>,
    taken: usize,
    trail: Vec<Undo>,
    /// The points where something has changed since the rules were last applied.
    unsettled: Vec<usize>,
    /// A measure of the work done so far.
    pub(super) steps: usize,
}

impl Circuit {
    pub(super) fn new(size: usize, edges: Vec<[usize; 2]>) -> Self {
        let mut points: Vec<_> = (0..size)
            .map(|far_end| Node {
                far_end,
                ..Node::default()
            })
            .collect();
        for (edge, &[a, b]) in edges.iter().enumerate() {
            for (here, there) in [(a, b), (b, a)] {
                points[here].edges.push((edge, there));
                points[here].usable_edges += 1;
            }
        }
        Self {
            steps: 10 * edges.len(),
            points,
            edges: edges
                .into_iter()
                .map(|ends| (ends, Decision::Open))
                .collect(),
            taken: 0,
            trail: Vec::new(),
            unsettled: (0..size).collect(),
        }
    }

    /// Puts an open edge in the circuit. Neither of its ends may have two already.
    pub(super) fn take(&mut self, edge: usize) {
        let [a, b] = self
            .decide(edge, Decision::Taken)
            .map(|end| self.points[end].far_end);
        for (end, far_end) in [(a, b), (b, a)] {
            let old = mem::replace(&mut self.points[end].far_end, far_end);
            self.trail.push(Undo::FarEnd(end, old));
        }
        let closing = self.open_edges(a.max(b)).find(|&(_, to)| to == a.min(b));
        if let Some((closing, _)) = closing.filter(|_| self.taken + 1 < self.points.len()) {
            self.forbid(closing);
        }
    }

    pub(super) fn forbid(&mut self, edge: usize) {
        self.decide(edge, Decision::Forbidden);
    }

    /// Applies the rules until nothing more follows. Returns false at a contradiction.
    pub(super) fn settle(&mut self) -> bool {
        while let Some(at) = self.unsettled.pop() {
            let Node {
                taken,
                usable_edges,
                ..
            } = self.points[at];
            if usable_edges < 2 {
                self.points[at].trouble += 1;
                self.unsettled.clear();
                return false;
            }
            if taken < usable_edges && (taken == 2 || usable_edges == 2) {
                self.steps += self.points[at].edges.len();
                for (edge, to) in self.open_edges(at).collect::<Vec<_>>() {
                    if taken == 2 || self.points[to].taken == 2 {
                        self.forbid(edge);
                    } else {
                        // That may forbid the other, so this point is looked at again first.
                        self.take(edge);
                        break;
                    }
                }
            }
        }
        true
    }

    pub(super) fn is_complete(&self) -> bool {
        self.taken == self.points.len()
    }

    /// Whether the points after the first two hang together by themselves. They must, since the
    /// first two are side by side in the circuit.
    pub(super) fn is_connected(&mut self) -> bool {
        self.steps += 2 * self.points.len();
        let mut is_reached = vec![false; self.points.len()];
        is_reached[..3].fill(true);
        let mut waiting = vec![2];
        while let Some(at) = waiting.pop() {
            for &(edge, to) in &self.points[at].edges {
                if self.edges[edge].1 != Decision::Forbidden
                    && !mem::replace(&mut is_reached[to], true)
                {
                    waiting.push(to);
                }
            }
        }
        !is_reached.contains(&false)
    }

    /// The unfinished point with the most contradictions for its number of usable edges.
    pub(super) fn hardest_point(&self) -> usize {
        let open = self
            .points
            .iter()
            .enumerate()
            .filter(|(_, point)| point.taken < 2);
        let hardest =
            open.max_by_key(|(_, point)| 1000 * (point.trouble + 1) / (point.usable_edges - 1));
        hardest.map_or(0, |(at, _)| at)
    }

    pub(super) fn usable_edges(&self, at: usize) -> usize {
        self.points[at].usable_edges
    }

    /// Each with the point that it leads to.
    pub(super) fn open_edges(&self, at: usize) -> impl Iterator<Item = (usize, usize)> {
        let edges = self.points[at].edges.iter().copied();
        edges.filter(|&(edge, _)| self.edges[edge].1 == Decision::Open)
    }

    /// This taken edge, as from and to, and those that lead on from it.
    pub(super) fn follow(&self, first: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
        iter::successors(Some(first), |&[from, at]| {
            let leads_on = |&&(edge, to): &&(usize, usize)| {
                self.edges[edge].1 == Decision::Taken && to != from
            };
            self.points[at]
                .edges
                .iter()
                .find(leads_on)
                .map(|&(_, to)| [at, to])
        })
    }

    /// The present state, for [`go_back`](Self::go_back).
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn go_back(&mut self, mark: usize) {
        for undo in self.trail.drain(mark..).rev() {
            match undo {
                Undo::FarEnd(at, old) => self.points[at].far_end = old,
                Undo::Edge(edge) => {
                    let (ends, state) = &mut self.edges[edge];
                    let was_taken = mem::replace(state, Decision::Open) == Decision::Taken;
                    self.taken -= usize::from(was_taken);
                    for &mut end in ends {
                        self.points[end].taken -= usize::from(was_taken);
                        self.points[end].usable_edges += usize::from(!was_taken);
                    }
                }
            }
        }
    }

    /// Returns the edge's ends.
    fn decide(&mut self, edge: usize, state: Decision) -> [usize; 2] {
        let (ends, is_taken) = (self.edges[edge].0, state == Decision::Taken);
        self.edges[edge].1 = state;
        self.taken += usize::from(is_taken);
        for end in ends {
            self.points[end].taken += usize::from(is_taken);
            self.points[end].usable_edges -= usize::from(!is_taken);
        }
        self.unsettled.extend(ends);
        self.trail.push(Undo::Edge(edge));
        self.steps += 4;
        ends
    }
}
