//! A count as people type it: `5`, `５本`, `×5`, `5名様`, `1,000`, `5.0`, `1E+03`, `五`.

/// Counters that may follow the number. Where one ends with another, the longer comes first.
const UNITS: &str = "名様 組様 名分 人分 セット 本 個 名 人 枚 点 口 組 台 玉 球 袋 箱 冊 件 つ コ ケ ヶ \
    pcs. pcs pc pieces piece balls ball tickets ticket winners winner units x ×";

#[derive(Debug, PartialEq, Eq)]
pub enum NotACount {
    /// `1.000` is one in London and a thousand in Berlin.
    Ambiguous,
    Other,
}

/// Lower case, with full-width letters, digits and spaces made plain.
pub fn fold(text: &str) -> String {
    let plain = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(plain).flat_map(char::to_lowercase).collect()
}

/// A whole number of 0 or more. One too large for a `u32` gives `u32::MAX`.
pub fn parse(cell: &str) -> Result<u32, NotACount> {
    let folded = fold(cell);
    let text = folded.trim().trim_start_matches(['×', 'x', '✕']);
    let text = UNITS.split(' ').find_map(|unit| text.strip_suffix(unit)).unwrap_or(text).trim();
    let value = if text.contains(['万', '千', '百', '十']) || !text.contains(char::is_numeric) {
        kanji(text).ok_or(NotACount::Other)?
    } else {
        decimal(text)?
    };
    if value.fract() == 0.0 { Ok(value as u32) } else { Err(NotACount::Other) }
}

pub fn is_count(cell: &str) -> bool {
    parse(cell) != Err(NotACount::Other)
}

/// A count written with digits. A lone `一` or `千` is as likely to be a name.
pub fn is_figure(cell: &str) -> bool {
    cell.contains(char::is_numeric) && is_count(cell)
}

/// `007`.
pub fn is_padded(cell: &str) -> bool {
    cell.starts_with(['0', '０']) && cell.chars().nth(1).is_some_and(char::is_numeric)
}

/// Whether the cell is a number with a counter, such as `5本`.
pub fn has_unit(cell: &str) -> bool {
    is_count(cell) && UNITS.split(' ').any(|unit| fold(cell).ends_with(unit))
}

fn decimal(text: &str) -> Result<f64, NotACount> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    if text.contains("e+") && text.starts_with(|c: char| c.is_ascii_digit()) {
        return text.replace(',', ".").parse().map_err(|_| NotACount::Other);
    }
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, last)) if last.len() == 3 && is_digits(last) => {
            if text[whole.len()..].starts_with('.') && whole.len() <= 3 && is_digits(whole) {
                return Err(NotACount::Ambiguous);
            }
            let is_decimal = text[whole.len()..].starts_with('.') && !whole.contains('.');
            if is_decimal && last == "000" { whole } else { text }
        }
        Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole,
        _ => text,
    };
    let mut groups = whole.split([',', '.', ' ', '\'', '’']);
    let first = groups.next().unwrap_or("");
    let is_grouped = |group: &str| first.len() <= 3 && group.len() == 3 && is_digits(group);
    if !is_digits(first) || !groups.all(is_grouped) {
        return Err(NotACount::Other);
    }
    whole.replace(|c: char| !c.is_ascii_digit(), "").parse().map_err(|_| NotACount::Other)
}

/// `五`, `二十五` or `1万2千`. Not `二三`, which is "two or three".
fn kanji(text: &str) -> Option<f64> {
    fn read(text: &str, powers: &[(char, f64)]) -> Option<f64> {
        let Some((&(mark, power), smaller)) = powers.split_first() else {
            let mut numerals = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"].iter();
            let numeral = numerals.position(|&numeral| numeral == text);
            return numeral.map(|digit| digit as f64).or_else(|| decimal(text).ok());
        };
        match text.split_once(mark) {
            Some(("", rest)) => Some(power + read(rest, smaller)?),
            Some((times, rest)) => Some(read(times, smaller)? * power + read(rest, smaller)?),
            None => read(text, smaller),
        }
    }
    read(text, &[('万', 1e4), ('千', 1e3), ('百', 1e2), ('十', 1e1)]).filter(|&value| value > 0.0)
}
