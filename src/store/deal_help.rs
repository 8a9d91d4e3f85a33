//! The help that the player has had with a deal, in any try and any window: a file for each deal.

use std::collections::BTreeSet;

use super::format::{Fields, Format};
use crate::document::{Document, SizeLimit, Version};
use crate::game::Help;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealHelp(pub BTreeSet<Help>);

impl Format for DealHelp {
    const VERSION: Version = Version(1);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        document.require("help").map(Self)
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put("help", &self.0)
    }
}
