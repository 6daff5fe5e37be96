// A flock has no leader, only three rules. Set one of them to 0.
// 群れにリーダーはいない。3つのルールを1つずつ0にしてみましょう。
const garapon = document.querySelector('garapon-sim');

garapon.scene = {
  seed: 1,
  width: 1200,
  height: 1000,
  flock: {
    boids: 600,
    // Keep apart.
    // ぶつからないように離れる。
    separation: 1.5,
    // Head the same way.
    // 仲間と向きをそろえる。
    alignment: 1,
    // Stay together.
    // 仲間のほうへ寄る。
    cohesion: 1,
    // How far each one sees.
    // 仲間が見える距離。
    neighborRadius: 50,
    predators: 1,
  },
  view: { shape: 'bird', size: 1.4, color: 'heading', trails: true },
};
