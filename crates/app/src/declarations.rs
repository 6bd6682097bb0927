//! TypeScript declarations, made from Rust types.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use mallette_game::coach::Coach;
use ts_rs::{Config, TS, TypeVisitor};

pub(crate) fn declare_game<G: Coach, Extras: TS + 'static, ExtraView: TS + 'static>(
    types: &mut Declarations,
) {
    let members = [
        (
            "options",
            format!("{} & {{ extras?: {} }}", types.add::<G::Options>(), types.add::<Extras>()),
        ),
        ("action", types.add::<G::Action>()),
        ("refusal", types.add::<G::Refusal>()),
        (
            "view",
            format!("{} & {{ extras?: {} }}", types.add::<G::View>(), types.add::<ExtraView>()),
        ),
        ("query", types.add::<G::Query>()),
        ("answer", types.add::<G::Answer>()),
        ("detail", types.add::<G::Detail>()),
        ("prompt", types.add::<G::Prompt>()),
        ("reply", types.add::<G::Reply>()),
        ("explanation", types.add::<G::Explanation>()),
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
