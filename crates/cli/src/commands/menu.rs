//! What `mallette-cli` shows without a command.

use super::{daily, games, progress, stats};
use crate::console::pick;
use crate::games::{ENTRIES, Entry, title};
use crate::output::{self, note};
use crate::{Console, Result, Stop, out, t, tr, usage};

#[derive(Clone, Copy)]
enum Choice {
    Play(&'static Entry),
    Resume,
    Daily,
    Games,
    Stats,
    Rules,
    Quit,
}

pub fn run(console: &Console) -> Result<()> {
    loop {
        let choices = choices(console)?;
        out!("\nMallette")?;
        output::lines(
            (1..).zip(&choices).map(|(number, (_, label))| format!("{number:3}  {label}")),
        )?;
        let reply = console.line(t("Votre choix :", "Your choice:"))?;
        if reply.is_empty() {
            continue;
        }
        let labels: Vec<_> = choices.iter().map(|(_, label)| label.as_str()).collect();
        match pick(&reply, &labels).and_then(|index| follow(choices[index].0, console)) {
            Err(Stop::Refused(cause)) => note(&cause),
            outcome => outcome?,
        }
    }
}

fn choices(console: &Console) -> Result<Vec<(Choice, String)>> {
    let mut choices: Vec<_> =
        ENTRIES.iter().map(|entry| (Choice::Play(entry), entry.title().to_owned())).collect();
    choices.extend([
        (Choice::Daily, tr!("Défis du jour", "Daily challenges")),
        (Choice::Games, tr!("Parties", "Games")),
        (Choice::Stats, tr!("Statistiques et progrès", "Statistics and progress")),
        (Choice::Rules, tr!("Règles", "Rules")),
    ]);
    if let Some(row) = games::latest(console)? {
        let label =
            tr!("Reprendre : {} ({})", "Resume: {} ({})", title(&row.game), games::players(&row));
        choices.push((Choice::Resume, label));
    }
    choices.push((Choice::Quit, tr!("Quitter", "Quit")));
    Ok(choices)
}

fn follow(choice: Choice, console: &Console) -> Result<()> {
    match choice {
        Choice::Play(entry) => {
            let no_flags = (entry.play_command)().try_get_matches_from([entry.id]);
            (entry.start)(&no_flags.map_err(usage::stop)?, console)
        }
        Choice::Resume => games::resume(None, console),
        Choice::Games => {
            games::list(&games::Flags::default(), console)?;
            let question = t("Ouvrir la partie numéro", "Open game number");
            let number =
                |reply: &str| reply.parse().map_err(|_| crate::console::not_understood(reply));
            let id = console.ask_with(question, t("aucune", "none"), number)?;
            id.map_or(Ok(()), |id| games::resume(Some(id), console))
        }
        Choice::Daily => daily::run(daily::Flags::default(), console),
        Choice::Stats => {
            stats::run(&stats::Flags::default(), console)?;
            progress::run(&progress::Flags::default(), console)
        }
        Choice::Rules => {
            let titles: Vec<_> = ENTRIES.iter().map(|entry| entry.title()).enumerate().collect();
            let index = console.choose(None, t("Jeu", "Game"), &titles, 0)?;
            out!("\n{}", (ENTRIES[index].pages)())
        }
        Choice::Quit => Err(Stop::Quit),
    }
}
