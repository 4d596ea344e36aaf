//! The shell examples of the manual and the READMEs. A page's run in order, in an empty folder.
//!
//! A block runs if it is marked `sh` or `console` and one of its commands is `jadeseal`. To show such
//! a block without running it, mark it `bash`.

use crate::support::*;
use std::path::Path;
use std::process::Output;
use std::{env, fs};

const TOP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn shell(folder: &Folder, script: &str) -> Output {
    let ours = Path::new(env!("CARGO_BIN_EXE_jadeseal")).parent().unwrap();
    let path = format!("{}:{}", ours.display(), env::var("PATH").unwrap());
    folder.program("bash", "-euo pipefail -c").arg(script).env("PATH", path).output().unwrap()
}

fn calls_jadeseal(block: &&str) -> bool {
    let mut commands = block.split(['\n', '|', ';', '&']);
    commands.any(|command| command.trim_start_matches(['$', ' ']).starts_with("jadeseal "))
}

/// An `sh` block must succeed. In a `console` block, each command must print what follows it.
/// Gives the number of blocks that ran.
pub fn run_examples(page: &Path) -> usize {
    let (text, folder) = (fs::read_to_string(page).unwrap(), Folder::empty());
    let mut count = 0;
    for block in text.split("```").skip(1).step_by(2).filter(calls_jadeseal) {
        println!("{}:\n{block}", page.display());
        if let Some(script) = block.strip_prefix("sh\n") {
            succeeded(shell(&folder, script));
        } else if let Some(session) = block.strip_prefix("console") {
            for exchange in session.split("\n$ ").skip(1) {
                let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let printed = String::from_utf8(shell(&folder, command).stdout).unwrap();
                assert_eq!(printed.trim_end(), shown.trim_end(), "{command}");
            }
        } else {
            continue;
        }
        count += 1;
    }
    count
}

#[test]
fn the_examples_run() {
    let top = fs::read_dir(TOP).unwrap().map(|entry| entry.unwrap().path());
    let readmes =
        top.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("README"));
    let pages = ["batches", "cli", "doctor", "from-openssl", "pki", "seal", "sm4", "zuc", "ff1"];
    let pages = pages.into_iter().chain(["sm9", "doctor.zh", "from-openssl.zh"]);
    for page in readmes.chain(pages.map(|name| Path::new(TOP).join(format!("docs/{name}.md")))) {
        assert!(run_examples(&page) > 0, "{} has no examples", page.display());
    }
}
