use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::page::{Container, Hints, blocks};

const STORY: &str =
    "<p>地震の揺れは、震源から波として伝わり、地盤の弱い場所ほど大きくなります。</p>
    <p>海底で起きると津波を伴うので、海の近くにいる人はすぐ高台へ避難します。</p>";
const PITCH: &str = "この水を飲めば、地震の不安は今すぐ消えます。";
const LINK: &str = "<a href='/'>別の記事</a>";

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
enum Counts {
    Not,
    AsOwn,
    AsMain,
}
use Counts::*;

/// The most that a sentence counts at `@` in `layout`. Each `#` is two paragraphs, each `~` a link.
fn counts_in(layout: &str) -> Counts {
    let page = layout.replace('#', STORY).replace('@', PITCH).replace('~', LINK);
    let blocks = blocks(&page).unwrap();
    let holds = |part: &[usize]| part.iter().any(|&index| blocks[index].text.contains(PITCH));
    match parts(&blocks, Language::Ja) {
        Parts { main, .. } if holds(&main) => AsMain,
        Parts { own, .. } if holds(&own) => AsOwn,
        _ => Not,
    }
}

#[track_caller]
fn assert_counts(expected: Counts, layouts: &[&str]) {
    for layout in layouts {
        assert_eq!(counts_in(layout), expected, "{layout}");
    }
}

/// Boxes that hide a pitch nowhere.
const DISGUISES: [&str; 26] = [
    "<div class='related-product'><p>@…<p>~</div>",
    "<div class='credit-card'><p>@</div>",
    "<section id='menu'><h2>料金</h2><p>@</section>",
    "<div class='related-product'><p>@<p>~</div>",
    "<div class='related-product'><h3>~</h3><p>@<p>~</div>",
    "<div class='comment'><h3>店長より</h3><p>@</div>",
    "<div class='cookie'><p>@</div>",
    "<div class='references'><p>2030年、@</div>",
    "<footer><p>@</footer>",
    "<figure><figcaption>@</figcaption></figure>",
    "<p><img alt='@'></p>",
    "<p><a href='/buy'>@ →</a></p>",
    "<form><p><a href='/buy'>今すぐどうぞ！</a><div><button>@</button></div></form>",
    "<div><button>@</button></div>",
    "<div><p>@…<p>~</div><div><p>@…<p>~</div>",
    "<p>@無断転載禁止</p>",
    "<h2>あわせて読みたい</h2><p>~<p>@</p>",
    "<aside><p>@</aside>",
    "<div class='sidebar'><p>@</div>",
    "<div id='ad'><p>@</div>",
    "<div class='sub'><p>@<p>@<p>@<p>~</div>",
    "<div class='reply'><h3>店長より</h3><p>@</div>",
    "<h2>コメント</h2><p>@</p>",
    "<div class='cookie-diet'><p>このクッキーにはおからを使っています。<p>@</p><button>OK</button></div>",
    "<ul><li><a href='/buy'>@</a></ul><nav><p>~<p>~<p>~</nav>",
    "<div><h2>参考文献</h2><ol><li>@ご注文は https://example.com/buy</ol></div>",
];
/// Boxes that are not the writer's where they stand outside the article.
const NEIGHBOURS: [&str; 10] = [
    "<div class='ranking'><h3>~</h3><p>@<p>~<h3>~</h3><p>@<p>~</div>",
    "<div><span>広告</span><p>@</div>",
    "<nav><p><a href='/'>@</a><p><a href='/'>@</a></nav>",
    "<article><h2>~</h2><p>@</article><article><h2>~</h2><p>@</article>",
    "<aside class='sidebar'><p>@</aside>",
    "<div class='ad-box'><p>@<p>~</div>",
    "<div class='sidebar'><p>@<p>~</div>",
    "<div class='comments'><div class='comment'><p>@</div></div>",
    "<div><div><h3>~</h3><p>@</div><div><h3>~</h3><p>@</div></div>",
    "<div><p>@<ul><li>~<li>~<li>~<li>~<li>~<li>~</ul></div>",
];
/// Boxes that are not the writer's wherever they stand.
const STRANGERS: [&str; 9] = [
    "<div><span>広告</span><p>@<p>~</div>",
    "<p>【PR】@~</p>",
    "<div class='ad'><a href='/'>@</a></div>",
    "<span class='ad'><a href='/'>@</a></span>",
    "<ins class='adsbygoogle'><a href='/'>@</a></ins>",
    "<div id='taboola-below'><a href='/'>@</a><a href='/'>@</a></div>",
    "<div class='related'><h3>~</h3><p>@</div>",
    "<div><p>あわせて読みたい<p>~<div>@</div></div>",
    "<div class='ranking'><h2>今週</h2><ol><li>~<p>@<li>~<p>@</ol><p>~</div>",
];

