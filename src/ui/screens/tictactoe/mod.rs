//! Tic-tac-toe on screen: one [`Tab`] for every kind, and what each [`Kind`](kind::Kind) has of its own.

mod card;
mod classic;
mod kind;
mod noughts;
mod shape;
mod stroke;
mod tab;
mod three_marks;
mod ultimate;

pub use card::Card;
use tab::Tab;

use super::context::Ctx;
use super::screen::Screen;
use crate::settings::Variant;

pub fn create(variant: Variant, ctx: &mut Ctx<'_>) -> Box<dyn Screen> {
    match variant {
        Variant::Classic => Box::new(Tab::<arcade::tictactoe::Board>::new(ctx)),
        Variant::ThreeMarks => Box::new(Tab::<arcade::tictactoe::three_marks::Game>::new(ctx)),
        Variant::Ultimate => Box::new(Tab::<arcade::ultimate::Board>::new(ctx)),
    }
}
