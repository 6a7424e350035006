//! Mends spellings that would cut a word in two: a dash for ー, a spacing ゛, and old kanji.
//! Only queries and pages are mended. To mend documents would change what a store's nouns are.

use std::{borrow::Cow, sync::LazyLock};

use rustc_hash::FxHashMap;

use super::{is_kanji, is_katakana};
use crate::language::{folding::Folded, is_invisible, is_letter};

/// Each old form with its new one. Those that names still use as a rule, such as 龍, are left.
const OLD_KANJI: &str = "\
    亞亜惡悪壓圧圍囲爲為醫医壹壱隱隠榮栄營営衞衛驛駅圓円緣縁艷艶鹽塩奧奥應応橫横歐欧毆殴黃黄\
    溫温穩穏假仮價価畫画會会壞壊懷懐繪絵槪概擴拡殼殻覺覚學学樂楽渴渇卷巻陷陥勸勧寬寛關関歡歓\
    罐缶觀観顏顔氣気歸帰龜亀僞偽戲戯犧犠舊旧據拠擧挙虛虚峽峡挾挟狹狭鄕郷曉暁區区驅駆勳勲薰薫\
    徑径莖茎惠恵揭掲溪渓經経螢蛍輕軽繼継鷄鶏藝芸擊撃缺欠硏研縣県儉倹劍剣險険圈圏檢検獻献權権\
    顯顕驗験嚴厳效効廣広恆恒鑛鉱號号國国黑黒碎砕濟済齋斎劑剤櫻桜雜雑參参棧桟蠶蚕慘惨贊賛殘残\
    絲糸齒歯兒児辭辞濕湿實実舍舎寫写釋釈壽寿收収從従澁渋獸獣縱縦肅粛處処緖緒敍叙將将稱称涉渉\
    燒焼證証奬奨條条狀状乘乗淨浄剩剰疊畳繩縄壤壌孃嬢讓譲釀醸觸触囑嘱眞真寢寝愼慎盡尽圖図粹粋\
    醉酔穗穂隨随髓髄樞枢數数瀨瀬聲声齊斉靜静竊窃攝摂絕絶說説專専淺浅戰戦踐践錢銭潛潜纖繊禪禅\
    雙双壯壮爭争莊荘搜捜插挿巢巣曾曽瘦痩裝装總総騷騒增増藏蔵臟臓卽即屬属續続墮堕對対體体帶帯\
    滯滞臺台瀧滝擇択澤沢擔担單単膽胆團団斷断彈弾遲遅癡痴蟲虫晝昼鑄鋳廳庁徵徴聽聴敕勅鎭鎮遞逓\
    鐵鉄點点轉転傳伝燈灯當当黨党盜盗稻稲鬭闘德徳獨独讀読屆届貳弐惱悩腦脳霸覇拜拝廢廃賣売麥麦\
    發発髮髪拔抜晚晩蠻蛮祕秘濱浜甁瓶拂払佛仏倂併竝並邊辺變変辨弁瓣弁辯弁步歩寶宝豐豊沒没飜翻\
    每毎萬万滿満默黙彌弥譯訳藥薬與与豫予餘余譽誉搖揺樣様謠謡來来賴頼亂乱覽覧兩両獵猟綠緑淚涙\
    壘塁禮礼勵励戾戻靈霊齡齢曆暦歷歴戀恋鍊錬爐炉勞労樓楼郞郎錄録灣湾稅税脫脱銳鋭悅悦閱閲歲歳\
    產産姬姫娛娯吳呉戶戸內内淸清靑青敎教";

static NEW_KANJI: LazyLock<FxHashMap<char, char>> = LazyLock::new(|| {
    OLD_KANJI.chars().step_by(2).zip(OLD_KANJI.chars().skip(1).step_by(2)).collect()
});

/// `text` with each such character replaced by one of the same length, so that places hold.
/// The narrow hyphen has no such twin, and is left to the folding.
pub fn mend(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        mended.push(match character {
            '゛' => '\u{3099}',
            '゜' => '\u{309A}',
            _ if is_kanji(character) => NEW_KANJI.get(&character).copied().unwrap_or(character),
            '－' | '−' | '‐' | '‑' | '–' | '—' | '―' | '─'
                if lengthens(&mended, characters.peek().copied()) =>
            {
                'ー'
            }
            _ => character,
        });
    }
    mended
}

/// Folds `original`, mended. Also reads the narrow hyphen of サ-ビス as ー, and joins letters that
/// were spaced out.
pub fn fold_mended(original: &str, folded: &mut Folded) {
    let text = &mend(original);
    folded.set_respelt(text, |character, at| match character {
        '-' if lengthens(&text[..at], text[at + 1..].chars().next()) => Some("ー"),
        _ if spaces_letters(text, at, character) => Some(""),
        _ => None,
    });
}

/// Whether a dash between these stands for ー. In ビタミン－Ｃ it is a dash.
fn lengthens(before: &str, after: Option<char>) -> bool {
    before.ends_with(|last| is_katakana(last) && !matches!(last, 'ー' | 'ン'))
        && after.is_none_or(|next| !matches!(next, '0'..='9' | 'A'..='Z' | 'a'..='z' | '０'..='ｚ'))
}

/// Whether `character`, at the byte `at`, only spreads a word out, as in 完 治 or 完・治.
fn spaces_letters(text: &str, at: usize, character: char) -> bool {
    const WIDEST_GAP: usize = 4;
    fn separates(character: char) -> bool {
        matches!(character, '・' | '/' | '／') || character.is_whitespace() && character != '\n'
    }
    fn has_lone_letter(side: impl Iterator<Item = char>) -> bool {
        let mut side = side.take(WIDEST_GAP + 1).skip_while(|&c| separates(c) || is_invisible(c));
        side.next().is_some_and(|letter| !letter.is_ascii())
            && side.next().is_none_or(|beyond| !is_letter(beyond))
    }
    separates(character)
        && has_lone_letter(text[..at].chars().rev())
        && has_lone_letter(text[at + character.len_utf8()..].chars())
}

/// `text` without the spaces that only spread its words out.
pub fn unspaced(text: &str) -> Cow<'_, str> {
    let is_kept = |&(at, character): &(usize, char)| !spaces_letters(text, at, character);
    if text.char_indices().all(|each| is_kept(&each)) {
        return text.into();
    }
    text.char_indices().filter(is_kept).map(|(_, character)| character).collect()
}
