//! Inspects a screen in both themes and three sizes: axe-core and the layout must find no fault.
//!
//! Other languages show text that is cut off, and the made-up one text that was left in the code.
//! With `CUSTOM_PUZZLE_SCREENSHOTS` set to a folder, it also writes a picture of each.

use std::{cell::RefCell, fs, path::PathBuf};

use api::Language;
use custom_puzzle_tests::Window;
use serde_json::{Value, json};

const SIZES: [(u32, u32); 3] = [(320, 568), (1920, 1080), (800, 600)];

const SETTLING_FRAMES: usize = 10;

const AXE: &str = "const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await axe.run(document, { runOnly: tags, resultTypes: ['violations'], preload: false });
    return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`))";

const LAYOUT: &str = "const faults = [];
    document.querySelectorAll('main, .dialog-body, aside').forEach((e) => e.scrollTo(0, 0));
    const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
    const name = (e) => e.dataset.testid || e.className || e.tagName;
    for (const e of [document.documentElement, root, ...root.querySelectorAll('main, aside, .dialog-body')]) {
        if (e.scrollWidth > e.clientWidth + 1) faults.push(`${name(e)} scrolls sideways: ${e.scrollWidth} in ${e.clientWidth}`);
    }
    // What has scrolled out of its list overlaps nothing.
    const visible = (e) => {
        let { left, right, top, bottom } = e.getBoundingClientRect();
        for (let outer = e.parentElement; outer; outer = outer.parentElement) {
            if (getComputedStyle(outer).overflowY !== 'auto') continue;
            const edge = outer.getBoundingClientRect();
            [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
            if (outer.matches('.report-marks, .jigsaw-trays')) [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        }
        return { left, right, top, bottom };
    };
    // Only a user's own text may end in dots.
    for (const e of root.querySelectorAll('button, label, h1, h2, p, dt, th, td, small, strong, .label, .tag')) {
        if (e.closest('[translate=no], .unseen, .out, .column-roles, .area') || e.querySelector('[translate=no]')) continue;
        if (e.textContent && e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1) faults.push(`the text of ${name(e)} is cut off: ${e.textContent}`);
    }
    // These lie over a picture or a list by design.
    const parts = [...root.querySelectorAll('button, input, select, textarea, h1, h2, p, table')]
        .filter((e) => !e.closest('.unseen, .corner, .just-deleted, .pinned, .close, .out, details:not([open])'))
        .map((e) => [e, visible(e)]).filter(([, box]) => box.right - box.left > 1);
    for (const [index, [a, p]] of parts.entries()) {
        if (p.left < -1 || p.right > innerWidth + 1) faults.push(`${name(a)} is cut off`);
        for (const [b, q] of parts.slice(index + 1)) {
            const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
            const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
            if (across > 2 && down > 2 && !a.contains(b)) faults.push(`${name(a)} overlaps ${name(b)}`);
        }
    }
    return faults";

/// Plain Latin letters that are neither marked as a user's own text nor given as one.
const LEFT_IN_CODE: &str = "const own = [...document.querySelectorAll('[translate=no]')].map((e) => e.textContent.trim());
    const allowed = [...input, ...own].filter((text) => text.length > 1).sort((a, b) => b.length - a.length);
    const texts = [...document.body.querySelectorAll(':not(textarea, script)')].filter((e) => !e.closest('[translate=no]')).flatMap((e) => [
        ...['title', 'alt', 'aria-label', 'placeholder'].map((name) => e.getAttribute(name) ?? ''),
        ...[...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ]);
    return texts.filter((text) => /[A-Za-z]{2}/.test(allowed.reduce((rest, part) => rest.replaceAll(part, ''), text)))
        .map((text) => `“${text}” is not from the catalogue`)";

pub struct Tour {
    pub window: Window,
    pub language: Language,
    /// What the tour has typed or brought.
    own_texts: RefCell<Vec<String>>,
    faults: RefCell<Vec<String>>,
}

impl std::ops::Deref for Tour {
    type Target = Window;

    fn deref(&self) -> &Window {
        &self.window
    }
}

impl std::ops::DerefMut for Tour {
    fn deref_mut(&mut self) -> &mut Window {
        &mut self.window
    }
}

impl Tour {
    pub fn new(language: Language) -> Self {
        let mut window = Window::prepare();
        window.environment.push(("CUSTOM_PUZZLE_LANGUAGE", language.tag().to_owned()));
        // Motion is the same in every language, and painting it takes a quarter of a tour.
        if language != Language::English {
            window.reduce_motion();
        }
        window.launch(&[]);
        Self::of(window, language)
    }

    /// Of a page that is open already.
    pub fn of(window: Window, language: Language) -> Self {
        window.resize(800, 600);
        let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
        window.wait(&format!("html[lang='{}'][dir='{direction}']", language.tag()));
        let own_texts = ["Player one", "Player two", "MIT"].map(str::to_owned).to_vec();
        Self { window, language, own_texts: own_texts.into(), faults: RefCell::default() }
    }

    pub fn allow(&self, own_texts: impl IntoIterator<Item = impl Into<String>>) {
        self.own_texts.borrow_mut().extend(own_texts.into_iter().map(Into::into));
    }

    pub fn inspect(&self, name: &str) {
        let pictures = std::env::var_os("CUSTOM_PUZZLE_SCREENSHOTS").map(PathBuf::from);
        let is_english = self.language == Language::English;
        // Another language's longer words trouble the small sizes only.
        let projector = name.starts_with("show-").then_some((1024, 768));
        for (width, height) in
            projector.into_iter().chain(SIZES).filter(|size| is_english || size.0 <= 800)
        {
            self.resize(width, height);
            // Colours depend on neither size nor language, nor the layout on the theme.
            let both_themes = is_english && (pictures.is_some() || width == 800);
            for theme in ["dark", "light"].into_iter().skip(usize::from(!both_themes)) {
                self.script("document.documentElement.dataset.theme = input", theme.into());
                self.settle();
                let place = format!("{name}-{theme}-{width}");
                // A busy computer may still be laying the new size out.
                if self.script(LAYOUT, Value::Null) != json!([]) {
                    (0..SETTLING_FRAMES).for_each(|_| self.settle());
                    self.check(&place, LAYOUT);
                }
                match self.language {
                    Language::English if width == 800 => self.check(&place, self.axe()),
                    Language::Accented if width == 800 => self.check(&place, LEFT_IN_CODE),
                    _ => {}
                }
                if let Some(folder) = &pictures {
                    let folder = folder.join(self.language.tag());
                    fs::create_dir_all(&folder).unwrap();
                    self.screenshot(&folder.join(format!("{place}.png"))).unwrap();
                }
            }
        }
    }

    fn axe(&self) -> &'static str {
        if self.script("return !window.axe", Value::Null) == true {
            let axe = testbed::tools_folder().join("node_modules/axe-core/axe.min.js");
            self.script(
                &fs::read_to_string(axe).expect("`cargo xtask test` installs axe-core"),
                Value::Null,
            );
        }
        AXE
    }

    fn check(&self, place: &str, script: &str) {
        let found = self.script(script, self.own_texts.borrow().clone().into());
        let found = found.as_array().expect("a list of faults").iter();
        self.faults.borrow_mut().extend(found.map(|fault| format!("{place}: {fault}")));
    }

    pub fn inspect_panel(&self, button: &str, name: &str) {
        if self.count(button) == 0 {
            self.click("more");
        }
        self.click(button);
        self.wait("panel");
        self.inspect(name);
        self.close_dialog();
    }

    /// Until the next reload the page hears nothing of the clocks, so that what passes by itself can be inspected.
    pub fn freeze(&self) {
        self.script("window[input] = () => {}", api::commands::VIEW_RECEIVER.into());
    }

    pub fn end(self) {
        assert!(self.faults.borrow().is_empty(), "{}", self.faults.borrow().join("\n"));
    }
}

#[test]
fn a_string_left_in_the_code_and_a_text_cut_off_are_found() {
    let tour = Tour::new(Language::Accented);
    let faulty = "const button = document.querySelector('[data-testid=daily]');
        button.title = 'Forgotten';
        Object.assign(button.style, { maxWidth: '3rem', overflow: 'hidden', whiteSpace: 'nowrap' })";
    tour.script(faulty, Value::Null);
    tour.check("start", LEFT_IN_CODE);
    tour.check("start", LAYOUT);
    let faults = tour.faults.borrow().join("\n");
    assert!(faults.contains("“Forgotten” is not from the catalogue"), "{faults}");
    assert!(faults.contains("is cut off"), "{faults}");
}
