//! The app's failures in French and English.

use mallette_app::Date;
use mallette_app::files::FileFault;
use mallette_app::recovery::{DamageReport, Part, Recovery};
use mallette_app::{Failure, StorageCause};

use crate::{Stop, games, t, tr};

pub fn word(failure: &Failure) -> String {
    match failure {
        Failure::Refused { refusal } => tr!("Refusé : {refusal}", "Refused: {refusal}"),
        Failure::Stale { .. } => tr!(
            "La partie a avancé ailleurs : ce coup n’a pas été joué.",
            "The game has moved on elsewhere: this move was not played."
        ),
        Failure::CurtainDown => {
            tr!("Prenez d’abord la main.", "Take your turn at the device first.")
        }
        Failure::Paused => tr!("La partie est en pause.", "The game is paused."),
        Failure::WrongSeat => tr!("Ce n’est pas à vous.", "It is not your turn."),
        Failure::Cancelled => tr!("Recherche interrompue.", "The search was stopped."),
        Failure::UnknownGame { game } => tr!("Jeu inconnu : {game}.", "Unknown game: {game}."),
        Failure::NoSuchGame { id } => tr!("Il n’y a pas de partie {id}.", "There is no game {id}."),
        Failure::UnreadableGame { id, detail } => {
            tr!("La partie {id} est illisible ({detail}).", "Game {id} cannot be read ({detail}).")
        }
        Failure::SeatCount { least: 1, most: 1 } => {
            tr!("Ce jeu se joue en solo.", "This game is for one player.")
        }
        Failure::SeatCount { least, most } if least == most => {
            tr!("Ce jeu se joue à {most}.", "This game takes {most} players.")
        }
        Failure::SeatCount { least, most } => {
            tr!(
                "Il faut de {least} à {most} joueurs.",
                "This game takes {least} to {most} players."
            )
        }
        Failure::BotLevel { most: 0 } => tr!("Ce jeu n’a pas de robot.", "This game has no bot."),
        Failure::BotLevel { most } => {
            tr!("Le niveau d’un robot va de 1 à {most}.", "A bot’s level goes from 1 to {most}.")
        }
        Failure::NameEmpty => tr!("Un nom est vide.", "A name is empty."),
        Failure::NameTooLong { most } => {
            tr!("Un nom dépasse {most} caractères.", "A name is longer than {most} characters.")
        }
        Failure::SamePlayerTwice { name } => {
            tr!("{name} ne peut pas prendre deux places.", "{name} cannot take two seats.")
        }
        Failure::Words { fault } => crate::lexicon::word_fault(fault),
        Failure::Storage { cause, detail } => format!("{} ({detail})", storage(*cause)),
        Failure::BadRequest { detail } => {
            tr!("Demande incorrecte : {detail}", "Bad request: {detail}")
        }
        Failure::Internal { detail } => tr!(
            "Erreur interne ; rien n’est perdu ({detail}).",
            "Internal error; nothing is lost ({detail})."
        ),
        Failure::NameTaken { name } => tr!("{name} existe déjà.", "{name} already exists."),
        Failure::NoSuchPlayer => tr!("Ce joueur n’existe plus.", "That player no longer exists."),
        Failure::File { fault } => file(fault),
    }
}

fn storage(cause: StorageCause) -> &'static str {
    match cause {
        StorageCause::DiskFull => t(
            "Le disque est plein : rien n’a été enregistré. Libérez de la place et réessayez.",
            "The disk is full: nothing was saved. Free some space and try again.",
        ),
        StorageCause::ReadOnly => t(
            "Le dossier des données est en lecture seule : rien n’a été enregistré.",
            "The data folder is read-only: nothing was saved.",
        ),
        StorageCause::Busy => t(
            "Un autre programme occupe les données. Réessayez.",
            "Another program is holding the data. Try again.",
        ),
        StorageCause::Newer => t(
            "Ces données viennent d’une version plus récente de Mallette.",
            "This data comes from a newer version of Mallette.",
        ),
        StorageCause::Foreign => t(
            "Ce fichier est la base de données d’un autre programme.",
            "This file is another program’s database.",
        ),
        StorageCause::Damaged => t("Les données sont abîmées.", "The data is damaged."),
        StorageCause::BadValue | StorageCause::Other => {
            t("Les données sont inaccessibles.", "The data cannot be read or written.")
        }
    }
}

