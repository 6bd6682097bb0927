//! Hints in words.

use mallette_sudoku::Technique::*;
use mallette_sudoku::{Cell, Cells, Digits, Escape, Explained, Hint, Look, Step, Technique, Unit};

use crate::{t, tr};

pub struct Names {
    french: &'static str,
    pub english: &'static str,
}

pub fn names(technique: Technique) -> Names {
    let (french, english) = match technique {
        LastCell => ("dernière case", "last cell"),
        HiddenSingle => ("une seule place", "hidden single"),
        NakedSingle => ("un seul chiffre possible", "naked single"),
        Pointing => ("alignement dans un bloc", "pointing"),
        Claiming => ("réduction ligne-bloc", "claiming"),
        NakedPair => ("paire nue", "naked pair"),
        HiddenPair => ("paire cachée", "hidden pair"),
        NakedTriple => ("triplet nu", "naked triple"),
        HiddenTriple => ("triplet caché", "hidden triple"),
        NakedQuad => ("quatuor nu", "naked quad"),
        HiddenQuad => ("quatuor caché", "hidden quad"),
        XWing => ("X-wing", "X-wing"),
        Swordfish => ("espadon", "swordfish"),
        Jellyfish => ("méduse", "jellyfish"),
        XyWing => ("XY-wing", "XY-wing"),
        XyzWing => ("XYZ-wing", "XYZ-wing"),
        UniqueRectangle => ("rectangle unique", "unique rectangle"),
        UniqueLoop => ("boucle unique", "unique loop"),
        Skyscraper => ("gratte-ciel", "skyscraper"),
        Kite => ("cerf-volant", "two-string kite"),
        XChain => ("chaîne d’un chiffre", "X-chain"),
        XyChain => ("chaîne XY", "XY-chain"),
        Chain => ("chaîne alternée", "alternating chain"),
    };
    Names { french, english }
}

pub fn cell(cell: Cell) -> String {
    tr!("L{}C{}", "R{}C{}", cell.row() + 1, cell.column() + 1)
}

fn listed(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}

pub fn cells(cells: Cells) -> String {
    listed(cells.iter().map(cell), ", ")
}

pub fn digits(digits: Digits, separator: &str) -> String {
    listed(digits.iter().map(|digit| digit.get().to_string()), separator)
}

fn unit(unit: &Unit) -> String {
    match unit {
        Unit::Block(index) => tr!("le bloc {}", "block {}", index + 1),
        Unit::Row(index) => tr!("la ligne {}", "row {}", index + 1),
        Unit::Column(index) => tr!("la colonne {}", "column {}", index + 1),
    }
}

/// What each stage of a hint says, from the first.
pub fn stages(hint: &Hint) -> Vec<String> {
    match hint {
        Hint::WrongDigits { cells: wrong } => vec![
            tr!("Un chiffre posé est faux.", "A digit that you placed is wrong."),
            tr!("À effacer : {}.", "To erase: {}.", cells(*wrong)),
        ],
        Hint::LostNotes { cells: lost } => vec![
            tr!("Des notes écartent le bon chiffre.", "Some notes leave out the right digit."),
            tr!("À refaire : {}.", "To write again: {}.", cells(*lost)),
        ],
        Hint::Reveal { cell: at, digit } => vec![
            tr!("Aucune technique connue ne va plus loin.", "No known technique goes further."),
            tr!("{} vaut {}.", "{} is {}.", cell(*at), digit.get()),
        ],
        Hint::Step { explained } => {
            let Explained { step, look, .. } = &**explained;
            let look = match look {
                Look::In { unit: within } => tr!("Regardez {}.", "Look at {}.", unit(within)),
                Look::AtDigit { digit } => tr!("Suivez le {}.", "Follow the {}.", digit.get()),
                Look::From { cell: start } => tr!("Partez de {}.", "Start from {}.", cell(*start)),
            };
            let Names { french, english } = names(step.technique);
            let name = tr!("Technique : {}.", "Technique: {}.", t(french, english));
            vec![look, name, format!("{} {}", reason(step), conclusion(step))]
        }
    }
}

fn reason(step: &Step) -> String {
    let (these, those) = (digits(step.digits, ", "), cells(step.cells));
    let [base, cover] = [&step.base, &step.cover].map(|units| listed(units.iter().map(unit), ", "));
    match step.technique {
        LastCell => tr!(
            "Il ne manque que le {these} dans {base}.",
            "Only the {these} is missing from {base}."
        ),
        HiddenSingle => tr!(
            "Le {these} n’a plus qu’une place dans {base}.",
            "The {these} has one place left in {base}."
        ),
        NakedSingle => tr!(
            "Tous les autres chiffres sont exclus de {those}.",
            "Every other digit is ruled out of {those}."
        ),
        Pointing | Claiming | XWing | Swordfish | Jellyfish => tr!(
            "Dans {base}, le {these} ne peut être que dans {cover}.",
            "In {base}, the {these} can only be in {cover}."
        ),
        NakedPair | NakedTriple | NakedQuad => tr!(
            "Dans {base}, les cases {those} se partagent {these}.",
            "In {base}, cells {those} share {these} between them."
        ),
        HiddenPair | HiddenTriple | HiddenQuad => tr!(
            "Les chiffres {these} n’ont que {those} dans {base}.",
            "Digits {these} have only {those} in {base}."
        ),
        XyWing | XyzWing => {
            let shared = digits(step.removed.iter().map(|removed| removed.digit).collect(), "");
            let holders =
                cells(step.cells - if step.technique == XyWing { step.key } else { Cells::NONE });
            tr!(
                "Quel que soit le chiffre de {}, l’une des cases {holders} vaut {shared}.",
                "Whatever {} holds, one of {holders} is {shared}.",
                cells(step.key)
            )
        }
        UniqueRectangle | UniqueLoop => {
            let key = cells(step.key);
            let way_out = match step.escape {
                Some(Escape::LockedDigit) => {
                    tr!(
                        "L’un de ces chiffres est forcément en {key}.",
                        "One of those digits must be in {key}."
                    )
                }
                Some(Escape::Subset) => {
                    tr!(
                        "{key} se partagent donc leurs autres chiffres.",
                        "So {key} share their other digits."
                    )
                }
                _ => tr!("Il faut un autre chiffre en {key}.", "Another digit must go in {key}."),
            };
            tr!(
                "Avec seulement {these} en {those}, la grille aurait deux solutions. {way_out}",
                "With only {these} in {those}, the grid would have two solutions. {way_out}"
            )
        }
        Skyscraper | Kite | XChain | XyChain | Chain => {
            let nodes = step.chain.iter().zip(["≠", "="].iter().cycle()).map(|(node, sign)| {
                format!("{}{sign}{}", listed(node.cells.iter().map(cell), "/"), node.digit.get())
            });
            tr!(
                "{} : l’un des deux bouts a donc son chiffre.",
                "{}: so one of the two ends has its digit.",
                listed(nodes, " → ")
            )
        }
    }
}

fn conclusion(step: &Step) -> String {
    if let Some(placed) = step.placed {
        return tr!("Posez {} en {}.", "Place {} in {}.", placed.digit.get(), cell(placed.cell));
    }
    let removed: Digits = step.removed.iter().map(|removed| removed.digit).collect();
    let each = removed.iter().map(|digit| {
        let from = step.removed.iter().filter(|removed| removed.digit == digit);
        tr!(
            "{} de {}",
            "{} from {}",
            digit.get(),
            cells(from.map(|removed| removed.cell).collect())
        )
    });
    tr!("Retirez {}.", "Remove {}.", listed(each, t(" ; ", "; ")))
}
