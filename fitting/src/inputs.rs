//! Reads the labelled files: the project's own, and those that are named.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use mayutsuba::{
    corpus::{self, Document, read_text},
    evaluation::{LabelledPage, parse_pages},
    language::Language,
};

use crate::{
    labels::{CORPUS, Labels, Letter, digest},
    phrases::Settings,
};

#[derive(clap::Args)]
#[group(id = "inputs")]
pub struct Args {
    /// Sets of labelled pages, besides the project's own
    sets: Vec<PathBuf>,
    /// Whose model to fit
    #[arg(long, value_enum, default_value_t)]
    pub language: Language,
    /// A set that is only measured, besides the project's held-out one
    #[arg(long, value_name = "FILE")]
    measure: Vec<PathBuf>,
    /// A table of labelled sentences, besides the project's own
    #[arg(long, value_name = "FILE")]
    sentences: Vec<PathBuf>,
    /// A corpus in which to find the sentences that the project has labelled by their digests
    #[arg(long, value_name = "PATH")]
    corpus: Vec<PathBuf>,
    /// The folder of the project's own pages, sentences and queries, with one for each language in it
    #[arg(long, value_name = "DIR", default_value = "fitting/labelled")]
    written: PathBuf,
}

pub struct Inputs {
    pub sets: Vec<Set>,
    pub labels: Labels,
    pub notices: String,
    pub queries: String,
    pub wares: String,
    pub settings: Settings,
}

pub struct Set {
    pub name: String,
    pub used: Use,
    pub pages: Vec<LabelledPage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Written,
    Real,
    /// Nothing is fitted on it.
    Measured,
}

impl Args {
    pub fn read(&self) -> Result<Inputs> {
        let own = |name| self.written.join(self.language.code).join(name);
        let mut sets = vec![Set::read("written", Use::Written, &files_in(&own("pages"))?)?];
        sets.push(Set::read("held out", Use::Measured, &[own("held-out.jsonl")])?);
        for (paths, used) in [(&self.sets, Use::Real), (&self.measure, Use::Measured)] {
            for path in paths {
                sets.push(Set::read(&path.to_string_lossy(), used, std::slice::from_ref(path))?);
            }
        }
        let mut labels = Labels::default();
        for path in files_in(&own("sentences"))?.iter().chain(&self.sentences) {
            labels.add(&read_text(path)?).with_context(|| path.display().to_string())?;
        }
        labels.lone.extend(labelled_in(&self.corpus, &labels, self.language)?);
        let (notices, queries) = (read_text(&own("notices.txt"))?, read_text(&own("queries.tsv"))?);
        let settings =
            serde_json::from_str(&read_text(&own("settings.json"))?).context("settings.json")?;
        Ok(Inputs {
            settings,
            sets,
            labels,
            notices,
            queries,
            wares: read_text(&own("wares.tsv"))?,
        })
    }
}

impl Set {
    fn read(name: &str, used: Use, paths: &[PathBuf]) -> Result<Self> {
        let mut pages = Vec::new();
        for path in paths {
            pages.extend(
                parse_pages(&read_text(path)?).with_context(|| path.display().to_string())?,
            );
        }
        Ok(Self { name: name.into(), used, pages })
    }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The sentences of a corpus that have a label.
fn labelled_in(
    corpus: &[PathBuf],
    labels: &Labels,
    language: Language,
) -> Result<Vec<(Letter, String)>> {
    let mut wanted = labels.of_pages.get(CORPUS).cloned().unwrap_or_default();
    let mut found = Vec::new();
    corpus::read(corpus, corpus::Inputs::Documents, &|_| {}, &mut |Document { text, .. }| {
        let labelled = |sentence: &str| Some((wanted.remove(&digest(sentence))?, sentence.into()));
        found.extend(language.sentences(&text).filter_map(labelled));
        Ok(())
    })?;
    Ok(found)
}
