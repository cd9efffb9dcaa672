//! The browser inside a ratatui program of your own, with keys, clicks and resizing.
//!
//! `cargo run --example embed --no-default-features --features crossterm`

use std::{error::Error, io};

use pitfall81::screens::{Browser, Effect, Event, Motion, Options};
use ratatui::{
    DefaultTerminal, Frame,
    crossterm::{event, execute},
    layout::Rect,
    widgets::Block,
};

fn main() -> Result<(), Box<dyn Error>> {
    // With no motion, there is nothing to draw between events.
    let mut browser = Options::new().motion(Motion::Still).browser()?;
    execute!(io::stdout(), event::EnableMouseCapture)?;
    let result = ratatui::run(|terminal| run(&mut browser, terminal));
    execute!(io::stdout(), event::DisableMouseCapture)?;
    Ok(result?)
}

fn run(browser: &mut Browser, terminal: &mut DefaultTerminal) -> io::Result<()> {
    loop {
        let mut area = Rect::ZERO;
        terminal.draw(|frame| area = draw(browser, frame))?;
        browser.handle(Event::Resize(area.as_size()));
        let event = Event::from_crossterm(event::read()?, area);
        match event.and_then(|event| browser.handle(event)) {
            Some(Effect::Quit) => return Ok(()),
            Some(Effect::Save { name, .. }) => {
                browser.saved(&name, Err(io::Error::other("this example saves nothing")));
            }
            _ => {}
        }
    }
}

/// Returns the browser's area.
fn draw(browser: &Browser, frame: &mut Frame) -> Rect {
    let border = Block::bordered().title(format!("My program: score {}", browser.walk().score()));
    let area = border.inner(frame.area());
    frame.render_widget(border, frame.area());
    frame.render_widget(browser, area);
    area
}
