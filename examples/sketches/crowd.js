// A crowd leaves a room. How much does a wider door save?
// 大勢が部屋を出る。出口を広げると、どれだけ早くなるでしょう。
const garapon = document.querySelector('garapon-sim');
const metre = 40;
const door = 1.2 * metre;
const wall = (...ends) => ({ points: ends.map((y) => [404, y]) });

garapon.scene = {
  seed: 1,
  width: 560,
  height: 400,
  flock: {
    boids: 150,
    // With a body, boids walk.
    // 体があると、歩く人になる。
    bodyRadius: 0.2 * metre,
    maxSpeed: 1.34 * metre,
    edges: 'turn',
    // Take the shortest way to a sink.
    // 出口まで最短の道を進む。
    goals: [{ type: 'exit' }],
    groups: [{ start: { x: 0, y: 0, width: 400, height: 400 } }],
  },
  walls: [wall(0, 196 - door / 2), wall(204 + door / 2, 400)],
  obstacles: [{ x: 300, y: 200, radius: 20 }],
  sinks: [{ x: 520, y: 0, width: 40, height: 400 }],
  // Or true, to see the distance field.
  // trueにすると距離場が見える。
  view: { shape: 'person', exitField: false },
};

garapon.addEventListener('step', ({ detail: sim }) => {
  const { step, boids } = sim.stats();
  if (boids > 0) return;
  console.log(`${door / metre} m: ${(step / 60).toFixed(1)} s`);
  sim.reset();
});
