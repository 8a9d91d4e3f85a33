//! How the player has been shown the answer to a deal: a file for each such deal.

use std::collections::BTreeSet;

use super::format::{Fields, Format};
use super::{Fault, Folder};
use crate::document::{Document, SizeLimit, Version};
use crate::game::{DealKey, Help};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealHelp(pub BTreeSet<Help>);

impl DealHelp {
    /// A file may name other kinds of help too, which belong to the tries that had them.
    pub fn read(folder: &Folder, deal: DealKey) -> (BTreeSet<Help>, Option<Fault>) {
        let loaded = folder.load::<Self>(&folder.deal_help(deal));
        let fault = folder.repair(&loaded);
        let all = loaded.value.into_iter().flat_map(|Self(help)| help);
        (all.filter(|help| help.shows_answer()).collect(), fault)
    }
}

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
