//! The commands that draw: the browser itself, `show` and `map`.

use std::{
    env,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::Args;
use ratatui::layout::Size;

use super::{
    Failure,
    jungles::TapsArg,
    output::OutputArg,
    values::{MAP, MapFormat, SCREEN, one_of},
};
use crate::{
    art::Look,
    export::{ScreenFormat, rooms::write_map, write_screen},
    jungle::Route,
    screens::{Charset, Depth, Motion, Options, Part, Screen, Theme, View, parse_size},
    terminal, view,
};

#[derive(Debug, Args)]
pub struct BrowserArgs {
    /// Start in this room [default: 1]
    #[arg(long)]
    room: Option<String>,
    /// Make these moves first
    #[arg(long)]
    moves: Option<String>,
    /// Open this view; browse is another name for jungle
    #[arg(long, default_value = "jungle", ignore_case = true, value_parser = one_of(View::NAMES))]
    view: View,
    /// Walk the jungle of another 8-bit wiring [default: 7,5,4,3]
    #[arg(long)]
    taps: Option<String>,
    #[command(flatten)]
    look: LookArgs,
    /// Change rooms without sliding
    #[arg(long)]
    no_motion: bool,
}

#[derive(Debug, Args)]
pub struct ShowArgs {
    #[command(flatten)]
    browser: BrowserArgs,
    /// Then press these keys, parted by spaces: 'Tab p 89 Enter'
    #[arg(long, allow_hyphen_values = true)]
    keys: Option<String>,
    /// The terminal's columns and rows
    #[arg(long, default_value = "80x24", value_parser = parse_size)]
    size: Size,
    /// Draw the art alone
    #[arg(long)]
    scene: bool,
    /// Leave Harry out of the art, for a picture of the room alone
    #[arg(long, requires = "scene")]
    no_harry: bool,
    /// What to write [default: the file's extension, or else text]
    #[arg(long, ignore_case = true, value_parser = one_of(SCREEN))]
    format: Option<ScreenFormat>,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Debug, Args)]
pub struct MapArgs {
    /// Draw the shortest tour from room 1
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    taps: TapsArg,
    #[command(flatten)]
    look: LookArgs,
    /// What to write [default: the file's extension, or else text]
    #[arg(long, ignore_case = true, value_parser = one_of(MAP))]
    format: Option<MapFormat>,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Debug, Args)]
struct LookArgs {
    /// Black on white, the cartridge's colours, or the terminal's own
    #[arg(long, default_value = "zx81", ignore_case = true, value_parser = one_of(Theme::ALL.map(|theme| (theme.name(), theme))))]
    theme: Theme,
    /// Use 7-bit characters only
    #[arg(long)]
    ascii: bool,
}

pub fn browse(args: &BrowserArgs) -> Result<ExitCode, Failure> {
    let motion = if args.no_motion { Motion::Still } else { Motion::Slide };
    let mut browser = args.options(terminal_depth()).motion(motion).browser()?;
    if !io::stdout().is_terminal() || env::var_os("TERM").is_some_and(|name| name == "dumb") {
        let advice =
            "the browser needs a terminal to draw on; to print a screen, use `pitfall81 show`";
        return Err(Failure::Work(advice.to_owned()));
    }
    let exit = terminal::run(&mut browser)
        .map_err(|error| Failure::Work(format!("the terminal failed: {error}")))?;
    Ok(exit.code().into())
}

pub fn show(args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let format = args.output.format(args.format, &SCREEN)?;
    let part = match (args.scene, args.no_harry) {
        (false, _) => Part::Whole,
        (true, false) => Part::Scene,
        (true, true) => Part::RoomAlone,
    };
    let options = args.browser.options(depth_of(format)).keys(args.keys.as_deref().unwrap_or(""));
    let screen = options.size(args.size.width, args.size.height).part(part).screen()?;
    write(&screen, format, &args.output, out)
}

pub fn map(args: &MapArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let jungle = args.taps.jungle();
    let format = match args.output.format(args.format, &MAP)? {
        MapFormat::Rows(_) if args.route => {
            let advice =
                "--route draws on a chart or a poster; for data, use `route --format json`";
            return Err(Failure::Usage(advice.to_owned()));
        }
        MapFormat::Rows(format) => {
            return args.output.write(out, |out| write_map(jungle, format, out));
        }
        MapFormat::Drawn(format) => format,
    };
    let route = args.route.then(|| Route::tour(jungle, jungle.first_room()));
    let draw = match format {
        ScreenFormat::Text | ScreenFormat::Ansi => view::chart,
        ScreenFormat::Png | ScreenFormat::Svg => view::poster,
    };
    let drawn = draw(jungle, route.as_ref(), args.look.at(depth_of(format)));
    write(&drawn.into(), format, &args.output, out)
}

fn write(
    screen: &Screen,
    format: ScreenFormat,
    output: &OutputArg,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if format == ScreenFormat::Png && output.is_terminal() {
        let advice = "a PNG would garble the terminal; add --output FILE.png";
        return Err(Failure::Usage(advice.to_owned()));
    }
    output.write(out, |out| write_screen(screen, format, out))
}

impl BrowserArgs {
    fn options(&self, depth: Depth) -> Options {
        let Look { theme, charset, depth } = self.look.at(depth);
        let options = Options::new().view(self.view).theme(theme).charset(charset).depth(depth);
        let options = self.room.iter().fold(options, Options::room);
        let options = self.moves.iter().fold(options, Options::moves);
        self.taps.iter().fold(options, Options::taps)
    }
}

impl LookArgs {
    fn at(&self, depth: Depth) -> Look {
        let charset = if self.ascii { Charset::Ascii } else { Charset::Unicode };
        Look { theme: self.theme, charset, depth }
    }
}

/// Only ANSI text is bound for a terminal, so only it depends on the environment.
fn depth_of(format: ScreenFormat) -> Depth {
    if format == ScreenFormat::Ansi { terminal_depth() } else { Depth::Rgb }
}

fn terminal_depth() -> Depth {
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        Depth::NoColour
    } else if crossterm::style::available_color_count() > 256 {
        Depth::Rgb
    } else {
        Depth::Indexed
    }
}
