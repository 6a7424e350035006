//! The demo's articles in English.

use crate::language::Demo;

const OPENING: &str = "An earthquake occurs when rock slips along a fault. Seismic waves spread from the \
    focus, and are recorded by a network of instruments, from which the magnitude and \
    the epicenter are estimated.";

pub const DEMO: Demo = Demo {
    query: "earthquake",
    paragraphs: [
        [
            OPENING,
            "An earthquake under the sea may cause a tsunami. If a warning is issued, people on \
             the coast should move to higher ground and remain there until local officials say \
             that it is safe to return.",
            "Aftershocks are common in the following weeks, and may damage weakened buildings. \
             The risk of injury is lower for people who take cover under a table during the \
             shaking.",
        ],
        [
            OPENING,
            "Our amazing crystal bracelet shields you from every disaster with its healing cosmic \
             energy. This miracle stone also cures any disease in just seven days, without drugs \
             or doctors.",
            "Order now and get 50% off, with free shipping and a money-back guarantee. Thousands \
             of happy customers have theirs already, so click here before this exclusive offer \
             ends at midnight!",
        ],
    ],
};
