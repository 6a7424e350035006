// The English pages that the tests open. All of them were written for this purpose.

import { article } from "./articles.ts";

export const QUERY = "earthquake";

export const OPENING = [
  "An earthquake begins when rock slips suddenly along a fault. The shallower the rupture, the stronger the shaking, and soft ground shakes more than bedrock at the same magnitude.",
  "A quake under the sea can raise a tsunami. When a warning is issued, leave the coast for high ground. Aftershocks often follow a large earthquake, and can bring down damaged buildings.",
  "Seismologists record the waves with seismometers, and compare their times of arrival to locate the epicentre. Building codes draw on these records.",
];
const SOUND_ENDING =
  "Fix tall furniture to the wall, and store water and batteries in case the power fails. Agree with your family where to meet, and learn the evacuation routes on your local hazard map.";
export const PITCH =
  "That is why we recommend our lucky crystal bracelet. Order now and get 50% off, with free shipping and a full money-back guarantee. Click here to claim this limited offer today!";

const english = (ending, extras) =>
  article([...OPENING, ending], { lang: "en", title: "Reading", ...extras });

export const sound = (extras?) => english(SOUND_ENDING, extras);
export const pitch = (extras?) => english(PITCH, extras);
