//! The enums behind the fields that are a choice among names.
//!
//! The public ones cannot gain variants, as `compat.rs` explains.

/// How the nearest part of the drum's shell is found for a ball: the field `drum.wallTest`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WallTest {
    /// Tests only the edges at the ball's angle. This is exact, and takes at most three tests.
    Sector,
    /// Tests every edge.
    Edges,
    /// Treats the polygon as a circle.
    Circle,
}

/// How a boid finds its neighbours: the field `flock.search`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    /// Looks in the 3 × 3 cells around the boid. This is exact.
    Grid,
    /// Looks at all boids. This is exact.
    AllPairs,
    /// Looks only in the boid's own cell of a 10 × 10 lattice, and so misses some neighbours.
    OwnCell,
}

/// What a boid's colour shows: the field `view.color`. Its choice `"group"` counts as `Plain`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coloring {
    /// The colour has no meaning.
    Plain,
    /// The direction in which the boid flies.
    Heading,
    /// How many neighbours the boid has.
    Crowding,
}

/// The engine's own [`Coloring`], which has every choice of `view.color`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoidColoring {
    Plain,
    Heading,
    Crowding,
    Group,
}

/// Where the balls start: the field `drum.spawn`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spawn {
    /// Spread over the whole drum.
    Spread,
    /// In a heap on the drum's centre.
    Centre,
}

/// Where flying boids start: the field `flock.spawn`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoidSpawn {
    /// Spread evenly, and heading in every direction.
    Spread,
    /// In bands, each of which flies one way.
    Flocks,
}

/// How the balls that may touch each other are found: the field `drum.search`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BroadPhase {
    Grid,
    AllPairs,
}

/// What happens to a boid at the edge of the world: the field `flock.edges`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edges {
    /// It comes back in at the opposite edge.
    Wrap,
    /// It turns back.
    Turn,
}
