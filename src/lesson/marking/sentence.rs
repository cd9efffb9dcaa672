//! Finds the one answer that a sentence gives. If any word could change its meaning, it finds none.

use itertools::Itertools;

use super::{expected::Answer, tokens::is_among};

/// Anywhere in a reply, these may take back or turn round what it says.
const RETRACTIONS: &str = "or either but however though wait rather instead wrong incorrect false \
    mean joking kidding reverse reversed backwards opposite complement inverse inverted flipped \
    swapped ou oder aber mais pero";
/// Beside the answer, these make it another.
const DOUBTS: &str = "not no never neither nor none without except anything cannot isnt arent \
    doesnt dont wont cant unless more less fewer least most over under above below than between \
    around about nearly almost roughly approximately plus minus times twice double half squared \
    divided add subtract extra another each per hex octal base too thousand million negative \
    pas nicht kein keine non nao + - * / ^ < > ~ % ≠ ≈";
/// The words up to one of these are the subject, and can be any.
const LINKS: &str = "is s are re was were be been has have had takes take took needs need needed \
    get gets got gives give becomes become became spells spell says say reads count counted think \
    guess reckon believe make makes equals contains holds goes prints outputs shows returns lasts visits repeats theres thats after = est sont ist sind es son e";
/// After the answer, one of these starts a part that can hold any words.
const TAILS: &str =
    "until till before to for when in of from with after if that comes is are gives steps";
/// These start a reason, and a conclusion.
const REASONS: &str = "because cause cos coz since as which where";
const CONCLUSIONS: &str = "so therefore hence thus leaving leaves giving making";
const STOPS: &str = ", ; : . ! ? ( ) [ ]";
const WORKING: &str = "+ - * / ^ = x plus minus times except";
/// These can stand beside an answer, and leave it as it is.
const HARMLESS: &str = "a an the it its i we you they there this that these those my our me m ve d \
    ll will would should must can be is s are re was has have got just only exactly simply all both \
    also again then now next new old first last other same at on in of to by for from with up out \
    down back long altogether total overall different possible distinct unique whole full \
    consecutive sure pretty quite really definitely probably maybe perhaps surely obviously clearly \
    actually think guess reckon believe say like ok okay yes well hmm um er oh ah right correct \
    please thanks sir miss here some answer result option choice letter word number value state \
    states step steps shift shifts tick ticks clock clocks cycle cycles move moves period room \
    rooms bit bits binary byte cell cells tap taps tapped key keystream hazard missing needed \
    required enough time works le la les l un une der die das ein eine el los las il";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Value(Answer),
    /// A value that only repeats the question.
    Given(Answer),
    Word(String),
}

/// What else can stand beside an answer.
pub struct Company<'a> {
    pub words: &'a dyn Fn(&str) -> bool,
    /// Whether any word could be a rival answer, as it cannot be to a number.
    pub has_rival_words: bool,
}

impl Piece {
    fn is(&self, words: &str) -> bool {
        matches!(self, Self::Word(word) if is_among(word, words))
    }

    const fn value(&self) -> Option<&Answer> {
        if let Self::Value(answer) = self { Some(answer) } else { None }
    }
}

pub fn answer_in(mut pieces: Vec<Piece>, company: &Company) -> Option<Answer> {
    if pieces.iter().any(|piece| piece.is(RETRACTIONS)) {
        return None;
    }
    if !has_value(&pieces) {
        for piece in &mut pieces {
            if let Piece::Given(answer) = piece {
                *piece = Piece::Value(answer.clone());
            }
        }
    }
    let clauses = pieces.chunk_by(|_, next| !starts_clause(next)).collect_vec();
    let is_conclusion = |clause: &&[Piece]| clause[0].is(CONCLUSIONS) && has_value(clause);
    let is_claim = |clause: &&[Piece]| has_value(clause) && !clause[0].is(REASONS);
    let (main, earlier) = match clauses.iter().rposition(is_conclusion) {
        Some(main) => (main, &[][..]),
        None => clauses.iter().position(is_claim).map(|main| (main, &clauses[..main]))?,
    };
    let answer = claim(&clauses[main][usize::from(starts_clause(&clauses[main][0]))..], company)?;
    let is_preface = |clause: &&[Piece]| {
        clause[0].is(REASONS)
            || is_aside(clause, answer, company) && !clause.iter().any(|piece| piece.is(DOUBTS))
    };
    let mut later = clauses[main + 1..].iter().take_while(|clause| !is_reason(clause));
    (earlier.iter().all(is_preface) && later.all(|clause| is_aside(clause, answer, company)))
        .then(|| answer.clone())
}

