//! The commands that report on a jungle: `list`, `walk` and `route`.

use std::{io::Write, path::PathBuf};

use clap::Args;

use super::{
    Failure,
    failure::warn,
    output::FormatArg,
    source::Source,
    values::{self, one_of},
};
use crate::{
    export::{
        rooms::{write_list, write_walk},
        routes::{RouteFormat, write_route},
    },
    jungle::{Direction, Harry, Jungle, Route},
    notation::{MovesText, Start},
};

#[derive(Debug, Args)]
pub struct TapsArg {
    /// Walk the jungle of another 8-bit wiring [default: 7,5,4,3]
    #[arg(long)]
    pub taps: Option<Jungle>,
}

#[derive(Debug, Args)]
struct StartArgs {
    /// Start in this room [default: 1]
    #[arg(long, value_name = "ROOM")]
    from: Option<String>,
    #[command(flatten)]
    taps: TapsArg,
}

#[derive(Debug, Args)]
pub struct ListArgs {
    #[command(flatten)]
    start: StartArgs,
    /// How many rooms, going round again if need be [default: all]
    #[arg(long, value_name = "N", value_parser = values::row_count)]
    count: Option<usize>,
    /// Go left, not right
    #[arg(long)]
    left: bool,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Debug, Args)]
pub struct WalkArgs {
    /// Such as 6R 6L D 2L U
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    moves: Vec<String>,
    /// Read the moves from a file, or from standard input for -
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Debug, Args)]
pub struct RouteArgs {
    #[command(flatten)]
    start: StartArgs,
    /// End in this room [default: take every treasure, and end anywhere]
    #[arg(long, value_name = "ROOM")]
    to: Option<String>,
    /// An itinerary, JSON, or MOVES for `walk`
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(RouteFormat::NAMES))]
    format: RouteFormat,
}

pub fn list(args: &ListArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let Start { jungle, room } = args.start.start(&MovesText::default())?;
    let direction = if args.left { Direction::Left } else { Direction::Right };
    let rooms =
        jungle.rooms_from(room, direction).take(args.count.unwrap_or(jungle.room_count().into()));
    Ok(write_list(jungle, rooms, args.format.format, out)?)
}

pub fn walk(args: &WalkArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let source = match &args.file {
        Some(path) => Source::file(path)?,
        None => Source::argument("MOVES", args.moves.join(" ")),
    };
    let text = MovesText::new(&source.text).map_err(|error| source.blame(error))?;
    let moves = text.moves(args.start.start(&text)?).map_err(|error| source.blame(error))?;
    text.warning().iter().for_each(warn);
    Ok(write_walk(&moves, args.format.format, out)?)
}

pub fn route(args: &RouteArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let Start { jungle, room } = args.start.start(&MovesText::default())?;
    let goals = match &args.to {
        Some(typed) => {
            [jungle.parse_room(typed).map_err(Failure::in_argument("--to"))?].into_iter().collect()
        }
        None => jungle.treasures(),
    };
    Ok(write_route(&Route::shortest(jungle, Harry::starting_in(room), goals), args.format, out)?)
}

impl StartArgs {
    /// These options override what `text` says.
    fn start(&self, text: &MovesText) -> Result<Start, Failure> {
        let blamed = if self.from.is_some() { "--from" } else { "--taps" };
        text.start(self.taps.taps, self.from.as_deref()).map_err(Failure::in_argument(blamed))
    }
}
