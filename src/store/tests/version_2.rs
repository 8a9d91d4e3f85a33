//! What was stored with levels, daily deals and kept moves must open whole in every later release.

use jiff::civil::date;

use super::{copy_of_fixture, open, warnings};
use crate::game::{DealKind, Help, Medal};
use crate::store::{Results, Tip, read_finished_moves};
use crate::theme::{Back, Fit, PictureStyle};

#[test]
fn every_file_of_version_2_opens_whole() {
    let (_home, folder) = copy_of_fixture("version-2");
    let mut store = open(&folder);
    let settings = store.load_settings();
    let style = PictureStyle { fit: Fit::Tile, dim: 40.try_into().unwrap() };
    assert_eq!(
        (&settings.back, settings.pictures.values().next()),
        (&Back::Of("midnight".to_owned().try_into().unwrap()), Some(&style))
    );
    assert_eq!(
        (settings.new_deals, settings.tips_left),
        (DealKind::Medium, Some(vec![Tip::Waste]))
    );
    let ready = store.claim_ready_deals().0;
    assert_eq!(
        Vec::from_iter(ready.iter().map(|setup| setup.origin.kind())),
        [DealKind::Daily; 2],
        "its Medium deals may be those of 1.0.0"
    );

    assert_eq!(ready[0].origin.date(), Some(date(2026, 12, 25)));

    let games = store.shelf().games();
    let daily = games.iter().find(|game| game.setup().origin.date().is_some()).unwrap();
    assert_eq!((games.len(), daily.setup().origin.date()), (2, Some(date(2026, 12, 8))));
    assert_eq!(
        (daily.move_count(), daily.history().can_redo(), daily.tally().elapsed.as_millis()),
        (1, true, 3192)
    );

    let records = Results::read(&folder).records;
    let [won, lost] = records.as_slice() else { panic!("{records:?}") };
    assert_eq!(
        (won.is_win(), won.origin.kind(), won.origin.date()),
        (true, DealKind::Daily, Some(date(2026, 12, 25)))
    );
    assert_eq!((lost.origin.kind(), &lost.help), (DealKind::Medium, &[Help::Review].into()));
    assert_eq!(Medal::of(won), Some(Medal::Gold));
    let [won, lost] = [won, lost].map(|record| read_finished_moves(&folder, record).0.unwrap());
    assert_eq!((won.position().is_won(), lost.line().len()), (true, 55));
    assert_eq!(warnings(&store), "");
}
