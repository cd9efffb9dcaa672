//! Draws TeX's maths on one line.

use itertools::Itertools;

use super::DEEPEST;

/// The commands that stand for a sign. Those with none only change the style of what follows.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 28] = [
    ("oplus", " ⊕ "), ("cdot", " · "), ("times", " × "), ("equiv", " ≡ "), ("approx", " ≈ "),
    ("le leq", " ≤ "), ("ge geq", " ≥ "), ("ne neq", " ≠ "), ("lt", " < "), ("gt", " > "),
    ("to rightarrow", " → "), ("bmod mod", " mod "), ("dots ldots cdots", "…"),
    ("log", " log "), ("deg", " deg "), ("{ lbrace", "{"), ("} rbrace", "}"), ("%", "%"), ("$", "$"),
    ("in", " ∈ "), ("mid", " | "), ("implies Rightarrow", " => "), ("iff", " <=> "), ("det", " det "), ("gcd", " gcd"),
    (", ; : quad qquad", " "), ("left right ! displaystyle", ""),
    ("text texttt mathrm mathbf mathit mathtt mathbb operatorname", ""),
];

/// An error is the part that cannot be drawn.
pub fn draw(tex: &str) -> Result<String, String> {
    let (mut rest, mut drawn) = (tex, String::new());
    while !rest.is_empty() {
        drawn += &atom(&mut rest, 0)?;
    }
    Ok(drawn.split_whitespace().join(" "))
}

/// A power after `^`, or a subscript after `_`. It is kept apart from any word that comes next.
pub fn script(sign: &str, text: &str, next: &str) -> String {
    let is_touched = next.starts_with(char::is_alphanumeric);
    format!("{sign}{}{}", term(text), if is_touched { " " } else { "" })
}

/// In brackets, unless it is one character or one number.
fn term(text: &str) -> String {
    let text = text.trim();
    let is_one = text.chars().count() == 1 || text.chars().all(|c| c.is_ascii_digit());
    if is_one { text.to_owned() } else { format!("({text})") }
}

/// Takes one number, character, command or group.
fn atom(rest: &mut &str, depth: usize) -> Result<String, String> {
    Ok(
        match take(rest, char::is_ascii_digit).filter(|_| depth < DEEPEST).ok_or("this formula")? {
            "{" => {
                let mut group = String::new();
                while !rest.starts_with('}') {
                    group += &atom(rest, depth + 1)?;
                }
                *rest = &rest[1..];
                group
            }
            sign @ ("^" | "_") => script(sign, &argument(rest, depth)?, rest),
            "\\" => command(rest, depth)?,
            "~" => " ".to_owned(),
            stray @ ("}" | "&") => return Err(stray.to_owned()),
            other => other.to_owned(),
        },
    )
}

fn command(rest: &mut &str, depth: usize) -> Result<String, String> {
    Ok(match take(rest, char::is_ascii_alphabetic).unwrap_or(" ") {
        "frac" => format!("({}/{})", term(&argument(rest, depth)?), term(&argument(rest, depth)?)),
        "pmod" => format!(" (mod {})", argument(rest, depth)?),
        " " => " ".to_owned(),
        name => {
            let sign = SIGNS.iter().find(|(names, _)| names.split(' ').contains(&name));
            sign.ok_or(format!("\\{name}"))?.1.to_owned()
        }
    })
}

/// The next atom that draws anything.
fn argument(rest: &mut &str, depth: usize) -> Result<String, String> {
    let drawn = atom(rest, depth + 1)?;
    if drawn.trim().is_empty() { argument(rest, depth + 1) } else { Ok(drawn) }
}

/// Takes the characters that pass the test, or else the next one.
fn take<'a>(rest: &mut &'a str, test: fn(&char) -> bool) -> Option<&'a str> {
    let taken;
    (taken, *rest) =
        rest.split_at(rest.chars().take_while(test).count().max(rest.chars().next()?.len_utf8()));
    Some(taken)
}
