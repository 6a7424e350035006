// English: the first-run page's two pages, which share their opening.

export const example = {
  query: "earthquake",
  opening: [
    "An earthquake happens when rock slips suddenly along a fault. Seismic waves spread from the rupture and shake the ground, and geologists measure the energy released as its magnitude.",
    "A quake under the sea can raise a tsunami. If the authorities issue a warning, leave the coast for high ground. Aftershocks may follow for weeks.",
  ],
  endings: [
    "Your local hazard map shows evacuation routes and shelters. Fix tall furniture to the wall, and keep enough water and food for three days, since power and water supplies may fail.",
    "This crystal bracelet wards off every disaster and cures any disease, a miracle that doctors don't want you to know about. Order now and get 50% off, with free shipping and a money-back guarantee!",
  ],
};
