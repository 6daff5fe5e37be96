// A rule of your own: a magnet that pulls only the red balls.
// 自分のルールを足す。赤い玉だけを引き寄せる磁石。
const garapon = document.querySelector('garapon-sim');
garapon.scene = {
  seed: 1,
  drum: { sides: 0, balls: 300, ballRadius: 11, rpm: 6, pivot: 0 },
  view: { ballColors: ['#e0452b', '#f4efe6', '#f4efe6'] },
};
garapon.bare = true;
const magnet = { x: 400, y: 250, pull: 2600 };

// Before every step, add an acceleration in px/s².
// ステップごとに、加速度（px/s²）を書き込む。
garapon.addEventListener('step', ({ detail: sim }) => {
  magnet.x = 400 + 170 * Math.sin(sim.stats().step / 60);
  const xy = sim.positions();
  const v = sim.velocities();
  const force = sim.forces();
  // Every third ball is red, and each has two numbers.
  // 赤は3個に1個。玉1個につき数値が2つ並ぶ。
  for (let i = 0; i < xy.length; i += 6) {
    const dx = magnet.x - xy[i];
    const dy = magnet.y - xy[i + 1];
    const pull = magnet.pull / (Math.hypot(dx, dy) + 20);
    force[i] += pull * dx - 2 * v[i];
    force[i + 1] += pull * dy - 2 * v[i + 1];
  }
});

garapon.addEventListener('paint', ({ detail: { context } }) => {
  context.strokeStyle = '#f5b92e';
  context.lineWidth = 8;
  context.beginPath();
  context.arc(magnet.x, magnet.y, 40, 0, 2 * Math.PI);
  context.stroke();
});
