//! A step allocates nothing, and a change that does not fit is refused. This needs an allocator of
//! its own, and so a test program of its own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use garapon::scene::Value;
use garapon::tape::{MAX_SNAPSHOT_BYTES, Recorder};
use garapon::{Input, NewBall, NewBoid, Settings, World};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static ALLOCATED_BYTES: Cell<usize> = const { Cell::new(0) };
    /// The bytes that this thread may still take.
    static LEFT: Cell<isize> = const { Cell::new(isize::MAX / 2) };
}

struct Counting;

// SAFETY: every call is refused, or passed on to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() as isize > LEFT.get() {
            return std::ptr::null_mut();
        }
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        ALLOCATED_BYTES.set(ALLOCATED_BYTES.get() + layout.size());
        LEFT.set(LEFT.get() - layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LEFT.set(LEFT.get() + layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn start(name: &str) -> World {
    World::new(Settings::preset(name).unwrap().with("seed", 1).unwrap()).unwrap()
}

fn path() -> Value {
    let points = [[100.0, 100.0], [700.0, 500.0], [100.0, 500.0]].map(Value::from);
    Value::map(&[
        ("type", "path".into()),
        ("points", Value::List(points.into())),
        ("radius", 20.into()),
    ])
}

/// Balls and two groups of boids enter and leave by themselves, and by calls between the steps.
fn assert_coming_and_going_allocates_nothing() {
    let band = |y: i32, more: &[(&str, Value)]| {
        let area = [("x", 0), ("y", y), ("width", 1400), ("height", 100)];
        Value::map(&[&area.map(|(name, number)| (name, number.into())), more].concat())
    };
    let source = |bodies: &str| band(100, &[("rate", 300.into()), ("bodies", bodies.into())]);
    let mut settings = start("garapon").settings();
    for (field, value) in [
        ("drum.spare", 200.into()),
        ("flock.spare", 200.into()),
        ("flock.groups", vec![Value::map(&[]); 2].into()),
        ("flock.goals", vec![path()].into()),
        ("sources", vec![source("balls"), source("boids")].into()),
        ("sinks", Value::from(vec![band(300, &[])])),
    ] {
        settings = settings.with(field, value).unwrap();
    }
    let mut world = World::new(settings).unwrap().clone();
    for step in 0..90 {
        world.remove(step).unwrap();
        world.remove(world.ball_count() + step).unwrap();
        world.add_ball(NewBall::at([700.0, 50.0].into())).unwrap();
        world.add_boid(NewBoid::at([700.0, 50.0].into())).unwrap();
        let before_step = ALLOCATIONS.get();
        world.step();
        assert_eq!(ALLOCATIONS.get(), before_step, "step {step}");
    }
    assert!(world.sink_counts()[0] > 100);
}

fn assert_no_step_allocates() {
    let settings = start("flock").settings().with("flock.goals", vec![path()]).unwrap();
    let mut followers = World::new(settings).unwrap().clone();
    let when_made = ALLOCATIONS.get();
    (0..30).for_each(|_| followers.step());
    assert_eq!(ALLOCATIONS.get(), when_made, "a flock on a path");

    assert_coming_and_going_allocates_nothing();

    for name in garapon::scene::preset_names() {
        let at_start = ALLOCATIONS.get();
        let mut world = start(name);
        let when_made = ALLOCATIONS.get();
        assert!(when_made > at_start, "the counter must count");
        let steps = if world.boid_count() > 100_000 { 3 } else { 100 };
        (0..steps).for_each(|_| world.step());
        world.forces().fill([1.0; 2]);
        world.step();
        assert_eq!(ALLOCATIONS.get(), when_made, "{name}");

        // A new world has no contacts yet, so its clone must have been given the room for them.
        let mut clone = start(name).clone();
        let when_cloned = ALLOCATIONS.get();
        (0..steps.min(30)).for_each(|_| clone.step());
        assert_eq!(ALLOCATIONS.get(), when_cloned, "a clone of {name}");
    }
}

#[test]
#[cfg(not(feature = "threads"))]
fn no_step_of_any_preset_allocates() {
    assert_no_step_allocates();
}

#[test]
#[cfg(feature = "threads")]
fn no_step_of_any_preset_allocates() {
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    // A thread of rayon's takes a little memory the first time that it looks for work.
    pool.broadcast(|_| rayon_core::yield_now());
    pool.install(assert_no_step_allocates);
}

#[test]
fn a_change_of_view_builds_no_grid() {
    let bytes_for = |world: &mut World, input: Input| {
        let before = ALLOCATED_BYTES.get();
        world.apply(input).unwrap();
        ALLOCATED_BYTES.get() - before
    };
    // A long wall takes as much memory to describe as a short one, but more in any grid.
    let [long, short] = [1300.0, 610.0].map(|end| {
        let points = Value::List(vec![[600.0, 600.0].into(), [end, end].into()]);
        let walls = vec![Value::map(&[("points", points)])];
        let mut world =
            World::new(start("festival").settings().with("walls", walls).unwrap()).unwrap();
        world.step();
        let mut unchanged = world.clone();
        let with_trails = Input::Set(world.settings().with("view.trails", true).unwrap());
        let with_grid =
            Input::Adjust(Value::map(&[("view", Value::map(&[("grid", true.into())]))]));
        let for_views = [with_trails, with_grid].map(|input| bytes_for(&mut world, input));
        for settings in [&world.settings(), &world.asked(), world.scene().filled()] {
            let flags = ["view.trails", "view.grid"].map(|path| settings.get(path).cloned());
            assert_eq!(flags, [Some(true.into()), Some(true.into())]);
        }
        assert!(world.scene().view.trails && world.scene().view.grid);
        world.step();
        unchanged.step();
        assert_eq!(world.hash(), unchanged.hash());

        let faster = Input::Set(world.settings().with("drum.rpm", 20).unwrap());
        (for_views, bytes_for(&mut world, faster))
    });
    assert_eq!(long.0, short.0);
    assert!(long.1 > short.1, "the counter must notice a grid");
}

/// An allocation that fails where nobody asked first ends this program, and so fails the test.
#[test]
fn with_any_memory_left_a_change_is_made_or_refused_whole() {
    let corners = (0..1000).map(|at| Value::from([f64::from(at % 2) * 1400.0, f64::from(at)]));
    let zigzag = [("points", Value::List(corners.collect())), ("thickness", 300.into())];
    let changes: [(&str, &str, Value); 5] = [
        ("flock", "flock.boids", 100_000.into()),
        ("octagon", "drum.balls", 8000.into()),
        ("avalanche", "drum.balls", 4999.into()),
        ("flock", "walls", Value::List(vec![Value::map(&zigzag)])),
        ("murmuration", "flock.goals", Value::List(vec![path(); 4])),
    ];
    for (name, field, value) in changes {
        let mut world = start(name);
        world.step();
        let (before, settings) = (world.hash(), world.settings());
        let wanted = settings.clone().with(field, value).unwrap();
        let mut refusals = 0;
        for left in (1..).map(|step| step * 200_000) {
            let wanted = wanted.clone();
            LEFT.set(left);
            let result = world.set(wanted);
            LEFT.set(isize::MAX / 2);
            let Err(error) = result else { break };
            assert_eq!((error.code, error.field.as_str()), ("outOfMemory", field));
            assert_eq!((world.hash(), world.settings()), (before, settings.clone()));
            refusals += 1;
        }
        assert!(refusals > 1, "{field}");
        assert_eq!(world.settings(), wanted);
    }
}

/// Records `steps` steps, and returns the memory that the snapshots really take and their estimate.
fn measure_snapshots(mut world: World, steps: usize) -> (usize, usize) {
    let mut recorder = Recorder::start(&mut world).unwrap();
    let left_before = LEFT.get();
    (0..steps).for_each(|_| recorder.step(&mut world));
    ((left_before - LEFT.get()) as usize, recorder.snapshot_bytes())
}

#[test]
fn a_snapshot_takes_no_more_than_its_estimate() {
    let corners = (0..1000).map(|at| Value::from([f64::from(at % 2) * 300.0, f64::from(at)]));
    let zigzag = vec![Value::map(&[("points", Value::List(corners.collect()))])];
    let labels: Vec<Value> = (0..200).map(|label| format!("Person {label}").into()).collect();
    let crowded = Settings::preset("festival")
        .and_then(|settings| settings.with("walls", zigzag))
        .and_then(|settings| settings.with("flock.goals", vec![path(); 4]))
        .and_then(|settings| settings.with("view.labels", labels))
        .and_then(|settings| settings.with("drum.sides", 256));
    let mut worlds =
        vec![World::new(crowded.unwrap()).unwrap(), World::new(Settings::empty()).unwrap()];
    worlds.extend(garapon::scene::preset_names().iter().map(|name| start(name)));
    for world in worlds.into_iter().filter(|world| world.body_count() <= 30_000) {
        let name = format!("{world:?}");
        let (real, estimate) = measure_snapshots(world, 100);
        assert!(real > 0 && real <= estimate, "{real} bytes for {estimate}, {name}");
    }
}

#[test]
fn snapshots_are_thinned_to_stay_within_their_memory() {
    // Empty slots make a world large without making it slow.
    let settings = start("flock").settings().with("flock.spare", 90_000).unwrap();
    let (real, estimate) = measure_snapshots(World::new(settings).unwrap(), 3000);
    assert!(real <= estimate && estimate <= MAX_SNAPSHOT_BYTES, "{real}, {estimate}");
    assert!(real > MAX_SNAPSHOT_BYTES / 3, "only {real} bytes are used");
}
