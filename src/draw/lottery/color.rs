//! The colours of balls, by the names that people give them.

use super::Prize;

/// The first four are the traditional ranks from the top; white, the last, is the consolation.
const COLORS: [(&str, &[&str]); 16] = [
    ("#e6b422", &["gold", "golden", "金", "きん", "ゴールド"]),
    ("#b9bfc9", &["silver", "銀", "ぎん", "シルバー"]),
    ("#d8342c", &["red", "赤", "紅", "朱", "あか", "レッド"]),
    ("#2b6cc4", &["blue", "青", "あお", "ブルー"]),
    ("#2f9e5b", &["green", "緑", "みどり", "グリーン"]),
    ("#f6d935", &["yellow", "黄", "き", "きいろ", "イエロー"]),
    ("#f08bb0", &["pink", "桃", "もも", "ピンク"]),
    ("#8752b8", &["purple", "violet", "紫", "むらさき", "パープル"]),
    ("#f0862b", &["orange", "橙", "だいだい", "オレンジ"]),
    ("#6cc5ea", &["lightblue", "skyblue", "cyan", "aqua", "水", "空", "みずいろ"]),
    ("#a5cf3f", &["lime", "lightgreen", "yellowgreen", "黄緑", "きみどり"]),
    ("#23366e", &["navy", "darkblue", "紺", "ネイビー"]),
    ("#a9662f", &["bronze", "copper", "brown", "銅", "茶", "ブロンズ", "ブラウン"]),
    ("#85858a", &["gray", "grey", "灰", "グレー"]),
    ("#26232a", &["black", "黒", "くろ", "ブラック"]),
    ("#f8f5ee", &["white", "白", "しろ", "ホワイト"]),
];
const WHITE: &str = COLORS[COLORS.len() - 1].0;
/// How many of the first colours are bright enough to be handed out unasked.
const FESTIVE: usize = 11;

/// `#rrggbb` for a colour's name in English or Japanese, or for three or six hex digits.
pub fn parse(text: &str) -> Option<String> {
    let text = text.to_lowercase().replace([' ', '-'], "");
    let digits = text.strip_prefix('#').unwrap_or(&text);
    match digits.len() {
        _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => named(&text).map(Into::into),
        3 if text.starts_with('#') => {
            Some(digits.chars().fold("#".into(), |hex, digit| format!("{hex}{digit}{digit}")))
        }
        6 => Some(format!("#{digits}")),
        _ => None,
    }
}

fn named(word: &str) -> Option<&'static str> {
    let word = word.trim_end_matches("ball").trim_end_matches(['色', '玉', '球', '賞', 'の']);
    COLORS.iter().find(|(_, names)| names.contains(&word)).map(|(hex, _)| *hex)
}

/// Each entry's colour as `#rrggbb`: the one it was given, the one it is named after (`Gold`,
/// `赤玉`), or else the one that tradition gives its place in the list.
pub fn ball_colors(prizes: &[Prize]) -> Vec<String> {
    let color = |(place, prize): (usize, &Prize)| {
        let is_consolation = place > 0 && place + 1 == prizes.len() && prize.count > 1;
        let by_place = if is_consolation { WHITE } else { COLORS[place % FESTIVE].0 };
        let by_name = || named(&prize.name.to_lowercase().replace(' ', ""));
        let given = prize.color.as_deref().and_then(parse);
        given.unwrap_or_else(|| by_name().unwrap_or(by_place).into())
    };
    prizes.iter().enumerate().map(color).collect()
}
