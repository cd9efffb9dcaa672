//! The files that the program reads and writes.

use std::{collections::HashSet, fs, io::Cursor, path::Path};

use crate::run::{command, failure, fed, success, text};

fn saved(line: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    success(command(line).args(["--output", name]).current_dir(&folder).output().unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    fs::read(folder.path().join(name)).unwrap()
}

/// Width, height, and the colour of each pixel.
pub fn decoded(png: &[u8]) -> (u32, u32, Vec<u8>) {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (frame.width, frame.height, pixels)
}

#[test]
fn files_as_editors_save_them_read_like_the_clean_one() {
    let clean = success(fed("walk --file -", b"6R 6L D 2L U"));
    let messy = "\u{FEFF}# 金の延べ棒\r\n6 right,\t6L;\r\n\r\n↓\u{A0}2l # потом\r\nUP";
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [messy.as_bytes(), &utf16, "6R 6L # \u{FFFD}\rD 2L U\r".as_bytes()] {
        assert_eq!(success(fed("walk --file -", bytes)), clean);
    }
}

#[test]
fn pictures_are_crisp_and_follow_the_theme() {
    let (width, height, pixels) = decoded(&saved("show --scene", "scene.PNG"));
    assert_eq!((width, height), (55 * 16, 17 * 32));
    assert_eq!(pixels.chunks(3).collect::<HashSet<_>>(), HashSet::from([&[0; 3][..], &[255; 3]]));

    let (.., pixels) = decoded(&saved("show --scene --theme atari", "scene.png"));
    for colour in [[0x35, 0x5F, 0x18], [0x6E, 0x9C, 0x42], [0xBB, 0xBB, 0x35], [0xA7, 0x1A, 0x1A]] {
        assert!(pixels.chunks(3).any(|pixel| pixel == colour), "{colour:X?}");
    }
}

#[test]
fn an_svg_holds_shapes_and_none_of_the_users_text() {
    let svg = String::from_utf8(saved("show --keys 'g <script>&x Enter'", "prompt.svg")).unwrap();
    let mut reader = quick_xml::Reader::from_str(&svg);
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Eof => break,
            quick_xml::events::Event::Text(text) => assert!(text.trim_ascii().is_empty()),
            _ => {}
        }
    }
    assert!(svg.starts_with("<svg") && !svg.contains("script") && !svg.contains("font"));
    // Inkscape 1.2 follows no other kind of link.
    assert_eq!(svg.matches("<use ").count(), svg.matches(" xlink:href=").count());
}

#[test]
fn the_poster_grows_a_strip_for_the_route() {
    let [plain, toured] = ["", "--route"]
        .map(|route| decoded(&saved(&format!("map --taps 0x9C {route}"), "poster.png")));
    assert!(plain.0 == toured.0 && plain.1 < toured.1);
}

#[test]
fn a_failed_output_leaves_the_old_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.txt");
    fs::write(&old, "precious").unwrap();
    let attempt =
        |line: &str, path: &Path| command(line).arg("--output").arg(path).output().unwrap();
    failure(attempt("show --room 0", &old), 2);
    assert!(failure(attempt("show", &old.join("below.txt")), 1).contains("cannot write"));

    #[cfg(unix)]
    {
        // A limit on file size makes the write fail partway, as a full disk does.
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" show --output "$1""#;
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", script, crate::run::PROGRAM]).arg(&old).output().unwrap();
        assert!(failure(output, 1).contains("cannot write"));
    }
    assert_eq!(fs::read_to_string(&old).unwrap(), "precious");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    success(attempt("show", &old));
    assert_eq!(fs::read_to_string(&old).unwrap(), text("show"));
}

#[test]
fn a_spreadsheets_row_numbers_get_a_warning() {
    let output = fed("walk --file -", b"1\tR\n2\tR\n3\tL\n4\tL\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("look like row numbers"));
    assert_eq!(String::from_utf8_lossy(&output.stdout), text("walk 3R 7L"));
}

#[cfg(unix)]
#[test]
fn an_output_is_written_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"ln -s new.txt dangling.txt && "$0" show -o dangling.txt &&
        ln -s /dev/stdout out.txt && echo earlier >log && "$0" show -o out.txt >>log"#;
    let mut shell = std::process::Command::new("sh");
    success(shell.args(["-c", script, crate::run::PROGRAM]).current_dir(&folder).output().unwrap());
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("new.txt"), text("show"));
    assert_eq!(read("log"), format!("earlier\n{}", text("show")));
}

#[test]
fn a_theme_asked_for_by_name_wins_over_no_color() {
    let ansi = |line| success(command(line).env("NO_COLOR", "1").output().unwrap());
    assert!(ansi("show --theme atari --format ansi").contains("\x1B[38;2;"));
    assert!(!ansi("show --format ansi").contains("\x1B[38;"));
}

#[test]
fn a_lesson_file_is_given_from_any_step_and_a_mistake_in_it_names_its_line() {
    let lesson = "\u{FEFF}### 1. scene\r\nOne\r\n### 2. board\r\nTwo\r\n";
    let shown = success(fed("show --lesson-file - --lesson 2", lesson.as_bytes()));
    assert!(shown.contains("LESSON 2/2"));
    let refused =
        failure(fed("show --lesson-file -", lesson.replace("board", "bord").as_bytes()), 1);
    assert!(refused.starts_with("error: standard input: line 3: 'bord' is not"), "{refused}");
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    for (line, bytes) in [
        ("walk --file -", &b"6R # caf\xE9"[..]),
        ("lfsr stream --xor -", b"text:caf\xE9"),
        ("show --lesson-file -", b"### 1. board\ncaf\xE9"),
        ("walk --file -", b"\xFF\xFER\0\0\xD8"),
    ] {
        assert!(failure(fed(line, bytes), 1).contains("save it as UTF-8"), "{line}");
    }
    assert!(failure(fed("walk --file -", b"R\r\nL\r\n\xE9 U"), 1).contains("line 3: "));
    assert!(fed("show --lesson-file -", "### 1. board\ncaf\u{FFFD}".as_bytes()).status.success());
}

#[test]
fn an_output_never_replaces_its_input() {
    let folder = tempfile::tempdir().unwrap();
    for (option, held) in [("file", "6R"), ("lesson-file", "### 1. board\nHello"), ("resume", "{}")]
    {
        let input = folder.path().join("in.txt");
        fs::write(&input, held).unwrap();
        let mut show = command(&format!("show --{option} in.txt -o ./in.txt"));
        assert!(failure(show.current_dir(&folder).output().unwrap(), 2).contains("also an input"));
        assert_eq!(fs::read_to_string(input).unwrap(), held);
    }
}
