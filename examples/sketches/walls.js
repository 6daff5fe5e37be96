// Three ways to find the wall, in turn. Two give the same motion.
// 壁を調べる3つの方法を順に試す。最初の2つは動きがまったく同じ。
const garapon = document.querySelector('garapon-sim');
garapon.scene = { seed: 1, drum: { sides: 12, balls: 50 } };

// Every edge; only those at a ball's angle; a circle, which is wrong.
// すべての辺、玉の角度にある辺だけ、円で代用（角が不正確）。
const tests = ['edges', 'sector', 'circle'];
let wallTest = tests[0];

// Light up the edges that the first ball is tested against.
// 1つ目の玉が調べている辺を光らせる。
garapon.selected = 0;

garapon.addEventListener('step', ({ detail: sim }) => {
  const { step, wallTests } = sim.stats();
  if (step % 180 === 1) console.log(wallTest, wallTests);
  if (step % 180 !== 0) return;
  wallTest = tests[(step / 180) % tests.length];
  sim.set({ drum: { wallTest } });
});

garapon.addEventListener('paint', ({ detail: { context } }) => {
  const { wallTests } = garapon.simulation.stats();
  context.font = 'bold 44px system-ui';
  context.textAlign = 'center';
  context.fillStyle = '#f1eadb';
  context.fillText(`${wallTest}: ${wallTests} tests`, 400, 190);
});
