// A long run, on an instance whose memory nothing else has grown.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { preset, Simulation } from '../../dist/garapon.js';

const { memory } = await init();
const ROUNDING = 1e-3;

function assertSound(sim) {
  const { width, height, drum } = sim.scene();
  const [{ angle }, radii, positions] = [sim.stats(), sim.radii(), sim.positions()];
  assert.ok(sim.velocities().every(Number.isFinite));
  const sector = (2 * Math.PI) / drum.sides;
  for (let body = 0; body < positions.length / 2; body++) {
    const [x, y] = [positions[2 * body] - width / 2, positions[2 * body + 1] - height / 2];
    const distance = Math.hypot(x, y);
    if (body >= radii.length) {
      assert.ok(distance >= drum.radius, `boid ${body} is in the drum`);
      continue;
    }
    const offNormal = ((((Math.atan2(y, x) - angle) % sector) + sector) % sector) - sector / 2;
    const toEdge = drum.radius * Math.cos(sector / 2) - distance * Math.cos(offNormal);
    const toWall = drum.wallTest === 'circle' ? drum.radius - distance : toEdge;
    assert.ok(toWall >= radii[body] - ROUNDING, `ball ${body} is in the wall`);
    assert.ok(distance >= drum.pivot + radii[body] - ROUNDING, `ball ${body} is in the axle`);
  }
}

for (const [name, minutes] of Object.entries({
  circle: 60,
  festival: process.env.LONG ? 60 : 10,
})) {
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
