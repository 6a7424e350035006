//! The default method's formula, and the rules that tie a score to its reasons:
//!
//! score = 100 × P(on topic) × (P(informs) + worth × P(shop))
//!
//! Each probability is a logistic regression whose weights were fitted. The constants were chosen
//! on out-of-fold scores of the labelled pages.

use crate::analysis::{
    Band, FindingKind, Publisher,
    model::{Features, Weights, odds, probability},
    persuasion::{Intents, Persuasion},
};

pub const HIGH_SCORE: u8 = 75;
const MEDIUM_SCORE: u8 = 35;
/// A sure shop is in the middle of the medium band.
const SHOP_WORTH: f32 = 0.55;
/// Multiplies the odds that a public body's page informs. It is little, since public sites get hacked,
const PUBLIC_TRUST: f32 = 2.5;
/// and much more where the page warns, since the pitches on it are then nearly always quoted.
const PUBLIC_WARNING_TRUST: f32 = 20.0;
/// A page's first accused sentence needs this chance, and any further example the second.
const MIN_FIRST_CHANCE: f32 = 0.15;
const MIN_FURTHER_CHANCE: f32 = 0.5;
/// A sentence's odds times its page's must reach this too: the sounder the page, the surer it must be.
const MIN_JOINT_ODDS: f32 = 4.0;
/// When sentences are ranked by harm, dangerous advice counts this much again.
const DANGER_HARM: f32 = 1.0;
/// Padding needs no one sentence, and one that is less sure than this would show nothing.
pub const MIN_FILLER_CHANCE: f32 = 0.35;
/// A page is told as off topic below this chance of being on it.
const MIN_ON_TOPIC: f32 = 0.35;
/// A finding that would cost less is left out, and the others share its points.
const MIN_POINTS: f32 = 10.0;

pub struct Chances {
    on_topic: f32,
    is_off_topic: bool,
    page: Intents,
}

/// A sentence in which the writer sells or claims.
pub struct Accusation {
    /// Its index in the text.
    pub sentence: usize,
    pub kind: FindingKind,
    harm: f32,
}

impl Chances {
    /// `fit` is `None` where the query says nothing of a topic. `treats_subject` is for a page that
    /// names a subject of which too little is known to contradict it.
    pub fn of(
        fit: Option<&Features>,
        treats_subject: bool,
        persuasion: &Persuasion,
        publisher: Option<Publisher>,
        weights: &Weights,
    ) -> Self {
        let trust = match publisher {
            Some(Publisher::Public) if persuasion.warns() => PUBLIC_WARNING_TRUST,
            Some(Publisher::Public) => PUBLIC_TRUST,
            Some(Publisher::Academic) | None => 1.0,
        };
        let mut page = persuasion.intents(trust, weights);
        if publisher == Some(Publisher::Public) {
            // Its fees and postage are a procedure's.
            page.shop = 0.0;
        }
        let on_topic = fit.map_or(1.0, |fit| probability(weights.log_odds(fit)));
        Self { on_topic, is_off_topic: on_topic < MIN_ON_TOPIC && !treats_subject, page }
    }

    /// The one that could do most harm first.
    pub fn accusations(&self, sentences: &[Intents]) -> Vec<Accusation> {
        let accuse = |(sentence, own): (usize, &Intents)| {
            let chance = own.persuades();
            let is_selling = own.selling > own.claim;
            let kind = if is_selling { FindingKind::Selling } else { FindingKind::Claim };
            let harm = chance + DANGER_HARM * own.danger;
            (chance >= MIN_FIRST_CHANCE
                && odds(chance) * odds(self.page.dubious()) >= MIN_JOINT_ODDS)
                .then_some(Accusation { sentence, kind, harm })
        };
        let mut accused: Vec<_> = sentences.iter().enumerate().filter_map(accuse).collect();
        accused.sort_by(|a, b| b.harm.total_cmp(&a.harm));
        let first = accused.first().map(|first| first.sentence);
        accused.retain(|one| {
            first == Some(one.sentence) || sentences[one.sentence].persuades() >= MIN_FURTHER_CHANCE
        });
        accused
    }

