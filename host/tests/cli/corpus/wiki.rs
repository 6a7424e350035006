use mayutsuba::corpus::{Document, Entries, Entry};
use serde_json::json;

use super::{assert_mentions, texts_of};

fn page(title: &str, namespace: u8, markup: &str) -> String {
    let text = quick_xml::escape::escape(markup);
    format!(
        "<page><title>{title}</title><ns>{namespace}</ns>\n<revision><text>{text}</text></revision></page>\n"
    )
}

fn dump(pages: &str) -> String {
    let site = "<siteinfo><base>https://ja.wikipedia.org/wiki/</base></siteinfo>";
    format!("<?xml version=\"1.0\"?>\n<mediawiki>{site}\n{pages}</mediawiki>\n")
}

fn entries_of(file: &str) -> Vec<Entry> {
    Entries::open("file".into(), file.as_bytes()).unwrap().map(Result::unwrap).collect()
}

fn article(title: &str, text: &str) -> Entry {
    let document = Document { title: Some(title.into()), text: text.into() };
    Entry::Document { document, credit: Some("Wikipedia contributors, CC BY-SA 4.0") }
}

fn cirrus(text: &str) -> String {
    format!("{{\"index\":{{}}}}\n{}\n", json!({ "text": text }))
}

#[test]
fn an_export_gives_the_last_revision_of_its_articles_alone() {
    let pages = [
        page("地震", 0, "新しい版")
            .replace("<revision>", "<revision><text>古い版</text></revision><revision>"),
        page("ノート:地震", 1, "議論"),
        page("震災", 0, "#転送 [[地震]]"),
        page("じしん", 0, "地震").replace("</ns>", "</ns><redirect title=\"地震\" />"),
    ];
    let left_out = ["pages that are not articles", "redirects", "redirects"].map(Entry::LeftOut);
    let entries = entries_of(&dump(&pages.concat()));
    assert_eq!((&entries[0], &entries[1..]), (&article("地震", "新しい版"), &left_out[..]));
}

#[test]
fn wiki_markup_leaves_the_running_text() {
    for (markup, text) in [
        ("'''地震'''は[[断層]]の[[すべり (地学)|ずれ]]だ", "地震は断層のずれだ"),
        ("揺れ<ref name=\"a\">{{Cite|出典}}</REF>と<ref name=a />波<!-- 覚書 -->", "揺れと波"),
        ("{{基礎情報\n|名前=[[甲|乙]]{{注|丙}}\n}}\n本文", "本文"),
        ("{{仮リンク|震源域|en|Area}}と{{lang|en|fault}}", "震源域とfault"),
        ("[[ファイル:a.jpg|thumb|[[説明]]文]]本文[[Category:災害]][[en:Quake]]", "本文"),
        ("前\n{| class=x\n|-\n|\n{|\n|内\n|}\n外\n|}\n後", "前\n後"),
        ("式<math>\\frac{a}{b}}}</math>は1 < 2で、A&amp;B<br>だ", "式は1 < 2で、A&B だ"),
        ("* [https://example.com/a 気象庁]の表\n# https://example.com/b\n__TOC__", "気象庁の表"),
        ("序\n== 脚注 ==\n注\n=== 書籍 ===\n本\n== 関連項目 ==\n*[[津波]]", "序\n津波"),
        ("{{Quote|author=某|text = 朝霧が晴れる}}と{{引用|1=a=b}}", "朝霧が晴れるとa=b"),
        ("{{Nihongo|''茶道''|sadō}}と{{Lang-de|Tee}}と{{誰範囲|通説|date=1月}}", "茶道とTeeと通説"),
        ("前\n{|\n|升\n{{End}}\n中\n{|\n|升\n続き\n|}\n後", "前\n中\n後"),
        ("{{枠|[[閉じ忘れ}}本文<ref>と続き", "本文と続き"),
        ("<nowiki>{{</nowiki>は記号で、}}も記号", "は記号で、も記号"),
    ] {
        assert_eq!(texts_of(dump(&page("題", 0, markup))).unwrap(), [text], "{markup}");
    }
}

#[test]
fn an_article_that_quotes_json_does_not_make_its_export_json_lines() {
    let markup = "{'a': 1}\n".repeat(20);
    let export = format!("<mediawiki><page><text>{markup}</text></page></mediawiki>");
    assert_eq!(texts_of(export).unwrap(), [markup.trim()]);
}

#[test]
fn endless_nesting_is_refused() {
    let entries = entries_of(&dump(&page("題", 0, &"{{a|[[".repeat(1000))));
    assert_eq!(entries, [Entry::LeftOut("articles whose markup is nested too deeply")]);
    assert_mentions(&texts_of(dump(&"<a>".repeat(1000))).unwrap_err(), &["nested too deeply"]);
}

