//! Text that stays text in TeX.

use crate::draw::text::RIGHT_TO_LEFT;
use crate::draw::{Caption, Span};

/// LaTeX knows these, but its default font encoding lacks them.
const ONLY_IN_T1: &str = "«»„ÐðÞþĄąĐđĘęĮįŊŋŲų";

/// On one line, with each run of white space as one space.
pub fn escaped(text: &str) -> String {
    let mut characters: Vec<_> = text
        .chars()
        .filter(|character| !RIGHT_TO_LEFT.contains(character))
        .map(|character| if character.is_whitespace() { ' ' } else { character })
        .collect();
    characters.dedup_by(|next, kept| *next == ' ' && *kept == ' ');
    // The letters of a word stay together, or an engine that knows Unicode could not shape them.
    let runs = characters.chunk_by(|&one, &next| needs_unicode(one) && needs_unicode(next));
    runs.map(|run| match run {
        &[character] if !needs_unicode(character) => for_pdflatex(character),
        _ => {
            let codes: String = run.iter().copied().map(for_pdflatex).collect();
            format!(r"\ifdefined\Umathcode {}\else{codes}\fi{{}}", String::from_iter(run))
        }
    })
    .collect()
}

/// Terms are bold, in the colours that the figure defines.
pub fn caption(caption: &Caption) -> String {
    let span = |Span { text, ink }: &Span| match ink {
        Some(ink) => format!(r"\textcolor{{kw-{}}}{{\textbf{{{}}}}}", ink.name(), escaped(text)),
        None => escaped(text),
    };
    caption.spans().iter().map(span).collect::<String>().trim().into()
}

/// Whether an engine that knows Unicode should be given it as it is. For pdflatex that would be an error.
fn needs_unicode(character: char) -> bool {
    let is_plain = is_known_to_latex(character) && !ONLY_IN_T1.contains(character);
    !is_plain && spelling(character).is_none() && !character.is_control()
}

fn for_pdflatex(character: char) -> String {
    if let Some(spelling) = spelling(character) {
        return spelling.into();
    }
    match character {
        '{' | '}' | '$' | '&' | '#' | '%' | '_' => format!(r"\{character}"),
        _ if ONLY_IN_T1.contains(character) => {
            format!(r"{{\fontencoding{{T1}}\selectfont {character}}}")
        }
        _ if is_known_to_latex(character) => character.into(),
        // A line may break after a code, since a word of them is long.
        _ => format!(r"(U+{:04X})\allowbreak", u32::from(character)) + "{}",
    }
}

/// The characters of a text that pdflatex will print as their codes, each once.
#[cfg(target_arch = "wasm32")]
pub fn unprintable(text: &str) -> String {
    let mut found = String::new();
    for character in text.chars().filter(|character| !character.is_whitespace()) {
        let is_printed = spelling(character).is_some() || is_known_to_latex(character);
        if !is_printed && !found.contains(character) {
            found.push(character);
        }
    }
    found
}

/// The Latin letters and signs that LaTeX reads from UTF-8 with no package.
fn is_known_to_latex(character: char) -> bool {
    matches!(character, ' '..='~' | '¡'..='ž' | 'Ș'..='ț' | '€' | '„' | '†' | '•' | '™')
        && !"ĦħĸĿŀŉŦŧ".contains(character)
}

/// What pdflatex needs, with no package, to print a character as itself.
fn spelling(character: char) -> Option<&'static str> {
    Some(match character {
        '\\' => r"\textbackslash{}",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\texttt{\char34}",
        '`' => r"\texttt{\char18}",
        '[' => "{[}",
        ']' => "{]}",
        '–' => "--",
        '—' => "---",
        '‘' => "`",
        '’' => "'",
        '“' => "``",
        '”' => "''",
        '…' => r"\dots{}",
        '×' | '✕' => r"$\times$",
        '−' => "$-$",
        '→' => r"$\rightarrow$",
        '≤' => r"$\le$",
        '≥' => r"$\ge$",
        '⁻' => "$^-$",
        '¹' => "$^1$",
        '·' => r"$\cdot$",
        '●' => r"$\bullet$",
        '□' => r"{\setlength{\fboxsep}{0pt}\fbox{\phantom{\rule{1ex}{1ex}}}}",
        '✓' => r"$\surd$",
        _ => return None,
    })
}
