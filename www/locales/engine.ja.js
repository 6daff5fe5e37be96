// The Japanese for engine.en.js, with the same keys.
import attributes from './attributes.ja.js';

export default {
  number: '{field} が {found} になっています。{min}から{max}までの数にしてください。',
  integer: '{field} が {found} になっています。{min}から{max}までの整数にしてください。',
  zeroOrInteger: '{field} が {found} になっています。0か、{min}から{max}までの整数にしてください。',
  interval:
    '{field} が {found} になっています。{min}から{max}までの数で [最小, 最大] と書いてください。',
  choice: '{field} が {found} になっています。{choices} のどれかにしてください。',
  flag: '{field} が {found} になっています。true か false にしてください。',
  obstacles:
    '{field} が {found} になっています。{ x, y, radius } を{most}個まで並べた配列にしてください。',
  obstacle:
    '{field} が {found} になっています。x、y、radius だけを持つオブジェクトにしてください。',
  color: '{field} が {found} になっています。"#rrggbb" の形で色を書いてください。',
  choiceOrColor:
    '{field} が {found} になっています。{choices} か、"#rrggbb" の形の色にしてください。',
  text: '{field} が {found} になっています。{most}文字までの文字列にしてください。',
  list: '{field} が {found} になっています。{least}個から{most}個までを並べた配列にしてください。',
  choiceOrList:
    '{field} が {found} になっています。{choices} か、{most}個までの配列にしてください。',
  numbers: '{field} が {found} になっています。数を{count}個並べた配列にしてください。',
  object: '{field} が {found} になっています。オブジェクトにしてください。',
  section: '{field} が {found} になっています。オブジェクトか null にしてください。',
  unknownField: '{field} という項目はありません。使える項目は {choices} です。',

  worldTooSmall: '{field} が {found} になってしまいます。1以上になるよう、世界を広げてください。',
  drumTooLarge: '{field} が {found} では群れの飛ぶ場所がありません。{most}以下にしてください。',
  axleTooThick: '{field} が {found} では軸が抽選器に入りません。{most}以下にしてください。',
  ballTooLarge: '{field} が {found} では玉が抽選器に入りません。{most}以下にしてください。',
  drumFull: '{field} が {found} になっていますが、半径 {radii} の玉は{most}個までしか入りません。',
  noRoom:
    'この {field} では、半径 {radii} の玉や人が入りきりません（指定は{found}、入るのは{most}まで）。場所を空けるか、数を減らすか、小さくしてください。',
  roundOutline:
    '{field} が {found} になっています。drum.sides が0か、drum.wallTest が "circle" のときは [1] にしてください。',
  tooManySlots:
    '{field} が {found} になっています。{other} との合計は{total}までなので、{most}以下にしてください。',
  noGroup:
    '{field} が {found} になっていますが、flock.groups にそのグループはありません。{most}以下にしてください。',
  tooManyPoints: '{field} の点が合わせて{found}個になっています。{most}個までにしてください。',

  noEntropy: 'この環境では乱数を作れません。{field} に {found} ではなく整数を指定してください。',
  outOfMemory: '{field} に必要なメモリを確保できません。',
  noBody: '{field} が {found} になっていますが、このシーンには対象になる玉や鳥がありません。',

  'not-a-link': 'Garaponのリンクではありません。リンクは「{prefix}」で始まります。',
  'too-long': 'このリンクは長すぎます。上限は{most}文字です。',
  'cut-off': 'このリンクは途中で切れています。',
  altered: 'このリンクは一部の文字が書き換わっています。',
  newer: 'このリンクは、より新しいバージョンのGaraponで作られています。',

  notATape: 'Garaponのリプレイではありません。',
  tapeCutOff: 'このリプレイは途中で切れています。',
  tapeAltered: 'このリプレイは一部が書き換わっています。',
  tapeNewer: 'このリプレイは、より新しいバージョンのGaraponで作られています。',
  tapeTooLarge: 'このリプレイは大きすぎます。上限は1時間、{limit} MBです。',
  notRecording: 'このシミュレーションには記録がありません。先に record() を呼んでください。',
  forceOutsideRule: 'onstep の外で forces() に書き込んだため、この動きはリプレイできません。',

  ...attributes,
};
