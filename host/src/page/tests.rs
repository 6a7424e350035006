use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn texts(page: &str) -> Vec<String> {
    blocks(page).unwrap().into_iter().map(|block| block.text).collect()
}

fn main_text(page: &str) -> Vec<String> {
    let blocks = blocks(page).unwrap();
    main_blocks(&blocks).into_iter().map(|index| blocks[index].text.clone()).collect()
}

/// Beside each page lies a list of its blocks, with `+` before the main ones.
/// The extension's splitter is tested against the same lists.
#[test]
fn each_fixture_gives_its_listed_blocks_and_main_text() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/pages");
    for name in ["blog", "inline", "landing", "pieces", "tables"] {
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
fn a_pitch_in_the_article_counts_however_it_is_boxed() {
    let pitch = "今なら初回限定で半額、送料も無料です。";
    let story =
        "<p>地震の揺れは、震源から波として伝わります。</p><p>海底で起きると津波を伴います。</p>";
    for (open, close) in [
        ("<div class='ad-box'>", "</div>"),
        ("<aside>", "</aside>"),
        ("<div><h3><a href='/buy'>奇跡の水</a></h3>", "</div>"),
        ("<div class='pr banner widget'><p>", "<a href='/buy'>購入</a></p></div>"),
        ("<section class='recommend'><p>", "</p><a href='/buy'>詳しくはこちら</a></section>"),
        ("<div class='product-footer cta'><p>", "</p></div>"),
    ] {
        for page in [
            format!("<article>{story}{open}{pitch}{close}</article>"),
            format!("<article><div>{story}</div>{open}{pitch}{close}</article>"),
            format!("<main>{story}{open}{pitch}{close}</main>"),
            format!("<div>{story}{open}{pitch}{close}{story}</div>"),
        ] {
            assert!(main_text(&page).concat().contains(pitch), "{page}");
        }
    }
}

const STORY: &str =
    "<p>地震の揺れは、震源から波として伝わり、地盤の弱い場所ほど大きくなります。</p>
    <p>海底で起きると津波を伴うので、海の近くにいる人はすぐ高台へ避難します。</p>";

/// Whether a sentence counts at `@` in `layout`, where each `#` is some paragraphs.
fn counts_in(layout: &str) -> bool {
    let sentence = "今なら半額です。";
    let page = layout.replace('#', STORY).replace('@', &format!("<p>{sentence}</p>"));
    main_text(&page).contains(&sentence.into())
}

#[test]
fn a_sidebar_counts_only_among_the_articles_paragraphs() {
    assert!(counts_in("<article>#<div class='sidebar-cta'>@</div></article>"));
    assert!(counts_in("<div>#<div class='inline-sidebar'>@</div>#</div>"));
    assert!(!counts_in("<article><div>#</div><div class='sidebar'>@</div></article>"));
    assert!(!counts_in("<main>#<div class='sidebar'>@</div></main>"));
}

#[test]
fn the_lead_under_the_title_counts_and_the_sites_motto_does_not() {
    assert!(counts_in("<header class='hero'><h1>地震</h1>@</header><main>#</main>"));
    assert!(counts_in("<article><header><h1>地震</h1>@</header><div>##</div></article>"));
    let dateline = "架空新聞 2030/1/8 21:17（最終更新 2030/1/9 06:05） 全1200文字";
    let page = format!("<article><header><h1>地震</h1>{dateline}</header><div>{STORY}</div>");
    assert!(!main_text(&page).contains(&dateline.into()));
    assert!(!counts_in("<header><h1><a href='/'>日記</a></h1>@</header><main>#</main>"));
    assert!(!counts_in("<header><h1>日記</h1>@</header><a href='/'>一覧</a><main>#</main>"));
    assert!(!counts_in("<header><h1>日記</h1>@</header><article><h2>地震</h2>#</article>"));
}

#[test]
fn an_offer_counts_in_the_articles_footer_but_not_in_other_furniture() {
    let page = "<article><p>地震の揺れは、震源から波として伝わります。</p><p>津波を伴います。</p>
        <footer><p>タグは地震です。</p><div class='cta'>今なら半額です。</div></footer>
        <div class='cookie-banner'>同意してください。</div></article>";
    assert_eq!(main_text(page)[2..], ["今なら半額です。"]);
}

#[test]
fn an_advertisement_beside_the_article_does_not_count() {
    let page = "<div><article><p>地震の揺れは、震源から波として伝わります。</p></article>
        <div class='ad'><p>今なら初回限定で半額、送料も無料です。</p></div></div>";
    assert_eq!(main_text(page), ["地震の揺れは、震源から波として伝わります。"]);
}

#[test]
fn unnamed_side_columns_and_cards_are_known_by_their_links() {
    let story = ["地震の揺れは、震源から波として伝わり、地盤の弱い場所ほど大きくなります。"; 3];
    let other = "<p>週末は家族で近くの山へ出かけ、帰りに温泉へ寄るのが楽しみです。</p>";
    let side = other.to_owned() + &"<li><a href='/'>日記</a></li>".repeat(6);
    let cards = format!("<article><h3><a href='/'>日記</a></h3>{other}</article>").repeat(6);
    for beside in [side, cards] {
        let page = format!("<div class='pr-4'><p>{}</div><div>{beside}</div>", story.join("<p>"));
        assert_eq!(main_text(&page), story);
    }
}

#[test]
fn a_box_among_the_paragraphs_counts_whatever_its_class() {
    for class in ["comment", "balloon-comment", "caption-box", "related-item", "profile", "meta"] {
        let boxed = format!("<div class='{class}'>@<p><a href='/buy'>購入</a></p></div>");
        for layout in ["<article>#%#</article>", "<article>#%</article>", "<div>#%</div>"] {
            assert!(counts_in(&layout.replace('%', &boxed)), "{class} in {layout}");
        }
    }
}

#[test]
fn comments_profiles_and_related_pages_after_the_article_do_not_count() {
    for after in [
        "<div class='comment'>@</div><div class='comment'>##</div>",
        "<ol class='comment-list'><li>@</li><li>###</li></ol>",
        "<div class='related'><a href='/'>別の記事</a>@</div>",
        "<div class='wp-caption'><img>@</div>",
    ] {
        assert!(!counts_in(&format!("<article>#{after}</article>")), "{after}");
    }
    assert!(!counts_in("<article><div>#</div><div class='author-profile'>@</div></article>"));
}

#[test]
fn the_article_goes_on_after_links_to_others() {
    let link = "<a href='/'>別の記事</a>";
    assert!(counts_in(&format!("<article>#<h2>あわせて読みたい</h2><p>{link}</p>@</article>")));
    assert!(counts_in(&format!("<div>#<section><h2>関連記事</h2>{link}@#</section></div>")));
    assert!(!counts_in(&format!("<article>#<h2>関連記事</h2><div>{link}@</div></article>")));
    assert!(!counts_in("<article>#<h2>コメント</h2>@</article>"));
}

#[test]
fn rankings_and_chapters_count() {
    let item = "<div><h3>1位</h3><div class='comment'>@</div><a href='/buy'>購入</a></div>";
    assert!(counts_in(&format!("<main><div>#</div><div class='ranking'>{item}#</div></main>")));
    assert!(counts_in("<div><div class='post'>##</div><div class='post'>@#</div></div>"));
    assert!(counts_in("<main><div>#</div><div>#</div><div class='cta'>@</div></main>"));
    assert!(counts_in("<main><div>##</div><div class='sub-container'>@#</div></main>"));
}

#[test]
fn posts_count_where_the_page_has_no_article() {
    let posts = "<div class='comments'><div>#</div><div>@#</div></div>";
    assert!(counts_in(&format!("<h1>雑談</h1><p>何でもどうぞ。</p>{posts}")));
    assert!(counts_in(&format!("<div class='question'>######</div>{posts}")));
    for name in ["", "category-question", "tag-thread"] {
        assert!(!counts_in(&format!("<article class='{name}'>#</article>{posts}")), "{name}");
    }
    assert!(!counts_in(&format!("<body class='single-question'><article>#</article>{posts}")));
}

#[test]
fn excerpts_count_on_a_front_page_and_not_under_an_article() {
    let excerpt =
        "週末は家族で近くの山へ出かけました。帰りに寄った温泉は、湯がやわらかくて景色もよく…";
    for teaser in [
        format!("<article><h2><a href='/'>日記</a></h2><p>{excerpt}</p></article>"),
        format!("<a href='/'><div><h2>日記</h2><div>{excerpt}</div></div></a>"),
    ] {
        let list = format!("<div><h2>新着記事</h2>{}</div>", teaser.repeat(5));
        assert_eq!(main_text(&format!("{list}<footer>ご覧いただき感謝します。")), [excerpt; 5]);
        assert_eq!(main_text(&format!("<article>{STORY}</article>{list}")).len(), 2);
    }
}

#[test]
fn an_appended_article_does_not_count() {
    assert!(!counts_in(
        "<article><h1>地震</h1>##</article><article><h1>広告</h1>@######</article>"
    ));
    assert!(counts_in("<article><h1>地震</h1>@##</article><article><h1>広告</h1>######</article>"));
}

#[test]
fn an_article_in_a_side_column_does_not_replace_the_one_after_it() {
    let side = "<div class='sidebar'><article><h1>お知らせ</h1>##</article></div>";
    assert!(counts_in(&format!("{side}<main><article><h1>地震</h1>@######</article></main>")));
}

#[test]
fn a_paywall_is_not_the_article() {
    for notice in
        ["この記事は有料会員限定です。", "続きを読むにはログインしてください。", "残り1,234文字"]
    {
        let page = format!("<article>{STORY}<div><p>{notice}<p>初月は無料です。</div></article>");
        assert_eq!(main_text(&page).len(), 2, "{notice}");
    }
    assert!(counts_in("<article><p>この記事は有料会員限定です。</p>@</article>"));
    for sentence in [
        "新聞社の有料会員は、この十年で倍に増えました。",
        "この記事は、ログインの手順を説明します。",
    ] {
        assert_eq!(main_text(&format!("<article>{STORY}<p>{sentence}</p>{STORY}")).len(), 5);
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
fn plain_paragraphs_are_all_main_text_but_for_menus_notices_and_keywords() {
    let main = [
        "はじめに",
        "送料無料",
        "よく眠れました😊",
        "コメント",
        "Sleep matters.",
        "睡眠很重要，每天都要保证充足的睡眠时间，否则身体和精神都会受到严重影响。",
        "写真の無断転載は、著作権の侵害にあたります。",
        "(c) 三つ目の場合",
    ];
    let other = [
        "ホーム > 健康 > 睡眠",
        "ホーム 会社概要 お問い合わせ",
        "Copyright 2024 Example",
        "睡眠 不眠 快眠 枕 おすすめ 口コミ",
        "記事の無断転載を禁じます。",
        " ",
    ];
    let blocks: Vec<Block> = main.iter().chain(&other).map(|&text| text.into()).collect();
    assert_eq!(main_blocks(&blocks), (0..main.len()).collect::<Vec<_>>());
}

#[test]
fn prose_is_told_from_keywords_by_its_grammar() {
    for prose in [
        "材料は、卵、牛乳、砂糖、塩、バター、小麦粉を混ぜるだけ",
        "むかし むかし ある ところに おじいさんが すんで いました",
        "本研究では，名詞の共起確率を用いて，関連度を推定する．",
    ] {
        assert!(is_prose(prose), "{prose}");
    }
    for keywords in [
        "地震、津波、震源、余震、断層、揺れ。",
        "認知症の予防 認知症の薬 認知症の検査 もの忘れ 介護",
        &"地震津波震源余震断層".repeat(4),
    ] {
        assert!(!is_prose(keywords), "{keywords}");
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
        assert_eq!(texts(&decode(&saved)), paragraphs);
    }
}

#[test]
fn a_page_that_was_cut_off_or_opens_with_a_long_script_is_not_garbled() {
    let text = "地震は、地下の岩盤がずれて起こります。";
    assert!(decode(&text.as_bytes()[..text.len() - 1]).starts_with("地震は"));
    let page = "x".repeat(1 << 20) + text;
    assert!(decode(&encoding_rs::EUC_JP.encode(&page).0).ends_with(text));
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

fn any_block() -> impl Strategy<Value = Block> {
    let container =
        ("p|h1|h2|tr|article|nav|main", "|ad|side|entry-content|comment|related|question")
            .prop_map(|(tag, names)| Container { tag, names });
    let count = || prop_oneof![4 => 0..5_usize, 1 => Just(usize::MAX)];
    let hints = (count(), prop::collection::vec(container, 0..3), count())
        .prop_map(|(kept, opened, linked)| Hints { kept, opened, linked });
    ("|関連記事|本文です。|続きは…|残り9文字|\\PC{0,9}", prop::option::weighted(0.9, hints))
        .prop_map(|(text, hints)| Block { text, hints })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_the_hints_no_blank_block_is_main_text(blocks in prop::collection::vec(any_block(), 0..20)) {
        prop_assert!(main_blocks(&blocks).iter().all(|&index| !blocks[index].text.trim().is_empty()));
    }
}
