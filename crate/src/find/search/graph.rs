//! The graph of a task's moves, with each edge free, taken or dropped.
//!
//! Every tour is a loop here. An open one is closed through two extra vertices, one for the ends
//! on each parity: taking the edge from a square to one of them makes that square an end. The graph
//! is bipartite if the board's moves alternate anything. If not, the first of them serves both ends.

use super::ways::Ways;
use crate::model::geometry::{Alternation, Direction, Links, Move, Rect, Rules, Square};
use crate::model::task::Task;

/// A square's index in the frame, or one of the two end vertices that follow them.
pub type Vertex = u32;

/// An edge seen from a square. Ways 0 to 7 are the directions; 8 and 9 lead to the end vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub cell: Vertex,
    way: u8,
}

pub const FIRST_END_WAY: u8 = 8;

#[derive(Clone)]
pub struct Graph {
    frame: Rect,
    rules: Rules,
    alternation: Alternation,
    ways: Ways,
    free: Vec<u16>,
    taken: Vec<u16>,
    /// For each vertex, how many more edges it must take.
    need: Vec<u8>,
    /// For each end vertex: how many edges it takes in all, the squares it could take them to,
    /// and how many of those edges are free.
    end_demand: [u8; 2],
    end_cells: [Vec<Vertex>; 2],
    end_free: [u32; 2],
    /// The board's squares, along its longer side, so that the search's frontier stays short.
    in_order: Vec<Vertex>,
}

impl Graph {
    /// An open task's colours must fit, and its tours must have at least one move.
    pub fn new(task: &Task) -> Self {
        let frame = task.board.frame();
        let rules = task.board.rules();
        let alternation = rules.alternation();
        let end_demand = if task.closed {
            [0; 2]
        } else {
            task.ends_by_parity().expect("the colours were checked")
        };
        let cells = frame.area() as usize;
        // With this margin, no move from the frame needs a bounds check.
        let wide = frame.grown(rules.reach());
        let mut on_board = task.board.mask(wide);
        if !rules.is_flat() {
            for past in wide.squares().filter(|&square| !frame.contains(square)) {
                on_board[wide.index(past)] = on_board[wide.index(rules.wrap(past))];
            }
        }
        let wide_strides = wide.strides(rules.leaper);
        let mut free = vec![0; cells];
        let mut need = vec![0; cells];
        let mut end_cells = [Vec::new(), Vec::new()];

        let any_end = [0, 1].map(|parity| task.fixed_ends(parity) < end_demand[parity].into());
        for (cell, square) in frame.squares().enumerate() {
            let index = wide.index(square);
            if !on_board[index] {
                continue;
            }
            need[cell] = 2;
            for (way, &stride) in wide_strides.iter().enumerate() {
                free[cell] |= u16::from(on_board[index.wrapping_add_signed(stride)]) << way;
            }
            free[cell] &= u16::from(rules.directions(square));
            let parity = alternation.parity(square);
            if any_end[parity] || task.ends.contains(&square) {
                free[cell] |= 1 << (usize::from(FIRST_END_WAY) + parity);
                end_cells[parity].push(cell as Vertex);
            }
        }
        let (rows, columns) = (frame.rows() as Vertex, frame.columns() as Vertex);
        let by_columns = |rank: Vertex| rank % rows * columns + rank / rows;
        let order =
            (0..cells as Vertex).map(|rank| if columns > rows { by_columns(rank) } else { rank });
        let in_order = order.filter(|&cell| need[cell as usize] > 0).collect();
        need.extend(end_demand);
        let end_free = [0, 1].map(|parity| end_cells[parity].len() as u32);
        Self {
            frame,
            rules,
            alternation,
            ways: Ways::new(rules, frame),
            free,
            taken: vec![0; cells],
            need,
            end_demand,
            end_cells,
            end_free,
            in_order,
        }
    }

