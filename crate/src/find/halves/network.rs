//! What is counted: the loops through every vertex of a graph.

/// A square's place in the list of them. An open tour is closed through one more vertex, which
/// comes after the squares and has an edge to each square that may be an end.
pub type Vertex = usize;

#[derive(Clone, Copy)]
pub struct Edge {
    /// The lower comes first.
    pub ends: [Vertex; 2],
    pub is_required: bool,
}

pub struct Network {
    /// For each square, and for the rows and then the columns: its line, and its place along that.
    /// No move may pass many lines.
    pub positions: Vec<[(i32, i32); 2]>,
    pub edges: Vec<Edge>,
    pub is_open: bool,
    /// For each square, 1 or -1 if every move changes that, and otherwise 0.
    pub signs: Vec<i32>,
    /// The maps of the squares that leave the edges as they are, less the identity.
    pub symmetries: Vec<Vec<Vertex>>,
}

impl Network {
    pub fn squares(&self) -> usize {
        self.positions.len()
    }

    /// The vertex that closes an open tour.
    pub fn outside(&self) -> Vertex {
        self.squares()
    }
}

impl Edge {
    pub fn other_end(self, vertex: Vertex) -> Vertex {
        self.ends[0] ^ self.ends[1] ^ vertex
    }
}

/// The ends of an edge's image. Every map leaves the outside where it is.
pub fn image_of(ends: [Vertex; 2], map: &[Vertex]) -> [Vertex; 2] {
    let [one, other] = ends.map(|end| map.get(end).copied().unwrap_or(end));
    [one.min(other), one.max(other)]
}
