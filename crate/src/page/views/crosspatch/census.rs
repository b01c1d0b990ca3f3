//! What the worker finds out about a board's patterns.

use crate::api::Patterns;
use crate::error::Result;
use crate::find::crosspatch::Census;
use crate::model::board::Board;
use crate::page::answers::{Question, packed, unpacked};
use crate::page::questions::plain_question;
use crate::work::Work;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// So many classes can be gone through one by one, or put on one sheet.
const MOST_BROWSED: u32 = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Survey(pub Board);

pub struct Surveyed {
    /// The census as it came from the worker.
    pub bytes: Rc<[u8]>,
    pub patterns: Patterns,
    /// Absent where it is out of reach.
    pub classes: Option<BigUint>,
    /// The rank of the first pattern of each class, if there are few enough to browse.
    pub few_classes: Vec<u32>,
}

impl Surveyed {
    pub fn census(&self) -> &Census {
        &self.patterns.0
    }
}

impl Question for Survey {
    type Claim = (Vec<u8>, Option<Vec<u32>>, Vec<u32>);
    type Answer = Surveyed;
    const IS_REMEMBERED: bool = true;

    async fn find(self, work: &Work) -> Result<Self::Claim> {
        Census::check_size(&self.0)?;
        let census = Census::take(self.0, work).await;
        let classes = census.classes(work).await.ok();
        let are_few =
            classes.as_ref().is_some_and(|own| (1_u32.into()..=MOST_BROWSED.into()).contains(own));
        let few_classes = if are_few { census.representatives(work).await? } else { Vec::new() };
        Ok((packed(&census)?, classes.map(|own| own.to_u32_digits()), few_classes))
    }

    async fn check((bytes, classes, few_classes): Self::Claim, _: &Work) -> Result<Surveyed> {
        let patterns = Patterns(unpacked(&bytes)?);
        Ok(Surveyed {
            bytes: bytes.into(),
            patterns,
            classes: classes.map(BigUint::new),
            few_classes,
        })
    }
}

/// The rank of the first pattern of each class, as far as they can be listed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ManyClasses(pub Board);

plain_question!(ManyClasses => Vec<u32>, remembered = true, |ManyClasses(board), work| {
    Census::take(board, work).await.representatives(work).await
});
