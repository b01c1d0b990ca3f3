//! The talks that another has replaced. Undo ends with the page, so the browser keeps these too.

use super::Talk;

const MOST_EARLIER: usize = 5;

/// The latest comes first.
#[derive(Default)]
pub struct Earlier(Vec<Talk>);

impl Earlier {
    /// From a JSON list of the texts of their files.
    pub fn read(text: &str) -> Self {
        let files: Vec<String> = serde_json::from_str(text).unwrap_or_default();
        Self(files.iter().filter_map(|file| Talk::read(file).ok()).collect())
    }

    pub fn write(&self) -> String {
        serde_json::Value::from_iter(self.0.iter().map(Talk::write)).to_string()
    }

    pub fn add(&mut self, talk: Talk) {
        self.0.retain(|own| *own != talk);
        self.0.insert(0, talk);
        self.0.truncate(MOST_EARLIER);
    }

    pub fn talks(&self) -> &[Talk] {
        &self.0
    }
}
