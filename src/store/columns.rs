//! How the values that SQLite has no type for are spelled in a column.

use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use serde::{Deserialize, Serialize};

use crate::scores::{Ending, Game, Played, PlayerId, SideId};

/// A list, or a whole game.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        let text = serde_json::to_string(&self.0);
        text.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.to_sql(parameter)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// A value that is one word, such as a game, a level or a date.
pub struct Word<T>(pub T);

pub fn word(value: impl Serialize) -> String {
    let spelling = serde_json::to_value(value).unwrap_or_default();
    spelling.as_str().expect("only what is spelled as text is a word").to_owned()
}

fn from_word<T: for<'de> Deserialize<'de>>(text: &str) -> FromSqlResult<T> {
    T::deserialize(text.into_deserializer()).map_err(FromSqlError::other::<value::Error>)
}

impl<T: DeserializeOwned> FromSql for Word<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        from_word(value.as_str()?).map(Self)
    }
}

impl ToSql for PlayerId {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(parameter)
    }
}

impl FromSql for PlayerId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        String::column_result(value).map(Self)
    }
}

/// The columns `kind` and `against`.
pub fn opponent_columns(opponent: &SideId) -> (&'static str, String) {
    match opponent {
        SideId::Computer(level) => ("level", word(level)),
        SideId::Rival => ("rival", "rival".into()),
        SideId::Person(id) => ("person", id.0.clone()),
    }
}

pub fn opponent_from(kind: &str, against: &str) -> FromSqlResult<SideId> {
    match kind {
        "level" => from_word(against).map(SideId::Computer),
        "rival" => Ok(SideId::Rival),
        "person" => Ok(SideId::Person(PlayerId(against.into()))),
        _ => Err(FromSqlError::InvalidType),
    }
}

/// The columns `kind` and `against`.
pub fn played_columns(played: &Played) -> (&'static str, String) {
    match played {
        Played::Duel { opponent, .. } => opponent_columns(opponent),
        Played::Tour(course) => ("course", word(course)),
        Played::Puzzle(key) => ("puzzle", word(key)),
        Played::Title => ("tournament", "tournament".into()),
    }
}

pub fn played_from(game: Game, result: &str, kind: &str, against: &str) -> FromSqlResult<Played> {
    match kind {
        "course" => from_word(against).map(Played::Tour),
        "puzzle" => from_word(against).map(Played::Puzzle),
        "tournament" => Ok(Played::Title),
        _ => Ok(Played::Duel { game, opponent: opponent_from(kind, against)?, ending: from_word::<Ending>(result)? }),
    }
}
