use std::time::Duration;

use itertools::{Itertools, iproduct};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    widgets::Widget,
};

use super::*;
use crate::{Jungle, Move};

const RIGHT: Event = Event::Key(Key::Arrow(Move::Right));

fn after(browser: &mut Browser, millis: u64) -> Screen {
    browser.handle(Event::Elapsed(Duration::from_millis(millis)));
    browser.screen()
}

#[test]
fn widgets_fill_their_area_and_stay_inside_it() {
    let whole = Rect::new(3, 2, 120, 40);
    let untouched = Cell::new("é");
    let corners = [(0, 0), (10, 5), (122, 41), (500, 500)];
    let sizes = [(0, 0), (1, 1), (0, 9), (30, 8), (54, 17), (80, 24), (101, 33), (900, 900)];
    for ((x, y), (width, height), charset) in
        iproduct!(corners, sizes, [Charset::Unicode, Charset::Ascii])
    {
        let area = Rect::new(x, y, width, height);
        let check = |draw: &dyn Fn(&mut Buffer)| {
            let mut buffer = Buffer::filled(whole, untouched.clone());
            draw(&mut buffer);
            assert!(
                whole.positions().all(|at| (buffer[at] != untouched) == area.contains(at)),
                "{area}"
            );
        };
        let scene = SceneWidget::new(Jungle::PITFALL.first_room()).charset(charset);
        check(&|buffer| scene.render(area, buffer));
        for keys in ["", "Tab", "Shift-Tab", "?"] {
            let browser = Options::new().charset(charset).keys(keys).browser().unwrap();
            check(&|buffer| browser.render(area, buffer));
        }
    }
}

#[test]
fn a_browser_draws_the_same_anywhere_in_a_buffer() {
    let browser = Options::new().theme(Theme::Atari).moves("D").browser().unwrap();
    let mut buffer = Buffer::empty(Rect::new(7, 4, 80, 24));
    browser.render(buffer.area, &mut buffer);
    assert_eq!(buffer.content, browser.screen().buffer().content);
}

#[test]
fn a_slide_lasts_150_ms_and_changes_the_scene_alone() {
    let mut browser = Options::new().motion(Motion::Slide).browser().unwrap();
    browser.handle(RIGHT);
    let frames = [0, 75, 74].map(|millis| after(&mut browser, millis));
    assert!(browser.is_moving() && frames[0] != frames[1]);
    let settled = after(&mut browser, 1);
    assert!(!browser.is_moving());
    assert_eq!(settled, Options::new().moves("R").screen().unwrap());
    let scene = Rect::new(0, 1, 55, 17);
    let changes = settled.buffer().diff(frames[1].buffer());
    assert!(!changes.is_empty() && changes.iter().all(|&(x, y, _)| scene.contains((x, y).into())));
}

#[test]
fn quick_keys_do_not_slide() {
    let mut browser = Options::new().motion(Motion::Slide).browser().unwrap();
    for (pause, slides) in [(0, true), (100, false), (149, false), (150, true)] {
        after(&mut browser, pause);
        browser.handle(RIGHT);
        assert_eq!(browser.is_moving(), slides, "{pause}");
    }
}

#[test]
fn a_bad_option_is_named_with_its_place() {
    let Err(OptionError::Invalid { option, error }) = Options::new().moves("R\n 2X").screen()
    else {
        panic!("accepted")
    };
    assert_eq!((option, error.line(), error.column()), ("moves", 2, 3));
    assert!(Options::new().size(u16::MAX, u16::MAX).screen().is_err());
    assert_eq!(Options::new().keys("q").screen(), Err(OptionError::NeedsHost("q".to_owned())));
}

fn after_paste(keys: &str, text: &str) -> Browser {
    let mut browser = Options::new().keys(keys).browser().unwrap();
    assert_eq!(browser.handle(Event::Paste(text.to_owned())), None);
    browser
}

#[test]
fn a_paste_is_taken_whole_or_not_at_all() {
    let saved = Options::new().room(12).moves("D 7L U @7").browser().unwrap();
    let mut browser = after_paste("lll :", &saved.moves().to_string().replace('\n', "\r"));
    browser.handle(Event::Key(Key::Enter));
    assert_eq!(browser.walk(), saved.walk());

    let browser = after_paste(": 2R", &"R".repeat(70_000));
    assert_eq!(browser.app.input().unwrap().value(), "2R");
    assert!(browser.screen().to_string().contains("64 KiB"));
}

