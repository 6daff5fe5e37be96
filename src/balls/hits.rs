//! The log of a step's impacts, from which a page makes sound.

use glam::Vec2;

use crate::support::reserved_vec::ReservedVec;

/// The most hits that a step reports.
pub const MAX_HITS: usize = 256;
/// The log has more room than that, because two balls may bounce twice within one step. Such
/// bounces are reported as one hit.
const LOG_LENGTH: usize = MAX_HITS + MAX_HITS / 4;

/// One bounce of a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The ball's index.
    pub ball: usize,
    /// The other ball's index, or `None` if it struck anything else.
    pub other: Option<usize>,
    /// The point of contact.
    pub point: Vec2,
    /// The speed at which the two were closing.
    pub speed: f32,
}

/// A bounce as the solver sees it.
#[derive(Clone, Copy)]
pub(super) struct Bounce {
    /// The ball's index during a step, and its slot afterwards.
    pub ball: u32,
    pub partner: Partner,
    pub point: Vec2,
    pub speed: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Partner {
    /// Numbered as [`Bounce::ball`] is.
    Ball(u32),
    /// The number in a `SurfaceId`.
    Surface(u32),
}

/// The hardest bounces of a step.
#[derive(Clone)]
pub(super) struct HitLog {
    /// Once it is full, this is a binary heap with the softest bounce first.
    bounces: ReservedVec<Bounce>,
    /// Only a bounce that is faster than this is logged.
    pub min_speed: f32,
}

impl HitLog {
    pub fn new() -> Self {
        Self { bounces: ReservedVec::with_capacity(LOG_LENGTH), min_speed: 0.0 }
    }

    pub fn clear(&mut self) {
        self.bounces.clear();
        self.min_speed = 0.0;
    }

    /// Logs a bounce, in place of the softest one if the log is full.
    #[inline(never)]
    pub fn push(&mut self, bounce: Bounce) {
        if bounce.speed <= self.min_speed {
            return;
        }
        if self.bounces.len() == LOG_LENGTH {
            self.bounces[0] = bounce;
            self.sift_down(0);
        } else {
            self.bounces.push(bounce);
            if self.bounces.len() < LOG_LENGTH {
                return;
            }
            for parent in (0..LOG_LENGTH / 2).rev() {
                self.sift_down(parent);
            }
        }
        self.min_speed = self.bounces[0].speed;
    }

    #[inline(never)]
    fn sift_down(&mut self, mut parent: usize) {
        let heap = &mut self.bounces[..];
        let bounce = heap[parent];
        while 2 * parent + 1 < heap.len() {
            let left = 2 * parent + 1;
            let right = (left + 1).min(heap.len() - 1);
            let softer = if heap[right].speed < heap[left].speed { right } else { left };
            if heap[softer].speed >= bounce.speed {
                break;
            }
            heap[parent] = heap[softer];
            parent = softer;
        }
        heap[parent] = bounce;
    }

    /// Ends a step. The balls' indices may change before the log is read, but their slots will not.
    pub fn name_balls_by_slot(&mut self, slots_by_index: &[u32]) {
        for bounce in self.bounces.iter_mut() {
            bounce.ball = slots_by_index[bounce.ball as usize];
            if let Partner::Ball(other) = &mut bounce.partner {
                *other = slots_by_index[*other as usize];
            }
        }
    }

    /// The hits of the last step, with the hardest first.
    pub fn hits(&self) -> Vec<Hit> {
        let mut sorted: Vec<&Bounce> = Vec::with_capacity(self.bounces.len());
        // An insertion sort is quick enough here, and far less code than the standard library's.
        for bounce in self.bounces.iter() {
            sorted.insert(sorted.partition_point(|other| other.speed >= bounce.speed), bounce);
        }
        let is_first_of_pair = |&(rank, bounce): &(usize, &&Bounce)| {
            let is_same_pair =
                |it: &&Bounce| it.ball == bounce.ball && it.partner == bounce.partner;
            !sorted[..rank].iter().any(is_same_pair)
        };
        let distinct = sorted.iter().enumerate().filter(is_first_of_pair);
        distinct.take(MAX_HITS).map(|(_, bounce)| bounce.to_hit()).collect()
    }
}

impl Bounce {
    fn to_hit(self) -> Hit {
        let other = match self.partner {
            Partner::Ball(other) => Some(other as usize),
            Partner::Surface(_) => None,
        };
        Hit { ball: self.ball as usize, other, point: self.point, speed: self.speed }
    }
}
