//! A move's result shows once the move is on the disk: no sooner, or killing the game would undo it, and no later.

use crate::careers::{best_move, holding, ticket, CATALOGUE};
use crate::player::Player;
use silverlining::launch::{open_save, Disk, Threads};
use silverlining::platform::{Listed, Storage};
use silverlining::rules::mechanics::Move;
use silverlining::save::{self, Notice, Save};
use silverlining::session::Session;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Writes wait while the test holds the gate.
struct Gated {
    disk: Disk,
    gate: Arc<Mutex<()>>,
}

impl Storage for Gated {
    fn claim(&mut self) -> io::Result<()> {
        self.disk.claim()
    }

    fn list(&mut self) -> io::Result<Vec<Listed>> {
        self.disk.list()
    }

    fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        self.disk.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        drop(self.gate.lock());
        self.disk.write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.disk.rename(from, to)
    }

    fn sync_names(&mut self) -> io::Result<()> {
        self.disk.sync_names()
    }
}

/// Frames follow each other with no pause, so a write nearly always ends in the middle of one.
fn run_until_rest(player: &mut Player) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while player.busy {
        assert!(Instant::now() < deadline, "the game never rests");
        player.frame(&[], 5.);
    }
}

#[test]
fn a_move_shows_when_it_is_written_with_no_further_touch() {
    let (folder, gate) = (tempfile::tempdir().unwrap(), Arc::new(Mutex::new(())));
    let mut opened = save::open(Gated { disk: Disk::new(folder.path()), gate: gate.clone() }, &Threads);
    opened.save = Some(Save { career: holding(ticket("sunken-safe"), 1), ..Save::default() });
    let mut player = Player::of(Session::resume(CATALOGUE.clone(), opened, 0));
    run_until_rest(&mut player);

    while let Some(best @ Move::Open { cell }) = best_move(player.career()) {
        let (before, closed) = (player.sheet().reading.clone(), gate.lock());
        player.make(best);
        (0..5).for_each(|_| player.frame(&[], 5.));
        assert!(!player.sheet().printed[usize::from(cell)] && player.sheet().reading == before, "it shows too soon");
        drop(closed);
        run_until_rest(&mut player);
        assert!(player.sheet().printed[usize::from(cell)] && player.sheet().reading != before, "it rests too soon");
    }
    assert!(player.has("collect"));
}

#[test]
fn a_failing_disk_waits_for_the_notice_of_a_damaged_save() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("save.dat"), "damaged").unwrap();
    let opened = open_save(folder.path());
    std::fs::create_dir(folder.path().join("save.new")).unwrap();
    let mut player = Player::of(Session::resume(CATALOGUE.clone(), opened, 0));
    run_until_rest(&mut player);
    assert_eq!(player.game.banners.notice, Some(Notice::Damaged { restored: false }.phrase()));
    player.tap("dismiss");
    assert_eq!(player.game.banners.notice, Some(Notice::CannotWrite.phrase()));
}
