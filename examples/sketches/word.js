// Boids that spell a word. Write your own.
// 群れが文字を描く。好きな言葉に変えてみましょう。
const word = 'Hello';
const garapon = document.querySelector('garapon-sim');
garapon.scene = {
  seed: 1,
  width: 1000,
  height: 600,
  flock: {
    boids: 1500,
    maxSpeed: 400,
    maxForce: 900,
    edges: 'turn',
    separationRadius: 7,
  },
  view: { sky: 'dusk', trails: true },
};

// Write it on a hidden canvas, and note where the ink is.
// 見えないキャンバスに文字を書き、色の付いた点を集める。
const context = new OffscreenCanvas(1000, 600).getContext('2d');
context.font = 'bold 300px system-ui';
context.textAlign = 'center';
context.fillText(word, 500, 390, 900);
const { data } = context.getImageData(0, 0, 1000, 600);
const spots = [];
for (let at = 0; at < 1000 * 600; at++) {
  if (data[4 * at + 3] > 128) spots.push([at % 1000, at / 1000]);
}

// Each steers to its spot for five seconds, then flies free for two.
// 5秒間は自分の持ち場を目指し、2秒間は自由に飛ぶ。
garapon.addEventListener('step', ({ detail: sim }) => {
  if (sim.stats().step % 420 > 300 || spots.length === 0) return;
  const xy = sim.positions();
  for (let i = 0; i < xy.length / 2; i++) {
    const [x, y] = spots[(i * 7919) % spots.length];
    sim.steer(i, 4 * (x - xy[2 * i]), 4 * (y - xy[2 * i + 1]), 8);
  }
});
