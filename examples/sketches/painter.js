// The whole core: tick() moves the bodies, positions() finds them.
// 基本はこの2つ。tick()で動かし、positions()で位置を読む。
const garapon = document.querySelector('garapon-sim');

// An empty scene is our canvas, and the simulation is our own.
// 空のシーンをキャンバスにして、シミュレーションは自分で作る。
garapon.scene = { drum: null, view: { background: '#151a33' } };
await garapon.whenReady();
const sim = new garapon.engine.Simulation({
  seed: 1,
  drum: { sides: 6, balls: 160, ballRadius: [8, 26], rpm: 18 },
});

// In a page of your own, call it from requestAnimationFrame.
// 自分のページでは、requestAnimationFrameから呼ぶ。
garapon.addEventListener('step', () => sim.tick(1000 / 60));
garapon.addEventListener('change', () => sim.reset());

garapon.addEventListener('paint', ({ detail: { context } }) => {
  // x0, y0, x1, y1, …: views of WebAssembly's memory, not copies.
  // x0, y0, x1, y1, … の順。コピーではなくWasmのメモリーそのもの。
  const xy = sim.positions();
  const v = sim.velocities();
  context.lineWidth = 4;
  sim.radii().forEach((radius, i) => {
    const speed = Math.hypot(v[2 * i], v[2 * i + 1]);
    context.strokeStyle = `hsl(${190 + speed / 4} 90% 65%)`;
    context.beginPath();
    context.arc(xy[2 * i], xy[2 * i + 1], radius - 2, 0, 2 * Math.PI);
    context.stroke();
  });
});
