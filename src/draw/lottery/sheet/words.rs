//! The words that head columns and mark summary rows, in English and Japanese. Both languages put
//! a compound's meaning at its end, so only stems and endings are listed.

use super::count::fold;

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    /// `First` or `Last`: a name, but no sign of a header by itself.
    Part,
    /// `1等`, which goes in front of the prize's name.
    Rank,
    /// The name, if no column has a better claim.
    Description,
    Count,
    /// A longer heading that ends like a count's: `用意した数`, `Day 1 qty`.
    LikelyCount,
    /// `Number` or `Amount`, which may as well be an ID or a price.
    PossibleCount,
    Color,
    /// What may be shown beside a name. A phone number does not belong on a projector.
    Label,
    Other,
    /// Where the heading is `Unknown`, the cells may show 1, 2, 3 before the name,
    Numbering,
    /// other numbers,
    Numbers,
    /// or prices and addresses.
    Private,
    Unknown,
}

const HEADINGS: [(Role, &str); 9] = [
    (
        Role::Name,
        "name fullname surname yourname prize item product gift reward participant attendee \
         entrant guest member employee staff student customer person people 名前 お名前 なまえ 氏名 \
         ご氏名 姓名 姓 名 苗字 名字 名称 景品 賞品 商品 品名 品物 品目 参加者 応募者 出席者 社員 \
         会員 メンバー アイテム プレゼント",
    ),
    (Role::Part, "first fore last given family"),
    (Role::Rank, "rank tier place award level 等級 等 賞 等賞 等数 順位 ランク 賞の名前"),
    (
        Role::Description,
        "description title label entry team 内容 景品内容 賞品内容 項目 チーム ニックネーム",
    ),
    (
        Role::Count,
        "count quantity qty balls pcs pieces howmany winners tickets entries 本数 個数 数量 数 かず \
         玉数 球数 玉の数 当選数 当選本数 当選者数 当選人数 当せん本数 人数 枚数 口数",
    ),
    (Role::PossibleCount, "number num amount total stock units 在庫 在庫数 点数 合計 総数"),
    (Role::Color, "color colour ballcolor ballcolour 色 いろ カラー 玉色 玉の色 球の色"),
    (
        Role::Label,
        "no # № id employeeid staffid department dept division company group class table seat 番号 \
         社員番号 会員番号 受付番号 整理番号 部署 所属 部門 会社 学年 組 クラス 席 テーブル",
    ),
    (
        Role::Other,
        "budget subtotal note memo comment remarks grade room age year email phone tel mobile zip \
         postcode address date time timestamp sponsor category probability odds score 連番 通番 \
         項番 値段 予算 小計 備考 メモ 役職 年齢 性別 内線 電話 住所 メール メールアドレス 日付 \
         タイムスタンプ 提供 協賛 確率 出欠 年数 勤続年数 入数",
    ),
];

/// Whether a cell is one of the words, whatever its case, signs and remarks in brackets.
pub fn is_one_of(cell: &str, words: &str) -> bool {
    is_among(&key(cell), words)
}

/// Whether an English cell has one of the words, or a Japanese one ends in one.
pub fn mentions(cell: &str, words: &str) -> bool {
    let (folded, word) = (fold(cell), key(cell));
    folded.split(|c: char| !c.is_alphanumeric()).any(|part| is_among(part, words))
        || !word.is_ascii() && words.split(' ').any(|end| word.ends_with(end))
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn key(cell: &str) -> String {
    let folded = fold(cell);
    let main = folded.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or("");
    main.chars().filter(|&c| c.is_alphanumeric() || "#№".contains(c)).collect()
}

/// `Prizes`, `Prize name` and `景品名` are known by their stems, and `DisplayName` by its ending.
fn known(word: &str) -> Option<Role> {
    let listed = |word| HEADINGS.iter().find(|(_, words)| is_among(word, words)).map(|it| it.0);
    let stem = |ends: &'static str| ends.split(' ').find_map(|end| word.strip_suffix(end));
    listed(word).or_else(|| match stem("name names 氏名 名前").map(listed) {
        Some(Some(Role::Part)) => Some(Role::Name),
        Some(role) => role.or(Some(Role::Description)),
        None => listed(stem("s 名 名称")?),
    })
}

pub fn role(cell: &str) -> Role {
    // `氏名（カナ）` is how the name is read, and `景品 / Prize` is known by either half.
    if ["カナ", "ガナ", "かな）", "がな"].iter().any(|reading| cell.contains(reading)) {
        Role::Other
    } else if let Some(role) = cell.splitn(2, ['/', '／']).find_map(|half| known(&key(half))) {
        role
    } else if ["numberof", "noof", "#of"].iter().any(|start| key(cell).starts_with(start))
        || mentions(cell, "count qty quantity 数")
    {
        Role::LikelyCount
    } else if mentions(cell, "id no number code price cost value 番号 コード 金額 単価 価格")
    {
        Role::Other
    } else {
        Role::Unknown
    }
}

/// A heading that nobody would enter as a name, even far down a list.
pub fn is_plain_heading(cell: &str) -> bool {
    mentions(cell, "氏名") || is_one_of(cell, "name names fullname 名前 お名前 景品名 参加者名")
}

pub fn is_label(heading: &str) -> bool {
    role(heading) == Role::Label || is_one_of(heading, "team チーム number")
}

/// A price, a phone number or a mail address.
pub fn is_private(cell: &str) -> bool {
    let signs = cell.replace(|c: char| c.is_numeric() || ",. ".contains(c), "");
    let is_phone = cell.matches(char::is_numeric).count() > 6;
    let is_sign = |c| "¥￥\\$€£円%".contains(c) || is_phone && "+-()".contains(c);
    signs.contains('@') && cell.contains('.') || !signs.is_empty() && signs.chars().all(is_sign)
}

/// `合計`, `Total prizes`, or `合計：12名` with the figure in the same cell.
pub fn is_total(cell: &str) -> bool {
    let word = key(cell);
    let is_summed = |rest| !matches!(role(rest), Role::Unknown | Role::Other | Role::Label);
    let totals = "total totals grandtotal subtotal 合計 総計 小計 総合計 総数 計".split(' ');
    let mut rests = totals.filter_map(|total| word.strip_prefix(total));
    rests.any(|rest| rest.is_empty() || super::count::is_count(rest) || is_summed(rest))
}

/// `Food total` or `Sum`: a summary if its figure adds up, and otherwise a name like any other.
pub fn may_be_total(cell: &str) -> bool {
    let word = key(cell);
    word == "sum" || ["total", "合計", "小計", "集計", "総数"].iter().any(|end| word.ends_with(end))
}

/// A footnote, the closing `以上`, or the fence and the rule of a Markdown table.
pub fn is_remark(cell: &str) -> bool {
    let is_rule = cell.len() > 2 && cell.chars().all(|c| "-:= ".contains(c));
    is_rule || cell == "以上" || cell.starts_with('※') || cell.starts_with("```")
}

/// A comment, a section's heading or a unit. These can be told from names only by lacking a count.
pub fn is_aside(cell: &str) -> bool {
    let cell = fold(cell);
    let is_bracketed = cell.starts_with(['(', '[', '【']) && cell.ends_with([')', ']', '】']);
    let starts =
        "# * ■ 注: 注) 注意: 備考 作成 更新日 出力日 note: notes: source: generated exported";
    is_bracketed || starts.split(' ').any(|start| cell.starts_with(start))
}
