//! A move's result shows once the move is on the disk: no sooner, or killing the game would undo it, and no later.

use crate::careers::{beginner, best_move, holding, ticket, CATALOGUE};
use crate::player::{Player, FRAME};
use silverlining::launch::{open_save, Disk, Threads};
use silverlining::platform::{Input, Listed, Storage};
use silverlining::rules::mechanics::Move;
use silverlining::save::{self, Notice, Save};
use silverlining::session::Session;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Writes wait while the test holds the gate.
struct Gated {
    disk: Disk,
    /// Counts the syncs.
    gate: Arc<Mutex<u32>>,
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
        *self.gate.lock().unwrap() += 1;
        self.disk.write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.disk.rename(from, to)
    }

    fn sync_names(&mut self) -> io::Result<()> {
        *self.gate.lock().unwrap() += 1;
        self.disk.sync_names()
    }
}

/// Frames follow each other with no pause, so a write nearly always ends in the middle of one.
pub fn run_until_rest(player: &mut Player) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while player.busy {
        assert!(Instant::now() < deadline, "the game never rests");
        player.frame(&[], 5.);
    }
}

pub fn on_gated_disk(save: Save) -> (Player, Arc<Mutex<u32>>, TempDir) {
    let (folder, gate) = (tempfile::tempdir().unwrap(), Arc::new(Mutex::new(0)));
    let mut opened = save::open(Gated { disk: Disk::new(folder.path()), gate: gate.clone() }, &Threads);
    opened.save = Some(save);
    let mut player = Player::of(Session::resume(CATALOGUE.clone(), opened, 0));
    player.game.session.store();
    run_until_rest(&mut player);
    (player, gate, folder)
}

fn save_holding(id: &str) -> Save {
    Save { career: holding(ticket(id), 1), ..Save::default() }
}

#[test]
fn rubbing_a_picture_syncs_under_ten_times_a_second_and_a_kill_at_any_frame_gains_no_peek() {
    // One long rub, and short ones with pauses of each length that could make it save.
    for (id, rub, pause) in
        [("garden-peek", 240, 0), ("gift-wrap", 4, 4), ("gift-wrap", 4, 32), ("garden-peek", 20, 40)]
    {
        let (mut player, syncs, folder) = on_gated_disk(save_holding(id));
        let area = player.round().foil().area;
        for frame in 0..240 {
            let at = player.on_card(area.at(0.5 + 0.3 * (frame as f32 * 0.2).sin(), 0.25 + frame as f32 * 0.002));
            let input = match frame % (rub + pause) {
                0 => Some(Input::Down(0, at)),
                step if step == rub => Some(Input::Up(0, at)),
                step => (step < rub).then_some(Input::Move(0, at)),
            };
            player.frame(input.as_slice(), FRAME);
            assert!(player.game.session.saver.flush(Duration::from_secs(60)));
            let stored = std::fs::read(folder.path().join("save.dat")).ok().map(|bytes| save::decode(&bytes).unwrap());
            assert!(stored.map_or(0, |save| save.scratches.seen) >= player.round().seen().unwrap(), "frame {frame}");
        }
        let syncs = *syncs.lock().unwrap();
        assert!(player.round().seen() > Some(100) && syncs < 40, "{syncs} syncs in 4 s of {rub} and {pause}");
    }
}

#[test]
fn foil_that_would_cost_a_prize_comes_off_only_once_the_save_counts_it() {
    let (mut player, gate, _folder) = on_gated_disk(save_holding("gift-wrap"));
    player.pick(player.covered_cells()[0], 0.5, 0.5);
    run_until_rest(&mut player);
    let closed = gate.lock();
    player.rub(player.round().foil().area);
    assert!(player.round().scratches_wait());
    drop(closed);
    run_until_rest(&mut player);
    assert!(!player.round().scratches_wait());
}

#[test]
fn a_mark_stays_for_as_long_as_play_is_unsaved() {
    let (mut first, _, folder) = on_gated_disk(save_holding("lucky-clover"));
    let mut second = Player::of(Session::open(open_save(folder.path()), 0));
    std::fs::create_dir(folder.path().join("save.new")).unwrap();
    assert!(!first.has("unsaved"));
    first.tap("reveal-all");
    for (player, notice) in [(&mut second, Notice::SecondInstance), (&mut first, Notice::CannotWrite)] {
        run_until_rest(player);
        player.press("dismiss");
        player.back();
        assert!(player.has("unsaved") && player.game.banners.notice.is_none());
        player.press("unsaved");
        assert_eq!(player.game.banners.notice, Some(notice.phrase()));
    }
    std::fs::remove_dir(folder.path().join("save.new")).unwrap();
    assert!(first.game.session.saver.flush(Duration::from_secs(60)));
    first.settle();
    assert!(!first.has("unsaved"));
}

#[test]
fn settings_restores_any_career_however_many_imports_ago() {
    let (mut player, _, folder) = on_gated_disk(save_holding("lucky-clover"));
    let own = player.career().clone();
    for seed in [2, 3] {
        player.paste(&save::export(&Save { career: beginner(seed), ..Save::default() }));
        player.press("confirm-import");
    }
    drop(player);
    let mut player = Player::of(Session::open(open_save(folder.path()), 0));
    player.back();
    for career in [own, beginner(2), beginner(3)] {
        ["settings", "restore-2", "confirm-import"].into_iter().for_each(|id| player.press(id));
        assert_eq!((player.career(), player.game.session.saver.kept().len()), (&career, 2));
    }
}

#[test]
fn a_move_shows_when_it_is_written_with_no_further_touch() {
    let (mut player, gate, _folder) = on_gated_disk(save_holding("sunken-safe"));

    while let Some(best @ Move::Open { cell }) = best_move(player.career()) {
        let (before, closed) = (player.round().reading().clone(), gate.lock());
        player.make(best);
        (0..5).for_each(|_| player.frame(&[], 5.));
        assert!(
            !player.round().may_print(usize::from(cell)) && *player.round().reading() == before,
            "it shows too soon"
        );
        drop(closed);
        run_until_rest(&mut player);
        assert!(
            player.round().may_print(usize::from(cell)) && *player.round().reading() != before,
            "it rests too soon"
        );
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
