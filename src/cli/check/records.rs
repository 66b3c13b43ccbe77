//! The results as data: each entry has the same named fields, in JSON and in CSV.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::cli::csv_table;

/// Named fields, which keep their order.
#[derive(Default)]
pub struct Record(Vec<(&'static str, Field)>);

#[derive(Serialize)]
#[serde(untagged)]
enum Field {
    Plain(Value),
    /// An object in JSON, and a column for each of its fields in CSV.
    Group(Record),
}

impl Record {
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.push((name, Field::Plain(value.into())));
        self
    }

    pub fn with_group(mut self, name: &'static str, group: Self) -> Self {
        self.0.push((name, Field::Group(group)));
        self
    }

    /// The name and the text of each column.
    fn columns(&self) -> Vec<(String, String)> {
        let mut columns = Vec::new();
        for (name, field) in &self.0 {
            match field {
                Field::Plain(value) => columns.push(((*name).to_owned(), cell(value))),
                Field::Group(group) => {
                    columns.extend(group.columns().into_iter().map(|(part, text)| (format!("{name}_{part}"), text)));
                }
            }
        }
        columns
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, field)| (name, field)))
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}

/// A list with an entry on each line.
pub fn json(records: &[Record]) -> anyhow::Result<String> {
    let entries: Vec<String> = records.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
    Ok(format!("[\n  {}\n]\n", entries.join(",\n  ")))
}

pub fn csv(records: &[Record]) -> anyhow::Result<String> {
    let first = records.first().map(Record::columns).unwrap_or_default();
    let header: Vec<&str> = first.iter().map(|(name, _)| name.as_str()).collect();
    csv_table::render(
        &header,
        records.iter().map(|record| record.columns().into_iter().map(|(_, text)| text).collect()),
    )
}
