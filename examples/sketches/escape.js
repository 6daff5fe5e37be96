// Each ball that escapes makes two. Turn the sound on, too.
// 玉が1個逃げるたびに2個に増える。スピーカーを押すと音が出ます。
const garapon = document.querySelector('garapon-sim');
garapon.scene = {
  seed: 1,
  width: 1600,
  height: 1600,
  drum: {
    sides: 0,
    radius: 300,
    pivot: 0,
    rpm: -16,
    gaps: [{ angle: 0, span: 50 }],
    balls: 1,
    // Room for more balls.
    // あとから足せる玉の数。
    spare: 299,
    ballRadius: [8, 15],
    gravity: 500,
    restitution: 1,
    wallRestitution: 1,
    friction: 0,
  },
  view: { sound: 'notes', sky: 'dusk', hide: ['stand', 'crank'] },
};

garapon.addEventListener('step', ({ detail: sim }) => {
  const color = Math.floor(sim.stats().step / 150) % 8;
  // The balls that have just left.
  // たった今、外へ消えた玉。
  for (const _ of sim.departures()) {
    sim.addBall({ x: 780, y: 660, vx: -160, vy: -100, color });
    sim.addBall({ x: 820, y: 660, vx: 160, vy: -100, color });
  }
});

garapon.addEventListener('paint', ({ detail: { context } }) => {
  context.font = 'bold 120px system-ui';
  context.textAlign = 'center';
  context.fillStyle = '#ffffffbb';
  context.fillText(garapon.simulation.stats().balls, 800, 840);
});
