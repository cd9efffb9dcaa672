//! The commands that report on a jungle: `list`, `walk` and `route`.

use std::str::FromStr;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{
    Failure,
    values::{self, ROUTE, TABLE, one_of},
};
use crate::jungle::Direction;
use crate::{
    export::{
        TableFormat,
        rooms::{write_list, write_walk},
        routes::{RouteFormat, write_route},
    },
    jungle::{Harry, Jungle, Route, Walk},
    notation::{MAX_BYTES, Moves, Start, parse_jungle, parse_room},
};

#[derive(Debug, Args)]
pub struct TapsArg {
    /// Walk the jungle of another 8-bit wiring [default: 7,5,4,3]
    #[arg(long, value_parser = parse_jungle)]
    taps: Option<Jungle>,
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
    /// How to print the rows
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(TABLE))]
    format: TableFormat,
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
    /// How to print the rows
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(TABLE))]
    format: TableFormat,
}

#[derive(Debug, Args)]
pub struct RouteArgs {
    #[command(flatten)]
    start: StartArgs,
    /// End in this room [default: take every treasure, and end anywhere]
    #[arg(long, value_name = "ROOM")]
    to: Option<String>,
    /// An itinerary, JSON, or MOVES for `walk`
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(ROUTE))]
    format: RouteFormat,
}

pub fn list(args: &ListArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let Start { jungle, room } = args.start.start(&Moves::default())?;
    let direction = if args.left { Direction::Left } else { Direction::Right };
    let rooms =
        jungle.rooms_from(room, direction).take(args.count.unwrap_or(jungle.room_count().into()));
    Ok(write_list(jungle, rooms, args.format, out)?)
}

pub fn walk(args: &WalkArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let script = match &args.file {
        Some(path) => read_script(path)?,
        None => Moves::from_str(&args.moves.join(" ")).map_err(Failure::in_argument("MOVES"))?,
    };
    let Start { jungle, room } = args.start.start(&script)?;
    Ok(write_walk(Walk::new(jungle, room), &script.moves, args.format, out)?)
}

pub fn route(args: &RouteArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let Start { jungle, room } = args.start.start(&Moves::default())?;
    let goals = match &args.to {
        Some(typed) => {
            [parse_room(typed, jungle).map_err(Failure::in_argument("--to"))?].into_iter().collect()
        }
        None => jungle.treasures(),
    };
    Ok(write_route(&Route::shortest(jungle, Harry::starting_in(room), goals), args.format, out)?)
}

/// Where `script` starts, given `--taps` and an option that names a room.
pub fn start(
    script: &Moves,
    taps: &TapsArg,
    (option, room): (&str, Option<&str>),
) -> Result<Start, Failure> {
    let blamed = if room.is_some() { option } else { "--taps" };
    script.start(taps.taps, room).map_err(Failure::in_argument(blamed))
}

impl TapsArg {
    pub fn jungle(&self) -> Jungle {
        self.taps.unwrap_or(Jungle::PITFALL)
    }
}

impl StartArgs {
    fn start(&self, script: &Moves) -> Result<Start, Failure> {
        start(script, &self.taps, ("--from", self.from.as_deref()))
    }
}

fn read_script(path: &Path) -> Result<Moves, Failure> {
    let is_stdin = path == Path::new("-");
    let read = || -> Result<Moves, Box<dyn std::error::Error>> {
        let source: Box<dyn Read> =
            if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        if source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
            return Err("larger than 16 MiB, which is the limit".into());
        }
        Ok(Moves::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?)
    };
    let name = if is_stdin { Path::new("standard input") } else { path };
    read().map_err(|error| Failure::Work(format!("{}: {error}", name.display())))
}