    /// The score, and what cost the points, the costliest first. The high band has no findings.
    pub fn score(&self, accused: &[Accusation]) -> (u8, Vec<(FindingKind, u8)>) {
        let faults = self.faults(accused);
        let mut lost = 100.0 * (self.page.dubious() + (1.0 - SHOP_WORTH) * self.page.shop);
        let is_mild = |kind| matches!(kind, FindingKind::Resemblance | FindingKind::Shop);
        if faults.iter().all(|&(kind, _)| is_mild(kind)) {
            lost = lost.min(f32::from(100 - MEDIUM_SCORE));
        }
        let strayed = (100.0 - lost) * (1.0 - self.on_topic);
        let mut score = (100.0 - lost - strayed).round() as u8;
        if !self.is_off_topic {
            // Doubt about the topic ranks a page within its band, and is no reason to leave it.
            score = score.max(lowest_of(band((100.0 - lost).round() as u8)));
        }
        if score >= HIGH_SCORE {
            return (score, Vec::new());
        }
        let shares: f32 = faults.iter().map(|(_, share)| share).sum();
        let mut costs: Vec<_> =
            faults.into_iter().map(|(kind, share)| (kind, lost * share / shares)).collect();
        costs.extend(self.is_off_topic.then_some((FindingKind::OffTopic, strayed)));
        (score, whole_points(costs, 100 - score))
    }

    /// What can be said against the page's wording, each with its share of the blame.
    fn faults(&self, accused: &[Accusation]) -> Vec<(FindingKind, f32)> {
        let worst = |kind| Some((kind, accused.iter().find(|one| one.kind == kind)?.harm));
        let mut faults: Vec<_> =
            [FindingKind::Selling, FindingKind::Claim].into_iter().filter_map(worst).collect();
        // These two are matters of the whole page, and are told where they are likelier than not.
        let whole = [(FindingKind::Filler, self.page.filler), (FindingKind::Shop, self.page.shop)];
        faults.extend(whole.into_iter().filter(|&(_, chance)| chance > 0.5));
        if faults.is_empty() {
            faults.push((FindingKind::Resemblance, 1.0));
        }
        faults
    }
}

/// The costs worth telling, the largest first, scaled to add up to `total`.
fn whole_points(mut costs: Vec<(FindingKind, f32)>, total: u8) -> Vec<(FindingKind, u8)> {
    costs.sort_by(|a, b| b.1.total_cmp(&a.1));
    costs.truncate(costs.partition_point(|&(_, points)| points >= MIN_POINTS).max(1));
    let scale = f32::from(total) / costs.iter().map(|(_, points)| points).sum::<f32>();
    let mut rounded: Vec<_> =
        costs.iter().map(|&(kind, points)| (kind, (points * scale) as u8)).collect();
    rounded[0].1 += total - rounded.iter().map(|(_, points)| points).sum::<u8>();
    rounded
}

pub fn band(score: u8) -> Band {
    match score {
        HIGH_SCORE.. => Band::High,
        MEDIUM_SCORE.. => Band::Medium,
        _ => Band::Low,
    }
}

fn lowest_of(band: Band) -> u8 {
    match band {
        Band::High => HIGH_SCORE,
        Band::Medium => MEDIUM_SCORE,
        Band::Low => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::{Chances, FindingKind, Intents};

    const NOTHING: Intents =
        Intents { selling: 0.0, claim: 0.0, danger: 0.0, filler: 0.0, shop: 0.0 };

    #[test]
    fn a_page_is_low_for_selling_only_if_a_sentence_sells() {
        let chances = Chances {
            on_topic: 1.0,
            is_off_topic: false,
            page: Intents { selling: 0.95, ..NOTHING },
        };
        let score =
            |selling| chances.score(&chances.accusations(&[Intents { selling, ..NOTHING }]));
        assert_eq!(score(0.9), (5, vec![(FindingKind::Selling, 95)]));
        assert_eq!(score(0.05), (35, vec![(FindingKind::Resemblance, 65)]));
    }

    #[test]
    fn mere_doubt_about_the_topic_keeps_a_page_in_its_band() {
        let score =
            |is_off_topic| Chances { on_topic: 0.1, is_off_topic, page: NOTHING }.score(&[]);
        assert_eq!(score(false), (75, vec![]));
        assert_eq!(score(true), (10, vec![(FindingKind::OffTopic, 90)]));
    }
}
