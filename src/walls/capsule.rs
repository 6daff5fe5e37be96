//! A segment with a thickness. Walls, paddles, obstacles and the drum's edges are all made of it.

use glam::Vec2;

use crate::support::clamp;

/// Its own coordinates run along it and across it, from the drum's centre. They stay the same as
/// it turns with the drum, so only `direction` has to be turned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Capsule {
    pub direction: Vec2,
    /// In its own coordinates.
    pub start: Vec2,
    pub length: f32,
    /// Half of its thickness.
    pub radius: f32,
    /// The direction of the capsule that leads to its start, in its own coordinates, or zero.
    pub joint: Vec2,
    /// Whether another capsule starts at its end.
    pub leads_on: bool,
}

impl Capsule {
    /// Between a point and itself it is a disc.
    #[inline(never)]
    pub fn between(from: Vec2, to: Vec2, radius: f32) -> Self {
        let length = (to - from).length_squared().sqrt();
        let direction = if length > 1e-12 { (to - from) / length } else { Vec2::X };
        Self { direction, start: unturn(direction, from), length, radius, ..Self::default() }
    }

    /// The point that lies this far along it.
    pub fn point(&self, along: f32) -> Vec2 {
        self.direction.rotate(self.start + Vec2::new(along, 0.0))
    }

    /// From its start to `point`, in its own coordinates.
    #[inline(always)]
    fn own(&self, point: Vec2) -> Vec2 {
        unturn(self.direction, point) - self.start
    }

    /// From the segment's nearest point to one given by [`Capsule::own`].
    #[inline(always)]
    fn beyond(&self, own: Vec2) -> Vec2 {
        Vec2::new(own.x - clamp(own.x, 0.0, self.length), own.y)
    }

    /// From its surface to `point`. Negative within.
    #[inline(always)]
    pub fn gap(&self, point: Vec2) -> f32 {
        self.beyond(self.own(point)).length_squared().sqrt() - self.radius
    }

    /// The shortest way off it from `point`, as a unit vector.
    pub fn outward(&self, point: Vec2) -> Vec2 {
        let offset = self.beyond(self.own(point)) + Vec2::new(0.0, 1e-9);
        self.direction.rotate(offset / offset.length_squared().sqrt().max(1e-18))
    }

    /// Whether the straight way between two points goes through it, or deeper into it.
    #[inline(always)]
    pub fn blocks(&self, from: Vec2, to: Vec2) -> bool {
        let (from, to) = (self.own(from), self.own(to));
        let [before, after] = [from, to].map(|it| self.beyond(it).length_squared());
        let crossing = from.x + (to.x - from.x) * (from.y / (from.y - to.y));
        let is_alongside = crossing >= -self.radius && crossing <= self.length + self.radius;
        let crosses = from.y != 0.0 && from.y * to.y <= 0.0 && is_alongside;
        crosses || (after < before && after < self.radius * self.radius)
    }
}

/// Undoes `rotation.rotate(point)`.
#[inline(always)]
pub(crate) fn unturn(rotation: Vec2, point: Vec2) -> Vec2 {
    Vec2::new(point.dot(rotation), point.dot(rotation.perp()))
}

/// A line through `points`. Those that bend it by less than `tolerance` are left out (Douglas and
/// Peucker's method), so a wall costs what its shape needs, however finely it was cut.
pub(crate) fn chain(points: &[Vec2], closed: bool, radius: f32, tolerance: f32) -> Vec<Capsule> {
    let (count, mut chain) = (points.len(), Vec::<Capsule>::new());
    let closed = closed && count > 2;
    let (mut from, mut ends) = (0, vec![count - usize::from(!closed)]);
    while let Some(&to) = ends.last() {
        let chord = Capsule::between(points[from], points[to % count], radius);
        let (mut furthest, mut most) = (to, tolerance - radius);
        for (at, &point) in points[..to].iter().enumerate().skip(from + 1) {
            let gap = chord.gap(point);
            if gap > most {
                (furthest, most) = (at, gap);
            }
        }
        if furthest < to {
            ends.push(furthest);
        } else {
            chain.push(chord);
            ends.pop();
            from = to;
        }
    }
    let links = chain.len();
    for at in 1..links + usize::from(closed && links > 1) {
        chain[at - 1].leads_on = true;
        chain[at % links].joint = unturn(chain[at % links].direction, chain[at - 1].direction);
    }
    chain
}
