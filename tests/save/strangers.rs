//! A save that this process did not load or write is never replaced.

use crate::files::{bytes, flushed, open_in, play, used_folder};
use crate::kept::listed;
use crate::memory::Memory;
use crate::player::{from_the_future, numbered};
use silverlining::launch::open_save as open;
use silverlining::save::Reason::{SetAside, Spare};
use silverlining::save::{encode, Notice, Opened, Vault};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

fn slot(folder: &Path) -> [Option<Vec<u8>>; 3] {
    ["save.dat", "save.new", "save.old"].map(|name| fs::read(folder.join(name)).ok())
}

/// The folder now holds save 2, which `running` has never seen.
#[track_caller]
fn assert_gives_way(running: Opened, folder: &Path) {
    let theirs = slot(folder);
    for number in [50, 51, 52] {
        running.saver.submit(numbered(number));
        assert!(flushed(&running.saver) && !running.saver.is_unsaved());
        assert_eq!(running.saver.failure(), Some(Notice::Displaced));
    }
    assert_eq!(listed(&running.saver), [(SetAside, 2)]);
    drop(running);
    assert!(slot(folder) == theirs);
    for notice in [Some(Notice::SpareKept), None] {
        let opened = open(folder);
        assert_eq!((opened.save, opened.notice), (Some(numbered(2)), notice));
        assert_eq!(listed(&opened.saver), [(Spare, 52)]);
    }
}

fn playing_in(folder: &Path) -> Opened {
    let running = open(folder);
    for number in [40, 41] {
        running.saver.submit(numbered(number));
        flushed(&running.saver);
    }
    running
}

#[test]
fn a_folder_that_could_not_be_made_appears_with_a_career() {
    let (parent, real) = (tempdir().unwrap(), used_folder());
    let folder = parent.path().join("blocked");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let running = playing_in(&folder);
    assert!(running.saver.is_unsaved());
    // In one step, since the saver is retrying and would make the folder.
    std::os::unix::fs::symlink(real.path(), parent.path().join("link")).unwrap();
    fs::rename(parent.path().join("link"), &folder).unwrap();
    assert_gives_way(running, &folder);
}

#[test]
fn an_empty_mount_point_is_covered_by_the_real_folder() {
    let (parent, real) = (tempdir().unwrap(), used_folder());
    let folder = parent.path().join("mount");
    let running = playing_in(&folder);
    fs::rename(&folder, parent.path().join("covered")).unwrap();
    fs::rename(real.path(), &folder).unwrap();
    assert_gives_way(running, &folder);
}

#[test]
fn a_sync_tool_puts_another_save_in_place() {
    let folder = tempdir().unwrap();
    let running = playing_in(folder.path());
    fs::write(folder.path().join("save.dat"), encode(&numbered(2))).unwrap();
    assert_gives_way(running, folder.path());
}

#[test]
fn a_backup_of_this_very_run_is_restored() {
    let folder = used_folder();
    let (backup, running) = (bytes(&folder, "save.dat"), playing_in(folder.path()));
    fs::write(folder.path().join("save.dat"), backup).unwrap();
    assert_gives_way(running, folder.path());
}

#[test]
fn files_that_are_rewritten_as_they_were_or_deleted_are_no_reason_to_move() {
    let folder = tempdir().unwrap();
    let (running, path) = (playing_in(folder.path()), |name| folder.path().join(name));
    fs::copy(path("save.dat"), path("copy")).and_then(|_| fs::rename(path("copy"), path("save.dat"))).unwrap();
    fs::remove_file(path("save.old")).and_then(|()| fs::remove_file(path("lock"))).unwrap();
    running.saver.submit(numbered(42));
    assert_eq!((flushed(&running.saver), running.saver.failure()), (true, None));
    assert_eq!(bytes(&folder, "save.dat"), encode(&numbered(42)));
    assert_eq!(open(&folder).notice, Some(Notice::SecondInstance), "the lock is taken again");
}

