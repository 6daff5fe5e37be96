//! The colours of balls, by the names that people give them.

use super::Prize;

/// Each colour's hex code and its names. The first four are the traditional colours of the top
/// prizes, in order. The last, white, is the traditional colour of the consolation prize.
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
/// This many of the first colours are bright enough to be given to prizes that have none.
const DEFAULT_COLOR_COUNT: usize = 11;
/// A colour's name may be followed by these: "colour", two words for "ball", "prize" and "of".
const JAPANESE_SUFFIXES: [char; 5] = ['色', '玉', '球', '賞', 'の'];

/// Returns each entry's colour as `#rrggbb`.
///
/// That is the colour that the entry was given, or else the one that it is named after (`Gold`,
/// `赤玉`), or else the one that tradition gives to its position in the list.
pub fn ball_colors(prizes: &[Prize]) -> Vec<String> {
    let color_of = |(index, prize): (usize, &Prize)| {
        if let Some(given) = prize.color.as_deref().and_then(parse) {
            return given;
        }
        let name = prize.name.to_lowercase().replace(' ', "");
        find_by_name(&name).unwrap_or_else(|| traditional_color(prizes, index)).into()
    };
    prizes.iter().enumerate().map(color_of).collect()
}

/// Returns `#rrggbb` for a colour's name in English or Japanese, for `#rgb`, or for six hex digits
/// with or without a `#`.
pub fn parse(text: &str) -> Option<String> {
    let text = text.to_lowercase().replace([' ', '-'], "");
    let digits = text.strip_prefix('#').unwrap_or(&text);
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return find_by_name(&text).map(String::from);
    }
    match digits.len() {
        3 if text.starts_with('#') => {
            let doubled: String = digits.chars().flat_map(|digit| [digit, digit]).collect();
            Some(format!("#{doubled}"))
        }
        6 => Some(format!("#{digits}")),
        _ => None,
    }
}

/// Returns the hex code for a name, which must be in lower case and without spaces.
fn find_by_name(name: &str) -> Option<&'static str> {
    let name = name.trim_end_matches("ball").trim_end_matches(JAPANESE_SUFFIXES);
    COLORS.iter().find(|(_, names)| names.contains(&name)).map(|(hex, _)| *hex)
}

fn traditional_color(prizes: &[Prize], index: usize) -> &'static str {
    let is_last = index + 1 == prizes.len();
    let is_consolation = is_last && index > 0 && prizes[index].count > 1;
    if is_consolation {
        return WHITE;
    }
    let (hex, _) = COLORS[index % DEFAULT_COLOR_COUNT];
    hex
}
