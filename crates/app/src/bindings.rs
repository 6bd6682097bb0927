//! The TypeScript types of `ui/src/generated`: one file for the common requests, one for each game.

use crate::declarations::Declarations;
use crate::request::Route;
use crate::router::{common_routes, routes_of_game};
use crate::{Failure, registry};

const HEADER: &str = "// Generated from the Rust types by `make bindings`. Do not edit.\n";

/// Each file's name and text.
pub fn files() -> Vec<(String, String)> {
    let common = file(|types| drop(types.add::<Failure>()), common_routes());
    let games = registry::KINDS
        .iter()
        .map(|kind| (format!("{}.ts", kind.id), file(kind.declare, routes_of_game(kind.id))));
    games.chain([("api.ts".to_owned(), common)]).collect()
}

fn file(
    declare: fn(&mut Declarations),
    routes: impl IntoIterator<Item = &'static Route>,
) -> String {
    let mut types = Declarations::default();
    declare(&mut types);
    let requests: String = routes
        .into_iter()
        .map(|route| format!("  {}: {};\n", route.name, (route.declare)(&mut types)))
        .collect();
    types.insert("Requests", format!("type Requests = {{\n{requests}}};"));
    types
        .into_texts()
        .fold(HEADER.to_owned(), |text, declaration| format!("{text}\n{declaration}\n"))
}
