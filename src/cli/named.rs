use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::Arg;
use clap::builder::{PossibleValue, TypedValueParser};

use crate::settings::Choice;

/// Reads a choice as the config file does, and lists its names for help and completions.
#[derive(Clone)]
pub struct Named<C>(PhantomData<C>);

pub fn named<C>() -> Named<C> {
    Named(PhantomData)
}

impl<C: Choice + Send + Sync> TypedValueParser for Named<C> {
    type Value = C;

    fn parse_ref(&self, command: &clap::Command, arg: Option<&Arg>, value: &OsStr) -> Result<C, clap::Error> {
        C::parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(C::all().map(|choice| PossibleValue::new(choice.name()))))
    }
}
