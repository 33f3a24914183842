//! What a character carries.

use defense_core::names;

use super::Request;

impl Request {
    /// The items of its pack, without their letters.
    pub fn packed(&self) -> impl Iterator<Item = &str> {
        self.lettered().map(|(_, item)| item)
    }

    /// The letter of an item of the pack.
    pub fn letter_of(&self, item: &str) -> Option<char> {
        self.lettered().find(|(_, name)| *name == item)?.0
    }

    /// The items of the pack that have this letter, or else a word that starts with this.
    pub(crate) fn packed_as(&self, name: &str) -> impl Iterator<Item = &str> {
        let (wanted, mut letters) = (names::fold(name), name.trim().chars());
        let only_letter = letters.next().filter(|_| letters.next().is_none());
        let has_part = move |item: &str| {
            let item = names::fold(item);
            let mut places = item.match_indices(&wanted).map(|(place, _)| place);
            !wanted.is_empty() && places.any(|place| !item[..place].ends_with(char::is_alphabetic))
        };
        let is_meant = move |(letter, item): &(Option<char>, &str)| match only_letter {
            Some(_) => *letter == only_letter,
            None => has_part(item),
        };
        self.lettered().filter(is_meant).map(|(_, item)| item)
    }

    fn lettered(&self) -> impl Iterator<Item = (Option<char>, &str)> {
        self.pack.iter().flatten().map(|line| match line.split_once(" - ") {
            Some((letter, item)) if letter.len() == 1 => (letter.chars().next(), item),
            _ => (None, line.as_str()),
        })
    }
}
