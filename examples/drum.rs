//! Two wall tests give the same motion with very different numbers of checks.
//! Run it with `cargo run --example drum`.

use garapon::scene::Error;
use garapon::{Settings, World};

fn main() -> Result<(), Error> {
    for test in ["edges", "sector"] {
        let settings = Settings::preset("polygon256")?.with("seed", 1)?;
        let mut world = World::new(settings.with("drum.wallTest", test)?)?;
        for _ in 0..600 {
            world.step();
        }
        let tests = world.stats().wall_tests;
        let first = world.positions()[0];
        println!("{test}: {tests} wall tests, and after ten seconds ball 0 is at {first}");
    }
    Ok(())
}
