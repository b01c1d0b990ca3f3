//! What a whole file is, before any tour is looked for in it.

use crate::error::{Error, Result};
use std::borrow::Cow;

const MAX_BYTES: usize = 32 << 20;

/// The text with plain line ends and digits, or the refusal of a file that is no text.
pub fn cleaned(text: &str) -> Result<Cow<'_, str>> {
    if text.len() > MAX_BYTES {
        let message = "The text is over the limit of 32 MB. Check one tour at a time.";
        return Err(Error::too_large("text", message));
    }
    check_is_text(text)?;
    let mut text = Cow::from(text);
    // UTF-16 that was read as UTF-8 has a NUL after each character.
    if text.contains('\0') {
        text = text.replace('\0', "").into();
    }
    if text.contains('\r') && !text.contains("\r\n") {
        text = text.replace('\r', "\n").into();
    }
    if !text.is_ascii() {
        text = text.chars().map(narrowed).collect();
    }
    Ok(text)
}

/// Full-width digits and signs, as East Asian keyboards type them, become plain ones.
fn narrowed(sign: char) -> char {
    const WIDENING: u32 = '！' as u32 - '!' as u32;
    match sign {
        '！'..='～' => char::from_u32(u32::from(sign) - WIDENING).unwrap_or(sign),
        _ => sign,
    }
}

fn check_is_text(text: &str) -> Result<()> {
    const SAMPLE: usize = 2048;
    const ZIP: &str = "PK\u{3}\u{4}";
    /// The start of an Office file from before 2007, once it has been read as UTF-8.
    const OLD_OFFICE: &str = "\u{fffd}\u{fffd}\u{11}";
    if text.trim_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}').is_empty() {
        return Err(Error::bad_text(format!("The text is empty. {}", super::read::EXPECTED)));
    }
    let is_workbook = text.starts_with(OLD_OFFICE)
        || (text.starts_with(ZIP) && (text.contains("xl/") || text.contains("spreadsheet")));
    if is_workbook {
        let message = "This is a workbook, not text. Save the sheet as CSV, and check that.";
        return Err(Error::bad_text(message));
    }
    let sample = text.chars().take(SAMPLE);
    let is_code = |sign: &char| sign.is_control() && !"\0\t\n\r\u{c}\u{1b}".contains(*sign);
    let has_codes = 50 * sample.clone().filter(is_code).count() > sample.clone().count().max(100);
    if has_codes
        || text.starts_with(ZIP)
        || text.starts_with("%PDF")
        || sample.clone().all(|sign| sign == '\0')
    {
        return Err(Error::bad_text(
            "This is a binary file, not text. Save the tour as plain text or CSV.",
        ));
    }
    Ok(())
}
