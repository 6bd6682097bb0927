//! The shipped dictionaries and the reading of players' lists. One binary, so that it links once.

mod builtin;
mod definitions;
mod family;
mod import;
