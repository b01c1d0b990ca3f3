//! Pages of small patterns: all of them, one from each class, or examples where there is no count.

use super::Did;
use super::census::Surveyed;
use crate::api::Pattern;
use crate::draw::Colouring;
use crate::error::Result;
use crate::page::fields::given::MAX_SAFE_INTEGER;
use crate::page::presentation::{Gallery, Presentation, Thumbnail};
use crate::timelines::crosspatch::Portrait;
use crate::words::{counted, grouped};
use std::rc::Rc;

const EXAMPLES: u64 = 1000;
const LARGE_FRAME: u64 = 1600;

#[derive(Clone)]
pub struct Pages {
    pub surveyed: Rc<Surveyed>,
    /// The ranks of the classes, if it is those that are listed.
    pub classes: Option<Rc<Vec<u32>>>,
}

impl Pages {
    fn size(&self) -> u64 {
        if self.surveyed.census().board.frame().area() > LARGE_FRAME { 6 } else { 20 }
    }

    /// Page numbers must stay exact in the shell.
    fn listed(&self) -> u64 {
        match (&self.classes, self.surveyed.patterns.count()) {
            (Some(ranks), _) => ranks.len() as u64,
            (None, Some(count)) => u64::try_from(count).unwrap_or(u64::MAX).min(MAX_SAFE_INTEGER),
            (None, None) => EXAMPLES,
        }
    }

    pub fn last(&self) -> u64 {
        self.listed().div_ceil(self.size()).saturating_sub(1)
    }

    fn nouns(&self) -> [&'static str; 2] {
        match (&self.classes, self.surveyed.patterns.count()) {
            (Some(_), _) => ["Class", "Classes"],
            (None, Some(_)) => ["Pattern", "Patterns"],
            (None, None) => ["Example", "Examples"],
        }
    }

    fn thumbnail(&self, index: u64) -> Result<Thumbnail> {
        let patterns = &self.surveyed.patterns;
        let (pattern, opens): (Pattern, _) = match (&self.classes, patterns.count()) {
            // An example's seed is far shorter than its code.
            (_, None) => (patterns.random(index)?, Did::OpenExample(index)),
            (classes, Some(_)) => {
                let pattern = patterns
                    .at(classes.as_ref().map_or(index, |ranks| ranks[index as usize].into()))?;
                let opens =
                    Did::Open { code: pattern.code(), class: classes.as_ref().map(|_| index + 1) };
                (pattern, opens)
            }
        };
        let symmetry = match pattern.symmetry() {
            "none" => "no symmetry",
            "full" => "full symmetry",
            other => other,
        };
        Ok(Thumbnail {
            title: format!("{} {}", self.nouns()[0], grouped(index + 1)),
            detail: format!("{}, {symmetry}", counted(pattern.0.loops.len(), "loop")),
            picture: Rc::new(move || {
                Ok(Presentation::of(&pattern.0.board, Portrait(pattern.0.clone())))
            }),
            opens: opens.into(),
        })
    }

    pub fn page(&self, page: u64) -> Gallery {
        let (first, listed) = (page * self.size(), self.listed());
        let end = listed.min(first + self.size());
        let whole = if self.classes.is_some() {
            self.surveyed.classes.clone()
        } else {
            self.surveyed.patterns.count()
        };
        let total = match whole {
            Some(whole) if whole > listed.into() => {
                format!(" of {}. The first {} are listed.", grouped(whole), grouped(listed))
            }
            Some(whole) => format!(" of {}.", grouped(whole)),
            None => ". The count is not known on a board this large.".into(),
        };
        Gallery {
            caption: format!(
                "{} {} to {}{total} Choose one to open it.",
                self.nouns()[1],
                grouped(first + 1),
                grouped(end)
            ),
            colouring: Colouring::Plain,
            thumbnails: (first..end).filter_map(|index| self.thumbnail(index).ok()).collect(),
        }
    }
}
