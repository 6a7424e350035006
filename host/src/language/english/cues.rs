//! The English cue words.

use crate::language::Cues;

pub const CUES: Cues = Cues {
    comments: "(readers? |post a |add a |leave a )?comments?|leave a reply|(thoughts?|responses?) (on|to) [“\"].*",
    related: "(related|popular|recent|latest|recommended|trending|more|similar) (articles|posts|stories|news|reads)\
        |you (may|might) also (like|enjoy)|recent comments|most (read|popular)|read next|recommended for you",
    references: "references|bibliography|(article )?sources|footnotes|works cited",
    advert: "ad|advertisement|sponsored( (links?|content))?",
    author: "about the author",
    copyright: r"^\s*(copyright|[©Ⓒⓒ])|(©|\(c\))\s*[12]\d{3}|rights reserved",
    read_more: r"…|\.\.\.|read more|continue reading",
    cookies: "cookie",
    using_cookies: r"\bus(es?|ing) (of )?cookies|cookies? (policy|settings|preferences)",
    accepting: "accept|agree|allow|ok|got it",
    paywall: "(log ?in|sign ?(in|up)|subscribe|register)( now)? to (continue reading|keep reading|read the (rest|full))\
        |(for|to) (paid )?(subscribers|members) only|(article|post|story) is (only )?for (paid )?subscribers",
    consent_gate: "are you (a (\\w+ )?health ?care professional|(over|at least) [0-9]{2})",
    bot_check: "^just a moment|attention required|access denied|(security|robot) check|captcha\
        |(are you|you are) (a )?(human|robot)|not a robot|checking your browser|unusual traffic",
    sign_in: r"^(log|sign) ?in\s*([|:–-]|$)|(log|sign) ?in to (continue|read|view)",
    error: r"^(404|50[0-9])(\s|[:|-]|$)|(^|(page|file|article|url) (was )?)not found|page (does not|doesn.t|no longer) exists?|down for maintenance",
    needs_scripts: "(enable|requires?) javascript|javascript is (disabled|required)",
    endings: &[],
};