fn file(fault: &FileFault) -> String {
    match fault {
        FileFault::Empty => tr!("le fichier est vide", "the file is empty"),
        FileFault::Unreadable { cause } => t(cause.in_french(), cause.to_string()),
        FileFault::Foreign => tr!(
            "ce n’est ni un fichier de Mallette, ni un GCG, un PGN ou un FEN",
            "this is neither a Mallette file nor GCG, PGN or FEN"
        ),
        FileFault::Truncated => tr!("le fichier est tronqué", "the file is truncated"),
        FileFault::Edited { line: Some(line) } => tr!(
            "le fichier est abîmé ou a été modifié, à la ligne {line}",
            "the file is damaged or was edited, at line {line}"
        ),
        FileFault::Edited { line: None } => tr!(
            "le fichier est abîmé ou a été modifié : sa somme de contrôle ne correspond plus",
            "the file is damaged or was edited: its checksum no longer matches"
        ),
        FileFault::Newer { version } => tr!(
            "le fichier vient d’une version plus récente de Mallette (format {version})",
            "the file comes from a newer version of Mallette (format {version})"
        ),
        FileFault::TooDeep { most } => {
            tr!(
                "le fichier imbrique plus de {most} niveaux",
                "the file nests more than {most} levels"
            )
        }
        FileFault::TooManyValues { most } => {
            tr!(
                "le fichier aligne plus de {most} valeurs",
                "the file lists more than {most} values"
            )
        }
        FileFault::BadGame { number, detail } => tr!(
            "la partie {number} du fichier ne suit pas les règles ({detail})",
            "game {number} of the file breaks the rules ({detail})"
        ),
        FileFault::BadEntry { detail } => {
            tr!("le fichier est incohérent ({detail})", "the file is inconsistent ({detail})")
        }
        FileFault::Refused { game, refusal } => {
            let failure = Failure::Refused { refusal: refusal.clone() };
            match games::entry(game).map(|entry| (entry.explain)(failure)) {
                Ok(Stop::Refused(cause)) => cause,
                _ => refusal.to_string(),
            }
        }
        FileFault::NeedsLanguage => tr!(
            "le fichier se lit autrement en français et en anglais : ajoutez --language fr ou --language en",
            "the file reads differently in French and in English: add --language fr or --language en"
        ),
        FileFault::NoSuchFormat { formats } => {
            tr!(
                "Ce jeu s’exporte en .{}.",
                "This game exports as .{}.",
                formats.join(t(" ou .", " or ."))
            )
        }
    }
}

pub fn damage(report: &DamageReport) -> String {
    let parts = report.torn.iter().map(|part| match part {
        Part::Players => t("joueurs", "players"),
        Part::Words => t("mots de la maison et listes", "house words and lists"),
        _ => t("parties", "games"),
    });
    let parts = parts.collect::<Vec<_>>().join(", ");
    let doubt = match report.spare_time.map(Date::of_unix_time) {
        _ if parts.is_empty() => String::new(),
        Some(day) => tr!(
            "\nLa copie de secours du {day} a comblé les trous. Peut manquer ce qui est venu après elle : {parts}.",
            "\nThe spare copy of {day} filled the gaps. What came after it may be missing: {parts}."
        ),
        None => tr!("\nPeuvent être incomplets : {parts}.", "\nThese may be incomplete: {parts}."),
    };
    recovery(&report.recovery) + &doubt
}

pub fn recovery(Recovery { set_aside, recovered, shortened, lost }: &Recovery) -> String {
    tr!(
        "La base de données était abîmée ; elle est gardée sous {set_aside}.\n\
         Parties récupérées : {recovered}, dont {shortened} sans leurs derniers coups. Perdues : au moins {lost}.",
        "The database was damaged; it is kept as {set_aside}.\n\
         Games recovered: {recovered}, of which {shortened} without their last moves. Lost: at least {lost}."
    )
}
