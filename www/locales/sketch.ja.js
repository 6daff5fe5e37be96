// The Japanese for sketch.en.js, with the same keys.
export default {
  'not-a-link': 'アドレスの「#」以降がGaraponのスケッチではありません。',
  'too-long': 'このリンクは長すぎます。スケッチは{limit} kBまでです。',
  'too-large': 'このリンクは展開すると大きくなりすぎます。スケッチは{limit} kBまでです。',
  'cut-off':
    'このリンクは途中で切れているか、一部が書き換わっています。末尾までコピーし直してみてください。',
  altered: 'このリンクは一部の文字が書き換わっています。',
  newer: 'このリンクは、より新しいバージョンのGaraponで作られています。',
  syntax: '文法に誤りがあります。かっこやカンマ、引用符を確かめてください。',
  imports: 'スケッチではimportを使えません。要素は読み込み済みです。',
  endless: '処理が{seconds}秒たっても終わらないため、スケッチを止めました。',
  left: 'ほかのアドレスへ移動しようとしたため、スケッチを止めました。',
  barred: 'スケッチからは読み込みも実行もできません：{address}',
  skipped: 'ほか{count}行は省略しました。',
  unknownName: '{owner}に「{name}」はありません。',
  unknownEvent: '<garapon-sim>に「{name}」というイベントはありません。',
  unknownChoice: '{name}に「{value}」は指定できません。使えるのは{choices}です。',
  notFinite:
    'forces()[{index}]が{value}のため、0として扱います。0での割り算や、undefinedの値がないか確かめてください。',
  noSlot:
    'このシーンには空きがないため、{adder}では何も増えません。{field}で空きを用意してください。',
  didYouMean: '{sentence}。「{suggestion}」の間違いではありませんか？',
  noPicture: '撮影できる<garapon-sim>が動いていません。',
  heavy:
    'このシーンは重すぎて、ページが固まってしまいます。数を減らすか、速い探し方に変えてください。',
  noEncoder: 'エンコーダーを読み込めませんでした。接続を確かめて、ページを再読み込みしてください。',
};
