//! CSV whose cells stay text in a spreadsheet.

/// The header, and then the rows.
pub fn render(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> anyhow::Result<String> {
    let mut table = line(header);
    for row in rows {
        table += &line(&row);
    }
    Ok(table)
}

/// One row, with its line end.
pub fn line(cells: &[impl AsRef<str>]) -> String {
    let cells: Vec<String> = cells.iter().map(|cell| as_text(cell.as_ref())).collect();
    cells.join(",") + "\n"
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. In
/// many countries it also splits cells at semicolons, so those are quoted too.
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
