//! The names that players have chosen.

use std::ops::Deref;

use engine::opponent::Level;

use super::{Controller, Lineup, Pen};

/// The maximum length of a name, in characters.
pub const MAX_NAME_CHARS: usize = 40;

/// The players' chosen names. Each pen has a separate name for each kind of controller, so that a
/// friend's name is kept while the computer has their pen. An empty name means the default name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Names(Vec<String>);

impl Names {
    const MAX_LEN: usize = 3 * Pen::ALL.len();

    /// Reverses [`Self::list`]. Returns `None` if that method could not have returned `list`.
    pub fn from_list(list: Vec<String>) -> Option<Self> {
        let is_valid = list.len() <= Self::MAX_LEN
            && list.last().is_none_or(|last| !last.is_empty())
            && list.iter().all(|name| *name == sanitize_name(name));
        is_valid.then_some(Self(list))
    }

    /// Returns the names ordered by controller and then by pen, up to the last name that is set.
    pub fn list(&self) -> &[String] {
        &self.0
    }

    pub fn get(&self, pen: Pen, controller: Controller) -> &str {
        self.0
            .get(index_of(pen, controller))
            .map_or("", String::as_str)
    }

    /// Fills in each empty name from `other`.
    #[must_use]
    pub fn or(mut self, other: &Self) -> Self {
        self.0
            .resize(self.0.len().max(other.0.len()), String::new());
        for (own, other) in self
            .0
            .iter_mut()
            .zip(&other.0)
            .filter(|(own, _)| own.is_empty())
        {
            own.clone_from(other);
        }
        self
    }

    pub fn set(&mut self, pen: Pen, controller: Controller, name: &str) {
        self.0.resize(Self::MAX_LEN, String::new());
        self.0[index_of(pen, controller)] = sanitize_name(name);
        while self.0.pop_if(|last| last.is_empty()).is_some() {}
    }
}

fn index_of(pen: Pen, controller: Controller) -> usize {
    controller as usize * Pen::ALL.len() + pen as usize
}

/// Reduces a name to one short line. Control characters are removed, and so are the bidirectional
/// controls that could reverse the text around the name.
pub fn sanitize_name(name: &str) -> String {
    let sets_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = name
        .chars()
        .filter(|&c| !c.is_control() && !sets_direction(c))
        .skip_while(|c| c.is_whitespace())
        .take(MAX_NAME_CHARS)
        .collect();
    kept.trim().to_owned()
}

/// A lineup with its players' names, which is all that a description of a game needs.
#[derive(Clone, Copy)]
pub struct Roster<'a> {
    pub lineup: Lineup,
    pub names: &'a Names,
    /// The level of any computer players, which gives them their name and emblem.
    pub level: Level,
}

impl From<Lineup> for Roster<'_> {
    fn from(lineup: Lineup) -> Self {
        static NONE: Names = Names(Vec::new());
        Self {
            lineup,
            names: &NONE,
            level: Level::Expert,
        }
    }
}

impl Deref for Roster<'_> {
    type Target = Lineup;
    fn deref(&self) -> &Lineup {
        &self.lineup
    }
}
