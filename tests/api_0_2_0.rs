//! A program written against 0.2.0. It must compile and pass, unchanged, in every later release.

use std::{error::Error, fmt::Debug, hash::Hash, io, str::FromStr, time::Duration};

use pitfall81::{
    Bits, Direction, Fault, Harry, Jungle, Move, Moves, ParseError, Register, Room, Route, Tunnel,
    Walk,
    screens::{
        Browser, Charset, Depth, Effect, Event, Key, Motion, OptionError, Options, Part,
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
const fn parsed<T: FromStr<Err = ParseError>>() {}
const fn widget<T: Widget>() {}
const fn hashed<T: Hash>() {}

#[test]
fn the_core() {
    value::<(Moves, Route, Tunnel, Fault)>();
    hashed::<(Room, Harry, Register)>();
    error::<ParseError>();
    let _ = (parsed::<Moves>, parsed::<Room>, parsed::<Jungle>, parsed::<Register>);
    let _: fn(Register, Bits) -> Bits = Register::forwards;
    let _: fn(Register, Bits) -> Option<Bits> = Register::back;
    let _: fn(Register, Bits) -> u64 = Register::period;
    let _: fn(Jungle, &str) -> Result<Room, ParseError> = Jungle::parse_room;
    let _: fn(Jungle, Room) -> Route = Route::tour;
    let _: fn(Jungle, Room, Room) -> Route = Route::between;
    let _: fn(&Route) -> &[Move] = Route::moves;
    let _: [fn(&Route) -> u32; 2] = [Route::screens, Route::climbs];
    let _: fn(&Moves) -> Walk = Moves::walk;
    let _: [fn(&ParseError) -> usize; 2] = [ParseError::line, ParseError::column];
    let _: fn(Room, Jungle) -> Option<Tunnel> = Tunnel::below;
    let _: fn(&Tunnel) -> u32 = Tunnel::screens;
    let _: fn(&Tunnel, Jungle) -> u32 = Tunnel::saving;
    let _ = |Tunnel { entrance, direction, rooms, exit, .. }| -> (Room, Direction, Vec<Room>, Option<Room>) {
        (entrance, direction, rooms, exit)
    };

    assert_eq!(Moves::default().to_string(), "# pitfall81 moves v1 from=0xC4 taps=0xB8\n\n");
    assert!(matches!("lefft".parse::<Moves>(), Err(ParseError::Unrecognised(_))));
    assert!(matches!("C4".parse::<Room>(), Err(ParseError::Ambiguous(_))));
    assert!(matches!("256".parse::<Room>(), Err(ParseError::OutOfRange(_))));
    assert!(matches!("0x38".parse::<Jungle>(), Err(ParseError::NoJungle(_))));
    assert!(matches!("1000001R".parse::<Moves>(), Err(ParseError::TooLong(_))));
    assert!(matches!("# pitfall81 moves v9".parse::<Moves>(), Err(ParseError::NewerFormat(_))));
}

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

/// Each link in the file was made by 0.2.0, after the moves and the keys beside it.
#[test]
fn its_links_open_the_state_that_they_were_made_in() {
    for line in include_str!("data/v0_2_0/links.tsv").lines().skip(1) {
        let [link, moves, keys] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut pairs = link.split('&').map(|pair| pair.split_once('=').unwrap());
        let opened = pairs.try_fold(Options::new(), |all, (name, value)| all.set(name, value));
        let [opened, made] =
            [opened.unwrap(), Options::new().moves(moves).keys(keys)].map(|options| {
                let mut browser = options.browser().unwrap();
                // Redrawing clears the notice.
                browser.handle(Event::Key(Key::Ctrl('l')));
                browser.screen().to_string()
            });
        assert_eq!(opened, made, "{link}");
    }
}
