//! TypeScript declarations, made from Rust types.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use mallette_game::Game;
use ts_rs::{Config, TS, TypeVisitor};

pub(crate) fn declare_game<G: Game>(types: &mut Declarations) {
    let members = [
        ("options", types.add::<G::Options>()),
        ("action", types.add::<G::Action>()),
        ("refusal", types.add::<G::Refusal>()),
        ("view", types.add::<G::View>()),
        ("query", types.add::<G::Query>()),
        ("answer", types.add::<G::Answer>()),
    ];
    let members: String = members.iter().map(|(key, name)| format!("  {key}: {name};\n")).collect();
    types.insert("Types", format!("type Types = {{\n{members}}};"));
}

/// The declarations of one file, gathered by following what each type mentions.
#[derive(Default)]
pub(crate) struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// Declares a type and returns how to name it.
    pub fn add<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub fn insert(&mut self, name: &str, declaration: String) {
        self.insert_documented(name, format!("export {declaration}"));
    }

    /// The declarations, in the order of their names.
    pub fn into_texts(self) -> impl Iterator<Item = String> {
        self.by_name.into_values()
    }

    fn insert_documented(&mut self, name: &str, text: String) {
        let other = self.by_name.insert(name.to_owned(), text.clone());
        assert!(
            other.is_none_or(|other| other == text),
            "two types are named {name}: give one #[ts(rename)]"
        );
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            self.insert_documented(&T::ident(&self.config), text);
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}
