//! How much work a step gets. It depends on the scene and its motion, never on the device.

use glam::Vec2;

use super::Drum;
use crate::support::DT;

const MAX_PASSES: usize = 8;
const MIN_SUBSTEPS: usize = 8;
const MAX_SUBSTEPS: usize = 96;
/// The overlap to aim for at the bottom of a pile, as a share of a radius.
const GIVE: f32 = 0.025;
/// Substeps on top of those for the pile's weight, for the knocks that it takes.
const FOR_KNOCKS: f32 = 3.0;
/// Unequal balls get up to this many times the substeps for their weight.
const MAX_FOR_UNEQUAL: f32 = 6.0;
/// The fastest ball may cover this many radii between searches. Contacts are found ahead of time,
/// from the balls' velocities, so only those that an impact makes can come as a surprise.
const RADII_A_PASS: f32 = 4.0;
/// Up to about this many balls, looking far ahead costs nothing worth saving.
const FEW_BALLS: f32 = 100.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// Searches for contacts in one step.
    pub passes: usize,
    /// Solver substeps after each search.
    pub substeps: usize,
    /// Balls this close count as a contact even if they are not closing, in case they are pushed.
    pub margin: f32,
    /// How far the fastest ball gets in one pass.
    pub travel: f32,
    /// The most that a pair's relative motion adds to the distance at which it is found.
    pub max_sweep: f32,
    /// The fastest that overlapping balls are pushed apart.
    pub push_speed: f32,
    /// Gravity as the balls feel it on average, with their own forces.
    pub gravity: f32,
}

impl Effort {
    /// For a drum that turns at a rate, and in which some ball is at least as fast as `least_speed`.
    pub fn choose(drum: &Drum, forces: &[[f32; 2]], turning: f32, least_speed: f32) -> Self {
        let (scene, balls) = (&drum.scene, drum.balls());
        let (mut fastest, mut total) = (least_speed * least_speed, 0.0);
        for ball in balls {
            let squared = ball.velocity().length_squared();
            fastest = if squared > fastest { squared } else { fastest };
            total += squared;
        }
        let count = balls.len().max(1) as f32;
        let (mut strongest, mut added) = (scene.gravity, 0.0);
        for &[x, y] in forces {
            let felt = Vec2::new(x, y + scene.gravity).length();
            (strongest, added) = (strongest.max(felt), added + (felt - scene.gravity));
        }
        let gravity = (scene.gravity + added / count).max(0.0);
        let (fastest, typical) = (fastest.sqrt() + strongest * DT, (total / count).sqrt());
        // The small balls are the ones that get squashed.
        let radius = (2.0 * scene.ball_radius[0] + scene.ball_radius[1]) / 3.0;
        let drum_radius = scene.radius as f32;

        // A contact is a spring of about mass / h², where h is the substep. Under `depth` balls
        // that each weigh mass × `pull`, it gives way by depth × pull × h².
        let depth = 1.4 * count * radius / drum_radius;
        // A pile that fills under a third of the drum is narrower than it, and tumbles throughout.
        let depth = depth.max(1.25 * count.sqrt() - 0.75 * depth).min(count.sqrt()).max(1.0);
        let pull = gravity + 0.5 * turning * turning * drum_radius;
        // Between two large balls, a small one is a spring of its own mass under their weight.
        let ratio = scene.ball_radius[1] / scene.ball_radius[0];
        let unequal = crate::support::clamp(0.8 * ratio - 0.48, 1.0, MAX_FOR_UNEQUAL);
        let for_weight = unequal * (FOR_KNOCKS + DT * (depth * pull / (GIVE * radius)).sqrt());
        // A plain wall slides past the balls, but a paddle comes at them.
        let sweep = fastest.max(turning.abs() * drum_radius);
        let closing = if drum.walls.0[0].capsules.is_empty() { fastest } else { sweep };
        let for_speed = unequal * DT * closing / (0.45 * radius);
        let substeps =
            (for_weight.max(for_speed).ceil() as usize).clamp(MIN_SUBSTEPS, MAX_SUBSTEPS);

        // A large ball can knock a small one further than the search foresaw.
        let stride = RADII_A_PASS * radius / (unequal - 0.5).max(1.0);
        let passes = ((DT * sweep / stride).ceil() as usize).clamp(1, MAX_PASSES);
        let pass = DT / passes as f32;
        let travel = fastest * pass;
        let few = (FEW_BALLS / count).min(1.0);
        Self {
            passes,
            substeps: substeps.div_ceil(passes),
            margin: 0.1 * radius + (0.2 * typical * pass + few * travel).min(2.0 * radius),
            travel,
            max_sweep: travel.min((1.0 + 7.0 * few) * radius),
            // Enough to carry the pile many times over, and no more: overlaps must not explode.
            push_speed: 60.0 + 12.0 * depth * pull * DT / substeps as f32,
            gravity,
        }
    }

    /// The length of a pass, in seconds.
    pub fn pass(&self) -> f32 {
        DT / self.passes as f32
    }

    /// The length of a substep, in seconds.
    pub fn substep(&self) -> f32 {
        self.pass() / self.substeps as f32
    }
}