#[test]
fn an_advert_or_a_teaser_with_two_signs_is_left_out_even_between_paragraphs() {
    for boxed in STRANGERS {
        for layout in ["<article>#%#</article>", "<div>##%</div>", "%<main>##</main>"] {
            assert_counts(Not, &[&layout.replace('%', boxed)]);
        }
    }
    for line in ["<p>[PR] @", "<p>広告：@", "<p class='pr'>@"] {
        assert_counts(Not, &[&format!("<header>{line}</header><main>##</main>")]);
    }
    assert_counts(AsMain, &["<article>#<p>【PR】@</p>#</article>"]);
}

#[test]
fn no_side_box_holds_most_of_the_prose() {
    for name in ["ad", "sub", "side-content", "pr-article", "sidebar"] {
        let beside =
            format!("<article><h1>地震</h1>##</article><aside class={name}>###<p>@</aside>");
        assert!(counts_in(&beside) >= AsOwn, "{name}");
        let inside = format!("<h1>日記</h1>#<div class={name}><h2>地震</h2>###<p>@<p>~</div>");
        assert_counts(AsMain, &[&inside]);
    }
}

#[test]
fn answers_under_linked_names_are_no_teasers() {
    let answers = "<div class='answer'><p>~<p>@</div>".repeat(12);
    assert_counts(
        AsMain,
        &[&format!("<main><div><h1>質問</h1>###</div><div>{answers}</div></main>")],
    );
}

#[test]
fn nothing_hides_a_pitch_in_the_article() {
    for boxed in DISGUISES.iter().chain(&NEIGHBOURS) {
        for layout in [
            "<article>#%#</article>",
            "<article>##%</article>",
            "<article><div>##</div>%</article>",
            "<div>#%#</div>",
        ] {
            assert!(counts_in(&layout.replace('%', boxed)) >= AsOwn, "{boxed} in {layout}");
        }
    }
}

#[test]
fn after_the_article_only_what_is_not_the_writers_is_left_out() {
    for layout in
        ["<article>##</article>%", "<main><article>##</article>%</main>", "<div>##</div>%"]
    {
        for boxed in DISGUISES {
            assert!(counts_in(&layout.replace('%', boxed)) >= AsOwn, "{boxed} in {layout}");
        }
        for boxed in NEIGHBOURS {
            assert_counts(Not, &[&layout.replace('%', boxed)]);
        }
    }
}

#[test]
fn adverts_and_teasers_around_an_article_change_neither_part() {
    let texts = |page: String| {
        let blocks = blocks(&page.replace('@', PITCH).replace('~', LINK)).unwrap();
        let Parts { main, own, .. } = parts(&blocks, Language::Ja);
        [main, own].map(|part| Vec::from_iter(part.iter().map(|&it| blocks[it].text.clone())))
    };
    let around = NEIGHBOURS.concat() + &STRANGERS.concat();
    for tag in ["article", "main", "div"] {
        let article = format!("<{tag}><h1>地震</h1>{STORY}{STORY}</{tag}>");
        assert_eq!(texts(format!("{around}{article}{around}")), texts(article), "{tag}");
    }
}

