// English: the first-run page's two pages, which share their opening.

export const example = {
  query: "earthquake",
  opening: [
    "An earthquake is the shaking that follows a sudden slip on a fault. It usually lasts less than a minute, and smaller aftershocks may continue for weeks.",
    "If you are indoors, get under a table and stay away from windows. If you are near the coast, move to higher ground when the shaking stops, as a tsunami may follow.",
  ],
  endings: [
    "Afterwards, check whether anyone is hurt, and leave the building if you smell gas or see cracks in the walls. Your local council can tell you where the nearest shelter is.",
    "This crystal bracelet wards off every disaster and cures any disease, a miracle that doctors don't want you to know about. Order now and get 50% off, with free shipping and a money-back guarantee!",
  ],
};
