//! Parsers for the values of options, with their limits.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::{
    export::{ReportFormat, ScreenFormat, TableFormat, routes::RouteFormat},
    lfsr::Convention,
};

pub const MAX_ROWS: usize = 1_000_000;

pub const TABLE: [(&str, TableFormat); 3] =
    [("table", TableFormat::Table), ("csv", TableFormat::Csv), ("json", TableFormat::Json)];
pub const REPORT: [(&str, ReportFormat); 2] =
    [("table", ReportFormat::Table), ("json", ReportFormat::Json)];
pub const ROUTE: [(&str, RouteFormat); 3] =
    [("table", RouteFormat::Table), ("json", RouteFormat::Json), ("moves", RouteFormat::Moves)];
pub const SCREEN: [(&str, ScreenFormat); 4] = [
    ("text", ScreenFormat::Text),
    ("ansi", ScreenFormat::Ansi),
    ("png", ScreenFormat::Png),
    ("svg", ScreenFormat::Svg),
];
pub const MAP: [(&str, MapFormat); 6] = [
    ("text", MapFormat::Drawn(ScreenFormat::Text)),
    ("ansi", MapFormat::Drawn(ScreenFormat::Ansi)),
    ("png", MapFormat::Drawn(ScreenFormat::Png)),
    ("svg", MapFormat::Drawn(ScreenFormat::Svg)),
    ("csv", MapFormat::Rows(TableFormat::Csv)),
    ("json", MapFormat::Rows(TableFormat::Json)),
];

#[derive(Clone, Copy, Debug)]
pub enum MapFormat {
    Drawn(ScreenFormat),
    Rows(TableFormat),
}

/// One of some named values. This keeps clap's traits off the types of the layers below.
pub fn one_of<T, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |typed: String| {
        let choice = choices.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        choice.map(|(_, value)| value).ok_or("not one of the possible values")
    })
}

pub fn row_count(typed: &str) -> Result<usize, &'static str> {
    let count = typed.trim().parse().ok().filter(|&count| count <= MAX_ROWS);
    count.ok_or("give a whole number from 0 to 1000000")
}

pub fn conventions() -> impl TypedValueParser<Value = &'static Convention> {
    one_of(Convention::ALL.map(|convention| (convention.name, convention)))
}