#[test]
fn a_word_of_keys_is_a_name_or_letters_and_a_slip_is_refused() {
    let screen = |keys: &str| Options::new().moves("9R").keys(keys).screen();
    assert_eq!(screen("Return"), screen("Enter"));
    assert_eq!(screen("ll"), screen("right RIGHT"));
    for (keys, advice) in [
        ("Right Rihgt", "did you mean Right?"),
        ("g 7 Entre", "did you mean Enter?"),
        ("Insert", "keys have names"),
        ("Click:0,3", "from 1"),
    ] {
        assert!(screen(keys).unwrap_err().to_string().contains(advice), "{keys}");
    }
}

#[test]
fn a_wide_character_keeps_the_paper_behind_it() {
    let screen = Options::new().theme(Theme::Atari).keys(": 日本x").screen().unwrap();
    assert!(screen.buffer().content.iter().all(|cell| cell.bg != ratatui::style::Color::Reset));
}

#[test]
fn a_jungle_whose_only_treasure_is_at_the_start_has_ended() {
    let screen = Options::new().taps("0x9C").room(14).screen().unwrap();
    assert!(screen.to_string().contains("walk on"), "{screen}");
}

/// Clicks the start of some text on the screen.
fn click_on(browser: &mut Browser, text: &str) {
    let screen = browser.screen().to_string();
    let place = (0..)
        .zip(screen.lines())
        .find_map(|(y, row)| Some((row.split_once(text)?.0.chars().count() as u16, y)));
    browser.handle(Event::Click(place.unwrap_or_else(|| panic!("no {text}\n{screen}")).into()));
}

#[test]
fn a_click_does_what_its_keys_would() {
    for size in [(80, 24), (160, 48)] {
        let options = Options::new().size(size.0, size.1);
        let edge = format!("Click:{},9", if size.0 == 80 { 54 } else { 112 });
        for (click, keys) in
            [("Click:1,9", "h"), (&edge, "l"), ("Wheel-Down Wheel-Down Wheel-Up", "llh")]
        {
            let [clicked, pressed] = [click, keys].map(|keys| options.clone().keys(keys).screen());
            assert_eq!(clicked, pressed, "{click}");
        }
        for (before, text, keys) in [
            ("", "help", "?"),
            ("", "Tab next view", "Tab"),
            ("", "→ walk", "l"),
            ("Tab", "guess the next", "p"),
            ("?", "next, previous treasure", "Esc t"),
            ("g 7", "accept", "Enter"),
        ] {
            let mut browser = options.clone().keys(before).browser().unwrap();
            click_on(&mut browser, text);
            let pressed = options.clone().keys(format!("{before} {keys}")).screen().unwrap();
            assert_eq!(browser.screen(), pressed, "{text}");
        }
    }
}

#[test]
fn a_browsers_options_open_the_same_screen_and_go_on_alike() {
    for (moves, keys, then) in [
        ("", "Tab ---- a Shift-Tab", "Tab"),
        ("", "Tab b l l h", "l"),
        ("6R", "Tab w xilinx Space 4,3 Enter lllh v Tab g 9 Enter", "Shift-Tab"),
        ("3R", "Tab h a p", "Esc u"),
        ("238R", "Esc i", "h"),
        ("238R", "", "Esc"),
        ("", "i Tab ++ ll", "Tab Tab"),
        ("", "/ gold Enter l Tab", "Shift-Tab n"),
        ("237R", "s 9 Enter l", "Esc"),
        ("D", "Tab p PageDown 0 Enter", "PageDown"),
    ] {
        let mut browser = Options::new().moves(moves).keys(keys).browser().unwrap();
        let options = browser
            .options()
            .into_iter()
            .try_fold(Options::new(), |all, (name, value)| all.set(name, &value));
        let mut again = options.unwrap().browser().unwrap();
        for word in ["Ctrl-L"].into_iter().chain(then.split(' ')) {
            let [screen, reopened] = [&mut browser, &mut again].map(|browser| {
                browser.take_word(word).unwrap();
                browser.screen().to_string()
            });
            assert_eq!(reopened, screen, "{keys} {word}");
        }
    }
}

#[test]
fn options_are_set_as_show_sets_them() {
    let set = |pairs: &[(&str, &str)]| {
        pairs.iter().try_fold(Options::new(), |all, (name, value)| all.set(name, value))?.screen()
    };
    assert_eq!(set(&[("scene", "1")]), Options::new().part(Part::Scene).screen());
    assert_eq!(
        set(&[("no-harry", ""), ("scene", "yes")]),
        Options::new().part(Part::RoomAlone).screen()
    );
    for off in ["no", "Off", "0", "false"] {
        assert_eq!(
            set(&[("ascii", off), ("view", "lfsr"), ("predict", off)]),
            set(&[("view", "lfsr")])
        );
    }
    let refusal = set(&[("cursor", "7")]).unwrap_err().to_string();
    assert_eq!(refusal, "cursor: it works only on the map; try view map");
    for option in crate::app::StateOption::ALL {
        let is_switch = ["hide-answers", "predict", "no-ending"].contains(&option.name());
        let result =
            ["lfsr", "map"].map(|view| set(&[("view", view), (option.name(), "?")]).is_ok());
        assert_eq!(result.contains(&true), is_switch, "{option:?}");
    }
}