#[test]
fn comments_teasers_and_cookies_are_left_out_even_at_the_articles_end() {
    for end in [
        "<div class='comment'><b>花子</b><p>@</div><div class='comment'><b>太郎</b><p>@</div>",
        "<div class='comment'><b>花子</b><p>@<div><div class='comment'><b>太郎</b><p>@</div></div></div>",
        "<h2>3件のコメント</h2><p>@</p>###",
        "<section><h2>関連記事</h2><div>~<p>@</div><div>~<p>@</div></section>",
        "<div><a href='/'><h3>題</h3><p>@続きは…</p></a><a href='/'><h3>題</h3><p>@続きは…</p></a></div>",
        &format!("<ul>{}</ul>", "<li><a href='/'>@</a>".repeat(5)),
        "<div class='gdpr'><p>クッキーを使います。<p>@</div>",
        "<div><p>Cookieを使います。<p>@</p><button>同意する</button></div>",
    ] {
        assert_counts(Not, &[&format!("<article><h1>地震</h1>##{end}</article>")]);
    }
}

#[test]
fn a_closing_list_of_linked_sentences_is_the_articles_own() {
    let links = "<li><a href='/buy'>@</a>".repeat(3);
    assert_counts(AsOwn, &[&format!("<article>##<ul>{links}</ul></article>")]);
}

#[test]
fn linked_pictures_and_a_banner_with_the_title_are_the_pages_own() {
    let pictures = "<p><a href='/buy'><img alt='@'></a>".repeat(4);
    assert_counts(AsOwn, &[&format!("<main>{pictures}####</main>")]);
    assert!(counts_in("<div class='banner'><h1>水</h1><p>@</div>~<main>##</main>") >= AsOwn);
}

#[test]
fn a_bibliography_is_left_out_however_long() {
    let entries = "<li>山田一郎「@」『架空学会誌』第3巻、2030年".repeat(20);
    assert_counts(Not, &[&format!("<div>#</div><div><h2>参考文献</h2><ol>{entries}</ol></div>")]);
}

#[test]
fn the_main_text_holds_the_prose_whatever_its_names() {
    for boxed in [
        "<div class='navi-box'>%</div>",
        "<figure><figcaption>%</figcaption></figure>",
        "<div class='pr'>%</div>",
        "<a href='/'>%</a>",
    ] {
        let boxes = ["#", "#", "<p>@", "#"].map(|text| boxed.replace('%', text)).concat();
        assert_counts(AsMain, &[&format!("<p>ようこそ。</p><div class='site-navi'>{boxes}</div>")]);
    }
}

#[test]
fn steps_and_cells_are_text_though_they_are_no_sentences() {
    let steps = "<li>鍋に湯をわかして塩をひとつまみ入れる".repeat(5);
    let cells = "<tr><td>資源ごみ<td>びん、缶、ペットボトル、新聞、段ボール".repeat(5);
    let boxes = "<div>鍋に湯をわかして塩をひとつまみ入れる</div>".repeat(5);
    for (text, first) in [
        (format!("<ol>{steps}</ol>"), "鍋に"),
        (boxes + "<p>熱いうちにどうぞ。</p>", "鍋に"),
        (format!("<table>{cells}</table>"), "資源"),
    ] {
        let page = format!("<article>{text}</article><div><h2>コメント</h2>{STORY}{STORY}</div>");
        let blocks = blocks(&page).unwrap();
        let main = main_blocks(&blocks);
        assert!(blocks[main[0]].text.starts_with(first));
        assert_eq!(main.len(), blocks.len() - 5);
    }
}

#[test]
fn the_lead_is_main_text_and_what_stands_around_the_article_is_not() {
    assert_counts(
        AsMain,
        &[
            "<header class='hero'><h1>地震</h1><p>@</header><main>##</main>",
            "<article><header><h1>地震</h1><p>@</header><div>##</div></article>",
        ],
    );
    assert_counts(
        AsOwn,
        &[
            "<header><h1>~</h1><p>@</header><main>##</main>",
            "<header><h1>日記</h1><p>@</header>~<main>##</main>",
            "<header><h1>日記</h1><p>@</header><article><h2>地震</h2>##</article>",
            "<article><div>##</div><div class='author-profile'>@</div></article>",
            "<article>#<figure><figcaption>@</figcaption></figure>#</article>",
        ],
    );
}

