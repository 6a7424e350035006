//! Says what cost a page its points, and finds the sentence that shows each best.

use std::{mem::take, ops::Range};

use super::{Measurement, formula::INTENTS, measurement::middle, underlines::Underline};
use crate::analysis::{
    FindingKind, Model, UnderlineKind,
    persuasion::{Head, Persuasion},
    terms::{Sentence, Spot},
    topic::Passage,
};

/// A smaller cost is doubt and no finding, and is shared among the others.
const MIN_POINTS: f32 = 10.0;
/// In nats.
const PITCH_MARGIN: f32 = 0.5;
/// A quotation has at least so many tokens if any sentence has, and never more than so many.
const QUOTED_TOKENS: Range<usize> = 8..80;

/// The findings worth telling, the costliest first, with whole points that add up to `total`.
pub fn share_out(
    mut costs: Vec<(FindingKind, f32)>,
    underlines: &[Underline],
    has_pitch: bool,
    total: u8,
) -> Vec<(FindingKind, u8)> {
    let by_points = |a: &(_, f32), b: &(_, f32)| b.1.total_cmp(&a.1);
    let is_underlined = |kind| underlines.iter().any(|underline| underline.kind == kind);
    let is_shown = |kind| match kind {
        FindingKind::Selling => is_underlined(UnderlineKind::Selling),
        FindingKind::Claim => is_underlined(UnderlineKind::Claim),
        _ => false,
    };
    // The intents are rival readings of one page. The likeliest takes the points of every other
    // that has no phrase to show.
    costs.sort_by(by_points);
    if has_pitch {
        // Thin text around a pitch is there to sell.
        costs.sort_by_key(|&(kind, _)| kind == FindingKind::Filler);
    }
    let mut intents = costs.iter_mut().filter(|(kind, _)| INTENTS.contains(kind));
    if let Some((_, likeliest)) = intents.next() {
        *likeliest += intents
            .filter(|(kind, _)| !is_shown(*kind))
            .map(|(_, points)| take(points))
            .sum::<f32>();
    }
    costs.sort_by(by_points);
    costs.truncate(costs.partition_point(|&(_, points)| points >= MIN_POINTS).max(1));
    let scale = f32::from(total) / costs.iter().map(|(_, points)| points).sum::<f32>();
    let mut rounded: Vec<_> =
        costs.iter().map(|&(kind, points)| (kind, (points * scale) as u8)).collect();
    rounded[0].1 += total - rounded.iter().map(|(_, points)| points).sum::<u8>();
    rounded
}

pub struct Evidence<'a> {
    pub page: &'a Measurement,
    pub persuasion: &'a Persuasion<'a>,
    pub model: &'a Model,
    pub worst_passage: Option<&'a Passage>,
}

impl Evidence<'_> {
    pub fn findings(
        &self,
        costs: &[(FindingKind, u8)],
        underlines: &[Underline],
    ) -> Vec<(FindingKind, u8, Spot)> {
        let mut quoted = Vec::new();
        let finding = |&(kind, points): &(FindingKind, u8)| {
            let (sentence, from) = self.sentence(kind, underlines, &quoted)?;
            quoted.push(sentence.tokens.start);
            Some((kind, points, self.quote(sentence, from)))
        };
        costs.iter().filter_map(finding).collect()
    }

    /// Whether an underline stands in a sentence that is more like selling than like padding.
    pub fn has_pitch(&self, underlines: &[Underline]) -> bool {
        underlines.iter().filter(|found| found.kind == UnderlineKind::Selling).any(|found| {
            let sentence = &self.page.text.sentence_of(found.tokens.start).tokens;
            let log_odds = |head| self.persuasion.log_odds(head, sentence);
            log_odds(Head::SellingPassage) > 0.0
                && log_odds(Head::SellingPage) > log_odds(Head::FillerPage) + PITCH_MARGIN
        })
    }

    /// With the token in it that matters most. An underline shows a finding best.
    fn sentence(
        &self,
        kind: FindingKind,
        underlines: &[Underline],
        quoted: &[usize],
    ) -> Option<(&Sentence, usize)> {
        let text = &self.page.text;
        let is_fresh = |sentence: &Sentence| !quoted.contains(&sentence.tokens.start);
        let underlined = |wanted| {
            let mut starts = underlines
                .iter()
                .filter(|found| found.kind == wanted)
                .map(|found| found.tokens.start);
            starts.find(|&at| is_fresh(text.sentence_of(at)))
        };
        let likeliest = |value: &dyn Fn(&Range<usize>) -> f32| {
            let is_whole = |sentence: &Sentence| {
                sentence.is_statement && sentence.tokens.len() >= QUOTED_TOKENS.start
            };
            let penalty =
                |sentence| if is_whole(sentence) && is_fresh(sentence) { 0.0 } else { 100.0 };
            most(text.sentences.iter(), |sentence| value(&sentence.tokens) - penalty(sentence))
                .map(|found| found.tokens.start)
        };
        let by = |heads: &[Head]| {
            likeliest(&|tokens| {
                heads.iter().map(|&head| self.persuasion.log_odds(head, tokens)).sum()
            })
        };
        let token = match kind {
            FindingKind::Selling => {
                underlined(UnderlineKind::Selling).or_else(|| by(&[Head::SellingPassage]))
            }
            FindingKind::Claim => {
                underlined(UnderlineKind::Claim).or_else(|| by(&[Head::ClaimingPassage]))
            }
            FindingKind::Filler => by(&[Head::FillerPage, Head::SellingPassage]),
            FindingKind::Resemblance => None,
            FindingKind::Shop => by(&[Head::ShopPage, Head::SellingPassage]),
            FindingKind::Digression => {
                underlined(UnderlineKind::OffTopic).or_else(|| self.worst_passage.map(middle))
            }
            FindingKind::OffTopic => underlined(UnderlineKind::OffTopic)
                .or_else(|| likeliest(&|tokens| self.typicality(tokens))),
        }?;
        Some((text.sentence_of(token), token))
    }

    /// How well some tokens tell what the page is about.
    fn typicality(&self, tokens: &Range<usize>) -> f32 {
        let vocabulary = &self.page.vocabulary;
        let inside = vocabulary.mentions_in(tokens).iter();
        let cosines = inside.filter_map(|mention| {
            Some(
                vocabulary.terms[mention.term]
                    .word?
                    .direction()
                    .cosine(vocabulary.centre.as_ref()?),
            )
        });
        cosines.sum::<f32>() / (tokens.len() as f32).sqrt()
    }

    fn quote(&self, sentence: &Sentence, around: usize) -> Spot {
        if sentence.tokens.len() <= QUOTED_TOKENS.end {
            return sentence.spot.clone();
        }
        let start = around.saturating_sub(QUOTED_TOKENS.end / 2).max(sentence.tokens.start);
        self.page.text.spot(start..sentence.tokens.end.min(start + QUOTED_TOKENS.end))
    }
}

fn most<T: Copy>(items: impl Iterator<Item = T>, value: impl Fn(T) -> f32) -> Option<T> {
    items.map(|item| (item, value(item))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
