//! The saver's thread, on slow and failing disks.

use crate::files::flushed;
use crate::memory::Memory;
use crate::player::numbered;
use silverlining::foil::Tool;
use silverlining::foil::{Foil, Scratches, Stroke};
use silverlining::rules::catalogue::Catalogue;
use silverlining::save::{encode, open_in, Notice, Save, Saver};
use std::io::ErrorKind;
use std::time::{Duration, Instant};

#[test]
fn submitting_never_waits_for_the_disk_and_the_newest_wins() {
    let disk = Memory::new(0);
    let saver = open_in(disk.clone()).saver;
    let stalled = disk.state();
    let steps_before = stalled.steps;
    assert!((1..=100).all(|number| saver.submit(numbered(number)) == number));
    assert!(!saver.flush(Instant::now() + Duration::from_millis(20)));
    assert_eq!((saver.settled(), saver.failure()), (0, None));
    drop(stalled);
    assert!(flushed(&saver) && saver.settled() == 100);
    assert_eq!(disk.after_power_cut().file("save.dat"), Some(encode(&numbered(100))));
    assert!(disk.state().steps - steps_before <= 8, "two writes at most");
}

#[test]
fn a_failing_disk_is_reported_and_retried_unprompted() {
    for (error, notice) in
        [(ErrorKind::StorageFull, Notice::DiskFull), (ErrorKind::ReadOnlyFilesystem, Notice::CannotWrite)]
    {
        let disk = Memory::holding(&[("save.dat", &encode(&numbered(1)))]);
        let saver = open_in(disk.clone()).saver;
        disk.state().error = error;
        disk.fail_after(0);
        let revision = saver.replace(numbered(2));
        assert!(!flushed(&saver));
        assert_eq!((saver.settled(), saver.failure()), (revision, Some(notice)));
        disk.mend();
        let mut watch = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
        assert!(watch.any(|_| saver.failure().is_none()));
        assert_eq!(
            ["replaced-1.dat", "save.dat"].map(|name| disk.file(name)),
            [1, 2].map(|n| Some(encode(&numbered(n))))
        );
    }
}

#[test]
fn closing_writes_what_is_left_and_a_flush_alone_writes_nothing() {
    let disk = Memory::holding(&[("save.dat", &encode(&numbered(1)))]);
    let saver = open_in(disk.clone()).saver;
    assert!(flushed(&saver) && disk.file("save.old").is_none());
    saver.submit(numbered(2));
    drop(saver);
    assert_eq!(disk.file("save.dat"), Some(encode(&numbered(2))));
}

#[test]
fn a_practice_table_settles_at_once() {
    let saver = Saver::none();
    assert_eq!(saver.submit(numbered(1)), saver.settled());
    assert!(saver.flush(Instant::now()));
}

#[test]
fn later_scratches_go_to_their_own_save_and_never_to_the_next() {
    let mut foil = Foil::new(&Catalogue::shipped().tickets[0], &Scratches::default());
    foil.scratch(Tool::Key, None, [400, 1400], [1200, 1800]);
    let stroke = Stroke { tool: Tool::Key, cell: None, points: vec![[400, 1400], [1200, 1800]] };
    let scratched =
        |number| Save { scratches: Scratches { strokes: vec![stroke.clone()], opened: vec![] }, ..numbered(number) };

    let disk = Memory::holding(&[("save.dat", &encode(&numbered(1)))]);
    let saver = open_in(disk.clone()).saver;
    saver.amend(foil.trace());
    assert!(flushed(&saver));
    assert_eq!(disk.file("save.dat"), Some(encode(&scratched(1))));

    let stalled = disk.state();
    saver.submit(numbered(2));
    saver.amend(foil.trace());
    saver.replace(numbered(3));
    drop(stalled);
    assert!(flushed(&saver));
    assert_eq!(disk.file("replaced-1.dat"), Some(encode(&scratched(2))));
    assert_eq!(disk.file("save.dat"), Some(encode(&numbered(3))));
}
