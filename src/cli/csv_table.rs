//! CSV whose cells stay text in a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};

/// The header, and then the rows.
pub fn render(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> anyhow::Result<String> {
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::Never).from_writer(Vec::new());
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. In
/// many countries it also splits cells at semicolons, which the csv crate would not quote.
fn as_text(cell: &str) -> String {
    let mut text = cell.to_owned();
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        text = format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}
