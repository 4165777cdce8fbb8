//! What lasts from one tour to the next.

use super::board::Subject;
use super::content::{Content, Entry, Kit};
use super::event::Event;
use super::tour::Tour;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    /// The ids of the symbols that have been in a bag or on offer.
    pub symbols: Vec<String>,
    /// The ids of the charms that have been in a shop.
    pub charms: Vec<String>,
    pub twists: Vec<String>,
    pub feats: Vec<String>,
    /// Counted when a tour is first won or lost.
    pub tours_played: u32,
    pub tours_won: u32,
    pub highest_stake_won: Option<String>,
    /// Of one ticket.
    pub best_score: u64,
    /// The most nights survived in a tour.
    pub best_night: u32,
    /// The numbers of the days whose daily tour was begun.
    pub days_played: Vec<u32>,
    pub days_won: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unlocked {
    /// The charm is in the shops from the next tour on.
    Charm {
        charm: String,
        feat: String,
    },
    Stake(String),
}

impl Collection {
    /// Takes in a command's events, with the tour as the command left it. A new tour is noted with no events.
    pub fn note(&mut self, tour: &Tour, events: &[Event]) -> Vec<Unlocked> {
        include(&mut self.symbols, tour.bag.iter().map(|piece| &piece.symbol).chain(&tour.offers));
        include(&mut self.charms, tour.shop.charms.iter().map(|offer| &offer.charm));
        include(&mut self.twists, &tour.twist);
        include(&mut self.days_played, &tour.day);
        let mut unlocked = Vec::new();
        for event in events {
            match *event {
                Event::Scored { score } => {
                    self.best_score = self.best_score.max(score);
                    unlocked.extend(self.note_feats(tour));
                }
                Event::NightSurvived { night } => self.best_night = self.best_night.max(night),
                Event::Won => unlocked.extend(self.note_win(tour)),
                Event::Lost if !tour.won => self.tours_played = self.tours_played.saturating_add(1),
                _ => {}
            }
        }
        unlocked
    }

    fn note_feats(&mut self, tour: &Tour) -> Vec<Unlocked> {
        let board = tour.board();
        let mut unlocked = Vec::new();
        for feat in &Content::shipped().feats {
            if !self.feats.contains(&feat.entry.id) && board.passes(&feat.test, Subject::default()) {
                self.feats.push(feat.entry.id.clone());
                unlocked.push(Unlocked::Charm { charm: feat.charm.clone(), feat: feat.entry.id.clone() });
            }
        }
        unlocked
    }

    fn note_win(&mut self, tour: &Tour) -> Option<Unlocked> {
        self.tours_played = self.tours_played.saturating_add(1);
        self.tours_won = self.tours_won.saturating_add(1);
        include(&mut self.days_won, &tour.day);
        let content = Content::shipped();
        let rank = content.stake_rank(&tour.stake).filter(|&rank| Some(rank) > self.highest_rank())?;
        self.highest_stake_won = Some(tour.stake.clone());
        content.stakes.get(rank + 1).map(|next| Unlocked::Stake(next.id.clone()))
    }

    fn highest_rank(&self) -> Option<usize> {
        Content::shipped().stake_rank(self.highest_stake_won.as_ref()?)
    }

    pub fn is_charm_open(&self, charm: &str) -> bool {
        Content::shipped().feat_for(charm).is_none_or(|feat| self.feats.contains(&feat.entry.id))
    }

    /// The pool for a new tour.
    pub fn open_charms(&self) -> Vec<String> {
        let ids = Content::shipped().charms.iter().map(|charm| &charm.entry.id);
        ids.filter(|id| self.is_charm_open(id)).cloned().collect()
    }

    /// The first stake, and each that follows one that was won.
    pub fn open_stakes(&self) -> &'static [Entry] {
        let stakes = &Content::shipped().stakes;
        &stakes[..self.highest_rank().map_or(1, |rank| rank + 2).min(stakes.len())]
    }

    /// The first kit, and those whose tool is owned.
    pub fn open_kits(owns_tool: impl Fn(&str) -> bool) -> Vec<&'static Kit> {
        let kits = Content::shipped().kits.iter().enumerate();
        kits.filter(|(index, kit)| *index == 0 || owns_tool(&kit.entry.id)).map(|(_, kit)| kit).collect()
    }
}

fn include<'a, T: Clone + PartialEq + 'a>(list: &mut Vec<T>, items: impl IntoIterator<Item = &'a T>) {
    for item in items {
        if !list.contains(item) {
            list.push(item.clone());
        }
    }
}
