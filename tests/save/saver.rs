//! The saver, with a thread and without, on slow and failing disks.

use crate::files::{flushed, open_in};
use crate::memory::Memory;
use crate::player::numbered;
use silverlining::foil::Tool;
use silverlining::foil::{Foil, Piece, Scratches};
use silverlining::launch::NoThreads;
use silverlining::platform::{Clock, Workers};
use silverlining::rules::catalogue::Catalogue;
use silverlining::save::{self, encode, Notice, Save, Saver};
use std::io::ErrorKind;
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[test]
fn submitting_never_waits_for_the_disk_and_the_newest_wins() {
    let disk = Memory::new(0);
    let saver = open_in(disk.clone()).saver;
    let stalled = disk.state();
    let steps_before = stalled.steps;
    assert!((1..=100).all(|number| saver.submit(numbered(number)) == number));
    assert!(!saver.flush(Duration::from_millis(20)));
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
        assert!(saver.is_unsaved());
        disk.mend();
        let mut watch = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
        assert!(watch.any(|_| saver.failure().is_none()) && !saver.is_unsaved());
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
    assert!(saver.flush(Duration::ZERO) && !saver.is_unsaved());
}

#[test]
fn later_scratches_go_to_their_own_save_and_never_to_the_next() {
    let mut foil = Foil::new(&Catalogue::shipped().tickets[0], &Scratches::default());
    let piece = Piece { brush: Tool::Key.into(), cell: None, from: [400, 1400], to: [1200, 1800] };
    foil.scratch(piece);
    let scratched =
        |number| Save { scratches: Scratches { pieces: vec![piece], ..Default::default() }, ..numbered(number) };

    let disk = Memory::holding(&[("save.dat", &encode(&numbered(1)))]);
    let saver = open_in(disk.clone()).saver;
    saver.amend(foil.scratches());
    assert!(flushed(&saver));
    assert_eq!(disk.file("save.dat"), Some(encode(&scratched(1))));

    let stalled = disk.state();
    saver.submit(numbered(2));
    saver.amend(foil.scratches());
    saver.replace(numbered(3));
    drop(stalled);
    assert!(flushed(&saver));
    assert_eq!(disk.file("replaced-1.dat"), Some(encode(&scratched(2))));
    assert_eq!(disk.file("save.dat"), Some(encode(&numbered(3))));
}

#[derive(Default)]
struct SetClock(Mutex<Duration>);

impl Clock for SetClock {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }

    fn today(&self) -> i32 {
        0
    }
}

#[test]
fn with_no_threads_a_write_follows_its_frame_and_settles_only_once_it_would_survive() {
    let (disk, workers) = (Memory::new(0), NoThreads::new(Arc::new(SetClock::default())));
    let saver = save::open(disk.clone(), &workers).saver;
    let survivor = || disk.after_power_cut().file("save.dat");
    saver.submit(numbered(1));
    let revision = saver.submit(numbered(2));
    assert_eq!((saver.settled(), disk.file("save.dat")), (0, None));
    assert_eq!(workers.catch_up(), None);
    assert_eq!((saver.settled(), survivor(), disk.file("save.old")), (revision, Some(encode(&numbered(2))), None));

    saver.submit(numbered(3));
    assert!(saver.flush(Duration::ZERO) && survivor() == Some(encode(&numbered(3))));
    saver.submit(numbered(4));
    drop(saver);
    assert_eq!(survivor(), Some(encode(&numbered(4))));
}

#[test]
fn with_no_threads_a_failed_write_is_retried_by_the_clock() {
    let (disk, clock) = (Memory::new(0), Arc::new(SetClock::default()));
    let workers = NoThreads::new(clock.clone());
    let saver = save::open(disk.clone(), &workers).saver;
    disk.fail_after(0);
    saver.submit(numbered(1));
    for seconds in [0.5, 1., 2., 4., 8., 16., 30., 30.] {
        let delay = Duration::from_secs_f32(seconds);
        assert_eq!(workers.catch_up(), Some(delay));
        let steps = disk.state().steps;
        *clock.0.lock().unwrap() += delay / 2;
        assert_eq!((workers.catch_up(), disk.state().steps), (Some(delay / 2), steps), "it tries too soon");
        *clock.0.lock().unwrap() += delay / 2;
    }
    disk.mend();
    assert_eq!((workers.catch_up(), saver.is_unsaved()), (None, false));
    assert_eq!(disk.file("save.dat"), Some(encode(&numbered(1))));
}

#[test]
fn closing_tries_a_failed_write_once_more() {
    let (disk, workers) = (Memory::new(0), NoThreads::new(Arc::new(SetClock::default())));
    let saver = save::open(disk.clone(), &workers).saver;
    disk.fail_after(0);
    saver.submit(numbered(1));
    assert!(!flushed(&saver));
    disk.mend();
    drop(saver);
    assert_eq!(disk.file("save.dat"), Some(encode(&numbered(1))));
}
