//! CSV whose cells stay text in a spreadsheet.

use std::io::Write;

use csv::{Writer, WriterBuilder};

pub fn writer<W: Write>(out: W) -> Writer<W> {
    // In many countries a spreadsheet splits cells at semicolons. Naming one as the sign of a
    // comment has every cell that holds it quoted.
    WriterBuilder::new().comment(Some(b';')).from_writer(out)
}

/// The header, and then the rows.
pub fn render(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> anyhow::Result<String> {
    let mut table = writer(Vec::new());
    table.write_record(header)?;
    for row in rows {
        table.write_record(row.into_iter().map(as_text))?;
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::row;

    #[test]
    fn no_cell_is_split_or_run() {
        let table = render(&["a", "b", "c"], [row!["x;y", "=1,2", ""], row!["say \"hi\"", "two\nlines", "-1"]]);
        assert_eq!(table.unwrap(), "a,b,c\n\"x;y\",\"'=1,2\",\n\"say \"\"hi\"\"\",\"two\nlines\",'-1\n");
    }
}
