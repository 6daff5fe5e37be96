// The Japanese for element.en.js, with the same keys.
export default {
  play: '再生',
  pause: '一時停止',
  reset: '最初から',
  velocities: '速度の線',
  sound: '音',
  drum: '{balls}個の玉が転がるガラポン。',
  balls: '{balls}個の玉が弾むシーン。',
  flock: '{boids}羽の鳥の群れ。',
  school: '{boids}匹の魚の群れ。',
  crowd: '上から見た{boids}人の人混み。',
  empty: '何もないシーン。',
  keys: 'スペースキーで一時停止、Rキーで最初からやり直せます。',
  crankKeys: '左右の矢印キーでハンドルを回せます。',
  slowed: 'この端末では計算が追いつかないため、スローで動かしています。計算は省いていません。',
  stalled:
    'このシーンは重すぎて画面が固まるおそれがあるため、一時停止しました。数を減らすか、速い探し方に変えてください。一か所に固まってしまった場合は、最初からやり直してください。',
  seeking: '早送りしています…',
  cancel: 'キャンセル',
  otherEngine: '別のバージョンのGaraponで記録されたため、動きが異なる場合があります。',
  refused: 'このシーンは表示できません。{cause}',
};
