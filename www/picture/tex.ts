/** What pdflatex needs, with no package, to print each character as itself. */
const SPELLINGS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\texttt{\\char34}",
  "`": "\\texttt{\\char18}",
  "[": "{[}",
  "]": "{]}",
  "–": "--",
  "—": "---",
  "‘": "`",
  "’": "'",
  "“": "``",
  "”": "''",
  "…": "\\dots{}",
  "×": "$\\times$",
  "−": "$-$",
  "→": "$\\rightarrow$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "·": "$\\cdot$",
  "●": "$\\bullet$",
  "□": "{\\setlength{\\fboxsep}{0pt}\\fbox{\\phantom{\\rule{1ex}{1ex}}}}",
  "✓": "$\\surd$",
  "✕": "$\\times$",
};
const SET_BY_PDFLATEX = /[ -~]|(?![ÐÞðþ])[À-ÿ]/;

/** Text that stays text in TeX, on one line. */
export function escapeTex(text: string): string {
  const spell = (character: string): string => {
    if (SPELLINGS[character]) return SPELLINGS[character];
    if ("{}$&#%_".includes(character)) return `\\${character}`;
    if (SET_BY_PDFLATEX.test(character)) return character;
    // An engine that knows Unicode prints it. For pdflatex it would be an error.
    const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
    return /\p{C}/u.test(character)
      ? `(${code})`
      : `\\ifdefined\\Umathcode ${character}\\else(${code})\\fi{}`;
  };
  return [...text.replace(/\s+/g, " ")].map(spell).join("");
}
