//! The commands that draw: the browser itself, `show` and `map`.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use ratatui::layout::Size;

use super::{
    Failure,
    failure::{note, remark_on, warn, with_flags},
    jungles::TapsArg,
    output::OutputArg,
    registers::RegisterArgs,
    resume,
    source::Source,
    state::StateArgs,
    values::{MAP, MapFormat, one_of},
};
use crate::{
    app::LESSON_TEXT,
    art::Look,
    export::{ScreenFormat, rooms::write_map, write_screen},
    jungle::{Jungle, Route},
    lesson::{Lesson, Warning},
    notation::Fault,
    screens::{
        Browser, Charset, Depth, Motion, OptionError, Options, Part, Screen, Theme, View,
        parse_size,
    },
    terminal::{self, Mouse, environment},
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
    /// Open a saved run, or any MOVES file, where it ended; - is standard input
    #[arg(long, conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// Then press these keys, parted by spaces: 'Tab p 89 Enter', or click: Click:40,12
    #[arg(long, allow_hyphen_values = true)]
    keys: Option<String>,
    /// Open this view [default: jungle]
    #[arg(long, ignore_case = true, value_parser = one_of(View::NAMES))]
    view: Option<View>,
    /// Give the lesson in this Markdown file; - is standard input
    #[arg(long, value_name = "FILE", display_order = 0)]
    lesson_file: Option<PathBuf>,
    /// Open the state that quitting kept in this file
    #[arg(long, value_name = "FILE", hide = true, conflicts_with_all = ["moves", "file", "room"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    look: LookArgs,
    /// Change rooms without sliding
    #[arg(long)]
    no_motion: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
    #[command(flatten)]
    register: RegisterArgs,
    #[command(flatten)]
    state: StateArgs,
}

#[derive(Debug, Args)]
pub struct ShowArgs {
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
    #[arg(long, ignore_case = true, value_parser = one_of(ScreenFormat::NAMES))]
    format: Option<ScreenFormat>,
    #[command(flatten)]
    output: OutputArg,
    #[command(flatten)]
    browser: BrowserArgs,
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
    /// Black on white, the cartridge's colours, or the terminal's own [default: zx81]
    #[arg(long, ignore_case = true, value_parser = one_of(Theme::NAMES))]
    theme: Option<Theme>,
    /// Use 7-bit characters only
    #[arg(long)]
    ascii: bool,
}

pub fn browse(args: &BrowserArgs) -> Result<ExitCode, Failure> {
    let motion = if args.no_motion { Motion::Still } else { Motion::Slide };
    let mouse = if args.no_mouse { Mouse::Terminal } else { Mouse::Browser };
    let look = environment::fit(args.look.at(args.look.terminal_depth()));
    let mut browser = args.open(look, Options::new().motion(motion))?;
    if !environment::can_draw() {
        let advice =
            "the browser needs a terminal to draw on; to print a screen, use `pitfall81 show`";
        return Err(Failure::Work(advice.to_owned()));
    }
    if args.lesson_file.is_some() {
        browser.app.show_warnings();
    }
    let exit = terminal::run(&mut browser, mouse);
    if let Some(line) = resume::line(&browser, args.file.as_deref(), args.lesson_file.as_deref()) {
        let _ = writeln!(io::stdout(), "{line}");
    }
    exit.map_err(|error| Failure::Work(format!("the terminal failed: {error}")))
}

pub fn show(args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let BrowserArgs { file, lesson_file, resume, .. } = &args.browser;
    [file, lesson_file, resume]
        .into_iter()
        .flatten()
        .try_for_each(|input| args.output.refuse_to_overwrite(input))?;
    let format = args.output.format(args.format, &ScreenFormat::NAMES)?;
    let part = match (args.scene, args.no_harry) {
        (false, _) => Part::Whole,
        (true, false) => Part::Scene,
        (true, true) => Part::RoomAlone,
    };
    let sized = Options::new().size(args.size.width, args.size.height);
    let browser = args.browser.open(args.browser.look.for_format(format), sized)?;
    write(&browser.screen_of(part), format, &args.output, out)
}

pub fn map(args: &MapArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let jungle = args.taps.taps.unwrap_or(Jungle::PITFALL);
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
    let drawn = draw(jungle, route.as_ref(), args.look.for_format(format));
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
    /// Adds these arguments to `options`, opens the browser, and prints any warnings.
    fn open(&self, look: Look, options: Options) -> Result<Browser, Failure> {
        let source = match &self.file {
            Some(path) => Source::file(path)?,
            None => Source::argument("--moves", self.moves.clone().unwrap_or_default()),
        };
        let lesson = self.lesson_file.as_deref().map(Source::file).transpose()?;
        let options = self.view.into_iter().fold(options.moves(&source.text), Options::view);
        let options = options.theme(look.theme).charset(look.charset).depth(look.depth);
        let options = self.room.iter().fold(options, Options::room);
        let options = self.keys.iter().fold(options, Options::keys);
        let register = self.register.texts().map(|(setting, text)| (setting.name(), text));
        let state = self.state.0.iter().map(|(name, text)| (*name, text.as_str()));
        let lesson_text = lesson.iter().map(|lesson| (LESSON_TEXT, lesson.text.as_str()));
        let kept = self.resume.as_deref().map(resume::read).transpose()?.unwrap_or_default();
        let kept = kept.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let mut named = kept.chain(register).chain(state).chain(lesson_text);
        let options = named.try_fold(options, |options, (name, text)| options.set(name, text));
        let (browser, reading) =
            options.and_then(|all| all.open()).map_err(|error| match error {
                OptionError::Invalid { option: "moves", error } => source.blame(error),
                OptionError::Invalid { option: LESSON_TEXT, error } => {
                    lesson.as_ref().unwrap_or(&source).blame_each(&error)
                }
                OptionError::Invalid { option, error } => {
                    Failure::Usage(format!("--{option}: {}", with_flags(error.fault())))
                }
                other => Failure::Usage(format!("--{other}")),
            })?;
        remark_on(&reading);
        if let Some(source) = &lesson {
            report_on(&browser.app.lesson(), source);
        }
        Ok(browser)
    }
}

fn report_on(lesson: &Lesson, source: &Source) {
    let about = |text: String| Fault::new(format!("{}: {text}", source.name()), []);
    for Warning { line, cause } in &lesson.warnings {
        warn(&about(format!("line {line}: {cause}")));
    }
    note(&about(lesson.to_string()));
}

impl LookArgs {
    fn at(&self, depth: Depth) -> Look {
        let charset = if self.ascii { Charset::Ascii } else { Charset::Unicode };
        Look { theme: self.theme.unwrap_or_default(), charset, depth }
    }

    /// Only ANSI text is bound for a terminal, so only it depends on the environment.
    fn for_format(&self, format: ScreenFormat) -> Look {
        self.at(if format == ScreenFormat::Ansi { self.terminal_depth() } else { Depth::Rgb })
    }

    /// A theme that is asked for by name wins over `NO_COLOR`.
    fn terminal_depth(&self) -> Depth {
        if self.theme.is_none() && env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Depth::NoColour
        } else if crossterm::style::available_color_count() > 256 {
            Depth::Rgb
        } else {
            Depth::Indexed
        }
    }
}
