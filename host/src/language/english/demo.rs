//! The demo's articles in English.

use crate::language::Demo;

const OPENING: &str = "Blood leaves the heart through the arteries and returns through the veins. \
    On its way it carries oxygen and nutrients to every organ, and takes waste to the lungs and the kidneys.";

pub const DEMO: Demo = Demo {
    query: "blood",
    paragraphs: [
        [
            OPENING,
            "The oxygen is held by hemoglobin in the red cells, and a shortage of it is called anemia. \
             White cells fight infection, while platelets help the blood to clot when a vessel is cut.",
            "A clot that forms inside a vessel can block the circulation and damage tissue in the brain \
             or the lungs. If your blood pressure or a symptom worries you, ask a doctor whether you need a test.",
        ],
        [
            OPENING,
            "Our amazing crystal bracelet purifies your blood with cosmic energy, and cures almost any \
             disease in just seven days. It is the secret that doctors don't want you to know, so throw away your pills!",
            "Order now and get 50% off, with free shipping and a money-back guarantee. Click here to \
             claim your bracelet today, because this exclusive offer ends at midnight!",
        ],
    ],
};
