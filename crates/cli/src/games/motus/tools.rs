//! `motus mark`, `motus answers` and `motus solve`.

use std::collections::HashMap;
use std::path::PathBuf;

use mallette_motus::{LENGTHS, Options, Refusal, Solver, TRIES, Word, answers, expert_answers};

use super::{Pool, Rarity, Words, texts};
use crate::output::{self, note};
use crate::{Console, Result, Stop, input, lexicon, out, refused, t, tr};

#[derive(clap::Subcommand)]
pub enum Tools {
    #[command(about = t("Les marques d’un essai, telles que CAn-r-", "The marks of a try, such as CAn-r-"))]
    Mark {
        answer: String,
        #[arg(value_name = "TRY")]
        tried: String,
    },
    #[command(about = t("Les réponses possibles", "The possible answers"))]
    Answers(Pool),
    #[command(about = t("Les essais du meilleur robot pour chaque réponse", "The best bot’s tries for each answer"))]
    Solve {
        file: Option<PathBuf>,
        #[command(flatten)]
        words: Words,
    },
}

impl Tools {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Mark { answer, tried } => {
                let (answer, tried) = (word(&answer)?, word(&tried)?);
                let marks = answer.mark_as_text(tried).ok_or_else(|| {
                    refused!(
                        "{answer} et {tried} n’ont pas la même longueur.",
                        "{answer} and {tried} differ in length."
                    )
                })?;
                out!("{marks}")
            }
            Self::Answers(Pool { length, level, words }) => {
                let length = length.unwrap_or(Options::default().length);
                if !LENGTHS.contains(&length) {
                    return Err(Stop::Refused(texts::refusal(&Refusal::BadLength { length })));
                }
                let lexicon = lexicon::open(words.lexicon.as_deref(), console)?;
                let forms = words.forms.unwrap_or_default();
                output::lines(match level {
                    Some(Rarity::Expert) => expert_answers(&lexicon, length, forms),
                    level => answers(
                        &lexicon,
                        length,
                        level.map(Rarity::level).unwrap_or_default(),
                        forms,
                    ),
                })
            }
            Self::Solve { file, words } => solve(file, &words, console),
        }
    }
}

fn word(typed: &str) -> Result<Word> {
    let refusal = || Stop::Refused(texts::refusal(&Refusal::BadAnswer { word: typed.into() }));
    Word::parse(typed).ok_or_else(refusal)
}

fn solve(file: Option<PathBuf>, words: &Words, console: &Console) -> Result<()> {
    let lexicon = lexicon::open(words.lexicon.as_deref(), console)?;
    let mut openings = HashMap::new();
    input::answer_lines(file.as_deref(), |line| {
        let answer = word(line)?;
        if !lexicon.contains(answer.as_str()) {
            return Err(refused!(
                "{answer} n’est pas dans le dictionnaire.",
                "{answer} is not in the dictionary."
            ));
        }
        let (letter, length) = (answer.first_letter(), answer.length());
        let (solver, opening) = openings.entry((letter, length)).or_insert_with(|| {
            let solver = Solver::new(&lexicon, words.forms.unwrap_or_default(), letter, length);
            let opening = solver.best_try(TRIES);
            (solver, opening)
        });
        let tries = solver.play(answer, *opening);
        if tries.last() != Some(&answer) {
            note(&tr!("Les robots ne jouent pas {answer}.", "Bots do not play {answer}."));
        }
        Ok(tries.iter().map(Word::as_str).collect::<Vec<_>>().join(" "))
    })
}
