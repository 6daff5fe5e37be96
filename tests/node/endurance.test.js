// A long run, on an instance whose memory nothing else has grown.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { preset, Simulation } from '../../dist/garapon.js';
import { IS_LONG_RUN } from '../support/long-run.js';

const { memory } = await init();
const ROUNDING = 1e-3;

/** Checks that every ball is between the axle and the drum's wall, and every boid outside. */
function assertSound(sim) {
  const { width, height, drum } = sim.scene();
  const { angle } = sim.stats();
  const radii = sim.radii();
  const positions = sim.positions();
  assert.ok(sim.velocities().every(Number.isFinite));
  const sector = (2 * Math.PI) / drum.sides;
  for (let body = 0; body < positions.length / 2; body++) {
    const x = positions[2 * body] - width / 2;
    const y = positions[2 * body + 1] - height / 2;
    const distance = Math.hypot(x, y);
    if (body >= radii.length) {
      assert.ok(distance >= drum.radius, `boid ${body} is in the drum`);
      continue;
    }
    const angleInSector = (((Math.atan2(y, x) - angle) % sector) + sector) % sector;
    const offNormal = angleInSector - sector / 2;
    const toEdge = drum.radius * Math.cos(sector / 2) - distance * Math.cos(offNormal);
    const toWall = drum.wallTest === 'circle' ? drum.radius - distance : toEdge;
    assert.ok(toWall >= radii[body] - ROUNDING, `ball ${body} is in the wall`);
    assert.ok(distance >= drum.pivot + radii[body] - ROUNDING, `ball ${body} is in the axle`);
  }
}

const MINUTES_BY_PRESET = { circle: 60, festival: IS_LONG_RUN ? 60 : 10 };

for (const [name, minutes] of Object.entries(MINUTES_BY_PRESET)) {
  test(`for ${minutes} minutes, ${name} stays sound and takes no more memory`, () => {
    const sim = new Simulation(preset(name, { seed: 1 }));
    sim.step(120);
    assertSound(sim);
    const size = memory.buffer.byteLength;
    for (let second = 0; second < 60 * minutes; second++) {
      sim.step(60);
      assertSound(sim);
    }
    assert.equal(memory.buffer.byteLength, size);
    sim.free();
  });
}
