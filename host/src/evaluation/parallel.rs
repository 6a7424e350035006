//! Spreads an evaluation over all cores.

use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use crate::{
    analysis::{Analyst, Model},
    store::Store,
};

/// Each core takes one run of `cases`, so that its analyst still remembers a repeated query.
pub fn analyse_each<Case: Sync, Outcome: Send>(
    store: &Store,
    model: &Arc<Model>,
    cases: &[Case],
    analyse: impl Fn(&mut Analyst, &Case) -> Result<Outcome> + Sync,
) -> Result<Vec<Outcome>> {
    let runs = cases.par_chunks(cases.len().div_ceil(rayon::current_num_threads()).max(1));
    let outcomes = runs.map(|run| {
        let mut analyst = Analyst::with_model(Store::open(store.path())?, model.clone())?;
        run.iter().map(|case| analyse(&mut analyst, case)).collect()
    });
    Ok(outcomes.collect::<Result<Vec<Vec<Outcome>>>>()?.into_iter().flatten().collect())
}
