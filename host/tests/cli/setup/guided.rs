//! A double click is the program with no arguments in a terminal.

use std::fs::File;

use super::*;

/// Everything that the terminal shows when the reader types `answers`.
fn double_click(home: &Sandbox, locale: &str, answers: &str) -> String {
    let terminal = rustix_openpty::openpty(None, None).unwrap();
    let mut command = home.command(&[]);
    // Should an answer ever be misread, the download goes to a closed local port.
    command.env("LANG", locale).env("ALL_PROXY", "http://127.0.0.1:1");
    command.stdin(terminal.user.try_clone().unwrap()).stdout(terminal.user);
    let mut program = command.spawn().unwrap();
    drop(command);

    let (mut screen, mut shown) = (File::from(terminal.controller), Vec::new());
    screen.write_all(answers.as_bytes()).unwrap();
    // Linux ends a terminal's output with an error.
    screen.read_to_end(&mut shown).unwrap_err();
    assert!(program.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_japanese_reader_is_led_through_installing_in_japanese() {
    let home = home_with_both_browsers();
    let shown = double_click(&home, "ja_JP.UTF-8", "ｙ\nｎ\n\n");
    for step in [
        "インストールしますか",
        "を追加しますか",
        "デベロッパー モード",
        "store fetch",
        "Enter キー",
    ] {
        assert!(shown.contains(step), "{step} is not in {shown}");
    }
    home.run(&["doctor"]);
}

#[test]
fn a_reader_who_declines_is_answered_in_english_and_nothing_is_written() {
    let home = home_with_both_browsers();
    let before = listing(&home);
    let shown = double_click(&home, "de_DE.UTF-8", "what?\nn\n\n");
    assert_eq!(shown.matches("Install now?").count(), 2, "{shown}");
    assert_eq!(listing(&home), before);
}

#[test]
fn no_arguments_outside_a_terminal_is_wrong_usage() {
    assert!(Sandbox::new().fail(2, &[]).contains("install"));
}