    pub fn frame(&self) -> Rect {
        self.frame
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_bipartite(&self) -> bool {
        self.alternation != Alternation::Nothing
    }

    pub fn parity(&self, square: Square) -> usize {
        self.alternation.parity(square)
    }

    /// One more than the highest vertex. Holes count, as vertices that need nothing.
    pub fn vertex_limit(&self) -> usize {
        self.need.len()
    }

    pub fn in_order(&self) -> &[Vertex] {
        &self.in_order
    }

    pub fn end_vertex(&self, parity: usize) -> Vertex {
        (self.free.len() + parity) as Vertex
    }

    /// The parity of the squares that an end vertex is for, or `None` for a square.
    pub fn end_parity(&self, vertex: Vertex) -> Option<usize> {
        (vertex as usize).checked_sub(self.free.len())
    }

    pub fn is_square(&self, vertex: Vertex) -> bool {
        self.end_parity(vertex).is_none()
    }

    /// The squares, then the end vertices in use.
    pub fn vertices(&self) -> impl Iterator<Item = Vertex> + '_ {
        let ends = (0..2).filter(|&parity| self.end_demand[parity] > 0);
        self.in_order.iter().copied().chain(ends.map(|parity| self.end_vertex(parity)))
    }

    /// The two end vertices if both are in use. They then count as joined to each other.
    pub fn joined_ends(&self) -> Option<[Vertex; 2]> {
        (self.end_demand == [1, 1]).then(|| [0, 1].map(|parity| self.end_vertex(parity)))
    }

    /// In a bipartite graph, every edge joins side 0 to side 1.
    pub fn side(&self, vertex: Vertex) -> usize {
        self.end_parity(vertex)
            .map_or_else(|| self.parity(self.square(vertex)), |parity| 1 - parity)
    }

    pub fn square(&self, cell: Vertex) -> Square {
        self.frame.square(cell as usize)
    }

    pub fn cell(&self, square: Square) -> Vertex {
        self.frame.index(square) as Vertex
    }

    pub fn demand(&self, vertex: Vertex) -> u8 {
        self.end_parity(vertex).map_or(2, |parity| self.end_demand[parity])
    }

    pub fn need(&self, vertex: Vertex) -> u8 {
        self.need[vertex as usize]
    }

    pub fn free_count(&self, vertex: Vertex) -> u32 {
        match self.end_parity(vertex) {
            Some(parity) => self.end_free[parity],
            None => self.free[vertex as usize].count_ones(),
        }
    }

    /// A bit for each free way from a square.
    pub fn free_ways(&self, cell: Vertex) -> u16 {
        self.free[cell as usize]
    }

    pub fn is_free(&self, edge: Edge) -> bool {
        self.free[edge.cell as usize] & 1 << edge.way != 0
    }

    pub fn target(&self, edge: Edge) -> Vertex {
        match edge.way.checked_sub(FIRST_END_WAY) {
            Some(parity) => self.end_vertex(parity.into()),
            None => self.ways.target(edge.cell, edge.way),
        }
    }

