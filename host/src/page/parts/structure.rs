//! What a run of blocks is by its links, sentences and titles, whatever it is called.

use std::ops::Range;

use super::{
    cues,
    kind::Kind,
    outline::{Section, Totals},
    role::Role,
    survey::Survey,
};
use crate::page::Block;

const MAX_EXCERPT: usize = 250;
/// A section with this share of the page's text is the page's frame, whatever its name.
const FRAME_SHARE: f64 = 0.8;
/// So is one with half of it, if it has the title or more text than this.
const MAX_BOX: f64 = 2000.0;
/// A section is a side column from this many links, if they are this share of its blocks.
const SIDE_LINKS: f64 = 5.0;
const SIDE_LINK_SHARE: f64 = 0.7;
/// An advert or a side box is there for its links, and has at most this many paragraphs to each.
const MAX_PARAGRAPHS_PER_LINK: f64 = 2.0;

pub struct Structure {
    pub worth: Totals,
    pub titles: Totals,
    /// The blocks with which the sections that are named as a comment begin to speak.
    pub voices: Totals,
    links: Totals,
    /// The blocks with any link in them.
    linking: Totals,
    /// Names and dates, and the headings that announce comments.
    bylines: Totals,
    announcing: Totals,
    /// The blocks with sentences, in a link or not, and for each the link that it is an excerpt of.
    told: Vec<(usize, Option<usize>)>,
    /// How many of those are of each sort.
    unlinked: Totals,
    excerpts: Totals,
    cut_off: Totals,
    on_cookies: Totals,
    using_cookies: Totals,
    /// Buttons that accept them.
    accepting: Totals,
    /// The first paragraph after the title.
    opening: Option<usize>,
    page: Range<usize>,
}

