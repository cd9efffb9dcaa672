use std::time::Duration;

use itertools::iproduct;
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
    assert_eq!(Options::new().keys("q").screen(), Err(OptionError::NeedsHost(Key::Char('q'))));
}
