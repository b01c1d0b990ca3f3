//! Marks as a CSV that is safe to open in a spreadsheet.

use super::Mark;

pub const CSV_HEADER: &str = "file,line,result,verdict,size,first fault,same as\r\n";

pub fn csv_row(mark: &Mark) -> String {
    let fields = [
        as_text(&mark.file),
        mark.line.map(|line| line.to_string()).unwrap_or_default(),
        serde_plain::to_string(&mark.result).expect("a grade is a plain word"),
        mark.verdict.clone(),
        mark.size.clone(),
        as_text(&mark.fault),
        as_text(mark.same_as.as_deref().unwrap_or_default()),
    ];
    fields.map(quoted).join(",") + "\r\n"
}

/// Some spreadsheets cut at semicolons and tabs too.
fn quoted(field: String) -> String {
    if field.contains(['"', ',', ';', '\t', '\r', '\n']) {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field
    }
}

/// A spreadsheet would run what starts like a formula, and convert what looks like a number or a date.
fn as_text(field: &str) -> String {
    let is_formula = field.starts_with(['\t', '\r'])
        || field.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric =
        |sign: char| sign.is_ascii_digit() || sign.is_whitespace() || ".,:/%eE-".contains(sign);
    let figure = field.trim_end_matches(|sign: char| sign.is_whitespace() || ".%".contains(sign));
    let is_number =
        figure.ends_with(|sign: char| sign.is_ascii_digit()) && figure.chars().all(is_numeric);
    let is_truth = ["true", "false"].iter().any(|word| word.eq_ignore_ascii_case(field));
    if is_formula || is_number || is_truth { format!("'{field}") } else { field.into() }
}
