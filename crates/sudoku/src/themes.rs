//! The kinds of mistake: one for each technique, and the digit that was already there.

use mallette_game::coach::Theme;

use crate::Technique;

pub(crate) const CLASH: Theme =
    Theme::new("clash", "Chiffres déjà présents", "Digits already there").without_exercises();

/// In the order of [`Technique::ALL`].
pub(crate) const ALL: [Theme; Technique::ALL.len() + 1] = [
    Theme::new("last_cell", "Dernière case", "Last cell"),
    Theme::new("hidden_single", "Une seule place", "Hidden single"),
    Theme::new("naked_single", "Un seul chiffre possible", "Naked single"),
    Theme::new("pointing", "Alignement dans un bloc", "Pointing"),
    Theme::new("claiming", "Réduction ligne-bloc", "Claiming"),
    Theme::new("naked_pair", "Paire nue", "Naked pair"),
    Theme::new("hidden_pair", "Paire cachée", "Hidden pair"),
    Theme::new("naked_triple", "Triplet nu", "Naked triple"),
    Theme::new("hidden_triple", "Triplet caché", "Hidden triple"),
    Theme::new("naked_quad", "Quatuor nu", "Naked quad"),
    Theme::new("hidden_quad", "Quatuor caché", "Hidden quad"),
    Theme::new("x_wing", "X-wing", "X-wing"),
    Theme::new("swordfish", "Espadon", "Swordfish"),
    Theme::new("jellyfish", "Méduse", "Jellyfish"),
    Theme::new("xy_wing", "XY-wing", "XY-wing"),
    Theme::new("xyz_wing", "XYZ-wing", "XYZ-wing"),
    Theme::new("unique_rectangle", "Rectangle unique", "Unique rectangle"),
    Theme::new("unique_loop", "Boucle unique", "Unique loop"),
    Theme::new("skyscraper", "Gratte-ciel", "Skyscraper"),
    Theme::new("kite", "Cerf-volant", "Two-string kite"),
    Theme::new("x_chain", "Chaîne d’un chiffre", "X-chain"),
    Theme::new("xy_chain", "Chaîne XY", "XY-chain"),
    Theme::new("chain", "Chaîne alternée", "Alternating chain"),
    CLASH,
];

pub(crate) fn theme_of(technique: Technique) -> Theme {
    ALL[technique as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_has_the_name_under_which_its_technique_is_saved() {
        for technique in Technique::ALL {
            assert_eq!(serde_json::json!(technique), theme_of(technique).id);
        }
    }
}
