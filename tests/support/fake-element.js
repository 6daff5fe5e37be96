// Lets the playground's editor run in Node.
import { Simulation } from '../../dist/garapon.js';

/** The part of `<garapon-sim>` that the editor uses, round a real simulation. */
export class FakeElement extends EventTarget {
  simulation = new Simulation();

  set(scene) {
    this.simulation.adjust(scene);
    this.dispatchEvent(new Event('change'));
  }

  load(scene) {
    this.simulation = new Simulation(scene);
    this.dispatchEvent(new Event('change'));
  }

  loadTape(tape, step) {
    this.simulation = Simulation.fromTape(tape);
    this.dispatchEvent(new Event('change'));
    this.seek(step);
  }

  seek(step) {
    this.simulation.seek(step);
    this.paint();
  }

  paint() {
    this.dispatchEvent(new Event('paint'));
  }
}
