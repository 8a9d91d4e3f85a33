use std::io::Write;

use super::common::{Failure, remark};
use crate::store::{Folder, Results, write_csv};

pub fn run(out: &mut impl Write) -> Result<(), Failure> {
    let results = Results::read(&Folder::standard());
    results.faults.iter().for_each(|fault| remark(format_args!("warning: {fault}")));
    Ok(write_csv(&results.records, out)?)
}
