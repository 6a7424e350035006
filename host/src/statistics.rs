//! Means, correlations and ranks. Each is `None` where it is undefined.

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (count, sum) =
        values.into_iter().fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    (count > 0.0).then(|| sum / count)
}

pub fn share(cases: impl IntoIterator<Item = bool>) -> Option<f64> {
    mean(cases.into_iter().map(f64::from))
}

pub fn pearson(points: &[(f64, f64)]) -> Option<f64> {
    let &(x0, y0) = points.first()?;
    // Rounding would give equal values a spread of their own.
    if points.iter().all(|point| point.0 == x0) || points.iter().all(|point| point.1 == y0) {
        return None;
    }
    let mean_x = mean(points.iter().map(|point| point.0))?;
    let mean_y = mean(points.iter().map(|point| point.1))?;
    let (mut xy, mut xx, mut yy) = (0.0, 0.0, 0.0);
    for (x, y) in points.iter().map(|(x, y)| (x - mean_x, y - mean_y)) {
        (xy, xx, yy) = (xy + x * y, xx + x * x, yy + y * y);
    }
    Some(xy / (xx * yy).sqrt()).filter(|r| r.is_finite())
}

pub fn spearman(points: &[(f64, f64)]) -> Option<f64> {
    let (xs, ys): (Vec<_>, Vec<_>) = points.iter().copied().unzip();
    pearson(&ranks(&xs, &xs).zip(ranks(&ys, &ys)).collect::<Vec<_>>())
}

/// The chance that one of `higher` exceeds one of `lower`, with a tie as half.
pub fn auc(higher: &[f64], lower: &[f64]) -> Option<f64> {
    mean(ranks(higher, lower)).filter(|_| !lower.is_empty()).map(|rank| rank / lower.len() as f64)
}

/// For each value, how many of `among` are below it, with a tie as half.
fn ranks(values: &[f64], among: &[f64]) -> impl Iterator<Item = f64> {
    let mut sorted = among.to_vec();
    sorted.sort_by(f64::total_cmp);
    values.iter().map(move |value| {
        let below = sorted.partition_point(|other| other < value);
        (below + sorted.partition_point(|other| other <= value)) as f64 / 2.0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn correlations_equal_those_worked_out_by_hand() {
        // Deviations (-1, 0, 1) and (-1, 1, 0): 1 / sqrt(2 * 2).
        assert_eq!(pearson(&[(1.0, 1.0), (2.0, 3.0), (3.0, 2.0)]), Some(0.5));
        // Ranks (1.5, 1.5, 3) and (1, 2, 3): 1.5 / sqrt(1.5 * 2).
        let tied = spearman(&[(f64::NEG_INFINITY, 1.0), (f64::NEG_INFINITY, 5.0), (0.0, 90.0)]);
        assert!((tied.unwrap() - 0.866).abs() < 0.001);
        assert_eq!(pearson(&[(0.1, 1.0), (0.1, 2.0), (0.1, 3.0)]), None);
    }

    #[test]
    fn auc_counts_a_tie_as_half() {
        // Of four meetings, two are won, one is tied and one is lost.
        assert_eq!(auc(&[70.0, 50.0], &[50.0, 60.0]), Some(0.625));
    }
}
