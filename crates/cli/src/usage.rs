//! Clap's help and errors, in French as well as English.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use crate::{Lang, Stop, out, t};

/// What clap has no setting for.
const FIXED_PHRASES: [(&str, &str); 8] = [
    ("Print this message or the help of the given subcommand(s)", "Affiche l’aide d’une commande"),
    ("Print version", "Affiche la version"),
    ("[possible values:", "[valeurs possibles\u{a0}:"),
    ("[default:", "[par défaut\u{a0}:"),
    ("[COMMAND]", "[COMMANDE]"),
    ("<COMMAND>", "<COMMANDE>"),
    ("Possible values:", "Valeurs possibles:"),
    (":\n", "\u{a0}:\n"),
];

/// Words the headings and the help option of a command and of all its subcommands.
pub fn localised(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let heading = t("Utilisation :", "Usage:");
    command
        .help_template(format!(
            "{{about-with-newline}}\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(t("Commandes", "Commands"))
        .disable_help_flag(true)
        .arg(help.help(t("Affiche cette aide", "Print this help")))
        .mut_subcommands(|command| localised(command.disable_help_subcommand(true)))
}

/// Prints the help that was asked for, or words the wrong usage.
pub fn stop(error: clap::Error) -> Stop {
    let (mut text, is_french) = (error.render().to_string(), Lang::current() == Lang::Fr);
    if !error.use_stderr() {
        for (english, french) in FIXED_PHRASES.iter().filter(|_| is_french) {
            text = text.replace(english, french);
        }
        return out!("{}", text.trim_end()).err().unwrap_or(Stop::Quit);
    }
    let french = is_french.then(|| in_french(&error)).flatten();
    Stop::Usage(french.unwrap_or(text))
}

fn in_french(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = part(ContextKind::InvalidArg).unwrap_or_default();
    let mut message = match error.kind() {
        ErrorKind::UnknownArgument => format!("Argument inconnu : {argument}"),
        ErrorKind::InvalidSubcommand => {
            format!("Commande inconnue : {}", part(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::MissingRequiredArgument => format!("Il manque {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            match part(ContextKind::InvalidValue) {
                Some(value) => format!("« {value} » ne convient pas pour {argument}"),
                None => format!("Il manque la valeur de {argument}"),
            }
        }
        _ => return None,
    };
    if let Some(cause) = std::error::Error::source(error) {
        message += &format!(" ({cause})");
    }
    if let Some(values) = part(ContextKind::ValidValue) {
        message += &format!("\nValeurs possibles : {values}");
    }
    if let Some(near) = part(ContextKind::SuggestedSubcommand).or(part(ContextKind::SuggestedArg)) {
        message += &format!("\nPeut-être : {near}");
    }
    Some(message + "\nPour l’aide, ajoutez --help.")
}
