//! Beat the dealer: each of your hands that beats the dealer's wins its prize. Ties lose.

use super::amounts::Amounts;
use super::draw::{draw_until, some};
use super::form::{holds_only, Kind};
use super::view::View;
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading};
use crate::rules::{Coins, Random};

pub const MECHANIC: Mechanic = Mechanic {
    name: "beat-the-dealer",
    rules: &["scoring"],
    groups: &["dealer", "hands", "prizes"],
    build: Build::Chance(build),
};

const ACE: u8 = 14;

#[derive(Clone, Copy)]
enum Scoring {
    /// One card a hand, aces high.
    HighCard,
    /// Two cards a hand. J, Q and K count 10 and an ace 11, but a second ace 1.
    TwentyOne,
}

impl Scoring {
    fn score(self, ranks: &[u8]) -> u8 {
        match (self, ranks) {
            (Scoring::HighCard, _) => ranks.iter().sum(),
            (Scoring::TwentyOne, [ACE, ACE]) => 12,
            (Scoring::TwentyOne, _) => ranks.iter().map(|&rank| if rank == ACE { 11 } else { rank.min(10) }).sum(),
        }
    }
}

struct BeatTheDealer {
    blank: Face,
    scoring: Scoring,
    cards_a_hand: usize,
    /// The cells of your hands, then those of the dealer's one hand, or of one against each of yours.
    cards: Vec<usize>,
    prizes: Vec<usize>,
    amounts: Amounts,
}

fn build(setup: &Setup) -> Built<dyn Chance> {
    let scorings = [("high-card", (Scoring::HighCard, 1)), ("twenty-one", (Scoring::TwentyOne, 2))];
    let (scoring, cards_a_hand) = setup.rules.get("scoring")?.one_of(&scorings)?;
    let prizes = setup.cells("prizes", Cover::Covered, 1..=8)?;
    let yours = prizes.len() * cards_a_hand;
    let dealer = setup.cells("dealer", Cover::Covered, cards_a_hand..=yours)?;
    if ![cards_a_hand, yours].contains(&dealer.len()) {
        return Err(setup.fault("dealer", format!("needs {cards_a_hand} or {yours} cells: one hand, or one a prize")));
    }
    let cards = [setup.cells("hands", Cover::Covered, yours..=yours)?, dealer].concat();
    let amounts = Amounts::new(setup, 1);
    Ok(Box::new(BeatTheDealer { blank: setup.blank_face(), scoring, cards_a_hand, cards, prizes, amounts }))
}

impl BeatTheDealer {
    /// Pairs each of your hands with the dealer's, from a list in the order of `cards`.
    fn pairings<'a, T>(&self, cards: &'a [T]) -> impl Iterator<Item = (&'a [T], &'a [T])> {
        let (yours, dealer) = cards.split_at(self.prizes.len() * self.cards_a_hand);
        yours.chunks(self.cards_a_hand).zip(dealer.chunks(self.cards_a_hand).cycle())
    }

    /// Ranks and suits from one pack.
    fn deal(&self, random: &mut Random) -> Vec<(u8, u8)> {
        some((0..52).map(|card| (2 + card / 4, card % 4)), self.cards.len(), random)
    }

    fn won(&self, cards: &[(u8, u8)]) -> Vec<bool> {
        let ranks: Vec<u8> = cards.iter().map(|card| card.0).collect();
        self.pairings(&ranks).map(|(yours, dealer)| self.scoring.score(yours) > self.scoring.score(dealer)).collect()
    }

    fn face(&self, cards: Vec<(u8, u8)>, parts: Vec<Coins>, random: &mut Random) -> Face {
        let mut face = self.blank.clone();
        let amounts = self.amounts.for_prize_cells(&self.won(&cards), parts, random);
        fill(&mut face, &self.prizes, amounts.into_iter().map(Figure::Amount));
        fill(&mut face, &self.cards, cards.into_iter().map(|(rank, suit)| Figure::Card { rank, suit }));
        face
    }
}

impl Chance for BeatTheDealer {
    fn blind(&self, random: &mut Random) -> Face {
        self.face(self.deal(random), vec![], random)
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        let parts = self.amounts.split(prize, self.prizes.len(), random);
        let wanted = |cards: &Vec<_>| self.won(cards).into_iter().filter(|&won| won).count() == parts.len();
        self.face(draw_until(|| self.deal(random), wanted), parts, random)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        face.len() == self.blank.len()
            && holds_only(face, &self.cards, Kind::Card)
            && holds_only(face, &self.prizes, Kind::Amount)
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let rank = |&cell: &usize| match view.figure(cell)? {
            Figure::Card { rank, .. } => Some(*rank),
            _ => None,
        };
        let score = |hand: &[usize]| Some(self.scoring.score(&hand.iter().map(rank).collect::<Option<Vec<_>>>()?));
        let (mut marked, mut wins, mut scores) = (Vec::new(), Vec::new(), [0, 0]);
        for ((hand, dealer), &prize) in self.pairings(&self.cards).zip(&self.prizes) {
            if let Some((yours, theirs)) = score(hand).zip(score(dealer)).filter(|(yours, theirs)| yours > theirs) {
                marked.extend(hand);
                if let Some(win) = view.win(hand, prize, None) {
                    wins.push(win);
                    scores = [yours.into(), theirs.into()];
                }
            }
        }
        let mut reading = view.reading("dealer", marked, wins, &scores).or_awaiting_prize();
        if let (Scoring::TwentyOne, 1) = (self.scoring, reading.wins.len()) {
            reading.status.key = "chance.dealer.outscored".into();
        }
        reading
    }
}