#[test]
fn a_folder_that_comes_late_may_have_an_instance_of_its_own() {
    let (parent, real) = (tempdir().unwrap(), used_folder());
    let folder = parent.path().join("mount");
    let (late, other) = (playing_in(&folder), open(&real));
    fs::rename(&folder, parent.path().join("covered")).unwrap();
    fs::rename(real.path(), &folder).unwrap();
    late.saver.submit(numbered(49));
    assert_eq!((flushed(&late.saver), late.saver.failure()), (false, Some(Notice::SecondInstance)));
    assert!(late.saver.is_unsaved() && !folder.join("spare-1.dat").exists());
    drop(other);
    assert_gives_way(late, &folder);
}

#[test]
fn a_save_that_arrives_under_any_name_after_any_step_is_left_where_it_is() {
    for theirs in [encode(&numbered(2)), from_the_future(encode(&numbered(2)))] {
        for (name, step) in
            ["save.dat", "save.new", "save.old"].into_iter().flat_map(|name| (1..=8).map(move |n| (name, n)))
        {
            let disk = Memory::holding(&[("save.dat", &encode(&numbered(40))), ("save.old", &encode(&numbered(39)))]);
            let mut vault = Vault::open(disk.clone()).vault.unwrap();
            let steps = disk.state().steps;
            disk.state().arrival = Some((steps + step, name, theirs.clone()));
            (41..45).for_each(|number| vault.write(&numbered(number)).unwrap());
            assert!(disk.file(name).as_ref() == Some(&theirs), "{name} after step {step}");
            assert_eq!(disk.file("spare-1.dat"), Some(encode(&numbered(44))));
        }
    }
}

#[test]
fn a_save_that_cannot_be_read_just_now_is_not_written_over() {
    let disk = Memory::holding(&[("save.dat", &encode(&numbered(1)))]);
    let saver = open_in(disk.clone()).saver;
    disk.state().unreadable = vec!["save.dat"];
    saver.submit(numbered(2));
    assert!(!flushed(&saver) && saver.is_unsaved());
    assert_eq!(disk.file("save.dat"), Some(encode(&numbered(1))));
    disk.state().unreadable.clear();
    assert_eq!((flushed(&saver), saver.failure()), (true, None));
    assert_eq!(disk.file("save.dat"), Some(encode(&numbered(2))));
}

#[test]
fn a_repair_that_is_late_does_not_set_aside_the_save_that_came_since() {
    let disk = Memory::holding(&[("save.dat", b"damaged")]);
    disk.fail_after(0);
    let opened = open_in(disk.clone());
    disk.put("save.dat", &encode(&numbered(2)));
    disk.mend();
    play(opened, &[40]);
    assert_eq!(play(open_in(disk), &[]), (Some(numbered(2)), Some(Notice::SpareKept)));
}

#[test]
fn each_mishap_has_a_spare_of_its_own() {
    let disk = Memory::holding(&[("save.dat", &encode(&numbered(1)))]);
    let opened = open_in(disk.clone());
    disk.put("save.dat", &encode(&numbered(2)));
    opened.saver.submit(numbered(10));
    assert!(flushed(&opened.saver));
    // Another device, on the same synced folder, had the same trouble.
    disk.put("spare-1.dat", &encode(&numbered(20)));
    play(opened, &[11]);
    assert_eq!(play(open_in(disk.clone()), &[]).1, Some(Notice::SpareKept));

    disk.state().unreadable = vec!["save.dat"];
    assert_eq!(play(open_in(disk.clone()), &[30, 31]).0, None, "play does not go on in a spare that was closed");
    disk.state().unreadable.clear();
    let opened = open_in(disk);
    assert_eq!((opened.save, opened.notice), (Some(numbered(2)), Some(Notice::SpareKept)));
    assert_eq!(listed(&opened.saver), [(Spare, 31), (Spare, 11), (Spare, 20)]);
}
