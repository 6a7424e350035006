//! What a report's bands and kinds are called in Japanese, in the words of the extension.

use crate::analysis::{Band, Caution, FindingKind, Publisher, UnderlineKind};

pub const CAVEAT: &str =
    "見ているのは言葉づかいだけで、内容の正誤はわかりません。見落としや見当ちがいもあります。";

pub fn band(band: Band) -> &'static str {
    match band {
        Band::High => "目立つ点はありません",
        Band::Medium => "気になる点があります",
        Band::Low => "注意して読みましょう",
    }
}

pub fn finding(kind: FindingKind) -> &'static str {
    match kind {
        FindingKind::OffTopic => "検索した話題のページではなさそうです",
        FindingKind::Selling => "購入や登録に誘うような書き方です",
        FindingKind::Shop => "売り手のページのようです（誠実な店の場合もあります）",
        FindingKind::Filler => "中身の薄い記事に多い書き方です",
        FindingKind::Claim => "根拠のない断言か、危ない助言があるようです",
        FindingKind::Resemblance => "決め手となる文はありませんが、注意が必要なページに似ています",
    }
}

pub fn publisher(publisher: Publisher) -> &'static str {
    match publisher {
        Publisher::Public => "公的機関",
        Publisher::Academic => "大学など",
    }
}

pub fn caution(caution: Caution) -> &'static str {
    match caution {
        Caution::Health => {
            "健康についての助言が安全かどうかは、言葉づかいからはわかりません。治療を始める、やめる、先に延ばす前に、医師や薬剤師に相談してください。"
        }
        Caution::Money => {
            "お金や仕事の話が安全かどうかは、言葉づかいからはわかりません。支払いや契約の前に、消費者ホットライン（188）に相談できます。"
        }
    }
}

pub fn underline(kind: UnderlineKind) -> &'static str {
    match kind {
        UnderlineKind::OffTopic => "話題とのずれ",
        UnderlineKind::Selling => "売り込み",
        UnderlineKind::Claim => "言いすぎ",
    }
}
