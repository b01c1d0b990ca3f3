use super::{Answer, Board, FigureOptions, Square, Tour, inner};
use crate::error::Result;
use crate::model::geometry::Leaper;
use crate::model::plan::{Method, Plan, Weave};
use crate::model::task::Task;
use crate::text::diagnosis::{self, Doubt, End, Features, Requirements, Verdict};
use crate::text::log::SearchCounts;
use crate::text::notation::{Blanks, Unread};
use crate::timelines::report::Faults;
use crate::verify::claim::{Claim, Finding};
use crate::work::Job;
use std::fmt;
use std::sync::Arc;

/// Reports on each tour in a text, in any notation. A board settles which blanks are holes.
///
/// ```
/// use knightweave::{Verdict, verify};
///
/// let reports = verify("1 4 7 10\n12 9 2 5\n3 6 11 8", None)?;
/// assert_eq!(reports[0].verdict, Verdict::Open);
/// assert_eq!(reports[0].tour().unwrap().square_at(2), Some((2, 3)));
///
/// let reports = verify("a1 b3 c4", Some(&"5x5".parse()?))?;
/// assert_eq!(reports[0].verdict, Verdict::Invalid);
/// assert!(reports[0].faults[0].contains("c4"));
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// If the text holds no tour, or is past the limit of 32 MB.
pub fn verify(text: &str, board: Option<&Board>) -> Result<Vec<Report>> {
    verify_with(text, &VerifyOptions { board: board.cloned(), ..VerifyOptions::default() })
}

/// As [`verify`], with requirements or a chosen reading. A valid tour that misses a requirement
/// keeps its verdict, and has a fault.
///
/// ```
/// use knightweave::{Verdict, VerifyOptions, verify_with};
///
/// let options = VerifyOptions::default().closed().starting_on((1, 1));
/// let reports = verify_with("1 4 7 10\n12 9 2 5\n3 6 11 8", &options)?;
/// assert_eq!(reports[0].verdict, Verdict::Open);
/// assert!(reports[0].faults[0].starts_with("It should be closed"));
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// As for [`verify`], and if the text has no such reading or a square is off the given board.
pub fn verify_with(text: &str, options: &VerifyOptions) -> Result<Vec<Report>> {
    let VerifyOptions { board, reading, requirements } = options;
    let board = board.as_ref().map(|board| board.0.clone());
    let job = Job::new(async |work| {
        diagnosis::mark(text, board, reading.as_deref(), requirements, work).await
    });
    Ok(job.finish()?.into_iter().map(Report::of).collect())
}

/// How a text is to be read, and what is asked of its tours.
#[derive(Clone, Debug, Default)]
pub struct VerifyOptions {
    board: Option<Board>,
    reading: Option<String>,
    requirements: Requirements,
}

impl VerifyOptions {
    /// The board that every tour should cover. It settles which blanks are holes.
    #[must_use]
    pub fn board(self, board: &Board) -> Self {
        Self { board: Some(board.clone()), ..self }
    }

    /// The piece whose tours they should be, if that is not the knight.
    #[must_use]
    pub fn leaper(mut self, leaper: Leaper) -> Self {
        self.requirements.leaper = Some(leaper);
        self
    }

    /// Overrules the choice of reading, with an id from a report.
    #[must_use]
    pub fn reading(self, id: &str) -> Self {
        Self { reading: Some(id.into()), ..self }
    }

    /// Every tour should be closed.
    #[must_use]
    pub fn closed(mut self) -> Self {
        self.requirements.closed = true;
        self
    }

    /// Every tour should start on this square.
    #[must_use]
    pub fn starting_on(mut self, square: Square) -> Self {
        self.requirements.from = Some(End::At(inner(square)));
        self
    }

    /// Every tour should end on this square.
    #[must_use]
    pub fn ending_on(mut self, square: Square) -> Self {
        self.requirements.to = Some(End::At(inner(square)));
        self
    }
}

