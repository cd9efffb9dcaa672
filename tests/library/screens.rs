//! The screens, and the worksheets.

use std::{error::Error, fmt::Debug, io, time::Duration};

use pitfall81::{
    Direction, Move, Moves, ParseError, Room, Walk,
    screens::{
        Browser, Charset, Depth, Effect, Event, Key, Motion, OptionError, Options, Part, Platform,
        SceneWidget, Screen, Theme, View,
        ratatui::{
            buffer::Buffer,
            layout::{Position, Size},
            widgets::Widget,
        },
    },
};

const fn value<T: Clone + Debug + Eq + Send + Sync>() {}
const fn choice<T: Copy + Debug + Default + Eq>() {}
const fn error<T: Error + Clone + Eq>() {}
const fn widget<T: Widget>() {}

#[test]
fn the_screens() {
    value::<(Screen, Event, Effect, Key)>();
    choice::<(View, Part, Theme, Charset, Motion)>();
    error::<OptionError>();
    let _ = (widget::<&Browser>, widget::<SceneWidget>);
    let _: fn(&mut Browser, Event) -> Option<Effect> = Browser::handle;
    let _: fn(&mut Browser, &str, io::Result<()>) = Browser::saved;
    let _: [fn(&Browser) -> bool; 2] = [Browser::is_moving, Browser::has_overlay];
    let _: fn(&Browser) -> &Walk = Browser::walk;
    let _: fn(&Browser) -> Moves = Browser::moves;
    let _: fn(&Browser) -> Vec<(&'static str, String)> = Browser::options;
    let _: fn(&Browser) -> String = Browser::summary;
    let _: fn(&Browser) -> Option<&str> = Browser::typed;
    let _: fn(&Browser) -> Screen = Browser::screen;
    let _: fn(Buffer) -> Screen = Screen::from;
    let _: fn(&Screen) -> &Buffer = Screen::buffer;
    let _: [fn(&Screen) -> String; 3] = [Screen::ansi, Screen::styled_text, Screen::to_string];
    let _: fn(&Screen) -> Vec<u8> = Screen::rgba;
    let _: u16 = Screen::CELL_PIXELS;
    let _: fn(Room) -> SceneWidget = SceneWidget::new;
    let _ = |harry| {
        let scene = SceneWidget::with_harry(harry).theme(Theme::Plain);
        scene.charset(Charset::Ascii).depth(Depth::NoColour)
    };
    let _ = (Theme::Zx81, Depth::Indexed, Motion::Slide, View::Jungle, View::Map, Part::RoomAlone);
    let _ = [Key::Ctrl('u'), Key::Alt('b'), Key::CtrlArrow(Move::Left), Key::Esc, Key::Tab];
    let _ = [Key::BackTab, Key::Backspace, Key::Delete, Key::Home, Key::End];
    let _ = [Effect::Quit, Effect::Redraw, Effect::Suspend];

    let options = Options::new().convention("paar").width(3).taps("x^3+x+1").seed("100");
    let options = options.form("fibonacci").shift("right").gate("xor").view(View::Lfsr);
    let options = options.theme(Theme::Atari).charset(Charset::Unicode).depth(Depth::Rgb);
    let options = options.motion(Motion::Still).part(Part::Whole).size(100, 30);
    let screen = options.moves("R").keys("Right").screen().unwrap();
    assert!(screen.to_string().contains("2 101 0x5"), "{screen}");

    let mut browser = Options::new().room(7).set("no-motion", "1").unwrap().browser().unwrap();
    for event in [
        Event::Resize(Size::new(80, 24)),
        Event::Elapsed(Duration::from_secs(1)),
        Event::Click(Position::new(70, 3)),
        Event::Wheel(Direction::Right),
        Event::Key(Key::Arrow(Move::Right)),
        Event::Key(Key::Char('m')),
        Event::Paste("run".to_owned()),
    ] {
        assert_eq!(browser.handle(event), None);
    }
    let text = "# pitfall81 moves v1 from=0x2E taps=0xB8\n2R\n".to_owned();
    let saved = Effect::Save { name: "run".to_owned(), text };
    assert_eq!(browser.handle(Event::Key(Key::Enter)), Some(saved));
    assert!(matches!(
        Options::new().room(0).screen(),
        Err(OptionError::Invalid { option: "room", error: ParseError::OutOfRange(_) })
    ));
    assert!(matches!(Options::new().keys("q").screen(), Err(OptionError::NeedsHost(_))));
    assert!(matches!(Options::new().set("top", ""), Err(OptionError::Unknown(_))));
}

#[test]
fn a_page_copies_links() {
    let mut browser = Options::new().platform(Platform::Page).browser().unwrap();
    assert_eq!(browser.handle(Event::Key(Key::Char('y'))), Some(Effect::CopyLink));
}

#[test]
fn no_size_draws_more_than_the_largest_screen() {
    let mut browser = Options::new().browser().unwrap();
    browser.handle(Event::Resize(Size::new(u16::MAX, u16::MAX)));
    assert_eq!(browser.screen().buffer().area.as_size(), Size::new(500, 200));
}

#[test]
#[cfg(feature = "worksheets")]
fn worksheets_are_whole_pages() {
    use pitfall81::{Pages, Worksheets};
    for sheets in [Worksheets::Homework, Worksheets::AllTopics] {
        let mut page = Vec::new();
        sheets.write_for_class("", Pages::Both, 1..=2, &mut page).unwrap();
        assert!(page.ends_with(b"</html>\n"));
    }
}
