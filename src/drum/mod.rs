//! The drum: a turning shell with an axle and paddles, and the crank that turns it.
//!
//! The drum owns no balls. It is their [`Container`]: it supplies the surfaces near each ball
//! (`surfaces`), and guarantees that no ball ends a step outside (`containment`). `shell` has the
//! three wall tests that the project's article explains, and `gaps` has the shell of a drum that
//! balls can leave.

mod containment;
mod crank;
mod exterior;
mod gaps;
mod inspect;
mod outline;
mod reshape;
mod sector;
mod shell;
mod spawn;
mod surfaces;

use glam::{DVec2, Vec2};

use crate::balls::{Ball, Container, Surface, SurfaceQuery};
use crate::scene::{DrumConfig, ShellShape};
use crate::support::memory::OutOfMemory;
use crate::walls::{Capsule, Capsules, Turn, Walls, inverse_rotate};
pub(crate) use crank::Crank;
use gaps::GappedShell;
pub use inspect::Probe;
use shell::Shell;
pub use shell::Touch;

#[derive(Clone)]
pub(crate) struct Drum {
    config: DrumConfig,
    shell: Shell,
    enclosure: Enclosure,
    /// See [`Container::bounding_radius`].
    bounding_radius: f32,
    /// The scene's walls and obstacles, the paddles, and the edges of an outline or of a shell with
    /// gaps.
    walls: Walls,
    pub crank: Crank,
    /// The angle at the start of the last step.
    step_start_angle: f64,
    /// The angular velocity of the last step, in radians a second.
    angular_velocity: f64,
    /// The number of tests against the shell in the last call of [`Container::contain`].
    wall_tests: u64,
}

/// How much of the shell there is.
#[derive(Clone)]
enum Enclosure {
    Closed,
    Gapped(Box<GappedShell>),
    NoShell,
}

impl Enclosure {
    fn new(config: &DrumConfig, shell: &Shell) -> Self {
        if !config.is_open() {
            return Self::Closed;
        }
        let gapped = GappedShell::new(&shell.shape, shell.inner_radius, &config.gaps);
        gapped.map_or(Self::NoShell, |shell| Self::Gapped(Box::new(shell)))
    }

    /// Appends the paddles, and the edges that the wall test does not supply.
    fn append_capsules(&self, shape: &ShellShape, capsules: &mut Vec<Capsule>) {
        capsules.extend(if let Self::Closed = self { shape.capsules() } else { shape.paddles() });
        if let Self::Gapped(shell) = self {
            shell.append_capsules(capsules);
        }
    }
}

/// For an open drum, two distances from the centre: how far anything turns within the world, and
/// how far away a ball can touch a capsule.
fn open_radii(capsules: &Capsules, world_size: Vec2, shell_radius: f32) -> (f32, f32) {
    let world_radius = (world_size.length() / 2.0).max(shell_radius);
    let turning_radius = capsules.turning.iter().map(Capsule::extent).fold(shell_radius, f32::max);
    // Balls are removed beside the world and below it, but not above it.
    let above_world = capsules.still.iter().filter(|capsule| capsule.top() < -world_size.y / 2.0);
    let range = above_world.map(Capsule::extent).fold(world_radius.max(turning_radius), f32::max);
    (turning_radius.min(world_radius), range)
}

impl Drum {
    /// A drum that stands at `angle`, in the middle of a world of `world_size`. It adds its own
    /// capsules to the scene's `capsules`.
    pub fn new(
        config: &DrumConfig,
        mut capsules: Capsules,
        world_size: Vec2,
        angle: f64,
    ) -> Result<Self, OutOfMemory> {
        let config = config.clone().without_absent_parts();
        let mut shell = Shell::new(&config);
        shell.rotation = DVec2::from_angle(angle);
        let enclosure = Enclosure::new(&config, &shell);
        enclosure.append_capsules(&shell.shape, &mut capsules.turning);

        let (bounding_radius, range_of_balls) = match &enclosure {
            Enclosure::Closed => (config.radius as f32, config.radius as f32),
            Enclosure::Gapped(shell) => {
                open_radii(&capsules, world_size, shell.outer.radius as f32)
            }
            Enclosure::NoShell => open_radii(&capsules, world_size, 0.0),
        };
        let largest_diameter = 2.0 * config.ball_radius[1];
        // The margin keeps the walls that lie right at the limit.
        let mut walls = Walls::new(capsules, largest_diameter, range_of_balls + largest_diameter)?;
        walls.turning.find_joints();
        walls.still.find_joints();
        Ok(Self {
            crank: Crank::new(angle, config.rpm),
            config,
            shell,
            enclosure,
            bounding_radius,
            walls,
            step_start_angle: angle,
            angular_velocity: 0.0,
            wall_tests: 0,
        })
    }

