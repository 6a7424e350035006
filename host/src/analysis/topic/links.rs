//! Where a page's terms meet in the store: with each other, and with the topic.

use crate::analysis::{
    Result,
    score::thresholds::{CONTEXT_TERMS, TERM_SAMPLE},
    terms::passages::Term,
    topic::nearest::Overlap,
    topic::scale::Scale,
};
use crate::{
    relatedness::Meetings,
    store::{DocumentId, Store},
};

pub struct Links {
    /// The terms that the others are compared with: on a long page, only its most telling ones.
    pub context: Vec<usize>,
    /// A row for each term, with a column for each of `context`.
    relatedness: Vec<f32>,
    /// Each sampled document that shares a term with the page, ascending.
    pub overlaps: Vec<Overlap>,
    /// For each term, the log of how many passages it takes up in a source that mentions it.
    /// The words that texts are about recur, and words such as 場合 do not.
    pub recurrence: Vec<f32>,
}

impl Links {
    /// `shares` says how telling each term is.
    pub fn find(terms: &[Term], shares: &[f32], store: &Store, scale: &Scale) -> Result<Self> {
        let mut ranked: Vec<usize> = (0..terms.len()).collect();
        ranked.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
        let width = ranked.len().min(CONTEXT_TERMS);

        let mut postings: Vec<(u32, u16)> = Vec::with_capacity(terms.len() * TERM_SAMPLE);
        let mut recurrence = vec![0.0; terms.len()];
        for (rank, &term) in ranked.iter().enumerate() {
            let documents = store.documents_with(terms[term].noun, TERM_SAMPLE)?;
            recurrence[term] = recurrence_in(&documents, store);
            postings.extend(documents.iter().map(|document| (document.0, rank as u16)));
        }
        // Stable, so each document's terms stay in the order of their ranks.
        radsort::sort_by_key(&mut postings, |&(document, _)| document);

        let mut seen = vec![0_u16; ranked.len() * width];
        let mut overlaps = Vec::with_capacity(postings.len());
        for shared in postings.chunk_by(|a, b| a.0 == b.0) {
            let mut overlap = 0.0;
            for (at, &(_, rank)) in shared.iter().enumerate() {
                overlap += shares[ranked[usize::from(rank)]];
                for &(_, higher) in
                    shared[..at].iter().take_while(|other| usize::from(other.1) < width)
                {
                    seen[usize::from(rank) * width + usize::from(higher)] += 1;
                }
            }
            overlaps.push((DocumentId(shared[0].0), overlap));
        }

        let mut relatedness = vec![0.0; seen.len()];
        let meeting_rate = scale.usual_length / scale.pairs;
        for (rank, &term) in ranked.iter().enumerate() {
            for (column, &other) in ranked[..width.min(rank)].iter().enumerate() {
                let (a, b) = (terms[term].documents as f32, terms[other].documents as f32);
                // The two are only seen together as far as the shorter sample reaches.
                let reach = (TERM_SAMPLE as f32 / a.max(b)).min(1.0);
                let seen = f32::from(seen[rank * width + column]);
                let found = Meetings { seen, expected: a * b * meeting_rate * reach };
                let link = found.scaled((scale.shrink(a.min(b)) / reach).min(1.0)).log_ratio();
                relatedness[term * width + column] = link;
                if rank < width {
                    relatedness[other * width + rank] = link;
                }
            }
        }
        ranked.truncate(width);
        Ok(Self { context: ranked, relatedness, overlaps, recurrence })
    }

    /// A term's relatedness to each of `context`.
    pub fn of(&self, term: usize) -> &[f32] {
        &self.relatedness[term * self.context.len()..][..self.context.len()]
    }
}

fn recurrence_in(documents: &[DocumentId], store: &Store) -> f32 {
    const ENOUGH: usize = 96;
    let (mut passages, mut sources, mut last) = (1.0_f32, 1.0, None);
    for &document in documents.iter().filter(|&&document| !store.is_starter(document)).take(ENOUGH)
    {
        let source = Some(store.source_of(document));
        passages += 1.0;
        sources += f32::from(source != last);
        last = source;
    }
    (passages / sources).ln()
}