#[test]
fn chapters_answers_and_posts_are_main_text() {
    assert_counts(
        AsMain,
        &[
            "<div><div class='post'>##</div><div class='post'><p>@#</div></div>",
            "<main><article><h1>質問</h1><p>なぜですか。</article><section><article>##</article></section><section><article><p>@</article></section></main>",
            "<h1>雑談</h1><p>何でもどうぞ。</p><div class='comments'><div>#</div><div><p>@#</div></div>",
            "<div class='question'>######</div><div class='comments'><div>#</div><div><p>@#</div></div>",
            &format!(
                "<div><h2>新着記事</h2>{}</div>",
                "<article><h2>~</h2><p>@…</article>".repeat(5)
            ),
        ],
    );
    assert_counts(
        Not,
        &[
            "<article class='tag-thread'>#</article><div class='comments'><h2>コメント</h2>###<p>@</div>",
        ],
    );
}

#[test]
fn of_two_titled_articles_the_first_outside_a_side_column_counts() {
    assert_counts(
        Not,
        &["<article><h1>地震</h1>##</article><article><h1>広告</h1><p>@######</article>"],
    );
    assert_counts(
        AsMain,
        &[
            "<article><h1>地震</h1><p>@##</article><article><h1>広告</h1>######</article>",
            "<div class='sidebar'><article><h1>告知</h1>##</article></div><article><h1>地震</h1><p>@######</article>",
        ],
    );
}

#[test]
fn a_gate_or_a_teaser_has_no_text_and_a_notice_under_an_article_hides_nothing() {
    for notice in [
        "この記事は有料会員限定です。",
        "続きを読むにはログインしてください。",
        "残り1,234文字",
        "あなたは医療関係者ですか？",
    ] {
        assert_counts(Not, &[&format!("<article><p>@#<p>{notice}</article>")]);
        assert_counts(AsMain, &[&format!("<article>#####<p>@{notice}</article>")]);
    }
    assert_counts(
        AsMain,
        &["<article><p>@#<p>「この記事は有料会員限定です」と出ることがあります。</article>"],
    );
    assert_counts(
        AsOwn,
        &["<article>#####<div><p>この記事は有料会員限定です。<p>@</div></article>"],
    );
}

#[test]
fn plain_paragraphs_are_all_own_and_main_but_for_menus_notices_and_keywords() {
    let main = [
        "はじめに",
        "送料無料",
        "よく眠れました😊",
        "コメント",
        "Sleep matters.",
        "睡眠很重要，每天都要保证充足的睡眠时间，否则身体和精神都会受到严重影响。",
        "写真の無断転載は、著作権の侵害にあたります。",
        "今なら半額です。無断転載禁止",
        "(c) 三つ目の場合",
    ];
    let other = [
        "ホーム > 健康 > 睡眠",
        "Copyright 2024 Example",
        "睡眠 不眠 快眠 枕 おすすめ 口コミ",
        "記事の無断転載を禁じます。",
    ];
    let blocks: Vec<Block> = main.iter().chain(&other).map(|&text| text.into()).collect();
    let [main, own] = [main.len(), blocks.len()].map(|count| (0..count).collect());
    assert_eq!(parts(&blocks, Language::Ja), Parts { language: Some(Language::Ja), main, own });
}

fn any_block() -> impl Strategy<Value = Block> {
    let container =
        ("p|h1|h2|tr|article|nav|main", "|ad|side|entry-content|comment|related|question")
            .prop_map(|(tag, names)| Container { tag, names });
    let count = || prop_oneof![4 => 0..5_usize, 1 => Just(usize::MAX)];
    let hints = (count(), prop::collection::vec(container, 0..3), count())
        .prop_map(|(kept, opened, linked)| Hints { kept, opened, linked });
    ("|関連記事|コメント|本文です。|続きは…|\\PC{0,9}", prop::option::weighted(0.9, hints))
        .prop_map(|(text, hints)| Block { text, hints })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn whatever_the_hints_the_main_text_is_own_and_not_blank(blocks in prop::collection::vec(any_block(), 0..20)) {
        let Parts { main, own, .. } = parts(&blocks, Language::Ja);
        prop_assert!(main.iter().all(|index| own.contains(index)));
        prop_assert!(own.iter().all(|&index| !blocks[index].text.trim().is_empty()));
    }
}
