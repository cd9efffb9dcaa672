//! A single result, as labelled lines for people or as one JSON object.

use std::io::{self, Write};

use crate::named::named;

named! {
    pub enum ReportFormat {
        Table = "table",
        Json = "json",
    }
}

pub fn write_lines(lines: &[(&str, String)], out: &mut dyn Write) -> io::Result<()> {
    let width = lines.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    lines.iter().try_for_each(|(label, value)| {
        if label.is_empty() {
            writeln!(out, "{value}")
        } else {
            writeln!(out, "{label:width$}  {value}")
        }
    })
}
