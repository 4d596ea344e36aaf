//! Scripts rely on every command, flag and value that was ever released.

use crate::support::*;
use std::collections::BTreeSet;
use std::{env, fs};

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/surface.txt");

/// Adds a line for the command, each of its arguments, flags and values, and those of its commands.
fn collect(folder: &Folder, command: &str, found: &mut BTreeSet<String>) {
    let help = folder.text(format!("{command} -h").trim_start());
    let mut add = |item: &str| found.insert(format!("jadeseal{command} {item}").trim_end().into());
    add("");
    let (mut section, mut item, mut position, mut inner) = ("", String::new(), 0, Vec::new());
    for line in help.lines().filter(|line| !line.is_empty()) {
        let words: Vec<_> = line.split_whitespace().collect();
        match (section, line.len() - line.trim_start().len()) {
            (_, 0) => section = line,
            ("Commands:", _) if words[0] != "help" => inner.push(format!("{command} {}", words[0])),
            ("Arguments:", 2) => {
                position += 1;
                item = format!("ARGUMENT{position}");
                add(&item);
            }
            ("Options:", 2 | 6) => {
                for flag in words.iter().take_while(|word| word.starts_with('-')) {
                    item = flag.trim_end_matches(',').into();
                    add(&item);
                }
            }
            _ => {}
        }
        let values = line.split_once("[possible values: ").and_then(|it| it.1.split_once(']'));
        for value in values.iter().flat_map(|it| it.0.split(", ")) {
            add(&format!("{item} {value}"));
        }
    }
    inner.iter().for_each(|command| collect(folder, command, found));
}

#[test]
fn nothing_disappears_from_the_command_line() {
    let mut found = BTreeSet::new();
    collect(&Folder::empty(), "", &mut found);
    let recorded: BTreeSet<_> =
        fs::read_to_string(SNAPSHOT).unwrap().lines().map(String::from).collect();
    let gone: Vec<_> = recorded.difference(&found).collect();
    assert!(gone.is_empty(), "these were released, and must keep working: {gone:#?}");
    if env::var_os("JADESEAL_RECORD_SURFACE").is_some() {
        return fs::write(SNAPSHOT, Vec::from_iter(found).join("\n") + "\n").unwrap();
    }
    let new: Vec<_> = found.difference(&recorded).collect();
    assert!(new.is_empty(), "set JADESEAL_RECORD_SURFACE=1 to record these: {new:#?}");
}
