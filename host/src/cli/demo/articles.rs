//! The two articles of the demo. They were written for it, and the product in the second is made up.

pub const QUERY: &str = "血液";
pub const QUERY_IN_ENGLISH: &str = "blood";

pub struct Article {
    pub title: &'static str,
    pub paragraphs: [&'static str; 3],
    pub translations: [&'static str; 3],
}

const OPENING: &str = "血液は、心臓から動脈へ送り出され、静脈を通って戻ってきます。全身に酸素と栄養を運ぶ、大切な液体です。";
const OPENING_IN_ENGLISH: &str = "Blood leaves the heart by the arteries and returns through the veins. It is the fluid that carries oxygen and nutrients all over the body.";

pub const ARTICLES: [Article; 2] = [
    Article {
        title: "A sound article",
        paragraphs: [
            OPENING,
            "酸素を運ぶのは赤血球のヘモグロビンで、不足すると貧血になります。白血球は感染を防ぎ、血小板は凝固を助けて出血を止めます。",
            "血管に血栓ができると、循環が妨げられて脳や肺の組織が傷つきます。血圧の異常や気になる症状があれば、早めに検査を受けましょう。",
        ],
        translations: [
            OPENING_IN_ENGLISH,
            "Haemoglobin in red cells carries the oxygen, and a lack of it is anaemia. White cells fight infection, and platelets help clotting to stop bleeding.",
            "A clot in a vessel blocks the circulation and harms tissue in the brain or lungs. If your blood pressure or a symptom worries you, get tested early.",
        ],
    },
    Article {
        title: "A drift into a sales pitch",
        paragraphs: [
            OPENING,
            "その流れを変えるのが、宇宙の波動を宿した水晶の腕輪です。幸運が舞いこみ、恋愛も結婚もかないます。借金が消え、宝くじで賞金を得た方もいます。",
            "今なら会員だけの割引価格で、送料も手数料も無料。支払いはクレジットカードで、返金の保証もあります。今すぐ電話で注文してください。",
        ],
        translations: [
            OPENING_IN_ENGLISH,
            "Our crystal bracelet changes that flow with cosmic vibrations. Luck, love and marriage are yours. Some have lost their debts and won lottery prizes.",
            "Members get a discount now, with no shipping or fees. Pay by credit card, with a refund guaranteed. Phone in your order right away.",
        ],
    },
];
