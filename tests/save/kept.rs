//! Every career in the folder can be listed and restored.

use crate::files::{bytes, flushed, open_in, play, used_folder};
use crate::memory::Memory;
use crate::player::{from_the_future, numbered};
use rand::{RngExt, SeedableRng};
use silverlining::launch::open_save as open;
use silverlining::rules::Random;
use silverlining::save::Reason::{self, Replaced, SetAside, Spare};
use silverlining::save::{decode, encode, Kept, Notice, Saver, Vault};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::time::{Duration, UNIX_EPOCH};

/// Each kept career's reason and number.
pub fn listed(saver: &Saver) -> Vec<(Reason, u64)> {
    saver.kept().iter().map(|kept| (kept.reason, kept.save.career.dealt)).collect()
}

#[test]
fn each_import_keeps_the_save_that_it_replaces() {
    let folder = used_folder();
    let opened = open(&folder);
    assert_eq!(listed(&opened.saver), []);
    opened.saver.replace(numbered(10));
    opened.saver.submit(numbered(11));
    opened.saver.replace(numbered(20));
    assert_eq!(listed(&opened.saver), [(Replaced, 11), (Replaced, 2)]);
    play(opened, &[21, 22]);
    assert_eq!(decode(&bytes(&folder, "replaced-1.dat")), Ok(numbered(2)));
    assert_eq!(listed(&open(&folder).saver), [(Replaced, 11), (Replaced, 2)]);
}

#[test]
fn any_run_of_imports_and_restores_leaves_each_career_listed_once_in_one_file() {
    let (folder, mut random) = (used_folder(), Random::seed_from_u64(1));
    // The career in play, and then the others, latest first.
    let (mut saver, mut careers) = (open(&folder).saver, vec![2]);
    for _ in 0..100 {
        let mut save = numbered(random.random_range(2..7));
        save.settings.sound = random.random_range(0..=100);
        careers.retain(|&number| number != save.career.dealt);
        careers.insert(0, save.career.dealt);
        saver.replace(save);
        match random.random_range(0..3) {
            0 => assert!(flushed(&saver)),
            1 => {
                drop(saver);
                saver = open(&folder).saver;
            }
            _ => {}
        }
        assert_eq!(listed(&saver), careers[1..].iter().map(|&number| (Replaced, number)).collect::<Vec<_>>());
    }
    drop(saver);
    let names = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    assert_eq!(names.filter(|name| name.starts_with("replaced")).count(), 5);
}

#[test]
fn a_copy_without_its_scratches_does_not_take_the_place_of_the_file_that_has_them() {
    let (disk, mut scratched) = (Memory::new(0), numbered(1));
    scratched.keep_album_scratches("lucky-clover", &scratched.scratches.clone());
    let saver = open_in(disk.clone()).saver;
    for save in [scratched.clone(), numbered(1), numbered(2)] {
        saver.replace(save);
    }
    assert!(flushed(&saver));
    assert_eq!((listed(&saver), disk.file("replaced-1.dat")), (vec![(Replaced, 1)], Some(encode(&scratched))));
}

#[test]
fn a_power_cut_at_any_step_of_a_restore_loses_no_career() {
    let [one, two, three] = [1, 2, 3].map(|number| encode(&numbered(number)));
    for (seed, steps) in (0..40).flat_map(|seed| (0..10).map(move |steps| (seed, steps))) {
        let disk = Memory::holding(&[
            ("save.dat", &one),
            ("replaced-1.dat", &one),
            ("replaced-2.dat", &two),
            ("spare-1.dat", &three),
        ]);
        disk.state().random = Random::seed_from_u64(seed);
        let mut vault = Vault::open(disk.clone()).vault.unwrap();
        disk.fail_after(steps);
        let _ = vault.keep(&numbered(1)).and_then(|()| vault.write(&numbered(2)));
        let opened = open_in(disk.after_power_cut());
        opened.saver.replace(numbered(4));
        assert!(flushed(&opened.saver));
        let careers: BTreeSet<u64> = listed(&opened.saver).into_iter().map(|(_, number)| number).collect();
        assert_eq!(careers, [1, 2, 3].into(), "seed {seed}, step {steps}");
    }
}

