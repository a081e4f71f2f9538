//! `groundfall scores`

use std::io::{self, Write};
use std::process::ExitCode;

use groundfall::notice::Notice;
use groundfall::replay::Summary;
use groundfall::storage::{Folders, Store};
use groundfall::text::printable;
use groundfall::words::Words;
use serde_json::json;

use super::output::{Fallible, complain, notes};

pub fn scores(folders: Folders, json: bool) -> Fallible {
    let (mut store, words) = (Store::new(folders), Words::default());
    store.refresh();
    let report = store.take_report();
    report.notices.iter().for_each(|notice| complain(&notice.text(&words)));
    if report.notices.iter().any(|notice| matches!(notice, Notice::CannotList { .. })) {
        return Ok(ExitCode::FAILURE);
    }
    let (tables, mut out) =
        (report.archive.unwrap_or_default().tables, io::BufWriter::new(io::stdout()));
    if tables.is_empty() && !json {
        writeln!(out, "No scores yet.")?;
    }
    for (table, runs) in tables {
        if !json {
            writeln!(out, "{}", table.title(&words))?;
        }
        for (place, run) in (1..).zip(runs) {
            let (summary, file) = (&run.summary, run.path.display().to_string());
            let Summary { setup, score, wave, .. } = summary;
            if json {
                let line = json!({
                    "mode": setup.mode, "difficulty": setup.difficulty, "players": setup.players.count(),
                    "place": place, "score": score, "wave": wave.0, "date": summary.date().to_string(),
                    "outcome": summary.outcome, "ranked": summary.is_ranked(), "notes": notes(summary), "replay": file,
                    "edition": summary.edition, "cannon": setup.cannons[0], "threat": setup.threat, "name": summary.name(),
                });
                writeln!(out, "{line}")?;
            } else {
                let threat = (setup.threat.0 > 0).then(|| format!("Threat {}", setup.threat.0));
                let name = Some(printable(summary.name())).filter(|name| !name.is_empty());
                let facts = Vec::from_iter(name.into_iter().chain(threat).chain(notes(summary)));
                let rest = [facts.join(", "), printable(&file)].join("  ");
                writeln!(
                    out,
                    "{place:4}. {:>11}  wave {:<3} {}  {}",
                    words.grouped(*score),
                    wave.0,
                    summary.date(),
                    rest.trim_start()
                )?;
            }
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
