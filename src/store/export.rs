use std::io::{self, Write};

use jiff::tz::TimeZone;

use crate::game::Record;

/// Scripts depend on these. New columns go at the end.
const COLUMNS: [&str; 10] = [
    "finished",
    "game",
    "deal",
    "kind",
    "result",
    "cards_home",
    "moves",
    "seconds",
    "undos",
    "help",
];

/// Writes records as CSV with a header. Times are local, with their offset from UTC.
pub fn write_csv(records: &[Record], out: impl Write) -> io::Result<()> {
    let zone = TimeZone::system();
    let mut csv = csv::Writer::from_writer(out);
    let mut write = |row: [&str; COLUMNS.len()]| {
        csv.write_record(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    write(COLUMNS)?;
    for record in records {
        write([
            &record
                .finished
                .to_zoned_datetime(zone.clone())
                .strftime("%Y-%m-%dT%H:%M:%S%:z")
                .to_string(),
            &record.variant.to_string(),
            &record.deal.to_string(),
            record.origin.kind().key(),
            record.outcome.key(),
            &record.cards_home.to_string(),
            &record.moves.to_string(),
            &record.seconds.to_string(),
            &record.undos.to_string(),
            &record.help_keys(),
        ])?;
    }
    csv.flush()
}
