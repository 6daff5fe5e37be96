//! One step of the balls.

use std::f32::consts::TAU;

use glam::Vec2;

use super::ball::Ball;
use super::pairs::PairSearch;
use super::pile::area_of_most;
use super::solver::{Forces, PassContext};
use super::step_plan::{StepPlan, typical_radius};
use super::surface::{NearSurface, SurfaceQuery, capsule_budget, find_capsules, has_spare_room};
use super::wedge::wedge_floor;
use super::{Balls, Container, Grab};
use crate::support::rect::Rect;
use crate::support::{DT, clamp};
use crate::walls::{Particle, Turn, inverse_rotate};

/// Elastic balls in a turning polygon would gain speed without bound. They are limited to this
/// speed plus twice the speed of the container's rim.
const MAX_SPEED: f32 = 6000.0;
/// In a tiny closed container the limit is this many of its radii a second, or one substep would
/// cross it.
const MAX_CONTAINER_RADII_PER_SECOND: f32 = 150.0;
/// A grabbed ball moves towards its target at this speed for each pixel of distance.
const GRAB_RATE: f32 = 25.0;
pub(super) const MAX_GRAB_SPEED: f32 = MAX_SPEED / 2.0;

impl Balls {
    /// Runs one step, and turns the container with it. `forces` has an acceleration for each slot,
    /// or is empty.
    pub fn step(&mut self, container: &mut impl Container, forces: &[[f32; 2]]) {
        let angular_velocity = container.begin_step() as f32;
        self.close_holes();
        self.solver.hit_log.clear();
        self.placed_count = 0;
        if std::mem::take(&mut self.needs_containing) {
            self.contain(container);
        }
        self.evict_trapped_balls(container);
        self.save_previous_positions();
        self.pull_grabbed_ball(container);
        let speed_limit = speed_limit(container, angular_velocity);
        self.limit_speeds(speed_limit);

        let plan = StepPlan::new(self, container, forces, angular_velocity, 0.0);
        let search_area = self.search_area(container);
        for pass in 1..=plan.passes {
            self.radius_scale = self.radius_scale_after(plan.pass_seconds());
            self.find_pairs(search_area, &plan);
            self.find_surfaces(container, &plan, angular_velocity);
            self.solve(&plan, angular_velocity, forces);

            let start = container.rotation();
            container.turn_to(pass as f64 / plan.passes as f64);
            let turn = Turn { start, end: container.rotation(), angular_velocity };
            self.limit_speeds(speed_limit);
            // These corrections guarantee what the solver only nearly achieves.
            if !container.walls().is_empty() {
                self.contain(container);
                self.undo_wall_crossings(container, turn);
            } else if pass == plan.passes {
                self.contain(container);
            }
            if container.is_open() {
                self.undo_shell_crossings(container, turn);
            }
        }
        self.measure_pile(container);
        self.solver.hit_log.name_balls_by_slot(&self.slots.by_index);
        self.advance_display_angles();
    }

    /// What `radius_scale` will have grown to after some time.
    pub(super) fn radius_scale_after(&self, seconds: f32) -> f32 {
        (self.radius_scale + seconds * self.growth_rate).min(1.0)
    }

    pub(super) fn contain(&mut self, container: &mut impl Container) {
        let radius_scale = self.radius_scale;
        container.contain(self.as_mut_slice(), radius_scale);
    }

    pub(super) fn save_previous_positions(&mut self) {
        for (display, ball) in self.display_states.iter_mut().zip(self.bodies.iter()) {
            display.previous_position = ball.position();
        }
    }

    fn pull_grabbed_ball(&mut self, container: &impl Container) {
        let Some(Grab { slot, target }) = self.grab else { return };
        let Some(index) = self.slots.index_of(slot) else { return };
        let ball = &mut self.bodies[index];
        let at_target = Ball::new(target, Vec2::ZERO, ball.radius());
        let (reachable_target, _) = container.nearest_position_inside(at_target);
        let velocity = (reachable_target - ball.position()) * GRAB_RATE;
        ball.set_velocity(velocity.clamp_length_max(MAX_GRAB_SPEED));
    }

    fn limit_speeds(&mut self, limit: f32) {
        for ball in self.bodies.iter_mut() {
            if ball.velocity().length_squared() + ball.spin() * ball.spin() > limit * limit {
                ball.set_velocity(ball.velocity().clamp_length_max(limit));
                ball.set_spin(clamp(ball.spin(), -limit, limit));
            }
        }
    }

    /// The rectangle that the grid covers.
    pub(super) fn search_area(&self, container: &impl Container) -> Rect {
        if container.is_open() {
            return area_of_most(self.as_slice(), self.config.ball_radius[1]);
        }
        let corner = Vec2::splat(container.bounding_radius());
        Rect { min: -corner, max: corner }
    }

