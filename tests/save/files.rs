//! What the player gets from a real folder in each state.

use crate::memory::Memory;
use crate::player::{from_the_future, numbered};
use silverlining::launch::{open_save as open, Threads};
use silverlining::save::{self, encode, Notice, Opened, Save, Saver};
use std::fs::{self, File};
use std::time::Duration;
use tempfile::{tempdir, TempDir};

pub fn open_in(disk: Memory) -> Opened {
    save::open(disk, &Threads)
}

pub fn flushed(saver: &Saver) -> bool {
    saver.flush(Duration::from_secs(60))
}

/// Saves each of these numbers in turn, and closes the game.
pub fn play(opened: Opened, numbers: &[u64]) -> (Option<Save>, Option<Notice>) {
    for &number in numbers {
        opened.saver.submit(numbered(number));
        assert!(flushed(&opened.saver));
    }
    (opened.save, opened.notice)
}

/// A folder that holds save 2, with save 1 before it.
pub fn used_folder() -> TempDir {
    let folder = tempdir().unwrap();
    assert_eq!(play(open(&folder), &[1, 2]), (None, None));
    folder
}

pub fn bytes(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_missing_folder_is_made_and_remade() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("存档 of/a player");
    let opened = open(&folder);
    fs::remove_dir_all(&folder).unwrap();
    play(opened, &[1]);
    assert_eq!(play(open(&folder), &[]), (Some(numbered(1)), None));
}

#[test]
fn each_damaged_file_is_kept() {
    let folder = used_folder();
    let damage = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    damage("save.dat", "first");
    assert_eq!(play(open(&folder), &[3, 4]), (Some(numbered(1)), Some(Notice::Damaged { restored: true })));
    damage("save.old", "second");
    assert_eq!(play(open(&folder), &[5]), (Some(numbered(4)), None));
    damage("save.dat", "third");
    damage("save.old", "");
    assert_eq!(play(open(&folder), &[6, 7]), (None, Some(Notice::Damaged { restored: false })));
    let kept = [1, 2, 3, 4].map(|number| bytes(&folder, &format!("set-aside-{number}.dat")));
    assert_eq!(kept, ["first", "second", "third", ""].map(Vec::from));
}

#[test]
fn a_newer_save_is_untouched_and_play_is_saved_beside_it() {
    let folder = used_folder();
    let (newer, previous) = (from_the_future(encode(&numbered(2))), bytes(&folder, "save.old"));
    fs::write(folder.path().join("save.dat"), &newer).unwrap();
    assert_eq!(play(open(&folder), &[3, 4, 5]), (Some(numbered(1)), Some(Notice::Newer)));
    assert_eq!(play(open(&folder), &[6]), (Some(numbered(5)), Some(Notice::Newer)));
    assert_eq!([bytes(&folder, "save.dat"), bytes(&folder, "save.old")], [newer, previous]);
}

#[test]
fn an_oversized_file_is_set_aside_unread() {
    let folder = used_folder();
    // Sparse, and too large to be read into memory.
    File::create(folder.path().join("save.dat")).unwrap().set_len(1 << 40).unwrap();
    assert_eq!(play(open(&folder), &[3, 4]), (Some(numbered(1)), Some(Notice::Oversized { restored: true })));
    assert_eq!(fs::metadata(folder.path().join("set-aside-1.dat")).unwrap().len(), 1 << 40);
}

#[test]
fn an_unreadable_file_gives_way_only_to_a_readable_one() {
    let folder = used_folder();
    let path = folder.path().join("save.dat");
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    assert_eq!(play(open(&folder), &[3]), (Some(numbered(1)), Some(Notice::Unreadable { restored: true })));
    assert!(folder.path().join("set-aside-1.dat").is_dir());

    let disk = Memory::holding(&[("save.dat", &encode(&numbered(2))), ("save.old", &encode(&numbered(1)))]);
    disk.state().unreadable = vec!["save.dat", "save.old"];
    assert_eq!(play(open_in(disk.clone()), &[8]), (None, Some(Notice::Unreadable { restored: false })));
    assert_eq!(play(open_in(disk.clone()), &[]).0, Some(numbered(8)));
    disk.state().unreadable.push("spare-1.dat");
    assert_eq!(play(open_in(disk.clone()), &[7]), (None, Some(Notice::Unreadable { restored: false })));
    assert_eq!(disk.file("spare-2.dat"), Some(encode(&numbered(7))));
    disk.state().unreadable.extend([".", "spare-2.dat"]);
    assert!(open_in(disk.clone()).saver.is_unsaved());
    assert_eq!(play(open_in(disk.clone()), &[9]), (None, Some(Notice::NotSaving)));
    disk.state().unreadable.clear();
    assert_eq!(play(open_in(disk.clone()), &[]), (Some(numbered(2)), Some(Notice::SpareKept)));
    assert_eq!(disk.file("spare-1.dat"), Some(encode(&numbered(8))));
}

#[test]
fn a_second_instance_writes_nothing() {
    let folder = used_folder();
    let (first, second) = (open(&folder), open(&folder));
    assert!(first.saver.is_saving() && !second.saver.is_saving());
    assert!(!first.saver.is_unsaved() && second.saver.is_unsaved());
    play(first, &[3]);
    assert_eq!(play(second, &[9]), (Some(numbered(2)), Some(Notice::SecondInstance)));
    assert_eq!(play(open(&folder), &[]), (Some(numbered(3)), None));
}
