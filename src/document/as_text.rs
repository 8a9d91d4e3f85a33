//! Stores a value as the text that players see and type.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

pub fn deserialize<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

/// For a value that is read on its own, not as the field of a struct.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "T: Display + FromStr<Err: Display>")]
pub struct Text<T>(#[serde(with = "self")] pub T);
