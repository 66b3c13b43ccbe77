//! The two tabs of Not My Number, and the table that both play their rounds on.

pub mod duel;
mod table;
pub mod tournament;

use crate::ui::kit::dialog::{Dialog, Field};

const RULES: &str = "A mine is hidden in the field. Take turns to pick a number. A miss closes that number, and all on the side away from the mine. Who picks the mine loses.";

fn range_dialog() -> Dialog {
    Dialog::new(Field::Range, "Range", "The field runs from 1 to this number: 10 to 1000.")
        .suggesting([10, 30, 50, 100, 300, 1000])
}