/// The findings on one tour in a text.
#[derive(Clone)]
#[non_exhaustive]
pub struct Report {
    /// What the tour is.
    pub verdict: Verdict,
    /// The board, given or inferred.
    pub board: Board,
    /// Where the tour starts in the text, from 1.
    pub line: usize,
    /// How the text was read, in words.
    pub notation: String,
    /// The id of that reading.
    pub reading: String,
    /// The id and the words of each reading that could be asked for.
    pub readings: Vec<(String, String)>,
    /// The first and last lines of each stretch of other text round the tour.
    pub left_out: Vec<[usize; 2]>,
    /// What may be an answer among that text. With any, the text as a whole is not simply right.
    pub unread: Vec<Unread>,
    /// The blank squares, if they could as well be holes as unvisited.
    pub blanks: Option<Doubt>,
    /// What was guessed, such as blanks read as holes.
    pub assumptions: Vec<String>,
    /// A sentence on each fault.
    pub faults: Vec<String>,
    /// The one change that would make the tour valid, if there is one.
    pub mend: Option<String>,
    /// What the search did, if the text is the log of one.
    pub search: Option<SearchCounts>,
    whole: Arc<diagnosis::Report>,
}

impl Report {
    fn of(report: diagnosis::Report) -> Self {
        Self {
            verdict: report.verdict,
            board: Board(report.board.clone()),
            line: report.line,
            notation: report.notation.clone(),
            reading: report.reading.clone(),
            readings: report.readings.clone(),
            left_out: report.place.left_out.clone(),
            unread: report.place.unread.clone(),
            blanks: report.doubt,
            assumptions: report.assumptions.clone(),
            faults: report.faults.iter().map(|fault| fault.message.clone()).collect(),
            mend: report.mend.as_ref().map(|(change, _)| change.clone()),
            search: report.search.as_ref().map(|search| search.counts),
            whole: Arc::new(report),
        }
    }

    /// The tour, if it is valid.
    pub fn tour(&self) -> Option<Tour> {
        match Answer::of(claim(&self.whole)?.check().ok()?) {
            Answer::Found(tour) => Some(tour),
            Answer::Impossible(_) | Answer::Undecided => None,
        }
    }

    /// The id of this reading with its blanks settled.
    pub fn reading_with(&self, blanks: Blanks) -> String {
        self.whole.reading_with(blanks)
    }

    /// Equal for valid tours that are the same up to symmetry, direction and a closed tour's start.
    /// It may change between releases.
    pub fn fingerprint(&self) -> Option<u128> {
        self.whole.fingerprint()
    }

    /// What is notable about the tour, if it is valid.
    pub fn features(&self) -> Option<Features> {
        self.whole.features()
    }

    /// A picture of the whole tour as it was read, or at step k of its k-th fault.
    ///
    /// # Errors
    ///
    /// If the options do not fit the report, or the figure is past its format's limits.
    pub fn figure(&self, options: &FigureOptions) -> Result<String> {
        options.write(&self.whole.board, Arc::new(Faults::new(Arc::clone(&self.whole))))
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Report")
            .field("verdict", &self.verdict)
            .field("board", &self.board)
            .field("assumptions", &self.assumptions)
            .field("faults", &self.faults)
            .field("unread", &self.unread)
            .finish_non_exhaustive()
    }
}

/// A valid tour from a text as a claim, which the verifier then walks in its own way.
pub(crate) fn claim(report: &diagnosis::Report) -> Option<Claim> {
    let method = Method::new("Read from text", "This tour was given whole.");
    let finding = Finding::Tour {
        plan: Plan::Woven(Weave::new(report.tour_links()?, Vec::new())),
        method,
        start: report.steps.first().map(|step| step.1),
        finish: report.steps.last().map(|step| step.1),
    };
    let task =
        Task { closed: report.verdict == Verdict::Closed, ..Task::closed(report.board.clone()) };
    Some(Claim { task, finding })
}