    fn find_pairs(&mut self, area: Rect, plan: &StepPlan) {
        let balls = &self.bodies[..self.len()];
        let layout =
            PairSearch::layout_for(&self.config, balls.len(), area, plan, self.radius_scale);
        self.search.sort(balls, layout, plan, self.radius_scale);
        self.search.find_pairs(balls.len(), self.config.broad_phase, plan.max_sweep);
    }

    /// Lists the surfaces that each ball may touch in the next pass, and notes where the ball
    /// starts.
    #[inline(never)]
    fn find_surfaces(
        &mut self,
        container: &impl Container,
        plan: &StepPlan,
        angular_velocity: f32,
    ) {
        let count = self.len();
        let walls = container.walls();
        let has_walls = !walls.is_empty();
        let rotation = container.rotation();
        let turn = Turn::at(rotation, angular_velocity);
        let seconds = plan.pass_seconds();
        let surfaces: &mut Vec<_> = &mut self.surfaces;

        surfaces.clear();
        let balls = self.bodies[..count].iter().zip(&mut self.pass_start_positions);
        for (index, (ball, start_position)) in balls.enumerate() {
            *start_position = ball.position();
            let query = SurfaceQuery {
                position: ball.position(),
                ball_radius: ball.radius(),
                reach: plan.reach_of(ball),
                seconds,
            };
            let first = surfaces.len();
            if has_walls {
                let budget = capsule_budget(index, count, first);
                find_capsules(walls, turn, index as u32, &query, budget, surfaces);
            }
            container.find_surfaces(&query, self.radius_scale, |surface| {
                surfaces.push(NearSurface { ball: index as u32, surface });
            });
            if has_walls
                && surfaces.len() >= first + 2
                && has_spare_room(index, count, surfaces.len())
                && let Some(surface) = wedge_floor(&surfaces[first..], &query)
            {
                surfaces.insert(first, NearSurface { ball: index as u32, surface });
            }
        }
    }

    fn solve(&mut self, plan: &StepPlan, angular_velocity: f32, forces: &[[f32; 2]]) {
        let balls = &self.bodies[..self.len()];
        self.solver.build_batches(balls, &self.search, &self.surfaces);
        let context = PassContext {
            config: &self.config,
            plan,
            angular_velocity,
            radius_scale: self.radius_scale,
            forces: Forces { by_slot: forces, slots_by_index: &self.slots.by_index },
        };
        self.solver.solve_pass(&mut self.bodies, &context);
    }

    /// Puts back the balls whose centre the last pass took through a wall.
    #[inline(never)]
    fn undo_wall_crossings(&mut self, container: &mut impl Container, turn: Turn) {
        let count = self.len();
        let walls = container.walls();
        let mut any_blocked = false;
        for (ball, &start) in self.bodies[..count].iter_mut().zip(&self.pass_start_positions) {
            let mut particle = Particle { position: ball.position(), velocity: ball.velocity() };
            if walls.block_crossing(turn, start, &mut particle, self.config.wall_restitution) {
                ball.set_position(particle.position);
                // A ball that is blocked in pass after pass must not build up speed.
                ball.set_velocity(0.5 * particle.velocity);
                any_blocked = true;
            }
        }
        // A ball that went back to its place beside a still wall may now overlap the container,
        // which has turned since.
        if any_blocked {
            self.contain(container);
        }
    }

    /// Puts back the balls that the last pass took through the shell of an open container. They
    /// stay where they were relative to it. This comes last, so that nothing can press one through.
    #[inline(never)]
    fn undo_shell_crossings(&mut self, container: &impl Container, turn: Turn) {
        let count = self.len();
        for (ball, &start) in self.bodies[..count].iter_mut().zip(&self.pass_start_positions) {
            if container.has_crossed_shell(turn, start, ball) {
                ball.set_position(turn.end.rotate(inverse_rotate(turn.start, start)));
                ball.set_velocity(turn.angular_velocity * ball.position().perp());
            }
        }
    }

    fn measure_pile(&mut self, container: &impl Container) {
        self.pile.depth = None;
        if container.is_open() {
            let balls = &self.bodies[..self.len()];
            self.pile.measure(balls, self.search.pairs(), typical_radius(&self.config));
        }
    }

    fn advance_display_angles(&mut self) {
        for (display, ball) in self.display_states.iter_mut().zip(self.bodies.iter()) {
            let angle = display.angle + ball.spin() * DT / ball.radius();
            display.angle = angle - (angle / TAU).floor() * TAU;
        }
    }
}

fn speed_limit(container: &impl Container, angular_velocity: f32) -> f32 {
    let radius = container.bounding_radius();
    let limit_at_rest = if container.is_open() {
        MAX_SPEED
    } else {
        MAX_SPEED.min(MAX_CONTAINER_RADII_PER_SECOND * radius)
    };
    limit_at_rest + 2.0 * angular_velocity.abs() * radius
}
