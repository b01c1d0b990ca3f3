//! One step through a half, and what each choice at it does to the frontier.

use super::degrees::{Degrees, Slot, Slots};
use super::outlook::Outlook;
use super::pairing::Change;

#[derive(PartialEq)]
pub struct Step {
    pub choices: Vec<Choice>,
    /// Whether it gives the square in slot 0 the last of its moves, and takes it off the frontier.
    pub finishes: bool,
    /// What the degrees must be like afterwards.
    pub outlook: Outlook,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    /// If a square is finished, the degree that it must have had.
    pub had: Option<u8>,
    /// The two slots that become linked, the lower first. That is by one move, or by two through a
    /// finished square that had none.
    link: Option<[Slot; 2]>,
    linked: Slots,
}

impl Choice {
    fn new(had: Option<u8>, link: Option<[Slot; 2]>) -> Self {
        Self { had, link, linked: link.into_iter().flatten().collect() }
    }

    /// Each way to finish the square in slot 0, given the slots that it has edges to, in order, and
    /// whether each edge is required.
    pub fn finishing(edges: &[(Slot, bool)]) -> Vec<Self> {
        let has_required = |taken: &[Slot]| {
            edges.iter().all(|(slot, is_required)| !is_required || taken.contains(slot))
        };
        let mut choices = Vec::from_iter(has_required(&[]).then(|| Self::new(Some(2), None)));
        for (index, &(slot, _)) in edges.iter().enumerate() {
            choices.extend(has_required(&[slot]).then(|| Self::new(Some(1), Some([0, slot]))));
            let pairs = edges[..index].iter().map(|&(earlier, _)| [earlier, slot]);
            let pairs = pairs.filter(|pair| has_required(pair));
            choices.extend(pairs.map(|pair| Self::new(Some(0), Some(pair))));
        }
        choices
    }

    /// To take an edge, and if it is not required, to leave it.
    pub fn of_edge(slots: [Slot; 2], is_required: bool) -> Vec<Self> {
        let leaving = (!is_required).then(|| Self::new(None, None));
        [Self::new(None, Some(slots))].into_iter().chain(leaving).collect()
    }

    pub fn edges(self) -> Vec<[Slot; 2]> {
        match self.link {
            Some([one, other]) if self.had == Some(0) => vec![[0, one], [0, other]],
            link => Vec::from_iter(link),
        }
    }

    /// The degrees that it leads to, unless it does not fit these.
    #[inline]
    pub fn after(self, before: Degrees) -> Option<Degrees> {
        if self.had.is_some_and(|had| before.at(0) != had) || !before.full(self.linked).is_empty() {
            return None;
        }
        let after = before.raised(self.linked);
        Some(if self.had.is_some() { after.advanced() } else { after })
    }

    /// The degrees from which it leads to these, if there are any.
    #[inline]
    pub fn before(self, after: Degrees) -> Option<Degrees> {
        match self.had {
            Some(had) => Some(after.retreated()?.with(0, 2).lowered(self.linked)?.with(0, had)),
            None => after.lowered(self.linked),
        }
    }

    /// What it does to the loose ends, if anything.
    #[inline]
    pub fn change(self, before: Degrees) -> Option<Change> {
        let link = self.link?;
        let [one, other] = link.map(|slot| before.ends_before(slot) as u8);
        Some(match link.map(|slot| before.at(slot)) {
            [0, 0] => Change::Start(one, other),
            [_, 0] => Change::Extend { from: one, to: other },
            [0, _] => Change::Extend { from: other, to: one },
            _ => Change::Join(one, other),
        })
    }
}

impl Step {
    /// Each choice that may have led to these degrees, and from which.
    pub fn sources(&self, after: Degrees) -> impl Iterator<Item = (Choice, Degrees)> {
        self.choices.iter().filter_map(move |&choice| Some((choice, choice.before(after)?)))
    }
}
