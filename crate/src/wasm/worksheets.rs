//! A teacher's order for worksheets.

use super::options::Unchecked;
use super::orders::{JobResult, Running};
use crate::error::Result;
use crate::find::puzzle::Difficulty;
use crate::model::geometry::Leaper;
use crate::page::fields::given::{Given, MAX_SAFE_INTEGER, Options};
use crate::page::fields::query::DIFFICULTIES;
use crate::timelines::worksheet::{Kind, Worksheets};
use crate::work::Job;

pub fn start(input: &Unchecked) -> Result<Running> {
    let known = ["exercises", "students", "leaper", "difficulty", "seed", "title"];
    let options = Options::read(Given::new("worksheets", &input.0), "{ students: 30 }", &known)?;
    let leaper = options.get("leaper", Given::leaper)?.unwrap_or(Leaper::KNIGHT);
    let expected = "a list of pairs, each a kind of exercise and a board";
    let exercise = |item: Given| {
        let [kind, board] = item.pair(expected)?;
        Ok((kind.choice(&Kind::NAMED)?, board.board()?.with_leaper(leaper)))
    };
    let exercises = |list: Given| list.items(expected)?.into_iter().map(exercise).collect();
    let whole = |number: Given| number.whole(0, MAX_SAFE_INTEGER);
    let students = options.get("students", whole)?.unwrap_or(1);
    let order = Worksheets {
        exercises: options.get("exercises", exercises)?.unwrap_or_default(),
        students: students.try_into().unwrap_or(usize::MAX),
        difficulty: options
            .get("difficulty", |name| name.choice(&DIFFICULTIES))?
            .unwrap_or(Difficulty::Easy),
        seed: options.get("seed", whole)?.unwrap_or(0),
        title: options.get("title", Given::text)?.unwrap_or_else(|| "Knight’s tours".into()),
    };
    Ok(Job::new(async move |work| order.write(work).await.map(JobResult::Worksheets)))
}
