//! The Night Fair's rules, content and balance, with no window.

/// A test for each id, and `TESTED`, which lists them.
macro_rules! effects {
    ($($name:ident $body:block)*) => {
        $(#[test] fn $name() $body)*
        const TESTED: &[&str] = &[$(stringify!($name)),*];
    };
}

mod balance;
mod board;
mod charms;
mod collection;
mod files;
mod monkey;
mod scene;
mod secrecy;
mod settings;
mod streams;
mod symbols;
mod tours;
mod updates;
mod words;

use silverlining::fair::{Category, Content};

fn assert_all_tested(categories: &[Category], tested: &[&str]) {
    for entry in Content::shipped().entries().filter(|entry| categories.contains(&entry.category)) {
        assert!(tested.contains(&entry.id.replace('-', "_").as_str()), "{} has no test of its effect", entry.id);
    }
}
