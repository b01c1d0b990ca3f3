use super::*;
use crate::text::diagnosis::{End, Requirements, Verdict, mark};
use crate::work::Job;

const OPEN: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
const MIRRORED: &str = "10 7 4 1\n5 2 9 12\n8 11 6 3\n";
const STUCK: &str = "1 4 7 .\n. 9 2 5\n3 6 . 8\n";

fn asked(closed: bool, from: Option<&str>, to: Option<&str>) -> Requirements {
    let end = |name: Option<&str>| name.map(|name| End::Named(name.into()));
    Requirements { closed, leaper: None, from: end(from), to: end(to) }
}

fn reports(text: &str, board: Option<&str>, requirements: &Requirements) -> Vec<Report> {
    let board = board.map(|board| board.parse().unwrap());
    Job::new(async |work| mark(text, board, None, requirements, work).await).finish().unwrap()
}

fn marks(file: &str, text: &str, requirements: &Requirements) -> Vec<Mark> {
    marks_of(Some(file), &Vec::from_iter(&reports(text, None, requirements)))
}

#[test]
fn the_csv_has_the_table_s_verdicts_and_names_that_stay_text() {
    let any = Requirements::default();
    let all = [
        marks("=1+1", OPEN, &any),
        marks("007", MIRRORED, &asked(true, None, None)),
        marks("a,\"b\"", STUCK, &any),
        marks("true", &OPEN.replace("12", "0"), &any),
        vec![Mark::refused("3/4", "It is empty.")],
    ];
    let table = MarkTable::of(all.concat(), None);
    assert_eq!(table.title, "Results: 1 of 5 right");
    let verdicts: Vec<_> = table.rows.iter().map(|row| &*row.1.verdict).collect();
    assert_eq!(verdicts, ["Open tour", "Not as asked", "Open tour?", "Not a tour", "Not read"]);
    assert_eq!(
        table.csv.split("\r\n").skip(1).collect::<Vec<_>>(),
        [
            "'=1+1,1,right,Open tour,3×4,,",
            "'007,1,wrong,Not as asked,3×4,\"It should be closed, but its ends, d3 and d2, are not a move apart.\",'=1+1",
            "\"a,\"\"b\"\"\",1,doubtful,Open tour?,3×4,It is a tour only if its blanks are holes.,",
            "'true,1,wrong,Not a tour,3×4,a2 holds “0” in place of 12.,",
            "'3/4,,unread,Not read,,It is empty.,",
            "",
        ]
    );
    assert!(
        table.rows[1]
            .1
            .remark
            .ends_with("apart. The same tour as =1+1, up to symmetry, direction or start.")
    );
}

#[test]
fn an_answer_that_was_left_out_has_a_row_and_keeps_its_file_from_being_right() {
    let text = format!("Ann\n{OPEN}Bob\n0 1 2 3 4 5 6 7 8 9 10 11\n");
    let mut book = Markbook::default();
    let rows =
        marks("class", &text, &Requirements::default()).into_iter().map(|mark| book.enter(mark));
    assert_eq!(
        rows.map(|mark| format!("{}: {}", mark.name, mark.sentence)).collect::<Vec<_>>(),
        [
            "class:2: Open tour, 3×4.",
            "class:6: Left out. Line 6 holds 12 numbers, enough for an answer, but no tour could be read there."
        ]
    );
    assert_eq!(book.worst(), Grade::Doubtful);
    let shown = headline(&reports(&text, None, &Requirements::default())[0]);
    assert!(shown.sign == Some(Grade::Doubtful) && shown.message.starts_with("Line 6 holds"));
}

#[test]
fn tours_on_one_line_are_named_by_their_columns() {
    let abreast: String = OPEN
        .lines()
        .zip(MIRRORED.lines())
        .map(|(left, right)| format!("{left:12}{right}\n"))
        .collect();
    let found = reports(&abreast, None, &Requirements::default());
    let names = |file| {
        Vec::from_iter(marks_of(file, &Vec::from_iter(&found)).into_iter().map(|mark| mark.name))
    };
    assert_eq!(names(Some("both")), ["both:1:1", "both:1:13"]);
    assert_eq!(names(None), ["Line 1, column 1", "Line 1, column 13"]);
}

#[test]
fn a_long_table_lists_what_needs_a_look() {
    let mut all = vec![marks("ann", OPEN, &Requirements::default()).remove(0); 600];
    all[300] = Mark::refused("bob", "It is empty.");
    let table = MarkTable::of(all, Some(7));
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| row.0)), [7, 300]);
    assert_eq!(table.hint.unwrap(), "The CSV also has the other 598.");
    assert_eq!(table.csv.lines().count(), 601);
}

#[test]
fn an_unfinished_path_that_should_be_closed_is_not_called_a_tour() {
    let report = reports(STUCK, None, &asked(true, None, None)).remove(0);
    assert!(report.is_unfinished_path() && report.board.size() == 12);
    assert_eq!(headline(&report).words, "Incomplete");
    assert_eq!(report.assumptions.len(), 1);
    assert!(report.assumptions[0].contains("read as unvisited"));
}

#[test]
fn what_is_unfinished_is_finished_as_the_requirements_ask() {
    let finished = |text: &str, requirements: Requirements| {
        let report = reports(text, Some("6x6"), &requirements).remove(0);
        assert_eq!(report.verdict, Verdict::Incomplete);
        let tour = crate::testing::tour(&report.finishing().unwrap());
        assert!(
            report.steps.iter().all(|step| tour.number(step.1) == Some(step.0 as u64)),
            "{text}"
        );
        let name = |number| tour.board().square_name(tour.square(number).unwrap());
        (tour.is_closed(), name(36))
    };
    let puzzle = format!("{}. . 2 . . .\n1 . . . 5 .\n", ". . . . . .\n".repeat(4));
    for text in ["a1 c2 e1", &puzzle] {
        assert_eq!(finished(text, asked(true, None, None)), (true, "b3".into()));
        assert_eq!(finished(text, asked(false, None, Some("a1"))), (true, "b3".into()));
        assert_eq!(finished(text, asked(true, Some("a1"), Some("b3"))), (true, "b3".into()));
        assert_eq!(finished(text, asked(false, None, Some("a6"))), (false, "a6".into()));
    }
    assert_eq!(finished("a1 b3 c5", asked(true, None, None)), (true, "c2".into()));
    assert!(marks("p", &puzzle, &asked(true, None, None))[0].sentence.contains("--kind closed"));
}

#[test]
fn an_unfinished_path_that_cannot_meet_a_requirement_is_told_so() {
    for (requirements, message) in [
        (asked(false, Some("b1"), None), "It should start on b1, but it starts on a1."),
        (asked(false, None, Some("c2")), "It should end on c2, but that is step 2."),
        (
            asked(true, None, Some("a6")),
            "It should be closed and end on a6, but that is not a move from a1.",
        ),
    ] {
        let report = reports("a1 c2 e1", Some("6x6"), &requirements).remove(0);
        assert_eq!(report.missed_requirement(), Some(message));
        assert!(report.finishing().is_none());
    }
}
