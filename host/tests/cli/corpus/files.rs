use std::fs;

use mayutsuba::corpus::{self, Inputs};

use super::{Reading, assert_mentions, gzip, shift_jis, texts_of};
use crate::sandbox::Sandbox;

const QUAKE: &str = "大きな地震のあとには、海岸に津波が押し寄せることがあります。";
const CARE: &str = "認知症の家族を介護する人には、休息と相談の場が必要です。";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn json_lines() -> String {
    format!(
        "{{\"id\":1,\"title\":null,\"text\":\"{QUAKE}\"}}\n{{\"text\":\"{CARE}\",\"index\":2}}\n"
    )
}

#[test]
fn json_lines_read_alike_however_they_were_saved() {
    let clean = json_lines();
    for saved in [
        clean.trim_end().into(),
        format!("\u{FEFF}\r\n{}", clean.replace('\n', " \r\n\r\n")).into_bytes(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', "\n\u{FEFF}").into(),
        utf16(&clean),
    ] {
        assert_eq!(texts_of(saved).unwrap(), [QUAKE, CARE]);
    }
}

#[test]
fn plain_text_reads_alike_however_it_was_saved() {
    let typed = format!("\u{3000}{QUAKE}\r\n\r\n{CARE}\r\n");
    let euc = encoding_rs::EUC_JP.encode(&typed).0.into();
    for saved in [format!("\u{FEFF}{typed}").into(), shift_jis(&typed), euc, utf16(&typed)] {
        assert_eq!(texts_of(saved).unwrap(), [format!("{QUAKE}\n{CARE}")]);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_line_and_the_cause() {
    let good = json_lines();
    let after_good = |line: &[u8]| [good.as_bytes(), b"\r\n", line].concat();
    let prose = format!("{QUAKE}\n{CARE}\n");
    for (file, message) in [
        (after_good(b"{\"text\":\"a"), "line 4: the JSON is cut off"),
        (after_good(b"{\"text\" 1}\n"), "line 4: the JSON is not valid (expected `:` at byte 9)"),
        (after_good(b"{\"body\":\"a\"}\n"), "line 4: there is no \"text\""),
        (after_good(b"{\"text\":[\"a\"]}\n"), "line 4: \"text\" is not a string"),
        (after_good(&shift_jis(&good)), "line 4: it is not UTF-8"),
        (format!("My corpus\n{good}").into(), "line 1: it is not a JSON object"),
        (b"[\n {\"text\": \"a\"}]".into(), "line 1: it is a JSON array"),
        (format!("id,text\n1,{QUAKE}").into(), "line 1: it is a table"),
        (b"https://example.com/\n".into(), "line 1: it is a list of addresses; add --urls"),
        ([prose.as_bytes(), b"\xFF", prose.as_bytes()].concat(), "line 3: the text is damaged"),
        ([&shift_jis(&prose)[..], b"\xFD\xA1\n"].concat(), "line 3: the text is damaged"),
        (
            [b"<html><meta charset=utf-8>", &*shift_jis(&prose)].concat(),
            "line 1: the text is damaged",
        ),
        (b"PK\x03\x04".into(), "it is a zip archive"),
    ] {
        assert_mentions(&texts_of(file).unwrap_err(), &[&format!("file: {message}")]);
    }
}

#[test]
fn a_table_is_refused_whatever_its_columns_are_called() {
    let rows = |row: String| row.repeat(10);
    for table in [
        format!("\u{FEFF}題名,内容\r\n{}", rows(format!("地震,{QUAKE}\r\n"))).into(),
        format!("Title;Body\n{}", rows(format!("地震;\"{QUAKE}\n{CARE}\"\n"))).into(),
        rows(format!("7\t{QUAKE}\n")).into(),
        shift_jis(&format!("題名,内容\n地震,{QUAKE}\n介護,{CARE}\n")),
    ] {
        assert_mentions(&texts_of(table).unwrap_err(), &["it is a table"]);
    }
    let home = Sandbox::new();
    fs::write(home.path("一列.CSV"), format!("内容\n{QUAKE}\n{CARE}\n")).unwrap();
    assert_mentions(&home.fail(1, &["store", "build", "一列.CSV"]), &["it is a table"]);
    assert!(!home.path("data/stores/current").exists());
}

#[test]
fn prose_with_commas_or_indents_is_no_table() {
    let prices = "入場料は1,000円です。\n駐車場は2,000円です。\n宿泊は9,000円です。\n";
    let technical = "地震が起きると, 津波が生じる.\n".repeat(20);
    let titled = "Sleep, a guide\nSleep matters, doctors say.\nAdults need it, too.\n";
    for prose in [prices.into(), titled.into(), technical, format!("\t{QUAKE}\n").repeat(20)] {
        assert_eq!(texts_of(prose).unwrap().len(), 1);
    }
}

#[test]
fn a_web_archive_is_refused_and_a_text_about_one_is_not() {
    let headers = "From: <Saved>\r\nSubject: a\r\n b\r\nMIME-Version: 1.0\r\n";
    let archive = format!("{headers}\r\n<html><p>=E5=9C=B0=E9=9C=87</p></html>");
    assert_mentions(&texts_of(archive).unwrap_err(), &["web archive", ".mht"]);
    assert_eq!(texts_of(format!("メールの例を示します。\n{headers}")).unwrap().len(), 1);
}

#[test]
fn a_word_in_the_place_of_tars_mark_is_still_text() {
    let text = format!("{}mustard", "a".repeat(256));
    assert_eq!(texts_of(&text).unwrap(), [text]);
}

#[test]
fn a_folder_gives_its_pages_and_texts_and_tells_what_it_left_out() {
    let home = Sandbox::new();
    let page = format!(
        "<html><nav><a href=/>トップ</a></nav><article><p>{QUAKE}</p></article><script>var a</script>"
    );
    fs::create_dir_all(home.path("資料/奥")).unwrap();
    for (name, bytes) in [
        ("1 地震.HTML", shift_jis(&page)),
        ("奥/介護.TXT", gzip(CARE)),
        ("写真.png", b"\x89PNG".into()),
        ("style.CSS", b"p { color: red }".into()),
        (".DS_Store", vec![0]),
        ("空.txt", vec![]),
    ] {
        fs::write(home.path("資料").join(name), bytes).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", home.path("資料/奥/上")).unwrap();

    let folder = [home.path("資料")];
    let reading =
        Reading::of(|watcher, sink| corpus::read(&folder, Inputs::Documents, watcher, sink))
            .unwrap();
    assert_eq!(reading.texts, [QUAKE, CARE]);
    assert_eq!((reading.sources[0].documents, &reading.sources[0].attribution), (2, &None));
    let told = ["写真.png: it is a picture", "without text (1)", "styles and scripts (2)"];
    assert_mentions(&reading.notices, &told);
}

#[test]
fn standard_input_may_be_compressed() {
    let home = Sandbox::new();
    fs::write(home.path("input"), gzip(json_lines())).unwrap();
    let mut build = home.command(&["store", "build", "-", "--unit", "document", "--no-starter"]);
    let output = build.stdin(fs::File::open(home.path("input")).unwrap()).output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stdout), &["\n2 documents"]);
}

#[test]
fn a_missing_file_is_reported_before_any_is_read() {
    let home = Sandbox::new();
    fs::write(home.path("first"), "{\"broken").unwrap();
    let message = home.fail(1, &["store", "build", "first", "無い.jsonl"]);
    assert_mentions(&message, &["cannot read 無い.jsonl"]);
}

#[test]
fn english_saved_in_windows_1252_is_read() {
    // Some of these are also sound Shift_JIS.
    for text in [
        "The doctor’s advice isn’t new.",
        "It was a “small” café – and the tea cost £3.",
        "Water boils at 100°C in the kettle.",
        "She sent her résumé to the office.",
    ] {
        assert_eq!(texts_of(encoding_rs::WINDOWS_1252.encode(text).0).unwrap(), [text]);
    }
    let damaged = ["It isn’t the “end” of".as_bytes(), b"\xFF the text."].concat();
    assert_mentions(&texts_of(damaged).unwrap_err(), &["the text is damaged"]);
    let mostly_english = format!("{}地震のことです。", "This is the word for it. ".repeat(20));
    assert_eq!(texts_of(shift_jis(&mostly_english)).unwrap(), [mostly_english]);
}