#[test]
fn a_dump_that_stops_between_pages_or_in_one_is_cut_off() {
    let export = dump(&page("地震", 0, "本文"));
    for (file, line) in [
        (export.split("</mediawiki>").next().unwrap(), "line 4"),
        (export.split("</text>").next().unwrap(), "line 4"),
        ("<doc id=\"1\">\n地震\n\n本文\n", "line 4"),
        (&format!("{}{{\"index\":{{}}}}\n", cirrus("本文")), "line 3"),
    ] {
        assert_mentions(&texts_of(file).unwrap_err(), &[line, "cut off"]);
    }
}

#[test]
fn wikiextractor_output_loses_its_placeholders_and_empty_redirects() {
    let file = "<doc id=\"1\" url=\"https://ja.wikipedia.org/wiki?curid=1\" title=\"Q&amp;A\">\r\n\
                Q&amp;A\r\n\r\n式formula_1と&lt;br&gt;<a href=\"x\">答え</a>\r\n</doc>\r\n\
                <doc id=\"2\" title=\"質疑\">\n質疑\n\n</doc>\n";
    let expected = [article("Q&A", "Q&A\n式 と 答え"), Entry::LeftOut("documents without text")];
    assert_eq!(entries_of(file), expected);
}

#[test]
fn a_cirrus_dump_gives_its_articles_alone() {
    let pages = [
        json!({ "wiki": "jawiki", "namespace": 0, "title": "地震", "text": "本文", "source_text": "原文" }),
        json!({ "namespace": 0, "title": "震災", "page_type": "redirect", "text": "地震" }),
        json!({ "namespace": 0, "title": "じしん" }),
        json!({ "namespace": 4, "title": "方針", "text": "規則" }),
    ];
    let entries =
        entries_of(&pages.map(|page| format!("{{\"index\":{{\"_id\":1}}}}\n{page}\n")).concat());
    let left_out = ["redirects", "redirects", "pages that are not articles"].map(Entry::LeftOut);
    assert_eq!((&entries[0], &entries[1..]), (&article("地震", "本文"), &left_out[..]));
}

#[test]
fn cirrus_text_loses_its_formulas_and_footnotes() {
    let prose = "雨が降る。".repeat(5);
    for (text, expected) in [
        (r"関数 sin ( x ) {\displaystyle \sin({x})\}} は波だ。", "関数  は波だ。"),
        (r"DNA x ^ {\textstyle {\hat {x}}} と 群 G {\displaystyle G} 。", "DNA  と 群  。"),
        (r"量 {\displaystyle \frac{a は残る。", "量 は残る。"),
        (
            "本文[1][注 2][要出典]だ。 [脚注の使い方] ^ a b 新聞。2020年閲覧。 ^ Smith. 公式サイト",
            "本文だ。  ",
        ),
        ("演算 a ^ b は排他的論理和だ。", "演算 a ^ b は排他的論理和だ。"),
        (&format!("表だ。 ^ 表の注。{prose} ^ 出典。"), &format!("表だ。 {prose}")),
    ] {
        assert_eq!(texts_of(cirrus(text)).unwrap(), [expected], "{text}");
    }
}

#[test]
fn english_markup_leaves_the_running_text_and_japanese_keeps_its_own_rules() {
    let markup = "[[File:a.jpg|thumb|A cone]]It is {{convert|30|km|mi|abbr=on}} wide.[[Category:Hills]]\n\
                  == See also ==\n* [[Lava]]\n== Uses ==\nFarming\n== External Links ==\n* A map";
    let export = dump(&[page("Cone", 0, markup), page("Cones", 0, "#REDIRECT [[Cone]]")].concat());
    assert_eq!(texts_of(export.replace("//ja.", "//en.")).unwrap(), ["It is 30 km wide.\nFarming"]);
    assert_eq!(texts_of(export).unwrap(), ["It is   wide.\nLava\nFarming\nA map"]);
}

#[test]
fn english_cirrus_text_loses_its_citations() {
    let prose = "Lava is molten rock that flows from a volcano.";
    for (text, expected) in [
        (format!("{prose}[1][citation needed] It cools.[a]"), format!("{prose} It cools.")),
        (
            format!(
                "{prose} Doe, Jane (2010). \"How the rock of a volcano melts\". Rock Weekly. Retrieved \
                 3 May 2020. Roe 1999, p. 12. Official website"
            ),
            prose.into(),
        ),
        (format!("{prose} ^ Roe, Ann. ISBN 978-0. {prose}"), format!("{prose} {prose}")),
    ] {
        assert_eq!(texts_of(cirrus(&text)).unwrap(), [expected], "{text}");
    }
}