    /// The free edges at a vertex, each with the vertex at its other end.
    pub fn free_edges(&self, vertex: Vertex) -> Edges<'_> {
        self.edges_in(&self.free, vertex)
    }

    pub fn taken_edges(&self, vertex: Vertex) -> Edges<'_> {
        self.edges_in(&self.taken, vertex)
    }

    /// The edges at a vertex that have not been dropped.
    pub fn live_edges(&self, vertex: Vertex) -> impl Iterator<Item = (Edge, Vertex)> + '_ {
        self.taken_edges(vertex).chain(self.free_edges(vertex))
    }

    /// A square's neighbour along its first live edge from `way` on. `way` is moved to that edge.
    pub fn live_neighbour(&self, cell: Vertex, way: &mut u32) -> Option<Vertex> {
        let ways = (self.free[cell as usize] | self.taken[cell as usize]) >> *way;
        *way += ways.trailing_zeros();
        (ways != 0).then(|| self.target(Edge { cell, way: *way as u8 }))
    }

    fn edges_in<'a>(&'a self, masks: &'a [u16], vertex: Vertex) -> Edges<'a> {
        let (ways, cells) = match self.end_parity(vertex) {
            Some(parity) => (0, &self.end_cells[parity][..]),
            None => (masks[vertex as usize], &[][..]),
        };
        Edges { graph: self, masks, vertex, ways, cells }
    }

    pub fn free_edge_between(&self, one: Vertex, other: Vertex) -> Option<Edge> {
        // The lower vertex is a square, unless both are end vertices.
        let (cell, far) = (one.min(other), one.max(other));
        if !self.is_square(cell) {
            return None;
        }
        self.free_edges(cell).find(|&(_, target)| target == far).map(|(edge, _)| edge)
    }

    pub fn edge_of(&self, leap: Move) -> Edge {
        let way = self.rules.direction(leap).expect("the move was checked").index() as u8;
        Edge { cell: self.cell(leap.0), way }
    }

    pub fn end_edge(&self, square: Square) -> Edge {
        Edge { cell: self.cell(square), way: FIRST_END_WAY + self.parity(square) as u8 }
    }

    /// The move between two vertices, unless one is an end vertex.
    pub fn move_between(&self, one: Vertex, other: Vertex) -> Option<Move> {
        let joins_squares = self.is_square(one) && self.is_square(other);
        joins_squares.then(|| Move(self.square(one), self.square(other)))
    }

    /// The direction from a square to a neighbour, unless that is an end vertex.
    pub fn direction_to(&self, cell: Vertex, neighbour: Vertex) -> Option<Direction> {
        let live = (self.free[cell as usize] | self.taken[cell as usize]) as u8;
        Direction::among(live).find(|way| self.ways.target(cell, way.index() as u8) == neighbour)
    }

    pub fn taken_links(&self) -> Links {
        Links::from_bits(
            self.rules,
            self.frame,
            self.taken.iter().map(|&ways| ways as u8).collect(),
        )
    }

    /// Makes a free edge taken or dropped, or with `undo` makes it free again.
    pub(super) fn settle(&mut self, edge: Edge, take: bool, undo: bool) {
        let target = self.target(edge);
        let mut flip = |cell: Vertex, way: u8| {
            self.free[cell as usize] ^= 1 << way;
            self.taken[cell as usize] ^= u16::from(take) << way;
        };
        flip(edge.cell, edge.way);
        let change = if undo { 1 } else { -1 };
        match edge.way.checked_sub(FIRST_END_WAY).map(usize::from) {
            Some(parity) => {
                self.end_free[parity] = self.end_free[parity].wrapping_add_signed(change.into())
            }
            None => flip(target, self.ways.back(edge.cell, edge.way)),
        }
        if take {
            for need in [edge.cell, target].map(|vertex| vertex as usize) {
                self.need[need] = self.need[need].wrapping_add_signed(change);
            }
        }
    }
}

pub struct Edges<'a> {
    graph: &'a Graph,
    masks: &'a [u16],
    vertex: Vertex,
    /// What is left to list: a square's ways, or an end vertex's squares.
    ways: u16,
    cells: &'a [Vertex],
}

impl Iterator for Edges<'_> {
    type Item = (Edge, Vertex);

    fn next(&mut self) -> Option<Self::Item> {
        if self.ways != 0 {
            let edge = Edge { cell: self.vertex, way: self.ways.trailing_zeros() as u8 };
            self.ways &= self.ways - 1;
            return Some((edge, self.graph.target(edge)));
        }
        while let Some((&cell, rest)) = self.cells.split_first() {
            self.cells = rest;
            let way = FIRST_END_WAY + self.graph.end_parity(self.vertex)? as u8;
            if self.masks[cell as usize] & 1 << way != 0 {
                return Some((Edge { cell, way }, cell));
            }
        }
        None
    }
}
