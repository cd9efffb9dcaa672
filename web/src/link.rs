//! A link's fragment: the command line's options, as `view=lfsr&taps=0xD8&moves=3R`.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use form_urlencoded::Serializer;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use pitfall81::screens::{Browser, Options, ratatui::layout::Size};

/// A lesson file, and the same in zlib and Base64. Its checksum shows if the link was cut.
const LESSON_TEXT: &str = "lesson-text";
const LESSON_ZIP: &str = "lesson-zip";
const BEST_COMPRESSION: u8 = 9;
const LARGEST_LESSON: usize = 1 << 20;

/// The browser that a fragment opens, and the size of its grid if the link fixes that.
pub type Opened = (Browser, Option<Size>);

/// A link that is pasted from a sentence may bring the sentence's end with it.
pub fn open(fragment: &str, options: &Options) -> Result<Opened, String> {
    let trimmed = fragment.trim_end_matches(['.', ',', ')']);
    read(fragment, options.clone())
        .or_else(|error| read(trimmed, options.clone()).map_err(|_| error))
}

fn read(fragment: &str, mut options: Options) -> Result<Opened, String> {
    let mut is_fixed = false;
    for pair in fragment.trim_start_matches('#').split('&') {
        // A plus is a space in a link, but people type polynomials as they are.
        let is_formula = pair.starts_with("taps=") && !pair.to_uppercase().contains("%2B");
        let pair = if is_formula { &pair.replace('+', "%2B") } else { pair };
        for (name, value) in form_urlencoded::parse(pair.as_bytes()) {
            let set = match &*name {
                LESSON_ZIP => options.set(
                    LESSON_TEXT,
                    &unpacked(&value).ok_or("It was cut short, so its lesson is not whole.")?,
                ),
                _ => options.set(&name, &value),
            };
            options = set.map_err(|error| error.to_string())?;
            is_fixed |= name == "size";
        }
    }
    let browser = options.browser().map_err(|error| error.to_string())?;
    let size = is_fixed.then(|| browser.screen().buffer().area.as_size());
    Ok((browser, size))
}

/// Any lesson file is packed, to keep the link short.
pub fn fragment(mut options: Vec<(&str, String)>, size: Option<Size>) -> String {
    if let Some((_, lesson)) = options.pop_if(|(name, _)| *name == LESSON_TEXT) {
        let packed = compress_to_vec_zlib(lesson.as_bytes(), BEST_COMPRESSION);
        options.push((LESSON_ZIP, URL_SAFE_NO_PAD.encode(packed)));
    }
    let size = size.map(|size| ("size", size.to_string()));
    let pairs =
        Serializer::new(String::new()).extend_pairs(size.into_iter().chain(options)).finish();
    format!("#{}", pairs.replace("%2C", ",").replace("%40", "@"))
}

fn unpacked(text: &str) -> Option<String> {
    let packed = URL_SAFE_NO_PAD.decode(text).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, LARGEST_LESSON).ok()?).ok()
}
