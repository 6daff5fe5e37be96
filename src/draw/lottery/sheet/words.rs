//! The words that head columns and mark summary rows, in English and Japanese.

use super::count::fold;

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A name, or a part of one such as the family name.
    Name,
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
    /// Known to be none of the above.
    Other,
    Unknown,
}

const HEADINGS: [(Role, &str); 7] = [
    (
        Role::Name,
        "name names fullname prize prizes prizename item items itemname product productname gift \
         gifts reward participant participants participantname attendee attendees entrant entrants \
         guest guests guestname member members membername employee employeename student \
         studentname customer customername person people firstname lastname givenname familyname \
         surname yourname 名前 お名前 なまえ 氏名 ご氏名 姓名 姓 名 苗字 名字 名称 景品 景品名 \
         景品名称 賞品 賞品名 商品 商品名 品名 品物 品目 参加者 参加者名 参加者氏名 応募者 応募者名 \
         出席者 社員名 会員名 メンバー アイテム プレゼント",
    ),
    (Role::Rank, "rank tier place award level 等級 等 賞 賞名 等賞 等数 順位 ランク 賞の名前"),
    (
        Role::Description,
        "description title label entry team teamname nickname username 内容 景品内容 賞品内容 項目 \
         チーム チーム名 ニックネーム",
    ),
    (
        Role::Count,
        "count counts quantity qty balls pcs pieces howmany winners tickets entries 本数 個数 数量 \
         数 かず 玉数 球数 玉の数 当選数 当選本数 当選者数 当選人数 当せん本数 人数 枚数 口数",
    ),
    (Role::PossibleCount, "number num amount total stock units 在庫 在庫数 点数 合計 総数"),
    (Role::Color, "color colour ballcolor ballcolour 色 いろ カラー 玉色 玉の色 球の色"),
    (
        Role::Other,
        "no # № id price cost value budget subtotal note notes memo comment comments remarks \
         department dept division company group class grade table seat room age year email phone \
         tel mobile zip postcode address date time timestamp sponsor category probability odds \
         score 番号 連番 通番 項番 単価 価格 金額 値段 予算 小計 備考 メモ 部署 部署名 所属 部門 \
         会社 会社名 役職 学年 組 クラス 年齢 性別 席 テーブル 内線 電話 住所 メール \
         メールアドレス 日付 タイムスタンプ 提供 協賛 確率 出欠 年数 勤続年数 入数",
    ),
];

/// Headings that nobody would enter as a name, even far down a list.
const PLAIN_HEADINGS: &str = "name names fullname 名前 お名前 氏名 景品名 参加者名";
const PUBLIC_LABELS: &str = "no # № id employeeid staffid number department dept division team \
    company group class table seat 番号 社員番号 会員番号 受付番号 整理番号 部署 部署名 所属 部門 \
    会社 会社名 チーム 学年 組 クラス 席 テーブル";
const TOTALS: &str = "total totals grandtotal subtotal 合計 総計 小計 総合計 総数 計";
const STATISTICS: &str = "average mean 平均";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The letters and digits of a cell, without any remark in brackets: `本数（本）` is `本数`.
fn key(cell: &str) -> String {
    let folded = fold(cell);
    let main = folded.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or("");
    main.chars().filter(|&c| c.is_alphanumeric() || "#№".contains(c)).collect()
}

pub fn role(cell: &str) -> Role {
    // `氏名（カナ）` is how the name is read, not more of it.
    if ["カナ", "ガナ", "かな）", "がな"].iter().any(|reading| cell.contains(reading)) {
        return Role::Other;
    }
    // A bilingual heading, `景品 / Prize`, is known by either half.
    let known = |word: String| HEADINGS.iter().find(|(_, words)| is_among(&word, words));
    if let Some((role, _)) = cell.splitn(2, ['/', '／']).find_map(|half| known(key(half))) {
        return *role;
    }
    let (word, folded) = (key(cell), fold(cell));
    let has_word = |words| folded.split(|c: char| !c.is_alphanumeric()).any(|w| is_among(w, words));
    let counts_things = ["numberof", "noof", "#of"].iter().any(|start| word.starts_with(start));
    if counts_things || word.ends_with('数') || has_word("count qty quantity") {
        Role::LikelyCount
    } else if has_word("id no number code price cost value")
        || ["番号", "id", "no", "コード", "金額", "単価", "価格"]
            .iter()
            .any(|end| !word.is_ascii() && word.ends_with(end))
    {
        Role::Other
    } else {
        Role::Unknown
    }
}

pub fn is_plain_heading(cell: &str) -> bool {
    is_among(&key(cell), PLAIN_HEADINGS)
}

/// Whether a column may be shown beside a name. A phone number does not belong on a projector.
pub fn is_public_label(heading: &str) -> bool {
    is_among(&key(heading), PUBLIC_LABELS)
}

/// `参加者名簿` or `Guest list`.
pub fn is_title(cell: &str) -> bool {
    ["一覧", "一覧表", "名簿", "リスト", " list"].iter().any(|end| fold(cell).ends_with(end))
}

/// `合計`, `Total prizes`, or `合計：12名` with the figure in the same cell.
pub fn is_total(cell: &str) -> bool {
    let word = key(cell);
    let sums = |rest: &str| {
        rest.is_empty()
            || super::count::is_count(rest)
            || !matches!(role(rest), Role::Unknown | Role::Other)
    };
    TOTALS.split(' ').filter_map(|total| word.strip_prefix(total)).any(sums)
}

/// `Food total` or `Sum`: a summary if its figure adds up, and otherwise a name like any other.
pub fn may_be_total(cell: &str) -> bool {
    let word = key(cell);
    word == "sum" || ["total", "合計", "小計", "集計", "総数"].iter().any(|end| word.ends_with(end))
}

pub fn is_statistic(cell: &str) -> bool {
    is_among(&key(cell), STATISTICS)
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
