use unicode_bidi::ParagraphBidiInfo;

/// One line with its words from left to right. egui joins the letters of a Hebrew or Arabic word
/// as they are read, but sets every word to the right of the last.
pub fn left_to_right(line: &str) -> String {
    let paragraph = ParagraphBidiInfo::new(line, None);
    if !paragraph.has_rtl() {
        return line.to_owned();
    }
    let (levels, runs) = paragraph.visual_runs(0..line.len());
    let words = |run: std::ops::Range<usize>| match levels[run.start].is_rtl() {
        true => Vec::from_iter(line[run].rsplit(' ')).join(" "),
        false => line[run].to_owned(),
    };
    runs.into_iter().map(words).collect()
}

#[test]
fn only_words_that_run_from_right_to_left_change_places() {
    assert_eq!(left_to_right("ים כחול"), "כחול ים");
    assert_eq!(left_to_right("Add بحر أزرق 2 now"), "Add 2 أزرق بحر now");
    assert_eq!(left_to_right("Blue sea"), "Blue sea");
}