#[test]
fn every_kind_is_listed_newest_first_without_what_is_unreadable_equal_or_in_play() {
    let folder = used_folder();
    let files = [
        ("replaced-7.dat", encode(&numbered(10))),
        ("spare-4.old", encode(&numbered(11))),
        ("set-aside-2.dat", encode(&numbered(12))),
        ("save (conflicted copy).dat", encode(&numbered(13))),
        ("replaced-4294967295.dat", encode(&numbered(14))),
        ("spare-2.dat", encode(&numbered(10))),
        ("replaced-2.dat", encode(&numbered(2))),
        ("set-aside-1.dat", b"damaged".into()),
        ("spare-3.dat", from_the_future(encode(&numbered(15)))),
    ];
    for (day, (name, bytes)) in (1..).zip(files) {
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(UNIX_EPOCH + Duration::from_secs(day * 86_400))
            .unwrap();
    }
    let saver = open(&folder).saver;
    let others = [(Spare, 10), (Replaced, 14), (SetAside, 13), (SetAside, 12), (Spare, 11)];
    assert_eq!(listed(&saver), others);
    saver.replace(numbered(3));
    assert!(flushed(&saver));
    assert_eq!(listed(&saver), [&[(Replaced, 2)], &others[..]].concat());
}

#[test]
fn a_spare_that_release_0_1_0_wrote_is_played_on_and_then_listed() {
    let spare = include_bytes!("../fixtures/format-1/spare-1.dat");
    let (save, disk) = (decode(spare).unwrap(), Memory::holding(&[("spare-1.dat", spare)]));
    disk.put("save.dat", &from_the_future(encode(&numbered(2))));
    assert_eq!(play(open_in(disk.clone()), &[]), (Some(save.clone()), Some(Notice::Newer)));
    disk.put("save.dat", &encode(&numbered(2)));
    let opened = open_in(disk);
    assert_eq!((opened.notice, &*opened.saver.kept()), (Some(Notice::SpareKept), &[Kept { reason: Spare, save }][..]));
}

#[test]
fn the_notice_of_a_spare_waits_for_a_start_with_no_other_and_needs_another_career() {
    let [one, two] = [1, 2].map(|number| encode(&numbered(number)));
    let disk = Memory::holding(&[("save.dat", b"damaged"), ("save.old", &one), ("spare-1.dat", &two)]);
    for notice in [Some(Notice::Damaged { restored: true }), Some(Notice::SpareKept), None] {
        assert_eq!(open_in(disk.clone()).notice, notice);
    }
    assert_eq!(open_in(Memory::holding(&[("save.dat", &one), ("spare-1.dat", &one)])).notice, None);
}

#[test]
fn an_import_can_be_undone_on_a_full_disk_and_in_a_second_instance() {
    let (disk, folder) = (Memory::holding(&[("save.dat", &encode(&numbered(2)))]), used_folder());
    let (full, _first, second) = (open_in(disk.clone()), open(&folder), open(&folder));
    disk.fail_after(0);
    for saver in [full.saver, second.saver] {
        saver.submit(numbered(3));
        saver.replace(numbered(10));
        flushed(&saver);
        assert!(saver.is_unsaved());
        assert_eq!(listed(&saver), [(Replaced, 3)]);
        saver.replace(saver.kept()[0].save.clone());
        assert_eq!(listed(&saver), [(Replaced, 10)]);
    }
}

#[test]
fn the_list_is_there_while_the_disk_stands_still() {
    let disk = Memory::holding(&[("save.dat", &encode(&numbered(2))), ("replaced-1.dat", &encode(&numbered(1)))]);
    let saver = open_in(disk.clone()).saver;
    let stalled = disk.state();
    saver.replace(numbered(3));
    assert_eq!(listed(&saver), [(Replaced, 2), (Replaced, 1)]);
    drop(stalled);
}

#[test]
fn another_career_beside_the_save_is_set_aside_unless_it_is_kept_already() {
    let mut other = numbered(7);
    other.career.seed += 1;
    let (ours, other) = (encode(&numbered(2)), encode(&other));
    for name in ["save.old", "save.new"] {
        let disk = Memory::holding(&[("save.dat", &ours), (name, &other)]);
        let opened = open_in(disk.clone());
        assert_eq!(listed(&opened.saver), [(SetAside, 7)]);
        assert_eq!(play(opened, &[3, 4]), (Some(numbered(2)), None));
        assert_eq!(listed(&open_in(disk).saver), [(SetAside, 7)]);
    }
    let disk = Memory::holding(&[("save.dat", &ours), ("save.old", &other), ("replaced-1.dat", &other)]);
    assert_eq!((listed(&open_in(disk.clone()).saver), disk.file("set-aside-1.dat")), (vec![(Replaced, 7)], None));
}