    /// The distance from the centre to a vertex.
    pub fn radius(&self) -> f64 {
        self.config.radius
    }

    /// The angle in radians, clockwise on screen, with whole turns included.
    pub fn angle(&self) -> f64 {
        self.crank.angle
    }

    /// The angular velocity of the last step, in radians a second.
    pub fn angular_velocity(&self) -> f64 {
        self.angular_velocity
    }

    /// An upper bound of the memory that its shell and its walls take.
    pub fn byte_size(&self) -> usize {
        // A vertex has a normal and an arc length, and a shell with gaps has two more outlines.
        let bytes_per_vertex = 8 * size_of::<glam::DVec2>();
        bytes_per_vertex * self.shell.shape.vertices.len() + self.walls.byte_size()
    }
}

impl Container for Drum {
    fn is_open(&self) -> bool {
        !matches!(self.enclosure, Enclosure::Closed)
    }

    fn bounding_radius(&self) -> f32 {
        self.bounding_radius
    }

    fn walls(&self) -> &Walls {
        &self.walls
    }

    fn rotation(&self) -> Vec2 {
        self.shell.rotation.as_vec2()
    }

    fn next_angular_velocity(&self) -> f64 {
        self.crank.clone().step()
    }

    fn begin_step(&mut self) -> f64 {
        self.step_start_angle = self.crank.angle;
        self.angular_velocity = self.crank.step();
        self.angular_velocity
    }

    fn turn_to(&mut self, fraction: f64) {
        // `DT` is an `f32`, whose rounding error would add up in the angle.
        let angle_per_step = self.angular_velocity / 60.0;
        self.crank.angle = self.step_start_angle + angle_per_step * fraction;
        self.shell.rotation = DVec2::from_angle(self.crank.angle);
    }

    #[inline(always)]
    fn find_surfaces(&self, query: &SurfaceQuery, radius_scale: f32, mut add: impl FnMut(Surface)) {
        self.find_axle_surface(query, radius_scale, &mut add);
        // The shell is solved last, so that nothing else can press a ball through it.
        match &self.enclosure {
            Enclosure::Closed => self.find_shell_surfaces(query, &mut add),
            Enclosure::Gapped(shell) if shell.is_round() => self.find_arcs(shell, query, &mut add),
            Enclosure::Gapped(_) | Enclosure::NoShell => {}
        }
    }

    fn contain(&mut self, balls: &mut [Ball], radius_scale: f32) {
        self.wall_tests = self.keep_inside(balls, radius_scale);
    }

    fn has_crossed_shell(&self, turn: Turn, start: Vec2, ball: &Ball) -> bool {
        let Enclosure::Gapped(shell) = &self.enclosure else { return false };
        let from = inverse_rotate(turn.start, start);
        shell.blocks(from, inverse_rotate(turn.end, ball.position()), ball.radius())
    }

    fn nearest_position_inside(&self, ball: Ball) -> (Vec2, u64) {
        if self.is_open() && !self.holds(ball.position()) {
            return (ball.position(), 0);
        }
        let (inside, tests) = containment::nearest_position_inside(ball, &self.shell);
        (if self.is_open() { ball.position() } else { inside }, tests)
    }

    fn has_room(&self, position: Vec2, radius: f32) -> bool {
        let axle_radius = self.config.pivot;
        let clears_axle = axle_radius == 0.0 || position.length() >= axle_radius + radius;
        // This test can take thousands of edges, so it comes after those that rule most places out.
        let clears_shell = || {
            if let Enclosure::Gapped(shell) = &self.enclosure {
                return !shell.overlaps(self.shell.to_local(position.as_dvec2()), radius.into());
            }
            let (inside, _) = self.nearest_position_inside(Ball::new(position, Vec2::ZERO, radius));
            inside == position
        };
        clears_axle && self.walls.are_clear_of(position, radius, self.rotation()) && clears_shell()
    }
}