impl Structure {
    pub fn of(blocks: &[Block], survey: &Survey) -> Self {
        let Survey { outline, kinds, lengths, .. } = survey;
        // An answer follows a link too, which is its writer's name.
        let answers = outline.inherit(false, |outer, it| outer || it.naming.is_answer);
        let (mut told, mut link, mut is_excerpt) = (Vec::new(), None, vec![false; blocks.len()]);
        for (block, &kind) in kinds.iter().enumerate() {
            if kind == Kind::Link {
                link = Some(block);
            } else if kind.tells() {
                let may_be_excerpt =
                    lengths[block] <= MAX_EXCERPT && !answers[outline.homes[block]];
                let link = link.take().filter(|_| may_be_excerpt);
                is_excerpt[block] = link.is_some();
                told.push((block, link));
            }
        }
        let telling = |test: fn(&str) -> bool| {
            survey.totals(|block| kinds[block].tells() && test(&blocks[block].text))
        };
        let mut is_voice = vec![false; blocks.len()];
        for Section { blocks, .. } in outline.sections.iter().filter(|it| it.naming.is_comment) {
            let first = told.get(told.partition_point(|&(it, _)| it < blocks.start));
            if let Some(&(first, _)) = first.filter(|(it, _)| blocks.contains(it)) {
                is_voice[first] = true;
            }
        }
        let is_label = |block: usize| matches!(kinds[block], Kind::Label | Kind::Item);
        let announcing: Vec<_> = (0..blocks.len())
            .map(|it| {
                is_label(it)
                    && cues::headed_by(&blocks[it].text, survey.language) == Some(Role::Remarks)
            })
            .collect();
        // The number in a heading counts the comments, and so stands for their bylines.
        let is_byline = |block: usize| match announcing[block] {
            true => blocks[block].text.contains(char::is_numeric),
            false => is_label(block) && outline.heading_level(block).is_none(),
        };
        let mut from_title = (0..blocks.len()).skip_while(|&block| !survey.is_title(block));
        Self {
            worth: survey.totals(|block| survey.worth(block)),
            titles: survey.totals(|block| survey.is_title(block)),
            links: survey.totals(|block| kinds[block] == Kind::Link),
            voices: survey.totals(|block| is_voice[block]),
            linking: survey.totals(|it| blocks[it].hints.as_ref().is_some_and(|it| it.linked > 0)),
            bylines: survey.totals(is_byline),
            announcing: survey.totals(|block| announcing[block]),
            told,
            unlinked: survey.totals(|block| kinds[block] == Kind::Sentences),
            excerpts: survey.totals(|block| is_excerpt[block]),
            cut_off: telling(cues::is_cut_off),
            on_cookies: telling(cues::mentions_cookies),
            using_cookies: telling(cues::uses_cookies),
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

    /// The role of blocks whose name or heading claims `role` for them. A claim is seconded by
    /// its tag, peers or place, or by a box that holds just what the heading rules.
    pub fn check(
        &self,
        role: Role,
        held: &Range<usize>,
        is_seconded: bool,
        is_headed: bool,
    ) -> Role {
        let (links, (telling, opens_with_link)) = (self.links.over(held), self.telling(held));
        let are_excerpts = opens_with_link && self.excerpts.over(held) == telling;
        let are_cut_off = self.cut_off.over(held) == telling;
        let (unlinked, linking) = (self.unlinked.over(held), self.linking.over(held));
        let are_linked = telling > 1.0 && unlinked == 0.0;
        // An offer has a link before its text, as a teaser does, and a button after it.
        let ends_with_link = self.links.over(&(held.end.saturating_sub(1)..held.end)) > 0.0;
        let are_offers = ends_with_link && links >= 2.0 * telling;
        let are_titles = telling == 0.0 && links > 0.0 && 2.0 * links + 1.0 >= held.len() as f64;
        let are_teasers =
            if opens_with_link { are_cut_off || !are_offers } else { are_cut_off && telling > 1.0 };
        let is_list = are_titles || (are_teasers && links >= telling);
        let leads_away = linking > 0.0 && unlinked <= MAX_PARAGRAPHS_PER_LINK * linking;
        let is_column = links >= SIDE_LINKS.max(SIDE_LINK_SHARE * held.len() as f64);

        let (worth, has_title) = (self.worth.over(held), self.titles.over(held) > 0.0);
        let share = worth / self.worth.over(&self.page);
        let is_beside = role >= Role::Aside && self.opening.is_some_and(|it| !held.contains(&it));
        let is_frame = (share > 0.5 && has_title)
            || (!is_beside && (share > FRAME_SHARE || (share > 0.5 && worth > MAX_BOX)));
        let is_on_cookies = !has_title
            && self.using_cookies.over(held) > 0.0
            && 3.0 * self.on_cookies.over(held) >= telling;
        let (bylines, is_announced) = (self.bylines.over(held), self.announcing.over(held) > 0.0);
        let is_side = matches!(role, Role::Aside | Role::Sidebar | Role::Sponsored);
        match role {
            Role::Consent if is_on_cookies => role,
            Role::Consent => Role::Inset,
            _ if is_on_cookies && self.accepting.over(held) > 0.0 && !is_frame => Role::Consent,
            Role::Remarks | Role::Comments if has_title => Role::Plain,
            // Comments come with names or dates, or have both a name and a heading.
            Role::Remarks if bylines > 0.0 && (is_announced || 2.0 * bylines >= telling) => {
                Role::Comments
            }
            Role::Remarks if is_announced && !is_headed => Role::Comments,
            Role::Remarks if !(is_seconded || opens_with_link || self.voices.over(held) > 0.0) => {
                Role::Doubted
            }
            Role::Related if is_list && !has_title => Role::Elsewhere,
            Role::Remarks | Role::Comments | Role::References => role,
            _ if is_seconded && is_list && links > 2.0 && (are_titles || are_excerpts) => {
                Role::Elsewhere
            }
            _ if are_excerpts && telling > 1.0 && (are_cut_off || are_linked) => Role::Elsewhere,
            _ if are_excerpts && (telling > 1.0 || are_cut_off) => role.max(Role::Teasers),
            _ if is_frame => Role::Plain,
            _ if is_side && has_title => Role::Margin,
            _ if is_side && (share > 0.5 || !(is_seconded || leads_away)) => Role::Doubted,
            Role::Sponsored if leads_away && (is_headed || unlinked == 0.0) => Role::Elsewhere,
            _ if (is_column && share < 0.5) || (are_linked && role != Role::Plain) => {
                role.max(Role::Teasers)
            }
            _ => role,
        }
    }
}
