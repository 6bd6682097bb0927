//! Every request, by subject. A module lists its own in `ROUTES`.

pub mod consult;
pub mod daily;
pub mod files;
pub mod lists;
pub mod play;
pub mod profiles;
pub mod start;
pub mod statistics;
pub mod words;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use crate::bindings::{self, Declarations};
use crate::{App, Failure, Result, games};

const SUBJECTS: &[&[Route]] = &[
    consult::ROUTES,
    daily::ROUTES,
    files::ROUTES,
    lists::ROUTES,
    play::ROUTES,
    profiles::ROUTES,
    start::ROUTES,
    statistics::ROUTES,
    words::ROUTES,
];

/// One thing that a front may ask. Its fields stand beside `"request": NAME` in JSON.
pub trait Request: DeserializeOwned + TS + 'static {
    const NAME: &'static str;
    type Answer: Serialize + TS + 'static;

    fn run(self, app: &App) -> Result<Self::Answer>;
}

/// A [`Request`] with its types erased to JSON.
pub struct Route {
    pub(crate) name: &'static str,
    run: fn(&App, &Value) -> Result<Value>,
    pub(crate) declare: fn(&mut Declarations) -> String,
}

impl Route {
    pub const fn of<R: Request>() -> Self {
        Self {
            name: R::NAME,
            run: |app, request| {
                Ok(mallette_table::to_json(&app.run(mallette_table::from_json::<R>(request)?)?))
            },
            declare: bindings::declare_request::<R>,
        }
    }
}

/// The requests that belong to no one game.
pub(crate) fn common_routes() -> impl Iterator<Item = &'static Route> {
    SUBJECTS.iter().copied().flatten()
}

pub(crate) fn route(app: &App, request: &Value) -> Result<Value> {
    let name = request["request"]
        .as_str()
        .ok_or_else(|| Failure::bad_request("missing field `request`"))?;
    let mut routes = common_routes().chain(games::KINDS.iter().flat_map(|kind| kind.routes));
    let route = routes.find(|route| route.name == name);
    (route.ok_or_else(|| Failure::bad_request(format!("unknown request `{name}`")))?.run)(
        app, request,
    )
}
