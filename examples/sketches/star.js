// A star with numbered balls. Change a number and watch.
// 番号入りの玉が回る星形のガラポン。数字を変えてみましょう。
const garapon = document.querySelector('garapon-sim');
const points = 5;
const balls = 45;

garapon.scene = {
  seed: 1,
  drum: {
    // The corners take these shares of the radius in turn.
    // 頂点までの長さ（半径に対する割合）を順に繰り返す。
    outline: [1, 0.6],
    sides: 2 * points,
    rpm: 7,
    balls,
    ballRadius: Math.min(40, 175 / Math.sqrt(balls)),
  },
  view: {
    // Or your own: ['Ann', 'Bo', 'Cy']
    // 好きな文字や絵文字のリストも使える。
    labels: 'numbers',
    drumColor: '#2d4f86',
  },
};
