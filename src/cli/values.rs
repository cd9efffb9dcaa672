//! Parsers for the values of options, with their limits.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::{
    export::{ScreenFormat, TableFormat},
    lfsr::Convention,
};

pub const MAX_ROWS: usize = 1_000_000;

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
