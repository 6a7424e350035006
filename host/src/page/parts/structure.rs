//! What a run of blocks is by its links, sentences and titles, whatever it is called.

use std::ops::Range;

use super::{cues, kind::Kind, outline::Totals, role::Role, survey::Survey};
use crate::page::Block;

/// In UTF-16 units.
const MAX_EXCERPT: usize = 250;
/// A section with this share of the page's text is the page's frame, whatever its name.
const FRAME_SHARE: f64 = 0.8;
/// So is one with half of it, if it has the title or more text than this.
const MAX_BOX: f64 = 2000.0;
/// A section is a side column from this many links, if they are this share of its blocks.
const SIDE_LINKS: f64 = 5.0;
const SIDE_LINK_SHARE: f64 = 0.7;

pub struct Structure {
    pub worth: Totals,
    pub titles: Totals,
    links: Totals,
    /// The blocks with sentences, in a link or not, and for each the link that it is an excerpt of.
    told: Vec<(usize, Option<usize>)>,
    /// How many of those are of each sort.
    unlinked: Totals,
    excerpts: Totals,
    cut_off: Totals,
    on_cookies: Totals,
    /// Buttons that accept them.
    accepting: Totals,
    /// The first paragraph after the title.
    opening: Option<usize>,
    page: Range<usize>,
}

impl Structure {
    pub fn of(blocks: &[Block], survey: &Survey) -> Self {
        let Survey { kinds, lengths, .. } = survey;
        let (mut told, mut link, mut is_excerpt) = (Vec::new(), None, vec![false; blocks.len()]);
        for (block, &kind) in kinds.iter().enumerate() {
            if kind == Kind::Link {
                link = Some(block);
            } else if kind.tells() {
                let link = link.take().filter(|_| lengths[block] <= MAX_EXCERPT);
                is_excerpt[block] = link.is_some();
                told.push((block, link));
            }
        }
        let telling = |test: fn(&str) -> bool| {
            survey.totals(|block| kinds[block].tells() && test(&blocks[block].text))
        };
        let mut from_title = (0..blocks.len()).skip_while(|&block| !survey.is_title(block));
        Self {
            worth: survey.totals(|block| survey.worth(block)),
            titles: survey.totals(|block| survey.is_title(block)),
            links: survey.totals(|block| kinds[block] == Kind::Link),
            told,
            unlinked: survey.totals(|block| kinds[block] == Kind::Sentences),
            excerpts: survey.totals(|block| is_excerpt[block]),
            cut_off: telling(cues::is_cut_off),
            on_cookies: telling(cues::mentions_cookies),
            accepting: survey.totals(|it| !kinds[it].tells() && cues::accepts(&blocks[it].text)),
            opening: from_title.find(|&block| kinds[block] == Kind::Sentences),
            page: 0..blocks.len(),
        }
    }

    /// How many blocks have sentences, and whether the first of them follows a link.
    /// Another page is presented link first, and a pitch has its link after it.
    fn telling(&self, held: &Range<usize>) -> (f64, bool) {
        let [start, end] =
            [held.start, held.end].map(|edge| self.told.partition_point(|&(it, _)| it < edge));
        ((end - start) as f64, start < end && self.told[start].1 >= Some(held.start))
    }

    /// A link with one paragraph about it.
    pub fn is_card(&self, held: &Range<usize>) -> bool {
        self.telling(held) == (1.0, true) && self.links.over(&(held.start..held.start + 1)) > 0.0
    }

    /// The role of blocks whose name or heading claims `role` for them.
    pub fn check(&self, role: Role, held: &Range<usize>) -> Role {
        let (links, (telling, opens_with_link)) = (self.links.over(held), self.telling(held));
        let are_excerpts = opens_with_link && self.excerpts.over(held) == telling;
        let are_cut_off = self.cut_off.over(held) == telling;
        let are_linked = telling > 1.0 && self.unlinked.over(held) == 0.0;
        let is_list = telling != 1.0 && links >= telling && (opens_with_link || are_cut_off);
        let is_column = links >= SIDE_LINKS.max(SIDE_LINK_SHARE * held.len() as f64);

        let (worth, has_title) = (self.worth.over(held), self.titles.over(held) > 0.0);
        let share = worth / self.worth.over(&self.page);
        let is_beside = role >= Role::Aside && self.opening.is_some_and(|it| !held.contains(&it));
        let is_frame = (share > 0.5 && has_title)
            || (!is_beside && (share > FRAME_SHARE || (share > 0.5 && worth > MAX_BOX)));
        let is_on_cookies = !has_title && 3.0 * self.on_cookies.over(held) >= telling.max(1.0);
        match role {
            Role::Consent if is_on_cookies => role,
            Role::Consent => Role::Inset,
            _ if is_on_cookies && self.accepting.over(held) > 0.0 && !is_frame => Role::Consent,
            Role::Remarks | Role::Comments if has_title => Role::Plain,
            // Comments come with a heading, names or dates.
            Role::Remarks if held.len() as f64 > telling + links => Role::Comments,
            Role::Related if is_list => Role::Elsewhere,
            Role::Remarks | Role::Comments | Role::References => role,
            _ if are_excerpts && telling > 1.0 && (are_cut_off || are_linked) => Role::Elsewhere,
            _ if are_excerpts && (telling > 1.0 || are_cut_off) => role.max(Role::Teasers),
            _ if is_frame => Role::Plain,
            Role::Aside if has_title => Role::Margin,
            _ if (is_column && share < 0.5) || (are_linked && role != Role::Plain) => {
                role.max(Role::Teasers)
            }
            _ => role,
        }
    }
}
