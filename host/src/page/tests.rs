use std::fs;

use encoding_rs::{EUC_JP, SHIFT_JIS};

use super::*;
use crate::language::Language;

fn texts(page: &str) -> Vec<String> {
    blocks(page).unwrap().into_iter().map(|block| block.text).collect()
}

/// Beside each page lies a list of its blocks, with `+` before the main ones.
/// The extension's splitter is tested against the same lists.
#[test]
fn each_fixture_gives_its_listed_blocks_and_main_text() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/pages");
    for name in ["blog", "folded", "inline", "landing", "pieces", "tables"] {
        let read = |extension| fs::read_to_string(format!("{folder}/{name}.{extension}")).unwrap();
        let blocks = blocks(&read("html")).unwrap();
        let main = main_blocks(&blocks);
        let line = |(index, block): (usize, &Block)| {
            let sign = if main.contains(&index) { '+' } else { '-' };
            format!("{sign} {}", block.text.replace('\n', "\\n"))
        };
        let lines: Vec<_> = blocks.iter().enumerate().map(line).collect();
        assert_eq!(lines, read("txt").lines().collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn streamed_text_is_read_in_its_place_and_other_hidden_text_is_not() {
    let page = "<p>一</p><template id='B:0'></template><p>三</p><div hidden id='S:0'><p>二</div>
        <div hidden id='late'>四</div><script>show('late')</script>
        <div hidden id='menu'>隠れた文</div><script>count()</script>";
    assert_eq!(texts(page), ["一", "二", "三", "四"]);
}

#[test]
fn prose_is_told_from_keywords_by_its_grammar() {
    for prose in [
        "材料は、卵、牛乳、砂糖、塩、バター、小麦粉を混ぜるだけ",
        "むかし むかし ある ところに おじいさんが すんで いました",
        "本研究では，名詞の共起確率を用いて，関連度を推定する．",
    ] {
        assert!(Language::Ja.rules.is_prose(prose), "{prose}");
    }
    for keywords in [
        "地震、津波、震源、余震、断層、揺れ。",
        "認知症の予防 認知症の薬 認知症の検査 もの忘れ 介護",
        &"地震津波震源余震断層".repeat(4),
    ] {
        assert!(!Language::Ja.rules.is_prose(keywords), "{keywords}");
    }
}

#[test]
fn text_gives_the_same_blocks_however_it_was_saved() {
    let paragraphs = [
        "地震は、地下の岩盤が断層に沿って急にずれることで起こります。その揺れは波となって四方へ伝わり、地表に届きます。",
        "震源が海底にあるときは、海水が持ち上げられて津波が発生することがあるので、すぐ高台へ避難します。",
    ];
    let wrapped = paragraphs.map(|paragraph| {
        let letters: Vec<char> = paragraph.chars().collect();
        letters.chunks(20).map(String::from_iter).collect::<Vec<_>>().join("\r\n")
    });
    let clean = paragraphs.join("\n");
    let utf16 = format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        format!("\u{FEFF}\r\n　{}\r\n\r\n", paragraphs.join(" \r\n\r\n\r\n")).into_bytes(),
        paragraphs.join("\r").into_bytes(),
        wrapped.join("\r\n\r\n").into_bytes(),
        wrapped.join("\r\n").into_bytes(),
        wrapped.join("\r\n").replace("\r\n", "\n\n").into_bytes(),
        encoding_rs::SHIFT_JIS.encode(&clean).0.into_owned(),
        encoding_rs::EUC_JP.encode(&clean).0.into_owned(),
        utf16,
    ] {
        assert_eq!(texts(&decode(&saved, None).text), paragraphs);
    }
}

#[test]
fn a_page_that_was_cut_off_or_opens_with_a_long_script_is_not_garbled() {
    let text = "地震は、地下の岩盤がずれて起こります。";
    assert!(decode(&text.as_bytes()[..text.len() - 1], None).text.starts_with("地震は"));
    let page = "x".repeat(1 << 20) + text;
    assert!(decode(&encoding_rs::EUC_JP.encode(&page).0, None).text.ends_with(text));
}

#[test]
fn the_mark_outranks_the_header_which_outranks_meta_which_outranks_the_guess() {
    let page = |label: &str| format!("<meta charset={label}><p>地震");
    let damaged = |bytes: &[u8]| [b"<!-- \xA9 \xFF -->", bytes].concat();
    let old_style = "<meta http-equiv=Content-Type content='text/html; charset=x-sjis'><p>地震";
    for (bytes, header) in [
        (format!("\u{FEFF}{}", page("euc-jp")).into_bytes(), Some("shift_jis")),
        (damaged(&EUC_JP.encode(&page("shift_jis")).0), Some("EUC-JP")),
        (damaged(&EUC_JP.encode(&page("euc-jp")).0), Some("no such label")),
        (damaged(page("utf-8").as_bytes()), None),
        (damaged(page("utf-16").as_bytes()), None),
        (damaged(&SHIFT_JIS.encode(old_style).0), None),
        (page("shift_jis").into_bytes(), None),
    ] {
        let Decoded { text, is_guess, .. } = decode(&bytes, header);
        assert!(text.ends_with("地震") && !is_guess, "{text}");
    }
}

#[test]
fn an_xml_declaration_names_the_encoding_unless_a_meta_does() {
    let page = |label: &str| format!("<?xml version='1.0' encoding = '{label}'?><p>地震");
    let with_meta = page("euc-jp").replace("<p>", "<meta charset=shift_jis><p>");
    for bytes in [
        EUC_JP.encode(&page("EUC-JP")).0.into_owned(),
        SHIFT_JIS.encode(&with_meta).0.into_owned(),
        [page("utf-16").as_bytes(), b"\xFF"].concat(),
        page("utf-16").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        page("utf-16").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        let Decoded { text, is_guess, .. } = decode(&bytes, None);
        assert!(text.contains("地震") && !is_guess, "{text}");
    }
}

#[test]
fn a_meta_that_is_only_mentioned_declares_nothing() {
    let sentence = "地震は、地下の岩盤がずれて起こります。";
    for start in ["<!-- <meta charset=euc-jp> -->", "先頭に <meta charset=euc-jp> と書きます。"]
    {
        let bytes = SHIFT_JIS.encode(&format!("{start}{sentence}")).0.into_owned();
        assert!(decode(&bytes, None).text.ends_with(sentence), "{start}");
    }
}

#[test]
fn a_dialog_that_is_marked_as_closed_is_not_read() {
    let page = "<p>本文</p><div class='modal fade' aria-hidden=true><p>規約</div>
        <div role=dialog><p>案内</div><p aria-hidden=true>飾り</p><div popover><p>注記</div>
        <style>p { margin: 0 } .modal-offer, .panel { color: red; display: none }</style>
        <div class=modal-offer><p>特典</div><div class=panel><p>回答</div>";
    assert_eq!(texts(page), ["本文", "案内", "飾り", "回答"]);
}

#[test]
fn noscript_is_read_only_where_the_page_has_little_else() {
    let article = "<p>地震は、地下の岩盤が断層に沿って急にずれることで起こります。</p>";
    assert_eq!(texts(&format!("<nav>ホーム</nav><noscript>{article}</noscript>")).len(), 2);
    let notice = "<noscript><p class='notice notice-warning notice-wide'>JavaScriptを有効にしてください。</p></noscript>";
    assert_eq!(texts(&format!("{article}{notice}")).len(), 1);
}

#[test]
fn html_is_known_by_its_content() {
    for html in ["\n<!DOCTYPE html>本文", "<P>本文", "題\n本文です。<br>\n続きです。<br />\n"]
    {
        assert!(is_html(html), "{html}");
    }
    for text in ["<注意> 段落は <p> と </p> で囲み、改行は <br> と書きます。", "a < b > c", ""]
    {
        assert!(!is_html(text), "{text}");
    }
}

#[test]
fn markdown_with_a_few_line_break_tags_keeps_its_lines() {
    let page = "# 題\n\n一つ目です。<br>\n\n二つ目です。<br />\n\n三つ目です。\n";
    assert_eq!(texts(page), ["# 題", "一つ目です。", "二つ目です。", "三つ目です。"]);
}

#[test]
fn an_empty_script_tag_in_xhtml_hides_nothing() {
    let page = "<?xml version='1.0'?><html><head><script src='a.js'/></head><body><p>本文</p></body></html>";
    assert_eq!(texts(page), ["本文"]);
}

#[test]
fn hostile_markup_is_refused_and_merely_deep_markup_is_read() {
    assert_eq!(texts(&("<div>".repeat(1_000) + "本文")), ["本文"]);
    assert_eq!(blocks(&"<div>".repeat(100_000)), Err(TooComplex::Nesting));
    let attributes: String = (0..100_000).map(|number| format!(" a{number}='>'")).collect();
    assert_eq!(blocks(&format!("<p{attributes}>")), Err(TooComplex::Markup));
    let drawing = format!("<p>本文<svg><path d='{}'/></svg>", "L 1 2 ".repeat(100_000));
    assert_eq!(texts(&drawing), ["本文"]);
}
