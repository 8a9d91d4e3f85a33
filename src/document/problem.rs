/// Something wrong at one place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    /// With the fields that it lies within, as in `rank: size`.
    pub field: Option<String>,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Empty,
    NoOpeningBracket,
    CutOff,
    TooManyFields,
    RepeatedField,
    NotAField,
    UnknownField(String),
    Missing,
    /// With its place, from 1.
    BadStep(usize),
    DoesNotWin,
    NoSuchDeck(String),
    TooManyMarks(usize),
    NotDealt,
    /// With the parser's own account of it.
    Unparsed(String),
}

/// The start of something from a file, which may hold anything: enough to find it by.
pub fn excerpt(text: impl ToString) -> String {
    text.to_string().chars().filter(|c| !c.is_control()).take(160).collect()
}
