//! Power cuts, kills and errors at every step of a write, and files damaged afterwards.

use crate::memory::Memory;
use crate::player::{numbered, Player};
use rand::{RngExt, SeedableRng};
use silverlining::career::{Account, Event};
use silverlining::rules::Random;
use silverlining::save::{decode, encode, Found, Notice, Save, Vault};
use std::collections::BTreeMap;

fn reopen(disk: &Memory) -> Option<Save> {
    let Found { save, notice, .. } = Vault::open(disk.clone());
    assert_eq!(notice, None, "an interrupted write is not damage");
    save
}

/// Writes `new` over `old` with each step failing in turn. Returns each disk that was left, and the save on it.
fn every_ending(disk: &Memory, old: Option<&Save>, new: &Save) -> Vec<(Memory, Option<Save>)> {
    let mut endings = Vec::new();
    for steps in 0.. {
        let disk = disk.copy(usize::MAX);
        let mut vault = Vault::open(disk.clone()).vault.unwrap();
        disk.fail_after(steps);
        let written = vault.write(new).is_ok();
        for wreck in [disk.after_power_cut(), disk.copy(usize::MAX)] {
            let found = reopen(&wreck.copy(0));
            assert!(found.as_ref() == Some(new) || !written && found.as_ref() == old, "lost at step {steps}");
            endings.push((wreck, found));
        }
        if written {
            break;
        }
        disk.mend();
        vault.write(new).unwrap();
        assert_eq!(disk.after_power_cut().file("save.dat"), Some(encode(new)), "retry after step {steps}");
    }
    endings
}

#[test]
fn a_thousand_careers_lose_at_most_the_change_being_written() {
    let mut endings_seen = 0;
    for seed in 0..1000 {
        let mut player = Player::new(seed).play(seed % 40);
        let (mut disk, mut on_disk) = (Memory::new(seed), None);
        let earlier_prizes = player.save.career.ledger.total(Account::Prizes);
        let start = player.save.clone();
        let mut prizes = BTreeMap::new();
        for _ in 0..5 {
            let events = player.step();
            let mut endings = every_ending(&disk, on_disk.as_ref(), &player.save);
            endings_seen += endings.len();
            // Play goes on from one of the wrecks, so that faults pile up.
            (disk, on_disk) = endings.swap_remove(player.random.random_range(0..endings.len()));
            for event in events.iter().filter(|_| on_disk.as_ref() == Some(&player.save)) {
                if let Event::Paid { prize, .. } = event {
                    assert_eq!(prizes.insert(player.save.career.dealt, *prize), None, "paid twice");
                }
            }
            player.save = on_disk.clone().unwrap_or(start.clone());
            assert_eq!(player.save.career.ledger.total(Account::Prizes), earlier_prizes + prizes.values().sum::<u64>());
        }
    }
    println!("{endings_seen} endings");
}

#[test]
fn recovery_may_itself_be_cut_short() {
    let [newest, older] = [2, 1].map(|number| encode(&numbered(number)));
    for (seed, steps) in (0..50).flat_map(|seed| (0..12).map(move |steps| (seed, steps))) {
        let disk = Memory::holding(&[("save.dat", b"damaged"), ("save.new", &newest), ("save.old", &older)]);
        disk.state().random = Random::seed_from_u64(seed);
        disk.fail_after(steps);
        let mut vault = Vault::open(disk.clone()).vault.unwrap();
        let _ = vault.keep(&numbered(2)).and_then(|()| vault.write(&numbered(3)));
        let disk = disk.after_power_cut();
        let found = Vault::open(disk.clone()).save.unwrap();
        assert!(found == numbered(2) || found == numbered(3) && disk.file("replaced-1.dat") == Some(newest.clone()));
        assert_eq!(disk.file("set-aside-1.dat").unwrap(), b"damaged");
    }
}

#[test]
fn every_truncation_and_ten_thousand_bit_flips_fall_back() {
    let mut player = Player::new(7).play(300);
    let previous = player.save.clone();
    player.step();
    let (good, old) = (encode(&player.save), encode(&previous));
    assert_eq!(decode(&good), Ok(player.save));
    let mut random = Random::seed_from_u64(7);
    let flips = (0..10_000).map(|count| {
        // Every bit of the header first, where damage could pass for a newer version.
        let bit = if count < 64 { count } else { random.random_range(0..good.len() * 8) };
        let mut bytes = good.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    for damaged in (0..good.len()).map(|length| good[..length].to_vec()).chain(flips) {
        let disk = Memory::holding(&[("save.dat", &damaged), ("save.old", &old)]);
        let found = Vault::open(disk.clone());
        assert_eq!((found.save.as_ref(), found.notice), (Some(&previous), Some(Notice::Damaged { restored: true })));
        assert_eq!(disk.file("set-aside-1.dat"), Some(damaged));
    }
    println!("{} truncations", good.len());
}
