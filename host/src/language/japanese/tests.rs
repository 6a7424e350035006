use proptest::{prelude::*, test_runner::RngSeed};

use crate::language::{Language, Noun, NounReader, fold};

/// Each noun's name, and the text at its place.
fn found(text: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    let mut reader = NounReader::new(Language::Ja).unwrap();
    reader
        .read(text, |compound| {
            let with_text =
                |noun: Noun| (noun.name.into(), text[compound.place(noun.parts)].into());
            found.extend(compound.nouns().map(with_text));
        })
        .unwrap();
    found
}

fn names(text: &str) -> Vec<String> {
    found(text).into_iter().map(|(name, _)| name).collect()
}

/// Stores hold nouns and no text. If this fails after a release, raise `store::FORMAT`.
#[test]
fn the_nouns_of_the_probe_text_are_those_of_format_1() {
    let probe = "北アメリカの認知症予防センターでは、２０２４年からＡＩとｺﾝﾋﾟｭｰﾀを使った研究が盛んだ。\
        「水素水・サプリメントで治る」と言う人もいるが、それは眉唾である。\
        山田さんは東京都の㈱ズンドコベロンチョで、おいしいりんごとWi-Fiルーターを3つ買った。";
    // MeCab with the whole IPADIC finds the same, but for the long vowels.
    let expected = "北アメリカ 北 アメリカ 認知症予防 認知症 認知 予防センター 予防 センター ai \
        コンピューター 研究 盛ん 水素水 水素 サプリメント 人 眉唾 眉 唾 山田さん 山田 東京都 東京 株 \
        ズンドコベロンチョ りんご wi fiルータ fi ルータ";
    assert_eq!(names(probe).join(" "), expected);
}

#[test]
fn compounds_are_kept_with_their_parts() {
    assert_eq!(names("認知症予防の話"), ["認知症予防", "認知症", "認知", "予防", "話"]);
    assert!(names("北アメリカの水素水").starts_with(&["北アメリカ".into()]));
    assert!(names("北アメリカの水素水").contains(&"水素水".into()));
}

#[test]
fn spaces_and_middle_dots_part_nouns() {
    assert_eq!(
        names("地震 津波　火山・噴火\n・ポイント"),
        ["地震", "津波", "火山", "噴火", "ポイント"]
    );
}

#[test]
fn symbols_numbers_and_function_nouns_drop_out() {
    assert_eq!(names("それは(2019年)に#3つ★あったことだ!!ーーー猫🐈"), ["猫"]);
}

#[test]
fn spelling_variants_fold() {
    for variant in ["コンピュータ", "ｺﾝﾋﾟｭｰﾀｰ", "コンヒ\u{309A}ューター", "コンピュー\u{200B}ター"]
    {
        assert_eq!(found(variant), [("コンピューター".into(), variant.into())]);
    }
    assert_eq!(names("ＤＮＡとDnaとdna"), ["dna"; 3]);
    assert_eq!(names("ツイッター"), names("ツイッタ"));
    assert_eq!(names("コーヒーとカラー"), ["コーヒー", "カラー"]);
}

#[test]
fn places_point_into_the_text_as_it_was_sent() {
    let texts: Vec<_> =
        found("😀ｶﾞｽと㍿とＰＣ、\r\n葛\u{E0100}飾の雨").into_iter().map(|n| n.1).collect();
    assert_eq!(texts, ["ｶﾞｽ", "㍿", "ＰＣ", "葛\u{E0100}飾", "雨"]);
}

#[test]
fn a_long_line_is_cut_between_sentences() {
    assert_eq!(names(&"冷蔵庫がある。".repeat(2000)), vec!["冷蔵庫"; 2000]);
}

#[test]
fn a_sentence_keeps_its_quotation_and_its_closing_marks() {
    let cut = |text| Language::Ja.sentences(text).collect::<Vec<_>>();
    assert_eq!(
        cut("「治る。必ず！」と言われた。本当!?（３．５倍です。）雨で、\n中止\n「閉じない。次"),
        [
            "「治る。必ず！」と言われた。",
            "本当!?",
            "（３．５倍です。）",
            "雨で、\n中止\n",
            "「閉じない。",
            "次"
        ]
    );
    let endless = "雨が降って、".repeat(50);
    assert_eq!(cut(&endless), ["雨が降って、".repeat(33), "雨が降って、".repeat(17)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_text_at_a_place_holds_its_noun(text in "(地震|ｶﾞｽ|ＰＣ|㍿|㌔|İ|ﷺ|ﾞ|\u{3099}|\u{200B}|サーバー|の|。|\n| |😀|\\PC){0,24}") {
        let stem = |text: &str| text.replace('ー', "");
        for (name, placed) in found(&text) {
            prop_assert!(stem(&fold(&placed)).contains(&stem(&name)), "{name} is not in {placed}");
        }
    }
}
