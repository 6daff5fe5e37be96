// A hero background: fish follow the pointer and avoid the headline.
// 見出しの背景に。魚はポインターを追いかけ、文字をよけて泳ぐ。
const garapon = document.querySelector('garapon-sim');

const headline = document.createElement('h1');
headline.className = 'hero';
headline.textContent = 'Come alive';
headline.style = `
  position: absolute; inset: 0; margin: auto;
  width: fit-content; height: fit-content;
  color: #fffaf2; font: 600 min(11cqw, 5rem) Georgia, serif`;
garapon.after(headline);

// The world is the element's own box, whatever its size.
// 要素の大きさが、そのまま世界の大きさになる。
garapon.fit = 'world';
garapon.pointer = 'follow';
garapon.avoid = 'h1.hero';

// A scene is merged into the preset.
// プリセットに設定を重ねる。
garapon.preset = 'aquarium';
garapon.scene = {
  seed: 1,
  flock: { boids: 80 },
  view: {
    // Or 'transparent', to show your page.
    // 'transparent'なら透明。
    background: '#0d4560',
    boidColors: ['#f0502a', '#ff8c42', '#f7b733', '#f4efe6'],
  },
};