#[test]
fn a_screen_keeps_the_colours_of_any_buffer() {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
    buffer.set_string(0, 0, " ", ratatui::style::Style::new().red().underlined());
    let screen = Screen::from(buffer);
    assert_eq!(screen.ansi(), "\x1B[4m\x1B[31m \x1B[0m\n");
    let pixels = screen.rgba();
    assert!(matches!(pixels[..], [255, 255, 255, .., 128..=255, ..=31, ..=31, 255]), "{pixels:?}");
}

#[test]
fn a_small_scene_widget_keeps_harry_in_view() {
    for moves in ["", "L", "D", "D L", "D U"] {
        let harry = moves.parse::<crate::Moves>().unwrap().walk().harry();
        let [with, without] =
            [SceneWidget::with_harry(harry), SceneWidget::new(harry.room())].map(|widget| {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 40, 10));
                widget.render(buffer.area, &mut buffer);
                buffer
            });
        assert!(
            with.content.iter().zip(&without.content).filter(|(a, b)| a != b).count() >= 12,
            "{moves}"
        );
    }
}

#[test]
fn keys_and_themes_have_the_everyday_traits() {
    assert_eq!(std::collections::HashSet::from([Key::Tab, Key::Esc, Key::Tab]).len(), 2);
    assert_eq!(format!("{:8}|{:>5}", Key::Ctrl('u'), Key::Tab), "Ctrl-U  |  Tab");
    assert_eq!("Atari".parse(), Ok(Theme::Atari));
    assert!("sepia".parse::<Theme>().is_err());
}

#[cfg(feature = "crossterm")]
#[test]
fn crossterms_clicks_count_from_the_browsers_corner() {
    use crossterm::event::{self, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

    let mapped = |event| Event::from_crossterm(event, Rect::new(10, 5, 80, 24));
    let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
    let click =
        |column, row| mapped(event::Event::Mouse(MouseEvent { kind, column, row, modifiers }));
    assert_eq!(click(12, 5), Some(Event::Click((2, 0).into())));
    assert_eq!([click(9, 5), click(12, 29)], [None, None]);
    assert_eq!(mapped(event::Event::Key(KeyCode::Right.into())), Some(RIGHT));
}

#[test]
fn a_double_click_presses_only_what_was_under_its_first_half() {
    let twice = |options: Options, at: (u16, u16), millis| {
        let mut browser = options.browser().unwrap();
        browser.handle(Event::Click(at.into()));
        after(&mut browser, millis);
        browser.handle(Event::Click(at.into()));
        Vec::from_iter(browser.moves()).len()
    };
    let (ladder, far_room, edge) = ((27, 13), (75, 19), (54, 8));
    assert_eq!([ladder, far_room, edge].map(|at| twice(Options::new(), at, 150)), [1, 1, 2]);
    assert_eq!([ladder, far_room, edge].map(|at| twice(Options::new(), at, 600)), [2, 2, 2]);
    let check = (2, 23);
    assert_eq!([150, 600].map(|wait| twice(Options::new().keys("Tab p 89"), check, wait)), [0, 1]);
}

#[test]
fn a_small_map_stays_still_under_a_finger() {
    let options = Options::new().view(View::Map).set("cursor", "133").unwrap().size(56, 14);
    let mut reached = Vec::new();
    for at in options.screen().unwrap().buffer().area.positions().step_by(3).take(130) {
        let mut browser = options.browser().unwrap();
        browser.handle(Event::Click(at));
        let touched = browser.app.cursor();
        if browser.view() == View::Map && touched.number() != 133 {
            browser.handle(Event::Click(at));
            assert_eq!(browser.walk().harry().room(), touched, "{at}");
            reached.push(touched.number());
        }
    }
    assert!(reached.iter().unique().count() > 25, "{reached:?}");
}

#[test]
fn from_136x32_the_minimap_has_pictures_and_the_map_a_scene() {
    for (columns, rows) in iproduct!([136, 150, 160, 200, 240], 32..=60) {
        let options = Options::new().size(columns, rows);
        let jungle = options.screen().unwrap().to_string();
        assert!(jungle.split_once("crocodiles").unwrap().1.lines().count() > 8, "{jungle}");
        let map = options.view(View::Map).screen().unwrap().to_string();
        assert!(map.split_once("$ treasure").unwrap().1.lines().count() > 15, "{map}");
    }
}
