//! The commands that draw: the browser itself, `show` and `map`.

use std::{
    env,
    ffi::OsStr,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use ratatui::{buffer::Buffer, layout::Size};

use super::{
    Failure,
    jungles::{TapsArg, start},
    values::{self, SCREEN, one_of},
};
use crate::{
    app::{App, Effect, Keys, View},
    art::{Charset, Depth, Look, Stage, Theme},
    export::{ScreenFormat, file, write_screen},
    jungle::Route,
    notation::Script,
    terminal::{self, Motion},
    view,
};

#[derive(Debug, Args)]
pub struct BrowserArgs {
    /// Start in this room [default: 1]
    #[arg(long)]
    room: Option<String>,
    /// Make these moves first
    #[arg(long)]
    moves: Option<String>,
    /// Open this view
    #[arg(long, default_value = "browse", ignore_case = true, value_parser = one_of(View::ALL.map(|view| (view.name(), view))))]
    view: View,
    #[command(flatten)]
    taps: TapsArg,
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
    keys: Option<Keys>,
    /// The terminal's columns and rows
    #[arg(long, default_value = "80x24", value_parser = values::size)]
    size: Size,
    /// Draw the art alone
    #[arg(long)]
    scene: bool,
    /// Leave Harry out of the art, for a picture of the room alone
    #[arg(long, requires = "scene")]
    no_harry: bool,
    #[command(flatten)]
    output: OutputArgs,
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
    #[command(flatten)]
    output: OutputArgs,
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

#[derive(Debug, Args)]
struct OutputArgs {
    /// What to write [default: the file's extension, or else text]
    #[arg(long, ignore_case = true, value_parser = one_of(SCREEN))]
    format: Option<ScreenFormat>,
    /// Write to this file, not to standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn browse(args: &BrowserArgs) -> Result<ExitCode, Failure> {
    let app = args.app(terminal_depth())?;
    if !io::stdout().is_terminal() || env::var_os("TERM").is_some_and(|name| name == "dumb") {
        let advice =
            "the browser needs a terminal to draw on; to print a screen, use `pitfall81 show`";
        return Err(Failure::Work(advice.to_owned()));
    }
    let motion = if args.no_motion { Motion::Still } else { Motion::Slide };
    let exit = terminal::run(app, motion)
        .map_err(|error| Failure::Work(format!("the terminal failed: {error}")))?;
    Ok(exit.code().into())
}

pub fn show(args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let format = args.output.format()?;
    let mut app = args.browser.app(depth_of(format))?;
    for &key in args.keys.iter().flat_map(|keys| &keys.0) {
        if let Some(Effect::Quit | Effect::Suspend | Effect::Save { .. }) = app.press(key) {
            return Err(Failure::Usage(format!(
                "--keys: {key} would quit, suspend or save, and show only draws"
            )));
        }
    }
    let screen = match (args.scene, args.no_harry) {
        (false, _) => view::screen(&app, args.size),
        (true, false) => view::scene(&app.stage(app.hint()), app.look, args.size),
        (true, true) => view::scene(&Stage::empty(app.walk().room()), app.look, args.size),
    };
    args.output.write(&screen, format, out)
}

pub fn map(args: &MapArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let format = args.output.format()?;
    let jungle = args.taps.jungle();
    let route = args.route.then(|| Route::tour(jungle, jungle.first_room()));
    let draw = match format {
        ScreenFormat::Text | ScreenFormat::Ansi => view::chart,
        ScreenFormat::Png | ScreenFormat::Svg => view::poster,
    };
    args.output.write(&draw(jungle, route.as_ref(), args.look.at(depth_of(format))), format, out)
}

impl BrowserArgs {
    fn app(&self, depth: Depth) -> Result<App, Failure> {
        let script = Script::parse(self.moves.as_deref().unwrap_or_default())
            .map_err(Failure::in_argument("--moves"))?;
        let origin = start(&script, &self.taps, ("--room", self.room.as_deref()))?;
        Ok(App::new(origin, &script.moves, self.view, self.look.at(depth)))
    }
}

impl LookArgs {
    fn at(&self, depth: Depth) -> Look {
        Look {
            theme: self.theme,
            charset: if self.ascii { Charset::Ascii } else { Charset::Unicode },
            depth,
        }
    }
}

impl OutputArgs {
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    fn format(&self) -> Result<ScreenFormat, Failure> {
        let extension = self.path().and_then(Path::extension).map(OsStr::to_string_lossy);
        let format = match (self.format, extension.map(|name| name.to_lowercase()).as_deref()) {
            (Some(format), _) => format,
            (None, None | Some("txt" | "text")) => ScreenFormat::Text,
            (None, Some("ans" | "ansi")) => ScreenFormat::Ansi,
            (None, Some("png")) => ScreenFormat::Png,
            (None, Some("svg")) => ScreenFormat::Svg,
            (None, Some(other)) => {
                return Err(Failure::Usage(format!(
                    "--output: .{other} is not .txt, .ansi, .png or .svg; add --format"
                )));
            }
        };
        if format == ScreenFormat::Png && self.path().is_none() && io::stdout().is_terminal() {
            return Err(Failure::Usage(
                "a PNG would garble the terminal; add --output FILE.png".to_owned(),
            ));
        }
        Ok(format)
    }

    fn write(
        &self,
        screen: &Buffer,
        format: ScreenFormat,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let Some(path) = self.path() else { return Ok(write_screen(screen, format, out)?) };
        let mut contents = Vec::new();
        write_screen(screen, format, &mut contents)?;
        file::replace(path, &contents).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Work(format!("cannot write {}: {error}", path.display())),
        })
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