fn has_value(pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| piece.value().is_some())
}

fn starts_clause(piece: &Piece) -> bool {
    piece.is(STOPS) || piece.is(REASONS) || piece.is(CONCLUSIONS)
}

/// `as well as` and `as many` add to the answer.
fn is_reason(clause: &[Piece]) -> bool {
    clause[0].is(REASONS) && !clause.get(1).is_some_and(|next| next.is("well many much"))
}

/// The one value in the main clause, if only harmless words stand beside it.
fn claim<'a>(clause: &'a [Piece], company: &Company) -> Option<&'a Answer> {
    // In an equation, the answer is the side that has no working.
    let sides = clause.split(|piece| piece.is("= equals")).collect_vec();
    let is_worked = |side: &&[Piece]| side.iter().any(|piece| piece.is(WORKING));
    let worked =
        sides.iter().copied().filter(|side| has_value(side) && !is_worked(side)).collect_vec();
    let clause = match worked[..] {
        [side] if sides.iter().any(is_worked) => side,
        _ => clause,
    };
    let answer = clause.iter().filter_map(Piece::value).all_equal_value().ok()?;
    let at = clause.iter().position(|piece| piece.value().is_some())?;
    let before = clause[..at].rsplit(|piece| piece.is(LINKS)).next()?;
    let after = clause[at..].split(|piece| !company.has_rival_words && piece.is(TAILS)).next()?;
    let is_sure = !clause.iter().any(|piece| piece.is(DOUBTS));
    (is_sure && before.iter().chain(after).all(|piece| is_harmless(piece, company)))
        .then_some(answer)
}

/// Whether a clause that is not the main one leaves the answer standing.
fn is_aside(clause: &[Piece], answer: &Answer, company: &Company) -> bool {
    if clause[0].is(REASONS) {
        return false;
    }
    let clause = &clause[usize::from(starts_clause(&clause[0]))..];
    let rivals = clause.iter().filter_map(Piece::value).filter(|value| *value != answer).count();
    let is_wordy = clause.iter().any(|piece| matches!(piece, Piece::Word(word) if word != "and"));
    match clause {
        [not, Piece::Value(rival), ..] if not.is("not") => rival != answer && rivals == 1,
        [first, ..]
            if (first.is(DOUBTS) && !first.is("each"))
                || first.is("and then well") && clause.len() > 1 =>
        {
            false
        }
        _ if company.has_rival_words => {
            rivals == 0 && clause.iter().all(|piece| is_harmless(piece, company))
        }
        // Several numbers among words are the working.
        _ if clause.iter().any(|piece| piece.is(WORKING)) || (rivals > 1 && is_wordy) => true,
        _ => rivals == 0 && !clause.iter().any(|piece| piece.is("not no never more less")),
    }
}

fn is_harmless(piece: &Piece, company: &Company) -> bool {
    match piece {
        Piece::Value(_) | Piece::Given(_) => true,
        Piece::Word(word) => is_filler(word) || (company.words)(word),
    }
}

/// Whether a word adds nothing to an answer.
pub fn is_filler(word: &str) -> bool {
    is_among(word, HARMLESS) || is_among(word, LINKS)
}

/// Whether a word could turn an answer into another.
pub fn is_doubt(word: &str) -> bool {
    is_among(word, DOUBTS) || is_among(word, RETRACTIONS)
}
