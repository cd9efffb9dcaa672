//! Rows as an aligned table, CSV or JSON, streamed one at a time.

use std::io::{self, Write};

use serde::Serializer;
use serde_json::Value;

use crate::named::named;

const GAP: &str = "  ";

named! {
    pub enum TableFormat {
        Table = "table",
        Csv = "csv",
        Json = "json",
    }
}

/// A key, a width in the aligned table, and how to get the value from a row.
pub struct Column<Row>(pub &'static str, pub usize, pub fn(&Row) -> Value);

pub fn text(value: impl ToString) -> Value {
    Value::String(value.to_string())
}

/// A value as it is written outside JSON.
fn bare(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

pub fn write_table<Row>(
    columns: &[Column<Row>],
    rows: impl Iterator<Item = Row>,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        TableFormat::Table => write_aligned(columns, rows, out),
        // The crate's own conversion would hide a closed pipe.
        TableFormat::Csv => {
            write_csv(columns, rows, out).map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            })
        }
        TableFormat::Json => write_json(columns, rows, out),
    }
}

/// Widths are fixed beforehand, so that the first row need not wait for the last.
fn write_aligned<Row>(
    columns: &[Column<Row>],
    rows: impl Iterator<Item = Row>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut rows = rows.peekable();
    let is_number = |column: &Column<Row>| rows.peek().is_some_and(|row| column.2(row).is_number());
    let numbers: Vec<bool> = columns.iter().map(is_number).collect();
    let mut line = String::new();
    let mut write_line = |cell: &dyn Fn(&Column<Row>) -> String| {
        line.clear();
        for (column, &is_number) in columns.iter().zip(&numbers) {
            let (text, width) = (cell(column), column.1.max(column.0.len()));
            // Padding by `write!` adds one space at a time, which a long table feels.
            let padding = " ".repeat(width.saturating_sub(text.chars().count()));
            line.extend(if is_number { [&padding, &text, GAP] } else { [&text, &padding, GAP] });
        }
        writeln!(out, "{}", line.trim_end())
    };
    write_line(&|column| column.0.to_owned())?;
    rows.try_for_each(|row| write_line(&|column| bare(column.2(&row))))
}

fn write_csv<Row>(
    columns: &[Column<Row>],
    rows: impl Iterator<Item = Row>,
    out: &mut dyn Write,
) -> csv::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(columns.iter().map(|column| column.0))?;
    for row in rows {
        writer.write_record(columns.iter().map(|column| bare(column.2(&row))))?;
    }
    Ok(writer.flush()?)
}

fn write_json<Row>(
    columns: &[Column<Row>],
    rows: impl Iterator<Item = Row>,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, "[")?;
    for (index, row) in rows.enumerate() {
        write!(out, "{}\n  ", if index == 0 { "" } else { "," })?;
        let entries = columns.iter().map(|column| (column.0, column.2(&row)));
        serde_json::Serializer::new(&mut *out).collect_map(entries)?;
    }
    writeln!(out, "\n]")
}
