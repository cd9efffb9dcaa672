//! Knows an `answer`, `slip` or `otherwise` line when it sees one, even a misspelt or translated one.

use strsim::damerau_levenshtein;

use super::markdown::{Line, LineKind};
use crate::{
    lesson::{Style, marking::folded},
    named::named,
    notation::{ParseError, quoted},
};

/// It stands for a backtick round a span of code. No file can hold it, so no text can pass for one.
pub const TICK: char = '\0';

/// What teachers write for the three labels, in small letters and without accents.
const OTHER_WORDS: &str = "\
    ans solution correct right key reponse antwort losung respuesta solucion risposta soluzione \
    resposta solucao antwoord svar odpowiedz odpoved vastaus cevap ответ 答案 答え 정답 \
    slips silp slpi slp mistake wrong error erreur faute fehler errore erro \
    else sinon sonst andernfalls altrimenti senao";
/// These are ordinary words too, so they count only in a step that asks and has no answer.
const ORDINARY: [&str; 7] = ["solution", "correct", "right", "key", "wrong", "error", "else"];
/// A word this many edits from a long label is taken for a slip of the pen.
const NEAR: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Answer,
    Slip,
    Otherwise,
}

named!(Label { Answer: "answer", Slip: "slip", Otherwise: "otherwise" });

/// A line's first word and the rest, after any bullet or number.
pub struct LineStart {
    word: String,
    pub rest: String,
    is_bulleted: bool,
}

/// Its text, with a [`TICK`] round each span of code.
pub fn ticked(line: &Line) -> String {
    let spans = line.spans.iter().map(|span| match span.style {
        Style::Code => format!("{TICK}{}{TICK}", span.text),
        Style::Plain | Style::Strong => span.text.replace('：', ":"),
    });
    spans.collect()
}

impl LineStart {
    pub fn of(line: &Line) -> Self {
        let whole = ticked(line);
        let unmarked = |text: &str| {
            text.trim_start_matches(|c: char| !c.is_alphabetic() && c != TICK).to_owned()
        };
        let mut text = unmarked(&whole);
        // One letter is a bullet too: `a)`, `[x]`, or a word processor's `o` and a tab.
        if text.get(1..).is_some_and(|rest| rest.starts_with([')', '.', ']', '\t'])) {
            text = unmarked(&text[1..]);
        }
        let end = text.find(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == TICK);
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        let is_bulleted = line.kind == LineKind::Item || text.len() < whole.trim_start().len();
        Self { word: word.to_owned(), rest: rest.to_owned(), is_bulleted }
    }

    /// `None` for a sentence that merely starts with such a word.
    pub fn label(&self) -> Option<Label> {
        let has_value = self.rest.contains(TICK)
            || self.rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_marked =
            self.after_colon().is_some() || self.leads_to_code() || (self.is_bulleted && has_value);
        Label::named(&folded(&self.word)).filter(|_| is_marked)
    }

    /// Whether it was surely meant as one of the labels.
    pub fn is_misspelt(&self) -> bool {
        let word = folded(&self.word);
        let is_near = |label: Label| damerau_levenshtein(&word, label.name()) <= NEAR;
        let is_other =
            OTHER_WORDS.split(' ').any(|other| other == word) && !ORDINARY.contains(&&*word);
        let has_form = self.leads_to_code()
            || (self.after_colon().is_some() && (self.is_bulleted || is_near(Label::Otherwise)));
        has_form && (is_near(Label::Answer) || is_near(Label::Otherwise) || is_other)
    }

    /// Whether it has the form of an answer, in a word that could mean anything.
    pub fn could_be_answer(&self) -> bool {
        let is_ordinary = ORDINARY.contains(&&*folded(&self.word));
        let gives_code = self.after_colon().is_some_and(|rest| rest.trim_start().starts_with(TICK));
        gives_code && (self.is_bulleted || is_ordinary)
    }

    pub fn fault(&self) -> ParseError {
        let labels = Label::ALL.map(Label::name).join(", ");
        ParseError::unrecognised(format!("{} is not one of {labels}", quoted(&self.word)))
    }

    /// What follows a colon that comes next, or after a kind in brackets.
    fn after_colon(&self) -> Option<&str> {
        let rest = self.rest.trim_start();
        let after_kind = rest.strip_prefix('(').and_then(|kind| kind.split_once(')'));
        after_kind.map_or(rest, |(_, rest)| rest.trim_start()).strip_prefix(':')
    }

    fn leads_to_code(&self) -> bool {
        let rest = self.after_colon().unwrap_or(&self.rest);
        rest.trim_start_matches(|c: char| c.is_whitespace() || "=-–".contains(c)).starts_with(TICK)
    }
}

/// Whether an answer follows a sentence on the same line, as in ``How many? Answer: `7` ``.
pub fn has_late_answer(line: &Line) -> bool {
    let text = ticked(line).to_lowercase().replace(' ', "");
    ['?', '.', '!']
        .iter()
        .any(|stop| text.contains(&format!("{stop}{}:{TICK}", Label::Answer.name())))
}
